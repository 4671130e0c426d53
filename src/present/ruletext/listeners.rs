//! Tells a reaction or a modifier: when it applies, to what, and what it does.

use super::simplify::each;
use super::term::{Group, Named, Term};
use super::{RuleWriter, TermSymbol};
use crate::compile::ir::{Attachment, FunctionId, Listener, Operator};
use crate::present::words::{Words, say};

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

impl RuleWriter<'_> {
    /// The sentences of one reaction or modifier. `owner` is the `self` of the definition that it stands in.
    pub(super) fn listener(&mut self, attachment: &Attachment, owner: Option<&Term>) -> Vec<Words> {
        let Attachment { listener, target, is_a_modifier } = attachment;
        let has_words = self.is_a_chapter || self.has_phrases(self.program.functions[*target].span);
        if !self.spend(1) || !has_words || self.program.conventions.is_for_tools(*target) || !self.pay_for(1, owner) {
            return Vec::new();
        }
        let hearing = self.hearing(listener, *target, owner);
        let heard = self.named(*target, hearing.arguments[usize::from(owner.is_some())..].into());
        if *is_a_modifier { self.modifier(listener, heard, hearing) } else { self.reaction(listener, &heard, hearing) }
    }

    fn hearing(&mut self, listener: &Listener, target: FunctionId, owner: Option<&Term>) -> Hearing {
        let parameters = self.program.functions[target].parameters();
        self.spend(parameters.len());
        let mut open: Vec<usize> =
            parameters.iter().map(|parameter| self.symbol(TermSymbol::of(parameter.ty.base))).collect();
        let mut arguments: Vec<Term> =
            owner.cloned().into_iter().chain(open.iter().copied().map(Term::Symbol)).collect();
        let usual = self.usual_value(target);
        let mut conditions = loop {
            let with_usual = [&arguments[..], std::slice::from_ref(&usual)].concat();
            let conditions =
                listener.filter.map_or(Vec::new(), |filter| self.expand(filter, &with_usual).parts(Operator::And));
            if !self.pay_for(1 + open.len(), &conditions) {
                break Vec::new();
            }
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
            for argument in arguments.iter_mut().filter(|argument| **argument == Term::Symbol(symbol)) {
                if self.pay_for(1, [&value]) {
                    *argument = value.clone();
                }
            }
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
        let called = Some(say!(self, "usual-value"));
        Term::Symbol(self.symbol(TermSymbol { called, ..TermSymbol::of(self.program.functions[target].returns.base) }))
    }

    fn modifier(&mut self, listener: &Listener, target: Named, hearing: Hearing) -> Vec<Words> {
        let usual = self.usual_value(listener.body);
        let value = self.expand(listener.body, &[&hearing.arguments[..], std::slice::from_ref(&usual)].concat());
        // Each part of the value may become a change, with its own copy of the target.
        if !self.pay_for(value.size(), &target.arguments) {
            return Vec::new();
        }
        let mut change = modification(&target, &usual, value);
        for group in hearing.open.into_iter().rev() {
            if !self.pay_for(1, [&change]) {
                return Vec::new();
            }
            change = each(group, change);
        }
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
            if self.symbols[group.symbol].uses == 0 {
                hearing.conditions.extend(group.filters);
            }
        }
        let sentences =
            self.on_occasion(occasion, &Term::either(Term::all_of(hearing.conditions), body, Term::NOTHING));
        self.in_mind.truncate(in_mind);
        sentences
    }

    /// The sentences of some steps, the first of which opens with their occasion, if there is one.
    pub(super) fn on_occasion(&mut self, occasion: Words, body: &Term) -> Vec<Words> {
        let mut steps = self.told_steps(body);
        if !occasion.text.is_empty() {
            let plain = steps.iter().take_while(|step| step.1).count().max(1);
            let first =
                steps.drain(..if steps.len() > STEPS_IN_A_SENTENCE { 1 } else { plain.min(steps.len()) }).collect();
            if let Some(action) = self.in_one_breath(first) {
                steps.insert(0, (say!(self, "on-occasion", occasion = occasion, action = action), false));
            }
        }
        let sentences: Vec<Words> = steps.into_iter().map(|step| step.0).collect();
        // They are made into a paragraph later, when the steps may have run out.
        self.pay_for_joining(&sentences);
        sentences
    }
}

/// What a modifier's result does to the value so far.
fn modification(target: &Named, usual: &Term, value: Term) -> Term {
    let change = |operator, value: Box<Term>| Term::Change(target.clone(), operator, value);
    let only_if =
        |condition: Term, truth| Term::either(condition, change(None, Term::truth(truth).into()), Term::NOTHING);
    match value {
        value if value == *usual => Term::NOTHING,
        Term::Steps(mut steps) if value.as_result().is_some() => {
            let result = steps.pop().unwrap_or(Term::NOTHING);
            Term::steps(steps.into_iter().chain([modification(target, usual, result)]))
        }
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
