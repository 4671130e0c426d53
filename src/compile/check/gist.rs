//! What a piece of code says, apart from how it is spelt.
//!
//! It is read from the syntax, since code that a later pack overrules is never checked and so has no IR.
//!
//! Invariant: two pieces with the same gist, in the same definition, do the same. A setting is never taken for its
//! value, which a level, a test or `--set` may change.

use super::Checker;
use super::names::{Meaning, Space};
use crate::compile::ir::{Id, KindId, Operator, ThingId, calculate};
use crate::compile::syntax::ast::{self, BinaryOp, Form, Member, MenuEntry, Name, TypeForm};
use crate::source::limits;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gist {
    Number(i64),
    Text(String),
    /// A local, a parameter, or something else that the code around gives.
    Near(String),
    /// With the pack that declares it.
    Declared(String, usize),
    /// A word or a sign of the language, with its parts.
    Node(&'static str, Vec<Gist>),
}

impl Gist {
    pub fn word(word: &'static str) -> Self {
        Self::Node(word, Vec::new())
    }

    fn flag(is_set: bool) -> Self {
        Self::Number(is_set.into())
    }

    /// Whether it is worked out without a call, so that it may change places with another.
    fn is_plain(&self) -> bool {
        !matches!(self, Self::Node(word, _) if !["variant", "need"].contains(word))
    }

    pub fn mentions(&self, wanted: &Self) -> bool {
        self == wanted || matches!(self, Self::Node(_, parts) if parts.iter().any(|part| part.mentions(wanted)))
    }
}

pub struct GistReader<'c, 'a> {
    checker: &'c Checker<'a>,
    /// The names that hide those of packs here.
    near: Vec<String>,
    /// The names of nested definitions and state, which also hide a name that is called.
    nested: Vec<String>,
}

impl<'c, 'a> GistReader<'c, 'a> {
    pub fn within(checker: &'c Checker<'a>, thing: Option<ThingId>) -> Self {
        let (mut reader, things) = (Self { checker, near: Vec::new(), nested: Vec::new() }, &checker.program.things);
        for thing in std::iter::successors(thing, |&inner| things[inner].parent) {
            reader.enter_kind(things[thing].kind);
            reader.near.extend(things[thing].parameters.iter().map(|parameter| parameter.name.clone()));
            reader.nested.extend(checker.scoped.get(&thing).into_iter().flat_map(|names| names.keys().cloned()));
        }
        reader
    }

    fn enter_kind(&mut self, kind: KindId) {
        let program = &self.checker.program;
        let readers = program.kinds[kind].fields.iter().filter_map(|&field| program.fields[field].reader);
        let runners = program.kinds[kind].hooks.iter().map(|&hook| program.hooks[hook].runner);
        let parameters = readers.chain(runners).flat_map(|function| program.functions[function].parameters());
        self.near.extend(parameters.map(|parameter| parameter.name.clone()));
        self.near.extend(self.checker.kinds[kind].lets.keys().cloned());
    }

    /// The names that `inside` brings in end with it.
    fn scope(&mut self, word: &'static str, inside: impl FnOnce(&mut Self) -> Vec<Gist>) -> Gist {
        let (near, nested) = (self.near.len(), self.nested.len());
        let parts = limits::with_stack(|| inside(self));
        self.near.truncate(near);
        self.nested.truncate(nested);
        Gist::Node(word, parts)
    }

    pub fn bind(&mut self, name: &str) -> Gist {
        self.near.push(name.into());
        Gist::Near(name.into())
    }

    fn declared(&self, space: Space, name: &Name) -> Option<Gist> {
        Some(Gist::Declared(name.text.clone(), self.checker.home_of(space, name)?))
    }

    fn named(&self, space: Space, name: &Name) -> Gist {
        self.declared(space, name).unwrap_or_else(|| Gist::Near(name.text.clone()))
    }

    fn plain_name(&self, name: &Name) -> Gist {
        let (text, is_bare) = (&name.text, name.pack.is_none());
        if is_bare && (self.near.contains(text) || self.nested.contains(text)) {
            return Gist::Near(text.clone());
        }
        let gist = self.declared(Space::Plain, name).unwrap_or_else(|| self.named(Space::Type, name));
        // Only types tell a variant from what a pack declares under the same name.
        let is_a_variant = self.checker.program.kinds.ids().any(|kind| self.checker.variant(kind, text).is_some());
        if is_bare && is_a_variant { Gist::Node("variant", vec![gist]) } else { gist }
    }

    fn called(&self, name: &Name) -> Gist {
        let is_nested = name.pack.is_none() && self.nested.contains(&name.text);
        self.declared(Space::Called, name).filter(|_| !is_nested).unwrap_or_else(|| self.member_name(name))
    }

    /// Two packs may each give a kind a field or a hook of the same name.
    fn member_name(&self, name: &Name) -> Gist {
        let (checker, kinds) = (self.checker, || self.checker.program.kinds.ids());
        let fields = kinds().filter_map(|kind| checker.field(kind, &name.text, name.span)).map(Id::index);
        let hooks = kinds().filter_map(|kind| checker.hook(kind, &name.text, name.span)).map(Id::index);
        let ids = fields.chain(hooks).map(|id| Gist::Number(id as i64));
        Gist::Node("member", [Gist::Text(name.text.clone())].into_iter().chain(ids).collect())
    }

    fn all<'e>(&mut self, written: impl IntoIterator<Item = &'e ast::Expr>) -> Gist {
        Gist::Node("", written.into_iter().map(|one| self.expression(one)).collect())
    }

    fn operation(&mut self, operator: BinaryOp, left: &ast::Expr, right: &ast::Expr) -> Gist {
        let mut sides = vec![self.expression(left), self.expression(right)];
        let arithmetic = match operator {
            BinaryOp::Add => Some(Operator::Add),
            BinaryOp::Subtract => Some(Operator::Subtract),
            BinaryOp::Multiply => Some(Operator::Multiply),
            BinaryOp::Divide => Some(Operator::Divide),
            _ => None,
        };
        if let (Some(operator), &[Gist::Number(one), Gist::Number(other)]) = (arithmetic, &sides[..])
            && let Some(result) = calculate(operator, one, other)
        {
            return Gist::Number(result);
        }
        let commutes = matches!(operator, BinaryOp::Add | BinaryOp::Multiply | BinaryOp::Equal | BinaryOp::NotEqual);
        if commutes && sides.iter().all(Gist::is_plain) {
            sides.sort();
        }
        Gist::Node(operator.spelling(), sides)
    }

    fn set(mut members: Vec<Gist>) -> Gist {
        if members.iter().all(Gist::is_plain) {
            members.sort();
            members.dedup();
        }
        Gist::Node("[]", members)
    }

    pub fn expression(&mut self, written: &ast::Expr) -> Gist {
        limits::with_stack(|| self.form(&written.form))
    }

    fn form(&mut self, form: &Form) -> Gist {
        let (word, parts) = match form {
            &Form::Number(number) => return Gist::Number(number),
            &Form::Percent(number) => ("%", vec![Gist::Number(number)]),
            &Form::Bool(truth) => return Gist::word(if truth { "true" } else { "false" }),
            Form::None => return Gist::word("none"),
            Form::Invalid => return Gist::word("?"),
            Form::Break => return Gist::word("break"),
            Form::Text(pieces, values, _) => {
                ("\"", pieces.iter().cloned().map(Gist::Text).chain([self.all(values)]).collect())
            }
            Form::Name(name) => return self.plain_name(name),
            Form::Call(name, arguments) => ("()", vec![self.called(name), self.all(arguments)]),
            Form::Field(owner, name, arguments) => {
                (".", vec![self.expression(owner), self.member_name(name), self.all(arguments.iter().flatten())])
            }
            Form::Index(state, indices) => ("index", vec![self.expression(state), self.all(indices)]),
            Form::Not(inner) => ("not", vec![self.expression(inner)]),
            Form::Negate(inner) => match self.expression(inner) {
                Gist::Number(number) if number >= 0 => return Gist::Number(-number),
                other => ("negate", vec![other]),
            },
            Form::Binary(operator, left, right) => return self.operation(*operator, left, right),
            Form::List(items) => return Self::set(items.iter().map(|item| self.expression(item)).collect()),
            Form::Tally(entries) => {
                let need =
                    |(count, name): &(_, _)| Gist::Node("need", vec![Gist::Number(*count), self.plain_name(name)]);
                return Self::set(entries.iter().map(need).collect());
            }
            Form::Over { name, value, query, fallback } => {
                let how = Gist::Text(name.as_ref().map(|name| name.text.clone()).unwrap_or_default());
                ("over", vec![how, self.for_each(query, value.as_deref()), self.all(fallback.as_deref())])
            }
            Form::If(arms, otherwise) => {
                let mut parts: Vec<Gist> = arms.iter().map(|arm| self.arm(arm)).collect();
                parts.push(self.all(otherwise.as_deref()));
                ("if", parts)
            }
            Form::Block(lines) => return self.scope("{}", |it| lines.iter().map(|line| it.expression(line)).collect()),
            Form::Let(name, ty, value) => {
                ("let", vec![self.ty(ty.as_deref()), self.expression(value), self.bind(&name.text)])
            }
            Form::Assign(target, change, value) => ("=", vec![sign(*change), self.all([&**target, value])]),
            Form::For(query, body) => ("for", vec![self.for_each(query, Some(body))]),
            Form::While(condition, body) => ("while", vec![self.all([&**condition, body])]),
            Form::Repeat(times, body) => ("repeat", vec![self.all([&**times, body])]),
            Form::Chance(odds, then, otherwise) => {
                ("chance", vec![self.all([&**odds, then]), self.all(otherwise.as_deref())])
            }
            Form::Pick { query, weight, body, otherwise } => {
                let picked =
                    self.scope("each", |it| vec![it.query(query), it.all(weight.as_deref()), it.expression(body)]);
                ("pick", vec![picked, self.all(otherwise.as_deref())])
            }
            Form::Say(text, audience) => ("say", vec![self.expression(text), self.all(audience.as_deref())]),
            Form::Emit(name, arguments, by) => {
                ("emit", vec![self.named(Space::Event, name), self.all(arguments), self.all(by.as_deref())])
            }
            Form::Run(hook) => ("run", vec![self.expression(hook)]),
            Form::Return(value) => ("return", vec![self.all(value.as_deref())]),
            Form::Choose { asking, query, body, otherwise } => (
                "choose",
                vec![self.asking(asking), self.for_each(query, body.as_deref()), self.all(otherwise.as_deref())],
            ),
            Form::Menu { asking, entries, otherwise } => {
                let mut parts = vec![self.asking(asking), self.all(otherwise.as_deref())];
                parts.extend(entries.iter().map(|entry| self.entry(entry)));
                ("menu", parts)
            }
            Form::Expect(condition) => ("expect", vec![self.expression(condition)]),
            Form::Start(name, arguments) => ("start", vec![self.called(name), self.all(arguments)]),
            Form::Decide(option) => ("decide", vec![self.expression(option)]),
            Form::Set(name, value) => ("set", vec![self.named(Space::Plain, name), self.expression(value)]),
        };
        Gist::Node(word, parts)
    }

    fn arm(&mut self, arm: &ast::Arm) -> Gist {
        self.scope("arm", |it| {
            let mut parts = vec![it.expression(&arm.condition)];
            parts.extend(arm.binding.iter().map(|name| it.bind(&name.text)));
            parts.push(it.expression(&arm.body));
            parts
        })
    }

    /// Leaves the query's name in scope.
    fn query(&mut self, query: &ast::Query) -> Gist {
        let source = self.all([&query.source].into_iter().chain(&query.up_to));
        let mut parts = vec![source, self.bind(&query.name.text), self.all(&query.filter)];
        parts.extend(query.best.iter().flat_map(|(highest, rank)| [Gist::flag(*highest), self.expression(rank)]));
        Gist::Node("in", parts)
    }

    fn for_each(&mut self, query: &ast::Query, body: Option<&ast::Expr>) -> Gist {
        self.scope("each", |it| vec![it.query(query), it.all(body)])
    }

    fn asking(&mut self, asking: &ast::Asking) -> Gist {
        Gist::Node("by", vec![Gist::flag(asking.may_decline), self.all([&asking.player, &asking.prompt])])
    }

    fn entry(&mut self, entry: &MenuEntry) -> Gist {
        match entry {
            MenuEntry::Option(option) => self.option(option),
            MenuEntry::Include { menu, arguments, filter } => Gist::Node(
                "include",
                vec![self.named(Space::Event, menu), self.all(arguments), self.all(filter.as_deref())],
            ),
        }
    }

    fn option(&mut self, option: &ast::MenuOption) -> Gist {
        self.scope("option", |it| {
            let mut parts: Vec<Gist> = option.queries.iter().map(|query| it.query(query)).collect();
            parts.push(Gist::Text(option.name.text.clone()));
            parts.extend([it.all(&option.filter), it.expression(&option.label), it.all(&option.body)]);
            parts
        })
    }

    fn ty(&self, written: Option<&ast::TypeName>) -> Gist {
        let parts = match written.map(|written| &written.form) {
            None => Vec::new(),
            Some(TypeForm::Named { name, optional }) => vec![self.named(Space::Type, name), Gist::flag(*optional)],
            Some(&TypeForm::Range(least, most)) => [least].into_iter().chain(most).map(Gist::Number).collect(),
            Some(TypeForm::Collection { container, element }) => {
                vec![Gist::Text(container.text.clone()), self.named(Space::Type, element)]
            }
        };
        Gist::Node("type", parts)
    }

    /// Leaves their names in scope.
    fn parameters(&mut self, written: &[ast::Parameter]) -> Gist {
        Gist::Node("", written.iter().flat_map(|one| [self.bind(&one.name.text), self.ty(one.ty.as_ref())]).collect())
    }

    pub fn function(&mut self, written: &ast::Function) -> Gist {
        let priority = written.priority.map_or(Gist::word("none"), |(priority, _)| Gist::Number(priority));
        self.scope("fn", |it| {
            vec![
                it.parameters(&written.parameters),
                it.ty(written.returns.as_ref()),
                priority,
                it.expression(&written.body),
            ]
        })
    }

    pub fn variable(&mut self, written: &ast::Variable) -> Gist {
        let mut parts = vec![Gist::Text(written.name.text.clone()), self.ty(Some(&written.ty))];
        parts.extend([Gist::flag(written.given), self.all(&written.initial), self.all(&written.visible_to)]);
        parts.extend(written.indices.iter().map(|index| self.named(Space::Type, index)));
        Gist::Node("var", parts)
    }

    /// The gist of a definition, apart from its name.
    pub fn definition(&mut self, written: &ast::Definition) -> Gist {
        self.scope("definition", |it| {
            if let Some(Meaning::Kind(kind)) = it.checker.sole_meaning(Space::Kind, &written.kind) {
                it.enter_kind(kind);
            }
            it.nested.extend(written.members.iter().filter_map(|member| match member {
                Member::Variable(variable) => Some(variable.name.text.clone()),
                Member::Definition(inner) => Some(inner.path.first()?.text.clone()),
                _ => None,
            }));
            // Fields may be given in any order. All else keeps its order, in which it runs or is listed.
            let mut members: Vec<&Member> = written.members.iter().collect();
            members.sort_by_key(|member| if let Member::Field { name, .. } = member { Some(&name.text) } else { None });
            let mut parts = vec![it.parameters(written.parameters.as_deref().unwrap_or_default())];
            for (at, name) in written.like.iter().flatten().enumerate() {
                parts.push(if at == 0 { it.plain_name(name) } else { Gist::Text(name.text.clone()) });
            }
            parts.extend(members.into_iter().map(|member| it.member(member)));
            parts
        })
    }

    fn member(&mut self, member: &Member) -> Gist {
        let path = |path: &[Name]| Gist::Node("", path.iter().map(|name| Gist::Text(name.text.clone())).collect());
        let (word, parts) = match member {
            Member::Field { name, change, value } => {
                (":", vec![self.member_name(name), sign(*change), self.expression(value)])
            }
            Member::Set { name, value } => ("set", vec![self.named(Space::Plain, name), self.expression(value)]),
            Member::Variable(variable) => return self.variable(variable),
            Member::HandOn(states) => ("hand", vec![self.all(states)]),
            Member::OwnHook { name, filter, body } => {
                ("hook", vec![self.member_name(name), self.all(filter.as_deref()), self.expression(body)])
            }
            Member::Reaction(on) => ("on", vec![self.named(Space::Event, &on.target), self.listener(on)]),
            Member::Modifier(modifier) => {
                let target = &modifier.target;
                let body = self.scope("", |it| vec![it.bind("value"), it.listener(modifier)]);
                ("modify", vec![self.called(target), self.named(Space::Plain, target), body])
            }
            Member::Offer(offer) => {
                let menu = self.named(Space::Event, &offer.menu);
                return self
                    .scope("offer", |it| vec![menu, it.parameters(&offer.parameters), it.option(&offer.option)]);
            }
            Member::Definition(inner) => {
                let mode = Gist::Number(inner.mode as i64);
                ("nested", vec![mode, self.named(Space::Kind, &inner.kind), path(&inner.path), self.definition(inner)])
            }
            Member::Removal { path: names, .. } => ("remove", vec![path(names)]),
        };
        Gist::Node(word, parts)
    }

    fn listener(&mut self, written: &ast::Listener) -> Gist {
        self.scope("", |it| {
            vec![it.parameters(&written.parameters), it.all(&written.filter), it.expression(&written.body)]
        })
    }
}

fn sign(change: Option<BinaryOp>) -> Gist {
    Gist::word(change.map_or("=", BinaryOp::spelling))
}
