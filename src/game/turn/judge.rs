//! The one judge of whether an order may be given and what it costs. It sees only the giver's view.
//!
//! Planning, the checks of phase 2, tests and `why` all ask here, so they cannot disagree.

use smallvec::SmallVec;

use super::{Given, Rules};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, FunctionId, ThingId};
use crate::vm::{Audience, Fault, Machine, Value, World};

/// The price of comparing an order with one that is planned already.
const STEPS_TO_COMPARE: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    pub ap: i64,
    pub money: i64,
}

impl Cost {
    pub fn fits(self, left: Self) -> bool {
        self.ap <= left.ap && self.money <= left.money
    }

    pub fn less(self, spent: Self) -> Self {
        Self { ap: self.ap - spent.ap, money: self.money - spent.money }
    }
}

/// Why an order may not be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// An argument is out of play, out of sight or not in this level.
    CannotName(Base, i64),
    /// It is not this side's, or is not ready, or its needs or its `requires` are not met.
    Unmet,
    /// It is `once_a_turn`, and has been given with the same first argument.
    Repeat,
    LacksAp {
        cost: i64,
        left: i64,
    },
    LacksMoney {
        cost: i64,
        left: i64,
    },
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub machine: &'a Machine<'a>,
    pub rules: &'a Rules,
    pub view: &'a World,
    pub side: i64,
}

impl<'a> Judge<'a> {
    /// Makes `view` the side's view of `world`, and judges on it.
    pub fn looking_at(
        machine: &'a Machine<'a>,
        rules: &'a Rules,
        world: &World,
        side: i64,
        view: &'a mut World,
    ) -> Result<Self, Fault> {
        machine.view(world, Audience::only(side as usize), view)?;
        Ok(Self { machine, rules, view, side })
    }

    /// As `looking_at`, for a judge that is asked nothing but these formulas and what `impossibility` asks.
    pub(super) fn glancing_at(
        machine: &'a Machine<'a>,
        rules: &'a Rules,
        (world, view): (&'a World, &'a mut World),
        side: i64,
        more: &[FunctionId],
    ) -> Result<Self, Fault> {
        let mut formulas = SmallVec::<[FunctionId; 12]>::from_slice(more);
        formulas.extend([rules.may_give, rules.may_name_unit, rules.may_name_building]);
        let view = machine.view_for(&formulas, world, Audience::only(side as usize), view)?;
        Ok(Self { machine, rules, view, side })
    }

    pub fn evaluate(&self, formula: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        self.machine.evaluate(self.view, formula, arguments)
    }

    pub fn ask(&self, formula: FunctionId, arguments: &[i64]) -> Result<i64, Fault> {
        self.machine.ask(self.view, formula, arguments)
    }

    /// A formula of this side and one other thing.
    pub fn about(&self, formula: FunctionId, thing: i64) -> Result<i64, Fault> {
        self.ask(formula, &[self.side, thing])
    }

    /// All that the side has to spend.
    pub fn means(&self) -> Result<Cost, Fault> {
        let side = [self.side];
        Ok(Cost { ap: self.ask(self.rules.ap_left, &side)?, money: self.ask(self.rules.money_left, &side)? })
    }

    pub fn cost(&self, order: i64) -> Result<Cost, Fault> {
        Ok(Cost { ap: self.about(self.rules.ap_cost, order)?, money: self.about(self.rules.money_cost, order)? })
    }

    /// Gives the cost of an order that may follow `earlier` ones with so much `left`, or else the first objection.
    pub fn rule_on(
        &self,
        order: i64,
        earlier: impl Iterator<Item = i64>,
        left: Cost,
    ) -> Result<Result<Cost, Objection>, Fault> {
        match self.unnameable(order)?.first() {
            Some(&objection) => Ok(Err(objection)),
            None => self.rule_on_nameable(order, earlier, left),
        }
    }

    /// As `rule_on`, for an order whose arguments have each passed `may_name`.
    pub(super) fn rule_on_nameable(
        &self,
        order: i64,
        earlier: impl Iterator<Item = i64>,
        left: Cost,
    ) -> Result<Result<Cost, Objection>, Fault> {
        if !self.is_met(order)? {
            return Ok(Err(Objection::Unmet));
        }
        if self.repeats(order, earlier)? {
            return Ok(Err(Objection::Repeat));
        }
        let ap = self.about(self.rules.ap_cost, order)?;
        if ap > left.ap {
            return Ok(Err(Objection::LacksAp { cost: ap, left: left.ap }));
        }
        let money = self.about(self.rules.money_cost, order)?;
        if money > left.money {
            return Ok(Err(Objection::LacksMoney { cost: money, left: left.money }));
        }
        Ok(Ok(Cost { ap, money }))
    }

    /// What makes an order impossible, whatever it costs and whatever else is planned.
    pub fn impossibility(&self, order: i64) -> Result<Option<Objection>, Fault> {
        Ok(match self.unnameable(order)?.first() {
            Some(&objection) => Some(objection),
            None if self.is_met(order)? => None,
            None => Some(Objection::Unmet),
        })
    }

    /// Every objection to an order, for an explanation. Costs count only if it is known what is `left`.
    pub fn objections(&self, order: i64, left: Option<Cost>) -> Result<Vec<Objection>, Fault> {
        let mut objections = self.unnameable(order)?.into_vec();
        if !objections.is_empty() {
            return Ok(objections);
        }
        if !self.is_met(order)? {
            objections.push(Objection::Unmet);
        }
        // The cost of an order that is not possible may be a formula that makes no sense.
        if let (Some(left), Ok(cost)) = (left, self.cost(order)) {
            if cost.ap > left.ap {
                objections.push(Objection::LacksAp { cost: cost.ap, left: left.ap });
            }
            if cost.money > left.money {
                objections.push(Objection::LacksMoney { cost: cost.money, left: left.money });
            }
        }
        Ok(objections)
    }

    /// Whether an order may have this as an argument.
    pub fn may_name(&self, order: ThingId, base: Base, thing: i64) -> Result<bool, Fault> {
        let (machine, program) = (self.machine, &self.machine.program);
        match base {
            Base::Definition(kind) => Ok(machine.present[kind].has(thing)),
            Base::Made(kind) if self.view.has_made(&machine.layout, kind, thing) => {
                let mut rules = [self.rules.may_name_unit, self.rules.may_name_building].into_iter();
                let Some(rule) = rules.find(|&rule| last_parameter(program, rule) == base) else { return Ok(true) };
                Ok(self.ask(rule, &[self.side, program.things[order].position as i64, thing])? != 0)
            }
            Base::Made(_) => Ok(false),
            _ => Ok(true),
        }
    }

    fn unnameable(&self, order: i64) -> Result<SmallVec<[Objection; 2]>, Fault> {
        let (thing, arguments) = self.machine.unapply(self.rules.order_kind(&self.machine.program), order);
        let mut objections = SmallVec::new();
        for (parameter, argument) in arguments {
            if !self.may_name(thing, parameter.ty.base, argument)? {
                objections.push(Objection::CannotName(parameter.ty.base, argument));
            }
        }
        Ok(objections)
    }

    fn is_met(&self, order: i64) -> Result<bool, Fault> {
        let (machine, kind) = (self.machine, self.rules.order_kind(&self.machine.program));
        let is_in_the_level = machine.present[kind].has(machine.layout.definition_of(kind, order));
        Ok(is_in_the_level && self.about(self.rules.may_give, order)? != 0)
    }

    fn repeats(&self, order: i64, mut earlier: impl Iterator<Item = i64>) -> Result<bool, Fault> {
        let head = |order| {
            self.machine.charge(STEPS_TO_COMPARE);
            let (thing, mut arguments) = self.machine.unapply(self.rules.order_kind(&self.machine.program), order);
            (thing, arguments.next().map(|first| first.1))
        };
        let own = head(order);
        Ok(earlier.any(|other| head(other) == own) && self.ask(self.rules.is_once_a_turn, &[order])? != 0)
    }
}

/// The players who are told that an order is carried out: its giver, and unless it is secret, all who know of
/// everything that it names.
pub fn who_hears_of(machine: &Machine, rules: &Rules, world: &World, given: Given) -> Result<Audience, Fault> {
    let (giver, mut view) = (Audience::only(given.side as usize), World::default());
    if Judge::looking_at(machine, rules, world, given.side, &mut view)?.about(rules.is_secret, given.order)? != 0 {
        return Ok(giver);
    }
    let ty = Base::Applied(rules.order_kind(&machine.program)).one();
    Ok(machine.who_knows(world, &given.order.into(), ty)?.or(giver))
}
