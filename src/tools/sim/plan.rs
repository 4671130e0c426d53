//! What a simulation is to play, and how that is cut into jobs that can be done in any order.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::campaign::Campaign;
use crate::game::Setup;
use crate::tools::bots::Bot;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Its seed is that of the first game; the others follow.
    pub setup: Setup,
    pub games: u64,
    /// One bot for each player, or one for all.
    pub bots: Vec<Bot>,
    /// The shard to play, counted from 1, and the number of shards.
    pub shard: (u64, u64),
    /// Whether it is the quick form of a gate.
    pub is_quick: bool,
    /// If there is one, a game is played only if its seed's campaign reaches the level, and starts with what that hands on.
    pub campaign: Option<Arc<Campaign>>,
    pub depth: Depth,
    pub halt: Halt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Games,
    /// It also hunts for strategies that break the level.
    Exploits,
    /// It also asks what each game's choices were worth.
    Probe,
}

/// A front end raises it to end long work early. What has been found by then is kept.
#[derive(Clone, Debug, Default)]
pub struct Halt(pub Arc<AtomicBool>);

impl Halt {
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A game or a hunt, with its rank among the games or the hunts of all shards.
pub(super) enum Job {
    Game(u64),
    Hunt(u64),
}

impl Plan {
    pub fn of(setup: Setup, games: u64, bots: Vec<Bot>) -> Self {
        let (depth, halt) = (Depth::Games, Halt::default());
        Self { setup, games, bots, shard: (1, 1), is_quick: false, campaign: None, depth, halt }
    }

    /// How many of the jobs fall to this shard.
    pub(super) fn job_count(&self, hunts: u64) -> usize {
        self.games.saturating_add(hunts).saturating_sub(self.shard.0 - 1).div_ceil(self.shard.1) as usize
    }

    /// Hunts are spread among the games, so that work which is stopped early has some of both. They come at odd
    /// intervals, or else one shard in two would have them all.
    pub(super) fn job(&self, hunts: u64, job: usize) -> Job {
        let rank = job as u64 * self.shard.1 + self.shard.0 - 1;
        let interval = ((self.games / hunts.max(1)) & !1) + 1;
        match rank / interval {
            hunt if hunt < hunts && rank.is_multiple_of(interval) => Job::Hunt(hunt),
            earlier => Job::Game(rank - hunts.min(earlier + 1)),
        }
    }
}
