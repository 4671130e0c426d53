//! Games that go out to players and come back. `tests/page` plays the exported file itself.

use serde_json::{Value, json};

use crate::support::*;

/// With `tests/saves/format-1/playtest.json`, which has a general remark, a won game and one that was left.
fn returned() -> Folder {
    let folder = Folder::new();
    for name in ["playtest.json", "flags.fronde"] {
        folder.write(name, std::fs::read(in_project("tests/saves/format-1").join(name)).unwrap());
    }
    folder
}

#[test]
fn a_playtest_of_format_1_gives_its_balance_and_each_remark_beside_its_turn() {
    let folder = returned();
    let report = folder.json("sim flags.fronde --from playtest.json");
    assert_eq!((&report["wins"], &report["bots"]), (&json!({ "law": 0, "revolution": 1 }), &json!(["person", "idle"])));
    assert_eq!((&report["orders"]["rise"]["done"], &report["unfinished"][0]["turn"]), (&json!(1), &json!(2)));
    let remarks: Vec<_> = report["remarks"].as_array().unwrap().iter().map(|it| (&it["turn"], &it["text"])).collect();
    assert_eq!(remarks[0], (&Value::Null, &json!("Joli titre")));
    assert_eq!(remarks[1], (&json!(2), &json!("What is <b>a flag</b>?\n\u{1b}[2J")));

    let ran = folder.run("sim flags.fronde --from playtest.json --html report.html");
    assert_has(&ran.out, "What is <b>a flag</b>?");
    assert_lacks(&ran.out, "\u{1b}");
    assert_has(&folder.read("report.html"), "What is &lt;b&gt;a flag");
}

#[test]
fn a_damaged_file_or_game_is_named_and_skipped_and_a_file_sent_twice_counts_once() {
    let folder = returned();
    let text = folder.read("playtest.json");
    folder.write("cut.json", &text[..text.len() / 2]).write("again.json", text.replace('\n', "\r\n"));
    folder.write("edited.json", text.replacen("\"seed\": ", "\"seed\": 1", 1));
    folder.write("newer.json", text.replace("\"fronde_playtest\": 1", "\"fronde_playtest\": 2"));
    folder.run("run paris-1830 --save other.json");
    let command =
        "sim flags.fronde --from cut.json playtest.json edited.json newer.json other.json gone.json again.json";
    let (ran, report) = (folder.run(command), folder.json(command));
    for complaint in
        ["cut.json: this file is damaged", "game 1 of edited.json", "use a newer one", "`paris-1830`", "gone.json"]
    {
        assert_has(&ran.errors, complaint);
    }
    let count = |field: &str| report[field].as_array().unwrap().len();
    assert_eq!(
        (ran.code, &report["games"], count("remarks"), count("unfinished"), count("skipped")),
        (0, &json!(1), 2, 1, 5)
    );
    assert_eq!(folder.run("sim flags.fronde --from cut.json").code, 1);
}

#[test]
fn a_game_that_other_rules_would_change_is_not_counted_but_its_remarks_are_read() {
    let folder = returned();
    folder.edit("flags.fronde", "flags += 1", "flags += 2");
    let report = folder.json("sim flags.fronde --from playtest.json");
    assert_eq!((&report["games"], report["remarks"].as_array().unwrap().len()), (&json!(0), 2));
    assert_has(&report["skipped"][0]["reason"].to_string(), "diverges");
}

#[test]
fn saved_games_of_bots_give_the_report_that_simulating_them_does() {
    let folder = Folder::new();
    for seed in 0..3 {
        folder.run(&format!("run paris-1830 --seed {seed} --save {seed}.json"));
    }
    let [played, simulated] =
        ["--from 0.json 1.json 2.json", "--games 3"].map(|flags| folder.json(&format!("sim paris-1830 {flags}")));
    for field in ["games", "decisions", "wins", "stars", "turns", "orders", "tallies", "gauges", "bots"] {
        assert_eq!(played[field], simulated[field], "{field}");
    }
}

#[test]
fn the_terminal_goes_on_with_the_seats_of_a_save() {
    let folder = returned();
    folder.run_with_input("play flags.fronde --as law --bots idle --save game.json", "s copy.json\nq\n");
    for file in ["game.json", "copy.json"] {
        let ran = folder.run_with_input(&format!("play --load {file} --save next.json"), "q\n");
        assert_lacks(&ran.out, "Who do you play");
        let save: Value = serde_json::from_slice(&std::fs::read(folder.path("next.json")).unwrap()).unwrap();
        assert_eq!(save["seats"], json!(["idle", "person"]), "{file}");
    }
}

#[test]
fn an_export_that_could_not_be_played_is_refused_and_writes_nothing() {
    let folder = returned();
    folder.write("broken.fronde", "level only { turns: 1; on start { haet += 1 } }");
    let cases = [
        ("broken.fronde --out game.html", 1, "haet"),
        ("flags.fronde --out flags.fronde", 2, "must end in .html or .zip"),
        ("base --out game.html", 2, "level"),
        ("flags.fronde flags.fronde --out game.html", 2, "two of these packs"),
        ("flags.fronde vienna-1848 --mod paris-hard-times --out game.html", 2, "is not for any of these packs"),
        ("flags.fronde --lang xx --out game.html", 2, "nothing here is written in `xx`"),
    ];
    for (flags, code, complaint) in cases {
        let ran = folder.run(&format!("export {flags}"));
        assert_has(&ran.errors, complaint);
        assert_eq!((ran.code, folder.path("game.html").exists()), (code, false), "{flags}");
    }
}
