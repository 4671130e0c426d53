//! Plays the games of a simulation, one at a time. A front end may share them out among threads.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::glossary::Glossary;
use super::plan::Job;
use super::playing::Playout;
use super::unseen::unseen_lines;
use super::verdicts::is_sure;
use super::{Counter, Depth, Heading, Plan, Run, Tally, probe};
use crate::compile::conventions::NamedFormula;
use crate::compile::ir::FunctionId;
use crate::game::{Content, Game, Journal, Legacy, Observer, Refusal, Ruleset, Setup, State, Timeline};
use crate::tools::bots::Bot;
use crate::vm::{Fault, Machine};

/// Only the first games are watched line by line, since that is slow.
const GAMES_WATCHED: u64 = 1_000;

/// A gate that may stop early is judged after each of so many games.
const GAMES_BETWEEN_LOOKS: usize = 20;

pub struct Simulator {
    pub(super) plan: Plan,
    pub ruleset: Arc<Ruleset>,
    /// The same rules, counting their lines. Bots do not think in these, so what they imagine is not counted.
    watched: Option<Ruleset>,
    pub players: Vec<String>,
    /// Each gauge's title and rank in the program, with the seat that it is asked about if it takes a player.
    pub(super) gauges: Vec<(String, usize, Option<i64>)>,
    pub(super) tallies: Vec<(String, FunctionId)>,
    /// A game that has been played, whose choices are made in place of the bots'.
    script: Option<Timeline>,
}

impl Simulator {
    pub fn new(content: &Content, plan: Plan, watches_lines: bool) -> Result<Self, Refusal> {
        Self::under(Arc::new(Ruleset::for_setup(content, &plan.setup)?), plan, watches_lines)
    }

    /// Counts a game that has been played to its end. `seats` says who played each.
    pub fn count_played(game: &Game, seats: Vec<String>) -> Result<Run, Refusal> {
        let plan = Plan::of(game.setup().clone(), 1, vec![Bot::RANDOM]);
        let simulator =
            Self { script: Some(game.timeline.clone()), ..Self::under(game.ruleset().clone(), plan, false)? };
        let mut run = simulator.run(|jobs| vec![simulator.count_in_turn(jobs, || {})])?;
        run.heading = Heading { bots: seats, gates: Vec::new(), is_a_playtest: true, ..run.heading };
        Ok(run)
    }

    fn under(ruleset: Arc<Ruleset>, plan: Plan, watches_lines: bool) -> Result<Self, Refusal> {
        let content = &ruleset.content;
        let (program, players) =
            (&content.program, ruleset.player_ids().into_iter().map(str::to_owned).collect::<Vec<_>>());
        for (seat, bot) in Bot::seat(&plan.bots, players.len())?.into_iter().enumerate() {
            bot.require_fit_for(&ruleset, seat)?;
        }
        let watched = watches_lines.then(|| Ruleset::for_setup(&content.counting_lines(), &plan.setup)).transpose()?;
        let (mut gauges, title) = (Vec::new(), |report: &NamedFormula| report.name.replace('_', " "));
        for (rank, gauge) in program.conventions.gauges.iter().enumerate() {
            if program.functions[gauge.formula].arity == 0 {
                gauges.push((title(gauge), rank, None));
            } else {
                let for_player = |(player, seat)| (format!("{}: {player}", title(gauge)), rank, Some(seat));
                gauges.extend(players.iter().zip(0..).map(for_player));
            }
        }
        let tallies = program.conventions.tallies.iter().map(|tally| (title(tally), tally.formula)).collect();
        Ok(Self { tallies, plan, ruleset, watched, players, gauges, script: None })
    }

    fn hunt_count(&self) -> u64 {
        if self.plan.depth == Depth::Games { 0 } else { probe::hunt_count(&self.ruleset, self.plan.games) }
    }

    /// How many jobs this shard has: games, and hunts for a strategy.
    pub fn job_count(&self) -> usize {
        self.plan.job_count(self.hunt_count())
    }

    pub fn is_halted(&self) -> bool {
        self.plan.halt.is_raised()
    }

    /// The seed of a game, by its rank among those of all shards.
    pub fn seed_of(&self, rank: u64) -> u64 {
        self.plan.setup.seed.wrapping_add(rank)
    }

    /// Gives none for a game that is not played, since its campaign goes another way.
    fn ruleset_for(&self, seed: u64) -> Option<Arc<Ruleset>> {
        let Some((campaign, level)) = self.plan.campaign.as_ref().zip(self.ruleset.image.config.level) else {
            return Some(self.ruleset.clone());
        };
        Some(self.ruleset.inheriting(campaign.handed_to(level, seed)?).into())
    }

    /// Does one of this shard's jobs, and counts what it finds.
    pub fn count(&self, counter: &mut Counter, job: usize) {
        counter.tally.jobs_done += 1;
        let rank = match self.plan.job(self.hunt_count(), job) {
            Job::Game(rank) => rank,
            Job::Hunt(rank) => return probe::hunt(&self.ruleset, &self.plan, rank, &mut counter.tally),
        };
        let (seed, watched) = (self.seed_of(rank), self.watched.as_ref().filter(|_| rank < GAMES_WATCHED));
        let Some(ruleset) = self.ruleset_for(seed) else { return };
        counter.tally.games += 1;
        counter.tally.games_watched += u64::from(watched.is_some());
        if let Err(fault) = self.count_game(counter, &ruleset, seed, watched) {
            counter.tally.faulty_games += 1;
            counter.tally.note_fault(seed, &self.ruleset.content.error(&fault));
        }
    }

    /// For a front end with one thread.
    pub fn count_in_turn(&self, jobs: Range<usize>, mut after_each: impl FnMut()) -> Counter {
        let mut counter = Counter::default();
        for job in jobs {
            self.count(&mut counter, job);
            after_each();
        }
        counter
    }

    /// Does this shard's jobs. `count_all` is given a range of them, and must pass each to [`Self::count`] once, with any
    /// number of counters, unless the plan is halted.
    pub fn run(&self, mut count_all: impl FnMut(Range<usize>) -> Vec<Counter>) -> Result<Run, Refusal> {
        let (heading, shards) = (self.heading()?, (BTreeSet::from([self.plan.shard.0]), self.plan.shard.1));
        let (reached, glossary) = Default::default();
        let (mut run, jobs) = (Run { heading, shards, tally: self.blank(), reached, glossary }, self.job_count());
        let gates = &run.heading.gates;
        let may_stop_early = run.is_whole()
            && self.plan.depth == Depth::Games
            && !gates.is_empty()
            && gates.iter().all(|it| it.until_sure);
        let batch = if may_stop_early { GAMES_BETWEEN_LOOKS } else { jobs.max(1) };
        for first in (0..jobs).step_by(batch) {
            let end = jobs.min(first.saturating_add(batch));
            run.tally = count_all(first..end).into_iter().map(|it| self.named(it)).fold(run.tally, Tally::merged);
            run.tally.was_stopped |= run.tally.jobs_done < end as u64;
            if run.tally.was_stopped || (may_stop_early && is_sure(&run)) {
                break;
            }
        }
        let watched = self.watched.as_ref().filter(|_| run.tally.games_watched > 0);
        run.tally.unseen = watched.map(unseen_lines).unwrap_or_default();
        let tallied = self.tallies.iter().map(|(group, formula)| (group, self.tallied_kind(*formula)));
        run.glossary = Glossary::of(&self.ruleset, tallied, &run.tally.unseen, self.plan.shard.1 > 1);
        Ok(run)
    }

    /// Plays one game. `after_choice` is shown the opening, then each state with the option that led to it.
    pub(super) fn play(
        &self,
        ruleset: &Ruleset,
        seed: u64,
        observer: &mut dyn Observer,
        mut after_choice: impl FnMut(&Machine, &State, Option<usize>) -> Result<(), Fault>,
    ) -> Result<State, Fault> {
        let playout = match &self.script {
            Some(script) => Playout { ruleset, state: script.start().state.clone(), seed, choices_made: 0 },
            None => Playout::open(ruleset, seed)?,
        };
        let mut latest = None;
        let end = playout.play_out(observer, |machine, playout, player| {
            after_choice(machine, &playout.state, latest)?;
            let option = match self.script.as_ref().and_then(|script| script.choices().get(playout.choices_made)) {
                Some(&taken) => taken as usize,
                None => playout.choice_of(&self.plan.bots, player)?,
            };
            Ok(*latest.insert(option))
        })?;
        after_choice(&ruleset.machine(), &end, latest)?;
        Ok(end)
    }

    /// The last state of a game.
    pub fn ending(&self, seed: u64) -> Result<State, Refusal> {
        self.ruleset.reported(self.play(&self.ruleset, seed, &mut (), |_, _, _| Ok(())))
    }

    pub(super) fn winner_or_fault(&self, seed: u64) -> Result<Option<usize>, Fault> {
        let Some(ruleset) = self.ruleset_for(seed) else { return Ok(None) };
        self.play(&ruleset, seed, &mut (), |_, _, _| Ok(())).map(|state| state.winner)
    }

    pub fn winner(&self, seed: u64) -> Result<Option<usize>, Refusal> {
        self.ruleset.reported(self.winner_or_fault(seed))
    }

    /// A game of the simulation, played again so that it can be saved. One that goes wrong stops just before.
    pub fn game(&self, seed: u64) -> Result<Game, Refusal> {
        let ruleset = self.ruleset_for(seed).unwrap_or_else(|| self.ruleset.clone());
        let setup =
            Setup { seed, legacy: Legacy::new(ruleset.inherited.clone(), &ruleset.content), ..self.plan.setup.clone() };
        let mut game = Game::new(ruleset, &setup, Some(Journal::default()))?;
        let bots = Bot::seat(&self.plan.bots, self.players.len())?;
        while game.deciding().is_some_and(|player| bots[player].play(&mut game).is_ok()) {}
        Ok(game)
    }
}
