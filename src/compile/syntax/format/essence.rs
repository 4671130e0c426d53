//! All that formatting must leave as it was.

use super::read::Outline;
use super::text;
use super::token::{Token, TokenRole};
use crate::compile::syntax::ast::Wording;

#[derive(PartialEq, Eq)]
pub struct Essence {
    outline: Outline,
    /// The tokens and the comments in their order, one a line.
    tokens: String,
    /// What players read, as the compiler understood it. This holds the `##` comments that describe something.
    wordings: Vec<(String, Vec<String>, Vec<String>)>,
    /// The file without the signs that layout adds or drops. It owes nothing to the way that tokens are read.
    ink: String,
}

impl Essence {
    pub fn of(text: &str, tokens: &[Token], outline: Outline, wordings: Vec<Wording>) -> Self {
        let mut listed = String::new();
        for token in tokens {
            listed.extend(token.gap.comments().flat_map(|comment| [comment, "\n"]));
            match token.role {
                TokenRole::Text => listed.extend(text::lines(&token.text)),
                _ => listed.push_str(&token.text),
            }
            listed.push('\n');
        }
        Self {
            outline,
            tokens: listed,
            wordings: wordings.into_iter().map(|it| (it.key, it.pieces, it.placeholders)).collect(),
            ink: text.chars().filter(|&sign| !sign.is_whitespace() && !matches!(sign, ';' | ',' | '\\')).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::understand;

    fn mean_the_same(one: &str, other: &str) -> bool {
        understand(one).unwrap().1 == understand(other).unwrap().1
    }

    #[test]
    fn layout_is_no_part_of_the_meaning() {
        assert!(mean_the_same("a b{c:[1,];d:\"e f\"}#g", "a b {\n  c: [1]\n  d: \"e \\\n    f\"\n}  #g\n"));
    }

    #[test]
    fn what_a_faulty_layout_could_change_is_noticed() {
        for (one, other) in [
            ("flow { a; -b }", "flow { a -b }"),
            ("flow { return\nb }", "flow { return b }"),
            ("test \"t\" { say \"a b\" }", "test \"t\" { say \"a\\\n b\" }"),
            ("test \"a \\\n b\" { }", "test \"a \\\n  b\" { }"),
            ("## Old.\nunit u { }", "## Old.\n\nunit u { }"),
            ("# a\ntag b", "# a tag b"),
            ("tag b # a", "tag b"),
        ] {
            assert!(!mean_the_same(one, other), "{one:?} and {other:?}");
        }
    }
}
