//! What goes wrong while content runs is an error at its line, and loses nothing.

use fronde::{Content, Error, Finding};

use crate::support::{CITY, assert_has, choose, start};

fn failure(text: &str) -> Finding {
    let content = Content::from_text("faulty", &format!("{text}\nlevel only {{ turns: 3 }}\n{CITY}"));
    content.test("").unwrap().remove(0).failure.unwrap()
}

#[test]
fn arithmetic_faults_name_their_place() {
    for (expression, code) in [
        ("1 / heat", "division-by-zero"),
        ("2147483647 + turn", "overflow"),
        ("99999 * opinion * opinion * opinion", "overflow"),
    ] {
        let failure = failure(&format!("test \"t\" {{\n  heat = {expression}\n}}"));
        assert_eq!((failure.code(), failure.start()), (code, Some((2, 10))), "{expression}");
    }
}

#[test]
fn endless_work_meets_a_limit() {
    for (body, code) in [
        ("while true { }", "step-budget"),
        ("repeat 2000000000 { repeat 2000000000 { } }", "step-budget"),
        ("let t = \"{heat}\"; while true { t = \"{t}{t}\" }", "step-budget"),
        ("while true { say \"again\" }", "step-budget"),
        ("while true { spawn(militant, north) }", "limit"),
    ] {
        assert_eq!(failure(&format!("test \"t\" {{ {body} }}")).code(), code, "{body}");
    }
}

#[test]
fn a_fault_inside_base_points_to_the_content_that_called_it() {
    let failure =
        failure("test \"t\" {\n  spawn(militant, north)\n  law.stipend = 2147483647\n  law.money = 1\n  resolve()\n}");
    assert_eq!((failure.file(), failure.start()), (Some("faulty.fronde"), Some((5, 3))));
}

#[test]
fn the_least_of_nothing_is_a_fault() {
    assert_has(failure("test \"t\" { heat = min(u.stealth for u in units) }").message(), "nothing matches");
}

#[test]
fn a_failed_expectation_shows_both_sides() {
    let failure = failure("test \"t\" { expect heat == 0 and opinion + 1 < legitimacy - 30 }");
    assert_has(failure.message(), "`opinion + 1` is 51, and `legitimacy - 30` is 40");
}

#[test]
fn a_fault_takes_the_whole_turn_back() {
    let mut game = start("level only { turns: 3 }\norder trip { do { opinion += 5; heat = 1 / heat } }");
    choose(&mut game, &["End the turn", "Trip"]);
    let (before, moment) = (game.state_hash(), game.moment());
    let Err(Error::Content(findings)) = game.decide(game.option_count() - 1) else { panic!("no fault") };
    assert_eq!(findings[0].start(), Some((2, 40)));
    assert_eq!((game.state_hash(), game.moment()), (before, moment));
    assert!(game.take_back().unwrap());
    choose(&mut game, &["End the turn"]);
    assert_eq!(game.turn(), Some(2));
}

#[test]
fn a_hook_does_not_hear_what_it_causes() {
    let text = "var heard: Int\nevent ping()\non ping() { heard += 1; emit ping() }\ntest \"t\" { emit ping(); emit ping(); expect heard == 2 }";
    assert!(Content::from_text("echo", text).test("").unwrap()[0].failure.is_none());
}

#[test]
fn check_opens_every_level() {
    let findings =
        Content::from_text("opening", "level a { turns: 1 }\nlevel b { turns: 1; on start { heat = 1 / heat } }")
            .check();
    assert_eq!(findings.iter().map(Finding::code).collect::<Vec<_>>(), ["division-by-zero"]);
}

#[test]
fn deep_or_long_content_is_refused_or_run_but_never_crashes() {
    let nested = format!("fn f() -> Int {{ {}1{} }}", "(".repeat(50_000), ")".repeat(50_000));
    let long = format!("fn f() -> Int {{ 1{} }}", " + 1".repeat(50_000));
    for text in [nested, long] {
        assert_eq!(Content::from_text("deep", &text).check()[0].code(), "limit");
    }
    let chain: String =
        (0..3_000).map(|n| format!("fn f{n}(x: Int) -> Int {{ f{}(x) + heat + 1 }}\n", n + 1)).collect();
    let text = format!(
        "{chain}fn f3000(x: Int) -> Int {{ x }}\ntest \"t\" {{ expect f0(heat){} == 3900 }}",
        " + 1".repeat(900)
    );
    assert!(Content::from_text("chain", &text).test("").unwrap()[0].failure.is_none());
}
