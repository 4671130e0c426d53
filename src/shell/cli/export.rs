//! `fronde export`: a game as one page, with the engine and its packs inside.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use clap::Args;
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::json;
use zip::write::SimpleFileOptions;

use super::packs::{find_mods, find_pack};
use super::terminal::{self, Terminal};
use super::{CommandResult, Failure, write_file};
use crate::compile::pack::Location;
use crate::game::{Content, Error, Finding};
use crate::session::Parcel;

/// What `cargo xtask web` has made, which `build.rs` has copied here. Each is empty if that was not up to date.
const ENGINE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/engine.wasm.gz"));
const WORKER: &str = include_str!(concat!(env!("OUT_DIR"), "/worker.js"));
const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.css"));
const ICON: &str = include_str!("../page/icon.svg");

/// The page can fetch nothing, and shows only the pictures that it holds.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const NO_ENGINE: &str = "this Fronde was built without its engine for browsers, or with one that is out of date. In \
    Fronde's own folder, run `cargo xtask web`, then `cargo install --path .`";

#[derive(Args)]
pub struct Export {
    /// A folder, a .fronde file or a bundled pack; several make a campaign, in this order
    #[arg(value_name = "PACK", default_value = ".")]
    packs: Vec<PathBuf>,
    /// Add a mod; may be given several times
    #[arg(long = "mod", value_name = "PACK")]
    mods: Vec<PathBuf>,
    /// The file to write: NAME.html, or NAME.zip for itch.io
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// What the title screen calls it [default: the name of the chapter]
    #[arg(long)]
    title: Option<String>,
    /// The language to start in, such as fr [default: the player's own]
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// Keep the designer's tools: every view, source lines, warnings and "Export as a test"
    #[arg(long)]
    designer: bool,
}

pub fn export(terminal: &mut Terminal, export: &Export) -> CommandResult {
    let ending = export.out.extension().unwrap_or_default().to_ascii_lowercase();
    if !["html", "htm", "zip"].iter().any(|known| ending == *known) {
        return Err(Failure::request(format!("`{}` must end in .html or .zip", export.out.display())));
    }
    let chapters = export.chapters()?;
    let mut parcel = Parcel::of(&chapters, export.title.clone(), export.designer)?;
    if let Some(wanted) = &export.lang {
        let found = chapters.iter().map(|content| content.in_language(wanted)).reduce(Result::or);
        parcel.language = found.transpose()?.map(|content| content.language.code.clone());
    }
    if ENGINE.is_empty() {
        return Err(Failure::request(NO_ENGINE.into()));
    }
    let page = page(&parcel)?;
    let bytes = if ending == "zip" { zipped(&page)? } else { page.into_bytes() };
    write_file(&export.out, &bytes)?;
    Ok(terminal.line(&format!("Wrote {} ({:.1} MB).", export.out.display(), bytes.len() as f64 / 1e6))?)
}

impl Export {
    fn chapters(&self) -> Result<Vec<Content>, Failure> {
        let (mods, mut chapters) = (find_mods(&self.mods)?, Vec::<Content>::new());
        for path in &self.packs {
            let content = self.chapter(path, &mods)?;
            if chapters.iter().any(|earlier| earlier.main_pack_name() == content.main_pack_name()) {
                return Err(Failure::request(format!("two of these packs are called `{}`", content.main_pack_name())));
            }
            chapters.push(content);
        }
        if let Some(unused) = mods.iter().find(|one| chapters.iter().all(|content| !content.mods.contains(one))) {
            return Err(Failure::request(format!("the mod `{unused}` is not for any of these packs")));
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
        let content = Content::at(&pack, &mods);
        let (errors, warnings): (Vec<Finding>, _) = content.check().into_iter().partition(Finding::is_error);
        if !errors.is_empty() {
            return Err(Error::Content(errors).into());
        }
        if !warnings.is_empty() {
            terminal::remark(&format!(
                "`{pack}` has {}: see `fronde check`.",
                crate::source::count(warnings.len(), "warning")
            ));
        }
        Ok(content)
    }
}

fn page(parcel: &Parcel) -> io::Result<String> {
    let first = &parcel.chapters[0].card;
    let language = parcel.language.as_deref().unwrap_or(&first.own_language);
    let text = first.text(language);
    let title = parcel.title.as_deref().unwrap_or(&text.about.name);
    let word = |key: &str| text.words.get(key).map_or("", String::as_str);
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&serde_json::to_vec(parcel)?)?;
    let packed = packed.finish()?;
    let folders: Vec<String> = parcel.chapters.iter().map(|chapter| chapter.card.folder()).collect();
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                link rel="icon" href={ "data:image/svg+xml;base64," (STANDARD.encode(ICON)) };
                style { (PreEscaped(STYLE)) }
            }
            body data-folders=(json!(folders)) {
                main #loading data-failure=(word("cannot-start")) {
                    h1 { (title) }
                    p role="status" { (word("loading")) }
                    noscript { p { (word("needs-scripts")) } }
                }
                script #worker type="text/plain" { (STANDARD.encode(WORKER)) }
                script #engine type="text/plain" { (STANDARD.encode(ENGINE)) }
                script #parcel type="text/plain" { (STANDARD.encode(packed)) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    Ok(page.into_string())
}

/// itch.io plays the `index.html` at the root of a zip.
fn zipped(page: &str) -> io::Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("index.html", SimpleFileOptions::default().unix_permissions(0o644))?;
    archive.write_all(page.as_bytes())?;
    Ok(archive.finish()?.into_inner())
}
