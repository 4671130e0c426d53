//! The ten phases, run over both sides' plans.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use smallvec::SmallVec;

use super::{Cost, Judge, Objection, Rules};
use crate::compile::conventions::{BasePhase, Outcome};
use crate::compile::ir::NONE;
use crate::game::{Milestone, Stage};
use crate::vm::{Fault, Machine, World};

pub const PHASES: usize = BasePhase::ALL.len();
const LAST_PHASE: usize = BasePhase::NextTurn as usize;
/// What a phase costs besides the content that it runs, and what it adds for each order that it goes past.
const STEPS_FOR_A_PHASE: usize = 20;
const STEPS_FOR_AN_ORDER: usize = 2;
/// More than both sides give in a turn of most chapters.
pub const USUAL_ORDERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    Wait,
    Grant,
    Refuse,
}

/// An order that a side has given.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Given {
    pub side: i64,
    pub order: i64,
    pub outcome: Outcome,
    /// Fixed in phase 2.
    pub cost: Cost,
}

/// Why an order that was given is not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    /// In phase 2, before it is paid for.
    Dropped(Objection),
    Refused,
    Ignored,
    /// When its moment comes. Its cost is given back.
    Fallen(Objection),
}

/// One more thing in a side's plan.
#[derive(Clone, Copy, Debug)]
pub enum Addition {
    Reply(i64),
    Response(i64, Response),
    Order(i64, Cost),
}

impl Addition {
    pub fn ap(self) -> i64 {
        if let Self::Order(_, cost) = self { cost.ap } else { 0 }
    }
}

/// When an order that stands is carried out. The fields are in the order that sorts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Scheduled {
    phase: usize,
    priority: i64,
    is_of_the_second_side: bool,
    /// Its rank in `Turn::orders`.
    rank: usize,
}

/// Both sides' plans, and how far they have run.
#[derive(Debug, Default)]
pub struct Turn {
    /// The phase that runs next, from 0.
    pub phase: usize,
    pub orders: Vec<Given>,
    /// The ranks of the orders that phase 2 has taken up. Later orders wait for the next turn.
    checked: Range<usize>,
    /// For each side, the rank before which its orders have been judged for phase 2.
    judged: [usize; 2],
    pub replies: [Option<i64>; 2],
    pub responses: Vec<(i64, Response)>,
    schedule: Vec<Scheduled>,
    /// A scratch buffer for each side's view in turn, so that judging allocates nothing.
    pub(super) view: World,
}

impl Clone for Turn {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            orders: self.orders.clone(),
            checked: self.checked.clone(),
            responses: self.responses.clone(),
            schedule: self.schedule.clone(),
            view: World::default(),
            ..*self
        }
    }
}

impl Hash for Turn {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.phase as u8, &self.orders, self.replies, &self.responses).hash(hasher);
    }
}

impl Turn {
    /// Gives the rank of the order.
    pub fn give(&mut self, side: i64, order: i64, cost: Cost) -> usize {
        self.orders.push(Given { side, order, outcome: Outcome::Pending, cost });
        self.orders.len() - 1
    }

    pub fn add(&mut self, side: i64, addition: Addition) {
        match addition {
            Addition::Reply(answer) => self.replies[side as usize] = Some(answer),
            Addition::Response(demand, response) => self.responses.push((demand, response)),
            Addition::Order(order, cost) => drop(self.give(side, order, cost)),
        }
    }

    /// Becomes a copy of a turn whose orders have not been scheduled.
    pub fn take_plans(&mut self, other: &Self) {
        self.orders.clone_from(&other.orders);
        self.responses.clone_from(&other.responses);
        (self.phase, self.checked, self.replies) = (other.phase, other.checked.clone(), other.replies);
        self.judged = other.judged;
    }

    /// A side's orders that wait for phase 2.
    pub fn planned(&self, side: i64) -> impl DoubleEndedIterator<Item = &Given> + Clone {
        self.orders[self.checked.end..].iter().filter(move |given| given.side == side)
    }

    /// Whether a side that has planned this much would be offered an order.
    pub fn allows(
        &self,
        machine: &Machine,
        rules: &Rules,
        world: &World,
        side: i64,
        order: i64,
    ) -> Result<bool, Fault> {
        let mut view = World::default();
        let judge = Judge::looking_at(machine, rules, world, side, &mut view)?;
        let (planned, mut left) = (self.planned(side).map(|given| given.order), judge.means()?);
        for order in planned.clone() {
            if judge.impossibility(order)?.is_none() {
                left = left.less(judge.cost(order)?);
            }
        }
        Ok(judge.rule_on(order, planned, left)?.is_ok())
    }

    pub(super) fn make_room(&mut self) {
        self.orders.reserve(USUAL_ORDERS);
        self.schedule.reserve(USUAL_ORDERS);
        self.responses.reserve(USUAL_ORDERS);
    }

    pub(super) fn forget_orders(&mut self) {
        self.orders.clear();
        (self.checked, self.judged) = Default::default();
    }

    pub(super) fn size(&self) -> usize {
        size_of_val(&self.orders[..]) / size_of::<i64>()
    }

    /// Runs up to the end of a phase, or of the turn if none is given. Once the game is over, it runs nothing.
    pub fn resolve(&mut self, rules: &Rules, stage: &mut Stage, through: Option<usize>) -> Result<(), Fault> {
        loop {
            let phase = self.phase;
            if phase == LAST_PHASE && stage.ask(rules.winning_side, &[])? != NONE {
                return Ok(());
            }
            self.run_phase(rules, stage)?;
            self.phase = (phase + 1) % PHASES;
            if phase == through.unwrap_or(LAST_PHASE) {
                return Ok(());
            }
        }
    }

    fn run_phase(&mut self, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        stage.machine.charge(STEPS_FOR_A_PHASE + STEPS_FOR_AN_ORDER * self.checked.len());
        let has_sides_in_turn = match BasePhase::ALL[self.phase] {
            BasePhase::Answers => true,
            BasePhase::Checks => self.checked.end < self.orders.len(),
            BasePhase::Costs => !self.checked.is_empty(),
            _ => false,
        };
        let first = if has_sides_in_turn { stage.ask(rules.leading_side, &[])? } else { 0 };
        stage.reach(Milestone::PhaseBegins(self.phase), rules)?;
        match BasePhase::ALL[self.phase] {
            BasePhase::Answers => self.answer(rules, stage, [first, 1 - first])?,
            BasePhase::Checks => self.check(rules, stage, [first, 1 - first])?,
            BasePhase::Costs => self.pay_and_schedule(rules, stage, first)?,
            BasePhase::Moves => self.make_moves(rules, stage)?,
            BasePhase::Recruits | BasePhase::Orders => self.carry_out_in_turn(rules, stage)?,
            _ => {}
        }
        if stage.machine.fixed_result(rules.close_phase, &[self.phase as i64]).is_none() {
            stage.perform(rules.close_phase, &[self.phase as i64])?;
        }
        stage.reach(Milestone::PhaseEnds(self.phase), rules)
    }

    fn answer(&mut self, rules: &Rules, stage: &mut Stage, sides: [i64; 2]) -> Result<(), Fault> {
        let (machine, question) = (stage.machine, stage.perform(rules.take_question, &[])?);
        let replies = std::mem::take(&mut self.replies);
        if question != NONE {
            for side in sides {
                let worlds = (&*stage.world, &mut self.view);
                let judge = Judge::glancing_at(machine, rules, worlds, side, &[rules.answers_open_to])?;
                let open = judge.evaluate(rules.answers_open_to, &[side, question])?;
                if let Some(answer) = replies[side as usize].filter(|&reply| open.has(reply)).or(open.members().next())
                {
                    stage.perform(rules.give_answer, &[side, answer])?;
                }
            }
        }
        for side in sides.into_iter().filter(|_| !self.responses.is_empty()) {
            for demand in machine.evaluate(stage.world, rules.demands_before, &[side])?.members() {
                machine.charge(self.responses.len());
                let latest = self.responses.iter().rfind(|response| response.0 == demand);
                let response = latest.map_or(Response::Wait, |found| found.1);
                if response == Response::Wait
                    || !machine.evaluate(stage.world, rules.demands_before, &[side])?.has(demand)
                {
                    continue;
                }
                let judge = Judge::looking_at(machine, rules, stage.world, side, &mut self.view)?;
                if response == Response::Refuse {
                    stage.perform(rules.refuse_demand, &[demand])?;
                } else if judge.ask(rules.can_grant, &[demand])? != 0 {
                    stage.perform(rules.grant_demand, &[demand])?;
                } else {
                    stage.reach(Milestone::CannotGrant { side, demand }, rules)?;
                }
            }
        }
        self.responses.clear();
        Ok(())
    }

    fn check(&mut self, rules: &Rules, stage: &mut Stage, sides: [i64; 2]) -> Result<(), Fault> {
        for side in sides {
            if self.orders[self.judged[side as usize].max(self.checked.end)..].iter().any(|given| given.side == side) {
                let asked = [rules.ap_left, rules.money_left, rules.ap_cost, rules.money_cost, rules.is_once_a_turn];
                let judge = Judge::glancing_at(stage.machine, rules, (stage.world, &mut self.view), side, &asked)?;
                for (rank, objection) in
                    drop_what_does_not_fit(&judge, &mut self.orders, self.checked.end, &mut self.judged)?
                {
                    self.orders[rank].fail(Setback::Dropped(objection), rules, stage)?;
                }
            }
        }
        self.checked = self.checked.end..self.orders.len();
        for side in sides {
            for given in self.orders[self.checked.clone()].iter_mut().filter(|given| given.stands_for(side)) {
                match stage.perform(rules.try_obedience, &[side, given.order])? {
                    outcome if outcome == Outcome::Refused as i64 => given.fail(Setback::Refused, rules, stage)?,
                    outcome if outcome == Outcome::Ignored as i64 => given.fail(Setback::Ignored, rules, stage)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Judges one side's orders ahead of phase 2, for a bot that tries many plans which begin alike. The view must be
    /// of the world as that phase will find it. No observer is told of those that are dropped.
    pub fn judge_ahead(&mut self, judge: &Judge) -> Result<(), Fault> {
        drop_what_does_not_fit(judge, &mut self.orders, self.checked.end, &mut self.judged).map(drop)
    }

    fn pay_and_schedule(&mut self, rules: &Rules, stage: &mut Stage, first: i64) -> Result<(), Fault> {
        self.schedule.clear();
        for rank in self.checked.clone() {
            let given = self.orders[rank];
            match given.outcome {
                Outcome::Dropped => {}
                Outcome::Pending => {
                    given.pay(given.cost, rules, stage)?;
                    let (earliest, latest) = (BasePhase::Moves as i64, BasePhase::Orders as i64);
                    let phase = stage.ask(rules.phase_of, &[given.order])?.clamp(earliest, latest);
                    let priority = if phase == latest { stage.ask(rules.priority_of, &[given.order])? } else { 0 };
                    let is_of_the_second_side = given.side != first;
                    self.schedule.push(Scheduled { phase: phase as usize, priority, is_of_the_second_side, rank });
                }
                // An order that is not obeyed still uses up its Action Points.
                _ => given.pay(Cost { money: 0, ..given.cost }, rules, stage)?,
            }
        }
        self.schedule.sort_unstable();
        Ok(())
    }

    /// The places in the schedule of the orders of the present phase.
    fn due(&self) -> Range<usize> {
        let before = |phase: usize| self.schedule.partition_point(|scheduled| scheduled.phase < phase);
        before(self.phase)..before(self.phase + 1)
    }

    /// Moves happen at once, so each is judged before any is made.
    fn make_moves(&mut self, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        for at in self.due() {
            self.let_fall_if_impossible(self.schedule[at].rank, rules, stage)?;
        }
        for at in self.due() {
            self.orders[self.schedule[at].rank].carry_out(rules, stage)?;
        }
        Ok(())
    }

    fn carry_out_in_turn(&mut self, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        for at in self.due() {
            self.let_fall_if_impossible(self.schedule[at].rank, rules, stage)?;
            self.orders[self.schedule[at].rank].carry_out(rules, stage)?;
        }
        Ok(())
    }

    fn let_fall_if_impossible(&mut self, rank: usize, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        let given = &mut self.orders[rank];
        let judge = Judge::glancing_at(stage.machine, rules, (stage.world, &mut self.view), given.side, &[])?;
        if let Some(objection) = judge.impossibility(given.order)? {
            given.fail(Setback::Fallen(objection), rules, stage)?;
            given.pay(Cost::default().less(given.cost), rules, stage)?;
        }
        Ok(())
    }
}

/// Judges a side's orders of the turn that begins at the rank `first`, but for those that are `judged`. Gives the ranks
/// of those that it drops.
fn drop_what_does_not_fit(
    judge: &Judge,
    orders: &mut [Given],
    first: usize,
    judged: &mut [usize; 2],
) -> Result<SmallVec<[(usize, Objection); 8]>, Fault> {
    let (side, mut left, mut dropped) = (judge.side, judge.means()?, SmallVec::new());
    let first_new = std::mem::replace(&mut judged[side as usize], orders.len());
    for rank in first..orders.len() {
        if orders[rank].side == side && rank >= first_new {
            let standing = orders[first..rank].iter().filter(|it| it.stands_for(side)).map(|it| it.order);
            match judge.rule_on(orders[rank].order, standing, left)? {
                Ok(cost) => orders[rank].cost = cost,
                Err(objection) => {
                    orders[rank].outcome = Outcome::Dropped;
                    dropped.push((rank, objection));
                }
            }
        }
        if orders[rank].stands_for(side) {
            left = left.less(orders[rank].cost);
        }
    }
    Ok(dropped)
}

impl Given {
    fn stands_for(&self, side: i64) -> bool {
        self.side == side && self.outcome == Outcome::Pending
    }

    fn fail(&mut self, setback: Setback, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        self.outcome = match setback {
            Setback::Dropped(_) => Outcome::Dropped,
            Setback::Refused => Outcome::Refused,
            Setback::Ignored => Outcome::Ignored,
            Setback::Fallen(_) => Outcome::Fallen,
        };
        stage.reach(Milestone::OrderFails(*self, setback), rules)
    }

    /// A cost below zero is a refund.
    fn pay(self, cost: Cost, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        stage.reach(Milestone::PaymentBegins(self), rules)?;
        stage.perform(rules.pay, &[self.side, cost.ap, cost.money])?;
        stage.reach(Milestone::PaymentEnds, rules)
    }

    /// Does nothing if the order no longer stands.
    fn carry_out(&mut self, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        if self.outcome == Outcome::Pending {
            stage.reach(Milestone::OrderBegins(*self), rules)?;
            stage.perform(rules.carry_out, &[self.side, self.order])?;
            self.outcome = Outcome::Done;
            stage.reach(Milestone::OrderEnds, rules)?;
        }
        Ok(())
    }
}
