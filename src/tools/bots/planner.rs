//! How `search` plans in a chapter: it tries every way to finish the present order, against guesses at the enemy's
//! plan, and drops the worst two thirds after each guess.

use super::imagination::Imagination;
use crate::game::State;
use crate::game::turn::{Addition, Rules, Turn};
use crate::vm::{Fault, Stage};

/// The turns that are run to judge an order.
const IDLE_TURNS: usize = 2;
const FEWEST_GUESSES: usize = 6;
const TRIES_PER_GUESS: usize = 64;
const FINALISTS: usize = 3;

struct Candidate {
    option: usize,
    addition: Addition,
    /// What it has added to doing nothing more, over the guesses so far.
    gain: f64,
}

pub fn choose(imagination: &mut Imagination, real: &State, rules: &Rules, tries: usize) -> Result<usize, Fault> {
    let mut picture = imagination.picture(real, false)?;
    let Some(planning) = &mut picture.planning else { return Ok(0) };
    let (additions, silence) = (planning.additions(&imagination.ruleset.image, rules)?, planning.silent_option());
    let mut candidates = fair_share(imagination, additions, (tries * 2 / 3).max(1));
    let (mut stage, mut turn) = (picture.stage.clone(), Turn::default());
    for guess in 0..FEWEST_GUESSES.max(tries / TRIES_PER_GUESS) {
        // The first guess is that the enemy does nothing.
        if guess > 0 {
            picture = imagination.picture(real, true)?;
        }
        let mut worth = |addition| worth_of(imagination, rules, &picture, addition, &mut stage, &mut turn);
        let idle = worth(None)?;
        for candidate in &mut candidates {
            let gain = worth(Some(candidate.addition)).map_or(-1.0, |worth| worth - idle);
            candidate.gain += gain / candidate.addition.ap().max(1) as f64;
        }
        candidates.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        candidates.truncate(FINALISTS.max(candidates.len() / 3));
    }
    let best = candidates.first().filter(|best| best.gain > 0.0 || silence.is_none());
    Ok(best.map(|best| best.option).or(silence).unwrap_or(0))
}

/// At most this many, taken at random from each option in turn, so that one with many ways does not hide the others.
fn fair_share(imagination: &mut Imagination, mut additions: Vec<(usize, Addition)>, most: usize) -> Vec<Candidate> {
    imagination.dice.shuffle(&mut additions);
    let mut taken = vec![0; additions.iter().map(|(option, _)| option + 1).max().unwrap_or(0)];
    let rank = |(option, addition): (usize, Addition)| {
        taken[option] += 1;
        (taken[option], Candidate { option, addition, gain: 0.0 })
    };
    let mut ranked: Vec<(usize, Candidate)> = additions.into_iter().map(rank).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().take(most).map(|(_, candidate)| candidate).collect()
}

/// The stage and the turn are only there to lend their memory.
fn worth_of(
    imagination: &Imagination,
    rules: &Rules,
    picture: &State,
    addition: Option<Addition>,
    stage: &mut Stage,
    turn: &mut Turn,
) -> Result<f64, Fault> {
    stage.world.clone_from(&picture.stage.world);
    picture.planning.iter().for_each(|planning| turn.take_plans(&planning.turn));
    addition.into_iter().for_each(|addition| turn.add(imagination.player as i64, addition));
    let winner = imagination.run_turns(rules, turn, stage, IDLE_TURNS)?;
    Ok(imagination.judge(stage, winner)?[imagination.player])
}
