//! Tells a value: a name, a number, a calculation.

use super::Teller;
use super::term::{Named, Term};
use crate::compile::ir::{
    Base, Folding, Form, Id, KindId, NONE, Op, Operator, TextSource, ThingId, Type, need_kind, tag_kind,
};
use crate::present::words::{Words, say};
use crate::source::Span;

impl Teller<'_> {
    pub(super) fn value(&mut self, term: &Term) -> Words {
        if !self.spend() {
            return say!(self.language, "special-rule");
        }
        crate::source::limits::with_stack(|| self.told_value(term))
    }

    fn told_value(&mut self, term: &Term) -> Words {
        let language = self.language;
        match term {
            &Term::Known(word, ty) => self.constant(word, ty),
            &Term::Symbol(symbol) => self.pronoun(symbol),
            Term::Enemy(side) if self.is_us(side) => say!(language, "the-enemy"),
            Term::Enemy(side) => say!(language, "enemy-of", side = self.value(side)),
            Term::Direction(side) => self.value(&self.by_side(side, Term::number(1), Term::number(-1))),
            Term::Named(named) if named.ty != Type::BOOL => self.noun_of(named),
            Term::Applied(thing, arguments) => {
                let (name, arguments) = (self.name(*thing), self.values(arguments));
                let parameters = &self.program.things[*thing].parameters;
                if arguments.is_empty() {
                    name
                } else if parameters.len() == 1 && self.is_a_place(parameters[0].ty.base) {
                    say!(language, "in-place", what = name, place = &arguments[0])
                } else {
                    say!(language, "with-details", name = name, details = language.list(arguments, "comma"))
                }
            }
            Term::TypeOf(thing) => self.value(thing),
            Term::Binary(operator, one, other) if is_a_calculation(*operator) => {
                self.calculation(*operator, one, other)
            }
            Term::Set(all) if all.is_empty() => say!(language, "none"),
            Term::Set(all) => language.list(self.values(all), "and"),
            Term::Fold(how, group, value) if !matches!(how, Folding::Any | Folding::All) => {
                self.fold_value(*how, group, value)
            }
            Term::If(condition, one, other) => {
                say!(
                    language,
                    "value-if",
                    one = self.value(one),
                    condition = self.clause(condition, true),
                    other = self.value(other)
                )
            }
            Term::Text(template, values) => {
                let template = &self.program.templates[*template];
                let place = if let TextSource::Written(place) = template.source { Some(place) } else { None };
                language.text(place, &template.pieces, &self.values(values))
            }
            Term::Roll(sides) => say!(language, "roll", sides = self.value(sides)),
            Term::Earlier(value) => say!(language, "earlier", value = self.value(value)),
            &Term::Unknown(span) => self.special(span),
            Term::Steps(_) | Term::Change(..) | Term::Emit(_) | Term::Each(..) | Term::Pick(..) | Term::Repeat(..) => {
                self.action(term)
            }
            _ => self.clause(term, true),
        }
    }

    fn values(&mut self, all: &[Term]) -> Vec<Words> {
        all.iter().map(|term| self.value(term)).collect()
    }

    pub(super) fn special(&mut self, span: Span) -> Words {
        self.unphrased.insert(span, "move this into a `fn` or an `effect` with a phrase".into());
        say!(self.language, "special-rule")
    }

    pub(super) fn by_side(&self, side: &Term, first: Term, second: Term) -> Term {
        let first_side =
            self.program.players.map_or(Term::NONE, |players| Term::Known(0, Base::Definition(players.kind).one()));
        Term::either(Term::binary(Operator::Equal, side.clone(), first_side), first, second)
    }

    pub(super) fn is_a_place(&self, base: Base) -> bool {
        base.kind().is_some_and(|kind| self.program.kinds[kind].name == "district")
    }

    fn is_us(&self, side: &Term) -> bool {
        match side {
            &Term::Symbol(symbol) => self.symbols[symbol].called.is_some() && !self.in_mind.contains(&symbol),
            Term::Named(named) => named.name.ends_with(".us"),
            _ => false,
        }
    }

    fn constant(&mut self, word: i64, ty: Type) -> Words {
        let thing = self.program.listed_kind(ty.base).and_then(|kind| self.program.thing(kind, word));
        match (ty.base, thing) {
            _ if word == NONE => say!(self.language, "none"),
            (Base::Percent, _) => say!(self.language, "percent", number = word),
            (Base::Bool, _) => say!(self.language, if word == 0 { "no" } else { "yes" }),
            (Base::Text, _) => Words::default(),
            (_, Some(thing)) => {
                let mut name = self.name(thing);
                name.forms.extend(self.is_unique(thing).then(|| ("proper".into(), String::new())));
                name
            }
            _ => word.into(),
        }
    }

    pub fn name(&mut self, id: ThingId) -> Words {
        let (program, thing) = (self.program, &self.program.things[id]);
        if let Some(&(_, count, wanted)) = program.needs.iter().find(|need| need.0 == id && thing.kind == need_kind()) {
            let noun = self.noun(wanted, count);
            return if self.is_unique(wanted) {
                noun
            } else {
                say!(self.language, "counted", count = count, noun = noun)
            };
        }
        let naming = program.kinds[thing.kind].naming.and_then(|naming| match &program.functions[naming].body.op {
            Op::Dispatch(dispatch) => dispatch.case(thing.position),
            _ => None,
        });
        match naming.map(|naming| self.expand(naming, &[self.known(id)])) {
            Some(name @ Term::Text(..)) => {
                self.depth += 10;
                let name = self.value(&name);
                self.depth -= 10;
                name.linked(id.index())
            }
            _ if thing.kind == tag_kind() => self.noun(id, 1),
            _ => self.language.word(thing.span, &thing.name),
        }
    }

    /// A tag or a type, for this many things.
    pub(super) fn noun(&mut self, id: ThingId, count: i64) -> Words {
        let thing = &self.program.things[id];
        if thing.kind == tag_kind() {
            return self.phrased_noun(thing.span, &thing.name, count).linked(id.index());
        }
        let name = self.name(id);
        // The name of an order is no noun.
        if self.program.kinds[thing.kind].applied_name.is_some() {
            let noun = self.kind_noun(thing.kind, count);
            return Words { forms: noun.forms.clone(), ..say!(self.language, "called", noun = noun, name = name) };
        }
        if self.is_unique(id) { name } else { self.language.counted(&name, count) }
    }

    pub fn kind_noun(&mut self, kind: KindId, count: i64) -> Words {
        let kind = &self.program.kinds[kind];
        match kind.span.filter(|_| !kind.is_enum) {
            Some(span) => self.phrased_noun(span, &kind.name, count),
            None => say!(self.language, "option", count = count),
        }
    }

    fn phrased_noun(&mut self, about: Span, name: &str, count: i64) -> Words {
        let phrase = self.counted_phrase(about, Form::Main, &[], count);
        phrase.unwrap_or_else(|| self.language.counted(&self.language.word(about, name), count))
    }

    /// Whether there is only one, so that its name takes no article.
    pub(super) fn is_unique(&mut self, id: ThingId) -> bool {
        let fields =
            self.program.kinds[self.program.things[id].kind].fields.iter().map(|&field| &self.program.fields[field]);
        let reader =
            fields.filter(|field| field.name == "unique" && field.ty == Type::BOOL).find_map(|field| field.reader);
        reader.is_some_and(|reader| self.call(reader, vec![self.known(id)]).word() == Some(1))
    }

    /// Its main phrase, or else its name.
    pub(super) fn noun_of(&mut self, named: &Named) -> Words {
        self.phrase(named, Form::Main, &[]).unwrap_or_else(|| {
            let own_name = named.name.rsplit('.').next().unwrap_or_default();
            self.unphrased.insert(named.about, format!("write `phrase \"…\"` above `{own_name}`"));
            let (name, arguments) = (self.language.word(named.about, own_name), self.values(&named.arguments));
            if arguments.is_empty() {
                name
            } else {
                say!(self.language, "with-details", name = name, details = self.language.list(arguments, "comma"))
            }
        })
    }

    fn calculation(&mut self, operator: Operator, one: &Term, other: &Term) -> Words {
        let language = self.language;
        let key = match (operator, one, other) {
            (Operator::Multiply | Operator::Min | Operator::Max, one, Term::Known(..)) if one.word().is_none() => {
                return self.calculation(operator, other, one);
            }
            (Operator::Multiply, Term::Known(..), Term::Fold(Folding::Count, group, _)) => {
                return say!(language, "for-each", what = self.value(one), group = self.things(group, 1));
            }
            (Operator::Subtract, Term::Known(0, _), _) => {
                return say!(language, "negative", value = self.operand(other));
            }
            (Operator::Min | Operator::Max, Term::Known(..), _) => {
                let key = if operator == Operator::Min { "at-most" } else { "at-least" };
                return say!(language, key, what = self.value(other), bound = self.value(one));
            }
            (Operator::Add | Operator::Union, ..) => {
                return say!(language, "plus", one = self.value(one), other = self.value(other));
            }
            (Operator::Subtract | Operator::Difference, ..) => {
                return say!(language, "minus", one = self.value(one), other = self.operand(other));
            }
            (Operator::Multiply, ..) => "times",
            (Operator::Divide, ..) => "divided",
            (Operator::Of, ..) => "share",
            (Operator::Min, ..) => "lesser",
            _ => "greater",
        };
        say!(language, key, one = self.operand(one), other = self.operand(other))
    }

    fn operand(&mut self, term: &Term) -> Words {
        let words = self.value(term);
        let is_loose = matches!(
            term,
            Term::If(..) | Term::Binary(Operator::Add | Operator::Subtract | Operator::Min | Operator::Max, ..)
        );
        if is_loose { say!(self.language, "aside", words = words) } else { words }
    }
}

fn is_a_calculation(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, Add | Subtract | Multiply | Divide | Of | Min | Max | Union | Difference)
}
