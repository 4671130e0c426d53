//! Players that need no person.

use crate::game::Game;
use crate::vm::Dice;

/// A player that chooses by itself. Its choice follows from its seed and the game alone, so it chooses the same
/// after a save is loaded, and it never changes what the game rolls.
#[derive(Clone, Debug)]
pub struct Bot {
    seed: u64,
}

impl Bot {
    /// A bot that takes any option with the same chance.
    pub fn random(seed: u64) -> Self {
        Self { seed }
    }

    /// The option that it takes at the game's present choice.
    pub fn choose(&self, game: &Game) -> usize {
        Dice::on_stream(self.seed, game.decision_count() as u64 + 1).below(game.option_count())
    }
}
