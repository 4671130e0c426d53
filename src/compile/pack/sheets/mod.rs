//! Reads the sheets that a pack names. Each becomes a source file, so that a mistake has its place in a cell.

mod columns;
pub mod grid;
mod rows;
pub mod spelling;
#[cfg(feature = "workbooks")]
mod workbook;

use std::path::{Path, PathBuf};

use super::{Lack, Location, Pack};
use crate::compile::syntax::ast::{self, Declaration, Member, Mode};
use crate::compile::syntax::cells::CellParser;
use crate::source::files::paths::{has_extension, shown, without_dots};
use crate::source::{Code, Diagnostic, FileId, Message, Sources, Span, limits, msg};
use columns::Columns;
use grid::Grid;
#[cfg(feature = "cli")]
pub use rows::LIKE;
use rows::RowReader;

#[derive(Debug, Default)]
pub struct Sheet {
    /// None if the sheet could not be read, which has been reported.
    pub rows: Option<Vec<Member>>,
    pub file: Option<SheetFile>,
}

#[derive(Clone, Debug)]
pub struct SheetFile {
    /// Where it is, or should be.
    pub path: PathBuf,
    /// For a workbook, the path under which an export carries this sheet of it as CSV, and that text.
    pub as_csv: Option<(PathBuf, FileId)>,
}

pub fn is_a_workbook(path: &Path) -> bool {
    has_extension(path, "xlsx") || has_extension(path, "ods")
}

/// Reads the sheets that the last pack names. `paths` has the path of each of its files of rules.
pub(super) fn read_all(
    packs: &mut [Pack],
    paths: &[(FileId, PathBuf)],
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let own = packs.len() - 1;
    for tree in packs[own].files.clone() {
        for declaration in &tree.declarations {
            let Declaration::Sheet(named) = declaration else { continue };
            let (mut sheet, beside) = (Sheet::default(), paths.iter().find(|(file, _)| *file == named.span.file));
            let mut reader = SheetReader { named, packs, sources, diagnostics, sheet: &mut sheet };
            let (rows, texts) = beside.and_then(|(_, beside)| reader.read(beside)).unzip();
            packs[own].files.extend(texts.map(Into::into));
            packs[own].sheets.insert(named.span, Sheet { rows, ..sheet });
        }
    }
}

struct SheetReader<'a> {
    named: &'a ast::Sheet,
    packs: &'a [Pack],
    sources: &'a mut Sources,
    diagnostics: &'a mut Vec<Diagnostic>,
    sheet: &'a mut Sheet,
}

impl SheetReader<'_> {
    fn refuse<T>(&mut self, message: Message, hint: impl Into<Option<Message>>) -> Option<T> {
        self.diagnostics
            .push(Diagnostic { hint: hint.into(), ..Diagnostic::new(Code::Sheet, self.named.span, message) });
        None
    }

    fn read(&mut self, beside: &Path) -> Option<(Vec<Member>, ast::File)> {
        let (named, own) = (self.named, self.packs.len() - 1);
        // The checker reports a kind that is not there.
        let (columns, location) = (Columns::of(&named.kind, self.packs)?, &self.packs[own].location);
        if let Some(outer) = columns.outer.as_ref().filter(|_| named.mode == Mode::New) {
            return self.refuse(msg!("sheet-of-nested-kind", kind = &named.kind.text, outer = outer), None);
        }
        let (written, tab) = match named.path.split_once('#') {
            Some((file, tab)) if is_a_workbook(Path::new(file)) => (file, Some(tab)),
            _ => (&*named.path, None),
        };
        let path = self.find(location, beside, written)?;
        let csv_path = PathBuf::from(format!("{}#{}.csv", path.display(), tab.unwrap_or_default()));
        let bytes = location.files.read(&path).map_err(Message::from);
        let bytes = bytes
            .and_then(|bytes| if is_a_workbook(&path) { as_csv(location, &bytes, tab, &csv_path) } else { Ok(bytes) });
        let Grid { text, delimiter, cells, fault } = match bytes {
            Ok(bytes) => Grid::read(&bytes),
            Err(cause) => return self.refuse(msg!("cannot-be-read", path = written, cause = cause), None),
        };
        let read_so_far =
            self.sources.files().filter(|(_, file)| !file.cells.is_empty()).map(|(_, file)| file.text.len());
        if (read_so_far.sum::<usize>() + text.len()) as u64 > limits::ZIP_BYTES {
            return self.refuse(msg!("sheets-are-too-large", most = limits::ZIP_BYTES >> 20), None);
        }
        let file = self.sources.add_sheet(location.shown(&path), own, text, cells);
        self.sheet.file = Some(SheetFile { as_csv: is_a_workbook(&path).then_some((csv_path, file)), path });
        if let Some((at, cause)) = fault {
            self.diagnostics.push(Diagnostic::new(Code::Sheet, Span::new(file, at, at), cause));
            return None;
        }
        let parser = CellParser { wordings: Vec::new(), diagnostics: self.diagnostics };
        RowReader { sheet: named, file, sources: self.sources, groups_by_commas: delimiter == b',', parser }
            .read(&columns)
    }

    fn find(&mut self, pack: &Location, beside: &Path, written: &str) -> Option<PathBuf> {
        let relative = PathBuf::from(written.replace('\\', "/"));
        if !is_a_workbook(&relative) && !has_extension(&relative, "csv") && !has_extension(&relative, "tsv") {
            return self.refuse(msg!("sheet-of-unknown-sort", path = written), msg!("sheet-of-unknown-sort-hint"));
        }
        let folder = beside.parent().and_then(|folder| folder.strip_prefix(pack.folder_path()).ok());
        let inside = without_dots(&folder.unwrap_or(Path::new("")).join(relative));
        let found = pack.file_at(&shown(&inside));
        if !matches!(found, Err(Lack::Outside)) {
            let path = found.clone().unwrap_or_else(|_| pack.folder_path().join(inside));
            self.sheet.file = Some(SheetFile { path, as_csv: None });
        }
        match found {
            Ok(path) => Some(path),
            Err(Lack::Outside) => self.refuse(msg!("sheet-is-outside", path = written), None),
            Err(Lack::Missing(near)) => {
                let hint = near.map_or(msg!("sheet-path-starts-here"), |near| msg!("did-you-mean", near = near));
                self.refuse(msg!("sheet-is-missing", path = written), hint)
            }
            Err(Lack::OtherCase(path)) => {
                self.refuse(msg!("sheet-is-missing", path = written), msg!("write-path-in-true-case", path = path))
            }
        }
    }
}

#[cfg(feature = "workbooks")]
fn as_csv(_: &Location, bytes: &[u8], tab: Option<&str>, _: &Path) -> Result<Vec<u8>, Message> {
    workbook::as_csv(bytes, tab).map(String::into_bytes)
}

/// The engine of an exported game is smaller for reading no workbook.
#[cfg(not(feature = "workbooks"))]
fn as_csv(pack: &Location, _: &[u8], _: Option<&str>, carried: &Path) -> Result<Vec<u8>, Message> {
    pack.files.read(carried).map_err(|_| msg!("workbooks-are-not-built-in"))
}

/// Starts each message about a cell with its row and its column, as a spreadsheet shows them.
pub fn name_cells(diagnostics: &mut [Diagnostic], sources: &Sources) {
    for diagnostic in diagnostics {
        let Some((span, cell)) = diagnostic.span.and_then(|span| Some((span, sources.cell_at(span)?))) else {
            continue;
        };
        let cells = &sources.file(span.file).cells;
        let Some(header) = grid::header_row(cells).filter(|&header| header <= cell.row && span.start < span.end) else {
            continue;
        };
        let heading = cells
            .iter()
            .take_while(|other| other.row <= header)
            .find(|other| (other.row, other.column) == (header, cell.column));
        let (row, heading) = ((cell.row + 1).to_string(), heading.map_or("", |heading| &heading.text));
        diagnostic.message =
            msg!("in-cell", row = row, column = cell.letters(), heading = heading, cause = &diagnostic.message);
    }
}
