//! Register code. `step.rs` gives each instruction its meaning, and `quick` has faster forms of the common ones.

use std::hint::select_unpredictable;

use super::footprint::Part;
use crate::compile::ir::{FunctionId, KindId, Operator, PileAction, VariableId};

/// Counted from the start of the frame.
pub type Register = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// Never the first word of a wide value.
    Constant(i64),
    Register(Register),
}

/// Registers that lie side by side.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub first: Register,
    pub count: u32,
}

/// A word of state or of a table: `start + index * stride + plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub home: Home,
    pub part: Part,
    pub start: u32,
    /// An index and its stride.
    pub scaled: Option<(Register, u32)>,
    pub plus: Option<Register>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Cells,
    /// The rows of one kind of made things.
    Pool(u32),
    Constants,
    /// A table of constants, looked up by the definition that a made thing of this pool comes from.
    ByOrigin(u32),
}

/// The outcomes of a comparison that make it pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comparison(pub u8);

impl Comparison {
    pub const LESS: Self = Self(0b001);
    pub const EQUAL: Self = Self(0b010);
    pub const GREATER: Self = Self(0b100);
    pub const NOT_EQUAL: Self = Self::EQUAL.negated();

    pub fn of(operator: Operator) -> Option<Self> {
        Some(match operator {
            Operator::Less => Self::LESS,
            Operator::Equal => Self::EQUAL,
            Operator::Greater => Self::GREATER,
            Operator::GreaterOrEqual => Self::LESS.negated(),
            Operator::NotEqual => Self::NOT_EQUAL,
            Operator::LessOrEqual => Self::GREATER.negated(),
            _ => return None,
        })
    }

    pub const fn negated(self) -> Self {
        Self(!self.0 & 0b111)
    }

    pub fn mirrored(self) -> Self {
        Self(self.0.reverse_bits() >> 5)
    }

    /// The words that pass against `value`, as a range: its least, how far it goes past that, and whether it is those
    /// inside it that pass. So one loop serves every comparison.
    #[inline(always)]
    pub fn as_a_range(self, value: i64) -> (i64, u64, bool) {
        let is_inside = self.0 & Self::EQUAL.0 != 0;
        let reaches = |side: Self| (self.0 & side.0 != 0) == is_inside;
        let least = select_unpredictable(reaches(Self::LESS), i64::MIN, value);
        let most = select_unpredictable(reaches(Self::GREATER), i64::MAX, value);
        (least, most.wrapping_sub(least) as u64, is_inside)
    }

    #[inline]
    pub fn passes(self, a: i64, b: i64) -> bool {
        u32::from(self.0) >> (u32::from(a >= b) + u32::from(a > b)) & 1 == 1
    }
}

/// With `is_wide`, an instruction copies the whole of a set or a text. Each reads all that it needs before it writes.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Instruction {
    Move { is_wide: bool, to: Register, from: Operand },
    Load { is_wide: bool, to: Register, from: Address },
    /// With an operator, which adds or subtracts, it changes the value that is there.
    Store { is_noted: bool, operator: Option<Operator>, variable: VariableId, at: Address, from: Operand },
    Calculate { operator: Operator, to: Register, a: Operand, b: Operand },
    Pack { to: Register, from: Operand, packing: u32 },
    Unpack { shift: u8, bits: u8, to: Register, from: Register, least: i32 },
    /// Notes that all the arguments of an applied value have mattered.
    LookAtArguments,
    Insert { to: Register, set: Operand, member: Operand },
    Union { to: Register, a: Operand, b: Operand },
    Difference { to: Register, a: Operand, b: Operand },
    Count { to: Register, set: Operand },
    /// The members whose value in a column passes a test. `offset` is what other indices add to the column's start.
    Keep { test: Comparison, to: Register, set: Operand, column: u32, offset: Option<Register>, value: Operand },
    /// The sum of a column over the members of a set.
    Total { to: Register, set: Operand, column: u32, offset: Option<Register> },
    SameWide { to: Register, a: Register, b: Register },
    SameText { to: Register, a: Register, b: Register },
    /// How many options have been listed.
    CountOffers { to: Register },
    /// Takes back the options listed since that count, and tells whether there were any.
    DropOffers { count: Register },
    Text { to: Register, site: u32, values: Window },
    AppendText { list: Register, text: Register },
    /// A list of the texts of one site, each with one member of a set for its value.
    List { to: Register, site: u32, set: Operand },
    Jump { target: u32 },
    /// Skips a `say` when no journal is kept.
    JumpIfUnheard { target: u32 },
    JumpIf { test: Comparison, a: Operand, b: Operand, target: u32 },
    JumpIfHas { wanted: bool, set: Operand, member: Operand, target: u32 },
    /// Jumps if this function is already running, for the same `self` if it has one.
    JumpIfRunning { has_self: bool, target: u32 },
    /// Jumps to the address at `targets + index` in `Image::switches`.
    Switch { index: Register, targets: u32 },
    /// A jump back. Only this and `Next` may go back, and a run that is out of steps ends at one of them.
    Loop { target: u32 },
    /// Takes the first member out of a set, or jumps forward if it is empty.
    First { set: Register, member: Register, target: u32 },
    /// Takes the first member out of a set and jumps back, unless the set is empty.
    Next { set: Register, member: Register, target: u32 },
    /// Gives what a formula came to for a made thing and jumps, if that is still known.
    Recall { memo: u8, to: Register, thing: Register, target: u32 },
    /// Likewise, the sum over a set.
    RecallTotal { memo: u8, to: Register, set: Register, target: u32 },
    Remember { memo: u8, thing: Register, from: Register },
    /// Jumps if any result is still known.
    JumpIfRemembered { memo: u8, target: u32 },
    /// One step in working a formula out for a whole set. The set's later words are left out.
    Prepare { memo: u8, set: Register, how: Preparation },
    /// The callee's frame starts at `window`, where its arguments are and its result will be.
    Call { function: FunctionId, window: Window },
    /// Calls the case of `function` that is at `cases + index` in `Image::cases`, if there is one.
    CallCase { function: FunctionId, cases: u32, index: Register, window: Window },
    Return { is_wide: bool, from: Operand },
    /// Tells an observer what a formula is about to give.
    Returning { from: Operand },
    Chance { to: Register, odds: Operand },
    Roll { to: Register, sides: Operand },
    PickNumber { to: Register, count: Register },
    PickMember { to: Register, set: Register },
    New { to: Register, kind: KindId, origin: Operand },
    PileEnd { is_top: bool, to: Register, variable: VariableId, offset: Operand },
    Pile { action: PileAction, variable: VariableId, offset: Operand, thing: Operand },
    /// The audience, if there is one, is the last of the values.
    Say { has_audience: bool, site: u32, values: Window },
    Offer { site: u32, values: Window },
    /// Offers an option for each member of a set, which follows the other values.
    OfferEach { site: u32, values: Window, set: Register },
    /// The values of the option that is taken go to `window`. `resumes` is only for the optimiser: see `Draft::forks`.
    Choose { site: u32, player: Operand, window: Window, resumes: u32 },
    /// Ends the code of a label or a prompt.
    Yield { from: Register },
    Host { site: u32, window: Window },
    Mark { mark: u32 },
    Fail { reason: DeadEnd },
}

#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Preparation {
    /// The results start as those of a column.
    Spread { column: u32 },
    Shift { by: i32 },
    /// They are kept within bounds, and are known from now on.
    Settle { least: i32, most: i32 },
}

/// Why code cannot go on.
#[derive(Clone, Copy, Debug)]
pub enum DeadEnd {
    NothingToCompare,
    NothingToChoose,
    NothingChosen,
    Circular,
}

impl Instruction {
    pub fn constant(to: Register, word: i64) -> Self {
        Self::Move { is_wide: false, to, from: Operand::Constant(word) }
    }

    pub fn target_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target }
            | Self::JumpIfUnheard { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfHas { target, .. }
            | Self::JumpIfRunning { target, .. }
            | Self::Loop { target }
            | Self::First { target, .. }
            | Self::Next { target, .. }
            | Self::Recall { target, .. }
            | Self::RecallTotal { target, .. }
            | Self::JumpIfRemembered { target, .. } => Some(target),
            _ => None,
        }
    }

    pub fn target(mut self) -> Option<u32> {
        self.target_mut().copied()
    }

    pub fn jumps_back(&self) -> bool {
        matches!(self, Self::Loop { .. } | Self::Next { .. })
    }

    /// Whether the instruction after it may come next.
    pub fn falls_through(&self) -> bool {
        !matches!(
            self,
            Self::Jump { .. }
                | Self::Loop { .. }
                | Self::Switch { .. }
                | Self::Return { .. }
                | Self::Yield { .. }
                | Self::Fail { .. }
        )
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl Address {
    pub fn fixed(home: Home, part: Part, start: usize) -> Self {
        Self { home, part, start: start as u32, scaled: None, plus: None }
    }
}
