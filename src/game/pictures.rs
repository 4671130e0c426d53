//! The pictures of some content. They are read when they are wanted, so a game plays without them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Content;
use crate::compile::ir::{NamedPicture, ThingId};
use crate::compile::picture::Picture;
use crate::source::Diagnostic;
use crate::vm::Image;

impl Content {
    pub(crate) fn named_pictures(&self) -> impl Iterator<Item = &NamedPicture> {
        self.program.things.values().flat_map(|thing| thing.picture.iter().chain(&thing.backdrop))
    }

    pub(crate) fn read_picture(&self, named: &NamedPicture) -> Result<Picture, Box<Diagnostic>> {
        Picture::read(named, &self.packs[self.sources.pack_of(named.span)].1)
    }

    /// The picture of this id as the address of an image, unless `check` would refuse it.
    pub(crate) fn picture_url(&self, id: &str) -> Option<String> {
        Some(self.read_picture(self.named_pictures().find(|named| named.id == id)?).ok()?.data_url())
    }

    /// What is wrong with each file, at the first place that names it.
    pub(crate) fn picture_faults(&self) -> Vec<Diagnostic> {
        let mut first_uses = BTreeMap::new();
        for named in self.named_pictures() {
            first_uses.entry(&named.id).or_insert(named);
        }
        first_uses.into_values().filter_map(|named| Some(*self.read_picture(named).err()?)).collect()
    }

    pub(super) fn picture_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.named_pictures().filter_map(|named| {
            let pack = &self.packs[self.sources.pack_of(named.span)].1;
            (!pack.is_bundled()).then(|| pack.folder_path().join(&named.path))
        })
    }
}

/// The chapter, the level, and any other definition of a kind that is `one at a time`.
pub fn things_being_played(image: &Image) -> impl DoubleEndedIterator<Item = ThingId> {
    let kinds = image.program.kinds.ids().filter(|&kind| image.program.kinds[kind].one_at_a_time);
    let of_kind = |kind| image.present[kind].members().filter_map(move |position| image.program.thing(kind, position));
    kinds.flat_map(of_kind).collect::<Vec<_>>().into_iter()
}

/// That of the level, or else that of the chapter.
pub fn backdrop(image: &Image) -> Option<&NamedPicture> {
    let things = image.config.level.into_iter().chain(things_being_played(image).rev());
    things.filter_map(|thing| image.program.things[thing].backdrop.as_ref()).next()
}
