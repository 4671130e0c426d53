//! Formats a file by changing only the lines that differ, so that the cursor and the folds stay where they are.

use super::place::{Edit, EditorFile};
use super::workspace::Workspace;
use crate::compile::syntax;
use crate::source::{FileId, Message, Span, msg};
use crate::tools::diff::changes_between;

impl Workspace {
    /// Gives the reason if it cannot be done.
    pub fn format(&self, file: &EditorFile) -> Result<Vec<Edit>, Message> {
        if matches!(file, EditorFile::Bundled(_)) || !file.holds_rules() {
            return Ok(Vec::new());
        }
        let page = self.page(file).ok_or(msg!("editor-not-formatted-unreadable"))?;
        let Some(formatted) = syntax::format(page.text()) else {
            let mut errors = Vec::new();
            syntax::parse(FileId::default(), page.text(), &mut errors);
            return Err(match errors[..] {
                [] => msg!("editor-not-formatted-unsafe"),
                _ => msg!("editor-not-formatted-syntax"),
            });
        };
        let [old, new] = [page.text(), &formatted].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let mut starts = vec![0];
        starts.extend(old.iter().scan(0, |end, line| {
            *end += line.len();
            Some(*end)
        }));
        let edit = |change: &similar::DiffOp| {
            let span = Span::new(FileId::default(), starts[change.old_range().start], starts[change.old_range().end]);
            Edit { place: page.place(span), text: new[change.new_range()].concat() }
        };
        Ok(changes_between(&old, &new).iter().map(edit).collect())
    }
}
