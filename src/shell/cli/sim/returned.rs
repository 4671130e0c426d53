//! `fronde sim --from`: what the report adds for games that playtesters have sent back.

use std::path::PathBuf;

use serde_json::json;

use super::Sim;
use super::print::{print, print_table};
use crate::game::Refusal;
use crate::shell::cli::terminal::{self, Terminal};
use crate::shell::cli::{CommandResult, Format, write_file};
use crate::shell::disk::read_playtest;
use crate::tools::sim::report::{self, ReportTable, html};
use crate::tools::sim::{Returns, Unfinished};

pub fn report_on(terminal: &mut Terminal, sim: &Sim, files: &[PathBuf]) -> CommandResult {
    let (content, mut returns) = (sim.packs.load()?, Returns::default());
    for file in files {
        returns.add(&file.display().to_string(), read_playtest(file));
    }
    let (runs, unfinished) = returns.count(&content);
    for skipped in &returns.skipped {
        let game = skipped.game.map_or(String::new(), |number| format!("game {number} of "));
        terminal::remark(&format!("Skipped {game}{}: {}", skipped.file, skipped.reason));
    }
    if runs.is_empty() && unfinished.is_empty() && returns.remarks.is_empty() {
        return Err(
            Refusal::Save("these files hold no game of this pack that can be read, and no remark".into()).into()
        );
    }
    let tables = tables(&returns, &unfinished);
    if let Some(path) = &sim.html {
        write_file(path, html::page(&content.program.packs, &runs, &tables))?;
    }
    if sim.format == Format::Json {
        let mut report = report::as_json(&runs, false);
        report["games"] = json!(runs.iter().map(|run| run.tally.games).sum::<u64>());
        (report["remarks"], report["unfinished"]) = (json!(returns.remarks), json!(unfinished));
        report["skipped"] = json!(returns.skipped);
        return Ok(terminal.json(&report)?);
    }
    if runs.is_empty() {
        terminal.line("No game here was played to its end, so there is no balance to report.")?;
    }
    print(terminal, &runs)?;
    tables.iter().try_for_each(|table| print_table(terminal, table))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string().replace(['\t', '\n', '\r'], " "))
}

fn tables(returns: &Returns, unfinished: &[Unfinished]) -> Vec<ReportTable> {
    let remarks = returns.remarks.iter().map(|remark| {
        let (file, level, player) =
            (cell(Some(&remark.file)), cell(remark.level.as_ref()), cell(remark.player.as_ref()));
        format!("{file}\t{}\t{level}\t{player}\t{}\t{}", cell(remark.game), cell(remark.turn), cell(Some(&remark.text)))
    });
    let left = unfinished.iter().map(|game| {
        let (file, level, seats) =
            (cell(Some(&game.file)), cell(game.level.as_ref()), cell(Some(game.seats.join(", "))));
        format!("{file}\t{}\t{level}\t{seats}\t{}", game.game, cell(game.turn))
    });
    let skipped = returns.skipped.iter().map(|skipped| {
        format!("{}\t{}\t{}", cell(Some(&skipped.file)), cell(skipped.game), cell(Some(&skipped.reason)))
    });
    let table = |title: &str, header: &str, rows: Vec<String>| {
        (!rows.is_empty()).then(|| ReportTable { title: title.into(), rows: [vec![header.into()], rows].concat() })
    };
    let tables = [
        table("Remarks", "File\tGame\tLevel\tPlayer\tTurn\tRemark", remarks.collect()),
        table("Left unfinished, and not counted", "File\tGame\tLevel\tPlayed by\tTurn", left.collect()),
        table("Skipped", "File\tGame\tReason", skipped.collect()),
    ];
    tables.into_iter().flatten().collect()
}
