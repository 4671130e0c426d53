//! Quick ops on numbers, and on the bits of sets and applied values.

use super::jumps::with_next;
use super::run::{bit, narrow, number};
use super::{Handler, QuickOp, byte, op, register};
use crate::compile::ir::{Bounds, NONE, Operator, calculate};
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::value::bits_of;

/// An op of the register `a`, and of the register `b` or of `number`.
fn pair(handler: Handler, to: Register, a: Operand, b: Operand) -> Option<QuickOp> {
    let quick = QuickOp { to: byte(to)?, a: register(a)?, ..op(handler) };
    Some(if let Constant(number) = b { QuickOp { number, ..quick } } else { QuickOp { b: register(b)?, ..quick } })
}

/// The ends that an instruction keeps a value between, and that value.
fn ends_of(operator: Operator, a: Operand, b: Operand) -> Option<(Bounds, Operand)> {
    let ((Constant(end), value) | (value, Constant(end))) = (a, b) else { return None };
    match operator {
        Operator::Min => Some((Bounds { most: end, ..Bounds::INT }, value)),
        Operator::Max => Some((Bounds { least: end, ..Bounds::INT }, value)),
        _ => None,
    }
}

/// It takes in the clamps that follow on the same register, and `stride` says how many.
fn clamp(to: Register, (mut ends, value): (Bounds, Operand), later: &[I]) -> Option<QuickOp> {
    let mut stride = 0;
    for instruction in later.iter().take(3) {
        let I::Calculate { operator, to: again, a, b } = *instruction else { break };
        let Some((then, _)) = ends_of(operator, a, b).filter(|it| again == to && it.1 == to.into()) else { break };
        let [least, most] = [ends.least, ends.most].map(|end| end.max(then.least).min(then.most));
        (ends, stride) = (Bounds { least, most }, stride + 1);
    }
    let handler = handler!(|at| {
        at.put(at.a().max((at.op.start as i32).into()).min(at.op.number));
        at.skip(usize::from(at.op.stride) % 4)?
    });
    Some(QuickOp {
        start: i32::try_from(ends.least).ok()? as u32,
        stride,
        ..pair(handler, to, value, Constant(ends.most))?
    })
}

/// Dividing by a constant is a multiplication by `number` and a shift, which is exact for all that is not negative.
fn divide_by(to: Register, a: Operand, divisor: i64) -> Option<QuickOp> {
    let shift = 31 + (divisor as u64).next_power_of_two().trailing_zeros();
    let handler = handler!(|at| {
        // Rounding down, `a / d` is `!(!a / d)` where `a` is negative.
        let sign = at.a() >> 63;
        at.put((((at.a() ^ sign) as u64).wrapping_mul(at.op.number as u64) >> (at.op.c % 64)) as i64 ^ sign)
    });
    Some(QuickOp {
        c: shift as u8,
        ..pair(handler, to, a, Constant((1_u64 << shift).div_ceil(divisor as u64) as i64))?
    })
}

pub fn calculation(operator: Operator, to: Register, a: Operand, b: Operand, later: &[I]) -> Option<QuickOp> {
    const OTHERS: [Operator; 4] = [Operator::Divide, Operator::Of, Operator::Remainder, Operator::Gap];
    let linear = |a, factor: i64, added| {
        let handler =
            handler!(|at| at.put(number(at.a().wrapping_mul((at.op.start as i32).into()).wrapping_add(at.op.number))?));
        Some(QuickOp { start: i32::try_from(factor).ok()? as u32, ..pair(handler, to, a, Constant(added))? })
    };
    if let Some(ends) = ends_of(operator, a, b) {
        return clamp(to, ends, later);
    }
    match (operator, a, b) {
        (Operator::Add, a, Constant(added)) | (Operator::Add, Constant(added), a) => linear(a, 1, added),
        (Operator::Subtract, a, Constant(taken)) => linear(a, 1, taken.checked_neg()?),
        (Operator::Subtract, Constant(whole), a) => linear(a, -1, whole),
        (Operator::Multiply, a, Constant(factor)) | (Operator::Multiply, Constant(factor), a) => linear(a, factor, 0),
        (Operator::Divide, a, Constant(divisor @ 1..=0x7FFF_FFFF)) => divide_by(to, a, divisor),
        (Operator::Add, ..) => {
            let add = pair(handler!(|at| at.put(number(at.a() + at.b())?)), to, a, b)?;
            let and_go_round = handler!(|at| {
                at.put(number(at.a() + at.b())?);
                at.skip(1)?;
                at.go_round(at.op.c, at.op.stride as u8)?
            });
            with_next(add, and_go_round, later).or(Some(add))
        }
        (Operator::Subtract, ..) => pair(handler!(|at| at.put(number(at.a() - at.b())?)), to, a, b),
        (Operator::Multiply, ..) => pair(handler!(|at| at.put(number(at.a() * at.b())?)), to, a, b),
        (Operator::Min, ..) => pair(handler!(|at| at.put(at.a().min(at.b()))), to, a, b),
        (Operator::Max, ..) => pair(handler!(|at| at.put(at.a().max(at.b()))), to, a, b),
        _ => {
            // `small` says which operand is the constant, if one is.
            let handler = handler!(|at| {
                let (a, b) = match at.op.small {
                    0 => (at.a(), at.b()),
                    1 => (at.op.number, at.a()),
                    _ => (at.a(), at.op.number),
                };
                at.put(calculate(OTHERS[usize::from(at.op.c) % OTHERS.len()], a, b)?)
            });
            let (small, first, second) = match (a, b) {
                (Constant(_), _) => (1, b, a),
                (_, Constant(_)) => (2, a, b),
                _ => (0, a, b),
            };
            let c = OTHERS.iter().position(|&other| other == operator)? as u8;
            Some(QuickOp { c, small, ..pair(handler, to, first, second)? })
        }
    }
}

pub fn on_bits(instruction: &I, later: &[I]) -> Option<QuickOp> {
    let with_number = handler!(|at| at.put(narrow(at.a())? | at.op.number));
    match *instruction {
        I::Unpack { shift, bits, to, from, least } => {
            let handler = handler!(|at| {
                at.core.thread.bits_read = at.core.thread.bits_read.max(at.op.c);
                at.put((at.a() >> (at.op.b % 64) & at.op.number) + i64::from(at.op.start as i32))
            });
            let unpack = pair(handler, to, from.into(), Constant((1 << bits) - 1))?;
            Some(QuickOp { b: shift, c: shift + bits, start: least as u32, ..unpack })
        }
        I::LookAtArguments => Some(op(handler!(|at| at.core.thread.bits_read = u8::MAX))),
        I::Insert { to, set, member: Constant(member) } => pair(with_number, to, set, Constant(bit(member)?)),
        I::Insert { to, set: set @ Constant(_), member } => {
            pair(handler!(|at| at.put(at.op.number | bit(at.a())?)), to, member, set)
        }
        I::Insert { to, set, member } => {
            let insert = pair(handler!(|at| at.put(narrow(at.a())? | bit(at.b())?)), to, set, member)?;
            let and_go_round = handler!(|at| {
                at.put(narrow(at.a())? | bit(at.b())?);
                at.skip(1)?;
                at.go_round(at.op.c, at.op.stride as u8)?
            });
            with_next(insert, and_go_round, later).or(Some(insert))
        }
        I::Union { to, a: fixed @ Constant(_), b: set } | I::Union { to, a: set, b: fixed @ Constant(_) } => {
            pair(with_number, to, set, fixed)
        }
        I::Union { to, a, b } => pair(handler!(|at| at.put(narrow(at.a() | at.b())?)), to, a, b),
        I::Difference { to, a: a @ Constant(_), b } => pair(handler!(|at| at.put(at.op.number & !at.a())), to, b, a),
        I::Difference { to, a, b: b @ Constant(_) } => {
            pair(handler!(|at| at.put(narrow(at.a())? & !at.op.number)), to, a, b)
        }
        I::Difference { to, a, b } => pair(handler!(|at| at.put(narrow(at.a())? & !at.b())), to, a, b),
        I::Count { to, set } => pair(handler!(|at| at.put(narrow(at.a())?.count_ones().into())), to, set, Constant(0)),
        I::Pack { to, from, packing } => {
            let handler = handler!(|at| {
                let (packing, _) = at.core.image.packings.get(at.op.target as usize)?;
                at.put(at.a() | packing.pack(at.b() & i64::from(at.op.small) | at.op.number)?)
            });
            let small = -i16::from(register(from).is_some());
            Some(QuickOp { target: packing, small, ..pair(handler, to, to.into(), from)? })
        }
        I::Roll { to, sides } => {
            let handler = handler!(|at| {
                let sides = at.b() & i64::from(at.op.small) | at.op.number;
                let dice = at.core.dice.as_mut().filter(|dice| sides >= 1 && dice.loaded.is_empty())?;
                let face = dice.below(sides as usize) as i64 + 1;
                at.put(face)
            });
            Some(QuickOp { small: -i16::from(register(sides).is_some()), ..pair(handler, to, to.into(), sides)? })
        }
        I::PickMember { to, set } => {
            let handler = handler!(|at| {
                let set = narrow(at.a())?;
                let rank = at.core.dice.as_mut()?.below(set.count_ones() as usize);
                at.core.thread.steps_owed += rank;
                at.put(bits_of(set).nth(rank).unwrap_or(NONE))
            });
            pair(handler, to, set.into(), Constant(0))
        }
        I::Chance { to, odds } => {
            let handler = handler!(|at| {
                let (odds, roll) =
                    (at.b() & i64::from(at.op.small) | at.op.number, at.core.dice.as_mut()?.percentile());
                at.put((roll < odds).into())
            });
            Some(QuickOp { small: -i16::from(register(odds).is_some()), ..pair(handler, to, to.into(), odds)? })
        }
        _ => None,
    }
}
