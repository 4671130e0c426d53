//! The few plain sentences that open a report. Each says only what the games bear out.

use crate::present::words::Language;
use crate::source::{Argument, Message, all_of, msg};
use crate::tools::bots::Bot;
use crate::tools::sim::figures::whole_percent;
use crate::tools::sim::probe::judgement::{Judged, Worth, is_a_hole, subjects};
use crate::tools::sim::{Caution, Rate, Run, quantile};

/// How far from an equal share of the wins a player may be in a fair game, as a part of that share.
const FAIR: f64 = 0.3;
/// A game is lopsided if a player surely wins more than an equal share by this part of it.
const SURELY_AHEAD: f64 = 0.2;
/// In fewer games, that something never happened says little.
const GAMES_FOR_NEVER: u64 = 20;
const MOST_NAMES: usize = 6;

pub fn summary(run: &Run, language: &Language) -> Vec<String> {
    let (tally, mut said) = (&run.tally, Vec::new());
    said.extend(tally.was_stopped.then(|| msg!("summary-stopped")));
    said.extend((tally.faulty_games > 0).then(|| msg!("summary-faults", count = tally.faulty_games)));
    if tally.games > tally.faulty_games && !run.heading.is_a_playtest && (run.is_whole() || tally.was_stopped) {
        said.extend(balance(run, language));
        said.extend(holes(run, language));
        said.extend(if run.heading.is_a_probe { what_matters(run, language) } else { never_given(run, language) });
        said.extend(idle_objectives(run, language));
    }
    said.iter().map(|sentence| language.tell(sentence)).collect()
}

fn some_of(mut names: Vec<String>) -> Argument {
    let more = names.len().saturating_sub(MOST_NAMES);
    names.truncate(MOST_NAMES);
    all_of(names.into_iter().map(Argument::from).chain((more > 0).then(|| msg!("summary-more", count = more).into())))
}

/// Between unlike bots, wins say nothing of the rules.
fn balance(run: &Run, language: &Language) -> Vec<Message> {
    let (players, bots) = (&run.heading.players, &run.heading.bots);
    let wins = |player: &&String| run.tally.wins_of(player);
    let Some(first) = players.iter().rev().max_by_key(wins).filter(|first| wins(first) > 0) else { return Vec::new() };
    if players.len() < 2 || bots.iter().any(|bot| *bot != bots[0]) {
        return Vec::new();
    }
    let (share, caution) = (100.0 / players.len() as f64, Caution::among(players.len() - 1));
    let sure_rate = |player: &String| Rate::with(caution, wins(&player), run.tally.games);
    let is_fair = |rate: Rate| rate.low >= share * (1.0 - FAIR) && rate.high <= share * (1.0 + FAIR);
    let (player, rate) = (run.glossary.player(first, language), whole_percent(run.tally.win_rate(first).rate));
    let mut said = Vec::new();
    if sure_rate(first).low > share * (1.0 + SURELY_AHEAD) {
        said.push(msg!("summary-lopsided", player = player, rate = rate));
        said.extend(how_games_are_won(run, language));
    } else if players.iter().map(sure_rate).all(is_fair) {
        said.push(msg!("summary-fair"));
    } else {
        said.push(msg!("summary-unsure", player = player, rate = rate));
    }
    said.extend((bots[0] == Bot::RANDOM.to_string()).then(|| msg!("summary-random")));
    said
}

fn how_games_are_won(run: &Run, language: &Language) -> Vec<Message> {
    let (tally, glossary) = (&run.tally, &run.glossary);
    let commonest =
        tally.ways_to_win.iter().max_by_key(|(_, games)| **games).filter(|(_, games)| 2 * **games > tally.games);
    let way = commonest.map(|(id, &count)| {
        msg!("summary-way-to-win", objective = glossary.name(&glossary.objectives, id, language), count = count)
    });
    let (turn, last) = (quantile(&tally.probe.decided_on, 50), quantile(&tally.turns, 50));
    way.into_iter().chain((turn > 0).then(|| msg!("summary-decided", turn = turn, last = last))).collect()
}

/// The best for each side, or that there is none.
fn holes(run: &Run, language: &Language) -> Option<Message> {
    let exploits = &run.tally.probe.exploits;
    let best_of = |side: &String| exploits.iter().find(|it| it.side == *side).filter(|it| is_a_hole(run, it));
    let holes = run.heading.players.iter().filter_map(best_of).map(|it| {
        let player = run.glossary.player(&it.side, language);
        msg!("summary-hole", name = &it.name, player = player, wins = it.wins, games = it.games)
    });
    let (holes, best) = (Vec::from_iter(holes), exploits.first()?);
    Some(match holes.is_empty() {
        true => msg!("summary-no-hole", wins = best.wins, games = best.games),
        false => msg!("summary-holes", holes = all_of(holes)),
    })
}

fn what_matters(run: &Run, language: &Language) -> Vec<Message> {
    let (all, mut said) = (subjects(run), Vec::new());
    for side in &run.heading.players {
        let player = run.glossary.player(side, language);
        let those = |worth: Worth| {
            let name = |it: &Judged| run.glossary.name(it.kind, it.id, language);
            let names: Vec<String> = all.iter().filter(|it| it.side == side && it.worth == worth).map(name).collect();
            (!names.is_empty()).then(|| some_of(names))
        };
        said.extend(those(Worth::Dominant).map(|names| msg!("summary-dominant", player = &player, names = names)));
        said.extend(those(Worth::Harmful).map(|names| msg!("summary-harmful", player = &player, names = names)));
        said.extend(those(Worth::Useless).map(|names| msg!("summary-useless", player = &player, names = names)));
    }
    let unsure = all.iter().filter(|it| it.worth == Worth::TooFewGames).count();
    said.extend((unsure > 0).then(|| msg!("summary-too-few-games", count = unsure)));
    said
}

fn never_given(run: &Run, language: &Language) -> Vec<Message> {
    let never = run
        .tally
        .orders
        .iter()
        .filter(|(id, _)| !run.glossary.moot_orders.contains(*id))
        .filter(|(_, outcomes)| outcomes.is_empty() && run.tally.games >= GAMES_FOR_NEVER);
    let names: Vec<String> = never.map(|(id, _)| run.glossary.name(&run.glossary.orders, id, language)).collect();
    Vec::from_iter((!names.is_empty()).then(|| msg!("summary-never-given", names = some_of(names))))
}

fn idle_objectives(run: &Run, language: &Language) -> Option<Message> {
    let never = run.tally.ways_to_win.iter().filter(|(_, games)| **games == 0 && run.tally.games >= GAMES_FOR_NEVER);
    let names: Vec<String> = never.map(|(id, _)| run.glossary.name(&run.glossary.objectives, id, language)).collect();
    (!names.is_empty()).then(|| msg!("summary-never-wins", names = some_of(names)))
}
