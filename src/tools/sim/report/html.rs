//! The balance report as one page that needs nothing else.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::plots::{self, Bar, Series};
use crate::compile::conventions::BASE;
use crate::present::words::Language;
use crate::source::msg;
use crate::tools::sim::figures::{shift_with_interval, with_interval};
use crate::tools::sim::probe::judgement::{Judged, subjects};
use crate::tools::sim::report::{self, ReportTable, Topic};
use crate::tools::sim::{Run, quantile};

const DENIALS_PLOTTED: usize = 12;
const STYLE: &str = include_str!("report.css");

fn table(table: &ReportTable) -> Markup {
    html! {
        section {
            h3 { (table.title) }
            table {
                @for (at, row) in table.rows.iter().enumerate() {
                    tr class=[table.failed_rows.contains(&at).then_some("failed")] {
                        @for cell in row.split('\t') {
                            @if at == 0 { th { (cell) } } @else { td { (cell) } }
                        }
                    }
                }
            }
        }
    }
}

fn gauges(run: &Run, language: &Language) -> Markup {
    let mut plots: BTreeMap<&str, Vec<Series>> = BTreeMap::new();
    for (name, turns) in &run.tally.gauges {
        let (gauge, player) = name.split_once(": ").unwrap_or((name, ""));
        let point = |(&turn, values)| (f64::from(turn), [10, 50, 90].map(|share| quantile(values, share) as f64));
        plots.entry(gauge).or_default().push(Series { name: player.into(), points: turns.iter().map(point).collect() });
    }
    let seat = |series: &Series| run.heading.players.iter().position(|player| *player == series.name);
    for series in plots.values_mut() {
        series.sort_by_key(seat);
        for one in series {
            one.name = run.glossary.player(&one.name, language);
        }
    }
    html! {
        @if !plots.is_empty() {
            h3 { (language.tell(&msg!("plot-gauges"))) }
            p { (language.tell(&msg!("plot-gauges-explained"))) }
            @let axis = language.tell(&msg!("plot-turn"));
            div.grid {
                @for (gauge, series) in &plots { (plots::lines(&language.tell(&report::measure_name(gauge, language)), &axis, series)) }
            }
        }
    }
}

fn win_rates(run: &Run, language: &Language) -> Markup {
    let bar = |(seat, player): (usize, &String)| {
        let (name, rate) = (run.glossary.player(player, language), run.tally.win_rate(player));
        let label = language.tell(&with_interval(rate));
        Bar { name, seat: Some(seat), value: rate.rate, interval: Some((rate.low, rate.high)), label }
    };
    let bars: Vec<Bar> = run.heading.players.iter().enumerate().map(bar).collect();
    plots::bars(&language.tell(&msg!("plot-win-rates")), &bars, 100.0)
}

fn orders(run: &Run, language: &Language) -> Markup {
    let bar = |(id, outcomes)| {
        let (name, times) =
            (run.glossary.name(&run.glossary.orders, String::as_str(id), language), report::times_given(outcomes));
        Bar {
            name,
            seat: run.glossary.seats.get(id).copied(),
            value: times as f64,
            interval: None,
            label: times.to_string(),
        }
    };
    let mut bars: Vec<Bar> = run.tally.orders.iter().map(bar).collect();
    bars.sort_by(|one, other| other.value.total_cmp(&one.value));
    html! { @if let Some(most) = bars.first() { (plots::bars(&language.tell(&msg!("plot-orders")), &bars, most.value)) } }
}

fn denials(run: &Run, language: &Language) -> Markup {
    let bar = |it: &Judged| Bar {
        name: run.glossary.name(it.kind, it.id, language),
        seat: run.heading.players.iter().position(|player| player == it.side),
        value: it.shift.rate,
        interval: Some((it.shift.low, it.shift.high)),
        label: language.tell(&shift_with_interval(it.shift)),
    };
    let mut bars: Vec<Bar> = subjects(run).iter().filter(|it| it.shift.rate != 0.0).map(bar).collect();
    bars.sort_by(|one, other| other.value.abs().total_cmp(&one.value.abs()));
    bars.truncate(DENIALS_PLOTTED);
    html! { @if !bars.is_empty() { (plots::shifts(&language.tell(&msg!("plot-denials")), &bars)) } }
}

fn turns_of_decision(run: &Run, language: &Language) -> Markup {
    let bar = |(&turn, &games): (&i64, &u64)| {
        let name = language.tell(&msg!("turn", number = turn));
        Bar { name, seat: None, value: games as f64, interval: None, label: games.to_string() }
    };
    let (turns, title) = (&run.tally.probe.decided_on, language.tell(&msg!("plot-decided")));
    html! { @if let Some(&most) = turns.values().max() { (plots::bars(&title, &Vec::from_iter(turns.iter().map(bar)), most as f64)) } }
}

fn sentences(said: &[String]) -> Markup {
    html! { @if !said.is_empty() { ul.summary { @for sentence in said { li { (sentence) } } } } }
}

fn details(run: &Run, language: &Language) -> Markup {
    let tables = report::tables(run, language);
    let on =
        |topics: &[Topic]| html! { @for one in tables.iter().filter(|it| topics.contains(&it.topic)) { (table(one)) } };
    html! {
        h2 { (report::title(run, language)) }
        (sentences(&report::summary(run, language)))
        (on(&[Topic::Soundness]))
        (win_rates(run, language))
        (denials(run, language))
        (turns_of_decision(run, language))
        @for (title, exploit) in report::probe::exploits(run, language) { h3 { (title) } pre { (exploit.strategy) } }
        (on(&[Topic::Probe]))
        (gauges(run, language))
        (orders(run, language))
        div.columns { (on(&[Topic::Wins, Topic::Detail])) }
    }
}

fn sweep(runs: &[Run], setting: &str, language: &Language) -> Markup {
    let series = |player: &String| {
        let point = |run: &Run| {
            let (rate, value) = (run.tally.win_rate(player), run.heading.settings.last()?.1.trim_end_matches('%'));
            Some((value.parse().ok()?, [rate.low, rate.rate, rate.high]))
        };
        Series { name: runs[0].glossary.player(player, language), points: runs.iter().filter_map(point).collect() }
    };
    html! {
        h2 { (language.tell(&msg!("balance-sweep", setting = setting))) }
        div.grid { (plots::lines(&language.tell(&msg!("plot-sweep")), setting, &runs[0].heading.players.iter().map(series).collect::<Vec<_>>())) }
        (table(&report::sweep_table(runs, setting, language)))
    }
}

/// `last_tables` come after the runs.
pub fn page(packs: &[String], runs: &[Run], last_tables: &[ReportTable], language: &Language) -> String {
    let body = html! {
        @if let Some(setting) = report::swept(runs) {
            (sweep(runs, setting, language))
            @for run in runs { details { summary { (report::title(run, language)) } (details(run, language)) } }
        } @else {
            @for run in runs { (details(run, language)) }
        }
        div.prose { @for last in last_tables { (table(last)) } }
    };
    framed(packs, body, language)
}

/// For a report that is no simulation's.
pub fn plain_page(packs: &[String], said: &[String], tables: &[ReportTable], language: &Language) -> String {
    framed(packs, html! { (sentences(said)) @for one in tables { (table(one)) } }, language)
}

fn framed(packs: &[String], body: Markup, language: &Language) -> String {
    let packs: Vec<&str> = packs.iter().map(String::as_str).filter(|&pack| pack != BASE).collect();
    let title = language.tell(&msg!("balance-of", packs = packs.join(" + ")));
    let page = html! {
        (DOCTYPE)
        html lang=(language.tell(&msg!("report-language"))) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

/// For a simulation, whose runs say which packs they are of.
pub fn page_of(runs: &[Run], language: &Language) -> String {
    let packs: Vec<String> =
        runs.iter().take(1).flat_map(|run| &run.heading.packs).map(|pack| pack.0.clone()).collect();
    page(&packs, runs, &[], language)
}
