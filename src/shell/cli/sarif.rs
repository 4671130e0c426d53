//! Findings in SARIF 2.1.0, with what GitHub's code scanning asks for beyond the schema.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::explain;
use super::report::with_hint;
use crate::compile::pack::{Location, MANIFEST};
use crate::game::Finding;
use crate::present::words::Language;
use crate::source::files::paths::shown;

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
/// In characters. GitHub takes no more.
const LONGEST_DESCRIPTION: usize = 1024;

/// `packs` has, for each finding, the pack whose check found it.
pub fn log(findings: &[Finding], packs: &[&Location], language: &Language) -> Json {
    let codes: BTreeSet<&str> = findings.iter().map(Finding::code).collect();
    let rules: Vec<Json> = codes.into_iter().map(|code| rule(code, language)).collect();
    let results: Vec<Json> =
        findings.iter().zip(packs).map(|(finding, pack)| result(finding, pack, language)).collect();
    let driver = json!({ "name": "fronde", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    let run = json!({ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results });
    json!({ "$schema": SCHEMA, "version": "2.1.0", "runs": [run] })
}

fn rule(code: &str, language: &Language) -> Json {
    let page = explain::page_in(code, language).unwrap_or(code.into());
    let summary = explain::summary_in(code, language).unwrap_or(code.into());
    let opening = page.split("\n\n").next().unwrap_or_default().replace('\n', " ");
    let fits = doubled(&opening).chars().count() <= LONGEST_DESCRIPTION;
    json!({
        "id": code,
        "shortDescription": message(&summary),
        "fullDescription": message(if fits { &opening } else { &summary }),
        "help": message(&page),
    })
}

fn result(finding: &Finding, pack: &Location, language: &Language) -> Json {
    let related = finding.related();
    // Code scanning shows no result that has no place.
    let place = location(finding).or_else(|| related.iter().find_map(location)).unwrap_or_else(|| start_of(pack));
    let related = related.iter().zip(0..).filter_map(|(related, id)| {
        let mut place = location(related)?;
        (place["id"], place["message"]) = (json!(id), message(&related.words(language).0));
        Some(place)
    });
    json!({
        "ruleId": finding.code(),
        "level": finding.diagnostic.severity,
        "message": message(&with_hint(finding, language)),
        "locations": [place],
        "relatedLocations": related.collect::<Vec<_>>(),
    })
}

fn message(text: &str) -> Json {
    json!({ "text": doubled(text) })
}

/// A lone brace would start a placeholder (section 3.11.5).
fn doubled(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn location(finding: &Finding) -> Option<Json> {
    Some(region_of(finding.file()?, finding.start()?, finding.end()?))
}

/// The start of a pack's manifest, or of its zip or lone file.
fn start_of(pack: &Location) -> Json {
    let file = match pack.zip() {
        Some(zip) => zip.into(),
        None if pack.has_manifest() => pack.path.join(MANIFEST),
        None => pack.path.clone(),
    };
    region_of(&shown(&file), (1, 1), (1, 1))
}

fn region_of(file: &str, (line, column): (usize, usize), (end_line, end_column): (usize, usize)) -> Json {
    let region = json!({ "startLine": line, "startColumn": column, "endLine": end_line, "endColumn": end_column });
    json!({ "physicalLocation": { "artifactLocation": { "uri": uri(file) }, "region": region } })
}

/// A relative path stays relative, so that it names a file of the repository.
fn uri(path: &str) -> String {
    if let Ok(absolute) = url::Url::from_file_path(path) {
        // `url` leaves these as browsers do, and RFC 3986 has no place for them in a path.
        return "[]|^".chars().fold(absolute.into(), |uri: String, sign| uri.replace(sign, &escaped(sign as u8)));
    }
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte);
    path.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { escaped(byte) }).collect()
}

fn escaped(byte: u8) -> String {
    format!("%{byte:02X}")
}
