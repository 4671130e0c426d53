//! Findings and refusals, in words.

use serde_json::json;

use super::words::Language;
use crate::game::{Finding, Refusal};
use crate::source::{Message, msg, printable};

impl Finding {
    /// What is wrong, in English.
    pub fn message(&self) -> &str {
        &self.english().0
    }

    /// What to do about it, in English.
    pub fn hint(&self) -> Option<&str> {
        self.english().1.as_deref()
    }

    /// What is wrong, in `fr` or `en`. Any other language gets English.
    pub fn message_in(&self, language: &str) -> String {
        self.words(&Language::built_in(language)).0
    }

    /// What to do about it, in `fr` or `en`. Any other language gets English.
    pub fn hint_in(&self, language: &str) -> Option<String> {
        self.words(&Language::built_in(language)).1
    }

    fn english(&self) -> &(String, Option<String>) {
        self.in_english.get_or_init(|| self.words(&Language::default()))
    }

    /// The message and the hint.
    pub(crate) fn words(&self, language: &Language) -> (String, Option<String>) {
        (language.tell(&self.diagnostic.message), self.diagnostic.hint.as_ref().map(|hint| language.tell(hint)))
    }

    pub(crate) fn severity(&self) -> Message {
        if self.is_error() { msg!("severity-error") } else { msg!("severity-warning") }
    }

    /// `file:line:column: error[code]: message`
    pub(crate) fn on_one_line(&self, language: &Language) -> String {
        let place = self.file().zip(self.start()).map(|(file, (line, column))| format!("{file}:{line}:{column}: "));
        let (severity, message) = (language.tell(&self.severity()), language.tell(&self.diagnostic.message));
        printable(&format!("{}{severity}[{}]: {message}", place.unwrap_or_default(), self.code()))
    }

    pub(crate) fn as_json(&self, language: &Language) -> serde_json::Value {
        let place = |related: &Self| {
            let (line, column) = related.start().unzip();
            json!({ "message": related.words(language).0, "file": related.file(), "line": line, "column": column })
        };
        let (message, hint) = self.words(language);
        json!({
            "code": self.code(),
            "severity": self.diagnostic.severity,
            "message": message,
            "hint": hint,
            "file": self.file(),
            "line": self.start().map(|start| start.0),
            "column": self.start().map(|start| start.1),
            "end_line": self.end().map(|end| end.0),
            "end_column": self.end().map(|end| end.1),
            "related": self.related().iter().map(place).collect::<Vec<_>>(),
        })
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.on_one_line(&Language::default()))
    }
}

impl std::fmt::Debug for Finding {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, out)
    }
}

impl Refusal {
    /// A line for each finding, if there are several.
    pub fn words(&self, language: &Language) -> String {
        match self {
            Self::Request(message) | Self::Save(message) => language.tell(message),
            Self::Content(findings) => {
                findings.iter().map(|finding| finding.on_one_line(language)).collect::<Vec<_>>().join("\n")
            }
        }
    }
}
