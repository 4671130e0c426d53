//! Quick ops that list options and ask for a choice.

use std::hint::cold_path;

use super::run::{Cursor, narrow};
use super::{QuickOp, Task, byte, op, register, task};
use crate::source::limits;
use crate::vm::code::{Image, Target};
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Window};
use crate::vm::offers::{Offer, Offers};
use crate::vm::thread::Waiting;
use crate::vm::value::bits_of;

works! {
    CountOffers = |at| at.put(at.core.thread.offers.len() as i64);
    DropOffers = |at| {
        let kept = at.a() as usize;
        let had_more = at.core.thread.offers.truncate(kept);
        at.put(had_more.into())
    };
    OfferWithNoValue = |at| add::<0>(at, [None].into_iter())?;
    OfferOne = |at| add::<ANY_NUMBER>(at, [Some(at.a())].into_iter())?;
    OfferEach<LEADING: u8> = |at| {
        let added = add::<LEADING>(at, bits_of(narrow(at.a())?).map(Some))?;
        at.core.thread.steps_left -= added as i64
    };
    /// `c` is 1 if the player may decline.
    Choose = |at| if at.core.thread.offers.len() + usize::from(at.op.c) > 1 {
        let (player, window) = (at.a_or_number() as u32, at.core.base as u32 + at.op.start);
        at.core.thread.waiting = Some(Waiting { site: at.op.target, player, window, may_decline: at.op.c != 0 });
        at.core.has_stopped = true;
        None?
    } else {
        take_the_only_option(at)?
    };
}

/// Stands for a count of leading values that is in `c`.
pub const ANY_NUMBER: u8 = u8::MAX;

/// Adds an option for each last value, and gives how many. Their leading values are in the registers from `b` on.
/// `step` makes the room that this does not find.
#[inline(always)]
fn add<const LEADING: u8>(at: &mut Cursor, mut last_values: impl Iterator<Item = Option<i64>>) -> Option<usize> {
    let (op, frame, Offers { list, leading }) = (at.op, at.frame, &mut at.core.thread.offers);
    let before = (list.len(), leading.len());
    let outcome = last_values.try_for_each(|last| {
        push_if_room(list, Offer { site: op.target, start: leading.len() as u32, last })?;
        let count = if LEADING == ANY_NUMBER { op.c } else { LEADING };
        (0..count).try_for_each(|rank| push_if_room(leading, frame[usize::from(op.b.wrapping_add(rank))].get()))
    });
    if outcome.is_none() || list.len() > limits::OPTIONS_IN_A_CHOICE {
        cold_path();
        list.truncate(before.0);
        leading.truncate(before.1);
        return None;
    }
    Some(list.len() - before.0)
}

#[inline(always)]
fn push_if_room<T>(list: &mut Vec<T>, item: T) -> Option<()> {
    (list.len() != list.capacity()).then(|| list.push(item))
}

/// Hands back an option that is not written in place.
#[inline(always)]
fn take_the_only_option(at: &mut Cursor) -> Option<()> {
    let (op, frame, image, thread) = (at.op, at.frame, at.core.image, &mut *at.core.thread);
    let Some(offer) = thread.offers.list.first() else {
        return at.go_to(image.choices.get(op.target as usize)?.otherwise);
    };
    let Target::Here(body) = image.options.get(offer.site as usize)?.body else { return None };
    if let Some(last) = offer.last {
        let (end, window) = frame.get(op.start as usize..)?.get(..=thread.offers.leading.len())?.split_last()?;
        end.set(last);
        for register in window.iter().rev() {
            register.set(thread.offers.leading.pop()?);
        }
    }
    thread.offers.clear();
    at.go_to(body)
}

pub fn offer(image: &Image, instruction: &I) -> Option<QuickOp> {
    let offering = |work: Task, site, values: Window| {
        byte(values.first + values.count)?;
        Some(QuickOp { target: site, b: byte(values.first)?, c: byte(values.count)?, ..op(work) })
    };
    Some(match *instruction {
        I::CountOffers { to } => QuickOp { to: byte(to)?, ..op(task::<CountOffers>()) },
        I::DropOffers { count } => QuickOp { to: byte(count)?, a: byte(count)?, ..op(task::<DropOffers>()) },
        I::Offer { site, values } => match values.count.checked_sub(1) {
            None => offering(task::<OfferWithNoValue>(), site, values)?,
            Some(count) => {
                let leading = offering(task::<OfferOne>(), site, Window { count, ..values })?;
                QuickOp { a: byte(values.first + count)?, ..leading }
            }
        },
        I::OfferEach { site, values, set } => {
            let work = match values.count {
                0 => task::<OfferEach<0>>(),
                1 => task::<OfferEach<1>>(),
                _ => task::<OfferEach<ANY_NUMBER>>(),
            };
            QuickOp { a: byte(set)?, ..offering(work, site, values)? }
        }
        I::Choose { site, player, window, .. } => {
            let c = image.choices[site as usize].may_decline.into();
            let choose = QuickOp { target: site, c, start: window.first, ..op(task::<Choose>()) };
            match player {
                Constant(number) => QuickOp { number, ..choose },
                _ => QuickOp { a: register(player)?, small: -1, ..choose },
            }
        }
        _ => return None,
    })
}
