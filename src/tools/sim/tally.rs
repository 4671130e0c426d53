//! What a simulation has counted. Its size depends on the content, not on the number of games.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Rate;
use super::glossary::Glossary;
use super::probe::Findings;
use super::statistics::quantile;
use crate::compile::pack::Gate;
use crate::game::Refusal;
use crate::present::words::Language;
use crate::source::{Message, msg};

pub type Histogram = BTreeMap<i64, u64>;
pub type Counts = BTreeMap<String, u64>;

/// The most faulty games that are kept.
const FAULTS_KEPT: usize = 5;

/// One simulation, or a shard of one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub heading: Heading,
    /// The shards that it holds, and how many there are in all.
    pub shards: (BTreeSet<u64>, u64),
    pub tally: Tally,
    /// By group and name, all that it and the other runs of its level have reached.
    #[serde(skip)]
    pub reached: BTreeSet<(String, String)>,
    pub glossary: Glossary,
}

/// What was played. Only runs with the same heading can be merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub packs: Vec<(String, String)>,
    pub level: Option<String>,
    pub players: Vec<String>,
    pub bots: Vec<String>,
    pub settings: Vec<(String, String)>,
    pub first_seed: u64,
    pub games: u64,
    pub gates: Vec<Gate>,
    pub is_quick: bool,
    /// The first level of the campaigns, if the games are those in which one reaches this level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign_from: Option<String>,
    /// Whether playtesters played these games. `bots` then says who had each seat, and the seeds are not in a row.
    #[serde(skip)]
    pub is_a_playtest: bool,
    pub is_a_probe: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub jobs_done: u64,
    /// Whether it was halted before it had done all its work.
    pub was_stopped: bool,
    pub games: u64,
    pub decisions: u64,
    pub wins: Counts,
    /// The lowest seed on which each player won.
    pub winning_seeds: Counts,
    pub stars: BTreeMap<String, Histogram>,
    pub turns: Histogram,
    /// For each order, how often it had each outcome.
    pub orders: BTreeMap<String, Counts>,
    pub games_with_order: Counts,
    /// For each side, how many orders it could choose among as it began a turn's plan.
    pub orders_on_offer: BTreeMap<String, Histogram>,
    /// For each side, how well it stood as the third turn began: in every game, and in those that it went on to win.
    pub starts: BTreeMap<String, [Histogram; 2]>,
    /// For each objective that can win a game, how many games it won.
    pub ways_to_win: Counts,
    pub probe: Findings,
    /// For each `tally_…` formula, in how many games each thing ended in its set.
    pub things: BTreeMap<String, Counts>,
    /// For each `gauge_…` formula and each turn, its values.
    pub gauges: BTreeMap<String, BTreeMap<u32, Histogram>>,
    /// How many games were watched line by line, and the lines that none of them ran.
    pub games_watched: u64,
    pub unseen: BTreeMap<String, BTreeSet<usize>>,
    /// The ways in which `idle` or `repeat` won most of a series of games: by doing nothing, or by repeating an order.
    pub upsets: BTreeSet<String>,
    pub faulty_games: u64,
    /// The faults of the faulty games with the lowest seeds, by seed, in English.
    pub faults: BTreeMap<u64, String>,
    /// The same in French, since whoever merges the shards may read either.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) faults_in_french: BTreeMap<u64, String>,
}

pub(super) fn add<K: Ord>(ours: &mut BTreeMap<K, u64>, theirs: BTreeMap<K, u64>) {
    merge(ours, theirs, |sum, more| *sum = sum.saturating_add(more));
}

pub(super) fn merge<K: Ord, V: Default>(
    ours: &mut BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    combine: impl Fn(&mut V, V),
) {
    theirs.into_iter().for_each(|(key, value)| combine(ours.entry(key).or_default(), value));
}

impl Tally {
    /// The quarter of its games that a side began worst, with any that tie: how many it won, and how many they are.
    pub fn comebacks(&self, side: &str) -> Option<(u64, u64)> {
        let [all, won] = self.starts.get(side)?;
        let count =
            |starts: &Histogram| starts.range(..=quantile(all, 25)).fold(0, |sum, it| u64::saturating_add(sum, *it.1));
        Some((count(won), count(all)))
    }

    pub fn merged(mut self, other: Self) -> Self {
        if self.games_watched == 0 {
            self.unseen = other.unseen;
        } else if other.games_watched > 0 {
            self.unseen.iter_mut().for_each(|(file, lines)| {
                lines.retain(|line| other.unseen.get(file).is_some_and(|theirs| theirs.contains(line)))
            });
            self.unseen.retain(|_, lines| !lines.is_empty());
        }
        for (sum, more) in [
            (&mut self.jobs_done, other.jobs_done),
            (&mut self.games, other.games),
            (&mut self.decisions, other.decisions),
            (&mut self.games_watched, other.games_watched),
            (&mut self.faulty_games, other.faulty_games),
        ] {
            *sum = sum.saturating_add(more);
        }
        self.was_stopped |= other.was_stopped;
        self.probe.add(other.probe);
        self.upsets.extend(other.upsets);
        add(&mut self.games_with_order, other.games_with_order);
        add(&mut self.ways_to_win, other.ways_to_win);
        add(&mut self.wins, other.wins);
        add(&mut self.turns, other.turns);
        merge(&mut self.stars, other.stars, add);
        merge(&mut self.orders_on_offer, other.orders_on_offer, add);
        merge(&mut self.starts, other.starts, |ours, theirs| {
            ours.iter_mut().zip(theirs).for_each(|(one, other)| add(one, other))
        });
        merge(&mut self.orders, other.orders, add);
        merge(&mut self.things, other.things, add);
        merge(&mut self.gauges, other.gauges, |ours, theirs| merge(ours, theirs, add));
        other.winning_seeds.into_iter().for_each(|(player, seed)| self.note_win(player, seed));
        self.faults.extend(other.faults);
        self.faults_in_french.extend(other.faults_in_french);
        self.keep_the_first_faults();
        self
    }

    pub fn wins_of(&self, player: &str) -> u64 {
        self.wins.get(player).copied().unwrap_or(0)
    }

    pub fn win_rate(&self, player: &str) -> Rate {
        Rate::of(self.wins_of(player), self.games)
    }

    pub fn note_win(&mut self, player: String, seed: u64) {
        self.winning_seeds.entry(player).and_modify(|lowest| *lowest = seed.min(*lowest)).or_insert(seed);
    }

    pub fn note_fault(&mut self, seed: u64, fault: &Refusal) {
        self.faults.insert(seed, fault.words(&Language::default()));
        self.faults_in_french.insert(seed, fault.words(&Language::built_in("fr")));
        self.keep_the_first_faults();
    }

    fn keep_the_first_faults(&mut self) {
        while self.faults.len() > FAULTS_KEPT {
            self.faults.pop_last();
        }
        self.faults_in_french.retain(|seed, _| self.faults.contains_key(seed));
    }

    pub fn faults_in(&self, language: &Language) -> impl Iterator<Item = (u64, &String)> {
        let is_french = language.code.split('-').next() == Some("fr");
        self.faults.iter().map(move |(seed, english)| {
            (*seed, self.faults_in_french.get(seed).filter(|_| is_french).unwrap_or(english))
        })
    }
}

impl Run {
    /// Gives the reason if the two do not belong together.
    pub fn merged(mut self, other: Self) -> Result<Self, Message> {
        if self.heading != other.heading || self.shards.1 != other.shards.1 {
            return Err(msg!("shard-of-other-content"));
        }
        if !self.shards.0.is_disjoint(&other.shards.0) {
            return Err(msg!("shard-is-there-twice"));
        }
        self.shards.0.extend(other.shards.0);
        merge(&mut self.glossary.lines, other.glossary.lines, Extend::extend);
        Ok(Self { tally: self.tally.merged(other.tally), ..self })
    }

    /// Whether it holds every shard.
    pub fn is_whole(&self) -> bool {
        self.shards.0.len() as u64 == self.shards.1
    }
}
