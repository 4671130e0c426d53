//! Two bots play pairs of games on one seed with the seats swapped, until it is clear which is the stronger.
//!
//! The test is Wald's sequential one, on the mean and the variance of the pairs. Pairs count in the order of their
//! seeds, so the result is the same on any number of threads.

use serde::Serialize;

use super::{Plan, Rate, Simulator};
use crate::game::{Content, Refusal, Setup};
use crate::tools::bots::Bot;

pub const GAMES_IN_A_DUEL: u64 = 1_000;
/// The test tells an even match from one that is this far from even.
const MARGIN: f64 = 0.1;
/// The logarithms of 0.95 / 0.025 and 0.05 / 0.975: each of the two directions may be wrong 2.5% of the time, and a
/// real difference may be missed 5% of the time.
const SURE_OF_A_DIFFERENCE: f64 = 3.64;
const SURE_OF_NONE: f64 = -2.97;
/// With fewer, the variance is not known well enough.
const FEWEST_PAIRS: u64 = 12;

pub struct Duel {
    pub bots: [Bot; 2],
    first_seed: u64,
    pub most_pairs: u64,
    /// Each level, with the first bot in the first seat and then in the second.
    levels: Vec<(Option<String>, [Simulator; 2])>,
}

/// How many pairs gave the first bot each number of half points, from 0 to 4.
#[derive(Clone, Copy, Default)]
pub struct Pairs([u64; 5]);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Stronger,
    Weaker,
    Even,
    Unsure,
}

impl Duel {
    /// With no level in the setup, the pairs go through all the levels in turn. Among more than two players, each bot
    /// has every other seat.
    pub fn new(content: &Content, setup: &Setup, bots: [Bot; 2], games: u64) -> Result<Self, Refusal> {
        let players = content.try_start(setup)?.players().len();
        let mut levels: Vec<Option<String>> = content.levels().into_iter().map(|level| Some(level.into())).collect();
        if setup.level.is_some() || levels.is_empty() {
            levels = vec![setup.level.clone()];
        }
        let both_ways = |level: Option<String>| {
            let [first, second] = [0, 1].map(|shift| {
                let seats = (0..players).map(|seat| bots[(seat + shift) % 2]).collect();
                Simulator::new(content, Plan::of(Setup { level: level.clone(), ..setup.clone() }, games, seats), false)
            });
            Ok((level, [first?, second?]))
        };
        let levels = levels.into_iter().map(both_ways).collect::<Result<_, Refusal>>()?;
        Ok(Self { bots, first_seed: setup.seed, most_pairs: (games / 2).max(1), levels })
    }

    pub fn levels(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        self.levels.iter().map(|level| level.0.as_deref())
    }

    /// Plays the pair of this rank, from 0, and gives the first bot's half points: 2 for a win, and 1 if nobody wins.
    pub fn play(&self, pair: u64) -> Result<usize, Refusal> {
        let (count, mut half_points) = (self.levels.len() as u64, 0);
        for (shift, simulator) in self.levels[(pair % count) as usize].1.iter().enumerate() {
            let winner = simulator.winner(self.first_seed.wrapping_add(pair / count))?;
            half_points += winner.map_or(1, |seat| if (seat + shift) % 2 == 0 { 2 } else { 0 });
        }
        Ok(half_points)
    }
}

impl Pairs {
    pub fn add(&mut self, half_points: usize) {
        self.0[half_points] += 1;
    }

    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    /// The mean share of a pair's points, and the variance of that mean. The variance counts one more pair of each
    /// extreme, so that a run of like results is not taken for certainty.
    fn mean_and_variance(self) -> (f64, f64) {
        let shares = || self.0.iter().enumerate().map(|(points, &pairs)| (points as f64 / 4.0, pairs as f64));
        let count = self.count().max(1) as f64;
        let mean = shares().map(|(share, pairs)| share * pairs).sum::<f64>() / count;
        let padded = shares().chain([(0.0, 1.0), (1.0, 1.0)]);
        let spread: f64 = padded.map(|(share, pairs)| pairs * (share - mean) * (share - mean)).sum();
        (mean, spread / (count + 1.0) / count)
    }

    pub fn score(self) -> Rate {
        let (mean, variance) = self.mean_and_variance();
        Rate::around(mean, variance)
    }

    pub fn outcome(self) -> Outcome {
        let (mean, variance) = self.mean_and_variance();
        let [above, below] = [MARGIN, -MARGIN].map(|gap| gap * (2.0 * mean - 1.0 - gap) / (2.0 * variance));
        match () {
            () if self.count() < FEWEST_PAIRS => Outcome::Unsure,
            () if above >= SURE_OF_A_DIFFERENCE => Outcome::Stronger,
            () if below >= SURE_OF_A_DIFFERENCE => Outcome::Weaker,
            () if above.max(below) <= SURE_OF_NONE => Outcome::Even,
            () => Outcome::Unsure,
        }
    }
}
