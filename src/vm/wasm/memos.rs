//! Writes the instructions on memos. `vm/memos.rs` says what they mean.

use std::mem::offset_of;

use wasm_encoder::MemArg;

use super::body::{Body, MEMBER, SCRATCH, at};
use super::module::{MEMOS, THREAD};
use crate::compile::ir::Bounds;
use crate::vm::Thread;
use crate::vm::instruction::{Instruction as I, Preparation, Register};
use crate::vm::memos::Memo;
use crate::vm::value::INLINE_MEMBERS;

fn valid() -> MemArg {
    at(offset_of!(Thread, memos.valid))
}

fn known(memo: u8) -> MemArg {
    at(usize::from(memo) * size_of::<Memo>() + offset_of!(Memo, known))
}

fn results(memo: u8) -> MemArg {
    at(usize::from(memo) * size_of::<Memo>() + offset_of!(Memo, results))
}

impl Body<'_> {
    pub fn memo(&mut self, instruction: I) {
        match instruction {
            I::Recall { memo, to, thing, target } => {
                self.things_known(memo);
                self.read(thing).i64_shr_u().i32_wrap_i64();
                self.read(thing).i64_const(INLINE_MEMBERS).i64_lt_u().i32_and();
                self.when(&mut |body| {
                    body.read(thing);
                    body.place_of_result();
                    body.code().i64_load(results(memo));
                    body.write(to);
                    body.go_to(target);
                });
            }
            I::RecallTotal { memo, to, set, target } => {
                self.things_known(memo);
                self.code().i64_const(-1).i64_xor();
                self.read(set).i64_and().i64_eqz();
                self.when(&mut |body| {
                    body.total(memo, set);
                    body.write(to);
                    body.go_to(target);
                });
            }
            I::Remember { memo, thing, from } => {
                self.read(thing).i64_const(INLINE_MEMBERS).i64_lt_u();
                self.when(&mut |body| {
                    body.read(thing);
                    body.place_of_result();
                    body.read(from).i64_store(results(memo));
                    body.things_known(memo);
                    body.code().i64_const(1);
                    body.read(thing).i64_shl().i64_or();
                    body.set_things_known(memo);
                });
            }
            I::JumpIfRemembered { memo, target } => {
                self.is_valid(memo);
                return self.go_to_if(target);
            }
            I::Prepare { memo, set, how } => self.prepare(memo, set, how),
            _ => self.leave(),
        }
        self.unpaid_steps += 1;
    }

    fn is_valid(&mut self, memo: u8) {
        self.code().global_get(THREAD).i32_load(valid()).i32_const(1 << memo).i32_and();
    }

    /// Puts on the stack the set of the things whose result still holds.
    fn things_known(&mut self, memo: u8) {
        self.code().global_get(MEMOS).i64_load(known(memo)).i64_const(0);
        self.is_valid(memo);
        self.code().select();
    }

    /// Takes that set off the stack.
    fn set_things_known(&mut self, memo: u8) {
        self.code().local_set(SCRATCH).global_get(MEMOS).local_get(SCRATCH).i64_store(known(memo));
        self.code().global_get(THREAD).global_get(THREAD).i32_load(valid());
        self.code().i32_const(1 << memo).i32_or().i32_store(valid());
    }

    /// Turns the thing on the stack into the address to which `results` adds.
    fn place_of_result(&mut self) {
        self.code().i32_wrap_i64();
        self.in_bytes();
        self.code().global_get(MEMOS).i32_add();
    }

    fn result_of_member(&mut self, memo: u8) {
        self.code().local_get(MEMBER);
        self.place_of_result();
        self.code().i64_load(results(memo));
    }

    fn total(&mut self, memo: u8, set: Register) {
        self.code().i64_const(0).local_set(SCRATCH);
        self.for_each_member(set.into(), &mut |body| {
            body.result_of_member(memo);
            body.code().local_get(SCRATCH).i64_add();
            body.leave_on_overflow();
            body.code().local_set(SCRATCH);
        });
        self.code().local_get(SCRATCH);
    }

    fn prepare(&mut self, memo: u8, set: Register, how: Preparation) {
        self.read(set);
        self.leave_if_wide();
        match how {
            Preparation::Spread { column } => {
                let column = self.image.columns[column as usize];
                self.open(column, None);
                self.change_results(memo, set, &mut |body| body.value_in(column));
                self.owe_a_step_for_each(set.into());
            }
            Preparation::Shift { by } => self.change_results(memo, set, &mut |body| {
                body.result_of_member(memo);
                body.code().i64_const(by.into()).i64_add();
            }),
            Preparation::Settle { least, most } => {
                if (least, most) != (i32::MIN, i32::MAX) {
                    self.change_results(memo, set, &mut |body| {
                        body.result_of_member(memo);
                        body.clamp(Bounds { least: least.into(), most: most.into() });
                    });
                }
                self.read(set);
                self.set_things_known(memo);
            }
        }
    }

    fn change_results(&mut self, memo: u8, set: Register, new_result: &mut dyn FnMut(&mut Self)) {
        self.for_each_member(set.into(), &mut |body| {
            body.code().local_get(MEMBER);
            body.place_of_result();
            new_result(body);
            body.code().i64_store(results(memo));
        });
    }
}
