//! Plays the games of a simulation, one at a time. A front end may share them out among threads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::campaign::Campaign;
use super::gates::{DOING_NOTHING, SERIES, bots_of};
use super::unseen::unseen_lines;
use super::{Heading, Histogram, Run, Tally};
use crate::compile::conventions::{NamedFormula, Outcome};
use crate::compile::ir::{FunctionId, KindId};
use crate::compile::pack::Gate;
use crate::game::save::handed_on;
use crate::game::{Content, Game, Legacy, Refusal, Ruleset, Setup, State, Timeline};
use crate::game::{Journal, Milestone, Observer, OnMilestone};
use crate::source::{all_of, limits, msg};
use crate::tools::bots::Bot;
use crate::tools::bots::endless_game;
use crate::vm::{Fault, Machine};

/// Only the first games are watched line by line, since each is then played twice.
const GAMES_WATCHED: u64 = 1_000;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Its seed is that of the first game; the others follow.
    pub setup: Setup,
    pub games: u64,
    /// For each player, or one for all.
    pub bots: Vec<Bot>,
    /// Which, from 1, of how many.
    pub shard: (u64, u64),
    /// Whether it is the quick form of a gate.
    pub is_quick: bool,
    /// With one, a game is played only if its seed's campaign reaches the level, and starts with what that hands on.
    pub campaign: Option<Arc<Campaign>>,
}

impl Plan {
    pub fn of(setup: Setup, games: u64, bots: Vec<Bot>) -> Self {
        Self { setup, games, bots, shard: (1, 1), is_quick: false, campaign: None }
    }
}

pub struct Simulator {
    plan: Plan,
    pub(super) ruleset: Arc<Ruleset>,
    /// The same rules, counting their lines. Bots do not think in these, so what they imagine is not counted.
    watched: Option<Ruleset>,
    pub players: Vec<String>,
    gauges: Vec<(String, FunctionId, Option<i64>)>,
    tallies: Vec<(String, FunctionId)>,
    /// A game that has been played, whose choices are made in place of the bots'.
    script: Option<Timeline>,
}

/// Counts by position, which are given their names once, at the end.
#[derive(Default)]
pub struct Counter {
    tally: Tally,
    orders: BTreeMap<(i64, Outcome), u64>,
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
        let mut counter = Counter::default();
        simulator.count(&mut counter, 0);
        let mut run = simulator.run(|| vec![counter])?;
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

    /// How many games this shard has.
    pub fn game_count(&self) -> usize {
        let (shard, shards) = self.plan.shard;
        self.plan.games.saturating_sub(shard - 1).div_ceil(shards) as usize
    }

    /// The rank among all games of one of this shard's.
    fn rank_of(&self, game: usize) -> u64 {
        game as u64 * self.plan.shard.1 + self.plan.shard.0 - 1
    }

    pub fn seed_of(&self, game: usize) -> u64 {
        self.plan.setup.seed.wrapping_add(self.rank_of(game))
    }

    /// Gives none for a game that is not played, since its campaign goes another way.
    fn ruleset_for(&self, seed: u64) -> Option<Arc<Ruleset>> {
        let Some((campaign, level)) = self.plan.campaign.as_ref().zip(self.ruleset.image.config.level) else {
            return Some(self.ruleset.clone());
        };
        Some(self.ruleset.inheriting(campaign.handed_to(level, seed)?).into())
    }

    /// Plays one of this shard's games, and counts it.
    pub fn count(&self, counter: &mut Counter, game: usize) {
        let (seed, watched) =
            (self.seed_of(game), self.watched.as_ref().filter(|_| self.rank_of(game) < GAMES_WATCHED));
        let Some(ruleset) = self.ruleset_for(seed) else { return };
        counter.tally.games += 1;
        counter.tally.games_watched += u64::from(watched.is_some());
        if let Err(fault) = self.count_game(counter, &ruleset, seed, watched) {
            counter.tally.faulty_games += 1;
            counter.tally.note_fault(seed, &self.ruleset.content.error(&fault));
        }
    }

    /// `count_all` must pass each of this shard's games to `count` once, with any number of counters.
    pub fn run(&self, count_all: impl FnOnce() -> Vec<Counter>) -> Result<Run, Refusal> {
        let heading = self.heading()?;
        let mut tally = count_all().into_iter().map(|counter| self.named(counter)).fold(self.blank(), Tally::merged);
        tally.unseen = self.watched.as_ref().filter(|_| tally.games_watched > 0).map(unseen_lines).unwrap_or_default();
        Ok(Run {
            heading,
            shards: (BTreeSet::from([self.plan.shard.0]), self.plan.shard.1),
            tally,
            reached: BTreeSet::new(),
        })
    }

    /// Plays one game. `after_choice` is shown the opening, then each state with the option that led to it.
    fn play(
        &self,
        ruleset: &Ruleset,
        seed: u64,
        observer: &mut dyn Observer,
        mut after_choice: impl FnMut(&Machine, &State, Option<usize>) -> Result<(), Fault>,
    ) -> Result<State, Fault> {
        let (bots, machine) = (&self.plan.bots, ruleset.machine());
        let mut state = match &self.script {
            Some(script) => script.start().state.clone(),
            None => State::open(ruleset, seed, &mut ())?,
        };
        after_choice(&machine, &state, None)?;
        for choices_made in 0..limits::CHOICES_IN_A_GAME {
            let Some(player) = state.deciding() else { return Ok(state) };
            let option = match self.script.as_ref().and_then(|script| script.choices().get(choices_made)) {
                Some(&taken) => taken as usize,
                None => bots[player.min(bots.len() - 1)].choose_in(ruleset, &state, seed, choices_made)?,
            };
            machine.refill();
            state.decide(&machine, option, observer)?;
            after_choice(&machine, &state, Some(option))?;
        }
        Err(endless_game(ruleset))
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
        let mut count_orders = OnMilestone(|machine, _, milestone, rules| {
            let (order, outcome) = match milestone {
                Milestone::OrderBegins(given) => (given.order, Outcome::Done),
                Milestone::OrderFails(given, _) => (given.order, given.outcome),
                _ => return Ok(()),
            };
            let order = machine.layout.definition_of(rules.order_kind(&machine.program), order);
            *counter.orders.entry((order, outcome)).or_default() += 1;
            Ok(())
        });
        let state = self.play(ruleset, seed, &mut count_orders, |machine, state, option| {
            counter.tally.decisions += u64::from(option.is_some());
            if let (Some((twin, its_machine)), Some(option)) = (&mut twin, option) {
                its_machine.refill();
                twin.decide(its_machine, option, &mut ())?;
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

    fn order_kind(&self) -> Option<KindId> {
        self.ruleset.content.rules.as_ref().map(|rules| rules.order_kind(&self.ruleset.content.program))
    }

    fn tallied_kind(&self, formula: FunctionId) -> KindId {
        self.ruleset.content.program.functions[formula].returns.base.kind().unwrap_or_default()
    }

    fn named(&self, Counter { mut tally, orders, things, gauges }: Counter) -> Tally {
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
        Tally {
            wins: self.players.iter().map(|player| (player.clone(), 0)).collect(),
            orders: self.order_kind().into_iter().flat_map(names).map(|name| (name, BTreeMap::new())).collect(),
            things: self.tallies.iter().map(zeros).collect(),
            ..Tally::default()
        }
    }

    fn heading(&self) -> Result<Heading, Refusal> {
        let (content, setup) = (&self.ruleset.content, &self.plan.setup);
        let level = self.ruleset.image.config.level.map(|level| content.program.things[level].name.clone());
        let bots: Vec<String> = Bot::seat(&self.plan.bots, self.players.len())?.iter().map(Bot::to_string).collect();
        let lazy = bots.iter().find(|bot| Bot::named(bot).is_ok_and(Bot::is_lazy));
        let has_these_bots = |gate: &Gate| {
            let is_seated = |(stated, bot): (&Bot, &String)| {
                stated.to_string() == *bot || (Some(bot) == lazy && gate.beats.contains(bot))
            };
            let stated = bots_of(content, gate).and_then(|stated| Bot::seat(&stated, bots.len()));
            gate.bots.is_none() || stated.is_ok_and(|stated| stated.iter().zip(&bots).all(is_seated))
        };
        let applies = |gate: &&Gate| {
            gate.level.as_ref().is_none_or(|stated| Some(stated) == level.as_ref())
                && gate.players.is_none_or(|stated| stated == self.players.len())
                && gate.campaign == self.plan.campaign.is_some()
                && has_these_bots(gate)
        };
        let part_judged = |gate: &Gate| match lazy {
            Some(lazy) if gate.beats.contains(lazy) => Some(Gate { beats: vec![lazy.clone()], ..Gate::default() }),
            Some(_) if gate.bots.is_none() => None,
            _ if !self.plan.is_quick && gate.games.is_some_and(|least| least > self.plan.games) => None,
            _ => Some(Gate { beats: Vec::new(), ..gate.clone() }),
        };
        let gates: Vec<Gate> = content.gates().filter(applies).filter_map(part_judged).collect();
        let groups: Vec<&str> =
            self.tallies.iter().map(|tally| &*tally.0).chain(self.order_kind().map(|_| "orders")).collect();
        if let Some(group) = gates.iter().flat_map(|gate| &gate.reaches).find(|group| !groups.contains(&group.as_str()))
        {
            return Err(Refusal::Request(msg!("sim-gate-reaches-nothing", group = group, groups = all_of(groups))));
        }
        let packs =
            (0..content.packs.len()).map(|at| (content.program.packs[at].clone(), content.fingerprint(at))).collect();
        Ok(Heading {
            packs,
            level,
            players: self.players.clone(),
            bots,
            settings: setup.settings.clone(),
            first_seed: setup.seed,
            games: self.plan.games,
            gates,
            is_quick: self.plan.is_quick,
            campaign_from: self.plan.campaign.as_ref().map(|it| content.program.things[it.first_level()].name.clone()),
            is_a_playtest: false,
        })
    }
}

/// Keeps a histogram small, whatever it measures.
fn to_three_figures(value: i64) -> i64 {
    let unit = 10_i64.pow(value.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(2));
    value / unit * unit
}
