//! Joins each `test … after "title"` to the test that it follows.

use super::Checker;
use crate::compile::ir::TestId;
use crate::compile::syntax::ast::Declaration;
use crate::source::{Code, Diagnostic, Span, msg};

impl Checker<'_> {
    pub(super) fn attach_sequels(&mut self) {
        let written = self.declarations().filter_map(|declaration| match declaration {
            Declaration::Test(test) => Some(test),
            _ => None,
        });
        for (id, test) in self.program.tests.ids().zip(written) {
            let Some((title, span)) = &test.after else { continue };
            let Some(earlier) = self.test_titled(title, *span) else { continue };
            let tests = &mut self.program.tests;
            if std::iter::successors(Some(earlier), |&test| tests[test].after).any(|test| test == id) {
                self.error(Code::Cycle, *span, msg!("tests-follow-each-other"));
            } else if tests[earlier].level.is_none() {
                self.error(Code::Misplaced, *span, msg!("earlier-test-has-no-level"));
            } else {
                tests[id].after = Some(earlier);
            }
        }
    }

    /// One of the same pack, or else of the nearest dependency that has one.
    fn test_titled(&mut self, title: &str, span: Span) -> Option<TestId> {
        let (pack, tests) = (self.sources.pack_of(span), &self.program.tests);
        let found: Vec<TestId> = tests.ids().filter(|&id| self.pack_sees(pack, tests[id].pack)).collect();
        let titled: Vec<TestId> = found.iter().copied().filter(|&id| tests[id].title == title).collect();
        let error = match titled[..] {
            [.., one, other] if tests[one].pack == tests[other].pack => {
                let error = Diagnostic::new(Code::AmbiguousName, span, msg!("two-tests-have-this-title"));
                error
                    .related(tests[one].span, msg!("label-first-here"))
                    .related(tests[other].span, msg!("label-again-here"))
            }
            [.., nearest] => return Some(nearest),
            [] => {
                let near = crate::source::closest(title, found.iter().map(|&id| &*tests[id].title));
                let hint = near.map(|near| msg!("did-you-mean", near = near));
                Diagnostic { hint, ..Diagnostic::new(Code::UnknownName, span, msg!("no-test-has-this-title")) }
            }
        };
        self.report(error);
        None
    }
}
