//! Declarations that have a name which the tools look for, and that the tools do not treat as their author expects.

use super::Linter;

impl Linter<'_> {
    pub(super) fn conventions(&mut self) {
        let conventions = &self.program.conventions;
        self.warnings.extend(conventions.surprises.iter().cloned());
        for (&function, warning) in &conventions.ignored {
            // What the content calls has a job of its own, and its name may be a coincidence.
            if !self.is_called(function) {
                self.warnings.push(warning.clone());
            }
        }
    }
}
