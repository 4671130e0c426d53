//! Planning as a series of small choices: an answer, each demand, then orders, one argument at a time.

use super::orders::{Arguments, Cost, Judge};
use super::{Addition, Response, Rules, Turn};
use crate::compile::ir::{FunctionId, NONE, ThingId};
use crate::source::limits;
use crate::vm::{Dice, Fault, Happening, Image, Stage};

/// The most ways to finish one option that a bot is shown.
const WAYS_LISTED: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Step {
    Answer {
        news: i64,
    },
    Demand(i64),
    Order,
    Argument {
        order: ThingId,
        chosen: Arguments,
    },
    #[default]
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Answer(i64),
    Respond(Response),
    Begin(ThingId),
    Argument(i64),
    EndTurn,
}

#[derive(Clone, Debug, Default)]
pub struct Planning {
    pub turn: Turn,
    pub step: Step,
    pub options: Vec<Pick>,
    /// The view of the side that plans.
    pub judge: Judge,
    /// What that side has not yet committed.
    pub left: Cost,
    /// How many of the responses to demands are the other side's.
    responses_before: usize,
    /// The orders that could be given when last asked, each with the cost of one way to give it. Planning more only rules out.
    viable: Vec<(ThingId, Option<Cost>)>,
}

impl Planning {
    pub fn open(image: &Image, rules: &Rules, stage: &mut Stage) -> Result<Self, Fault> {
        rules.open(image, stage)?;
        // A starting position is shown on the board, not told as changes.
        stage
            .journal
            .iter_mut()
            .for_each(|journal| journal.retain(|entry| matches!(entry.happening, Happening::Said(_))));
        Self::begin(image, rules, stage)
    }

    /// Starts the planning of whatever turn the world is at.
    pub fn begin(image: &Image, rules: &Rules, stage: &mut Stage) -> Result<Self, Fault> {
        let mut planning = Self::default();
        planning.begin_side(image, rules, stage, 0)?;
        Ok(planning)
    }

    pub fn deciding(&self) -> Option<usize> {
        (self.step != Step::Over).then_some(self.judge.side as usize)
    }

    /// Whether an order has been begun and lacks arguments.
    pub fn is_filling_in(&self) -> bool {
        matches!(self.step, Step::Argument { .. })
    }

    /// Silence takes the first answer, lets a demand wait, and gives no more orders.
    pub fn silent_option(&self) -> Option<usize> {
        match self.step {
            Step::Answer { .. } | Step::Demand(_) => Some(0),
            Step::Order => Some(self.options.len() - 1),
            Step::Argument { .. } | Step::Over => None,
        }
    }

    pub fn ends_with(&self, option: usize) -> bool {
        self.options.get(option) == Some(&Pick::EndTurn)
    }

    /// All that the present choice could add to the plan, each with the option that leads to it.
    pub fn additions(&mut self, image: &Image, rules: &Rules) -> Result<Vec<(usize, Addition)>, Fault> {
        let mut additions = Vec::new();
        for (option, pick) in self.options.clone().into_iter().enumerate() {
            let (order, chosen) = match (pick, &self.step) {
                (Pick::Begin(order), _) => (order, Arguments::new()),
                (Pick::Argument(next), Step::Argument { order, chosen }) => {
                    (*order, chosen.iter().copied().chain([next]).collect())
                }
                (Pick::Answer(answer), _) => {
                    additions.push((option, Addition::Reply(answer)));
                    continue;
                }
                (Pick::Respond(response), &Step::Demand(demand)) => {
                    additions.push((option, Addition::Response(demand, response)));
                    continue;
                }
                _ => continue,
            };
            let enough = additions.len() + WAYS_LISTED;
            self.each_way(image, rules, order, &chosen, &mut |_, order, cost| {
                additions.push((option, Addition::Order(order, cost)));
                Ok(additions.len() >= enough)
            })?;
        }
        Ok(additions)
    }

    /// This side's planning, with the other side's plan replaced: by one made at random on a stage, or by none.
    pub fn imagined(
        &self,
        image: &Image,
        rules: &Rules,
        stage: &mut Stage,
        dice: Option<&mut Dice>,
    ) -> Result<Self, Fault> {
        let (side, mut other) = (self.judge.side, Self::default());
        if let Some(dice) = dice {
            other.begin_side(image, rules, stage, 1 - side)?;
            while let Some(option) = Some(dice.below(other.options.len()))
                .filter(|&option| other.step != Step::Over && !other.ends_with(option))
            {
                other.decide(image, rules, stage, option)?;
            }
        }
        let mut imagined = self.clone();
        imagined.turn.orders.retain(|given| given.side == side);
        imagined.turn.orders.extend(other.turn.planned(1 - side));
        imagined.turn.replies[1 - side as usize] = other.turn.replies[1 - side as usize];
        imagined.responses_before = other.turn.responses.len();
        imagined.turn.responses.splice(..self.responses_before, other.turn.responses);
        Ok(imagined)
    }

    fn begin_side(&mut self, image: &Image, rules: &Rules, stage: &mut Stage, side: i64) -> Result<(), Fault> {
        if stage.ask(image, rules.winning_side, &[])?.word != NONE {
            self.step = Step::Over;
            self.options.clear();
            return Ok(());
        }
        self.responses_before = self.turn.responses.len();
        self.judge.look(image, &stage.world, side)?;
        self.left = self.judge.means(image, rules)?;
        let kind = rules.order_kind(&image.program);
        self.viable.clear();
        for position in image.present[kind].members() {
            if self.judge.about(image, rules.may_use, position)? != 0 {
                self.viable.push((image.program.kinds[kind].things[position as usize], None));
            }
        }
        let news = self.judge.ask(image, rules.current_headline, &[])?.word;
        self.options.clear();
        if news != NONE {
            self.options
                .extend(self.judge.ask(image, rules.answers_open_to, &[side, news])?.members().map(Pick::Answer));
        }
        self.step = Step::Answer { news };
        match self.options[..] {
            [Pick::Answer(only)] => self.foresee(image, rules, rules.give_answer, &[side, only]),
            [] => {}
            _ => return Ok(()),
        }
        self.next_demand(image, rules, -1)
    }

    /// Counts what an answer will cost or bring, by trying it on the view. If that goes wrong, the turn itself will say so.
    fn foresee(&mut self, image: &Image, rules: &Rules, effect: FunctionId, arguments: &[i64]) {
        if let Ok((before, after)) = self
            .judge
            .means(image, rules)
            .and_then(|before| Ok((before, self.judge.means_after(image, rules, effect, arguments)?)))
        {
            let left = self.left.less(before.less(after));
            self.left = Cost { ap: left.ap.max(0), money: left.money.max(0) };
        }
    }

    fn next_demand(&mut self, image: &Image, rules: &Rules, after: i64) -> Result<(), Fault> {
        let demands = self.judge.ask(image, rules.demands_before, &[self.judge.side])?;
        let Some(demand) = demands.members().find(|&demand| demand > after) else {
            return self.list_orders(image, rules);
        };
        let can_grant = self.judge.ask(image, rules.can_grant, &[demand])?.word != 0;
        let responses = [Response::Wait, Response::Grant, Response::Refuse].into_iter();
        self.options.clear();
        self.options.extend(responses.filter(|&response| can_grant || response != Response::Grant).map(Pick::Respond));
        self.step = Step::Demand(demand);
        Ok(())
    }

    /// Shows a visitor each order that could be added to the plan and starts this way.
    pub fn each_way(
        &mut self,
        image: &Image,
        rules: &Rules,
        order: ThingId,
        chosen: &[i64],
        visit: super::orders::Visit,
    ) -> Result<bool, Fault> {
        let (planned, left) = (self.turn.planned(self.judge.side), self.left);
        self.judge.complete(image, rules, order, chosen, left, &mut |judge, order, cost| {
            let fits = !judge.repeats(image, rules, order, planned.clone().map(|given| given.order))?;
            Ok(fits && visit(judge, order, cost)?)
        })
    }

    fn list_orders(&mut self, image: &Image, rules: &Rules) -> Result<(), Fault> {
        let mut viable = std::mem::take(&mut self.viable);
        let planned = self.turn.planned(self.judge.side);
        let last =
            planned.clone().next_back().map(|given| image.unapply(rules.order_kind(&image.program), given.order).0);
        if planned.count() >= limits::ORDERS_IN_A_TURN {
            viable.clear();
        }
        for (order, way) in &mut viable {
            if last == Some(*order) || !way.is_some_and(|cost| cost.fits(self.left)) {
                *way = None;
                self.each_way(image, rules, *order, &[], &mut |_, _, cost| {
                    *way = Some(cost);
                    Ok(true)
                })?;
            }
        }
        viable.retain(|(_, way)| way.is_some());
        self.options.clear();
        self.options.extend(viable.iter().map(|&(order, _)| Pick::Begin(order)).chain([Pick::EndTurn]));
        (self.viable, self.step) = (viable, Step::Order);
        Ok(())
    }

    fn fill_in(&mut self, image: &Image, rules: &Rules, order: ThingId, mut chosen: Arguments) -> Result<(), Fault> {
        let Some(parameter) = image.program.things[order].parameters.get(chosen.len()) else {
            if let Some(order) = image.apply(order, &chosen) {
                let cost = self.judge.cost(image, rules, order)?;
                self.turn.give(self.judge.side, order, cost);
                self.left = self.left.less(cost);
            }
            return self.list_orders(image, rules);
        };
        self.options.clear();
        for candidate in self.judge.candidates(image, parameter) {
            chosen.push(candidate);
            if self.each_way(image, rules, order, &chosen, &mut |_, _, _| Ok(true))? {
                self.options.push(Pick::Argument(candidate));
            }
            chosen.pop();
        }
        self.step = Step::Argument { order, chosen };
        Ok(())
    }

    /// Takes one of the options. The second side's last choice runs the turn.
    pub fn decide(&mut self, image: &Image, rules: &Rules, stage: &mut Stage, option: usize) -> Result<(), Fault> {
        let side = self.judge.side;
        match (self.options[option], std::mem::take(&mut self.step)) {
            (Pick::Answer(answer), _) => {
                self.turn.replies[side as usize] = Some(answer);
                self.foresee(image, rules, rules.give_answer, &[side, answer]);
                self.next_demand(image, rules, -1)
            }
            (Pick::Respond(response), Step::Demand(demand)) => {
                self.turn.responses.push((demand, response));
                if response == Response::Grant {
                    self.foresee(image, rules, rules.grant_demand, &[demand]);
                }
                self.next_demand(image, rules, demand)
            }
            (Pick::Begin(order), _) => self.fill_in(image, rules, order, Arguments::new()),
            (Pick::Argument(argument), Step::Argument { order, mut chosen }) => {
                chosen.push(argument);
                self.fill_in(image, rules, order, chosen)
            }
            _ if side == 0 => self.begin_side(image, rules, stage, 1),
            _ => {
                self.turn.resolve(image, rules, stage, None)?;
                self.turn.forget_orders();
                self.begin_side(image, rules, stage, 0)
            }
        }
    }
}

impl Rules {
    /// What is inherited is there for the level's `on start` to read, and then overrules it.
    pub fn open(&self, image: &Image, stage: &mut Stage) -> Result<(), Fault> {
        image.inherit(&mut stage.world);
        stage.perform(image, self.set_level_up, &[(!image.config.inherited.is_empty()).into()])?;
        image.inherit(&mut stage.world);
        stage.perform(image, self.open_level, &[]).map(drop)
    }
}
