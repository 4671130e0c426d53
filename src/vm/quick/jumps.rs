//! Quick ops that jump and loop.

use super::run::{bit, bit_or_none, narrow, number};
use super::{QuickOp, Task, byte, op, register, task};
use crate::compile::ir::Operator;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Comparison, Instruction as I, Operand};

/// A test of two words. It is a number, since a constant parameter cannot be an enum.
pub type Test = u8;
pub const EQUAL: Test = 0;
pub const NOT_EQUAL: Test = 1;
pub const LESS: Test = 2;
pub const AT_LEAST: Test = 3;
/// Whether the first has the bit that the second is.
pub const HAS: Test = 4;
pub const LACKS: Test = 5;

works! {
    Jump = |at| at.go_to(at.op.target)?;
    JumpIfUnheard = |at| at.jump_if(!at.core.wants_notes)?;
    TestNumber<TEST: Test> = |at| at.jump_if(passes::<TEST>(at.a(), at.op.number))?;
    TestRegister<TEST: Test> = |at| at.jump_if(passes::<TEST>(at.a(), at.b()))?;
    /// Jumps if the set has the member `b`, or if it has not and `start` is 1.
    TestMember = |at| at.jump_if(u32::from(at.a_or_number() & bit_or_none(at.b())? != 0) != at.op.start)?;
    Switch = |at| at.go_to(*at.core.image.switches.get(at.op.start as usize + at.a() as usize)?)?;
    First = |at| at.begin(narrow(at.a())?, at.op.a, at.op.b)?;
    Next = |at| at.go_round(at.op.a, at.op.b)?;
    /// The end of a loop over numbers: it leaves at the last, or else adds one and goes back.
    CountUp = |at| if at.a() == at.b_or_number() {
        at.go_to(at.op.target)?
    } else {
        at.put(number(at.a() + 1)?);
        at.go_to(at.op.start)?
    };
}

#[inline(always)]
pub fn passes<const TEST: Test>(a: i64, b: i64) -> bool {
    match TEST {
        EQUAL => a == b,
        NOT_EQUAL => a != b,
        LESS => a < b,
        AT_LEAST => a >= b,
        HAS => a & b != 0,
        _ => a & b == 0,
    }
}

/// The test that a jump makes of one register, with its other operand, if it can be put that way round.
pub fn test_of(jump: &I, subject: u8) -> Option<(Test, Operand)> {
    let (comparison, other) = match *jump {
        I::JumpIf { test, a, b, .. } if register(a) == Some(subject) => (test, b),
        I::JumpIf { test, a, b, .. } if register(b) == Some(subject) => (test.mirrored(), a),
        I::JumpIfHas { wanted, set, member: Constant(member), .. } if register(set) == Some(subject) => {
            return Some((if wanted { HAS } else { LACKS }, Constant(bit(member)?)));
        }
        _ => return None,
    };
    Some(match (comparison, other) {
        (Comparison::EQUAL, _) => (EQUAL, other),
        (Comparison::NOT_EQUAL, _) => (NOT_EQUAL, other),
        (Comparison::LESS, _) => (LESS, other),
        _ if comparison == Comparison::LESS.negated() => (AT_LEAST, other),
        (Comparison::GREATER, Constant(word)) => (AT_LEAST, Constant(word.checked_add(1)?)),
        (_, Constant(word)) => (LESS, Constant(word.checked_add(1)?)),
        _ => return None,
    })
}

fn testing(jump: &I, subject: Operand) -> Option<QuickOp> {
    fn tasks<const TEST: Test>() -> [Task; 2] {
        [task::<TestNumber<TEST>>(), task::<TestRegister<TEST>>()]
    }
    let (a, target) = (register(subject)?, jump.target()?);
    let (test, other) = test_of(jump, a)?;
    let [with_number, with_register] = match test {
        EQUAL => tasks::<EQUAL>(),
        NOT_EQUAL => tasks::<NOT_EQUAL>(),
        LESS => tasks::<LESS>(),
        AT_LEAST => tasks::<AT_LEAST>(),
        HAS => tasks::<HAS>(),
        _ => tasks::<LACKS>(),
    };
    Some(match other {
        Constant(number) => QuickOp { a, number, target, ..op(with_number) },
        _ => QuickOp { a, b: register(other)?, target, ..op(with_register) },
    })
}

fn counting(first: &I, later: &[I]) -> Option<QuickOp> {
    let I::JumpIf { test: Comparison::EQUAL, a: counter, b: last, target } = *first else { return None };
    let [I::Calculate { operator: Operator::Add, to, a, b: Constant(1) }, I::Loop { target: start }, ..] = *later
    else {
        return None;
    };
    let count = QuickOp { to: byte(to)?, a: byte(to)?, target, start, ..op(task::<CountUp>()) };
    let count = match last {
        Constant(number) => QuickOp { number, ..count },
        _ => QuickOp { b: register(last)?, small: -1, ..count },
    };
    (a == counter && a == to.into()).then_some(count)
}

/// Whether some code starts with the three instructions that `CountUp` does in one step.
#[cfg(all(feature = "browser", target_family = "wasm"))]
pub fn counts_up(code: &[I]) -> bool {
    code.split_first().is_some_and(|(first, later)| counting(first, later).is_some())
}

pub fn jump(jump: &I, later: &[I]) -> Option<QuickOp> {
    let target = jump.target().unwrap_or(0);
    let to_target = |work| QuickOp { target, ..op(work) };
    Some(match *jump {
        I::Jump { .. } | I::Loop { .. } => to_target(task::<Jump>()),
        I::JumpIfUnheard { .. } => to_target(task::<JumpIfUnheard>()),
        I::JumpIf { a, b, .. } => counting(jump, later).or_else(|| testing(jump, a)).or_else(|| testing(jump, b))?,
        I::JumpIfHas { set, member: Constant(_), .. } => testing(jump, set)?,
        I::JumpIfHas { wanted, set, member, .. } => {
            let test = QuickOp { start: (!wanted).into(), b: register(member)?, ..to_target(task::<TestMember>()) };
            match set {
                Constant(number) => QuickOp { number, ..test },
                _ => QuickOp { a: register(set)?, small: -1, ..test },
            }
        }
        I::Switch { index, targets } => QuickOp { a: byte(index)?, start: targets, ..op(task::<Switch>()) },
        I::First { set, member, .. } => QuickOp { a: byte(set)?, b: byte(member)?, ..to_target(task::<First>()) },
        I::Next { set, member, .. } => QuickOp { a: byte(set)?, b: byte(member)?, ..to_target(task::<Next>()) },
        _ => return None,
    })
}
