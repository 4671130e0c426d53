//! What is defined and can have no part in any game.

use std::collections::BTreeSet;

use super::Linter;
use crate::compile::conventions::BaseKind;
use crate::compile::ir::{Op, Role, tag_kind};
use crate::source::{Code, Diagnostic, Span};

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
        let mut unused: Vec<(&str, Span, &str)> = Vec::new();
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
                unused.push((&function.name, function.span, "nothing calls it"));
            }
        }
        for event in program.events.values().filter(|event| is_idle(event.runner)) {
            unused.push((
                &event.name,
                program.functions[event.runner].span,
                if event.is_menu { "no choice includes it" } else { "nothing sends it" },
            ));
        }
        let idle = |id| !read.contains(&id) && !self.written.contains(&id);
        unused.extend(
            program
                .variables
                .iter()
                .filter(|(id, _)| idle(*id))
                .map(|(_, state)| (&*state.name, state.span, "nothing reads or changes it")),
        );
        unused.extend(
            program
                .settings
                .iter()
                .filter(|(id, _)| !settings.contains(id))
                .map(|(_, setting)| (&*setting.name, setting.span, "nothing reads it")),
        );
        let started = [
            (self.base_kind(BaseKind::Status), "nothing imposes it"),
            (self.base_kind(BaseKind::Promise), "nothing pledges it"),
        ];
        for (kind, reason) in started
            .into_iter()
            .chain([(Some(tag_kind()).filter(|tags| !listed.contains(tags)), "nothing has this tag")])
        {
            let things = kind
                .into_iter()
                .flat_map(|kind| &program.kinds[kind].things)
                .filter(|thing| !self.named.contains(thing));
            unused.extend(things.map(|&thing| (&*program.things[thing].name, program.things[thing].span, reason)));
        }
        unused.retain(|&(_, span, _)| Some(self.sources.pack_of(span)) != program.vocabulary.pack);
        for (name, span, reason) in unused {
            let warning = Diagnostic::new(Code::Unused, span, format!("`{name}` is never used: {reason}"));
            self.warnings.push(warning.hint("use it or remove it; if it is there for mods, add `# allow(unused)`"));
        }
    }
}
