//! Renames keep all that can be kept, in saves and legacies, and never put it in the wrong place.

use std::collections::BTreeMap;
use std::path::Path;

use fronde::{Content, Game, Legacy, Resumed, Save};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value as Json, json};

use crate::support::{Folder, assert_has, setup, through_json};

/// A pack's name, the rest of its manifest, and its rules.
type Pack<'a> = (&'a str, &'a str, &'a str);

/// The game is `c`. A pack called `lib` is its dependency, and any other is a mod.
fn content(packs: &[Pack]) -> Content {
    let has_a_library = packs.iter().any(|pack| pack.0 == "lib");
    let mut files = Vec::new();
    for &(name, renames, rules) in packs {
        let needs = match name {
            "c" if has_a_library => "base = \"1\"\nlib = { path = \"../lib\" }",
            "c" | "lib" => "base = \"1\"",
            _ => "c = { path = \"../c\" }",
        };
        let manifest = format!("[pack]\nname = \"{name}\"\nversion = \"1.0.0\"\n[dependencies]\n{needs}\n{renames}");
        files.extend([(format!("{name}/pack.toml"), manifest), (format!("{name}/main.fronde"), rules.into())]);
    }
    let mods: Vec<&Path> =
        packs.iter().filter(|pack| !["c", "lib"].contains(&pack.0)).map(|pack| pack.0.as_ref()).collect();
    Content::from_files("c", &mods, files).unwrap()
}

fn opened(content: &Content) -> Game {
    content.start(&setup(None, None, 0)).unwrap()
}

fn state(game: &Game) -> Json {
    serde_json::from_str::<Json>(&game.save().unwrap().to_json()).unwrap()["state"].take()
}

/// The state of a game that was saved under some packs and goes on under others, and what was lost.
fn carried(then: &[Pack], now: &[Pack]) -> (Json, String) {
    let Resumed { game, secret_notes, .. } = content(now).resume(&through_json(&opened(&content(then)))).unwrap();
    (state(&game), secret_notes.join("\n"))
}

/// `a>b c>d` as a table, and `a>b; c>d;` as steps.
fn declared(history: &str) -> String {
    let lines = |step: &str| -> String {
        let pairs = step.split_whitespace().map(|pair| pair.split_once('>').unwrap());
        pairs.map(|(old, new)| format!("{old:?} = {new:?}\n")).collect()
    };
    match history.strip_suffix(';') {
        Some(steps) => steps.split(';').map(|step| format!("[[renamed]]\n{}", lines(step))).collect(),
        None => format!("[renamed]\n{}", lines(history)),
    }
}

/// Each row has the renames and variables of a first version, and those of a second. The variables of the first hold
/// 1, 2 and so on. Then come the values that those of the second must have, and the value that must be reported lost.
#[test]
fn variables_follow_any_history() {
    let rows: &[(&str, &str, &str, &str, &str, &str)] = &[
        ("", "a", "a>b b>c", "c", "1", ""),
        ("", "a", "b>c a>b", "c", "1", ""),
        ("a>b", "b", "a>b b>c", "c", "1", ""),
        ("", "a", "a>b", "b a", "1 0", ""),
        ("a>b", "b a", "a>b", "b a", "1 2", ""),
        ("", "a", "a>b b>c", "c b", "1 0", ""),
        ("a>b", "b a", "a>c", "b c", "1 2", ""),
        ("a>b", "b a", "a>b; a>c;", "b c", "1 2", ""),
        ("", "a", "a>b; a>c;", "b c", "1 0", ""),
        ("", "a b", "a>b b>c", "b c", "1 2", ""),
        ("", "a b", "b>c a>b", "b c", "1 2", ""),
        ("", "a", "b>c a>b", "b c", "1 0", ""),
        ("", "a b", "a>b b>a", "a b", "2 1", ""),
        ("", "a b", "a>t b>a t>b", "a b", "2 1", ""),
        ("", "a b", "b>c a>c c>a", "c a", "1 2", ""),
        ("", "a", "a>b c>b b>c", "c b", "1 0", ""),
        ("", "a b c", "a>b b>c c>a", "a b c", "3 1 2", ""),
        ("a>b b>a", "a b", "a>b b>a", "a b", "1 2", ""),
        ("a>b b>a", "a b", "a>b b>a; a>b b>a;", "a b", "2 1", ""),
        ("", "a", "a>b b>a", "a", "1", ""),
        ("", "a", "a>b b>a", "b", "1", ""),
        ("a>b", "b", "a>b b>a", "a", "1", ""),
        ("a>b", "b", "a>b b>a", "b", "1", ""),
        ("a>b b>a", "a", "a>b b>a", "b", "1", ""),
        ("a>b b>a", "a", "a>b", "b", "1", ""),
        ("a>b; b>a;", "a", "a>b; b>a; a>b;", "b", "1", ""),
        ("a>b", "b", "", "a", "1", ""),
        ("a>b", "b", "", "b a", "1 0", ""),
        ("a>b", "b", "a>c", "c", "1", ""),
        ("a>b b>c", "c", "", "a", "1", ""),
        ("a>b b>c", "b c", "", "a b", "1 2", ""),
        ("a>b", "b a", "", "a", "2", "b = 1"),
        ("", "a b", "a>b", "b", "1", "former b = 2"),
        ("", "b a", "a>b", "b", "2", "former b = 1"),
        ("", "a b", "a>b; b>c;", "c", "1", "b = 2"),
        ("", "b", "a>b;", "b", "0", "former b = 1"),
        ("", "a", "a>", "a", "0", "former a = 1"),
        ("", "a", "a>b", "a", "0", "former a = 1"),
        ("", "a", "a>typo", "b", "0", "a = 1"),
    ];
    let version = |history: &str, names: &str, counts: bool| {
        let (mut rules, mut values) = (String::new(), String::new());
        for (name, value) in names.split(' ').zip(1..) {
            rules += &format!("var {name}: Int\n");
            values += &format!("{name} = {}\n", if counts { value } else { 0 });
        }
        let handed = names.replace(' ', ", ");
        rules +=
            &format!("level one {{ turns: 1; hand on {handed}; on start {{ {values} }} }}\nlevel two {{ turns: 1 }}");
        content(&[("c", &declared(history), &rules)])
    };
    for row @ &(old_history, old_names, history, names, values, lost) in rows {
        let (game, today) = (opened(&version(old_history, old_names, true)), version(history, names, false));
        let read = |game: &Game| names.split(' ').map(|name| game.inspect(name).unwrap()).collect::<Vec<_>>().join(" ");
        let Resumed { game: resumed, secret_notes, .. } = today.resume(&through_json(&game)).unwrap();
        let notes = secret_notes.join("\n").replace("Could not be kept whole: ", "");
        assert_eq!((&*read(&resumed), &*notes), (values, lost), "{row:?}");
        assert_eq!(read(&today.resume(&through_json(&resumed)).unwrap().game), values, "saved again: {row:?}");
        let sequel = sequel(&today, &game.legacy().unwrap());
        let lost_name = lost.split(" = ").next().unwrap();
        assert_eq!((&*read(&sequel), &*sequel.not_inherited().concat()), (values, lost_name), "legacy: {row:?}");
    }
}

fn sequel(content: &Content, legacy: &Legacy) -> Game {
    let mut setup = setup(Some("two"), None, 0);
    setup.legacy = serde_json::from_value(json!(legacy)).unwrap();
    content.start(&setup).unwrap()
}

const TOWN: &str = "district halles { }\nfaction printers { side: revolution }\nlevel night { turns: 4 }\n";

/// A unit type, with one in play from the start.
fn unit(name: &str) -> String {
    format!(
        "unit {name} {{ side: revolution; faction: printers }}\npatch level night {{ on start {{ spawn({name}, halles) }} }}\n"
    )
}

fn units(state: &Json) -> Vec<&str> {
    let keys = state.as_object().unwrap().keys();
    keys.filter_map(|key| key.strip_prefix("(made unit)[")?.strip_suffix(" #1]")).collect()
}

#[test]
fn a_rename_belongs_to_the_pack_that_declares_it() {
    let (town, line) = (("c", "", TOWN), &*declared("sniper>marksman"));
    let (sniper, marksman) = (&*unit("sniper"), &*unit("marksman"));
    let both = &*format!("{sniper}{marksman}");
    let (state, lost) =
        carried(&[town, ("a", "", sniper), ("b", "", sniper)], &[town, ("a", line, marksman), ("b", "", both)]);
    assert_eq!((units(&state), &*lost), (vec!["a::marksman", "b::sniper"], ""));

    // The save has followed this pair for one pack, and not yet for the other.
    let (state, lost) =
        carried(&[town, ("a", line, marksman), ("b", "", sniper)], &[town, ("a", line, marksman), ("b", line, both)]);
    assert_eq!((units(&state), &*lost), (vec!["a::marksman", "b::marksman"], ""));

    let (state, lost) = carried(&[town, ("b", "", sniper)], &[town, ("a", line, marksman), ("b", "", marksman)]);
    assert_eq!(units(&state), [""; 0]);
    assert_has(&lost, "b::sniper #1");
}

#[test]
fn a_word_that_is_part_of_another_name_leaves_that_alone() {
    let rules = |name: &str| {
        let others = "patch kind district { var money: Int; var cash: Int }";
        format!("{TOWN}{}{others}\npatch level night {{ on start {{ law.money = 7; halles.money = 8 }} }}", unit(name))
    };
    let (state, lost) = carried(&[("c", "", &rules("money"))], &[("c", &declared("money>cash"), &rules("cash"))]);
    assert_eq!((units(&state), &*lost), (vec!["cash"], ""));
    assert_eq!([&state["side.money[law]"], &state["district.money[halles]"]], [7, 8]);
}

#[test]
fn a_variant_is_renamed_only_in_the_enum_that_has_its_new_name() {
    let rules = |word: &str, set: &str| {
        format!(
            "{TOWN}enum Tide {{ high, {word} }}\nenum Mood {{ good, low }}\nvar tide: Tide = high\nvar mood: Mood = good\n{set}"
        )
    };
    let then = rules("low", "patch level night { on start { tide = low; mood = low } }");
    let (state, lost) = carried(&[("c", "", &then)], &[("c", &declared("low>ebb"), &rules("ebb", ""))]);
    assert_eq!((&state["tide"], &state["mood"], &*lost), (&json!("ebb"), &json!("low"), ""));
}

#[test]
fn a_name_may_gain_or_lose_its_pack() {
    let rules = &*format!("{TOWN}var grain: Int\npatch level night {{ on start {{ grain = 5 }} }}");
    let (alone, hiding) = ([("lib", "", ""), ("c", "", rules)], [("lib", "", "var grain: Int = 1"), ("c", "", rules)]);
    let (state, lost) = carried(&alone, &hiding);
    assert_eq!((&state["c::grain"], &state["grain"], &*lost), (&json!(5), &json!(1), ""));
    let (state, lost) = carried(&hiding, &alone);
    assert_eq!((&state["grain"], &*lost), (&json!(5), "Could not be kept whole: former grain = 1"));
    let (state, lost) = carried(&hiding, &[("lib", &declared("grain>flour"), "var flour: Int"), ("c", "", rules)]);
    assert_eq!((&state["grain"], &state["flour"], &*lost), (&json!(5), &json!(1), ""));
}

#[test]
fn kinds_parents_packs_and_quoted_text_are_followed() {
    let rules = "kind barn { var sacks: Int }\nbarn east { }\nlevel night { turns: 1; var bells: Int }
        patch level night { on start { east.sacks = 3; night.bells = 4 } }";
    let changes = "patch kind barn { var rats: Int }\npatch level night { on start { east.rats = 5 } }";
    let today = |text: &str| {
        let pairs = [("barn", "silo"), ("sacks", "bags"), ("east", "est"), ("night", "nuit"), ("bells", "peals")];
        pairs.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
    };
    for history in [
        "barn>silo barn.sacks>barn.bags east>est night>nuit bells>peals",
        "barn>silo; silo.sacks>silo.bags [east]>[est] night>nuit; nuit.bells>nuit.peals;",
    ] {
        let (state, lost) = carried(
            &[("c", "", rules), ("winter", "", changes)],
            &[("c", &declared(history), &today(rules)), ("hiver", &declared("winter>hiver"), &today(changes))],
        );
        assert_eq!(lost, "", "{history}");
        assert_eq!([&state["silo.bags[est]"], &state["nuit.peals"], &state["hiver::silo.rats[est]"]], [3, 4, 5]);
    }
}

#[test]
fn a_pack_may_take_over_what_another_has_lost_and_variants_may_merge() {
    let town = &*format!("{TOWN}{}", unit("runner"));
    let (state, lost) =
        carried(&[("c", "", town)], &[("c", "", TOWN), ("m", &declared("runner>m::rider"), &unit("rider"))]);
    assert_eq!((units(&state), &*lost), (vec!["m::rider"], ""));

    let then = format!("{TOWN}enum Sky {{ drizzle, rain, sun }}\nvar am: Sky = drizzle\nvar pm: Sky = rain");
    let now = format!("{TOWN}enum Sky {{ rain, sun }}\nvar am: Sky = sun\nvar pm: Sky = sun");
    let (state, lost) = carried(&[("c", "", &then)], &[("c", &declared("drizzle>rain"), &now)]);
    assert_eq!((&state["am"], &state["pm"], &*lost), (&json!("rain"), &json!("rain"), ""));
}

#[test]
fn pairs_that_were_stored_without_their_pack_are_not_followed_twice() {
    let rules = "var a: Int\nvar b: Int\nlevel two { turns: 1 }";
    let legacy = serde_json::from_value(json!({ "a": 1, "b": 2, "(renamed)": [["a", "b"]] })).unwrap();
    let game = sequel(&content(&[("c", &declared("a>b"), rules)]), &legacy);
    assert_eq!(["a", "b"].map(|name| game.inspect(name).unwrap()), ["1", "2"]);
}

#[test]
fn check_warns_of_a_rename_that_leads_nowhere() {
    let (folder, rules) = (Folder::new(), format!("{TOWN}{}", unit("courier")));
    let check =
        |history: &str| folder.pack("c", &format!("base = \"1\"\n{}", declared(history)), &rules).json("check c");
    let report = check("runner>curier");
    assert_eq!(
        folder.sole_finding("c"),
        "broken-rename: `runner` is renamed to `curier`, and nothing is called that (did you mean `courier`?)"
    );
    assert_has(&folder.run("check c --format github").out, "pack.toml,line=7");
    assert_eq!(report["diagnostics"][0]["severity"], "warning");
    for (history, warnings) in
        [("a>b b>courier c>", 0), ("a>b; b>c::courier;", 0), ("b>courier; a>b;", 1), ("a>b b>d", 1)]
    {
        assert_eq!(check(history)["diagnostics"].as_array().unwrap().len(), warnings, "{history}");
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Variable,
    Field,
    District,
}

/// Something that keeps its number whatever it is called.
#[derive(Clone)]
struct Piece {
    number: usize,
    sort: Sort,
    name: &'static str,
}

impl Piece {
    fn declaration(&self) -> String {
        match self.sort {
            Sort::Variable => format!("var {}: Int\n", self.name),
            Sort::Field => format!("patch kind faction {{ var {}: Int }}\n", self.name),
            Sort::District => format!("district {} {{ }}\n", self.name),
        }
    }

    /// Its state in the language, and in a save.
    fn places(&self) -> [String; 2] {
        let name = self.name;
        match self.sort {
            Sort::Variable => [name.into(), name.into()],
            Sort::Field => [format!("guild.{name}"), format!("faction.{name}[guild]")],
            Sort::District => [format!("{name}.mark"), format!("district.mark[{name}]")],
        }
    }

    fn in_a_rename(&self) -> String {
        if self.sort == Sort::Field { format!("faction.{}", self.name) } else { self.name.into() }
    }
}

/// Changes a pack at random, and gives the step that declares it. Fields have the same few words as other names.
fn change(pieces: &mut Vec<Piece>, next_number: &mut usize, dice: &mut Pcg32) -> String {
    let mut step = String::new();
    for is_a_field in [false, true] {
        let (mut group, others): (Vec<Piece>, _) =
            pieces.drain(..).partition(|piece| (piece.sort == Sort::Field) == is_a_field);
        *pieces = others;
        let mut names = vec!["a", "b", "d", "e", "f"];
        let old = group.clone();
        group.retain(|_| dice.random_ratio(5, 6));
        let (staying, mut moving): (Vec<Piece>, Vec<Piece>) = group.into_iter().partition(|_| dice.random_ratio(1, 3));
        names.retain(|name| staying.iter().all(|piece| piece.name != *name));
        names.shuffle(dice);
        for piece in &mut moving {
            piece.name = names.pop().unwrap();
        }
        for before in old.iter().filter(|before| staying.iter().all(|piece| piece.number != before.number)) {
            match moving.iter().find(|piece| piece.number == before.number) {
                Some(after) if after.name == before.name => {}
                Some(after) => step += &format!("{}>{} ", before.in_a_rename(), after.in_a_rename()),
                // A rename onto its name says by itself that it is gone.
                None if moving.iter().any(|piece| piece.name == before.name) => {}
                None => step += &format!("{}> ", before.in_a_rename()),
            }
        }
        pieces.extend(staying.into_iter().chain(moving));
        for name in names {
            if dice.random_ratio(1, 2) {
                let sort =
                    if is_a_field { Sort::Field } else { *[Sort::Variable, Sort::District].choose(dice).unwrap() };
                *next_number += 1;
                pieces.push(Piece { number: *next_number, sort, name });
            }
        }
    }
    step + ";"
}

fn version(pieces: &[Piece], history: &str, rank: usize) -> Content {
    let mut rules: String = pieces.iter().map(Piece::declaration).collect();
    let start: String = pieces.iter().map(|piece| format!("{} = {}\n", piece.places()[0], piece.number)).collect();
    let handed: String = pieces.iter().map(|piece| format!(", {}", piece.places()[0])).collect();
    rules += &format!(
        "faction guild {{ side: law }}\npatch kind district {{ var mark: Int }}\nvar version: Int
        level one {{ turns: 1; hand on version{handed}; on start {{ version = {rank}\n{start} }} }}\nlevel two {{ turns: 1 }}"
    );
    content(&[("c", &declared(history), &rules)])
}

#[test]
fn generated_histories_keep_every_piece_in_its_place() {
    let (mut kept, mut lost) = (0, 0);
    for seed in 0..24 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let (mut pieces, mut next_number, mut history) = (Vec::new(), 0, String::new());
        // Each earlier save and legacy, with the value that it holds for each piece, by the piece's number.
        let mut stored: Vec<(Save, Legacy, BTreeMap<usize, usize>)> = Vec::new();
        for rank in 0..5 {
            history += &change(&mut pieces, &mut next_number, &mut dice);
            let today = version(&pieces, &history, rank);
            for (at, (save, legacy, held)) in stored.iter_mut().enumerate() {
                let Resumed { game, secret_notes, .. } = today.resume(save).unwrap();
                let sequel = sequel(&today, legacy);
                let wanted: BTreeMap<usize, usize> =
                    pieces.iter().map(|piece| (piece.number, held.get(&piece.number).copied().unwrap_or(0))).collect();
                for state in [state(&game), state(&sequel)] {
                    for piece in &pieces {
                        let place = &piece.places()[1];
                        assert_eq!(state[place], wanted[&piece.number], "seed {seed}, {place} after {history}");
                    }
                }
                let gone: Vec<_> = held.iter().filter(|(number, _)| !wanted.contains_key(number)).collect();
                for (_, value) in &gone {
                    let is_reported = secret_notes.iter().any(|note| note.ends_with(&format!(" = {value}")));
                    assert!(is_reported, "seed {seed}: {value} is not in {secret_notes:?} after {history}");
                }
                assert_eq!(sequel.not_inherited().len(), gone.len(), "seed {seed}, after {history}");
                (kept, lost) = (kept + held.len() - gone.len(), lost + gone.len());
                // One game goes on under each version in turn, and the others lie untouched.
                if at == 1 {
                    (*save, *legacy, *held) = (through_json(&game), game.legacy().unwrap(), wanted);
                }
            }
            let (game, values) = (opened(&today), pieces.iter().map(|piece| (piece.number, piece.number)));
            stored.push((through_json(&game), game.legacy().unwrap(), values.collect()));
        }
    }
    assert!(kept > 300 && lost > 100, "{kept} kept and {lost} lost");
}
