//! How `search` plans in a chapter: it tries every way to finish the present order, against guesses at the enemy's
//! plan, and drops the worst two thirds after each guess.

use super::imagination::{Imagination, run_turns};
use crate::game::State;
use crate::game::turn::{Addition, Turn};
use crate::vm::{Fault, World};

/// The turns that are run to judge an order.
const IDLE_TURNS: usize = 2;
const FEWEST_GUESSES: usize = 6;
const TRIES_PER_GUESS: usize = 64;
const FINALISTS: usize = 3;

struct Contender {
    option: usize,
    addition: Addition,
    /// What it has added to doing nothing more, over the guesses so far.
    gain: f64,
}

pub fn choose(imagination: &mut Imagination, real: &State, tries: usize) -> Result<usize, Fault> {
    let mut picture = imagination.picture(real, false)?;
    let Some(planning) = picture.driver.planning() else { return Ok(0) };
    let (machine, silence) = (imagination.machine, planning.silent_option());
    let additions = machine.with_fixed_world(&planning.view, || planning.additions(machine))?;
    let mut candidates = fair_share(imagination, additions, (tries * 2 / 3).max(1));
    let mut scratch = Scratch::default();
    for guess in 0..FEWEST_GUESSES.max(tries / TRIES_PER_GUESS) {
        let mut judge_candidates = || {
            // The first guess is that the enemy does nothing.
            if guess > 0 {
                picture = imagination.picture(real, true)?;
            }
            let idle = worth_of(imagination, &picture, None, &mut scratch)?;
            for candidate in candidates.iter_mut().take_while(|_| !imagination.machine.is_exhausted()) {
                let worth = worth_of(imagination, &picture, Some(candidate.addition), &mut scratch);
                candidate.gain += worth.map_or(-1.0, |worth| worth - idle) / candidate.addition.ap().max(1) as f64;
            }
            Ok::<_, Fault>(())
        };
        match judge_candidates() {
            Err(_) if imagination.machine.is_exhausted() => break,
            judged => judged?,
        }
        candidates.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        candidates.truncate(FINALISTS.max(candidates.len() / 3));
    }
    let best = candidates.first().filter(|best| best.gain > 0.0 || silence.is_none());
    Ok(best.map(|best| best.option).or(silence).unwrap_or(0))
}

/// At most this many, taken at random from each option in turn, so that one with many ways does not hide the others.
fn fair_share(imagination: &mut Imagination, mut additions: Vec<(usize, Addition)>, most: usize) -> Vec<Contender> {
    imagination.dice.shuffle(&mut additions);
    let mut taken = vec![0; additions.iter().map(|(option, _)| option + 1).max().unwrap_or(0)];
    let rank = |(option, addition): (usize, Addition)| {
        taken[option] += 1;
        (taken[option], Contender { option, addition, gain: 0.0 })
    };
    let mut ranked: Vec<(usize, Contender)> = additions.into_iter().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().take(most).map(|(_, candidate)| candidate).collect()
}

/// Buffers that each trial reuses, so that it allocates nothing.
#[derive(Default)]
struct Scratch {
    world: World,
    turn: Turn,
}

fn worth_of(
    imagination: &Imagination,
    picture: &State,
    addition: Option<Addition>,
    Scratch { world, turn }: &mut Scratch,
) -> Result<f64, Fault> {
    let Some(planning) = picture.driver.planning() else { return Ok(0.0) };
    imagination.machine.charge_for_copying(&picture.world);
    world.clone_from(&picture.world);
    turn.take_plans(&planning.turn);
    if let Some(addition) = addition {
        turn.add(imagination.player as i64, addition);
    }
    let winner = run_turns(imagination.machine, &planning.rules, turn, world, IDLE_TURNS)?;
    Ok(imagination.worth(world, winner)?[imagination.player])
}
