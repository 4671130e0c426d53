//! `fronde diff`: what changed between two versions of a pack, and what that does to play.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use serde::Serialize;

use super::flags::Choices;
use super::packs::find_pack;
use super::sim::Crowd;
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure, ModFlags};
use crate::game::{Content, Refusal, Save};
use crate::tools::diff::{ChangedDefinition, PairedGames, PairedWins, Revision, Shift, changed_definitions};
use crate::tools::markdown::{bold, code_block, escaped, list, table};
use crate::tools::sim::Rate;

#[derive(Args)]
pub struct Diff {
    /// The pack before the change
    old: PathBuf,
    /// The pack after it
    new: PathBuf,
    #[command(flatten)]
    mods: ModFlags,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    /// Replay these saves under the new rules
    #[arg(long, value_name = "FILE", num_args = 1..)]
    saves: Vec<PathBuf>,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: DiffFormat,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum DiffFormat {
    #[default]
    Text,
    Json,
    Markdown,
}

#[derive(Serialize)]
struct Comparison {
    definitions: Vec<ChangedDefinition>,
    shifts: Vec<Shift>,
    saves: Vec<Replayed>,
}

#[derive(Serialize)]
struct Replayed {
    file: String,
    divergence: Option<String>,
}

impl Replayed {
    fn line(&self) -> String {
        format!("{}: {}", self.file, self.divergence.as_deref().unwrap_or("plays as before"))
    }
}

impl Diff {
    fn shifts(&self, old: &Content, new: &Content) -> Result<Vec<Shift>, Failure> {
        let mut shifts = Vec::new();
        for level in PairedGames::of_each_level(old, new, &self.crowd.plan(&self.choices))? {
            let wins = self.crowd.at_work(level.plan.games as usize, |bar| {
                let games = (0..level.plan.games).into_par_iter().map(|rank| level.play(rank));
                games.inspect(|_| bar.inc(1)).try_reduce(PairedWins::default, |wins, more| Ok(wins.merged(more)))
            })??;
            shifts.extend(level.shifts(&wins));
        }
        Ok(shifts)
    }
}

pub fn diff(terminal: &mut Terminal, diff: &Diff) -> CommandResult {
    let mods = diff.mods.find()?;
    let (old, new) = (Content::at(&find_pack(&diff.old)?, &mods), Content::at(&find_pack(&diff.new)?, &mods));
    old.require_no_error()?;
    new.require_no_error()?;
    let replay = |file: &PathBuf| {
        let divergence = new.try_replay(&Save::try_read(file)?).err().map(|error| error.to_string());
        Ok::<_, Refusal>(Replayed { file: file.display().to_string(), divergence })
    };
    let saves = diff.saves.iter().map(replay).collect::<Result<_, _>>()?;
    let comparison =
        Comparison { definitions: changed_definitions(&old, &new), shifts: diff.shifts(&old, &new)?, saves };
    match diff.format {
        DiffFormat::Json => Ok(terminal.json(&serde_json::json!(comparison))?),
        DiffFormat::Text => print_text(terminal, &comparison),
        DiffFormat::Markdown => Ok(terminal.line(markdown(&comparison).trim_end())?),
    }
}

const SHIFT_HEADER: [&str; 6] = ["Level", "Player", "Old", "New", "Shift (95% interval)", "Beyond chance"];

fn cells(shift: &Shift) -> [String; 6] {
    let Rate { rate, low, high } = shift.shift;
    [
        shift.level.clone().unwrap_or("-".into()),
        shift.player.clone(),
        format!("{:.1}%", shift.old),
        format!("{:.1}%", shift.new),
        format!("{rate:+.1} ({low:+.1} to {high:+.1})"),
        if low > 0.0 || high < 0.0 { "yes" } else { "no" }.into(),
    ]
}

fn print_text(terminal: &mut Terminal, comparison: &Comparison) -> CommandResult {
    terminal
        .styled(BOLD, if comparison.definitions.is_empty() { "No definition has changed." } else { "Definitions" })?;
    for definition in &comparison.definitions {
        terminal.line(&format!("{} {}", <&str>::from(definition.change), definition.name))?;
        if definition.change == Revision::Changed {
            for line in &definition.lines {
                terminal.line(&format!("  {line}"))?;
            }
        }
    }
    if let Some(first) = comparison.shifts.first() {
        terminal.styled(BOLD, &format!("\nWin rates, on the same {} seeds", first.games))?;
        let mut rows = vec![SHIFT_HEADER.join("\t")];
        rows.extend(comparison.shifts.iter().map(|shift| cells(shift).join("\t")));
        terminal.table(&rows)?;
    }
    if !comparison.saves.is_empty() {
        terminal.styled(BOLD, "\nSaves")?;
    }
    for save in &comparison.saves {
        terminal.line(&save.line())?;
    }
    Ok(())
}

fn markdown(comparison: &Comparison) -> String {
    let opening = if comparison.definitions.is_empty() { "No definition has changed." } else { "### Definitions" };
    let mut parts = vec![opening.to_owned()];
    for definition in &comparison.definitions {
        parts.push(format!("{} {}", bold(&escaped(&definition.name)), <&str>::from(definition.change)));
        if definition.change == Revision::Changed {
            parts.push(code_block("diff", &definition.lines.join("\n")));
        }
    }
    if let Some(first) = comparison.shifts.first() {
        let rows = comparison.shifts.iter().map(|shift| cells(shift).map(|cell| escaped(&cell)).into());
        parts.push(format!("### Win rates, on the same {} seeds", first.games));
        parts.push(table([SHIFT_HEADER.map(String::from).into()].into_iter().chain(rows)));
    }
    if !comparison.saves.is_empty() {
        parts.extend(["### Saves".into(), list(comparison.saves.iter().map(|save| escaped(&save.line())))]);
    }
    parts.join("\n\n")
}
