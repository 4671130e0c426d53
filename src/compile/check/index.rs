//! What each name in the text turned out to mean, noted for an editor as the checker goes.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::Checker;
use super::cursor::Expected;
use super::names::Meaning;
use crate::compile::ir::{Base, FieldId, FunctionId, HookId, Parameter, Shape, ThingId, Type};
use crate::compile::syntax::ast::Name;
use crate::source::Span;

#[derive(Debug, Default)]
pub struct Index {
    /// In the order they were met. Where the checker tries several meanings for a use, the last one stands.
    pub mentions: Vec<Mention>,
    /// Each field that a definition leaves to what it does, with the name in one of its headings.
    pub inferred: Vec<(FieldId, ThingId, Span)>,
    /// For each child, the fields that it inherits, each with the place of a value that goes into it.
    pub inherited: BTreeMap<ThingId, Vec<(FieldId, Span)>>,
    /// Whether to fill `cells`, which only `fronde sheet` needs.
    pub wants_cells: bool,
    pub cells: BTreeMap<(ThingId, FieldId), super::Standing>,
    pub expected: Expected,
}

#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// Without any `pack::`.
    pub span: Span,
    pub symbol: Symbol,
    pub usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Declared,
    Used,
    /// What is written there leans on the symbol's name without being a use of it, as `order.ap` does on `us`.
    Implied,
}

/// Whatever a name can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Named(Meaning),
    Field(FieldId),
    Hook(HookId),
    /// A parameter or a local, by the place that brings it in.
    Local(Span, Type),
    /// All the options of one name, by the first.
    Option(Span),
    /// A word of the language, such as `count`.
    BuiltIn,
}

impl Symbol {
    pub(super) fn local(parameter: &Parameter) -> Self {
        Self::Local(parameter.span, parameter.ty)
    }
}

impl Checker<'_> {
    pub(super) fn note(&mut self, span: Span, symbol: Symbol, usage: Usage) {
        let Some(index) = &mut self.index else { return };
        let qualifier = self.sources.text(span).find("::").filter(|_| usage != Usage::Implied).map_or(0, |at| at + 2);
        index.mentions.push(Mention { span: Span { start: span.start + qualifier as u32, ..span }, symbol, usage });
    }

    pub(super) fn note_declaration(&mut self, span: Span, symbol: Symbol) {
        self.note(span, symbol, Usage::Declared);
    }

    /// The name may be one that the checker made up, and placed where it was needed.
    pub(super) fn note_use(&mut self, name: &Name, symbol: Symbol) {
        if self.index.is_none() {
            return;
        }
        let written = self.sources.text(name.span);
        let written = if name.pack.is_some() { written.rsplit(':').next().unwrap_or(written) } else { written };
        let is_written = written == name.text || written.nfc().eq(name.text.chars());
        self.note(name.span, symbol, if is_written { Usage::Used } else { Usage::Implied });
    }

    /// A field that comes from nesting goes by the name of the outer kind, or of the inner kind's set.
    pub(super) fn note_derived_field(&mut self, id: FieldId) {
        let ty = self.program.fields[id].ty;
        let Base::Definition(kind) = ty.base else { return };
        let written = self.kinds[kind].layers.first();
        let name = written.and_then(|kind| if ty.shape == Shape::Set { kind.set.as_ref() } else { Some(&kind.name) });
        if let Some(name) = name {
            self.note_declaration(name.span, Symbol::Field(id));
        }
    }

    pub(super) fn note_modified(&mut self, name: &Name, target: FunctionId) {
        if self.index.is_none() {
            return;
        }
        let fields = &self.program.fields;
        let field = fields.ids().find(|&id| [fields[id].reader, fields[id].made_reader].contains(&Some(target)));
        self.note_use(name, field.map_or(Symbol::Named(Meaning::Function(target)), Symbol::Field));
    }

    pub(super) fn note_option(&mut self, name: &Name, usage: Usage) {
        if let Some(&first) = self.option_names.get(&name.text) {
            let usage = if first == name.span { Usage::Declared } else { usage };
            self.note(name.span, Symbol::Option(first), usage);
        }
    }

    /// Notes the definitions that do not state a field which can be inferred.
    pub(super) fn note_inferred(&mut self, field: FieldId, stated: &std::collections::BTreeSet<ThingId>) {
        let Some(index) = &mut self.index else { return };
        let things = &self.program.kinds[self.program.fields[field].kind].things;
        for &thing in things.iter().filter(|thing| !stated.contains(thing)) {
            let names = self.layers.get(&thing).into_iter().flatten().filter_map(|layer| layer.path.last());
            index.inferred.extend(names.map(|name| (field, thing, name.span)));
        }
    }
}
