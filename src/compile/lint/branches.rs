//! Campaigns that do not go where their `next` seems to say.

use std::collections::BTreeSet;

use super::Linter;
use crate::compile::ir::{Op, ThingId};
use crate::source::{Code, Diagnostic, Message, msg};

impl Linter<'_> {
    pub(super) fn branches(&mut self) {
        let Some(next) = self.program.vocabulary.next.map(|field| &self.program.fields[field]) else { return };
        let (program, mut warned) = (self.program, BTreeSet::new());
        for &(level, given) in &next.given {
            let (formula, mut named) = (&program.functions[given], Vec::new());
            formula.body.walk(&mut |expr| match expr.op {
                Op::Constant(position) if expr.ty.base.kind() == Some(next.kind) => {
                    named.extend(program.thing(next.kind, position))
                }
                _ => {}
            });
            let name = |id: ThingId| &program.things[id].name;
            let parents = program.things[level].like.and_then(|parent| next.given_by(parent));
            if named.contains(&level) && parents.is_some_and(|it| program.functions[it].span == formula.span) {
                self.warn_of_branch(level, msg!("level-inherits-itself-as-next", level = name(level)));
            }
            for &branch in named.iter().filter(|&&branch| next.given_by(branch).is_none()) {
                let following = program.thing(next.kind, program.things[branch].position as i64 + 1);
                if let Some(other) = following.filter(|other| named.contains(other) && warned.insert(branch)) {
                    let message = msg!("branch-runs-into-another", level = name(branch), other = name(other));
                    self.warn_of_branch(branch, message);
                }
            }
        }
    }

    fn warn_of_branch(&mut self, level: ThingId, message: Message) {
        let warning = Diagnostic::new(Code::Convention, self.program.things[level].span, message);
        self.warnings.push(warning.hint(msg!("give-it-a-next")));
    }
}
