//! What the instructions outside the fast path cost, so that each costs what it does however large its values are.
//!
//! These prices come out of the decision's budget alone. The limit for one call counts instructions as it always has,
//! so content that was within it stays within it.

use super::code::{Image, Instruction as I, Register};
use super::{Thread, World};
use crate::compile::ir::PileAction;

/// Leaving the fast path and coming back.
const DETOUR: usize = 8;
/// Finding, copying or replacing what a set or a text keeps on the side, besides its length.
const WIDE_VALUE: usize = 12;
/// For each thing in a pile that is walked, and in one that is sorted and shuffled.
const PILED_THING: usize = 3;
const SHUFFLED_THING: usize = 24;

impl Thread {
    /// The price of an instruction that is about to run in the frame at `base`.
    #[inline]
    pub(super) fn price(&self, image: &Image, world: &World, instruction: I, base: usize) -> usize {
        let at = |register: Register| base + register as usize;
        let wide = |register: Register| WIDE_VALUE + self.registers.rest_of(at(register)).len();
        let work = match instruction {
            I::MoveWide { from, .. } | I::ReturnWide { from } | I::Write { from, .. } => wide(from),
            I::TableWide { .. } | I::LoadWide { .. } | I::Read { .. } => 2 * WIDE_VALUE,
            I::First { set, .. } | I::Next { set, .. } | I::Insert { set, .. } | I::Count { set, .. } => wide(set),
            I::Keep { set, .. } | I::Total { set, .. } => wide(set),
            I::PickMember { set, .. } => wide(set) + PILED_THING * self.registers.count(at(set)),
            I::Union { a, b, .. } | I::Difference { a, b, .. } => 2 * (wide(a) + wide(b)),
            I::SameWide { a, b, .. } | I::SameText { a, b, .. } => wide(a) + wide(b),
            I::AppendText { text, .. } => 2 * wide(text),
            I::Text { site, values, .. } | I::Say { site, values, .. } => {
                2 * WIDE_VALUE + self.words_in_text(image, site, at(values))
            }
            I::JumpIfRunning { .. } => self.frames.len(),
            I::New { kind, .. } => image.layout.widths[image.layout.kinds[kind].pool] + 2 * WIDE_VALUE,
            I::Pile { action, variable, offset, thing } => {
                let pile = image.pile(variable, self.registers.words[at(offset)] as usize);
                match action {
                    PileAction::Shuffle => SHUFFLED_THING * pile.extent(world),
                    PileAction::PutOn | PileAction::PutUnder => {
                        let old = pile.that_holds(world, self.registers.words[at(thing)]);
                        let shifted = if action == PileAction::PutUnder { pile.extent(world) } else { 0 };
                        PILED_THING * (shifted + old.map_or(0, |old| old.extent(world))) + pile.extent(world) / 32
                    }
                    _ => PILED_THING * pile.extent(world),
                }
            }
            _ => 0,
        };
        DETOUR + work
    }

    /// The words that the text of a site takes, with the values that start at the register `values`.
    pub(super) fn words_in_text(&self, image: &Image, site: u32, values: usize) -> usize {
        let types = image.texts[site as usize].types.iter().enumerate();
        types.map(|(at, ty)| 2 + if ty.is_wide() { self.registers.rest_of(values + at).len() } else { 0 }).sum()
    }
}
