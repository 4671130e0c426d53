//! `expert`. In a chapter it works out a whole turn's orders at once, and then takes the options that lead there.
//! `lookahead` is for a game with its own flow.

mod arena;
mod contest;
pub mod lookahead;
mod repertoire;

use super::imagination::Imagination;
use super::plan::{Plan, dice_of_the_turn};
use super::planner;
use crate::game::State;
use crate::game::turn::{Asking, Planning};
use crate::vm::Fault;
use arena::Arena;

pub fn choose(
    imagination: &mut Imagination,
    real: &State,
    planning: &Planning,
    seed: u64,
    tries: u32,
) -> Result<usize, Fault> {
    let (machine, given) = (imagination.machine, planning.planned().collect::<Vec<_>>());
    let mut orders_after = |kept: usize| {
        imagination.dice = dice_of_the_turn(machine, planning, seed)?;
        let earlier = planning.after_orders(machine, kept)?;
        let orders = contest::best_orders(&mut Arena::new(imagination, real, &earlier, tries)?, &earlier, tries)?;
        Ok::<_, Fault>([&given[..kept], &orders].concat())
    };
    if !matches!(planning.asking, Asking::Order | Asking::Argument { .. }) {
        imagination.dice = dice_of_the_turn(machine, planning, seed)?;
        return best_answer(&mut Arena::new(imagination, real, planning, tries)?, planning);
    }
    let mut orders = match planning.worked_out.get() {
        Some((with, orders)) if *with == tries => orders.clone(),
        _ => orders_after(0)?,
    };
    planning.worked_out.get_or_init(|| (tries, orders.clone()));
    // A person or a strategy has begun the plan in another way.
    if !orders.starts_with(&given) {
        orders = orders_after(given.len())?;
    }
    match (Plan { orders, ..Plan::default() }).next_option(machine, planning)?.or(planning.silent_option()) {
        Some(option) => Ok(option),
        None => planner::choose(imagination, real, tries as usize),
    }
}

/// To the news, or to a demand.
fn best_answer(arena: &mut Arena, planning: &Planning) -> Result<usize, Fault> {
    let mut best = (f64::MIN, 0);
    for (option, answer) in planning.additions(arena.machine())? {
        let worth = (0..arena.guesses.len()).map(|guess| arena.worth_of_an_answer(answer, guess)).sum();
        if worth > best.0 {
            best = (worth, option);
        }
    }
    Ok(best.1)
}
