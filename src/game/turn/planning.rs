//! Planning as a series of small choices: an answer, each demand, then orders, one argument at a time.

use std::sync::{Arc, OnceLock};

use super::listing::Arguments;
use super::{Addition, Cost, Judge, Response, Rules, Turn, Visited};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, FunctionId, NONE, ThingId};
use crate::game::Stage;
use crate::game::save::{Snapshot, inherit, inherit_things};
use crate::source::limits;
use crate::vm::{Audience, Dice, Fault, Machine, World};

/// The most ways to finish one option that a bot is shown.
const WAYS_LISTED: usize = 5_000;
/// The price of keeping one of those.
const STEPS_FOR_A_WAY: usize = 100;
const USUAL_OPTIONS: usize = 64;

/// What the side that plans is being asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Asking {
    Answer {
        news: i64,
    },
    Demand(i64),
    Order,
    Argument {
        order: ThingId,
        chosen: Arguments,
    },
    /// Nothing: the game is over.
    #[default]
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    Answer(i64),
    Respond(Response),
    Begin(ThingId),
    Argument(i64),
    EndTurn,
}

#[derive(Clone, Debug)]
pub struct Planning {
    pub rules: Arc<Rules>,
    pub turn: Turn,
    pub asking: Asking,
    pub options: Vec<Pick>,
    /// The side that plans, and its view.
    pub side: i64,
    pub view: World,
    /// What that side has not yet committed.
    pub left: Cost,
    /// How many of the responses to demands are the other side's.
    responses_before: usize,
    /// The orders that could be given when last asked, each with one way to give it and its cost. Planning more can
    /// only rule orders out, so the others need not be tried again.
    viable: Vec<(ThingId, Option<(i64, Cost)>)>,
    /// The orders that a bot has worked out for this side and turn, with how many tries. It only saves doing so again.
    pub worked_out: OnceLock<(u32, Vec<i64>)>,
    /// A side, and what it is not offered in a game that measures what that is worth.
    denied: Option<(i64, ThingId)>,
}

impl Planning {
    /// What is inherited is there for the level's `on start` to read, and then overrules it.
    pub fn open_level(rules: &Rules, stage: &mut Stage, inherited: &Snapshot) -> Result<(), Fault> {
        inherit_things(stage.machine, inherited, stage.world)?;
        inherit(stage.machine, inherited, stage.world);
        stage.perform(rules.set_level_up, &[(!inherited.is_empty()).into()])?;
        inherit(stage.machine, inherited, stage.world);
        stage.perform(rules.open_level, &[]).map(drop)
    }

    /// Starts the planning of whatever turn the world is at.
    pub fn begin(rules: &Arc<Rules>, machine: &Machine, world: &World) -> Result<Self, Fault> {
        Self::begin_with(rules, machine, world, 0)
    }

    /// Makes room for all that most games need, so that their turns ask for no memory.
    pub fn make_room(&mut self, machine: &Machine, world: &mut World) {
        world.make_room([&mut self.view, &mut self.turn.view]);
        self.turn.make_room();
        let orders = machine.program.kinds[self.rules.order_kind(&machine.program)].things.len();
        self.viable.reserve(orders);
        self.options.reserve(orders.max(USUAL_OPTIONS));
    }

    fn begin_with(rules: &Arc<Rules>, machine: &Machine, world: &World, side: i64) -> Result<Self, Fault> {
        let (turn, asking, options, view, left, responses_before, viable, worked_out) = Default::default();
        let mut planning = Self {
            rules: rules.clone(),
            turn,
            asking,
            options,
            side,
            view,
            left,
            responses_before,
            viable,
            worked_out,
            denied: None,
        };
        planning.begin_side(machine, world, side)?;
        Ok(planning)
    }

    /// A side's planning on a world, once it has let every question pass.
    pub fn of_orders(rules: &Arc<Rules>, machine: &Machine, world: &World, side: i64) -> Result<Self, Fault> {
        let mut planning = Self::begin_with(rules, machine, world, side)?;
        while matches!(planning.asking, Asking::Answer { .. } | Asking::Demand(_)) {
            planning.add_to_plan(machine, planning.options[0])?;
        }
        Ok(planning)
    }

    /// This planning as it was when the side had given only so many of its orders.
    pub fn after_orders(&self, machine: &Machine, kept: usize) -> Result<Self, Fault> {
        let mut earlier = self.clone();
        for _ in kept..self.planned().count() {
            let refund = earlier.turn.orders.pop().map_or(Cost::default(), |given| Cost::default().less(given.cost));
            earlier.left = earlier.left.less(refund);
        }
        earlier.find_usable_orders(machine)?;
        earlier.list_orders(machine)?;
        Ok(earlier)
    }

    /// From now on, the side that plans is not offered this order or answer, nor any order whose first argument it is.
    /// No order may be half given.
    pub fn deny(&mut self, machine: &Machine, thing: ThingId) -> Result<(), Fault> {
        self.denied = Some((self.side, thing));
        self.worked_out.take();
        self.find_usable_orders(machine)?;
        match self.asking {
            Asking::Order => self.list_orders(machine)?,
            _ => self.drop_denied_answer(machine),
        }
        Ok(())
    }

    fn denied_thing(&self) -> Option<ThingId> {
        self.denied.filter(|(side, _)| *side == self.side).map(|(_, thing)| thing)
    }

    fn drop_denied_answer(&mut self, machine: &Machine) {
        let answers = last_parameter(&machine.program, self.rules.give_answer);
        if let Some(denied) = self.denied_thing().map(|thing| &machine.program.things[thing])
            && answers == Base::Definition(denied.kind)
        {
            self.options.retain(|pick| *pick != Pick::Answer(denied.position as i64));
        }
    }

    pub fn deciding(&self) -> Option<usize> {
        (self.asking != Asking::Over).then_some(self.side as usize)
    }

    pub fn judge<'a>(&'a self, machine: &'a Machine<'a>) -> Judge<'a> {
        Judge { machine, rules: &self.rules, view: &self.view, side: self.side }
    }

    /// The orders that the side has planned so far.
    pub fn planned(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.turn.planned(self.side).map(|given| given.order)
    }

    /// What the side has said to its demands this turn.
    pub fn own_responses(&self) -> &[(i64, Response)] {
        &self.turn.responses[self.responses_before..]
    }

    /// Silence takes the first answer, lets a demand wait, and gives no more orders.
    pub fn silent_option(&self) -> Option<usize> {
        match self.asking {
            Asking::Answer { .. } | Asking::Demand(_) => Some(0),
            Asking::Order => Some(self.options.len() - 1),
            Asking::Argument { .. } | Asking::Over => None,
        }
    }

    /// The words of memory that it takes.
    pub fn size(&self) -> usize {
        self.view.size() + self.turn.size() + 2 * self.options.len() + 5 * self.viable.len()
    }

    /// Shows a visitor each order that could be added to the plan and starts this way. Gives true if it stopped.
    pub fn each_way(
        &self,
        machine: &Machine,
        order: ThingId,
        chosen: &[i64],
        visit: &mut dyn FnMut(i64, Cost) -> Result<Visited, Fault>,
    ) -> Result<bool, Fault> {
        machine.charge(self.turn.orders.len());
        let planned: smallvec::SmallVec<[i64; 16]> = self.planned().collect();
        let Some(denied) = self.denied_thing() else {
            return self.judge(machine).each_way(order, chosen, &planned, self.left, visit);
        };
        let (thing, kind) = (&machine.program.things[denied], self.rules.order_kind(&machine.program));
        self.judge(machine).each_way(order, chosen, &planned, self.left, &mut |way, cost| {
            let first = machine.unapply(kind, way).1.next().map(|(parameter, word)| (parameter.ty.base, word));
            match first == Some((Base::Definition(thing.kind), thing.position as i64)) {
                true => Ok(Visited::VaryFirst(1)),
                false => visit(way, cost),
            }
        })
    }

    /// All that the present choice could add to the plan, each with the option that leads to it.
    pub fn additions(&self, machine: &Machine) -> Result<Vec<(usize, Addition)>, Fault> {
        let mut additions = Vec::new();
        for (option, &pick) in self.options.iter().enumerate() {
            let (order, chosen) = match (pick, &self.asking) {
                (Pick::Begin(order), _) => (order, Arguments::new()),
                (Pick::Argument(next), Asking::Argument { order, chosen }) => {
                    (*order, chosen.iter().copied().chain([next]).collect())
                }
                (Pick::Answer(answer), _) => {
                    additions.push((option, Addition::Reply(answer)));
                    continue;
                }
                (Pick::Respond(response), &Asking::Demand(demand)) => {
                    additions.push((option, Addition::Response(demand, response)));
                    continue;
                }
                _ => continue,
            };
            let enough = additions.len() + WAYS_LISTED;
            self.each_way(machine, order, &chosen, &mut |order, cost| {
                machine.charge(STEPS_FOR_A_WAY);
                additions.push((option, Addition::Order(order, cost)));
                Ok(if additions.len() >= enough { Visited::Stop } else { Visited::GoOn })
            })?;
        }
        Ok(additions)
    }

    /// The other side's plan, made at random on `world`. `opening` keeps its first choice, which is the costly one,
    /// for the next world that looks the same to that side.
    pub fn guess_enemy_plan(
        &self,
        machine: &Machine,
        world: &World,
        opening: &mut Option<Self>,
        dice: &mut Dice,
    ) -> Result<Turn, Fault> {
        let view = machine.seen_by(world, Some(1 - self.side as usize))?;
        let opening = match opening.take_if(|known| known.view == view) {
            Some(known) => opening.insert(known),
            None => opening.insert(Self::begin_with(&self.rules, machine, world, 1 - self.side)?),
        };
        machine.charge(opening.size());
        let mut planning = opening.clone();
        while let Some(&pick) = planning.options.get(dice.below(planning.options.len()))
            && pick != Pick::EndTurn
        {
            planning.add_to_plan(machine, pick)?;
        }
        Ok(planning.turn)
    }

    /// This side's planning, with the other side's plan replaced by the one in `guessed`.
    pub fn imagined(&self, machine: &Machine, guessed: Turn) -> Self {
        let (side, enemy) = (self.side, 1 - self.side);
        machine.charge(self.size());
        let mut imagined = self.clone();
        imagined.turn.orders.retain(|given| given.side == side);
        imagined.turn.orders.extend(guessed.planned(enemy));
        imagined.turn.replies[enemy as usize] = guessed.replies[enemy as usize];
        imagined.responses_before = guessed.responses.len();
        imagined.turn.responses.splice(..self.responses_before, guessed.responses);
        imagined
    }

    /// Takes one of the options. The second side's last choice runs the turn.
    pub fn decide(&mut self, stage: &mut Stage, option: usize) -> Result<(), Fault> {
        match self.options[option] {
            Pick::EndTurn if self.side == 0 => self.begin_side(stage.machine, stage.world, 1),
            Pick::EndTurn => {
                self.turn.resolve(&self.rules, stage, None)?;
                self.turn.forget_orders();
                self.begin_side(stage.machine, stage.world, 0)
            }
            pick => self.add_to_plan(stage.machine, pick),
        }
    }

    fn add_to_plan(&mut self, machine: &Machine, pick: Pick) -> Result<(), Fault> {
        match (pick, std::mem::take(&mut self.asking)) {
            (Pick::Answer(answer), _) => {
                self.turn.replies[self.side as usize] = Some(answer);
                self.foresee(machine, self.rules.give_answer, &[self.side, answer]);
                self.next_demand(machine, -1)
            }
            (Pick::Respond(response), Asking::Demand(demand)) => {
                self.turn.responses.push((demand, response));
                if response == Response::Grant {
                    self.foresee(machine, self.rules.grant_demand, &[demand]);
                }
                self.next_demand(machine, demand)
            }
            (Pick::Begin(order), _) => self.fill_in(machine, order, Arguments::new()),
            (Pick::Argument(argument), Asking::Argument { order, mut chosen }) => {
                chosen.push(argument);
                self.fill_in(machine, order, chosen)
            }
            _ => self.list_orders(machine),
        }
    }

    fn begin_side(&mut self, machine: &Machine, world: &World, side: i64) -> Result<(), Fault> {
        self.options.clear();
        if machine.ask(world, self.rules.winning_side, &[])? != NONE {
            self.asking = Asking::Over;
            return Ok(());
        }
        (self.side, self.responses_before) = (side, self.turn.responses.len());
        machine.view(world, Audience::only(side as usize), &mut self.view)?;
        self.worked_out.take();
        self.left = self.judge(machine).means()?;
        self.find_usable_orders(machine)?;
        let (rules, judge) = (&*self.rules, Judge { machine, rules: &self.rules, view: &self.view, side });
        let news = judge.ask(rules.current_headline, &[])?;
        if news != NONE {
            self.options.extend(judge.evaluate(rules.answers_open_to, &[side, news])?.members().map(Pick::Answer));
        }
        self.asking = Asking::Answer { news };
        match self.options[..] {
            [Pick::Answer(only)] => self.foresee(machine, self.rules.give_answer, &[side, only]),
            [] => {}
            _ => {
                self.drop_denied_answer(machine);
                return Ok(());
            }
        }
        self.next_demand(machine, -1)
    }

    fn find_usable_orders(&mut self, machine: &Machine) -> Result<(), Fault> {
        let (rules, program) = (&*self.rules, &machine.program);
        let (judge, kind) = (Judge { machine, rules, view: &self.view, side: self.side }, rules.order_kind(program));
        self.viable.clear();
        for position in machine.present[kind].members() {
            let order = program.kinds[kind].things[position as usize];
            if judge.about(rules.may_use, position)? != 0 && self.denied != Some((self.side, order)) {
                self.viable.push((order, None));
            }
        }
        Ok(())
    }

    /// Counts what an answer will cost or bring, by trying it on the view. If that goes wrong, the turn itself will say so.
    fn foresee(&mut self, machine: &Machine, effect: FunctionId, arguments: &[i64]) {
        let judge = Judge { machine, rules: &self.rules, view: &self.view, side: self.side };
        let after = &mut self.turn.view;
        let mut spent = || {
            machine.charge_for_copying(judge.view);
            after.clone_from(judge.view);
            Stage::new(machine, after, &mut ()).perform(effect, arguments)?;
            Ok::<_, Fault>(judge.means()?.less(Judge { view: after, ..judge }.means()?))
        };
        if let Ok(spent) = spent() {
            let left = self.left.less(spent);
            self.left = Cost { ap: left.ap.max(0), money: left.money.max(0) };
        }
    }

    fn next_demand(&mut self, machine: &Machine, after: i64) -> Result<(), Fault> {
        let judge = self.judge(machine);
        let demands = judge.evaluate(self.rules.demands_before, &[self.side])?;
        let Some(demand) = demands.members().find(|&demand| demand > after) else { return self.list_orders(machine) };
        let can_grant = judge.ask(self.rules.can_grant, &[demand])? != 0;
        let responses = [Response::Wait, Response::Grant, Response::Refuse].into_iter();
        self.options.clear();
        self.options.extend(responses.filter(|&response| can_grant || response != Response::Grant).map(Pick::Respond));
        self.asking = Asking::Demand(demand);
        Ok(())
    }

    fn list_orders(&mut self, machine: &Machine) -> Result<(), Fault> {
        let (mut viable, kind) = (std::mem::take(&mut self.viable), self.rules.order_kind(&machine.program));
        let last = self.planned().next_back().map(|order| machine.unapply(kind, order).0);
        if self.planned().count() >= limits::ORDERS_IN_A_TURN {
            viable.clear();
        }
        machine.charge(2 * viable.len());
        let find_ways = || {
            for (order, way) in &mut viable {
                let is_ruled_out = match *way {
                    Some((_, cost)) if cost.fits(self.left) && last != Some(*order) => continue,
                    Some((known, cost)) if !cost.fits(self.left) => {
                        self.judge(machine).rules_out_every_way(known, cost, self.left)?
                    }
                    _ => false,
                };
                *way = None;
                if !is_ruled_out {
                    self.each_way(machine, *order, &[], &mut |found, cost| {
                        *way = Some((found, cost));
                        Ok(Visited::Stop)
                    })?;
                }
            }
            Ok::<_, Fault>(())
        };
        machine.with_fixed_world(&self.view, find_ways)?;
        viable.retain(|(_, way)| way.is_some());
        self.options.clear();
        self.options.extend(viable.iter().map(|&(order, _)| Pick::Begin(order)).chain([Pick::EndTurn]));
        (self.viable, self.asking) = (viable, Asking::Order);
        Ok(())
    }

    /// Asks for the next argument of an order, or adds the order to the plan if it has them all.
    fn fill_in(&mut self, machine: &Machine, order: ThingId, mut chosen: Arguments) -> Result<(), Fault> {
        let Some(parameter) = machine.program.things[order].parameters.get(chosen.len()) else {
            if let Some(order) = machine.apply(order, &chosen) {
                let cost = self.judge(machine).cost(order)?;
                self.turn.give(self.side, order, cost);
                self.left = self.left.less(cost);
            }
            return self.list_orders(machine);
        };
        self.options.clear();
        for candidate in self.judge(machine).candidates(parameter) {
            chosen.push(candidate);
            if self.each_way(machine, order, &chosen, &mut |_, _| Ok(Visited::Stop))? {
                self.options.push(Pick::Argument(candidate));
            }
            chosen.pop();
        }
        self.asking = Asking::Argument { order, chosen };
        Ok(())
    }
}
