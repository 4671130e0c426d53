//! How a formula came out. It needs code that was lowered for tracing, where each formula tells its result.

use crate::compile::ir::{Expr, FunctionId, Id, Op, Operator, VariableId};
use crate::vm::{Fault, Image, Machine, Note, Stop, Thread, World};

/// Past this, the parts of a formula are too many to read.
const MOST_PARTS: usize = 40;
/// The price of keeping one part, which also bounds the memory that all of them take.
const STEPS_FOR_A_PART: usize = 150;

/// A formula that was worked out, with those that it called.
#[derive(Clone, Debug)]
pub struct Working {
    pub function: FunctionId,
    pub arguments: Vec<i64>,
    pub result: i64,
    pub parts: Vec<Working>,
    /// The public state that it adds up directly: each variable, with its path and its value.
    pub terms: Vec<(VariableId, Vec<i64>, i64)>,
}

impl Working {
    /// The memory that it takes, with all its parts.
    pub fn bytes(&self) -> usize {
        let (mut pending, mut bytes) = (vec![self], 0);
        while let Some(working) = pending.pop() {
            bytes += size_of::<Self>() + size_of_val(&working.arguments[..]);
            pending.extend(&working.parts);
        }
        bytes
    }
}

/// Builds workings from the results of formulas, which come innermost first.
#[derive(Default)]
pub struct Workings {
    /// The workings whose caller has not ended yet, each with its depth.
    pending: Vec<(usize, Working)>,
}

impl Workings {
    /// The working of the formula that a thread is about to return from.
    pub fn finish(&mut self, machine: &Machine, thread: &Thread, result: i64) -> Working {
        machine.charge(STEPS_FOR_A_PART);
        let (function, arguments) = thread.calls(machine).next_back().unwrap_or_default();
        let first_part = self.first_deeper_than(thread.functions().len());
        let parts = self.pending.drain(first_part..).map(|part| part.1).collect();
        Working { function, arguments, result, parts, terms: Vec::new() }
    }

    /// Keeps a working as a part of its caller's, if it says something.
    pub fn add_part(&mut self, image: &Image, depth: usize, part: Working) {
        let is_a_modifier = || image.program.modifiers.iter().any(|modifier| modifier.1.body == part.function);
        let says_something =
            !part.parts.is_empty() || image.program.functions[part.function].returns.is_number() || is_a_modifier();
        if self.pending.len() - self.first_deeper_than(depth - 1) < MOST_PARTS && says_something {
            self.pending.push((depth, part));
        }
    }

    fn first_deeper_than(&self, depth: usize) -> usize {
        self.pending.iter().rposition(|part| part.0 <= depth).map_or(0, |at| at + 1)
    }
}

/// Works a formula out, and keeps how.
pub fn work_out(
    machine: &Machine,
    world: &World,
    function: FunctionId,
    arguments: &[i64],
) -> Result<Option<Working>, Fault> {
    // The last formula to end is the whole, at whatever depth: a field's reader only passes the call on.
    let (mut thread, mut workings, mut latest) = (Thread::default(), Workings::default(), None);
    thread.start_with_words(machine, function, arguments);
    while thread.run(machine, world, true)? == Stop::Noted {
        if let Some(Note::Returning { result }) = thread.take_note() {
            if let Some((depth, part)) = latest.take() {
                workings.add_part(machine, depth, part);
            }
            let mut working = workings.finish(machine, &thread, result);
            working.terms = terms_of(machine, world, &working);
            latest = Some((thread.functions().len(), working));
        }
    }
    Ok(latest.map(|(_, whole)| whole))
}

/// The state in a formula that is a sum, such as the stipend in a side's income. Reading state is no call, so the
/// interpreter does not tell of it.
fn terms_of(machine: &Machine, world: &World, working: &Working) -> Vec<(VariableId, Vec<i64>, i64)> {
    let (mut pending, mut terms) = (vec![(&machine.program.functions[working.function].body, false)], Vec::new());
    while let Some((expr, is_in_a_sum)) = pending.pop() {
        machine.charge(1);
        match &expr.op {
            Op::Block(steps) if steps.len() == 1 => pending.push((&steps[0], is_in_a_sum)),
            Op::Binary(Operator::Add | Operator::Subtract, left, right) => {
                pending.extend([(&**right, true), (left, true)])
            }
            Op::Read(place) if is_in_a_sum && !machine.can_be_secret(place.variable) => {
                let known = |step: &Expr| match step.op {
                    Op::Constant(word) => Some(word),
                    Op::Local(local) => working.arguments.get(local.index()).copied(),
                    _ => None,
                };
                if let Some(path) = place.path.iter().map(known).collect::<Option<Vec<i64>>>() {
                    let word = world.read(&machine.layout, place.variable, machine.offset(place.variable, &path)).word;
                    terms.push((place.variable, path, word));
                }
            }
            _ => {}
        }
    }
    terms
}
