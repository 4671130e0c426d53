//! Reads and writes the rows of a `.csv` or `.tsv` file, in any of the ways that spreadsheets save one.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::source::{Cell, Message, decode, msg};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// The heading that tells the header from the notes above it.
pub const ID: &str = "id";
/// What Windows-1252 has from 0x80 to 0x9F. Its other bytes are those of Unicode.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

#[derive(Debug)]
pub struct Grid {
    /// The file, with `\n` line ends.
    pub text: String,
    pub delimiter: u8,
    /// The cells that are not empty, in order.
    pub cells: Vec<Cell>,
    /// Where the file stops making sense, and why.
    pub fault: Option<(usize, Message)>,
}

impl Grid {
    pub fn read(bytes: &[u8]) -> Self {
        let has_a_mark = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0xEF, 0xBB, 0xBF, ..]);
        let decoded = if has_a_mark || str::from_utf8(bytes).is_ok() {
            decode(bytes)
        } else {
            decode(from_windows(bytes).as_bytes())
        };
        if let Some(fault) = decoded.fault {
            let fault = Some((fault.offset, fault.cause));
            return Self { text: decoded.text, delimiter: b',', cells: Vec::new(), fault };
        }
        let text = decoded.text;
        let (start, delimiters) = match stated_delimiter(&text) {
            Some((end_of_line, delimiter)) => (end_of_line, vec![delimiter]),
            None => (0, DELIMITERS.into()),
        };
        // The right delimiter is the one that makes a header, and the widest.
        let width = |&delimiter: &u8| {
            let cells = cells_of(&text, start, delimiter, true).0;
            header_row(&cells).map(|row| cells.iter().filter(|cell| cell.row == row).count())
        };
        let frequency = |delimiter: u8| text.bytes().filter(|&byte| byte == delimiter).count();
        let delimiter =
            delimiters.into_iter().max_by_key(|delimiter| (width(delimiter), frequency(*delimiter))).unwrap_or(b',');
        let (cells, fault) = cells_of(&text, start, delimiter, false);
        Self { text, delimiter, cells, fault }
    }
}

fn from_windows(bytes: &[u8]) -> String {
    let sign = |&byte: &u8| WINDOWS_SIGNS.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(byte.into());
    bytes.iter().map(|byte| if byte.is_ascii() { char::from(*byte) } else { sign(byte) }).collect()
}

/// Excel's `sep=;`, which it does not count as a row. Gives where the next line starts.
fn stated_delimiter(text: &str) -> Option<(usize, u8)> {
    let line = text.split_inclusive('\n').next()?;
    let (word, rest) = line.trim_start_matches('"').split_once('=')?;
    let delimiter = rest.bytes().next().filter(|byte| byte.is_ascii_punctuation() || *byte == b'\t')?;
    word.eq_ignore_ascii_case("sep").then_some((line.len(), delimiter))
}

pub fn header_row(cells: &[Cell]) -> Option<usize> {
    cells.iter().find(|cell| cell.text.eq_ignore_ascii_case(ID)).map(|cell| cell.row)
}

fn cells_of(
    text: &str,
    mut at: usize,
    delimiter: u8,
    stops_after_header: bool,
) -> (Vec<Cell>, Option<(usize, Message)>) {
    let (mut reader, bytes) = (ReaderBuilder::new().delimiter(delimiter).build(), text.as_bytes());
    let (mut cells, mut unquoted, mut row, mut column, mut has_a_header) =
        (Vec::new(), vec![0; bytes.len() + 1], 0, 0, false);
    while at < bytes.len() {
        // The reader would pass over an empty line, which a spreadsheet counts as a row.
        if column == 0 && bytes[at] == b'\n' {
            (at, row) = (at + 1, row + 1);
            continue;
        }
        let (result, read, written) = reader.read_field(&bytes[at..], &mut unquoted);
        let is_ended = matches!(result, ReadFieldResult::Field { .. });
        let raw = &text[at..at + read - usize::from(is_ended)];
        let inside = match raw.strip_prefix('"') {
            None => Some(raw),
            Some(rest) => rest.trim_end().strip_suffix('"').filter(|inside| !inside.replace("\"\"", "").contains('"')),
        };
        let Some(inside) = inside else { return (cells, Some((at, msg!("sheet-quote-is-open")))) };
        let content = String::from_utf8_lossy(&unquoted[..written]).trim().to_owned();
        if !content.is_empty() {
            has_a_header |= content.eq_ignore_ascii_case(ID);
            let start = at + usize::from(raw.starts_with('"')) + inside.len() - inside.trim_start().len();
            cells.push(Cell {
                row,
                column,
                text: content,
                start: start as u32,
                end: (start + inside.trim().len()) as u32,
            });
        }
        (at, column) = (at + read, column + 1);
        if matches!(result, ReadFieldResult::Field { record_end: true }) {
            (row, column) = (row + 1, 0);
            if has_a_header && stops_after_header {
                break;
            }
        }
    }
    (cells, None)
}

/// Adds one cell to a file, in quotes if it needs them.
#[cfg(any(feature = "cli", feature = "workbooks"))]
pub fn write_cell(out: &mut String, text: &str) {
    if text.contains(['"', '\n', '\r', '\t', ';', ',']) {
        out.extend(["\"", &text.replace('"', "\"\""), "\""]);
    } else {
        out.push_str(text);
    }
}

#[cfg(any(feature = "cli", all(feature = "studio", target_family = "wasm")))]
pub fn written(rows: &[Vec<String>], delimiter: u8) -> String {
    let mut out = String::new();
    for row in rows {
        for (column, text) in row.iter().enumerate() {
            out.extend((column > 0).then_some(char::from(delimiter)));
            write_cell(&mut out, text);
        }
        out.push('\n');
    }
    out
}

/// The bytes that Excel opens right in any language. It splits a file at tabs only if that is in UTF-16, and takes one
/// for UTF-8 only if it has the mark.
#[cfg(any(feature = "cli", all(feature = "studio", target_family = "wasm")))]
pub fn for_excel(rows: &[Vec<String>], delimiter: u8) -> Vec<u8> {
    let stated =
        if DELIMITERS.contains(&delimiter) { String::new() } else { format!("sep={}\n", char::from(delimiter)) };
    let text = format!("\u{FEFF}{stated}{}", written(rows, delimiter)).replace('\n', "\r\n");
    if delimiter == b'\t' { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into() }
}
