//! A game's past: its story, going back in it, and what it hands on.

use fronde::{Bot, Content, Setup};

use crate::support::*;

#[test]
fn the_story_keeps_two_things_of_one_name_apart() {
    let mut game = start(
        "patch kind unit { var morale: Int }
        level only { turns: 1; on start { spawn(militant, north).morale = 5; spawn(militant, south).morale = 9 } }
        on phase_ends(p) where p == work { for u in units { u.morale += if u.district == north { 3 } else { -2 } } }",
    );
    end_turn(&mut game);
    assert_has(&story(&game, None), "Morale: Militant 5 → 8, Militant 9 → 7.");
}

#[test]
fn a_whole_game_takes_in_what_its_last_level_handed_on() {
    let content = whole_game(
        "kind stage (stages) { one at a time }
        var gold: 0..99
        stage first { hand on gold }
        stage second { }
        flow { gold += 7; let n = choose n in 1..2 by two \"Pick\"; none }",
    );
    let mut next = setup(Some("second"), None, 0);
    next.legacy = content.start(&Setup::default()).unwrap().legacy().unwrap();
    let game = content.start(&next).unwrap();
    assert_eq!((game.inspect("gold").unwrap(), game.not_inherited()), ("14".into(), vec![]));
    assert_eq!(content.replay(&game.save().unwrap()).unwrap().state_hash(), game.state_hash());
}

#[test]
fn taking_back_at_any_point_gives_the_game_and_the_story_as_they_were() {
    let mut game = load("content/paris-1830", &[]).start(&setup(Some("july_28"), None, 5)).unwrap();
    let mut taken_back = 0;
    while let Some(player) = game.deciding() {
        let (before, mut trial) = ((game.state_hash(), game.moment()), game.clone());
        let is_between_orders = game.choice().unwrap().unwrap().options.last().unwrap().label == "End the turn";
        game.decide(Bot::RANDOM.choose(&game)).unwrap();
        trial.decide(0).unwrap();
        if is_between_orders && trial.deciding() == Some(player) {
            assert!(trial.take_back().unwrap());
            assert_eq!((trial.state_hash(), trial.moment()), before);
            taken_back += 1;
        }
    }
    assert!(taken_back > 20, "{taken_back}");
}

#[test]
fn a_fault_late_in_a_long_game_leaves_its_story_whole() {
    let content = whole_game(
        "var n: Int
        flow { while true { let size = choose step in 0..1 by one \"By?\"; n += 1 / size; say \"Now {n}.\" }; none }",
    );
    let mut game = content.start(&Setup::default()).unwrap();
    for _ in 0..3_000 {
        game.decide(1).unwrap();
    }
    let before = (game.state_hash(), story(&game, None));
    assert!(game.decide(0).is_err());
    assert_eq!((game.state_hash(), story(&game, None)), before);
    assert!(before.1.ends_with("Now 2999.\nNow 3000.\n"));
}

fn town(gain: u32) -> Content {
    let rules = format!(
        "level only {{ turns: 9; on start {{ say \"Dawn.\" }} }}
        order stir {{ do {{ heat += if turn > 1 {{ {gain} }} else {{ 1 }}; say \"Ours.\" to us }} }}\n{CITY}"
    );
    Content::from_text("town", &rules)
}

fn stirred(content: &Content, turns: usize) -> fronde::Game {
    let mut game = content.start(&Setup::default()).unwrap();
    for _ in 0..turns {
        decide(&mut game, &["stir"]);
        end_turn(&mut game);
    }
    game
}

#[test]
fn a_save_that_goes_on_from_its_state_keeps_each_players_story_in_each_language() {
    let game = stirred(&town(5), 3);
    let save = through_json(&game);
    let mut resumed = town(7).resume(&save).unwrap();
    assert_has(&resumed.notes[0], "The rules have changed");
    for viewer in [None, Some(0), Some(1)] {
        assert_eq!(resumed.game.story(0, viewer), game.story(0, viewer));
    }
    let in_french = |content: Content| content.in_language("fr").unwrap();
    assert_eq!(
        story(&in_french(town(7)).resume(&save).unwrap().game, Some(1)),
        story(&stirred(&in_french(town(5)), 3), Some(1))
    );

    let moment = resumed.game.moment();
    decide(&mut resumed.game, &["stir"]);
    end_turn(&mut resumed.game);
    assert_eq!(resumed.game.story(moment, None)[0].text, "Turn 4");
    // It is told once, whether the next save plays again or goes on from its state in its turn.
    for content in [town(7), town(8)] {
        let again = content.resume(&resumed.game.save().unwrap()).unwrap().game;
        assert_eq!(again.story(0, Some(0)), resumed.game.story(0, Some(0)));
    }
}

#[test]
fn a_save_with_no_story_keeps_what_plays_the_same_and_the_numbers_of_the_rest() {
    let mut game = stirred(&town(5), 3);
    game.stop_story();
    let resumed = town(7).resume(&game.save().unwrap()).unwrap().game;
    let told = story(&resumed, Some(0));
    let (first_turn, rest) = told.split_once("Turn 2\n").unwrap();
    assert_eq!(first_turn, story(&stirred(&town(5), 1), Some(0)));
    assert_has(rest, "Turn 3\n6. Orders\nHeat: ");
    assert_lacks(rest, "Ours.");
    assert_eq!(story(&town(7).resume(&resumed.save().unwrap()).unwrap().game, Some(0)), told);
}

#[test]
fn the_terminal_draws_what_a_pack_shows_only_on_the_page() {
    let game = start(
        "level only { turns: 1 }
        var bread: 0..20 = 12
        on page(us) {
          show_gauge(bread, \"Price of bread\")
          show_panel(\"Markets\")
          show_card(north)
          show_figure(north.unrest)
          show_mark(\"open\")
          show_piece(militant, 2)
        }",
    );
    let board = game.board(0).unwrap().join("\n");
    assert!(board.ends_with("Price of bread: 12\n\nMarkets\nNorth\tUnrest: 0, open\tMilitant ×2"), "{board}");
}
