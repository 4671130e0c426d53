//! Renaming: what follows, and what is refused.

use serde_json::{Value, json};

use super::editor::{Editor, MAIN, city, text};
use crate::support::{Folder, assert_has, assert_lacks, in_project};

fn try_to_rename(editor: &mut Editor, new: &str) -> Result<Value, String> {
    let outcome = editor.try_to_ask("textDocument/rename", editor.here(json!({ "newName": new })));
    outcome.map_err(|error| text(&error["message"]).into())
}

fn rename(editor: &mut Editor, new: &str) {
    let edit = try_to_rename(editor, new).unwrap();
    editor.apply(&edit);
}

#[test]
fn every_use_follows_and_nothing_else() {
    let mut editor = Editor::on(city());
    for (marked, new, wanted) in [
        (
            "var ‸pain: Int # pain\neffect a(u: Unit) { say \"😀 pain {pain}\"; city::pain += 1 }\nfn b(pain: Int) -> Int { pain }",
            "blé",
            "var blé: Int # pain\neffect a(u: Unit) { say \"😀 pain {blé}\"; city::blé += 1 }\nfn b(pain: Int) -> Int { pain }",
        ),
        (
            "patch kind unit { ‸zeal: Int = 0 }\npatch unit spy { zeal += 1 }\nmodify zeal(u): value + 1\nfn a(u: Unit) -> Int { zeal(u) + u.zeal }",
            "b",
            "patch kind unit { b: Int = 0 }\npatch unit spy { b += 1 }\nmodify b(u): value + 1\nfn a(u: Unit) -> Int { b(u) + u.b }",
        ),
        (
            "kind ‸card (cards) { takes parameters }\ncard a { }\nfn b(c: Card) -> CardType { c.type }",
            "carte_rare",
            "kind carte_rare (cards) { takes parameters }\ncarte_rare a { }\nfn b(c: CarteRare) -> CarteRareType { c.type }",
        ),
        (
            "phrase \"{d} burns\"\nfn a(d: District) -> Bool { ‸d.unrest > 1 }",
            "x",
            "phrase \"{x} burns\"\nfn a(x: District) -> Bool { x.unrest > 1 }",
        ),
        ("tag e\u{301}lite\r\norder a { needs: [2 ‸élite] }", "b", "tag b\r\norder a { needs: [2 b] }"),
        (
            "tag ‸a\nunit b { side: law; faction: nobody; tags: [a] }",
            "c",
            "tag c\nunit b { side: law; faction: nobody; tags: [c] }",
        ),
    ] {
        rename(editor.write(MAIN, marked), new);
        assert_eq!(editor.text(MAIN), wanted);
    }
}

#[test]
fn what_would_break_or_change_the_game_is_refused() {
    let mut editor = Editor::on(city());
    for (marked, new, reason) in [
        ("tag ‸a", "two words", "cannot be a name"),
        ("tag ‸a", "2nd", "cannot be a name"),
        ("tag ‸a", "", "cannot be a name"),
        ("tag ‸a", "where", "is a word of the language"),
        ("tag ‸a", "north", "`north` is defined twice"),
        ("tag ‸a", "heat", "the pack `base` already has something called `heat`"),
        ("let a: Int = ‸heat", "b", "belongs to `base`, which comes with Fronde"),
        ("unit a { ‸name: \"A\" }", "b", "is given by the language"),
        ("modify stealth(u): ‸value", "b", "is given by the language"),
        ("kind card { }\nvar a: ‸Card?", "Carte", "named after the kind `card`"),
        ("var ‸a: Int\nfn b(n: Int) -> Int { n + a }", "n", "would change the meaning of main.fronde, line 2"),
        ("fn a(‸n: Int) -> Int { n + heat }", "heat", "would change the meaning"),
        ("order a(‸here: District) { }", "place", "would change the meaning"),
        ("order a(‸place: District) { }", "here", "would change the meaning"),
        ("fn a(‸us: Side) -> Int { move.cooldown + spy.ap + recruit(spy, north).ap }", "s", "there is no `us` here"),
        ("fn ‸gauge_fear() -> Int { heat }", "fear", "finds this by `gauge_`"),
        ("tag ‸a\nunit b { tags: [a] side }", "c", "An error hides what `a` means in main.fronde, line 2"),
        ("# ‸tag", "b", "no name here"),
    ] {
        assert_has(&try_to_rename(editor.write(MAIN, marked), new).expect_err(marked), reason);
    }
}

#[test]
fn the_editor_learns_beforehand_whether_it_can() {
    let mut editor = Editor::with("patch unit city::s‸py { }");
    let range = editor.ask_here("prepareRename", json!({}));
    assert_eq!(editor.covered(MAIN, &range), "spy");
    let asked = editor.write(MAIN, "patch ‸unit spy { }").here(json!({}));
    assert_has(text(&editor.try_to_ask("textDocument/prepareRename", asked).unwrap_err()["message"]), "`base`");
}

#[test]
fn mods_follow_and_their_names_are_respected() {
    let folder = city();
    folder.pack("winter", "city = \"1\"", "patch unit spy { money: 1 }\ntag frozen");
    let mut editor = Editor::on(folder);
    assert_has(&try_to_rename(editor.go_to("city/map.fronde", "spy"), "frozen").unwrap_err(), "already has");
    rename(&mut editor, "agent");
    assert_has(&editor.text("winter/main.fronde"), "patch unit agent {");
    assert_has(&editor.messages(), "add `\"spy\" = \"agent\"` under [renamed]");
    editor.folder.write("winter/old.fronde", b"# \xE9t\xE9");
    assert_has(&try_to_rename(editor.go_to("city/map.fronde", "agent"), "spy").unwrap_err(), "cannot be read");
}

#[test]
fn gates_and_translations_follow() {
    let rules = "district hall { }
level dawn { name: \"Dawn\"; turns: 1; on start { for d in districts { say \"{d} wakes.\" } } }";
    let folder = Folder::new();
    folder.pack("city", "base = \"1\"\n[[gates]]\nlevel = \"dawn\"", rules);
    let french = "# source: Hall
hall-name = la Halle
# source: Dawn
dawn-name = Aube
# source: { $d } wakes.
dawn-start = { dawn-name } : { $d } est { $d-gender ->
    [f] levée
   *[m] levé
  }.
";
    folder.write("city/lang/fr.ftl", french);
    assert_has(&folder.run("check city").out, "0 errors, 0 warnings");
    let mut editor = Editor::on(folder);
    rename(editor.go_to(MAIN, "dawn"), "réveil");
    rename(editor.go_to(MAIN, "d in"), "place");
    assert_has(&editor.text("city/pack.toml"), "level = \"réveil\"");
    assert_eq!(editor.text("city/lang/fr.ftl"), french.replace("dawn-", "reveil-").replace("$d", "$place"));
    assert_has(&editor.folder.run("check city").out, "0 errors, 0 warnings");
    assert_lacks(&editor.messages(), "translation");

    // With no `name`, players read the new one.
    rename(editor.go_to(MAIN, "hall"), "market");
    assert_has(&editor.text("city/lang/fr.ftl"), "market-name = la Halle");
    assert_has(&editor.messages(), "check their translation in fr.ftl, line 2");
}

#[test]
fn a_real_chapter_and_its_mods_still_pass_their_tests() {
    let folder = Folder::new();
    for pack in ["paris-1830", "paris-hard-times", "paris-rumours"] {
        folder.copy(&in_project("content").join(pack), pack);
    }
    let mut editor = Editor::on(folder);
    rename(editor.go_to("paris-1830/map.fronde", "halles {"), "marché");
    assert_lacks(&editor.text("paris-1830/lang/fr.ftl"), "halles-");
    assert_has(&editor.folder.run("check .").out, "0 errors, 0 warnings");
    assert_has(&editor.folder.run("test paris-hard-times").out, " 0 failed");
}
