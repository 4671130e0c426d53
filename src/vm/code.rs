//! The image: all the code of a game, for one level, number of players and set of settings.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::cells::Cells;
use super::columns::Column;
use super::footprint::Footprint;
use super::instruction::{Instruction, Operand};
use super::layout::{Layout, Packing};
use super::quick::QuickOp;
use super::sight::Secrecy;
use super::{Value, World};
use crate::compile::ir::{FunctionId, HostCall, IdVec, KindId, Program, SettingId, TemplateId, TestId, ThingId, Type};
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
    /// Whether time is spent to make the code quick. It pays for a game, and not for a check or a test.
    pub is_optimised: bool,
    /// Functions that run so often that each definition of their last parameter gets code of its own in them.
    pub specialised: Vec<FunctionId>,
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
    /// Once it is set, each mark counts its steps there, and not its runs.
    pub profile: std::sync::OnceLock<super::Profile>,
    pub(super) code: Vec<Instruction>,
    /// For each instruction, its quick form and its place in the source.
    pub(super) quick_code: Vec<QuickOp>,
    pub(super) sources: Vec<Source>,
    #[cfg(all(feature = "browser", target_family = "wasm"))]
    pub(super) compilation: super::wasm::Compilation,
    pub(super) inlined_calls: Vec<Source>,
    /// Where each `Switch` leads.
    pub(super) switches: Vec<u32>,
    /// Empty unless the code is optimised.
    pub(super) footprints: IdVec<FunctionId, Footprint>,
    pub(super) memo_count: usize,
    /// Of any one function.
    pub(super) most_registers: usize,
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
        let tables = size_of_val(&self.code[..])
            + size_of_val(&self.quick_code[..])
            + size_of_val(&self.sources[..])
            + size_of_val(self.routines.values().as_slice());
        tables
            + size_of_val(self.layout.packings.values().as_slice())
            + size_of::<i64>() * (self.start.size() + self.constants.size())
    }

    /// What a function gives for some arguments, if its code plainly does nothing else.
    #[inline]
    pub fn fixed_result(&self, function: FunctionId, arguments: &[i64]) -> Option<i64> {
        let mut first = self.routines[function].start;
        if let Instruction::Switch { index, targets } = self.code[first as usize] {
            first = self.switches[targets as usize + *arguments.get(index as usize)? as usize];
        }
        match self.code[first as usize] {
            Instruction::Return { from: Operand::Constant(word), .. } => Some(word),
            _ => None,
        }
    }

    /// The place of an instruction, then those of the inlined calls that it is in, innermost first.
    pub(super) fn places_of(&self, instruction: usize) -> impl Iterator<Item = Span> {
        let caller = |source: &Source| Some(self.inlined_calls[source.inlined_call? as usize]);
        std::iter::successors(Some(self.sources[instruction]), caller).map(|source| source.span)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Source {
    pub span: Span,
    /// The call whose body it was copied from, by its rank in `Image::inlined_calls`.
    pub inlined_call: Option<u32>,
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
