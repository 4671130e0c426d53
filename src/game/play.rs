//! A game in progress.

use std::sync::Arc;

use super::save::Step;
use super::{Error, Ruleset, Setup, State};
use crate::compile::ir::Variable;
use crate::source::listed;
use crate::vm::{Fault, Thread};

/// A game in progress. Players are numbered from 0. A clone plays on exactly as the original does.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) ruleset: Arc<Ruleset>,
    pub(crate) state: State,
    pub(crate) setup: Arc<Setup>,
    pub(super) origin: Arc<Origin>,
    /// Those made since the origin.
    pub(super) decisions: Vec<u32>,
    /// How many decisions had been made at each point that the present player can go back to.
    pub(super) checkpoints: Vec<usize>,
}

/// Where a game can be played again from: its opening, or the point at which it was taken up under changed content.
#[derive(Debug)]
pub(super) struct Origin {
    pub state: State,
    /// What came before.
    pub history: Vec<Step>,
    choices: usize,
}

impl Origin {
    pub fn new(state: State, history: Vec<Step>) -> Self {
        Self { state, choices: history.iter().filter_map(Step::choice).count(), history }
    }
}

impl Game {
    pub(crate) fn new(ruleset: Arc<Ruleset>, setup: &Setup) -> Result<Self, Error> {
        let state = State::open(&ruleset, setup.seed, true).map_err(|fault| ruleset.content.error(&fault))?;
        Ok(Self::from_origin(ruleset, setup, Origin::new(state, Vec::new())))
    }

    pub(super) fn from_origin(ruleset: Arc<Ruleset>, setup: &Setup, origin: Origin) -> Self {
        let (state, setup) = (origin.state.clone(), setup.clone().into());
        Self { ruleset, state, setup, origin: origin.into(), decisions: Vec::new(), checkpoints: Vec::new() }
    }

    pub(crate) fn reported<T>(&self, result: Result<T, Fault>) -> Result<T, Error> {
        result.map_err(|fault| self.ruleset.content.error(&fault))
    }

    /// A new game like this one, with another seed. It is much quicker than starting one from the content.
    pub fn restart(&self, seed: u64) -> Result<Self, Error> {
        let state = self.reported(State::open(&self.ruleset, seed, self.state.stage.journal.is_some()))?;
        Ok(Self::from_origin(
            self.ruleset.clone(),
            &Setup { seed, ..Setup::clone(&self.setup) },
            Origin::new(state, Vec::new()),
        ))
    }

    /// Keeps no story from here on, which makes play several times quicker.
    pub fn stop_story(&mut self) {
        self.state.stage.journal = None;
    }

    /// The ids of the players.
    pub fn players(&self) -> Vec<&str> {
        self.ruleset.player_ids()
    }

    pub(crate) fn seat_of(&self, id: &str) -> Result<usize, Error> {
        let seat = self.players().iter().position(|player| player.eq_ignore_ascii_case(id.trim()));
        seat.ok_or_else(|| Error::Request(format!("nobody is called `{id}`: choose {}", listed(self.players(), "or"))))
    }

    /// The rank of the level being played.
    pub(crate) fn level_rank(&self) -> Option<usize> {
        self.ruleset.content.level_things().iter().position(|&level| Some(level) == self.ruleset.image.config.level)
    }

    pub(crate) fn origin_is_the_opening(&self) -> bool {
        self.origin.history.is_empty()
    }

    pub(crate) fn decisions_made(&self) -> impl Iterator<Item = usize> {
        self.decisions.iter().map(|&option| option as usize)
    }

    pub(super) fn require_player(&self, player: usize) -> Result<(), Error> {
        match self.ruleset.image.config.players {
            count if player < count => Ok(()),
            count => {
                Err(Error::Request(format!("there is no player {player}: the {count} players are numbered from 0")))
            }
        }
    }

    /// In a chapter, the option that a side which plans no more would take.
    pub(crate) fn silent_option(&self) -> Option<usize> {
        self.state.planning.as_ref()?.silent_option()
    }

    /// The player who must choose, or none once the game is over.
    pub fn deciding(&self) -> Option<usize> {
        self.state.deciding()
    }

    /// How many options that player has.
    pub fn option_count(&self) -> usize {
        self.state.option_count()
    }

    /// Takes an option, counted from 0, and plays on to the next choice. On an error the game stays as it was.
    pub fn decide(&mut self, option: usize) -> Result<(), Error> {
        let (player, count) = (self.deciding(), self.option_count());
        if option >= count {
            let reason = if player.is_none() {
                "the game is over".into()
            } else {
                format!("the {count} options are numbered from 0")
            };
            return Err(Error::Request(format!("there is no option {option}: {reason}")));
        }
        let starts_something = self.state.planning.as_ref().is_some_and(|planning| !planning.is_filling_in());
        if let Err(fault) = self.state.decide(&self.ruleset, option) {
            self.replay(self.decisions.len())?;
            return self.reported(Err(fault));
        }
        self.checkpoints.extend(starts_something.then_some(self.decisions.len()));
        if self.deciding() != player {
            self.checkpoints.clear();
        }
        self.decisions.push(option as u32);
        Ok(())
    }

    /// In a chapter, takes back the last order or answer of the player who is planning. Gives false if there is none.
    pub fn take_back(&mut self) -> Result<bool, Error> {
        self.checkpoints.pop().map_or(Ok(false), |decisions| self.replay(decisions).map(|()| true))
    }

    /// Going back is rare, so it is done by playing again rather than by keeping copies.
    pub(super) fn replay(&mut self, decisions: usize) -> Result<(), Error> {
        self.decisions.truncate(decisions);
        let mut state = self.origin.state.clone();
        state.stage.journal.take_if(|_| self.state.stage.journal.is_none());
        self.reported(self.decisions.iter().try_for_each(|&option| state.decide(&self.ruleset, option as usize)))?;
        self.state = state;
        Ok(())
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<usize> {
        self.state.winner
    }

    /// The number of the turn, if the game has a `var turn`.
    pub fn turn(&self) -> Option<u32> {
        self.state.turn(&self.ruleset)
    }

    /// In a chapter, the stars that a side has earned.
    pub fn stars(&self, player: usize) -> Option<u32> {
        let stars = self.require_player(player).ok().and(self.ruleset.content.rules.as_ref())?.stars;
        let stars = Thread::default().evaluate(&self.ruleset.image, &self.state.stage.world, stars, &[player as i64]);
        u32::try_from(stars.ok()?.word).ok()
    }

    /// The value of a `var`, a `let` or a formula with no parameters, as the language writes it. It sees every secret.
    pub fn inspect(&self, name: &str) -> Result<String, Error> {
        let (image, world) = (&self.ruleset.image, &self.state.stage.world);
        let is_plain =
            |variable: &Variable| variable.name == name && variable.owner.is_none() && variable.indices.is_empty();
        if let Some((id, variable)) = image.program.variables.iter().rfind(|(_, variable)| is_plain(variable)) {
            return self.reported(image.quote(world, &world.read(&image.layout, id, 0), variable.ty));
        }
        let found =
            image.program.functions.iter().rfind(|(_, function)| function.is_a_reading() && function.name == name);
        let (id, formula) =
            found.ok_or_else(|| Error::Request(format!("there is no plain `var` or formula `{name}`")))?;
        self.reported(
            Thread::default()
                .evaluate(image, world, id, &[])
                .and_then(|value| image.quote(world, &value, formula.returns)),
        )
    }

    /// How many choices have been made.
    pub fn decision_count(&self) -> usize {
        self.origin.choices + self.decisions.len()
    }

    /// A digest of the state, secrets included. Equal games have equal hashes, in one release and with one content.
    pub fn state_hash(&self) -> u64 {
        self.state.hash()
    }
}
