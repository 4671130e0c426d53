//! Finds the `##` comments of a file.

use crate::source::comments::doc_comment;
use crate::source::{Sources, Span};

fn words_of(line: &str) -> Option<&str> {
    line.trim().strip_prefix("##").filter(|words| !words.starts_with('#')).map(str::trim)
}

/// The lines of the comment that opens a file, if no declaration stands right under it.
pub fn opening(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = text.lines().map_while(words_of).collect();
    let stands_alone = text.lines().nth(lines.len()).is_none_or(|next| next.trim().is_empty());
    if stands_alone { lines } else { Vec::new() }
}

/// The comment on what is declared at a place. It stands just above that, or above its phrases.
pub fn about(place: Span, first_phrase: Option<Span>, sources: &Sources) -> String {
    let mut comments = first_phrase.into_iter().chain([place]).map(|place| above(place, sources));
    comments.find(|comment| !comment.is_empty()).unwrap_or_default()
}

fn above(place: Span, sources: &Sources) -> String {
    let Some((earlier, same_line)) = sources.text(Span { start: 0, ..place.opening() }).rsplit_once('\n') else {
        return String::new();
    };
    // On a line with several declarations, the comment is the first one's.
    if same_line.contains(['{', ';']) {
        return String::new();
    }
    doc_comment(earlier.rsplit('\n')).unwrap_or_default()
}
