//! The little Markdown that the reference needs.

use crate::source::printable;

/// A comment is Markdown already. Only HTML is kept out of it.
pub fn prose(comment: &str) -> String {
    let comment = printable(comment);
    let pieces: Vec<&str> = comment.split('`').collect();
    let marked = |(at, piece): (usize, &&str)| {
        let is_code = at % 2 == 1 && at + 1 < pieces.len();
        let lone_tick = if at % 2 == 1 { "\\`" } else { "" };
        if is_code { format!("`{piece}`") } else { format!("{lone_tick}{}", piece.replace('<', "&lt;")) }
    };
    pieces.iter().enumerate().map(marked).collect()
}

/// Source text, on one line.
pub fn code(source: &str) -> String {
    let line = printable(source).split_whitespace().collect::<Vec<_>>().join(" ");
    if !line.contains('`') {
        return format!("`{line}`");
    }
    let fence = "`".repeat(line.matches('`').count() + 1);
    format!("{fence} {line} {fence}")
}

/// A table without the columns in which every cell is empty, and so nothing at all if it has no row.
pub fn table<const COLUMNS: usize>(titles: [&str; COLUMNS], rows: &[[String; COLUMNS]]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let kept: Vec<usize> = (0..COLUMNS).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    let line = |cells: &[String; COLUMNS]| {
        format!("| {} |", kept.iter().map(|&at| cells[at].replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
    };
    let head = [line(&titles.map(String::from)), format!("|{}", "---|".repeat(kept.len()))];
    head.into_iter().chain(rows.iter().map(line)).collect::<Vec<_>>().join("\n")
}
