//! What has been released keeps working: the promises of `docs/architecture.md`.
//!
//! The lists in `tests/released` hold what users may rely on, one thing a line. More may be offered today, but nothing
//! less. When making a release, run `FRONDE_RELEASE=1 cargo test released::` to add what is new: it removes no line.
//!
//! The packs in that folder and the saves in `tests/saves/released` stand for users' own files, and are never edited.

mod commands;
mod json;
mod names;
mod packs;
mod saves;

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Folder, in_project};

/// Fails if a line of `tests/released/LIST` is not among what is `offered` today. Gives the list.
#[track_caller]
fn assert_still_offered(list: &str, offered: &BTreeSet<String>) -> String {
    let path = in_project("tests/released").join(list);
    if std::env::var_os("FRONDE_RELEASE").is_some_and(|value| value == "1") {
        let old = fs::read_to_string(&path).unwrap_or_default();
        let lines: BTreeSet<&str> = old.lines().chain(offered.iter().map(String::as_str)).collect();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, lines.into_iter().flat_map(|line| [line, "\n"]).collect::<String>()).unwrap();
    }
    let released = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{list}: {error}"));
    assert!(!released.is_empty(), "tests/released/{list} is empty");
    let gone: Vec<&str> = released.lines().filter(|line| !offered.contains(*line)).collect();
    assert!(gone.is_empty(), "tests/released/{list} has lines that no longer hold:\n{}", gone.join("\n"));
    released
}

/// A new folder with copies of some of the packs in `tests/released/packs`, side by side.
fn folder_with(packs: &[&str]) -> Folder {
    let folder = Folder::new();
    for pack in packs {
        folder.copy(&in_project("tests/released/packs").join(pack), pack);
    }
    folder
}
