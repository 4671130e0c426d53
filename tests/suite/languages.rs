//! A language as a mod, what a text falls back to, and words that agree.

use std::fs;

use crate::support::{Folder, assert_has, assert_lacks, in_project};

const VILLE: &str = "district a { name: \"les Pentes\" }
order o { name: \"Haranguer\"; do { a.unrest += 5 } }
level l { name: \"Essai\"; turns: 1; on start { say \"Bonjour.\"; say \"On monte à {a}.\" } }";

fn in_french(text: &str) -> Folder {
    let folder = Folder::new();
    folder.pack("ville", "base = \"1\"", text);
    folder.edit("ville/pack.toml", "[dependencies]", "language = \"fr\"\n[dependencies]");
    folder
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 1)
}

#[test]
fn a_translation_that_nests_without_end_is_reported_and_not_read() {
    for opening in ["{", "NUMBER(", "NUMBER(\")\", ", "{ NUMBER(\"}\", "] {
        let folder = in_french("district a { }\nlevel l { turns: 1 }");
        folder.write("ville/lang/en.ftl", format!("a-name = {{ {}", opening.repeat(200_000)));
        let report = folder.json("check ville").to_string();
        assert_has(&report, "broken-translation");
    }
}

#[test]
fn the_german_mod_gives_a_level_wholly_in_german() {
    let (folder, german) = (Folder::new(), in_project("tests/packs/german"));
    let game =
        format!("{} --mod {} --seed 3 --lang de", german.join("hamlet").display(), german.join("deutsch").display());
    let played = folder.run_with_input(&format!("play {game} --as revolution --bots idle"), "2\n1\ne\ne\n");
    let shown = played.out + &folder.run(&format!("run {game}")).out;
    for part in ["Runde 2", "Eine Rede halten", "Sieg für", "in einem Viertel Ihrer Wahl"] {
        assert_has(&shown, part);
    }
    // Whatever fell back to English would bring a word that the translator never wrote.
    let file = fs::read_to_string(german.join("deutsch/lang/de.ftl")).unwrap();
    let entries = file
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(" =").map_or(line, |parts| parts.1));
    let without_values = entries.flat_map(|line| line.split('{').map(|part| part.rsplit('}').next().unwrap()));
    let known: Vec<String> =
        without_values.flat_map(|part| part.split("\\t")).flat_map(words).map(str::to_lowercase).collect();
    let is_a_hash = |word: &&str| word.chars().all(|letter| ('a'..='f').contains(&letter));
    let foreign: Vec<&str> =
        words(&shown).filter(|word| !is_a_hash(word) && !known.contains(&word.to_lowercase())).collect();
    assert!(foreign.is_empty(), "{foreign:?}\n{shown}");
}

#[test]
fn the_skeleton_of_a_mod_has_every_text_of_the_game_and_says_how_much_is_done() {
    let folder = Folder::new();
    folder.run("new town");
    folder.pack("loud", "town = { path = \"../town\" }", "").write("loud/lang/de.ftl", "market-name = der Markt");
    assert_has(&folder.run("check loud").out, "the game would mix languages");
    let progress = folder.run("translate loud --lang de").out;
    assert_has(&progress, "1 translated");
    assert_has(&progress, "That is 0% of what the game needs in `de`");
    let skeleton = folder.read("loud/lang/de.ftl");
    for part in
        ["## town: chapter.fronde", "\nheat-label = ???", "\nfronde-turn = ???", "\nfronde-page-", "= der Markt"]
    {
        assert_has(&skeleton, part);
    }
    assert_lacks(&skeleton, "fronde-did-you-mean");

    // A language in which every text is one word, then its values.
    let translate = |entry: &str| {
        let Some((head, _)) = entry.rsplit_once(" = ???") else { return entry.to_owned() };
        let names = head.split('$').skip(1).map(|rest| rest.split([' ', '-']).next().unwrap());
        format!("{head} = ZZ{}", names.map(|name| format!(" {{ ${name} }}")).collect::<String>())
    };
    folder.write("loud/lang/de.ftl", skeleton.split("\n\n").map(translate).collect::<Vec<_>>().join("\n\n"));
    assert_has(&folder.run("translate loud --lang de").out, "That is 100%");
    assert_eq!(folder.run("check town --mod loud --deny-warnings").code, 0);
    let story = folder.run("run town --mod loud --lang de").out;
    let left: Vec<&str> = words(&story)
        .filter(|word| !["ZZ", "der", "Der", "Markt"].contains(word) && word.contains(|letter| letter > 'f'))
        .collect();
    assert!(story.contains("ZZ") && left.is_empty(), "{left:?}");
}

#[test]
fn a_mod_translates_a_bundled_pack_and_frondes_errors() {
    let folder = Folder::new();
    let entries =
        "halles-name = Markthallen\nbase--law-name = das Gesetz\nfronde-did-you-mean = meinten Sie `{ $near }`?";
    folder.pack("deutsch", "paris-1830 = \"1\"", "").write("deutsch/lang/de.ftl", entries);
    let story = folder.run("run paris-1830 --mod deutsch --lang de").out;
    assert!(story.contains("Markthallen") && story.contains("Gesetz"), "{story}");
    assert_lacks(&folder.run("check deutsch").out, "stale-translation");
    folder.write("deutsch/main.fronde", "fn f() -> Int { haet }");
    assert_has(&folder.run("check deutsch --lang de").out, "meinten Sie `heat`?");
    folder.write("deutsch/main.fronde", "").run("translate deutsch --lang de --tools");
    assert_has(&folder.read("deutsch/lang/de.ftl"), "fronde-capitals-matter = ???");
}

#[test]
fn each_text_falls_back_to_its_parent_language_and_then_to_the_games_own() {
    let folder = in_french(VILLE);
    folder.write("ville/lang/de.ftl", "o-name = Eine Rede halten\nl-start = Guten Tag.\nl-start-2 = ???");
    folder.write("ville/lang/de-AT.ftl", "l-start = Grüß Gott.\nl-start-2 = ???");
    let screen = folder.run_with_input("play ville --lang de-at --as law", "q\n").out.replace('\u{A0}', " ");
    for part in ["Grüß Gott.", "Eine Rede halten", "On monte aux Pentes.", "L'agitation monte de 5", "Vos ordres"] {
        assert_has(&screen, part);
    }
    assert_lacks(&screen, " the ");
    let findings = folder.run("check ville --format github").out;
    assert_has(&findings, "in `de`, the game would mix languages: nothing translates ");
    assert_has(&findings, " texts of `base` and ");
}

#[test]
fn a_mod_in_another_language_than_its_chapter_is_told_what_would_mix() {
    let folder = in_french(VILLE);
    folder.pack("more", "ville = { path = \"../ville\" }", "patch order o { text: \"Stir them up.\" }");
    assert_has(
        &folder.sole_finding("more"),
        "in `en`, the game would mix languages: nothing translates 5 texts of `ville`",
    );
}

#[test]
fn verbs_and_articles_agree_with_names_whose_forms_a_pack_can_give_in_its_own_language() {
    let folder = in_french(
        "patch side revolution { name: \"les Canuts\" }\npatch side law { name: \"l'Ordre\" }
phrase \"unité[s] armée[s]\"\ntag armé\ndistrict a { name: \"les Terreaux\"; influence: -35 }
faction f { name: \"Garde\"; side: law }
order marcher(qui: Unit) { requires: qui is armé and a.holder == revolution; do { relocate(qui, a); hide(qui) } }
level l { turns: 1; on start { say \"{f} [est|sont] prêt[|e|s|es], et {revolution} [est|sont] prêt[|e|s|es].\" } }",
    );
    let book = folder.run("doc ville --format markdown").out;
    for part in ["les Canuts tiennent", "cette [unité armée]"] {
        assert_has(&book.replace("[les Canuts]", "les Canuts"), part);
    }
    assert_has(&folder.run_with_input("play ville --as revolution", "q\n").out, "35 pour l'Ordre");
    assert_has(&folder.run("run ville").out, "Garde est prêt, et les Canuts sont prêts.");
    assert_has(&folder.run("translate ville --lang fr").out, "gives the gender and number of its");
    folder.edit("ville/lang/fr.ftl", "f-name =\n    .gender = m", "f-name =\n    .gender = f");
    assert_has(&folder.run("run ville").out, "Garde est prête, et");
    assert_lacks(&folder.run("check ville").out, "translation");
    // Writing the guesses down changes none of them.
    assert_has(&folder.run("doc ville --format markdown").out, "cette [unité armée]");
    assert_has(&folder.run("translate ville --lang fr-CA").out, "0 translated, 0 missing");
}

fn said(language: &str, sentence: &str, names: &[&str]) -> Vec<String> {
    let districts: String =
        names.iter().zip(0..).map(|(name, rank)| format!("district d{rank} {{ name: \"{name}\" }}\n")).collect();
    let folder = in_french(&format!(
        "{districts}level l {{ turns: 1; on start {{ for x in districts {{ say \"{sentence}\" }} }} }}"
    ));
    folder.edit("ville/pack.toml", "\"fr\"", &format!("\"{language}\""));
    folder.run("run ville").out.lines().take(names.len()).map(Into::into).collect()
}

#[test]
fn french_elides_and_contracts_as_it_is_spoken() {
    let names = ["hôpital", "Œuvre", "Yvonne", "Yalta", "hussard", "Les Halles", "le Marais", "onze heures"];
    let expected =
        ["D'hôpital", "D'Œuvre", "D'Yvonne", "De Yalta", "De hussard", "Des Halles", "Du Marais", "De onze heures"];
    assert_eq!(said("fr", "de {x}", &names), expected);
    assert_eq!(said("fr", "à {x}", &["Les Halles", "la Bourse"]), ["Aux Halles", "À la Bourse"]);
    let names = ["unité", "espion", "bastion", "la Garde", "les Pentes"];
    assert_eq!(said("fr", "ce {x}", &names), ["Cette unité", "Cet espion", "Ce bastion", "Cette Garde", "Ces Pentes"]);
    assert_eq!(said("fr", "un {x}", &["barricade", "le grade suivant"]), ["Une barricade", "Le grade suivant"]);
}

#[test]
fn english_picks_its_article_by_sound_and_never_has_two() {
    let names = ["European", "heir", "Émigré", "unit", "unarmed man", "MP", "8-pounder", "the next rank"];
    let expected =
        ["A European", "An heir", "An Émigré", "A unit", "An unarmed man", "An MP", "An 8-pounder", "The next rank"];
    assert_eq!(said("en", "a {x}", &names), expected);
    let names = ["the Canuts", "the Swiss", "Paris", "the Guard of the Tuileries"];
    let expected = ["The Canuts hold", "The Swiss holds", "Paris holds", "The Guard of the Tuileries holds"];
    assert_eq!(said("en", "{x} [holds|hold]", &names), expected);
}

#[test]
fn endings_agree_with_the_subject_across_an_aside_or_a_complement() {
    for (sentence, expected) in [
        ("{x}, à bout, [est|sont] fermé[e][s]", "Les Halles, à bout, sont fermées"),
        ("{x} de {law} [est|sont] pris[|e||es]", "Les Halles de la Loi sont prises"),
        ("{revolution} de {x} [est|sont] parti[e][s]", "La Révolution des Halles est partie"),
        ("{2} barricade[s] dressé[e][s] à {x}", "2 barricades dressées aux Halles"),
    ] {
        assert_eq!(said("fr", sentence, &["les Halles"]), [expected]);
    }
}

#[test]
fn brackets_in_a_say_agree_only_where_they_can_be_nothing_else() {
    let sentence = "{1} musket[s], {2} musket[s] [see note] [a|b|c] x[1]";
    assert_eq!(said("en", sentence, &["a"]), ["1 musket, 2 muskets [see note] [a|b|c] x[1]"]);
    assert_eq!(said("en", "no value[s] [y|n]", &["a"]), ["No value[s] [y|n]"]);
}

#[test]
fn the_slips_of_a_keyboard_or_a_gate_get_the_right_hint() {
    for (line, hint) in [
        ("order o { requires: heat => 2 }", "write the `=` last: `>=`"),
        ("order o { do { heat =+ 2 } }", "write the `=` last: `+=`"),
        ("district b { influence: –40 }", "a plain `-`"),
        ("setting s = 1 000", "no space in it"),
        ("news n { text: \"The \"bosses\" cut wages\" }", "inside a text, write a quote as"),
    ] {
        assert_has(&Folder::new().write("a.fronde", line).run("check a.fronde --format github").out, hint);
    }
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"\n[[gates]]\nbots = \"glouton\"", "level l { turns: 1 }");
    assert_has(&folder.sole_finding("town"), "there is no bot called `glouton`");
}
