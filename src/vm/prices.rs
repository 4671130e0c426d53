//! What the instructions outside the inner loop cost, so that each costs what it does however large its values are.
//!
//! These prices come out of the decision's budget alone, and not out of the limit for one call.

use super::code::Image;
use super::instruction::{Instruction as I, Operand, Register};
use super::value::count_of;
use super::{Thread, World};
use crate::compile::ir::PileAction;

/// Leaving the inner loop and coming back.
const DETOUR: usize = 4;
/// Finding, copying or replacing what a set or a text keeps on the side, besides its length.
const WIDE_VALUE: usize = 12;
/// For each thing in a pile that is walked, and in one that is sorted and shuffled.
const PILED_THING: usize = 3;
const SHUFFLED_THING: usize = 24;
/// In one step, when a pool grows.
const WORDS_MOVED: usize = 8;

impl Thread {
    /// The price of an instruction that is about to run in the frame at `base`.
    #[inline]
    pub(super) fn price(&self, image: &Image, world: &World, instruction: &I, base: usize) -> usize {
        let wide = |operand: Operand| WIDE_VALUE + self.rest_of(base, operand).len();
        let held = |register: Register| wide(register.into());
        let pile = |variable, offset| image.pile(variable, self.word_of(base, offset) as usize);
        let work = match *instruction {
            I::Move { is_wide: true, from, .. } | I::Return { is_wide: true, from } | I::Store { from, .. } => {
                wide(from)
            }
            I::Load { is_wide: true, .. } => 2 * WIDE_VALUE,
            I::First { set, .. } | I::Next { set, .. } => held(set),
            I::Insert { set, .. } | I::Count { set, .. } | I::Keep { set, .. } | I::Total { set, .. } => wide(set),
            I::PickMember { set, .. } => {
                held(set) + PILED_THING * count_of(self.word_of(base, set.into()), self.rest_of(base, set.into()))
            }
            I::Union { a, b, .. } | I::Difference { a, b, .. } => 2 * (wide(a) + wide(b)),
            I::SameWide { a, b, .. } | I::SameText { a, b, .. } => held(a) + held(b),
            I::AppendText { text, .. } => 2 * held(text),
            I::Text { site, values, .. } | I::Say { site, values, .. } => {
                2 * WIDE_VALUE + self.words_in_text(image, site, base + values.first as usize)
            }
            I::JumpIfRunning { .. } => self.frames.len(),
            I::New { kind, .. } => {
                let moved = if world.is_full(&image.layout, kind) { world.size() / WORDS_MOVED } else { 0 };
                image.layout.widths[image.layout.kinds[kind].pool] + 2 * WIDE_VALUE + moved
            }
            I::Pile { action: PileAction::Shuffle, variable, offset, .. } => {
                SHUFFLED_THING * pile(variable, offset).extent(world)
            }
            I::Pile { action: action @ (PileAction::PutOn | PileAction::PutUnder), variable, offset, thing } => {
                let pile = pile(variable, offset);
                let (old, extent) = (pile.that_holds(world, self.word_of(base, thing)), pile.extent(world));
                let shifted = if action == PileAction::PutUnder { extent } else { 0 };
                PILED_THING * (shifted + old.map_or(0, |old| old.extent(world))) + extent / 32
            }
            I::Pile { variable, offset, .. } | I::PileEnd { variable, offset, .. } => {
                PILED_THING * pile(variable, offset).extent(world)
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
