//! The ten phases, run over both sides' plans.

use std::hash::{Hash, Hasher};

use super::orders::{Cost, Judge};
use super::{Rules, wording};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, NONE};
use crate::vm::{Fault, Happening, Image, Stage};

pub const PHASES: usize = 10;
const ANSWERS: usize = 0;
const CHECKS: usize = 1;
const COSTS: usize = 2;
const MOVES: usize = 3;
pub const ORDERS: usize = 5;
const NEXT_TURN: usize = 9;

/// In the order of the enum in `base`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    Pending,
    Dropped,
    Refused,
    Ignored,
    Fallen,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    Wait,
    Grant,
    Refuse,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Given {
    pub side: i64,
    pub order: i64,
    pub outcome: Outcome,
    /// Fixed in phase 2.
    pub cost: Cost,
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

#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// The phase that runs next, from 0.
    pub phase: usize,
    pub orders: Vec<Given>,
    /// Those of the orders that phase 2 has taken up. Later ones wait for the next turn.
    checked: std::ops::Range<usize>,
    /// Those of the turn before, with their outcomes.
    pub past: Vec<Given>,
    pub replies: [Option<i64>; 2],
    pub responses: Vec<(i64, Response)>,
    pub judge: Judge,
    /// Phase, priority and rank of each order that stands. Kept to reuse its memory.
    schedule: Vec<(i64, i64, bool, usize)>,
}

impl Hash for Turn {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.phase as u8, &self.orders, self.replies, &self.responses).hash(hasher);
    }
}

impl Turn {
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

    /// Becomes a copy of a turn that has not begun to run.
    pub fn take_plans(&mut self, other: &Self) {
        self.orders.clone_from(&other.orders);
        self.responses.clone_from(&other.responses);
        (self.phase, self.checked, self.replies) = (other.phase, other.checked.clone(), other.replies);
    }

    /// A side's orders that wait for phase 2.
    pub fn planned(&self, side: i64) -> impl DoubleEndedIterator<Item = &Given> + Clone {
        self.orders[self.checked.end..].iter().filter(move |given| given.side == side)
    }

    /// Whether a player who has planned this much would be offered an order.
    pub fn allows(
        &mut self,
        image: &Image,
        rules: &Rules,
        stage: &Stage,
        side: i64,
        order: i64,
    ) -> Result<bool, Fault> {
        let mut judge = std::mem::take(&mut self.judge);
        judge.look(image, &stage.world, side)?;
        let mut left = judge.means(image, rules)?;
        for given in self.planned(side) {
            if judge.is_possible(image, rules, given.order)? {
                left = left.less(judge.cost(image, rules, given.order)?);
            }
        }
        let is_allowed = judge.is_possible(image, rules, order)?
            && judge.cost(image, rules, order)?.fits(left)
            && !judge.repeats(image, rules, order, self.planned(side).map(|given| given.order))?;
        self.judge = judge;
        Ok(is_allowed)
    }

    pub fn forget_orders(&mut self) {
        std::mem::swap(&mut self.orders, &mut self.past);
        self.orders.clear();
        self.checked = 0..0;
    }

    /// Runs up to the end of a phase, or of the turn if none is given. Once the game is over, it runs nothing.
    pub fn resolve(
        &mut self,
        image: &Image,
        rules: &Rules,
        stage: &mut Stage,
        through: Option<usize>,
    ) -> Result<(), Fault> {
        loop {
            let phase = self.phase;
            if phase == NEXT_TURN && stage.ask(image, rules.winning_side, &[])?.word != NONE {
                return Ok(());
            }
            self.run_phase(image, rules, stage)?;
            self.phase = (phase + 1) % PHASES;
            if phase == through.unwrap_or(NEXT_TURN) {
                return Ok(());
            }
        }
    }

    fn run_phase(&mut self, image: &Image, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        let first = stage.ask(image, rules.leading_side, &[])?.word;
        wording::announce_phase(image, rules, stage, self.phase)?;
        match self.phase {
            ANSWERS => self.answer(image, rules, stage, [first, 1 - first])?,
            CHECKS => self.check(image, rules, stage, [first, 1 - first])?,
            COSTS => self.pay(image, rules, stage, first)?,
            MOVES..=ORDERS => self.carry_out(image, rules, stage)?,
            _ => {}
        }
        stage.perform(image, rules.close_phase, &[self.phase as i64])?;
        if let Some(checkpoints) = &mut stage.checkpoints {
            let name =
                image.stored_name(&stage.world, last_parameter(&image.program, rules.close_phase), self.phase as i64);
            checkpoints.push((name, stage.world.clone()));
        }
        Ok(())
    }

    fn answer(&mut self, image: &Image, rules: &Rules, stage: &mut Stage, sides: [i64; 2]) -> Result<(), Fault> {
        let question = stage.perform(image, rules.take_question, &[])?.word;
        let replies = std::mem::take(&mut self.replies);
        for side in sides.into_iter().filter(|_| question != NONE) {
            self.judge.look(image, &stage.world, side)?;
            let open = self.judge.ask(image, rules.answers_open_to, &[side, question])?;
            if let Some(answer) = replies[side as usize].filter(|&reply| open.has(reply)).or(open.members().next()) {
                stage.perform(image, rules.give_answer, &[side, answer])?;
            }
        }
        for side in sides {
            for demand in stage.ask(image, rules.demands_before, &[side])?.members() {
                let response = self
                    .responses
                    .iter()
                    .rfind(|response| response.0 == demand)
                    .map_or(Response::Wait, |found| found.1);
                if response == Response::Wait || !stage.ask(image, rules.demands_before, &[side])?.has(demand) {
                    continue;
                }
                self.judge.look(image, &stage.world, side)?;
                if response == Response::Refuse {
                    stage.perform(image, rules.refuse_demand, &[demand])?;
                } else if self.judge.ask(image, rules.can_grant, &[demand])?.word != 0 {
                    stage.perform(image, rules.grant_demand, &[demand])?;
                } else {
                    wording::tell(
                        image,
                        stage,
                        side,
                        "cannot-be-granted",
                        demand,
                        last_parameter(&image.program, rules.can_grant),
                    )?;
                }
            }
        }
        self.responses.clear();
        Ok(())
    }

    fn check(&mut self, image: &Image, rules: &Rules, stage: &mut Stage, sides: [i64; 2]) -> Result<(), Fault> {
        self.checked = self.checked.end..self.orders.len();
        for side in sides {
            if self.orders[self.checked.clone()].iter().any(|given| given.side == side) {
                self.drop_what_does_not_fit(image, rules, stage, side)?;
            }
        }
        for side in sides {
            for given in self.orders[self.checked.clone()]
                .iter_mut()
                .filter(|given| given.side == side && given.outcome == Outcome::Pending)
            {
                given.outcome = match stage.perform(image, rules.try_obedience, &[side, given.order])?.word {
                    outcome if outcome == Outcome::Refused as i64 => Outcome::Refused,
                    outcome if outcome == Outcome::Ignored as i64 => Outcome::Ignored,
                    _ => Outcome::Pending,
                };
                if given.outcome != Outcome::Pending {
                    stage.trace_fate(
                        side,
                        given.order,
                        if given.outcome == Outcome::Refused { "refused" } else { "ignored" },
                        [0; 2],
                    );
                }
            }
        }
        Ok(())
    }

    fn drop_what_does_not_fit(
        &mut self,
        image: &Image,
        rules: &Rules,
        stage: &mut Stage,
        side: i64,
    ) -> Result<(), Fault> {
        let judge = &mut self.judge;
        judge.look(image, &stage.world, side)?;
        let mut left = judge.means(image, rules)?;
        for at in self.checked.clone() {
            let (earlier, [given, ..]) = self.orders[self.checked.start..].split_at_mut(at - self.checked.start) else {
                continue;
            };
            if given.side != side {
                continue;
            }
            let standing = earlier.iter().filter(|other| other.side == side && other.outcome == Outcome::Pending);
            let reason = if !judge.is_possible(image, rules, given.order)? {
                "dropped-for-needs"
            } else if judge.repeats(image, rules, given.order, standing.map(|other| other.order))? {
                "dropped-as-a-repeat"
            } else {
                given.cost = judge.cost(image, rules, given.order)?;
                if given.cost.fits(left) {
                    left = left.less(given.cost);
                    continue;
                }
                if given.cost.ap > left.ap { "dropped-for-ap" } else { "dropped-for-money" }
            };
            given.outcome = Outcome::Dropped;
            let shortfall =
                if given.cost.ap > left.ap { [given.cost.ap, left.ap] } else { [given.cost.money, left.money] };
            stage.trace_fate(side, given.order, reason, shortfall);
            wording::tell(image, stage, side, reason, given.order, Base::Applied(rules.order_kind(&image.program)))?;
        }
        Ok(())
    }

    /// Pays for the orders, and lays out the table of those that stand.
    fn pay(&mut self, image: &Image, rules: &Rules, stage: &mut Stage, first: i64) -> Result<(), Fault> {
        self.schedule.clear();
        for at in self.checked.clone().filter(|&at| self.orders[at].outcome != Outcome::Dropped) {
            let Given { side, order, outcome, cost } = self.orders[at];
            let stands = outcome == Outcome::Pending;
            charge(image, rules, stage, side, order, [cost.ap, if stands { cost.money } else { 0 }])?;
            if stands {
                let phase = stage.ask(image, rules.phase_of, &[order])?.word.clamp(MOVES as i64, ORDERS as i64);
                let priority =
                    if phase == ORDERS as i64 { stage.ask(image, rules.priority_of, &[order])?.word } else { 0 };
                self.schedule.push((phase, priority, side != first, at));
            }
        }
        self.schedule.sort_unstable();
        Ok(())
    }

    fn carry_out(&mut self, image: &Image, rules: &Rules, stage: &mut Stage) -> Result<(), Fault> {
        let due = || self.schedule.iter().filter(|entry| entry.0 == self.phase as i64).map(|entry| entry.3);
        // Moves happen at once, so each is judged before any is made.
        let happen_together = self.phase == MOVES;
        for is_judging_only in [true, false].into_iter().skip(usize::from(!happen_together)) {
            for at in due() {
                let given = &mut self.orders[at];
                if given.outcome != Outcome::Pending {
                    continue;
                }
                let is_judged = is_judging_only || !happen_together;
                if is_judged || stage.journal.is_some() {
                    self.judge.look(image, &stage.world, given.side)?;
                }
                if is_judged && !self.judge.is_possible(image, rules, given.order)? {
                    given.outcome = Outcome::Fallen;
                    stage.trace_fate(given.side, given.order, "fallen", [0; 2]);
                    let order = Base::Applied(rules.order_kind(&image.program));
                    wording::tell(image, stage, given.side, "fallen", given.order, order)?;
                    charge(image, rules, stage, given.side, given.order, [-given.cost.ap, -given.cost.money])?;
                } else if !is_judging_only {
                    let audience = wording::announce_order(image, rules, stage, &mut self.judge, given.order)?;
                    stage.trace_fate(given.side, given.order, "done", [0; 2]);
                    stage.perform(image, rules.carry_out, &[given.side, given.order])?;
                    stage.record(image, audience, Happening::SectionEnds { depth: 2 });
                    given.outcome = Outcome::Done;
                }
            }
        }
        Ok(())
    }
}

fn charge(
    image: &Image,
    rules: &Rules,
    stage: &mut Stage,
    side: i64,
    order: i64,
    [ap, money]: [i64; 2],
) -> Result<(), Fault> {
    if stage.tracer.is_some() {
        let title = wording::order_title(image, rules, &stage.world, side, order)?;
        stage.trace_unannounced(image, Some((side, title)));
    }
    stage.perform(image, rules.pay, &[side, ap, money])?;
    stage.trace_unannounced(image, None);
    Ok(())
}
