//! A game as one page, with the engine and its packs inside. The command and the Studio write the same.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::json;

use crate::compile::pack::archive::zipped;
use crate::session::Parcel;

const ICON: &str = include_str!("page/icon.svg");
const UNPACK: &str = include_str!("page/unpack.js");
/// The page can fetch nothing, and shows only the pictures that it holds.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
/// itch.io plays the file of this name at the root of a zip.
pub const PAGE_IN_A_ZIP: &str = "index.html";

/// What `cargo xtask web` has made for exported games.
pub struct WebBuild<'b> {
    /// Compressed by gzip.
    pub engine: &'b [u8],
    pub worker: &'b str,
    pub script: &'b str,
    pub style: &'b str,
}

pub fn page(parcel: &Parcel, build: &WebBuild) -> io::Result<String> {
    let first = &parcel.chapters[0].card;
    let language = parcel.language.as_deref().unwrap_or(&first.own_language);
    let text = first.text(language);
    let title = parcel.title.as_deref().unwrap_or(&text.about.name);
    let word = |key: &str| text.words.get(key).map_or("", String::as_str);
    let (packs, script) = (packed(&serde_json::to_vec(parcel)?)?, packed(build.script.as_bytes())?);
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
                style { (PreEscaped(build.style)) }
            }
            body data-folders=(json!(folders)) {
                main #loading data-failure=(word("cannot-start")) {
                    h1 { (title) }
                    p role="status" { (word("loading")) }
                    noscript { p { (word("needs-scripts")) } }
                }
                script #worker type="text/plain" { (STANDARD.encode(build.worker)) }
                script #engine type="text/plain" { (STANDARD.encode(build.engine)) }
                script #parcel type="text/plain" { (packs) }
                script #script type="text/plain" { (script) }
                script { (PreEscaped(UNPACK)) }
            }
        }
    };
    Ok(page.into_string())
}

/// Compressed by gzip, in base 64.
fn packed(bytes: &[u8]) -> io::Result<String> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    Ok(STANDARD.encode(packer.finish()?))
}

pub fn for_itch(page: String) -> io::Result<Vec<u8>> {
    zipped("", &[(PAGE_IN_A_ZIP.into(), page.into_bytes())].into())
}
