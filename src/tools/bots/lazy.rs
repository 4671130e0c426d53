//! Players that make no effort. A level in which one of them beats `search` is broken.

use crate::game::turn::Pick;
use crate::game::{Ruleset, State};
use crate::vm::Dice;

/// Stays silent in a chapter, and takes the last option in a whole game, which is to decline where one may.
pub fn idle(state: &State) -> usize {
    state.driver.silent_option().unwrap_or(state.option_count().saturating_sub(1))
}

/// Gives one order for as long as it is offered, with any arguments. The seed tells which of the side's orders.
pub fn repeat(ruleset: &Ruleset, state: &State, seed: u64, dice: &mut Dice) -> usize {
    let Some(planning) = state.driver.planning() else { return idle(state) };
    if state.driver.is_filling_in() {
        return dice.below(state.option_count());
    }
    let orders = ruleset.orders_of(planning.side as usize);
    let wanted = orders.get((seed % orders.len().max(1) as u64) as usize);
    let found = wanted.and_then(|&order| planning.options.iter().position(|pick| *pick == Pick::Begin(order)));
    found.unwrap_or_else(|| idle(state))
}
