//! Register code, and the image that holds it for one level, number of players and set of settings.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::columns::Column;
use super::layout::{Layout, Packing};
use super::sight::Secrecy;
use super::value::Cells;
use super::{Value, World};
use crate::compile::ir::{
    FunctionId, HostCall, IdVec, KindId, Operator, PileAction, Program, SettingId, TemplateId, TestId, ThingId, Type,
    VariableId,
};
use crate::source::Span;

/// What is settled before a game starts.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub level: Option<ThingId>,
    pub players: usize,
    /// Values from the command line, which beat every `set`.
    pub settings: Vec<(SettingId, i64)>,
    pub test: Option<TestId>,
    /// Whether what is said is worked out only for a journal. Tests work it out always, to meet its faults.
    pub skips_unheard_words: bool,
    /// Whether a mark counts only its first run, so that threads do not fight over the counter.
    pub counts_once: bool,
    /// Whether the code is for `why`: nothing is inlined or worked out ahead, and each formula tells its result.
    pub is_traced: bool,
}

#[derive(Debug, Default)]
pub struct Image {
    pub program: Arc<Program>,
    pub config: Config,
    pub layout: Layout,
    pub secrecy: Secrecy,
    /// The state before anything has happened.
    pub start: World,
    /// For each kind, its definitions that are in this game.
    pub present: IdVec<KindId, Value>,
    /// How often each of the program's marks has run.
    pub runs: Vec<AtomicU64>,
    /// Once it is set, each mark also counts its steps there.
    pub profile: std::sync::OnceLock<super::Profile>,
    pub(super) code: Vec<Instruction>,
    pub(super) spans: Vec<Span>,
    pub(super) routines: IdVec<FunctionId, Routine>,
    pub(super) constants: Cells,
    pub(super) columns: Vec<Column>,
    pub(super) cases: Vec<Option<FunctionId>>,
    pub(super) packings: Vec<(Packing, String)>,
    pub(super) texts: Vec<TextSite>,
    pub(super) choices: Vec<ChoiceSite>,
    pub(super) options: Vec<OptionSite>,
    pub(super) hosts: Vec<HostSite>,
}

impl Image {
    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        let tables =
            size_of_val(&self.code[..]) + size_of_val(&self.spans[..]) + size_of_val(self.routines.values().as_slice());
        tables
            + size_of_val(self.layout.packings.values().as_slice())
            + size_of::<i64>() * (self.start.size() + self.constants.size())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Routine {
    pub start: u32,
    pub length: u32,
    pub registers: u32,
}

/// A template, with the types of the values that one place puts in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextSite {
    pub template: TemplateId,
    pub types: Vec<Type>,
}

/// The site of a text whose parts are texts, joined as a list.
pub const LIST_TEXT: i64 = 1;
/// The site of a text that holds its own letters, as one read from a save may.
pub const LITERAL_TEXT: i64 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct ChoiceSite {
    pub may_decline: bool,
    pub prompt: u32,
    pub otherwise: u32,
}

#[derive(Clone, Debug)]
pub struct OptionSite {
    pub name: String,
    pub values: usize,
    /// The types of its last values, which are those that the player picks.
    pub picked: Vec<Type>,
    pub label: Target,
    pub body: Target,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// Code in the function that asks.
    Here(u32),
    Function(FunctionId),
}

#[derive(Clone, Debug)]
pub struct HostSite {
    pub call: HostCall,
    pub arguments: Vec<(Type, Span)>,
    pub span: Span,
}

pub type Register = u32;

/// The outcomes of a comparison that make a jump happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison(u8);

impl Comparison {
    pub const LESS: Self = Self(0b001);
    pub const EQUAL: Self = Self(0b010);
    pub const GREATER: Self = Self(0b100);

    pub fn of(operator: Operator) -> Option<Self> {
        Some(match operator {
            Operator::Less => Self::LESS,
            Operator::Equal => Self::EQUAL,
            Operator::Greater => Self::GREATER,
            Operator::GreaterOrEqual => Self::LESS.negated(),
            Operator::NotEqual => Self::EQUAL.negated(),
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

    #[inline]
    pub fn passes(self, a: i64, b: i64) -> bool {
        self.0 >> (u8::from(a >= b) + u8::from(a > b)) & 1 == 1
    }
}

/// Registers are counted from the start of the frame. A `Wide` form copies the whole of a set or a text.
#[derive(Clone, Copy, Debug)]
pub enum Instruction {
    Constant {
        to: Register,
        word: i64,
    },
    Move {
        to: Register,
        from: Register,
    },
    MoveWide {
        to: Register,
        from: Register,
    },
    Table {
        to: Register,
        start: u32,
        index: Register,
    },
    TableWide {
        to: Register,
        start: u32,
        index: Register,
    },
    Load {
        to: Register,
        cell: u32,
    },
    LoadAt {
        to: Register,
        start: u32,
        index: Register,
    },
    LoadRow {
        pool: u16,
        to: Register,
        row: Register,
        column: u32,
    },
    LoadWide {
        to: Register,
        cell: u32,
    },
    /// Any variable, at an offset from its first cell.
    Read {
        to: Register,
        variable: VariableId,
        offset: Register,
    },
    Write {
        is_noted: bool,
        variable: VariableId,
        offset: Register,
        from: Register,
    },
    /// `variable += by`, for a number, where no journal is kept. It then skips the instructions that do the same slowly.
    Change {
        skips: u8,
        negates: bool,
        variable: VariableId,
        offset: Register,
        by: Register,
    },
    /// `a * factor + b`, for an index.
    Index {
        factor: u16,
        to: Register,
        a: Register,
        b: Register,
    },
    CalculateWith {
        operator: Operator,
        to: Register,
        a: Register,
        number: i32,
    },
    Add {
        to: Register,
        a: Register,
        b: Register,
    },
    AddNumber {
        to: Register,
        a: Register,
        number: i32,
    },
    MultiplyBy {
        to: Register,
        a: Register,
        number: i32,
    },
    Calculate {
        operator: Operator,
        to: Register,
        a: Register,
        b: Register,
    },
    Pack {
        to: Register,
        from: Register,
        packing: u32,
    },
    Unpack {
        shift: u8,
        bits: u8,
        to: Register,
        from: Register,
        least: i32,
    },
    Insert {
        set: Register,
        member: Register,
    },
    Union {
        to: Register,
        a: Register,
        b: Register,
    },
    Difference {
        to: Register,
        a: Register,
        b: Register,
    },
    Count {
        to: Register,
        set: Register,
    },
    /// Keeps the members whose value in a column passes a test.
    Keep {
        test: Comparison,
        set: Register,
        column: u32,
    },
    /// Replaces a set by the sum of a column over its members.
    Total {
        set: Register,
        column: u32,
    },
    SameWide {
        to: Register,
        a: Register,
        b: Register,
    },
    SameText {
        to: Register,
        a: Register,
        b: Register,
    },
    /// How many options have been listed.
    CountOffers {
        to: Register,
    },
    /// Takes back the options listed since that count, and tells whether there were any.
    DropOffers {
        count: Register,
    },
    Text {
        to: Register,
        site: u32,
        values: Register,
    },
    AppendText {
        list: Register,
        text: Register,
    },
    Jump {
        target: u32,
    },
    /// Skips a `say` when no journal is kept.
    JumpIfUnheard {
        target: u32,
    },
    JumpIf {
        test: Comparison,
        a: Register,
        b: Register,
        target: u32,
    },
    JumpIfNumber {
        test: Comparison,
        a: Register,
        number: i32,
        target: u32,
    },
    JumpIfNone {
        wanted: bool,
        a: Register,
        target: u32,
    },
    JumpIfHas {
        wanted: bool,
        set: Register,
        member: Register,
        target: u32,
    },
    /// A jump back, which is paid for in steps.
    Loop {
        target: u32,
    },
    /// Takes the first member out of a set, or jumps forward if it is empty.
    First {
        set: Register,
        member: Register,
        target: u32,
    },
    /// Takes the first member out of a set and jumps back, unless the set is empty.
    Next {
        set: Register,
        member: Register,
        target: u32,
    },
    /// The callee's frame starts at `window`, where its arguments are and its result will be.
    Call {
        function: FunctionId,
        window: Register,
    },
    CallCase {
        cases: u32,
        index: Register,
        window: Register,
    },
    Return {
        from: Register,
    },
    /// Tells an observer what a formula is about to give.
    Returning {
        from: Register,
    },
    ReturnWide {
        from: Register,
    },
    /// Jumps if this function is already running, for the same `self` if it has one.
    JumpIfRunning {
        has_self: bool,
        target: u32,
    },
    Chance {
        to: Register,
        odds: Register,
    },
    Roll {
        to: Register,
        sides: Register,
    },
    PickNumber {
        to: Register,
        count: Register,
    },
    PickMember {
        to: Register,
        set: Register,
    },
    New {
        to: Register,
        kind: KindId,
        origin: Register,
    },
    /// `thing` is what is put or taken, or where the top or bottom goes.
    Pile {
        action: PileAction,
        variable: VariableId,
        offset: Register,
        thing: Register,
    },
    /// The audience, if there is one, follows the values.
    Say {
        has_audience: bool,
        site: u32,
        values: Register,
    },
    Offer {
        site: u32,
        values: Register,
    },
    Choose {
        site: u32,
        player: Register,
        window: Register,
    },
    /// Ends the code of a label or a prompt.
    Yield {
        from: Register,
    },
    Host {
        site: u32,
        window: Register,
    },
    Mark {
        mark: u32,
    },
    Fail {
        reason: DeadEnd,
    },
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
    pub fn target_mut(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target } | Self::Loop { target } | Self::Next { target, .. } => Some(target),
            Self::JumpIf { target, .. } | Self::JumpIfNumber { target, .. } | Self::JumpIfNone { target, .. } => {
                Some(target)
            }
            Self::First { target, .. }
            | Self::JumpIfUnheard { target }
            | Self::JumpIfHas { target, .. }
            | Self::JumpIfRunning { target, .. } => Some(target),
            _ => None,
        }
    }
}
