//! Writes the instructions on numbers, and on the bits of sets and applied values.

use std::mem::offset_of;

use super::body::{Body, RESULT, SCRATCH, at};
use super::module::THREAD;
use crate::compile::ir::{Bounds, Operator};
use crate::vm::Thread;
use crate::vm::instruction::Operand::Constant;
use crate::vm::instruction::{Instruction as I, Operand, Register};
use crate::vm::value::INLINE_MEMBERS;

impl Body<'_> {
    pub fn calculation(&mut self, operator: Operator, to: Register, a: Operand, b: Operand) {
        if matches!(operator, Operator::Divide | Operator::Remainder) {
            self.read(b).i64_const(0).i64_le_s();
            self.leave_if();
        }
        self.read(a);
        match operator {
            Operator::Min | Operator::Max => {
                self.keep_the_further(operator, b);
                return self.write(to);
            }
            Operator::Divide => {
                self.divide_by(b);
                return self.write(to);
            }
            Operator::Add => _ = self.read(b).i64_add(),
            Operator::Subtract => _ = self.read(b).i64_sub(),
            Operator::Multiply => _ = self.read(b).i64_mul(),
            Operator::Of => {
                self.read(b).i64_mul();
                self.divide_by(Constant(100));
            }
            Operator::Remainder => {
                self.read(a);
                self.divide_by(b);
                self.read(b).i64_mul().i64_sub();
            }
            Operator::Gap => {
                self.read(b).i64_sub().local_tee(RESULT).local_get(RESULT).i64_const(63).i64_shr_s();
                self.code().local_tee(SCRATCH).i64_xor().local_get(SCRATCH).i64_sub();
            }
            _ => return self.leave(),
        }
        self.leave_on_overflow();
        self.write(to);
    }

    /// Divides the word on the stack by a positive one. Rounding down, `a / d` is `!(!a / d)` where `a` is negative.
    fn divide_by(&mut self, divisor: Operand) {
        self.code().local_tee(RESULT).local_get(RESULT).i64_const(63).i64_shr_s().local_tee(SCRATCH).i64_xor();
        self.read(divisor).i64_div_u().local_get(SCRATCH).i64_xor();
    }

    /// Makes the word on the stack the `Min` or the `Max` of itself and another.
    pub fn keep_the_further(&mut self, operator: Operator, other: Operand) {
        self.code().local_tee(RESULT);
        self.read(other).local_get(RESULT);
        let mut code = self.read(other);
        if operator == Operator::Min { code.i64_lt_s() } else { code.i64_gt_s() }.select();
    }

    /// Keeps the word on the stack within bounds.
    pub fn clamp(&mut self, bounds: Bounds) {
        if bounds.least != i64::MIN {
            self.keep_the_further(Operator::Max, Constant(bounds.least));
        }
        if bounds.most != i64::MAX {
            self.keep_the_further(Operator::Min, Constant(bounds.most));
        }
    }

    /// Puts a member's bit on the stack, or 0 for `none`. Leaves if it is past the first word of a set.
    pub fn bit_of(&mut self, member: Operand) {
        self.read(member).i64_const(INLINE_MEMBERS).i64_ge_s();
        self.leave_if();
        self.read(member).i64_const(0).i64_ge_s().i64_extend_i32_u();
        self.read(member).i64_shl();
    }

    /// Takes the word on the stack into a register, unless it has more to it.
    pub fn write_if_narrow(&mut self, to: Register, is_wide: bool) {
        if is_wide {
            self.code().local_tee(RESULT);
            self.leave_if_wide();
            self.code().local_get(RESULT);
        }
        self.write(to);
    }

    /// Leaves for any instruction that it does not know.
    pub fn on_bits(&mut self, instruction: I) {
        let bits_read = at(offset_of!(Thread, bits_read));
        match instruction {
            I::Move { is_wide, to, from } => {
                self.read(from);
                self.write_if_narrow(to, is_wide && !matches!(from, Constant(_)));
            }
            I::Insert { to, set, member } => {
                self.bit_of(member);
                self.read(set).i64_or();
                self.write_if_narrow(to, true);
            }
            I::Union { to, a, b } => {
                self.read(a);
                self.read(b).i64_or();
                self.write_if_narrow(to, true);
            }
            I::Difference { to, a, b } => {
                self.read(a);
                self.leave_if_wide();
                self.read(a);
                self.read(b).i64_const(-1).i64_xor().i64_and();
                self.write(to);
            }
            I::Count { to, set } => {
                self.read(set);
                self.leave_if_wide();
                self.read(set).i64_popcnt();
                self.write(to);
            }
            I::SameWide { to, a, b } => {
                self.read(a);
                self.read(b).i64_or();
                self.leave_if_wide();
                self.read(a);
                self.read(b).i64_eq().i64_extend_i32_u();
                self.write(to);
            }
            I::Pack { to, from, packing } => {
                let (packing, _) = self.image.packings[packing as usize];
                let Bounds { least, most } = packing.bounds;
                self.read(from).i64_const(least).i64_lt_s();
                self.read(from).i64_const(most).i64_gt_s().i32_or();
                self.leave_if();
                self.read(from).i64_const(least).i64_sub().i64_const(packing.shift.into()).i64_shl();
                self.read(to).i64_or();
                self.write(to);
            }
            I::Unpack { shift, bits, to, from, least } => {
                self.code().global_get(THREAD).global_get(THREAD).i64_load8_u(bits_read);
                self.keep_the_further(Operator::Max, Constant((shift + bits).into()));
                self.code().i64_store8(bits_read);
                self.read(from).i64_const(shift.into()).i64_shr_s().i64_const((1 << bits) - 1).i64_and();
                self.code().i64_const(least.into()).i64_add();
                self.write(to);
            }
            I::LookAtArguments => _ = self.code().global_get(THREAD).i64_const(u8::MAX.into()).i64_store8(bits_read),
            I::Mark { mark } if self.image.config.counts_once => {
                let runs = self.image.runs[mark as usize].as_ptr().expose_provenance();
                self.code().i32_const(0).i64_load(at(runs)).i64_eqz();
                self.leave_if();
            }
            _ => self.leave(),
        }
    }
}
