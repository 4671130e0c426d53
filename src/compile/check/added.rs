//! The names that a pack has gained since it was released, which its manifest lists under `added`.
//!
//! Invariant: a pack that was written without knowing of one means what it meant, with no new warning, and its saves
//! keep their keys. So an added name gives way wherever the same word has any other meaning that could stand there.

use std::collections::BTreeSet;

use super::Checker;
use super::names::Space;
use crate::compile::ir::{Expr, FieldId, FunctionId, KindId, Op, Role, Type, VariableId};
use crate::compile::syntax::ast::Name;
use crate::source::Span;

/// The built-in words that came after the first release. Like any other, they give way to a formula or an effect.
const ADDED_WORDS: [&str; 5] = ["abs", "following", "point_at", "show_feature", "show_group"];

impl Checker<'_> {
    /// Whether the pack that declares a name lists it under `added`.
    pub(super) fn is_added(&self, name: &str, declared_at: Span) -> bool {
        self.packs.packs[self.sources.pack_of(declared_at)].manifest.added.iter().any(|added| added == name)
    }

    /// A field, a hook or a `let` is listed as `level.next`, unless its whole kind is.
    pub(super) fn is_added_member(&self, kind: KindId, name: &str, declared_at: Span) -> bool {
        let kind = &self.program.kinds[kind].name;
        let is_it = |added: &String| {
            added.strip_prefix(kind).is_some_and(|rest| rest.is_empty() || rest.strip_prefix('.') == Some(name))
        };
        self.packs.packs[self.sources.pack_of(declared_at)].manifest.added.iter().any(is_it)
    }

    /// Whether a field stands in the way of another of its name, declared at this place.
    pub(super) fn takes_its_name(&self, field: FieldId, again: Span) -> bool {
        !self.fields[field].is_added
            || self.sources.pack_of(self.program.fields[field].span) == self.sources.pack_of(again)
    }

    /// Whether a word, where it stands, is looked for somewhere else once it is not found in this space.
    pub(super) fn has_a_rival(&self, space: Space, name: &Name) -> bool {
        match space {
            // `cut(u)` may be `u.cut`, and `any(cut(u))` may ask about a menu.
            Space::Called => self.is_an_own_field(name) || self.has_an_own_binding(Space::Event, name),
            Space::Plain => self.has_an_own_binding(Space::Type, name) || self.is_a_variant_or_an_option(name),
            Space::Type | Space::Kind | Space::Event => false,
        }
    }

    /// Whether a plain name means anything that was not added.
    pub(super) fn has_an_own_meaning(&self, name: &Name) -> bool {
        self.has_an_own_binding(Space::Plain, name) || self.has_a_rival(Space::Plain, name)
    }

    pub(super) fn is_a_field_and_an_added_word(&self, name: &Name) -> bool {
        ADDED_WORDS.contains(&&*name.text) && self.is_an_own_field(name)
    }

    fn is_an_own_field(&self, name: &Name) -> bool {
        let mut fields = self.program.kinds.ids().filter_map(|kind| self.field(kind, &name.text, name.span));
        fields.any(|field| !self.fields[field].is_added && self.is_seen_from(name, self.program.fields[field].span))
    }

    fn is_seen_from(&self, name: &Name, declared_at: Span) -> bool {
        self.pack_sees(self.sources.pack_of(name.span), self.sources.pack_of(declared_at))
    }

    fn is_a_variant_or_an_option(&self, name: &Name) -> bool {
        let variants = self.program.kinds.ids().filter_map(|kind| self.variant(kind, &name.text));
        variants
            .map(|variant| self.program.things[variant].span)
            .chain(self.option_names.get(&name.text).copied())
            .any(|declared_at| self.is_seen_from(name, declared_at))
    }

    /// Leaves out each modifier whose whole condition is an added, private switch that nothing in the game can turn on.
    /// What it modifies is then as it was before: still known before play, and as quick to read.
    pub(super) fn drop_dormant_modifiers(&mut self) {
        let program = &self.program;
        let switch_of = |filter: Option<FunctionId>| {
            let body = &program.functions[filter?].body;
            let condition = if let Op::Block(lines) = &body.op { lines.last()? } else { body };
            let Op::Read(place) = &condition.op else { return None };
            let switch = &program.variables[place.variable];
            let starts_off =
                matches!(program.functions[switch.initial?].body, Expr { op: Op::Constant(0), ty: Type::BOOL, .. });
            (switch.is_private && starts_off && self.is_added(&switch.name, switch.span)).then_some(place.variable)
        };
        let mut dormant: BTreeSet<VariableId> =
            self.modifiers.values().flatten().filter_map(|modifier| switch_of(modifier.filter)).collect();
        if dormant.is_empty() {
            return;
        }
        let (mut called, mut writers) = (program.functions.map(|function| function.role != Role::Effect), Vec::new());
        for (id, function) in program.functions.iter() {
            function.body.walk(&mut |expr| match &expr.op {
                Op::Write(place, ..) if dormant.contains(&place.variable) => writers.push((id, place.variable)),
                &Op::Call(callee, _) | &Op::Host(crate::compile::ir::HostCall::Start(callee), _) => {
                    called[callee] = true
                }
                _ => {}
            });
        }
        dormant.retain(|&switch| !writers.iter().any(|&(writer, written)| written == switch && called[writer]));
        let mut modifiers = self.modifiers.clone();
        modifiers.retain(|_, all| {
            all.retain(|modifier| switch_of(modifier.filter).is_none_or(|switch| !dormant.contains(&switch)));
            !all.is_empty()
        });
        self.modifiers = modifiers;
    }
}
