//! The language of one game, as data: which translation goes with each text. `present` makes sentences with it.
//!
//! Each text falls back by itself: from a regional language to its parent, then to the game's own, then to its pack's.

use fnv::{FnvHashMap as HashMap, FnvHashSet as HashSet};

use super::own::OWN_MESSAGES;
use super::reading::{Reading, Slot};
use super::{Bundle, Catalogue};
use crate::source::{Message, Sources, Span, msg, one_of};

pub struct Language {
    pub code: String,
    pub bundles: Vec<Bundle>,
    /// The entries for a text, best first. All but the last give only forms.
    pub translated: HashMap<Span, Vec<Translated>>,
    /// The packs' translations of Fronde's own messages, by Fronde's key.
    pub own: HashMap<String, Translated>,
    /// Whether the rest of Fronde's messages are the French ones, and not the English.
    pub falls_back_to_french: bool,
    /// The language that each file is written in.
    written_in: Vec<String>,
}

#[derive(Clone)]
pub struct Translated {
    pub bundle: usize,
    pub key: String,
    pub placeholders: Vec<String>,
    /// Whether its line breaks only wrap one long line.
    pub is_wrapped: bool,
    /// Whether the original has a tab or a line break, so that `\t` and `\n` stand for those as they do there.
    pub has_escapes: bool,
}

impl Default for Language {
    fn default() -> Self {
        Self::built_in("en")
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.code)
    }
}

/// `fr-CA`, then `fr`.
pub fn with_parents(code: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(code), |code| Some(code.rsplit_once('-')?.0))
}

/// Whether one who reads the first language reads the second too.
pub fn is_alike(one: &str, other: &str) -> bool {
    with_parents(one).last() == with_parents(other).last()
}

impl Language {
    /// With no pack, so only for Fronde's own messages. They are in English unless the code is French.
    pub fn built_in(code: &str) -> Self {
        let code = code.replace('_', "-");
        let code = code.parse::<icu_locale_core::LanguageIdentifier>().map_or(code, |usual| usual.to_string());
        let (bundles, translated, own, written_in) = Default::default();
        Self { falls_back_to_french: is_alike(&code, "fr"), code, bundles, translated, own, written_in }
    }

    /// `fr-CA` and `FR` find `fr`. Gives the reason if no pack has the language.
    pub fn find(wanted: &str, catalogues: &[Catalogue], sources: &Sources) -> Result<Self, Message> {
        let mut known: Vec<&str> = catalogues.iter().flat_map(Catalogue::languages).collect();
        known.sort_unstable();
        known.dedup();
        let wanted = wanted.trim().replace('_', "-");
        match with_parents(&wanted).find_map(|code| known.iter().find(|known| known.eq_ignore_ascii_case(code))) {
            Some(code) => Ok(Self::new(code, catalogues, sources)),
            None => Err(msg!("no-such-language", wanted = &wanted, known = one_of(known))),
        }
    }

    pub fn new(code: &str, catalogues: &[Catalogue], sources: &Sources) -> Self {
        let of_the_game = catalogues.iter().find(|catalogue| catalogue.is_the_game).map(|game| &*game.language);
        let language_of = |pack: usize| catalogues.get(pack).map_or(code, |catalogue| &catalogue.language).to_owned();
        let written_in = sources.files().map(|(_, file)| language_of(file.pack)).collect();
        let mut builder = Builder {
            language: Self { code: code.into(), written_in, ..Self::default() },
            settled: HashSet::default(),
            has_own_messages: false,
        };
        for wanted in [Some(code), of_the_game.filter(|own| !is_alike(own, code))].into_iter().flatten() {
            for step in with_parents(wanted) {
                for reading in Reading::of_each(step, catalogues, sources, None).iter().rev() {
                    builder.add(reading);
                }
                let is_last = !step.contains('-');
                let is_read = |pack: &&Catalogue| pack.language == step || (is_last && is_alike(&pack.language, step));
                builder.settled.extend(
                    catalogues.iter().filter(is_read).flat_map(|pack| &pack.texts).filter_map(|text| text.span()),
                );
                if !builder.has_own_messages && ["en", "fr"].contains(&step) {
                    (builder.has_own_messages, builder.language.falls_back_to_french) = (true, step == "fr");
                }
            }
        }
        builder.language
    }

    /// The language that a text was written in.
    pub fn of_original(&self, place: Span) -> &str {
        self.written_in.get(place.file.0 as usize).unwrap_or(&self.code)
    }
}

struct Builder {
    language: Language,
    /// The texts whose words have been found, and whether those of all Fronde's own messages have.
    settled: HashSet<Span>,
    has_own_messages: bool,
}

impl Builder {
    fn add(&mut self, reading: &Reading) {
        let (language, mut is_used) = (&mut self.language, false);
        for (slot, entry) in reading.slots.iter().filter_map(|slot| Some((slot, slot.usable()?))) {
            let Slot { text, .. } = slot;
            let has_escapes = ["\\n", "\\t", "\\u0009"].iter().any(|escape| text.source.contains(escape));
            let translated = Translated {
                bundle: language.bundles.len(),
                key: entry.id.name.into(),
                placeholders: text.placeholders.clone(),
                is_wrapped: reading.translation.is_wrapped(entry) && !has_escapes,
                has_escapes,
            };
            match text.span() {
                Some(span) if !self.settled.contains(&span) => {
                    language.translated.entry(span).or_default().push(translated);
                    self.settled.extend(slot.is_begun().then_some(span));
                }
                None if !self.has_own_messages && slot.is_begun() => {
                    language.own.entry(text.key[OWN_MESSAGES.len()..].into()).or_insert(translated);
                }
                _ => continue,
            }
            is_used = true;
        }
        language.bundles.extend(is_used.then(|| Bundle::new(reading.language, reading.translation.text)));
    }
}
