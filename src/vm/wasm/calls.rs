//! Writes calls: to other routines, and to the quick ops that compiled code has no form of its own for.

use super::HAS_LEFT;
use super::body::{Body, CALLS_ALLOWED, CELLS, FRAME, PLACE, RESULT, STEPS, WORD};
use super::module::{CORE, LAST_FRAME, RUN_OP, TYPE_OF_A_ROUTINE};
use crate::vm::instruction::{Instruction as I, Window};

impl Body<'_> {
    pub fn call_or_return(&mut self, instruction: I) {
        match instruction {
            I::Call { function, window } if let Some(number) = self.numbers[function] => {
                self.pass_arguments(window);
                self.code().call(number);
                self.take_up_after(window);
            }
            I::CallCase { cases, index, window, .. } => {
                self.pass_arguments(window);
                self.read(index).i32_wrap_i64().i32_const(cases as i32).i32_add().call_indirect(0, TYPE_OF_A_ROUTINE);
                self.take_up_after(window);
            }
            I::Return { is_wide, from } => {
                if is_wide {
                    self.read(from);
                    self.leave_if_wide();
                }
                self.read(from);
                self.write(0);
                self.unpaid_steps += 1;
                self.pay_steps();
                self.code().local_get(STEPS).return_();
            }
            _ => self.leave(),
        }
    }

    /// The interpreter makes the room, or the fault, for a call that has none.
    fn pass_arguments(&mut self, window: Window) {
        self.leave_if_out_of_steps();
        self.code().local_get(FRAME).i32_const(WORD as i32 * window.first as i32).i32_add().local_tee(PLACE);
        self.code().global_get(LAST_FRAME).i32_gt_u();
        self.leave_if();
        self.code().local_get(CALLS_ALLOWED).i32_eqz();
        self.leave_if();
        self.unpaid_steps += 1;
        self.pay_steps();
        self.code().local_get(PLACE).local_get(CELLS).local_get(STEPS);
        self.code().local_get(CALLS_ALLOWED).i32_const(1).i32_sub().i32_const(0);
    }

    /// If the callee has left, so does this, with the address to come back to.
    fn take_up_after(&mut self, window: Window) {
        self.code().local_tee(STEPS).i64_const(HAS_LEFT).i64_eq();
        self.address += 1;
        self.leave_if();
        self.forget_copies(window.first);
    }

    pub fn call_its_quick_op(&mut self) {
        let address = self.address as i32;
        self.code().global_get(CORE).i32_const(address).local_get(FRAME).local_get(STEPS).call(RUN_OP);
        self.code().local_tee(RESULT).i64_const(HAS_LEFT).i64_eq();
        self.leave_if();
        self.code().local_get(RESULT).local_set(STEPS);
        self.forget_copies(0);
    }
}
