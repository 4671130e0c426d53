//! The tables of a probe.

use super::{ReportTable, Topic};
use crate::compile::conventions::Outcome;
use crate::present::words::Language;
use crate::source::{Message, msg};
use crate::tools::sim::figures::{decimal, shift_with_interval, whole_percent, with_interval};
use crate::tools::sim::probe::judgement::{Judged, Worth, shift_of, subjects};
use crate::tools::sim::probe::{Exploit, TARGET_GONE, TOO_DEAR, Usage};
use crate::tools::sim::{Caution, Rate, Run, quantile};

pub(super) fn tables(run: &Run, language: &Language) -> Vec<ReportTable> {
    let (all, tell) = (subjects(run), |message: Message| language.tell(&message));
    let table = |title, header, rows| ReportTable::new(Topic::Probe, tell(title), tell(header), rows);
    let mut tables = vec![
        table(msg!("probe-shape"), msg!("probe-shape-header"), shape(run, language)),
        table(msg!("probe-objectives"), msg!("probe-objectives-header"), objectives(run, language)),
    ];
    for side in &run.heading.players {
        let rows = all.iter().filter(|it| it.side == side).map(|it| subject(run, it, language));
        let title = msg!("probe-worth", player = run.glossary.player(side, language));
        tables.push(table(title, msg!("probe-worth-header"), rows.collect()));
        let fallen = all.iter().filter(|it| it.side == side && !it.usage.setbacks.is_empty());
        let row =
            |it: &Judged| format!("{}\t{}", run.glossary.name(it.kind, it.id, language), setbacks(it.usage, language));
        let title = msg!("probe-setbacks", player = run.glossary.player(side, language));
        tables.push(table(title, msg!("probe-setbacks-header"), fallen.map(row).collect()));
    }
    tables.into_iter().flatten().collect()
}

/// The best exploit of each side, with a title.
pub fn exploits<'r>(run: &'r Run, language: &Language) -> Vec<(String, &'r Exploit)> {
    let all = &run.tally.probe.exploits;
    let best = all.iter().enumerate().filter(|(at, it)| all[..*at].iter().all(|better| better.side != it.side));
    let titled = |(_, exploit): (usize, &'r Exploit)| {
        let title = msg!(
            "probe-exploit",
            player = run.glossary.player(&exploit.side, language),
            rate = with_interval(Rate::of(exploit.wins, exploit.games)),
            count = exploit.games,
            seed = exploit.seed.to_string(),
            usual = whole_percent(run.tally.win_rate(&exploit.side).rate),
        );
        (language.tell(&title), exploit)
    };
    best.map(titled).collect()
}

fn subject(run: &Run, it: &Judged, language: &Language) -> String {
    let verdict = language.tell(&match it.worth {
        Worth::Dominant => msg!("worth-dominant"),
        Worth::Matters => msg!("worth-matters"),
        Worth::Harmful => msg!("worth-harmful"),
        Worth::TooFewGames => msg!("worth-too-few-games"),
        Worth::NoEffect => msg!("worth-no-effect"),
        Worth::Useless => msg!("worth-useless"),
        Worth::NeverOffered => msg!("worth-never-offered"),
    });
    let Usage { offered, given, .. } = it.usage;
    let shift = if *given > 0 { language.tell(&shift_with_interval(it.shift)) } else { "-".into() };
    let name = run.glossary.name(it.kind, it.id, language);
    format!("{name}\t{offered}\t{given}\t{shift}\t{verdict}")
}

fn setbacks(usage: &Usage, language: &Language) -> String {
    let told = |(cause, &count): (&String, &u64)| {
        language.tell(&match cause.as_str() {
            cause if cause == Outcome::Refused.spelling() => msg!("setback-refused", count = count),
            cause if cause == Outcome::Ignored.spelling() => msg!("setback-ignored", count = count),
            TARGET_GONE => msg!("setback-target-gone", count = count),
            TOO_DEAR => msg!("setback-too-dear", count = count),
            _ => msg!("setback-conditions-unmet", count = count),
        })
    };
    usage.setbacks.iter().map(told).collect::<Vec<_>>().join(", ")
}

fn shape(run: &Run, language: &Language) -> Vec<String> {
    let (probe, mut rows) = (&run.tally.probe, Vec::new());
    let games = probe.decided_on.values().fold(0, |sum: u64, &games| sum.saturating_add(games));
    if games > 0 {
        let (turn, last) = (quantile(&probe.decided_on, 50), quantile(&run.tally.turns, 50));
        let changes: f64 = probe.changes_of_lead.iter().map(|(&changes, &games)| changes as f64 * games as f64).sum();
        rows.extend([
            (msg!("shape-decided"), msg!("shape-turn-of", turn = turn, last = last)),
            (msg!("shape-changes-of-lead"), decimal(format!("{:.1}", changes / games as f64))),
            (msg!("shape-comebacks"), with_interval(Rate::of(probe.comebacks, games))),
        ]);
    }
    for side in &run.heading.players {
        for (bot, &swings) in probe.with_a_stronger_bot.get(side).into_iter().flatten() {
            let measure = msg!("shape-stronger-bot", bot = bot, player = run.glossary.player(side, language));
            rows.push((measure, shift_with_interval(shift_of(swings, probe.games, Caution::USUAL))));
        }
    }
    rows.iter().map(|(measure, value)| format!("{}\t{}", language.tell(measure), language.tell(value))).collect()
}

fn objectives(run: &Run, language: &Language) -> Vec<String> {
    let (tally, glossary) = (&run.tally, &run.glossary);
    let group = glossary.tallied.iter().find(|(_, kind)| **kind == glossary.objectives).map(|(group, _)| group);
    let row = |(id, &met): (&String, &u64)| {
        let met = match met {
            0 => msg!("objective-never-met"),
            _ if met == tally.games => msg!("objective-always-met"),
            _ => whole_percent(Rate::of(met, tally.games).rate),
        };
        let wins = tally.ways_to_win.get(id).map_or("-".into(), u64::to_string);
        format!("{}\t{}\t{wins}", glossary.name(&glossary.objectives, id, language), language.tell(&met))
    };
    group.and_then(|group| tally.things.get(group)).into_iter().flatten().map(row).collect()
}
