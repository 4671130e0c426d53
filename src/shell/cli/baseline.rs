//! The warnings that a team has seen already, so that CI fails only on new ones.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Failure;
use crate::compile::syntax::heads::heads;
use crate::game::{Content, Finding};
use crate::shell::disk::Disk;
use crate::source::files::paths::is_source;
use crate::source::{FileId, Span, decode, msg};

/// Entries of format 1 have only a pack, a code and a source.
const FORMAT: u64 = 2;

#[derive(Serialize, Deserialize)]
pub struct Baseline {
    fronde_baseline: u64,
    warnings: Vec<Known>,
    #[serde(skip)]
    has_guessed: bool,
}

/// A warning is known by what it is about, not by its place or its words, so that neither moving lines or files nor
/// reading in another language makes it new.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Known {
    pack: String,
    code: String,
    /// What it points at, with its spacing evened out.
    source: String,
    /// The head of the declaration that it is in. Outside any, its line, if it points at no text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    within: String,
    /// The language of the translation that it is in, if it is in one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    language: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    subjects: Vec<String>,
}

/// Says how the warnings of some content are known, and parses each file once to do so.
pub struct Identifier<'c> {
    content: &'c Content,
    heads: HashMap<FileId, Vec<(Range<usize>, &'c str)>>,
}

impl<'c> Identifier<'c> {
    pub fn of(content: &'c Content) -> Self {
        Self { content, heads: HashMap::new() }
    }

    pub fn identify(&mut self, finding: &Finding) -> Known {
        let (Content { sources, program, .. }, diagnostic) = (self.content, &finding.diagnostic);
        let span = diagnostic.span;
        let place = span.or(diagnostic.related.first().map(|related| related.0));
        let mut subjects = diagnostic.subjects.clone();
        subjects.sort();
        Known {
            pack: span.and_then(|span| program.packs.get(sources.pack_of(span))).cloned().unwrap_or_default(),
            code: finding.code().into(),
            source: evened(span.map_or("", |span| sources.text(span))),
            within: evened(place.filter(|_| subjects.is_empty()).and_then(|place| self.around(place)).unwrap_or("")),
            language: span.and_then(|span| self.language_of(span.file)).unwrap_or_default().into(),
            subjects,
        }
    }

    fn around(&mut self, span: Span) -> Option<&'c str> {
        let file = self.content.sources.file(span.file);
        if !is_source(Path::new(&file.path)) {
            let line = self.content.sources.position(span).0 - 1;
            return file.text.lines().nth(line).filter(|_| span.start == span.end);
        }
        let heads = self.heads.entry(span.file).or_insert_with(|| heads(&file.text));
        let (whole, head) = heads.get(heads.partition_point(|(whole, _)| whole.end <= span.start as usize))?;
        whole.contains(&(span.start as usize)).then_some(*head)
    }

    fn language_of(&self, file: FileId) -> Option<&'c str> {
        let mut catalogues = self.content.catalogues.iter();
        catalogues.find_map(|catalogue| catalogue.languages().find(|code| catalogue.file(code) == Some(file)))
    }
}

/// On one line, with one space between words.
fn evened(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The words and signs of evened code, less those that `fronde fmt` adds or drops: `;`, `,` and the `\` that ends a line.
fn tokens(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    for sign in code.replace("\\ ", "").chars() {
        match sign {
            ';' | ',' => spaced.push(' '),
            _ if sign.is_alphanumeric() || sign == '_' => spaced.push(sign),
            _ => spaced.extend([' ', sign, ' ']),
        }
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

impl Known {
    fn has_the_source_of(&self, warning: &Self) -> bool {
        self.pack == warning.pack && self.code == warning.code && is_the_same_code(&self.source, &warning.source)
    }

    /// Whether this entry stands for a warning. Its own subjects must be sorted.
    fn covers(&self, warning: &Self) -> bool {
        self.has_the_source_of(warning)
            && self.language == warning.language
            && is_the_same_code(&self.within, &warning.within)
            && warning.subjects.iter().all(|subject| self.subjects.binary_search(subject).is_ok())
    }
}

fn is_the_same_code(one: &str, other: &str) -> bool {
    let ink = |sign: &char| !matches!(sign, ' ' | ';' | ',' | '\\');
    // Most pairs differ at once, and are not worth splitting.
    one.chars().filter(ink).eq(other.chars().filter(ink)) && tokens(one) == tokens(other)
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let bytes = Disk::read_stream(path)
            .map_err(|error| Failure::request(msg!("baseline-cannot-be-read", path = path, cause = error)))?;
        let damaged = |error: serde_json::Error| {
            Failure::request(msg!("baseline-is-damaged", path = path, original = error.to_string()))
        };
        let json: serde_json::Value = serde_json::from_str(&decode(&bytes).text).map_err(damaged)?;
        let mut baseline: Self = match json["fronde_baseline"].as_u64() {
            Some(1..=FORMAT) => serde_json::from_value(json).map_err(damaged)?,
            Some(1..) => return Err(Failure::request(msg!("baseline-is-too-new", path = path))),
            _ => return Err(Failure::request(msg!("baseline-is-foreign", path = path))),
        };
        baseline.warnings.iter_mut().for_each(|known| known.subjects.sort());
        Ok(baseline)
    }

    pub fn write(path: &Path, mut warnings: Vec<Known>) -> Result<(), Failure> {
        if Disk::has_bytes(path) {
            Self::read(path).map_err(|_| Failure::request(msg!("baseline-would-replace-a-file", path = path)))?;
        }
        warnings.sort();
        let baseline = Self { fronde_baseline: FORMAT, warnings, has_guessed: false };
        let text = serde_json::to_string_pretty(&baseline).map_err(std::io::Error::other)?;
        super::write_file(path, &(text + "\n"))
    }

    /// Each entry excuses one warning.
    pub fn excuses(&mut self, warning: &Known) -> bool {
        let is_old = self.fronde_baseline == 1;
        let fits = if is_old { Known::has_the_source_of } else { Known::covers };
        let Some(at) = self.warnings.iter().position(|known| fits(known, warning)) else { return false };
        self.warnings.swap_remove(at);
        self.has_guessed |= is_old && !warning.subjects.is_empty();
        true
    }

    /// Whether it has excused a warning without knowing its subjects.
    pub fn has_guessed(&self) -> bool {
        self.has_guessed
    }
}
