//! `fronde check`, over every pack under some paths.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::annotations::annotation;
use super::baseline::{Baseline, Identifier};
use super::terminal::{BOLD, Terminal};
use super::{CommandResult, Failure, Many, sarif};
use crate::game::{Content, Finding};
use crate::source::msg;
use crate::tools::rulebook;
use crate::tools::sim::unknown_bots;

/// The most findings that are drawn. The other formats have them all.
const FINDINGS_DRAWN: usize = 100;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    many: Many,
    #[arg(long, value_enum, default_value_t)]
    format: FindingsFormat,
    #[arg(long)]
    deny_warnings: bool,
    #[arg(long)]
    phrases: bool,
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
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
        terminal.say(msg!("findings-not-shown", count = findings.len() - FINDINGS_DRAWN))?;
    }
    Ok(())
}

pub fn check(terminal: &mut Terminal, check: &Check) -> CommandResult {
    let mut baseline = check.baseline.as_deref().map(Baseline::read).transpose()?;
    let contents = check.many.contents(terminal, false)?;
    let (mut findings, mut known, mut seen, mut excused) = (Vec::new(), Vec::new(), HashSet::new(), 0_usize);
    // For each finding, the pack that was being checked.
    let mut checked = Vec::new();
    for content in &contents {
        let mut identifier = Identifier::of(content);
        let missing_phrases = if check.phrases { rulebook::missing_phrases(content) } else { Vec::new() };
        // A pack that several others depend on is reported once.
        for finding in content
            .check()
            .into_iter()
            .chain(missing_phrases)
            .chain(unknown_bots(content))
            .filter(|finding| seen.insert(finding.to_string()))
        {
            if !finding.is_error() && (baseline.is_some() || check.write_baseline.is_some()) {
                let warning = identifier.identify(&finding);
                if baseline.as_mut().is_some_and(|baseline| baseline.excuses(&warning)) {
                    excused += 1;
                    continue;
                }
                known.push(warning);
            }
            findings.push(finding);
            checked.push(content.location());
        }
    }
    if let Some(path) = check.baseline.as_ref().filter(|_| baseline.as_ref().is_some_and(Baseline::has_guessed)) {
        terminal.remark(msg!("baseline-is-inexact", path = path));
    }
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    let (packs, warnings, language) = (contents.len(), findings.len() - errors, terminal.language.clone());
    let summary = language.tell(&match excused {
        0 => msg!("check-summary", packs = packs, errors = errors, warnings = warnings),
        _ => {
            msg!("check-summary-with-baseline", packs = packs, errors = errors, warnings = warnings, excused = excused)
        }
    });
    match check.format {
        FindingsFormat::Json => {
            let diagnostics: Vec<_> = findings.iter().map(|finding| finding.as_json(&language)).collect();
            terminal.json(&json!({ "diagnostics": diagnostics, "errors": errors, "warnings": warnings }))?;
        }
        FindingsFormat::Sarif => terminal.json(&sarif::log(&findings, &checked, &language))?,
        FindingsFormat::Github => {
            for line in findings.iter().map(|finding| annotation(finding, &language)).chain([summary]) {
                terminal.line(&line)?;
            }
        }
        FindingsFormat::Text => {
            draw(terminal, &findings)?;
            terminal.styled(BOLD, &summary)?;
            if let Some(first) = findings.first() {
                terminal.say(msg!("more-on-a-code", code = first.code()))?;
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
        terminal.remark(msg!("pack-to-send-has-warnings", pack = content.location().to_string(), count = warnings));
    }
    Ok(())
}
