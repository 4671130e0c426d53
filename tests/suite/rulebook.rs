//! Rule text, and the rulebook that is made of it.

use std::fs;

use crate::support::{CITY, Folder, assert_has, assert_lacks, chapters, in_project};

fn without_links(markdown: &str) -> String {
    let mut parts = markdown.split("](#");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| text + part.split_once(')').unwrap().1).replace('[', "").replace('\u{A0}', " ")
}

/// Each comment that starts with `#>` is a sentence that the rulebook must have, in English or after `fr` in French.
#[test]
fn rules_read_as_the_examples_say() {
    let folder = Folder::new();
    let source = fs::read_to_string(in_project("tests/packs/wording/rules.fronde")).unwrap();
    let pack = in_project("tests/packs/wording");
    let book = |language| {
        let ran = folder.run(&format!("doc {} --format markdown --lang {language}", pack.display()));
        assert_eq!(ran.errors, "");
        without_links(&ran.out)
    };
    let (english, french) = (book("en"), book("fr"));
    let examples: Vec<&str> = source.lines().filter_map(|line| line.trim().strip_prefix("#>")).collect();
    let is_missing = |example: &&&str| match example.strip_prefix("fr ") {
        Some(sentence) => !french.contains(&format!("- {sentence}\n")),
        None => !english.contains(&format!("- {}\n", example.trim())),
    };
    assert!(examples.len() > 20);
    assert_eq!(examples.iter().filter(is_missing).collect::<Vec<_>>(), [] as [&&str; 0], "{english}{french}");
}

#[test]
fn changing_a_number_changes_the_rulebook_in_both_languages() {
    let folder = Folder::new();
    folder.run("new town");
    let books = || {
        ["en", "fr"]
            .map(|language| without_links(&folder.run(&format!("doc town --format markdown --lang {language}")).out))
    };
    assert_has(&books()[0], "Each turn: 2 more unrest in its district.");
    folder.edit("town/chapter.fronde", "here.unrest += 2", "here.unrest += 7");
    folder.edit("town/chapter.fronde", "chapter river_town {", "chapter river_town {\nset uprising_unrest = 83");
    let [english, french] = books();
    assert_has(&english, "Each turn: 7 more unrest in its district.");
    assert_has(&french, "À chaque tour : l'agitation monte de 7 dans son quartier.");
    assert!(english.contains(" 83 ") && french.contains(" 83 "));
    assert_has(&english, "| 3 | 1 | Take into custody |");
}

#[test]
fn what_has_no_words_is_listed() {
    let folder = Folder::new();
    let text = "var grain: Int\neffect mill() { while grain > 0 { grain -= 2 } }\norder grind { do { grain += 1; mill() } }\nlevel a { turns: 1 }";
    let ran = folder.write("a.fronde", text).run("doc a.fronde --format markdown");
    assert_has(&ran.out, "- Grain rises by 1. A special rule applies.");
    assert_has(&ran.errors, "a.fronde:1: write `phrase \"…\"` above `grain`");
    assert_has(&ran.errors, "a.fronde:2: write `phrase \"…\"` above `mill`");
}

#[test]
fn a_mod_brings_its_own_phrases_and_a_replacement_drops_the_old() {
    let folder = Folder::new();
    folder.run("new town");
    folder.write(
        "m.fronde",
        "phrase \"scold {u} for {arrest_unrest} hours\"\nreplace effect arrest(u: Unit) { u.shaken = true }",
    );
    assert_has(&folder.run("doc town --mod m.fronde --format markdown").out, "scold a unit of the enemy for 3 hours");
    folder.write("m.fronde", "replace effect arrest(u: Unit) { heat += 1 }");
    assert_has(&folder.run("doc town --mod m.fronde --format markdown").out, "50% of the time, 1 more Heat");
}

#[test]
fn content_stays_text() {
    let folder = Folder::new();
    let level = "level a { turns: 1; name: \"<script>alert(1)</script>\"; text: \"[x](javascript:1) <b>*</b>\" }";
    folder.write("a.fronde", format!("{level}{CITY}")).run("doc a.fronde --out site");
    let page = folder.read("site/index.html");
    assert_has(&page, "&lt;script&gt;alert(1)");
    assert_lacks(&page, "<b>");
    assert_has(&folder.run("doc a.fronde --format markdown").out, "\\[x\\](javascript:1) \\<b\\>\\*\\</b\\>");
}

#[test]
fn the_bundled_rulebooks_have_words_for_everything_and_no_dead_link() {
    let with_mods = ["paris-1830 --mod paris-rumours --mod paris-hard-times", "arcs --mod arcs-leaders"];
    for (pack, language) in chapters().chain(with_mods).flat_map(|pack| [(pack, "en"), (pack, "fr")]) {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("doc {pack} --lang {language}")).errors, "", "{pack}");
        let page = folder.read("rulebook/index.html");
        let after = |start| page.split(start).skip(1).map(|rest| rest.split('"').next().unwrap());
        let anchors: Vec<&str> = after("id=\"").collect();
        for target in after("href=\"#").collect::<std::collections::BTreeSet<_>>() {
            assert_eq!(anchors.iter().filter(|anchor| **anchor == target).count(), 1, "{pack}: {target}");
        }
        let main = page.split("<main>").nth(1).unwrap().split("</main>").next().unwrap();
        let is_code = |sign: char| "_{}[]=`$".contains(sign) || ('\u{E000}'..='\u{F8FF}').contains(&sign);
        let code: Vec<&str> = main
            .split('<')
            .filter_map(|part| Some(part.split_once('>')?.1))
            .filter(|text| text.contains(is_code))
            .collect();
        assert!(code.is_empty(), "{pack} in {language}: {code:?}");
    }
}

fn book(arguments: &str) -> String {
    without_links(&Folder::new().run(&format!("doc {arguments} --format markdown")).out).replace("**", "")
}

/// The text of an entry, up to the next heading.
fn entry<'a>(book: &'a str, title: &str) -> &'a str {
    let after = book.split_once(&format!("</a>{title}\n")).unwrap_or_else(|| panic!("no entry is called {title}")).1;
    after.split("\n#").next().unwrap()
}

#[test]
fn no_machine_number_identifier_or_doubled_article_is_in_any_bundled_rulebook() {
    let packs = chapters().chain(["arcs-leaders", "paris-rumours", "paris-hard-times"]);
    for (pack, language) in packs.flat_map(|pack| [(pack, "en"), (pack, "fr")]) {
        let articles: &[&str] = match language {
            "en" => &["a", "an", "the", "each", "any", "this"],
            _ => &["le", "la", "les", "un", "une", "du", "des", "ce", "cet", "cette", "chaque"],
        };
        let text = book(&format!("{pack} --lang {language}"));
        assert!(text.len() > 10_000, "{pack}");
        for line in text.lines().map(|line| line.rsplit("</a>").next().unwrap()) {
            let words: Vec<&str> = line.split(' ').collect();
            let is_doubled =
                |pair: &[&str]| articles.contains(&&*pair[0].to_lowercase()) && articles.contains(&pair[1]);
            let is_uncontracted =
                |pair: &[&str]| language == "fr" && pair[0] == "à" && ["le", "les"].contains(&pair[1]);
            let is_long_number = |word: &&str| word.chars().filter(char::is_ascii_digit).count() > 8;
            let is_unfilled = line.contains(['_', '{', '}', ']', '$'])
                || line.contains(|sign| ('\u{E000}'..'\u{F000}').contains(&sign));
            let is_faulty = is_unfilled
                || words.iter().any(is_long_number)
                || words.windows(2).any(|pair| is_doubled(pair) || is_uncontracted(pair));
            assert!(!is_faulty && !line.contains("special rule") && !line.contains("règle spéciale"), "{pack}: {line}");
        }
    }
}

#[test]
fn a_chapters_rulebook_says_what_a_person_would() {
    let (paris, petrograd) = (book("paris-1830"), book("petrograd-1917"));
    for (text, part) in [
        (entry(&paris, "Recruit"), "Phase Recruits · AP the cost in Action Points of that type of unit · Price"),
        (entry(&paris, "Move"), "- Move a unit of your side to a bordering district.\n"),
        (entry(&paris, "Win the centre"), "- Hold the Palais-Royal and the Halles for 2 turns in a row.\n"),
        (entry(&paris, "Go to ground"), "only if that unit is a leader or a newspaper."),
        (entry(&paris, "Carry the dead"), "15 more unrest in the Halles and at the Bourse."),
        (entry(&paris, "Informer"), "Strength 0"),
        (&paris, "| The Louvre | 15 | 50 toward the Law | the Law |  |  |\n"),
        (&paris, "Priority table"),
        (&petrograd, "| Strike column, Factory squad, Factory squad (in prison) |"),
        (entry(&petrograd, "Cossack squadron"), "Also there at the start of October"),
        (
            entry(&petrograd, "Confine to barracks"),
            "(while it lasts: the agitation in that regiment is set to 0; when it ends:",
        ),
    ] {
        assert_has(text, part);
    }
    assert_lacks(entry(&paris, "Move"), "Priority");
    // `street` has these statuses, and Petrograd has removed the orders that start them.
    assert!(paris.contains("</a>Darkness\n") && !petrograd.contains("Darkness") && !petrograd.contains("Flag flying"));
}

#[test]
fn the_book_of_a_whole_game_has_its_map_and_says_what_it_is() {
    let arcs = book("arcs");
    assert_has(&arcs, "This is a reference to the components of the game.");
    assert_has(&arcs, "- Gate 1 ↔ Weapon 1.1, Fuel 1.2, Material 1.3, Gate 2, Gate 6\n");
    assert_has(entry(&arcs, "Fuel 1.2"), "Planets next to it Weapon 1.1 and Material 1.3");
}

#[test]
fn what_has_no_good_words_says_less_and_check_names_the_phrase_to_add() {
    let folder = Folder::new();
    let text = "district a { }\npower church { drift: -2 }\nlevel l { turns: 1 }
effect do_thing_2() { while heat < 9 { heat += 1 } }\norder o { do { do_thing_2() } }";
    let book = without_links(&folder.write("a.fronde", text).run("doc a.fronde --format markdown").out);
    assert_has(&book, "Each turn it moves 2 toward the Law.");
    assert_has(entry(&book, "O"), "A special rule applies.");
    assert_eq!(folder.run("check a.fronde --deny-warnings").code, 0);
    let findings = folder.run("check a.fronde --phrases --format github").out;
    assert_has(&findings, "title=missing-phrase,file=a.fronde,line=4");
    assert_has(&findings, "write `phrase \"…\"` above `do_thing_2`");
    folder.edit("a.fronde", "effect do", "# allow(missing-phrase)\neffect do");
    assert_eq!(folder.run("check a.fronde --phrases --deny-warnings").code, 0);
}

#[test]
fn a_count_of_named_things_says_of_which() {
    let folder = Folder::new();
    folder.write(
        "a.fronde",
        "district ham { }\ndistrict rye { }\ndistrict oak { }
level only { turns: 2; objective two { side: law; goal: count(d in [ham, rye, oak] where d.unrest > 3) >= 2 } }",
    );
    let book = |language| without_links(&folder.run(&format!("doc a.fronde --format markdown --lang {language}")).out);
    assert_has(&book("en"), "at least 2 of Ham, Rye and Oak where");
    assert_has(&book("fr"), "au moins 2 parmi Ham, Rye et Oak où");
}
