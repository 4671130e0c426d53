//! Quick ops that make short texts.

use super::run::{Cursor, narrow};
use super::{Frame, QuickOp, byte, op, register, task};
use crate::vm::code::{Image, LIST_TEXT};
use crate::vm::instruction::Instruction as I;
use crate::vm::registers::Registers;
use crate::vm::value::{MORE, bits_of};

works! {
    /// Its values are the `c` registers from `b` on. `number` has a bit for each that may be wide.
    Text = |at| {
        let (op, frame, base) = (at.op, at.frame, at.core.base);
        let length = |registers: &Registers| values(op, frame, registers, base).map(|(_, more)| 2 + more.len()).sum();
        build(at, op.target.into(), length(&at.core.thread.registers), |registers, rest| {
            let mut end = 0;
            for (word, more) in values(op, frame, registers, base) {
                (rest[end], rest[end + 1]) = (word, more.len() as i64);
                end += 2 + more.len();
                if !more.is_empty() {
                    rest[end - more.len()..end].copy_from_slice(more);
                }
            }
        })?
    };
    List = |at| {
        let (members, site) = (narrow(at.a()).filter(|&set| set != 0)?, i64::from(at.op.target) | MORE);
        build(at, LIST_TEXT, 4 * members.count_ones() as usize, |_, rest| {
            for (text, member) in rest.as_chunks_mut().0.iter_mut().zip(bits_of(members)) {
                *text = [site, 2, member, 0];
            }
        })?
    };
}

/// The first word of each value of a text, with the rest.
#[inline(always)]
fn values<'r>(
    op: &'r QuickOp,
    frame: &'r Frame,
    registers: &'r Registers,
    base: usize,
) -> impl Iterator<Item = (i64, &'r [i64])> {
    (0..op.c).map(move |rank| {
        let register = usize::from(op.b.wrapping_add(rank));
        let word = frame[register].get();
        (word, if word < 0 && op.number >> rank & 1 == 1 { registers.kept_for(base + register) } else { &[] })
    })
}

#[inline(always)]
fn build(at: &mut Cursor, site: i64, length: usize, fill: impl FnOnce(&Registers, &mut [i64])) -> Option<()> {
    let thread = &mut *at.core.thread;
    thread.registers.keep_for(at.core.base + usize::from(at.op.to), length, fill)?;
    thread.steps_left -= length as i64;
    at.put(site | MORE);
    Some(())
}

pub fn text(image: &Image, instruction: &I) -> Option<QuickOp> {
    Some(match *instruction {
        I::Text { to, site, values } => {
            let types = Some(&image.texts[site as usize].types).filter(|types| (1..16).contains(&types.len()))?;
            let number = types.iter().rfold(0, |wide, ty| wide << 1 | i64::from(ty.is_wide()));
            byte(values.first + values.count)?;
            let own_value = to.checked_sub(values.first).and_then(|rank| types.get(rank as usize));
            own_value.is_none_or(|ty| !ty.is_wide()).then_some(())?;
            let (b, c) = (byte(values.first)?, types.len() as u8);
            QuickOp { to: byte(to)?, target: site, number, b, c, ..op(task::<Text>()) }
        }
        I::List { to, site, set } => QuickOp { to: byte(to)?, target: site, a: register(set)?, ..op(task::<List>()) },
        _ => return None,
    })
}
