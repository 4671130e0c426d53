//! The commands, as a user runs them.

use crate::support::{CITY, Folder, assert_has, assert_lacks, in_project};

fn with_a_new_chapter() -> Folder {
    let folder = Folder::new();
    assert_eq!(folder.run("new town").code, 0);
    folder
}

#[test]
fn a_new_chapter_checks_tests_and_runs() {
    let folder = with_a_new_chapter();
    assert_has(&folder.run("check town").out, "0 errors, 0 warnings");
    assert!(folder.run("test town").out.ends_with("3 passed, 0 failed\n"));
    assert_has(&folder.run("run town").out, "Victory for");
}

#[test]
fn a_new_mod_finds_its_pack() {
    let folder = with_a_new_chapter();
    for (made, pack) in [("mods/harder", "town"), ("july", "paris-1830")] {
        assert_eq!(folder.run(&format!("new {made} --mod-of {pack}")).code, 0);
        assert_has(&folder.run(&format!("run {pack} --mod {made}")).out, "Victory for");
    }
}

#[test]
fn new_overwrites_nothing() {
    let folder = with_a_new_chapter();
    folder.write("town/chapter.fronde", "# mine");
    assert_eq!(folder.run("new town").code, 2);
    assert_eq!(folder.read("town/chapter.fronde"), "# mine");
}

#[test]
fn a_mistake_or_a_failed_test_exits_with_one() {
    let folder = with_a_new_chapter();
    folder.edit("town/tests.fronde", "== 55", "== 56");
    let ran = folder.run("test town");
    assert_eq!(ran.code, 1);
    assert!(ran.out.ends_with("2 passed, 1 failed\n"));
    folder.edit("town/chapter.fronde", "borders: [hill]", "borders: [hil]");
    for command in ["check", "test", "run", "play", "ir"] {
        let ran = folder.run(&format!("{command} town"));
        assert_eq!(ran.code, 1, "{command}");
        assert_has(&(ran.out + &ran.errors), "did you mean `hill`?");
    }
}

#[test]
fn a_wrong_call_exits_with_two_and_says_why() {
    let folder = with_a_new_chapter();
    folder.write("empty/notes.txt", "");
    for (arguments, reason) in [
        ("check nowhere", "no file, folder or bundled pack"),
        ("check empty", "holds no pack"),
        ("run paris-1831", "Did you mean `paris-1830`"),
        ("run base", "nothing to play"),
        ("run town --level second", "choose first_week"),
        ("run town --players 3", "for 2 players"),
        ("run town --set unrest_clam=2", "Did you mean `unrest_calm`"),
        ("run town --set demand_chance=30", "a percentage"),
        ("run town --set assault_die=0", "a whole number of at least 1,"),
        ("run town --bots random,random,random", "one for each"),
        ("play town --as king", "choose revolution or law"),
        ("test town --filter zebra", "no test has"),
        ("ir town strikr", "Did you mean `striker`"),
    ] {
        let ran = folder.run(arguments);
        assert_eq!(ran.code, 2, "{arguments}");
        assert_has(&ran.errors, reason);
    }
}

#[test]
fn json_and_the_drawing_count_columns_in_characters() {
    let folder = Folder::new();
    folder.write("a.fronde", "\ndistrict cité { name: \"Été\"; unrest: oui }");
    let finding = &folder.json("check a.fronde")["diagnostics"][0];
    let fields = ["code", "severity", "file", "line", "column"].map(|key| finding[key].to_string());
    assert_eq!(fields, ["\"unknown-name\"", "\"error\"", "\"a.fronde\"", "2", "38"]);
    assert_has(&folder.run("check a.fronde").out, "a.fronde:2:38");
}

#[test]
fn a_seed_gives_one_game() {
    let folder = Folder::new();
    let [one, again, other] = [1, 1, 2].map(|seed| folder.run(&format!("run paris-1830 --seed {seed}")).out);
    assert_has(&one, "Victory for");
    assert!(one == again && one != other);
    let result = folder.json("run paris-1830 --seed 1");
    assert_has(&one, result["state_hash"].as_str().unwrap());
    assert!(["revolution", "law"].contains(&result["winner"].as_str().unwrap()) && result["turns"].as_u64() > Some(0));
}

#[test]
fn an_edit_on_disk_changes_the_next_run() {
    let folder = Folder::new();
    folder.copy(&in_project("content/paris-1830"), "content/paris-1830");
    let before = folder.json("run paris-1830 --seed 1");
    folder.edit("content/paris-1830/units/law.fronde", "money: ", "money: 50 + ");
    assert_ne!(folder.json("run paris-1830 --seed 1")["state_hash"], before["state_hash"]);
}

#[test]
fn ir_shows_the_inferred_priority_and_its_place() {
    assert_has(
        &with_a_new_chapter().run("ir town take_into_custody").out,
        "priority: 3  # town, town/chapter.fronde:60",
    );
}

#[test]
fn a_person_plans_takes_back_and_is_told_the_turn() {
    let out = with_a_new_chapter()
        .run_with_input("play town --bots random --as revolution --seed 1", "1\n3\n1\nu\nnonsense\n2\n1\n1\ne\nq\n")
        .out;
    for part in [
        "Hold a meeting  1 AP, 1 money, priority 6\n       10 more unrest in a district of your choice.",
        "Planned: Hold a meeting (the Mills).",
        "Type a number from 1 to 4",
    ] {
        assert_has(&out, part);
    }
    assert_has(&out, "  4. Moves\n    The Revolution: Move (Striker, the Market)");
    assert_lacks(&out, "The Revolution: Hold a meeting");
}

#[test]
fn two_people_play_a_level_to_its_end() {
    let folder = Folder::new();
    let ran = folder
        .write("a.fronde", "level only { turns: 2 }")
        .run_with_input("play a.fronde", &format!("3\n{}", "\ne\n".repeat(4)));
    assert_has(&ran.out, "The keyboard goes to the Law.");
    assert!(ran.code == 0 && ran.out.ends_with("Victory for the Law on turn 2, with 1 star of 3.\n"), "{}", ran.out);
}

#[test]
fn content_cannot_drive_the_terminal() {
    let folder = Folder::new();
    let text = format!(
        "{CITY}level only {{ name: \"\x1b[2J\"; turns: 1; on start {{ say \"\x1b]0;x\x07\" }} }}\ntest \"\x1b[31m\" {{ expect false }}"
    );
    folder.write("a.fronde", text);
    for command in ["run", "play --as law", "test", "ir"] {
        let output = assert_cmd::Command::from_std(crate::support::fronde())
            .args(command.split(' '))
            .arg(folder.path("a.fronde"))
            .env("CLICOLOR_FORCE", "1")
            .output();
        let out = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(out.contains("?]0;x?") || out.contains("?[31m"), "{out}");
        assert!(!out.contains("\x1b[2J") && !out.contains('\x07'), "{out:?}");
    }
}

#[test]
fn each_shell_gets_completions_for_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = Folder::new().run(&format!("completions {shell}"));
        assert_eq!(ran.code, 0);
        assert_has(&ran.out, "translate");
        assert_has(&ran.out, "deny-warnings");
    }
}
