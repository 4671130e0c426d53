//! What a simulation counts in each game, and how those counts become a tally.

use std::collections::{BTreeMap, BTreeSet};

use super::playing::Playout;
use super::verdicts::{DOING_NOTHING, SERIES};
use super::{Depth, Histogram, Simulator, Tally, probe};
use crate::compile::conventions::{BaseFunction, Outcome};
use crate::compile::ir::{FunctionId, KindId};
use crate::game::save::handed_on;
use crate::game::turn::{Asking, Pick};
use crate::game::{Milestone, OnMilestone, Ruleset, State};
use crate::tools::bots::Bot;
use crate::tools::bots::imagination::worth;
use crate::vm::Fault;

const TURN_AFTER_THE_START: u32 = 3;
/// From an even game to a won one.
const GRADES_OF_A_START: f64 = 500.0;

/// Counts by position, which are given their names once, at the end.
#[derive(Default)]
pub struct Counter {
    pub(super) tally: Tally,
    orders: BTreeMap<(i64, Outcome), u64>,
    games_with_order: BTreeMap<i64, u64>,
    orders_on_offer: BTreeMap<usize, Histogram>,
    things: BTreeMap<(usize, i64), u64>,
    /// By turn, and then by gauge.
    gauges: BTreeMap<u32, Vec<Readings>>,
}

/// The values that a gauge has had in one turn. Most are small, and those are counted without a search.
#[derive(Default)]
struct Readings {
    small: [u32; 16],
    others: Histogram,
}

impl Readings {
    fn add(&mut self, value: i64) {
        match usize::try_from(value).ok().and_then(|value| self.small.get_mut(value)) {
            Some(count) if *count < u32::MAX => *count += 1,
            _ => *self.others.entry(to_three_figures(value)).or_default() += 1,
        }
    }

    fn into_histogram(mut self) -> Histogram {
        for (value, count) in (0..).zip(self.small).filter(|&(_, count)| count > 0) {
            *self.others.entry(value).or_default() += u64::from(count);
        }
        self.others
    }
}

impl Simulator {
    /// Plays one game and counts it. `watched` counts the lines that it runs. Bots must not think in those rules, so
    /// unless all choose at random, they make the same choices beside it.
    pub(super) fn count_game(
        &self,
        counter: &mut Counter,
        ruleset: &Ruleset,
        seed: u64,
        watched: Option<&Ruleset>,
    ) -> Result<(), Fault> {
        let (watched, mut last_turn) = (watched.map(|watched| watched.inheriting(ruleset.inherited.clone())), None);
        let (ruleset, watched) = match &watched {
            Some(watched) if self.plan.campaign.is_none() && self.plan.bots.iter().all(|&bot| bot == Bot::RANDOM) => {
                (watched, None)
            }
            twin => (ruleset, twin.as_ref()),
        };
        let open_twin = |watched| Ok::<_, Fault>((State::open(watched, seed, &mut ())?, Ruleset::machine(watched)));
        let mut twin = watched.map(open_twin).transpose()?;
        let (mut given_orders, mut choices, mut start) = (BTreeSet::new(), Vec::new(), None);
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
                if turn == TURN_AFTER_THE_START && state.driver.planning().is_some() {
                    // An `outlook` that goes wrong stops no bot, so it stops no count either.
                    start = machine.aside(|| worth(machine, &state.world, None)).ok();
                }
                let of_the_turn = counter.gauges.entry(turn).or_default();
                of_the_turn.resize_with(self.gauges.len(), Readings::default);
                for (readings, &(_, rank, player)) in of_the_turn.iter_mut().zip(&self.gauges) {
                    let gauge = machine.program.conventions.gauges[rank].formula;
                    readings.add(machine.aside(|| machine.ask(&state.world, gauge, player.as_slice()))?);
                }
            }
            Ok(())
        })?;
        let machine = ruleset.machine();
        for order in given_orders {
            *counter.games_with_order.entry(order).or_default() += 1;
        }
        for objective in machine.aside(|| machine.listed_by(BaseFunction::ObjectivesThatWon, &state.world, &[]))? {
            *counter.tally.ways_to_win.entry(machine.program.things[objective].stored_name.clone()).or_default() += 1;
        }
        if self.plan.depth == Depth::Probe {
            probe::study(Playout::open(ruleset, seed)?, &choices, &self.plan, &mut counter.tally)?;
        }
        for (at, tally) in machine.program.conventions.tallies.iter().enumerate() {
            for thing in machine.aside(|| machine.evaluate(&state.world, tally.formula, &[]))?.members() {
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
        for (seat, (side, worth)) in self.players.iter().zip(start.into_iter().flatten()).enumerate() {
            let starts = counter.tally.starts.entry(side.clone()).or_default();
            for games in &mut starts[..1 + usize::from(state.winner == Some(seat))] {
                *games.entry((worth * GRADES_OF_A_START) as i64).or_default() += 1;
            }
        }
        let Some((winner, name)) = state.winner.and_then(|winner| Some((winner, self.players.get(winner)?))) else {
            return Ok(());
        };
        *counter.tally.wins.entry(name.clone()).or_default() += 1;
        counter.tally.note_win(name.clone(), seed);
        counter.tally.upsets.extend(self.upset(winner, seed)?);
        if let Some(rules) = &ruleset.content.rules {
            let stars = machine.aside(|| machine.ask(&state.world, rules.stars, &[winner as i64]))?;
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

    pub(super) fn tallied_kind(&self, formula: FunctionId) -> KindId {
        self.ruleset.content.program.functions[formula].returns.base.kind().unwrap_or_default()
    }

    pub(super) fn named(&self, counter: Counter) -> Tally {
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
        for (turn, readings) in gauges {
            let histograms = readings.into_iter().map(Readings::into_histogram);
            for ((title, ..), values) in self.gauges.iter().zip(histograms).filter(|(_, values)| !values.is_empty()) {
                tally.gauges.entry(title.clone()).or_default().insert(turn, values);
            }
        }
        tally
    }

    /// Everything that could be counted, at zero, so that what never happens is listed too.
    pub(super) fn blank(&self) -> Tally {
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
    if value.unsigned_abs() < 1_000 {
        return value;
    }
    let unit = 10_i64.pow(value.unsigned_abs().ilog10() - 2);
    value / unit * unit
}
