//! Finds what a plain name or a field means inside a body.

use super::BodyChecker;
use crate::compile::check::index::Symbol;
use crate::compile::check::link::NeedPart;
use crate::compile::check::name_sort::NameSort;
use crate::compile::check::names::{Meaning, Space};
use crate::compile::conventions::{BaseType, KnownParameter};
use crate::compile::ir::{
    Base, Expr, FieldId, FunctionId, HostCall, Id, KindId, LocalId, Op, Place, Shape, ThingId, Type, VariableId,
};
use crate::compile::syntax::ast::{self, FieldNote, Form, Name};
use crate::source::{Code, Diagnostic, Span, msg};

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn plain_name(&mut self, name: &Name, hint: Option<Type>) -> Expr {
        self.propose_values(name);
        let near = self.near_name(name);
        let variant = hint.and_then(|hint| self.checker.variant(hint.base.kind()?, &name.text));
        match (near, variant.filter(|_| name.pack.is_none())) {
            (Some(value), Some(_)) if Some(value.ty.base) == hint.map(|hint| hint.base) => return value,
            (_, Some(variant)) => {
                self.checker.note_use(name, Symbol::Named(Meaning::Thing(variant)));
                return self.checker.thing_value(variant, name.span);
            }
            (Some(value), None) => return value,
            (None, None) => {}
        }
        match self.checker.find(Space::Plain, name) {
            Ok(Some(_)) if self.checker.names.broken.contains(&name.text) => Expr::mistaken(name.span),
            Ok(Some(meaning)) => self.meaning(meaning, name),
            Ok(None) => self.type_as_set(name).unwrap_or_else(|| self.unknown_name(name, hint)),
            Err(_) => Expr::mistaken(name.span),
        }
    }

    /// Whether a name has a meaning other than as a variant.
    pub(super) fn knows(&mut self, name: &Name) -> bool {
        self.near_name(name).is_some() || self.checker.knows(Space::Plain, name)
    }

    /// A name that the body, its definition or its level gives.
    fn near_name(&mut self, name: &Name) -> Option<Expr> {
        if name.pack.is_some() {
            return None;
        }
        let local = self.in_scope.iter().rev().map(|local| local.id).find(|&id| self.locals[id].name == name.text);
        let local = local.map(|id| (id, Symbol::local(&self.locals[id])));
        if let Some((local, symbol)) = local.or_else(|| self.implicit.get(&name.text).copied()) {
            self.checker.note_use(name, symbol);
            return Some(self.read(local, name.span));
        }
        // Only parameters are in scope where the prologue runs.
        let inner = self.in_scope.split_off(self.checker.program.functions[self.function].arity);
        let implicit = self.implicit_value(name);
        self.in_scope.extend(inner);
        let Some((value, symbol)) = implicit else {
            return self.scoped_name(name).map(|meaning| self.meaning(meaning, name));
        };
        self.checker.note_use(name, symbol);
        // An argument is read where it is used, so that the turn can tell which ones a refusal depends on.
        if matches!(value.op, Op::Argument(..)) {
            return Some(value);
        }
        let local = self.temporary(&name.text, value.ty, name.span);
        self.implicit.insert(name.text.clone(), (local, symbol));
        self.prologue.push(Expr::assignment(local, value, name.span));
        Some(self.read(local, name.span))
    }

    fn implicit_value(&mut self, name: &Name) -> Option<(Expr, Symbol)> {
        let own = self.context.own?;
        let kind = own.kind()?;
        let me = self.read(LocalId::new(0), name.span);
        if let Some(thing) = self.context.thing
            && own != Base::Definition(kind)
        {
            let parameters = &self.checker.program.things[thing].parameters;
            if let Some(index) = parameters.iter().position(|parameter| parameter.name == name.text) {
                let applied = self.checker.origin(me, Base::Applied(kind));
                let argument = Expr::new(Op::Argument(applied.into(), thing, index), parameters[index].ty, name.span);
                return Some((argument, Symbol::local(&parameters[index])));
            }
        }
        let notes = &self.checker.kinds[kind];
        let is_free = || {
            !self.checker.has_an_own_meaning(name)
                && self.surroundings().all(|thing| self.inside(thing, name).is_none())
        };
        let of_the_kind = notes.lets.get(&name.text).or_else(|| notes.added_lets.get(&name.text).filter(|_| is_free()));
        let of_the_kind = of_the_kind.map(|&id| (id, Symbol::Named(Meaning::Function(id))));
        let (function, symbol) = self.named_field(kind, name).or(of_the_kind)?;
        let wanted = self.checker.program.functions[function].parameters()[0].ty;
        let me = self.checker.origin(me, wanted.base);
        if me.ty != wanted || self.being_filled.contains(&name.text) {
            return None;
        }
        self.being_filled.push(name.text.clone());
        let value = self.call_filled(function, vec![me], name);
        self.being_filled.pop();
        Some((value, symbol))
    }

    pub(super) fn named_field(&self, kind: KindId, name: &Name) -> Option<(FunctionId, Symbol)> {
        let field = self.checker.field(kind, &name.text, name.span)?;
        if !matches!(self.checker.fields[field].note, Some(FieldNote::Named)) {
            return None;
        }
        Some((self.checker.program.fields[field].given_by(self.context.thing?)?, Symbol::Field(field)))
    }

    /// This definition and those it is nested in, or a test's level.
    pub(super) fn surroundings(&self) -> impl Iterator<Item = ThingId> {
        let things = &self.checker.program.things;
        std::iter::successors(self.context.thing.or(self.context.level), |&thing| things[thing].parent)
    }

    pub(super) fn scoped_name(&mut self, name: &Name) -> Option<Meaning> {
        if name.pack.is_some() {
            return None;
        }
        let meaning = self.surroundings().find_map(|thing| self.inside(thing, name))?;
        self.checker.note_use(name, Symbol::Named(meaning));
        Some(meaning)
    }

    fn inside(&self, thing: ThingId, name: &Name) -> Option<Meaning> {
        Some(self.checker.scoped.get(&thing)?.get(&name.text)?.0)
    }

    /// Calls a function, taking the arguments that are left from the names that match its parameters.
    fn call_filled(&mut self, function: FunctionId, mut arguments: Vec<Expr>, name: &Name) -> Expr {
        let parameters = self.checker.program.functions[function].parameters()[arguments.len()..].to_vec();
        for parameter in parameters {
            let Some(value) = self.near_name(&Name { pack: None, text: parameter.name.clone(), span: name.span })
            else {
                let message = msg!("depends-on-absent-name", name = &name.text, needed = &parameter.name);
                return self.mistake(Code::UnknownName, name.span, message, None);
            };
            arguments.push(self.checker.coerce(value, parameter.ty));
        }
        self.checker.call(function, arguments, name.span)
    }

    fn meaning(&mut self, meaning: Meaning, name: &Name) -> Expr {
        let span = name.span;
        match meaning {
            Meaning::Thing(thing) if self.checker.refuse_template(thing, span) => Expr::mistaken(span),
            Meaning::Thing(thing) => self.checker.thing_value(thing, span),
            Meaning::Variable(variable) if self.checker.own_state.contains_key(&variable) => {
                if self.context.own != self.checker.program.variables[variable].owner {
                    let message = msg!("own-state-unknown-here", name = &name.text);
                    return self.mistake(Code::Misplaced, span, message, msg!("own-state-unknown-here-hint"));
                }
                self.state(variable, vec![self.read(LocalId::new(0), span)], span)
            }
            Meaning::Variable(variable) => self.state(variable, Vec::new(), span),
            Meaning::Setting(setting) => {
                Expr::new(Op::Setting(setting), self.checker.program.settings[setting].ty, span)
            }
            Meaning::Function(function) => self.call_filled(function, Vec::new(), name),
            Meaning::All(base @ Base::Made(kind)) => Expr::new(Op::AllMade(kind), base.set(), span),
            Meaning::All(base @ Base::Definition(kind)) => Expr::new(Op::Present(kind), base.set(), span),
            Meaning::Chosen(kind) => Expr::new(Op::Chosen(kind), Base::Definition(kind).one(), span),
            Meaning::Removed(removal) => {
                self.checker.report_removed(name, removal);
                Expr::mistaken(span)
            }
            Meaning::All(_) | Meaning::Type(_) | Meaning::Kind(_) | Meaning::Event(_) => Expr::mistaken(span),
        }
    }

    fn state(&self, variable: VariableId, path: Vec<Expr>, span: Span) -> Expr {
        Expr::new(Op::Read(Place { variable, path }), self.checker.program.variables[variable].ty, span)
    }

    /// The name of a type stands for all its definitions.
    fn type_as_set(&mut self, name: &Name) -> Option<Expr> {
        match self.checker.find(Space::Type, name).ok()?? {
            Meaning::Type(base @ Base::Definition(_)) => Some(self.meaning(Meaning::All(base), name)),
            _ => None,
        }
    }

    pub(super) fn enums_with(&self, variant: &str) -> Vec<KindId> {
        self.checker.program.kinds.ids().filter(|&kind| self.checker.variant(kind, variant).is_some()).collect()
    }

    fn unknown_name(&mut self, name: &Name, hint: Option<Type>) -> Expr {
        let (text, program) = (&name.text, &self.checker.program);
        if self.checker.names.broken.contains(text)
            || (hint.is_some_and(Type::is_mistaken) && !self.enums_with(text).is_empty())
        {
            return Expr::mistaken(name.span);
        }
        let expected_enum = hint.and_then(|hint| hint.base.kind()).filter(|&kind| program.kinds[kind].is_enum);
        let own_kind = self.context.own.and_then(Base::kind);
        let nested = self.checker.scoped.iter().find(|(_, names)| names.contains_key(text)).map(|(&outer, _)| outer);
        let is_parameter =
            |thing: ThingId| program.things[thing].parameters.iter().any(|parameter| parameter.name == *text);
        let remedy = if let ([kind, ..], None) = (&self.enums_with(text)[..], expected_enum) {
            msg!("write-with-owner", owner = &program.kinds[*kind].name, name = text)
        } else if self.context.thing.is_some_and(is_parameter) {
            msg!("field-ignores-arguments")
        } else if [KnownParameter::Here.spelling(), KnownParameter::Us.spelling(), "self"].contains(&&**text) {
            msg!("nothing-says-what-it-is", name = text)
        } else if own_kind.is_some_and(|kind| self.checker.field(kind, text, name.span).is_some()) {
            msg!("field-follows-dot", name = text)
        } else if self.checker.knows(Space::Called, name) {
            msg!("call-needs-brackets", name = text)
        } else if let Some(outer) = nested {
            msg!("write-with-owner", owner = &program.things[outer].name, name = text)
        } else {
            let locals = self.in_scope.iter().map(|local| &self.locals[local.id].name);
            let variants =
                expected_enum.iter().flat_map(|&kind| &program.kinds[kind].things).map(|&id| &program.things[id].name);
            let parameters = self.context.thing.iter().flat_map(|&id| &program.things[id].parameters).map(|p| &p.name);
            let lets = own_kind.iter().flat_map(|&kind| self.checker.kinds[kind].lets.keys());
            let scoped =
                self.surroundings().filter_map(|id| self.checker.scoped.get(&id)).flat_map(|names| names.keys());
            let near: Vec<String> =
                locals.chain(variants).chain(parameters).chain(lets).chain(scoped).cloned().collect();
            let sort = hint.and_then(|hint| hint.base.kind()).map_or(NameSort::Thing, NameSort::Definition);
            self.checker.report_unknown(Space::Plain, name, sort, &near);
            return Expr::mistaken(name.span);
        };
        self.mistake(Code::UnknownName, name.span, msg!("no-meaning-here", name = text), remedy)
    }

    /// `owner.name`, with or without arguments.
    pub(super) fn dot(
        &mut self,
        owner: &'a ast::Expr,
        name: &Name,
        arguments: Option<&'a [ast::Expr]>,
        span: Span,
    ) -> Expr {
        let value = self.some_value(owner, None);
        let is_self = matches!(&owner.form, Form::Name(name) if name.text == "self");
        let thing = match (&value.op, value.ty.base) {
            (&Op::Present(kind), _) if self.checker.program.kinds[kind].is_enum => {
                self.propose_after_dot(&value, None, name);
                return self.qualified_variant(kind, name, span);
            }
            (&Op::Constant(position), Base::Definition(kind)) => self.checker.program.thing(kind, position),
            _ if is_self => self.context.thing,
            _ => None,
        };
        self.propose_after_dot(&value, thing, name);
        let Some((outer, meaning)) = thing.and_then(|thing| Some((thing, self.inside(thing, name)?))) else {
            return self.field_of(value, name, arguments, span);
        };
        self.checker.note_use(name, Symbol::Named(meaning));
        let program = &self.checker.program;
        // A strategy only plans, and what it asks for in a level that lacks it is skipped.
        if program.is_a_level(outer) && !self.surroundings().any(|thing| thing == outer) && !self.is_in_a_strategy() {
            let message = msg!("only-in-that-level", name = &name.text, level = &program.things[outer].name);
            return self.mistake(Code::Misplaced, span, message, msg!("only-in-that-level-hint"));
        }
        match (meaning, arguments) {
            (Meaning::Thing(inner), Some(arguments)) => self.apply(inner, name, arguments, span),
            (_, Some(_)) => {
                self.mistake(Code::WrongArguments, span, msg!("takes-no-brackets", name = &name.text), None)
            }
            (_, None) => Expr { span, ..self.meaning(meaning, name) },
        }
    }

    fn qualified_variant(&mut self, kind: KindId, name: &Name, span: Span) -> Expr {
        if let Some(variant) = self.checker.variant(kind, &name.text) {
            self.checker.note_use(name, Symbol::Named(Meaning::Thing(variant)));
            return self.checker.thing_value(variant, span);
        }
        let program = &self.checker.program;
        let message = msg!("no-such-variant", kind = &program.kinds[kind].name, name = &name.text);
        let variants = program.kinds[kind].things.iter().map(|&id| &*program.things[id].name);
        self.report(self.checker.suggest(Diagnostic::new(Code::UnknownName, name.span, message), &name.text, variants));
        Expr::mistaken(span)
    }

    pub(super) fn field_of(
        &mut self,
        owner: Expr,
        name: &Name,
        arguments: Option<&'a [ast::Expr]>,
        span: Span,
    ) -> Expr {
        match (owner.ty.shape, owner.ty.base, name.text.as_str()) {
            (_, Base::Mistaken, _) => {}
            (Shape::Maybe, ..) => self.checker.report_maybe_none(owner.span),
            (Shape::Set, _, field) => {
                let (set, what) = (self.checker.excerpt(owner.span), self.checker.describe(owner.ty));
                let hint = msg!("set-has-no-field-hint", set = set);
                self.mistake(Code::UnknownField, name.span, msg!("set-has-no-field", what = what, field = field), hint);
            }
            (_, Base::Made(kind), "type") => {
                return Expr { span, ..self.checker.origin(owner, self.checker.program.origin_type(kind)) };
            }
            (_, Base::Applied(kind), "type") => {
                return Expr { span, ..self.checker.origin(owner, Base::Definition(kind)) };
            }
            (_, Base::Need(_), "count") => return self.checker.read_need(NeedPart::Count, owner),
            (_, Base::Given, "outcome") => {
                let outcome = self.checker.program.vocabulary.base_type(BaseType::Outcome).unwrap_or(Base::Mistaken);
                return Expr::new(Op::Host(HostCall::Outcome, vec![owner]), outcome.one(), span);
            }
            (_, base, text) => match base.kind().and_then(|kind| self.checker.field(kind, text, name.span)) {
                Some(field) => return self.read_field(field, owner, name, arguments, span),
                None => self.report_no_member(&owner, name),
            },
        }
        Expr::mistaken(span)
    }

    fn report_no_member(&mut self, owner: &Expr, name: &Name) {
        let thing = match (&owner.op, owner.ty.base) {
            (&Op::Constant(position), Base::Definition(kind)) => self.checker.program.thing(kind, position),
            _ => None,
        };
        let nested = thing.and_then(|thing| self.checker.scoped.get(&thing)).into_iter().flat_map(|names| names.keys());
        match crate::source::closest(&name.text, nested.map(String::as_str)).map(str::to_owned) {
            Some(near) => {
                let message =
                    msg!("nothing-inside-called", outer = self.checker.excerpt(owner.span), name = &name.text);
                self.report(Diagnostic::new(Code::UnknownName, name.span, message).suggest(&name.text, [&*near]));
            }
            None => self.checker.report_no_field(owner.ty.base, name),
        }
    }

    pub(super) fn read_field(
        &mut self,
        id: FieldId,
        owner: Expr,
        name: &Name,
        arguments: Option<&'a [ast::Expr]>,
        span: Span,
    ) -> Expr {
        self.checker.note_use(name, Symbol::Field(id));
        let (program, is_made) = (&self.checker.program, matches!(owner.ty.base, Base::Made(_)));
        let field = &program.fields[id];
        let state = field.state.filter(|_| is_made || program.kinds[field.kind].made_name.is_none());
        if let Some(variable) = state {
            if arguments.is_some_and(|arguments| !arguments.is_empty()) {
                return self.mistake(Code::WrongArguments, span, msg!("state-takes-square-brackets"), None);
            }
            let owner = self.checker.origin(owner, program.variables[variable].owner.unwrap_or(Base::Mistaken));
            return self.state(variable, vec![owner], span);
        }
        let reader = if is_made { field.made_reader } else { field.reader };
        let receiver = reader.map(|reader| (reader, program.functions[reader].parameters()[0].ty));
        let receiver = receiver.map(|(reader, ty)| (reader, ty, self.checker.origin(owner, ty.base)));
        let Some((reader, _, owner)) = receiver.filter(|(_, ty, owner)| owner.ty == *ty) else {
            let has_it = self.checker.describe(program.self_type(field.kind).one());
            let message = msg!("field-not-of-definition", has_it = has_it, name = &name.text);
            return self.mistake(Code::UnknownField, name.span, message, None);
        };
        let reader = if self.is_settled_before_play { self.checker.unmodified_reader(id, reader) } else { reader };
        let program = &self.checker.program;
        let Some(arguments) = arguments else { return Expr { span, ..self.call_filled(reader, vec![owner], name) } };
        let parameters = program.functions[reader].parameters()[1..].to_vec();
        let Some(arguments) = self.arguments(name, &parameters, arguments, span) else { return Expr::mistaken(span) };
        self.checker.call(reader, [owner].into_iter().chain(arguments).collect(), span)
    }

    pub(super) fn index(&mut self, state: &'a ast::Expr, indices: &'a [ast::Expr], span: Span) -> Expr {
        let Expr { op, ty, .. } = crate::source::limits::with_stack(|| self.unindexed(state, None));
        let Op::Read(mut place) = op else {
            if ty.is_mistaken() {
                return Expr::mistaken(span);
            }
            return self.mistake(Code::WrongType, span, msg!("takes-no-index"), None);
        };
        let variable = &self.checker.program.variables[place.variable];
        let kinds = variable.indices[place.path.len() - usize::from(variable.owner.is_some())..].to_vec();
        if kinds.len() != indices.len() {
            let message = msg!("wrong-index-count", name = &variable.name, count = kinds.len());
            return self.mistake(Code::WrongArguments, span, message, None);
        }
        for (index, kind) in indices.iter().zip(kinds) {
            place.path.push(self.expect(index, Base::Definition(kind).one()));
        }
        Expr::new(Op::Read(place), ty, span)
    }
}
