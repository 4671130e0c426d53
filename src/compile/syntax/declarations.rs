//! Reads declarations, kinds and definitions.

use super::Rule;
use super::ast::*;
use super::builder::{Pair, Parts, TreeBuilder};
use crate::source::{Code, Diagnostic, Span, msg};

fn mode(parts: &mut Parts) -> Mode {
    let modes = [(Rule::k_private, Mode::Private), (Rule::k_patch, Mode::Patch), (Rule::k_replace, Mode::Replace)];
    modes.into_iter().find(|(keyword, _)| parts.has(*keyword)).map_or(Mode::New, |(_, mode)| mode)
}

/// What a declaration or a member is known by, and the name in it if it has one.
fn heading<'a>(pair: &Pair<'a>) -> (String, Option<Pair<'a>>) {
    let is_a_name = |part: &Pair| matches!(part.as_rule(), Rule::name | Rule::qualified | Rule::word | Rule::path);
    let mut parts = pair.clone().into_inner();
    let first = parts.peek().map_or("", |first| first.as_str());
    let name = match pair.as_rule() {
        Rule::definition => parts.nth(1),
        Rule::template => parts.nth(1).and_then(|definition| definition.into_inner().nth(1)),
        Rule::offer => parts.nth(1).and_then(|head| head.into_inner().next()),
        _ => parts.find(is_a_name),
    };
    let title = match (pair.as_rule(), &name) {
        (Rule::reaction | Rule::modifier, Some(name)) => format!("{first} {}", name.as_str()),
        (_, Some(name)) => name.as_str().into(),
        (_, None) => first.into(),
    };
    (title, name)
}

impl TreeBuilder<'_> {
    /// Reads something that may have phrases before it and texts in it.
    fn worded<T>(&mut self, phrases: Vec<Pair>, mode: Mode, pair: Pair, read: impl FnOnce(&mut Self, Pair) -> T) -> T {
        let (title, name) = heading(&pair);
        self.within(&title, |builder| {
            let has_an_id = mode != Mode::Patch && matches!(pair.as_rule(), Rule::tag | Rule::kind | Rule::variable);
            if let Some(name) = name.filter(|_| has_an_id || !phrases.is_empty()).map(|name| builder.name(name)) {
                let forms = builder.phrases(phrases, name.span);
                let (sort, form) =
                    if pair.as_rule() == Rule::variable { (Sort::Counter, "label") } else { (Sort::Word, "") };
                if has_an_id && !forms.iter().any(|given| given == form) {
                    builder.note_name(sort, &name);
                }
            }
            read(builder, pair)
        })
    }

    pub fn declaration(&mut self, pair: Pair) -> Option<Declaration> {
        let span = self.span(&pair);
        let mut outer = Parts::of(pair);
        let (phrases, mode, pair) = (outer.many(Rule::phrase), mode(&mut outer), outer.next()?);
        if pair.as_rule() == Rule::test {
            return Some(Declaration::Test(self.test(Parts::of(pair))?.into()));
        }
        let span = if phrases.is_empty() { span } else { self.span(&pair) };
        self.worded(phrases, mode, pair, |builder, pair| builder.declared(pair, mode, span))
    }

    fn declared(&mut self, pair: Pair, mode: Mode, span: Span) -> Option<Declaration> {
        let mut parts = Parts::of(pair.clone());
        Some(match pair.as_rule() {
            Rule::kind => Declaration::Kind(Box::new(self.kind(parts, mode)?)),
            Rule::function | Rule::named_formula => Declaration::Function(self.function(parts, mode, span)?.into()),
            Rule::setting => Declaration::Setting {
                name: self.name(parts.after_keyword()?),
                ty: parts.optional(Rule::type_name).and_then(|ty| self.type_name(ty)).map(Box::new),
                value: self.expression(parts.next()?)?,
                span,
            },
            Rule::tag => Declaration::Tag(self.name(parts.after_keyword()?)),
            Rule::enumeration => Declaration::Enum {
                name: self.name(parts.after_keyword()?),
                variants: parts.map(|variant| self.word_for_players(variant)).collect(),
            },
            Rule::event => Declaration::Event {
                is_menu: parts.next()?.as_rule() == Rule::k_menu,
                name: self.name(parts.next()?),
                parameters: self.parameters(parts.next()?)?,
            },
            Rule::flow => Declaration::Flow { body: self.block(parts.after_keyword()?)?, span },
            Rule::sheet => {
                let kind = self.name(parts.after_keyword()?);
                let (path, span) = self.text_as_written(parts.next()?)?;
                Declaration::Sheet(Sheet { mode, kind, path, span })
            }
            _ => Declaration::Member(self.member(pair, mode, span)?),
        })
    }

    fn word_for_players(&mut self, pair: Pair) -> Name {
        let name = self.name(pair);
        self.within(&name.text, |builder| builder.note_name(Sort::Word, &name));
        name
    }

    /// A title or a path, in which braces mean nothing.
    fn text_as_written(&mut self, text: Pair) -> Option<(String, Span)> {
        Some((text.as_str().strip_prefix('"')?.strip_suffix('"')?.replace("\\\"", "\""), self.span(&text)))
    }

    fn test(&mut self, mut parts: Parts) -> Option<Test> {
        let (title, span) = self.text_as_written(parts.after_keyword()?)?;
        let level = if parts.has(Rule::k_in) { Some(self.name(parts.next()?)) } else { None };
        let after = if parts.has(Rule::k_after) { Some(self.text_as_written(parts.next()?)?) } else { None };
        let players = if parts.has(Rule::k_for) { Some(self.located_number(parts.next()?)) } else { None };
        parts.has(Rule::k_players);
        let seed = if parts.has(Rule::k_with) { parts.after_keyword() } else { None };
        let seed = seed.map_or(0, |seed| seed.as_str().parse().unwrap_or_else(|_| self.number(&seed) as u64));
        Some(Test { title, level, after, players, seed, body: self.block(parts.last()?)?, span })
    }

    fn located_number(&mut self, pair: Pair) -> (i64, Span) {
        (self.number(&pair), self.span(&pair))
    }

    fn function(&mut self, mut parts: Parts, mode: Mode, span: Span) -> Option<Function> {
        let form = match parts.next()?.as_rule() {
            Rule::k_fn => FunctionForm::Fn,
            Rule::k_effect => FunctionForm::Effect,
            _ => FunctionForm::Let,
        };
        let name = self.name(parts.next()?);
        let parameters = self.optional_parameters(&mut parts).unwrap_or_default();
        let returns = parts.optional(Rule::type_name).and_then(|ty| self.type_name(ty));
        let priority = if parts.has(Rule::k_priority) { Some(self.located_number(parts.next()?)) } else { None };
        let body = if form == FunctionForm::Let { self.expression(parts.next()?)? } else { self.block(parts.next()?)? };
        Some(Function { mode, form, name, parameters, returns, priority, body, span })
    }

    fn optional_parameters(&mut self, parts: &mut Parts) -> Option<Vec<Parameter>> {
        self.parameters(parts.optional(Rule::parameters)?)
    }

    fn parameters(&mut self, pair: Pair) -> Option<Vec<Parameter>> {
        let read = |pair| {
            let mut parts = Parts::of(pair);
            Some(Parameter { name: self.name(parts.next()?), ty: parts.next().and_then(|ty| self.type_name(ty)) })
        };
        Parts::of(pair).read_all(read)
    }

    pub fn type_name(&mut self, pair: Pair) -> Option<TypeName> {
        let span = self.span(&pair);
        let mut outer = Parts::of(pair);
        let first = outer.next()?;
        let mut parts = Parts::of(first.clone());
        let form = match first.as_rule() {
            Rule::range_type => {
                TypeForm::Range(self.number(&parts.next()?), parts.after_keyword().map(|most| self.number(&most)))
            }
            Rule::collection => {
                TypeForm::Collection { container: self.name(parts.next()?), element: self.name(parts.after_keyword()?) }
            }
            _ => TypeForm::Named { name: self.name(first), optional: outer.has(Rule::question) },
        };
        Some(TypeName { form, span })
    }

    fn variable(&mut self, mut parts: Parts, mode: Mode, span: Span) -> Option<Variable> {
        let name = self.name(parts.after_keyword()?);
        let indices = parts.optional(Rule::indices).into_iter().flat_map(Parts::of);
        Some(Variable {
            mode,
            name,
            indices: indices.map(|index| self.name(index)).collect(),
            ty: self.type_name(parts.next()?)?,
            initial: parts.optional(Rule::expression).and_then(|value| self.expression(value)),
            given: parts.has(Rule::k_given),
            visible_to: parts.next().and_then(|clause| self.last_expression(clause)),
            span,
        })
    }

    fn kind(&mut self, mut parts: Parts, mode: Mode) -> Option<Kind> {
        let name = self.name(parts.after_keyword()?);
        let set = parts.optional(Rule::name).map(|set| self.name(set));
        let parent =
            parts.optional(Rule::parent).and_then(|clause| Some(self.name(Parts::of(clause).after_keyword()?)));
        let makes = parts.optional(Rule::makes).and_then(|clause| {
            let mut names = Parts::of(clause);
            Some((self.name(names.after_keyword()?), self.name(names.next()?)))
        });
        let mut members = Vec::new();
        while parts.peek().is_some() {
            members.push(self.worded(parts.many(Rule::phrase), Mode::New, parts.next()?, Self::kind_member)?);
        }
        Some(Kind { mode, name, set, parent, makes, members })
    }

    fn kind_member(&mut self, pair: Pair) -> Option<KindMember> {
        let span = self.span(&pair);
        let mut parts = Parts::of(pair.clone());
        Some(match pair.as_rule() {
            Rule::variable => KindMember::State(self.variable(parts, Mode::New, span)?),
            Rule::named_formula => KindMember::Let(self.function(parts, Mode::New, span)?),
            Rule::hook_signature => KindMember::Hook {
                name: self.name(parts.after_keyword()?),
                parameters: self.optional_parameters(&mut parts).unwrap_or_default(),
            },
            Rule::in_force => KindMember::InForce(match parts.last()? {
                always if always.as_rule() == Rule::k_always => Expr { form: Form::Bool(true), span },
                condition => self.expression(condition)?,
            }),
            Rule::presence => KindMember::Present(self.last_expression(pair)?),
            Rule::visibility => KindMember::VisibleTo(self.last_expression(pair)?),
            Rule::seats => {
                let least = self.number(&parts.after_keyword()?);
                KindMember::Players {
                    least,
                    most: parts.after_keyword().map_or(least, |most| self.number(&most)),
                    span,
                }
            }
            Rule::one_at_a_time => KindMember::OneAtATime,
            Rule::takes_parameters => KindMember::TakesParameters,
            _ => KindMember::Field(FieldSignature {
                name: self.name(parts.next()?),
                parameters: self.optional_parameters(&mut parts),
                ty: self.type_name(parts.next()?)?,
                default: parts.optional(Rule::expression).and_then(|value| self.expression(value)),
                note: parts.next().and_then(|note| match note.as_rule() {
                    Rule::k_both => Some(FieldNote::BothWays),
                    Rule::k_named => Some(FieldNote::Named),
                    _ => Some(FieldNote::From(self.name(Parts::of(note).after_keyword()?))),
                }),
                span,
            }),
        })
    }

    fn member(&mut self, pair: Pair, mode: Mode, span: Span) -> Option<Member> {
        let mut parts = Parts::of(pair.clone());
        Some(match pair.as_rule() {
            Rule::field => self.field(parts)?,
            Rule::assignment_of_setting => {
                Member::Set { name: self.name(parts.after_keyword()?), value: self.expression(parts.next()?)? }
            }
            Rule::variable => Member::Variable(self.variable(parts, mode, span)?.into()),
            Rule::hand_on => Member::HandOn(parts.skip(2).map(|state| self.expression(state)).collect::<Option<_>>()?),
            Rule::body => {
                Member::OwnHook { name: self.name(parts.next()?), filter: None, body: self.block(parts.next()?)? }
            }
            Rule::own_hook => Member::OwnHook {
                name: self.name(parts.after_keyword()?),
                filter: self.filter(&mut parts).map(Box::new),
                body: self.block(parts.next()?)?,
            },
            Rule::reaction => Member::Reaction(self.listener(parts, span)?.into()),
            Rule::modifier => Member::Modifier(self.listener(parts, span)?.into()),
            Rule::offer => {
                let head = parts.after_keyword()?;
                let menu = self.name(parts.after_keyword()?);
                let parameters = self.parameters(parts.next()?)?;
                Member::Offer(Box::new(Offer { menu, parameters, option: self.option(head, parts)?, span }))
            }
            Rule::removal => {
                Member::Removal { kind: self.name(parts.after_keyword()?), path: self.path(parts.next()?)? }
            }
            _ => Member::Definition(self.definition(pair, mode, span)?),
        })
    }

    fn field(&mut self, mut parts: Parts) -> Option<Member> {
        let name = self.name(parts.next()?);
        let sign = parts.optional(Rule::assign);
        if let Some(equals) = sign.as_ref().filter(|sign| sign.as_str() == "=") {
            let error = Diagnostic::new(Code::Syntax, self.span(equals), msg!("field-with-equals"));
            self.report(error.hint(msg!("field-with-equals-hint", name = &name.text)));
        }
        let change = sign.and_then(|sign| super::statements::change(&sign));
        Some(Member::Field { name, change, value: self.expression(parts.next()?)? })
    }

    fn listener(&mut self, mut parts: Parts, span: Span) -> Option<Listener> {
        let target = self.name(parts.after_keyword()?);
        let parameters = self.optional_parameters(&mut parts).unwrap_or_default();
        let filter = self.filter(&mut parts);
        let last = parts.next()?;
        let body = if last.as_rule() == Rule::block { self.block(last)? } else { self.expression(last)? };
        Some(Listener { target, parameters, filter, body, span })
    }

    pub fn path(&mut self, pair: Pair) -> Option<Vec<Name>> {
        Parts::of(pair).read_all(|name| Some(self.name(name)))
    }

    fn definition(&mut self, whole: Pair, own_mode: Mode, span: Span) -> Option<Definition> {
        let is_template = whole.as_rule() == Rule::template;
        let mut parts = Parts::of(if is_template { Parts::of(whole.clone()).last()? } else { whole.clone() });
        let kind = self.name(parts.next()?);
        let path = self.path(parts.next()?)?;
        let (mut parameters, mut like) = (self.optional_parameters(&mut parts), None);
        if let Some(mut likeness) = parts.optional(Rule::likeness).map(Parts::of) {
            like = Some(self.path(likeness.after_keyword()?)?);
            parameters = parameters.or(self.optional_parameters(&mut likeness));
        }
        let (name, mut members) = (path.last()?, Vec::with_capacity(parts.clone().count()));
        let doc = self.doc_comment(self.span(&whole), name);
        while parts.peek().is_some() {
            let (phrases, mode, pair) = (parts.many(Rule::phrase), mode(&mut parts), parts.next()?);
            let span = self.span(&pair);
            let read =
                |builder: &mut Self, pair: Pair| crate::source::limits::with_stack(|| builder.member(pair, mode, span));
            members.push(self.worded(phrases, mode, pair, read)?);
        }
        let is_named = members.iter().any(|member| matches!(member, Member::Field { name, .. } if name.text == "name"));
        if !is_named && !is_template && own_mode != Mode::Patch {
            self.within("name", |builder| builder.note_name(Sort::Name, name));
        }
        for Parameter { name, ty } in parameters.iter().flatten() {
            let is_a_thing = |ty: &TypeName| matches!(&ty.form, TypeForm::Named { name, .. } if name.text != "Bool");
            if !ty.as_ref().is_some_and(is_a_thing) {
                self.within(&name.text, |builder| builder.note_name(Sort::Word, name));
            }
        }
        Some(Definition { mode: own_mode, is_template, kind, path, parameters, like, members, doc, span })
    }
}
