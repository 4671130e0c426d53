//! A function as basic blocks, in the order of its code. Here a jump's target is the rank of a block.

use super::{Draft, Line};
use crate::vm::instruction::Instruction as I;

pub struct Blocks {
    pub list: Vec<Block>,
    forks: Vec<Vec<usize>>,
    /// The block of each label.
    labels: Vec<usize>,
}

#[derive(Default)]
pub struct Block {
    /// Only the last may jump.
    pub lines: Vec<Line>,
    /// If it is the top of a loop, the last block of that loop. The block before it is then the loop's only way in.
    pub loop_end: Option<usize>,
}

impl Block {
    pub fn last(&self) -> Option<I> {
        self.lines.last().map(|line| line.instruction)
    }

    pub fn only(&self) -> Option<I> {
        self.last().filter(|_| self.lines.len() == 1)
    }
}

fn fork_of(instruction: &I) -> Option<usize> {
    match *instruction {
        I::Switch { targets: fork, .. } | I::Choose { resumes: fork, .. } => Some(fork as usize),
        _ => None,
    }
}

impl Blocks {
    pub fn of(draft: &mut Draft) -> Self {
        let (lines, line_of) = (std::mem::take(&mut draft.lines), |label: u32| draft.labels[label as usize] as usize);
        let (mut starts_a_block, mut tops_a_loop) = (vec![false; lines.len() + 1], vec![false; lines.len()]);
        for (at, Line { instruction, .. }) in lines.iter().enumerate() {
            let forks = fork_of(instruction).map_or(&[][..], |fork| &draft.forks[fork]);
            for label in instruction.target().into_iter().chain(forks.iter().copied()) {
                (starts_a_block[line_of(label)], starts_a_block[at + 1]) = (true, true);
                tops_a_loop[line_of(label)] |= instruction.jumps_back();
            }
            starts_a_block[at + 1] |= !instruction.falls_through();
        }
        let (mut list, mut block_at) = (Vec::<Block>::new(), Vec::with_capacity(lines.len()));
        for (at, line) in lines.into_iter().enumerate() {
            block_at.push(list.len());
            if at == 0 || starts_a_block[at] {
                list.resize_with(list.len() + 1 + usize::from(tops_a_loop[at]), Block::default);
            }
            if let Some(block) = list.last_mut() {
                block.lines.push(line);
            }
        }
        for at in 0..list.len() {
            let Some(Line { instruction, .. }) = list[at].lines.last_mut() else { continue };
            let jumps_back = instruction.jumps_back();
            let Some(target) = instruction.target_mut() else { continue };
            let block = block_at[line_of(*target)] + usize::from(jumps_back);
            *target = block as u32;
            if jumps_back {
                list[block].loop_end = Some(at);
            }
        }
        // A label that nothing leads to may be left over from code that was taken back.
        let labels: Vec<usize> =
            draft.labels.iter().map(|&line| block_at.get(line as usize).copied().unwrap_or(0)).collect();
        let forks = draft.forks.iter().map(|fork| fork.iter().map(|&label| labels[label as usize]).collect()).collect();
        Self { list, forks, labels }
    }

    /// The blocks that a `Switch` or a `Choose` leads to.
    pub fn forks_of(&self, instruction: &I) -> &[usize] {
        fork_of(instruction).map_or(&[], |fork| &self.forks[fork])
    }

    /// The blocks that one may jump to.
    pub fn targets_of(&self, block: usize) -> impl Iterator<Item = usize> {
        let last = self.list[block].lines.last().map(|line| &line.instruction);
        let target = last.and_then(|last| last.target()).map(|target| target as usize);
        target.into_iter().chain(last.map_or(&[][..], |last| self.forks_of(last)).iter().copied())
    }

    pub fn falls_through(&self, block: usize) -> bool {
        block + 1 < self.list.len() && self.list[block].lines.last().is_none_or(|last| last.instruction.falls_through())
    }

    pub fn opens_a_loop(&self, block: usize) -> bool {
        self.list.get(block + 1).is_some_and(|next| next.loop_end.is_some())
    }

    /// Drops jumps that lead nowhere else than the code would go, and loops that do nothing. Gives whether any were.
    pub fn tidy(&mut self) -> bool {
        let before = self.length();
        let (count, mut jumps_to) = (self.list.len(), vec![0_u32; self.list.len()]);
        for target in (0..count).flat_map(|block| self.targets_of(block)) {
            jumps_to[target] += 1;
        }
        // For each block that has been tidied, the first from there on that has code.
        let mut filled = vec![count; count + 1];
        for at in (0..count).rev() {
            let (following, last) = (filled[at + 1], self.list[at].last());
            let landing = last.filter(|last| !last.jumps_back()).and_then(I::target).map(|it| filled[it as usize]);
            let following_only = self.list.get(following).and_then(Block::only);
            match (last, following_only) {
                (Some(I::Jump { .. } | I::JumpIf { .. } | I::JumpIfHas { .. }), _) if landing == Some(following) => {
                    self.list[at].lines.pop();
                }
                (Some(I::JumpIf { .. } | I::JumpIfHas { .. }), Some(I::Jump { target }))
                    if landing == Some(filled[following + 1])
                        && jumps_to[at + 1..=following].iter().all(|&it| it == 0) =>
                {
                    self.list[following].lines.clear();
                    if let Some(last) = self.list[at].lines.last_mut() {
                        invert(&mut last.instruction, target);
                    }
                    let after = filled[following + 1];
                    filled[at + 1..=following].fill(after);
                }
                (Some(I::First { set, .. }), Some(I::Next { set: same, target, .. }))
                    if set == same && target as usize > at =>
                {
                    self.list[at].lines.pop();
                    self.list[following].lines.clear();
                    self.list[target as usize].loop_end = None;
                    let after = filled[following + 1];
                    filled[at + 1..=following].fill(after);
                }
                _ => {}
            }
            filled[at] = if self.list[at].lines.is_empty() { filled[at + 1] } else { at };
        }
        self.length() < before
    }

    pub fn length(&self) -> usize {
        self.list.iter().map(|block| block.lines.len()).sum()
    }

    pub fn write_back(self, draft: &mut Draft) {
        let (mut starts, first_new_label) = (Vec::with_capacity(self.list.len()), self.labels.len() as u32);
        for block in self.list {
            starts.push(draft.lines.len() as u32);
            draft.lines.extend(block.lines);
        }
        for target in draft.lines.iter_mut().filter_map(|line| line.instruction.target_mut()) {
            *target += first_new_label;
        }
        draft.labels = self.labels.iter().map(|&block| starts.get(block).copied().unwrap_or(0)).collect();
        draft.labels.extend(starts);
    }
}

/// Makes a jump happen where it did not, and lead elsewhere.
fn invert(jump: &mut I, elsewhere: u32) {
    match jump {
        I::JumpIf { test, target, .. } => (*test, *target) = (test.negated(), elsewhere),
        I::JumpIfHas { wanted, target, .. } => (*wanted, *target) = (!*wanted, elsewhere),
        _ => {}
    }
}
