//! A game as it was on an earlier turn.

use std::ops::Range;

use super::turn::{Given, Setback};
use super::{Game, Journal, Milestone, OnMilestone, Recorder, Refusal, Replay};
use crate::source::{limits, msg};
use crate::vm::World;

const MOST_ORDERS_APART: usize = 40;

/// The turn of a chapter, played again.
pub struct PastTurn {
    /// The world as it was planned on, then at the end of each phase that ran.
    pub worlds: Vec<World>,
    /// The world after each order that was carried out. It is empty if those would be too many, or too large.
    pub after_orders: Vec<World>,
    /// The orders that were not, each with its phase, from 1.
    pub setbacks: Vec<(usize, Given, Setback)>,
    pub journal: Journal,
}

impl Game {
    /// The earliest turn that can be gone back to.
    pub(crate) fn first_turn(&self) -> Option<u32> {
        self.timeline.start().state.turn(&self.ruleset().image)
    }

    /// In a chapter, the turns whose phases have run.
    pub(crate) fn turns_run(&self) -> Range<u32> {
        let (Some(_), Some(first), Some(last)) = (self.state.driver.planning(), self.first_turn(), self.turn()) else {
            return 0..0;
        };
        let has_just_ended = self.deciding().is_none() && !self.timeline.choices().is_empty();
        first..last + u32::from(has_just_ended)
    }

    /// How many of the timeline's choices were made before a turn began, and before it was over.
    pub(crate) fn choices_of_turn(&self, turn: u32) -> Result<Range<usize>, Refusal> {
        let (first, last) =
            self.first_turn().zip(self.turn()).ok_or_else(|| Refusal::Request(msg!("game-counts-no-turns")))?;
        if !(first..=last).contains(&turn) {
            return Err(Refusal::Request(msg!("game-no-such-turn", turn = turn, first = first, last = last)));
        }
        let start = self.timeline.first_moment_when(|then| then >= Some(turn));
        let end = self.timeline.first_moment_when(|then| then > Some(turn));
        let now = self.timeline.choices().len();
        Ok(start.unwrap_or(now)..end.unwrap_or(now))
    }

    /// The length that the journal had when each turn began, from `first_turn` on.
    pub(crate) fn journal_at_each_turn(&self) -> Result<Vec<usize>, Refusal> {
        let (mut game, mut lengths) = (self.clone(), Vec::new());
        for turn in (self.first_turn().unwrap_or(1)..=self.turn().unwrap_or(0)).rev() {
            game.go_back_to(self.choices_of_turn(turn)?.start)?;
            lengths.push(game.journal.as_ref().map_or(0, |journal| journal.entries().len()));
        }
        lengths.reverse();
        Ok(lengths)
    }

    pub(crate) fn at_start_of(&self, turn: u32) -> Result<Self, Refusal> {
        let mut past = self.clone();
        past.go_back_to(self.choices_of_turn(turn)?.start)?;
        Ok(past)
    }

    /// The game as it was when `decision_count` gave this number.
    pub(crate) fn after_choices(&self, count: usize) -> Result<Self, Refusal> {
        let (first, last, mut past) = (self.timeline.origin().choices, self.decision_count(), self.clone());
        if !(first..=last).contains(&count) {
            return Err(Refusal::Request(msg!("game-cannot-go-back", first = first, last = last, asked = count)));
        }
        past.go_back_to(count - first)?;
        Ok(past)
    }

    /// Gets ready to make some of the timeline's choices again, from the state that they were made in.
    pub(crate) fn replay(&self, choices: Range<usize>) -> Result<Replay<'_>, Refusal> {
        self.reported(self.timeline.replay(choices))
    }

    /// The world as it was after some of the timeline's choices.
    pub(crate) fn world_after(&self, choices: usize) -> Result<World, Refusal> {
        Ok(self.replay(choices..choices)?.state.world)
    }

    pub(crate) fn past_turn(&self, turn: u32) -> Result<PastTurn, Refusal> {
        if !self.turns_run().contains(&turn) {
            return Err(Refusal::Request(msg!("game-turn-not-played", turn = turn)));
        }
        let mut replay = self.replay(self.choices_of_turn(turn)?.start..self.timeline.choices().len())?;
        let (after_orders, setbacks, journal) = Default::default();
        let mut past = PastTurn { worlds: vec![replay.state.world.clone()], after_orders, setbacks, journal };
        while past.worlds.len() == 1 {
            let orders = replay.state.driver.planning().map_or(0, |planning| planning.turn.orders.len());
            let wants_orders = orders <= MOST_ORDERS_APART && orders * replay.state.size() <= limits::STATE_WORDS;
            let mut keep_worlds = OnMilestone(|_, world, milestone, _| {
                match milestone {
                    Milestone::PhaseEnds(_) => past.worlds.push(world.clone()),
                    Milestone::OrderEnds if wants_orders => past.after_orders.push(world.clone()),
                    Milestone::OrderFails(given, setback) => past.setbacks.push((past.worlds.len(), given, setback)),
                    _ => {}
                }
                Ok(())
            });
            if !self.reported(replay.step(&mut (Recorder::new(&mut past.journal), &mut keep_worlds as _)))? {
                break;
            }
        }
        Ok(past)
    }
}
