//! Making choices again: a plan in another order, or a whole game under other rules.

use super::save::{Made, Step, follow_renames};
use super::turn::{Asking, Pick, Planning};
use super::{Content, Game, Refusal, Setup};
use crate::source::msg;

impl Content {
    /// Makes the choices of a game again, whatever now comes of them, and gives those that could not be made.
    /// Gives none for a game that was taken up from a saved state.
    pub(crate) fn play_again(&self, game: &Game) -> Result<Option<(Game, Vec<Made>)>, Refusal> {
        if !game.timeline.origin().history.is_empty() {
            return Ok(None);
        }
        let save = follow_renames(&game.save_without_story()?.0, self);
        let mut again =
            self.try_start(&Setup { level: save.level, settings: save.settings, ..game.setup().clone() })?;
        let script: Vec<Made> = save.history.iter().filter_map(Step::choice).cloned().collect();
        let skipped = again.follow(&script)?.into_iter().cloned().collect();
        Ok(Some((again, skipped)))
    }
}

impl Game {
    fn planning(&self) -> Result<&Planning, Refusal> {
        self.state.driver.planning().ok_or_else(|| Refusal::Request(msg!("game-has-no-plans")))
    }

    pub(crate) fn can_take_back(&self) -> bool {
        !self.undo_marks.is_empty()
    }

    /// Keeps some of the orders that are planned, in a new order.
    pub(crate) fn replan(&mut self, kept: &[usize]) -> Result<(), Refusal> {
        let (plan, mut game) = (Vec::from_iter(self.planning()?.planned()), self.clone());
        while game.state.driver.is_filling_in() || game.planning()?.planned().next().is_some() {
            if !game.try_take_back()? {
                break;
            }
        }
        for (at, &rank) in kept.iter().enumerate() {
            let order = plan.get(rank).filter(|_| !kept[..at].contains(&rank));
            let order = order.ok_or_else(|| Refusal::Request(msg!("game-no-order-to-keep", rank = rank)))?;
            game.give(*order)?;
        }
        *self = game;
        Ok(())
    }

    /// Adds a whole order to the plan. On an error, the order may be left half chosen.
    pub(crate) fn give(&mut self, order: i64) -> Result<(), Refusal> {
        let ruleset = self.ruleset().clone();
        let (thing, arguments) =
            ruleset.image.unapply(self.planning()?.rules.order_kind(&ruleset.image.program), order);
        for pick in [Pick::Begin(thing)].into_iter().chain(arguments.map(|(_, word)| Pick::Argument(word))) {
            let option = self.planning()?.options.iter().position(|offered| *offered == pick);
            self.try_decide(option.ok_or_else(|| Refusal::Request(msg!("game-orders-cannot-be-given")))?)?;
        }
        Ok(())
    }

    /// In a chapter, the player who is planning plans no more.
    pub(crate) fn end_turn(&mut self) -> Result<(), Refusal> {
        while self.deciding().is_some() {
            match self.state.driver.silent_option() {
                Some(option) if self.state.driver.ends_the_plan(option) => return self.try_decide(option),
                Some(option) => self.try_decide(option)?,
                None if self.try_take_back()? => {}
                None => return Err(Refusal::Request(msg!("game-choice-must-be-made"))),
            }
        }
        Ok(())
    }

    /// Makes the choices of another game, and gives those that could not be made. In a chapter the rest are still
    /// made; a game with its own flow stops at the first.
    fn follow<'s>(&mut self, script: &'s [Made]) -> Result<Vec<&'s Made>, Refusal> {
        let mut skipped = Vec::new();
        for plan in script.chunk_by(|one, other| (one.turn, &one.player) == (other.turn, &other.player)) {
            // The arguments of an order that is skipped are skipped with it, and not listed.
            let mut is_skipping = false;
            for made in plan {
                if self.deciding().is_none() {
                    return Ok(skipped);
                }
                if self.turn() == made.turn && self.make(made, is_skipping)? {
                    is_skipping = false;
                    continue;
                }
                if !std::mem::replace(&mut is_skipping, true) {
                    skipped.push(made);
                }
                if self.planning().is_err() {
                    return Ok(skipped);
                }
                if self.state.driver.is_filling_in() {
                    self.try_take_back()?;
                }
            }
        }
        Ok(skipped)
    }

    /// Makes a choice if it is offered, staying silent at any question that now comes before it.
    fn make(&mut self, made: &Made, is_skipping: bool) -> Result<bool, Refusal> {
        if let Some(option) = made.option_in(&self.state, &self.ruleset().image) {
            self.try_decide(option)?;
            return Ok(true);
        }
        let mut game = self.clone();
        while game.deciding().is_some_and(|player| game.players()[player] == made.player) {
            if let Some(option) = made.option_in(&game.state, &self.ruleset().image) {
                game.try_decide(option)?;
                *self = game;
                return Ok(true);
            }
            match game.state.driver.planning().map(|planning| planning.asking.clone()) {
                Some(Asking::Answer { .. } | Asking::Demand(_)) => game.try_decide(0)?,
                // An order that has gained a parameter cannot be finished.
                Some(Asking::Argument { .. })
                    if !is_skipping && made.option == "(end turn)" && game.try_take_back()? => {}
                _ => break,
            }
        }
        Ok(false)
    }
}
