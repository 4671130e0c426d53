//! Parses the bundled packs ahead of time, with the library's own parser, for `src/compile/pack/preparsed.rs`.
//! Also takes in what `cargo xtask web` has built, for `fronde export`.

#[allow(dead_code, unused_imports, reason = "only the parser is needed here")]
#[path = "src/compile"]
mod compile {
    pub mod syntax;
}
#[allow(dead_code, unused_imports, reason = "only what the parser stands on is needed here")]
#[path = "src/source/mod.rs"]
mod source;
#[path = "src/shell/browser/stamp.rs"]
mod stamp;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use source::files::paths::{is_clutter, is_source, shown};

fn main() -> Result<(), Box<dyn Error>> {
    let (out, mut trees) = (PathBuf::from(env::var("OUT_DIR")?), BTreeMap::new());
    println!("cargo::rerun-if-changed=build.rs");
    // An exported game brings all its packs, so its engine has none.
    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let has_feature = |name: &str| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    if !is_for_a_browser || !has_feature("BROWSER") || has_feature("STUDIO") {
        println!("cargo::rerun-if-changed=content");
        for entry in fs::read_dir("content")? {
            let pack = entry?.path();
            // Trees are twice the size of their text, and a browser must download them. It gets those that most games use.
            if pack.is_dir() && (pack.ends_with("base") || !is_for_a_browser) {
                parse_all_in(&pack, &mut trees)?;
            }
        }
    }
    fs::write(out.join("syntax-trees"), postcard::to_allocvec(&trees)?)?;
    if has_feature("CLI") { take_in_the_web_build(&out) } else { Ok(()) }
}

/// An engine from other sources could play another game than the command does, so one that is out of date is left out.
fn take_in_the_web_build(out: &Path) -> Result<(), Box<dyn Error>> {
    for source in stamp::SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let is_fresh = fs::read_to_string(stamp::STAMP_FILE).ok() == Some(stamp::of_the_sources(Path::new("."))?);
    for name in ["engine.bin", "worker.js", "page.js", "page.css"] {
        fs::write(out.join(name), if is_fresh { fs::read(Path::new("target/web").join(name))? } else { Vec::new() })?;
    }
    Ok(())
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
