//! Writes the instructions that read and write state and tables.

use std::mem::offset_of;

use super::body::{Body, CELLS, Local, MEMBER, MEMBERS_LEFT, PLACE, SCRATCH, TABLE, WORD, at};
use super::module::{THREAD, WRITABLE_CELLS};
use crate::compile::ir::{Operator, VariableId};
use crate::vm::Thread;
use crate::vm::indexes::Index;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Address, Home, Operand, Register};
use crate::vm::value::INLINE_MEMBERS;
use crate::vm::world::header_of;

/// The value that a store writes, and the one that it replaces.
const NEW: Local = MEMBER;
const OLD: Local = MEMBERS_LEFT;

impl Body<'_> {
    /// An image never changes once it is played, so its constants stay where they are.
    pub fn address_of_constant(&self, rank: usize) -> usize {
        self.image.constants.words.as_ptr().expose_provenance() + WORD * rank
    }

    /// Turns the count of words on the stack into one of bytes.
    pub fn in_bytes(&mut self) {
        self.code().i32_const(WORD.ilog2() as i32).i32_shl();
    }

    /// Turns the rank of a cell, on the stack, into its address.
    pub fn address_of_cell(&mut self) {
        self.in_bytes();
        self.code().local_get(CELLS).i32_add();
    }

    /// Adds the cell at which a pool's rows start, if this home is one, to the rank on the stack.
    pub fn add_start_of(&mut self, home: Home) {
        if let Home::Pool(pool) | Home::ByOrigin(pool) = home {
            self.code().local_get(CELLS).i32_load(at(WORD * header_of(pool as usize))).i32_add();
        }
    }

    /// Puts the rank of a word on the stack, less the `start` of its address.
    fn offset_of(&mut self, address: Address) {
        self.code().i32_const(0);
        for (index, stride) in address.scaled.into_iter().chain(address.plus.map(|plus| (plus, 1))) {
            self.read(index).i32_wrap_i64().i32_const(stride as i32).i32_mul().i32_add();
        }
        self.add_start_of(address.home);
    }

    pub fn load(&mut self, is_wide: bool, to: Register, from: Address) {
        self.offset_of(from);
        if let Home::ByOrigin(_) = from.home {
            self.address_of_cell();
            self.code().i32_load(at(0));
        }
        let start = if let Home::Constants | Home::ByOrigin(_) = from.home {
            self.in_bytes();
            self.address_of_constant(from.start as usize)
        } else {
            self.address_of_cell();
            WORD * from.start as usize
        };
        self.code().i64_load(at(start));
        self.write_if_narrow(to, is_wide);
    }

    /// Takes the rank of a cell off the stack, and puts its address in a local. Leaves unless it may be written.
    fn claim_cell(&mut self, place: Local) {
        self.code().local_tee(place).global_get(WRITABLE_CELLS).i32_ge_u();
        self.leave_if();
        self.code().local_get(place);
        self.address_of_cell();
        self.code().local_set(place);
    }

    pub fn store(&mut self, variable: VariableId, operator: Option<Operator>, address: Address, from: Operand) {
        let slot = self.image.layout.slots[variable];
        let owner = address.scaled.filter(|_| address.start as usize == slot.start && address.plus.is_none());
        let owner = match (owner, address.scaled, address.home) {
            (Some((owner, _)), ..) => Some(owner.into()),
            (_, None, Home::Cells) if address.plus.is_none() => {
                Some(Constant(self.image.owner_at(variable, address.start as usize - slot.start)))
            }
            _ => None,
        };
        if slot.index.is_some() && owner.is_none() {
            return self.leave();
        }
        self.offset_of(address);
        self.code().i32_const(address.start as i32).i32_add();
        self.claim_cell(PLACE);
        if operator.is_some() || slot.is_wide || slot.index.is_some() {
            self.code().local_get(PLACE).i64_load(at(0)).local_set(OLD);
        }
        if slot.is_wide {
            self.read(from).local_get(OLD).i64_or();
            self.leave_if_wide();
        }
        if let Some(operator) = operator {
            self.code().local_get(OLD);
            let mut code = self.read(from);
            if operator == Operator::Add {
                code.i64_add()
            } else {
                code.i64_sub()
            };
            self.leave_on_overflow();
        } else {
            self.read(from);
        }
        self.clamp(slot.bounds);
        self.code().local_set(NEW);
        if let Some((index, owner)) = slot.index.zip(owner) {
            self.read(owner).i64_const(INLINE_MEMBERS).i64_lt_u();
            self.when(&mut |body| body.update_index(index, owner));
        }
        self.code().local_get(PLACE).local_get(NEW).i64_store(at(0));
        if slot.spared_memos != !0 {
            let valid = at(offset_of!(Thread, memos.valid));
            self.code().global_get(THREAD).global_get(THREAD).i32_load(valid);
            self.code().i32_const(slot.spared_memos as i32).i32_and().i32_store(valid);
        }
    }

    /// Turns the value on the stack into the rank of its set's cell in an index.
    pub fn cell_in(&mut self, index: Index) {
        self.keep_the_further(Operator::Max, Constant(-1));
        self.code().i32_wrap_i64().i32_const(index.start as i32 + 1).i32_add();
    }

    /// Leaving halfway does no harm, since the interpreter then takes the same bit out again.
    fn update_index(&mut self, index: Index, thing: Operand) {
        self.code().i64_const(1);
        self.read(thing).i64_shl().local_set(SCRATCH);
        for value in [OLD, NEW] {
            self.code().local_get(value);
            self.cell_in(index);
            self.claim_cell(TABLE);
            let mut code = self.code();
            code.local_get(TABLE).local_get(TABLE).i64_load(at(0)).local_get(SCRATCH);
            if value == OLD { code.i64_const(-1).i64_xor().i64_and() } else { code.i64_or() }.i64_store(at(0));
        }
    }
}
