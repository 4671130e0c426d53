//! Reads a probe's counts: which subjects matter, and which strategies are holes.

use serde::Serialize;

use super::{Exploit, Swings, Usage};
use crate::tools::sim::{Caution, Rate, Run, paired_shift};

/// In points of win rate: a shift that is surely smaller than this is no effect, and one surely larger is dominance.
const SHIFT_THAT_MATTERS: f64 = 10.0;
/// What is surely taken in a smaller share than this of the games that offer it is useless, in percent.
const SELDOM: f64 = 10.0;
/// A strategy that wins more than this is a hole, if it also surely wins more than the side's own bot.
const HOLE: f64 = 70.0;

/// In the order in which a designer wants to hear of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Worth {
    Dominant,
    Matters,
    /// The bot does better without it.
    Harmful,
    TooFewGames,
    /// It is taken, but something else does as well.
    NoEffect,
    Useless,
    NeverOffered,
}

pub struct Judged<'r> {
    pub side: &'r str,
    pub kind: &'r str,
    pub id: &'r str,
    pub usage: &'r Usage,
    /// The change in the side's win rate when it is denied this subject.
    pub shift: Rate,
    pub worth: Worth,
}

pub fn shift_of(swings: Swings, games: u64, caution: Caution) -> Rate {
    paired_shift(caution, swings.lost, swings.gained, games)
}

/// Every subject, by seat, then from the one that matters most. The intervals widen with the number of subjects tested.
pub fn subjects(run: &Run) -> Vec<Judged<'_>> {
    let (probe, mut all) = (&run.tally.probe, Vec::new());
    let usages = probe.usage.values().flat_map(|kinds| kinds.values()).flat_map(|ids| ids.values());
    let caution = Caution::among(usages.filter(|usage| usage.given > 0).count());
    for side in &run.heading.players {
        let first = all.len();
        for (kind, ids) in probe.usage.get(side).into_iter().flatten() {
            for (id, usage) in ids {
                let shift = shift_of(usage.when_denied, probe.games, caution);
                all.push(Judged { side, kind, id, usage, shift, worth: worth(usage, shift) });
            }
        }
        all[first..]
            .sort_by(|one, other| one.worth.cmp(&other.worth).then(one.shift.rate.total_cmp(&other.shift.rate)));
    }
    all
}

fn worth(usage: &Usage, shift: Rate) -> Worth {
    match () {
        () if usage.offered == 0 => Worth::NeverOffered,
        () if shift.high < -SHIFT_THAT_MATTERS => Worth::Dominant,
        () if shift.high < 0.0 => Worth::Matters,
        () if shift.low > 0.0 => Worth::Harmful,
        () if Rate::of(usage.games_given, usage.games_offered).high < SELDOM => Worth::Useless,
        () if usage.given > 0 && shift.low > -SHIFT_THAT_MATTERS && shift.high < SHIFT_THAT_MATTERS => Worth::NoEffect,
        () => Worth::TooFewGames,
    }
}

pub fn is_a_hole(run: &Run, exploit: &Exploit) -> bool {
    let rate = Rate::with(Caution::among(run.tally.probe.exploits.len()), exploit.wins, exploit.games);
    let usual = run.tally.win_rate(&exploit.side);
    rate.rate > HOLE && rate.low > usual.rate.max(50.0)
}
