//! Hovers, inlay hints and formatting.

use serde_json::{Value, json};

use super::editor::{Editor, MAIN, city, hover, items, position, text};
use crate::support::{assert_has, assert_lacks};

const SWEEP: &str = "## Clears the cellars.\norder ‸sweep(here: District) {\n  ap: 2\n  do { here.unrest -= 5 }\n}";

#[test]
fn a_definition_shows_its_doc_and_its_rule_text() {
    let mut editor = Editor::on(city());
    let shown = hover(&mut editor, SWEEP);
    assert!(shown.starts_with("```fronde\norder sweep(here: District)\n```\n\nClears the cellars.\n\n"), "{shown}");
    assert_has(&shown, "AP 2");
    assert_has(&shown, "- Choose a district.\n- 5 less unrest");
    let shown = hover(&mut editor, &SWEEP.replace("unrest", "unrst"));
    assert_has(&shown, "Clears the cellars.\n\nIts rule text is shown when the pack has no error.");
}

#[test]
fn rule_text_is_in_the_language_of_the_pack() {
    let folder = city();
    folder.edit("city/pack.toml", "[dependencies]", "language = \"fr\"\n[dependencies]");
    assert_has(&hover(&mut Editor::on(folder), SWEEP), "quartier");
}

#[test]
fn other_names_show_how_they_are_declared() {
    let mut editor = Editor::on(city());
    for (marked, wanted) in [
        ("order a { ‸cooldown: 1 }", "cooldown: 0.. = 0\n```\n\nThe turns that a side must let pass"),
        ("effect a() { ‸spawn(spy, north) }", "effect spawn(t: UnitType, d: District) -> Unit\n```\n\nPuts a unit"),
        ("set ‸alert_heat = 1", "setting alert_heat: Int = 50\n```\n\nFrom this Heat"),
        ("let a: Int = north.‸unrest", "var unrest: 0..100\n```\n\nHow near it is to rising"),
        ("phrase \"the store\"\nvar ‸grain: 0..9", "var grain: 0..9\n```\n\nIn rule text: \"the store\""),
        ("## Not about it.\neffect a() { for u in units { arrest(‸u) } }", "u: Unit\n```$"),
        ("## Of the enum.\nenum Sky { ‸grey }", "Sky.grey\n```$"),
        ("## In store.\n# allow(unused)\nvar ‸grain: 0..9", "var grain: 0..9\n```\n\nIn store.$"),
        ("## In store. # allow(unused)\nvar ‸grain: 0..9", "var grain: 0..9\n```\n\nIn store.$"),
        ("unit a { on ‸lost { } }", "hook lost\n```\n\nIt has been killed."),
        ("on ‸arrived(u) { }", "event arrived(unit: Unit)\n```\n\nAfter a move or a `relocate`."),
        ("let a: Int = ‸count(u in units)", "How many match."),
    ] {
        assert_has(&(hover(&mut editor, marked) + "$"), wanted);
    }
}

#[test]
fn what_an_author_wrote_stays_text() {
    let mut editor = Editor::on(city());
    let shown = hover(&mut editor, "## 1. ![a](b) <img src=c> *d* `<e>` \u{1b}\ntag ‸a");
    assert_has(&shown, r"1\. !\[a\](b) \<img src=c\> \*d\* `<e>` ?");
    assert_has(&hover(&mut editor, "## ``` <b>\ntag ‸a"), r"\`\`\` \<b\>");
    let rules = "district b { name: \"[x](y)\" }\norder ‸a { do { b.unrest += 1 } }";
    assert_has(&hover(&mut editor, rules), r"\[x\](y)");
    assert_has(&hover(&mut editor, &rules.replace("[x](y)", "`x` www.y.fr")), r"\`x\` www\.y.fr");
    let plain = json!({ "textDocument": { "hover": { "contentFormat": ["plaintext"] } } });
    assert_lacks(&hover(&mut Editor::able_to(&plain, city()), rules), "\\");
}

#[test]
fn an_order_that_states_no_priority_shows_the_one_it_gets() {
    let rules = "effect burn(d: District) priority 2 { d.unrest += 1 }
order brûler(here: District) { do { burn(here) } }
order wait { do { heat -= 1 } }
order hurry { priority: 1; do { burn(north) } }
";
    let mut editor = Editor::with(rules);
    let mut hints_from = |offset| {
        let range = json!({ "start": position(rules, offset), "end": position(rules, rules.len()) });
        editor.ask_here("inlayHint", json!({ "range": range }))
    };
    let (hints, later) = (hints_from(0), hints_from(rules.find("order wait").unwrap()));
    assert_eq!(items(&later), &items(&hints)[1..]);
    assert_has(text(&hints[0]["tooltip"]), "`burn`");
    let written = |hint: &Value| {
        let range = json!({ "start": hint["position"], "end": hint["position"] });
        json!({ "range": range, "newText": format!(" <{}>", text(&hint["label"])) })
    };
    let shown = editor.edited(MAIN, &items(&hints).iter().map(written).collect::<Vec<_>>());
    assert_eq!(shown, rules.replace(") { do", ") <priority 2> { do").replace("wait", "wait <priority 6>"));
}

fn format(editor: &mut Editor, rules: &str) -> Value {
    editor.write(MAIN, rules).ask_here("formatting", json!({ "options": { "tabSize": 8, "insertSpaces": false } }))
}

#[test]
fn formatting_touches_only_the_lines_that_change_and_keeps_their_ends() {
    let mut editor = Editor::on(city());
    let edits = format(&mut editor, "\u{FEFF}tag   a\r\ntag b\r\ndistrict é{name:\"😀\"}");
    assert_eq!(items(&edits).len(), 2);
    let formatted = editor.edited(MAIN, items(&edits));
    assert_eq!(formatted, "\u{FEFF}tag a\r\ntag b\r\ndistrict é { name: \"😀\" }\r\n");
    assert_eq!(format(&mut editor, &formatted), json!([]));
}

#[test]
fn a_file_with_a_syntax_error_is_left_alone_and_the_reason_given() {
    let mut editor = Editor::on(city());
    assert_eq!(format(&mut editor, "tag   a\nunit {"), Value::Null);
    assert_has(&editor.messages(), "syntax error");
}

#[test]
fn a_child_shows_where_its_fields_come_from() {
    let rules = "template unit crowd { side: revolution; faction: workers\n money: 4 }\nunit ‸child like crowd { }";
    let shown = hover(&mut Editor::on(city()), rules);
    assert!(shown.contains("It inherits") && shown.contains("`money` (main.fronde, line 2)"), "{shown}");
}
