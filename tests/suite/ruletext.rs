//! Rule text stays readable and bounded, whatever the content.

use fronde::{Content, Setup};

use crate::support::{Folder, assert_has, assert_lacks};

const TOWN: &str = "district halles { }\nlevel l { turns: 3 }\n";
const TOO_LONG: &str = "This rule is too long to tell in full.";

fn repeated(times: usize, line: impl Fn(usize) -> String) -> String {
    (0..times).map(line).collect::<Vec<_>>().join("\n")
}

fn lets(count: usize) -> String {
    let step = |n| format!("let a{} = if a{n} > 3 {{ a{n} - 1 }} else {{ a{n} + 1 }}", n + 1);
    format!("let a0 = heat\n{}\n", repeated(count, step))
}

/// Formulas that each call the next twice. `f0` has a million million leaves.
fn doubling() -> String {
    repeated(40, |n| format!("fn f{n}() -> Int {{ if heat > 500 {{ f{0}() + f{0}() }} else {{ 1 }} }}", n + 1))
        + "\nfn f40() -> Int { heat }\n"
}

fn text_of_o(rules: &str, language: &str) -> String {
    let content = Content::from_text("a", &format!("{TOWN}{rules}")).in_language(language).unwrap();
    let definitions = content.start(&Setup::default()).unwrap().definitions().unwrap();
    definitions.into_iter().find(|definition| definition.id == "o").unwrap().rules.replace(['\u{A0}', '\u{202F}'], " ")
}

#[test]
fn an_intricate_value_that_is_used_again_is_told_once() {
    let order = format!("order o {{ do {{ {}heat += a4 }} }}", lets(4));
    assert_eq!(
        text_of_o(&order, "en"),
        "Let “a1” be Heat minus 1 if Heat is over 3, and otherwise Heat plus 1. \
        Let “a2” be “a1” minus 1 if “a1” is over 3, and otherwise “a1” plus 1. \
        Let “a3” be “a2” minus 1 if “a2” is over 3, and otherwise “a2” plus 1. \
        If “a3” is over 3, Heat rises by “a3” minus 1; otherwise, Heat rises by “a3” plus 1."
    );
    assert_has(&text_of_o(&order, "fr"), "Appelez « a2 » ceci : « a1 » moins 1 lorsque");
    assert_lacks(&text_of_o(&order.replace(&lets(4), &lets(16)).replace("+= a4", "+= a16"), "en"), TOO_LONG);
}

#[test]
fn a_formula_says_what_its_names_stand_for_and_no_name_has_two_meanings() {
    let formula = "fn near(x: Int) -> Int { if x > 3 { x - 1 } else { x + 1 } }\n";
    let text = text_of_o(&format!("{formula}order o {{ requires: near(near(near(heat))) > 2 }}"), "en");
    assert_has(&text, "“x (2)” plus 1 (where “x (2)” is “x” minus 1 if");
    assert_has(&text, "(where “x” is Heat minus 1 if");
}

#[test]
fn whatever_is_too_long_says_so() {
    let districts = repeated(3_000, |n| format!("district d{n} {{ }}"));
    let wide_set = format!("[{}]", (0..3_000).map(|n| format!("d{n}")).collect::<Vec<_>>().join(", "));
    for rules in [
        format!("{}order o {{ do {{ heat += f0() }} }}", doubling()),
        format!("{}order o {{ requires: f0() > 0 }}", doubling()),
        format!(
            "{}status o {{ modify f40(): value + f0() * 0 }}",
            doubling().replace("f40()", "g()") + "fn f40() -> Int { heat }\n"
        ),
        repeated(40, |n| format!("effect e{n}() {{ e{0}(); heat += 1; e{0}() }}", n + 1))
            + "\neffect e40() { }\norder o { do { e0() } }",
        format!(
            "effect e() {{ {} }}\norder o {{ do {{ e() }} }}",
            repeated(60, |n| format!("if heat > {n} {{ if opinion > {n} {{ return }} }}; heat += 1"))
        ),
        format!(
            "order o {{ do {{ let a0 = heat\n{}\nheat += a5000 }} }}",
            repeated(5_000, |n| format!("let a{} = a{n} + 1", n + 1))
        ),
        format!(
            "order o {{ do {{ let t0 = \"{{heat}}\"\n{}\nmotto = t60 }} }}\nvar motto: Text",
            repeated(60, |n| format!("let t{} = \"{{t{n}}}{{t{n}}}\"", n + 1))
        ),
        format!("phrase \"{}\"\nvar grain: Int\norder o {{ do {{ grain += 1 }} }}", "{grain}".repeat(100)),
        format!("phrase \"{}\"\nvar grain: Int\norder o {{ do {{ grain += 1 }} }}", "long ".repeat(400_000)),
        format!("{districts}\norder o {{ do {{ for u in units where {wide_set} has u.district {{ heat += 1 }} }} }}"),
    ] {
        let text = text_of_o(&rules, "en");
        assert!(text.ends_with(TOO_LONG) && text.len() < 200, "{:.300} gives {text:.300}", rules);
    }
}

#[test]
fn what_comes_before_the_limit_is_kept_and_doc_says_where_it_was_met() {
    let rules = "order o {\n  requires: heat < 9\n  do { heat += f0() }\n}\non turn_begins() { heat += f0() }\n";
    let folder = Folder::new();
    folder.write("a.fronde", format!("{TOWN}{rules}on turn_begins() {{ heat += 2 }}\n{}", doubling()));
    let ran = folder.run("doc a.fronde --format markdown");
    assert_has(&ran.out, &format!("Heat is under 9.\n- {TOO_LONG}\n"));
    assert_has(&ran.out, "2 more Heat.");
    for line in [5, 7] {
        assert_has(&ran.errors, &format!("a.fronde:{line}: this takes more than 100000 steps to tell"));
    }
    assert_has(&folder.run("doc a.fronde --format markdown --lang fr").out, "Cette règle est trop longue");
}

#[test]
fn many_orders_that_are_too_long_can_be_listed_and_played() {
    let orders = repeated(500, |n| format!("order o{n} {{ do {{ heat += f0() }} }}"));
    let mut game = Content::from_text("a", &format!("{TOWN}{}{orders}", doubling())).start(&Setup::default()).unwrap();
    let options = game.choice().unwrap().unwrap().options;
    assert_eq!(options.iter().filter(|option| option.rules.ends_with(TOO_LONG)).count(), 500);
    game.decide(0).unwrap();
}

#[test]
fn why_explains_a_condition_that_names_values_and_survives_one_that_is_too_long() {
    let (folder, formula) = (Folder::new(), format!("fn level_of() -> Int {{ {}a16 }}\n", lets(16)));
    let orders = "order named { requires: level_of() > 50 }\norder endless { requires: f0() > 50 }";
    folder.write("a.fronde", format!("{TOWN}{}{formula}{orders}", doubling()));
    folder.run("run a.fronde --stop-after 0 --save s.json");
    assert_has(&folder.run("why s.json named").out, "is at most 50");
    let ran = folder.run("why s.json endless");
    assert!(ran.code == 0 && ran.out.len() < 1_000, "{}{}", ran.out, ran.errors);
}

#[test]
fn an_assault_tells_its_attacker_apart_from_its_victor() {
    let status = "status o { on assaulted(d, attacker, victor) where attacker == law { heat += 1 } }";
    assert_has(&text_of_o(status, "en"), "When the Law makes an assault and a side wins it in a district:");
    assert_has(&text_of_o(status, "fr"), "Quand la Loi donne l'assaut et qu'un camp l'emporte dans un quartier :");
}

#[test]
fn a_set_with_one_more_member_is_one_clause() {
    let order = "order o(d: District) { do { for n in d.borders + d { n.unrest += 1 } } }";
    assert_has(&text_of_o(order, "en"), "each district that borders a district of your choice or is that district.");
    assert_has(&text_of_o(order, "fr"), "chaque quartier qui touche un quartier de votre choix ou est ce quartier.");
}

#[test]
fn a_subject_of_two_names_is_kept_whole() {
    let twinned = "phrase \"{a} and {b} are twinned\"
        fn twinned(a: District, b: District) -> Bool { a.unrest == b.unrest }\n";
    let text = |order: &str| text_of_o(&format!("{twinned}{order}"), "en");
    assert_has(
        &text("order o { do { for d in districts where twinned(d, halles) { d.unrest += 1 } } }"),
        "each district (if that district and Halles are twinned).",
    );
    assert_has(
        &text("order o(d: District, e: District) { requires: d == e or twinned(d, e) }"),
        "or the first district and the second district are twinned.",
    );
}

#[test]
fn a_french_mood_need_not_agree_with_the_name_of_its_faction() {
    let faction = "faction patriots { name: \"les Patriotes\"; side: revolution }\n";
    let content = Content::from_text("a", &format!("{TOWN}{faction}")).in_language("fr").unwrap();
    let board = content.start(&Setup::default()).unwrap().board(0).unwrap().join("\n");
    assert_has(&board, "Les Patriotes\tla Révolution\tfaction loyale\t");
    let text = |test: &str| text_of_o(&format!("{faction}order o {{ requires: patriots.mood {test} }}"), "fr");
    assert_has(&text("== loyal"), "l'humeur des Patriotes est loyale.");
    assert_has(&text("!= restless"), "l'humeur des Patriotes n'est pas agitée.");
    let hook = "faction o { side: revolution; on devoted { heat += 1 } }";
    assert_has(&text_of_o(hook, "fr"), "À chaque tour où cette faction est dévouée :");
}

#[test]
fn not_every_word_that_ends_in_man_is_made_of_men() {
    for (unit, plural) in [("german", "Germans"), ("rifleman", "Riflemen")] {
        let rules = format!(
            "faction f {{ side: law }}\nunit {unit} {{ side: law; faction: f }}
            order o {{ requires: count(u in units where u is {unit}) > 1 }}"
        );
        assert_has(&text_of_o(&rules, "en"), &format!("at least 2 {plural}."));
    }
}
