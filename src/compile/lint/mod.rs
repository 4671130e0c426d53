//! Warnings about content that is valid, but is surely not what its author meant.
//!
//! A lint speaks only when it can prove its point: a false alarm costs more trust than a missed mistake.

mod allow;
mod gates;
mod map;
mod news;
mod numbers;
mod priorities;
mod ranges;
mod unused;

pub use allow::apply_allowances;
pub use gates::check_gates;

use std::collections::BTreeSet;

use crate::compile::ir::{Expr, Field, FunctionId, KindId, Op, Program, Role, ThingId, VariableId};
use crate::source::{Diagnostic, Sources, Span};

pub fn lint(program: &Program, sources: &Sources) -> Vec<Diagnostic> {
    let mut linter =
        Linter { program, sources, warnings: Vec::new(), named: BTreeSet::new(), written: BTreeSet::new() };
    linter.survey();
    linter.unused();
    linter.news();
    linter.map();
    linter.numbers();
    linter.priorities();
    linter.warnings
}

struct Linter<'a> {
    program: &'a Program,
    sources: &'a Sources,
    warnings: Vec<Diagnostic>,
    /// The definitions that something names.
    named: BTreeSet<ThingId>,
    /// The state that something changes.
    written: BTreeSet<VariableId>,
}

impl<'a> Linter<'a> {
    /// Visits what people wrote, and not what was added to join it.
    fn each_written_node(&self, mut visit: impl FnMut(&'a Expr)) {
        let is_written = |role: Role| !matches!(role, Role::Link | Role::Reader | Role::Runner);
        self.program
            .functions
            .values()
            .filter(|function| is_written(function.role))
            .for_each(|function| function.body.walk(&mut visit));
    }

    fn survey(&mut self) {
        let (mut named, mut written) = (BTreeSet::new(), BTreeSet::new());
        self.each_written_node(|expr| match &expr.op {
            &Op::Constant(position) => named.extend(
                expr.ty.base.kind().filter(|_| !expr.ty.is_wide()).and_then(|kind| self.program.thing(kind, position)),
            ),
            Op::Apply(thing, _) => named.extend([*thing]),
            Op::Write(place, ..) | Op::Pile(_, place, _) => written.extend([place.variable]),
            _ => {}
        });
        named.extend(self.program.needs.iter().map(|need| need.2));
        (self.named, self.written) = (named, written);
    }

    /// Whether this is a whole game, so that what nothing in it uses is of no use.
    fn is_a_game(&self) -> bool {
        self.program.flow.is_some()
            || self.program.level_kind().is_some_and(|kind| !self.program.kinds[kind].things.is_empty())
    }

    fn pack_name(&self, span: Span) -> &str {
        &self.program.packs[self.sources.pack_of(span)]
    }

    fn base_kind(&self, name: &str) -> Option<KindId> {
        let is_it = |kind: &crate::compile::ir::Kind| {
            kind.name == name && kind.span.is_some_and(|span| self.pack_name(span) == "base")
        };
        self.program.kinds.iter().find(|(_, kind)| is_it(kind)).map(|(id, _)| id)
    }

    fn field(&self, kind: KindId, name: &str) -> Option<&'a Field> {
        self.program.kinds[kind]
            .fields
            .iter()
            .map(|&field| &self.program.fields[field])
            .find(|field| field.name == name)
    }

    /// What a definition itself says for a field.
    fn given(&self, thing: ThingId, name: &str) -> Option<FunctionId> {
        let given = &self.field(self.program.things[thing].kind, name)?.given;
        given.binary_search_by_key(&thing, |given| given.0).ok().map(|at| given[at].1)
    }

    /// Whether a modifier could make a field other than what its definition says.
    fn is_modified(&self, kind: KindId, name: &str) -> bool {
        let reader = self.field(kind, name).and_then(|field| field.reader);
        reader.is_some_and(|reader| self.program.modified.contains(&reader))
    }

    fn plain_value(&self, thing: ThingId, name: &str) -> Option<i64> {
        match self.program.functions[self.given(thing, name)?].body.op {
            Op::Constant(value) => Some(value),
            _ => None,
        }
    }
}
