//! What changed between two versions of a pack, and what that does to play.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use similar::algorithms::{Capture, Replace, myers};
use similar::{DiffOp, DiffTag};

use super::sim::{Caution, Plan, Rate, Simulator, paired_shift};
use crate::compile::ir;
use crate::game::{Content, Refusal};

/// A definition that is not the same in both versions.
#[derive(Serialize)]
pub struct ChangedDefinition {
    /// Such as `unit typesetter`.
    pub name: String,
    pub change: Revision,
    /// The lines of its IR that differ, each led by `-` or `+`.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Revision {
    Added,
    Removed,
    Changed,
}

impl From<Revision> for &str {
    fn from(revision: Revision) -> Self {
        match revision {
            Revision::Added => "added",
            Revision::Removed => "removed",
            Revision::Changed => "changed",
        }
    }
}

/// Sorted by name. Layout, comments and the order of definitions have no part in the comparison.
pub fn changed_definitions(old: &Content, new: &Content) -> Vec<ChangedDefinition> {
    let (old, new) = (definitions(old), definitions(new));
    let mut changed = Vec::new();
    for name in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let (change, before, after) = match (old.get(name), new.get(name)) {
            (None, Some(after)) => (Revision::Added, "", &**after),
            (Some(before), None) => (Revision::Removed, &**before, ""),
            (Some(before), Some(after)) if before != after => (Revision::Changed, &**before, &**after),
            _ => continue,
        };
        let [old, new] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
        let marked = |sign: char, lines: &[&str]| {
            lines.iter().map(|line| format!("{sign}{}", line.trim_end())).collect::<Vec<_>>()
        };
        let both =
            |change: DiffOp| [marked('-', &old[change.old_range()]), marked('+', &new[change.new_range()])].concat();
        let lines = changes_between(&old, &new).into_iter().flat_map(both).collect();
        changed.push(ChangedDefinition { name: name.clone(), change, lines });
    }
    changed
}

/// The runs of lines that differ. The search is bounded: on a hard case, they are longer than they need be.
pub fn changes_between(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    // Naming one algorithm keeps the others, which are slow to compile, out of the build.
    let mut changes = Replace::new(Capture::new());
    let Ok(()) = myers::diff(&mut changes, old, 0..old.len(), new, 0..new.len());
    changes.into_inner().into_ops().into_iter().filter(|change| change.tag() != DiffTag::Equal).collect()
}

/// The IR under each heading. Several listeners to one event share theirs.
fn definitions(content: &Content) -> BTreeMap<String, String> {
    let mut all = BTreeMap::<String, String>::new();
    for printed in ir::print_each(&content.program, &content.sources, false, &|_, _| true) {
        all.entry(printed.heading).or_default().push_str(&printed.text);
    }
    all
}

/// One level under both versions, to be played on the same seeds. Its games may be played in any order.
pub struct PairedGames {
    pub plan: Plan,
    old: Simulator,
    new: Simulator,
}

/// How many seeds gave each pair of winners, under the old version and under the new.
#[derive(Default)]
pub struct PairedWins(BTreeMap<[Option<usize>; 2], u64>);

/// How a player's win rate has moved, in percent.
#[derive(Serialize)]
pub struct Shift {
    pub level: Option<String>,
    pub player: String,
    pub games: u64,
    pub old: f64,
    pub new: f64,
    pub shift: Rate,
}

impl PairedGames {
    /// The games of the plan's level, or if it names none, those of each level that both versions have.
    pub fn of_each_level(old: &Content, new: &Content, plan: &Plan) -> Result<Vec<Self>, Refusal> {
        if !old.is_playable() || !new.is_playable() {
            return Ok(Vec::new());
        }
        let pair = |plan: Plan| {
            Ok(Self {
                old: Simulator::new(old, plan.clone(), false)?,
                new: Simulator::new(new, plan.clone(), false)?,
                plan,
            })
        };
        if plan.setup.level.is_some() || old.levels().is_empty() {
            return Ok(vec![pair(plan.clone())?]);
        }
        let at_level = |level: &str| {
            let mut plan = plan.clone();
            plan.setup.level = Some(level.into());
            pair(plan)
        };
        old.levels().into_iter().filter(|level| new.levels().contains(level)).map(at_level).collect()
    }

    /// Plays one of the plan's seeds, counted from 0, under both versions.
    pub fn play(&self, rank: u64) -> Result<PairedWins, Refusal> {
        let seed = self.plan.setup.seed.wrapping_add(rank);
        Ok(PairedWins(BTreeMap::from([([self.old.winner(seed)?, self.new.winner(seed)?], 1)])))
    }

    /// Each player's shift. `wins` must count all the plan's games.
    pub fn shifts(&self, wins: &PairedWins) -> Vec<Shift> {
        let games = self.plan.games;
        let shift = |(seat, player): (usize, &String)| {
            let [both, only_old, only_new] =
                [[true, true], [true, false], [false, true]].map(|has_won| wins.count(seat, has_won));
            Shift {
                level: self.plan.setup.level.clone(),
                player: player.clone(),
                games,
                old: Rate::of(both + only_old, games).rate,
                new: Rate::of(both + only_new, games).rate,
                shift: paired_shift(Caution::USUAL, only_old, only_new, games),
            }
        };
        self.new.players.iter().enumerate().map(shift).collect()
    }
}

impl PairedWins {
    pub fn merged(mut self, other: Self) -> Self {
        for (winners, seeds) in other.0 {
            *self.0.entry(winners).or_default() += seeds;
        }
        self
    }

    /// The seeds on which a player won, or did not, under each version.
    fn count(&self, seat: usize, has_won: [bool; 2]) -> u64 {
        let matching = self.0.iter().filter(|(winners, _)| winners.map(|winner| winner == Some(seat)) == has_won);
        matching.map(|(_, seeds)| seeds).sum()
    }
}
