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

    /// The empty span where this one ends.
    pub fn closing(self) -> Self {
        Self { start: self.end, ..self }
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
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
    /// If it is a sheet, the cells that are not empty, in order.
    pub cells: Vec<Cell>,
    line_starts: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    /// The row and the column both count from 0.
    pub row: usize,
    pub column: usize,
    /// Without the file's quotes, and without outer spaces.
    pub text: String,
    pub start: u32,
    pub end: u32,
}

impl Cell {
    /// `A` to `Z`, then `AA`, as spreadsheets name a column.
    pub fn letters(&self) -> String {
        let columns = std::iter::successors(Some(self.column), |column| (column / 26).checked_sub(1));
        let backwards: Vec<char> = columns.map(|column| char::from(b'A' + (column % 26) as u8)).collect();
        backwards.into_iter().rev().collect()
    }
}

#[derive(Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add(&mut self, path: String, pack: usize, text: String) -> FileId {
        let after_breaks = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(after_breaks).collect();
        self.files.push(SourceFile { path, pack, text, cells: Vec::new(), line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn add_sheet(&mut self, path: String, pack: usize, text: String, cells: Vec<Cell>) -> FileId {
        let id = self.add(path, pack, text);
        self.files[id.0 as usize].cells = cells;
        id
    }

    /// The cell in which a span starts, if it is in a sheet.
    pub fn cell_at(&self, span: Span) -> Option<&Cell> {
        let cells = &self.file(span.file).cells;
        cells[..cells.partition_point(|cell| cell.start <= span.start)].last().filter(|cell| span.start <= cell.end)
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
