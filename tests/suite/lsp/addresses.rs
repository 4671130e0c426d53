//! Addresses are escaped as RFC 3986 asks, or spelt as the editor has spelt them.

use serde_json::json;

use super::editor::{Editor, MAIN, city, text};
use crate::support::{Folder, assert_lacks};

fn open(editor: &mut Editor, uri: &str, rules: &str) {
    let document = json!({ "uri": uri, "languageId": "fronde", "version": 1, "text": rules });
    editor.tell("textDocument/didOpen", json!({ "textDocument": document }));
}

/// The address of the file that declares the name at a column of the first line.
fn home_of(editor: &mut Editor, uri: &str, column: u32) -> String {
    let at = json!({ "textDocument": { "uri": uri }, "position": { "line": 0, "character": column } });
    text(&editor.ask("textDocument/definition", at)["uri"]).into()
}

#[test]
fn every_sign_that_a_path_may_not_hold_is_escaped() {
    let mut names = vec![("été #1 [100%] {^}", "%C3%A9t%C3%A9%20%231%20%5B100%25%5D%20%7B%5E%7D")];
    names.extend(cfg!(unix).then_some(("<bundled>?|", "%3Cbundled%3E%3F%7C")));
    for (name, escaped) in names {
        let mut editor = Editor::on(city());
        editor.folder.write(&format!("city/{name}/a.fronde"), "let far: Int = 1");
        let found = editor.write(MAIN, "let near: Int = ‸far").ask_here("definition", json!({}));
        assert_eq!(found["uri"], format!("{}/{escaped}/a.fronde", editor.uri("city")));
    }
}

#[test]
fn a_bundled_file_has_the_address_of_its_copy() {
    let mut editor = Editor::with("set ‸alert_heat = 1");
    let found = editor.ask_here("definition", json!({}));
    assert_lacks(text(&found["uri"]), "%3C");
    assert!(editor.shown(&found).starts_with("home/bundled/base/"));
}

#[test]
fn answers_spell_a_file_and_its_folders_as_the_editor_did() {
    let folder = Folder::new();
    folder.pack("city", "base = \"1\"", "").write("city/é (1)/a.fronde", "let far: Int = 1");
    folder.write("city/é (1)/b+.fronde", "let near: Int = far");
    let mut editor = Editor::on(folder);
    let theirs = format!("{}/%c3%a9%20%281%29", editor.uri("city"));
    // It is not open, so the request alone gives its spelling.
    let asked = format!("{theirs}/b%2B.fronde");
    assert_eq!(home_of(&mut editor, &asked, 5), asked);
    assert_eq!(home_of(&mut editor, &asked, 17), format!("{theirs}/a.fronde"));
}

#[test]
fn problems_move_to_the_address_under_which_a_file_is_opened() {
    let (mut editor, faulty) = (Editor::on(city()), "let a: Int = nothing");
    editor.folder.write("city/é.fronde", faulty);
    editor.write(MAIN, "").expect("city/é.fronde", &[("unknown-name", "nothing")]);
    let theirs = format!("{}/%c3%a9.fronde", editor.uri("city"));
    open(&mut editor, &theirs, faulty);
    editor.expect("city/é.fronde", &[]);
    editor.write(MAIN, "\n").diagnostics(MAIN);
    editor.ask("workspace/symbol", json!({ "query": "" }));
    assert_eq!(editor.published[&theirs]["diagnostics"][0]["code"], "unknown-name");
}
