//! `fronde sim --profile`: which of an author's lines cost the most.

use std::num::NonZeroU64;

use rayon::prelude::*;
use serde_json::json;

use super::Sim;
use crate::shell::cli::terminal::{BOLD, Terminal};
use crate::shell::cli::{CommandResult, Format};
use crate::source::msg;
use crate::tools::sim::figures::percent;
use crate::tools::sim::glossary::excerpt;
use crate::tools::sim::profile::{CostlyLine, GAMES_IN_A_PROFILE, Profiler};
use crate::tools::sim::{Plan, Rate};

const LINES_SHOWN: usize = 12;

pub fn profile(terminal: &mut Terminal, sim: &Sim) -> CommandResult {
    let (content, games) = (sim.packs.content(terminal)?, sim.crowd.games.map_or(GAMES_IN_A_PROFILE, NonZeroU64::get));
    let profiler = Profiler::new(&content, Plan { games, ..sim.crowd.plan(&content, &sim.choices)? })?;
    let first_fault = sim.crowd.at_work(terminal, games as usize, |bar| {
        (0..games as usize).into_par_iter().inspect(|_| bar.inc(1)).find_map_first(|game| profiler.play(game).err())
    })?;
    first_fault.map_or(Ok(()), Err)?;
    let (steps, lines) = profiler.findings();
    if sim.format == Format::Json {
        return Ok(terminal.json(&json!({ "games": games, "steps": steps, "profile": lines }))?);
    }
    let share = percent(Rate::of(lines.iter().map(|line| line.steps).sum(), steps).rate);
    terminal.styled(BOLD, &terminal.tell(&msg!("profile-title", share = share)))?;
    let row = |CostlyLine { file, line, text, share, .. }: &CostlyLine| {
        format!("{}\t{file}:{line}\t{}", terminal.tell(&percent(*share)), excerpt(text))
    };
    let rows = [terminal.tell(&msg!("profile-header"))].into_iter().chain(lines.iter().take(LINES_SHOWN).map(row));
    Ok(terminal.table(&rows.collect::<Vec<_>>())?)
}
