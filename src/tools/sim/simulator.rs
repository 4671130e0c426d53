//! Plays the games of a simulation, one at a time. A front end may share them out among threads.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::gates::{DOING_NOTHING, SERIES, is_sure};
use super::glossary::Glossary;
use super::plan::Job;
use super::playing::Table;
use super::unseen::unseen_lines;
use super::{Depth, Heading, Histogram, Plan, Run, Tally, probe};
use crate::compile::conventions::{BaseFunction, NamedFormula, Outcome};
use crate::compile::ir::{FunctionId, KindId};
use crate::game::save::handed_on;
use crate::game::turn::{Asking, Pick};
use crate::game::{
    Content, Game, Journal, Legacy, Milestone, Observer, OnMilestone, Refusal, Ruleset, Setup, State, Timeline,
};
use crate::tools::bots::Bot;
use crate::vm::{Fault, Machine};

/// Only the first games are watched line by line, since each is then played twice.
const GAMES_WATCHED: u64 = 1_000;

/// A gate that may stop early is judged after each of so many games.
const GAMES_BETWEEN_LOOKS: usize = 20;

pub struct Simulator {
    pub(super) plan: Plan,
    pub ruleset: Arc<Ruleset>,
    /// The same rules, counting their lines. Bots do not think in these, so what they imagine is not counted.
    watched: Option<Ruleset>,
    pub players: Vec<String>,
    /// Each gauge's title and formula, with the seat that it is asked about if it takes a player.
    gauges: Vec<(String, FunctionId, Option<i64>)>,
    pub(super) tallies: Vec<(String, FunctionId)>,
    /// A game that has been played, whose choices are made in place of the bots'.
    script: Option<Timeline>,
}

/// Counts by position, which are given their names once, at the end.
#[derive(Default)]
pub struct Counter {
    tally: Tally,
    orders: BTreeMap<(i64, Outcome), u64>,
    games_with_order: BTreeMap<i64, u64>,
    orders_on_offer: BTreeMap<usize, Histogram>,
    things: BTreeMap<(usize, i64), u64>,
    gauges: BTreeMap<(usize, u32), Histogram>,
}

impl Simulator {
    pub fn new(content: &Content, plan: Plan, watches_lines: bool) -> Result<Self, Refusal> {
        Self::under(Arc::new(Ruleset::for_setup(content, &plan.setup)?), plan, watches_lines)
    }

    /// Counts a game that has been played to its end. `seats` says who played each.
    pub fn count_played(game: &Game, seats: Vec<String>) -> Result<Run, Refusal> {
        let plan = Plan::of(Setup::clone(&game.setup), 1, vec![Bot::RANDOM]);
        let simulator = Self { script: Some(game.timeline.clone()), ..Self::under(game.ruleset.clone(), plan, false)? };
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
        for gauge in &program.conventions.gauges {
            if program.functions[gauge.formula].arity == 0 {
                gauges.push((title(gauge), gauge.formula, None));
            } else {
                let for_player = |(player, seat)| (format!("{}: {player}", title(gauge)), gauge.formula, Some(seat));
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
    fn play(
        &self,
        ruleset: &Ruleset,
        seed: u64,
        observer: &mut dyn Observer,
        mut after_choice: impl FnMut(&Machine, &State, Option<usize>) -> Result<(), Fault>,
    ) -> Result<State, Fault> {
        let table = match &self.script {
            Some(script) => Table { ruleset, state: script.start().state.clone(), seed, choices_made: 0 },
            None => Table::open(ruleset, seed)?,
        };
        let mut latest = None;
        let end = table.play_out(observer, |machine, table, player| {
            after_choice(machine, &table.state, latest)?;
            let option = match self.script.as_ref().and_then(|script| script.choices().get(table.choices_made)) {
                Some(&taken) => taken as usize,
                None => table.choice_of(&self.plan.bots, player)?,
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

    fn winner_or_fault(&self, seed: u64) -> Result<Option<usize>, Fault> {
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

    fn count_game(
        &self,
        counter: &mut Counter,
        ruleset: &Ruleset,
        seed: u64,
        watched: Option<&Ruleset>,
    ) -> Result<(), Fault> {
        let (watched, mut last_turn) = (watched.map(|watched| watched.inheriting(ruleset.inherited.clone())), None);
        let open_twin = |watched| Ok::<_, Fault>((State::open(watched, seed, &mut ())?, Ruleset::machine(watched)));
        let mut twin = watched.as_ref().map(open_twin).transpose()?;
        let (mut given_orders, mut choices) = (BTreeSet::new(), Vec::new());
        let mut count_orders = OnMilestone(|machine, _, milestone, rules| {
            let (order, outcome) = match milestone {
                Milestone::OrderBegins(given) => (given.order, Outcome::Done),
                Milestone::OrderFails(given, _) => (given.order, given.outcome),
                _ => return Ok(()),
            };
            let order = machine.layout.definition_of(rules.order_kind(&machine.program), order);
            *counter.orders.entry((order, outcome)).or_default() += 1;
            given_orders.insert(order);
            Ok(())
        });
        let state = self.play(ruleset, seed, &mut count_orders, |machine, state, option| {
            counter.tally.decisions += u64::from(option.is_some());
            choices.extend(option.filter(|_| self.plan.depth == Depth::Probe));
            if let (Some((twin, its_machine)), Some(option)) = (&mut twin, option) {
                its_machine.refill();
                twin.decide(its_machine, option, &mut ())?;
            }
            if let Some((side, orders)) = orders_on_offer(state) {
                *counter.orders_on_offer.entry(side).or_default().entry(orders).or_default() += 1;
            }
            if let Some(turn) = state.turn(machine).filter(|&turn| last_turn != Some(turn)) {
                last_turn = Some(turn);
                for (at, (_, gauge, player)) in self.gauges.iter().enumerate() {
                    let value = machine.ask(&state.world, *gauge, player.as_slice())?;
                    *counter.gauges.entry((at, turn)).or_default().entry(to_three_figures(value)).or_default() += 1;
                }
            }
            Ok(())
        })?;
        let machine = ruleset.machine();
        for order in given_orders {
            *counter.games_with_order.entry(order).or_default() += 1;
        }
        for objective in machine.listed_by(BaseFunction::ObjectivesThatWon, &state.world, &[])? {
            *counter.tally.ways_to_win.entry(machine.program.things[objective].stored_name.clone()).or_default() += 1;
        }
        if self.plan.depth == Depth::Probe {
            probe::study(Table::open(ruleset, seed)?, &choices, &self.plan, &mut counter.tally)?;
        }
        for (at, &(_, formula)) in self.tallies.iter().enumerate() {
            for thing in machine.evaluate(&state.world, formula, &[])?.members() {
                *counter.things.entry((at, thing)).or_default() += 1;
            }
        }
        if self.plan.campaign.is_some() {
            // What follows is worked out here too, so that a fault in it is reported.
            ruleset.next_level(&state.world)?;
            handed_on(&machine, &state.world)?;
        }
        if let Some(turn) = last_turn {
            *counter.tally.turns.entry(turn.into()).or_default() += 1;
        }
        let Some((winner, name)) = state.winner.and_then(|winner| Some((winner, self.players.get(winner)?))) else {
            return Ok(());
        };
        *counter.tally.wins.entry(name.clone()).or_default() += 1;
        counter.tally.note_win(name.clone(), seed);
        counter.tally.upsets.extend(self.upset(winner, seed)?);
        if let Some(rules) = &ruleset.content.rules {
            let stars = machine.ask(&state.world, rules.stars, &[winner as i64])?;
            *counter.tally.stars.entry(name.clone()).or_default().entry(stars).or_default() += 1;
        }
        Ok(())
    }

    /// If a bot that makes no effort has won, and wins most of a series in the same way, tells what it did.
    fn upset(&self, winner: usize, seed: u64) -> Result<Option<String>, Fault> {
        let Some(&bot) = self.plan.bots.get(winner).filter(|bot| bot.is_lazy()) else { return Ok(None) };
        let (orders, mut wins) = (self.ruleset.orders_of(winner), 1);
        let cycle = orders.len().max(1) as u64;
        for rematch in 1..SERIES {
            wins += u64::from(self.winner_or_fault(seed.wrapping_add(rematch * cycle))? == Some(winner));
        }
        let order = orders.get((seed % cycle) as usize).filter(|_| bot == Bot::REPEAT);
        let way = order.map_or(DOING_NOTHING, |&order| &self.ruleset.content.program.things[order].stored_name);
        Ok((2 * wins > SERIES).then(|| way.into()))
    }

    fn name(&self, kind: KindId, position: i64) -> String {
        let program = &self.ruleset.content.program;
        program.thing(kind, position).map_or_else(String::new, |thing| program.things[thing].stored_name.clone())
    }

    pub(super) fn order_kind(&self) -> Option<KindId> {
        self.ruleset.content.rules.as_ref().map(|rules| rules.order_kind(&self.ruleset.content.program))
    }

    fn tallied_kind(&self, formula: FunctionId) -> KindId {
        self.ruleset.content.program.functions[formula].returns.base.kind().unwrap_or_default()
    }

    fn named(&self, counter: Counter) -> Tally {
        let Counter { mut tally, orders, games_with_order, orders_on_offer, things, gauges } = counter;
        tally.orders_on_offer.extend(orders_on_offer.into_iter().map(|(side, it)| (self.players[side].clone(), it)));
        for (order, games) in games_with_order {
            tally.games_with_order.insert(self.name(self.order_kind().unwrap_or_default(), order), games);
        }
        for ((order, outcome), count) in orders {
            let name = self.name(self.order_kind().unwrap_or_default(), order);
            tally.orders.entry(name).or_default().insert(outcome.spelling().into(), count);
        }
        for ((at, thing), count) in things {
            let (group, formula) = &self.tallies[at];
            tally.things.entry(group.clone()).or_default().insert(self.name(self.tallied_kind(*formula), thing), count);
        }
        for ((at, turn), values) in gauges {
            tally.gauges.entry(self.gauges[at].0.clone()).or_default().insert(turn, values);
        }
        tally
    }

    /// Everything that could be counted, at zero, so that what never happens is listed too.
    fn blank(&self) -> Tally {
        let names = |kind| self.ruleset.image.present[kind].members().map(move |position| self.name(kind, position));
        let zeros = |(group, formula): &(String, FunctionId)| {
            (group.clone(), names(self.tallied_kind(*formula)).map(|name| (name, 0)).collect())
        };
        let machine = self.ruleset.machine();
        let objectives = machine.listed_by(BaseFunction::MainObjectives, &machine.start, &[]).unwrap_or_default();
        Tally {
            ways_to_win: objectives.iter().map(|&id| (machine.program.things[id].stored_name.clone(), 0)).collect(),
            probe: if self.plan.depth == Depth::Probe { probe::blank(&self.ruleset) } else { Default::default() },
            wins: self.players.iter().map(|player| (player.clone(), 0)).collect(),
            orders: self.order_kind().into_iter().flat_map(names).map(|name| (name, BTreeMap::new())).collect(),
            things: self.tallies.iter().map(zeros).collect(),
            ..Tally::default()
        }
    }
}

/// The side that is about to give its first order of a turn, and how many it can choose among.
fn orders_on_offer(state: &State) -> Option<(usize, i64)> {
    let planning = state.driver.planning().filter(|it| matches!(it.asking, Asking::Order))?;
    let orders = planning.options.iter().filter(|pick| matches!(pick, Pick::Begin(_)));
    planning.planned().next().is_none().then(|| (planning.side as usize, orders.count() as i64))
}

/// Keeps a histogram small, whatever it measures.
fn to_three_figures(value: i64) -> i64 {
    let unit = 10_i64.pow(value.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(2));
    value / unit * unit
}
