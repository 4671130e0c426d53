//! Writes a description for the editor to show. Whatever an author wrote stays text.

use serde_json::{Value, json};

use crate::ide::Synopsis;
use crate::present::words::Language;
use crate::source::printable;
use crate::tools::markdown::{code_block, escaped, line, list, text_with_code};

#[derive(Clone, Copy)]
pub enum Markup {
    PlainText,
    Markdown,
}

impl Markup {
    /// `formats` lists what the editor can show, with its favourite first.
    pub fn among(formats: &Value) -> Option<Self> {
        formats.as_array()?.iter().find_map(|format| match format.as_str()? {
            "markdown" => Some(Self::Markdown),
            "plaintext" => Some(Self::PlainText),
            _ => None,
        })
    }

    pub fn content(self, description: &Synopsis, with_signature: bool, language: &Language) -> Option<Value> {
        let signature = printable(&description.signature).replace('\n', " ");
        let Synopsis { paragraphs, rules, .. } = description;
        let paragraphs = paragraphs.iter().map(|paragraph| language.tell(paragraph));
        let (kind, signature, paragraphs, rules): (_, _, Vec<String>, _) = match self {
            Self::PlainText => (
                "plaintext",
                signature,
                paragraphs.map(|paragraph| printable(&paragraph)).collect(),
                rules.iter().map(|rule| format!("- {}", printable(rule))).collect::<Vec<_>>().join("\n"),
            ),
            Self::Markdown => (
                "markdown",
                code_block("fronde", &signature),
                paragraphs.map(|paragraph| line(&text_with_code(&paragraph))).collect(),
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
