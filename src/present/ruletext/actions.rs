//! Tells what is done: "2 more unrest in its district".

use super::RuleWriter;
use super::term::{Group, Named, Term};
use crate::compile::ir::{Base, Folding, Operator, PhraseForm, Type, ValueSource};
use crate::present::words::{Words, say};

impl RuleWriter<'_> {
    /// Each step in words, and whether it is plain enough to stand in a list.
    pub(super) fn told_steps(&mut self, term: &Term) -> Vec<(Words, bool)> {
        let steps = if let Term::Steps(steps) = term { &steps[..] } else { std::slice::from_ref(term) };
        let (mut told, mut rest) = (Vec::new(), steps);
        while let [step, ..] = rest {
            let plain =
                |writer: &mut Self, step: &Term| Some(writer.step(step)).filter(|told| told.1).map(|told| told.0);
            let (words, count) = match rest.iter().take_while(|other| *other == step).count() {
                1 if let Some((words, count)) = self.merged(rest, "and", plain) => ((words, true), count),
                1 => (self.step(step), 1),
                times => (self.step(&Term::Repeat(Term::number(times as i64).into(), step.clone().into())), times),
            };
            told.push(words);
            rest = &rest[count..];
        }
        told
    }

    /// All the steps of a term, as a part of one sentence.
    pub(super) fn action(&mut self, term: &Term) -> Words {
        let steps = self.told_steps(term);
        self.in_one_breath(steps).unwrap_or_else(|| say!(self, "nothing-happens"))
    }

    pub(super) fn in_one_breath(&self, steps: Vec<(Words, bool)>) -> Option<Words> {
        let last = steps.len().checked_sub(1)?;
        // What follows a step that has parts of its own must not be taken for one of them.
        let closed = |(at, (words, is_plain)): (usize, (Words, bool))| {
            if is_plain || at == last { words } else { say!(self, "aside", words = words) }
        };
        Some(self.list(steps.into_iter().enumerate().map(closed).collect(), "and-also"))
    }

    /// An action, in brackets if it has an "otherwise" that could be taken for another's.
    fn inner_action(&mut self, term: &Term) -> Words {
        let words = self.action(term);
        let has_branches = term.has(&|part| matches!(part, Term::If(..) | Term::Pick(..)));
        if has_branches && words.text.contains(';') { say!(self, "aside", words = words) } else { words }
    }

    /// One step in words, and whether it is plain enough to stand in a list.
    fn step(&mut self, term: &Term) -> (Words, bool) {
        let mut is_plain = true;
        let words = self.paid_words(term, |writer| {
            let told = writer.told_step(term);
            is_plain = told.1;
            told.0
        });
        (words, is_plain)
    }

    fn told_step(&mut self, term: &Term) -> (Words, bool) {
        match term {
            Term::Let(symbol, value) => (self.naming("let-name-be", *symbol, value), false),
            Term::Named(effect) => (self.effect(effect), true),
            Term::Emit(event) => (say!(self, "sets-off", occasion = self.noun_of(event)), true),
            Term::Change(named, operator, value) => self.change(named, *operator, value),
            Term::If(condition, then, otherwise) => {
                let first = match &**condition {
                    Term::Chance(odds) if odds.word().is_some() => {
                        say!(self, "chance", odds = self.value(odds), action = self.inner_action(then))
                    }
                    Term::Chance(odds) => {
                        say!(self, "chance-of", odds = self.value(odds), action = self.inner_action(then))
                    }
                    _ => {
                        let key = if self.is_modifying { "while" } else { "if" };
                        say!(self, key, condition = self.clause(condition, true), action = self.inner_action(then))
                    }
                };
                if otherwise.is_nothing() {
                    return (first, false);
                }
                (say!(self, "otherwise", first = first, action = self.action(otherwise)), false)
            }
            Term::Each(group, body) => {
                let is_a_ban =
                    |part: &Term| matches!(part, Term::Change(_, None, value) if **value == Term::truth(false));
                if self.is_modifying && body.has(&is_a_ban) {
                    return self.ban(group, body);
                }
                let things = self.determined("each", group);
                self.about(group, things, body, "for-them")
            }
            Term::Pick(group, then, otherwise, weight) => {
                let thing = self.determined(if group.is_ranked() { "the" } else { "a-random" }, group);
                let mut told = self.about(group, thing, then, "take");
                if let Some(weight) = weight {
                    let weight = self.in_mind(group.symbol, |writer| writer.value(weight));
                    told.0 = say!(self, "with-odds", action = told.0, weight = weight);
                }
                match told {
                    told if otherwise.is_nothing() => told,
                    (first, _) => (say!(self, "failing-that", first = first, action = self.action(otherwise)), false),
                }
            }
            Term::Repeat(times, body) => {
                let (action, is_plain) =
                    if matches!(**body, Term::Steps(_)) { (self.inner_action(body), false) } else { self.step(body) };
                match &**times {
                    Term::Known(..) if is_plain => {
                        (say!(self, "several-times", action = action, times = self.value(times)), true)
                    }
                    Term::Known(..) => {
                        (say!(self, "several-times-over", action = action, times = self.value(times)), false)
                    }
                    Term::Fold(Folding::Count, group, _) => {
                        (say!(self, "for-them", things = self.determined("each", group), rest = action), false)
                    }
                    _ => (say!(self, "as-often-as", action = action, times = self.value(times)), false),
                }
            }
            Term::Steps(_) => (self.action(term), false),
            _ => (self.value(term), true),
        }
    }

    /// "a unit cannot enter any district"
    fn ban(&mut self, group: &Group, body: &Term) -> (Words, bool) {
        let before = self.mentions_so_far();
        let with = |writer: &mut Self, key: &str| {
            writer.forget_mentions(before.clone());
            let things = writer.determined(key, group);
            let told = writer.about(group, things.clone(), body, "for-them");
            (told.0.text.find(&things.text), told)
        };
        let (at, told) = with(self, "any");
        // French says "ne peut donner aucun ordre", without its "pas".
        let negation = format!(" {} ", say!(self, "negation-lost-before-none").text);
        match (at, told.0.text.find(&negation)) {
            (Some(0), _) => {
                let is_named = self.whole(group, 1, "and").1;
                with(self, if is_named { "each" } else { "a" }).1
            }
            (Some(at), Some(lost)) if lost < at && !negation.trim().is_empty() => {
                let mut told = with(self, "none-at-all").1;
                if told.0.text.get(lost..).is_some_and(|rest| rest.starts_with(&negation)) {
                    told.0.replace(lost..lost + negation.len(), " ");
                }
                told
            }
            _ => told,
        }
    }

    /// An effect that is handed a status also says what the status does.
    fn effect(&mut self, effect: &Named) -> Words {
        let words = self.noun_of(effect);
        let is_imposing = self.program.vocabulary.impose.map(ValueSource::Function) == Some(effect.source);
        if !is_imposing || self.depth > 0 {
            return words;
        }
        let applied = effect.arguments.iter().find(|argument| matches!(argument, Term::Applied(..)));
        let Some(applied @ Term::Applied(status, _)) = applied else { return words };
        self.depth += 1;
        let (hooks, mut rules) = (self.hooks(*status, applied, &[]).0, self.listeners(*status, applied));
        // What holds while it lasts comes first, or it would read as part of the last occasion.
        if let Some(first) = rules.first_mut().and_then(|rule| rule.first_mut()).filter(|_| !hooks.is_empty()) {
            *first = say!(self, "while-it-lasts", rule = &*first);
        }
        let rules = [rules, hooks].concat().concat();
        self.depth -= 1;
        if rules.is_empty() {
            return words;
        }
        say!(self, "with-details", name = words, details = self.with_semicolons(rules))
    }

    /// Puts the things in the place where a plain action names them once, or else brings them in first.
    fn about(&mut self, group: &Group, things: Words, body: &Term, key: &str) -> (Words, bool) {
        let (symbol, before) = (group.symbol, self.mentions_so_far());
        let is_one_step = !matches!(body, Term::Steps(_));
        let (words, is_plain) =
            self.in_mind(symbol, |writer| if is_one_step { writer.step(body) } else { (writer.action(body), false) });
        if is_plain && self.symbols[symbol].uses == before[symbol].0 + 1 {
            let after = self.mentions_so_far();
            self.forget_mentions(before);
            let inline = self.called(symbol, things.clone(), |writer| writer.step(body)).0;
            let words_after =
                inline.text.rsplit_once(&things.text).map_or(0, |(_, rest)| rest.split_whitespace().count());
            // A long description in the middle of a sentence would cut it in two.
            if words_after == 0 || things.text.split(' ').count() <= 8 {
                return (inline, true);
            }
            self.forget_mentions(after);
        }
        (say!(self, key, things = things, rest = words), false)
    }

    fn change(&mut self, named: &Named, operator: Option<Operator>, value: &Term) -> (Words, bool) {
        if let Term::If(condition, one, other) = value {
            let change = |value: &Term| match (operator, value.word()) {
                (Some(Operator::Add | Operator::Subtract), Some(0)) => Term::NOTHING,
                _ => Term::Change(named.clone(), operator, value.clone().into()),
            };
            return self.step(&Term::either(*condition.clone(), change(one), change(other)));
        }
        if let Some((at, Term::If(condition, one, other))) =
            named.arguments.iter().enumerate().find(|(_, owner)| matches!(owner, Term::If(..)))
        {
            let change = |owner: &Term| {
                let mut named = named.clone();
                named.arguments[at] = owner.clone();
                Term::Change(named, operator, value.clone().into())
            };
            return self.step(&Term::either(*condition.clone(), change(one), change(other)));
        }
        let fact = match (operator, value) {
            (Some(Operator::Add), _) => return self.shift(named, true, value, None),
            (Some(Operator::Subtract), _) => return self.shift(named, false, value, None),
            (Some(bound @ (Operator::Min | Operator::Max)), _) => {
                let key = if bound == Operator::Min { "is-at-most" } else { "is-at-least" };
                Some(say!(self, key, one = self.noun_of(named), other = self.value(value)))
            }
            (Some(operator), _) => {
                let (joins, member) = (operator == Operator::Union, value.parts(Operator::Union));
                let member = if let [Term::Set(only)] = &member[..]
                    && only.len() == 1
                {
                    &only[0]
                } else {
                    value
                };
                if let Some(words) =
                    self.phrase(named, if joins { PhraseForm::More } else { PhraseForm::Less }, &[member])
                {
                    return (words, true);
                }
                Some(self.clause(
                    &Term::Binary(Operator::Has, Term::Named(named.clone()).into(), member.clone().into()),
                    joins,
                ))
            }
            (None, &Term::Known(truth, Type::BOOL)) => Some(self.truth_of(named, truth != 0)),
            (None, _) if named.ty == Type::BOOL => {
                return (
                    say!(self, "exactly-when", fact = self.truth_of(named, true), condition = self.clause(value, true)),
                    false,
                );
            }
            (None, _) if named.ty.is_wide() && *value != Term::Set(Vec::new()) => None,
            (None, _) => self.relation(&Term::Named(named.clone()), value, true),
        };
        let words = match fact {
            Some(fact) if self.is_modifying => fact,
            Some(fact) => say!(self, "from-now-on", fact = fact),
            None if named.ty.is_number() => {
                say!(self, "is-set-to", what = self.noun_of(named), value = self.value(value))
            }
            None => say!(self, "becomes", what = self.noun_of(named), value = self.value(value)),
        };
        (words, true)
    }

    /// A number goes up or down; or toward a side or away from it, if one is given.
    fn shift(&mut self, named: &Named, rises: bool, amount: &Term, side: Option<&Term>) -> (Words, bool) {
        use Operator::*;
        let one = Term::Known(1, named.ty);
        let words = match amount {
            &Term::Known(number, ty) if number < 0 => {
                return self.shift(named, !rises, &Term::Known(-number, ty), side);
            }
            Term::Direction(toward) if side.is_none() => return self.shift(named, rises, &one, Some(toward)),
            Term::Binary(Multiply, a, b)
                if let (Term::Direction(toward), rest, None) | (rest, Term::Direction(toward), None) =
                    (&**a, &**b, side) =>
            {
                return self.shift(named, rises, rest, Some(toward));
            }
            _ if side.is_some() && !self.has_phrase(named.about, PhraseForm::Toward) => {
                let change = |rises| {
                    Term::Change(named.clone(), Some(if rises { Add } else { Subtract }), amount.clone().into())
                };
                return self.step(&self.by_side(side.unwrap_or(&Term::NONE), change(rises), change(!rises)));
            }
            Term::Known(..) => self.plain_shift(named, rises, amount, side),
            Term::Fold(Folding::Count, group, _) => {
                say!(self, "for-each", what = self.shift(named, rises, &one, side).0, group = self.things(group, 1))
            }
            Term::Binary(Multiply, a, b)
                if let (Term::Fold(Folding::Count, group, _), each @ Term::Known(..))
                | (each @ Term::Known(..), Term::Fold(Folding::Count, group, _)) = (&**a, &**b) =>
            {
                say!(self, "for-each", what = self.shift(named, rises, each, side).0, group = self.things(group, 1))
            }
            Term::Binary(bound @ (Min | Max), a, b)
                if let (limit @ Term::Known(0.., _), rest) | (rest, limit @ Term::Known(0.., _)) = (&**a, &**b) =>
            {
                let key = if *bound == Min { "at-most" } else { "at-least" };
                say!(self, key, what = self.shift(named, rises, rest, side).0, bound = self.value(limit))
            }
            _ => self.plain_shift(named, rises, amount, side),
        };
        (words, true)
    }

    fn plain_shift(&mut self, named: &Named, rises: bool, amount: &Term, side: Option<&Term>) -> Words {
        if let Some(players) = self.program.players.filter(|_| self.has_phrase(named.about, PhraseForm::Toward)) {
            let side = match side {
                Some(side) if rises => side.clone(),
                Some(Term::Enemy(side)) => *side.clone(),
                Some(side) => Term::Enemy(side.clone().into()),
                None => Term::Known((!rises).into(), Base::Definition(players.kind).one()),
            };
            let phrase = amount.word().and_then(|_| self.phrase(named, PhraseForm::Toward, &[amount, &side]));
            return phrase.unwrap_or_else(|| {
                say!(
                    self,
                    "moves-toward",
                    what = self.noun_of(named),
                    side = self.value(&side),
                    amount = self.value(amount)
                )
            });
        }
        let phrase = amount
            .word()
            .and_then(|_| self.phrase(named, if rises { PhraseForm::More } else { PhraseForm::Less }, &[amount]));
        phrase.unwrap_or_else(|| {
            say!(self, if rises { "rises" } else { "falls" }, what = self.noun_of(named), amount = self.value(amount))
        })
    }
}
