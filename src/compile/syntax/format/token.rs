//! A word, a sign or a whole text, with all that its place on the page depends on.

use std::borrow::Cow;

use super::gap::Gap;

pub const WIDTH: usize = 120;
pub const INDENT: usize = 2;

pub struct Token<'a> {
    pub text: Cow<'a, str>,
    pub role: TokenRole,
    pub lead: Lead,
    /// Why a line may end before it, if one may.
    pub seam: Option<Seam>,
    /// What stands between the token before and this one.
    pub gap: Gap<'a>,
    /// How many brackets and braces are around it.
    pub depth: usize,
    /// The first token of the construct that it belongs to: for a brace or an `else`, the `if`.
    pub owner: usize,
    /// For an opening bracket or brace, the one that closes it.
    pub closer: usize,
    /// It is on a line that an `# allow(…)` covers, and would lose that cover on another.
    pub is_pinned: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenRole {
    Open(Enclosure),
    Close,
    Text,
    /// The title of a test or the path of a sheet, which is taken as written, line breaks and margins included.
    Title,
    Operator,
    Else,
    EndOfFile,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Enclosure {
    /// Braces around statements or members.
    Block,
    /// The braces of an enum.
    Variants,
    /// Square brackets around things with commas between them.
    List,
    /// Any other brackets.
    Brackets,
}

/// What comes before a token that does not start a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Nothing,
    Space,
    /// It starts a declaration, a member or a statement.
    Item,
}

/// A place where a line may end. At one depth, an earlier sort is the better one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seam {
    /// In place of a `;`.
    Item,
    /// Inside the braces of a block or an enum.
    Braces,
    /// Before the label of an option, or the `by` of a choice.
    Label,
    /// After the condition of a modifier.
    Outcome,
    /// After a comma.
    Element,
    Or,
    And,
    /// Before `where`, and the other parts of a query.
    Clause,
    Sum,
    /// After `=` or `:`.
    Value,
    /// Inside the brackets of a list.
    List,
    /// After an operator that binds tightly.
    Tight,
    /// Inside other brackets.
    Brackets,
}

impl Token<'_> {
    pub fn starts_a_line(&self) -> bool {
        self.gap.ends_a_line
    }

    pub fn spans_lines(&self) -> bool {
        self.text.contains('\n')
    }

    /// What separates it from the token before, on one line.
    pub fn separator(&self, before: &Self) -> &'static str {
        match self.lead {
            Lead::Nothing => "",
            Lead::Item if !matches!(before.role, TokenRole::Open(_)) => "; ",
            Lead::Space | Lead::Item => " ",
        }
    }
}

/// In columns: an accent typed apart from its letter takes none.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    text.chars().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter)).count()
}

/// The last column of a line. Very deep code keeps some room, rather than having one word a line.
pub fn limit(indent: usize) -> usize {
    WIDTH.max(indent + WIDTH / 3)
}
