//! Tells a value: a name, a number, a calculation.

use super::term::{Named, Term};
use super::{DEPTH_OF_A_QUOTATION, RuleWriter, TermSymbol};
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{
    Base, Folding, Id, KindId, NONE, Op, Operator, PhraseForm, Role, ThingId, Type, ValueSource, tag_kind,
};
use crate::present::words::{Words, say};
use crate::source::{Span, msg};

impl RuleWriter<'_> {
    pub(super) fn value(&mut self, term: &Term) -> Words {
        self.paid_words(term, |writer| writer.told_value(term))
    }

    fn told_value(&mut self, term: &Term) -> Words {
        match term {
            &Term::Known(word, ty) => self.constant(word, ty),
            &Term::Symbol(symbol) => self.pronoun(symbol),
            Term::Enemy(side) if self.is_us(side) => say!(self, "the-enemy"),
            Term::Enemy(side) => say!(self, "enemy-of", side = self.value(side)),
            Term::Direction(side) => self.value(&self.by_side(side, Term::number(1), Term::number(-1))),
            Term::Named(named) if named.ty != Type::BOOL => self.noun_of(named),
            Term::Applied(thing, arguments) => {
                let (name, arguments) = (self.name_of(*thing), self.values(arguments));
                let parameters = &self.program.things[*thing].parameters;
                if arguments.is_empty() {
                    name
                } else if parameters.len() == 1 && self.is_a_place(parameters[0].ty.base) {
                    say!(self, "in-place", what = name, place = &arguments[0])
                } else if parameters.len() == 1
                    && self.program.kinds[self.program.things[*thing].kind].made_name.is_some()
                {
                    say!(self, "on-thing", what = name, thing = &arguments[0])
                } else {
                    say!(self, "with-details", name = name, details = self.list(arguments, "comma"))
                }
            }
            Term::TypeOf(thing) => self.value(thing),
            Term::Binary(operator, one, other) if is_a_calculation(*operator) => {
                self.calculation(*operator, one, other)
            }
            Term::Set(all) if all.is_empty() => say!(self, "none"),
            Term::Set(all) => {
                let members = self.values(all);
                self.list(members, "and")
            }
            Term::Entry(rank, entries) => {
                let (last, entries) = (entries.len(), self.values(entries));
                say!(self, "from-table", entries = self.list(entries, "or"), rank = self.operand(rank), last = last)
            }
            Term::Fold(how, group, value) if !matches!(how, Folding::Any | Folding::All) => {
                self.fold_value(*how, group, value)
            }
            Term::If(condition, one, other) => {
                say!(
                    self,
                    "value-if",
                    one = self.value(one),
                    condition = self.clause(condition, true),
                    other = self.value(other)
                )
            }
            Term::Text(template, values) => {
                let values = self.values(values);
                self.text(*template, &values, None)
            }
            Term::Roll(sides) => say!(self, "roll", sides = self.value(sides)),
            Term::Earlier(value) => say!(self, "earlier", value = self.value(value)),
            &Term::Unknown(span) => self.special(span),
            Term::Steps(_) if let Some((namings, result)) = term.as_result() => {
                let result = self.value(result);
                self.with_namings(result, namings)
            }
            Term::Steps(_)
            | Term::Let(..)
            | Term::Change(..)
            | Term::Emit(_)
            | Term::Each(..)
            | Term::Pick(..)
            | Term::Repeat(..) => self.action(term),
            _ => self.clause(term, true),
        }
    }

    pub(super) fn values(&mut self, all: &[Term]) -> Vec<Words> {
        all.iter().map(|term| self.value(term)).collect()
    }

    pub(super) fn special(&mut self, span: Span) -> Words {
        self.lacks_words(span, msg!("move-under-a-phrase"));
        say!(self, "special-rule")
    }

    pub(super) fn by_side(&self, side: &Term, first: Term, second: Term) -> Term {
        let first_side =
            self.program.players.map_or(Term::NONE, |players| Term::Known(0, Base::Definition(players.kind).one()));
        Term::either(Term::binary(Operator::Equal, side.clone(), first_side), first, second)
    }

    /// A number whose sign says which side it favours: "2 toward the Law".
    pub(super) fn toward(&mut self, amount: &Term) -> Words {
        let Some(players) = self.program.players.filter(|_| amount.word() != Some(0)) else {
            return self.value(amount);
        };
        let [first, second] = [0, 1].map(|side| self.value(&Term::Known(side, Base::Definition(players.kind).one())));
        match *amount {
            Term::Known(number, ty) => {
                let amount = self.value(&Term::Known(number.saturating_abs(), ty));
                say!(self, "amount-toward", amount = amount, side = if number > 0 { first } else { second })
            }
            _ => say!(self, "toward-either", amount = self.value(amount), side = first, other = second),
        }
    }

    /// A symbol that only stands for some words.
    pub(super) fn standing_for(&mut self, words: Words, base: Base) -> Term {
        Term::Symbol(self.symbol(TermSymbol { called: Some(words), is_a_named_value: true, ..TermSymbol::of(base) }))
    }

    pub(super) fn is_a_place(&self, base: Base) -> bool {
        base.kind().is_some_and(|kind| self.program.vocabulary.meaning(kind) == Some(BaseKind::District))
    }

    fn is_us(&self, side: &Term) -> bool {
        match side {
            &Term::Symbol(id) => {
                let symbol = &self.symbols[id];
                symbol.called.is_some() && !symbol.is_a_named_value && !self.in_mind.contains(&id)
            }
            Term::Named(Named { source: ValueSource::Function(id), .. }) => {
                self.index.own_side.values().any(|own| own == id)
            }
            _ => false,
        }
    }

    fn constant(&mut self, word: i64, ty: Type) -> Words {
        let thing = self.program.listed_kind(ty.base).and_then(|kind| self.program.thing(kind, word));
        match (ty.base, thing) {
            _ if word == NONE => say!(self, "none"),
            (Base::Percent, _) => say!(self, "percent", number = word),
            (Base::Bool, _) => say!(self, if word == 0 { "no" } else { "yes" }),
            (Base::Text, _) => Words::default(),
            (_, Some(thing)) => {
                let mut name = self.name_of(thing);
                if self.is_unique(thing) {
                    name.forms.push(("proper".into(), String::new()));
                }
                name
            }
            _ => word.into(),
        }
    }

    /// What a definition is called, or else its id.
    pub fn name(&mut self, id: ThingId) -> Words {
        let thing = &self.program.things[id];
        self.short_text(thing.span, &thing.name, |writer| writer.name_of(id))
    }

    /// What this many things of a kind are called, or else the kind's id.
    pub fn kind_noun(&mut self, id: KindId, count: i64) -> Words {
        let kind = &self.program.kinds[id];
        self.short_text(kind.span.unwrap_or_default(), &kind.name, |writer| writer.noun_of_kind(id, count))
    }

    /// Tells a name on a budget of its own, and gives its `id` if it is too long.
    pub(super) fn short_text(&mut self, place: Span, id: &str, tell: impl FnOnce(&mut Self) -> Words) -> Words {
        let steps_left = self.steps_left.replace(crate::source::limits::RULE_TEXT_STEPS);
        let words = self.if_affordable(place, tell);
        self.steps_left.set(steps_left);
        words.unwrap_or_else(|| id.replace('_', " ").into())
    }

    fn name_of(&mut self, id: ThingId) -> Words {
        let (program, thing) = (self.program, &self.program.things[id]);
        if let Some(&(count, wanted)) = self.index.needs.get(&id) {
            let noun = self.noun(wanted, count);
            return if self.is_unique(wanted) { noun } else { say!(self, "counted", count = count, noun = noun) };
        }
        let naming = program.kinds[thing.kind].naming.and_then(|naming| match &program.functions[naming].body.op {
            Op::Dispatch(dispatch) => dispatch.case(thing.position),
            _ => None,
        });
        match naming.map(|naming| self.expand(naming, &[self.known(id)])) {
            Some(name @ Term::Text(..)) => {
                self.depth += DEPTH_OF_A_QUOTATION;
                let name = self.value(&name);
                self.depth -= DEPTH_OF_A_QUOTATION;
                name.linked(id.index())
            }
            _ if thing.kind == tag_kind() => self.noun(id, 1),
            _ => self.word(thing.span, &thing.name),
        }
    }

    /// A tag or a type, for this many things.
    pub(super) fn noun(&mut self, id: ThingId, count: i64) -> Words {
        let thing = &self.program.things[id];
        if thing.kind == tag_kind() {
            return self.phrased_noun(thing.span, &thing.name, count).linked(id.index());
        }
        let name = self.name_of(id);
        // The name of an order is no noun.
        if self.program.kinds[thing.kind].applied_name.is_some() {
            let noun = self.noun_of_kind(thing.kind, count);
            return Words { forms: noun.forms.clone(), ..say!(self, "called", noun = noun, name = name) };
        }
        if self.is_unique(id) { name } else { self.language.counted(&name, count) }
    }

    pub(super) fn noun_of_kind(&mut self, kind: KindId, count: i64) -> Words {
        let kind = &self.program.kinds[kind];
        match kind.span.filter(|_| !kind.is_enum) {
            Some(span) => self.phrased_noun(span, &kind.name, count),
            None => say!(self, "option", count = count),
        }
    }

    fn phrased_noun(&mut self, about: Span, name: &str, count: i64) -> Words {
        let phrase = self.counted_phrase(about, PhraseForm::Main, &[], count);
        phrase.unwrap_or_else(|| self.language.counted(&self.word(about, name), count))
    }

    /// Whether there is only one thing of a definition, so that its name takes no article.
    pub(super) fn is_unique(&mut self, id: ThingId) -> bool {
        let field = self.program.conventions.fields.get(self.program.things[id].kind, KnownField::Unique);
        let reader = field.and_then(|field| self.program.fields[field].reader);
        reader.is_some_and(|reader| self.call(reader, vec![self.known(id)]).word() == Some(1))
    }

    /// The main phrase of state, a formula or an effect, or else its id.
    pub(super) fn noun_of(&mut self, named: &Named) -> Words {
        if let Some(words) = self.phrase(named, PhraseForm::Main, &[]) {
            return words;
        }
        if !self.has_steps() {
            return Words::default();
        }
        let own_name = named.source.name(self.program);
        self.lacks_words(named.about, msg!("write-a-phrase", name = own_name));
        // The name of a formula or an effect is its author's, where that of some state is mostly a plain noun.
        if let ValueSource::Function(id) = named.source
            && matches!(self.program.functions[id].role, Role::Formula | Role::Effect)
        {
            let is_an_effect = self.program.functions[id].role == Role::Effect;
            return say!(
                self,
                if is_an_effect || named.ty == Type::BOOL { "special-rule-applies" } else { "special-value" }
            );
        }
        let (name, arguments) = (self.word(named.about, own_name), self.values(&named.arguments));
        if arguments.is_empty() {
            name
        } else {
            say!(self, "with-details", name = name, details = self.list(arguments, "comma"))
        }
    }

    fn calculation(&mut self, operator: Operator, one: &Term, other: &Term) -> Words {
        let key = match (operator, one, other) {
            (Operator::Multiply | Operator::Min | Operator::Max, one, Term::Known(..)) if one.word().is_none() => {
                return self.calculation(operator, other, one);
            }
            (Operator::Multiply, Term::Known(..), Term::Fold(Folding::Count, group, _)) => {
                return say!(self, "for-each", what = self.value(one), group = self.things(group, 1));
            }
            (Operator::Subtract, Term::Known(0, _), _) => {
                return say!(self, "negative", value = self.operand(other));
            }
            (Operator::Min | Operator::Max, Term::Known(..), _) => {
                let key = if operator == Operator::Min { "at-most" } else { "at-least" };
                return say!(self, key, what = self.value(other), bound = self.value(one));
            }
            (Operator::Add, Term::Entry(..) | Term::Binary(Operator::Gap | Operator::Remainder, ..), _) => "plus",
            (Operator::Subtract, Term::Entry(..) | Term::Binary(Operator::Gap | Operator::Remainder, ..), _) => "minus",
            (Operator::Add | Operator::Union, ..) => {
                return say!(self, "plus", one = self.value(one), other = self.value(other));
            }
            (Operator::Subtract | Operator::Difference, ..) => {
                return say!(self, "minus", one = self.value(one), other = self.operand(other));
            }
            (Operator::Gap, _, Term::Known(0, _)) => return say!(self, "without-sign", value = self.operand(one)),
            (Operator::Gap, ..) => "gap-between",
            (Operator::Remainder, ..) => "remainder",
            (Operator::Multiply, ..) => "times",
            (Operator::Divide, ..) => "divided",
            (Operator::Of, ..) => "share",
            (Operator::Min, ..) => "lesser",
            _ => "greater",
        };
        say!(self, key, one = self.operand(one), other = self.operand(other))
    }

    fn operand(&mut self, term: &Term) -> Words {
        let words = self.value(term);
        let is_loose = matches!(
            term,
            Term::If(..)
                | Term::Entry(..)
                | Term::Binary(Operator::Add | Operator::Subtract | Operator::Min | Operator::Max, ..)
                | Term::Binary(Operator::Remainder | Operator::Gap, ..)
        );
        if is_loose { say!(self, "aside", words = words) } else { words }
    }
}

fn is_a_calculation(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, Add | Subtract | Multiply | Divide | Of | Remainder | Gap | Min | Max | Union | Difference)
}
