//! Quick ops on memos. Each has its memo in `c`.

use super::run::narrow;
use super::{QuickOp, byte, op, task};
use crate::vm::instruction::{Instruction as I, Preparation};

works! {
    Recall = |at| if let Some(result) = at.core.thread.memos.recall(at.op.c, at.a()) {
        at.put(result);
        at.go_to(at.op.target)?
    };
    RecallTotal = |at| if let Some(total) = at.core.thread.memos.total(at.op.c, at.a()) {
        at.put(total);
        at.go_to(at.op.target)?
    };
    Remember = |at| {
        let (thing, result) = (at.a(), at.b());
        at.core.thread.memos.remember(at.op.c, thing, result)
    };
    JumpIfRemembered = |at| if at.core.thread.memos.is_valid(at.op.c) {
        at.go_to(at.op.target)?
    };
    Spread = |at| {
        let (things, core) = (narrow(at.a())?, &mut *at.core);
        let column = core.image.columns.get(at.op.target as usize)?.open(core.constants, core.memory.cells(), 0);
        core.thread.memos.spread(at.op.c, things, column);
        core.thread.steps_owed += things.count_ones() as usize
    };
    Shift = |at| {
        let things = narrow(at.a())?;
        at.core.thread.memos.shift(at.op.c, things, at.op.number)
    };
    Settle = |at| {
        let things = narrow(at.a())?;
        at.core.thread.memos.settle(at.op.c, things, at.op.start as i32, at.op.target as i32)
    };
}

pub fn memo(instruction: &I) -> Option<QuickOp> {
    let on = |work, memo, a| Some(QuickOp { c: memo, a: byte(a)?, ..op(work) });
    Some(match *instruction {
        I::Recall { memo, to, thing, target } => {
            QuickOp { to: byte(to)?, target, ..on(task::<Recall>(), memo, thing)? }
        }
        I::RecallTotal { memo, to, set, target } => {
            QuickOp { to: byte(to)?, target, ..on(task::<RecallTotal>(), memo, set)? }
        }
        I::Remember { memo, thing, from } => QuickOp { b: byte(from)?, ..on(task::<Remember>(), memo, thing)? },
        I::JumpIfRemembered { memo, target } => QuickOp { target, ..on(task::<JumpIfRemembered>(), memo, 0)? },
        I::Prepare { memo, set, how } => match how {
            Preparation::Spread { column } => QuickOp { target: column, ..on(task::<Spread>(), memo, set)? },
            Preparation::Shift { by } => QuickOp { number: by.into(), ..on(task::<Shift>(), memo, set)? },
            Preparation::Settle { least, most } => {
                QuickOp { start: least as u32, target: most as u32, ..on(task::<Settle>(), memo, set)? }
            }
        },
        _ => return None,
    })
}
