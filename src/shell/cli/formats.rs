//! Test results in the formats that CI services read.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::game::Finding;
use crate::source::printable;
use crate::tools::testing::TestResult;

/// One suite for each file. Errors that kept tests from running are cases too, so that the report is not green.
pub fn junit(results: &[TestResult], errors: &[Finding]) -> std::io::Result<String> {
    let mut suites: BTreeMap<&str, Vec<TestCase>> = BTreeMap::new();
    let status = |kind, finding: &Finding| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(printable(finding.message())).set_type(finding.code()).set_description(finding.to_string());
        status
    };
    for result in results {
        let status = result
            .failure
            .as_ref()
            .map_or(TestCaseStatus::success(), |failure| status(NonSuccessKind::Failure, failure));
        let mut case = TestCase::new(printable(&result.title), status);
        case.set_classname(printable(&result.file));
        suites.entry(&result.file).or_default().push(case);
    }
    for error in errors {
        suites
            .entry(error.file().unwrap_or("packs"))
            .or_default()
            .push(TestCase::new(error.code(), status(NonSuccessKind::Error, error)));
    }
    let mut report = Report::new("fronde");
    for (file, cases) in suites {
        let mut suite = TestSuite::new(printable(file));
        suite.add_test_cases(cases);
        report.add_test_suite(suite);
    }
    report.to_string().map_err(std::io::Error::other)
}

pub fn lcov(coverage: &crate::tools::testing::Coverage) -> String {
    let record = |(file, lines): (&String, &BTreeMap<usize, u64>)| {
        let data: String = lines.iter().map(|(line, runs)| format!("DA:{line},{runs}\n")).collect();
        let run = lines.values().filter(|&&runs| runs > 0).count();
        format!("TN:\nSF:{}\n{data}LF:{}\nLH:{run}\nend_of_record\n", printable(file).replace('\n', " "), lines.len())
    };
    coverage.iter().map(record).collect()
}
