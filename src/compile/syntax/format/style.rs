//! Where the style puts a space between two tokens, and where the grammar lets a line end.

use super::Rule;
use super::token::Seam;

/// A token as the grammar sees it.
#[derive(Clone, Copy)]
pub struct TokenContext<'a> {
    pub text: &'a str,
    pub rule: Rule,
    pub parent: Rule,
    pub grandparent: Rule,
}

pub fn is_spaced(before: TokenContext, token: TokenContext) -> bool {
    use Rule::*;
    match (before.rule, token.rule) {
        (open_round | open_square | minus | dot_field, _) => false,
        (_, close_round | close_square | comma | colon | question | dots | dot_field) => false,
        // A range may have no end, as in `0.. = 1`.
        (dots, _) => before.parent == range_type && token.rule != bound,
        (_, open_round) => !matches!(token.parent, arguments | parameters | option_rest),
        (_, open_square) => token.parent == list,
        _ => true,
    }
}

/// Between round or square brackets a line could end anywhere, but only some places read well.
pub fn seam(before: TokenContext, token: TokenContext, is_in_brackets: bool) -> Option<Seam> {
    use Rule::*;
    Some(match (before.rule, token.rule) {
        (operator, _) => match before.text {
            "or" => Seam::Or,
            "and" => Seam::And,
            "+" | "-" => Seam::Sum,
            _ => Seam::Tight,
        },
        (comma, _) => Seam::Element,
        (name, name) if token.parent == enumeration => Seam::Element,
        (colon, _) if before.parent == modifier => Seam::Outcome,
        (colon, _) if before.parent == field => Seam::Value,
        (equals | assign, _) if before.parent != arm => Seam::Value,
        (_, text) if token.parent == label && token.grandparent != asking => Seam::Label,
        (_, k_by) if token.parent == asking => Seam::Label,
        (_, k_where) => Seam::Clause,
        (_, k_for | k_highest | k_lowest) if is_in_brackets => Seam::Clause,
        (_, k_else) if token.parent == fallback => Seam::Clause,
        _ => return None,
    })
}
