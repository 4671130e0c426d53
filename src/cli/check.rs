//! `fronde check` and `fronde test`, over every pack under some paths.

use std::collections::HashSet;

use serde_json::json;

use super::terminal::{BOLD, Terminal};
use super::{Failure, Format, Many, Outcome, find_mods, report};
use crate::diagnostic::count;
use crate::pack::Location;
use crate::{Content, Finding, TestResult};

/// The most findings that are drawn. JSON has them all.
const FINDINGS_DRAWN: usize = 100;

impl Many {
    fn load(&self) -> Result<Vec<Content>, Failure> {
        let mods = find_mods(&self.mods)?;
        let mut locations: Vec<Location> = Vec::new();
        for path in &self.paths {
            for found in Location::find_all(path)? {
                if !locations.iter().any(|known| known.is_same(&found)) {
                    locations.push(found);
                }
            }
        }
        Ok(locations.iter().map(|location| Content::at(location, &mods)).collect())
    }
}

/// A pack that several others depend on is reported once.
fn each_once(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let mut seen = HashSet::new();
    findings.filter(|finding| seen.insert(finding.to_string())).collect()
}

fn draw(terminal: &mut Terminal, findings: &[Finding]) -> Outcome {
    for finding in findings.iter().take(FINDINGS_DRAWN) {
        terminal.raw(&report::drawn(finding))?;
    }
    if findings.len() > FINDINGS_DRAWN {
        terminal.line(&format!(
            "{} more are not shown; `--format json` lists them all.",
            findings.len() - FINDINGS_DRAWN
        ))?;
    }
    Ok(())
}

pub fn check(terminal: &mut Terminal, many: &Many) -> Outcome {
    let contents = many.load()?;
    let findings = each_once(contents.iter().flat_map(Content::check));
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    let warnings = findings.len() - errors;
    if many.format == Format::Json {
        let diagnostics: Vec<_> = findings.iter().map(report::as_json).collect();
        terminal.json(&json!({ "diagnostics": diagnostics, "errors": errors, "warnings": warnings }))?;
    } else {
        draw(terminal, &findings)?;
        let (packs, errors, warnings) =
            (count(contents.len(), "pack"), count(errors, "error"), count(warnings, "warning"));
        terminal.styled(BOLD, &format!("Checked {packs}: {errors}, {warnings}"))?;
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Told) }
}

pub fn test(terminal: &mut Terminal, many: &Many, filter: &str) -> Outcome {
    let contents = many.load()?;
    let errors = each_once(contents.iter().flat_map(Content::findings).filter(Finding::is_error));
    let mut results: Vec<TestResult> =
        contents.iter().filter_map(|content| content.test(filter).ok()).flatten().collect();
    let mut seen = HashSet::new();
    results.retain(|result| {
        result.failure.is_some() || seen.insert((result.file.clone(), result.line, result.title.clone()))
    });
    if results.is_empty() && errors.is_empty() && !filter.is_empty() {
        return Err(Failure::request(format!("no test has `{filter}` in its title")));
    }
    let failed = results.iter().filter(|result| result.failure.is_some()).count();
    let passed = results.len() - failed;
    if many.format == Format::Json {
        let as_json = |result: &TestResult| json!({ "title": result.title, "file": result.file, "line": result.line, "failure": result.failure.as_ref().map(report::as_json) });
        let (tests, diagnostics): (Vec<_>, Vec<_>) =
            (results.iter().map(as_json).collect(), errors.iter().map(report::as_json).collect());
        terminal.json(&json!({ "tests": tests, "passed": passed, "failed": failed, "diagnostics": diagnostics }))?;
    } else {
        list(terminal, &results)?;
        draw(terminal, &errors)?;
        if !errors.is_empty() {
            terminal.line(&format!("Some tests could not run, because of {}.", count(errors.len(), "error")))?;
        }
        terminal.styled(BOLD, &format!("{passed} passed, {failed} failed"))?;
    }
    if failed == 0 && errors.is_empty() { Ok(()) } else { Err(Failure::Told) }
}

fn list(terminal: &mut Terminal, results: &[TestResult]) -> Outcome {
    for result in results {
        terminal.line(&format!("{} {}", if result.failure.is_some() { "FAILED" } else { "ok    " }, result.title))?;
    }
    for (result, failure) in results.iter().filter_map(|result| Some((result, result.failure.as_ref()?))) {
        terminal.styled(BOLD, &format!("\nFAILED {} ({}:{})", result.title, result.file, result.line))?;
        terminal.raw(&report::drawn(failure))?;
    }
    Ok(())
}
