//! Finds the numbers that move a win rate most.
//!
//! There are too many to try one at a time. So each game of a first round moves half of them at random, and tells a
//! little about every one. The most promising are then measured by themselves, on paired seeds.

use super::Aim;
use super::bench::{Bench, Ending, Values};
use super::knobs::Number;
use crate::game::{Refusal, Ruleset};
use crate::tools::sim::{Caution, Rate, paired_shift};
use crate::vm::Dice;

const FINALISTS: usize = 8;
/// The author is likelier to want one of their own numbers changed than one of a dependency's.
const WEIGHT_OF_OWN: f64 = 1.5;
/// What is added to the first seed for the first round.
const SEEDS_OF_THE_FIRST_ROUND: u64 = 200_000;

pub struct Sway {
    pub(super) number: Number,
    pub name: String,
    /// The present value, a lower one and a higher one.
    pub values: [String; 3],
    /// The change in the win rate, from the lower value to the higher.
    pub shift: Rate,
    /// The same in a measure that also counts near misses, which orders numbers that win no game by themselves.
    strength: f64,
}

fn stride(number: Number) -> i64 {
    (number.value.abs() / 3).max(1)
}

pub fn rank(bench: &mut Bench, ruleset: &Ruleset, aim: &Aim) -> Result<Vec<Sway>, Refusal> {
    let (program, seed) = (&ruleset.content.program, bench.plan.setup.seed);
    let games = (bench.plan.games / 8).max(16).min(bench.plan.games);
    bench.games_to_come = bench.plan.games.saturating_mul(6) + 2 * games * FINALISTS as u64;
    let (finalists, mut sways) = (finalists(bench, ruleset, aim), Vec::new());
    for &number in &finalists {
        let name = number.adjustable.name(program);
        let values = [0, -2, 2].map(|strides| number.moved(program, strides * stride(number)).1);
        let mut endings = |value: &String| {
            bench.games(&vec![(name.clone(), value.clone())], aim, seed, games).map(<[Ending]>::to_vec)
        };
        // Nobody asked for these values, so rules that go wrong with one are not at fault.
        let (Ok(low), Ok(high)) = (endings(&values[1]), endings(&values[2])) else { continue };
        let pairs = || low.iter().zip(&high);
        let count =
            |won: [bool; 2]| pairs().filter(|(low, high)| [low, high].map(|it| it.is_won_by(aim.seat)) == won).count();
        let (lost, gained, all) = (count([true, false]) as u64, count([false, true]) as u64, pairs().count() as u64);
        let strength = pairs().map(|(low, high)| high.score(aim.seat) - low.score(aim.seat)).sum::<f64>().abs();
        let shift = paired_shift(Caution::among(finalists.len()), lost, gained, all);
        sways.extend((all > 0).then_some(Sway { number, name, values, shift, strength }));
    }
    sways.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    Ok(sways)
}

fn finalists(bench: &mut Bench, ruleset: &Ruleset, aim: &Aim) -> Vec<Number> {
    let (program, numbers, mut dice) =
        (&ruleset.content.program, Number::all(ruleset), Dice::new(bench.plan.setup.seed));
    if numbers.len() <= FINALISTS {
        return numbers;
    }
    let mut draw = |_| numbers.iter().map(|_| [-2, -1, 0, 0, 0, 0, 1, 2][dice.below(8)]).collect::<Vec<i64>>();
    let moves: Vec<Vec<i64>> = (0..bench.plan.games.saturating_mul(2)).map(&mut draw).collect();
    let values = |strides: &Vec<i64>| {
        let moved = numbers.iter().zip(strides).filter(|(_, strides)| **strides != 0);
        moved.map(|(it, strides)| (it.adjustable.name(program), it.moved(program, strides * stride(*it)).1)).collect()
    };
    let (all, seed): (Vec<Values>, _) = (moves.iter().map(values).collect(), bench.plan.setup.seed);
    let endings = bench.one_game_each(&all, aim, seed.wrapping_add(SEEDS_OF_THE_FIRST_ROUND));
    let scored = moves.iter().zip(endings).filter_map(|(strides, ending)| Some((strides, ending?.score(aim.seat))));
    let scored: Vec<(&Vec<i64>, f64)> = scored.collect();
    let mean = scored.iter().map(|(_, score)| score).sum::<f64>() / scored.len().max(1) as f64;
    let promise = |at: usize| {
        let covariance: f64 = scored.iter().map(|(strides, score)| strides[at] as f64 * (score - mean)).sum();
        covariance.abs() * if numbers[at].is_own { WEIGHT_OF_OWN } else { 1.0 }
    };
    let mut ranked: Vec<(f64, Number)> =
        numbers.iter().enumerate().map(|(at, &number)| (promise(at), number)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    // Chance alone would fill the places in a small pack, so half are kept for the author's own.
    let own = ranked.iter().filter(|(_, number)| number.is_own).take(FINALISTS / 2).map(|(_, number)| *number);
    let mut finalists: Vec<Number> = own.collect();
    for (_, number) in ranked {
        if finalists.len() < FINALISTS && finalists.iter().all(|known| known.adjustable != number.adjustable) {
            finalists.push(number);
        }
    }
    finalists
}
