//! Orders whose effects belong to different priorities, so that some run earlier than a player would expect.

use super::Linter;
use crate::source::{Code, Diagnostic};

impl Linter<'_> {
    pub(super) fn priorities(&mut self) {
        for &(order, [(lowest, first), (highest, last)]) in
            self.program.inferred_priorities.iter().filter(|(_, [low, high])| low.0 != high.0)
        {
            let message =
                format!("this order does things of priorities {lowest} and {highest}, and will run whole at {lowest}");
            let warning = Diagnostic::new(Code::MixedPriorities, self.program.things[order].span, message)
                .related(first, format!("priority {lowest}"))
                .related(last, format!("priority {highest}"));
            self.warnings
                .push(warning.hint(format!("say which you mean: `priority: {lowest}` or `priority: {highest}`")));
        }
    }
}
