//! The only way to run content: an image, with a budget that pays for all the work.
//!
//! A step is one instruction. Work that Rust does for content, such as copying a world or listing orders, is
//! priced in steps too, so that no content can make a request take long without running out.

use std::cell::{Cell, RefCell};

use super::filter_cache::FilterCache;
use super::{Fault, Image, Thread, Value, World};
use crate::compile::ir::{FunctionId, ThingId};
use crate::source::{Code, Message, Span, limits, msg};

/// The words of state that are copied or compared in one step.
const WORDS_IN_A_STEP: usize = 2;

/// Threads that are kept from one machine to the next, only for their memory. A clone has none.
#[derive(Debug, Default)]
pub struct SpareThreads([Option<Box<Thread>>; 2]);

impl Clone for SpareThreads {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Make one for each decision, or for each request that reads a game.
pub struct Machine<'i> {
    pub image: &'i Image,
    budget: i64,
    steps_left: Cell<i64>,
    /// An effect and a formula may be running at once.
    spare_threads: [Cell<Option<Box<Thread>>>; 2],
    /// How many names are being worked out around the present run.
    pub(super) name_depth: Cell<usize>,
    /// The highest bit of any applied value that the last formula looked at.
    bits_read: Cell<u8>,
    pub(super) filter_cache: RefCell<FilterCache>,
    /// Whether the lines that it runs are left uncounted.
    pub(super) is_aside: Cell<bool>,
}

impl std::ops::Deref for Machine<'_> {
    type Target = Image;

    fn deref(&self) -> &Image {
        self.image
    }
}

impl<'i> Machine<'i> {
    pub fn new(image: &'i Image) -> Self {
        Self::with_budget(image, limits::STEPS_IN_A_DECISION)
    }

    pub fn with_budget(image: &'i Image, budget: i64) -> Self {
        let (spare_threads, name_depth, bits_read, filter_cache, is_aside) = Default::default();
        Self { image, budget, steps_left: budget.into(), spare_threads, name_depth, bits_read, filter_cache, is_aside }
    }

    /// The same, running on the threads that an earlier machine left.
    pub fn reusing(self, spare: SpareThreads) -> Self {
        Self { spare_threads: spare.0.map(Cell::new), ..self }
    }

    pub fn into_spare_threads(self) -> SpareThreads {
        SpareThreads(self.spare_threads.map(Cell::into_inner))
    }

    /// The same, with some of its budget already spent.
    pub(super) fn less(self, steps: i64) -> Self {
        self.charge(steps as usize);
        self
    }

    /// Starts the next decision with a whole budget.
    pub fn refill(&self) {
        self.steps_left.set(self.budget);
    }

    pub fn steps_left(&self) -> i64 {
        self.steps_left.get()
    }

    pub fn steps_spent(&self) -> i64 {
        self.budget - self.steps_left()
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps_left() < 0
    }

    /// Takes steps from the budget. If that empties it, the next run or payment fails.
    #[inline]
    pub fn charge(&self, steps: usize) {
        self.steps_left.set(self.steps_left() - steps as i64);
    }

    /// Charges for work that the content at `place` causes, and fails if the budget does not cover it.
    #[inline]
    pub fn pay(&self, steps: usize, place: impl Into<Option<Span>>) -> Result<(), Fault> {
        self.charge(steps);
        if self.is_exhausted() { Err(Fault::new(Code::StepBudget, place, self.overdraft())) } else { Ok(()) }
    }

    pub fn charge_for_copying(&self, world: &World) {
        self.charge(world.size() / WORDS_IN_A_STEP);
    }

    #[cold]
    pub(super) fn overdraft(&self) -> Message {
        msg!("fault-out-of-budget", steps = self.budget)
    }

    /// Does work that is no part of play, so that its lines do not count as run.
    pub fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_aside = self.is_aside.replace(true);
        let result = work();
        self.is_aside.set(was_aside);
        result
    }

    /// Lends a thread whose memory has been used before.
    #[inline]
    pub fn with_thread<T>(&self, work: impl FnOnce(&mut Thread) -> T) -> T {
        let spare = self.spare_threads.iter().find_map(|slot| Some((slot, slot.take()?)));
        let (slot, mut thread) = spare.unwrap_or_else(|| (&self.spare_threads[0], Box::default()));
        let result = work(&mut thread);
        if let Some(lent_meanwhile) = slot.replace(Some(thread)) {
            self.spare_threads[1].set(Some(lent_meanwhile));
        }
        result
    }

    /// Works out a formula.
    pub fn evaluate(&self, world: &World, formula: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        self.with_thread(|thread| {
            self.work_out(thread, world, formula, arguments)?;
            Ok(thread.result(self.program.functions[formula].returns))
        })
    }

    /// Works out a formula whose value is one word.
    pub fn ask(&self, world: &World, formula: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        self.with_thread(|thread| {
            self.work_out(thread, world, formula, arguments)?;
            Ok(thread.registers.words[thread.result])
        })
    }

    #[inline]
    fn work_out(
        &self,
        thread: &mut Thread,
        world: &World,
        formula: FunctionId,
        arguments: &[i64],
    ) -> Result<(), Fault> {
        thread.start_with_words(self, formula, arguments);
        thread.run(self, world, false)?;
        self.bits_read.set(thread.bits_read);
        Ok(())
    }

    /// How many of a definition's first arguments the last formula may have depended on.
    pub fn arguments_read(&self, thing: ThingId) -> usize {
        let bits_read = u32::from(self.bits_read.get());
        self.layout.packings[thing].iter().take_while(|packing| packing.shift < bits_read).count()
    }
}
