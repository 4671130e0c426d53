//! Quick ops that filter or sum a whole set.

use std::hint::select_unpredictable;

use super::run::{Cursor, narrow, number};
use super::{QuickOp, byte, op, register, task};
use crate::compile::ir::NONE;
use crate::vm::code::Image;
use crate::vm::columns::{Column, OpenColumn};
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Address, Comparison, Home, Instruction as I, Operand, Register};

/// Flags of a scan, in `stride`, whose high byte is its comparison. The value is in `c`, or is `none`, or is `start`.
const HAS_OFFSET: u16 = 1;
const VALUE_IS_IN_A_REGISTER: u16 = 2;
const VALUE_IS_NONE: u16 = 4;

works! {
    /// Passes a set through some sieves. The first are `PICKED` by `a`, `b` and `c`, and `number` has the cells of all.
    /// The set is in the cell `start`, or else in the register `start`.
    Sift<FROM_A_CELL: bool, PICKED: usize, SIEVES: usize> [FROM_A_CELL as usize + SIEVES] = |at| {
        let set = if FROM_A_CELL { *at.cells().get(at.op.start as usize)? } else { at.get(at.op.start as u8) };
        let passed = passing::<PICKED, SIEVES>(at, 0, at.op.a)?
            & passing::<PICKED, SIEVES>(at, 1, at.op.b)?
            & passing::<PICKED, SIEVES>(at, 2, at.op.c)?;
        at.put(narrow(set)? & passed);
        at.skip(usize::from(FROM_A_CELL) + SIEVES - 1)?
    };
    /// One sieve, which `c` picks if `stride` is 1, and which `target` inverts if it is all ones.
    SiftOnce = |at| {
        let set = narrow(at.a_or_number())?;
        let rank = if at.op.stride == 0 { 0 } else { at.get(at.op.c).max(-1) + 1 };
        at.put(set & (at.cells().get(at.op.start as usize + rank as usize)? ^ i64::from(at.op.target as i32)))
    };
    Keep<IS_DIRECT: bool> = |at| scan::<IS_DIRECT>(at, |at, column, set| {
        let fixed = select_unpredictable(at.op.stride & VALUE_IS_NONE != 0, NONE, (at.op.start as i32).into());
        let value = select_unpredictable(at.op.stride & VALUE_IS_IN_A_REGISTER != 0, at.get(at.op.c), fixed);
        Some(column.keep(set, Comparison((at.op.stride >> u8::BITS) as u8), value))
    })?;
    Total = |at| scan::<false>(at, |_, column, set| {
        let (total, added) = column.total(set);
        Some((number(total)?, added))
    })?;
}

/// A filter by an index: the cell of one of its sets, or its first cell and the register whose value picks a set.
#[derive(Clone, Copy)]
struct Sieve {
    cell: u16,
    value: Option<u8>,
}

/// The things that pass the sieve of a rank.
#[inline(always)]
fn passing<const PICKED: usize, const SIEVES: usize>(at: &Cursor, rank: usize, value: u8) -> Option<i64> {
    let cell = usize::from((at.op.number >> (16 * rank)) as u16);
    if rank < PICKED {
        at.cells().get(cell.wrapping_add(at.get(value).max(-1) as usize).wrapping_add(1)).copied()
    } else if rank < SIEVES {
        at.cells().get(cell).copied()
    } else {
        Some(!0)
    }
}

fn sieve(image: &Image, keep: &I, wanted: Comparison) -> Option<Sieve> {
    let &I::Keep { test, column, offset: None, value, .. } = keep else { return None };
    let index = image.columns[column as usize].index.filter(|_| test == wanted)?;
    let (cell, value) = match value {
        Constant(word) if word < i64::from(index.length) - 1 => (index.cell_of(word), None),
        _ => (index.start as usize, Some(register(value)?)),
    };
    Some(Sieve { cell: cell.try_into().ok()?, value })
}

/// One op for `first`, if there is one, and for the filters after it that leave the set in `to`: three at most.
fn sift<const FROM_A_CELL: bool>(
    image: &Image,
    to: Register,
    start: u32,
    first: Option<Sieve>,
    later: &[I],
) -> Option<QuickOp> {
    let in_place = |keep: &I| {
        let stays =
            matches!(*keep, I::Keep { to: again, set, value, .. } if again == to && set == to.into() && value != set);
        sieve(image, keep, Comparison::EQUAL).filter(|_| stays)
    };
    let mut sieves: smallvec::SmallVec<[Sieve; 3]> =
        first.into_iter().chain(later.iter().map_while(in_place)).take(3).collect();
    sieves.sort_by_key(|sieve| sieve.value.is_none());
    let work = match (sieves.iter().filter(|sieve| sieve.value.is_some()).count(), sieves.len()) {
        (_, 0) => return None,
        (0, 1) => task::<Sift<FROM_A_CELL, 0, 1>>(),
        (0, 2) => task::<Sift<FROM_A_CELL, 0, 2>>(),
        (0, _) => task::<Sift<FROM_A_CELL, 0, 3>>(),
        (1, 1) => task::<Sift<FROM_A_CELL, 1, 1>>(),
        (1, 2) => task::<Sift<FROM_A_CELL, 1, 2>>(),
        (1, _) => task::<Sift<FROM_A_CELL, 1, 3>>(),
        (2, 2) => task::<Sift<FROM_A_CELL, 2, 2>>(),
        (2, _) => task::<Sift<FROM_A_CELL, 2, 3>>(),
        _ => task::<Sift<FROM_A_CELL, 3, 3>>(),
    };
    let [a, b, c] = [0, 1, 2].map(|rank| sieves.get(rank).and_then(|sieve| sieve.value).unwrap_or(0));
    let number = sieves.iter().rfold(0, |cells, sieve| cells << 16 | i64::from(sieve.cell));
    Some(QuickOp { to: byte(to)?, start, a, b, c, number, ..op(work) })
}

pub fn load_and_sift(image: &Image, to: Register, from: Address, later: &[I]) -> Option<QuickOp> {
    if from.home == Home::Cells && from.scaled.is_none() {
        sift::<true>(image, to, from.start, None, later)
    } else {
        None
    }
}

#[inline(always)]
fn scan<const IS_DIRECT: bool>(
    at: &mut Cursor,
    work: impl FnOnce(&Cursor, OpenColumn, i64) -> Option<(i64, usize)>,
) -> Option<()> {
    let set = narrow(at.a_or_number())?;
    let mut result = 0;
    if set != 0 {
        let offset = select_unpredictable(at.op.stride & HAS_OFFSET == 0, 0, at.b());
        let (column, constants) = (at.core.image.columns.get(at.op.target as usize)?, at.core.constants);
        let open = if IS_DIRECT { Column::open_direct } else { Column::open };
        let steps;
        (result, steps) = work(at, open(column, constants, at.cells(), offset), set)?;
        at.core.thread.steps_owed += steps;
    }
    at.put(result);
    Some(())
}

pub fn column(image: &Image, instruction: &I, later: &[I]) -> Option<QuickOp> {
    let (I::Keep { to, set, column, offset, .. } | I::Total { to, set, column, offset }) = *instruction else {
        return None;
    };
    let mut scanning = QuickOp { to: byte(to)?, target: column, ..op(task::<Total>()) };
    if let Some(offset) = offset {
        (scanning.b, scanning.stride) = (byte(offset)?, HAS_OFFSET);
    }
    match set {
        Constant(members) => scanning.number = members,
        Operand::Register(set) => (scanning.a, scanning.small) = (byte(set)?, -1),
    }
    let I::Keep { test, value, .. } = *instruction else { return Some(scanning) };
    if let (Some(first), Some(from)) = (sieve(image, instruction, Comparison::EQUAL), register(set)) {
        return sift::<false>(image, to, from.into(), Some(first), later);
    }
    if let Some(Sieve { cell, value }) =
        sieve(image, instruction, test).filter(|_| test == Comparison::EQUAL || test == Comparison::NOT_EQUAL)
    {
        let (stride, target) = (value.is_some().into(), if test == Comparison::EQUAL { 0 } else { u32::MAX });
        let work = task::<SiftOnce>();
        return Some(QuickOp { work, start: cell.into(), c: value.unwrap_or(0), stride, target, ..scanning });
    }
    match value {
        Constant(NONE) => scanning.stride |= VALUE_IS_NONE,
        Constant(word) => scanning.start = i32::try_from(word).ok()? as u32,
        Operand::Register(value) => {
            (scanning.c, scanning.stride) = (byte(value)?, scanning.stride | VALUE_IS_IN_A_REGISTER)
        }
    }
    let work = if image.columns[column as usize].is_direct() { task::<Keep<true>>() } else { task::<Keep<false>>() };
    Some(QuickOp { work, stride: scanning.stride | u16::from(test.0) << u8::BITS, ..scanning })
}
