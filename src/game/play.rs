//! A game in progress.

use std::sync::Arc;

use super::timeline::Timeline;
use super::turn::USUAL_ORDERS;
use super::{Journal, Observer, Origin, Recorder, Refusal, Replay, Ruleset, Setup, State};
use crate::compile::ir::Variable;
use crate::source::{msg, one_of};
use crate::vm::{Fault, SpareThreads};

/// A game in progress. Players are numbered from 0. A clone plays on exactly as the original does.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) state: State,
    pub(crate) timeline: Timeline,
    /// None once the story has been stopped.
    pub(crate) journal: Option<Journal>,
    /// How many choices had been made at each point that the present player can go back to.
    pub(super) undo_marks: Vec<usize>,
    spare_threads: SpareThreads,
}

impl Game {
    pub(crate) fn new(ruleset: Arc<Ruleset>, setup: &Setup, mut journal: Option<Journal>) -> Result<Self, Refusal> {
        let state = ruleset.reported(State::open(&ruleset, setup.seed, &mut journal.as_mut().map(Recorder::new)))?;
        Ok(Self::from_origin(ruleset, setup, Origin::default(), state, journal))
    }

    pub(super) fn from_origin(
        ruleset: Arc<Ruleset>,
        setup: &Setup,
        origin: Origin,
        state: State,
        journal: Option<Journal>,
    ) -> Self {
        let mut timeline = Timeline::new(ruleset, setup.clone(), origin, &state, length_of(&journal));
        if journal.is_none() {
            timeline.become_sparse();
        }
        Self {
            state,
            timeline,
            journal,
            undo_marks: Vec::with_capacity(USUAL_ORDERS),
            spare_threads: SpareThreads::default(),
        }
    }

    pub(crate) fn ruleset(&self) -> &Arc<Ruleset> {
        self.timeline.ruleset()
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.timeline.setup()
    }

    pub(crate) fn reported<T>(&self, result: Result<T, Fault>) -> Result<T, Refusal> {
        self.ruleset().reported(result)
    }

    pub(crate) fn try_restart(&self, seed: u64) -> Result<Self, Refusal> {
        let journal = self.journal.as_ref().map(|_| Journal::default());
        Self::new(self.ruleset().clone(), &Setup { seed, ..self.setup().clone() }, journal)
    }

    /// The same game, for players who read another language.
    pub(crate) fn in_language(&self, language: &str) -> Result<Self, Refusal> {
        let mut game = self.clone();
        game.timeline.set_ruleset(self.ruleset().in_language(language)?);
        Ok(game)
    }

    /// Keeps no story from here on, which makes play several times quicker.
    pub fn stop_story(&mut self) {
        self.journal = None;
        self.timeline.become_sparse();
    }

    /// The ids of the players.
    pub fn players(&self) -> Vec<&str> {
        self.ruleset().player_ids()
    }

    pub(crate) fn seat_of(&self, id: &str) -> Result<usize, Refusal> {
        let seat = self.players().iter().position(|player| player.eq_ignore_ascii_case(id.trim()));
        seat.ok_or_else(|| Refusal::Request(msg!("game-unknown-player", id = id, players = one_of(self.players()))))
    }

    /// The rank of the level being played.
    pub(crate) fn level_rank(&self) -> Option<usize> {
        self.ruleset().content.level_things().iter().position(|&level| Some(level) == self.ruleset().image.config.level)
    }

    pub(crate) fn require_player(&self, player: usize) -> Result<(), Refusal> {
        match self.ruleset().image.config.players {
            count if player < count => Ok(()),
            count => Err(Refusal::Request(msg!("game-no-such-seat", player = player, players = count))),
        }
    }

    /// The player who must choose, or none once the game is over.
    pub fn deciding(&self) -> Option<usize> {
        self.state.deciding()
    }

    /// How many options that player has.
    pub fn option_count(&self) -> usize {
        self.state.option_count()
    }

    pub(crate) fn try_decide(&mut self, option: usize) -> Result<(), Refusal> {
        self.decide_observed(option, &mut ())
    }

    /// As `decide`, with one more observer than the journal's.
    pub(super) fn decide_observed(&mut self, option: usize, observer: &mut dyn Observer) -> Result<(), Refusal> {
        let (player, count) = (self.deciding(), self.option_count());
        if option >= count {
            return Err(Refusal::Request(match player {
                None => msg!("game-no-option-once-over", option = option),
                Some(_) => msg!("game-no-such-option", option = option, options = count),
            }));
        }
        let (made_before, can_be_taken_back) = (self.timeline.choices().len(), self.state.driver.can_be_taken_back());
        let machine = self.timeline.ruleset().machine().reusing(std::mem::take(&mut self.spare_threads));
        let mut observers = (self.journal.as_mut().map(Recorder::new), observer);
        if let Err(fault) = self.state.decide(&machine, option, &mut observers) {
            self.go_back_to(made_before)?;
            return self.reported(Err(fault));
        }
        let steps = machine.steps_spent();
        self.spare_threads = machine.into_spare_threads();
        self.timeline.add(option, steps, &self.state, length_of(&self.journal));
        if self.deciding() != player {
            self.undo_marks.clear();
        } else if can_be_taken_back {
            self.undo_marks.push(made_before);
        }
        Ok(())
    }

    pub(crate) fn try_take_back(&mut self) -> Result<bool, Refusal> {
        let Some(&choices) = self.undo_marks.last() else { return Ok(false) };
        self.go_back_to(choices)?;
        Ok(true)
    }

    /// Becomes the game as it was after some of the choices of its timeline.
    pub(super) fn go_back_to(&mut self, choices: usize) -> Result<(), Refusal> {
        self.timeline.truncate(choices);
        self.undo_marks.retain(|&mark| mark < choices);
        let copy = self.timeline.copy_before(choices);
        if let Some(journal) = &mut self.journal {
            journal.truncate(copy.journal_length);
        }
        let ruleset = self.timeline.ruleset();
        let replay = Replay::new(&ruleset.image, copy.state.clone(), &self.timeline.choices()[copy.choices..]);
        self.state = ruleset.reported(replay.finish(&mut self.journal.as_mut().map(Recorder::new)))?;
        Ok(())
    }

    /// The winner, once there is one.
    pub fn winner(&self) -> Option<usize> {
        self.state.winner
    }

    /// The number of the turn, if the game has a `var turn`.
    pub fn turn(&self) -> Option<u32> {
        self.state.turn(&self.ruleset().image)
    }

    /// In a chapter, the stars that a side has earned.
    pub fn stars(&self, player: usize) -> Option<u32> {
        self.require_player(player).ok()?;
        let stars = self.state.driver.planning()?.rules.stars;
        u32::try_from(self.ruleset().machine().ask(&self.state.world, stars, &[player as i64]).ok()?).ok()
    }

    pub(crate) fn try_inspect(&self, name: &str) -> Result<String, Refusal> {
        let (machine, world) = (self.ruleset().machine(), &self.state.world);
        let is_plain =
            |variable: &Variable| variable.name == name && variable.owner.is_none() && variable.indices.is_empty();
        if let Some((id, variable)) = machine.program.variables.iter().rfind(|(_, variable)| is_plain(variable)) {
            return self.reported(machine.quote(world, &world.read(&machine.layout, id, 0), variable.ty));
        }
        let found =
            machine.program.functions.iter().rfind(|(_, function)| function.is_a_reading() && function.name == name);
        let (id, formula) = found.ok_or_else(|| Refusal::Request(msg!("game-nothing-to-inspect", name = name)))?;
        self.reported(machine.evaluate(world, id, &[]).and_then(|value| machine.quote(world, &value, formula.returns)))
    }

    /// How many choices have been made.
    pub fn decision_count(&self) -> usize {
        self.timeline.origin().choices + self.timeline.choices().len()
    }

    /// A digest of the state, secrets included. Equal games have equal hashes, in one release and with one content.
    pub fn state_hash(&self) -> u64 {
        self.state.hash()
    }
}

fn length_of(journal: &Option<Journal>) -> usize {
    journal.as_ref().map_or(0, |journal| journal.entries().len())
}
