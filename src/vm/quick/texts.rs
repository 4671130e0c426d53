//! Quick ops that make short texts.

use super::run::{Cursor, narrow};
use super::{QuickOp, byte, op, register, task};
use crate::vm::code::{Image, LIST_TEXT};
use crate::vm::instruction::Instruction as I;
use crate::vm::registers::Registers;
use crate::vm::value::{MORE, Rest, bits_of};

/// The most words that a register's text is given here. `step` makes the longer ones, within the limit on memory.
const LONGEST: usize = 64;

works! {
    /// Its values are the `c` registers from `b` on. `number` has a bit for each that may be wide.
    Text = |at| {
        let (op, frame, base) = (at.op, at.frame, at.core.base);
        build(at, op.target.into(), |registers, rest| {
            for rank in 0..op.c {
                let register = usize::from(op.b.wrapping_add(rank));
                let word = frame[register].get();
                let is_kept = word < 0 && op.number >> rank & 1 == 1;
                let more = if is_kept { registers.kept_for(base + register) } else { &[] };
                (rest.len() + more.len() <= LONGEST).then_some(())?;
                rest.push(word);
                rest.push(more.len() as i64);
                rest.extend(more.iter().copied());
            }
            Some(())
        })?
    };
    List = |at| {
        let (members, site) = (narrow(at.a()).filter(|&set| set != 0)?, i64::from(at.op.target) | MORE);
        (4 * members.count_ones() as usize <= LONGEST).then_some(())?;
        build(at, LIST_TEXT, |_, rest| {
            bits_of(members).for_each(|member| rest.extend([site, 2, member, 0]));
            Some(())
        })?
    };
}

#[inline(always)]
fn build(at: &mut Cursor, site: i64, fill: impl FnOnce(&Registers, &mut Rest) -> Option<()>) -> Option<()> {
    let thread = &mut *at.core.thread;
    thread.steps_left -= thread.registers.keep_for(at.core.base + usize::from(at.op.to), fill)? as i64;
    at.put(site | MORE);
    Some(())
}

pub fn text(image: &Image, instruction: &I) -> Option<QuickOp> {
    Some(match *instruction {
        I::Text { to, site, values } => {
            let types = Some(&image.texts[site as usize].types).filter(|types| (1..16).contains(&types.len()))?;
            let number = types.iter().rfold(0, |wide, ty| wide << 1 | i64::from(ty.is_wide()));
            byte(values.first + values.count)?;
            let (b, c) = (byte(values.first)?, types.len() as u8);
            QuickOp { to: byte(to)?, target: site, number, b, c, ..op(task::<Text>()) }
        }
        I::List { to, site, set } => QuickOp { to: byte(to)?, target: site, a: register(set)?, ..op(task::<List>()) },
        _ => return None,
    })
}
