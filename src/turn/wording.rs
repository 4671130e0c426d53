//! What a player reads about plans and phases.

use std::ops::RangeInclusive;

use super::orders::{Cost, Judge};
use super::planning::{Pick, Planning, Step};
use super::rules::last_parameter;
use super::{Response, Rules};
use crate::ir::{Base, ThingId, Type, name_from_id};
use crate::vm::{Fault, Happening, Image, Stage, Value, World};

pub fn announce_phase(image: &Image, rules: &Rules, stage: &mut Stage, phase: usize) -> Result<(), Fault> {
    if stage.journal.is_none() {
        return Ok(());
    }
    if phase == 0 {
        let title = format!("Turn {}", stage.ask(image, rules.current_turn, &[])?.word);
        stage.record(image.everyone(), Happening::Section { depth: 0, title });
    }
    let name =
        image.show(&stage.world, &(phase as i64).into(), last_parameter(&image.program, rules.close_phase).one())?;
    stage.record(
        image.everyone(),
        Happening::Section { depth: 1, title: format!("{}. {}", phase + 1, name_from_id(&name)) },
    );
    Ok(())
}

/// Tells a side, and it alone, what became of something it planned.
pub fn tell(image: &Image, stage: &mut Stage, side: i64, fate: &str, thing: i64, base: Base) -> Result<(), Fault> {
    if let (Some(_), Some(players)) = (&stage.journal, image.program.players) {
        let name = |word: i64, base: Base| image.show(&stage.world, &word.into(), base.one());
        let text = format!("{}: {} {fate}.", name(side, Base::Definition(players.kind))?, name(thing, base)?);
        stage.record(Value::from_iter([side]), Happening::Said(text));
    }
    Ok(())
}

pub fn announce_order(
    image: &Image,
    rules: &Rules,
    stage: &mut Stage,
    judge: &mut Judge,
    order: i64,
) -> Result<(), Fault> {
    if stage.journal.is_none() {
        return Ok(());
    }
    let (ty, giver) = (Base::Applied(rules.order_kind(&image.program)).one(), Value::from_iter([judge.side]));
    let audience = match judge.about(image, rules.is_secret, order)? {
        0 => stage.who_knows(image, image.everyone(), &order.into(), ty)?.combine(&giver, |one, other| one | other),
        _ => giver,
    };
    let side = image.show(&stage.world, &judge.side.into(), last_parameter(&image.program, rules.ap_left).one())?;
    let title = format!("{side}: {}", image.show(&stage.world, &order.into(), ty)?);
    stage.record(audience, Happening::Section { depth: 2, title });
    Ok(())
}

/// An option as a player reads it: its name, its terms, and what it is about.
pub type Described = [String; 3];

fn span_of(range: &RangeInclusive<i64>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}

impl Planning {
    fn name(&self, image: &Image, word: i64, base: Base) -> Result<String, Fault> {
        image.show(&self.judge.view, &word.into(), base.one())
    }

    /// The `text` of a definition.
    fn about(&mut self, image: &Image, word: i64, base: Base) -> Result<String, Fault> {
        let Base::Definition(kind) = base else { return Ok(String::new()) };
        let Some(text) = image.program.kinds[kind].describing else { return Ok(String::new()) };
        let text = self.judge.ask(image, text, &[word])?;
        image.show(&self.judge.view, &text, Type::TEXT)
    }

    fn argument_name(&mut self, image: &Image, rules: &Rules, word: i64, base: Base) -> Result<String, Fault> {
        let mut labels = [rules.label_unit, rules.label_building].into_iter();
        let Some(label) = labels.find(|&label| last_parameter(&image.program, label) == base) else {
            return self.name(image, word, base);
        };
        let label = self.judge.ask(image, label, &[word])?;
        image.show(&self.judge.view, &label, Type::TEXT)
    }

    pub fn prompt(&mut self, image: &Image, rules: &Rules) -> Result<String, Fault> {
        let program = &image.program;
        Ok(match self.step.clone() {
            Step::Answer { news } => format!(
                "{}: how do you answer?",
                self.name(image, news, last_parameter(program, rules.answers_open_to))?
            ),
            Step::Demand(demand) => {
                let base = last_parameter(program, rules.can_grant);
                format!("A demand: {}. {}", self.name(image, demand, base)?, self.about(image, demand, base)?)
                    .trim_end()
                    .into()
            }
            Step::Order => format!("Your orders ({} AP and {} money left)", self.left.ap, self.left.money),
            Step::Argument { order, chosen } => {
                let thing = &program.things[order];
                let mut words = vec![self.name(image, thing.position as i64, Base::Definition(thing.kind))?];
                for (parameter, &word) in thing.parameters.iter().zip(&chosen) {
                    words.push(self.argument_name(image, rules, word, parameter.ty.base)?);
                }
                let parameter = &thing.parameters[chosen.len()];
                let question = match (parameter.name.as_str(), parameter.ty.base.kind()) {
                    ("here", _) => "where".into(),
                    ("to", _) => "where to".into(),
                    (_, Some(kind)) => format!("which {}", program.kinds[kind].name.replace('_', " ").to_lowercase()),
                    (name, None) => name.replace('_', " "),
                };
                format!("{}: {question}?", words.join(", "))
            }
            Step::Over => String::new(),
        })
    }

    /// An option as a save keeps it.
    pub fn stored_name(&self, image: &Image, rules: &Rules, world: &World, option: usize) -> String {
        let name = |base, word| image.stored_name(world, base, word);
        match (self.options[option], &self.step) {
            (Pick::Answer(answer), _) => name(last_parameter(&image.program, rules.give_answer), answer),
            (Pick::Respond(response), &Step::Demand(demand)) => {
                let verb = ["(wait)", "(grant)", "(refuse)"][response as usize];
                format!("{verb} {}", name(last_parameter(&image.program, rules.can_grant), demand))
            }
            (Pick::Begin(order), _) => image.program.things[order].stored_name.clone(),
            (Pick::Argument(word), Step::Argument { order, chosen }) => {
                name(image.program.things[*order].parameters[chosen.len()].ty.base, word)
            }
            _ => "(end turn)".into(),
        }
    }

    /// The orders planned so far.
    pub fn plan(&self, image: &Image, rules: &Rules) -> Result<Vec<String>, Fault> {
        let order = Base::Applied(rules.order_kind(&image.program));
        self.turn.planned(self.judge.side).map(|given| self.name(image, given.order, order)).collect()
    }

    pub fn describe(&mut self, image: &Image, rules: &Rules, option: usize) -> Result<Described, Fault> {
        let plain = |name: &str| [name.into(), String::new(), String::new()];
        Ok(match (self.options[option], self.step.clone()) {
            (Pick::Answer(answer), _) => {
                let base = last_parameter(&image.program, rules.give_answer);
                [self.name(image, answer, base)?, String::new(), self.about(image, answer, base)?]
            }
            (Pick::Respond(Response::Wait), _) => {
                ["Wait".into(), String::new(), "At its deadline it counts as refused.".into()]
            }
            (Pick::Respond(Response::Grant), _) => plain("Grant it"),
            (Pick::Respond(Response::Refuse), _) => plain("Refuse it"),
            (Pick::Begin(order), _) => {
                let (word, base) =
                    (image.program.things[order].position as i64, Base::Definition(image.program.things[order].kind));
                [self.name(image, word, base)?, self.terms(image, rules, order, &[])?, self.about(image, word, base)?]
            }
            (Pick::Argument(word), Step::Argument { order, mut chosen }) => {
                let base = image.program.things[order].parameters[chosen.len()].ty.base;
                chosen.push(word);
                // A place is on the board already; what is bought needs a word of explanation.
                let is_bought = chosen.len() == 1 && image.program.things[order].parameters[0].name != "here";
                let about = if is_bought { self.about(image, word, base)? } else { String::new() };
                [self.argument_name(image, rules, word, base)?, self.terms(image, rules, order, &chosen)?, about]
            }
            _ => plain("End the turn"),
        })
    }

    /// Cost, priority and risk, from the least to the most over the ways to finish an order.
    fn terms(&mut self, image: &Image, rules: &Rules, order: ThingId, chosen: &[i64]) -> Result<String, Fault> {
        let mut ranges: Option<[RangeInclusive<i64>; 5]> = None;
        self.each_way(image, rules, order, chosen, &mut |judge, order, Cost { ap, money }| {
            let (phase, priority) =
                (judge.ask(image, rules.phase_of, &[order])?.word, judge.ask(image, rules.priority_of, &[order])?.word);
            let values = [ap, money, phase, priority, judge.about(image, rules.risk_of, order)?];
            for (range, value) in ranges.get_or_insert_with(|| values.map(|value| value..=value)).iter_mut().zip(values)
            {
                *range = value.min(*range.start())..=value.max(*range.end());
            }
            Ok(false)
        })?;
        let Some([ap, money, phase, priority, risk]) = ranges else { return Ok(String::new()) };
        let mut terms = vec![format!("{} AP", span_of(&ap))];
        terms.extend((*money.end() > 0).then(|| format!("{} money", span_of(&money))));
        terms.push(if *phase.start() < 5 {
            format!("phase {}", phase.start() + 1)
        } else {
            format!("priority {}", span_of(&priority))
        });
        terms.extend((*risk.end() > 0).then(|| format!("{}% risk of refusal", span_of(&risk))));
        Ok(terms.join(", "))
    }
}
