//! `fronde tune`: finds the smallest change to some numbers that brings win rates to a target.

mod aims;
mod bench;
mod knobs;
mod ranking;
pub mod report;
mod search;
pub mod writing;

use crate::game::{Content, Refusal, Ruleset};
use crate::source::msg;
use crate::tools::sim::{Plan, Rate, Sweep};
pub use aims::{Aim, Target};
use bench::Bench;
pub use bench::Crew;
use knobs::Knob;
pub use ranking::Sway;

/// Gates are played from seed 0, so they judge a tuned level on games that tuning never saw.
pub const FIRST_SEED: u64 = 1_000_000;
/// How many of the numbers that sway the result most are then tuned.
const NUMBERS_TUNED: usize = 3;

pub struct Tuning {
    /// Its games are those that judge one set of values. Its bots may be none, to leave them to the gates.
    pub plan: Plan,
    pub varied: Vec<Sweep>,
    pub targets: Vec<Target>,
}

pub struct Tuned {
    pub level: Option<String>,
    /// If nothing was given to vary: the numbers that move the result, most first.
    pub ranking: Vec<Sway>,
    /// Each number that was varied.
    pub picks: Vec<Pick>,
    pub results: Vec<Confirmed>,
    pub is_met: bool,
    pub was_stopped: bool,
    /// Whether every set of values was tried.
    pub is_exhaustive: bool,
    pub games_played: u64,
}

pub struct Pick {
    pub name: String,
    /// None if it is not a plain value.
    pub before: Option<String>,
    /// None if it stays as it is.
    pub after: Option<String>,
}

/// One aim, with its win rate before the change, and after it on fresh seeds.
pub struct Confirmed {
    pub aim: Aim,
    pub before: Rate,
    pub after: Rate,
    pub games: u64,
    pub seed: u64,
}

impl Tuning {
    pub fn run(&self, content: &Content, crew: &dyn Crew) -> Result<Tuned, Refusal> {
        let ruleset = Ruleset::for_setup(content, &self.plan.setup)?;
        let aims = aims::of(&ruleset, &self.plan.bots, &self.targets)?;
        let mut knobs = self.varied.iter().map(|it| Knob::of(&ruleset, it)).collect::<Result<Vec<_>, _>>()?;
        if let Some(twice) =
            (1..knobs.len()).find(|&at| knobs[..at].iter().any(|it| it.adjustable == knobs[at].adjustable))
        {
            return Err(Refusal::Request(msg!("tune-varied-twice", name = &knobs[twice].name)));
        }
        let (mut bench, mut ranking) = (Bench::new(content, &self.plan, crew), Vec::new());
        if knobs.is_empty() {
            ranking = ranking::rank(&mut bench, &ruleset, &aims[0])?;
            knobs = ranking.iter().take(NUMBERS_TUNED).map(|sway| sway.number.knob(&ruleset.content.program)).collect();
        }
        let level = ruleset.image.config.level.map(|level| content.program.things[level].name.clone());
        Ok(Tuned { level, ranking, ..search::search(&mut bench, &knobs, &aims)? })
    }
}
