//! A pack that was written before `base` gained a word, and has that word for itself, is none the worse.

use std::collections::BTreeSet;
use std::fs;

use fronde::{Content, Save, Setup};

use super::{assert_sound, town};
use crate::support::{BASE, CITY, Folder, assert_has, in_project};

/// The words of the grammar and the built-in ones that came after the first release.
const NEW_WORDS: &str = "like template sheet mod at weighted after abs following point_at picture backdrop";

fn added_to_base() -> Vec<String> {
    let manifest = fs::read_to_string(in_project("content/base/pack.toml")).unwrap();
    manifest.split_once("\nadded = [").unwrap().1.split('"').skip(1).step_by(2).map(str::to_owned).collect()
}

fn new_words() -> BTreeSet<String> {
    let added = added_to_base().into_iter().map(|name| name.rsplit('.').next().unwrap().to_owned());
    added.chain(NEW_WORDS.split(' ').map(str::to_owned)).collect()
}

/// Each has `W` for a name of its own, in one of the ways that the language allows.
const USES: [&str; 13] = [
    "var W: Int = 3\ntest \"t\" { W += 1; expect W == 4 and 2 * W == 8 }",
    "fn W(n: Int) -> Int { n + 1 }\nmodify W(n): value * 2\ntest \"t\" { expect W(2) == 6 }",
    "let W: Int = 2\nmodify W: value + 1\ntest \"t\" { expect W == 3 }",
    "effect W(d: District) { d.unrest = 9 }\ntest \"t\" { W(north); expect north.unrest == 9 }",
    "tag W\norder o(here: District) { needs: [2 W] }\nunit u { side: law; faction: army; tags: [W] }
test \"t\" { expect u is W }",
    "event W(n: Int)\non W(n) { heat = n }\ntest \"t\" { emit W(4); expect heat == 4 }",
    "enum Sort { W, other }\nvar s: Sort = W\ntest \"t\" { expect W == s and [W, other] has s }",
    "kind thing { W: Int = 1 }\nthing one { W: 2 }\nmodify W(x): value + 1\ntest \"t\" { expect W(one) == 3 }",
    "kind W { size: Int = 1 }\nW one { size: 2 }\npatch W one { size += 1 }\ntest \"t\" { expect one.size == 3 }",
    "kind thing (W) in level { }\npatch level only { thing one { } }\ntest \"t\" { expect level.W == W }",
    "order W(here: District) { do { here.unrest = 7 } }
test \"t\" { give(law, W(north)); resolve_through(orders); expect north.unrest == 7 }",
    "test \"t\" { let W = 2; for d in districts where W > 1 { W += 1 }; expect W > 2 }",
    "patch level only { var W: Int = 5; on start { W += 1 } }\ntest \"t\" { expect W == 6 }",
];

#[track_caller]
fn assert_keeps_its_meaning(rules: &str) {
    let content = Content::from_text("old", &format!("level only {{ turns: 2 }}\n{rules}\n{CITY}"));
    let findings: Vec<String> = content.check().iter().map(ToString::to_string).collect();
    assert!(findings.is_empty(), "{rules}\n{findings:#?}");
    let failures: Vec<_> = content.test("").unwrap().into_iter().filter_map(|test| test.failure).collect();
    assert!(failures.is_empty(), "{rules}\n{failures:?}");
}

#[test]
fn each_new_word_is_free_for_any_name() {
    let released = declared_in("tests/released/packs/base");
    for word in new_words().iter().filter(|word| word.starts_with(char::is_lowercase)) {
        // An order had `secret` before an objective did, so `modify secret(x)` has always needed its type.
        let was_a_field = released.iter().any(|name| name.ends_with(&format!(".{word}")));
        let was_taken = |uses: &str| {
            (was_a_field && uses.contains("modify W(x)"))
                || (released.contains(&format!("level.{word}"))
                    && (uses.contains("level.W") || uses.contains("{ var W")))
        };
        for uses in USES.iter().filter(|uses| !was_taken(uses)) {
            assert_keeps_its_meaning(&uses.replace('W', word));
        }
    }
    assert_keeps_its_meaning("modify secret(o): true");
    assert_keeps_its_meaning("modify only_orders(l): [move]\ntest \"t\" { expect only.only_orders == [move] }");
    assert_keeps_its_meaning(
        "enum Strategy { bold }\nenum Appointment { early }\ntest \"t\" { expect count(Strategy) == 1 }",
    );
}

#[test]
fn a_kind_of_base_can_be_given_a_member_that_base_has_gained_too() {
    for (kind, member) in added_to_base().iter().filter_map(|name| name.split_once('.')) {
        let things = "patch level only { objective aim { side: law; goal: heat > 90 }; hint tip { } }";
        let one = [("level", "only"), ("objective", "aim"), ("hint", "tip"), ("side", "law"), ("district", "north")];
        let one = one.into_iter().find(|known| known.0 == kind).unwrap_or_else(|| panic!("no example of a {kind}")).1;
        let path = if ["objective", "hint"].contains(&kind) { format!("only.{one}") } else { one.into() };
        assert_keeps_its_meaning(&format!(
            "{things}\npatch kind {kind} {{ var {member}: Int = 1 }}\npatch {kind} {path} {{ {member}: 4 }}
test \"t\" {{ {one}.{member} += 1; resolve(); expect {one}.{member} == 5 }}"
        ));
        assert_keeps_its_meaning(&format!(
            "{things}\npatch kind {kind} {{ hook {member} }}\npatch {kind} {path} {{ on {member} {{ heat = 3 }} }}
test \"t\" {{ run {one}.{member}; expect heat == 3 }}"
        ));
    }
}

#[test]
fn a_word_of_a_pack_that_does_not_know_base_comes_first_too() {
    let folder = Folder::new();
    folder.pack("tools", "", "fn cut(n: Int) -> Int { n / 2 }");
    let rules = "level only { turns: 1 }\ntest \"t\" { base::cut(north, south); expect cut(8) == 4 }";
    folder.pack("town", &format!("{BASE}\ntools = \"1\"\n[lints]\nallow = [\"unused\"]"), &format!("{rules}\n{CITY}"));
    assert_sound(&folder, "town");
}

#[test]
fn a_packs_state_keeps_its_key_in_a_save() {
    let rules = "var reserve: Int = 3\npatch kind district { var _cut: Int = 2 }\nlevel only { turns: 2 }";
    let game = Content::from_text("old", &format!("{rules}\n{CITY}")).start(&Setup::default()).unwrap();
    let text = game.save().unwrap().to_json();
    let state = &serde_json::from_str::<serde_json::Value>(&text).unwrap()["state"];
    assert_eq!((state["reserve"].as_i64(), state["district._cut[north]"].as_i64()), (Some(3), Some(2)));
    assert!(state["base::reserve"].is_array() && Save::from_json(&text).is_ok());
}

#[test]
fn a_let_that_a_kind_gains_leaves_a_packs_own_word_alone() {
    let folder = Folder::new();
    let manifest = "[pack]\nname = \"tools\"\nversion = \"1.1.0\"\nadded = [\"thing.size\"]";
    folder.write("tools/pack.toml", manifest).write("tools/a.fronde", "kind thing { n: Int; let size: Int = 1 }");
    folder.pack("old", "tools = \"1\"", "let size: Int = 2\nthing a { n: size }\ntest \"t\" { expect a.n == 2 }");
    folder.pack("new", "tools = \"1\"", "thing a { n: size }\ntest \"t\" { expect a.n == 1 }");
    assert_sound(&folder, "old new");
}

#[test]
fn borders_are_known_before_play_unless_something_cuts_or_joins() {
    let rules = "fn way() -> Int { distance(north, south) }\nvar steps: Int = way()\nlevel only { turns: 2 }";
    assert_sound(&town(&format!("{rules}\ntest \"t\" {{ expect steps == 1 }}")), "town");
    let cutting = town(&format!("{rules}\non turn_begins() {{ cut(north, south) }}"));
    assert_has(&cutting.sole_finding("town"), "not-constant");
}

/// The words that a folder's rules declare: at the top of a file as `name`, and in a kind as `kind.name`.
fn declared_in(folder: &str) -> BTreeSet<String> {
    let mut names = Vec::new();
    let files = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "fronde")) {
        let (text, mut kind) = (fs::read_to_string(path).unwrap(), None);
        for line in text.lines() {
            let words: Vec<&str> = line
                .split(|sign: char| !sign.is_alphanumeric() && sign != '_')
                .filter(|word| !word.is_empty())
                .collect();
            let is_a_member = line.starts_with("  ") && !line.starts_with("   ") && !line.trim_start().starts_with('#');
            match (&words[..], kind) {
                _ if line.starts_with('}') => kind = None,
                (["var" | "let" | "hook", name, ..], Some(kind)) if is_a_member => names.push(format!("{kind}.{name}")),
                (["phrase" | "in" | "visible" | "present" | "one" | "takes" | "players", ..], _) => {}
                ([name, ..], Some(kind)) if is_a_member => names.push(format!("{kind}.{name}")),
                _ if !line.starts_with(|sign: char| sign.is_alphabetic() || sign == '_') => {}
                (["patch", "kind", name, ..], _) => kind = Some(*name),
                (["kind", name, rest @ ..], _) => {
                    kind = Some(*name);
                    names.extend(
                        rest.iter()
                            .chain([name])
                            .filter(|word| !["in", "makes"].contains(word))
                            .map(|word| word.to_string()),
                    );
                }
                (["private", "var", name, ..], _) => names.push(name.to_string()),
                (["private" | "on" | "modify" | "patch" | "set", ..], _) => {}
                ([_, name, ..], _) => names.push(name.to_string()),
                _ => {}
            }
        }
    }
    names.into_iter().collect()
}

#[test]
fn all_that_base_has_gained_is_listed_in_its_manifest() {
    let (added, released) = (added_to_base(), declared_in("tests/released/packs/base"));
    assert!(released.len() > 400 && released.contains("unit.stealth"), "{released:?}");
    let is_listed = |name: &&String| added.iter().any(|added| added == *name || name.split('.').next() == Some(added));
    let now = declared_in("content/base");
    let unlisted: Vec<&String> = now.difference(&released).filter(|name| !is_listed(name)).collect();
    assert!(unlisted.is_empty(), "add these to `added` in content/base/pack.toml: {unlisted:?}");
}
