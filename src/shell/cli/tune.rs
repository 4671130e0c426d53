//! `fronde tune`: the smallest change that brings a level to its target, and writing it into the author's files.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::crowd::{Crowd, Patience};
use super::flags::{Choices, PackFlags};
use super::sim::print::{print_sentences, print_table};
use super::sim::{in_the_readers_language, sweep};
use super::terminal::Terminal;
use super::{CommandResult, Failure, Format, write_file};
use crate::compile::pack::sheets::grid::Grid;
use crate::game::{Content, Ruleset, Setup};
use crate::shell::disk::{Disk, FileRole, unwritten, write_whole};
use crate::source::files::Files;
use crate::source::{FileId, Message, Span, decode, msg, spliced};
use crate::tools::sim::report::html::plain_page;
use crate::tools::sim::{Plan, Sweep};
use crate::tools::tune::writing::{edit, file_for_patches};
use crate::tools::tune::{Crew, FIRST_SEED, Target, Tuned, Tuning};

#[derive(Args)]
pub struct Tune {
    #[command(flatten)]
    packs: PackFlags,
    #[arg(long, value_name = "NAME=A..B[:STEP]", value_parser = sweep)]
    vary: Vec<Sweep>,
    #[arg(long, value_name = "PLAYER=N%", value_parser = target)]
    target: Vec<Target>,
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    #[command(flatten)]
    patience: Patience,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn target(text: &str) -> io::Result<Target> {
    text.parse().map_err(Message::into)
}

impl Crew for ProgressBar {
    fn play(&self, count: usize, more: u64, job: &(dyn Fn(usize) + Sync)) {
        self.set_length((self.position() + count as u64).saturating_add(more));
        (0..count).par_bridge().for_each(|game| {
            job(game);
            self.inc(1);
        });
    }
}

pub fn tune(terminal: &mut Terminal, tune: &Tune) -> CommandResult {
    let content = in_the_readers_language(tune.packs.content(terminal)?, terminal);
    if tune.write {
        file_for_patches(&content)?;
    }
    let (setup, halt) = (tune.choices.setup(FIRST_SEED), tune.patience.halt()?);
    let mut plan = Plan { setup, halt, ..tune.crowd.plan(&content, &tune.choices)? };
    // Where no bot is named, the tuner picks its own.
    if tune.crowd.bots.is_empty() {
        plan.bots.clear();
    }
    let tuning = Tuning { plan, varied: tune.vary.clone(), targets: tune.target.clone() };
    let tuned = tune.crowd.at_work(terminal, 0, |bar| tuning.run(&content, bar))??;
    let (sentences, tables) = (tuned.sentences(&terminal.language), tuned.tables(&terminal.language));
    if tune.format == Format::Json {
        terminal.json(&tuned.as_json())?;
    } else {
        print_sentences(terminal, &sentences)?;
        tables.iter().try_for_each(|table| print_table(terminal, table))?;
    }
    terminal.flush()?;
    if let Some(path) = &tune.html {
        write_file(path, plain_page(&content.program.packs, &sentences, &tables, &terminal.language))?;
    }
    match (tuned.is_met, tune.write) {
        (true, true) => write(terminal, &content, &tuning.plan.setup, &tuned),
        (true, false) => Ok(()),
        (false, _) => Err(Failure::Told),
    }
}

/// Every file is worked out before any is written.
fn write(terminal: &Terminal, content: &Content, setup: &Setup, tuned: &Tuned) -> CommandResult {
    let ruleset = Ruleset::for_setup(content, &Setup { settings: Vec::new(), ..setup.clone() })?;
    let mut edits = BTreeMap::<FileId, Vec<(Span, String)>>::new();
    for (name, value) in tuned.changes() {
        let (span, text) = edit(&ruleset, name, value)?;
        edits.entry(span.file).or_default().push((span, text));
    }
    let mut files = Vec::new();
    for (id, mut edits) in edits {
        let (file, path) = (content.sources.file(id), Path::new(&content.sources.file(id).path));
        let mut bytes = Disk.read(path).map_err(|error| unwritten(path, error))?;
        if file.text != if file.cells.is_empty() { decode(&bytes).text } else { Grid::read(&bytes).text } {
            return Err(unwritten(path, msg!("tune-file-has-changed")).into());
        }
        edits.sort();
        for (span, text) in edits.iter().rev() {
            bytes = spliced(&bytes, &file.text[..span.start as usize], content.sources.text(*span), text);
        }
        files.push((path, bytes));
    }
    for (path, bytes) in &files {
        write_whole(path, bytes, FileRole::Irreplaceable).map_err(|error| unwritten(path, error))?;
        terminal.remark(msg!("tune-wrote", path = *path));
    }
    if !files.is_empty() && content.levels().len() > 1 {
        terminal.remark(msg!("tune-other-levels"));
    }
    Ok(())
}
