//! Suggests the name that was meant, also where the author has written it in another language.
//!
//! A pack lists such words in `lang/names.toml`: under `[fr]`, `district = "quartier"` or `heat = ["chaleur", "tension"]`.
//! They only ever make hints, so a dependency's are read only once a name is unknown.

use std::collections::HashMap;

use toml::de::{DeTable, DeValue};

use super::Checker;
use crate::compile::pack::{Location, Packs};
use crate::compile::syntax::french::{english_for, folded};
use crate::source::files::paths::shown;
use crate::source::{Code, Diagnostic, decode, msg};

/// The names that each word may stand for, by the word's folded spelling.
pub type ForeignNames = HashMap<String, Vec<String>>;

/// Gives nothing if the file cannot be read or has another shape.
fn add_names_of(pack: &Location, names: &mut ForeignNames) -> Option<()> {
    let text = decode(&pack.files.read(&pack.foreign_names_path()).ok()?).text;
    for language in DeTable::parse(&text).ok()?.get_ref().values() {
        for (name, words) in language.get_ref().as_table()? {
            let words = match words.get_ref() {
                DeValue::Array(words) => words.iter().map(|word| word.get_ref()).collect(),
                word => vec![word],
            };
            for word in words {
                names.entry(folded(word.as_str()?)).or_default().push(name.get_ref().to_string());
            }
        }
    }
    Some(())
}

pub fn warn_of_unreadable_names(packs: &Packs, diagnostics: &mut Vec<Diagnostic>) {
    for location in packs.packs[packs.main..].iter().map(|pack| &pack.location) {
        let path = location.foreign_names_path();
        if location.files.is_file(&path) && add_names_of(location, &mut ForeignNames::new()).is_none() {
            let warning =
                Diagnostic::new(Code::BrokenTranslation, None, msg!("foreign-names-unreadable", path = shown(&path)));
            diagnostics.push(warning.hint(msg!("foreign-names-unreadable-hint")));
        }
    }
}

impl Checker<'_> {
    /// The known name that is the English for what was written.
    pub(super) fn english_name<'n>(&self, written: &str, known: &[&'n str]) -> Option<&'n str> {
        let names = self.foreign_names.get_or_init(|| {
            let mut names = ForeignNames::new();
            for pack in &self.packs.packs {
                add_names_of(&pack.location, &mut names);
            }
            names
        });
        let of_packs = names.get(&folded(written)).into_iter().flatten().map(String::as_str);
        // The word for a kind serves for its type as well.
        let spellings = |english: &str| [english.to_owned(), super::type_name_of(english)];
        let mut meant = of_packs.chain(english_for(written)).flat_map(spellings);
        meant.find_map(|english| known.iter().copied().find(|&name| name == english && name != written))
    }

    /// Adds the English for what was written as the hint and the fix, if that is known here and there is no hint yet.
    pub(super) fn suggest_english(&self, error: Diagnostic, written: &str, known: &[&str]) -> Diagnostic {
        let Some(english) = self.english_name(written, known).filter(|_| error.hint.is_none()) else { return error };
        let error = error.hint(msg!("write-it-in-english", english = english));
        Diagnostic { fix: Some((written.into(), english.into())), ..error }
    }

    /// Adds the English for what was written, or else a name that is spelt nearly the same.
    pub(super) fn suggest<'n>(
        &self,
        error: Diagnostic,
        written: &str,
        known: impl IntoIterator<Item = &'n str>,
    ) -> Diagnostic {
        let known: Vec<&str> = known.into_iter().collect();
        self.suggest_english(error, written, &known).suggest(written, known)
    }
}
