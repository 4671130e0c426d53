//! Warnings about content that is valid, but is surely not what its author meant.
//!
//! A lint speaks only when it can prove its point: a false alarm costs more trust than a missed mistake.

mod allow;
mod branches;
mod conventions;
mod gates;
mod map;
mod news;
mod numbers;
mod players;
mod priorities;
mod ranges;
mod renames;
mod unused;

pub use allow::{Allowances, apply_allowances};
pub use gates::check_gates;
pub use renames::check_renames;

use std::collections::BTreeSet;

use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{Expr, Field, FunctionId, HostCall, KindId, Op, Program, ThingId, VariableId};
use crate::source::{Diagnostic, Sources};

pub fn lint(program: &Program, sources: &Sources) -> Vec<Diagnostic> {
    let mut linter = Linter {
        program,
        sources,
        warnings: Vec::new(),
        named: BTreeSet::new(),
        written: BTreeSet::new(),
        called: BTreeSet::new(),
    };
    linter.survey();
    linter.conventions();
    linter.unused();
    linter.players();
    linter.news();
    linter.branches();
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
    /// The names of the functions that something calls. An event has several runners, which share its name.
    called: BTreeSet<&'a str>,
}

impl<'a> Linter<'a> {
    /// Visits what people wrote, and not what was added to join it.
    fn each_written_node(&self, mut visit: impl FnMut(&'a Expr)) {
        for function in self.program.functions.values().filter(|function| !function.role.is_glue()) {
            function.body.walk(&mut visit);
        }
    }

    fn survey(&mut self) {
        let program = self.program;
        let (mut named, mut written, mut called) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.each_written_node(|expr| match &expr.op {
            &Op::Constant(position) => named.extend(
                expr.ty.base.kind().filter(|_| !expr.ty.is_wide()).and_then(|kind| self.program.thing(kind, position)),
            ),
            Op::Call(function, _) | Op::Host(HostCall::Start(function), _) => {
                called.extend([&*program.functions[*function].name])
            }
            Op::Apply(thing, _) => named.extend([*thing]),
            Op::Write(place, ..) | Op::Pile(_, place, _) => written.extend([place.variable]),
            _ => {}
        });
        named.extend(self.program.needs.iter().map(|need| need.2));
        (self.named, self.written, self.called) = (named, written, called);
    }

    fn is_called(&self, function: FunctionId) -> bool {
        self.called.contains(&*self.program.functions[function].name)
    }

    /// Whether this is a whole game, so that what nothing in it uses is of no use.
    fn is_a_game(&self) -> bool {
        self.program.flow.is_some()
            || self.program.level_kind().is_some_and(|kind| !self.program.kinds[kind].things.is_empty())
    }

    fn base_kind(&self, kind: BaseKind) -> Option<KindId> {
        self.program.vocabulary.kind(kind)
    }

    fn field(&self, kind: KindId, known: KnownField) -> Option<&'a Field> {
        self.program.conventions.fields.get(kind, known).map(|field| &self.program.fields[field])
    }

    /// What a definition itself says for a field.
    fn given(&self, thing: ThingId, known: KnownField) -> Option<FunctionId> {
        self.field(self.program.things[thing].kind, known)?.given_by(thing)
    }

    /// Whether a modifier could make a field other than what its definition says.
    fn is_modified(&self, kind: KindId, known: KnownField) -> bool {
        let reader = self.field(kind, known).and_then(|field| field.reader);
        reader.is_some_and(|reader| self.program.modified.binary_search(&reader).is_ok())
    }

    fn plain_value(&self, thing: ThingId, known: KnownField) -> Option<i64> {
        match self.program.functions[self.given(thing, known)?].body.op {
            Op::Constant(value) => Some(value),
            _ => None,
        }
    }
}
