//! `src/` has nine folders, and each uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{files_in, in_project};

const LAYERS: [&str; 9] = ["source", "compile", "vm", "game", "present", "tools", "ide", "session", "shell"];

pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    files_in(folder).into_iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

pub fn without_comments(text: &str) -> String {
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The first path in a file that does not plainly lead to its own folder or an earlier one. `path` is from `src/`.
fn forbidden_path(path: &Path, text: &str) -> Option<String> {
    let rank = LAYERS.iter().position(|layer| path.starts_with(layer)).unwrap();
    let code = without_comments(text);
    // The root re-exports `Game` and the like, so `crate::Game` and `crate::{…}` would hide where they lead.
    if let Some(rest) = code.split("crate::").skip(1).find(|rest| !LAYERS[..=rank].contains(&first_word(rest))) {
        return Some(format!("crate::{}", rest.lines().next().unwrap_or_default()));
    }
    let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
    let to_the_root = "super::".repeat(depth);
    let outside_unit_tests = code.split("#[cfg(test)]").next().unwrap();
    outside_unit_tests.contains(&to_the_root).then_some(to_the_root)
}

#[test]
fn there_are_nine_folders() {
    let entries = fs::read_dir(in_project("src")).unwrap();
    let mut found: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    let mut wanted = [&LAYERS[..], &["lib.rs", "main.rs"]].concat();
    found.sort();
    wanted.sort();
    assert_eq!(found, wanted, "give a new folder its place in `LAYERS` and in docs/architecture.md");
}

#[test]
fn imports_go_one_way() {
    let source = in_project("src");
    for file in LAYERS.iter().flat_map(|layer| rust_files(&source.join(layer))) {
        let path = file.strip_prefix(&source).unwrap();
        assert_eq!(forbidden_path(path, &fs::read_to_string(&file).unwrap()), None, "{path:?}");
    }
}

#[test]
fn every_way_to_reach_a_later_folder_is_caught() {
    let is_caught = |path: &str, line: &str| forbidden_path(Path::new(path), line).is_some();
    for line in ["use crate::game::Game;", "use crate::Game;", "use crate::{vm, Game};", "crate::new_folder::f()"] {
        assert!(is_caught("vm/run.rs", line), "{line}");
    }
    assert!(is_caught("vm/run.rs", "use super::super::game;") && is_caught("vm/mod.rs", "use super::game;"));
    assert!(!is_caught("vm/lower/calls.rs", "use crate::compile::ir;\nuse super::super::code;"));
}
