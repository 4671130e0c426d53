//! The Studio's simulations, probes and tuning, each on the one thread of a worker.

use std::cell::Cell;

use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::{Content, Refusal, Setup};
use crate::present::words::Language;
use crate::shell::browser::unreadable;
use crate::tools::bots::Bot;
use crate::tools::sim::report::html;
use crate::tools::sim::{Depth, Plan, Run, Simulator, Survey, Sweep, merge_shard, share_what_was_reached};
use crate::tools::tune::{Crew, FIRST_SEED, Tuning};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);
}

#[derive(Deserialize)]
pub struct Simulation {
    mode: Mode,
    level: Option<String>,
    players: Option<usize>,
    bot: String,
    games: u64,
    seed: u64,
    sweep: Option<String>,
    shard: (u64, u64),
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Games,
    Campaign,
    Sweep,
    Gates,
    Probe,
    Tune,
}

impl Simulation {
    fn plan(&self, content: &Content) -> Result<(Plan, Option<Sweep>), Refusal> {
        content.require_no_error()?;
        let setup = Setup { level: self.level.clone(), players: self.players, seed: self.seed, ..Setup::default() };
        let depth = if self.mode == Mode::Probe { Depth::Probe } else { Depth::Games };
        let plan = Plan {
            shard: self.shard,
            depth,
            ..Plan::of(setup, self.games, Bot::all_of(content, self.bot.split(','))?)
        };
        Ok((plan, self.sweep.as_ref().map(|text| text.parse().map_err(Refusal::Request)).transpose()?))
    }

    pub fn play(&self, content: Content, reader: &Language) -> Result<Vec<Run>, Refusal> {
        let content = &content.try_in_language(&reader.code).unwrap_or(content);
        let (plan, sweep) = self.plan(content)?;
        let survey = Survey {
            plan,
            is_of_the_gates: self.mode == Mode::Gates,
            is_of_the_campaign: self.mode == Mode::Campaign,
            sweep,
        };
        let simulators = survey.simulators(content)?;
        let (total, mut done) = (simulators.iter().map(Simulator::job_count).sum(), 0);
        report_progress(done, total);
        let mut after_each = || {
            done += 1;
            report_progress(done, total);
        };
        simulators.iter().map(|it| survey.run(it, |jobs| vec![it.count_in_turn(jobs, &mut after_each)])).collect()
    }

    /// Gives the report on the tuning, as HTML.
    pub fn tune(&self, content: Content, reader: &Language) -> Result<String, Refusal> {
        let content = content.try_in_language(&reader.code).unwrap_or(content);
        let (mut plan, sweep) = self.plan(&content)?;
        plan.setup.seed += FIRST_SEED;
        let tuned =
            Tuning { plan, varied: Vec::from_iter(sweep), targets: Vec::new() }.run(&content, &Alone::default())?;
        Ok(html::plain_page(&content.program.packs, &tuned.sentences(reader), &tuned.tables(reader), reader))
    }
}

/// A crew of one thread. It counts the games that it has played.
#[derive(Default)]
struct Alone(Cell<usize>);

impl Crew for Alone {
    fn play(&self, count: usize, more: u64, job: &(dyn Fn(usize) + Sync)) {
        let total = (self.0.get() + count).saturating_add(more as usize);
        for game in 0..count {
            job(game);
            self.0.update(|played| played + 1);
            report_progress(self.0.get(), total);
        }
    }
}

/// The HTML report on some shards. If any is lacking, the author has stopped the work.
pub fn report(shards: &[String], reader: &Language) -> Result<String, Refusal> {
    let mut runs = Vec::new();
    for shard in shards {
        runs = merge_shard(runs, serde_json::from_str(shard).map_err(unreadable)?).map_err(Refusal::Request)?;
    }
    for run in &mut runs {
        run.tally.was_stopped |= !run.is_whole();
    }
    share_what_was_reached(&mut runs);
    Ok(html::page_of(&runs, reader))
}
