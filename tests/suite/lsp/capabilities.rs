//! An editor is sent only what it has announced that it can take.

use serde_json::{Value, json};

use super::editor::{Editor, MAIN, city, items, text};
use crate::support::assert_has;

/// One that announces nothing, and one that can do the usual, each with this text open.
fn bare_and_usual(marked: &str) -> [Editor; 2] {
    let mut editors = [Editor::able_to(&json!({}), city()), Editor::on(city())];
    for editor in &mut editors {
        editor.write(MAIN, marked);
    }
    editors
}

#[test]
fn the_server_offers_only_what_the_editor_can_use() {
    let bare = Editor::launch(city()).initialize(json!({ "capabilities": {} }));
    assert_eq!((&bare["renameProvider"], &bare["codeActionProvider"]), (&json!(true), &json!(false)));
    let usual = Editor::launch(city()).initialize(json!({}));
    assert_eq!(usual["renameProvider"], json!({ "prepareProvider": true }));
    assert_eq!(usual["codeActionProvider"], json!({ "codeActionKinds": ["quickfix"] }));
    let other_units = json!({ "capabilities": { "general": { "positionEncodings": ["utf-8", "utf-16"] } } });
    assert_eq!(Editor::launch(city()).initialize(other_units).get("positionEncoding"), None);
}

#[test]
fn descriptions_are_in_the_editors_favourite_format() {
    let rules = "let a: Int = ‸count(u in units)";
    let shown = bare_and_usual("let a: Int = cou‸").map(|mut editor| {
        let completions = editor.ask_here("completion", json!({}));
        let count = items(&completions).iter().find(|item| item["label"] == "count").unwrap();
        assert_eq!((count.get("insertTextFormat"), count.get("tags")), (None, None));
        (
            editor.write(MAIN, rules).ask_here("hover", json!({}))["contents"]["kind"].take(),
            count["documentation"].clone(),
        )
    });
    assert_eq!(shown[0], (json!("plaintext"), json!("How many match.")));
    assert_eq!(shown[1], (json!("markdown"), json!({ "kind": "markdown", "value": "How many match." })));
    let prefers = json!({ "textDocument": { "hover": { "contentFormat": ["html", "plaintext", "markdown"] } } });
    let hover = Editor::able_to(&prefers, city()).write(MAIN, rules).ask_here("hover", json!({}));
    assert_eq!(hover["contents"]["kind"], "plaintext");
}

#[test]
fn newer_icons_go_only_to_an_editor_that_lists_them() {
    let highest = |list: Value| items(&list).iter().map(|item| item["kind"].as_u64().unwrap()).max().unwrap();
    let [mut bare, mut usual] = bare_and_usual("tag b\nlet a: Int = ‸alert_heat");
    for request in ["completion", "documentSymbol"] {
        assert!(highest(bare.ask_here(request, json!({}))) <= 18, "{request}");
        assert!(highest(usual.ask_here(request, json!({}))) > 18, "{request}");
    }
    assert!(highest(bare.ask("workspace/symbol", json!({ "query": "" }))) <= 18);
}

#[test]
fn related_places_join_the_message_where_they_cannot_be_shown() {
    let [mut bare, mut usual] = bare_and_usual("tag twin\ntag twin");
    let (found, full) = (bare.diagnostics(MAIN).remove(0), usual.diagnostics(MAIN).remove(0));
    let label = text(&full["relatedInformation"][0]["message"]);
    assert_eq!(found["message"], format!("{}\nin main.fronde, line 1: {label}", text(&full["message"])));
    assert_eq!(Vec::from_iter(found.as_object().unwrap().keys()), ["range", "severity", "code", "source", "message"]);
    assert_eq!(bare.published[&bare.uri(MAIN)].get("version"), None);
    assert_eq!(usual.published[&usual.uri(MAIN)]["version"], 1);
}

#[test]
fn quick_fixes_are_only_for_an_editor_that_takes_them() {
    let fixes = |editor: &mut Editor| {
        let found = editor.write(MAIN, "unit a { side: law; faction: amry }").diagnostics(MAIN);
        editor.ask_here("codeAction", json!({ "range": found[0]["range"], "context": { "diagnostics": [] } }))
    };
    assert_eq!(fixes(&mut Editor::able_to(&json!({}), city())), Value::Null);
    assert_eq!(fixes(&mut Editor::on(city()))[0]["isPreferred"], true);
    let plain = json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } } });
    let fix = &fixes(&mut Editor::able_to(&plain, city()))[0];
    assert_has(text(&fix["title"]), "army");
    assert_eq!(fix.get("isPreferred"), None);
}

#[test]
fn a_bare_editor_gets_plain_places_and_edits_and_is_asked_nothing() {
    let mut bare = Editor::able_to(&json!({}), city());
    let keys = |answer: Value| Vec::from_iter(answer.as_object().unwrap().keys().cloned());
    bare.write(MAIN, "let ‸a: Int = 1").diagnostics(MAIN);
    assert_eq!(keys(bare.ask_here("definition", json!({}))), ["uri", "range"]);
    assert_eq!(keys(bare.ask_here("rename", json!({ "newName": "b" }))), ["changes"]);
    assert_eq!(bare.heard, [Value::Null; 0]);
}
