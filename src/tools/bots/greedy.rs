//! Takes the option that looks best straight away, in one guess at what is hidden, as if nobody else did anything.

use super::imagination::Imagination;
use crate::game::State;
use crate::vm::Fault;

/// The ways to finish an option that are tried, where it leads to more of one's own choices.
const TRIES: usize = 4;
/// The most of one's own choices that are made at random to see where an option leads.
const FOLLOW_UP: usize = 6;

pub fn choose(imagination: &mut Imagination, real: &State) -> Result<usize, Fault> {
    let (picture, player) = (imagination.picture(real, false)?, imagination.player);
    let mut options: Vec<usize> = (0..picture.option_count()).collect();
    imagination.dice.shuffle(&mut options);
    // Among equals, doing no more comes first: an order that changes nothing still costs.
    options.sort_by_key(|&option| !Imagination::ends_the_plan(&picture, option));
    let mut best = (f64::MIN, options[0]);
    for option in options {
        for _ in 0..TRIES {
            let mut state = picture.clone();
            let mut try_it = || {
                if !Imagination::ends_the_plan(&state, option) {
                    state.decide(imagination.ruleset, option)?;
                }
                let is_unfinished = state
                    .planning
                    .as_ref()
                    .map_or(state.deciding() == Some(player), |planning| planning.is_filling_in());
                for _ in 0..FOLLOW_UP {
                    if state.planning.is_none() && state.deciding() == Some(player) {
                        imagination.choose_at_random(&mut state)?;
                    }
                }
                Ok::<_, Fault>((imagination.play_on(&mut state, 1)?[player], is_unfinished))
            };
            let Ok((worth, is_unfinished)) = try_it() else { break };
            if worth > best.0 {
                best = (worth, option);
            }
            if !is_unfinished {
                break;
            }
        }
    }
    Ok(best.1)
}
