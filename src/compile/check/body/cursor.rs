//! What could stand at an editor's cursor, inside a body.

use super::BodyChecker;
use crate::compile::check::cursor::{CURSOR, Candidate, Site, Wanted};
use crate::compile::check::index::Symbol;
use crate::compile::check::names::{Meaning, Space};
use crate::compile::conventions::BaseType;
use crate::compile::ir::{Base, Expr, Op, Parameter, Role, Shape, ThingId};
use crate::compile::syntax::ast::{self, Form, Name};

impl<'a> BodyChecker<'_, 'a> {
    /// Notes what is wanted of an expression that ends with the cursor. The first to say knows best.
    pub(super) fn want_at_cursor(&mut self, written: &ast::Expr, wanted: Wanted) {
        if let Some(index) = &mut self.checker.index
            && let Form::Name(name) | Form::Call(name, _) | Form::Field(_, name, _) = &written.form
            && name.text == CURSOR
        {
            index.expected.wanted.get_or_insert(wanted);
        }
    }

    /// A call that is being written lacks its last arguments, and the first still have their types.
    pub(super) fn want_arguments(&mut self, parameters: &[Parameter], written: &[ast::Expr]) {
        for (parameter, argument) in parameters.iter().zip(written) {
            self.want_at_cursor(argument, Wanted::Type(parameter.ty));
        }
    }

    pub(super) fn propose_values(&mut self, name: &Name) {
        if !self.checker.is_cursor(name) {
            return;
        }
        let mut candidates = if name.pack.is_none() { self.near_candidates(name) } else { Vec::new() };
        candidates.extend(self.checker.candidates_in(Space::Called, name));
        candidates.extend(self.checker.candidates_in(Space::Plain, name));
        let is_an_enum = |candidate: &Candidate| match candidate.symbol {
            Symbol::Named(Meaning::Type(Base::Definition(kind))) => self.checker.program.kinds[kind].is_enum,
            _ => false,
        };
        candidates.extend(self.checker.candidates_in(Space::Type, name).filter(is_an_enum));
        let site = Site::Value {
            may_act: self.must_be_pure.is_none(),
            may_test: self.context.test.is_some(),
            may_plan: self.is_in_a_strategy(),
        };
        self.checker.propose(if name.pack.is_none() { site } else { Site::Name }, candidates);
    }

    fn near_candidates(&self, name: &Name) -> Vec<Candidate> {
        let (checker, program) = (&self.checker, &self.checker.program);
        let mut candidates = Vec::new();
        if let Some(Wanted::Type(ty)) = checker.index.as_ref().and_then(|index| index.expected.wanted) {
            candidates.extend(checker.variant_candidates(ty.base));
        }
        let local = |parameter: &Parameter| Candidate::near(&parameter.name, Symbol::local(parameter));
        let locals = self.in_scope.iter().rev().map(|local| &self.locals[local.id]);
        candidates.extend(locals.filter(|local| local.name != "_").map(local));
        if let Some((own, kind)) = self.context.own.and_then(|own| Some((own, own.kind()?))) {
            let thing = self.context.thing.filter(|_| own != Base::Definition(kind));
            candidates.extend(thing.iter().flat_map(|&thing| &program.things[thing].parameters).map(local));
            let is_named = |field: &Candidate| {
                self.named_field(kind, &Name { text: field.name.clone(), ..name.clone() }).is_some()
            };
            candidates.extend(checker.field_candidates(kind, name.span).filter(is_named));
            let lets = checker.kinds[kind].lets.iter().filter(|&(_, &id)| {
                let function = &program.functions[id];
                let takes = function.parameters()[0].ty.base;
                function.role == Role::Let && (takes == own || matches!(own, Base::Made(_)))
            });
            candidates.extend(lets.map(|(name, &id)| Candidate::near(name, Symbol::Named(Meaning::Function(id)))));
        }
        candidates.extend(self.surroundings().flat_map(|thing| checker.nested_candidates(thing)));
        candidates
    }

    /// `thing` is the definition that the owner is known to be.
    pub(super) fn propose_after_dot(&mut self, owner: &Expr, thing: Option<ThingId>, name: &Name) {
        if !self.checker.is_cursor(name) {
            return;
        }
        let (checker, program, base) = (&self.checker, &self.checker.program, owner.ty.base);
        let mut candidates: Vec<_> = thing.into_iter().flat_map(|thing| checker.nested_candidates(thing)).collect();
        let built_in = match (owner.ty.shape, base) {
            (Shape::Set, _) => None,
            (_, Base::Made(kind)) => Some(("type", program.origin_type(kind))),
            (_, Base::Applied(kind)) => Some(("type", Base::Definition(kind))),
            (_, Base::Need(_)) => Some(("count", Base::Int)),
            (_, Base::Given) => program.vocabulary.base_type(BaseType::Outcome).map(|outcome| ("outcome", outcome)),
            _ => None,
        };
        candidates.extend(built_in.map(|(word, base)| Candidate::near(word, Symbol::Local(name.span, base.one()))));
        if matches!(owner.op, Op::Present(_)) {
            candidates.extend(checker.variant_candidates(base));
        }
        if let Some(kind) = base.kind()
            && owner.ty.shape != Shape::Set
        {
            let has_it = |field: &Candidate| match field.symbol {
                Symbol::Field(id) => matches!(base, Base::Made(_)) || program.fields[id].reader.is_some(),
                _ => true,
            };
            candidates.extend(checker.field_candidates(kind, name.span).filter(has_it));
        }
        self.checker.propose(Site::AfterDot, candidates);
    }

    /// After `decide`, and inside `offered(…)`.
    pub(super) fn propose_options(&mut self, written: &ast::Expr) {
        let Form::Name(name) = &written.form else { return };
        if self.checker.is_cursor(name) {
            let options = self.checker.option_names.iter();
            let mut candidates: Vec<_> = options.map(|(name, &at)| Candidate::near(name, Symbol::Option(at))).collect();
            candidates.extend(self.near_candidates(name));
            candidates.extend(self.checker.candidates_in(Space::Plain, name));
            self.checker.propose(Site::Name, candidates);
        }
    }
}
