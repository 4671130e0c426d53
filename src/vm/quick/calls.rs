//! Quick ops that copy, call and return.

use std::sync::atomic::Ordering::Relaxed;

use super::run::{Cursor, narrow, narrow_if};
use super::{QuickOp, byte, op, register, task};
use crate::compile::ir::{FunctionId, Id};
use crate::source::limits;
use crate::vm::code::Image;
use crate::vm::frames::Frame;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand, Register, Window};
use crate::vm::world::header_of;

works! {
    PutNumber = |at| at.put(at.op.number);
    Copy<IS_WIDE: bool> = |at| at.put(narrow_if::<IS_WIDE>(at.a())?);
    CopyTwo [2] = |at| {
        at.put(copied(at)?);
        at.set(at.op.c, at.b());
        at.skip(1)?
    };
    CopyAndBegin [2] = |at| {
        let members = narrow(at.a_or_number())?;
        at.skip(1)?;
        at.begin(members, at.op.to, at.op.b)?
    };
    CopyAndCall [2] = |at| {
        at.put(copied(at)?);
        at.skip(1)?;
        enter_callee(at)?
    };
    Call = |at| enter_callee(at)?;
    CallCase = |at| if let Some(case) = *at.core.image.cases.get(at.op.target as usize + at.a() as usize)? {
        enter_case(at, case)?
    };
    /// Copies the made thing `a`, reads its definition into `c`, and calls that one's case. So a hook is run.
    CopyAndCallCase [3] = |at| {
        let row = (at.a() as usize).wrapping_mul(at.op.stride.into());
        let origin = *at.cells().get(row.wrapping_add(*at.cells().get(usize::from(at.op.b))? as usize))?;
        at.put(at.a());
        at.set(at.op.c, origin);
        at.skip(2)?;
        if let Some(case) = *at.core.image.cases.get(at.op.target as usize + origin as usize)? {
            enter_case(at, case)?
        }
    };
    Return = |at| give_back(at, copied(at)?)?;
    ReturnNumber = |at| give_back(at, at.op.number)?;
    /// Passes a mark that has nothing more to count.
    PassMark = |at| (at.core.image.runs.get(at.op.target as usize)?.load(Relaxed) > 0).then_some(())?;
}

/// `small` is all ones if a negative word must be handed back.
#[inline(always)]
fn copied(at: &Cursor) -> Option<i64> {
    narrow(at.a() & i64::from(at.op.small)).and(Some(at.a()))
}

pub fn copy(image: &Image, is_wide: bool, to: Register, from: Operand, later: &[I]) -> Option<QuickOp> {
    let copy = match from {
        Constant(number) => QuickOp { number, ..op(task::<PutNumber>()) },
        _ if is_wide => QuickOp { a: register(from)?, small: -1, ..op(task::<Copy<true>>()) },
        _ => QuickOp { a: register(from)?, ..op(task::<Copy<false>>()) },
    };
    let copy = QuickOp { to: byte(to)?, ..copy };
    let joined = copy_and_call_case(copy, from, later).filter(|_| !is_wide);
    joined.or_else(|| copy_and_then(image, copy, from, later.first()?)).or(Some(copy))
}

fn copy_and_call_case(copy: QuickOp, thing: Operand, later: &[I]) -> Option<QuickOp> {
    let [I::Load { is_wide: false, to, from }, I::CallCase { cases, index, window, .. }, ..] = *later else {
        return None;
    };
    let Address { home: Home::Pool(pool), start: 0, scaled: Some((row, width)), plus: None, .. } = from else {
        return None;
    };
    let (b, stride) = (header_of(pool as usize).try_into().ok()?, width.try_into().ok()?);
    let call = QuickOp {
        work: task::<CopyAndCallCase>(),
        b,
        c: byte(to)?,
        stride,
        target: cases,
        start: window.first,
        ..copy
    };
    (thing == row.into() && index == to).then_some(call)
}

fn copy_and_then(image: &Image, copy: QuickOp, from: Operand, next: &I) -> Option<QuickOp> {
    Some(match (from, *next) {
        (_, I::First { set, member, target }) if byte(set)? == copy.to => {
            let small = -i16::from(register(from).is_some());
            QuickOp { work: task::<CopyAndBegin>(), b: byte(member)?, target, small, ..copy }
        }
        (Constant(_), _) => return None,
        (_, I::Move { is_wide: false, to, from }) => {
            QuickOp { work: task::<CopyTwo>(), b: register(from)?, c: byte(to)?, ..copy }
        }
        (_, I::Call { function, window }) => {
            calling(image, function, window, QuickOp { work: task::<CopyAndCall>(), ..copy })?
        }
        _ => return None,
    })
}

/// Gives none while the callee has no address, as where a hook leads back to itself.
fn calling(image: &Image, function: FunctionId, window: Window, quick: QuickOp) -> Option<QuickOp> {
    let routine = Some(image.routines[function]).filter(|routine| routine.length > 0)?;
    Some(QuickOp { number: function.index() as i64, target: routine.start, start: window.first, ..quick })
}

#[inline(always)]
fn enter_callee(at: &mut Cursor) -> Option<()> {
    enter(at, FunctionId::new(at.op.number as u32 as usize), at.op.target)
}

#[inline(always)]
fn enter_case(at: &mut Cursor, case: FunctionId) -> Option<()> {
    enter(at, case, at.core.image.routines.values().as_slice().get(case.index())?.start)
}

/// `start` is the callee's window. `step` makes the room that this does not find.
#[inline(always)]
fn enter(at: &mut Cursor, function: FunctionId, address: u32) -> Option<()> {
    let base = at.core.base + at.op.start as usize;
    let frame = at.core.registers.get(base..)?.first_chunk()?;
    let (return_to, calls) = (at.next_address(), &mut at.core.thread.frames.calls);
    if calls.len() >= limits::CALL_DEPTH - 1 || calls.len() == calls.capacity() {
        return None;
    }
    calls.push(Frame { function, base: base as u32, return_to });
    (at.core.base, at.frame) = (base, frame);
    at.go_to(address)
}

#[inline(always)]
fn give_back(at: &mut Cursor, word: i64) -> Option<()> {
    at.set(0, word);
    let thread = &mut *at.core.thread;
    let Some(return_to) = thread.frames.leave() else {
        (thread.result, at.core.has_stopped) = (at.core.base, true);
        return None;
    };
    at.core.base = thread.frames.base();
    at.frame = at.core.registers.get(at.core.base..)?.first_chunk()?;
    at.go_to(return_to)
}

pub fn call(image: &Image, instruction: &I) -> Option<QuickOp> {
    Some(match *instruction {
        I::Call { function, window } => calling(image, function, window, op(task::<Call>()))?,
        I::CallCase { cases, index, window, .. } => {
            QuickOp { a: byte(index)?, target: cases, start: window.first, ..op(task::<CallCase>()) }
        }
        I::Return { from: Constant(number), .. } => QuickOp { number, ..op(task::<ReturnNumber>()) },
        I::Return { is_wide, from } => {
            QuickOp { a: register(from)?, small: -i16::from(is_wide), ..op(task::<Return>()) }
        }
        I::Mark { mark } if image.config.counts_once => QuickOp { target: mark, ..op(task::<PassMark>()) },
        _ => return None,
    })
}
