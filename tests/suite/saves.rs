//! Saves: going on, going on under changed content, and refusing what cannot be read.

use std::fs;

use fronde::{Bot, Content, Resumed, Save, Setup};

use crate::support::{
    CITY, Folder, assert_has, assert_lacks, choose, in_project, labels, load, play_out, setup, story, through_json,
};

const TOWN: &str = "
var stock: 0..9 = 1
var motto: Text
status curfew(here: District) { }
order stir(here: District) { do { here.unrest += 10; stock += 2; motto = \"{here}!\"; impose(curfew(here), 5) } }
level only { turns: 6; on start { spawn(militant, north); spawn(spy, south) } }
let summary: Text = \"{list(d.unrest for d in districts)} / {stock} / {motto} / {list(u.district for u in units)}\"
";

/// Turn 3, with an order planned.
fn saved_town() -> Save {
    let mut game = Content::from_text("town", &format!("{TOWN}{CITY}")).start(&Setup::default()).unwrap();
    choose(
        &mut game,
        &["End the turn", "End the turn", "Stir", "South", "End the turn", "End the turn", "Stir", "North"],
    );
    through_json(&game)
}

fn changed_town(edits: &[(&str, &str)], manifest: &str) -> Content {
    let (folder, text) =
        (Folder::new(), edits.iter().fold(format!("{TOWN}{CITY}"), |text, (old, new)| text.replace(old, new)));
    folder.pack("town", &format!("base = \"1\"\n{manifest}"), &text);
    Content::load(folder.path("town"), &[]).unwrap()
}

#[test]
fn loading_and_playing_on_equals_never_having_stopped() {
    for (pack, mods, players) in [("content/paris-1830", &[][..], 2), ("content/arcs", &["content/arcs-leaders"], 3)] {
        let content = load(pack, mods);
        for seed in 0..6 {
            let (mut game, bot) = (content.start(&setup(None, Some(players), seed)).unwrap(), Bot::RANDOM);
            while game.deciding().is_some() && game.decision_count() < (seed * seed * 7) as usize {
                game.decide(bot.choose(&game)).unwrap();
            }
            let Resumed { game: loaded, notes, .. } = content.resume(&through_json(&game)).unwrap();
            assert_eq!((notes, loaded.choice().unwrap()), (Vec::new(), game.choice().unwrap()));
            let [loaded, game] = [loaded, game].map(|game| play_out(game, seed, |_| ()));
            assert_eq!((loaded.state_hash(), story(&loaded, None)), (game.state_hash(), story(&game, None)));
        }
    }
}

#[test]
fn the_stored_state_alone_gives_the_same_game() {
    let folder = Folder::new();
    folder.write("nudge.fronde", "var nudged: Bool\non turn_begins() where turn == 1 { opinion += 1; nudged = true }");
    let plain = load("content/paris-1830", &[]);
    let nudged = Content::load(in_project("content/paris-1830"), &[&folder.path("nudge.fronde")]).unwrap();
    for seed in 0..6 {
        let (mut game, bot) = (plain.start(&setup(None, None, seed)).unwrap(), Bot::RANDOM);
        while game.deciding().is_some() && game.decision_count() < 40 + 9 * seed as usize {
            game.decide(bot.choose(&game)).unwrap();
        }
        let Resumed { game: loaded, notes, .. } = nudged.resume(&through_json(&game)).unwrap();
        assert_eq!((notes.len(), loaded.inspect("nudged").unwrap()), (2, "false".into()), "{notes:?}");
        let [loaded, game] = [loaded, game].map(|game| play_out(game, seed, |_| ()));
        assert_eq!((loaded.board(0).unwrap(), loaded.winner()), (game.board(0).unwrap(), game.winner()));
    }
}

#[test]
fn a_change_that_makes_no_difference_needs_no_word() {
    let content = changed_town(
        &[
            ("var stock", "var fresh: Int = 4\norder first { }\nvar stock"),
            ("district north", "district east { }\ndistrict north"),
        ],
        "",
    );
    let Resumed { game, notes, .. } = content.resume(&saved_town()).unwrap();
    assert_eq!((notes, game.inspect("fresh").unwrap()), (Vec::new(), "4".into()));
    assert_eq!(game.inspect("summary").unwrap(), "\"0, 0, 9 / 3 / South! / North, South\"");
}

#[test]
fn a_replay_names_the_first_turn_and_phase_that_differ() {
    for (edit, expected) in [
        (
            ("unrest += 10", "unrest += 20"),
            "turn 2, phase `orders`: `district.unrest[south]` became 10, and now becomes 20",
        ),
        (("turns: 6;", "turns: 6; set unrest_calm = 2;"), "turn 2, phase `city`"),
        (("0..9 = 1", "0..9 = 2"), "the opening: `stock`"),
        (
            ("order stir(here: District) {", "order stir(here: District) { money: 9;"),
            "turn 2, choice 3 (`stir` by revolution): that is no longer offered",
        ),
    ] {
        assert_has(&changed_town(&[edit], "").replay(&saved_town()).unwrap_err().to_string(), expected);
    }
}

#[test]
fn under_changed_rules_the_saved_state_and_plans_go_on_and_save_again() {
    let content = changed_town(
        &[
            ("unrest += 10", "unrest += 20"),
            (
                "tag armed",
                "tag armed\npatch kind unit { var zeal: Int = 7 }\nlet zeal: Int = sum(u.zeal for u in units)",
            ),
        ],
        "",
    );
    let mut game = content.resume(&saved_town()).unwrap().game;
    assert_eq!(
        (game.choice().unwrap().unwrap().plan, game.inspect("zeal").unwrap()),
        (vec!["Stir (North)".into()], "14".into())
    );
    choose(&mut game, &["End the turn", "End the turn"]);
    assert_eq!(game.inspect("summary").unwrap(), "\"19, 8 / 5 / North! / North, South\"");
    assert_eq!(content.replay(&through_json(&game)).unwrap().state_hash(), game.state_hash());
}

#[test]
fn a_declared_rename_is_followed() {
    let edits = [("south", "midi"), ("stock", "réserve"), ("spy", "mouchard"), ("stir", "agiter"), ("only", "seul")];
    let renames: String = edits.iter().map(|(old, new)| format!("{old} = \"{new}\"\n")).collect();
    let content = changed_town(&edits, &format!("[renamed]\n{renames}"));
    let Resumed { game, notes, .. } = content.resume(&saved_town()).unwrap();
    assert_eq!(game.inspect("summary").unwrap(), "\"0, 9 / 3 / South! / North, Midi\"");
    assert_eq!(notes.len(), 1, "only the text differs: {notes:?}");
}

#[test]
fn whatever_is_missing_is_listed() {
    let Resumed { game, notes, secret_notes, .. } =
        changed_town(&[("south", "midi"), ("stock", "store")], "").resume(&saved_town()).unwrap();
    assert_has(&notes.join("\n"), "Part of its state could not be kept");
    assert_lacks(&notes.join("\n"), "spy");
    assert_eq!(game.inspect("summary").unwrap(), "\"0, 0 / 1 / South! / North\"");
    for lost in ["district.unrest[south] = 9", "stock = 3", "(made unit)[spy #1]", "curfew(south)"] {
        assert_has(&secret_notes.join("\n"), lost);
    }
}

#[test]
fn a_flow_goes_on_in_mid_choice_under_changed_rules() {
    let folder = Folder::new();
    folder.pack(
        "tweak",
        &format!("whole-game = {{ path = {:?} }}", in_project("tests/packs/whole-game")),
        "patch player north { points: 8 }",
    );
    let mut game = load("tests/packs/whole-game", &[]).start(&setup(None, None, 1)).unwrap();
    choose(&mut game, &["coins", "Play Knave"]);
    let tweaked = Content::load(in_project("tests/packs/whole-game"), &[&folder.path("tweak")]).unwrap();
    let loaded = tweaked.resume(&through_json(&game)).unwrap().game;
    assert_eq!((labels(&loaded), loaded.state_hash()), (labels(&game), game.state_hash()));
    assert_eq!(tweaked.replay(&through_json(&loaded)).unwrap().state_hash(), game.state_hash());
}

#[test]
fn the_commands_save_stop_load_and_replay() {
    let folder = Folder::new();
    folder.run("new town");
    let whole = folder.json("run town --seed 3");
    assert_eq!(folder.write("saves/.keep", "").run("run town --seed 3 --stop-after 11 --save saves/a.json").code, 0);
    assert_eq!(folder.json("run --load saves/a.json --save saves/b.json"), whole);
    assert_eq!(folder.json("replay saves/b.json"), whole);
    let out =
        folder.run_with_input("play town --bots random --as revolution --save c.json", "1\n3\n1\ns Copy.json\n").out;
    assert_has(&out, "Saved.");
    for file in ["c.json", "Copy.json"] {
        assert_has(
            &folder.run_with_input(&format!("play --load {file} --as revolution"), "").out,
            "Planned: Hold a meeting (the Mills).",
        );
    }
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_left_alone() {
    let (folder, good) = (Folder::new(), saved_town().to_json());
    folder.run("new town");
    for (bad, expected) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("\"stock\": 3", "\"stock\": 4"), "changed since it was written"),
        (good.replace("\"fronde_save\": 1", "\"fronde_save\": 2"), "use a newer one"),
        ("[1]".to_owned(), "not a Fronde save"),
    ] {
        for command in ["replay s.json", "play --load s.json --save s.json"] {
            let ran = folder.write("s.json", &bad).run(command);
            assert_eq!(ran.code, 1);
            assert_has(&ran.errors, expected);
        }
        assert_eq!(folder.run("run town --save s.json").code, 2);
        assert_eq!(folder.read("s.json"), bad);
    }
}

/// These files are never regenerated: they stand for what users have stored.
#[test]
fn saves_of_format_1_open_whole() {
    for (pack, file, turn) in
        [("tests/saves/format-1/town", "town.json", 6), ("tests/saves/format-1/cards", "cards.json", 2)]
    {
        let path = in_project("tests/saves/format-1").join(file);
        let Resumed { game, secret_notes, .. } = load(pack, &[]).resume(&Save::read(&path).unwrap()).unwrap();
        let [then, now] = [fs::read_to_string(path).unwrap(), game.save().unwrap().to_json()]
            .map(|text| serde_json::from_str::<serde_json::Value>(&text).unwrap());
        assert_eq!(secret_notes, [""; 0]);
        assert!(then["state"].as_object().unwrap().iter().all(|(key, value)| now["state"][key] == *value));
        assert_eq!(game.turn(), Some(turn));
        play_out(game, 0, |_| ());
    }
}
