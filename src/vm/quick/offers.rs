//! Quick ops that list options and ask for a choice.

use super::run::{Cursor, narrow};
use super::{QuickOp, Task, byte, op, register, task};
use crate::source::limits;
use crate::vm::code::Target;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Window};
use crate::vm::thread::{Offer, Waiting};
use crate::vm::value::bits_of;

works! {
    CountOffers = |at| at.put(at.core.thread.offers.len() as i64);
    DropOffers = |at| {
        let (kept, thread) = (at.a() as usize, &mut *at.core.thread);
        let first = thread.offers.get(kept).map(|first| first.values as usize);
        thread.offers.truncate(kept);
        thread.offered_values.truncate(first.unwrap_or(usize::MAX));
        at.put(first.is_some().into())
    };
    OfferOne = |at| {
        has_room_for(at, 1)?;
        add(at)
    };
    OfferEach = |at| if at.a() != 0 {
        has_room_for(at, i64::BITS as usize)?;
        for member in bits_of(narrow(at.a())?) {
            add(at);
            at.core.thread.offered_values.push(member);
            at.core.thread.steps_left -= 1;
        }
    };
    Choose = |at| choose(at)?;
}

/// Adds an option whose first values are the `c` registers from `b` on.
#[inline(always)]
fn add(at: &mut Cursor) {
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
    let (player, may_decline) = (at.a_or_number(), image.choices.get(op.target as usize)?.may_decline);
    let thread = &mut *at.core.thread;
    if thread.offers.len() + usize::from(may_decline) > 1 {
        let window = at.core.base as u32 + op.start;
        thread.waiting = Some(Waiting { site: op.target, player: player as u32, window, may_decline });
        at.core.has_stopped = true;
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

pub fn offer(instruction: &I) -> Option<QuickOp> {
    let offering = |work: Task, site, values: Window| {
        byte(values.first + values.count)?;
        Some(QuickOp { target: site, b: byte(values.first)?, c: byte(values.count)?, ..op(work) })
    };
    Some(match *instruction {
        I::CountOffers { to } => QuickOp { to: byte(to)?, ..op(task::<CountOffers>()) },
        I::DropOffers { count } => QuickOp { to: byte(count)?, a: byte(count)?, ..op(task::<DropOffers>()) },
        I::Offer { site, values } => offering(task::<OfferOne>(), site, values)?,
        I::OfferEach { site, values, set } => QuickOp { a: byte(set)?, ..offering(task::<OfferEach>(), site, values)? },
        I::Choose { site, player, window, .. } => {
            let choose = QuickOp { target: site, start: window.first, ..op(task::<Choose>()) };
            match player {
                Constant(number) => QuickOp { number, ..choose },
                _ => QuickOp { a: register(player)?, small: -1, ..choose },
            }
        }
        _ => return None,
    })
}
