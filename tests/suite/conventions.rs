//! The names that tools look for: whose they take, and what they say of those that they cannot use.

use std::fs;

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
