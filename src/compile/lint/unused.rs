//! What is defined and can have no part in any game.

use std::collections::BTreeSet;

use super::Linter;
use crate::compile::ir::{HostCall, Op, Role, tag_kind};
use crate::source::{Code, Diagnostic, Span};

impl Linter<'_> {
    pub(super) fn unused(&mut self) {
        // A pack with no level is there for others to use.
        if !self.is_a_game() {
            return;
        }
        let program = self.program;
        let (mut called, mut read, mut settings, mut listed) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.each_written_node(|expr| match &expr.op {
            Op::Call(function, _) | Op::Host(HostCall::Start(function), _) => {
                called.extend([&program.functions[*function].name])
            }
            Op::Read(place) => read.extend([place.variable]),
            Op::Setting(setting) => settings.extend([*setting]),
            Op::Present(kind) => listed.extend([*kind]),
            _ => {}
        });
        let mut unused: Vec<(&str, Span, &str)> = Vec::new();
        for function in program
            .functions
            .values()
            .filter(|function| matches!(function.role, Role::Formula | Role::Effect | Role::Let))
        {
            // A kind's `let` is a word offered to its definitions; a name from `base` is one that the turn may call.
            if !called.contains(&function.name)
                && !function.name.contains('.')
                && !function.is_a_replacement
                && !function.is_for_tools(program)
                && !function.name.starts_with("nearness_of_")
            {
                unused.push((&function.name, function.span, "nothing calls it"));
            }
        }
        for event in program
            .events
            .values()
            .filter(|event| !called.contains(&event.name) && !["board", "guide", "page"].contains(&&*event.name))
        {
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
        let started =
            [(self.base_kind("status"), "nothing imposes it"), (self.base_kind("promise"), "nothing pledges it")];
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
        for (name, span, reason) in
            unused.into_iter().filter(|unused| self.pack_name(unused.1) != "base").collect::<Vec<_>>()
        {
            let warning = Diagnostic::new(Code::Unused, span, format!("`{name}` is never used: {reason}"));
            self.warnings.push(warning.hint("use it or remove it; if it is there for mods, add `# allow(unused)`"));
        }
    }
}
