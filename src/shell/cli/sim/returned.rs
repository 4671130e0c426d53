//! `fronde sim --from`: what the report adds for games that playtesters have sent back.

use std::path::PathBuf;

use serde_json::json;

use super::print::{print, print_table};
use super::{Sim, in_the_readers_language};
use crate::game::Refusal;
use crate::present::words::Language;
use crate::shell::cli::terminal::Terminal;
use crate::shell::cli::{CommandResult, Format, write_file};
use crate::shell::disk::read_playtest;
use crate::source::msg;
use crate::tools::sim::report::{self, ReportTable, Topic, html};
use crate::tools::sim::{Returns, Unfinished};

pub fn report_on(terminal: &mut Terminal, sim: &Sim, files: &[PathBuf]) -> CommandResult {
    let (content, mut returns) = (in_the_readers_language(sim.packs.content(terminal)?, terminal), Returns::default());
    for file in files {
        returns.add(&file.display().to_string(), read_playtest(file));
    }
    let (runs, unfinished) = returns.count(&content);
    for skipped in &returns.skipped {
        let (file, cause) = (&skipped.file, skipped.reason.words(&terminal.language));
        terminal.remark(match skipped.game {
            Some(game) => msg!("returned-game-skipped", game = game, file = file, cause = cause),
            None => msg!("returned-file-skipped", file = file, cause = cause),
        });
    }
    if runs.is_empty() && unfinished.is_empty() && returns.remarks.is_empty() {
        return Err(Refusal::Save(msg!("returned-nothing")).into());
    }
    let tables = tables(&returns, &unfinished, &terminal.language);
    if let Some(path) = &sim.html {
        write_file(path, html::page(&content.program.packs, &runs, &tables, &terminal.language))?;
    }
    if sim.format == Format::Json {
        let mut report = report::as_json(&runs, false);
        report["games"] = json!(runs.iter().map(|run| run.tally.games).sum::<u64>());
        (report["remarks"], report["unfinished"]) = (json!(returns.remarks), json!(unfinished));
        report["skipped"] = json!(returns.skipped);
        return Ok(terminal.json(&report)?);
    }
    if runs.is_empty() {
        terminal.say(msg!("returned-none-finished"))?;
    }
    print(terminal, &runs)?;
    tables.iter().try_for_each(|table| print_table(terminal, table))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string().replace(['\t', '\n', '\r'], " "))
}

fn tables(returns: &Returns, unfinished: &[Unfinished], language: &Language) -> Vec<ReportTable> {
    let remarks = returns.remarks.iter().map(|remark| {
        let (file, level, player) =
            (cell(Some(&remark.file)), cell(remark.level.as_ref()), cell(remark.player.as_ref()));
        format!("{file}\t{}\t{level}\t{player}\t{}\t{}", cell(remark.game), cell(remark.turn), cell(Some(&remark.text)))
    });
    let left = unfinished.iter().map(|game| {
        let seats: Vec<String> = game.seats.iter().map(|seat| report::seat_cell(seat, language)).collect();
        let (file, level, seats) = (cell(Some(&game.file)), cell(game.level.as_ref()), cell(Some(seats.join(", "))));
        format!("{file}\t{}\t{level}\t{seats}\t{}", game.game, cell(game.turn))
    });
    let skipped = returns.skipped.iter().map(|skipped| {
        format!("{}\t{}\t{}", cell(Some(&skipped.file)), cell(skipped.game), cell(Some(skipped.reason.words(language))))
    });
    let table =
        |title, header, rows| ReportTable::new(Topic::Detail, language.tell(&title), language.tell(&header), rows);
    let tables = [
        table(msg!("returned-remarks"), msg!("returned-remarks-header"), remarks.collect()),
        table(msg!("returned-unfinished"), msg!("returned-unfinished-header"), left.collect()),
        table(msg!("returned-skipped"), msg!("returned-skipped-header"), skipped.collect()),
    ];
    tables.into_iter().flatten().collect()
}
