//! Counts the steps that each of an author's lines costs, with all that it calls in other packs.
//!
//! It needs code that was lowered to count its lines. The steps from one line to the next go to the innermost line
//! of the author's that was running at the first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Image, Thread};
use crate::source::Span;

#[derive(Debug)]
pub struct Profile {
    /// For each instruction, the author's place that it belongs to, if any.
    places: Vec<Option<Span>>,
    steps: Vec<AtomicU64>,
    all_steps: AtomicU64,
}

/// The work since the last line began.
pub(super) struct Stretch {
    pub steps_left: i64,
    /// The instruction that it is counted for.
    pub owner: Option<usize>,
}

impl Profile {
    /// From now on, the image counts the steps of each line in place of its runs.
    pub fn begin(image: &Image, is_the_authors: impl Fn(Span) -> bool) {
        // The quick code would pass a line that has run.
        image.runs.iter().for_each(|runs| runs.store(0, Relaxed));
        image.profile.get_or_init(|| Self::of(image, is_the_authors));
    }

    fn of(image: &Image, is_the_authors: impl Fn(Span) -> bool) -> Self {
        let mut places: Vec<_> =
            (0..image.code.len()).map(|at| image.places_of(at).find(|&span| is_the_authors(span))).collect();
        // What linking has added to one of their functions goes with the line before it.
        for (id, routine) in image.routines.iter() {
            let function = &image.program.functions[id];
            if is_the_authors(function.span) && !function.role.is_glue() {
                let mut latest = function.span;
                for place in &mut places[routine.start as usize..][..routine.length as usize] {
                    latest = *place.get_or_insert(latest);
                }
            }
        }
        Self { steps: places.iter().map(|_| AtomicU64::new(0)).collect(), places, all_steps: AtomicU64::new(0) }
    }

    /// Ends a stretch, and begins the next where the thread now is.
    pub(super) fn note(&self, thread: &Thread, stretch: &mut Stretch) {
        let left = thread.steps_left - thread.steps_owed as i64;
        let steps = (stretch.steps_left - left).max(0) as u64;
        self.all_steps.fetch_add(steps, Relaxed);
        if let Some(at) = stretch.owner {
            self.steps[at].fetch_add(steps, Relaxed);
        }
        let callers = thread.frames.return_addresses();
        let mut running = [thread.next].into_iter().chain(callers).map(|after| after.saturating_sub(1) as usize);
        *stretch = Stretch { steps_left: left, owner: running.find(|&at| self.places[at].is_some()) };
    }

    pub fn all_steps(&self) -> u64 {
        self.all_steps.load(Relaxed)
    }

    pub fn steps_by_place(&self) -> impl Iterator<Item = (Span, u64)> {
        self.places.iter().zip(&self.steps).filter_map(|(place, steps)| Some(((*place)?, steps.load(Relaxed))))
    }
}
