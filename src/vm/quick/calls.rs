//! Quick ops that copy, call, return, and list and ask for a choice.

use super::run::{Cursor, narrow};
use super::{QuickOp, WINDOW, byte, op, register};
use crate::compile::ir::{FunctionId, Id};
use crate::source::limits;
use crate::vm::code::Target;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Operand, Register, Window};
use crate::vm::thread::{Frame, Offer, Stop, Waiting};
use crate::vm::value::bits_of;

/// `small` is all ones if a negative word must be handed back.
#[inline(always)]
fn copied(at: &Cursor) -> Option<i64> {
    narrow(at.a() & i64::from(at.op.small)).and(Some(at.a()))
}

pub fn copy(is_wide: bool, to: Register, from: Operand, later: &[I]) -> Option<QuickOp> {
    let copy = QuickOp { to: byte(to)?, small: -i16::from(is_wide), ..QuickOp::default() };
    let copy = match from {
        Constant(number) => QuickOp { handler: handler!(|at| at.put(at.op.number)), number, ..copy },
        _ if is_wide => QuickOp { handler: handler!(|at| at.put(narrow(at.a())?)), a: register(from)?, ..copy },
        _ => QuickOp { handler: handler!(|at| at.put(at.a())), a: register(from)?, ..copy },
    };
    later.first().and_then(|next| copy_and_then(copy, from, next)).or(Some(copy))
}

fn copy_and_then(copy: QuickOp, from: Operand, next: &I) -> Option<QuickOp> {
    Some(match (from, *next) {
        (Constant(0..), I::First { set, member, target }) if byte(set)? == copy.to => {
            let handler = handler!(|at| {
                at.skip(1)?;
                at.begin(at.op.number, at.op.to, at.op.b)?
            });
            QuickOp { handler, b: byte(member)?, target, ..copy }
        }
        (Constant(_), _) => return None,
        (_, I::First { set, member, target }) if byte(set)? == copy.to => {
            let handler = handler!(|at| {
                let members = narrow(at.a())?;
                at.skip(1)?;
                at.begin(members, at.op.to, at.op.b)?
            });
            QuickOp { handler, b: byte(member)?, target, ..copy }
        }
        (_, I::Move { is_wide: false, to, from }) => {
            let handler = handler!(|at| {
                at.put(copied(at)?);
                at.set(at.op.c, at.b());
                at.skip(1)?
            });
            QuickOp { handler, b: register(from)?, c: byte(to)?, ..copy }
        }
        (_, I::Call { function, window }) => {
            let handler = handler!(|at| {
                at.put(copied(at)?);
                at.skip(1)?;
                enter(at, FunctionId::new(at.op.target as usize))?
            });
            QuickOp { handler, target: function.index() as u32, start: window.first, ..copy }
        }
        _ => return None,
    })
}

/// `start` is the callee's window. `step` makes the room that this does not find.
#[inline(always)]
fn enter(at: &mut Cursor, function: FunctionId) -> Option<()> {
    let (routine, base) =
        (at.core.image.routines.values().as_slice().get(function.index())?, at.core.base + at.op.start as usize);
    let frame = at.core.registers.get(base..)?.get(..WINDOW + routine.registers as usize)?.first_chunk()?;
    let (return_to, frames) = (at.next_address(), &mut at.core.thread.frames);
    if frames.len() >= limits::CALL_DEPTH || frames.len() == frames.capacity() {
        return None;
    }
    frames.push(Frame { function, base: base as u32, return_to });
    (at.core.base, at.frame) = (base, frame);
    at.go_to(routine.start)
}

#[inline(always)]
fn give_back(at: &mut Cursor, word: i64) -> Option<()> {
    at.set(0, word);
    let thread = &mut *at.core.thread;
    let callee = thread.frames.pop()?;
    let Some(caller) = thread.frames.last() else {
        (thread.result, at.core.stop) = (at.core.base, Some(Stop::Done));
        return None;
    };
    at.core.base = caller.base as usize;
    at.frame = at.core.registers.get(at.core.base..)?.first_chunk()?;
    at.go_to(callee.return_to)
}

/// Adds an option whose first values are the `c` registers from `b` on.
#[inline(always)]
fn offer(at: &mut Cursor) {
    let (op, frame, thread) = (at.op, at.frame, &mut *at.core.thread);
    thread.offers.push(Offer { site: op.target, values: thread.offered_values.len() as u32 });
    for rank in 0..op.c {
        thread.offered_values.push(frame[usize::from(op.b.wrapping_add(rank))].get());
    }
}

#[inline(always)]
fn has_room_for(at: &Cursor, offers: usize) -> Option<()> {
    (at.core.thread.offers.len() + offers <= limits::OPTIONS_IN_A_CHOICE).then_some(())
}

/// Stops for the player, or takes the only option if it is written in place.
#[inline(always)]
fn choose(at: &mut Cursor) -> Option<()> {
    let (op, frame, image) = (at.op, at.frame, at.core.image);
    let (player, may_decline) =
        (at.a() & i64::from(op.small) | op.number, image.choices.get(op.target as usize)?.may_decline);
    let thread = &mut *at.core.thread;
    if thread.offers.len() + usize::from(may_decline) > 1 {
        let window = at.core.base as u32 + op.start;
        thread.waiting = Some(Waiting { site: op.target, player: player as u32, window, may_decline });
        at.core.stop = Some(Stop::Choice);
        return None;
    }
    let Target::Here(body) = image.options.get(thread.offers.first()?.site as usize)?.body else { return None };
    for (register, &value) in
        frame.get(op.start as usize..)?.get(..thread.offered_values.len())?.iter().zip(&thread.offered_values)
    {
        register.set(value);
    }
    thread.offers.clear();
    thread.offered_values.clear();
    at.go_to(body)
}

pub fn call_or_choice(instruction: &I) -> Option<QuickOp> {
    let offering = |handler, site, values: Window| {
        byte(values.first + values.count)?;
        Some(QuickOp { target: site, b: byte(values.first)?, c: byte(values.count)?, ..op(handler) })
    };
    Some(match *instruction {
        I::Call { function, window } => {
            let handler = handler!(|at| enter(at, FunctionId::new(at.op.target as usize))?);
            QuickOp { target: function.index() as u32, start: window.first, ..op(handler) }
        }
        I::CallCase { cases, index, window, .. } => {
            let handler =
                handler!(|at| if let Some(case) = *at.core.image.cases.get(at.op.target as usize + at.a() as usize)? {
                    enter(at, case)?
                });
            QuickOp { a: byte(index)?, target: cases, start: window.first, ..op(handler) }
        }
        I::Return { from: Constant(number), .. } => {
            QuickOp { number, ..op(handler!(|at| give_back(at, at.op.number)?)) }
        }
        I::Return { is_wide, from } => {
            QuickOp { a: register(from)?, small: -i16::from(is_wide), ..op(handler!(|at| give_back(at, copied(at)?)?)) }
        }
        I::Remember { memo, thing, from } => {
            let handler = handler!(|at| {
                let (thing, result) = (at.a(), at.b());
                at.core.thread.memos.remember(at.op.c, thing, result)
            });
            QuickOp { a: byte(thing)?, b: byte(from)?, c: memo, ..op(handler) }
        }
        I::CountOffers { to } => {
            QuickOp { to: byte(to)?, ..op(handler!(|at| at.put(at.core.thread.offers.len() as i64))) }
        }
        I::DropOffers { count } => {
            let handler = handler!(|at| {
                let (kept, thread) = (at.a() as usize, &mut *at.core.thread);
                let first = thread.offers.get(kept).map(|first| first.values as usize);
                thread.offers.truncate(kept);
                thread.offered_values.truncate(first.unwrap_or(usize::MAX));
                at.put(first.is_some().into())
            });
            QuickOp { to: byte(count)?, a: byte(count)?, ..op(handler) }
        }
        I::Offer { site, values } => {
            let handler = handler!(|at| {
                has_room_for(at, 1)?;
                offer(at)
            });
            offering(handler, site, values)?
        }
        I::OfferEach { site, values, set } => {
            let handler = handler!(|at| if at.a() != 0 {
                has_room_for(at, i64::BITS as usize)?;
                for member in bits_of(narrow(at.a())?) {
                    offer(at);
                    at.core.thread.offered_values.push(member);
                    at.core.thread.steps_left -= 1;
                }
            });
            QuickOp { a: byte(set)?, ..offering(handler, site, values)? }
        }
        I::Choose { site, player, window, .. } => {
            let handler = handler!(|at| choose(at)?);
            let choose = QuickOp { target: site, start: window.first, ..op(handler) };
            match player {
                Constant(number) => QuickOp { number, ..choose },
                _ => QuickOp { a: register(player)?, small: -1, ..choose },
            }
        }
        _ => return None,
    })
}
