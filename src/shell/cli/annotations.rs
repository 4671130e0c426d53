//! Findings as the workflow commands of GitHub Actions.

use super::report::with_hint;
use crate::game::Finding;
use crate::present::words::Language;
use crate::source::printable;

/// On one line, whatever the content says.
pub fn annotation(finding: &Finding, language: &Language) -> String {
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
    let command = if finding.is_error() { "error" } else { "warning" };
    format!("::{command} {}::{}", properties.join(","), data(&with_hint(finding, language)))
}
