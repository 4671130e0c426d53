//! `fronde check`, over every pack under some paths.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::baseline::{Baseline, Known};
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure, Many, formats};
use crate::game::{Content, Finding};
use crate::source::count;

/// The most findings that are drawn. The other formats have them all.
const FINDINGS_DRAWN: usize = 100;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    many: Many,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: FindingsFormat,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Leave out the warnings listed in this file, and fail on any other
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// List today's warnings in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "deny_warnings"])]
    write_baseline: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum FindingsFormat {
    #[default]
    Text,
    Json,
    Sarif,
    Github,
}

pub fn draw(terminal: &mut Terminal, findings: &[Finding]) -> CommandResult {
    for finding in findings.iter().take(FINDINGS_DRAWN) {
        terminal.draw(finding)?;
    }
    if findings.len() > FINDINGS_DRAWN {
        terminal.line(&format!(
            "{} more are not shown; `--format json` lists them all.",
            findings.len() - FINDINGS_DRAWN
        ))?;
    }
    Ok(())
}

pub fn check(terminal: &mut Terminal, check: &Check) -> CommandResult {
    let mut baseline = check.baseline.as_deref().map(Baseline::read).transpose()?;
    let contents = check.many.contents(terminal, false)?;
    let (mut findings, mut known, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for content in &contents {
        // A pack that several others depend on is reported once.
        for finding in content.check().into_iter().filter(|finding| seen.insert(finding.to_string())) {
            let identity = Known::of(content, &finding);
            if finding.is_error() || !baseline.as_mut().is_some_and(|baseline| baseline.excuses(&identity)) {
                findings.push(finding);
            }
            known.push(identity);
        }
    }
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    let (warnings, excused) = (findings.len() - errors, known.len() - findings.len());
    let mut summary = format!(
        "Checked {}: {}, {}",
        count(contents.len(), "pack"),
        count(errors, "error"),
        count(warnings, "warning")
    );
    if excused > 0 {
        summary += &format!(", and {excused} in the baseline");
    }
    match check.format {
        FindingsFormat::Json => {
            let diagnostics: Vec<_> = findings.iter().map(|finding| finding.as_json(&terminal.language)).collect();
            terminal.json(&json!({ "diagnostics": diagnostics, "errors": errors, "warnings": warnings }))?;
        }
        FindingsFormat::Sarif => terminal.json(&formats::sarif(&findings))?,
        FindingsFormat::Github => {
            for line in findings.iter().map(formats::github).chain([summary]) {
                terminal.line(&line)?;
            }
        }
        FindingsFormat::Text => {
            draw(terminal, &findings)?;
            terminal.styled(BOLD, &summary)?;
            if let Some(first) = findings.first() {
                terminal.line(&format!("For more on a code, run `fronde explain {}`.", first.code()))?;
            }
        }
    }
    if errors > 0 || (warnings > 0 && (check.deny_warnings || baseline.is_some())) {
        return Err(Failure::Told);
    }
    if let Some(path) = &check.write_baseline {
        Baseline::write(path, known)?;
    }
    Ok(())
}

/// Refuses content with an error, and remarks on any warning.
pub fn require_fit_to_send(terminal: &mut Terminal, content: &Content) -> CommandResult {
    terminal.learn_from(content);
    let warnings = content.checked_to_send()?;
    if warnings > 0 {
        let (pack, warnings) = (content.location(), count(warnings, "warning"));
        super::terminal::remark(&format!("`{pack}` has {warnings}: see `fronde check`."));
    }
    Ok(())
}
