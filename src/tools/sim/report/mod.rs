//! A simulation's results as sentences and tables, which the terminal and the page both show.

pub mod html;
mod json;
mod plots;
pub mod probe;
mod summary;

use crate::compile::conventions::Outcome;
use crate::present::words::Language;
use crate::source::{Argument, Message, msg, name_from_id};
use crate::tools::sim::figures::{percent, with_interval};
use crate::tools::sim::verdicts::Verdict;
use crate::tools::sim::{Counts, Rate, Run, judge, quantile, seat_name};
pub use json::{as_json, runs_in};
pub use summary::summary;

/// The most lines that the table of unseen lines lists.
const MOST_LINES: usize = 40;
const OUTCOMES: [Outcome; 5] = [Outcome::Done, Outcome::Dropped, Outcome::Refused, Outcome::Ignored, Outcome::Fallen];

/// Its first row is its header. Tabs part the cells.
pub struct ReportTable {
    pub title: String,
    pub rows: Vec<String>,
    pub topic: Topic,
    /// The ranks of the rows that tell of a failure.
    pub failed_rows: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Wins,
    /// Faults and gates, which make the command fail.
    Soundness,
    /// What a probe has found.
    Probe,
    Detail,
}

impl ReportTable {
    /// Gives none if there is no row to put under the header.
    pub fn new(topic: Topic, title: String, header: String, rows: Vec<String>) -> Option<Self> {
        (!rows.is_empty()).then(|| Self { title, rows: [vec![header], rows].concat(), topic, failed_rows: Vec::new() })
    }
}

pub fn title(run: &Run, language: &Language) -> String {
    let (heading, count) = (&run.heading, run.tally.games);
    let what = match &heading.level {
        Some(level) => run.glossary.name(&run.glossary.levels, level, language),
        None => language.tell(&msg!("balance-players", count = heading.players.len())),
    };
    let settings: String = heading.settings.iter().map(|(name, value)| format!(", {name} = {value}")).collect();
    let (game, seed) = (what + &settings, heading.first_seed.to_string());
    language.tell(&if heading.is_a_playtest {
        let against = |one: Argument, other: Argument| msg!("balance-against", one = one, other = other).into();
        let seats = heading.bots.iter().map(|seat| seat_name(seat)).reduce(against).unwrap_or("".into());
        msg!("balance-playtest", game = game, count = count, seats = seats)
    } else if let Some(first) = heading.campaign_from.as_ref().filter(|_| run.is_whole()) {
        let first = run.glossary.name(&run.glossary.levels, first, language);
        msg!("balance-campaign", game = game, count = count, all = heading.games, first = first, seed = seed)
    } else if run.is_whole() || run.tally.was_stopped {
        msg!("balance-run", game = game, count = count, seed = seed)
    } else {
        msg!("balance-shard", game = game, count = count, seed = seed, shards = run.shards.1)
    })
}

/// Who played a seat, as a cell.
pub fn seat_cell(stored: &str, language: &Language) -> String {
    language.tell(&msg!("verbatim", text = seat_name(stored)))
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

pub fn sweep_table(runs: &[Run], setting: &str, language: &Language) -> ReportTable {
    let row = |run: &Run| {
        let rates: String = run
            .heading
            .players
            .iter()
            .map(|player| format!("\t{}", language.tell(&with_interval(run.tally.win_rate(player)))))
            .collect();
        format!(
            "{}{rates}\t{}",
            run.heading.settings.last().map_or("", |setting| &setting.1),
            quantile(&run.tally.turns, 50)
        )
    };
    let turns = language.tell(&msg!("balance-median-turns"));
    let players: Vec<String> = runs[0].heading.players.iter().map(|it| runs[0].glossary.player(it, language)).collect();
    let header = format!("{setting}\t{}\t{turns}", players.join("\t"));
    ReportTable {
        title: language.tell(&msg!("balance-sweep-table", count = runs[0].tally.games)),
        topic: Topic::Wins,
        failed_rows: Vec::new(),
        rows: [header].into_iter().chain(runs.iter().map(row)).collect(),
    }
}

pub fn times_given(outcomes: &Counts) -> u64 {
    outcomes.values().fold(0, |sum, &times| sum.saturating_add(times))
}

fn unseen_rows(run: &Run, language: &Language) -> Vec<String> {
    let all = run.tally.unseen.iter().flat_map(|(file, lines)| lines.iter().map(move |line| (file, line)));
    let row = |(file, line): (&String, &usize)| {
        let text = run.glossary.lines.get(file).and_then(|lines| lines.get(line));
        format!("{file}:{line}\t{}", text.map_or("", String::as_str))
    };
    let more = all.clone().count().saturating_sub(MOST_LINES);
    let more = (more > 0).then(|| format!("…\t{}", language.tell(&msg!("balance-more-lines", count = more))));
    all.take(MOST_LINES).map(row).chain(more).collect()
}

pub fn tables(run: &Run, language: &Language) -> Vec<ReportTable> {
    let (tally, mut tables) = (&run.tally, Vec::from_iter(wins_table(run, language)));
    let (tell, glossary) = (|message: Message| language.tell(&message), &run.glossary);
    if run.heading.is_a_probe {
        tables.extend(probe::tables(run, language));
    }
    let mut add = |topic, title, header, rows| tables.extend(ReportTable::new(topic, tell(title), tell(header), rows));
    let [shortest, median, longest] = [0, 50, 100].map(|share| quantile(&tally.turns, share));
    let turns = if tally.turns.is_empty() { "-\t-\t-".into() } else { format!("{shortest}\t{median}\t{longest}") };
    let length = format!("{turns}\t{}", tally.decisions / tally.games.max(1));
    add(Topic::Detail, msg!("balance-length"), msg!("balance-length-header"), vec![length]);
    let mut orders: Vec<_> = tally.orders.iter().collect();
    orders.sort_by_key(|(_, outcomes)| std::cmp::Reverse(times_given(outcomes)));
    let order = |(id, outcomes): (&String, &Counts)| {
        let name = glossary.name(&glossary.orders, id, language);
        let each = OUTCOMES.map(|outcome| outcomes.get(outcome.spelling()).unwrap_or(&0).to_string());
        let games = tally.games_with_order.get(id).unwrap_or(&0);
        format!("{name}\t{}\t{}\t{games}", times_given(outcomes), each.join("\t"))
    };
    add(Topic::Detail, msg!("balance-orders"), msg!("balance-orders-header"), orders.into_iter().map(order).collect());
    let on_offer = |side: &String| {
        let counts = tally.orders_on_offer.get(side)?;
        let [fewest, median, most] = [0, 50, 100].map(|share| quantile(counts, share));
        Some(format!("{}\t{fewest}\t{median}\t{most}", glossary.player(side, language)))
    };
    let rows = run.heading.players.iter().filter_map(on_offer).collect();
    add(Topic::Detail, msg!("balance-on-offer"), msg!("balance-on-offer-header"), rows);
    let comebacks = |side: &String| {
        let (won, games) = tally.comebacks(side)?;
        Some(format!("{}\t{games}\t{won}", glossary.player(side, language)))
    };
    let rows = run.heading.players.iter().filter_map(comebacks).collect();
    add(Topic::Detail, msg!("balance-comebacks"), msg!("balance-comebacks-header"), rows);
    for (group, things) in &tally.things {
        let row = |(id, &games): (&String, &u64)| {
            let name = glossary.name(glossary.tallied.get(group).map_or("", String::as_str), id, language);
            format!("{name}\t{games}\t{}", tell(percent(Rate::of(games, tally.games).rate)))
        };
        add(
            Topic::Detail,
            measure_name(group, language),
            msg!("balance-tally-header"),
            things.iter().map(row).collect(),
        );
    }
    let unseen = unseen_rows(run, language);
    add(Topic::Detail, msg!("balance-unseen", count = tally.games_watched), msg!("balance-unseen-header"), unseen);
    let faults =
        tally.faults_in(language).map(|(seed, fault)| format!("{seed}\t{}", fault.replace('\t', " "))).collect();
    add(Topic::Soundness, msg!("balance-faults", count = tally.faulty_games), msg!("balance-faults-header"), faults);
    tables.extend(gates_table(run, language));
    tables
}

/// The title of a gauge or a tally. Those of `base` are not the author's words, so Fronde has messages for them.
fn measure_name(id: &str, language: &Language) -> Message {
    Message::verbatim(language.message_if_any(&format!("measure-{id}")).unwrap_or_else(|| name_from_id(id)))
}

fn wins_table(run: &Run, language: &Language) -> Option<ReportTable> {
    let (heading, tally) = (&run.heading, &run.tally);
    let header =
        if heading.is_a_playtest { msg!("balance-wins-of-people-header") } else { msg!("balance-wins-header") };
    let with_stars = |row: String, stars: String| if tally.stars.is_empty() { row } else { format!("{row}\t{stars}") };
    let row = |(player, seat): (&String, &String)| {
        let (wins, rate) = (tally.wins_of(player), language.tell(&with_interval(tally.win_rate(player))));
        let stars =
            [1, 2, 3].map(|stars| tally.stars.get(player).and_then(|won| won.get(&stars)).unwrap_or(&0).to_string());
        let player = run.glossary.player(player, language);
        with_stars(format!("{player}\t{}\t{wins}\t{rate}", seat_cell(seat, language)), stars.join(" / "))
    };
    let header = with_stars(language.tell(&header), language.tell(&msg!("balance-stars-header")));
    let rows = heading.players.iter().zip(&heading.bots).map(row).collect();
    ReportTable::new(Topic::Wins, language.tell(&msg!("balance-wins")), header, rows)
}

fn gates_table(run: &Run, language: &Language) -> Option<ReportTable> {
    let verdicts = judge(run);
    let row = |Verdict { gate, passed, found }: &Verdict| {
        let verdict = if *passed { msg!("report-ok") } else { msg!("report-failed") };
        let found = found.as_ref().map(|found| language.tell(found)).unwrap_or_default();
        format!("{}\t{}\t{found}", language.tell(&verdict), language.tell(gate))
    };
    let [title, header] = [msg!("balance-gates"), msg!("balance-gates-header")].map(|words| language.tell(&words));
    let table = ReportTable::new(Topic::Soundness, title, header, verdicts.iter().map(row).collect())?;
    let failed_rows = (1..=verdicts.len()).filter(|row| !verdicts[row - 1].passed).collect();
    Some(ReportTable { failed_rows, ..table })
}
