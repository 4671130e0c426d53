//! What a player reads about plans and phases.

use std::ops::RangeInclusive;

use super::orders::{Cost, Judge};
use super::planning::{Pick, Planning, Step};
use super::{ORDERS, Response, Rules};
use crate::compile::conventions::last_parameter;
use crate::compile::ir::{Base, ThingId, Type};
use crate::present::ruletext::Entry;
use crate::present::words::{Words, say};
use crate::vm::{Fault, Happening, Image, Part, Stage, Value, World};

pub fn announce_phase(image: &Image, rules: &Rules, stage: &mut Stage, phase: usize) -> Result<(), Fault> {
    if stage.journal.is_none() {
        return Ok(());
    }
    if phase == 0 {
        let number = stage.ask(image, rules.current_turn, &[])?.word;
        let title = say!(image.language, "turn", number = number).text;
        stage.record(image, image.everyone(), Happening::Section { depth: 0, title, part: Part::Turn(number) });
    }
    let title = phase_title(image, rules, &stage.world, phase)?;
    let part = Part::Phase((last_parameter(&image.program, rules.close_phase), phase as i64));
    stage.record(image, image.everyone(), Happening::Section { depth: 1, title, part });
    Ok(())
}

pub fn phase_title(image: &Image, rules: &Rules, world: &World, phase: usize) -> Result<String, Fault> {
    let name = image.words(world, &(phase as i64).into(), last_parameter(&image.program, rules.close_phase).one())?;
    Ok(say!(image.language, "phase", number = phase + 1, name = name.capitalised()).text)
}

/// Tells a side, and it alone, what became of something it planned. `fate` is the key of a message.
pub fn tell(image: &Image, stage: &mut Stage, side: i64, fate: &str, thing: i64, base: Base) -> Result<(), Fault> {
    if let (Some(_), Some(players)) = (&stage.journal, image.program.players) {
        let name = |word: i64, base: Base| image.show(&stage.world, &word.into(), base.one());
        let text =
            say!(image.language, fate, side = name(side, Base::Definition(players.kind))?, what = name(thing, base)?)
                .text;
        stage.record(image, Value::from_iter([side]), Happening::Said(text));
    }
    Ok(())
}

/// Gives the players who hear of it.
pub fn announce_order(
    image: &Image,
    rules: &Rules,
    stage: &mut Stage,
    judge: &mut Judge,
    order: i64,
) -> Result<Value, Fault> {
    if stage.journal.is_none() {
        return Ok(Value::default());
    }
    let (ty, giver) = (Base::Applied(rules.order_kind(&image.program)).one(), Value::from_iter([judge.side]));
    let audience = match judge.about(image, rules.is_secret, order)? {
        0 => stage.who_knows(image, image.everyone(), &order.into(), ty)?.combine(&giver, |one, other| one | other),
        _ => giver,
    };
    let title = order_title(image, rules, &stage.world, judge.side, order)?;
    let part = Part::Order { side: judge.side, kind: rules.order_kind(&image.program), order };
    stage.record(image, audience.clone(), Happening::Section { depth: 2, title, part });
    Ok(audience)
}

pub fn order_title(image: &Image, rules: &Rules, world: &World, side: i64, order: i64) -> Result<String, Fault> {
    let side = image.show(world, &side.into(), last_parameter(&image.program, rules.ap_left).one())?;
    let order = image.show(world, &order.into(), Base::Applied(rules.order_kind(&image.program)).one())?;
    Ok(say!(image.language, "labelled", label = side, value = order).text)
}

/// An option as a player reads it.
#[derive(Default)]
pub struct Described {
    pub label: String,
    pub terms: String,
    pub text: String,
    pub rules: String,
    pub conditions: String,
}

/// The figures that an option's terms give already, or that go without saying to the side that is offered it.
const IN_THE_TERMS: [&str; 5] = ["side", "ap", "money", "priority", "phase"];

fn span_of(range: &RangeInclusive<i64>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}

impl Planning {
    fn name(&self, image: &Image, word: i64, base: Base) -> Result<String, Fault> {
        image.show(&self.judge.view, &word.into(), base.one())
    }

    /// A definition with its rule text. For an order, what it takes is kept apart from what it does.
    fn about(&self, image: &Image, word: i64, base: Base, entry: Entry) -> Result<Described, Fault> {
        let language = &image.language;
        let figures = entry.figures.into_iter().filter(|figure| !IN_THE_TERMS.contains(&&*figure.0));
        let figures: Vec<Words> =
            figures.map(|(_, label, value)| say!(language, "labelled", label = label, value = value)).collect();
        let figures = figures.into_iter().reduce(|one, other| say!(language, "semicolon", one = one, other = other));
        let figures = figures.map(|figures| say!(language, "sentence", words = figures));
        Ok(Described {
            label: self.name(image, word, base)?,
            terms: String::new(),
            text: base.kind().map_or(Ok(String::new()), |kind| image.text_of(&self.judge.view, kind, word))?,
            rules: Entry::in_one(&figures.into_iter().chain(entry.effects).collect::<Vec<_>>()),
            conditions: Entry::in_one(&entry.conditions),
        })
    }

    fn definition(&self, image: &Image, word: i64, base: Base) -> Result<Described, Fault> {
        self.about(image, word, base, image.rules(&self.judge.view, word, base))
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
        let (program, language) = (&image.program, &image.language);
        let words = match self.step.clone() {
            Step::Answer { news } => {
                say!(
                    language,
                    "ask-answer",
                    news = self.name(image, news, last_parameter(program, rules.answers_open_to))?
                )
            }
            Step::Demand(demand) => {
                let Described { label, text, rules, .. } =
                    self.definition(image, demand, last_parameter(program, rules.can_grant))?;
                let parts = [say!(language, "ask-demand", demand = label).text, text, rules];
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").into()
            }
            Step::Order => say!(language, "ask-orders", ap = self.left.ap, money = self.left.money),
            Step::Argument { order, chosen } => {
                let thing = &program.things[order];
                let mut words = vec![self.name(image, thing.position as i64, Base::Definition(thing.kind))?];
                for (parameter, &word) in thing.parameters.iter().zip(&chosen) {
                    words.push(self.argument_name(image, rules, word, parameter.ty.base)?);
                }
                let (parameter, order) = (&thing.parameters[chosen.len()], words.join(", "));
                match (parameter.name.as_str(), parameter.ty.base.kind()) {
                    ("here", _) => say!(language, "ask-where", order = order),
                    ("to", _) => say!(language, "ask-where-to", order = order),
                    (_, Some(kind)) => {
                        say!(language, "ask-which", order = order, noun = image.teller().kind_noun(kind, 1))
                    }
                    (name, None) => {
                        say!(language, "ask-value", order = order, name = language.word(parameter.span, name))
                    }
                }
            }
            Step::Over => Words::default(),
        };
        Ok(words.text)
    }

    /// An option as a save keeps it.
    pub fn stored_name(
        &self,
        image: &Image,
        rules: &Rules,
        option: usize,
        name: &dyn Fn(Base, i64) -> String,
    ) -> String {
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
        let plain = |key: &str| Described { label: say!(image.language, key).text, ..Described::default() };
        Ok(match (self.options[option], self.step.clone()) {
            (Pick::Answer(answer), _) => {
                self.definition(image, answer, last_parameter(&image.program, rules.give_answer))?
            }
            (Pick::Respond(Response::Wait), _) => {
                Described { rules: say!(image.language, "wait-explained").text, ..plain("wait") }
            }
            (Pick::Respond(Response::Grant), _) => plain("grant"),
            (Pick::Respond(Response::Refuse), _) => plain("refuse"),
            (Pick::Begin(order), _) => {
                let thing = &image.program.things[order];
                let described = self.definition(image, thing.position as i64, Base::Definition(thing.kind))?;
                Described { terms: self.terms(image, rules, order, &[])?, ..described }
            }
            (Pick::Argument(word), Step::Argument { order, mut chosen }) => {
                let base = image.program.things[order].parameters[chosen.len()].ty.base;
                chosen.push(word);
                // What is on the board already needs no explanation; what is bought does.
                let is_bought = chosen.len() == 1
                    && matches!(base, Base::Definition(kind) if image.program.kinds[kind].name != "district");
                let about = if is_bought { self.definition(image, word, base)? } else { Described::default() };
                let rules_in_full = [about.rules, about.conditions].join(" ").trim().into();
                let (label, terms) =
                    (self.argument_name(image, rules, word, base)?, self.terms(image, rules, order, &chosen)?);
                Described { label, terms, text: about.text, rules: rules_in_full, conditions: String::new() }
            }
            _ => plain("end-turn"),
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
        let (language, is_early) = (&image.language, *phase.start() < ORDERS as i64);
        let mut terms = vec![say!(language, "terms-ap", amount = span_of(&ap))];
        terms.extend((*money.end() > 0).then(|| say!(language, "terms-money", amount = span_of(&money))));
        terms.push(match is_early {
            true => say!(language, "terms-phase", number = phase.start() + 1),
            false => say!(language, "terms-priority", number = span_of(&priority)),
        });
        terms.extend((*risk.end() > 0).then(|| say!(language, "terms-risk", amount = span_of(&risk))));
        Ok(language.list(terms, "comma").text)
    }
}
