//! The names of a program that a save can hold.

use super::{ChoiceEntry, KindId, Op, Program, VariableId};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Storable {
    Variable(VariableId),
    /// A definition, a variant or a tag of this kind.
    Thing(KindId),
    Kind,
    Setting,
    /// An option of a `choose` or of a menu.
    Option,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StorableName<'a> {
    pub what: Storable,
    /// As a save writes it, which may be with its pack.
    pub stored: &'a str,
    pub span: Span,
}

impl<'a> StorableName<'a> {
    /// The name without its pack.
    pub fn path(&self) -> &'a str {
        self.stored.rsplit_once("::").map_or(self.stored, |(_, path)| path)
    }
}

impl Program {
    pub fn storable_names(&self) -> Vec<StorableName<'_>> {
        let mut names = Vec::new();
        let mut add = |what, stored, span| names.push(StorableName { what, stored, span });
        for (id, variable) in self.variables.iter() {
            add(Storable::Variable(id), &variable.full_name, variable.span);
        }
        for (id, kind) in self.kinds.iter() {
            if let Some(span) = kind.span.filter(|_| !kind.is_enum) {
                add(Storable::Kind, &kind.name, span);
            }
            for thing in kind.things.iter().map(|&thing| &self.things[thing]) {
                add(Storable::Thing(id), &thing.stored_name, thing.span);
            }
        }
        for setting in self.settings.values() {
            add(Storable::Setting, &setting.name, setting.span);
        }
        for function in self.functions.values() {
            function.body.walk(&mut |expr| match &expr.op {
                Op::Offer { name, .. } => add(Storable::Option, name, expr.span),
                Op::Choose(choose) => {
                    for entry in &choose.options {
                        if let ChoiceEntry::Option(option) = entry {
                            add(Storable::Option, &option.name, expr.span);
                        }
                    }
                }
                _ => {}
            });
        }
        names.retain(|name| !name.stored.is_empty());
        names
    }
}
