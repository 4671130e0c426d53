//! What a player is shown in place of a secret, one way of hiding at a time.

use fronde::{Event, Game, Setup, Value};

use crate::support::*;

fn board(game: &Game, player: usize) -> String {
    game.board(player).unwrap().join("\n")
}

#[test]
fn a_thing_that_must_name_a_hidden_unit_is_hidden_with_it() {
    let mut game = start(
        "kind case (case_types) makes Case (cases) { var suspect: Unit given }
        case file { }
        level only { turns: 3; on start { make(file, spawn(spy, south)) } }
        order swoop(here: District) { side: law; requires: any(c in cases where c.suspect.district == here); do { heat += 1 } }
        order emerge { side: revolution; do { for u in units { reveal(u) } } }
        on board(us) { for c in cases { say \"SUSPECT in {c.suspect.district}\" } }",
    );
    assert_has(&board(&game, 0), "SUSPECT in South");
    assert_lacks(&board(&game, 1), "SUSPECT");
    assert_lacks(&format!("{:?}", game.view(Some(1)).unwrap()), "case");
    decide(&mut game, &["emerge", "(end turn)"]);
    assert!(!labels(&game).contains(&"Swoop".into()));
    decide(&mut game, &["(end turn)", "(end turn)", "swoop"]);
    assert_eq!(labels(&game), ["South"]);
}

#[test]
fn a_status_about_a_hidden_unit_names_a_stand_in() {
    let seen = |unit: &str, place: &str| {
        let mut game = start(&format!(
            "unit mole {{ side: revolution; faction: workers; hidden: true }}
            status tail(target: Unit) {{ on end {{ say \"{{self}} is over.\" }} }}
            level only {{ turns: 3; on start {{ impose(tail(spawn({unit}, {place})), 1) }} }}
            on board(us) {{ for r in all_statuses {{ say \"{{r}}\" }} }}"
        ));
        let before = board(&game, 1);
        end_turn(&mut game);
        (before, story(&game, Some(1)), story(&game, Some(0)))
    };
    let (spy, mole) = (seen("spy", "north"), seen("mole", "south"));
    assert_eq!((&spy.0, &spy.1), (&mole.0, &mole.1));
    assert_has(&spy.0, "In force: Tail (something unseen)");
    assert_has(&spy.1, "Tail (something unseen) is over.");
    assert_has(&spy.2, "Tail (Spy) is over.");
}

#[test]
fn hidden_state_of_a_made_thing_has_its_starting_value_or_a_blank() {
    let content = whole_game(
        "kind token (token_types) makes Token (tokens) { }
        token coin { }
        kind plan (plans) { takes parameters }
        plan steal(t: Token) { }
        plan rest() { }
        kind agent (agent_types) makes Agent (agents) {
          var doing: Plan given visible to one
          var purse: 0..9 = 4 visible to one
        }
        agent spy { }
        event board(viewer: Player)
        on board(p) { for a in agents { say \"{a} does {a.doing} with {a.purse}\" } }
        flow { let a = make(spy, steal(make(coin))); a.purse = 7; let n = choose n in 1..2 by two \"Pick\"; none }",
    );
    let game = content.start(&Setup::default()).unwrap();
    assert_eq!([board(&game, 0), board(&game, 1)], ["Spy does Steal (Coin) with 7", "Spy does Rest with 4"]);
}

#[test]
fn a_formula_in_a_name_is_worked_out_on_the_readers_view() {
    let mut game = start(
        "patch district north { name: \"North of {count(units)}\" }
        patch side law { name: \"Law of {count(units)}\" }
        level only { name: \"Day of {count(units)}\"; turns: 3; on start { spawn(spy, north); say \"Dawn in {north}.\" } }
        order stir(here: District) { do { here.unrest += 9 } }",
    );
    let mut view = game.view(Some(1)).unwrap();
    decide(&mut game, &["stir", "north"]);
    end_turn(&mut game);
    let names = format!("{:?} {}", game.introduction().unwrap(), game.player_name(1).unwrap());
    for told in [story(&game, Some(1)), format!("{:?}", view.update(&game).unwrap()), board(&game, 1), names] {
        assert_has(&told, " of 0");
        assert_lacks(&told.replace("turn 2 of", ""), " of 1");
    }
    assert_has(&story(&game, Some(0)), "Dawn in North of 1.");

    let content = whole_game(
        "var bid: 0..9 = 0 visible to one
        kind door (doors) { }
        door left { name: \"Left {bid}\" }
        door right { }
        flow { bid = 5; let d = choose d in doors by two \"Pick\"; none }",
    );
    assert_eq!(labels(&content.start(&Setup::default()).unwrap()), ["Left 0", "Right"]);
}

#[test]
fn a_secret_order_does_not_show_through_action_points() {
    let seen = |ids: &[&str]| {
        let mut game = start("level only { turns: 2 }\norder plot { secret: true; ap: 2; do { } }");
        let (mut law, mut events) = (game.view(Some(1)).unwrap(), Vec::<Event>::new());
        for _ in 0..2 {
            assert_eq!(law.get("side.ap[revolution]"), Some(&Value::Number(3)));
            decide(&mut game, ids);
            end_turn(&mut game);
            events.extend(law.update(&game).unwrap());
        }
        (events, board(&game, 1), board(&game, 0))
    };
    let (idle, plotting) = (seen(&[]), seen(&["plot"]));
    assert_eq!((&idle.0, &idle.1), (&plotting.0, &plotting.1));
    assert_has(&plotting.2, "(you):\t1 AP");
}

#[test]
fn a_number_that_comes_into_sight_does_not_tell_what_it_was() {
    let mut game = start(
        "var plot: 0..9 = 0 visible to if plot > 5 { sides } else { [revolution] }
        level only { turns: 2; on start { plot = 3 } }
        order push { do { plot = 8 } }",
    );
    decide(&mut game, &["push"]);
    end_turn(&mut game);
    assert_has(&story(&game, Some(0)), "3 → 8");
    assert_lacks(&story(&game, Some(1)), "3 → 8");
}
