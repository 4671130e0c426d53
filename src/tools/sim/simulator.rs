//! Plays the games of a simulation, on all the threads of the pool that it is run in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::gates::SERIES;
use super::unseen::unseen_lines;
use super::{Heading, Histogram, Run, Tally};
use crate::compile::ir::{Base, FunctionId, Program, Shape, Type};
use crate::compile::pack::Gate;
use crate::game::turn::Outcome;
use crate::game::{Content, Error, Game, Ruleset, Setup, State};
use crate::source::limits;
use crate::source::{Code, listed};
use crate::tools::bots::Bot;
use crate::vm::Fault;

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
}

pub struct Simulator {
    plan: Plan,
    ruleset: Arc<Ruleset>,
    /// The same rules, counting their lines. Bots do not think in these, so what they imagine is not counted.
    watched: Option<Ruleset>,
    pub players: Vec<String>,
    gauges: Vec<(String, FunctionId, Option<i64>)>,
    tallies: Vec<(String, FunctionId)>,
}

/// Counts by position, which are given their names once, at the end.
#[derive(Default)]
struct Counter {
    tally: Tally,
    orders: BTreeMap<(i64, Outcome), u64>,
    things: BTreeMap<(usize, i64), u64>,
    gauges: BTreeMap<(usize, u32), Histogram>,
}

fn formulas<'p>(
    program: &'p Program,
    prefix: &'p str,
) -> impl Iterator<Item = (FunctionId, &'p crate::compile::ir::Function, String)> {
    let named = program.functions.iter().filter(|(_, function)| function.is_for_tools(program));
    named.filter_map(move |(id, function)| Some((id, function, function.name.strip_prefix(prefix)?.replace('_', " "))))
}

impl Simulator {
    pub fn new(content: &Content, plan: Plan, watches_lines: bool) -> Result<Self, Error> {
        let ruleset = Arc::new(Ruleset::for_setup(content, &plan.setup)?);
        let (program, players) =
            (&content.program, ruleset.player_ids().into_iter().map(str::to_owned).collect::<Vec<_>>());
        Bot::seat(&plan.bots, players.len())?;
        let watched = watches_lines.then(|| Ruleset::for_setup(&content.counting_lines(), &plan.setup)).transpose()?;
        let mut gauges = Vec::new();
        for (id, gauge, name) in formulas(program, "gauge_").filter(|(_, gauge, _)| gauge.returns == Type::INT) {
            let each = players.iter().zip(0..).map(|(player, seat)| (format!("{name}: {player}"), id, Some(seat)));
            if gauge.arity == 0 { gauges.push((name.clone(), id, None)) } else { gauges.extend(each) }
        }
        let is_a_set = |ty: Type| ty.shape == Shape::Set && matches!(ty.base, Base::Definition(_));
        let tallies = formulas(program, "tally_").filter(|(_, tally, _)| tally.arity == 0 && is_a_set(tally.returns));
        Ok(Self { tallies: tallies.map(|(id, _, name)| (name, id)).collect(), plan, ruleset, watched, players, gauges })
    }

    /// The seeds of this shard's games, with their ranks.
    pub fn seeds(&self) -> impl IndexedParallelIterator<Item = (u64, u64)> + use<> {
        let Plan { setup: Setup { seed, .. }, games, shard: (shard, shards), .. } = self.plan;
        let count = games.saturating_sub(shard - 1).div_ceil(shards) as usize;
        (0..count)
            .into_par_iter()
            .map(move |at| at as u64 * shards + shard - 1)
            .map(move |rank| (rank, seed.wrapping_add(rank)))
    }

    pub fn run(&self, on_game: &(dyn Fn() + Sync)) -> Result<Run, Error> {
        let heading = self.heading()?;
        let count = |mut counter: Counter, (rank, seed)| {
            let watched = self.watched.as_ref().filter(|_| rank < GAMES_WATCHED);
            counter.tally.games += 1;
            counter.tally.games_watched += u64::from(watched.is_some());
            if let Err(fault) = self.count_game(&mut counter, seed, watched) {
                counter.tally.faulty_games += 1;
                counter.tally.note_fault(seed, self.ruleset.content.error(&fault).to_string());
            }
            on_game();
            counter
        };
        let counted = self
            .seeds()
            .fold(Counter::default, count)
            .map(|counter| self.named(counter))
            .reduce(Tally::default, Tally::merged);
        let mut tally = self.blank().merged(counted);
        tally.unseen = self.watched.as_ref().filter(|_| tally.games_watched > 0).map(unseen_lines).unwrap_or_default();
        Ok(Run {
            heading,
            shards: (BTreeSet::from([self.plan.shard.0]), self.plan.shard.1),
            tally,
            reached: BTreeSet::new(),
        })
    }

    /// Plays one game, showing each state to an observer with the option that led to it.
    fn play(
        &self,
        seed: u64,
        mut observe: impl FnMut(&mut State, Option<usize>) -> Result<(), Fault>,
    ) -> Result<State, Fault> {
        let (ruleset, bots) = (&*self.ruleset, &self.plan.bots);
        let mut state = State::open(ruleset, seed, false)?;
        observe(&mut state, None)?;
        for choices_made in 0..limits::CHOICES_IN_A_GAME {
            let Some(player) = state.deciding() else { return Ok(state) };
            let option = bots[player.min(bots.len() - 1)].choose_in(ruleset, &state, seed, choices_made);
            state.decide(ruleset, option)?;
            observe(&mut state, Some(option))?;
        }
        Err(Fault::new(Code::Limit, None, format!("the game is not over after {} choices", limits::CHOICES_IN_A_GAME)))
    }

    pub fn winner(&self, seed: u64) -> Result<Option<usize>, Error> {
        self.play(seed, |_, _| Ok(())).map(|state| state.winner).map_err(|fault| self.ruleset.content.error(&fault))
    }

    /// A game of the simulation, played again so that it can be saved. One that goes wrong stops just before.
    pub fn game(&self, seed: u64) -> Result<Game, Error> {
        let mut game = Game::new(self.ruleset.clone(), &Setup { seed, ..self.plan.setup.clone() })?;
        let bots = Bot::seat(&self.plan.bots, self.players.len())?;
        while game.deciding().is_some_and(|player| {
            game.decision_count() < limits::CHOICES_IN_A_GAME && game.decide(bots[player].choose(&game)).is_ok()
        }) {}
        Ok(game)
    }

    fn count_game(&self, counter: &mut Counter, seed: u64, watched: Option<&Ruleset>) -> Result<(), Fault> {
        let (ruleset, image) = (&*self.ruleset, &self.ruleset.image);
        let mut twin = watched.map(|watched| State::open(watched, seed, false)).transpose()?;
        let mut last_turn = None;
        let mut state = self.play(seed, |state, option| {
            counter.tally.decisions += u64::from(option.is_some());
            if let (Some(twin), Some(watched), Some(option)) = (&mut twin, watched, option) {
                twin.decide(watched, option)?;
            }
            for given in state.planning.iter_mut().flat_map(|planning| planning.turn.past.drain(..)) {
                let kind =
                    ruleset.content.rules.as_ref().map(|rules| rules.order_kind(&image.program)).unwrap_or_default();
                *counter.orders.entry((image.layout.definition_of(kind, given.order), given.outcome)).or_default() += 1;
            }
            if let Some(turn) = state.turn(ruleset).filter(|&turn| last_turn.replace(turn) != Some(turn)) {
                for (at, (_, gauge, player)) in self.gauges.iter().enumerate() {
                    let value = state.stage.ask(image, *gauge, player.as_slice())?.word;
                    *counter.gauges.entry((at, turn)).or_default().entry(to_three_figures(value)).or_default() += 1;
                }
            }
            Ok(())
        })?;
        for (at, &(_, formula)) in self.tallies.iter().enumerate() {
            state
                .stage
                .ask(image, formula, &[])?
                .members()
                .for_each(|thing| *counter.things.entry((at, thing)).or_default() += 1);
        }
        last_turn.inspect(|&turn| *counter.tally.turns.entry(turn.into()).or_default() += 1);
        let Some((winner, name)) = state.winner.and_then(|winner| Some((winner, self.players.get(winner)?))) else {
            return Ok(());
        };
        *counter.tally.wins.entry(name.clone()).or_default() += 1;
        counter.tally.note_win(name.clone(), seed);
        counter.tally.upsets.extend(self.upset(winner, seed)?);
        if let Some(rules) = &ruleset.content.rules {
            let stars = state.stage.ask(image, rules.stars, &[winner as i64])?.word;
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
            wins += u64::from(self.play(seed.wrapping_add(rematch * cycle), |_, _| Ok(()))?.winner == Some(winner));
        }
        let order = orders.get((seed % cycle) as usize).filter(|_| bot == Bot::REPEAT);
        let way = order.map_or("doing nothing", |&order| &self.ruleset.content.program.things[order].stored_name);
        Ok((2 * wins > SERIES).then(|| way.into()))
    }

    fn name(&self, kind: crate::compile::ir::KindId, position: i64) -> String {
        let program = &self.ruleset.content.program;
        program.thing(kind, position).map_or_else(String::new, |thing| program.things[thing].stored_name.clone())
    }

    fn order_kind(&self) -> Option<crate::compile::ir::KindId> {
        self.ruleset.content.rules.as_ref().map(|rules| rules.order_kind(&self.ruleset.content.program))
    }

    fn tallied_kind(&self, formula: FunctionId) -> crate::compile::ir::KindId {
        self.ruleset.content.program.functions[formula].returns.base.kind().unwrap_or_default()
    }

    fn named(&self, Counter { mut tally, orders, things, gauges }: Counter) -> Tally {
        for ((order, outcome), count) in orders {
            let name = self.name(self.order_kind().unwrap_or_default(), order);
            tally.orders.entry(name).or_default().insert(format!("{outcome:?}").to_lowercase(), count);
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

    fn heading(&self) -> Result<Heading, Error> {
        let (content, setup) = (&self.ruleset.content, &self.plan.setup);
        let level = self.ruleset.image.config.level.map(|level| content.program.things[level].name.clone());
        let bots: Vec<String> = Bot::seat(&self.plan.bots, self.players.len())?.iter().map(Bot::to_string).collect();
        let lazy = bots.iter().find(|bot| bot.parse().is_ok_and(Bot::is_lazy));
        let has_these_bots = |gate: &Gate| {
            let stated = gate.bots.as_deref().unwrap_or("random").split(',').map(|name| name.trim().parse());
            let is_seated = |(stated, bot): (&Bot, &String)| {
                stated.to_string() == *bot || (Some(bot) == lazy && gate.beats.contains(bot))
            };
            let stated = stated.collect::<Result<Vec<Bot>, _>>().and_then(|stated| Bot::seat(&stated, bots.len()));
            gate.bots.is_none() || stated.is_ok_and(|stated| stated.iter().zip(&bots).all(is_seated))
        };
        let applies = |gate: &&Gate| {
            gate.level.as_ref().is_none_or(|stated| Some(stated) == level.as_ref())
                && gate.players.is_none_or(|stated| stated == self.players.len())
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
            return Err(Error::Request(format!(
                "a gate must reach `{group}`, but what is counted is {}",
                listed(groups, "and")
            )));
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
        })
    }
}

/// Keeps a histogram small, whatever it measures.
fn to_three_figures(value: i64) -> i64 {
    let unit = 10_i64.pow(value.unsigned_abs().checked_ilog10().unwrap_or(0).saturating_sub(2));
    value / unit * unit
}
