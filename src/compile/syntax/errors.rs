//! Puts pest's errors into a designer's words.

use pest::error::{Error, ErrorVariant, InputLocation};
use unicode_normalization::UnicodeNormalization;

use super::Rule;
use crate::source::{Code, Diagnostic, FileId, Span, listed};

/// Explains an error found by parsing `text` from `offset`.
pub fn explain(file: FileId, text: &str, offset: usize, error: &Error<Rule>) -> Diagnostic {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    let at = offset + at;
    let rest = &text[at..];
    let length = match rest.chars().next() {
        Some(first) if is_letter(first) => rest.find(|c| !is_letter(c)).unwrap_or(rest.len()),
        first => first.map_or(0, char::len_utf8),
    };
    let token = &rest[..length];
    let found = match token {
        "" => "the end of the file".to_owned(),
        "\n" => "the end of the line".to_owned(),
        "\"" => "a text".to_owned(),
        _ if token.starts_with(char::is_control) => format!("the invisible character {}", token.escape_unicode()),
        _ => format!("`{token}`"),
    };
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let wanted = expectations(rules);
    let message = if wanted.is_empty() {
        format!("{found} does not belong here")
    } else {
        format!("expected {}, but found {found}", listed(&wanted, "or"))
    };
    let span = Span::new(file, at, if token == "\n" { at } else { at + length });
    let diagnostic = Diagnostic::new(Code::Syntax, span, message);
    match hint(text[offset..at].trim_end_matches(' '), rest, token, rules) {
        Some(hint) => diagnostic.hint(hint),
        None => diagnostic,
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
}

fn expectations(rules: &[Rule]) -> Vec<String> {
    let has = |rule: Rule| rules.contains(&rule);
    if has(Rule::declaration) {
        return vec!["a declaration, such as `unit name { … }`".to_owned()];
    }
    let wants_value = has(Rule::expression) || has(Rule::simple) || has(Rule::k_true);
    // After a whole value, nearly anything could go on with it; what closes it is the news.
    let after_value = has(Rule::operator);
    let mut wanted: Vec<String> = Vec::new();
    for &rule in rules {
        let words = match rule {
            _ if wants_value && has(Rule::k_break) => "a statement",
            _ if wants_value => "a value",
            Rule::open_brace | Rule::block => "`{`",
            Rule::close_brace if after_value && has(Rule::end) => continue,
            Rule::close_brace => "`}`",
            Rule::open_round | Rule::parameters => "`(`",
            Rule::arguments if !after_value => "`(`",
            Rule::close_round => "`)`",
            Rule::close_square => "`]`",
            Rule::colon => "`:`",
            Rule::comma => "`,`",
            Rule::dots if !after_value => "`..`",
            Rule::equals => "`=`",
            Rule::arrow => "`->`",
            Rule::end | Rule::EOI => "the end of the line",
            Rule::name | Rule::word | Rule::qualified | Rule::path | Rule::parameter => "a name",
            Rule::type_name => "a type, such as `Int` or `District`",
            Rule::number | Rule::bound => "a number",
            Rule::text | Rule::label => "a text in quotes",
            Rule::query => "a name and a set, as in `u in units`",
            Rule::k_in => "`in`",
            Rule::k_to => "`to`",
            Rule::k_when => "`when`",
            Rule::k_players => "`players`",
            Rule::k_by | Rule::asking => "`by`",
            Rule::k_option => "`option`",
            Rule::k_include => "`include`",
            Rule::k_var if has(Rule::k_phrase) && !has(Rule::close_brace) => {
                "what the phrase is about, such as a `fn`, an `effect` or a `var`"
            }
            Rule::k_do => "a field, a hook or a definition",
            _ => continue,
        };
        if !wanted.iter().any(|known| known == words) {
            wanted.push(words.to_owned());
        }
    }
    wanted
}

const RESERVED: [&str; 22] = [
    "and", "or", "not", "is", "has", "of", "if", "else", "for", "in", "where", "let", "true", "false", "none",
    "chance", "repeat", "say", "expect", "while", "return", "break",
];

fn hint(before: &str, rest: &str, token: &str, rules: &[Rule]) -> Option<String> {
    let has = |rule: Rule| rules.contains(&rule);
    let line_start = before.is_empty() || before.ends_with('\n');
    Some(match token {
        "&" => "write `and`".to_owned(),
        "|" => "write `or`".to_owned(),
        "!" => "write `not`".to_owned(),
        "%" => "`%` only follows a plain number; for a computed chance write `n * 1%`".to_owned(),
        "/" if rest.starts_with("//") || before.ends_with('/') => "a comment starts with `#`".to_owned(),
        "=" if has(Rule::operator) => "to compare two values, write `==`".to_owned(),
        "=" if before.ends_with(['*', '/']) => "only `+=` and `-=` exist; write `x = x * 2`".to_owned(),
        ":" if has(Rule::equals) => "write `=` here; `:` gives a field its value".to_owned(),
        ":" if has(Rule::assign) => "inside a block, write `=` to change a value".to_owned(),
        "," if has(Rule::end) => "separate them with `;` or a line break; a set goes in brackets: `[a, b]`".to_owned(),
        "-" if !has(Rule::operator) && before.ends_with(is_letter) => "join the words of a name with `_`".to_owned(),
        "+" if before.ends_with('+') => "to add one, write `+= 1`".to_owned(),
        "in" if has(Rule::operator) => "to ask whether a set holds something, write `SET has x`".to_owned(),
        "≥" | "≤" | "≠" => "write `>=`, `<=` or `!=`".to_owned(),
        "\n" | ";" | "}" if has(Rule::open_brace) && (has(Rule::parameters) || has(Rule::open_round)) => {
            "a field has `:` after its name; a definition has its `{` on the same line".to_owned()
        }
        "+" | "*" if line_start => {
            format!("to go on over two lines, put `{token}` at the end of the first")
        }
        "\n" if has(Rule::block) || has(Rule::open_brace) => "the `{` goes on the same line".to_owned(),
        _ if RESERVED.contains(&token)
            && !has(Rule::operator)
            && (has(Rule::name) || has(Rule::path) || has(Rule::parameter) || has(Rule::qualified)) =>
        {
            format!("`{token}` is a word of the language; choose another name")
        }
        _ if token.starts_with(char::is_alphabetic) && has(Rule::end) && has(Rule::operator) => {
            "put a line break or `;` between the two; if this is one text, it goes between quotes".to_owned()
        }
        _ => return None,
    })
}

/// The names that a broken declaration may define, so that their uses raise no further errors.
pub fn names_defined_by(declaration: &str) -> Vec<String> {
    let code = declaration.lines().skip_while(|line| line.trim_start().starts_with('#'));
    let code: String = code.collect::<Vec<_>>().join("\n").nfc().collect();
    let words = |text: &str| -> Vec<String> {
        text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    if code.starts_with("kind") || code.starts_with("patch kind") || code.starts_with("enum") {
        return words(&code);
    }
    // A missing brace can hide further declarations, and nested ones have names too.
    let heads = code.lines().map(|line| line.split(['{', '(', '=', ':']).next().unwrap_or_default());
    heads.flat_map(|head| words(head).into_iter().skip(1)).collect()
}
