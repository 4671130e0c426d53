//! What stands between two tokens: line breaks, comments and blank lines.

use crate::source::comments::ALLOWANCE;

#[derive(Default)]
pub struct Gap<'a> {
    pub ends_a_line: bool,
    /// The comment at the end of the line of the token before.
    pub trailing: Option<&'a str>,
    /// The whole lines in between: comments, and an empty one for each run of blank lines.
    pub lines: Vec<&'a str>,
}

/// Whether a comment allows a warning, which it does for one line only.
pub fn is_an_allowance(comment: &str) -> bool {
    comment.contains(ALLOWANCE)
}

impl<'a> Gap<'a> {
    /// Reads spaces, comments and spare `;` or `,`. At the start of a file, no token comes before.
    pub fn read(written: &'a str, starts_the_file: bool) -> Self {
        let split = |line: &'a str| line.split_at(line.find('#').unwrap_or(line.len()));
        let mut gap = Self { ends_a_line: starts_the_file || written.contains('\n'), ..Self::default() };
        let mut lines = written.split('\n').map(split).peekable();
        if !starts_the_file {
            gap.trailing = lines.next().map(|(_, comment)| comment.trim_end()).filter(|comment| !comment.is_empty());
        }
        while let Some((margin, comment)) = lines.next() {
            let is_last = lines.peek().is_none();
            if !comment.is_empty() {
                gap.lines.push(comment.trim_end());
            }
            // A stray sign keeps a `##` or an allowance from reaching what follows. A blank line takes over that job.
            let is_stray = |sign: char| if is_last { sign != ' ' && sign != '\t' } else { !sign.is_whitespace() };
            let is_blank = if margin.contains(is_stray) {
                gap.lines.last().is_some_and(|above| above.starts_with("##") || (!is_last && is_an_allowance(above)))
            } else {
                comment.is_empty() && !is_last
            };
            if is_blank && gap.lines.last() != Some(&"") {
                gap.lines.push("");
            }
        }
        gap
    }

    pub fn comments(&self) -> impl Iterator<Item = &'a str> {
        self.trailing.into_iter().chain(self.lines.iter().copied().filter(|line| !line.is_empty()))
    }

    pub fn has_comments(&self) -> bool {
        self.comments().next().is_some()
    }

    pub fn drop_first_blank(&mut self) {
        if self.lines.first() == Some(&"") {
            self.lines.remove(0);
        }
    }

    pub fn drop_last_blank(&mut self) {
        self.lines.pop_if(|line| line.is_empty());
    }
}
