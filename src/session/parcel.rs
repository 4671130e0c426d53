//! All that an exported game carries besides the engine: its packs, and what its title screen says.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::page::ChapterCard;
use crate::compile::pack::Location;
use crate::game::{Content, Error};
use crate::source::files::paths::shown;
use crate::source::files::{Files, Memory};

/// It is read only by the engine that it is exported with, so it is not a stored format.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    pub title: Option<String>,
    pub is_for_a_designer: bool,
    /// The language to start in. With none, it is the browser's.
    pub language: Option<String>,
    pub chapters: Vec<ParcelChapter>,
    packs: Vec<ParcelPack>,
}

#[derive(Serialize, Deserialize)]
pub struct ParcelChapter {
    /// Written ahead, so that the title screen waits for no pack to be compiled.
    pub card: ChapterCard,
    /// The ranks of the packs in `Parcel::packs`: the game itself, its mods, and all that they need.
    main: usize,
    mods: Vec<usize>,
    needed: Vec<usize>,
}

/// Each path starts with a folder that has the pack's name.
#[derive(PartialEq, Serialize, Deserialize)]
struct ParcelPack {
    /// Its folder, or its lone file.
    path: String,
    texts: BTreeMap<String, String>,
    /// In base 64.
    pictures: BTreeMap<String, String>,
}

impl Parcel {
    /// Each content must have no error.
    pub fn of(chapters: &[Content], title: Option<String>, is_for_a_designer: bool) -> Result<Self, Error> {
        let mut parcel = Self { title, is_for_a_designer, language: None, chapters: Vec::new(), packs: Vec::new() };
        for content in chapters {
            let needed = (0..content.packs.len()).map(|pack| Ok(parcel.add(ParcelPack::of(content, pack)?)));
            let needed = needed.collect::<Result<Vec<usize>, Error>>()?;
            let is_a_mod = |pack: &usize| content.mods.contains(&content.packs[*pack].1);
            let mods = (0..needed.len()).filter(is_a_mod).map(|pack| needed[pack]).collect();
            let (card, main) = (ChapterCard::of(content)?, needed[content.program.main_pack]);
            parcel.chapters.push(ParcelChapter { card, main, mods, needed });
        }
        Ok(parcel)
    }

    fn add(&mut self, pack: ParcelPack) -> usize {
        self.packs.iter().position(|known| *known == pack).unwrap_or_else(|| {
            self.packs.push(pack);
            self.packs.len() - 1
        })
    }

    /// The pack of a chapter, and its mods.
    pub fn locations(&self, chapter: &ParcelChapter) -> Result<(Location, Vec<Location>), Error> {
        let mut memory = Memory::for_a_parcel();
        for pack in chapter.needed.iter().map(|&rank| &self.packs[rank]) {
            for (path, text) in &pack.texts {
                memory.insert(Path::new(path), text);
            }
            for (path, picture) in &pack.pictures {
                memory.insert(Path::new(path), STANDARD.decode(picture).unwrap_or_default());
            }
        }
        let files: Arc<dyn Files> = Arc::new(memory);
        let find = |&rank: &usize| {
            Location::find(&files, Path::new(&self.packs[rank].path)).map_err(|error| Error::Request(error.to_string()))
        };
        Ok((find(&chapter.main)?, chapter.mods.iter().map(find).collect::<Result<_, _>>()?))
    }
}

impl ParcelPack {
    fn of(content: &Content, rank: usize) -> Result<Self, Error> {
        let (manifest, location) = &content.packs[rank];
        let inside = |path: &Path| {
            let way = path.strip_prefix(location.folder_path()).unwrap_or(path);
            shown(&Path::new(&manifest.name).join(way))
        };
        let path = if location.has_manifest() { manifest.name.clone() } else { inside(&location.path) };
        let mut pack = Self { path, texts: BTreeMap::new(), pictures: BTreeMap::new() };
        for path in location.paths() {
            let unreadable = |error| Error::Request(format!("`{}` cannot be read: {error}", path.display()));
            pack.texts
                .insert(inside(&path), crate::source::decode(&location.files.read(&path).map_err(unreadable)?).text);
        }
        for named in content.named_pictures().filter(|named| content.sources.pack_of(named.span) == rank) {
            let picture = content.read_picture(named).map_err(|error| Error::Content(vec![content.finding(*error)]))?;
            pack.pictures.insert(format!("{}/{}", manifest.name, named.path), STANDARD.encode(picture.bytes));
        }
        Ok(pack)
    }
}
