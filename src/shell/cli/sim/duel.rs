//! `fronde sim --duel`: which of two bots is the stronger.

use std::num::NonZeroU64;

use rayon::prelude::*;
use serde_json::json;

use super::Sim;
use crate::game::Refusal;
use crate::shell::cli::terminal::{BOLD, Terminal};
use crate::shell::cli::{CommandResult, Failure, Format};
use crate::source::msg;
use crate::tools::bots::Bot;
use crate::tools::sim::duel::{Duel, GAMES_IN_A_DUEL, Outcome, Pairs};
use crate::tools::sim::figures::with_interval;

/// The pairs that each thread is given between two looks at the test. Those past the one that settles it are dropped.
const PAIRS_FOR_A_THREAD: u64 = 4;

pub fn duel(terminal: &mut Terminal, sim: &Sim) -> CommandResult {
    let content = sim.packs.content(terminal)?;
    let bots = Bot::all_of(&content, sim.duel.iter().map(String::as_str))?;
    let bots = bots.try_into().map_err(|_| Failure::request(msg!("duel-takes-two")))?;
    let duel =
        Duel::new(&content, &sim.choices.setup(0), bots, sim.crowd.games.map_or(GAMES_IN_A_DUEL, NonZeroU64::get))?;
    let (all, by_level) =
        sim.crowd.at_work(terminal, 2 * duel.most_pairs as usize, |bar| play(&duel, || bar.inc(2)))??;
    let [one, other] = duel.bots.map(|bot| bot.to_string());
    let levels = duel.levels().zip(by_level).filter_map(|(level, pairs)| Some((level?, pairs)));
    let levels: Vec<(&str, Pairs)> = levels.filter(|(_, pairs)| pairs.count() > 0).collect();
    if sim.format == Format::Json {
        let figures = |pairs: Pairs| {
            let score = pairs.score();
            json!({ "score": score.rate, "low": score.low, "high": score.high, "games": 2 * pairs.count() })
        };
        let mut report = figures(all);
        (report["bots"], report["verdict"]) = (json!([one, other]), json!(all.outcome()));
        report["levels"] = levels.iter().map(|&(level, pairs)| (level, figures(pairs))).collect();
        return Ok(terminal.json(&report)?);
    }
    let (score, count) = (with_interval(all.score()), 2 * all.count());
    terminal
        .styled(BOLD, &terminal.tell(&msg!("duel-score", one = &one, other = &other, score = score, count = count)))?;
    terminal.say(match all.outcome() {
        Outcome::Stronger => msg!("duel-stronger", bot = &one),
        Outcome::Weaker => msg!("duel-stronger", bot = &other),
        Outcome::Even => msg!("duel-even"),
        Outcome::Unsure => msg!("duel-unsure"),
    })?;
    if levels.len() > 1 {
        let row = |(level, pairs): &(&str, Pairs)| {
            format!("{level}\t{}\t{}", 2 * pairs.count(), terminal.tell(&with_interval(pairs.score())))
        };
        let rows: Vec<String> =
            [terminal.tell(&msg!("duel-header"))].into_iter().chain(levels.iter().map(row)).collect();
        terminal.line("")?;
        terminal.table(&rows)?;
    }
    Ok(())
}

/// Gives all the pairs, and those of each level. It stops early only when each level has had as many.
fn play(duel: &Duel, after_a_pair: impl Fn() + Sync) -> Result<(Pairs, Vec<Pairs>), Refusal> {
    let (mut all, mut by_level) = (Pairs::default(), vec![Pairs::default(); duel.levels().len()]);
    while all.count() < duel.most_pairs {
        let end = duel.most_pairs.min(all.count() + PAIRS_FOR_A_THREAD * rayon::current_num_threads() as u64);
        let played: Vec<_> =
            (all.count()..end).into_par_iter().map(|pair| duel.play(pair)).inspect(|_| after_a_pair()).collect();
        for half_points in played {
            let (half_points, level) = (half_points?, all.count() as usize % by_level.len());
            all.add(half_points);
            by_level[level].add(half_points);
            if level + 1 == by_level.len() && all.outcome() != Outcome::Unsure {
                return Ok((all, by_level));
            }
        }
    }
    Ok((all, by_level))
}
