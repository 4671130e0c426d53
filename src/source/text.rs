//! The text of every file in a game, and places in it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileId(pub u32);

/// A range of bytes in one file. The file tells which pack it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, start: usize, end: usize) -> Self {
        // The limit on a file's size keeps offsets far below `u32::MAX`.
        Self { file, start: start as u32, end: end as u32 }
    }

    /// The empty span where this one starts.
    pub fn opening(self) -> Self {
        Self { end: self.start, ..self }
    }

    /// From the start of this span to the end of the other.
    pub fn to(self, other: Self) -> Self {
        Self { end: other.end.max(self.end), ..self }
    }
}

#[derive(Debug)]
pub struct SourceFile {
    /// The path as the user should see it.
    pub path: String,
    /// The position of its pack in load order.
    pub pack: usize,
    pub text: String,
    line_starts: Vec<u32>,
}

#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add(&mut self, path: String, pack: usize, text: String) -> FileId {
        let after_breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        self.files.push(SourceFile { path, pack, text, line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }

    pub fn files(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        (0..).map(FileId).zip(&self.files)
    }

    pub fn pack_of(&self, span: Span) -> usize {
        self.file(span.file).pack
    }

    pub fn text(&self, span: Span) -> &str {
        let range = span.start as usize..span.end as usize;
        self.file(span.file).text.get(range).unwrap_or_default()
    }

    /// The line and column where a span starts, both from 1. Columns count characters.
    pub fn position(&self, span: Span) -> (usize, usize) {
        let file = self.file(span.file);
        let line = file.line_starts.partition_point(|&start| start <= span.start);
        let before = Span { start: file.line_starts[line - 1], end: span.start, ..span };
        (line, self.text(before).chars().count() + 1)
    }

    /// The whole line on which a span starts.
    pub fn line(&self, span: Span) -> &str {
        let file = self.file(span.file);
        file.text[file.line_starts[self.position(span).0 - 1] as usize..].lines().next().unwrap_or_default()
    }

    /// `path:line`
    pub fn place(&self, span: Span) -> String {
        format!("{}:{}", self.file(span.file).path, self.position(span).0)
    }
}
