//! The editor's view of files: their addresses, their versions, their byte-order marks and line ends.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::path::{Path, PathBuf};

use gen_lsp_types::{Position, Range, TextDocumentContentChangeEvent as Change, Uri};
use lsp_server::ErrorCode;
use serde_json::{Value, json};
use url::Url;

use super::copies;
use super::transport::ErrorReply;
use crate::ide::{Edit, EditorFile, EditorPlace, EditorPoint};
use crate::shell::disk::Disk;
use crate::source::files::Files;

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

#[derive(Default)]
pub struct Documents {
    pub open: BTreeMap<EditorFile, Document>,
    /// Folders that the editor reaches by a link: the real path of each, and the editor's.
    links: BTreeMap<PathBuf, PathBuf>,
}

pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    Url::parse(uri.as_ref()).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

/// Gives nothing for what is not a file, such as an old version out of Git.
pub fn file_of(uri: &Uri) -> Option<EditorFile> {
    if uri.as_ref().starts_with("untitled:") {
        // It stands alone, in a folder that does not exist.
        let folder = format!("/untitled-{:x}", BuildHasherDefault::<fnv::FnvHasher>::default().hash_one(uri));
        return Some(EditorFile::at(&Disk, &Path::new(&folder).join("untitled.fronde")));
    }
    let path = Disk.identity(&path_of(uri)?);
    let bundled = copies::folder().and_then(|copies| Some(path.strip_prefix(copies).ok()?.into()));
    Some(bundled.map_or(EditorFile::Own(path), EditorFile::Bundled))
}

impl Documents {
    pub fn note_links_to(&mut self, uri: &Uri) {
        for folder in path_of(uri).iter().flat_map(|path| path.ancestors()) {
            self.links.insert(Disk.identity(folder), folder.into());
        }
    }

    pub fn uri(&self, file: &EditorFile) -> Result<Uri, ErrorReply> {
        let failure = |reason| {
            ErrorReply::new(ErrorCode::RequestFailed, format!("{} cannot be shown: {reason}", file.path().display()))
        };
        let path = match (self.open.get(file), file) {
            (Some(document), _) => return Ok(document.uri.clone()),
            (None, EditorFile::Bundled(path)) => copies::copy_of(path).map_err(|error| failure(error.to_string()))?,
            (None, EditorFile::Own(path)) => {
                let by_link = |real: &Path| Some(self.links.get(real)?.join(path.strip_prefix(real).ok()?));
                path.ancestors().skip(1).find_map(by_link).unwrap_or_else(|| path.clone())
            }
        };
        Url::from_file_path(path).map(|url| url.as_str().into()).map_err(|()| failure("it has no address".into()))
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
