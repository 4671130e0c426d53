//! Passes between the quick ops and the code that `vm/wasm` has compiled.

use std::ptr;

use super::WINDOW;
use super::run::{Core, Memory};
use crate::compile::ir::{FunctionId, Id};
use crate::source::limits;
use crate::vm::frames::Frame;
use crate::vm::wasm::{Callbacks, Compiled, Entry, HAS_LEFT, Loan};

/// The browser's own stack holds the calls of compiled code, and it cannot grow. Deeper ones are the interpreter's.
const MOST_NESTED_CALLS: usize = 48;

impl Core<'_> {
    /// Runs until an op has left, if the image has compiled code. Otherwise it does nothing, and gives false.
    #[inline]
    pub(super) fn run_compiled(&mut self) -> bool {
        let callbacks =
            Callbacks { run_op: run_op as *const () as usize, note_frame: note_frame as *const () as usize };
        let image = self.image;
        // With a journal, every write is the interpreter's.
        let Some(compiled) = (!self.wants_notes).then(|| image.compilation.when_earned(image, callbacks)).flatten()
        else {
            return false;
        };
        while !self.has_left {
            let entry = compiled.entries[self.thread.next as usize].filter(|_| self.thread.steps_left >= 0);
            if entry.is_some_and(|entry| self.enter(compiled, entry)) {
                self.go_back_to_the_caller();
            } else {
                self.run_one_op();
            }
        }
        true
    }

    /// Gives whether the present function has reached its end. If not, the thread is now where the code has left it.
    #[inline(always)]
    fn enter(&mut self, compiled: &Compiled, entry: Entry) -> bool {
        let (registers, depth) = (self.registers, self.thread.frames.calls.len());
        let (cells, writable_cells) = match &mut self.memory {
            Memory::Shared(cells) => (cells.as_ptr().expose_provenance(), 0),
            Memory::Exclusive(cells) => (cells.as_mut_ptr().expose_provenance(), cells.len()),
        };
        let loan = Loan {
            entry,
            cells,
            writable_cells,
            frame: registers[self.base..][..WINDOW].as_ptr().addr(),
            last_frame: registers.as_ptr().expose_provenance() + size_of_val(&registers[WINDOW..]),
            calls_allowed: limits::CALL_DEPTH.saturating_sub(depth + 1).min(MOST_NESTED_CALLS),
            memos: self.thread.memos.lend(),
            thread: ptr::from_mut(self.thread).expose_provenance(),
            core: ptr::from_mut(self).expose_provenance(),
        };
        if compiled.instance.run(&loan) {
            return true;
        }
        // The last to be noted is the frame that was there already.
        self.thread.frames.calls.pop();
        self.thread.frames.calls[depth..].reverse();
        self.base = self.thread.base();
        false
    }

    #[inline(always)]
    fn go_back_to_the_caller(&mut self) {
        match self.thread.frames.leave() {
            Some(return_to) => (self.thread.next, self.base) = (return_to, self.thread.base()),
            None => (self.thread.result, self.base, self.has_stopped, self.has_left) = (0, 0, true, true),
        }
    }

    fn base_at(&self, frame: usize) -> usize {
        (frame - self.registers.as_ptr().addr()) / size_of::<i64>()
    }
}

/// Runs the op at an address, which must not jump. Gives the steps that are left, or `HAS_LEFT` if it hands back.
extern "C" fn run_op(core: &mut Core, address: u32, frame: usize, steps_left: i64) -> i64 {
    (core.base, core.thread.next, core.thread.steps_left) = (core.base_at(frame), address, steps_left);
    core.run_one_op();
    if std::mem::take(&mut core.has_left) { HAS_LEFT } else { core.thread.steps_left }
}

/// Each function calls this as it leaves, the innermost first. `place` has the address at which it is to go on, and
/// above that the steps that it has not counted yet. Only the innermost knows the steps that are left.
extern "C" fn note_frame(place: i64, core: &mut Core, function: usize, frame: usize, steps_left: i64) {
    let (address, base) = (place as u32, core.base_at(frame) as u32);
    if steps_left != HAS_LEFT {
        (core.thread.next, core.thread.steps_left) = (address, steps_left - (place >> 32));
    } else if let Some(callee) = core.thread.frames.calls.last_mut() {
        callee.return_to = address;
    }
    core.thread.frames.calls.push(Frame { function: FunctionId::new(function), base, return_to: 0 });
}
