//! What `fronde probe` adds to a simulation: what each choice is worth, how the level breaks, and the shape of its games.
//!
//! Each game and each hunt is a job of its own, whose findings are added up, so a probe is shared out as a simulation is.

mod ghosts;
mod hunt;
pub mod judgement;
mod study;
mod subjects;
mod wishes;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tally::{add, merge};
use super::{Counts, Histogram};
pub(super) use hunt::{hunt, hunt_count};
pub(super) use study::study;
pub(super) use subjects::{blank, is_bought};

pub const GAMES_IN_A_PROBE: u64 = 40;

/// The causes in [`Usage::setbacks`], besides the outcomes `refused` and `ignored`. JSON reports and shards store them.
pub const TARGET_GONE: &str = "target_gone";
pub const TOO_DEAR: &str = "too_dear";
const CONDITIONS_UNMET: &str = "conditions_unmet";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// The games that were studied whole. Fewer than were played, if it was stopped.
    pub games: u64,
    /// By player, then by kind, then by id.
    pub usage: BTreeMap<String, BTreeMap<String, BTreeMap<String, Usage>>>,
    /// By player, then by the bot that took their seat.
    pub with_a_stronger_bot: BTreeMap<String, BTreeMap<String, Swings>>,
    /// Of the games that had a winner and an `outlook`: the turn from which the winner stayed ahead, how often the lead
    /// changed hands, and how many were won from behind at the half.
    pub decided_on: Histogram,
    pub changes_of_lead: Histogram,
    pub comebacks: u64,
    /// Best first.
    pub exploits: Vec<Exploit>,
}

/// What one player made of an order, a unit, an upgrade, an answer or an option.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    /// At how many choices it was on offer, and at how many it was taken.
    pub offered: u64,
    pub given: u64,
    pub games_offered: u64,
    pub games_given: u64,
    /// How often it was not carried out, by cause.
    pub setbacks: Counts,
    pub when_denied: Swings,
}

/// Of games played twice from one seed, those that a change made a player win, and those that it made them lose.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Swings {
    pub gained: u64,
    pub lost: u64,
}

/// A strategy that a hunt has found, with its result on seeds that no hunt has used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exploit {
    pub side: String,
    pub name: String,
    pub wins: u64,
    pub games: u64,
    pub seed: u64,
    /// The source of its `strategy` definition.
    pub strategy: String,
}

impl Swings {
    pub fn note(&mut self, had_won: bool, has_won: bool) {
        self.gained += u64::from(has_won && !had_won);
        self.lost += u64::from(had_won && !has_won);
    }

    fn add(&mut self, other: Self) {
        (self.gained, self.lost) = (self.gained.saturating_add(other.gained), self.lost.saturating_add(other.lost));
    }
}

impl Usage {
    fn add(&mut self, other: Self) {
        for (sum, more) in [
            (&mut self.offered, other.offered),
            (&mut self.given, other.given),
            (&mut self.games_offered, other.games_offered),
            (&mut self.games_given, other.games_given),
        ] {
            *sum = sum.saturating_add(more);
        }
        add(&mut self.setbacks, other.setbacks);
        self.when_denied.add(other.when_denied);
    }
}

impl Findings {
    pub(super) fn add(&mut self, other: Self) {
        self.games = self.games.saturating_add(other.games);
        self.comebacks = self.comebacks.saturating_add(other.comebacks);
        merge(&mut self.usage, other.usage, |ours, theirs| {
            merge(ours, theirs, |ours, theirs| merge(ours, theirs, Usage::add));
        });
        merge(&mut self.with_a_stronger_bot, other.with_a_stronger_bot, |ours, theirs| {
            merge(ours, theirs, Swings::add)
        });
        add(&mut self.decided_on, other.decided_on);
        add(&mut self.changes_of_lead, other.changes_of_lead);
        self.exploits.extend(other.exploits);
        let rank = |exploit: &Exploit| {
            let share = u128::from(exploit.wins) * 1_000_000 / u128::from(exploit.games.max(1));
            (std::cmp::Reverse(share), exploit.strategy.len(), exploit.name.clone())
        };
        self.exploits.sort_by_key(rank);
    }
}
