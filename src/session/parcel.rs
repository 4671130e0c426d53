//! All that an exported game carries besides the engine: its packs, and what its title screen says.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::page::ChapterCard;
use crate::compile::analysis::call_deeper_than;
use crate::compile::pack::Location;
use crate::game::{Content, Refusal};
use crate::source::files::paths::shown;
use crate::source::files::{Files, Memory};
use crate::source::{Code, Diagnostic, decode, limits, msg};

pub const FORMAT: u32 = 1;

/// The Studio opens the exports of every release, so `fronde_export`, `opens_as_a_project` and `packs` are a stored
/// format. The rest is read only by the engine that it is exported with.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    fronde_export: u32,
    pub opens_as_a_project: bool,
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
    /// The rank of each mod, with its precedence.
    mods: Vec<(usize, usize)>,
    needed: Vec<usize>,
}

/// The files of one pack. Each path starts with a folder that has the pack's name.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct ParcelPack {
    /// Its folder, or its lone file.
    pub path: String,
    /// Whether it was asked for, or is anything but a bundled pack as it comes.
    pub is_the_authors: bool,
    pub texts: BTreeMap<String, String>,
    /// The bytes of each picture, in base 64.
    pub pictures: BTreeMap<String, String>,
    /// The bytes of each sheet as it was saved, in base 64.
    #[serde(default)]
    pub sheets: BTreeMap<String, String>,
    /// Each sheet of a workbook as CSV, for an engine that reads no workbook.
    #[serde(default)]
    sheets_as_csv: BTreeMap<String, String>,
}

impl Parcel {
    /// Each content must have no error.
    pub fn of(chapters: &[Content], title: Option<String>, is_for_a_designer: bool) -> Result<Self, Refusal> {
        let mut parcel = Self {
            fronde_export: FORMAT,
            opens_as_a_project: true,
            title,
            is_for_a_designer,
            language: None,
            chapters: Vec::new(),
            packs: Vec::new(),
        };
        for content in chapters {
            require_fit_for_a_browser(content)?;
            let needed = (0..content.packs.len()).map(|pack| Ok(parcel.add(ParcelPack::of(content, pack)?)));
            let needed = needed.collect::<Result<Vec<usize>, Refusal>>()?;
            let is_a_mod = |pack: &usize| content.mods.contains(&content.packs[*pack].1);
            let mods = (0..needed.len())
                .filter(is_a_mod)
                .map(|pack| (needed[pack], content.packs[pack].1.precedence))
                .collect();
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
    pub fn locations(&self, chapter: &ParcelChapter) -> Result<(Location, Vec<Location>), Refusal> {
        let mut memory = Memory::for_a_parcel();
        for pack in chapter.needed.iter().map(|&rank| &self.packs[rank]) {
            for (path, text) in pack.texts.iter().chain(&pack.sheets_as_csv) {
                memory.insert(Path::new(path), text);
            }
            for (path, bytes) in pack.pictures.iter().chain(&pack.sheets) {
                memory.insert(Path::new(path), STANDARD.decode(bytes).unwrap_or_default());
            }
        }
        let files: Arc<dyn Files> = Arc::new(memory);
        let find = |rank: usize| {
            Location::find(&files, Path::new(&self.packs[rank].path)).map_err(|error| Refusal::Request(error.into()))
        };
        let mods = chapter.mods.iter().map(|&(rank, precedence)| Ok(Location { precedence, ..find(rank)? }));
        Ok((find(chapter.main)?, mods.collect::<Result<_, Refusal>>()?))
    }
}

pub fn require_fit_for_a_browser(content: &Content) -> Result<(), Refusal> {
    let most = limits::CALL_DEPTH_IN_A_BROWSER;
    let Some(call) = call_deeper_than(&content.program, most) else { return Ok(()) };
    let message = msg!("session-too-deep-for-a-browser", most = most);
    Err(Refusal::Content(vec![content.finding(Diagnostic::new(Code::Limit, call, message))]))
}

impl ParcelPack {
    fn of(content: &Content, rank: usize) -> Result<Self, Refusal> {
        let (manifest, location) = &content.packs[rank];
        let path = shown(&Path::new(&manifest.name).join(location.path.file_name().unwrap_or_default()));
        let path = if location.has_manifest() { manifest.name.clone() } else { path };
        let texts = texts_of(&manifest.name, location)?;
        let as_bundled = Location::bundled(&manifest.name).and_then(|bundled| texts_of(&manifest.name, &bundled).ok());
        let is_the_authors = rank >= content.program.main_pack || as_bundled.as_ref() != Some(&texts);
        let (pictures, sheets, sheets_as_csv) = Default::default();
        let mut pack = Self { path, is_the_authors, texts, pictures, sheets, sheets_as_csv };
        for sheet in &content.sheets[rank] {
            let (path, bytes) = read(&manifest.name, location, &sheet.path)?;
            pack.sheets.insert(path, STANDARD.encode(bytes));
            if let Some((path, file)) = &sheet.as_csv {
                pack.sheets_as_csv
                    .insert(path_in_a_parcel(&manifest.name, location, path), content.sources.file(*file).text.clone());
            }
        }
        for named in content.named_pictures().filter(|named| content.sources.pack_of(named.span) == rank) {
            let picture =
                content.read_picture(named).map_err(|error| Refusal::Content(vec![content.finding(*error)]))?;
            pack.pictures.insert(format!("{}/{}", manifest.name, named.path), STANDARD.encode(picture.bytes));
        }
        Ok(pack)
    }
}

fn path_in_a_parcel(name: &str, pack: &Location, path: &Path) -> String {
    shown(&Path::new(name).join(path.strip_prefix(pack.folder_path()).unwrap_or(path)))
}

fn read(name: &str, pack: &Location, path: &Path) -> Result<(String, Vec<u8>), Refusal> {
    let unreadable = |error| Refusal::Request(msg!("cannot-be-read", path = path, cause = error));
    Ok((path_in_a_parcel(name, pack, path), pack.files.read(path).map_err(unreadable)?))
}

fn texts_of(name: &str, pack: &Location) -> Result<BTreeMap<String, String>, Refusal> {
    let text = |path: PathBuf| read(name, pack, &path).map(|(path, bytes)| (path, decode(&bytes).text));
    pack.paths().into_iter().map(text).collect()
}
