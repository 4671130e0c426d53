//! A baseline excuses the warnings that it lists, however they are laid out, and no other.

use std::fs;

use crate::support::{BASE, Folder, WARNED, assert_has, assert_lacks, in_project};

/// A pack with an unused variable, and a translation that lacks its texts.
fn half_translated() -> Folder {
    let folder = Folder::new();
    folder.pack("p", BASE, &format!("{WARNED}district halles {{ }}\n")).write("p/lang/fr.ftl", "");
    folder
}

fn check(folder: &Folder) -> i32 {
    folder.run("check p --baseline known.json").code
}

#[test]
fn a_baseline_excuses_old_warnings_wherever_they_move_and_nothing_else() {
    let folder = Folder::new();
    assert_eq!(folder.pack("p", BASE, WARNED).run("check p --write-baseline known.json").code, 0);
    folder.pack("p", BASE, "").write("p/moved.fronde", format!("\n\n{WARNED}"));
    assert_eq!(folder.run("check p --baseline known.json").code, 0);
    for addition in ["var fresh: Int", "var broken: Int = true"] {
        let ran = folder.write("p/main.fronde", addition).run("check p --baseline known.json");
        assert_eq!(ran.code, 1);
        assert_lacks(&ran.out, "idle");
    }
    assert_eq!(folder.run("check p --baseline p/pack.toml").code, 2);
}

#[test]
fn baselines_of_every_format_still_excuse_their_warnings() {
    let fixture =
        |format| fs::read_to_string(in_project(&format!("tests/saves/format-{format}/baseline.json"))).unwrap();
    let folder = half_translated();
    folder.run("check p --write-baseline known.json --lang fr");
    assert_eq!(folder.read("known.json"), fixture(2));
    assert_eq!(check(&folder), 0);

    let folder = Folder::new();
    let ran = folder.pack("p", BASE, WARNED).write("known.json", fixture(1)).run("check p --baseline known.json");
    assert_eq!((ran.code, &*ran.errors), (0, ""));
    folder.write("known.json", fixture(2).replace("\"fronde_baseline\": 2", "\"fronde_baseline\": 3"));
    assert_has(&folder.run("check p --baseline known.json").errors, "written by a newer Fronde");
}

#[test]
fn a_baseline_excuses_only_the_missing_texts_that_it_lists_in_their_language() {
    let folder = half_translated();
    folder.run("check p --write-baseline known.json");
    assert_eq!(check(folder.write("p/lang/fr.ftl", "# source: Halles\nhalles-name = les Halles\n")), 0);
    assert_eq!(check(folder.write("p/more.fronde", "level later { turns: 2 }")), 1);
    assert_eq!(check(folder.write("p/more.fronde", "")), 0);
    fs::rename(folder.path("p/lang/fr.ftl"), folder.path("p/lang/de.ftl")).unwrap();
    assert_eq!(check(&folder), 1);
}

#[test]
fn an_old_baseline_still_excuses_any_missing_text_and_says_so() {
    let folder = half_translated();
    let entries = r#"{"pack": "p", "code": "missing-translation", "source": ""}, {"pack": "p", "code": "unused", "source": "idle"}"#;
    folder.write("known.json", format!(r#"{{"fronde_baseline": 1, "warnings": [{entries}]}}"#));
    let ran = folder.run("check p --baseline known.json");
    assert_eq!(ran.code, 0);
    assert_has(&ran.errors, "Write it again with --write-baseline");
}

#[test]
fn a_baseline_survives_formatting() {
    let folder = Folder::new();
    let long = "heat>1 and ".repeat(14);
    let rules = format!(
        "level only{{turns:1;on start{{heat=3/4}}}};news a{{text:\"A\";requires: {long}heat<1}}\n\
         news b{{text:\"B\";requires: heat>60\n and heat<40}}"
    );
    folder.pack("p", BASE, &rules).run("check p --write-baseline known.json");
    let written = folder.read("known.json");
    assert_eq!(written.matches("never-holds").count(), 2, "{written}");
    assert_has(&folder.run("fmt p").out, "1 formatted");
    assert_eq!(check(&folder), 0);
    assert_eq!(
        check(folder.write("known.json", written.replace("\"fronde_baseline\": 2", "\"fronde_baseline\": 1"))),
        0
    );
}

#[test]
fn the_same_slip_in_another_declaration_is_new() {
    let folder = Folder::new();
    let rules = |one, two| {
        format!(
            "level a {{ turns: 1; on start {{ heat = {one} }} }}\nlevel b {{ turns: 1; on start {{ heat = {two} }} }}"
        )
    };
    folder.pack("p", BASE, &rules("3 / 4", "1")).run("check p --write-baseline known.json");
    assert_eq!(check(&folder), 0);
    assert_eq!(check(folder.pack("p", BASE, &rules("1", "3 / 4"))), 1);
}
