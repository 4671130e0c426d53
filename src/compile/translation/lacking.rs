//! Which texts of a game a reader of one language gets in another.

use fnv::FnvHashSet as HashSet;

use super::Catalogue;
use super::language::{is_alike, with_parents};
use super::reading::{Reading, Slot};
use crate::source::Sources;

/// One pack's file for a language, with what the other files of the game give in that language and its parents.
pub struct Coverage<'c> {
    pub reading: Reading<'c>,
    catalogues: &'c [Catalogue],
    /// Each text by its pack and its key there.
    given_elsewhere: HashSet<(Option<usize>, &'c str)>,
}

impl<'c> Coverage<'c> {
    pub fn of(
        pack: usize,
        language: &'c str,
        catalogues: &'c [Catalogue],
        sources: &'c Sources,
        is_whole: bool,
    ) -> Option<Self> {
        let (mut own, mut given_elsewhere) = (None, HashSet::default());
        for code in with_parents(language) {
            for reading in Reading::of_each(code, catalogues, sources, (is_whole && code == language).then_some(pack)) {
                if reading.pack == pack && code == language {
                    own = Some(reading);
                } else {
                    let given = reading.slots.iter().filter(|slot| slot.usable().is_some() && slot.is_begun());
                    given_elsewhere.extend(given.map(|slot| (slot.pack, &*slot.text.key)));
                }
            }
        }
        Some(Self { reading: own?, catalogues, given_elsewhere })
    }

    /// Whether a text is in another language, unless this file translates it.
    pub fn depends_on_this_file(&self, slot: &Slot) -> bool {
        let is_read_as_written = match slot.pack {
            Some(pack) => is_alike(self.reading.language, &self.catalogues[pack].language),
            None => is_built_in(self.reading.language),
        };
        !is_read_as_written && !self.given_elsewhere.contains(&(slot.pack, &*slot.text.key))
    }
}

/// Whether Fronde has its own messages in a language.
pub fn is_built_in(language: &str) -> bool {
    is_alike(language, "en") || is_alike(language, "fr")
}
