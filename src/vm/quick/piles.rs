//! Quick ops for piles whose set is one word. `vm/piles.rs` says how a pile is kept.

use super::run::{Cursor, bit, narrow};
use super::{QuickOp, byte, op, register, task};
use crate::compile::ir::{NONE, PileAction, VariableId};
use crate::vm::code::Image;
use crate::vm::instruction::{Instruction as I, Operand};
use crate::vm::value::bits_of;

works! {
    Put<ON_TOP: bool> = |at| put::<ON_TOP>(at)?;
    /// `number` is all ones for the top.
    PileEnd = |at| {
        let things = narrow(*at.cells().get(cell_of(at))?)?;
        let size = i64::from(things.count_ones());
        let wanted = (size - 1) & at.op.number;
        at.put(bits_of(things).find(|&thing| at.cells()[height_of(at.op, thing)] == wanted).unwrap_or(NONE));
        at.core.thread.steps_owed += size as usize
    };
}

/// `start` is the pile's cell, to which `a` is added if `small` is all ones. `target` is where the places are.
fn on_pile(quick: QuickOp, image: &Image, variable: VariableId, offset: Operand) -> Option<QuickOp> {
    let (fixed, a, small) = match offset {
        Operand::Constant(offset) => (u32::try_from(offset).ok()?, 0, 0),
        _ => (0, register(offset)?, -1),
    };
    let pile = image.pile(variable, fixed as usize);
    Some(QuickOp { start: pile.cell as u32, target: pile.places as u32, a, small, ..quick })
}

#[inline(always)]
fn cell_of(at: &Cursor) -> usize {
    at.op.start as usize + (at.a() & i64::from(at.op.small)) as usize
}

#[inline(always)]
fn height_of(op: &QuickOp, thing: i64) -> usize {
    op.target as usize + 2 * thing as usize + 1
}

#[inline(always)]
fn put<const ON_TOP: bool>(at: &mut Cursor) -> Option<()> {
    let (op, cell, thing) = (at.op, cell_of(at), at.b());
    let cells = at.core.memory.changeable()?;
    let (own_bit, height, mut moved) = (bit(thing)?, height_of(op, thing), 0);
    narrow(cells[cell])?;
    if let Some(old) = (cells[height - 1] as usize).checked_sub(1) {
        cells[old] = narrow(cells[old])? & !own_bit;
        let (left, old_height) = (cells[old], cells[height]);
        moved = left.count_ones().into();
        // Nothing comes down when the top is taken.
        if old_height != moved {
            for other in bits_of(left).map(|other| height_of(op, other)) {
                cells[other] -= i64::from(cells[other] > old_height);
            }
        }
    }
    let size = cells[cell].count_ones().into();
    if !ON_TOP {
        bits_of(cells[cell]).for_each(|other| cells[height_of(op, other)] += 1);
        moved += size;
    }
    (cells[height - 1], cells[height]) = (cell as i64 + 1, if ON_TOP { size } else { 0 });
    cells[cell] |= own_bit;
    at.core.thread.steps_owed += moved as usize;
    at.core.thread.memos.valid = 0;
    Some(())
}

pub fn pile(image: &Image, instruction: &I) -> Option<QuickOp> {
    match *instruction {
        I::Pile { action: action @ (PileAction::PutOn | PileAction::PutUnder), variable, offset, thing } => {
            let work = if action == PileAction::PutOn { task::<Put<true>>() } else { task::<Put<false>>() };
            on_pile(QuickOp { b: register(thing)?, ..op(work) }, image, variable, offset)
        }
        I::PileEnd { is_top, to, variable, offset } => on_pile(
            QuickOp { to: byte(to)?, number: -i64::from(is_top), ..op(task::<PileEnd>()) },
            image,
            variable,
            offset,
        ),
        _ => None,
    }
}
