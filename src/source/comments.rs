//! The comments that mean something: `##` tells players about what follows, and `# allow(code)` silences a warning.

pub const ALLOWANCE: &str = "# allow(";

/// A line of comment without the allowance that ends it, if one does.
pub fn without_allowance(line: &str) -> &str {
    let line = line.trim_end();
    let is_a_list = |codes: &str| codes.chars().all(|sign| sign.is_ascii_lowercase() || "-, ".contains(sign));
    match line.rsplit_once(ALLOWANCE) {
        Some((before, rest)) if rest.strip_suffix(')').is_some_and(is_a_list) => before.trim_end(),
        _ => line,
    }
}

/// The words of the `##` comment among the lines above a declaration, which are given nearest first.
pub fn doc_comment<'a>(upwards: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_only_an_allowance =
        |line: &str| line.starts_with(ALLOWANCE) || (without_allowance(line) == "#" && line != "#");
    let lines = upwards.map(str::trim).filter(|line| !is_only_an_allowance(line));
    let words = lines.map_while(|line| line.strip_prefix("##")).take_while(|words| !words.starts_with('#'));
    let mut words: Vec<&str> = words.map(|words| without_allowance(words).trim()).collect();
    words.reverse();
    Some(words.join(" ")).filter(|doc| !doc.trim().is_empty())
}
