//! Lists the ways to fill in an order, without trying those that are sure to fail.

use super::{Cost, Judge, Objection};
use crate::compile::ir::{Base, FunctionId, Parameter, ThingId};
use crate::source::{Code, limits, msg};
use crate::vm::Fault;

/// The most ways to fill in one order that are tried before giving up.
const COMBINATIONS: usize = 1_000_000;
/// The price of trying one value for a parameter, besides the formulas that this runs.
const STEPS_FOR_A_CANDIDATE: usize = 12;

/// The arguments chosen so far for an order.
pub type Arguments = smallvec::SmallVec<[i64; 4]>;

/// What a visitor wants, once it has been shown an order that may be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visited {
    Stop,
    GoOn,
    /// Go on, but only to orders that differ in one of this many first arguments.
    VaryFirst(usize),
}

impl Judge<'_> {
    /// What a player could pick for a parameter, before asking whether the order then holds.
    pub fn candidates(&self, parameter: &Parameter) -> impl Iterator<Item = i64> + use<> {
        let (things, numbers) = match (parameter.ty.base, parameter.bounds) {
            (Base::Definition(kind), _) => (self.machine.present[kind].clone(), 0..0),
            (Base::Made(kind), _) => (self.view.all_made(&self.machine.layout, kind), 0..0),
            (_, Some(bounds)) => (Default::default(), bounds.least..bounds.most + 1),
            _ => (Default::default(), 0..2),
        };
        things.into_members().chain(numbers)
    }

    /// Shows a visitor each order that starts with the `chosen` arguments and may follow `earlier` ones with so much
    /// `left`. Gives true if the visitor stopped it.
    pub fn each_way(
        &self,
        order: ThingId,
        chosen: &[i64],
        earlier: &[i64],
        left: Cost,
        visit: &mut dyn FnMut(i64, Cost) -> Result<Visited, Fault>,
    ) -> Result<bool, Fault> {
        for (parameter, &argument) in self.machine.program.things[order].parameters.iter().zip(chosen) {
            if !self.may_name(order, parameter.ty.base, argument)? {
                return Ok(false);
            }
        }
        let mut search = Search { judge: *self, order, arguments: chosen.into(), earlier, left, tried: 0, visit };
        Ok(search.go_on()? == Next::Stop)
    }

    /// The first of the possible ways to give an order that costs the fewest Action Points, then the least money.
    pub fn cheapest_way(&self, order: ThingId) -> Result<Option<i64>, Fault> {
        let (mut cheapest, boundless) = (None, Cost { ap: i64::MAX, money: i64::MAX });
        self.each_way(order, &[], &[], boundless, &mut |way, Cost { ap, money }| {
            if cheapest.is_none_or(|(least, _)| (ap, money) < least) {
                cheapest = Some(((ap, money), way));
            }
            let [for_ap, for_money] =
                [self.rules.ap_cost, self.rules.money_cost].map(|cost| self.arguments_behind(cost, way));
            Ok(Visited::VaryFirst(for_ap?.max(for_money?)))
        })?;
        Ok(cheapest.map(|(_, way)| way))
    }

    /// Whether one way to give an order, which costs too much, shows that every way does.
    pub fn rules_out_every_way(&self, way: i64, cost: Cost, left: Cost) -> Result<bool, Fault> {
        let too_high = if cost.ap > left.ap { self.rules.ap_cost } else { self.rules.money_cost };
        Ok(self.arguments_behind(too_high, way)? == 0)
    }

    /// How many of an order's first arguments a formula of this side and that order depends on.
    fn arguments_behind(&self, formula: FunctionId, order: i64) -> Result<usize, Fault> {
        self.about(formula, order)?;
        Ok(self.machine.arguments_read(self.machine.unapply(self.rules.order_kind(&self.machine.program), order).0))
    }
}

struct Search<'s> {
    judge: Judge<'s>,
    order: ThingId,
    arguments: Arguments,
    earlier: &'s [i64],
    left: Cost,
    tried: usize,
    visit: &'s mut dyn FnMut(i64, Cost) -> Result<Visited, Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Stop,
    /// Nothing more is to be found until one of this many first arguments changes.
    Change(usize),
}

impl Search<'_> {
    fn go_on(&mut self) -> Result<Next, Fault> {
        let (machine, chosen) = (self.judge.machine, self.arguments.len());
        let thing = &machine.program.things[self.order];
        let Some(parameter) = thing.parameters.get(chosen) else { return self.try_it() };
        for candidate in self.judge.candidates(parameter) {
            machine.pay(STEPS_FOR_A_CANDIDATE, thing.span)?;
            if self.judge.may_name(self.order, parameter.ty.base, candidate)? {
                self.arguments.push(candidate);
                let next = limits::with_stack(|| self.go_on())?;
                self.arguments.pop();
                if next != Next::Change(chosen + 1) {
                    return Ok(next);
                }
            }
        }
        Ok(Next::Change(chosen))
    }

    /// An objection that did not look at the later arguments holds for all of them, so they are not tried.
    fn try_it(&mut self) -> Result<Next, Fault> {
        let (machine, all) = (self.judge.machine, self.arguments.len());
        self.tried += 1;
        if self.tried > COMBINATIONS {
            let message = msg!("fault-too-many-combinations", most = COMBINATIONS);
            return Err(Fault::new(Code::Limit, machine.program.things[self.order].span, message));
        }
        let Some(order) = machine.apply(self.order, &self.arguments) else { return Ok(Next::Change(all)) };
        Ok(match self.judge.rule_on_nameable(order, self.earlier.iter().copied(), self.left)? {
            Ok(cost) => match (self.visit)(order, cost)? {
                Visited::Stop => Next::Stop,
                Visited::GoOn => Next::Change(all),
                Visited::VaryFirst(count) => Next::Change(count),
            },
            Err(Objection::Repeat) => Next::Change(all),
            // The formula that objected is the last that was asked.
            Err(_) => Next::Change(machine.arguments_read(self.order)),
        })
    }
}
