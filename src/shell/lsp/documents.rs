//! The editor's view of files: their addresses, their versions, their byte-order marks and line ends.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use gen_lsp_types::{Position, Range, TextDocumentContentChangeEvent as Change, Uri};
use lsp_server::ErrorCode;
use serde_json::{Value, json};

use super::transport::ErrorReply;
use crate::ide::{Edit, EditorFile, EditorPlace, EditorPoint};
use crate::source::files::Files;
use crate::source::{Message, msg};

/// Where an editor's files are kept, and what it calls them.
pub trait Addresses {
    fn saved_files(&self) -> Arc<dyn Files>;

    fn path_of(&self, uri: &Uri) -> Option<PathBuf>;

    /// Gives nothing for what is not a file, such as an old version out of Git.
    fn file_of(&self, uri: &Uri) -> Option<EditorFile>;

    /// Gives the reason if the editor could not open it.
    fn uri_of(&self, file: &EditorFile) -> Result<Uri, Message>;

    /// The editor has used this address, so answers should spell it, and the folders in it, in the same way.
    fn note(&mut self, _uri: &Uri) {}
}

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
}

impl Document {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::TextDocumentContentChangeWholeDocument(whole) => self.text = whole.text,
            Change::TextDocumentContentChangePartial(part) => {
                let [start, end] = [part.range.start, part.range.end].map(|position| {
                    EditorPoint { line: position.line, column: position.character }.offset_in(&self.text)
                });
                self.text.replace_range(start.min(end)..start.max(end), &part.text);
            }
        }
    }
}

pub struct Documents {
    pub open: BTreeMap<EditorFile, Document>,
    pub addresses: Box<dyn Addresses>,
}

impl Documents {
    pub fn uri(&self, file: &EditorFile) -> Result<Uri, ErrorReply> {
        let failure = |reason| {
            ErrorReply::new(ErrorCode::RequestFailed, msg!("lsp-cannot-be-shown", path = file.path(), cause = reason))
        };
        self.open.get(file).map_or_else(|| self.addresses.uri_of(file).map_err(failure), |open| Ok(open.uri.clone()))
    }

    /// The columns that a byte-order mark takes, where the editor has kept it in the text.
    fn mark_on(&self, file: &EditorFile, line: u32) -> u32 {
        u32::from(line == 0 && self.open.get(file).is_some_and(|document| document.text.starts_with('\u{FEFF}')))
    }

    pub fn point(&self, file: &EditorFile, position: Position) -> EditorPoint {
        EditorPoint {
            line: position.line,
            column: position.character.saturating_sub(self.mark_on(file, position.line)),
        }
    }

    pub fn range(&self, place: &EditorPlace) -> Range {
        let position =
            |at: EditorPoint| Position { line: at.line, character: at.column + self.mark_on(&place.file, at.line) };
        Range { start: position(place.start), end: position(place.end) }
    }

    pub fn location(&self, place: &EditorPlace) -> Result<Value, ErrorReply> {
        Ok(json!({ "uri": self.uri(&place.file)?, "range": self.range(place) }))
    }

    pub fn text_edit(&self, edit: &Edit) -> Value {
        let document = self.open.get(&edit.place.file);
        let has_crlf =
            document.is_some_and(|document| document.text.split('\n').next().is_some_and(|line| line.ends_with('\r')));
        let text = if has_crlf { edit.text.replace('\n', "\r\n") } else { edit.text.clone() };
        json!({ "range": self.range(&edit.place), "newText": text })
    }

    pub fn workspace_edit(&self, edits: &[Edit]) -> Result<Value, ErrorReply> {
        let mut changes = BTreeMap::<String, Vec<Value>>::new();
        for edit in edits {
            changes.entry(self.uri(&edit.place.file)?.to_string()).or_default().push(self.text_edit(edit));
        }
        Ok(json!({ "changes": changes }))
    }
}
