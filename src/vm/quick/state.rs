//! Quick ops that read and write state and tables.

use super::jumps::{self, AT_LEAST, EQUAL, LACKS, LESS, NOT_EQUAL, Test, passes};
use super::run::{Cursor, narrow, narrow_if, number};
use super::{QuickOp, byte, register, task};
use crate::compile::ir::{Bounds, Operator};
use crate::vm::indexes::Index;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand, Register};
use crate::vm::layout::Slot;
use crate::vm::world::header_of;

/// A form of address. `a` is its index, and `b` a second index or the header of its pool.
pub type Place = u8;
pub const FIXED: Place = 0;
pub const INDEXED: Place = 1;
pub const GRID: Place = 2;
pub const ROW: Place = 3;
/// These three are among the constants.
pub const TABLE: Place = 4;
pub const GRID_TABLE: Place = 5;
pub const BY_ORIGIN: Place = 6;

works! {
    Load<PLACE: Place, IS_WIDE: bool> = |at| at.put(narrow_if::<IS_WIDE>(read::<PLACE>(at)?)?);
    LoadAndTest<PLACE: Place, TEST: Test, IS_WIDE: bool> [2] = |at| {
        let word = narrow_if::<IS_WIDE>(read::<PLACE>(at)?)?;
        at.put(word);
        at.skip(1)?;
        at.jump_if(passes::<TEST>(word, at.op.number))?
    };
    LoadAndCompare<PLACE: Place, TEST: Test> [2] = |at| {
        let word = read::<PLACE>(at)?;
        at.put(word);
        at.skip(1)?;
        at.jump_if(passes::<TEST>(word, at.get(at.op.c)))?
    };
    LoadAndBegin<PLACE: Place> [2] = |at| {
        let members = narrow(read::<PLACE>(at)?)?;
        at.skip(1)?;
        at.begin(members, at.op.to, at.op.c)?
    };

    /// `small` is all ones if the old value may have more to it.
    StoreNumber<PLACE: Place> = |at| {
        let op = at.op;
        write::<PLACE>(at, |_, old| narrow(old & i64::from(op.small)).and(Some(op.number)))?
    };
    Store<PLACE: Place> = |at| {
        let (new, sign) = (at.get(at.op.to), i64::from(at.op.small));
        write::<PLACE>(at, |_, old| narrow((old | new) & sign).and(Some(new)))?
    };
    StoreClamped<PLACE: Place> = |at| {
        let new = clamped(at.op, at.get(at.op.to));
        write::<PLACE>(at, |_, _| Some(new))?
    };
    /// `small` is the start of the index.
    StoreIndexed<PLACE: Place, IS_A_NUMBER: bool> = |at| {
        let (index, thing) = (Index { start: (at.op.small as u16).into(), length: 0 }, at.a() as usize);
        let new = if IS_A_NUMBER { at.op.number } else { at.get(at.op.to) };
        write::<PLACE>(at, |cells, old| {
            if old != new {
                index.update(cells, thing, Some(old), new);
            }
            Some(new)
        })?
    };
    AddNumberToCell<PLACE: Place> = |at| change::<PLACE>(at, at.op.small.into())?;
    /// `small` is the sign.
    AddToCell<PLACE: Place> = |at| change::<PLACE>(at, at.get(at.op.to).wrapping_mul(at.op.small.into()))?;
}

#[inline(always)]
fn cell<const PLACE: Place>(at: &Cursor) -> Option<usize> {
    let scaled = (at.a() as usize).wrapping_mul(at.op.stride.into());
    let offset = match PLACE {
        FIXED => 0,
        INDEXED | TABLE => scaled,
        GRID | GRID_TABLE => scaled.wrapping_add(at.b() as usize),
        _ => scaled.wrapping_add(*at.cells().get(usize::from(at.op.b))? as usize),
    };
    let offset = if PLACE == BY_ORIGIN { *at.cells().get(offset)? as usize } else { offset };
    Some(offset.wrapping_add(at.op.start as usize))
}

#[inline(always)]
fn read<const PLACE: Place>(at: &Cursor) -> Option<i64> {
    if PLACE >= TABLE { at.core.constants } else { at.cells() }.get(cell::<PLACE>(at)?).copied()
}

#[inline(always)]
fn write<const PLACE: Place>(at: &mut Cursor, new: impl FnOnce(&mut [i64], i64) -> Option<i64>) -> Option<()> {
    let cell = cell::<PLACE>(at)?;
    let cells = at.core.memory.changeable()?;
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
fn change<const PLACE: Place>(at: &mut Cursor, by: i64) -> Option<()> {
    let op = at.op;
    write::<PLACE>(
        at,
        #[inline(always)]
        |_, old| Some(clamped(op, number(old.wrapping_add(by))?)),
    )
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
        (Home::Cells, None, None) => load_from::<FIXED>,
        (Home::Cells, Some(_), None) => load_from::<INDEXED>,
        (Home::Cells, Some(_), Some(_)) => load_from::<GRID>,
        (Home::Pool(_), Some(_), None) => load_from::<ROW>,
        (Home::Constants, Some(_), None) => load_from::<TABLE>,
        (Home::Constants, Some(_), Some(_)) => load_from::<GRID_TABLE>,
        (Home::ByOrigin(_), Some(_), None) => load_from::<BY_ORIGIN>,
        _ => return None,
    };
    Some(encode(load, is_wide, later.first()))
}

fn load_from<const PLACE: Place>(load: QuickOp, is_wide: bool, next: Option<&I>) -> QuickOp {
    let work = if is_wide { task::<Load<PLACE, true>>() } else { task::<Load<PLACE, false>>() };
    next.and_then(|next| load_and_then::<PLACE>(load, is_wide, next)).unwrap_or(QuickOp { work, ..load })
}

/// A load, with the jump or the loop that looks at its result.
fn load_and_then<const PLACE: Place>(load: QuickOp, is_wide: bool, next: &I) -> Option<QuickOp> {
    let target = next.target()?;
    if let I::First { set, member, .. } = *next {
        let work = task::<LoadAndBegin<PLACE>>();
        return (byte(set)? == load.to).then_some(QuickOp { work, c: byte(member)?, target, ..load });
    }
    let (test, other) = jumps::test_of(next, load.to)?;
    let (work, number, c) = match (test, is_wide, other) {
        (EQUAL, false, Operand::Register(other)) => (task::<LoadAndCompare<PLACE, EQUAL>>(), 0, byte(other)?),
        (NOT_EQUAL, false, Operand::Register(other)) => (task::<LoadAndCompare<PLACE, NOT_EQUAL>>(), 0, byte(other)?),
        (_, _, Operand::Register(_)) => return None,
        (_, _, Operand::Constant(number)) => {
            let work = match (test, is_wide) {
                (EQUAL, false) => task::<LoadAndTest<PLACE, EQUAL, false>>(),
                (NOT_EQUAL, false) => task::<LoadAndTest<PLACE, NOT_EQUAL, false>>(),
                (LESS, false) => task::<LoadAndTest<PLACE, LESS, false>>(),
                (AT_LEAST, false) => task::<LoadAndTest<PLACE, AT_LEAST, false>>(),
                (EQUAL, true) => task::<LoadAndTest<PLACE, EQUAL, true>>(),
                (LACKS, true) => task::<LoadAndTest<PLACE, LACKS, true>>(),
                _ => return None,
            };
            (work, number, 0)
        }
    };
    Some(QuickOp { work, number, c, target, ..load })
}

/// `target` has the memos that the write spares, and `to` its value.
pub fn store(slot: &Slot, operator: Option<Operator>, at: Address, from: Operand) -> Option<QuickOp> {
    let encode = match (at.home, at.scaled, at.plus) {
        (Home::Cells, None, None) if slot.index.is_none() => store_in::<FIXED>,
        (Home::Cells, Some(_), None) => store_in::<INDEXED>,
        (Home::Cells, Some(_), Some(_)) => store_in::<GRID>,
        (Home::Pool(_), Some(_), None) => store_in::<ROW>,
        _ => return None,
    };
    let store = QuickOp { target: slot.spared_memos, ..addressed(at)? };
    encode(store, slot, operator, from).filter(|_| slot.index.is_none() || at.start as usize == slot.start)
}

fn store_in<const PLACE: Place>(
    store: QuickOp,
    slot: &Slot,
    operator: Option<Operator>,
    from: Operand,
) -> Option<QuickOp> {
    let Bounds { least, most } = slot.bounds;
    let ends = most.min(Bounds::INT.most) << 32 | i64::from(least.max(Bounds::INT.least) as u32);
    let (work, number, small) = match (operator, from, slot.index) {
        (None, _, Some(index)) => {
            let start = u16::try_from(index.start).ok()? as i16;
            match from {
                Operand::Constant(word) => (task::<StoreIndexed<PLACE, true>>(), word, start),
                Operand::Register(_) => (task::<StoreIndexed<PLACE, false>>(), 0, start),
            }
        }
        (Some(_), _, Some(_)) => return None,
        (Some(operator), Operand::Constant(by), _) => {
            let by = if operator == Operator::Add { by } else { by.checked_neg()? };
            (task::<AddNumberToCell<PLACE>>(), ends, by.try_into().ok()?)
        }
        (Some(operator), ..) => (task::<AddToCell<PLACE>>(), ends, if operator == Operator::Add { 1 } else { -1 }),
        (None, Operand::Constant(word), _) => {
            (task::<StoreNumber<PLACE>>(), word.max(least).min(most), -i16::from(slot.is_wide))
        }
        _ if least == i64::MIN => (task::<Store<PLACE>>(), 0, -i16::from(slot.is_wide)),
        _ => (task::<StoreClamped<PLACE>>(), ends, 0),
    };
    let to = if let Operand::Constant(_) = from { 0 } else { register(from)? };
    Some(QuickOp { work, number, small, to, ..store })
}
