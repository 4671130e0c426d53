//! `fronde explain`: the manual's page for a diagnostic's code.

use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure};
use crate::source::{Code, Severity, closest};

const MANUAL: &str = include_str!("../../../docs/diagnostics.md");

pub fn page(code: &str) -> Option<String> {
    let manual = MANUAL.replace('\r', "");
    let (_, rest) = manual.split_once(&format!("\n## {code}\n"))?;
    Some(rest.split("\n## ").next()?.trim().to_owned())
}

/// Its first sentence.
pub fn summary(code: &str) -> Option<String> {
    let page = page(code)?.replace('\n', " ");
    Some(page.split_inclusive(". ").next()?.trim().to_owned())
}

pub fn explain(terminal: &mut Terminal, code: Option<&str>) -> CommandResult {
    let Some(code) = code else {
        let row = |code: &Code| {
            let severity = if code.severity() == Severity::Error { "error" } else { "warning" };
            format!("{}\t{severity}\t{}", code.name(), summary(code.name()).unwrap_or_default())
        };
        return Ok(terminal.table(&Code::ALL.iter().map(row).collect::<Vec<_>>())?);
    };
    let code = code.trim_start_matches("error[").trim_start_matches("warning[").trim_end_matches(']');
    let Some(page) = page(code) else {
        let near = closest(code, Code::ALL.iter().map(|code| code.name()));
        let hint = near.map_or("`fronde explain` lists them.".into(), |near| format!("Did you mean `{near}`?"));
        return Err(Failure::request(format!("there is no code `{code}`. {hint}")));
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
