//! A simulation's results as tables, which the terminal and the page both show, and as JSON.

pub mod html;
mod plots;

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json, json};

use crate::compile::conventions::Outcome;
use crate::source::count;
use crate::source::name_from_id;
use crate::tools::sim::{Counts, Rate, Run, judge, quantile};

const OUTCOMES: [Outcome; 5] = [Outcome::Done, Outcome::Dropped, Outcome::Refused, Outcome::Ignored, Outcome::Fallen];

/// Its first row is its header. Tabs part the cells.
pub struct ReportTable {
    pub title: String,
    pub rows: Vec<String>,
}

pub fn win_rate(run: &Run, player: &str) -> Rate {
    Rate::of(run.tally.wins.get(player).copied().unwrap_or(0), run.tally.games)
}

pub fn with_interval(Rate { rate, low, high }: Rate) -> String {
    format!("{rate:.1}% ({low:.1} to {high:.1})")
}

pub fn title(run: &Run) -> String {
    let heading = &run.heading;
    let what = heading.level.clone().unwrap_or(format!("{} players", heading.players.len()));
    let settings: String = heading.settings.iter().map(|(name, value)| format!(", {name} = {value}")).collect();
    if heading.is_a_playtest {
        return format!(
            "{what}{settings}: {}, {}",
            count(run.tally.games as usize, "game"),
            heading.bots.join(" against ")
        );
    }
    let part = if run.is_whole() { String::new() } else { format!(", one shard of {}", run.shards.1) };
    format!("{what}{settings}: {} from seed {}{part}", count(run.tally.games as usize, "game"), heading.first_seed)
}

/// The setting that several runs differ in, if that is all they differ in.
pub fn swept(runs: &[Run]) -> Option<&str> {
    let [first, second, ..] = runs else { return None };
    if first.heading.is_a_playtest {
        return None;
    }
    let (one, other) = (first.heading.settings.last()?, second.heading.settings.last()?);
    (one != other).then_some(one.0.as_str())
}

pub fn sweep_table(runs: &[Run], setting: &str) -> ReportTable {
    let row = |run: &Run| {
        let rates: String =
            run.heading.players.iter().map(|player| format!("\t{}", with_interval(win_rate(run, player)))).collect();
        format!(
            "{}{rates}\t{}",
            run.heading.settings.last().map_or("", |setting| &setting.1),
            quantile(&run.tally.turns, 50)
        )
    };
    let header = format!("{setting}\t{}\tMedian turns", runs[0].heading.players.join("\t"));
    ReportTable {
        title: format!("Wins in {} for each value, with 95% intervals", count(runs[0].tally.games as usize, "game")),
        rows: [header].into_iter().chain(runs.iter().map(row)).collect(),
    }
}

pub fn times_given(outcomes: &Counts) -> u64 {
    outcomes.values().fold(0, |sum, &times| sum.saturating_add(times))
}

fn ranges(lines: &BTreeSet<usize>) -> String {
    let lines: Vec<usize> = lines.iter().copied().collect();
    let range =
        |run: &[usize]| if let [first, .., last] = run { format!("{first}-{last}") } else { run[0].to_string() };
    lines.chunk_by(|one, next| next - one == 1).map(range).collect::<Vec<_>>().join(" ")
}

pub fn tables(run: &Run) -> Vec<ReportTable> {
    let (tally, mut tables) = (&run.tally, Vec::new());
    let mut add = |title: &str, header: &str, rows: Vec<String>| {
        if !rows.is_empty() {
            tables.push(ReportTable { title: title.into(), rows: [header.into()].into_iter().chain(rows).collect() });
        }
    };
    let player = |(player, bot): (&String, &String)| {
        let stars = (1..=3)
            .map(|stars| tally.stars.get(player).and_then(|won| won.get(&stars)).copied().unwrap_or(0).to_string());
        let stars =
            if tally.stars.is_empty() { String::new() } else { format!("\t{}", stars.collect::<Vec<_>>().join(" / ")) };
        format!(
            "{player}\t{bot}\t{}\t{}{stars}",
            tally.wins.get(player).unwrap_or(&0),
            with_interval(win_rate(run, player))
        )
    };
    let header = format!(
        "Player\t{}\tWins\tRate (95% interval){}",
        if run.heading.is_a_playtest { "Played by" } else { "Bot" },
        if tally.stars.is_empty() { "" } else { "\t1 / 2 / 3 stars" }
    );
    add("Wins", &header, run.heading.players.iter().zip(&run.heading.bots).map(player).collect());
    let [shortest, median, longest] = [0, 50, 100].map(|share| quantile(&tally.turns, share));
    let turns = if tally.turns.is_empty() { "-\t-\t-".into() } else { format!("{shortest}\t{median}\t{longest}") };
    add(
        "Length",
        "Fewest turns\tMedian\tMost\tChoices a game",
        vec![format!("{turns}\t{}", tally.decisions / tally.games.max(1))],
    );
    let mut orders: Vec<_> = tally.orders.iter().collect();
    orders.sort_by_key(|(_, outcomes)| std::cmp::Reverse(times_given(outcomes)));
    let order = |(name, outcomes): (&String, &Counts)| {
        format!(
            "{name}\t{}\t{}",
            times_given(outcomes),
            OUTCOMES.map(|outcome| outcomes.get(outcome.spelling()).unwrap_or(&0).to_string()).join("\t")
        )
    };
    add("Orders", "Order\tGiven\tDone\tDropped\tRefused\tIgnored\tFallen", orders.into_iter().map(order).collect());
    for (group, things) in &tally.things {
        let row =
            |(name, &games): (&String, &u64)| format!("{name}\t{games}\t{:.1}%", Rate::of(games, tally.games).rate);
        add(&name_from_id(group), "Name\tGames\tShare", things.iter().map(row).collect());
    }
    let unseen = tally.unseen.iter().map(|(file, lines)| format!("{file}\t{}", ranges(lines)));
    add(&format!("Not seen in {}", count(tally.games_watched as usize, "game")), "File\tLines", unseen.collect());
    let faults = tally.faults.iter().map(|(seed, fault)| format!("{seed}\t{}", fault.replace('\t', " ")));
    add(&format!("Faults, in {}", count(tally.faulty_games as usize, "game")), "Seed\tFault", faults.collect());
    let verdicts = judge(run).into_iter().map(|verdict| {
        format!("{}\t{}\t{}", if verdict.passed { "ok" } else { "FAILED" }, verdict.gate, verdict.found)
    });
    add("Gates", "Verdict\tGate\tFound", verdicts.collect());
    tables
}

fn run_as_json(run: &Run) -> Json {
    let (heading, tally) = (&run.heading, &run.tally);
    let rates: Map<String, Json> =
        heading.players.iter().map(|player| (player.clone(), json!(win_rate(run, player)))).collect();
    let band = |(turn, values)| json!({ "turn": turn, "low": quantile(values, 10), "median": quantile(values, 50), "high": quantile(values, 90) });
    let gauges: Map<String, Json> =
        tally.gauges.iter().map(|(name, turns)| (name.clone(), turns.iter().map(band).collect())).collect();
    json!({
        "level": heading.level,
        "bots": heading.bots,
        "settings": heading.settings,
        "seed": (!heading.is_a_playtest).then_some(heading.first_seed),
        "games": tally.games,
        "decisions": tally.decisions,
        "wins": tally.wins,
        "win_rates": rates,
        "stars": tally.stars,
        "turns": tally.turns,
        "orders": tally.orders,
        "tallies": tally.things,
        "gauges": gauges,
        "not_seen": { "games": tally.games_watched, "lines": tally.unseen },
        "faulty_games": tally.faulty_games,
        "faults": tally.faults,
        "gates": judge(run),
    })
}

/// A shard also carries its raw counts, for the merge.
pub fn as_json(runs: &[Run], is_a_shard: bool) -> Json {
    let mut json = if let [only] = runs {
        run_as_json(only)
    } else {
        json!({ "runs": runs.iter().map(run_as_json).collect::<Vec<_>>() })
    };
    if is_a_shard {
        json["shard"] = json!(runs);
    }
    json
}

pub fn runs_in(text: &str) -> serde_json::Result<Vec<Run>> {
    #[derive(serde::Deserialize)]
    struct Shard {
        shard: Vec<Run>,
    }
    serde_json::from_str(text).map(|file: Shard| file.shard)
}
