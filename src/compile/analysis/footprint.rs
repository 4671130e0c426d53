//! What running a function may read and change, through all that it calls.

use std::collections::HashMap;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::call_graph::{CallGraph, each_callee};
use crate::compile::ir::{Base, Expr, Folding, FunctionId, Id, Op, Operator, PileAction, Program, Type, VariableId};
use crate::source::limits;

/// The bit for which things have been made.
const MADE: usize = 0;
/// The bit for all piles, since putting something on one takes it from another.
const PILES: usize = 1;
/// Each variable that is not a pile has a bit, from this one on.
const FIRST_VARIABLE: usize = 2;

/// What some code reads and changes. It may overstate, and never understates.
#[derive(Default)]
pub struct Footprint {
    reads: FixedBitSet,
    changes: FixedBitSet,
    pub may_fault: bool,
}

impl Footprint {
    /// Whether running this may alter what `reader` gives.
    pub fn disturbs(&self, reader: &Self) -> bool {
        !self.changes.is_disjoint(&reader.reads)
    }

    fn add(&mut self, other: &Self) {
        self.reads.union_with(&other.reads);
        self.changes.union_with(&other.changes);
        self.may_fault |= other.may_fault;
    }
}

/// Works out footprints as they are asked for, and remembers them.
pub struct Footprints<'a> {
    program: &'a Program,
    graph: &'a CallGraph,
    /// The footprint of each group of the call graph, by its first function.
    known: HashMap<FunctionId, Rc<Footprint>>,
    everything: FixedBitSet,
    /// What a player's view may show otherwise than the game has it.
    secrets: FixedBitSet,
}

impl<'a> Footprints<'a> {
    pub fn new(program: &'a Program, graph: &'a CallGraph) -> Self {
        let hides_things = program.kinds.values().any(|kind| kind.visible_to.is_some());
        let may_be_hidden = |base| hides_things && matches!(base, Base::Made(_) | Base::Applied(_) | Base::Text);
        let mut secrets = FixedBitSet::new();
        for (id, state) in program.variables.iter() {
            if state.visible_to.is_some() || state.owner.is_some_and(may_be_hidden) || may_be_hidden(state.ty.base) {
                secrets.grow_and_insert(bit(program, id));
            }
        }
        if hides_things {
            secrets.grow_and_insert(MADE);
        }
        let everything = (0..FIRST_VARIABLE + program.variables.values().len()).collect();
        Self { program, graph, known: HashMap::new(), everything, secrets }
    }

    pub fn of_function(&mut self, function: FunctionId) -> Rc<Footprint> {
        let (program, graph) = (self.program, self.graph);
        let group = graph.group_of(function);
        if let Some(known) = self.known.get(&group[0]) {
            return known.clone();
        }
        let mut footprint = Footprint::default();
        for &member in group {
            program.functions[member].body.walk(&mut |expr| self.add_own(expr, &mut footprint));
            for call in graph.summaries[member].calls.iter().filter(|call| !graph.are_in_one_group(member, call.callee))
            {
                footprint.add(&limits::with_stack(|| self.of_function(call.callee)));
            }
        }
        self.known.entry(group[0]).or_insert(footprint.into()).clone()
    }

    /// The footprint of one node and of what it calls, leaving out the nodes under it.
    pub fn of_node(&mut self, expr: &Expr) -> Footprint {
        let mut footprint = Footprint::default();
        self.add_own(expr, &mut footprint);
        each_callee(self.program, &expr.op, |callee| footprint.add(&self.of_function(callee)));
        footprint
    }

    /// The footprint of an expression, whole.
    pub fn of_tree(&mut self, tree: &Expr) -> Footprint {
        let mut footprint = Footprint::default();
        tree.walk(&mut |expr| footprint.add(&self.of_node(expr)));
        footprint
    }

    fn add_own(&self, expr: &Expr, footprint: &mut Footprint) {
        let Footprint { reads, changes, may_fault } = footprint;
        *may_fault |= !is_harmless(&expr.op);
        match &expr.op {
            Op::Read(place) => reads.grow_and_insert(bit(self.program, place.variable)),
            Op::Write(place, ..) | Op::Initialise(place, _) => {
                changes.grow_and_insert(bit(self.program, place.variable))
            }
            Op::AllMade(_) | Op::MadeFrom(_) => reads.grow_and_insert(MADE),
            Op::New(_) => changes.grow_and_insert(MADE),
            Op::Pile(PileAction::Top | PileAction::Bottom, ..) => reads.grow_and_insert(PILES),
            Op::Pile(..) => changes.grow_and_insert(PILES),
            // The words of a text may hold names, which may read anything.
            Op::Binary(_, text, _) if text.ty == Type::TEXT => reads.union_with(&self.everything),
            // A waiting choice is shown, and tried by bots, on a view.
            Op::Choose(_) => changes.union_with(&self.secrets),
            Op::Host(..) => changes.union_with(&self.everything),
            _ => {}
        }
    }
}

fn bit(program: &Program, variable: VariableId) -> usize {
    if program.variables[variable].is_pile { PILES } else { FIRST_VARIABLE + variable.index() }
}

/// Whether one node surely cannot fault.
pub fn is_harmless(op: &Op) -> bool {
    use Operator::{Add, Divide, Gap, Multiply, Of, Remainder, Subtract};
    match op {
        Op::Constant(_) | Op::Local(_) | Op::Setting(_) | Op::Read(_) | Op::Origin(_) | Op::Argument(..) => true,
        Op::Present(_) | Op::Every(_) | Op::Chosen(_) | Op::AllMade(_) | Op::MadeFrom(_) | Op::SetOf(_) => true,
        Op::Call(..) | Op::Dispatch(_) | Op::Not(_) | Op::Bind(..) | Op::If(..) | Op::Block(_) | Op::Let(..) => true,
        Op::Return(_) | Op::Mark(_) => true,
        Op::Binary(operator, left, _) => {
            !matches!(operator, Add | Subtract | Multiply | Divide | Of | Remainder | Gap) && left.ty != Type::TEXT
        }
        Op::For(query, _) => query.up_to.is_none(),
        Op::Fold(fold) => {
            fold.query.up_to.is_none()
                && matches!(fold.how, Folding::Count | Folding::Any | Folding::All | Folding::Collect)
        }
        _ => false,
    }
}
