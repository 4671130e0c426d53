//! Whether an order may be given and what it costs, judged on the giver's view.

use super::Rules;
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, FunctionId, Parameter, ThingId};
use crate::source::Code;
use crate::vm::{Fault, Image, Thread, Value, World};

/// The most ways to fill in one order that are tried before giving up.
const COMBINATIONS: usize = 1_000_000;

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

/// Those of an order that is being filled in.
pub type Arguments = smallvec::SmallVec<[i64; 4]>;

/// One side's view, kept between uses so that it needs no new memory.
#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub view: World,
    pub side: i64,
    thread: Thread,
    untouched: World,
}

/// Is shown each order that fits, and tells whether to stop.
pub type Visit<'v> = &'v mut dyn FnMut(&mut Judge, i64, Cost) -> Result<bool, Fault>;

impl Judge {
    pub fn look(&mut self, image: &Image, world: &World, side: i64) -> Result<(), Fault> {
        self.side = side;
        image.view(world, side as usize, &mut self.view, &mut self.thread)
    }

    pub fn ask(&mut self, image: &Image, formula: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        self.thread.evaluate(image, &self.view, formula, arguments)
    }

    /// A formula of this side and one other thing.
    pub fn about(&mut self, image: &Image, formula: FunctionId, thing: i64) -> Result<i64, Fault> {
        Ok(self.ask(image, formula, &[self.side, thing])?.word)
    }

    pub fn means(&mut self, image: &Image, rules: &Rules) -> Result<Cost, Fault> {
        let side = [self.side];
        Ok(Cost {
            ap: self.ask(image, rules.ap_left, &side)?.word,
            money: self.ask(image, rules.money_left, &side)?.word,
        })
    }

    /// The side's means if an effect ran now. The view stays as it is.
    pub fn means_after(
        &mut self,
        image: &Image,
        rules: &Rules,
        effect: FunctionId,
        arguments: &[i64],
    ) -> Result<Cost, Fault> {
        self.untouched.clone_from(&self.view);
        self.thread.start(image, effect, arguments.iter().map(|&word| word.into()));
        let means = self.thread.run(image, &mut self.view, false).and_then(|_| self.means(image, rules));
        std::mem::swap(&mut self.view, &mut self.untouched);
        means
    }

    fn may_name(
        &mut self,
        image: &Image,
        rules: &Rules,
        order: ThingId,
        base: Base,
        thing: i64,
    ) -> Result<bool, Fault> {
        match base {
            Base::Definition(kind) => Ok(image.present[kind].has(thing)),
            Base::Made(kind) if self.view.all_made(&image.layout, kind).has(thing) => {
                let mut rules = [rules.may_name_unit, rules.may_name_building].into_iter();
                let rule = rules.find(|&rule| last_parameter(&image.program, rule) == base);
                let arguments = [self.side, image.program.things[order].position as i64, thing];
                rule.map_or(Ok(true), |rule| Ok(self.ask(image, rule, &arguments)?.word != 0))
            }
            Base::Made(_) => Ok(false),
            _ => Ok(true),
        }
    }

    /// Its needs, its `requires`, and all that it names.
    pub fn is_possible(&mut self, image: &Image, rules: &Rules, order: i64) -> Result<bool, Fault> {
        let kind = rules.order_kind(&image.program);
        let (thing, arguments) = image.unapply(kind, order);
        for (parameter, argument) in arguments {
            if !self.may_name(image, rules, thing, parameter.ty.base, argument)? {
                return Ok(false);
            }
        }
        Ok(image.present[kind].has(image.program.things[thing].position as i64)
            && self.about(image, rules.may_give, order)? != 0)
    }

    pub fn cost(&mut self, image: &Image, rules: &Rules, order: i64) -> Result<Cost, Fault> {
        Ok(Cost { ap: self.about(image, rules.ap_cost, order)?, money: self.about(image, rules.money_cost, order)? })
    }

    /// Whether an order that is `once_a_turn` has been given already, with the same first argument.
    pub fn repeats(
        &mut self,
        image: &Image,
        rules: &Rules,
        order: i64,
        earlier: impl IntoIterator<Item = i64>,
    ) -> Result<bool, Fault> {
        let kind = rules.order_kind(&image.program);
        let head = |order| {
            let (thing, mut arguments) = image.unapply(kind, order);
            (thing, arguments.next().map(|first| first.1))
        };
        let is_given = earlier.into_iter().any(|other| head(other) == head(order));
        Ok(is_given && self.ask(image, rules.is_once_a_turn, &[order])?.word != 0)
    }

    /// What a player could pick for a parameter, before asking whether the order then holds.
    pub fn candidates(&self, image: &Image, parameter: &Parameter) -> impl Iterator<Item = i64> + use<> {
        let (set, numbers) = match (parameter.ty.base, parameter.bounds) {
            (Base::Definition(kind), _) => (image.present[kind].clone(), 0..0),
            (Base::Made(kind), _) => (self.view.all_made(&image.layout, kind), 0..0),
            (_, Some(bounds)) => (Value::default(), bounds.least..bounds.most + 1),
            _ => (Value::default(), 0..2),
        };
        set.into_members().chain(numbers)
    }

    /// Goes through the possible orders that start with some arguments and can be paid for. Gives true if the visitor stopped it.
    pub fn complete(
        &mut self,
        image: &Image,
        rules: &Rules,
        order: ThingId,
        chosen: &[i64],
        left: Cost,
        visit: Visit,
    ) -> Result<bool, Fault> {
        for (parameter, &argument) in image.program.things[order].parameters.iter().zip(chosen) {
            if !self.may_name(image, rules, order, parameter.ty.base, argument)? {
                return Ok(false);
            }
        }
        Ok(Search { judge: self, image, rules, order, arguments: chosen.into(), left, tried: 0, visit }.go_on()?
            == Next::Stop)
    }
}

struct Search<'s, 'v> {
    judge: &'s mut Judge,
    image: &'s Image,
    rules: &'s Rules,
    order: ThingId,
    arguments: Arguments,
    left: Cost,
    tried: usize,
    visit: Visit<'v>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Stop,
    /// Nothing more is to be found until one of this many first arguments changes.
    Change(usize),
}

impl Search<'_, '_> {
    fn go_on(&mut self) -> Result<Next, Fault> {
        let (image, rules, chosen) = (self.image, self.rules, self.arguments.len());
        let Some(parameter) = image.program.things[self.order].parameters.get(chosen) else { return self.try_it() };
        for candidate in self.judge.candidates(image, parameter) {
            if self.judge.may_name(image, rules, self.order, parameter.ty.base, candidate)? {
                self.arguments.push(candidate);
                let next = crate::source::limits::with_stack(|| self.go_on())?;
                self.arguments.pop();
                if next != Next::Change(chosen + 1) {
                    return Ok(next);
                }
            }
        }
        Ok(Next::Change(chosen))
    }

    /// A refusal that did not look at the later arguments holds for all of them, so they are not tried.
    fn try_it(&mut self) -> Result<Next, Fault> {
        let (image, rules, judge) = (self.image, self.rules, &mut *self.judge);
        self.tried += 1;
        if self.tried > COMBINATIONS {
            let message =
                format!("this order can be filled in more than {COMBINATIONS} ways: give it fewer parameters");
            return Err(Fault::new(Code::Limit, image.program.things[self.order].span, message));
        }
        let Some(order) = image.apply(self.order, &self.arguments) else {
            return Ok(Next::Change(self.arguments.len()));
        };
        let refused = |judge: &Judge| Ok(Next::Change(judge.thread.arguments_read(image, self.order)));
        if judge.about(image, rules.may_give, order)? == 0 {
            return refused(judge);
        }
        let ap = judge.about(image, rules.ap_cost, order)?;
        if ap > self.left.ap {
            return refused(judge);
        }
        let money = judge.about(image, rules.money_cost, order)?;
        if money > self.left.money {
            return refused(judge);
        }
        Ok(if (self.visit)(judge, order, Cost { ap, money })? {
            Next::Stop
        } else {
            Next::Change(self.arguments.len())
        })
    }
}
