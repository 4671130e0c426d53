//! One pass backward: results that nothing reads are not worked out, and others go straight to where they are wanted.

use super::Line;
use super::blocks::Blocks;
use super::roles::Role;
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::quick::WINDOW;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RegisterSet([u64; WINDOW / 64]);

impl RegisterSet {
    pub fn has(self, register: Register) -> bool {
        self.0[register as usize / 64] >> (register % 64) & 1 == 1
    }

    pub fn insert(&mut self, register: Register) {
        self.0[register as usize / 64] |= 1 << (register % 64);
    }

    fn remove(&mut self, register: Register) {
        self.0[register as usize / 64] &= !(1 << (register % 64));
    }

    fn keep_below(&mut self, end: Register) {
        for (word, first) in self.0.iter_mut().zip((0..).step_by(64)) {
            *word &= !u64::MAX.unbounded_shl(end.saturating_sub(first));
        }
    }

    fn add(&mut self, other: Self) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }

    /// From the registers whose values are needed after an instruction, makes those that are needed before it.
    /// Gives false if the instruction itself is not needed.
    fn pass_back(&mut self, mut instruction: I) -> bool {
        let (mut read, mut written) = (Self::default(), None);
        instruction.each_role(|role| match role {
            Role::Reads(&mut Operand::Register(register))
            | Role::ReadsRegister(&mut register)
            | Role::Updates(&mut register) => read.insert(register),
            Role::ReadsWindow(window) => (window.first..window.first + window.count).for_each(|it| read.insert(it)),
            Role::Writes(&mut register) => written = Some(register),
            Role::Reads(Operand::Constant(_)) => {}
        });
        if let Some(written) = written {
            if instruction.is_harmless() && !self.has(written) {
                return false;
            }
            self.remove(written);
        }
        if let Some(first) = instruction.overwrites_from() {
            self.keep_below(first);
        }
        self.add(read);
        true
    }
}

pub fn drop_dead_code(blocks: &mut Blocks) {
    let mut needed = vec![RegisterSet::default(); blocks.list.len()];
    let needed_after = |blocks: &Blocks, needed: &[RegisterSet], at: usize| {
        let mut live = RegisterSet::default();
        for next in blocks.targets_of(at).chain(blocks.falls_through(at).then_some(at + 1)) {
            live.add(needed[next]);
        }
        live
    };
    // Only a jump back can bring news to a block that has been passed.
    let mut has_news = blocks.list.iter().any(|block| block.loop_end.is_some());
    while std::mem::take(&mut has_news) {
        for (at, block) in blocks.list.iter().enumerate().rev() {
            let mut live = needed_after(blocks, &needed, at);
            for line in block.lines.iter().rev() {
                live.pass_back(line.instruction);
            }
            has_news |= block.loop_end.is_some() && live != needed[at];
            needed[at] = live;
        }
    }
    let mut kept: Vec<Line> = Vec::new();
    for at in (0..blocks.list.len()).rev() {
        let (mut live, lines) = (needed_after(blocks, &needed, at), &mut blocks.list[at].lines);
        while let Some(mut line) = lines.pop() {
            if let Some(before) = lines.last_mut()
                && work_in_place(&mut before.instruction, &mut line.instruction, live)
            {
                continue;
            }
            if live.pass_back(line.instruction) {
                kept.push(line);
            }
        }
        lines.extend(kept.drain(..).rev());
        needed[at] = live;
    }
}

/// Where a result is only passed to the next instruction, gives it that one's register. Gives true if that leaves the
/// second with nothing to do.
fn work_in_place(first: &mut I, second: &mut I, needed_after: RegisterSet) -> bool {
    let is_a_copy = matches!(second, I::Move { .. });
    let (to, from) = match second {
        I::Move { to, from, .. } | I::Calculate { to, a: from, b: Operand::Constant(_), .. } => (*to, from),
        I::Keep { to, set, offset: None, value, .. } if value != set && *value != (*to).into() => (*to, set),
        _ => return false,
    };
    let Some(result) = first.result_mut().filter(|result| *from == (**result).into() && !needed_after.has(**result))
    else {
        return false;
    };
    (*result, *from) = (to, to.into());
    is_a_copy
}
