//! One Fluent file as it was written, with its comments and the place of each entry.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser::{self, ParserError};

use crate::source::limits;

/// Starts the comment that quotes the text which an entry translates.
pub const SOURCE: &str = "source: ";
/// Starts the comment that quotes the text which an entry was made for, if that has changed since.
pub const WAS: &str = "was: ";
/// Stands after `was:` for an entry that had lost its comment.
pub const UNKNOWN_SOURCE: &str = "(unknown: this entry had no source line)";
/// Fluent has no empty message.
pub const UNTRANSLATED: &str = "???";

pub struct Translation<'t> {
    pub text: &'t str,
    pub entries: Vec<Entry<&'t str>>,
    pub errors: Vec<ParserError>,
}

impl<'t> Translation<'t> {
    pub fn read(text: &'t str) -> Self {
        if let Some(at) = too_deep(text) {
            let error = ParserError { pos: at..at + 1, slice: None, kind: parser::ErrorKind::UnbalancedClosingBrace };
            return Self { text, entries: Vec::new(), errors: vec![error] };
        }
        let (resource, errors) = parser::parse(text).map_or_else(|faulty| faulty, |whole| (whole, Vec::new()));
        Self { text, entries: resource.body, errors }
    }

    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message<&'t str>> {
        self.entries.iter().filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
    }

    /// Where a slice of the file's text starts.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// Whether its words begin beside its key and go on below, with no empty line: one long line that was wrapped.
    pub fn is_wrapped(&self, message: &Message<&str>) -> bool {
        let mut lines = self.text[self.offset_of(message.id.name)..].lines();
        let begins_beside =
            lines.next().and_then(|line| line.split_once('=')).is_some_and(|parts| !parts.1.trim().is_empty());
        let is_empty_line = |pair: &[PatternElement<&str>]| matches!(pair, [PatternElement::TextElement { value: one }, PatternElement::TextElement { value: "\n" }] if one.ends_with('\n'));
        begins_beside && !message.value.iter().any(|value| value.elements.windows(2).any(is_empty_line))
    }
}

/// Where braces or calls may nest past the limit, since Fluent's parser recurses into them.
pub fn too_deep(text: &str) -> Option<usize> {
    too_deep_in_braces(text).or_else(|| too_many_brackets(text))
}

/// Quotes can make a bracket seem closed, so this bounds all that one message opens.
fn too_many_brackets(text: &str) -> Option<usize> {
    const MOST_IN_A_MESSAGE: usize = 500;
    let is_an_id = |id: &str| !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    let (mut start, mut opened) = (0, 0);
    for line in text.split_inclusive('\n') {
        if line.split_once('=').is_some_and(|(id, _)| is_an_id(id.trim_end())) {
            opened = 0;
        }
        for (at, _) in line.match_indices(['{', '(']).filter(|_| !line.starts_with('#')) {
            opened += 1;
            if opened > MOST_IN_A_MESSAGE {
                return Some(start + at);
            }
        }
        start += line.len();
    }
    None
}

fn too_deep_in_braces(text: &str) -> Option<usize> {
    let depth = |depth: &mut usize, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    };
    let place_in = |code: &str| code.bytes().scan(0, depth).position(|depth| depth > limits::NESTING);
    // A brace between quotes opens nothing.
    place_in(text).and_then(|_| place_in(&text.replace("{\"{\"}", "     ").replace("{ \"{\" }", "       ")))
}

pub fn comment<'t>(message: &Message<&'t str>, start: &str) -> Option<&'t str> {
    let lines = &message.comment.as_ref()?.content;
    // An editor may have trimmed the space before an empty text.
    lines.iter().find_map(|line| line.strip_prefix(start.trim_end())).map(str::trim)
}

pub fn is_untranslated(message: &Message<&str>) -> bool {
    matches!(
        message.value.as_ref().map(|value| &value.elements[..]),
        Some([PatternElement::TextElement { value: UNTRANSLATED }])
    )
}

pub fn patterns_of<'m, 't>(message: &'m Message<&'t str>) -> impl Iterator<Item = &'m Pattern<&'t str>> {
    message.value.iter().chain(message.attributes.iter().map(|form| &form.value))
}

/// All that stands between braces in a message.
pub fn values_in<'m, 't>(message: &'m Message<&'t str>) -> Vec<&'m InlineExpression<&'t str>> {
    placeables(patterns_of(message)).into_iter().map(|(value, _)| value).collect()
}

/// All that stands between braces in some patterns, in every variant and call, with whether it only selects a variant.
pub fn placeables<'m, 't>(
    patterns: impl IntoIterator<Item = &'m Pattern<&'t str>>,
) -> Vec<(&'m InlineExpression<&'t str>, bool)> {
    let (mut pending, mut found): (Vec<_>, _) = (patterns.into_iter().flat_map(expressions).collect(), Vec::new());
    while let Some(expression) = pending.pop() {
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        let mut values = vec![value];
        while let Some(value) = values.pop() {
            found.push((value, matches!(expression, Expression::Select { .. })));
            match value {
                InlineExpression::FunctionReference { arguments, .. } => values.extend(&arguments.positional),
                InlineExpression::Placeable { expression } => pending.push(expression),
                _ => {}
            }
        }
        if let Expression::Select { variants, .. } = expression {
            pending.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
        }
    }
    found
}

pub fn expressions<'m, 't>(pattern: &'m Pattern<&'t str>) -> impl Iterator<Item = &'m Expression<&'t str>> {
    pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    })
}
