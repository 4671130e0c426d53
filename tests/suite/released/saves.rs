//! Saves of the bundled games, made by a release in the middle of play.

use std::fs;
use std::path::Path;

use fronde::{Content, Resumed, Save};
use serde_json::Value as Json;

use crate::support::{Folder, in_project, play_out};

/// Who chose what, in order.
fn choices(save: &Json) -> Vec<[&Json; 2]> {
    let made = save["history"].as_array().unwrap().iter().filter_map(|step| step.get("choice"));
    made.map(|choice| [&choice["player"], &choice["option"]]).collect()
}

fn opens_whole_and_plays_on(file: &str, pack: &str, mods: &[&str]) {
    let text = fs::read_to_string(in_project("tests/saves/released").join(file)).unwrap();
    let content = Content::load(pack, &mods.iter().map(Path::new).collect::<Vec<_>>()).unwrap();
    let Resumed { game, secret_notes, .. } = content.resume(&Save::from_json(&text).unwrap()).unwrap();
    assert_eq!(secret_notes, [""; 0]);

    let [then, now] = [&text, &game.save().unwrap().to_json()].map(|text| serde_json::from_str::<Json>(text).unwrap());
    for (name, value) in then["state"].as_object().unwrap() {
        assert_eq!(now["state"].get(name), Some(value), "{name}");
    }
    for field in ["level", "players", "seed", "settings"] {
        assert_eq!(now[field], then[field], "{field}");
    }
    // The plans of a chapter's present turn are in the history alone.
    assert_eq!(choices(&now), choices(&then));
    assert!(game.deciding().is_some());
    assert!(play_out(game, 0, |_| ()).winner().is_some());

    // The command is not told the packs, and must find them from the save.
    let folder = Folder::new();
    let result = folder.write(file, &text).json(&format!("run --load {file}"));
    assert!(result["winner"].is_string(), "{result}");
    assert!(result["choices"].as_u64().unwrap() > choices(&then).len() as u64, "{result}");
}

#[test]
fn arcs() {
    opens_whole_and_plays_on("arcs.json", "arcs", &[]);
}

#[test]
fn may_1968() {
    opens_whole_and_plays_on("may-1968.json", "may-1968", &[]);
}

#[test]
fn paris_1830() {
    opens_whole_and_plays_on("paris-1830.json", "paris-1830", &[]);
}

#[test]
fn paris_1830_with_mods_and_a_setting() {
    opens_whole_and_plays_on("paris-mods.json", "paris-1830", &["paris-hard-times", "paris-rumours"]);
}

#[test]
fn vienna_1848() {
    opens_whole_and_plays_on("vienna-1848.json", "vienna-1848", &[]);
}
