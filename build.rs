//! Parses the bundled packs ahead of time, with the library's own parser, for `src/compile/pack/preparsed.rs`.

#[allow(dead_code, unused_imports, reason = "only the parser is needed here")]
#[path = "src/compile"]
mod compile {
    pub mod syntax;
}
#[allow(dead_code, unused_imports, reason = "only what the parser stands on is needed here")]
#[path = "src/source/mod.rs"]
mod source;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use source::files::paths::{is_clutter, is_source, shown};

fn main() -> Result<(), Box<dyn Error>> {
    // The packs and the playtest page are built into the binary, so a change to them must rebuild it.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=src/shell/page");
    let mut trees = BTreeMap::new();
    // Trees are twice the size of their text, and a browser must download them. It gets those that most games use.
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for entry in fs::read_dir("content")? {
        let pack = entry?.path();
        if pack.is_dir() && (pack.ends_with("base") || !is_for_a_browser) {
            parse_all_in(&pack, &mut trees)?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("syntax-trees"), postcard::to_allocvec(&trees)?)?)
}

/// Adds the encoded tree of each file, by its path under `content/`. A pack of tests inside another is left out.
fn parse_all_in(folder: &Path, trees: &mut BTreeMap<String, Vec<u8>>) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if is_clutter(&path) || path.join("pack.toml").exists() {
            continue;
        }
        if path.is_dir() {
            parse_all_in(&path, trees)?;
        } else if is_source(&path) {
            let (text, mut mistakes) = (source::decode(&fs::read(&path)?).text, Vec::new());
            let tree = compile::syntax::parse(source::FileId::default(), &text, &mut mistakes);
            // A file with mistakes is left to be parsed when it is loaded, which reports them.
            if mistakes.is_empty() {
                trees.insert(shown(path.strip_prefix("content")?), postcard::to_allocvec(&tree)?);
            }
        }
    }
    Ok(())
}
