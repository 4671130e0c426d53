//! Going back in a game, and making its choices again: in another order, or under other rules.

use super::save::{Made, Step};
use super::{Error, Game, Line, chronicle};
use crate::game::turn::{Pick, Step as Asking};
use crate::vm::{Happening, World};

/// One phase of a turn that has run.
pub struct Phase {
    /// As it was when the phase ended.
    pub world: World,
    pub story: Vec<Line>,
}

impl Game {
    /// The game as it was at the first choice that a test holds for, or as it is.
    fn at_first(&self, is_there: impl Fn(&Self) -> bool) -> Result<Self, Error> {
        let mut past = self.clone();
        past.replay(0)?;
        past.checkpoints.clear();
        for &option in &self.decisions {
            if is_there(&past) {
                break;
            }
            past.decide(option as usize)?;
        }
        Ok(past)
    }

    /// The earliest turn that can be gone back to.
    pub(crate) fn first_turn(&self) -> Option<u32> {
        self.origin.state.turn(&self.ruleset)
    }

    pub(crate) fn at_start_of(&self, turn: u32) -> Result<Self, Error> {
        match self.first_turn().zip(self.turn()) {
            Some((first, last)) if (first..=last).contains(&turn) => self.at_first(|past| past.turn() >= Some(turn)),
            Some((first, last)) => {
                Err(Error::Request(format!("there is no turn {turn}: this game has turns {first} to {last}")))
            }
            None => Err(Error::Request("this game does not count turns".into())),
        }
    }

    pub(crate) fn at_end_of(&self, turn: u32) -> Result<Self, Error> {
        self.at_start_of(turn)?;
        self.at_first(|past| past.turn() > Some(turn))
    }

    /// In a chapter, the turns whose phases have run.
    pub(crate) fn turns_run(&self) -> std::ops::Range<u32> {
        let (first, last) =
            self.first_turn().zip(self.turn()).filter(|_| self.state.planning.is_some()).unwrap_or_default();
        first
            ..last + u32::from(self.state.planning.is_some() && self.deciding().is_none() && !self.decisions.is_empty())
    }

    /// The position before a turn of a chapter, then each of its phases.
    pub(crate) fn phases(&self, turn: u32, viewer: Option<usize>) -> Result<Vec<Phase>, Error> {
        if !self.turns_run().contains(&turn) {
            return Err(Error::Request(format!("turn {turn} has not been played")));
        }
        let start = self.at_start_of(turn)?;
        let mut state = start.state.clone();
        state.stage.checkpoints = Some(Vec::new());
        for &option in &self.decisions[start.decisions.len()..] {
            if state.stage.checkpoints.as_ref().is_some_and(Vec::is_empty) {
                self.reported(state.decide(&self.ruleset, option as usize))?;
            }
        }
        let journal = &state.stage.journal.as_deref().unwrap_or_default()[start.moment()..];
        // Each phase's entries follow its heading, and what comes before the first is the position's.
        let parts = journal.split(|entry| matches!(entry.happening, Happening::Section { depth: 1, .. }));
        let worlds = [start.state.stage.world]
            .into_iter()
            .chain(state.stage.checkpoints.into_iter().flatten().map(|phase| phase.1));
        let phase = |(world, entries)| Phase {
            world,
            story: chronicle::tell(&self.ruleset, entries, viewer.map(|viewer| viewer as i64)),
        };
        Ok(worlds.zip(parts).map(phase).collect())
    }

    /// Keeps some of the orders that are planned, in a new order.
    pub(crate) fn replan(&mut self, kept: &[usize]) -> Result<(), Error> {
        let (Some(planning), Some(rules), image) =
            (&self.state.planning, &self.ruleset.content.rules, &self.ruleset.image)
        else {
            return Err(Error::Request("this game has no plans".into()));
        };
        let plan: Vec<i64> = planning.turn.planned(planning.judge.side).map(|given| given.order).collect();
        let mut game = self.clone();
        while game
            .state
            .planning
            .as_ref()
            .is_some_and(|now| now.is_filling_in() || now.turn.planned(now.judge.side).count() > 0)
        {
            if !game.take_back()? {
                break;
            }
        }
        for (at, &rank) in kept.iter().enumerate() {
            let order = plan.get(rank).filter(|_| !kept[..at].contains(&rank));
            let (thing, arguments) = image.unapply(
                rules.order_kind(&image.program),
                *order.ok_or(Error::Request(format!("the plan has no order {rank} to keep")))?,
            );
            for pick in [Pick::Begin(thing)].into_iter().chain(arguments.map(|(_, word)| Pick::Argument(word))) {
                let option = game
                    .state
                    .planning
                    .iter()
                    .flat_map(|planning| &planning.options)
                    .position(|offered| *offered == pick);
                game.decide(option.ok_or(Error::Request("the orders cannot be given that way".into()))?)?;
            }
        }
        *self = game;
        Ok(())
    }

    /// In a chapter, the player who is planning plans no more.
    pub(crate) fn end_turn(&mut self) -> Result<(), Error> {
        let player = self.deciding();
        while self.deciding() == player && player.is_some() {
            let step = self.state.planning.as_ref().map(|planning| planning.step.clone());
            match self.silent_option() {
                Some(option) => self.decide(option)?,
                None if self.take_back()? => {}
                None => return Err(Error::Request("this choice must be made".into())),
            }
            if step == Some(Asking::Order) {
                break;
            }
        }
        Ok(())
    }

    pub(crate) fn can_take_back(&self) -> bool {
        !self.checkpoints.is_empty()
    }

    /// Its choices by name, unless it was taken up from a saved state.
    pub(crate) fn script(&self) -> Result<Option<Vec<Made>>, Error> {
        let choices = || Ok(self.save()?.0.history.iter().filter_map(Step::choice).cloned().collect());
        self.origin.history.is_empty().then(choices).transpose()
    }

    /// Makes the choices of another game, and gives those that could not be made. In a chapter the rest are still
    /// made; a game with its own flow stops at the first.
    pub(crate) fn follow<'s>(&mut self, script: &'s [Made]) -> Result<Vec<&'s Made>, Error> {
        let mut skipped = Vec::new();
        for plan in script.chunk_by(|one, other| (one.turn, &one.player) == (other.turn, &other.player)) {
            let mut is_skipping = false;
            for made in plan {
                if self.deciding().is_none() {
                    return Ok(skipped);
                }
                let is_due = self.turn() == made.turn
                    && self.deciding().is_some_and(|player| self.players()[player] == made.player);
                if is_due && self.make(made, is_skipping)? {
                    is_skipping = false;
                    continue;
                }
                skipped.extend((!is_skipping).then_some(made));
                is_skipping = true;
                match &self.state.planning {
                    None => return Ok(skipped),
                    Some(planning) if planning.is_filling_in() => drop(self.take_back()?),
                    Some(_) => {}
                }
            }
        }
        Ok(skipped)
    }

    /// Stays silent at any question that has come in before this choice.
    fn make(&mut self, made: &Made, is_skipping: bool) -> Result<bool, Error> {
        let mut game = self.clone();
        loop {
            if let Some(option) = game.state.option_names(&self.ruleset).iter().position(|name| *name == made.option) {
                game.decide(option)?;
                *self = game;
                return Ok(true);
            }
            match game.state.planning.as_ref().map(|planning| planning.step.clone()) {
                Some(Asking::Answer { .. } | Asking::Demand(_)) => game.decide(0)?,
                // An order that has gained a parameter cannot be finished.
                Some(Asking::Argument { .. }) if !is_skipping && made.option == "(end turn)" && game.take_back()? => {}
                _ => return Ok(false),
            }
        }
    }
}
