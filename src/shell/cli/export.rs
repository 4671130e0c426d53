//! `fronde export`: a game as one page, with the engine and its packs inside.

use std::path::{Path, PathBuf};

use clap::Args;

use super::packs::{ModFlags, find_pack};
use super::terminal::Terminal;
use super::{CommandResult, Failure, check, write_file};
use crate::compile::pack::Location;
use crate::game::Content;
use crate::session::Parcel;
use crate::shell::export::{WebBuild, for_itch, page};
use crate::source::msg;

/// `build.rs` has copied these here. Each is empty if `cargo xtask web` was not up to date.
const BUILD: WebBuild = WebBuild {
    engine: include_bytes!(concat!(env!("OUT_DIR"), "/engine.bin")),
    worker: include_str!(concat!(env!("OUT_DIR"), "/worker.js")),
    script: include_str!(concat!(env!("OUT_DIR"), "/page.js")),
    style: include_str!(concat!(env!("OUT_DIR"), "/page.css")),
};

#[derive(Args)]
pub struct Export {
    #[arg(value_name = "PACK", default_value = ".")]
    packs: Vec<PathBuf>,
    #[command(flatten)]
    mods: ModFlags,
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[arg(long)]
    title: Option<String>,
    #[arg(long)]
    designer: bool,
    #[arg(long)]
    closed: bool,
}

pub fn export(terminal: &mut Terminal, export: &Export) -> CommandResult {
    let ending = export.out.extension().unwrap_or_default().to_ascii_lowercase();
    if !["html", "htm", "zip"].iter().any(|known| ending == *known) {
        return Err(Failure::request(msg!("export-needs-its-ending", path = &export.out)));
    }
    let chapters = export.chapters(terminal)?;
    let mut parcel = Parcel::of(&chapters, export.title.clone(), export.designer)?;
    parcel.opens_as_a_project = !export.closed;
    // The file is for other people, so the language of this system does not count.
    if let Some(wanted) = terminal.choice.explicit() {
        let found = chapters.iter().map(|content| content.try_in_language(wanted)).reduce(Result::or);
        let found = found.filter(|found| found.is_ok() || terminal.choice.flag().is_some());
        parcel.language = found.transpose()?.map(|content| content.language.code.clone());
    }
    if BUILD.engine.is_empty() {
        return Err(Failure::request(msg!("export-has-no-engine")));
    }
    let page = page(&parcel, &BUILD)?;
    let bytes = if ending == "zip" { for_itch(page)? } else { page.into_bytes() };
    write_file(&export.out, &bytes)?;
    let size = (bytes.len() + 50_000) / 100_000;
    Ok(terminal.say(msg!("export-was-written", path = &export.out, units = size / 10, tenths = size % 10))?)
}

impl Export {
    fn chapters(&self, terminal: &mut Terminal) -> Result<Vec<Content>, Failure> {
        let (mods, mut chapters) = (self.mods.find()?, Vec::<Content>::new());
        for path in &self.packs {
            let content = self.chapter(path, &mods)?;
            check::require_fit_to_send(terminal, &content)?;
            if chapters.iter().any(|earlier| earlier.main_pack_name() == content.main_pack_name()) {
                return Err(Failure::request(msg!("exported-packs-share-a-name", name = content.main_pack_name())));
            }
            chapters.push(content);
        }
        if let Some(unused) = mods.iter().find(|one| chapters.iter().all(|content| !content.mods.contains(one))) {
            return Err(Failure::request(msg!("exported-mod-fits-no-pack", pack = unused.to_string())));
        }
        Ok(chapters)
    }

    fn chapter(&self, path: &Path, mods: &[Location]) -> Result<Content, Failure> {
        let pack = find_pack(path)?;
        let mut mods = mods.to_vec();
        // In a campaign, a mod of one chapter would bring that chapter into the others.
        if self.packs.len() > 1 {
            let alone = Content::at(&pack, &[]);
            let is_there = |other: &Location| alone.packs.iter().any(|(_, own)| own == other);
            let all_mods = mods.clone();
            mods.retain(|one| {
                let together = Content::at(&pack, std::slice::from_ref(one));
                let mut added = together.packs.iter().map(|(_, location)| location).filter(|other| !is_there(other));
                added.all(|other| all_mods.contains(other) || !Content::at(other, &[]).is_playable())
            });
        }
        Ok(Content::at(&pack, &mods))
    }
}
