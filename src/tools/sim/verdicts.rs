//! Judges a run against its gates.

use std::collections::BTreeSet;

use super::figures::decimal;
use super::{Caution, Rate, Run};
use crate::compile::conventions::Outcome;
use crate::source::{Argument, Message, all_of, msg};
use crate::tools::bots::Bot;

/// A bot that makes no effort and wins a game plays this many in all, and must not win most of them.
pub const SERIES: u64 = 5;

/// Groups in [`Run::reached`]. The brackets keep them apart from the names of tallies.
const STARS: &str = "(stars)";
const WAYS_TO_WIN: &str = "(ways to win)";

/// In a tally's upsets, stands where the name of a repeated order would. Shards store it.
pub const DOING_NOTHING: &str = "doing nothing";

#[derive(Debug)]
pub struct Verdict {
    pub gate: Message,
    pub passed: bool,
    pub found: Option<Message>,
}

/// Lets each run know what the others of its level have reached, since some things take skill and others take folly. An
/// order need be worth giving in only one level.
pub fn share_what_was_reached(runs: &mut [Run]) {
    let reached: Vec<BTreeSet<(String, String)>> = runs.iter().map(reached_in).collect();
    let shares: BTreeSet<u8> = runs.iter().flat_map(shares_worth_giving).collect();
    let anywhere: Vec<_> = runs.iter().flat_map(|run| often_given(run, &shares)).collect();
    for at in 0..runs.len() {
        let game = |run: &Run| (run.heading.level.clone(), run.heading.players.len());
        let alike = runs.iter().zip(&reached).filter(|(other, _)| game(other) == game(&runs[at]));
        runs[at].reached = alike.flat_map(|(_, reached)| reached).chain(&anywhere).cloned().collect();
    }
}

fn shares_worth_giving(run: &Run) -> impl Iterator<Item = u8> {
    run.heading.gates.iter().filter_map(|gate| gate.worth_giving)
}

fn worth_giving(share: u8) -> String {
    format!("(worth giving: {share})")
}

/// Each order under each of the shares of games that it reaches. Only a run that is judged on that counts.
fn often_given(run: &Run, shares: &BTreeSet<u8>) -> Vec<(String, String)> {
    let (tally, mut often) = (&run.tally, Vec::new());
    for &share in shares.iter().filter(|_| shares_worth_giving(run).next().is_some()) {
        let orders = tally.games_with_order.iter().filter(|(_, games)| 100 * **games >= u64::from(share) * tally.games);
        often.extend(orders.map(|(name, _)| (worth_giving(share), name.clone())));
    }
    often
}

fn lazy_seat(run: &Run) -> Option<usize> {
    run.heading.bots.iter().position(|bot| Bot::named(bot).is_ok_and(Bot::is_lazy))
}

fn reached_in(run: &Run) -> BTreeSet<(String, String)> {
    let tally = &run.tally;
    let orders = tally.orders.iter().filter(|(_, outcomes)| outcomes.contains_key(Outcome::Done.spelling()));
    let things = tally.things.iter().flat_map(|(group, things)| {
        things.iter().filter(|(_, games)| **games > 0).map(move |(name, _)| (group.as_str(), name))
    });
    // Stars won against an enemy who does not try prove nothing.
    let stars = tally.stars.iter().filter(|(_, stars)| stars.contains_key(&3) && lazy_seat(run).is_none());
    let all = orders.map(|(name, _)| ("orders", name)).chain(things).chain(stars.map(|(name, _)| (STARS, name)));
    let ways = tally.ways_to_win.iter().filter(|(_, games)| **games > 0 && lazy_seat(run).is_none());
    let all = all.chain(ways.map(|(name, _)| (WAYS_TO_WIN, name)));
    all.map(|(group, name)| (group.to_owned(), name.clone())).collect()
}

/// Whether more games are most unlikely to change the outcome: a win rate is far outside its band, or all are well
/// inside theirs and all else has passed.
pub(super) fn is_sure(run: &Run) -> bool {
    let bands = run.heading.gates.iter().flat_map(|gate| &gate.wins).map(|(player, band)| {
        (Rate::with(Caution::FOR_STOPPING, run.tally.wins_of(player), run.tally.games), band.map(f64::from))
    });
    let is_inside = |(rate, [least, most]): (Rate, [f64; 2])| rate.low >= least && rate.high <= most;
    // A share of few games says little, so `worth_giving` takes them all.
    let all_else_passes = || {
        run.heading.gates.iter().all(|gate| gate.worth_giving.is_none())
            && judge(&Run { reached: reached_in(run), ..run.clone() }).iter().all(|verdict| verdict.passed)
    };
    bands.clone().any(|(rate, [least, most])| rate.high < least || rate.low > most)
        || (bands.clone().all(is_inside) && all_else_passes())
}

/// A shard is not judged: only the whole can pass or fail.
pub fn judge(run: &Run) -> Vec<Verdict> {
    let (tally, mut verdicts) = (&run.tally, Vec::new());
    let is_reached = |group: &str, name: &String| run.reached.contains(&(group.into(), name.clone()));
    if tally.was_stopped && !run.heading.gates.is_empty() {
        return vec![Verdict { gate: msg!("gate-is-played-out"), passed: false, found: None }];
    }
    for gate in run.heading.gates.iter().filter(|_| run.is_whole()) {
        if tally.games == 0 {
            // The runs against lazy bots would only say the same again.
            if !run.heading.is_quick && gate.beats.is_empty() {
                verdicts.push(Verdict { gate: msg!("gate-level-is-reached"), passed: false, found: None });
            }
            continue;
        }
        verdicts.extend(gate.wins.iter().map(|(player, &band)| win_rate(run, player, band)));
        verdicts.extend(gate.exploits.map(|most| best_exploit(run, most)));
        let mut none_left = |gate, left: Vec<Argument>, found: &dyn Fn(Argument) -> Message| {
            let passed = left.is_empty();
            verdicts.push(Verdict { gate, passed, found: (!passed).then(|| found(all_of(left))) });
        };
        if let Some(seat) = lazy_seat(run).filter(|_| !gate.beats.is_empty()) {
            let title = msg!("gate-lazy-bot-loses", bot = &run.heading.bots[seat], player = &run.heading.players[seat]);
            let way = |way: &String| if way == DOING_NOTHING { msg!("gate-doing-nothing").into() } else { way.into() };
            let ways = tally.upsets.iter().map(way).collect();
            none_left(title, ways, &|ways| msg!("gate-lazy-bot-won", games = SERIES, ways = ways));
        }
        // In a few games, that something was not seen says nothing.
        if run.heading.is_quick {
            continue;
        }
        let players = || run.heading.players.iter();
        if gate.everyone_wins {
            let left = players().filter(|player| tally.wins_of(player) == 0).map(Argument::from).collect();
            none_left(msg!("gate-everyone-wins"), left, &|left| {
                msg!("gate-no-win", count = tally.games, players = left)
            });
        }
        if gate.three_stars {
            let left = players().filter(|player| !is_reached(STARS, player)).map(Argument::from).collect();
            none_left(msg!("gate-three-stars"), left, &|left| msg!("gate-never-three-stars", players = left));
        }
        if gate.every_objective_wins {
            let left = tally.ways_to_win.keys().filter(|id| !is_reached(WAYS_TO_WIN, id)).map(Argument::from).collect();
            none_left(msg!("gate-every-objective-wins"), left, &|left| msg!("gate-not-seen", names = left));
        }
        if let Some(share) = gate.worth_giving {
            let wanted =
                tally.orders.keys().filter(|id| !run.glossary.moot_orders.contains(*id) && !gate.rare.contains(id));
            let left = wanted.filter(|id| !is_reached(&worth_giving(share), id)).map(Argument::from).collect();
            let title = msg!("gate-worth-giving", share = u32::from(share));
            none_left(title, left, &|left| msg!("gate-seldom-given", names = left));
        }
        for group in &gate.reaches {
            let all: Vec<&String> =
                tally.things.get(group).map_or(tally.orders.keys().collect(), |all| all.keys().collect());
            let unseen = all.into_iter().filter(|name| !is_reached(group, name)).map(Argument::from).collect();
            none_left(msg!("gate-all-are-reached", group = group), unseen, &|left| msg!("gate-not-seen", names = left));
        }
    }
    verdicts
}

/// The quick form fails only a rate whose whole interval is outside the band.
fn win_rate(run: &Run, player: &str, [least, most]: [u8; 2]) -> Verdict {
    let (wins, rate) = (run.tally.wins_of(player), run.tally.win_rate(player));
    let [least_wins, most_wins] = [least, most].map(|share| u128::from(share) * u128::from(run.tally.games));
    let passed = match run.heading.is_quick {
        true => rate.high >= least.into() && rate.low <= most.into(),
        false => (least_wins..=most_wins).contains(&(u128::from(wins) * 100)),
    };
    let [least, most] = [least, most].map(u32::from);
    let gate = match run.heading.is_quick {
        true => msg!("gate-may-win", player = player, least = least, most = most),
        false => msg!("gate-wins", player = player, least = least, most = most),
    };
    let found: Argument =
        if rate.rate.fract() == 0.0 { (rate.rate as i64).into() } else { decimal(rate.rate.to_string()).into() };
    Verdict { gate, passed, found: Some(msg!("percent", number = found)) }
}

fn best_exploit(run: &Run, most: u8) -> Verdict {
    let best = run.tally.probe.exploits.first();
    Verdict {
        gate: msg!("gate-no-exploit", most = u32::from(most)),
        passed: best.is_none_or(|best| 100 * best.wins <= u64::from(most) * best.games),
        found: best.map(|it| msg!("gate-best-exploit", side = &it.side, wins = it.wins, games = it.games)),
    }
}
