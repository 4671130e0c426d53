//! What each function may read and write, with all that it calls. The optimiser moves and reuses values by this.

use crate::compile::ir::{Base, Function, FunctionId, Id, IdVec, Op, PileAction, Program, VariableId};

/// A share of the state. Variables that have the same one are not told apart, which is only ever cautious.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part(u8);

impl Part {
    /// Tables, and what each thing was made from.
    pub const UNCHANGING: Self = Self(0);
    /// The sets of the things that have been made.
    pub const MADE: Self = Self(1);
    /// Putting a thing in one pile takes it out of another.
    pub const PILES: Self = Self(2);

    pub fn of(program: &Program, variable: VariableId) -> Self {
        if program.variables[variable].is_pile { Self::PILES } else { Self(3 + (variable.index() % 253) as u8) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts([u128; 2]);

impl Parts {
    /// All that can change.
    pub const ALL: Self = Self([!1, !0]);

    pub fn only(Part(rank): Part) -> Self {
        let mut halves = [0; 2];
        halves[usize::from(rank / 128)] = 1 << (rank % 128);
        Self(halves)
    }

    pub fn has(self, Part(rank): Part) -> bool {
        self.0[usize::from(rank / 128)] >> (rank % 128) & 1 == 1
    }

    pub fn add(&mut self, other: Self) {
        self.0 = [self.0[0] | other.0[0], self.0[1] | other.0[1]];
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    pub reads: Parts,
    pub writes: Parts,
    pub rolls: bool,
    pub says: bool,
    /// It lists options, or stops for a player or the host.
    pub asks: bool,
    /// It has lines whose runs are counted.
    pub is_marked: bool,
}

impl Footprint {
    pub fn of_each(program: &Program) -> IdVec<FunctionId, Self> {
        let mut calls = Vec::new();
        let own = |(id, function)| Self::of_body(program, function, &mut |callee| calls.push((callee, id)));
        let mut footprints: IdVec<FunctionId, Self> = program.functions.iter().map(own).collect();
        calls.sort_unstable();
        let mut grown: Vec<FunctionId> = footprints.ids().collect();
        while let Some(callee) = grown.pop() {
            let footprint = footprints[callee];
            let its_calls = &calls[calls.partition_point(|call| call.0 < callee)..];
            for &(_, caller) in its_calls.iter().take_while(|call| call.0 == callee) {
                if footprints[caller].take_in(footprint) {
                    grown.push(caller);
                }
            }
        }
        footprints
    }

    pub fn only_reads(&self) -> bool {
        *self == Self { reads: self.reads, is_marked: self.is_marked, ..Self::default() }
    }

    /// Gives whether that added anything.
    fn take_in(&mut self, other: Self) -> bool {
        let before = *self;
        self.reads.add(other.reads);
        self.writes.add(other.writes);
        (self.rolls, self.says, self.asks) = (self.rolls | other.rolls, self.says | other.says, self.asks | other.asks);
        self.is_marked |= other.is_marked;
        *self != before
    }

    fn of_body(program: &Program, function: &Function, calls: &mut impl FnMut(FunctionId)) -> Self {
        let mut own = Self::default();
        function.body_to_run().walk(&mut |expr| match &expr.op {
            Op::Read(place) => own.reads.add(Parts::only(Part::of(program, place.variable))),
            Op::AllMade(_) | Op::MadeFrom(_) => own.reads.add(Parts::only(Part::MADE)),
            // Texts are compared with the names in them, which any formula may give.
            Op::Binary(_, left, _) if left.ty.base == Base::Text => {
                (own.reads, own.is_marked) = (Parts::ALL, !program.marks.is_empty());
            }
            Op::Mark(_) => own.is_marked = true,
            Op::Write(place, ..) | Op::Initialise(place, _) => {
                own.writes.add(Parts::only(Part::of(program, place.variable)));
            }
            Op::New(_) => own.writes.add(Parts::only(Part::MADE)),
            Op::Pile(PileAction::Top | PileAction::Bottom, ..) => own.reads.add(Parts::only(Part::PILES)),
            Op::Pile(..) => own.writes.add(Parts::only(Part::PILES)),
            Op::Chance(_) | Op::Roll(_) | Op::Pick(..) => own.rolls = true,
            Op::Say(..) => own.says = true,
            Op::Offer { .. } => own.asks = true,
            Op::Choose(_) | Op::Host(..) => (own.asks, own.writes) = (true, Parts::ALL),
            &Op::Call(callee, _) => calls(callee),
            &Op::Setting(setting) => program.settings[setting].values.iter().for_each(|value| calls(value.1)),
            Op::Dispatch(dispatch) => {
                dispatch.cases.iter().map(|case| case.1).chain(dispatch.default).for_each(&mut *calls)
            }
            _ => {}
        });
        own
    }
}
