//! Diagnostics while typing, and their quick fixes.

use std::fs;

use serde_json::json;

use super::editor::{Editor, MAIN, city, items, text};
use crate::support::{CITY, Folder, assert_has, in_project};

#[test]
fn a_mistake_comes_and_goes_without_saving() {
    let mut editor = Editor::with("unit a { side: law; faction: amry }");
    let found = editor.expect(MAIN, &[("unknown-name", "amry")]);
    assert_eq!(found[0]["message"], "there is no faction called `amry`\nhint: did you mean `army`?");
    editor.write(MAIN, "unit a { side: law; faction: army }").expect(MAIN, &[]);
}

#[test]
fn they_are_those_of_check_as_lines_move() {
    let mut editor = Editor::on(Folder::new());
    for file in fs::read_dir(in_project("tests/mistakes")).unwrap() {
        let mistakes = fs::read_to_string(file.unwrap().path()).unwrap();
        for rules in [format!("{mistakes}\n{CITY}"), format!("{CITY}\n# More.\n{mistakes}")] {
            let at = |line: usize, message: &str| format!("{line}: {}", message.lines().next().unwrap());
            let checked = fronde::Content::from_text("lone", &rules).check();
            let wanted: Vec<_> =
                checked.iter().map(|found| at(found.start().unwrap().0 - 1, found.message())).collect();
            let found = editor.write("lone.fronde", &rules).diagnostics("lone.fronde");
            let line = |found: &serde_json::Value| found["range"]["start"]["line"].as_u64().unwrap() as usize;
            assert_eq!(found.iter().map(|found| at(line(found), text(&found["message"]))).collect::<Vec<_>>(), wanted);
        }
    }
}

#[test]
fn a_level_that_cannot_open_is_reported() {
    let mut editor = Editor::with("level first { turns: 1; on start { heat = 1 / count(units) } }");
    editor.diagnostics_when(MAIN, |found| found.iter().any(|found| found["code"] == "division-by-zero"));
}

#[test]
fn a_file_that_was_never_saved_counts_until_it_is_closed() {
    let mut editor = Editor::with("unit a { side: law; faction: navy }");
    editor.expect(MAIN, &[("unknown-name", "navy")]);
    editor.write("city/new/sea.fronde", "faction navy { side: law }").expect(MAIN, &[]);
    editor.close("city/new/sea.fronde");
    editor.expect(MAIN, &[("unknown-name", "navy")]);
}

#[test]
fn a_mod_that_is_not_open_feels_an_unsaved_change() {
    let folder = city();
    folder.pack("mods/winter", "", "patch unit spy { money: 2 }");
    let manifest = "[pack]\nname = \"winter\"\nversion = \"1.0.0\"\n[dependencies]\ncity = { path = \"../../city\" }";
    folder.write("mods/winter/pack.toml", manifest);
    let mut editor = Editor::on(folder);
    editor.write("city/map.fronde", &CITY.replace("spy", "agent"));
    editor.expect("mods/winter/main.fronde", &[("unknown-name", "spy")]);
    editor.write("city/map.fronde", CITY).expect("mods/winter/main.fronde", &[]);
}

#[test]
fn what_a_mod_breaks_in_its_dependency_is_shown_in_the_mod() {
    let folder = city();
    folder.pack("purge", "city = \"1\"", "");
    let mut editor = Editor::on(folder);
    editor.write("purge/main.fronde", "remove tag armed");
    let found = editor.expect("purge/main.fronde", &[("unknown-name", "tag armed")]);
    assert_has(text(&found[0]["message"]), "this removes `armed`, which is still used");
    assert_eq!(editor.shown(&found[0]["relatedInformation"][0]["location"]), "city/map.fronde:7:armed");
}

#[test]
fn manifests_and_translations_are_checked_too() {
    let mut editor = Editor::on(city());
    let manifest = editor.text("city/pack.toml");
    editor.write("city/pack.toml", &manifest.replace("version", "versoin"));
    editor.expect("city/pack.toml", &[("manifest", "versoin")]);
    editor.write("city/pack.toml", &format!("{manifest}[[gates]]\nwins.lwa = \"0%..100%\""));
    editor.expect("city/pack.toml", &[("unknown-name", "lwa")]);
    editor.write("city/pack.toml", &manifest).expect("city/pack.toml", &[]);
    editor.write("city/lang/fr.ftl", "nowhere-name = Nulle part\n");
    editor.expect("city/lang/fr.ftl", &[("missing-translation", ""), ("stale-translation", "nowhere-name")]);
}

#[test]
fn a_change_on_disk_is_read_when_the_editor_tells_of_it() {
    let watches = json!({
        "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } },
        "textDocument": { "publishDiagnostics": { "versionSupport": true } },
    });
    let mut editor = Editor::able_to(&watches, city());
    editor.write(MAIN, "patch unit spy { money: 1 }").expect(MAIN, &[]);
    assert_eq!(editor.heard[0]["method"], "client/registerCapability");
    editor.folder.edit("city/map.fronde", "spy", "agent");
    editor.tell(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": [{ "uri": editor.uri("city/map.fronde"), "type": 2 }] }),
    );
    editor.expect(MAIN, &[("unknown-name", "spy")]);
}

#[test]
fn closing_the_last_file_of_a_pack_clears_its_diagnostics() {
    let folder = city();
    folder.write(MAIN, "patch unit nobody { }");
    let mut editor = Editor::on(folder);
    editor.go_to("city/map.fronde", "spy").expect(MAIN, &[("unknown-name", "nobody")]);
    editor.close("city/map.fronde");
    editor.expect(MAIN, &[]);
}

#[test]
fn an_untitled_file_is_a_lone_one() {
    let mut editor = Editor::on(Folder::new());
    editor
        .write("untitled:Untitled-1", "district a { unrset: 1 }")
        .expect("untitled:Untitled-1", &[("unknown-field", "unrset")]);
}

#[test]
fn a_quick_fix_lands_right_after_accents_emoji_and_a_byte_order_mark() {
    let path = "Mes règles #1 (100%)/été.fronde";
    let line = "district cité { name: \"Île 🏰 e\u{301}\"; borders: [cite] }";
    let mut editor = Editor::on(Folder::new());
    for rules in [line.to_owned(), format!("\u{FEFF}{line}\r\n"), format!("\u{FEFF}# 🔥\r\n\r\n{line}\r\n")] {
        let found = editor.write(path, &rules).expect(path, &[("unknown-name", "cite")]);
        let fixes =
            editor.ask_here("codeAction", json!({ "range": found[0]["range"], "context": { "diagnostics": [] } }));
        assert_eq!(fixes[0]["title"], "Change to `cité`");
        editor.apply(&fixes[0]["edit"]);
        assert_eq!(editor.text(path), rules.replace("[cite]", "[cité]"));
    }
}

#[test]
fn a_quick_fix_changes_only_the_misspelt_part_and_is_offered_only_there() {
    let mut editor = Editor::with("patch unit citty::spy { money: 1 }\n\n# Nothing is wrong here.");
    let mut fixes_on = |line: u32| {
        let range = json!({ "start": { "line": line, "character": 0 }, "end": { "line": line + 1, "character": 0 } });
        editor.ask_here("codeAction", json!({ "range": range, "context": { "diagnostics": [] } }))
    };
    assert!(items(&fixes_on(2)).is_empty());
    let fixes = fixes_on(0);
    editor.apply(&fixes[0]["edit"]);
    assert_has(&editor.text(MAIN), "unit city::spy {");
}
