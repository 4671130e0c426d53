//! `fronde sim`: which simulations to run, and what to do with their results.

mod duel;
pub mod print;
pub mod probe;
mod profile;
mod returned;

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::crowd::{Crowd, Patience};
use super::flags::{Choices, PackFlags};
use super::terminal::Terminal;
use super::{CommandResult, Failure, Format, write_file};
use crate::game::Content;
use crate::game::save::json_mistake;
use crate::shell::disk::{Disk, make_folder};
use crate::source::{Message, msg};
use crate::tools::sim::figures::decimal;
use crate::tools::sim::report::{self, html};
use crate::tools::sim::{Counter, Plan, Run, Simulator, Survey, Sweep, judge, merge_shard, share_what_was_reached};

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    packs: PackFlags,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    #[command(flatten)]
    patience: Patience,
    #[arg(long, conflicts_with_all = ["players", "bots", "games", "sweep"])]
    gates: bool,
    #[arg(long, conflicts_with_all = ["gates", "sweep", "merge", "from"])]
    campaign: bool,
    #[arg(long, value_name = "BOT", value_delimiter = ',', conflicts_with_all = ["budget", "bots", "gates", "campaign", "sweep", "shard", "merge", "from", "saves", "html"])]
    duel: Vec<String>,
    #[arg(long, conflicts_with_all = ["budget", "duel", "gates", "campaign", "sweep", "shard", "merge", "from", "saves", "html"])]
    profile: bool,
    #[arg(long, requires = "gates")]
    quick: bool,
    #[arg(long, value_name = "NAME=A..B[:STEP]", value_parser = sweep)]
    sweep: Option<Sweep>,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u64, u64)>,
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["pack", "mods", "preferred", "level", "players", "seed", "settings", "bots", "games", "gates", "sweep", "shard", "saves"])]
    merge: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["level", "players", "seed", "settings", "bots", "games", "gates", "sweep", "shard", "saves", "merge"])]
    from: Vec<PathBuf>,
    #[arg(long, value_name = "FOLDER")]
    saves: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn sweep(text: &str) -> io::Result<Sweep> {
    text.parse().map_err(Message::into)
}

fn shard(text: &str) -> io::Result<(u64, u64)> {
    let numbers =
        text.split_once('/').and_then(|(which, count)| Some((which.parse().ok()?, count.parse::<u32>().ok()?.into())));
    numbers.filter(|&(which, count)| (1..=count).contains(&which)).ok_or_else(|| msg!("sim-bad-shard").into())
}

impl Sim {
    fn play(&self, terminal: &mut Terminal) -> Result<Vec<Run>, Failure> {
        let content = in_the_readers_language(self.packs.content(terminal)?, terminal);
        let plan = Plan {
            shard: self.shard.unwrap_or((1, 1)),
            is_quick: self.quick,
            halt: self.patience.halt()?,
            ..self.crowd.plan(&content, &self.choices)?
        };
        let survey =
            Survey { plan, is_of_the_gates: self.gates, is_of_the_campaign: self.campaign, sweep: self.sweep.clone() };
        let (simulators, runs) = carry_out(terminal, &self.crowd, &survey, &content)?;
        for (simulator, run) in simulators.iter().zip(&runs) {
            self.write_saves(terminal, simulator, run)?;
        }
        Ok(runs)
    }

    fn write_saves(&self, terminal: &Terminal, simulator: &Simulator, run: &Run) -> CommandResult {
        let folder = self.saves.as_deref().unwrap_or(Path::new(""));
        let mut wanted = Vec::new();
        if self.saves.is_some() {
            wanted.extend(run.tally.winning_seeds.iter().map(|(player, &seed)| (format!("{player}-wins"), seed)));
        }
        wanted.extend(run.tally.faults.keys().map(|&seed| (format!("fault-{seed}"), seed)));
        for (what, seed) in wanted {
            // A game that cannot even open has nothing to save; its fault is reported all the same.
            let Ok(game) = simulator.game(seed) else { continue };
            let save = match game.try_save() {
                Ok(save) => save,
                Err(error) => {
                    let cause = error.words(&terminal.language);
                    terminal.remark(msg!("sim-not-saved", seed = seed.to_string(), cause = cause));
                    continue;
                }
            };
            let path = folder.join(format!(
                "{}-{what}.json",
                run.heading.level.clone().unwrap_or(format!("{}-players", run.heading.players.len()))
            ));
            make_folder(folder)
                .map_err(|error| Failure::request(msg!("folder-cannot-be-made", path = folder, cause = error)))?;
            save.try_write(&path)?;
            terminal.remark(msg!("sim-saved", path = &path));
        }
        Ok(())
    }
}

/// A report names things in the reader's language if the packs have it, and otherwise in their own.
pub fn in_the_readers_language(content: Content, terminal: &Terminal) -> Content {
    let other = terminal.choice.code().filter(|code| *code != content.language.code);
    other.and_then(|code| content.try_in_language(code).ok()).unwrap_or(content)
}

fn carry_out(
    terminal: &Terminal,
    crowd: &Crowd,
    survey: &Survey,
    content: &Content,
) -> Result<(Vec<Simulator>, Vec<Run>), Failure> {
    let (started, simulators) = (Instant::now(), survey.simulators(content)?);
    let jobs = simulators.iter().map(Simulator::job_count).fold(0, usize::saturating_add);
    let run_all = |bar: &ProgressBar| {
        let run = |simulator| survey.run(simulator, |jobs| count_in_parallel(simulator, jobs, bar));
        simulators.iter().map(run).collect::<Result<Vec<_>, _>>()
    };
    let runs = crowd.at_work(terminal, jobs, run_all)??;
    let seconds = decimal(format!("{:.2}", started.elapsed().as_secs_f64()));
    terminal.remark(msg!("sim-played", count = runs.iter().map(|run| run.tally.games).sum::<u64>(), seconds = seconds));
    Ok((simulators, runs))
}

/// Jobs are begun in their order, so that those of a run that is halted are its first.
fn count_in_parallel(simulator: &Simulator, jobs: Range<usize>, bar: &ProgressBar) -> Vec<Counter> {
    let count = |mut counter, job| {
        simulator.count(&mut counter, job);
        bar.inc(1);
        counter
    };
    jobs.take_while(|_| !simulator.is_halted()).par_bridge().fold(Counter::default, count).collect()
}

fn merge(files: &[PathBuf]) -> Result<Vec<Run>, Failure> {
    let mut merged: Vec<Run> = Vec::new();
    for file in files {
        let refusal = |cause: Message| Failure::request(msg!("shard-cannot-be-merged", path = file, cause = cause));
        let text = crate::source::decode(&Disk::read_stream(file).map_err(|error| refusal(error.into()))?).text;
        let runs =
            report::runs_in(&text).map_err(|error| refusal(msg!("shard-is-no-shard", cause = json_mistake(&error))))?;
        merged = merge_shard(merged, runs).map_err(refusal)?;
    }
    match merged.iter().find(|run| !run.is_whole()) {
        Some(Run { shards: (held, count), .. }) => {
            Err(Failure::request(msg!("shards-are-lacking", count = held.len(), all = *count)))
        }
        None if merged.is_empty() => Err(Failure::request(msg!("shards-are-none"))),
        None => Ok(merged),
    }
}

pub fn sim(terminal: &mut Terminal, sim: &Sim) -> CommandResult {
    if !sim.from.is_empty() {
        return returned::report_on(terminal, sim, &sim.from);
    }
    if !sim.duel.is_empty() {
        return duel::duel(terminal, sim);
    }
    if sim.profile {
        return profile::profile(terminal, sim);
    }
    let runs = if sim.merge.is_empty() { sim.play(terminal)? } else { merge(&sim.merge)? };
    tell(terminal, runs, sim.html.as_deref(), sim.format, sim.shard.is_some())
}

fn tell(
    terminal: &mut Terminal,
    mut runs: Vec<Run>,
    page: Option<&Path>,
    format: Format,
    is_a_shard: bool,
) -> CommandResult {
    share_what_was_reached(&mut runs);
    if let Some(path) = page {
        write_file(path, html::page_of(&runs, &terminal.language))?;
    }
    match format {
        Format::Json => terminal.json(&report::as_json(&runs, is_a_shard))?,
        Format::Text => print::print(terminal, &runs)?,
    }
    let is_sound = |run: &Run| run.tally.faulty_games == 0 && judge(run).iter().all(|verdict| verdict.passed);
    if runs.iter().all(is_sound) { Ok(()) } else { Err(Failure::Told) }
}
