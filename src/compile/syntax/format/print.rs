//! Writes the tokens out, with their spaces, margins and comments.

use super::fit::Room;
use super::lines::Lines;
use super::text;
use super::token::{Enclosure, INDENT, Lead, Seam, Token, TokenRole, limit, width};
use crate::source::limits;

/// Gives nothing if the result is larger than a file may be.
pub fn print(lines: Lines) -> Option<String> {
    let mut printer =
        LinePrinter { lines, out: String::new(), column: 0, line: 0, indents: Vec::new(), open: Vec::new() };
    for at in 0..printer.lines.tokens.len() {
        printer.token(at);
        if printer.out.len() as u64 > limits::FILE_BYTES {
            return None;
        }
    }
    Some(printer.out)
}

/// The margins between a pair of brackets or braces.
#[derive(Clone, Copy)]
struct Margins {
    closer: usize,
    /// Of a line that starts an item or an element.
    start: usize,
    /// Of a line that carries one on.
    further: usize,
    holds_items: bool,
}

const FILE: Margins = Margins { closer: 0, start: 0, further: INDENT, holds_items: true };

struct LinePrinter<'a> {
    lines: Lines<'a>,
    out: String,
    column: usize,
    /// The token that started the line.
    line: usize,
    /// For each token so far, the margin of its line.
    indents: Vec<usize>,
    open: Vec<Margins>,
}

impl LinePrinter<'_> {
    fn token(&mut self, at: usize) {
        let token = &self.lines.tokens[at];
        let role = token.role;
        if token.starts_a_line() {
            self.start_line(at);
            self.fit(at, self.column);
        } else {
            let separator = token.separator(&self.lines.tokens[at - 1]);
            self.out.push_str(separator);
            self.column += separator.len();
            self.indents.push(self.indents[self.line]);
        }
        if role == TokenRole::Open(Enclosure::Block) && self.has_a_long_heading(at) {
            self.lines.spread(at);
        }
        let start = self.out.len();
        self.write(at);
        match self.out[start..].rsplit_once('\n') {
            Some((_, last_line)) => {
                self.column = width(last_line);
                self.fit_after_text(at);
            }
            None => self.column += width(&self.out[start..]),
        }
        match role {
            TokenRole::Open(enclosure) => self.open.push(self.margins_inside(at, enclosure)),
            TokenRole::Close => drop(self.open.pop()),
            _ => {}
        }
    }

    fn margins(&self) -> Margins {
        self.open.last().copied().unwrap_or(FILE)
    }

    fn fit(&mut self, first: usize, column: usize) {
        let limit = limit(self.indents[self.line]);
        self.lines.fit(Room { first, column, limit, next_indent: self.margins().further });
    }

    /// What follows a text of several lines is measured from the end of its last.
    fn fit_after_text(&mut self, at: usize) {
        let (text, next) = (&self.lines.tokens[at], &self.lines.tokens[at + 1]);
        if next.starts_a_line() {
            return;
        }
        let column = self.column + next.separator(text).len();
        if next.seam.is_some() && column + width(&next.text) > limit(self.indents[self.line]) {
            self.lines.split(at + 1);
        } else {
            self.fit(at + 1, column);
        }
    }

    /// A block would be lost at the end of a condition of several lines. After a label it is easy to find.
    fn has_a_long_heading(&self, opener: usize) -> bool {
        let is_a_label = |at: usize| self.lines.tokens[at].seam == Some(Seam::Label);
        self.lines.tokens[opener].owner < self.line && !is_a_label(self.line) && !is_a_label(opener - 1)
    }

    fn start_line(&mut self, at: usize) {
        let (token, margins) = (&self.lines.tokens[at], self.margins());
        let indent = self.indent(at);
        if let Some(comment) = token.gap.trailing {
            self.out.extend(["  ", comment]);
        }
        if at > 0 {
            self.out.push('\n');
        }
        let comment_indent = if token.role == TokenRole::Close { margins.start } else { indent };
        for line in &token.gap.lines {
            self.out.extend(std::iter::repeat_n(' ', if line.is_empty() { 0 } else { comment_indent }));
            self.out.extend([line, "\n"]);
            // The caller gives up at this size, and a million deep comments would go far past it.
            if self.out.len() as u64 > limits::FILE_BYTES {
                break;
            }
        }
        self.out.extend(std::iter::repeat_n(' ', indent));
        (self.line, self.column) = (at, indent);
        self.indents.push(indent);
    }

    fn indent(&self, at: usize) -> usize {
        let (token, margins) = (&self.lines.tokens[at], self.margins());
        let is_an_element =
            || token.seam == Some(Seam::Element) || matches!(self.lines.tokens[at - 1].role, TokenRole::Open(_));
        match token.role {
            TokenRole::Close => margins.closer,
            TokenRole::Else => self.indents[token.owner],
            _ if token.lead == Lead::Item || (!margins.holds_items && is_an_element()) => margins.start,
            _ => margins.further,
        }
    }

    fn margins_inside(&self, opener: usize, enclosure: Enclosure) -> Margins {
        let holds_items = enclosure == Enclosure::Block;
        let closer = if holds_items {
            self.indents[self.lines.tokens[opener].owner]
        } else if self.lines.tokens[opener + 1].starts_a_line() {
            self.indents[opener]
        } else {
            let further = self.margins().further;
            return Margins { closer: self.indents[opener], start: further, further, holds_items };
        };
        Margins { closer, start: closer + INDENT, further: closer + 2 * INDENT, holds_items }
    }

    fn write(&mut self, at: usize) {
        let Token { role, is_pinned, ref text, .. } = self.lines.tokens[at];
        if role != TokenRole::Text {
            return self.out.push_str(text);
        }
        let indent = self.indents[at] + INDENT;
        let limit = if is_pinned { usize::MAX } else { limit(self.indents[at]) };
        let area = text::TextArea { column: self.column, indent, limit, tail: self.lines.tail(at) };
        text::lay_out(text, &area, &mut self.out);
    }
}
