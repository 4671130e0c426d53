//! `fronde probe`: a simulation that also asks what each choice is worth, and how the level breaks.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{carry_out, in_the_readers_language, merge, shard, tell};
use crate::shell::cli::crowd::{Crowd, Patience};
use crate::shell::cli::flags::{Choices, PackFlags};
use crate::shell::cli::terminal::Terminal;
use crate::shell::cli::{CommandResult, Failure, Format};
use crate::shell::disk::{Disk, FileRole, unwritten, write_whole};
use crate::source::files::Files;
use crate::source::msg;
use crate::tools::bots::Bot;
use crate::tools::sim::probe::GAMES_IN_A_PROBE;
use crate::tools::sim::report::probe::exploits;
use crate::tools::sim::{Depth, Plan, Run, Survey};

#[derive(Args)]
pub struct Probe {
    #[command(flatten)]
    packs: PackFlags,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    crowd: Crowd,
    #[command(flatten)]
    patience: Patience,
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(u64, u64)>,
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["pack", "mods", "preferred", "level", "players", "seed", "settings", "bots", "games", "shard", "budget"])]
    merge: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    strategies: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn probe(terminal: &mut Terminal, probe: &Probe) -> CommandResult {
    if let Some(path) = probe.strategies.as_ref().filter(|path| Disk.file_type(path).is_some()) {
        return Err(Failure::request(msg!("probe-file-exists", path = path)));
    }
    let runs = if probe.merge.is_empty() { probe.play(terminal)? } else { merge(&probe.merge)? };
    let kept = probe.strategies.as_ref().map_or(Ok(()), |path| keep_strategies(terminal, &runs, path));
    // A file that cannot be written must not cost the report.
    tell(terminal, runs, probe.html.as_deref(), probe.format, probe.shard.is_some()).and(kept)
}

impl Probe {
    fn play(&self, terminal: &mut Terminal) -> Result<Vec<Run>, Failure> {
        let content = in_the_readers_language(self.packs.content(terminal)?, terminal);
        let mut plan = Plan {
            games: self.crowd.games.map_or(GAMES_IN_A_PROBE, NonZeroU64::get),
            shard: self.shard.unwrap_or((1, 1)),
            depth: Depth::Probe,
            halt: self.patience.halt()?,
            ..self.crowd.plan(&content, &self.choices)?
        };
        if self.crowd.bots.is_empty() {
            plan.bots = vec![Bot::usual_judge(&content)];
        }
        let survey = Survey { plan, is_of_the_gates: false, is_of_the_campaign: false, sweep: None };
        Ok(carry_out(terminal, &self.crowd, &survey, &content)?.1)
    }
}

fn keep_strategies(terminal: &Terminal, runs: &[Run], path: &Path) -> CommandResult {
    let best = runs.iter().flat_map(|run| exploits(run, &terminal.language));
    let sources: Vec<String> = best.map(|(_, exploit)| exploit.strategy.clone()).collect();
    if sources.is_empty() {
        return Err(Failure::request(msg!("probe-has-no-strategy")));
    }
    write_whole(path, sources.join("\n"), FileRole::Irreplaceable).map_err(|error| unwritten(path, error))?;
    terminal.remark(msg!("sim-saved", path = path));
    Ok(())
}
