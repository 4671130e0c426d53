//! Makes a definition, or a patch, of each row of a sheet.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::columns::{Columns, Reading};
use super::grid::{ID, header_row};
use super::spelling::{failure, is_a_date, percentage, truth, whole_number, without_its_guard};
use crate::compile::syntax::ast::{Definition, Expr, File, Form, Member, Mode, Name, Sheet};
use crate::compile::syntax::cells::{self, CellParser};
use crate::source::{Cell, Code, Diagnostic, FileId, Message, Sources, Span, msg};

pub const LIKE: &str = "like";

enum Column {
    Id,
    Like,
    Field(String, Reading),
    /// The checker reports it, with what was probably meant.
    Unknown(Name),
}

pub struct RowReader<'a> {
    pub sheet: &'a Sheet,
    pub file: FileId,
    pub sources: &'a Sources,
    pub groups_by_commas: bool,
    pub parser: CellParser<'a>,
}

impl RowReader<'_> {
    /// Gives the rows' definitions and a tree of their texts to translate, or none if there is no header.
    pub fn read(mut self, columns: &Columns) -> Option<(Vec<Member>, File)> {
        let cells = &self.sources.file(self.file).cells;
        let Some(header) = header_row(cells) else {
            let error = Diagnostic::new(Code::Sheet, Span::new(self.file, 0, 0), msg!("sheet-has-no-header"));
            self.parser.diagnostics.push(error.hint(msg!("sheet-has-no-header-hint")));
            return None;
        };
        let mut rows = cells.chunk_by(|one, other| one.row == other.row).skip_while(|row| row[0].row < header);
        let (columns, mut ids) = (self.columns(rows.next()?, columns), HashMap::new());
        let definitions = rows.filter_map(|row| self.row(row, &columns, &mut ids)).map(Member::Definition).collect();
        Some((definitions, File { wordings: self.parser.wordings, ..File::default() }))
    }

    fn span(&self, cell: &Cell) -> Span {
        Span { file: self.file, start: cell.start, end: cell.end }
    }

    fn refuse(&mut self, cell: &Cell, message: Message) {
        self.parser.diagnostics.push(Diagnostic::new(Code::Sheet, self.span(cell), message));
    }

    fn refuse_repeat(&mut self, first: &Cell, again: &Cell, message: Message) {
        let error = Diagnostic::new(Code::Duplicate, self.span(again), message);
        self.parser.diagnostics.push(error.related(self.span(first), msg!("label-first-here")));
    }

    /// What each column holds, by its position. Columns of notes are left out.
    fn columns(&mut self, header: &[Cell], known: &Columns) -> BTreeMap<usize, Column> {
        let (mut columns, mut seen) = (BTreeMap::new(), HashMap::new());
        for cell in header {
            if let Some(cause) = failure(&cell.text) {
                self.refuse(cell, cause);
            }
            let heading: String = cell.text.nfc().collect();
            let (name, column) = match (heading.to_lowercase(), known.find(&heading)) {
                _ if heading.starts_with('#') => continue,
                (name, _) if name == ID => (name, Column::Id),
                (name, _) if name == LIKE => (name, Column::Like),
                (_, Some((name, reading))) => (name.clone(), Column::Field(name.clone(), *reading)),
                (text, None) => (text.clone(), Column::Unknown(Name { pack: None, text, span: self.span(cell) })),
            };
            match seen.insert(name, cell) {
                Some(first) => self.refuse_repeat(first, cell, msg!("sheet-heading-is-repeated")),
                None => drop(columns.insert(cell.column, column)),
            }
        }
        columns
    }

    fn path(&mut self, cell: &Cell) -> Option<Vec<Name>> {
        let span = self.span(cell);
        let path = cells::path(&cell.text, span, self.sources.text(span) == cell.text);
        if path.is_none() {
            self.refuse(cell, failure(&cell.text).unwrap_or_else(|| msg!("cell-is-no-name", text = &cell.text)));
        }
        path
    }

    fn row<'c>(
        &mut self,
        row: &'c [Cell],
        columns: &BTreeMap<usize, Column>,
        ids: &mut HashMap<String, &'c Cell>,
    ) -> Option<Definition> {
        let mut cells = row.iter().filter_map(|cell| Some((cell, columns.get(&cell.column)?)));
        let Some((id_cell, _)) = cells.clone().find(|(_, column)| matches!(column, Column::Id)) else {
            self.refuse(cells.next()?.0, msg!("row-has-no-id"));
            return None;
        };
        if id_cell.text.starts_with('#') && failure(&id_cell.text).is_none() {
            return None;
        }
        let (path, id) = (self.path(id_cell)?, id_cell.text.nfc().collect::<String>());
        if let Some(first) = ids.insert(id.clone(), id_cell) {
            self.refuse_repeat(first, id_cell, msg!("row-id-is-repeated", id = &id, row = first.row + 1));
            return None;
        }
        let (mut like, mut members, mut is_named) = (None, Vec::new(), false);
        for (cell, column) in cells {
            match column {
                Column::Like => like = Some(self.path(cell)?),
                Column::Field(field, reading) => {
                    let name = Name { pack: None, text: field.clone(), span: self.span(cell) };
                    members.push(Member::Field { name, change: None, value: self.value(cell, *reading, [&id, field]) });
                    is_named |= field == "name";
                }
                Column::Id | Column::Unknown(_) => {}
            }
        }
        for column in columns.values() {
            if let Column::Unknown(name) = column {
                let value = Expr { form: Form::Invalid, span: name.span };
                members.push(Member::Field { name: name.clone(), change: None, value });
            }
        }
        if !is_named && self.sheet.mode == Mode::New {
            self.parser.note_implied_name(path.last()?);
        }
        let (mode, span) = (self.sheet.mode, self.span(&row[0]).to(self.span(row.last()?)));
        let kind = Name { span: self.span(id_cell), ..self.sheet.kind.clone() };
        Some(Definition { mode, is_template: false, kind, path, parameters: None, like, members, doc: None, span })
    }

    fn value(&mut self, cell: &Cell, reading: Reading, place: cells::CellPlace) -> Expr {
        let (span, guarded) = (self.span(cell), without_its_guard(&cell.text));
        let (text, is_a_number) =
            (guarded.unwrap_or(&cell.text), matches!(reading, Reading::Number | Reading::Percent));
        let plain = match reading {
            _ if let (None, Some(cause)) = (guarded, failure(text)) => Some(Err(cause)),
            _ if guarded.is_none() && is_a_number && is_a_date(text) => Some(Err(msg!("cell-is-a-date"))),
            _ if is_a_number && (text.starts_with('+') || text.starts_with("-=")) => {
                Some(Err(msg!("cell-cannot-adjust")))
            }
            Reading::Text => return self.parser.text(text, span, place),
            Reading::Number => whole_number(text, self.groups_by_commas).map(|number| number.map(Form::Number)),
            Reading::Percent => percentage(text, self.groups_by_commas).map(|number| number.map(Form::Percent)),
            Reading::Truth => truth(text).map(|truth| Ok(Form::Bool(truth))),
            Reading::Set | Reading::Other => None,
        };
        let is_a_bare_list = reading == Reading::Set && text.split([',', ';', '\n']).all(is_a_member);
        let form = match plain {
            Some(Ok(form)) => form,
            Some(Err(cause)) => {
                self.refuse(cell, cause);
                Form::Invalid
            }
            None if is_a_bare_list => {
                let members: Vec<&str> =
                    text.split([',', ';', '\n']).filter(|member| !member.trim().is_empty()).collect();
                return self.parser.expression(&format!("[{}]", members.join(",")), span, false, place);
            }
            None => return self.parser.expression(text, span, self.sources.text(span) == text, place),
        };
        Expr { form, span }
    }
}

/// `armed` or `2 armed`, or nothing.
fn is_a_member(text: &str) -> bool {
    let name = text.trim().trim_start_matches(|sign: char| sign.is_ascii_digit()).trim_start();
    !name.contains(|sign: char| sign.is_whitespace() || "[](){}\"+".contains(sign))
}
