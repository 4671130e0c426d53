//! Reads `pack.toml`.

use std::ops::Range;

use semver::{Version, VersionReq};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use crate::compile::conventions::BASE;
use crate::source::{Code, Diagnostic, FileId, Message, Span, listed, msg};

#[derive(Debug)]
pub struct Manifest {
    /// A lone file has none.
    pub file: Option<FileId>,
    pub name: String,
    pub version: Version,
    pub description: String,
    /// The language that its texts are written in.
    pub language: String,
    pub dependencies: Vec<Dependency>,
    /// Packs that this one loads after, and overrules, when they are in the game.
    pub after: Vec<String>,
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
            version: Version::new(0, 0, 0),
            description: String::new(),
            language: "en".into(),
            dependencies: Vec::new(),
            after: Vec::new(),
            allowed: Vec::new(),
            renamed: super::DeclaredRenames::default(),
            gates: Vec::new(),
        }
    }

    /// Reports every mistake, and gives a manifest only if there is none.
    pub fn read(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let known_before = diagnostics.len();
        let mut reader = ManifestReader { file, diagnostics };
        let text = with_plain_spaces(text);
        let manifest = match DeTable::parse(&text) {
            Ok(root) => reader.manifest(root.get_ref()),
            Err(error) => {
                reader.unreadable(&text, &error);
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

type TomlValue<'a> = Spanned<DeValue<'a>>;

pub(super) struct ManifestReader<'a> {
    file: FileId,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

impl ManifestReader<'_> {
    pub(super) fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.file, range.start, range.end)
    }

    pub(super) fn error(&self, range: Range<usize>, message: impl Into<crate::source::Message>) -> Diagnostic {
        Diagnostic::new(Code::Manifest, self.span(range), message)
    }

    fn unreadable(&mut self, text: &str, error: &toml::de::Error) {
        let range = error.span().unwrap_or(0..0);
        let line_start = text.get(..range.start).and_then(|before| before.rfind('\n')).map_or(0, |at| at + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let diagnostic = if line.starts_with("<<<<<<<") {
            self.error(range, "this file has an unfinished merge").hint("keep one version and delete the markers")
        } else if line.contains(['“', '”', '«', '»', '‘', '’']) {
            self.error(range, "these are not straight quotes").hint("put text between straight quotes: \"…\"")
        } else {
            self.error(range, format!("this manifest cannot be read: {}", error.message()))
                .hint("each line is `key = \"value\"`, under `[pack]` or `[dependencies]`")
        };
        self.diagnostics.push(diagnostic);
    }

    fn manifest(&mut self, root: &DeTable) -> Manifest {
        let mut manifest = Manifest { file: Some(self.file), gates: self.gates(root), ..Manifest::empty() };
        let misspelt = self.refuse_unknown_keys(root, &["pack", "dependencies", "lints", "renamed", "gates"]);
        match root.get("pack") {
            Some(pack) => self.pack(pack, &mut manifest),
            None if misspelt => {}
            None => self.diagnostics.push(
                self.error(0..0, "this manifest has no `[pack]` section")
                    .hint("start it with `[pack]`, then `name = \"my-pack\"` and `version = \"0.1.0\"`"),
            ),
        }
        if let Some(table) = root.get("dependencies").and_then(|value| self.table(value)) {
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(name, _)| name.span().start);
            for (name, value) in entries {
                let span = Span::new(self.file, name.span().start, value.span().end);
                manifest.dependencies.push(self.dependency(name.get_ref(), value, span));
            }
        }
        if let Some(lints) = root.get("lints").and_then(|value| self.table(value)) {
            self.refuse_unknown_keys(lints, &["allow"]);
            for (range, name) in self.texts_at(lints, "allow") {
                match Code::allowable(&name, Span::new(self.file, range.start, range.end)) {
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
            self.diagnostics.push(self.error(value.span(), format!("`{key}` is a list, such as [\"one\", \"other\"]")));
            return Vec::new();
        };
        list.iter().filter_map(|item| Some((item.span(), self.text(item)?))).collect()
    }

    fn pack(&mut self, section: &TomlValue, manifest: &mut Manifest) {
        let Some(table) = self.table(section) else { return };
        if !self.refuse_unknown_keys(table, &["name", "version", "description", "language", "after"]) {
            for (key, example) in [("name", "my-pack"), ("version", "0.1.0")] {
                if table.get(key).is_none() {
                    let error = self.error(section.span(), format!("this pack has no `{key}`"));
                    self.diagnostics.push(error.hint(format!("add `{key} = \"{example}\"`")));
                }
            }
        }
        if let Some((value, name)) = self.text_at(table, "name") {
            let fits = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
            if !fits || !name.starts_with(char::is_alphabetic) {
                let error = self.error(value, "a pack's name starts with a letter and has no spaces");
                self.diagnostics.push(error.hint("use letters, digits, `-` and `_`, as in `paris-1830`"));
            }
            manifest.name = name;
        }
        if let Some((value, version)) = self.text_at(table, "version") {
            match Version::parse(&version) {
                Ok(version) => manifest.version = version,
                Err(_) => self.diagnostics.push(
                    self.error(value, format!("`{version}` is not a version")).hint("write three numbers: \"1.0.0\""),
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
        manifest.after = self.texts_at(table, "after").into_iter().map(|(_, name)| name).collect();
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
                let error = self.error(range, format!("`{text}` is not a range of versions"));
                self.diagnostics.push(error.hint("write \"1\" for any version 1, or \">=1.2, <3\""));
                VersionReq::STAR
            })
        });
        Dependency { name: name.nfc().collect(), versions, path, span: Some(span) }
    }

    /// Gives whether there was an unknown key.
    pub(super) fn refuse_unknown_keys(&mut self, table: &DeTable, known: &[&str]) -> bool {
        let known_before = self.diagnostics.len();
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let choices = listed(known.iter().map(|key| format!("`{key}`")), "and");
            let error = self.error(key.span(), format!("`{}` means nothing here", key.get_ref()));
            let error = error.suggest(key.get_ref(), known.iter().copied());
            self.diagnostics.push(error.or_hint(format!("the keys here are {choices}")));
        }
        self.diagnostics.len() > known_before
    }

    pub(super) fn table<'v, 't>(&mut self, value: &'v TomlValue<'t>) -> Option<&'v DeTable<'t>> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.diagnostics.push(self.error(value.span(), "this should be a section, with its name in [ ]"));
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
            self.diagnostics.push(self.error(value.span(), "this should be text, between quotes"));
        }
        text
    }
}
