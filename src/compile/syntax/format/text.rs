//! Lays out a text between quotes. Only the `\` that ends a line, and the margin after it, ever change.

use super::token::width;

const GOES_ON: &str = "\\\n";

/// Where a text is printed.
pub struct TextArea {
    pub column: usize,
    /// The margin of its further lines.
    pub indent: usize,
    pub limit: usize,
    /// The width of what follows its closing quote.
    pub tail: usize,
}

/// The lines of a text, without their margins and their final `\`.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(GOES_ON).map(|line| line.trim_start_matches([' ', '\t']))
}

pub fn first_width(text: &str) -> usize {
    width(text.split('\n').next().unwrap_or_default())
}

pub fn first_word(text: &str) -> &str {
    lines(text).flat_map(words).next().unwrap_or_default()
}

/// Keeps the designer's lines while they fit. Words that overflow join the next line, as in a paragraph.
pub fn lay_out(text: &str, area: &TextArea, out: &mut String) {
    let (mut column, mut has_overflowed) = (area.column, false);
    let mut lines = lines(text).enumerate().peekable();
    while let Some((line_number, line)) = lines.next() {
        let is_joined = std::mem::take(&mut has_overflowed);
        let mut words = words(line).enumerate().peekable();
        while let Some((word_number, word)) = words.next() {
            let after = if words.peek().is_none() && lines.peek().is_none() { area.tail } else { "\\".len() };
            let is_too_long = column + width(word) + after > area.limit;
            let starts_a_line =
                if word_number == 0 { line_number > 0 && (is_too_long || !is_joined) } else { is_too_long };
            if starts_a_line {
                out.push_str(GOES_ON);
                out.extend(std::iter::repeat_n(' ', area.indent));
                column = area.indent;
                has_overflowed |= word_number > 0;
            }
            out.push_str(word);
            column += width(word);
        }
        has_overflowed &= line.ends_with(' ');
    }
}

/// The pieces between which a line may end, each with the spaces after it.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let word;
        (word, rest) = rest.split_at(word_length(rest));
        Some(word).filter(|word| !word.is_empty())
    })
}

fn word_length(text: &str) -> usize {
    let (mut braces, mut is_escaped, mut is_after_space, mut last_sign) = (0_usize, false, false, ' ');
    for (at, sign) in text.char_indices() {
        // A margin would swallow a tab, and `#` would look like a comment. French sets the others off with a space.
        let clings = matches!(sign, ' ' | '\t' | '"' | '#' | ':' | ';' | '!' | '?' | '%' | '»') || last_sign == '«';
        if is_after_space && braces == 0 && !clings {
            return at;
        }
        match sign {
            '{' if !is_escaped => braces += 1,
            '}' if !is_escaped => braces = braces.saturating_sub(1),
            _ => {}
        }
        is_escaped = sign == '\\' && !is_escaped;
        is_after_space = sign == ' ';
        if !is_after_space {
            last_sign = sign;
        }
    }
    text.len()
}
