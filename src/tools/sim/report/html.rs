//! The balance report as one page that needs nothing else.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::plots::{self, Bar, Series};
use crate::compile::conventions::BASE;
use crate::present::words::Language;
use crate::source::msg;
use crate::tools::sim::figures::with_interval;
use crate::tools::sim::report::{self, ReportTable, Topic};
use crate::tools::sim::{Run, quantile};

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

fn details(run: &Run, language: &Language) -> Markup {
    let win = |player: &String| {
        let rate = report::win_rate(run, player);
        Bar {
            name: player.clone(),
            value: rate.rate,
            interval: Some((rate.low, rate.high)),
            label: language.tell(&with_interval(rate)),
        }
    };
    let given = |(name, outcomes)| (report::times_given(outcomes), name);
    let mut orders: Vec<(u64, &String)> = run.tally.orders.iter().map(given).collect();
    orders.sort_by_key(|order| std::cmp::Reverse(order.0));
    let orders: Vec<Bar> = orders
        .iter()
        .map(|&(times, name)| Bar { name: name.clone(), value: times as f64, interval: None, label: times.to_string() })
        .collect();
    let (first, rest): (Vec<ReportTable>, Vec<ReportTable>) =
        report::tables(run, language).into_iter().partition(|table| table.topic == Topic::Soundness);
    html! {
        h2 { (report::title(run, language)) }
        @for urgent in &first { (table(urgent)) }
        (plots::bars(&language.tell(&msg!("plot-win-rates")), &run.heading.players.iter().map(win).collect::<Vec<_>>(), 100.0))
        (gauges(run, language))
        @if let Some(most) = orders.first() { (plots::bars(&language.tell(&msg!("plot-orders")), &orders, most.value)) }
        div.columns { @for other in &rest { (table(other)) } }
    }
}

fn sweep(runs: &[Run], setting: &str, language: &Language) -> Markup {
    let series = |player: &String| {
        let point = |run: &Run| {
            let (rate, value) = (report::win_rate(run, player), run.heading.settings.last()?.1.trim_end_matches('%'));
            Some((value.parse().ok()?, [rate.low, rate.rate, rate.high]))
        };
        Series { name: player.clone(), points: runs.iter().filter_map(point).collect() }
    };
    html! {
        h2 { (language.tell(&msg!("balance-sweep", setting = setting))) }
        div.grid { (plots::lines(&language.tell(&msg!("plot-sweep")), setting, &runs[0].heading.players.iter().map(series).collect::<Vec<_>>())) }
        (table(&report::sweep_table(runs, setting, language)))
    }
}

/// `last_tables` come after the runs.
pub fn page(packs: &[String], runs: &[Run], last_tables: &[ReportTable], language: &Language) -> String {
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
            body {
                h1 { (title) }
                @if let Some(setting) = report::swept(runs) {
                    (sweep(runs, setting, language))
                    @for run in runs { details { summary { (report::title(run, language)) } (details(run, language)) } }
                } @else {
                    @for run in runs { (details(run, language)) }
                }
                div.prose { @for last in last_tables { (table(last)) } }
            }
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
