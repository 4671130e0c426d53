//! Takes the option that looks best straight away, in one guess at what is hidden, as if nobody else did anything.

use super::imagination::Imagination;
use crate::game::State;
use crate::vm::Fault;

/// The ways to finish an option that are tried, where it leads to more of one's own choices.
const TRIES: usize = 4;
/// The most of one's own choices that are made at random to see where an option leads.
const FOLLOW_UP: usize = 6;

pub fn choose(imagination: &mut Imagination, real: &State) -> Result<usize, Fault> {
    let picture = imagination.picture(real, false)?;
    let mut options: Vec<usize> = (0..picture.option_count()).collect();
    imagination.dice.shuffle(&mut options);
    // Among equals, doing no more comes first: an order that changes nothing still costs.
    options.sort_by_key(|&option| !picture.driver.ends_the_plan(option));
    let mut best = (f64::MIN, options[0]);
    for option in options {
        for _ in 0..TRIES {
            imagination.machine.charge(picture.size());
            if imagination.machine.is_exhausted() {
                return Ok(best.1);
            }
            let Ok((worth, was_unfinished)) = try_option(imagination, picture.clone(), option) else { break };
            if worth > best.0 {
                best = (worth, option);
            }
            if !was_unfinished {
                break;
            }
        }
    }
    Ok(best.1)
}

/// What one way to finish an option is worth, and whether it had to be finished at random.
fn try_option(imagination: &mut Imagination, mut state: State, option: usize) -> Result<(f64, bool), Fault> {
    let player = imagination.player;
    if !state.driver.ends_the_plan(option) {
        imagination.decide(&mut state, option)?;
    }
    let flow_asks_again = |state: &State| state.driver.planning().is_none() && state.deciding() == Some(player);
    let is_unfinished = state.driver.is_filling_in() || flow_asks_again(&state);
    for _ in 0..FOLLOW_UP {
        if flow_asks_again(&state) {
            imagination.choose_at_random(&mut state)?;
        }
    }
    Ok((imagination.play_on(&mut state, 1)?[player], is_unfinished))
}
