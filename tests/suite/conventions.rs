//! The names that tools look for: whose they take, and what they say of those that they cannot use.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fronde::Content;

use crate::layers::{rust_files, without_comments};
use crate::support::{CITY, Folder, assert_has, in_project};

/// The first player picks a number, and the outlook says which one a bot likes.
const GAME: &str = "
kind player (players) { players 1..1 }
player one { }
var picked: Int
flow { choose n in 1..9 by one \"Which?\" { picked = n; say \"Picked {n}.\" }; choose n in 1..2 by one \"On?\" { }; none }
";

fn outlook(mode: &str, liked: i32) -> String {
    format!("{mode} fn outlook(p: Player) -> Int {{ if picked == {liked} {{ 900 }} else {{ 0 }} }}")
}

#[test]
fn a_private_outlook_guides_the_bots_only_in_the_game_itself() {
    let folder = Folder::new();
    folder.pack("game", "", &format!("{GAME}{}", outlook("private", 3)));
    folder.pack("own", "game = \"1\"", &outlook("private", 5)).pack("open", "game = \"1\"", &outlook("", 7));
    for (packs, liked) in [("game", 3), ("game --mod own", 3), ("own", 3), ("game --mod open", 7)] {
        assert_has(&folder.run(&format!("run {packs} --bots greedy")).out, &format!("Picked {liked}."));
    }
    assert_has(
        &folder.sole_finding("game --mod own"),
        "convention: Fronde reads the `outlook` in `game`, and not this",
    );

    folder.pack("game", "", GAME);
    assert_has(&folder.sole_finding("game --mod own"), "convention: the bots do not use this `outlook`");
    assert_has(&folder.run("run own --bots greedy").out, "Picked 5.");
}

#[test]
fn a_mods_private_outlook_leaves_a_chapter_as_it_was() {
    let folder = Folder::new();
    folder.write("mine.fronde", "private fn outlook(s: Side) -> Int { 0 }");
    let [plain, modded] =
        ["", " --mod mine.fronde"].map(|more| folder.run(&format!("run paris-1830 --bots greedy{more}")));
    assert_has(&plain.out, "Seed 0");
    assert_eq!(plain.out, modded.out);
}

#[test]
fn events_and_places_with_the_wrong_signature_are_reported() {
    for (declaration, expected) in [
        (
            "event board()",
            "convention: Fronde never sends this `board`, because of what it takes (write `event board(viewer: Player)`",
        ),
        ("event page(p: Player)", "`event page(viewer: Player?)`"),
        (
            "kind room (rooms) { borders: Set of Room = []; x: Text = \"\" }",
            "convention: the map cannot place anything by this `x`",
        ),
        ("player two { }", "no-seat: this game seats 1 at most, so `two` is never in the game"),
    ] {
        let folder = Folder::new();
        folder.pack("game", "", &format!("{GAME}{declaration}"));
        assert_has(&folder.sole_finding("game"), expected);
    }
}

#[test]
fn a_copy_of_base_may_rename_its_variants_but_not_reorder_them() {
    let folder = Folder::new();
    for file in fs::read_dir(in_project("content/base")).unwrap().map(Result::unwrap) {
        if file.path().is_file() {
            folder.write(&format!("base/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    folder.pack("game", "base = { path = \"../base\" }", &format!("{CITY}level only {{ turns: 1 }}"));
    folder.edit("base/orders.fronde", "ignored, fallen, done }", "ignored, fallen, carried_out }");
    assert_eq!(folder.json("check game")["diagnostics"], serde_json::json!([]));
    folder.edit("base/turn.fronde", "work, city,", "city, work,");
    assert_has(&folder.sole_finding("game"), "convention: the turn goes by the positions in `Phase`");
    assert_has(&folder.run("check game").out, "turn.fronde");
    assert_eq!(folder.run("run game").code, 0);
}

#[test]
fn a_third_side_is_named_wherever_it_cannot_act() {
    let text = format!(
        "side garde {{ }}
level only {{ turns: 2; objective o {{ side: garde; goal: true }} }}
news question {{ answer yes {{ }} }}
order shout {{ }}
test \"reply\" {{ reply(garde, question.yes) }}
test \"give\" {{ give(garde, shout()); resolve() }}
test \"ask\" {{ let u = spawn(spy, north); let may = allowed(garde, shout()); expect not sees(garde, u) }}
{CITY}"
    );
    let results = Content::from_text("third", &text).test("").unwrap();
    let lines: Vec<_> = results.iter().map(|result| result.failure.as_ref().map(|it| it.start().unwrap().0)).collect();
    assert_eq!(lines, [Some(5), None, None]);

    let ran = Folder::new().write("third.fronde", text).run("run third.fronde");
    assert_has(&ran.errors, "this side has won, but it is not in the game");
    assert_has(&ran.errors, "third.fronde:1:6");
}

/// Names in content that are also keys of messages, of JSON or of manifests, or words of the command line.
const EVERYDAY_WORDS: &str = "answer answers ap board chapter demand done dropped fallen guide hint ignored level \
    money moves next objectives order orders page phase priority recruits refused rule side start status to turn turns x y";

/// The string literals in some code that could be a name.
fn words_in(code: &str) -> impl Iterator<Item = &str> {
    let is_a_word = |text: &&str| !text.is_empty() && text.chars().all(|it| it.is_ascii_alphabetic() || it == '_');
    code.split('"').skip(1).step_by(2).filter(is_a_word)
}

#[test]
fn only_conventions_spells_the_names_that_tools_look_for() {
    let home = in_project("src/compile/conventions");
    let read = |file: &Path| without_comments(&fs::read_to_string(file).unwrap());
    let conventions: String = rust_files(&home).iter().map(|file| read(file)).collect();
    let mut names: BTreeSet<&str> = conventions.lines().flat_map(words_in).collect();
    // These are words of a message, not names.
    names.retain(|name| !["and", "Player"].contains(name));
    assert!(["outlook", "gauge_", "borders", "district", "enemy", "base"].iter().all(|name| names.contains(name)));

    let mut found = Vec::new();
    let is_checked = |file: &PathBuf| !file.starts_with(&home) && !file.ends_with("tests.rs");
    for file in rust_files(&in_project("src")).into_iter().filter(is_checked) {
        for line in read(&file).split("#[cfg(test)]").next().unwrap().lines() {
            let compares_a_name =
                ["name ==", "name !=", ".name)", "name.as_str()", "text =="].iter().any(|it| line.contains(it));
            let is_everyday = |word: &str| EVERYDAY_WORDS.split(' ').any(|everyday| everyday == word);
            let is_forbidden =
                |word: &str| names.contains(word) && (!is_everyday(word) || compares_a_name && !line.contains("say!"));
            if words_in(line).any(is_forbidden) {
                found.push(format!("{}: {}", file.display(), line.trim()));
            }
        }
    }
    assert!(found.is_empty(), "bind these in `compile::conventions`:\n{}", found.join("\n"));
}
