//! What `check` says of translations.

use std::collections::{BTreeMap, HashMap, HashSet};

use fluent_syntax::ast;
use fluent_syntax::parser::{ErrorKind, ParserError};

use super::Catalogue;
use super::file::is_untranslated;
use super::lacking::{Coverage, is_built_in};
use super::language::is_alike;
use super::matching::Proof;
use super::reading::Slot;
use crate::source::{Code, Diagnostic, FileId, Message, Sources, Span, all_of, msg};

/// The most texts that one warning points to.
const TEXTS_SHOWN: usize = 3;
const MOST_SUGGESTIONS: usize = 50;

/// The warnings about the packs from `first` on.
pub fn check(catalogues: &[Catalogue], first: usize, sources: &Sources) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (pack, catalogue) in catalogues.iter().enumerate().skip(first) {
        // A pack's own language is worth a look only if something that it stands on is in another.
        let is_foreign = |&other: &usize| !is_alike(&catalogues[other].language, &catalogue.language);
        let may_mix = catalogue.file(&catalogue.language).is_none()
            && catalogue.texts.iter().any(|text| text.is_needed)
            && (!is_built_in(&catalogue.language) || catalogue.sees.iter().any(is_foreign));
        for language in catalogue.files.iter().map(|file| &*file.0).chain(may_mix.then_some(&*catalogue.language)) {
            let is_whole = !is_built_in(language) || catalogue.file(language).is_none();
            let Some(coverage) = Coverage::of(pack, language, catalogues, sources, is_whole) else { continue };
            let top = coverage.reading.file.map(|file| Span::new(file, 0, 0)).or(catalogue.manifest);
            warnings.extend(mixture(&coverage, catalogues, top));
            if let Some(file) = coverage.reading.file {
                FileChecker { coverage: &coverage, file, warnings: &mut warnings }.check();
            }
        }
    }
    warnings
}

fn lacking<'a, 'c>(coverage: &'a Coverage<'c>) -> impl Iterator<Item = &'a Slot<'c>> {
    let slots = coverage.reading.slots.iter();
    slots.filter(|slot| slot.text.is_needed && !slot.is_begun() && coverage.depends_on_this_file(slot))
}

/// One warning for many texts.
fn about_all(code: Code, place: Option<Span>, message: Message, slots: &[&Slot]) -> Diagnostic {
    let mut warning = Diagnostic::new(code, place, message);
    let shown = slots.iter().filter_map(|slot| Some((slot.text.span()?, msg!("text-with-key", key = &*slot.key))));
    warning.related.extend(shown.take(TEXTS_SHOWN));
    warning.subjects = slots.iter().map(|slot| slot.key.to_string()).collect();
    warning
}

/// The texts that are not the pack's own, and that nothing translates.
fn mixture(coverage: &Coverage, catalogues: &[Catalogue], top: Option<Span>) -> Option<Diagnostic> {
    let slots: Vec<_> = lacking(coverage).filter(|slot| slot.pack != Some(coverage.reading.pack)).collect();
    let mut counts: BTreeMap<Option<usize>, usize> = BTreeMap::new();
    slots.iter().for_each(|slot| *counts.entry(slot.pack).or_default() += 1);
    let parts = counts.into_iter().rev().map(|(pack, count)| match pack {
        Some(pack) => msg!("texts-of-a-pack", count = count, pack = &catalogues[pack].name),
        None => msg!("messages-of-fronde", count = count),
    });
    let language = coverage.reading.language;
    let message = msg!("game-would-mix-languages", language = language, parts = all_of(parts));
    let warning = Diagnostic { related: Vec::new(), ..about_all(Code::MixedLanguages, top, message, &slots) };
    (!slots.is_empty()).then(|| warning.hint(msg!("translate-the-rest", language = language)))
}

struct FileChecker<'a, 'c> {
    coverage: &'a Coverage<'c>,
    file: FileId,
    warnings: &'a mut Vec<Diagnostic>,
}

impl FileChecker<'_, '_> {
    fn check(&mut self) {
        let (reading, top) = (&self.coverage.reading, Some(Span::new(self.file, 0, 0)));
        let language = reading.language;
        reading.translation.errors.iter().for_each(|error| self.check_syntax(error));
        reading.slots.iter().for_each(|slot| self.check_entry(slot));
        let missing: Vec<_> = lacking(self.coverage).filter(|slot| slot.pack == Some(reading.pack)).collect();
        if !missing.is_empty() {
            let warning =
                about_all(Code::MissingTranslation, top, msg!("translation-lacks", count = missing.len()), &missing);
            self.warnings.push(warning.hint(msg!("translate-the-rest", language = language)));
        }
        let twice = self.check_keys();
        let trusted: Vec<_> =
            reading.slots.iter().filter(|slot| slot.is_taken_on_trust() && !twice.contains(&*slot.key)).collect();
        if !trusted.is_empty() {
            let warning = about_all(
                Code::UnverifiedTranslation,
                top,
                msg!("entries-lack-their-source", count = trusted.len()),
                &trusted,
            );
            self.warnings.push(warning.hint(msg!("confirm-the-entries", language = language)));
        }
    }

    fn place(&self, entry: &ast::Message<&str>) -> Span {
        let start = self.coverage.reading.translation.offset_of(entry.id.name);
        Span::new(self.file, start, start + entry.id.name.len())
    }

    fn check_syntax(&mut self, error: &ParserError) {
        let text = self.coverage.reading.translation.text;
        let at = text.floor_char_boundary(error.pos.start);
        let line = text[..at].rsplit('\n').next().unwrap_or_default();
        let hint = match &error.kind {
            ErrorKind::ExpectedCharRange { .. } if line.trim_end().ends_with("->") => {
                msg!("fluent-variant-needs-a-line")
            }
            ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => msg!("fluent-needs-one-default"),
            ErrorKind::ExpectedMessageField { .. } | ErrorKind::ExpectedTermField { .. } | ErrorKind::MissingValue => {
                msg!("fluent-needs-words")
            }
            ErrorKind::ExpectedToken('}') | ErrorKind::UnbalancedClosingBrace | ErrorKind::ExpectedInlineExpression => {
                msg!("fluent-braces-go-in-pairs")
            }
            ErrorKind::UnterminatedStringLiteral
            | ErrorKind::UnknownEscapeSequence(_)
            | ErrorKind::InvalidUnicodeEscapeSequence(_) => msg!("fluent-quotes"),
            _ => msg!("fluent-entry-shape"),
        };
        let warning =
            Diagnostic::new(Code::BrokenTranslation, Span::new(self.file, at, at), msg!("this-is-not-fluent"));
        self.warnings.push(warning.hint(hint));
    }

    fn check_entry(&mut self, slot: &Slot) {
        let Some((entry, proof)) = slot.entry.as_ref().filter(|(entry, _)| !is_untranslated(entry)) else { return };
        let (place, language) = (self.place(entry), self.coverage.reading.language);
        let to_review =
            |code, message| Diagnostic::new(code, place, message).hint(msg!("review-the-entry", language = language));
        let broken = |message| Diagnostic::new(Code::BrokenTranslation, place, message);
        let warnings = match (proof, &slot.verdict.mistake) {
            (Proof::Changed, _) => vec![to_review(Code::StaleTranslation, msg!("text-has-changed"))],
            (Proof::Doubtful, _) => vec![to_review(Code::UnverifiedTranslation, msg!("entry-may-be-for-another-text"))],
            (_, Some(cause)) => vec![broken(msg!("translation-is-not-used", cause = cause))],
            (_, None) => slot.verdict.doubts.iter().cloned().map(broken).collect(),
        };
        self.warnings.extend(warnings.into_iter().map(|warning| match slot.text.span() {
            Some(span) => warning.related(span, msg!("this-is-the-text")),
            None => warning,
        }));
    }

    /// Gives the keys that are there twice.
    fn check_keys(&mut self) -> HashSet<String> {
        let (reading, mut seen, mut twice) = (&self.coverage.reading, HashMap::new(), HashSet::new());
        for entry in reading.translation.messages() {
            if let Some(first) = seen.insert(entry.id.name, self.place(entry)) {
                let warning = Diagnostic::new(
                    Code::BrokenTranslation,
                    self.place(entry),
                    msg!("key-is-translated-twice", key = entry.id.name),
                );
                self.warnings.push(warning.related(first, msg!("first-translated-here")));
                twice.insert(entry.id.name.to_owned());
            }
        }
        let free = || reading.slots.iter().filter(|slot| slot.entry.is_none()).map(|slot| &*slot.key);
        for (rank, entry) in reading.other_entries().1.into_iter().enumerate() {
            let key = entry.id.name;
            let warning =
                Diagnostic::new(Code::StaleTranslation, self.place(entry), msg!("no-text-has-the-key", key = key));
            // Each search reads every key.
            let warning = if rank < MOST_SUGGESTIONS { warning.suggest(key, free()) } else { warning };
            self.warnings.push(warning.or_hint(msg!("delete-the-entry")));
        }
        twice
    }
}
