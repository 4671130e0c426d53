//! `fronde diff`: what changed between two versions of a pack, and what that does to play.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use serde::Serialize;

use super::sim::Crowd;
use super::table::Choices;
use super::terminal::Terminal;
use super::{Failure, Outcome, find_mods};
use crate::game::{Content, Error, Save};
use crate::tools::sim::{Rate, Simulator, paired_shift};

#[derive(Args)]
pub struct Diff {
    /// The pack before the change
    old: PathBuf,
    /// The pack after it
    new: PathBuf,
    /// Add a mod to both
    #[arg(long = "mod", value_name = "PACK")]
    mods: Vec<PathBuf>,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    /// Replay these saves under the new rules
    #[arg(long, value_name = "FILE", num_args = 1..)]
    saves: Vec<PathBuf>,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Serialize)]
struct Report {
    definitions: Vec<Change>,
    shifts: Vec<Shift>,
    saves: Vec<Replayed>,
}

#[derive(Serialize)]
struct Change {
    name: String,
    change: &'static str,
    /// Lines of the IR, each led by `-`, `+` or a space.
    lines: Vec<String>,
}

#[derive(Serialize)]
struct Shift {
    level: Option<String>,
    player: String,
    games: u64,
    old: f64,
    new: f64,
    shift: Rate,
}

#[derive(Serialize)]
struct Replayed {
    file: String,
    divergence: Option<String>,
}

/// The IR of each definition under its heading, such as `unit typesetter`. Layout and order have no part in it.
fn definitions(content: &Content) -> BTreeMap<String, String> {
    let (mut all, mut name) = (BTreeMap::<String, String>::new(), String::new());
    for line in crate::compile::ir::print(&content.program, &content.sources, false, &|_, _| true)
        .lines()
        .filter(|line| !line.is_empty())
    {
        if !line.starts_with([' ', '}']) {
            name = line.split([':', '=', '(', '{']).next().unwrap_or(line).trim().replacen("set ", "setting ", 1);
        }
        all.entry(name.clone()).or_default().extend([line, "\n"]);
    }
    all
}

fn changes(old: &Content, new: &Content) -> Vec<Change> {
    let (old, new) = (definitions(old), definitions(new));
    let change = |name: &String| {
        let (before, after) = (old.get(name), new.get(name));
        let difference =
            similar::TextDiff::from_lines(before.map_or("", String::as_str), after.map_or("", String::as_str));
        let changed = difference.iter_all_changes().filter(|line| line.tag() != similar::ChangeTag::Equal);
        let change = before.map_or("added", |_| after.map_or("removed", |_| "changed"));
        Change {
            name: name.clone(),
            change,
            lines: changed.map(|line| format!("{}{}", line.tag(), line.value().trim_end())).collect(),
        }
    };
    old.keys()
        .chain(new.keys())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter(|name| old.get(*name) != new.get(*name))
        .map(change)
        .collect()
}

impl Diff {
    /// Each level that both have is played on the same seeds under both.
    fn shifts(&self, old: &Content, new: &Content) -> Result<Vec<Shift>, Failure> {
        let shared =
            old.levels().into_iter().filter(|level| new.levels().contains(level)).map(|level| Some(level.to_owned()));
        let levels: Vec<_> = if self.choices.variant.level.is_some() || old.levels().is_empty() {
            vec![self.choices.variant.level.clone()]
        } else {
            shared.collect()
        };
        let mut shifts = Vec::new();
        for level in levels.into_iter().filter(|_| old.is_playable() && new.is_playable()) {
            let mut plan = self.crowd.plan(&self.choices);
            plan.setup.level.clone_from(&level);
            let (before, after) =
                (Simulator::new(old, plan.clone(), false)?, Simulator::new(new, plan.clone(), false)?);
            let add = |mut pairs: BTreeMap<_, u64>, more: BTreeMap<_, u64>| {
                more.into_iter().for_each(|(pair, games)| *pairs.entry(pair).or_default() += games);
                Ok::<_, Error>(pairs)
            };
            let pairs = self.crowd.at_work(plan.games as usize, |bar| {
                let play = |(_, seed)| Ok(BTreeMap::from([((before.winner(seed)?, after.winner(seed)?), 1)]));
                before.seeds().map(play).inspect(|_| bar.inc(1)).try_reduce(BTreeMap::new, add)
            })??;
            for (seat, player) in after.players.iter().enumerate() {
                let games = |won: [bool; 2]| {
                    pairs
                        .iter()
                        .filter(|((old, new), _)| [old, new].map(|winner| *winner == Some(seat)) == won)
                        .map(|pair| pair.1)
                        .sum::<u64>()
                };
                let [both, only_old, only_new] = [[true, true], [true, false], [false, true]].map(games);
                let [old, new] = [only_old, only_new].map(|only| Rate::of(both + only, plan.games).rate);
                shifts.push(Shift {
                    level: level.clone(),
                    player: player.clone(),
                    games: plan.games,
                    old,
                    new,
                    shift: paired_shift(only_old, only_new, plan.games),
                });
            }
        }
        Ok(shifts)
    }
}

pub fn diff(terminal: &mut Terminal, diff: &Diff) -> Outcome {
    let mods = find_mods(&diff.mods)?;
    let (old, new) = (
        Content::at(&super::packs::find_pack(&diff.old)?, &mods),
        Content::at(&super::packs::find_pack(&diff.new)?, &mods),
    );
    old.require_no_error().and(new.require_no_error())?;
    let replay = |file: &PathBuf| {
        let divergence = new.replay(&Save::read(file)?).err().map(|error| error.to_string());
        Ok::<_, Error>(Replayed { file: file.display().to_string(), divergence })
    };
    let saves = diff.saves.iter().map(replay).collect::<Result<_, _>>()?;
    let report = Report { definitions: changes(&old, &new), shifts: diff.shifts(&old, &new)?, saves };
    match diff.format {
        Format::Json => Ok(terminal.json(&serde_json::json!(report))?),
        Format::Text => print_text(terminal, &report),
        Format::Markdown => Ok(terminal.line(markdown(&report).trim_end())?),
    }
}

const SHIFT_HEADER: [&str; 6] = ["Level", "Player", "Old", "New", "Shift (95% interval)", "Beyond chance"];

impl Shift {
    fn cells(&self) -> [String; 6] {
        let Rate { rate, low, high } = self.shift;
        let (level, is_clear) =
            (self.level.clone().unwrap_or("-".into()), if low > 0.0 || high < 0.0 { "yes" } else { "no" });
        [
            level,
            self.player.clone(),
            format!("{:.1}%", self.old),
            format!("{:.1}%", self.new),
            format!("{rate:+.1} ({low:+.1} to {high:+.1})"),
            is_clear.into(),
        ]
    }
}

fn print_text(terminal: &mut Terminal, report: &Report) -> Outcome {
    use super::terminal::BOLD;
    terminal.styled(BOLD, if report.definitions.is_empty() { "No definition has changed." } else { "Definitions" })?;
    for change in &report.definitions {
        terminal.line(&format!("{} {}", change.change, change.name))?;
        change
            .lines
            .iter()
            .filter(|_| change.change == "changed")
            .try_for_each(|line| terminal.line(&format!("  {line}")))?;
    }
    if let Some(first) = report.shifts.first() {
        terminal.styled(BOLD, &format!("\nWin rates, on the same {} seeds", first.games))?;
        terminal.table(
            &[SHIFT_HEADER.join("\t")]
                .into_iter()
                .chain(report.shifts.iter().map(|shift| shift.cells().join("\t")))
                .collect::<Vec<_>>(),
        )?;
    }
    report.saves.first().map_or(Ok(()), |_| terminal.styled(BOLD, "\nSaves"))?;
    for save in &report.saves {
        terminal.line(&format!("{}: {}", save.file, save.divergence.as_deref().unwrap_or("plays as before")))?;
    }
    Ok(())
}

fn markdown(report: &Report) -> String {
    use crate::tools::markdown::{bold, code_block, escaped, list, table};

    let opening = if report.definitions.is_empty() { "No definition has changed." } else { "### Definitions" };
    let mut parts = vec![opening.to_owned()];
    for change in &report.definitions {
        parts.push(format!("{} {}", bold(&escaped(&change.name)), change.change));
        if change.change == "changed" {
            parts.push(code_block("diff", &change.lines.join("\n")));
        }
    }
    if let Some(first) = report.shifts.first() {
        let rows = report.shifts.iter().map(|shift| shift.cells().map(|cell| escaped(&cell)).into());
        parts.push(format!("### Win rates, on the same {} seeds", first.games));
        parts.push(table([SHIFT_HEADER.map(String::from).into()].into_iter().chain(rows)));
    }
    if !report.saves.is_empty() {
        let outcome = |save: &Replayed| {
            escaped(&format!("{}: {}", save.file, save.divergence.as_deref().unwrap_or("plays as before")))
        };
        parts.extend(["### Saves".into(), list(report.saves.iter().map(outcome))]);
    }
    parts.join("\n\n")
}
