//! The start and the end, and input that must not end the server.

use serde_json::{Value, json};

use super::editor::{Editor, MAIN, city};
use crate::support::Folder;

fn error_code(editor: &mut Editor, method: &str, parameters: Value) -> Value {
    editor.try_to_ask(method, parameters).unwrap_err()["code"].clone()
}

#[test]
fn it_starts_and_ends_in_order() {
    let mut editor = Editor::launch(Folder::new());
    assert_eq!(error_code(&mut editor, "workspace/symbol", json!({ "query": "" })), -32002);
    assert_eq!(editor.ask("initialize", json!({ "capabilities": {} }))["serverInfo"]["name"], "fronde");
    assert_eq!(editor.ask("shutdown", Value::Null), Value::Null);
    assert_eq!(error_code(&mut editor, "workspace/symbol", json!({ "query": "" })), -32600);
    editor.tell("exit", Value::Null);
    assert_eq!(editor.exit_code(), Some(0));
}

#[test]
fn it_ends_when_told_to_or_left_alone() {
    let mut editor = Editor::on(Folder::new());
    editor.tell("exit", Value::Null);
    assert_eq!(editor.exit_code(), Some(1));
    assert_eq!(Editor::on(Folder::new()).exit_code(), Some(0));
}

#[test]
fn it_ends_with_the_editors_process() {
    // Another server stands in for that process, since it runs until it is stopped.
    let parent = Editor::on(Folder::new());
    let (id, folder) = (parent.process_id(), Folder::new());
    let mut by_message = Editor::launch(Folder::new());
    by_message.initialize(json!({ "processId": id }));
    let mut by_flag = Editor::launch_by(folder.command(&format!("lsp --clientProcessId={id}")), folder);
    by_flag.initialize(json!({}));
    by_message.ask("workspace/symbol", json!({ "query": "" }));
    drop(parent);
    by_message.wait_for_its_end();
    by_flag.wait_for_its_end();
}

#[test]
fn a_process_that_it_never_saw_does_not_end_it() {
    let mut editors = [json!(i32::MAX), json!(0), json!(-1), json!(u64::MAX), json!("me")].map(|id| {
        let mut editor = Editor::launch(Folder::new());
        editor.initialize(json!({ "processId": id }));
        editor
    });
    std::thread::sleep(std::time::Duration::from_millis(1200));
    for editor in &mut editors {
        assert_eq!(editor.ask("workspace/symbol", json!({ "query": "" })), json!([]));
    }
}

#[test]
fn a_malformed_message_gets_an_error_and_the_next_an_answer() {
    let mut editor = Editor::with("tag ‸a");
    for (bytes, code) in [
        (&b"Content-Length: 5\r\n\r\n{oops"[..], -32700),
        (b"Content-Length: 2\r\n\r\n\xFF\xFE", -32700),
        (b"Content-Length: 2\r\n\r\n[]", -32600),
        (b"Content-Length: 2\r\n\r\n{\"too\":\"long\"}", -32700),
        (b"Content-Length: many\r\n\r\n{}", -32700),
        (b"Content-Length: 99999999999999999\r\n\r\n{}", -32700),
        (b"Hello\r\n\r\n", -32700),
        (b"Content-Length: 23\r\n\r\n{\"id\":1.5,\"method\":\"a\"}", -32600),
    ] {
        editor.send_bytes(bytes);
        assert_eq!(editor.response()["error"]["code"], code, "{}", bytes.escape_ascii());
        assert_ne!(editor.ask_here("hover", json!({})), Value::Null);
    }
    assert_eq!(error_code(&mut editor, "textDocument/hover", json!({ "position": -1 })), -32602);
    assert_eq!(error_code(&mut editor, "textDocument/dance", json!({})), -32601);
    editor.tell("textDocument/didChange", json!(7));
    editor.tell("$/cancelRequest", json!({ "id": 1 }));
    assert_ne!(editor.ask_here("hover", json!({})), Value::Null);
    assert_eq!(editor.heard.len(), 1);
    assert_eq!(editor.heard[0]["method"], "window/logMessage");
}

#[test]
fn places_that_do_not_exist_have_no_answer() {
    let mut editor = Editor::with("# 😀\n");
    for uri in
        [editor.uri(MAIN), editor.uri("nowhere.fronde"), editor.uri("city"), "git:/a.fronde".into(), String::new()]
    {
        for (line, character) in [(0, 3), (0, u32::MAX), (u32::MAX, 0)] {
            let at = json!({ "textDocument": { "uri": uri }, "position": { "line": line, "character": character } });
            assert_eq!(editor.ask("textDocument/hover", at), Value::Null);
        }
    }
}

#[test]
fn a_change_to_part_of_a_file_is_understood() {
    let mut editor = Editor::with("tag a\r\ndistrict b { name: \"😀\"; ‸income: 1 }");
    let range = json!({ "start": editor.cursor["position"], "end": { "line": 1, "character": 31 } });
    let (document, change) =
        (json!({ "uri": editor.uri(MAIN), "version": 2 }), json!({ "range": range, "text": "unrest" }));
    editor.tell("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    assert!(editor.ask_here("hover", json!({})).to_string().contains("var unrest"));
}

#[test]
fn every_request_is_answered_at_every_keystroke() {
    let rules = "order é(d: District) {\n  do { if any(u in d.units) { say \"😀\\{ {d.name}\" } } # (\n}";
    let whole = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 9, "character": 0 } });
    let more =
        json!({ "range": whole, "context": { "diagnostics": [] }, "options": { "tabSize": 2, "insertSpaces": true } });
    let mut editor = Editor::on(city());
    for (at, _) in rules.char_indices() {
        editor.write(MAIN, &format!("{}‸", &rules[..at]));
        for request in ["completion", "hover", "definition", "documentSymbol", "codeAction", "inlayHint", "formatting"]
        {
            editor.ask_here(request, more.clone());
        }
    }
    editor.write(MAIN, rules).expect(MAIN, &[]);
}
