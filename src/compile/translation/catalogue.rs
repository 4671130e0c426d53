//! All that can be translated in one pack, its translations, and the warnings about them.

use std::collections::{HashMap, HashSet};

use fluent_syntax::ast::Message;

use super::file::{Standing, Translation, WAS};
use super::language::OWN_MESSAGES;
use crate::compile::ir::{Program, TextSource};
use crate::compile::pack::Pack;
use crate::compile::syntax::ast::{Sort, Wording};
use crate::source::{Code, Diagnostic, FileId, Sources, Span, count};

/// The most untranslated texts that one warning points to.
const MISSING_SHOWN: usize = 3;

#[derive(Debug)]
pub struct Catalogue {
    /// The language that the pack is written in.
    pub language: String,
    /// In load order, each with a key of its own.
    pub wordings: Vec<Wording>,
    /// Whether each can reach a player.
    pub needed: Vec<bool>,
    files: Vec<(String, FileId)>,
}

impl Catalogue {
    pub fn of(pack: &Pack, program: &Program) -> Self {
        let mut wordings: Vec<Wording> = pack.files.iter().flat_map(|file| file.wordings.clone()).collect();
        let mut seen = HashMap::new();
        for wording in &mut wordings {
            match *seen.entry(wording.key.clone()).and_modify(|count| *count += 1).or_insert(1) {
                1 => {}
                rank => wording.key = format!("{}-{rank}", wording.key),
            }
        }
        let texts = program.templates.values().filter_map(|text| match text.source {
            TextSource::Written(span) => Some(span),
            _ => None,
        });
        let counters = program.variables.values().filter(|state| state.is_told() && program.flow.is_none());
        let shown: HashSet<Span> = texts.chain(counters.map(|counter| counter.span)).collect();
        let is_needed =
            |wording: &Wording| matches!(wording.sort, Sort::Doc | Sort::Word) || shown.contains(&wording.span);
        let (language, files) = (pack.manifest.language.clone(), pack.translations.clone());
        Self { language, needed: wordings.iter().map(is_needed).collect(), wordings, files }
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &*file.0).chain([&*self.language])
    }

    pub fn file(&self, language: &str) -> Option<FileId> {
        self.files.iter().find(|file| file.0.eq_ignore_ascii_case(language)).map(|file| file.1)
    }

    pub fn check(&self, sources: &Sources) -> Vec<Diagnostic> {
        self.files.iter().flat_map(|(language, file)| self.check_file(language, *file, sources)).collect()
    }

    fn check_file(&self, language: &str, file: FileId, sources: &Sources) -> Vec<Diagnostic> {
        let text = &sources.file(file).text;
        let (translation, mut warnings) = (Translation::read(language, text), Vec::new());
        let place = |message: &Message<&str>| {
            let start = message.id.name.as_ptr() as usize - text.as_ptr() as usize;
            Span::new(file, start, start + message.id.name.len())
        };
        let update = format!("`fronde translate --lang {language}`");
        for error in &translation.errors {
            let at = text.floor_char_boundary(error.pos.start);
            let warning = Diagnostic::new(
                Code::BrokenTranslation,
                Span::new(file, at, at),
                format!("this is not Fluent: {error}"),
            );
            warnings.push(warning.hint("each entry is `key = words`, and its later lines start with spaces"));
        }
        let (standings, mut missing) = (translation.standings(&self.wordings), Vec::new());
        for ((wording, standing), &is_needed) in self.wordings.iter().zip(&standings).zip(&self.needed) {
            let warning = match standing {
                Standing::Stale(message) => Diagnostic::new(
                    Code::StaleTranslation,
                    place(message),
                    "the text has changed since this was translated",
                )
                .hint(format!("run {update}, mend the translation, then delete its `# {}` line", WAS.trim())),
                Standing::Broken(message, why) => Diagnostic::new(
                    Code::BrokenTranslation,
                    place(message),
                    format!("this translation is not used: {why}"),
                ),
                // A file in the pack's own language only adds forms.
                Standing::Missing(_) if is_needed && language != self.language => {
                    missing.push(wording);
                    continue;
                }
                _ => continue,
            };
            warnings.push(warning.related(wording.span, "this is the text"));
        }
        if !missing.is_empty() {
            let message = format!("this translation lacks {}", count(missing.len(), "text"));
            let mut warning = Diagnostic::new(Code::MissingTranslation, Span::new(file, 0, 0), message);
            warning
                .related
                .extend(missing.iter().take(MISSING_SHOWN).map(|text| (text.span, format!("`{}`", text.key).into())));
            warning.subjects = missing.iter().map(|text| text.key.clone()).collect();
            warnings.push(warning.hint(format!("run {update}, then replace each `???`")));
        }
        let used: HashSet<&str> =
            standings.iter().filter_map(Standing::message).map(|message| message.id.name).collect();
        let mut seen = HashMap::new();
        for message in translation.messages() {
            let key = message.id.name;
            if let Some(first) = seen.insert(key, place(message)) {
                let warning =
                    Diagnostic::new(Code::BrokenTranslation, place(message), format!("`{key}` is translated twice"));
                warnings.push(warning.related(first, "first here"));
            } else if !used.contains(key) && !key.starts_with(OWN_MESSAGES) {
                let warning =
                    Diagnostic::new(Code::StaleTranslation, place(message), format!("no text has the key `{key}`"));
                warnings.push(warning.suggest(key, missing.iter().map(|text| &*text.key)).or_hint("delete it"));
            }
        }
        warnings
    }
}
