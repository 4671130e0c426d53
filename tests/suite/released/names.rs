//! The public names of each bundled pack, with their parameters and types, as `fronde doc --reference` lists them.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::assert_still_offered;
use crate::support::{Folder, chapters, in_project};

/// What a piece of Markdown has between backquotes.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// A line for each name in a reference. Comments, defaults and files are left out, because they may change.
fn names_in(reference: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    // The kind whose article is being read, and the column titles of the table being read.
    let (mut kind, mut titles) = (None, Vec::new());
    for line in reference.lines() {
        let Some(row) = line.strip_prefix("| ") else {
            if line.starts_with("##") {
                kind = quoted(line).next();
                names.extend(kind.map(|kind| format!("kind {kind}")));
            } else if let (Some(kind), true) = (kind, line.starts_with("Its definitions have the type")) {
                names.extend(types_and_sets(line).map(|name| format!("kind {kind}: declares {name}")));
                if let Some((_, rest)) = line.split_once("lists them as its") {
                    names.extend(
                        quoted(rest).next().map(|field| format!("kind {kind}: listed by its owner as {field}")),
                    );
                }
            }
            if line.is_empty() {
                titles.clear();
            }
            continue;
        };
        let cells: Vec<&str> = row.trim_end_matches('|').split(" | ").map(str::trim).collect();
        if titles.is_empty() {
            titles = cells;
            continue;
        }
        let (sort, name) = (titles[0].to_lowercase(), quoted(cells[0]).next().unwrap());
        let owner = kind.map_or(String::new(), |kind| format!("kind {kind}: "));
        let details: Vec<&str> = cells.get(1).map_or(Vec::new(), |cell| quoted(cell).collect());
        match (titles.get(1).copied(), &details[..]) {
            (Some("Definitions"), _) => names.extend(details.iter().map(|id| format!("definition {name} {id}"))),
            (Some("Variants"), _) => names.extend(details.iter().map(|variant| format!("enum {name}: {variant}"))),
            (Some("Type"), [ty]) => {
                names.extend([format!("{owner}{sort} {name}"), format!("{owner}{sort} {name}: {ty}")])
            }
            _ => names.extend([format!("{owner}{sort} {name}")]),
        }
    }
    names
}

/// The types and sets that a kind declares, from the paragraph that opens its article.
fn types_and_sets(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.split(". ").filter_map(|sentence| sentence.split_once("the type")).flat_map(|(_, rest)| quoted(rest))
}

fn released_packs() -> Vec<String> {
    let name = |path: PathBuf| path.file_stem().unwrap().to_str().unwrap().into();
    fs::read_dir(in_project("tests/released/names")).unwrap().map(|entry| name(entry.unwrap().path())).collect()
}

/// The name in a line of a list, without its parameters or its type.
fn name_in(line: &str) -> &str {
    line.split(['(', '[', ':']).next().unwrap().rsplit(' ').next().unwrap()
}

#[test]
fn every_public_name_of_a_bundled_pack_is_still_there_and_a_chapter_lists_those_that_it_has_gained() {
    let (folder, packs) = (Folder::new(), released_packs());
    assert!(packs.len() >= 14);
    for pack in packs {
        let names = names_in(&folder.succeed(&format!("doc {pack} --reference")).out);
        let released = assert_still_offered(&format!("names/{pack}.txt"), &names);
        if chapters().any(|chapter| chapter == pack) {
            let manifest = fs::read_to_string(in_project(&format!("content/{pack}/pack.toml"))).unwrap();
            let added = manifest.split_once("added = [").map_or("", |(_, rest)| rest.split(']').next().unwrap());
            let known: BTreeSet<&str> = released.lines().map(name_in).chain(added.split('"')).collect();
            let at_the_top = names.iter().map(|line| name_in(line)).filter(|name| !name.contains('.'));
            let unlisted: BTreeSet<&str> = at_the_top.filter(|name| !known.contains(name)).collect();
            assert!(unlisted.is_empty(), "add these to `added` in content/{pack}/pack.toml: {unlisted:?}");
        }
    }
}
