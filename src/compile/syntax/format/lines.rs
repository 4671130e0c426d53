//! Settles which tokens start a line, before any thought of width.

use std::collections::HashMap;

use super::gap::is_an_allowance;
use super::token::{Enclosure, Lead, Seam, Token, TokenRole};

pub struct Lines<'a> {
    /// The last one is the end of the file.
    pub tokens: Vec<Token<'a>>,
    /// By owner, the opening braces of blocks that are all spread or none: those of an `if` and its `else`.
    arms: HashMap<usize, Vec<usize>>,
}

impl<'a> Lines<'a> {
    pub fn settle(tokens: Vec<Token<'a>>) -> Self {
        let mut lines = Self { tokens, arms: HashMap::new() };
        for (at, token) in lines.tokens.iter().enumerate() {
            if token.role == TokenRole::Open(Enclosure::Block) {
                lines.arms.entry(token.owner).or_default().push(at);
            }
        }
        lines.pin_allowances();
        (1..lines.tokens.len()).for_each(|at| lines.judge_break(at));
        lines.spread_what_spans_lines();
        (0..lines.tokens.len()).for_each(|at| lines.trim_blank_lines(at));
        lines
    }

    /// Starts a line at a token.
    pub fn split(&mut self, at: usize) {
        let token = &mut self.tokens[at];
        token.gap.ends_a_line |= !token.is_pinned;
    }

    /// Whether a bracket or brace has something after it on its line, which could go on the next.
    pub fn can_spread(&self, opener: usize) -> bool {
        let first = &self.tokens[opener + 1];
        first.role != TokenRole::Close && !first.starts_a_line() && !first.is_pinned
    }

    /// Puts what a pair of brackets or braces holds on lines of its own, one for each item.
    pub fn spread(&mut self, opener: usize) {
        for arm in self.take_arms(opener) {
            self.items(arm).into_iter().for_each(|item| self.split(item));
            self.open_up(arm);
        }
    }

    /// The same, but items that the designer put on one line stay together, unless one of them takes several.
    fn spread_in_rows(&mut self, opener: usize) {
        for arm in self.take_arms(opener) {
            self.open_up(arm);
        }
        let mut bounds = self.items(opener);
        bounds.push(self.tokens[opener].closer);
        for item in bounds.windows(2) {
            let (start, end) = (item[0], item[1]);
            let tokens = &self.tokens[start..end];
            if tokens[1..].iter().any(Token::starts_a_line) || tokens.iter().any(Token::spans_lines) {
                self.split(start);
                self.split(end);
            }
        }
    }

    fn take_arms(&mut self, opener: usize) -> Vec<usize> {
        match self.tokens[opener] {
            Token { role: TokenRole::Open(Enclosure::Block), owner, .. } => {
                self.arms.remove(&owner).unwrap_or_default()
            }
            _ => vec![opener],
        }
    }

    /// The first token of each item of a block.
    fn items(&self, opener: usize) -> Vec<usize> {
        let inside = std::iter::successors(Some(opener + 1), |&at| Some(self.tokens[at].closer + 1));
        let inside = inside.take_while(|&at| at < self.tokens[opener].closer);
        inside.filter(|&at| self.tokens[at].lead == Lead::Item).collect()
    }

    fn open_up(&mut self, opener: usize) {
        let closer = self.tokens[opener].closer;
        if closer > opener + 1 {
            self.split(opener + 1);
            self.split(closer);
        }
    }

    fn join(&mut self, at: usize) -> bool {
        let can_join =
            !self.tokens[at].gap.has_comments() && !self.tokens[at - 1].is_pinned && !self.tokens[at].is_pinned;
        if can_join {
            self.tokens[at].gap = Default::default();
        }
        can_join
    }

    fn pin_allowances(&mut self) {
        let mut start = 0;
        for end in 1..self.tokens.len() {
            let next = &self.tokens[end];
            if !next.starts_a_line() && next.role != TokenRole::EndOfFile {
                continue;
            }
            let above = self.tokens[start].gap.lines.iter().rev().take_while(|line| !line.is_empty());
            if above.chain(&next.gap.trailing).any(|comment| is_an_allowance(comment)) {
                self.tokens[start..end].iter_mut().for_each(|token| token.is_pinned = true);
            }
            start = end;
        }
    }

    /// Keeps, moves or drops the designer's line break before a token.
    fn judge_break(&mut self, at: usize) {
        let (before, token) = (&self.tokens[at - 1], &self.tokens[at]);
        let is_after_opener = matches!(before.role, TokenRole::Open(_));
        if token.lead == Lead::Item && token.depth == 0 {
            self.split(at);
        } else if !token.starts_a_line() || token.lead == Lead::Item {
            // There is no break, or it ends a statement.
        } else if token.role == TokenRole::Operator {
            // An operator ends a line rather than starts one.
            if self.join(at) {
                self.split(at + 1);
            } else {
                self.join(at + 1);
            }
        } else if token.role == TokenRole::Close {
            if is_after_opener {
                self.join(at);
            }
        } else if token.seam.is_none() && !is_after_opener {
            self.join(at);
        }
    }

    fn spread_what_spans_lines(&mut self) {
        // Going backwards settles the inner ones first.
        let mut next_break = usize::MAX;
        for at in (0..self.tokens.len()).rev() {
            let Token { role, closer, .. } = self.tokens[at];
            match role {
                TokenRole::Open(Enclosure::Block | Enclosure::Variants) if next_break <= closer => {
                    self.spread_in_rows(at)
                }
                TokenRole::Open(Enclosure::List | Enclosure::Brackets) if self.tokens[at + 1].starts_a_line() => {
                    self.open_up(at);
                }
                TokenRole::Open(_) if self.tokens[closer].starts_a_line() => drop(self.join(closer)),
                _ => {}
            }
            if self.tokens[at].starts_a_line() || self.tokens[at].spans_lines() {
                next_break = at;
            }
        }
    }

    /// A blank line may part two items or two elements. It cannot open or close a block, or cut a sentence.
    fn trim_blank_lines(&mut self, at: usize) {
        let is_first = at == 0 || matches!(self.tokens[at - 1].role, TokenRole::Open(_));
        let token = &mut self.tokens[at];
        if matches!(token.role, TokenRole::Close | TokenRole::EndOfFile) {
            token.gap.drop_last_blank();
        } else if token.lead != Lead::Item && token.seam != Some(Seam::Element) && !token.gap.has_comments() {
            token.gap.lines.clear();
        }
        if is_first {
            token.gap.drop_first_blank();
        }
    }
}
