//! The server speaks the editor's language, unless it is given one.

use serde_json::json;

use super::editor::{Editor, MAIN, city, hover, text};
use crate::support::assert_has;

const COUNT: &str = "let a: Int = ‸count(u in units)";

fn in_locale(locale: &str) -> Editor {
    let mut editor = Editor::launch(city());
    editor.initialize(json!({ "locale": locale }));
    editor
}

#[test]
fn the_locale_chooses_unless_the_command_did() {
    for (locale, wanted) in [("fr", "Le nombre"), ("FR_ca", "Le nombre"), ("de", "How many"), ("", "How many")] {
        assert_has(&hover(&mut in_locale(locale), COUNT), wanted);
    }
    for (arguments, variable, locale, wanted) in [
        ("lsp --lang en", None, Some("fr"), "How many"),
        ("lsp", Some(("FRONDE_LANG", "fr")), Some("en"), "Le nombre"),
        ("lsp", Some(("LC_ALL", "fr_FR.UTF-8")), None, "How many"),
    ] {
        let folder = city();
        let mut command = folder.command(arguments);
        command.env_remove("FRONDE_LANG").envs(variable);
        let mut editor = Editor::launch_by(command, folder);
        editor.initialize(json!({ "locale": locale }));
        assert_has(&hover(&mut editor, COUNT), wanted);
    }
}

#[test]
fn problems_fixes_hints_and_refusals_are_in_french() {
    let mut editor = in_locale("fr");
    let found = editor.write(MAIN, "unit a { side: law; faction: amry }").diagnostics(MAIN);
    assert_has(
        &text(&found[0]["message"]).replace(['\u{a0}', '\u{202f}'], " "),
        "\nconseil : vouliez-vous dire `army` ?",
    );
    let range = &found[0]["range"];
    let fixes = editor.ask_here("codeAction", json!({ "range": range, "context": { "diagnostics": [] } }));
    assert_eq!(fixes[0]["title"], "Remplacer par `army`");

    editor.write(MAIN, "order ‸wait { do { heat -= 1 } }");
    let line = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 1, "character": 0 } });
    assert_has(text(&editor.ask_here("inlayHint", json!({ "range": line }))[0]["tooltip"]), "La valeur par défaut");
    let refusal = editor.try_to_ask("textDocument/rename", editor.here(json!({ "newName": "2nd" }))).unwrap_err();
    assert_has(text(&refusal["message"]), "`2nd` ne peut pas être un nom");

    editor.write(MAIN, "unit {").ask_here("formatting", json!({ "options": { "tabSize": 2, "insertSpaces": true } }));
    assert_has(&editor.messages(), "erreur de syntaxe");
}

#[test]
fn what_a_pack_says_is_translated_if_it_has_the_editors_language() {
    let sweep = "## Clears the cellars.\norder ‸sweep(here: District) { do { here.unrest -= 5 } }";
    let mut editor = in_locale("fr-CA");
    assert_has(&hover(&mut editor, sweep), "Choose a district.");
    editor.write("city/lang/fr.ftl", "sweep-doc = Vide les caves.\ngrain-phrase = le grenier\n");
    let shown = hover(&mut editor, sweep);
    assert_has(&shown, "Vide les caves.");
    assert_has(&shown, "un quartier");
    assert_has(&hover(&mut editor, "phrase \"the store\"\nvar ‸grain: 0..9"), "\"le grenier\"");
}
