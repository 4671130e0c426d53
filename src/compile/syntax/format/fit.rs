//! Breaks a line that is too long, at the place that reads best.
//!
//! It never looks much further than one line's width, so a huge file on one line takes no longer than any other.

use super::lines::Lines;
use super::text;
use super::token::{Enclosure, Seam, TokenRole, WIDTH, width};

/// The rest of a line.
#[derive(Clone, Copy)]
pub struct Room {
    /// The next token to print, and the column at which it starts.
    pub first: usize,
    pub column: usize,
    pub limit: usize,
    /// The margin that a further line would have.
    pub next_indent: usize,
}

#[derive(Clone, Copy)]
struct Cut {
    /// The token that would start a line.
    at: usize,
    seam: Seam,
}

impl Lines<'_> {
    pub fn fit(&mut self, room: Room) {
        if self.tokens[room.first].is_pinned {
            return;
        }
        while let Some(cut) = self.overflow(room).and_then(|overflow| self.best_cut(room, overflow)) {
            match cut.seam {
                Seam::Braces | Seam::List | Seam::Brackets => self.spread(cut.at - 1),
                _ => self.split(cut.at),
            }
            if !self.tokens[cut.at].starts_a_line() {
                return;
            }
        }
    }

    /// The width of what must stay on one line with the end of a token.
    pub fn tail(&self, at: usize) -> usize {
        let stuck = self.rest_of_line(at).take_while(|&next| self.cut_before(next).is_none());
        stuck.map(|next| self.step(next)).take(WIDTH).sum()
    }

    fn rest_of_line(&self, at: usize) -> impl Iterator<Item = usize> {
        (at + 1..self.tokens.len() - 1).take_while(|&next| !self.tokens[next].starts_a_line())
    }

    /// How far a token takes the line, with the space before it.
    fn step(&self, at: usize) -> usize {
        self.tokens[at].separator(&self.tokens[at - 1]).len() + text::first_width(&self.tokens[at].text)
    }

    /// The first token that passes the limit.
    fn overflow(&self, room: Room) -> Option<usize> {
        let mut column = room.column;
        for at in std::iter::once(room.first).chain(self.rest_of_line(room.first)) {
            column += if at == room.first { text::first_width(&self.tokens[at].text) } else { self.step(at) };
            if column > room.limit {
                return Some(at);
            }
            if self.tokens[at].spans_lines() {
                break;
            }
        }
        None
    }

    fn cut_before(&self, at: usize) -> Option<Cut> {
        let (before, token) = (&self.tokens[at - 1], &self.tokens[at]);
        let seam = match before.role {
            TokenRole::Open(_) if !self.can_spread(at - 1) => return None,
            TokenRole::Open(Enclosure::Block | Enclosure::Variants) => Seam::Braces,
            TokenRole::Open(Enclosure::List) => Seam::List,
            TokenRole::Open(Enclosure::Brackets) => Seam::Brackets,
            // At the start of a line, `and` must have something after it.
            TokenRole::Operator if before.starts_a_line() => return None,
            _ => token.seam?,
        };
        Some(Cut { at, seam })
    }

    fn best_cut(&self, room: Room, overflow: usize) -> Option<Cut> {
        let cuts = || self.rest_of_line(room.first).filter_map(|at| self.cut_before(at));
        let fitting = (room.first + 1..=overflow).filter_map(|at| self.cut_before(at));
        let is_text_to_blame = self.is_for_a_text_to_mend(room, overflow);
        let ranked = fitting.map(|cut| (self.is_poor(cut, room), cut)).filter(|&(poor, _)| !(poor && is_text_to_blame));
        let best = ranked.min_by_key(|&(is_poor, cut)| {
            let is_inside = matches!(cut.seam, Seam::Braces | Seam::List | Seam::Brackets);
            let depth = self.tokens[cut.at].depth - usize::from(is_inside);
            (is_poor, depth, cut.seam, std::cmp::Reverse(cut.at))
        });
        match best {
            Some((_, cut)) => Some(cut),
            None if is_text_to_blame => None,
            None => cuts().next(),
        }
    }

    /// A text is better wrapped where it stands than moved away from what introduces it.
    fn is_for_a_text_to_mend(&self, room: Room, overflow: usize) -> bool {
        let Some(at) = (room.first..=overflow).rfind(|&at| self.tokens[at].role == TokenRole::Text) else {
            return false;
        };
        let word = text::first_word(&self.tokens[at].text);
        let can_wrap = word != self.tokens[at].text && self.column_of(room, at) + width(word) < room.limit;
        let fits_nowhere = room.next_indent + width(word) > room.limit;
        (can_wrap || fits_nowhere) && (at + 1..=overflow).all(|after| self.cut_before(after).is_none())
    }

    fn column_of(&self, room: Room, at: usize) -> usize {
        let passed = |before: usize| {
            width(&self.tokens[before].text) + self.tokens[before + 1].separator(&self.tokens[before]).len()
        };
        room.column + (room.first..at).map(passed).sum::<usize>()
    }

    /// Whether a cut is only for when there is no other.
    fn is_poor(&self, cut: Cut, room: Room) -> bool {
        match cut.seam {
            Seam::Tight | Seam::Brackets => true,
            // A lone thing in square brackets is no list.
            Seam::List => self.tokens[cut.at - 1].closer == cut.at + 1,
            Seam::Value | Seam::Outcome => {
                matches!(self.tokens[cut.at].role, TokenRole::Text | TokenRole::Open(Enclosure::List))
                    || self.overflow(Room { first: cut.at, column: room.next_indent, ..room }).is_some()
            }
            _ => false,
        }
    }
}
