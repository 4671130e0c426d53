//! Puts pest's errors into a designer's words.

use pest::error::{Error, ErrorVariant, InputLocation};
use unicode_normalization::UnicodeNormalization;

use super::Rule;
use crate::source::{Code, Diagnostic, FileId, Message, Span, msg, one_of};

/// Explains an error found by parsing `text` from `offset`.
pub fn explain(file: FileId, text: &str, offset: usize, error: &Error<Rule>) -> Diagnostic {
    let at = offset + position(error);
    let rest = &text[at..];
    let length = match rest.chars().next() {
        Some(first) if is_letter(first) => rest.find(|c| !is_letter(c)).unwrap_or(rest.len()),
        first => first.map_or(0, char::len_utf8),
    };
    let token = &rest[..length];
    let found = match token {
        "" => msg!("syntax-end-of-file"),
        "\n" => msg!("syntax-end-of-line"),
        "\"" => msg!("syntax-text"),
        _ if token.starts_with(char::is_control) => msg!("syntax-invisible", code = token.escape_unicode().to_string()),
        _ => code(token),
    };
    let rules = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let wanted = expectations(rules);
    let message = if wanted.is_empty() {
        msg!("syntax-unexpected", found = found)
    } else {
        msg!("syntax-expected", wanted = one_of(wanted), found = found)
    };
    let span = Span::new(file, at, if token == "\n" { at } else { at + length });
    let diagnostic = Diagnostic::new(Code::Syntax, span, message);
    match hint(text[offset..at].trim_end_matches(' '), rest, token, rules) {
        Some(hint) => diagnostic.hint(hint),
        None => diagnostic,
    }
}

pub fn position(error: &Error<Rule>) -> usize {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    at
}

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || unicode_normalization::char::is_combining_mark(c)
}

fn code(text: &str) -> Message {
    msg!("syntax-code", code = text)
}

fn expectations(rules: &[Rule]) -> Vec<Message> {
    let has = |rule: Rule| rules.contains(&rule);
    if has(Rule::declaration) {
        return vec![msg!("syntax-declaration")];
    }
    let wants_value = has(Rule::expression) || has(Rule::simple) || has(Rule::k_true);
    // After a whole value, nearly anything could go on with it; what closes it is the news.
    let after_value = has(Rule::operator);
    let mut wanted: Vec<Message> = Vec::new();
    for &rule in rules {
        let words = match rule {
            _ if wants_value && has(Rule::k_break) => msg!("syntax-statement"),
            _ if wants_value => msg!("syntax-value"),
            Rule::open_brace | Rule::block => code("{"),
            Rule::close_brace if after_value && has(Rule::end) => continue,
            Rule::close_brace => code("}"),
            Rule::open_round | Rule::parameters => code("("),
            Rule::arguments if !after_value => code("("),
            Rule::close_round => code(")"),
            Rule::close_square => code("]"),
            Rule::colon => code(":"),
            Rule::comma => code(","),
            Rule::dots if !after_value => code(".."),
            Rule::equals => code("="),
            Rule::arrow => code("->"),
            Rule::end | Rule::EOI => msg!("syntax-end-of-line"),
            Rule::name | Rule::word | Rule::qualified | Rule::path | Rule::parameter => msg!("syntax-name"),
            Rule::type_name => msg!("syntax-type"),
            Rule::number | Rule::bound => msg!("syntax-number"),
            Rule::text | Rule::label => msg!("syntax-quoted-text"),
            Rule::query => msg!("syntax-query"),
            Rule::k_in => code("in"),
            Rule::k_to => code("to"),
            Rule::k_when => code("when"),
            Rule::k_players => code("players"),
            Rule::k_by | Rule::asking => code("by"),
            Rule::k_option => code("option"),
            Rule::k_include => code("include"),
            Rule::k_var if has(Rule::k_phrase) && !has(Rule::close_brace) => {
                msg!("syntax-subject-of-phrase")
            }
            Rule::k_do => msg!("syntax-member"),
            _ => continue,
        };
        if !wanted.contains(&words) {
            wanted.push(words);
        }
    }
    wanted
}

const RESERVED: [&str; 22] = [
    "and", "or", "not", "is", "has", "of", "if", "else", "for", "in", "where", "let", "true", "false", "none",
    "chance", "repeat", "say", "expect", "while", "return", "break",
];

fn hint(before: &str, rest: &str, token: &str, rules: &[Rule]) -> Option<Message> {
    let has = |rule: Rule| rules.contains(&rule);
    let is_a_digit = |sign: char| sign.is_ascii_digit();
    let line_start = before.is_empty() || before.ends_with('\n');
    Some(match token {
        "&" => msg!("syntax-write-word", word = "and"),
        "|" => msg!("syntax-write-word", word = "or"),
        "!" => msg!("syntax-write-word", word = "not"),
        "[" if line_start && ["[[gates]]", "[pack]", "[dependencies]"].iter().any(|it| rest.starts_with(it)) => {
            msg!("slip-manifest")
        }
        "%" => msg!("slip-percent"),
        "/" if rest.starts_with("//") || before.ends_with('/') => msg!("slip-comment"),
        "=" if let Some(sign @ (">" | "<" | "+")) = rest.get(1..2) => {
            msg!("slip-signs-swapped", meant = format!("{sign}="))
        }
        ">" | "<" | "+" if before.ends_with(" =") => msg!("slip-signs-swapped", meant = format!("{token}=")),
        "–" | "—" | "−" => msg!("slip-dash"),
        _ if token.len() == 3 && token.parse::<u16>().is_ok() && before.ends_with(is_a_digit) => {
            msg!("slip-spaced-number")
        }
        _ if token.starts_with(is_letter) && rest[token.len()..].starts_with('"') && before.ends_with('"') => {
            msg!("slip-quote-in-text")
        }
        "=" if has(Rule::operator) => msg!("slip-comparison"),
        "=" if before.ends_with(['*', '/']) => msg!("slip-times-equals"),
        ":" if has(Rule::equals) => msg!("slip-colon-for-equals"),
        ":" if has(Rule::assign) => msg!("slip-colon-in-block"),
        "," if before.ends_with(is_a_digit) && rest[1..].starts_with(is_a_digit) => msg!("slip-decimal-comma"),
        "," if has(Rule::end) => msg!("slip-comma"),
        "-" if !has(Rule::operator) && before.ends_with(is_letter) => msg!("slip-hyphen"),
        "+" if before.ends_with('+') => msg!("slip-increment"),
        "in" if has(Rule::operator) => msg!("slip-in-for-has"),
        "≥" | "≤" | "≠" => msg!("slip-mathematical-sign"),
        "\n" | ";" | "}" if has(Rule::open_brace) && (has(Rule::parameters) || has(Rule::open_round)) => {
            msg!("slip-field-or-definition")
        }
        "+" | "*" if line_start => {
            msg!("slip-operator-starts-line", token = token)
        }
        "\n" if has(Rule::block) || has(Rule::open_brace) => msg!("slip-brace-on-next-line"),
        _ if RESERVED.contains(&token)
            && !has(Rule::operator)
            && (has(Rule::name) || has(Rule::path) || has(Rule::parameter) || has(Rule::qualified)) =>
        {
            msg!("slip-reserved-word", token = token)
        }
        _ if token.starts_with(char::is_alphabetic) && has(Rule::end) && has(Rule::operator) => {
            msg!("slip-two-values")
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
