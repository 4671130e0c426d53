//! The warnings that a team has seen already, so that CI fails only on new ones.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Failure;
use crate::game::{Content, Finding};
use crate::shell::disk::Disk;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Baseline {
    fronde_baseline: u64,
    warnings: Vec<Known>,
}

/// A warning is known by what it says, not by where it is, so that moving lines or files does not make it new.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Known {
    pack: String,
    code: String,
    /// What it points at, with its spacing evened out.
    source: String,
}

impl Known {
    pub fn of(content: &Content, finding: &Finding) -> Self {
        let span = finding.diagnostic.span.filter(|_| !finding.is_error());
        let pack =
            span.and_then(|span| content.program.packs.get(content.sources.pack_of(span))).cloned().unwrap_or_default();
        let source =
            span.map_or("", |span| content.sources.text(span)).split_whitespace().collect::<Vec<_>>().join(" ");
        Self { pack, code: finding.code().into(), source }
    }
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let refusal = |reason: String| Failure::request(format!("the baseline `{}` {reason}", path.display()));
        let bytes = Disk::read_stream(path)
            .map_err(|error| refusal(format!("cannot be read: {error}. Make one with --write-baseline")))?;
        let json: serde_json::Value = serde_json::from_str(&crate::source::decode(&bytes).text)
            .map_err(|error| refusal(format!("is damaged: {error}")))?;
        match json["fronde_baseline"].as_u64() {
            Some(FORMAT) => serde_json::from_value(json).map_err(|error| refusal(format!("is damaged: {error}"))),
            Some(_) => Err(refusal("was written by a newer Fronde".into())),
            None => Err(refusal("is not one that Fronde wrote".into())),
        }
    }

    pub fn write(path: &Path, mut warnings: Vec<Known>) -> Result<(), Failure> {
        if Disk::has_bytes(path) {
            Self::read(path).map_err(|_| {
                Failure::request(format!(
                    "`{}` is there already, and is not a baseline that this Fronde reads",
                    path.display()
                ))
            })?;
        }
        warnings.sort();
        let text =
            serde_json::to_string_pretty(&Self { fronde_baseline: FORMAT, warnings }).map_err(std::io::Error::other)?;
        super::write_file(path, &(text + "\n"))
    }

    /// Each entry excuses one warning.
    pub fn excuses(&mut self, warning: &Known) -> bool {
        self.warnings.iter().position(|known| known == warning).map(|at| self.warnings.swap_remove(at)).is_some()
    }
}
