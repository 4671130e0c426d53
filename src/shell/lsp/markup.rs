//! Writes a description for the editor to show. Whatever an author wrote stays text.

use serde_json::{Value, json};

use crate::ide::Synopsis;
use crate::source::printable;
use crate::tools::markdown::{code_block, escaped, line, list, text_with_code};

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

    pub fn content(self, description: &Synopsis, with_signature: bool) -> Option<Value> {
        let signature = printable(&description.signature).replace('\n', " ");
        let Synopsis { paragraphs, rules, .. } = description;
        let (kind, signature, paragraphs, rules): (_, _, Vec<String>, _) = match self {
            Self::PlainText => (
                "plaintext",
                signature,
                paragraphs.iter().map(|paragraph| printable(paragraph)).collect(),
                rules.iter().map(|rule| format!("- {}", printable(rule))).collect::<Vec<_>>().join("\n"),
            ),
            Self::Markdown => (
                "markdown",
                code_block("fronde", &signature),
                paragraphs.iter().map(|paragraph| line(&text_with_code(paragraph))).collect(),
                list(rules.iter().map(|rule| escaped(rule))),
            ),
        };
        let mut parts = if with_signature { vec![signature] } else { Vec::new() };
        parts.extend(paragraphs);
        if !rules.is_empty() {
            parts.push(rules);
        }
        (!parts.is_empty()).then(|| json!({ "kind": kind, "value": parts.join("\n\n") }))
    }
}
