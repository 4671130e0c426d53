//! The spelling of names: the nearest to a misspelt one, and how one is shown.

/// The candidate that the writer most likely meant, if any is near.
pub fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let lower = written.to_lowercase();
    let length = lower.chars().count();
    if length > 100 {
        return None;
    }
    let tolerance = (length / 3).max(1);
    known
        .into_iter()
        .filter(|name| *name != written && name.chars().count().abs_diff(length) <= tolerance)
        .map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name))
        .filter(|&(distance, _)| distance <= tolerance && distance < length)
        .min()
        .map(|(_, name)| name)
}

/// Replaces the characters that could drive a terminal. Byte offsets are kept.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let replace = |c: char| match c {
        '\n' | '\t' => c,
        c if c.is_ascii_control() => '?',
        c if c.is_control() => '¿',
        c if reorders(c) => '\u{FFFD}',
        c => c,
    };
    text.chars().map(replace).collect()
}

/// A definition's name, as its id suggests: `town_hall` is "Town hall".
pub fn name_from_id(id: &str) -> String {
    let spaced = id.rsplit('.').next().unwrap_or(id).replace('_', " ");
    let mut letters = spaced.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
