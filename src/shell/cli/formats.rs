//! Findings and test results in the formats that CI services read.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value as Json, json};

use super::explain;
use crate::game::Finding;
use crate::source::printable;
use crate::tools::testing::TestResult;

fn with_hint(finding: &Finding) -> String {
    finding.hint().map_or(finding.message().into(), |hint| format!("{}\nhelp: {hint}", finding.message()))
}

/// A workflow command of GitHub Actions, on one line whatever the content says.
pub fn github(finding: &Finding) -> String {
    let data = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A").replace("##[", "## [");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let mut properties = vec![format!("title={}", finding.code())];
    if let (Some(file), Some((line, column)), Some((end_line, end_column))) =
        (finding.file(), finding.start(), finding.end())
    {
        properties.push(format!("file={},line={line},endLine={end_line}", property(file)));
        if line == end_line {
            properties.push(format!("col={column},endColumn={end_column}"));
        }
    }
    format!(
        "::{} {}::{}",
        if finding.is_error() { "error" } else { "warning" },
        properties.join(","),
        data(&with_hint(finding))
    )
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte) {
            char::from(byte).into()
        } else {
            format!("%{byte:02X}")
        }
    };
    let encoded: String = path.bytes().map(encode).collect();
    if path.starts_with('/') { format!("file://{encoded}") } else { encoded }
}

/// SARIF 2.1.0.
pub fn sarif(findings: &[Finding]) -> Json {
    let location = |finding: &Finding| {
        let ((line, column), (end_line, end_column)) = (finding.start()?, finding.end()?);
        let region = json!({ "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column });
        Some(json!({ "physicalLocation": { "artifactLocation": { "uri": uri(finding.file()?) }, "region": region } }))
    };
    let result = |finding: &Finding| {
        let related = finding.related().into_iter().zip(0..).filter_map(|(related, id)| {
            let mut place = location(&related)?;
            (place["id"], place["message"]) = (json!(id), json!({ "text": related.message() }));
            Some(place)
        });
        json!({
            "ruleId": finding.code(),
            "level": finding.diagnostic.severity,
            "message": { "text": with_hint(finding) },
            "locations": Vec::from_iter(location(finding)),
            "relatedLocations": related.collect::<Vec<_>>(),
        })
    };
    let codes: std::collections::BTreeSet<&str> = findings.iter().map(Finding::code).collect();
    let rule = |code: &&str| json!({ "id": code, "shortDescription": { "text": explain::summary(code) }, "help": { "text": explain::page(code) } });
    let driver = json!({ "name": "fronde", "version": env!("CARGO_PKG_VERSION"), "rules": codes.iter().map(rule).collect::<Vec<_>>() });
    let results: Vec<Json> = findings.iter().map(result).collect();
    json!({ "version": "2.1.0", "runs": [{ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results }] })
}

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
