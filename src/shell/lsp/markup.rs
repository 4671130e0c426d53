//! Writes a description for the editor to show. Whatever an author wrote stays text.

use serde_json::{Value, json};

use crate::ide::Description;
use crate::source::printable;
use crate::tools::rulebook::escaped;

#[derive(Clone, Copy, Default)]
pub enum Markup {
    #[default]
    PlainText,
    Markdown,
}

impl Markup {
    /// `formats` lists what the editor can show, if it says.
    pub fn among(formats: &Value) -> Self {
        let is_listed = formats.as_array().is_none_or(|formats| formats.contains(&"markdown".into()));
        if is_listed { Self::Markdown } else { Self::PlainText }
    }

    pub fn content(self, description: &Description, with_signature: bool) -> Option<Value> {
        let signature = printable(&description.signature).replace('\n', " ");
        let (kind, signature, line): (_, _, fn(&str) -> String) = match self {
            Self::PlainText => ("plaintext", signature, printable),
            Self::Markdown => ("markdown", format!("```fronde\n{signature}\n```"), markdown),
        };
        let mut parts = Vec::from_iter(with_signature.then_some(signature));
        parts.extend(description.paragraphs.iter().map(|paragraph| line(paragraph)));
        let rules: Vec<String> = description.rules.iter().map(|rule| format!("- {}", line(rule))).collect();
        parts.extend((!rules.is_empty()).then(|| rules.join("\n")));
        (!parts.is_empty()).then(|| json!({ "kind": kind, "value": parts.join("\n\n") }))
    }
}

/// One line. Code between backticks is kept as code, in which nothing has a meaning.
fn markdown(text: &str) -> String {
    let text = printable(text.trim()).replace(['\n', '\t'], " ");
    let parts: Vec<&str> = text.split('`').collect();
    let mut line = if parts.len() % 2 == 1 && !text.contains("``") {
        let part = |(at, part): (usize, &&str)| if at % 2 == 1 { format!("`{part}`") } else { escaped(part) };
        parts.iter().enumerate().map(part).collect()
    } else {
        escaped(&text)
    };
    // It could start a list.
    let digits = line.len() - line.trim_start_matches(|sign: char| sign.is_ascii_digit()).len();
    if line[digits..].starts_with(if digits == 0 { ['-', '+'] } else { ['.', ')'] }) {
        line.insert(digits, '\\');
    }
    line
}
