//! Plays a game on to its end, with no story and no way back.

use crate::game::{Observer, Ruleset, State};
use crate::source::limits;
use crate::tools::bots::{Bot, endless_game};
use crate::vm::{Fault, Machine};

/// Where a game has got to. A bot's dice follow from its seed and its count of choices.
#[derive(Clone)]
pub struct Playout<'r> {
    pub ruleset: &'r Ruleset,
    pub state: State,
    pub seed: u64,
    pub choices_made: usize,
}

impl<'r> Playout<'r> {
    pub fn open(ruleset: &'r Ruleset, seed: u64) -> Result<Self, Fault> {
        Ok(Self { ruleset, state: State::open(ruleset, seed, &mut ())?, seed, choices_made: 0 })
    }

    /// The option that a player's bot takes now. `bots` has one for each player, or one for all.
    #[inline]
    pub fn choice_of(&self, bots: &[Bot], player: usize) -> Result<usize, Fault> {
        bots[player.min(bots.len() - 1)].choose_in(self.ruleset, &self.state, self.seed, self.choices_made)
    }

    /// Gives the last state. `choose` is given the player who must choose, and gives their option.
    pub fn play_out(
        mut self,
        observer: &mut dyn Observer,
        mut choose: impl FnMut(&Machine, &mut Self, usize) -> Result<usize, Fault>,
    ) -> Result<State, Fault> {
        let machine = self.ruleset.machine();
        while let Some(player) = self.state.deciding() {
            if self.choices_made >= limits::CHOICES_IN_A_GAME {
                return Err(endless_game(self.ruleset));
            }
            let option = choose(&machine, &mut self, player)?;
            machine.refill();
            self.state.decide(&machine, option, observer)?;
            self.choices_made += 1;
        }
        Ok(self.state)
    }

    pub fn played_by(self, bots: &[Bot]) -> Result<State, Fault> {
        self.play_out(&mut (), |_, playout, player| playout.choice_of(bots, player))
    }
}
