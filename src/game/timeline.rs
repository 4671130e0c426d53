//! A game's past: its rules and setup, and its choices with copies of its state along the way. Undo, going back, saves,
//! views and `why` all play again through here.
//!
//! A copy is kept as soon as playing again from the last one would cost more than a small, fixed amount of work. In a
//! chapter, that is at each turn. So reaching any moment costs the same, however long the game. A game with no story is
//! one that a program plays and seldom goes back in, so it keeps far fewer.

use std::ops::Range;
use std::sync::Arc;

use super::save::{Step, StoredStory};
use super::{Observer, Ruleset, Setup, State};
use crate::vm::{Fault, Image, Machine};

/// The work after which a copy is kept, in steps, to which is added so much for each word that the copy takes.
const STEPS_BETWEEN_COPIES: i64 = 40_000;
const STEPS_FOR_A_WORD: i64 = 2;
/// How many times that work goes between the copies of a game with no story: a few milliseconds' worth.
const SPARSENESS_WITH_NO_STORY: i64 = 32;
/// The choices and the turns that room is made for at the first choice, so that most games never ask for more.
const USUAL_CHOICES: usize = 512;
const USUAL_TURNS: usize = 16;
/// What a decision costs besides the content that it runs.
const STEPS_FOR_A_DECISION: i64 = 100;
/// Past this many words in all (256 MiB), every other copy is dropped, and later ones are kept half as often.
const MOST_WORDS_KEPT: usize = 1 << 25;

/// What came before a timeline. It is empty unless the game went on from a saved state, under changed content.
#[derive(Debug, Default)]
pub struct Origin {
    pub history: Vec<Step>,
    pub story: StoredStory,
    pub choices: usize,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// The option that was taken at each choice.
    choices: Vec<u32>,
    shared: Arc<Shared>,
    words_kept: usize,
    steps_since_copy: i64,
    /// How many times the usual work goes between two copies.
    sparseness: i64,
}

/// What seldom changes, so that clones of a game share it until then. It is all behind one count of references, since
/// each count is an atomic write in every clone and every drop.
#[derive(Clone, Debug)]
struct Shared {
    ruleset: Arc<Ruleset>,
    setup: Arc<Setup>,
    origin: Arc<Origin>,
    /// Each value that the turn has taken, with how many choices had then been made.
    turns: Vec<(Option<u32>, usize)>,
    /// The first is of the state before any choice.
    copies: Vec<Arc<Checkpoint>>,
}

#[derive(Debug)]
pub struct Checkpoint {
    /// How many choices had been made.
    pub choices: usize,
    pub journal_length: usize,
    pub state: State,
}

impl Timeline {
    pub fn new(ruleset: Arc<Ruleset>, setup: Setup, origin: Origin, state: &State, journal_length: usize) -> Self {
        let copies = vec![Checkpoint { choices: 0, journal_length, state: state.clone() }.into()];
        let turns = vec![(state.turn(&ruleset.image), 0)];
        Self {
            choices: Vec::new(),
            shared: Shared { ruleset, setup: setup.into(), origin: origin.into(), turns, copies }.into(),
            words_kept: 0,
            steps_since_copy: 0,
            sparseness: 1,
        }
    }

    pub fn ruleset(&self) -> &Arc<Ruleset> {
        &self.shared.ruleset
    }

    /// The new rules must play the same game.
    pub fn set_ruleset(&mut self, ruleset: Ruleset) {
        Arc::make_mut(&mut self.shared).ruleset = ruleset.into();
    }

    pub fn setup(&self) -> &Setup {
        &self.shared.setup
    }

    pub fn origin(&self) -> &Arc<Origin> {
        &self.shared.origin
    }

    pub fn choices(&self) -> &[u32] {
        &self.choices
    }

    pub fn start(&self) -> &Checkpoint {
        &self.shared.copies[0]
    }

    /// How many choices had been made when the turn first passed a test.
    pub fn first_moment_when(&self, holds: impl Fn(Option<u32>) -> bool) -> Option<usize> {
        self.shared.turns.iter().find(|turn| holds(turn.0)).map(|turn| turn.1)
    }

    /// Keeps fewer copies from now on.
    pub fn become_sparse(&mut self) {
        self.sparseness = self.sparseness.max(SPARSENESS_WITH_NO_STORY);
    }

    /// Adds a choice that has taken so many steps, and has led to `state`.
    pub fn add(&mut self, option: usize, steps: i64, state: &State, journal_length: usize) {
        if self.choices.is_empty() {
            self.choices.reserve(USUAL_CHOICES);
            Arc::make_mut(&mut self.shared).turns.reserve(USUAL_TURNS);
        }
        self.choices.push(option as u32);
        let (choices, turn) = (self.choices.len(), state.turn(&self.shared.ruleset.image));
        if self.shared.turns.last().is_none_or(|last| last.0 != turn) {
            Arc::make_mut(&mut self.shared).turns.push((turn, choices));
        }
        self.steps_since_copy += STEPS_FOR_A_DECISION + steps;
        if self.steps_since_copy < STEPS_BETWEEN_COPIES
            || self.steps_since_copy / self.sparseness < STEPS_BETWEEN_COPIES + STEPS_FOR_A_WORD * state.size() as i64
        {
            return;
        }
        self.steps_since_copy = 0;
        self.words_kept += state.size();
        let copies = &mut Arc::make_mut(&mut self.shared).copies;
        copies.push(Checkpoint { choices, journal_length, state: state.clone() }.into());
        if self.words_kept > MOST_WORDS_KEPT {
            *copies = copies.iter().step_by(2).cloned().collect();
            self.words_kept = copies[1..].iter().map(|copy| copy.state.size()).sum();
            self.sparseness = self.sparseness.saturating_mul(2);
        }
    }

    /// Forgets all after some choices.
    pub fn truncate(&mut self, choices: usize) {
        self.choices.truncate(choices);
        let Shared { turns, copies, .. } = Arc::make_mut(&mut self.shared);
        turns.truncate(turns.partition_point(|turn| turn.1 <= choices));
        while let Some(copy) = copies.pop_if(|copy| copy.choices > choices) {
            self.words_kept -= copy.state.size();
        }
    }

    /// The latest copy from which the state after some choices can be reached.
    pub fn copy_before(&self, choices: usize) -> &Checkpoint {
        &self.shared.copies[self.shared.copies.partition_point(|copy| copy.choices <= choices) - 1]
    }

    /// Gets ready to make some of the choices again.
    pub fn replay(&self, choices: Range<usize>) -> Result<Replay<'_>, Fault> {
        let (image, copy) = (&self.shared.ruleset.image, self.copy_before(choices.start));
        let state =
            Replay::new(image, copy.state.clone(), &self.choices[copy.choices..choices.start]).finish(&mut ())?;
        Ok(Replay::new(image, state, &self.choices[choices]))
    }
}

/// A walk through choices that have been made before.
pub struct Replay<'t> {
    pub state: State,
    pub machine: Machine<'t>,
    options: &'t [u32],
}

impl<'t> Replay<'t> {
    pub fn new(image: &'t Image, state: State, options: &'t [u32]) -> Self {
        Self { state, machine: Machine::new(image), options }
    }

    /// The option that `step` will take.
    pub fn next_option(&self) -> Option<usize> {
        self.options.first().map(|&option| option as usize)
    }

    /// Makes the next choice, on a budget of its own. Gives false if there is none left.
    pub fn step(&mut self, observer: &mut dyn Observer) -> Result<bool, Fault> {
        let Some(&option) = self.options.split_off_first() else { return Ok(false) };
        self.machine.refill();
        self.state.decide(&self.machine, option as usize, observer)?;
        Ok(true)
    }

    pub fn finish(mut self, observer: &mut dyn Observer) -> Result<State, Fault> {
        while self.step(observer)? {}
        Ok(self.state)
    }
}
