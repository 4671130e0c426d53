//! Mods that meet: conflicts, and how a manifest settles them.

use crate::support::{CITY, Folder, assert_has, assert_lacks};

const GAME: &str = "
level only { turns: 1; on start { say \"{militant.money} {unrest_calm} {price()}\" } }
fn price() -> Int { 1 }
order shout { }
news story { answer yes { } }";

fn with_mods(a: &str, b: &str) -> Folder {
    let folder = Folder::new();
    folder.pack("game", "base = \"1\"", &format!("{CITY}{GAME}")).pack("a", "game = \"1\"", a).pack(
        "b",
        "game = \"1\"",
        b,
    );
    folder
}

#[test]
fn unrelated_mods_that_disagree_are_reported_with_both_places() {
    for (a, b) in [
        ("patch unit militant { money: 2 }", "patch unit militant { money: 3 }"),
        ("patch unit militant { money += 2 }", "patch unit militant { money: 3 }"),
        ("patch order shout { do { heat += 1 } }", "patch order shout { do { heat += 2 } }"),
        ("patch order shout { ap: 2; money: 1 }", "replace order shout { }"),
        ("patch order shout { ap: 2 }", "remove order shout"),
        ("remove order shout", "patch order shout { ap: 2 }"),
        ("patch answer story.yes { side: law }", "remove news story"),
        ("remove order shout", "modify ap(o: Order) where o is shout: 2"),
        ("replace fn price() -> Int { 2 }", "replace fn price() -> Int { 3 }"),
        ("set unrest_calm = 2", "set unrest_calm = 3"),
        ("set unrest_calm = 2", "patch level only { set unrest_calm = 3 }"),
    ] {
        let folder = with_mods(a, b);
        let report = folder.json("check game --mod b --mod a");
        let finding = &report["diagnostics"][0];
        assert_eq!(
            (&report["errors"], &finding["file"], &finding["related"][0]["file"]),
            (&1.into(), &"b/main.fronde".into(), &"a/main.fronde".into()),
            "{a} / {b}"
        );
        assert_eq!(folder.run("run game --mod a --mod b").code, 1);
    }
}

#[test]
fn mods_that_agree_or_add_up_are_no_conflict() {
    for (a, b, expected) in [
        ("patch unit militant { money: 2 }", "patch unit militant { money:  2 }", "2 1 1"),
        ("patch unit militant { money += 2 }", "patch unit militant { money += 3 }", "5 1 1"),
        ("patch unit militant { money: 2 }", "patch unit militant { stealth: 3 }", "2 1 1"),
        ("remove order shout", "remove order shout", "0 1 1"),
    ] {
        assert_has(&with_mods(a, b).run("run game --mod a --mod b").out, expected);
    }
}

#[test]
fn a_manifest_or_a_later_pack_settles_a_conflict() {
    let folder = with_mods("patch unit militant { money: 2 }", "patch unit militant { money: 3 }");
    folder.pack("both", "a = \"1\"\nb = \"1\"", "patch unit militant { money: 4 }");
    assert_has(&folder.run("run game --mod both").out, "4 1 1");
    folder.edit("a/pack.toml", "[dependencies]", "after = [\"b\"]\n[dependencies]");
    assert_has(&folder.run("run game --mod a --mod b").out, "2 1 1");
    assert_has(&folder.run("ir game militant --mod a --mod b").out, "money: 2  # a, a/main.fronde:1");
}

#[test]
fn the_example_mods_play_together() {
    let names = std::fs::read_dir(crate::support::in_project("content"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let flags: Vec<String> = names
        .filter(|name| name.starts_with("paris-") && !name.ends_with(|last: char| last.is_ascii_digit()))
        .map(|name| format!("--mod {name}"))
        .collect();
    assert_eq!(flags.len(), 2);
    assert_has(&Folder::new().run(&format!("run paris-1830 {}", flags.join(" "))).out, "Victory for");
}

#[test]
fn the_tests_of_a_pack_do_not_keep_a_mod_from_removing_things() {
    let folder = with_mods("remove order shout\nremove level extra", "");
    let tests = "level extra { turns: 1 }\neffect try_it() { give(law, shout()) }\ntest \"a\" in only { try_it() }";
    folder.write(
        "game/tests.fronde",
        format!("{tests}\ntest \"b\" in extra {{ }}\ntest \"c\" in only {{ expect heat == 0 }}"),
    );
    assert_has(
        &folder.run("test game --mod a").out,
        "Left out: 2 tests naming what a mod has removed or replaced.\n1 passed, 0 failed",
    );
}

#[test]
fn a_mod_of_another_game_is_one_error() {
    assert_has(
        &Folder::new().pack("mine", "arcs = \"1\"", "").sole_finding("mine --mod paris-rumours"),
        "different games",
    );
}

/// The codes of what `check` finds in the two mods, apart from what is unused.
fn codes(a: &str, b: &str) -> Vec<String> {
    let report = with_mods(a, b).json("check game --mod a --mod b");
    let codes = report["diagnostics"].as_array().unwrap().iter().map(|finding| finding["code"].as_str().unwrap());
    codes.filter(|&code| code != "unused").map(String::from).collect()
}

#[test]
fn other_spellings_of_the_same_change_agree() {
    let field = |value: &str| format!("patch unit militant {{ {value} }}");
    let own_field = |value| format!("patch kind unit {{ rank: Int = 0 }}\npatch unit militant {{ rank: {value} }}");
    for (a, b) in [
        (field("money: 2"), field("money: (2)")),
        (field("money: 2"), field("money: 1 + 1")),
        (field("money: price() + unrest_calm"), field("money: game::price() + base::unrest_calm")),
        (
            "patch district north { borders: [north, south] }".into(),
            "patch district north { borders: [south, north,] }".into(),
        ),
        (
            "patch order shout { do { heat += 1; say \"a\" } }".into(),
            "patch order shout { do {\nheat += 1 # why\nsay \"a\"\n} }".into(),
        ),
        ("replace order shout { ap: 2; money: 1 }".into(), "replace order game::shout { money: (1); ap: 2 }".into()),
        ("replace fn price() -> Int { 2 }".into(), "replace fn price() -> Int {\n  # cheap\n  2\n}".into()),
        ("set unrest_calm = -2".into(), "set base::unrest_calm = -(2)".into()),
        (own_field(1), own_field(2)),
    ] {
        assert_eq!(codes(&a, &b), [""; 0], "{a} / {b}");
    }
}

#[test]
fn the_same_words_with_other_meanings_are_a_warning() {
    let priced = |price| format!("setting cost = {price}\npatch unit militant {{ money: cost }}");
    let folder = with_mods(&priced(2), &priced(9));
    let report = folder.json("check game --mod a --mod b");
    let finding =
        report["diagnostics"].as_array().unwrap().iter().find(|one| one["code"] == "hidden-conflict").unwrap();
    assert_eq!((&finding["file"], &finding["related"][0]["file"]), (&"b/main.fronde".into(), &"a/main.fronde".into()));
    assert_has(finding["message"].as_str().unwrap(), "`b` wins");
    assert_has(&folder.run("run game --mod a --mod b").out, "9 1 1");
    assert_lacks(&folder.run("check game --prefer a --mod b").out, "hidden-conflict");

    let named = |name| format!("patch unit militant {{ name: \"{name}\" }}");
    assert_eq!(codes(&named("A bout"), &named("About")), ["hidden-conflict"]);
    // A local hides each mod's own setting.
    let hidden = |price| format!("setting cost = {price}\npatch order shout {{ do {{ let cost = 1; heat += cost }} }}");
    assert_eq!(codes(&hidden(2), &hidden(9)), [""; 0]);
    // `--set` could tell a setting from its value.
    assert_eq!(codes(&priced(2), "patch unit militant { money: 2 }"), ["conflict"]);
}

#[test]
fn a_pack_that_overrules_its_own_patch_is_warned() {
    for (first, second, expected) in [
        ("money: 2", "money: 3", &["patched-twice"][..]),
        ("money += 2", "money: 3", &["patched-twice"]),
        ("money: 2", "money += 3", &[]),
        ("money: 2; money: 3", "", &["duplicate"]),
    ] {
        let patches = format!("patch unit militant {{ {first} }}\npatch unit militant {{ {second} }}");
        assert_eq!(codes(&patches, ""), expected, "{patches}");
    }
    assert_eq!(codes("patch order shout { do { } }\npatch order shout { do { } }", ""), ["patched-twice"]);
}
