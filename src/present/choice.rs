//! The choice that a game waits on, in words. All its names are worked out on the view of the player who chooses.

use std::ops::RangeInclusive;

use super::Narrator;
use super::ruletext::RuleText;
use super::words::{Words, say};
use crate::compile::conventions::{BaseKind, BasePhase, KnownField, KnownParameter, last_parameter};
use crate::compile::ir::{Base, ThingId, Type};
use crate::game::turn::{Asking, Pick, Planning, Response, Visited};
use crate::game::{Driver, Game, Refusal};
use crate::vm::{Fault, Thread, World};

/// What a player is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Who must choose.
    pub player: usize,
    /// The question.
    pub prompt: String,
    /// In a chapter, the orders that this player has planned so far this turn.
    pub plan: Vec<String>,
    /// What they may choose.
    pub options: Vec<Alternative>,
}

/// One thing that a player may choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// Its name.
    pub label: String,
    /// For an order: its cost, priority and risk of refusal.
    pub terms: String,
    /// What its author says about it.
    pub text: String,
    /// What it does, in words made from its rules.
    pub rules: String,
    /// What it takes, in words made from its rules.
    pub conditions: String,
}

impl Alternative {
    fn labelled(label: String) -> Self {
        let (terms, text, rules, conditions) = Default::default();
        Self { label, terms, text, rules, conditions }
    }
}

impl Game {
    pub(crate) fn try_choice(&self) -> Result<Option<Choice>, Refusal> {
        let (narrator, Some(player)) = (&self.ruleset().narrator(), self.deciding()) else { return Ok(None) };
        let choice = match &self.state.driver {
            Driver::Phases(planning) => {
                narrator.with_fixed_world(&planning.view, || PlanNarrator { narrator, planning }.choice())
            }
            Driver::Flow(thread) => choice_of_a_flow(narrator, &self.state.world, thread, player),
        };
        self.reported(choice).map(Some)
    }
}

/// What an author puts in a prompt or a label is told to that player on purpose, so it comes from the true world.
fn choice_of_a_flow(narrator: &Narrator, world: &World, thread: &Thread, player: usize) -> Result<Choice, Fault> {
    let view = narrator.seen_by(world, Some(player))?;
    let shown = |text| Ok::<_, Fault>(narrator.write(&narrator.expand_on_view(&view, &text, Type::TEXT)?)?.text);
    let option = |option| match thread.label(narrator, world, option)? {
        Some(label) => shown(label).map(Alternative::labelled),
        None => Ok(Alternative::labelled(say!(narrator.language, "none-of-these").text)),
    };
    let options = (0..thread.option_count()).map(option).collect::<Result<_, _>>()?;
    Ok(Choice { player, prompt: shown(thread.prompt(narrator, world)?)?, plan: Vec::new(), options })
}

/// The figures that an option's terms give already, or that go without saying to the side that is offered it.
const IN_THE_TERMS: [KnownField; 5] =
    [KnownField::Side, KnownField::Ap, KnownField::Money, KnownField::Priority, KnownField::Phase];

struct PlanNarrator<'a> {
    narrator: &'a Narrator<'a>,
    planning: &'a Planning,
}

impl PlanNarrator<'_> {
    fn choice(&self) -> Result<Choice, Fault> {
        let (planning, orders) = (self.planning, last_parameter(&self.narrator.program, self.planning.rules.may_give));
        let options = planning.options.iter().map(|&pick| self.option(pick)).collect::<Result<_, _>>()?;
        let plan = planning.planned().map(|order| self.name(orders, order)).collect::<Result<_, _>>()?;
        Ok(Choice { player: planning.side as usize, prompt: self.prompt()?.text, plan, options })
    }

    fn name(&self, base: Base, word: i64) -> Result<String, Fault> {
        Ok(self.narrator.name(&self.planning.view, base, word)?.text)
    }

    /// A definition with its rule text. For an order, what it takes is kept apart from what it does.
    fn definition(&self, base: Base, word: i64) -> Result<Alternative, Fault> {
        let (narrator, language, view) = (self.narrator, self.narrator.language, &self.planning.view);
        let entry = narrator.rules(view, base, word)?;
        let fields = &narrator.program.conventions.fields;
        let figures = (entry.figures.iter())
            .filter(|figure| fields.meaning(figure.0).is_none_or(|field| !IN_THE_TERMS.contains(&field)))
            .map(|(_, label, value)| say!(language, "labelled", label = label, value = value))
            .reduce(|one, other| say!(language, "semicolon", one = one, other = other))
            .map(|figures| say!(language, "sentence", words = figures));
        let (conditions, effects) = entry.apart();
        Ok(Alternative {
            text: base.kind().map_or(Ok(String::new()), |kind| narrator.text_of(view, kind, word))?,
            rules: RuleText::in_one(&[figures.as_slice(), &effects].concat()),
            conditions: RuleText::in_one(conditions),
            ..Alternative::labelled(self.name(base, word)?)
        })
    }

    fn argument_name(&self, base: Base, word: i64) -> Result<String, Fault> {
        argument_name(self.narrator, self.planning, base, word)
    }

    fn prompt(&self) -> Result<Words, Fault> {
        let Self { narrator, planning } = self;
        let (program, language, rules) = (&narrator.program, narrator.language, &planning.rules);
        Ok(match planning.asking {
            Asking::Answer { news } => {
                say!(language, "ask-answer", news = self.name(last_parameter(program, rules.answers_open_to), news)?)
            }
            Asking::Demand(demand) => {
                let Alternative { label, text, rules, .. } =
                    self.definition(last_parameter(program, rules.can_grant), demand)?;
                let parts = [say!(language, "ask-demand", demand = label).text, text, rules];
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").into()
            }
            Asking::Order => say!(language, "ask-orders", ap = planning.left.ap, money = planning.left.money),
            Asking::Argument { order, ref chosen } => {
                let thing = &program.things[order];
                let mut so_far = vec![narrator.name_of(&planning.view, order)?.text];
                for (parameter, &word) in thing.parameters.iter().zip(chosen) {
                    so_far.push(self.argument_name(parameter.ty.base, word)?);
                }
                let (parameter, order) = (&thing.parameters[chosen.len()], so_far.join(", "));
                match (KnownParameter::of(parameter), parameter.ty.base.kind()) {
                    (Some(KnownParameter::Here), _) => say!(language, "ask-where", order = order),
                    (Some(KnownParameter::To), _) => say!(language, "ask-where-to", order = order),
                    (_, Some(kind)) => {
                        say!(language, "ask-which", order = order, noun = narrator.rule_writer().kind_noun(kind, 1))
                    }
                    (_, None) => {
                        say!(
                            language,
                            "ask-value",
                            order = order,
                            name = language.word(parameter.span, &parameter.name)
                        )
                    }
                }
            }
            Asking::Over => Words::default(),
        })
    }

    fn option(&self, pick: Pick) -> Result<Alternative, Fault> {
        let (program, language) = (&self.narrator.program, self.narrator.language);
        let plain = |key: &str| Alternative::labelled(say!(language, key).text);
        Ok(match (pick, &self.planning.asking) {
            (Pick::Answer(answer), _) => {
                self.definition(last_parameter(program, self.planning.rules.give_answer), answer)?
            }
            (Pick::Respond(Response::Wait), _) => {
                Alternative { rules: say!(language, "wait-explained").text, ..plain("wait") }
            }
            (Pick::Respond(Response::Grant), _) => plain("grant"),
            (Pick::Respond(Response::Refuse), _) => plain("refuse"),
            (Pick::Begin(order), _) => {
                let thing = &program.things[order];
                let described = self.definition(Base::Definition(thing.kind), thing.position as i64)?;
                Alternative { terms: self.terms(order, &[])?, ..described }
            }
            (Pick::Argument(word), Asking::Argument { order, chosen }) => {
                let base = program.things[*order].parameters[chosen.len()].ty.base;
                let mut option = Alternative::labelled(self.argument_name(base, word)?);
                option.terms = self.terms(*order, &[&chosen[..], &[word]].concat())?;
                // What is on the board already needs no explanation; what is bought does.
                if let (Base::Definition(kind), true) = (base, chosen.is_empty())
                    && program.vocabulary.meaning(kind) != Some(BaseKind::District)
                {
                    let about = self.definition(base, word)?;
                    (option.text, option.rules) = (about.text, [about.rules, about.conditions].join(" ").trim().into());
                }
                option
            }
            _ => plain("end-turn"),
        })
    }

    /// Cost, priority and risk, from the least to the most over the ways to finish an order.
    fn terms(&self, order: ThingId, chosen: &[i64]) -> Result<String, Fault> {
        let (judge, rules, language) =
            (self.planning.judge(self.narrator), &self.planning.rules, self.narrator.language);
        let mut ranges: Option<[RangeInclusive<i64>; 5]> = None;
        self.planning.each_way(self.narrator, order, chosen, &mut |way, _| {
            let mut arguments_read = 0;
            let mut ask = |formula, arguments: &[i64]| {
                let value = judge.ask(formula, arguments);
                arguments_read = arguments_read.max(self.narrator.arguments_read(order));
                value
            };
            let values = [
                ask(rules.ap_cost, &[judge.side, way])?,
                ask(rules.money_cost, &[judge.side, way])?,
                ask(rules.phase_of, &[way])?,
                ask(rules.priority_of, &[way])?,
                ask(rules.risk_of, &[judge.side, way])?,
            ];
            let ranges = ranges.get_or_insert_with(|| values.map(|value| value..=value));
            for (range, value) in ranges.iter_mut().zip(values) {
                *range = value.min(*range.start())..=value.max(*range.end());
            }
            // The other arguments cannot change the terms.
            Ok(Visited::VaryFirst(arguments_read))
        })?;
        let Some([ap, money, phase, priority, risk]) = ranges else { return Ok(String::new()) };
        let mut terms = vec![say!(language, "terms-ap", amount = span_of(&ap))];
        if *money.end() > 0 {
            terms.push(say!(language, "terms-money", amount = span_of(&money)));
        }
        if *phase.start() < BasePhase::Orders as i64 {
            terms.push(say!(language, "terms-phase", number = phase.start() + 1));
        } else {
            terms.push(say!(language, "terms-priority", number = span_of(&priority)));
        }
        if *risk.end() > 0 {
            terms.push(say!(language, "terms-risk", amount = span_of(&risk)));
        }
        Ok(language.list(terms, "comma").text)
    }
}

/// A unit or a building is told from its like by where it is.
pub fn argument_name(narrator: &Narrator, planning: &Planning, base: Base, word: i64) -> Result<String, Fault> {
    let (rules, view) = (&planning.rules, &planning.view);
    let mut labels = [rules.label_unit, rules.label_building].into_iter();
    match labels.find(|&label| last_parameter(&narrator.program, label) == base) {
        Some(label) => narrator.show(view, &narrator.evaluate(view, label, &[word])?, Type::TEXT),
        None => Ok(narrator.name(view, base, word)?.text),
    }
}

fn span_of(range: &RangeInclusive<i64>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}
