//! Small pieces of English for messages.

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

/// "a district", "an order", "a unit".
pub fn a(noun: &str) -> String {
    let lower = noun.trim_start_matches('`').to_lowercase();
    let vowel = lower.starts_with(['a', 'e', 'i', 'o', 'u']) && !lower.starts_with("uni");
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// "1 value", "2 values".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "x, y or z", with the given last word.
pub fn listed<S: AsRef<str>>(items: impl IntoIterator<Item = S>, last_word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {last_word} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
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
