//! Reads `pack.toml`.

use std::ops::Range;

use semver::{Comparator, Prerelease, Version, VersionReq};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::compile::conventions::BASE;
use crate::source::{Code, Diagnostic, FileId, Message, SortCompactly, Span, all_of, msg, quoted};

#[derive(Clone, Debug)]
pub struct Manifest {
    /// A lone file has none.
    pub file: Option<FileId>,
    pub name: String,
    pub name_span: Option<Span>,
    pub version: Version,
    pub description: String,
    /// The language that its texts are written in.
    pub language: String,
    pub dependencies: Vec<Dependency>,
    /// Packs that this one loads after, and overrules, when they are in the game. One that `--prefer` adds has no place.
    pub after: Vec<(String, Option<Span>)>,
    /// The names that it has gained since it was first released, which give way to those of other packs.
    pub added: Vec<String>,
    /// Warnings that it does not want.
    pub allowed: Vec<Code>,
    /// Old names with their new ones, for saves made before a change.
    pub renamed: super::DeclaredRenames,
    pub gates: Vec<super::Gate>,
}

#[derive(Clone, Debug)]
pub struct Dependency {
    pub name: String,
    pub versions: VersionReq,
    pub path: Option<String>,
    pub span: Option<Span>,
}

impl Dependency {
    /// A pre-release such as `1.1.0-beta.1` counts as its release, except against a bound that is that very release.
    pub fn accepts(&self, version: &Version) -> bool {
        let release = release_of(version);
        let is_met = |bound: &Comparator| {
            let is_the_release =
                (bound.major, bound.minor, bound.patch) == (release.major, Some(release.minor), Some(release.patch));
            bound.matches(if is_the_release { version } else { &release })
        };
        self.versions.matches(version) || self.versions.comparators.iter().all(is_met)
    }
}

pub(super) fn release_of(version: &Version) -> Version {
    Version { pre: Prerelease::EMPTY, ..version.clone() }
}

impl Manifest {
    /// What a lone file has in place of a manifest.
    pub fn of_lone_file(name: &str) -> Self {
        let base = Dependency { name: BASE.into(), versions: VersionReq::STAR, path: None, span: None };
        Self { name: name.nfc().collect(), dependencies: vec![base], ..Self::empty() }
    }

    fn empty() -> Self {
        Self {
            file: None,
            name: String::new(),
            name_span: None,
            version: Version::new(0, 0, 0),
            description: String::new(),
            language: "en".into(),
            dependencies: Vec::new(),
            after: Vec::new(),
            added: Vec::new(),
            allowed: Vec::new(),
            renamed: super::DeclaredRenames::default(),
            gates: Vec::new(),
        }
    }

    /// Reports every mistake, and gives a manifest only if there is none.
    pub fn read(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let known_before = diagnostics.len();
        let text = with_plain_spaces(text);
        let manifest = match DeTable::parse(&text) {
            Ok(root) => ManifestReader { file, text: &text, diagnostics }.manifest(root.get_ref()),
            Err(error) => {
                diagnostics.push(super::toml_mistakes::explain(file, &text, &error));
                return None;
            }
        };
        (diagnostics.len() == known_before).then_some(manifest)
    }
}

/// The usual spelling of a language's code.
pub fn language_code(written: &str) -> Result<String, Message> {
    let code = written.parse::<unic_langid::LanguageIdentifier>().ok().filter(|code| code.language.as_str().len() <= 3);
    code.map(|code| code.to_string()).ok_or_else(|| msg!("not-a-language-code", written = written))
}

/// TOML knows no no-break space, which French keyboards type unasked. Offsets are kept.
fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut in_quotes, mut escaped) = (false, false);
    for c in text.chars() {
        in_quotes = c != '\n' && in_quotes != (c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        if !in_quotes && matches!(c, '\u{A0}' | '\u{202F}' | '\u{2009}') {
            plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            plain.push(c);
        }
    }
    plain
}

pub(super) type TomlValue<'a> = Spanned<DeValue<'a>>;

pub(super) struct ManifestReader<'a> {
    file: FileId,
    text: &'a str,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl ManifestReader<'_> {
    pub(super) fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range.start, range.end)
    }

    pub(super) fn error(&self, range: Range<usize>, message: Message) -> Diagnostic {
        Diagnostic::new(Code::Manifest, self.span(range), message)
    }

    /// An error for a value of the wrong type, with what to write if only its quotes are wrong.
    pub(super) fn wrong_type(&mut self, value: &TomlValue, message: Message, mended: Option<String>) {
        let hint = mended.map(|code| msg!("toml-write", code = code));
        self.diagnostics.push(Diagnostic { hint, ..self.error(value.span(), message) });
    }

    fn manifest(&mut self, root: &DeTable) -> Manifest {
        let mut manifest = Manifest { file: Some(self.file), gates: self.gates(root), ..Manifest::empty() };
        let misspelt = self.refuse_unknown_keys(root, &["pack", "dependencies", "lints", "renamed", "gates"]);
        match root.get("pack") {
            Some(pack) => self.pack(pack, &mut manifest),
            None if misspelt => {}
            None => self
                .diagnostics
                .push(self.error(0..0, msg!("manifest-has-no-pack-section")).hint(msg!("start-with-pack-section"))),
        }
        if let Some(table) = root.get("dependencies").and_then(|value| self.table(value)) {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_compactly_by(|(name, _)| name.span().start);
            for (name, value) in entries {
                let span = self.span(name.span().start..value.span().end);
                manifest.dependencies.push(self.dependency(name.get_ref(), value, span));
            }
        }
        if let Some(lints) = root.get("lints").and_then(|value| self.table(value)) {
            self.refuse_unknown_keys(lints, &["allow"]);
            for (range, name) in self.texts_at(lints, "allow") {
                match Code::allowable(&name, self.span(range)) {
                    Ok(code) => manifest.allowed.push(code),
                    Err(error) => self.diagnostics.push(*error),
                }
            }
        }
        manifest.renamed = self.renames(root, &manifest.name);
        manifest
    }

    pub(super) fn texts_at(&mut self, table: &DeTable, key: &str) -> Vec<(Range<usize>, String)> {
        let Some(value) = table.get(key) else { return Vec::new() };
        let Some(list) = value.get_ref().as_array() else {
            let mended = value.get_ref().is_str().then(|| format!("[{}]", &self.text[value.span()]));
            self.wrong_type(value, msg!("manifest-wants-a-list", key = key), mended);
            return Vec::new();
        };
        list.iter().filter_map(|item| Some((item.span(), self.text(item)?))).collect()
    }

    fn pack(&mut self, section: &TomlValue, manifest: &mut Manifest) {
        let Some(table) = self.table(section) else { return };
        if !self.refuse_unknown_keys(table, &["name", "version", "description", "language", "after", "added"]) {
            for (key, example) in [("name", "my-pack"), ("version", "0.1.0")] {
                if table.get(key).is_none() {
                    let error = self.error(section.span(), msg!("manifest-lacks-key", key = key));
                    self.diagnostics.push(error.hint(msg!("add-manifest-key", key = key, example = example)));
                }
            }
        }
        if let Some((value, name)) = self.text_at(table, "name") {
            manifest.name_span = Some(self.span(value.clone()));
            let fits = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
            if !fits || !name.starts_with(char::is_alphabetic) {
                let error = self.error(value, msg!("manifest-bad-name"));
                self.diagnostics.push(error.hint(msg!("signs-of-a-pack-name")));
            }
            manifest.name = name;
        }
        if let Some(value) = table.get("version").filter(|value| !value.get_ref().is_str()) {
            // Quotes alone would not make `1.0` a version.
            self.diagnostics
                .push(self.error(value.span(), msg!("manifest-wants-text")).hint(msg!("write-three-numbers")));
        } else if let Some((value, version)) = self.text_at(table, "version") {
            match Version::parse(&version) {
                Ok(version) => manifest.version = version,
                Err(_) => self.diagnostics.push(
                    self.error(value, msg!("manifest-bad-version", version = &version))
                        .hint(msg!("write-three-numbers")),
                ),
            }
        }
        manifest.description = self.text_at(table, "description").map(|(_, text)| text).unwrap_or_default();
        if let Some((value, language)) = self.text_at(table, "language") {
            match language_code(&language) {
                Ok(code) => manifest.language = code,
                Err(reason) => self.diagnostics.push(self.error(value, reason)),
            }
        }
        manifest.added = self.texts_at(table, "added").into_iter().map(|(_, name)| name).collect();
        manifest.after =
            self.texts_at(table, "after").into_iter().map(|(range, name)| (name, Some(self.span(range)))).collect();
    }

    fn dependency(&mut self, name: &str, value: &TomlValue, span: Span) -> Dependency {
        let (versions, path) = match value.get_ref().as_table() {
            Some(table) => {
                self.refuse_unknown_keys(table, &["version", "path"]);
                (self.text_at(table, "version"), self.text_at(table, "path").map(|(_, path)| path))
            }
            None => (self.text(value).map(|text| (value.span(), text)), None),
        };
        let versions = versions.map_or(VersionReq::STAR, |(range, text)| {
            VersionReq::parse(&text).unwrap_or_else(|_| {
                let error = self.error(range, msg!("manifest-bad-versions", text = &text));
                self.diagnostics.push(error.hint(msg!("write-a-range-of-versions")));
                VersionReq::STAR
            })
        });
        Dependency { name: name.nfc().collect(), versions, path, span: Some(span) }
    }

    /// Gives whether there was an unknown key.
    pub(super) fn refuse_unknown_keys(&mut self, table: &DeTable, known: &[&str]) -> bool {
        let known_before = self.diagnostics.len();
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let error = self.error(key.span(), msg!("manifest-unknown-key", key = key.get_ref().to_string()));
            let error = error.suggest(key.get_ref(), known.iter().copied());
            self.diagnostics.push(error.or_hint(msg!("manifest-known-keys", keys = all_of(known.iter().map(quoted)))));
        }
        self.diagnostics.len() > known_before
    }

    pub(super) fn table<'v, 't>(&mut self, value: &'v TomlValue<'t>) -> Option<&'v DeTable<'t>> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.diagnostics.push(self.error(value.span(), msg!("manifest-wants-a-section")));
        }
        table
    }

    pub(super) fn text_at(&mut self, table: &DeTable, key: &str) -> Option<(Range<usize>, String)> {
        let value = table.get(key)?;
        Some((value.span(), self.text(value)?))
    }

    pub(super) fn text(&mut self, value: &TomlValue) -> Option<String> {
        let text = value.get_ref().as_str().map(|text| text.nfc().collect());
        if text.is_none() {
            let is_a_number = value.get_ref().is_integer() || value.get_ref().is_float();
            let mended = is_a_number.then(|| format!("\"{}\"", &self.text[value.span()]));
            self.wrong_type(value, msg!("manifest-wants-text"), mended);
        }
        text
    }
}
