//! Orders whose effects belong to different priorities, so that some run earlier than a player would expect.

use super::Linter;
use crate::source::{Code, Diagnostic, msg};

impl Linter<'_> {
    pub(super) fn priorities(&mut self) {
        for &(order, [(lowest, first), (highest, last)]) in
            self.program.inferred_priorities.iter().filter(|(_, [low, high])| low.0 != high.0)
        {
            let message = msg!("order-mixes-priorities", lowest = lowest, highest = highest);
            let warning = Diagnostic::new(Code::MixedPriorities, self.program.things[order].span, message)
                .related(first, msg!("effect-has-priority", priority = lowest))
                .related(last, msg!("effect-has-priority", priority = highest));
            self.warnings.push(warning.hint(msg!("say-which-priority", lowest = lowest, highest = highest)));
        }
    }
}
