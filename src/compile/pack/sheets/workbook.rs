//! Writes one sheet of an `.xlsx` or `.ods` file as CSV, which is then read like any other.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::grid::write_cell;
use super::spelling::{A_DATE, NO_VALUE};
use crate::source::{Message, all_of, limits, msg, quoted};

/// A spreadsheet keeps 15 digits, and a formula may leave dust in the last ones.
const DECIMALS: usize = 10;

fn damaged(cause: impl std::fmt::Display) -> Message {
    msg!("workbook-is-damaged", original = cause.to_string())
}

/// Writes the sheet named `tab`, or else the first.
pub fn as_csv(bytes: &[u8], tab: Option<&str>) -> Result<String, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    require_small(&mut archive)?;
    let mut csv = Csv::default();
    if let Ok(mut content) = archive.by_name("content.xml") {
        let mut xml = String::new();
        content.read_to_string(&mut xml).map_err(damaged)?;
        require_few_repeats(&xml)?;
        let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        let range = book.worksheet_range(&chosen(book.sheet_names(), tab)?).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            csv.add((top + row as u32, left + column as u32), &shown(value))?;
        }
        return Ok(csv.text);
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let name = chosen(book.sheet_names(), tab)?;
    let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        let value = Data::from(cell.value);
        let was_never_worked_out = value == Data::Empty && cell.formula.is_some_and(|formula| !formula.is_empty());
        csv.add(cell.pos, &if was_never_worked_out { NO_VALUE.into() } else { shown(&value) })?;
    }
    Ok(csv.text)
}

fn chosen(names: Vec<String>, tab: Option<&str>) -> Result<String, Message> {
    let found = names.iter().find(|name| tab.is_none_or(|tab| name.to_lowercase() == tab.to_lowercase()));
    found.cloned().ok_or_else(|| {
        msg!("workbook-lacks-sheet", name = tab.unwrap_or_default(), names = all_of(names.iter().map(quoted)))
    })
}

/// Goes by what each part really unpacks to, since its stated size may be false.
fn require_small(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Message> {
    let mut left = limits::ZIP_BYTES;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index).map_err(damaged)?.take(left + 1), &mut io::sink());
        left = left
            .checked_sub(size.map_err(damaged)?)
            .ok_or(msg!("workbook-is-too-large", most = limits::ZIP_BYTES >> 20))?;
    }
    Ok(())
}

/// An `.ods` can say in a few bytes that a row or a cell repeats, and all of those are then made.
fn require_few_repeats(xml: &str) -> Result<(), Message> {
    fn number(node: roxmltree::Node, name: &str) -> u64 {
        let stated = node.attributes().find(|attribute| attribute.name() == name);
        stated.and_then(|attribute| attribute.value().parse::<u32>().ok()).unwrap_or(1).into()
    }
    let document = roxmltree::Document::parse(xml).map_err(damaged)?;
    let (mut cells, mut bytes, mut rows, mut width, mut height) = (0_u64, 0_u64, 0, 0, 0_u64);
    for node in document.descendants() {
        match node.tag_name().name() {
            "table" => (cells, rows, width, height) = (cells.saturating_add(height.saturating_mul(width)), 0, 0, 0),
            "table-row" => {
                let (times, mut columns) = (number(node, "number-rows-repeated"), 0);
                rows += times;
                for cell in node.children().filter(roxmltree::Node::is_element) {
                    let repeats = number(cell, "number-columns-repeated");
                    columns += repeats;
                    if cell.has_children()
                        || cell.attributes().any(|it| it.name().contains("value") || it.name() == "formula")
                    {
                        let spaces: u64 = cell.descendants().map(|inner| number(inner, "c")).sum();
                        let size = (cell.range().len() as u64 + spaces).saturating_mul(repeats).saturating_mul(times);
                        (width, height, bytes) = (width.max(columns), rows, bytes.saturating_add(size));
                    }
                }
            }
            _ => {}
        }
    }
    if bytes > 2 * limits::ZIP_BYTES {
        return Err(msg!("workbook-is-too-large", most = limits::ZIP_BYTES >> 20));
    }
    if cells.saturating_add(height.saturating_mul(width)) > limits::WORKBOOK_CELLS {
        return Err(msg!("workbook-has-too-many-cells", most = limits::WORKBOOK_CELLS));
    }
    Ok(())
}

fn shown(value: &Data) -> String {
    match value {
        Data::Float(number) => format!("{number:.DECIMALS$}").trim_end_matches('0').trim_end_matches('.').into(),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => A_DATE.into(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        other => other.to_string(),
    }
}

#[derive(Default)]
struct Csv {
    text: String,
    /// The row and the column that the text has reached.
    at: (u32, u32),
}

impl Csv {
    fn add(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), Message> {
        if text.is_empty() {
            return Ok(());
        }
        if (row, column) <= self.at && !self.text.is_empty() {
            return Err(msg!("workbook-is-out-of-order"));
        }
        let (breaks, commas) = (row - self.at.0, if row == self.at.0 { column - self.at.1 } else { column });
        if (self.text.len() + text.len()) as u64 + u64::from(breaks) + u64::from(commas) > limits::FILE_BYTES {
            return Err(msg!("workbook-sheet-is-too-large", most = limits::FILE_BYTES >> 20));
        }
        self.text.extend(std::iter::repeat_n('\n', breaks as usize).chain(std::iter::repeat_n(',', commas as usize)));
        write_cell(&mut self.text, text);
        self.at = (row, column);
        Ok(())
    }
}
