//! One pass forward: constants and copies take the place of registers, loads are shared, and jumps whose outcome is
//! known go straight to where they lead.

use super::Line;
use super::blocks::Blocks;
use super::facts::Facts;
use super::roles::Role;
use crate::compile::ir::{Bounds, Operator, calculate};
use crate::source::limits;
use crate::vm::code::Image;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Address, Home, Instruction as I, Operand};
use crate::vm::value::{INLINE_MEMBERS, holds};

/// The most blocks that one jump is led past.
const LONGEST_THREAD: usize = 16;

pub fn propagate(blocks: &mut Blocks, image: &Image) {
    let mut arriving: Vec<Option<Facts>> = vec![None; blocks.list.len()];
    arriving[0] = Some(Facts::default());
    for at in 0..blocks.list.len() {
        let Some(mut facts) = arriving[at].take() else {
            blocks.list[at] = Default::default();
            continue;
        };
        if let Some(end) = blocks.list[at].loop_end {
            for line in blocks.list[at..=end].iter().flat_map(|block| &block.lines) {
                facts.forget_what_changes(line.instruction, image);
            }
        }
        blocks.list[at].lines.retain_mut(|line| {
            let Some(simpler) = simplified(line.instruction, &facts, image) else { return false };
            line.instruction = simpler;
            facts.pass(simpler, image);
            true
        });
        shorten_jumps(blocks, at, &facts, image);
        let following = blocks.falls_through(at).then_some(at + 1);
        for later in blocks.targets_of(at).chain(following).filter(|&target| target > at) {
            match &mut arriving[later] {
                Some(known) => known.meet(&facts),
                unknown => *unknown = Some(facts.clone()),
            }
        }
    }
}

fn shorten_jumps(blocks: &mut Blocks, at: usize, facts: &Facts, image: &Image) {
    let (last, lead_on) = (blocks.list[at].lines.last().copied(), |from| landing(blocks, from, facts, image));
    let Some(mut last) = last.filter(|last| !last.instruction.jumps_back()) else { return };
    if let Some(target) = last.instruction.target_mut() {
        *target = lead_on(*target as usize) as u32;
        if let I::Jump { target } = last.instruction
            && let [line @ Line { instruction: I::Return { .. }, .. }] = blocks.list[target as usize].lines[..]
        {
            last = Line { instruction: simplified(line.instruction, facts, image).unwrap_or(line.instruction), ..line };
        }
        blocks.list[at].lines.pop();
    } else if blocks.falls_through(at) && blocks.forks_of(&last.instruction).is_empty() && lead_on(at + 1) != at + 1 {
        last.instruction = I::Jump { target: lead_on(at + 1) as u32 };
    } else {
        return;
    }
    blocks.list[at].lines.push(last);
}

/// Where code that enters a block with these facts first has something to do.
fn landing(blocks: &Blocks, mut at: usize, facts: &Facts, image: &Image) -> usize {
    for _ in 0..LONGEST_THREAD {
        let block = &blocks.list[at];
        let first = block.only().filter(|only| only.target().is_some()).map(|only| simplified(only, facts, image));
        at = match first {
            _ if blocks.opens_a_loop(at) || block.loop_end.is_some() => break,
            Some(Some(I::Jump { target })) => target as usize,
            Some(None) => at + 1,
            None if block.lines.is_empty() && at + 1 < blocks.list.len() => at + 1,
            _ => break,
        };
    }
    at
}

/// Gives none for an instruction that would do nothing.
fn simplified(mut instruction: I, facts: &Facts, image: &Image) -> Option<I> {
    if let I::Load { from: address, .. } | I::Store { at: address, .. } = &mut instruction {
        fix_indices(address, facts);
    }
    let original = instruction;
    instruction.each_role(|role| match role {
        Role::Reads(operand) => {
            if let Operand::Register(register) = *operand {
                *operand = facts.origin_of(register);
            }
        }
        Role::ReadsRegister(register) => {
            if let Operand::Register(origin) = facts.origin_of(*register) {
                *register = origin;
            }
        }
        _ => {}
    });
    let copy = |to, from| I::Move { is_wide: false, to, from };
    let jump_if = |condition: bool, target| condition.then_some(I::Jump { target });
    let simpler = match instruction {
        I::Move { to, from, .. } if from == to.into() || from == facts.origin_of(to) => return None,
        I::Load { is_wide, to, from } => match (facts.holder_of(from), constant_at(from, image)) {
            (_, Some(word)) if word >= 0 || !is_wide => I::constant(to, word),
            (Some(holder), _) if holder == to => return None,
            (Some(holder), _) => I::Move { is_wide, to, from: holder.into() },
            _ => instruction,
        },
        I::Calculate { operator, to, a, b } => match (operator, a, b) {
            (_, Constant(a), Constant(b)) if Bounds::INT.contains(a) && Bounds::INT.contains(b) => {
                calculate(operator, a, b).map_or(instruction, |word| I::constant(to, word))
            }
            (Operator::Add | Operator::Subtract, from, Constant(0))
            | (Operator::Add, Constant(0), from)
            | (Operator::Multiply | Operator::Divide, from, Constant(1))
            | (Operator::Multiply, Constant(1), from)
            | (Operator::Min, from, Constant(0x7FFF_FFFF)) => copy(to, from),
            _ => instruction,
        },
        I::Insert { to, set: Constant(set @ 0..), member: Constant(member @ 0..INLINE_MEMBERS) } => {
            I::constant(to, set | 1 << member)
        }
        I::Union { to, a: Constant(a @ 0..), b: Constant(b @ 0..) } => I::constant(to, a | b),
        I::Difference { to, a: Constant(a @ 0..), b: Constant(b @ 0..) } => I::constant(to, a & !b),
        I::Union { to, a: Constant(0), b: from } | I::Union { to, a: from, b: Constant(0) } => {
            I::Move { is_wide: true, to, from }
        }
        I::Count { to, set: Constant(set @ 0..) } => I::constant(to, set.count_ones().into()),
        I::Keep { to, set: Constant(0), .. } | I::Total { to, set: Constant(0), .. } => I::constant(to, 0),
        I::JumpIf { test, a: Constant(a), b: Constant(b), target } => return jump_if(test.passes(a, b), target),
        I::JumpIfHas { wanted, set: Constant(set @ 0..), member: Constant(member @ 0..), target } => {
            return jump_if(holds(set, &[], member) == wanted, target);
        }
        I::First { set, target, .. } if facts.origin_of(set) == Constant(0) => I::Jump { target },
        // The list is changed where it is, so it cannot also be what is added.
        I::AppendText { list, text } if list == text => original,
        _ => instruction,
    };
    Some(simpler).filter(|simpler| !matches!(*simpler, I::Move { to, from, .. } if from == to.into()))
}

/// Moves the indices that are known into the start of an address.
fn fix_indices(address: &mut Address, facts: &Facts) {
    // A made thing is never known, and code that is never reached may have any value for an index.
    let known = |register| match facts.origin_of(register) {
        Constant(word) if matches!(address.home, Home::Cells | Home::Constants) => u32::try_from(word).ok(),
        _ => None,
    };
    let (first, second) =
        (address.scaled.and_then(|(index, stride)| known(index)?.checked_mul(stride)), address.plus.and_then(known));
    let is_near = |offset: &u32| (*offset as usize) < limits::STATE_CELLS;
    if let Some(offset) = second.filter(is_near) {
        (address.start, address.plus) = (address.start + offset, None);
    }
    if let Some(offset) = first.filter(is_near) {
        (address.start, address.scaled) = (address.start + offset, address.plus.take().map(|plus| (plus, 1)));
    }
}

fn constant_at(address: Address, image: &Image) -> Option<i64> {
    let is_fixed = address.home == Home::Constants && address.scaled.is_none();
    image.constants.words.get(address.start as usize).copied().filter(|_| is_fixed)
}
