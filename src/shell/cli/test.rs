//! `fronde test`, over every pack under some paths.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::packs::find_packs_under;
use super::terminal::{BOLD, Terminal};
use super::test_reports::{fits_in_lcov, junit, lcov, plain_path};
use super::{CommandResult, Failure, Format, Many, check, write_file};
use crate::game::{Content, Finding};
use crate::shell::disk::{FileRole, unwritten, write_with_folders};
use crate::source::msg;
use crate::tools::testing::{Coverage, TestResult};

#[derive(Args)]
pub struct TestFlags {
    #[command(flatten)]
    many: Many,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "lcov.info")]
    coverage: Option<PathBuf>,
}

pub fn test(terminal: &mut Terminal, test: &TestFlags) -> CommandResult {
    if let Some(pack) = test.coverage.as_ref().filter(|file| find_packs_under(file).is_ok()) {
        return Err(Failure::request(msg!("coverage-file-is-a-pack", path = pack)));
    }
    let contents = test.many.contents(terminal, test.coverage.is_some())?;
    let (mut seen, language) = (HashSet::new(), terminal.language_for_programs());
    let errors: Vec<Finding> = contents
        .iter()
        .flat_map(Content::findings)
        .filter(|finding| finding.is_error() && seen.insert(finding.to_string()))
        .collect();
    let mut coverage = Coverage::new();
    let mut results: Vec<TestResult> = contents
        .iter()
        .filter_map(|content| content.test_and_count(&test.filter, &mut coverage).ok())
        .flatten()
        .collect();
    results.retain(|result| {
        result.failure.is_some() || seen.insert(format!("{}:{}:{}", result.file, result.line, result.title))
    });
    if results.is_empty() && errors.is_empty() && !test.filter.is_empty() {
        return Err(Failure::request(msg!("tests-none-has-the-title", filter = &test.filter)));
    }
    // Dependencies count only if they were asked for too.
    let asked: HashSet<&str> = contents.iter().flat_map(Content::own_files).collect();
    coverage.retain(|file, _| asked.contains(file.as_str()));
    if let Some(path) = &test.coverage {
        write_coverage(terminal, path, &coverage, &contents)?;
    }
    if let Some(path) = &test.junit {
        write_file(path, junit(&results, &errors, &language)?)?;
    }
    let failed = results.iter().filter(|result| result.failure.is_some()).count();
    let passed = results.len() - failed;
    if test.format == Format::Json {
        let tests: Vec<_> = results.iter().map(|result| result.as_json(&language)).collect();
        let diagnostics: Vec<_> = errors.iter().map(|error| error.as_json(&language)).collect();
        terminal.json(&json!({ "tests": tests, "passed": passed, "failed": failed, "diagnostics": diagnostics }))?;
    } else {
        list(terminal, &results)?;
        if test.coverage.is_some() {
            summarise(terminal, &coverage)?;
        }
        check::draw(terminal, &errors)?;
        let outdated: usize = contents.iter().map(Content::outdated_tests).sum();
        if outdated > 0 {
            terminal.say(msg!("tests-left-out", count = outdated))?;
        }
        if !errors.is_empty() {
            terminal.say(msg!("tests-kept-from-running", count = errors.len()))?;
        }
        terminal.styled(BOLD, &terminal.tell(&msg!("tests-summary", passed = passed, failed = failed)))?;
    }
    if failed == 0 && errors.is_empty() { Ok(()) } else { Err(Failure::Told) }
}

/// With nothing to write, the file is still emptied, so that an earlier run's figures do not pass for this one's.
/// A reader of lcov opens each file that it names, so one that is in a bundled pack or a zip is copied beside it.
fn write_coverage(terminal: &Terminal, path: &Path, coverage: &Coverage, contents: &[Content]) -> CommandResult {
    let (mut named, copies, mut copied) = (Coverage::new(), path.with_added_extension("sources"), 0_usize);
    for (file, lines) in coverage {
        let mut sources = contents.iter().flat_map(|content| content.sources.files());
        match sources.find(|(_, source)| source.path == *file).filter(|_| !fits_in_lcov(file)) {
            Some((_, source)) => {
                let copy = copies.join(plain_path(file));
                write_with_folders(&copy, &source.text, FileRole::Output).map_err(|error| unwritten(&copy, error))?;
                named.insert(copy.display().to_string(), lines.clone());
                copied += 1;
            }
            None => drop(named.insert(file.clone(), lines.clone())),
        }
    }
    write_file(path, lcov(&named))?;
    if named.is_empty() {
        terminal.remark(msg!("coverage-has-no-lines", path = path));
    } else if copied > 0 {
        terminal.remark(msg!("coverage-has-copies", path = path, count = copied, folder = &copies));
    }
    Ok(())
}

fn list(terminal: &mut Terminal, results: &[TestResult]) -> CommandResult {
    let [ok, failed] = [msg!("report-ok"), msg!("report-failed")].map(|verdict| terminal.tell(&verdict));
    let width = failed.chars().count();
    for result in results {
        let verdict = if result.failure.is_some() { &failed } else { &ok };
        terminal.line(&format!("{verdict:width$} {}", result.title.replace('\n', " ")))?;
    }
    for (result, failure) in results.iter().filter_map(|result| Some((result, result.failure.as_ref()?))) {
        terminal.styled(
            BOLD,
            &format!("\n{failed} {} ({}:{})", result.title.replace('\n', " "), result.file, result.line),
        )?;
        terminal.draw(failure)?;
    }
    Ok(())
}

fn summarise(terminal: &mut Terminal, coverage: &Coverage) -> CommandResult {
    let mut rows = vec![String::new(), terminal.tell(&msg!("coverage-header"))];
    let share = |run: usize, all: usize| terminal.tell(&msg!("coverage-share", run = run, all = all));
    let (mut run, mut all) = (0, 0);
    for (file, lines) in coverage {
        let missed: Vec<String> =
            lines.iter().filter(|(_, runs)| **runs == 0).map(|(line, _)| line.to_string()).collect();
        rows.push(format!("{file}\t{}\t{}", share(lines.len() - missed.len(), lines.len()), missed.join(" ")));
        (run, all) = (run + lines.len() - missed.len(), all + lines.len());
    }
    rows.push(format!("{}\t{}\t", terminal.tell(&msg!("coverage-total")), share(run, all)));
    Ok(terminal.table(&rows)?)
}
