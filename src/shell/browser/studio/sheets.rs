//! A sheet as the Studio's grid shows and changes it.

use serde_json::{Value as Json, json};

use crate::compile::pack::sheets::grid::{Grid, for_excel, header_row};
use crate::present::words::Language;
use crate::source::{Message, limits, msg};

/// Each cell comes with where it starts, as the language server counts, so that a problem can be laid on it.
pub fn cells(bytes: &[u8], reader: &Language) -> Json {
    let (grid, mut line, mut character, mut at) = (Grid::read(bytes), 0, 0, 0);
    let mut cells = Vec::new();
    for cell in &grid.cells {
        for sign in grid.text[at..cell.start as usize].chars() {
            (line, character) = if sign == '\n' { (line + 1, 0) } else { (line, character + sign.len_utf16()) };
        }
        at = cell.start as usize;
        cells.push(
            json!({ "row": cell.row, "column": cell.column, "text": cell.text, "line": line, "character": character }),
        );
    }
    json!({ "cells": cells, "header": header_row(&grid.cells), "fault": grid.fault.map(|(_, cause)| reader.tell(&cause)) })
}

/// A file that cannot be read whole is not written again, since that would lose the rest of it.
pub fn edited(bytes: &[u8], row: usize, column: usize, text: String) -> Result<Vec<u8>, Message> {
    let grid = Grid::read(bytes);
    if let Some((_, cause)) = grid.fault {
        return Err(cause);
    }
    let furthest =
        grid.cells.iter().fold((row, column), |(row, column), cell| (row.max(cell.row), column.max(cell.column)));
    if (furthest.0 as u64 + 1) * (furthest.1 as u64 + 1) > limits::WORKBOOK_CELLS {
        return Err(msg!("workbook-has-too-many-cells", most = limits::WORKBOOK_CELLS));
    }
    let mut rows = vec![vec![String::new(); furthest.1 + 1]; furthest.0 + 1];
    for cell in grid.cells {
        rows[cell.row][cell.column] = cell.text;
    }
    rows[row][column] = text;
    Ok(for_excel(&rows, grid.delimiter))
}
