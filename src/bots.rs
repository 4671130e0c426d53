//! Players that need no person.

use crate::game::Game;
use crate::vm::Dice;

/// A player that chooses by itself. It has dice of its own, so it never changes what the game rolls.
#[derive(Clone, Debug)]
pub struct Bot {
    dice: Dice,
}

impl Bot {
    /// A bot that takes any option with the same chance.
    pub fn random(seed: u64, player: usize) -> Self {
        Self { dice: Dice::on_stream(seed, (player as u64).wrapping_add(1)) }
    }

    /// The option that it takes at the game's present choice.
    pub fn choose(&mut self, game: &Game) -> usize {
        self.dice.below(game.option_count())
    }
}
