//! Plays games under other values, and remembers them so that none is played twice.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Aim;
use crate::game::{Content, Refusal};
use crate::tools::bots::imagination::worth;
use crate::tools::sim::{Plan, Simulator};

/// Whoever does the work: a front end's threads.
pub trait Crew {
    /// Calls `job` once for each number below `count`, in any order. `more` is a guess at the games that will follow.
    fn play(&self, count: usize, more: u64, job: &(dyn Fn(usize) + Sync));
}

/// Names with their values, as `--set` takes them.
pub type Values = Vec<(String, String)>;

/// How one game ended.
#[derive(Clone)]
pub struct Ending {
    winner: Option<usize>,
    /// By seat, from -1 to 1.
    standings: Vec<f64>,
}

impl Ending {
    pub fn is_won_by(&self, seat: usize) -> bool {
        self.winner == Some(seat)
    }

    /// From 0 to 1. It is mostly the win, but still tells a near loss from a hopeless one.
    pub fn score(&self, seat: usize) -> f64 {
        0.8 * f64::from(u8::from(self.is_won_by(seat))) + 0.1 * (1.0 + self.standings[seat])
    }
}

pub struct Bench<'a> {
    content: &'a Content,
    pub plan: &'a Plan,
    crew: &'a dyn Crew,
    /// By values, bots and first seed.
    known: BTreeMap<(Values, Vec<String>, u64), Vec<Ending>>,
    pub games_played: u64,
    /// A guess at the games that will follow those being played, for a bar of progress.
    pub games_to_come: u64,
}

impl<'a> Bench<'a> {
    pub fn new(content: &'a Content, plan: &'a Plan, crew: &'a dyn Crew) -> Self {
        Self { content, plan, crew, known: BTreeMap::new(), games_played: 0, games_to_come: 0 }
    }

    pub fn is_halted(&self) -> bool {
        self.plan.halt.is_raised()
    }

    /// The first so many games from a seed, or more if more are known, or fewer if it is halted.
    pub fn games(&mut self, values: &Values, aim: &Aim, first_seed: u64, count: u64) -> Result<&[Ending], Refusal> {
        let key = (values.clone(), aim.bots.iter().map(ToString::to_string).collect(), first_seed);
        let have = self.known.get(&key).map_or(0, Vec::len) as u64;
        let mut played = Vec::new();
        if have < count && !self.is_halted() {
            let simulator = simulator(self.content, self.plan, values, aim)?;
            played = self
                .each((count - have) as usize, |game| ending(&simulator, first_seed.wrapping_add(have + game as u64)));
        }
        let known = self.known.entry(key).or_default();
        known.extend(played.into_iter().collect::<Result<Vec<_>, _>>()?);
        Ok(known)
    }

    /// One game for each of many sets of values, each on a seed of its own. One that goes wrong gives none.
    pub fn one_game_each(&mut self, all: &[Values], aim: &Aim, first_seed: u64) -> Vec<Option<Ending>> {
        let (content, plan) = (self.content, self.plan);
        self.each(all.len(), |game| {
            ending(&simulator(content, plan, &all[game], aim).ok()?, first_seed.wrapping_add(game as u64)).ok()
        })
    }

    fn each<T: Send + Sync>(&mut self, count: usize, play: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let (results, halt): (Vec<OnceLock<T>>, _) = ((0..count).map(|_| OnceLock::new()).collect(), &self.plan.halt);
        self.games_to_come = self.games_to_come.saturating_sub(count as u64);
        self.crew.play(count, self.games_to_come, &|game| {
            if !halt.is_raised() {
                results[game].get_or_init(|| play(game));
            }
        });
        let results: Vec<T> = results.into_iter().map_while(OnceLock::into_inner).collect();
        self.games_played += results.len() as u64;
        results
    }
}

fn simulator(content: &Content, plan: &Plan, values: &Values, aim: &Aim) -> Result<Simulator, Refusal> {
    let mut setup = plan.setup.clone();
    setup.settings.extend(values.iter().cloned());
    Simulator::new(content, Plan::of(setup, plan.games, aim.bots.clone()), false)
}

fn ending(simulator: &Simulator, seed: u64) -> Result<Ending, Refusal> {
    let (end, ruleset) = (simulator.ending(seed)?, &simulator.ruleset);
    let standings = ruleset.reported(worth(&ruleset.machine(), &end.world, None))?;
    Ok(Ending { winner: end.winner, standings: standings[..simulator.players.len()].into() })
}
