//! Content cannot hang Fronde or fill its memory: it meets a limit, which is named with its line.

use fronde::{Bot, Error, Finding, Save, Setup};

use crate::support::*;

#[track_caller]
fn assert_stopped(finding: &Finding, code: &str, line: usize, limit: &str) {
    assert_eq!((finding.code(), finding.start().map(|start| start.0)), (code, Some(line)), "{finding}");
    assert_has(finding.message(), limit);
}

#[track_caller]
fn fault<T: std::fmt::Debug>(result: Result<T, Error>) -> Finding {
    match result {
        Err(Error::Content(mut findings)) => findings.remove(0),
        other => panic!("no fault: {other:.200?}"),
    }
}

const FOR_ONE_DECISION: &str = "steps for one decision";

#[test]
fn listing_orders_is_paid_from_the_budget_of_the_opening() {
    let content = chapter(
        "fn slow(a: Int, b: Int) -> Bool { sum(1 for n in 1..500000 where n > heat + a + b) < 0 }
        order think(a: 1..900, b: 1..900) { requires: slow(a, b); do { heat += 1 } }
        level only { turns: 1 }",
    );
    assert_stopped(&content.check()[0], "step-budget", 1, FOR_ONE_DECISION);
}

#[test]
fn ways_to_fill_in_an_order_cost_something_even_if_none_can_be_finished() {
    let content =
        chapter("order aim(a: 1..9000, b: 1..9000, c: 1..9000, u: Unit) { do { heat += 1 } }\nlevel only { turns: 1 }");
    assert_stopped(&fault(content.start(&Setup::default())), "step-budget", 1, FOR_ONE_DECISION);
}

#[test]
fn an_instruction_on_a_large_pile_costs_what_it_does() {
    let cards: String = (0..3_000).map(|rank| format!("card c{rank} {{ }}\n")).collect();
    let rules = "flow { for c in cards { put_on(deck, c) }\nrepeat 100000 { shuffle(deck) }\nnone }";
    let content = whole_game(&format!("{rules}\nkind card (cards) {{ }}\nvar deck: Pile of Card\n{cards}"));
    assert_stopped(&fault(content.start(&Setup::default())), "step-budget", 2, FOR_ONE_DECISION);
}

#[test]
fn a_text_that_doubles_stops_at_the_limit_and_the_game_can_still_be_saved() {
    let diary = "The crowd gathers. ".repeat(50);
    let mut game = start(&format!(
        "on phase_ends(p) where p == work {{ diary = \"{{diary}} {{diary}}\" }}
        var diary: Text = \"{diary}\"
        level only {{ turns: 20 }}"
    ));
    let stopped = (0..40).find_map(|_| game.decide(game.option_count() - 1).err()).unwrap();
    assert_stopped(&fault::<()>(Err(stopped)), "limit", 1, "a text has 1 MiB at most");
    assert_eq!(game.turn(), Some(11));
    let save = through_json(&game);
    assert_has(&save.to_json(), "gathers");
}

#[test]
fn names_that_quote_each_other_stop_at_the_limit() {
    let quoting =
        |id: &str, other: &str| format!("district {id} {{ name: \"{}\" }}", format!("{{{other}}} ").repeat(300));
    let names = [quoting("a", "b"), quoting("b", "c"), quoting("c", "d"), quoting("d", "a")].join("\n");
    let game = start(&format!("{names}\nlevel only {{ turns: 1 }}"));
    for finding in [fault(game.board(0)), fault(game.definitions())] {
        assert!((1..=4).contains(&finding.start().unwrap().0), "{finding}");
        assert_has(finding.message(), "a text has 1 MiB at most");
    }
}

#[test]
fn a_text_too_long_to_make_is_refused_before_its_memory_is_taken() {
    let many = "{t}".repeat(2_000);
    let content = whole_game(&format!(
        "flow {{ let t = \"{{one}}\"; repeat 18 {{ t = \"{{t}}{{t}}\" }}\nsay \"{many}\"\nnone }}"
    ));
    assert_eq!(fault(content.start(&Setup::default())).start().unwrap().0, 2);
}

#[test]
fn state_cannot_grow_past_its_limit_however_it_is_spread() {
    let content = whole_game(
        "flow { let t = \"{one}\"; repeat 14 { t = \"{t}{t}\" }
        while true { repeat 20 { make(page, t) }; let n = choose n in 1..2 by one \"More?\" }; none }
        kind sheet (sheet_types) makes Sheet (sheets) { var words: Text given }
        sheet page { }",
    );
    let mut game = content.start(&Setup::default()).unwrap();
    let stopped = fault::<()>(Err((0..100).find_map(|_| game.decide(0).err()).unwrap()));
    assert_eq!(stopped.code(), "limit");
    assert_has(stopped.message(), "may take 64 MiB at most");
}

#[test]
fn a_simulation_of_an_endless_flow_names_the_limit_on_choices() {
    let folder = Folder::new();
    let rules = "flow { while true { choose by north \"Go on?\" { option a \"A\" { n = 1 }; option b \"B\" { n = 2 } } }; north }
        kind player (players) { players 2 }\nplayer north { }\nplayer east { }\nvar n: Int";
    let ran = folder.pack("endless", "", rules).run("sim endless --games 1 --threads 1");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "main.fronde:1:1: error[limit]: the game is not over after 1000000 choices");
    assert_has(&ran.errors, "is not saved: this game is too long to save: a save has 64 MiB at most");
}

#[test]
fn a_save_with_too_many_values_is_refused_before_it_is_read() {
    let text = format!("{{\"fronde_save\": 1, \"state\": {{\"heat\": [{}1]}}}}", "1,".repeat(6_000_000));
    assert_has(&Save::from_json(&text).unwrap_err().to_string(), "6000000 values");
}

#[test]
fn a_bot_stops_thinking_when_its_budget_is_spent_and_takes_the_best_so_far() {
    let game = start(
        "fn slow() -> Int { sum(1 for n in 1..900000 where n > heat) }
        modify outlook(s): value + slow() / 1000000
        order wait(n: 1..400) { side: revolution; do { opinion += 1 } }
        remove order recruit
        level only { turns: 3 }",
    );
    assert_eq!(labels(&game)["search".parse::<Bot>().unwrap().choose(&game)], "Wait");
}
