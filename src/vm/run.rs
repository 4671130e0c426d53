//! The interpreter's outer loop: it keeps the accounts, and passes between `quick` and `step`.

use super::profile::Stretch;
use super::quick::WINDOW;
use super::thread::{Stop, Thread};
use super::trouble::Trouble;
use super::world::Access;
use super::{Fault, Machine};
use crate::source::Code;

/// What starting a run and taking its result cost.
const STEPS_TO_RUN: usize = 10;

impl Thread {
    /// Runs until the end, a choice or a call to the host; and to each note, if they are wanted.
    #[inline]
    pub fn run<'w>(
        &mut self,
        machine: &Machine,
        world: impl Into<Access<'w>>,
        wants_notes: bool,
    ) -> Result<Stop, Fault> {
        self.run_on(machine, world.into(), wants_notes)
    }

    fn run_on(&mut self, machine: &Machine, world: Access, wants_notes: bool) -> Result<Stop, Fault> {
        if !self.frames.is_empty() {
            let owed = STEPS_TO_RUN + std::mem::take(&mut self.steps_owed);
            machine.charge(owed);
            if machine.is_exhausted() {
                let place = self.functions().next_back().map(|function| machine.program.functions[function].span);
                return Err(Fault::new(Code::StepBudget, place, machine.overdraft()));
            }
        }
        // The inner loop watches one counter, so that one is held down to what the budget still covers.
        let withheld = (self.steps_left - machine.steps_left()).max(0);
        self.steps_left -= withheld;
        let allowed = self.steps_left;
        let outcome = self.interpret(machine, world, wants_notes);
        machine.charge((allowed - self.steps_left) as usize + std::mem::take(&mut self.steps_owed));
        self.steps_left += withheld;
        outcome.map_err(|trouble| {
            let is_the_budget = matches!(trouble, Trouble::OutOfSteps) && withheld > 0;
            let (code, message) = if is_the_budget { Trouble::OutOfBudget } else { trouble }.explained(machine);
            self.fault(machine, code, message)
        })
    }

    #[inline]
    pub(super) fn base(&self) -> usize {
        self.frames.base()
    }

    #[inline]
    fn interpret(&mut self, machine: &Machine, mut access: Access, wants_notes: bool) -> Result<Stop, Trouble> {
        let image = machine.image;
        let mut stretch = Stretch { steps_left: self.steps_left, owner: None };
        // The world may have changed since the last stop, and a copy has only the registers that were in use.
        self.memos.begin_run(image.memo_count);
        self.reserve(self.base() + WINDOW + image.most_registers);
        loop {
            let stop = match self.run_quickly(image, &mut access, wants_notes) {
                Some(stop) => Some(stop),
                None => self.step(machine, &mut access, wants_notes, &mut stretch)?,
            };
            if let Some(stop) = stop {
                if let Some(profile) = image.profile.get().filter(|_| self.frames.is_empty()) {
                    profile.note(self, &mut stretch);
                }
                return Ok(stop);
            }
        }
    }
}
