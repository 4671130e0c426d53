//! Quick ops that read and write state and tables.

use super::jumps::{self, EQUAL, NOT_EQUAL, Test, passes};
use super::run::{Cursor, Memory, narrow, narrow_if, number};
use super::{Handler, QuickOp, byte, register};
use crate::compile::ir::{Bounds, Operator};
use crate::vm::indexes::Index;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand, Register};
use crate::vm::layout::Slot;
use crate::vm::world::header_of;

/// A form of address. `a` is its index, and `b` a second index or the header of its pool.
trait Place {
    const IS_CONSTANT: bool = false;

    fn cell(at: &Cursor) -> Option<usize>;

    #[inline(always)]
    fn read(at: &Cursor) -> Option<i64> {
        if Self::IS_CONSTANT { at.core.constants } else { at.cells() }.get(Self::cell(at)?).copied()
    }
}

struct Fixed;
struct Indexed<const IS_CONSTANT: bool>;
struct Grid<const IS_CONSTANT: bool>;
struct Row;
struct ByOrigin;

#[inline(always)]
fn scaled(at: &Cursor) -> usize {
    (at.a() as usize).wrapping_mul(at.op.stride.into())
}

#[inline(always)]
fn row(at: &Cursor) -> Option<usize> {
    Some(scaled(at).wrapping_add(*at.cells().get(usize::from(at.op.b))? as usize))
}

impl Place for Fixed {
    #[inline(always)]
    fn cell(at: &Cursor) -> Option<usize> {
        Some(at.op.start as usize)
    }
}

impl<const IS_CONSTANT: bool> Place for Indexed<IS_CONSTANT> {
    const IS_CONSTANT: bool = IS_CONSTANT;

    #[inline(always)]
    fn cell(at: &Cursor) -> Option<usize> {
        Some(scaled(at).wrapping_add(at.op.start as usize))
    }
}

impl<const IS_CONSTANT: bool> Place for Grid<IS_CONSTANT> {
    const IS_CONSTANT: bool = IS_CONSTANT;

    #[inline(always)]
    fn cell(at: &Cursor) -> Option<usize> {
        Some(scaled(at).wrapping_add(at.op.start as usize).wrapping_add(at.b() as usize))
    }
}

impl Place for Row {
    #[inline(always)]
    fn cell(at: &Cursor) -> Option<usize> {
        Some(row(at)?.wrapping_add(at.op.start as usize))
    }
}

impl Place for ByOrigin {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn cell(at: &Cursor) -> Option<usize> {
        Some((*at.cells().get(row(at)?)? as usize).wrapping_add(at.op.start as usize))
    }
}

/// An op with the fields of an address, and no work yet.
fn addressed(address: Address) -> Option<QuickOp> {
    let (index, stride) = address.scaled.unwrap_or_default();
    let b = match (address.home, address.plus) {
        (Home::Pool(pool) | Home::ByOrigin(pool), None) => header_of(pool as usize).try_into().ok()?,
        (_, plus) => byte(plus.unwrap_or(0))?,
    };
    Some(QuickOp { a: byte(index)?, b, stride: stride.try_into().ok()?, start: address.start, ..QuickOp::default() })
}

pub fn load(is_wide: bool, to: Register, from: Address, later: &[I]) -> Option<QuickOp> {
    let load = QuickOp { to: byte(to)?, ..addressed(from)? };
    let encode = match (from.home, from.scaled, from.plus) {
        (Home::Cells, None, None) => load_from::<Fixed>,
        (Home::Cells, Some(_), None) => load_from::<Indexed<false>>,
        (Home::Cells, Some(_), Some(_)) => load_from::<Grid<false>>,
        (Home::Pool(_), Some(_), None) => load_from::<Row>,
        (Home::Constants, Some(_), None) => load_from::<Indexed<true>>,
        (Home::Constants, Some(_), Some(_)) => load_from::<Grid<true>>,
        (Home::ByOrigin(_), Some(_), None) => load_from::<ByOrigin>,
        _ => return None,
    };
    Some(encode(load, is_wide, later.first()))
}

fn load_from<P: Place>(load: QuickOp, is_wide: bool, next: Option<&I>) -> QuickOp {
    let handler =
        if is_wide { handler!(|at| at.put(narrow(P::read(at)?)?)) } else { handler!(|at| at.put(P::read(at)?)) };
    next.and_then(|next| load_and_then::<P>(load, is_wide, next)).unwrap_or(QuickOp { handler, ..load })
}

/// A load, with the jump or the loop that looks at its result.
fn load_and_then<P: Place>(load: QuickOp, is_wide: bool, next: &I) -> Option<QuickOp> {
    fn testing<P: Place, const TEST: Test, const IS_WIDE: bool>() -> Handler {
        handler!(|at| {
            let word = narrow_if::<IS_WIDE>(P::read(at)?)?;
            at.put(word);
            at.skip(1)?;
            at.jump_if(passes::<TEST>(word, at.op.number))?
        })
    }
    fn comparing<P: Place, const TEST: Test>() -> Handler {
        handler!(|at| {
            let word = P::read(at)?;
            at.put(word);
            at.skip(1)?;
            at.jump_if(passes::<TEST>(word, at.get(at.op.c)))?
        })
    }
    let target = next.target()?;
    if let I::First { set, member, .. } = *next {
        let handler = handler!(|at| {
            let members = narrow(P::read(at)?)?;
            at.skip(1)?;
            at.begin(members, at.op.to, at.op.c)?
        });
        return (byte(set)? == load.to).then_some(QuickOp { handler, c: byte(member)?, target, ..load });
    }
    let (test, other) = jumps::test_of(next, load.to)?;
    let (handler, number, c) = match (test, is_wide, other) {
        (EQUAL, false, Operand::Register(other)) => (comparing::<P, EQUAL>(), 0, byte(other)?),
        (NOT_EQUAL, false, Operand::Register(other)) => (comparing::<P, NOT_EQUAL>(), 0, byte(other)?),
        (_, _, Operand::Register(_)) => return None,
        (_, _, Operand::Constant(number)) => {
            let handler = match (test, is_wide) {
                (EQUAL, false) => testing::<P, EQUAL, false>(),
                (NOT_EQUAL, false) => testing::<P, NOT_EQUAL, false>(),
                (jumps::LESS, false) => testing::<P, { jumps::LESS }, false>(),
                (jumps::AT_LEAST, false) => testing::<P, { jumps::AT_LEAST }, false>(),
                (EQUAL, true) => testing::<P, EQUAL, true>(),
                (jumps::LACKS, true) => testing::<P, { jumps::LACKS }, true>(),
                _ => return None,
            };
            (handler, number, 0)
        }
    };
    Some(QuickOp { handler, number, c, target, ..load })
}

/// `target` has the memos that the write spares, and `to` its value.
pub fn store(slot: &Slot, operator: Option<Operator>, at: Address, from: Operand) -> Option<QuickOp> {
    let encode = match (at.home, at.scaled, at.plus) {
        (Home::Cells, None, None) if slot.index.is_none() => store_in::<Fixed>,
        (Home::Cells, Some(_), None) => store_in::<Indexed<false>>,
        (Home::Cells, Some(_), Some(_)) => store_in::<Grid<false>>,
        (Home::Pool(_), Some(_), None) => store_in::<Row>,
        _ => return None,
    };
    let store = QuickOp { target: slot.spared_memos, ..addressed(at)? };
    encode(store, slot, operator, from).filter(|_| slot.index.is_none() || at.start as usize == slot.start)
}

#[inline(always)]
fn write<P: Place>(at: &mut Cursor, new: impl FnOnce(&mut [i64], i64) -> Option<i64>) -> Option<()> {
    let cell = P::cell(at)?;
    let Memory::Exclusive(cells) = &mut at.core.memory else { return None };
    let old = *cells.get(cell)?;
    let new = new(cells, old)?;
    *cells.get_mut(cell)? = new;
    at.core.thread.memos.valid &= at.op.target;
    Some(())
}

/// The ends are the two halves of `number`.
#[inline(always)]
fn clamped(op: &QuickOp, word: i64) -> i64 {
    word.max((op.number as i32).into()).min(op.number >> 32)
}

#[inline(always)]
fn change<P: Place>(at: &mut Cursor, by: i64) -> Option<()> {
    let op = at.op;
    write::<P>(at, |_, old| Some(clamped(op, number(old.wrapping_add(by))?)))
}

/// `small` is the start of the index.
#[inline(always)]
fn write_indexed<P: Place>(at: &mut Cursor, new: i64) -> Option<()> {
    let (index, thing) = (Index { start: (at.op.small as u16).into(), length: 0 }, at.a() as usize);
    write::<P>(at, |cells, old| {
        if old != new {
            index.update(cells, thing, Some(old), new);
        }
        Some(new)
    })
}

fn store_in<P: Place>(store: QuickOp, slot: &Slot, operator: Option<Operator>, from: Operand) -> Option<QuickOp> {
    let Bounds { least, most } = slot.bounds;
    let ends = most.min(Bounds::INT.most) << 32 | i64::from(least.max(Bounds::INT.least) as u32);
    let (handler, number, small) = match (operator, from, slot.index) {
        (None, _, Some(index)) => {
            let start = u16::try_from(index.start).ok()? as i16;
            match from {
                Operand::Constant(word) => (handler!(|at| write_indexed::<P>(at, at.op.number)?), word, start),
                Operand::Register(_) => (handler!(|at| write_indexed::<P>(at, at.get(at.op.to))?), 0, start),
            }
        }
        (Some(_), _, Some(_)) => return None,
        (Some(operator), Operand::Constant(by), _) => {
            let by = if operator == Operator::Add { by } else { by.checked_neg()? };
            (handler!(|at| change::<P>(at, at.op.small.into())?), ends, by.try_into().ok()?)
        }
        (Some(operator), ..) => {
            let handler = handler!(|at| change::<P>(at, at.get(at.op.to).wrapping_mul(at.op.small.into()))?);
            (handler, ends, if operator == Operator::Add { 1 } else { -1 })
        }
        // `small` is all ones if the old value may have more to it.
        (None, Operand::Constant(word), _) => {
            let handler = handler!(|at| {
                let op = at.op;
                write::<P>(at, |_, old| narrow(old & i64::from(op.small)).and(Some(op.number)))?
            });
            (handler, word.max(least).min(most), -i16::from(slot.is_wide))
        }
        _ if least == i64::MIN => {
            let handler = handler!(|at| {
                let (new, sign) = (at.get(at.op.to), i64::from(at.op.small));
                write::<P>(at, |_, old| narrow((old | new) & sign).and(Some(new)))?
            });
            (handler, 0, -i16::from(slot.is_wide))
        }
        _ => {
            let handler = handler!(|at| {
                let new = clamped(at.op, at.get(at.op.to));
                write::<P>(at, |_, _| Some(new))?
            });
            (handler, ends, 0)
        }
    };
    let to = if let Operand::Constant(_) = from { 0 } else { register(from)? };
    Some(QuickOp { handler, number, small, to, ..store })
}
