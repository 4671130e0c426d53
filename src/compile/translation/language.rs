//! The language of one game, as data: which translation goes with each text. `present` makes sentences with it.

use std::collections::HashMap;

use super::Catalogue;
use super::file::{Bundle, Standing, Translation};
use crate::source::{Sources, Span, listed};

/// The start of the key by which a pack translates one of Fronde's own messages.
pub const OWN_MESSAGES: &str = "fronde-";

pub struct Language {
    pub code: String,
    pub bundles: Vec<Bundle>,
    pub translated: HashMap<Span, Translated>,
}

pub struct Translated {
    pub bundle: usize,
    pub key: String,
    pub placeholders: Vec<String>,
}

impl Default for Language {
    fn default() -> Self {
        Self { code: "en".into(), bundles: Vec::new(), translated: HashMap::new() }
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.code)
    }
}

impl Language {
    /// With no pack, so only for Fronde's own messages. They are in English unless the code is French.
    pub fn built_in(code: &str) -> Self {
        Self { code: code.replace('_', "-").to_lowercase(), ..Self::default() }
    }

    /// `fr-CA` and `FR` find `fr`. Gives the reason if no pack has the language.
    pub fn find(wanted: &str, catalogues: &[Catalogue], sources: &Sources) -> Result<Self, String> {
        let mut known: Vec<&str> = catalogues.iter().flat_map(Catalogue::languages).collect();
        known.sort_unstable();
        known.dedup();
        let wanted = wanted.trim().replace('_', "-");
        let find = |code: &str| known.iter().find(|known| known.eq_ignore_ascii_case(code));
        match find(&wanted).or_else(|| find(wanted.split('-').next()?)) {
            Some(code) => Ok(Self::new(code, catalogues, sources)),
            None => Err(format!("nothing here is written in `{wanted}`: choose {}", listed(&known, "or"))),
        }
    }

    pub fn new(code: &str, catalogues: &[Catalogue], sources: &Sources) -> Self {
        let mut language = Self { code: code.into(), ..Self::default() };
        for catalogue in catalogues {
            let Some(file) = catalogue.file(code) else { continue };
            let translation = Translation::read(code, &sources.file(file).text);
            for (wording, standing) in catalogue.wordings.iter().zip(translation.standings(&catalogue.wordings)) {
                if let Standing::Fresh(message) = standing {
                    let (key, placeholders) = (message.id.name.into(), wording.placeholders.clone());
                    let translated = Translated { bundle: language.bundles.len(), key, placeholders };
                    language.translated.insert(wording.span, translated);
                }
            }
            language.bundles.push(translation.bundle);
        }
        language
    }
}
