//! Writes jumps and loops, as branches out of nested blocks.

use std::ops::Range;

use wasm_encoder::BlockType;

use super::body::{Body, ENTRY, STEPS};
use super::outline::Outline;
use crate::vm::instruction::{Comparison, Instruction as I, Register};
use crate::vm::quick::counts_up;
use crate::vm::value::MORE;

impl Body<'_> {
    /// Writes a whole routine, or the inside of a loop. A block ends before each of its labels.
    pub fn region(&mut self, outline: &Outline, addresses: Range<u32>, is_a_loop: bool) {
        let inner_loop_end =
            |address| outline.spot(address).loop_end.filter(|_| !is_a_loop || address != addresses.start);
        let after =
            |&address: &u32| Some(inner_loop_end(address).unwrap_or(address + 1)).filter(|&next| next < addresses.end);
        let parts: Vec<u32> = std::iter::successors(Some(addresses.start), after).collect();
        let has_a_block = |address| address != addresses.start && outline.spot(address).is_a_label;
        for &label in parts.iter().rev().filter(|&&address| has_a_block(address)) {
            self.code().block(BlockType::Empty);
            self.lead_to(label);
        }
        self.go_to_the_entry(outline, &parts, addresses.end);
        for address in parts {
            self.address = address;
            if outline.spot(address).is_a_label {
                self.pay_steps();
                self.forget_copies(0);
            }
            if has_a_block(address) {
                self.close_block();
            }
            if let Some(end) = inner_loop_end(address) {
                self.code().loop_(BlockType::Empty);
                self.lead_to(address);
                self.region(outline, address..end, true);
                self.close_block();
            } else {
                self.instruction();
            }
        }
    }

    /// Notes that the block which has just been opened leads to an address.
    fn lead_to(&mut self, address: u32) {
        self.blocks[(address - self.routine.start) as usize] = Some(self.depth);
        self.depth += 1;
    }

    /// How many blocks lie inside the one that leads to an address. There is none into the middle of a loop.
    fn branch_to(&self, address: u32) -> Option<u32> {
        Some(self.depth - 1 - self.blocks[(address - self.routine.start) as usize]?)
    }

    /// Branches to the part of a region that holds the entry. If that is a loop, it does the same in its turn.
    fn go_to_the_entry(&mut self, outline: &Outline, parts: &[u32], end: u32) {
        let ranks = outline.entries_in(parts[0] + 1..end);
        if ranks.is_empty() {
            return;
        }
        let branch_for = |&entry: &u32| match parts.partition_point(|&part| part <= entry) - 1 {
            0 => 0,
            part => self.branch_to(parts[part]).map_or(0, |branch| branch + 1),
        };
        let branches: Vec<u32> = outline.entries[ranks.clone()].iter().map(branch_for).collect();
        self.code().block(BlockType::Empty).local_get(ENTRY).i32_eqz().br_if(0);
        self.code().local_get(ENTRY).i32_const(ranks.start as i32).i32_sub().br_table(branches, 0).end();
    }

    /// Counts the present instruction, and jumps.
    pub fn go_to(&mut self, target: u32) {
        self.unpaid_steps += 1;
        self.branch_or_leave(target);
    }

    fn branch_or_leave(&mut self, target: u32) {
        self.pay_steps();
        if target <= self.address {
            self.code().i32_const(0).local_set(ENTRY);
        }
        if let Some(branch) = self.branch_to(target) {
            self.code().br(branch);
        } else {
            let address = std::mem::replace(&mut self.address, target);
            self.leave();
            self.address = address;
        }
    }

    /// Counts the present instruction, and jumps if the condition on the stack holds.
    pub fn go_to_if(&mut self, target: u32) {
        self.when(&mut |body| body.go_to(target));
        self.unpaid_steps += 1;
    }

    /// The interpreter then finds the loop or the call to blame.
    pub fn leave_if_out_of_steps(&mut self) {
        self.code().local_get(STEPS).i64_const(0).i64_lt_s();
        self.leave_if();
    }

    pub fn jump(&mut self, instruction: I) {
        match instruction {
            // Compiled code runs only where no journal is kept.
            I::Jump { target } | I::JumpIfUnheard { target } => self.go_to(target),
            I::Loop { target } => {
                self.leave_if_out_of_steps();
                // The end of a loop over numbers is three instructions, and one step.
                if counts_up(&self.image.code[(self.address as usize).saturating_sub(2)..]) {
                    self.unpaid_steps = self.unpaid_steps.saturating_sub(2);
                }
                self.go_to(target);
            }
            I::JumpIf { test, a, b, target } => {
                self.read(a);
                self.read(b);
                self.compare(test);
                self.go_to_if(target);
            }
            I::JumpIfHas { wanted, set, member, target } => {
                self.bit_of(member);
                self.read(set).i64_and().i64_const(0);
                self.compare(if wanted { Comparison::NOT_EQUAL } else { Comparison::EQUAL });
                self.go_to_if(target);
            }
            I::Switch { index, targets } => self.switch(index, targets),
            I::First { set, member, target } => {
                self.read(set);
                self.leave_if_wide();
                self.read(set).i64_eqz();
                self.go_to_if(target);
                self.take_member(set, member);
            }
            I::Next { set, member, target } => {
                self.read(set).i64_const(0).i64_ne();
                self.when(&mut |body| {
                    body.read(set).i64_const(MORE).i64_eq();
                    body.leave_if();
                    body.leave_if_out_of_steps();
                    body.take_member(set, member);
                    body.go_to(target);
                });
                self.unpaid_steps += 1;
            }
            _ => self.leave(),
        }
    }

    fn switch(&mut self, index: Register, targets: u32) {
        let targets = self.landmarks.targets_of_switch(self.image, targets);
        // Each case that has no block, or that goes back, shares the default, which leaves.
        let branch_for =
            |&target: &u32| self.branch_to(target).filter(|_| target > self.address).map_or(0, |it| it + 1);
        let branches: Vec<u32> = targets.iter().map(branch_for).collect();
        self.unpaid_steps += 1;
        self.pay_steps();
        self.code().block(BlockType::Empty);
        self.read(index).i32_wrap_i64().br_table(branches, 0).end();
        self.leave();
    }

    fn take_member(&mut self, set: Register, member: Register) {
        self.read(set).i64_ctz();
        self.read(set);
        self.read(set).i64_const(1).i64_sub().i64_and();
        self.write(set);
        self.write(member);
    }

    /// Takes two words off the stack, and puts there whether they pass.
    pub fn compare(&mut self, test: Comparison) {
        let mut code = self.code();
        match test {
            Comparison::EQUAL => code.i64_eq(),
            Comparison::NOT_EQUAL => code.i64_ne(),
            Comparison::LESS => code.i64_lt_s(),
            Comparison::GREATER => code.i64_gt_s(),
            _ if test == Comparison::LESS.negated() => code.i64_ge_s(),
            _ if test == Comparison::GREATER.negated() => code.i64_le_s(),
            _ => code.drop().drop().i32_const(test.passes(0, 0).into()),
        };
    }
}
