//! What must hold in any game of Arcs. `ARCS_GAMES=10000` tries that many for each number of players.

use fronde::{Bot, Game};

use crate::support::{assert_lacks, load, play_out, setup, story};

fn each_game(mut test: impl FnMut(Game, u64)) {
    let games = std::env::var("ARCS_GAMES").map_or(12, |games| games.parse().unwrap());
    let contents = [&["tests/packs/arcs-audit"][..], &["tests/packs/arcs-audit", "content/arcs-leaders"]]
        .map(|mods| load("content/arcs", mods));
    for players in 2..=4 {
        let tables = contents.each_ref().map(|content| content.start(&setup(None, Some(players), 0)).unwrap());
        (0..games).for_each(|seed| {
            let mut game = tables[seed as usize % 2].restart(seed).unwrap();
            // Keeping the story is slow, so a long batch does without.
            if seed >= 100 {
                game.stop_story();
            }
            test(game, seed);
        });
    }
}

#[test]
fn every_game_ends_with_a_winner_and_loses_no_piece() {
    each_game(|game, seed| {
        let game = play_out(game, seed, |game| assert_eq!(game.inspect("audit").unwrap(), "\"\"", "seed {seed}"));
        assert!(game.winner().is_some(), "seed {seed}");
    });
}

#[test]
fn no_player_is_shown_the_hand_of_another() {
    let mut cards_hidden = 0;
    each_game(|game, seed| {
        play_out(game, seed, |game| {
            if game.decision_count() as u64 % 16 == seed % 16 {
                let (board, hidden) =
                    (game.board(0).unwrap().join("\n"), game.inspect("hidden_from_first_player").unwrap());
                for card in hidden.trim_matches('"').split(", ").filter(|card| !card.is_empty()) {
                    assert_lacks(&board, card);
                    cards_hidden += 1;
                }
            }
        });
    });
    assert!(cards_hidden > 100);
}

#[test]
fn a_clone_from_any_pause_plays_on_identically() {
    each_game(|mut game, seed| {
        let mut early = None;
        while game.deciding().is_some() {
            let option = Bot::RANDOM.choose(&game);
            // A clone copies the story so far, so one is taken at a share of the pauses, which moves with the seed.
            let copy = (game.decision_count() as u64 % 8 == seed % 8).then(|| game.clone());
            game.decide(option).unwrap();
            if let Some(mut copy) = copy {
                copy.decide(option).unwrap();
                assert_eq!((copy.state_hash(), copy.choice().unwrap()), (game.state_hash(), game.choice().unwrap()));
                early = early.filter(|_| game.decision_count() as u64 > seed % 200).or(Some(copy));
            }
        }
        let copy = play_out(early.unwrap(), seed, |_| ());
        assert_eq!((copy.state_hash(), story(&copy, None)), (game.state_hash(), story(&game, None)));
    });
}
