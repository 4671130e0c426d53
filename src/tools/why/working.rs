//! How a formula came out. It needs code that was lowered for tracing, where each formula tells its result.

use crate::compile::ir::FunctionId;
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
    /// Those whose caller has not ended yet, each with its depth.
    pending: Vec<(usize, Working)>,
}

impl Workings {
    /// The working of the formula that a thread is about to return from.
    pub fn finish(&mut self, machine: &Machine, thread: &Thread, result: i64) -> Working {
        machine.charge(STEPS_FOR_A_PART);
        let (function, arguments) = thread.calls(machine).next_back().unwrap_or_default();
        let first_part = self.first_deeper_than(thread.functions().len());
        Working { function, arguments, result, parts: self.pending.drain(first_part..).map(|part| part.1).collect() }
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
    let (mut thread, mut workings, mut whole) = (Thread::default(), Workings::default(), None);
    thread.start_with_words(machine, function, arguments);
    while thread.run(machine, world, true)? == Stop::Noted {
        if let Some(Note::Returning { result }) = thread.take_note() {
            let working = workings.finish(machine, &thread, result);
            match thread.functions().len() {
                1 => whole = Some(working),
                depth => workings.add_part(machine, depth, working),
            }
        }
    }
    Ok(whole)
}
