//! What is defined and can have no part in any game.

use std::collections::BTreeSet;

use super::Linter;
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{KindId, Op, Role, ThingId, tag_kind};
use crate::source::{Code, Diagnostic, Message, Span, msg};

impl Linter<'_> {
    pub(super) fn unused(&mut self) {
        // A pack with no level is there for others to use.
        if !self.is_a_game() {
            return;
        }
        let program = self.program;
        let (mut read, mut settings, mut listed) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.each_written_node(|expr| match &expr.op {
            Op::Read(place) => read.extend([place.variable]),
            Op::Setting(setting) => settings.extend([*setting]),
            Op::Present(kind) => listed.extend([*kind]),
            _ => {}
        });
        let mut unused: Vec<(Span, Message)> = Vec::new();
        // A function that the tools ignore has a warning of its own.
        let conventions = &program.conventions;
        let is_idle =
            |id| !self.is_called(id) && !conventions.is_for_tools(id) && !conventions.ignored.contains_key(&id);
        for (id, function) in program.functions.iter() {
            // A kind's `let` is a word offered to its definitions; a name from `base` is one that the turn may call.
            if matches!(function.role, Role::Formula | Role::Effect | Role::Let)
                && is_idle(id)
                && !function.name.contains('.')
                && !function.is_a_replacement
            {
                unused.push((function.span, msg!("unused-function", name = &function.name)));
            }
        }
        for event in program.events.values().filter(|event| is_idle(event.runner)) {
            let name = &event.name;
            let message =
                if event.is_menu { msg!("unused-menu", name = name) } else { msg!("unused-event", name = name) };
            unused.push((program.functions[event.runner].span, message));
        }
        let idle = |id| !read.contains(&id) && !self.written.contains(&id);
        unused.extend(
            program
                .variables
                .iter()
                .filter(|(id, _)| idle(*id))
                .map(|(_, state)| (state.span, msg!("unused-state", name = &state.name))),
        );
        unused.extend(
            program
                .settings
                .iter()
                .filter(|(id, _)| !settings.contains(id))
                .map(|(_, setting)| (setting.span, msg!("unused-setting", name = &setting.name))),
        );
        let parents: &BTreeSet<ThingId> = &program.things.values().filter_map(|thing| thing.like).collect();
        let named = &self.named;
        let unnamed = |kind: Option<KindId>| {
            let things = kind.into_iter().flat_map(|kind| &program.kinds[kind].things);
            let is_used =
                move |id: ThingId| named.contains(&id) || parents.contains(&id) || program.things[id].is_a_copy;
            things.filter(move |&&thing| !is_used(thing)).map(|&thing| &program.things[thing])
        };
        for status in unnamed(self.base_kind(BaseKind::Status)) {
            unused.push((status.span, msg!("unused-status", name = &status.name)));
        }
        for promise in unnamed(self.base_kind(BaseKind::Promise)) {
            unused.push((promise.span, msg!("unused-promise", name = &promise.name)));
        }
        for tag in unnamed(Some(tag_kind()).filter(|tags| !listed.contains(tags))) {
            unused.push((tag.span, msg!("unused-tag", name = &tag.name)));
        }
        for thing in program.idle_templates.iter().map(|idle| &program.things[idle.0]) {
            unused.push((thing.span, msg!("unused-template", name = &thing.name)));
        }
        unused.retain(|&(span, _)| Some(self.sources.pack_of(span)) != program.vocabulary.pack);
        for (span, message) in unused {
            self.warnings.push(Diagnostic::new(Code::Unused, span, message).hint(msg!("use-it-or-remove-it")));
        }
    }
}
