//! Fluent files: writing them, checking them, and playing with them.

use fronde::{Bot, Content, Setup};

use crate::support::{Folder, assert_has, assert_lacks, chapters, in_project, story};

const PACK: &str = "district marais { name: \"the Marais\" }
level nuit { turns: 1; on start { say \"Bells ring from {marais}, {3} times.\"; say \"A dog barks.\" } }";
const FRENCH: &str =
    "marais-name = le Marais\n    .dans = au Marais\nnuit-name = La nuit\nnuit-start-2 = Un chien aboie.
# Mind the bells.\nnuit-start = Les cloches de { $marais } sonnent { $n3 } fois : dans { $marais }.\n";

fn translated() -> Folder {
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"", PACK).write("town/lang/fr.ftl", FRENCH);
    assert_has(&folder.run("translate town --lang fr").out, "4 translated, 0 missing");
    folder
}

fn file(folder: &Folder) -> String {
    folder.read("town/lang/fr.ftl")
}

#[test]
fn a_skeleton_lists_every_text_and_play_falls_back() {
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"", PACK).run("translate town --lang FR");
    assert_has(&file(&folder), "# source: Bells ring from { $marais }, { $n3 } times.\nnuit-start = ???\n");
    assert_has(&folder.sole_finding("town"), "missing-translation: this translation lacks 4 texts");
    let out = folder.run("run town --lang fr").out;
    assert_has(&out, "A dog barks.");
    assert_has(&out, "Victoire de la Loi au tour 1, avec 1 étoile sur 3.");
}

#[test]
fn french_is_joined_and_spaced_as_french() {
    let folder = translated();
    assert_has(&folder.run("run town --lang fr-CA").out, "Les cloches du Marais sonnent 3 fois\u{A0}: au Marais.");
    assert_eq!(folder.run("check town --deny-warnings").code, 0);
    assert_has(&folder.run("run town --lang de").errors, "nothing here is written in `de`: choose en or fr");
}

#[test]
fn a_changed_text_is_stale_until_it_is_reviewed_and_nothing_is_lost() {
    let folder = translated();
    folder.edit("town/main.fronde", "A dog barks.", "A cat mews.");
    for _ in 0..2 {
        assert_has(&folder.sole_finding("town"), "stale-translation");
        assert_has(&folder.run("run town --lang fr").out, "A cat mews.");
        folder.run("translate town --lang fr");
        assert_has(&file(&folder), "# source: A cat mews.\n# was: A dog barks.\nnuit-start-2 = Un chien aboie.");
        assert_has(&file(&folder), "# Mind the bells.");
    }
    folder.edit("town/lang/fr.ftl", "# was: A dog barks.\n", "");
    assert_eq!(folder.run("check town --deny-warnings").code, 0);
}

#[test]
fn a_translation_follows_its_text_when_another_is_added_above() {
    let folder = translated();
    folder.edit("town/main.fronde", "on start { ", "on start { say \"Night falls.\"; ");
    assert_has(&folder.sole_finding("town"), "lacks 1 text");
    assert_has(
        &folder.run("run town --lang fr").out,
        "Night falls.\nLes cloches du Marais sonnent 3 fois\u{A0}: au Marais.\nUn chien aboie.",
    );
    folder.run("translate town --lang fr");
    assert_has(&file(&folder), "nuit-start-3 = Un chien aboie.");
}

#[test]
fn each_fault_of_a_file_is_named() {
    for (old, new, complaint) in [
        ("{ $n3 }", "trois", "it leaves out `{ $n3 }`"),
        ("{ $n3 }", "{ $n4 }", "it uses `{ $n4 }`, but the text has `{ $marais }` and `{ $n3 }`"),
        ("Un chien", "Un { chien }", "a placeholder is written `{ $name }`"),
        ("nuit-name = La nuit", "nuit-name = La nuit\nnuit-name = Le soir", "`nuit-name` is translated twice"),
        ("nuit-name = La nuit", "nuit-name = La nuit\njour-name = Le jour", "no text has the key `jour-name`"),
        ("nuit-name = La nuit", "nuit-name = La nuit\n\n!!", "this is not Fluent"),
    ] {
        let folder = translated();
        let text = file(&folder);
        let at = text.rfind(old).unwrap();
        folder.write("town/lang/fr.ftl", format!("{}{new}{}", &text[..at], &text[at + old.len()..]));
        assert_has(&folder.sole_finding("town"), complaint);
        assert_eq!(folder.run("run town --lang fr").code, 0);
        folder.run("translate town --lang fr");
        assert_has(&file(&folder), new.lines().last().unwrap());
    }
}

#[test]
fn a_pack_written_in_french_plays_in_french_and_can_be_put_into_english() {
    let folder = Folder::new();
    folder.pack(
        "ville",
        "base = \"1\"",
        "district halles { name: \"les Halles\" }\nlevel été { turns: 1; on start { say \"On va à {halles}.\" } }",
    );
    folder.edit("ville/pack.toml", "[dependencies]", "language = \"fr\"\n[dependencies]");
    let out = folder.run("run ville").out;
    assert_has(&out, "On va aux Halles.");
    assert_has(&out, "Tour 1");
    folder.write("ville/lang/en.ftl", "ete-start = Off to { $halles }.\nhalles-name = the Halles");
    assert_has(&folder.run("run ville --lang en").out, "Off to the Halles.");
}

#[test]
fn a_file_is_read_as_windows_saves_it() {
    let folder = translated();
    let windows = format!("\u{FEFF}{}", file(&folder).replace('\n', "\r\n"));
    assert_eq!(folder.write("town/lang/fr.ftl", windows).run("check town --deny-warnings").code, 0);
    assert_has(&folder.run("run town --lang fr").out, "Un chien aboie.");
}

const CARTS: &str = "district halles { }\nfaction printers { side: revolution }
unit runner { side: revolution; faction: printers }
effect tell(n: Int) { say \"{n} carts arrive.\" }\neffect hail(u: Unit) { say \"{u} is tired.\" }
level night { turns: 1; on start { tell(1); tell(2); tell(1000000); hail(spawn(runner, halles)) } }";

/// The first lines of a game with these entries, and the findings about single entries.
fn with_entries(language: &str, entries: &str) -> (String, String) {
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"", CARTS).write(&format!("town/lang/{language}.ftl"), entries);
    let findings = folder.json("check town")["diagnostics"].as_array().unwrap().clone();
    let is_about_an_entry = |code: &str| ["broken-translation", "stale-translation"].contains(&code);
    let messages = findings.iter().filter(|finding| is_about_an_entry(finding["code"].as_str().unwrap()));
    let messages = messages.map(|finding| format!("{} {}\n", finding["message"], finding["hint"])).collect();
    (folder.run(&format!("run town --lang {language}")).out.replace('\u{202F}', " "), messages)
}

#[test]
fn valid_fluent_works_as_its_specification_says() {
    let plural = "tell = { $n ->\n [one] { $n } A\n [many] { $n } M\n *[other] { $n } O\n }";
    let ordinal = "tell = { NUMBER($n, type: \"ordinal\") ->\n [one] { $n }re\n *[other] { $n }e\n }";
    let term = "-cart = { $case ->\n [dative] den Karren\n *[other] die Karren\n }\n  .gender = m
tell = { $n } zu { -cart(case: \"dative\") } { -cart.gender ->\n [m] M\n *[f] F\n }";
    for (language, entries, start) in [
        ("fr", plural, "1 A\n2 O\n1000000 M\n"),
        ("es", plural, "1 A\n2 O\n1000000 M\n"),
        ("pt", plural, "1 A\n2 O\n1000000 M\n"),
        ("he", "tell = { $n ->\n [two] { $n } T\n *[other] { $n } O\n }", "1 O\n2 T\n1000000 O\n"),
        ("fr", ordinal, "1re\n2e\n"),
        ("fr", "tell = { $n ->\n [2] paire\n *[other] { $n }\n }", "1\nPaire\n"),
        ("de", "tell = { NUMBER($n) } Karren", "1 Karren\n2 Karren\n1.000.000 Karren\n"),
        ("fr", "tell = { NUMBER($n, minimumFractionDigits: 2) }", "1,00\n2,00\n1 000 000,00\n"),
        ("fr", "arrive = arrivent\ntell = { $n } charrettes { arrive }", "1 charrettes arrivent\n"),
        ("de", term, "1 zu den Karren M\n"),
        ("fr", "tell = { $n } longs\n    convois", "1 longs convois\n"),
    ] {
        let (out, findings) = with_entries(language, entries);
        assert!(out.starts_with(start) && findings.is_empty(), "{entries}\n{findings}{out}");
    }
    let (out, _) = with_entries("fr", "hail =\n    { $u } dort.\n\n    Plus tard. C:\\new");
    assert_has(&out.replace("\n  ", "\n"), "Runner dort.\n\nPlus tard. C:\\new\n");
}

#[test]
fn every_term_selector_form_and_variable_of_every_variant_is_checked() {
    let other = |words: &str| format!("tell = {{ $n ->\n [one] {{ $n }}\n *[other] {{ $n }} {words}\n }}");
    let doubling: String = (0..40).map(|n| format!("\nm{n} = {{ m{0} }}{{ m{0} }}", n + 1)).collect();
    for (entries, complaint) in [
        (other("{ -charettes }"), "this file has no term `-charettes`"),
        (other("{ $m }"), "it uses `{ $m }`, but the text has `{ $n }`"),
        (other("{ DATE($n) }"), "it calls `DATE`"),
        (other("{ NUMBER($n, typ: \"ordinal\") }"), "`NUMBER` has no option `typ`"),
        (other("{ -t }") + "\n-t = { $case }", "uses `$case`, and is not given it"),
        (other("{ a }") + "\na = { a }", "`a` ends up quoting itself"),
        (other("{ m0 }") + &doubling + "\nm40 = x", "more than 100 pairs of braces"),
        (
            other("").replace("[one]", "[few]"),
            "the variant `[few]` is never chosen: here it can be `one`, `many` or `other`",
        ),
        ("hail = { $u } { $u-dans }".into(), "no name has the form `.dans`"),
        (
            "hail = { $u } { $unit-gender ->\n [f] A\n *[m] B\n }".into(),
            "it uses `{ $unit-gender }`, but the text has `{ $u }`",
        ),
        ("hail = { $u } { $u-gender ->\n [fem] A\n *[m] B\n }".into(), "the variant `[fem]` is never chosen"),
        ("runner-name = Militante\n  .gender = féminin".into(), "`.gender` is `m` or `f`"),
        ("runner-name = Militante\n  .genre = f".into(), "did you mean `.gender`?"),
        ("fronde-turn = Tour { $numero }".into(), "it uses `{ $numero }`, but the text has `{ $number }`"),
        ("fronde-trun = Tour { $number }".into(), "did you mean `fronde-turn`?"),
        ("tell = { $n -> [one] a *[other] b }".into(), "put each variant on a line of its own"),
    ] {
        let (out, findings) = with_entries("fr", &entries);
        assert_has(&findings, complaint);
        assert_lacks(&out, "{");
    }
}

const TWINS: &str = "# source: Close\nnight-start = PREMIER\n\n# source: Close\nnight-start-2 = SECOND\n";

fn twins(says: &str, entries: &str) -> Folder {
    let (folder, says) = (Folder::new(), says.split(' ').map(|text| format!("say \"{text}\"\n")).collect::<String>());
    folder.pack("town", "base = \"1\"", &format!("level night {{ turns: 1; on start {{\n{says}}} }}"));
    folder.write("town/lang/fr.ftl", entries);
    folder
}

#[test]
fn equal_texts_keep_their_translations_in_order_when_they_move() {
    let folder = twins("Dawn Close Close", TWINS);
    for _ in 0..2 {
        assert!(folder.run("run town --lang fr").out.starts_with("Dawn\nPREMIER\nSECOND\n"));
        folder.run("translate town --lang fr");
    }
    assert_has(&file(&folder), "night-start-2 = PREMIER\n\n# source: Close\nnight-start-3 = SECOND");
}

#[test]
fn what_cannot_be_verified_is_said_to_be_so_and_is_not_used_if_it_may_have_moved() {
    let stripped = TWINS.replace("# source: Close\n", "");
    for (says, entries, start) in [
        ("Close Close", &*stripped, "PREMIER\nSECOND\n"),
        ("Dawn Close Close", &stripped, "Dawn\nClose\nClose\n"),
        ("Close", &stripped, "Close\n"),
        ("Close Close Close", TWINS, "Close\nClose\nClose\n"),
        ("Close", TWINS, "Close\n"),
    ] {
        let folder = twins(says, entries);
        assert_has(&folder.run("check town").out, "unverified-translation");
        for _ in 0..2 {
            assert!(folder.run("run town --lang fr").out.starts_with(start), "{says}: {entries}");
            folder.run("translate town --lang fr");
            assert!(["PREMIER", "SECOND"].iter().all(|words| file(&folder).contains(words)));
        }
    }
}

#[test]
fn each_bundled_game_is_the_same_in_french_with_no_english_left() {
    for pack in chapters().chain(["arcs"]) {
        let english = Content::load(in_project("content").join(pack), &[]).unwrap();
        let mut games =
            [english.in_language("fr").unwrap(), english].map(|content| content.start(&Setup::default()).unwrap());
        let mut read = String::new();
        while let Some(player) = games[0].deciding() {
            if games[0].decision_count() % 25 == 0 {
                read += &format!("{:?}{:?}{:?}", games[0].board(player), games[0].guide(player), games[0].choice());
            }
            let option = Bot::RANDOM.choose(&games[1]);
            games.iter_mut().for_each(|game| game.decide(option).unwrap());
        }
        assert_eq!(games[0].save().unwrap().to_json(), games[1].save().unwrap().to_json(), "{pack}");
        read += &story(&games[0], None);
        for word in [" the ", " and ", " of ", " is ", " your ", " with "] {
            let found = read
                .find(word)
                .map(|at| &read[read.floor_char_boundary(at.saturating_sub(60))..read.floor_char_boundary(at + 60)]);
            assert_lacks(found.unwrap_or_default(), word);
        }
    }
}
