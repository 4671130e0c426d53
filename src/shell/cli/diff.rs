//! `fronde diff`: what changed between two versions of a pack, and what that does to play.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rayon::prelude::*;
use serde_json::{Value as Json, json};

use super::crowd::Crowd;
use super::flags::Choices;
use super::packs::find_pack;
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure, ModFlags};
use crate::game::{Content, Refusal, Save};
use crate::present::words::Language;
use crate::source::msg;
use crate::tools::diff::{ChangedDefinition, PairedGames, PairedWins, Revision, Shift, changed_definitions};
use crate::tools::markdown::{bold, code_block, escaped, list, table};
use crate::tools::sim::figures::{percent, shift_with_interval};

#[derive(Args)]
pub struct Diff {
    old: PathBuf,
    new: PathBuf,
    #[command(flatten)]
    mods: ModFlags,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    #[arg(long, value_name = "FILE", num_args = 1..)]
    saves: Vec<PathBuf>,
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

struct Comparison {
    definitions: Vec<ChangedDefinition>,
    shifts: Vec<Shift>,
    saves: Vec<Replayed>,
}

struct Replayed {
    file: String,
    divergence: Option<Refusal>,
}

impl Replayed {
    fn line(&self, language: &Language) -> String {
        language.tell(&match &self.divergence {
            Some(cause) => msg!("diff-save-diverges", file = &self.file, cause = cause.words(language)),
            None => msg!("diff-save-plays-as-before", file = &self.file),
        })
    }
}

impl Comparison {
    /// In English, whatever language the reader has chosen.
    fn as_json(&self) -> Json {
        let save = |save: &Replayed| {
            let divergence = save.divergence.as_ref().map(|cause| cause.words(&Language::default()));
            json!({ "file": save.file, "divergence": divergence })
        };
        let saves: Json = self.saves.iter().map(save).collect();
        json!({ "definitions": self.definitions, "shifts": self.shifts, "saves": saves })
    }
}

impl Diff {
    fn shifts(&self, terminal: &Terminal, old: &Content, new: &Content) -> Result<Vec<Shift>, Failure> {
        let mut shifts = Vec::new();
        for level in PairedGames::of_each_level(old, new, &self.crowd.plan(new, &self.choices)?)? {
            let wins = self.crowd.at_work(terminal, level.plan.games as usize, |bar| {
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
    terminal.learn_from(&new);
    old.require_no_error()?;
    new.require_no_error()?;
    let replay = |file: &PathBuf| {
        let divergence = new.try_replay(&Save::try_read(file)?).err();
        Ok::<_, Refusal>(Replayed { file: file.display().to_string(), divergence })
    };
    let saves = diff.saves.iter().map(replay).collect::<Result<_, _>>()?;
    let comparison =
        Comparison { definitions: changed_definitions(&old, &new), shifts: diff.shifts(terminal, &old, &new)?, saves };
    match diff.format {
        DiffFormat::Json => Ok(terminal.json(&comparison.as_json())?),
        DiffFormat::Text => print_text(terminal, &comparison),
        DiffFormat::Markdown => Ok(terminal.line(markdown(&comparison, &terminal.language).trim_end())?),
    }
}

fn cells(shift: &Shift, language: &Language) -> Vec<String> {
    let is_beyond_chance = shift.shift.low > 0.0 || shift.shift.high < 0.0;
    let verdict = if is_beyond_chance { msg!("yes") } else { msg!("no") };
    let figures = [percent(shift.old), percent(shift.new), shift_with_interval(shift.shift), verdict];
    let names = [shift.level.clone().unwrap_or("-".into()), shift.player.clone()];
    names.into_iter().chain(figures.map(|figure| language.tell(&figure))).collect()
}

fn print_text(terminal: &mut Terminal, comparison: &Comparison) -> CommandResult {
    let language = terminal.language.clone();
    let opening =
        if comparison.definitions.is_empty() { msg!("diff-nothing-changed") } else { msg!("diff-definitions") };
    terminal.styled(BOLD, &language.tell(&opening))?;
    for ChangedDefinition { name, change, lines } in &comparison.definitions {
        terminal.say(match change {
            Revision::Added => msg!("diff-added", name = name),
            Revision::Removed => msg!("diff-removed", name = name),
            Revision::Changed => msg!("diff-changed", name = name),
        })?;
        if *change == Revision::Changed {
            for line in lines {
                terminal.line(&format!("  {line}"))?;
            }
        }
    }
    if let Some(first) = comparison.shifts.first() {
        terminal.styled(BOLD, &format!("\n{}", language.tell(&msg!("diff-win-rates", count = first.games))))?;
        let mut rows = vec![language.tell(&msg!("diff-win-rates-header"))];
        rows.extend(comparison.shifts.iter().map(|shift| cells(shift, &language).join("\t")));
        terminal.table(&rows)?;
    }
    if !comparison.saves.is_empty() {
        terminal.styled(BOLD, &format!("\n{}", language.tell(&msg!("diff-saves"))))?;
    }
    for save in &comparison.saves {
        terminal.line(&save.line(&language))?;
    }
    Ok(())
}

fn markdown(comparison: &Comparison, language: &Language) -> String {
    let heading = |title| format!("### {}", language.tell(&title));
    let mut parts = vec![match comparison.definitions.is_empty() {
        true => language.tell(&msg!("diff-nothing-changed")),
        false => heading(msg!("diff-definitions")),
    }];
    for definition in &comparison.definitions {
        let name = bold(&escaped(&definition.name));
        parts.push(language.tell(&match definition.change {
            Revision::Added => msg!("diff-markdown-added", name = name),
            Revision::Removed => msg!("diff-markdown-removed", name = name),
            Revision::Changed => msg!("diff-markdown-changed", name = name),
        }));
        if definition.change == Revision::Changed {
            parts.push(code_block("diff", &definition.lines.join("\n")));
        }
    }
    if let Some(first) = comparison.shifts.first() {
        let header = language.tell(&msg!("diff-win-rates-header")).split('\t').map(String::from).collect();
        let row = |shift| cells(shift, language).iter().map(|cell| escaped(cell)).collect();
        parts.push(heading(msg!("diff-win-rates", count = first.games)));
        parts.push(table([header].into_iter().chain(comparison.shifts.iter().map(row))));
    }
    if !comparison.saves.is_empty() {
        let saves = comparison.saves.iter().map(|save| escaped(&save.line(language)));
        parts.extend([heading(msg!("diff-saves")), list(saves)]);
    }
    parts.join("\n\n")
}
