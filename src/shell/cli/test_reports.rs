//! Test results and coverage in the formats that CI services read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::game::Finding;
use crate::present::words::Language;
use crate::shell::disk::Disk;
use crate::source::files::Files;
use crate::source::printable;
use crate::tools::testing::{Coverage, TestResult};

/// One suite for each file. Errors that kept tests from running are cases too, so that the report is not green.
pub fn junit(results: &[TestResult], errors: &[Finding], language: &Language) -> std::io::Result<String> {
    let mut suites: BTreeMap<&str, Vec<TestCase>> = BTreeMap::new();
    let status = |kind, finding: &Finding| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(fit_for_xml(&finding.words(language).0)).set_type(finding.code());
        status.set_description(fit_for_xml(&finding.on_one_line(language)));
        status
    };
    for result in results {
        let status = result
            .failure
            .as_ref()
            .map_or(TestCaseStatus::success(), |failure| status(NonSuccessKind::Failure, failure));
        let mut case = TestCase::new(fit_for_xml(&result.title), status);
        case.set_classname(fit_for_xml(&result.file));
        suites.entry(&result.file).or_default().push(case);
    }
    for error in errors {
        let case = TestCase::new(error.code(), status(NonSuccessKind::Error, error));
        suites.entry(error.file().unwrap_or("packs")).or_default().push(case);
    }
    let mut report = Report::new("fronde");
    for (file, cases) in suites {
        let mut suite = TestSuite::new(fit_for_xml(file));
        suite.add_test_cases(cases);
        report.add_test_suite(suite);
    }
    // The first `skipped` is that of `<testsuites>`, where the schema of Jenkins, junit-10.xsd, allows none.
    Ok(report.to_string().map_err(std::io::Error::other)?.replacen(" skipped=\"0\"", "", 1))
}

/// XML has no way to write U+FFFE, U+FFFF or most control characters, even as references.
fn fit_for_xml(text: &str) -> String {
    printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// Whether a reader of lcov could open the file. It could not in a bundled pack or a zip, or by a path that takes
/// more than one plain line.
pub fn fits_in_lcov(file: &str) -> bool {
    !file.contains('\n') && printable(file) == file && Disk.is_file(Path::new(file))
}

/// A path that stays within the folder that it is joined to, and that any system can write. It ends in `.txt`, so that
/// no command takes the copy for content.
pub fn plain_path(file: &str) -> PathBuf {
    let plain = |part: &str| -> String {
        part.chars()
            .map(|sign| if sign.is_alphanumeric() || "-.".contains(sign) && part != ".." { sign } else { '_' })
            .collect()
    };
    file.split(['/', '\\']).map(plain).collect::<PathBuf>().with_added_extension("txt")
}

pub fn lcov(coverage: &Coverage) -> String {
    let record = |(file, lines): (&String, &BTreeMap<usize, u64>)| {
        let data: String = lines.iter().map(|(line, runs)| format!("DA:{line},{runs}\n")).collect();
        let run = lines.values().filter(|&&runs| runs > 0).count();
        format!("TN:\nSF:{file}\n{data}LF:{}\nLH:{run}\nend_of_record\n", lines.len())
    };
    coverage.iter().map(record).collect()
}
