//! Moves the loads that begin a loop to just before it, where nothing in the loop can change what they give.

use super::blocks::{Block, Blocks};
use super::liveness::RegisterSet;
use super::roles::Role;
use super::{Draft, Line};
use crate::vm::code::Image;
use crate::vm::footprint::Parts;
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::quick::WINDOW;

/// Gives how many registers that has taken. They come just after the parameters, out of the way of any callee's frame.
pub fn hoist(blocks: &mut Blocks, draft: &Draft, image: &Image) -> u32 {
    let mut found = Vec::new();
    for (top, block) in blocks.list.iter().enumerate() {
        if let Some(end) = block.loop_end {
            found.extend(unchanging_loads(&blocks.list[top..=end], image).map(|line| (top, line)));
        }
    }
    found.truncate((WINDOW - 1 - draft.registers as usize).min(WINDOW / 8));
    let (first, count) = (draft.arity, found.len() as u32);
    if count > 0 {
        for line in blocks.list.iter_mut().flat_map(|block| &mut block.lines) {
            renumber(&mut line.instruction, |register| if register < first { register } else { register + count });
        }
    }
    for ((top, at), kept) in found.into_iter().zip(first..) {
        let line = blocks.list[top].lines[at];
        if let I::Load { is_wide, to, from } = line.instruction {
            blocks.list[top - 1].lines.push(Line { instruction: I::Load { is_wide, to: kept, from }, ..line });
            blocks.list[top].lines[at].instruction = I::Move { is_wide, to, from: kept.into() };
        }
    }
    count
}

/// Their ranks in the loop's first block. A later block may be reached only when its indices make sense.
fn unchanging_loads(body: &[Block], image: &Image) -> impl Iterator<Item = usize> {
    let (mut changed, mut overwritten_from, mut written) = (RegisterSet::default(), Register::MAX, Parts::default());
    for mut instruction in body.iter().flat_map(|block| &block.lines).map(|line| line.instruction) {
        overwritten_from = overwritten_from.min(instruction.overwrites_from().unwrap_or(Register::MAX));
        written.add(instruction.writes(image));
        instruction.each_role(|role| {
            if let Role::Writes(&mut register) | Role::Updates(&mut register) = role {
                changed.insert(register);
            }
        });
    }
    let stays = move |register: Register| register < overwritten_from && !changed.has(register);
    body[0].lines.windows(2).enumerate().filter_map(move |(at, pair)| {
        let I::Load { from, .. } = pair[0].instruction else { return None };
        // A load takes no time of its own where it is fused with the jump or the filter after it.
        let is_fused = pair[1].instruction.target().is_some() || matches!(pair[1].instruction, I::Keep { .. });
        let is_fixed =
            !written.has(from.part) && from.scaled.is_none_or(|it| stays(it.0)) && from.plus.is_none_or(stays);
        (is_fixed && !is_fused).then_some(at)
    })
}

fn renumber(instruction: &mut I, new: impl Fn(Register) -> Register) {
    instruction.each_role(|role| match role {
        Role::Reads(Operand::Register(register))
        | Role::ReadsRegister(register)
        | Role::Updates(register)
        | Role::Writes(register) => *register = new(*register),
        Role::ReadsWindow(window) => window.first = new(window.first),
        Role::Reads(Operand::Constant(_)) => {}
    });
}
