//! `fronde explain`: the manual's page for a diagnostic's code.

use super::CommandResult;
use super::language::tongue;
use super::terminal::{BOLD, Terminal};
use crate::game::Refusal;
use crate::present::words::Language;
use crate::source::{Code, Severity, closest, msg};

const ENGLISH: &str = include_str!("../../../docs/diagnostics.md");
const FRENCH: &str = include_str!("../../../docs/fr/diagnostics.md");

/// A code's section of the manual, as Markdown: in French for a reader of any French, and otherwise in English.
pub fn page_in(code: &str, language: &Language) -> Option<String> {
    let manual = if tongue(&language.code) == "fr" { FRENCH } else { ENGLISH }.replace('\r', "");
    let (_, rest) = manual.split_once(&format!("\n## {code}\n"))?;
    Some(rest.split("\n## ").next()?.trim().to_owned())
}

/// The first sentence of a code's section.
pub fn summary_in(code: &str, language: &Language) -> Option<String> {
    let page = page_in(code, language)?.replace('\n', " ");
    Some(page.split_inclusive(". ").next()?.trim().to_owned())
}

pub fn explain(terminal: &mut Terminal, code: Option<&str>) -> CommandResult {
    let Some(code) = code else {
        let row = |code: &Code| {
            let severity =
                if code.severity() == Severity::Error { msg!("severity-error") } else { msg!("severity-warning") };
            let summary = summary_in(code.name(), &terminal.language).unwrap_or_default();
            format!("{}\t{}\t{summary}", code.name(), terminal.tell(&severity))
        };
        let rows: Vec<String> = Code::ALL.iter().map(row).collect();
        return Ok(terminal.table(&rows)?);
    };
    // A code may be pasted as it was shown, in any language: `error[syntax]`.
    let code = code.split_once('[').map_or(code, |(_, inside)| inside).trim_end_matches(']');
    let Some(page) = page_in(code, &terminal.language) else {
        let message = match closest(code, Code::ALL.iter().map(|code| code.name())) {
            Some(near) => msg!("no-such-code-but-near", code = code, near = near),
            None => msg!("no-such-code", code = code),
        };
        return Err(Refusal::Request(message).into());
    };
    terminal.styled(BOLD, &format!("{code}\n"))?;
    let mut is_an_example = false;
    for line in page.lines() {
        if line.starts_with("```") {
            is_an_example = !is_an_example;
        } else {
            terminal.line(&if is_an_example { format!("    {line}") } else { line.into() })?;
        }
    }
    Ok(())
}
