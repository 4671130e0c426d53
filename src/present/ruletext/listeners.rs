//! Tells a reaction or a modifier: when it applies, to what, and what it does.

use super::simplify::each;
use super::term::{Group, Named, Term};
use super::{Symbol, Teller};
use crate::compile::ir::{FunctionId, Listener, Operator, ThingId};
use crate::present::words::{Words, say};

/// What draws the screen or guides the bots, and is no rule.
const NOT_RULES: [&str; 4] = ["board", "guide", "page", "outlook"];

/// With more steps than this, each is a sentence.
const STEPS_IN_A_SENTENCE: usize = 4;

/// A listener's arguments, with its `where` shared out among them.
struct Hearing {
    /// Its owner, then what it hears of.
    arguments: Vec<Term>,
    /// The arguments that the `where` does not settle.
    open: Vec<Group>,
    conditions: Vec<Term>,
}

impl Teller<'_> {
    /// The reactions and modifiers of a definition, or with none those at the top of files that are wanted.
    pub(super) fn listeners(
        &mut self,
        owner: Option<(ThingId, &Term)>,
        is_wanted: &dyn Fn(&Listener) -> bool,
    ) -> Vec<Vec<Words>> {
        let program = self.program;
        let reactions = program.events.values().filter(|event| !event.is_menu);
        let reactions =
            reactions.flat_map(|event| event.listeners.iter().map(|listener| (listener, event.runner, false)));
        let modifiers = program.modifiers.iter().map(|(target, listener)| (listener, *target, true));
        let mut all: Vec<_> =
            reactions.chain(modifiers).filter(|(listener, ..)| listener.owner == owner.map(|owner| owner.0)).collect();
        all.retain(|&(listener, target, _)| {
            let target = &program.functions[target];
            is_wanted(listener)
                && !NOT_RULES.contains(&&*target.name)
                && (self.is_a_chapter || self.has_phrases(target.span))
        });
        all.sort_by_key(|(listener, ..)| listener.span);
        let tell = |(listener, target, is_a_modifier): (&Listener, FunctionId, bool)| {
            let hearing = self.hearing(listener, target, owner.map(|owner| owner.1));
            let heard = self.named(target, hearing.arguments[usize::from(owner.is_some())..].into());
            if is_a_modifier {
                self.modifier(listener, heard, hearing)
            } else {
                self.reaction(listener, &heard, hearing)
            }
        };
        all.into_iter().map(tell).filter(|sentences| !sentences.is_empty()).collect()
    }

    fn hearing(&mut self, listener: &Listener, target: FunctionId, owner: Option<&Term>) -> Hearing {
        let parameters = self.program.functions[target].parameters();
        let mut open: Vec<usize> =
            parameters.iter().map(|parameter| self.symbol(Symbol::of(parameter.ty.base))).collect();
        let mut arguments: Vec<Term> =
            owner.cloned().into_iter().chain(open.iter().copied().map(Term::Symbol)).collect();
        let usual = self.usual_value(target);
        let mut conditions = loop {
            let with_usual = [&arguments[..], std::slice::from_ref(&usual)].concat();
            let conditions =
                listener.filter.map_or(Vec::new(), |filter| self.expand(filter, &with_usual).parts(Operator::And));
            let settles = |condition: &Term| {
                let Term::Binary(Operator::Equal, one, other) = condition else { return None };
                [(one, other), (other, one)].into_iter().find_map(|(it, value)| match **it {
                    Term::Symbol(symbol) if open.contains(&symbol) && !value.mentions(symbol) => {
                        Some((symbol, *value.clone()))
                    }
                    _ => None,
                })
            };
            let Some((symbol, value)) = conditions.iter().find_map(settles) else { break conditions };
            open.retain(|&other| other != symbol);
            arguments
                .iter_mut()
                .filter(|argument| **argument == Term::Symbol(symbol))
                .for_each(|argument| *argument = value.clone());
        };
        conditions.retain(|condition| !matches!(condition, Term::Binary(Operator::Equal, one, other) if one == other));
        let mut take = |&symbol: &usize| Group {
            symbol,
            filters: conditions.extract_if(.., |condition| condition.mentions(symbol)).collect(),
        };
        let mut open: Vec<Group> = open.iter().rev().map(&mut take).collect();
        open.reverse();
        Hearing { arguments, open, conditions }
    }

    fn usual_value(&mut self, target: FunctionId) -> Term {
        let called = Some(say!(self.language, "usual-value"));
        Term::Symbol(self.symbol(Symbol { called, ..Symbol::of(self.program.functions[target].returns.base) }))
    }

    fn modifier(&mut self, listener: &Listener, target: Named, hearing: Hearing) -> Vec<Words> {
        let usual = self.usual_value(listener.body);
        let value = self.expand(listener.body, &[&hearing.arguments[..], std::slice::from_ref(&usual)].concat());
        let change = hearing
            .open
            .into_iter()
            .rev()
            .fold(modification(&target, &usual, value), |inner, group| each(group, inner));
        let was_modifying = std::mem::replace(&mut self.is_modifying, true);
        let sentences =
            self.on_occasion(Words::default(), &Term::either(Term::all_of(hearing.conditions), change, Term::NOTHING));
        self.is_modifying = was_modifying;
        sentences
    }

    fn reaction(&mut self, listener: &Listener, event: &Named, mut hearing: Hearing) -> Vec<Words> {
        let body = self.expand(listener.body, &hearing.arguments);
        for group in &hearing.open {
            let called = Some(self.determined("a", group));
            (self.symbols[group.symbol].called, self.symbols[group.symbol].uses) = (called, 0);
        }
        let (occasion, in_mind) = (self.noun_of(event), self.in_mind.len());
        for group in hearing.open {
            self.symbols[group.symbol].called = None;
            self.in_mind.push(group.symbol);
            // What the event's phrase does not name must still be said.
            hearing.conditions.extend(group.filters.into_iter().filter(|_| self.symbols[group.symbol].uses == 0));
        }
        let sentences =
            self.on_occasion(occasion, &Term::either(Term::all_of(hearing.conditions), body, Term::NOTHING));
        self.in_mind.truncate(in_mind);
        sentences
    }

    pub(super) fn on_occasion(&mut self, occasion: Words, body: &Term) -> Vec<Words> {
        let mut steps = self.told_steps(body);
        if !occasion.text.is_empty() {
            let plain = steps.iter().take_while(|step| step.1).count().max(1);
            let first =
                steps.drain(..if steps.len() > STEPS_IN_A_SENTENCE { 1 } else { plain.min(steps.len()) }).collect();
            let opening = self
                .in_one_breath(first)
                .map(|action| say!(self.language, "on-occasion", occasion = occasion, action = action));
            steps.splice(..0, opening.map(|opening| (opening, false)));
        }
        steps.into_iter().map(|step| step.0).collect()
    }
}

/// What a modifier's result does to the value so far.
fn modification(target: &Named, usual: &Term, value: Term) -> Term {
    let change = |operator, value: Box<Term>| Term::Change(target.clone(), operator, value);
    let only_if =
        |condition: Term, truth| Term::either(condition, change(None, Term::truth(truth).into()), Term::NOTHING);
    match value {
        value if value == *usual => Term::NOTHING,
        Term::If(condition, one, other) => {
            Term::either(*condition, modification(target, usual, *one), modification(target, usual, *other))
        }
        Term::Binary(operator @ (Operator::Add | Operator::Subtract), first, amount)
            if first.has(&|part| part == usual) && !amount.has(&|part| part == usual) =>
        {
            Term::steps([modification(target, usual, *first), change(Some(operator), amount)])
        }
        Term::Binary(operator @ (Operator::Union | Operator::Difference), first, members) if *first == *usual => {
            change(Some(operator), members)
        }
        Term::Binary(bound @ (Operator::Min | Operator::Max), one, other) if *one == *usual || *other == *usual => {
            change(Some(bound), if *one == *usual { other } else { one })
        }
        Term::Binary(Operator::And, first, condition) if *first == *usual => only_if(condition.negated(), false),
        Term::Binary(Operator::Or, first, condition) if *first == *usual => only_if(*condition, true),
        value => change(None, value.into()),
    }
}
