//! Writes the instructions that filter or sum a whole set.

use std::mem::offset_of;

use super::body::{Body, MEMBER, PLACE, SCRATCH, TABLE, WORD, at};
use super::module::THREAD;
use crate::vm::Thread;
use crate::vm::columns::{Column, Onward};
use crate::vm::indexes::Index;
use crate::vm::instruction::{Comparison, Home, Instruction as I, Operand, Register};

impl Body<'_> {
    pub fn filter(&mut self, instruction: I) {
        let (I::Keep { to, set, column, offset, .. } | I::Total { to, set, column, offset }) = instruction else {
            return self.leave();
        };
        let column = self.image.columns[column as usize];
        self.read(set);
        self.leave_if_wide();
        if let I::Keep { test, value, .. } = instruction
            && let (Some(index), None) = (column.index, offset)
            && [Comparison::EQUAL, Comparison::NOT_EQUAL].contains(&test)
            && !matches!(value, Operand::Constant(word) if word >= i64::from(index.length) - 1)
        {
            self.sieve(index, test, value);
            self.read(set).i64_and();
            return self.write(to);
        }
        self.open(column, offset);
        self.code().i64_const(0).local_set(SCRATCH);
        self.for_each_member(set, &mut |body| {
            body.value_in(column);
            if let I::Keep { test, value, .. } = instruction {
                body.read(value);
                body.compare(test);
                body.code().i64_extend_i32_u().local_get(MEMBER).i64_shl();
            }
            body.code().local_get(SCRATCH).i64_add().local_set(SCRATCH);
        });
        self.owe_a_step_for_each(set);
        self.code().local_get(SCRATCH);
        if let I::Total { .. } = instruction {
            self.leave_on_overflow();
        }
        self.write(to);
    }

    /// Puts all the things that pass on the stack.
    fn sieve(&mut self, index: Index, test: Comparison, value: Operand) {
        self.read(value);
        self.cell_in(index);
        self.address_of_cell();
        self.code().i64_load(at(0));
        if test == Comparison::NOT_EQUAL {
            self.code().i64_const(-1).i64_xor();
        }
    }

    pub fn owe_a_step_for_each(&mut self, set: Operand) {
        let owed = at(offset_of!(Thread, steps_owed));
        self.code().global_get(THREAD).global_get(THREAD).i32_load(owed);
        self.read(set).i64_popcnt().i32_wrap_i64().i32_add().i32_store(owed);
    }

    /// As `Column::open`. It puts the address of the first word in `PLACE`, and that of any table in `TABLE`.
    pub fn open(&mut self, column: Column, offset: Option<Register>) {
        self.read(offset.map_or(Operand::Constant(0), Operand::from)).i32_wrap_i64();
        self.code().i32_const(column.start as i32).i32_add();
        if let Home::ByOrigin(_) = column.home {
            self.find_word(Home::Constants);
            self.code().local_set(TABLE).i32_const(0);
        } else if let Some(onward) = column.onward {
            let (home, start) = match onward {
                Onward::Cells(start) => (Home::Cells, start),
                Onward::Constants(start) => (Home::Constants, start),
            };
            self.code().i32_const(start as i32);
            self.find_word(home);
            self.code().local_set(TABLE);
        }
        self.find_word(column.home);
        self.code().local_set(PLACE);
    }

    /// Turns the rank on the stack into the address of that constant, cell, or word of a pool.
    fn find_word(&mut self, home: Home) {
        if home == Home::Constants {
            let first = self.address_of_constant(0);
            self.in_bytes();
            self.code().i32_const(first as i32).i32_add();
        } else {
            self.add_start_of(home);
            self.address_of_cell();
        }
    }

    /// Puts the value of `MEMBER` on the stack, from the column that is open.
    pub fn value_in(&mut self, column: Column) {
        self.code().local_get(MEMBER).i32_wrap_i64().i32_const((WORD * column.stride) as i32).i32_mul();
        self.code().local_get(PLACE).i32_add();
        if !column.is_direct() {
            self.code().i32_load(at(0));
            self.in_bytes();
            self.code().local_get(TABLE).i32_add();
        }
        self.code().i64_load(at(0));
    }
}
