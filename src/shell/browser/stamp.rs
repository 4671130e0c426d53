//! Tells whether `target/web` was built from the sources as they are now.
//!
//! This is no part of the library: `cargo xtask web` and `build.rs` each compile it.

use std::hash::Hasher;
use std::path::Path;
use std::{fs, io};

/// All that goes into the engine for browsers, and into its page.
pub const SOURCES: [&str; 2] = ["src", "grammar/fronde.pest"];
/// Where `cargo xtask web` writes the stamp, once all else is built.
pub const STAMP_FILE: &str = "target/web/stamp";

/// `root` is the project's folder.
pub fn of_the_sources(root: &Path) -> io::Result<String> {
    let mut hasher = fnv::FnvHasher::default();
    for source in SOURCES {
        add(&root.join(source), &mut hasher)?;
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn add(path: &Path, hasher: &mut impl Hasher) -> io::Result<()> {
    if path.is_file() {
        hasher.write(&fs::read(path)?);
    } else if path.is_dir() {
        let mut inner = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        inner.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'));
        inner.sort();
        for path in inner {
            add(&path, hasher)?;
        }
    }
    Ok(())
}
