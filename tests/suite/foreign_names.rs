//! `lang/names.toml`: the words that authors may write, in their own language, in place of a pack's names.

use std::fs;

use crate::support::{Folder, assert_has, in_project};

#[test]
fn any_pack_can_list_them_for_its_mods() {
    let folder = Folder::new();
    folder.pack("game", "", "kind card (cards) { }").write("game/lang/names.toml", "[de]\ncard = \"Spielkarte\"");
    folder.pack("m", "game = \"1\"", "spielkarte ace { }");
    assert_has(&folder.sole_finding("m"), "in English: `card`");

    folder.write("game/lang/names.toml", "card = 3");
    assert_has(&folder.sole_finding("game"), "broken-translation: `game/lang/names.toml` cannot be read");
}

#[test]
fn base_lists_its_own_names_and_all_its_kinds_fields_hooks_and_state() {
    let files = fs::read_dir(in_project("content/base")).unwrap().map(|entry| entry.unwrap().path());
    let is_rules = |path: &std::path::PathBuf| path.extension().is_some_and(|extension| extension == "fronde");
    let rules: String = files.filter(is_rules).map(|path| fs::read_to_string(path).unwrap()).collect();
    let list = fs::read_to_string(in_project("content/base/lang/names.toml")).unwrap();
    let listed: Vec<&str> = list.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let words = |text| str::split(text, |sign: char| !sign.is_alphanumeric() && sign != '_');
    let unknown: Vec<_> = listed.iter().filter(|&&name| !words(&rules).any(|word| word == name)).collect();
    assert!(unknown.is_empty(), "not in `base`: {unknown:?}");

    let (mut is_in_a_kind, mut lacking) = (false, Vec::new());
    for line in rules.lines() {
        is_in_a_kind = line.starts_with("kind ") || line.starts_with("patch kind ") || (is_in_a_kind && line != "}");
        let member = line.strip_prefix("  ").filter(|_| is_in_a_kind).unwrap_or(line);
        let name = match words(member).collect::<Vec<_>>()[..] {
            ["kind" | "var" | "hook", name, ..] => name,
            [name, ..] if is_in_a_kind && member[name.len()..].starts_with([':', '(']) => name,
            _ => continue,
        };
        let needs_no_entry = ["", "do", "name", "text", "x", "y"].contains(&name) || name.starts_with('_');
        lacking.extend(Some(name).filter(|name| !needs_no_entry && !listed.contains(name)));
    }
    assert!(lacking.is_empty(), "with no French: {lacking:?}");
}
