//! Quick ops on numbers, and on the bits of sets and applied values.

use super::run::{bit, bit_or_none, narrow, number};
use super::{QuickOp, Task, byte, op, register, task};
use crate::compile::ir::{Bounds, NONE, Operator, calculate};
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::value::bits_of;

const RARE_OPERATORS: [Operator; 4] = [Operator::Divide, Operator::Of, Operator::Remainder, Operator::Gap];

works! {
    /// Multiplies by `start`, and adds `number`.
    Linear = |at| at.put(number(at.a().wrapping_mul((at.op.start as i32).into()).wrapping_add(at.op.number))?);
    Add = |at| at.put(number(at.a() + at.b())?);
    Subtract = |at| at.put(number(at.a() - at.b())?);
    Multiply = |at| at.put(number(at.a() * at.b())?);
    Min = |at| at.put(at.a().min(at.b()));
    Max = |at| at.put(at.a().max(at.b()));
    /// Keeps a value between `start` and `number`.
    Clamp<LENGTH: usize> [LENGTH] = |at| {
        at.put(at.a().max((at.op.start as i32).into()).min(at.op.number));
        at.skip(LENGTH - 1)?
    };
    /// A multiplication by `number` and a shift, which is exact for all that is not negative.
    DivideBy = |at| {
        // Rounding down, `a / d` is `!(!a / d)` where `a` is negative.
        let sign = at.a() >> 63;
        at.put((((at.a() ^ sign) as u64).wrapping_mul(at.op.number as u64) >> (at.op.c % 64)) as i64 ^ sign)
    };
    /// `small` says which operand is the constant, if one is.
    RareOperator = |at| {
        let (a, b) = match at.op.small {
            0 => (at.a(), at.b()),
            1 => (at.op.number, at.a()),
            _ => (at.a(), at.op.number),
        };
        at.put(calculate(RARE_OPERATORS[usize::from(at.op.c) % RARE_OPERATORS.len()], a, b)?)
    };

    Unpack = |at| {
        at.core.thread.bits_read = at.core.thread.bits_read.max(at.op.c);
        at.put((at.a() >> (at.op.b % 64) & at.op.number) + i64::from(at.op.start as i32))
    };
    Pack = |at| {
        let (packing, _) = at.core.image.packings.get(at.op.target as usize)?;
        at.put(at.a() | packing.pack(at.b_or_number())?)
    };
    LookAtArguments = |at| at.core.thread.bits_read = u8::MAX;

    Insert = |at| at.put(narrow(at.a_or_number())? | bit_or_none(at.b())?);
    Union = |at| at.put(narrow(at.a() | at.b_or_number())?);
    Difference = |at| at.put(narrow(at.a())? & !at.b_or_number());
    TakeFromNumber = |at| at.put(at.op.number & !at.a());
    Count = |at| at.put(narrow(at.a())?.count_ones().into());

    Roll = |at| {
        let sides = at.b_or_number();
        let dice = at.core.dice.as_mut().filter(|dice| sides >= 1 && dice.loaded.is_empty())?;
        let face = dice.below(sides as usize) as i64 + 1;
        at.put(face)
    };
    PickMember = |at| {
        let set = narrow(at.a())?;
        let rank = at.core.dice.as_mut()?.below(set.count_ones() as usize);
        at.core.thread.steps_owed += rank;
        at.put(bits_of(set).nth(rank).unwrap_or(NONE))
    };
    Chance = |at| {
        let (odds, roll) = (at.b_or_number(), at.core.dice.as_mut()?.percentile());
        at.put((roll < odds).into())
    };
}

/// An op of the register `a`, and of the register `b` or of `number`. `small` is all ones for the register.
fn pair(work: Task, to: Register, a: Operand, b: Operand) -> Option<QuickOp> {
    let quick = QuickOp { to: byte(to)?, a: register(a)?, ..op(work) };
    Some(if let Constant(number) = b {
        QuickOp { number, ..quick }
    } else {
        QuickOp { b: register(b)?, small: -1, ..quick }
    })
}

/// The ends that an instruction keeps a value between, and that value.
fn ends_of(operator: Operator, a: Operand, b: Operand) -> Option<(Bounds, Operand)> {
    let ((Constant(end), value) | (value, Constant(end))) = (a, b) else { return None };
    match operator {
        Operator::Min => Some((Bounds { most: end, ..Bounds::INT }, value)),
        Operator::Max => Some((Bounds { least: end.max(Bounds::INT.least), ..Bounds::INT }, value)),
        _ => None,
    }
}

/// It takes in the clamps that follow on the same register.
fn clamp(to: Register, (mut ends, value): (Bounds, Operand), later: &[I]) -> Option<QuickOp> {
    let mut work = task::<Clamp<1>>();
    for (instruction, longer) in later.iter().zip([task::<Clamp<2>>(), task::<Clamp<3>>()]) {
        let I::Calculate { operator, to: again, a, b } = *instruction else { break };
        let Some((then, _)) = ends_of(operator, a, b).filter(|it| again == to && it.1 == to.into()) else { break };
        let [least, most] = [ends.least, ends.most].map(|end| end.max(then.least).min(then.most));
        (ends, work) = (Bounds { least, most }, longer);
    }
    Some(QuickOp { start: i32::try_from(ends.least).ok()? as u32, ..pair(work, to, value, Constant(ends.most))? })
}

fn divide_by(to: Register, a: Operand, divisor: i64) -> Option<QuickOp> {
    let shift = 31 + (divisor as u64).next_power_of_two().trailing_zeros();
    let factor = Constant((1_u64 << shift).div_ceil(divisor as u64) as i64);
    Some(QuickOp { c: shift as u8, ..pair(task::<DivideBy>(), to, a, factor)? })
}

pub fn calculation(operator: Operator, to: Register, a: Operand, b: Operand, later: &[I]) -> Option<QuickOp> {
    let linear = |a, factor: i64, added| {
        Some(QuickOp { start: i32::try_from(factor).ok()? as u32, ..pair(task::<Linear>(), to, a, Constant(added))? })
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
        (Operator::Add, ..) => pair(task::<Add>(), to, a, b),
        (Operator::Subtract, ..) => pair(task::<Subtract>(), to, a, b),
        (Operator::Multiply, ..) => pair(task::<Multiply>(), to, a, b),
        (Operator::Min, ..) => pair(task::<Min>(), to, a, b),
        (Operator::Max, ..) => pair(task::<Max>(), to, a, b),
        _ => {
            let (small, first, second) = match (a, b) {
                (Constant(_), _) => (1, b, a),
                (_, Constant(_)) => (2, a, b),
                _ => (0, a, b),
            };
            let c = RARE_OPERATORS.iter().position(|&other| other == operator)? as u8;
            Some(QuickOp { c, small, ..pair(task::<RareOperator>(), to, first, second)? })
        }
    }
}

pub fn on_bits(instruction: &I) -> Option<QuickOp> {
    match *instruction {
        I::Unpack { shift, bits, to, from, least } => {
            let unpack = pair(task::<Unpack>(), to, from.into(), Constant((1 << bits) - 1))?;
            Some(QuickOp { b: shift, c: shift + bits, start: least as u32, ..unpack })
        }
        I::LookAtArguments => Some(op(task::<LookAtArguments>())),
        I::Insert { to, set, member: Constant(member) } => pair(task::<Union>(), to, set, Constant(bit(member)?)),
        I::Insert { to, set: Constant(number), member } => {
            Some(QuickOp { to: byte(to)?, b: register(member)?, number, ..op(task::<Insert>()) })
        }
        I::Insert { to, set, member } => pair(task::<Insert>(), to, set, member),
        I::Union { to, a: b @ Constant(_), b: a } | I::Union { to, a, b } => pair(task::<Union>(), to, a, b),
        I::Difference { to, a: a @ Constant(_), b } => pair(task::<TakeFromNumber>(), to, b, a),
        I::Difference { to, a, b } => pair(task::<Difference>(), to, a, b),
        I::Count { to, set } => pair(task::<Count>(), to, set, Constant(0)),
        I::Pack { to, from, packing } => {
            Some(QuickOp { target: packing, ..pair(task::<Pack>(), to, to.into(), from)? })
        }
        I::Roll { to, sides } => pair(task::<Roll>(), to, to.into(), sides),
        I::PickMember { to, set } => pair(task::<PickMember>(), to, set.into(), Constant(0)),
        I::Chance { to, odds } => pair(task::<Chance>(), to, to.into(), odds),
        _ => None,
    }
}
