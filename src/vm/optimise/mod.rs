//! Makes the code of one function shorter, as basic blocks, before it is given addresses.
//!
//! Every game plays the same with and without this, faults included, but for needing fewer steps.
//! `tests/suite/generated/optimiser.rs` holds that.

mod blocks;
mod facts;
mod hoisting;
mod liveness;
mod propagation;
mod roles;

use super::code::{Image, Source};
use super::instruction::Instruction;
use super::quick::WINDOW;
use blocks::Blocks;

/// Each round can open the way for another, but few functions gain from more.
const MOST_ROUNDS: usize = 4;

/// Stands for an address until the function is complete.
pub type Label = u32;

#[derive(Clone, Copy)]
pub struct Line {
    pub instruction: Instruction,
    pub source: Source,
}

/// The code of one function. Each loop is entered only at its top.
#[derive(Default)]
pub struct Draft {
    pub lines: Vec<Line>,
    /// The line of each label.
    pub labels: Vec<u32>,
    /// For each `Switch` and `Choose`, the labels that it may lead to.
    pub forks: Vec<Vec<Label>>,
    pub arity: u32,
    pub registers: u32,
}

pub fn optimise(draft: &mut Draft, image: &Image) {
    // Most functions only give a constant.
    if draft.lines.len() <= 2 || draft.registers as usize >= WINDOW {
        return;
    }
    let mut blocks = Blocks::of(draft);
    liveness::drop_dead_code(&mut blocks);
    for round in 0..MOST_ROUNDS {
        let before = blocks.length();
        propagation::propagate(&mut blocks, image);
        liveness::drop_dead_code(&mut blocks);
        let has_tidied = blocks.tidy();
        let hoisted = if round == 0 { hoisting::hoist(&mut blocks, draft, image) } else { 0 };
        draft.registers += hoisted;
        if hoisted == 0 && !has_tidied && (round > 0 || blocks.list.len() == 1 || blocks.length() == before) {
            break;
        }
    }
    blocks.write_back(draft);
}
