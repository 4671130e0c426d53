//! Files and places in them, as an editor counts them.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::compile::pack::BUNDLED_PREFIX;
use crate::source::files::Files;
use crate::source::{FileId, Message, Sources, Span, msg};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EditorFile {
    /// By its [identity](Files::identity). It may not be saved yet.
    Own(PathBuf),
    /// By its path under `content/`.
    Bundled(PathBuf),
}

impl EditorFile {
    pub fn at(files: &dyn Files, path: &Path) -> Self {
        Self::Own(files.identity(path))
    }

    /// `path` is as [`Sources`] has it.
    pub(super) fn of_source(files: &dyn Files, path: &str) -> Self {
        match path.strip_prefix(BUNDLED_PREFIX) {
            Some(path) => Self::Bundled(path.into()),
            None => Self::at(files, Path::new(path)),
        }
    }

    pub fn path(&self) -> &Path {
        let (Self::Own(path) | Self::Bundled(path)) = self;
        path
    }

    /// Whether it is in the language, and not a manifest or a translation.
    pub(super) fn holds_rules(&self) -> bool {
        self.path().extension().is_none_or(|extension| extension != "toml" && extension != "ftl")
    }
}

/// Both from 0. A column counts UTF-16 units, and a byte-order mark is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditorPoint {
    pub line: u32,
    pub column: u32,
}

impl EditorPoint {
    pub(super) fn at_start_of(span: Span, sources: &Sources) -> Self {
        let (line, column) = sources.position(span);
        let units: usize = sources.line(span).chars().take(column - 1).map(char::len_utf16).sum();
        Self { line: line as u32 - 1, column: units as u32 }
    }

    pub(super) fn around(span: Span, sources: &Sources) -> Range<Self> {
        Self::at_start_of(span, sources)..Self::at_start_of(Span { start: span.end, ..span }, sources)
    }

    /// A point past the end of its line, or of the text, stands for that end. Lines may end in any way.
    pub fn offset_in(self, text: &str) -> usize {
        let mut start = 0;
        for _ in 0..self.line {
            let Some(length) = text[start..].find(['\n', '\r']) else { return text.len() };
            start += length + if text[start + length..].starts_with("\r\n") { 2 } else { 1 };
        }
        let mut units = 0;
        let is_reached = |sign: char| {
            units += sign.len_utf16();
            units > self.column as usize || matches!(sign, '\n' | '\r')
        };
        text[start..].find(is_reached).map_or(text.len(), |length| start + length)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditorPlace {
    pub file: EditorFile,
    pub start: EditorPoint,
    pub end: EditorPoint,
}

impl EditorPlace {
    pub(super) fn new(file: EditorFile, points: Range<EditorPoint>) -> Self {
        Self { file, start: points.start, end: points.end }
    }

    /// The file's name and the line, for a message.
    pub fn whereabouts(&self) -> Message {
        let name = Path::new(self.file.path().file_name().unwrap_or_default());
        msg!("editor-file-and-line", file = name, line = self.start.line + 1)
    }
}

/// Its text has `\n` line ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub place: EditorPlace,
    pub text: String,
}

/// One file by itself, for what needs no game.
pub(super) struct Page {
    file: EditorFile,
    sources: Sources,
}

impl Page {
    pub fn new(file: &EditorFile, text: String) -> Self {
        let mut sources = Sources::default();
        sources.add(String::new(), 0, text);
        Self { file: file.clone(), sources }
    }

    pub fn text(&self) -> &str {
        &self.sources.file(FileId::default()).text
    }

    pub fn place(&self, span: Span) -> EditorPlace {
        EditorPlace::new(self.file.clone(), EditorPoint::around(span, &self.sources))
    }
}
