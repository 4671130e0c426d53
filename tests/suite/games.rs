//! What must hold in any game, tried on seeded random play; and what each side is told.

use fronde::{Bot, Content, Error, Game};

use crate::support::{assert_has, assert_lacks, choose, decide, labels, load, play_out, setup, start, story};

const SEEDS: u64 = 12;

fn each_paris_game(mut test: impl FnMut(Game, u64)) {
    let content: Content = load("content/paris-1830", &["tests/packs/chapter-audit"]);
    for level in content.levels() {
        for seed in 0..SEEDS {
            test(content.start(&setup(Some(level), None, seed)).unwrap(), seed);
        }
    }
}

#[test]
fn every_level_ends_with_a_winner_and_keeps_its_invariants() {
    each_paris_game(|game, seed| {
        let game = play_out(game, seed, |game| assert_eq!(game.inspect("audit").unwrap(), "\"\"", "seed {seed}"));
        assert!(game.stars(game.winner().unwrap()) >= Some(1));
    });
}

#[test]
fn every_option_that_is_offered_is_accepted() {
    each_paris_game(|game, seed| {
        play_out(game, seed, |game| {
            if game.decision_count() as u64 % SEEDS == seed {
                (0..game.option_count()).for_each(|option| game.clone().decide(option).unwrap());
                assert_eq!(game.choice().unwrap().map_or(0, |choice| choice.options.len()), game.option_count());
            }
        });
    });
}

#[test]
fn a_clone_plays_on_identically() {
    each_paris_game(|mut game, seed| {
        let bot = Bot::RANDOM;
        while game.deciding().is_some() && game.decision_count() < 5 * seed as usize {
            game.decide(bot.choose(&game)).unwrap();
        }
        let [copy, original] = [game.clone(), game].map(|game| play_out(game, seed, |_| ()));
        assert_eq!((copy.state_hash(), story(&copy, None)), (original.state_hash(), story(&original, None)));
    });
}

#[test]
fn a_hidden_enemy_changes_nothing_that_a_side_is_shown() {
    let content = load("content/paris-1830", &["tests/packs/chapter-ghosts"]);
    for level in content.levels() {
        for seed in 0..SEEDS {
            // Up to the first turn's resolution the Law cannot have found anything, so its two games must look alike.
            let mut games = [false, true].map(|haunted| {
                let mut setup = setup(Some(level), None, seed);
                setup.settings.push(("haunted".into(), haunted.to_string()));
                content.start(&setup).unwrap()
            });
            let bot = Bot::RANDOM;
            for game in &mut games {
                while game.deciding() == Some(0) {
                    game.decide(game.option_count() - 1).unwrap();
                }
            }
            assert_ne!(games[0].board(0).unwrap(), games[1].board(0).unwrap());
            while games[0].deciding() == Some(1) {
                let [one, other] =
                    games.each_ref().map(|game| (game.board(1).unwrap(), game.choice().unwrap(), story(game, Some(1))));
                assert_eq!(one, other);
                let option = bot.choose(&games[0]);
                games.iter_mut().for_each(|game| game.decide(option).unwrap());
            }
        }
    }
}

#[test]
fn a_unit_that_stays_hidden_is_never_named_to_the_enemy() {
    let content = load("content/paris-1830", &["tests/packs/chapter-ghosts"]);
    let mut turns_in_hiding = 0;
    for (level, seed) in content.levels().into_iter().flat_map(|level| (0..SEEDS).map(move |seed| (level, seed))) {
        play_out(content.start(&setup(Some(level), None, seed)).unwrap(), seed, |game| {
            if game.deciding() == Some(1) && game.inspect("ghosts_were_seen").unwrap() == "false" {
                assert_lacks(&format!("{:?} {:?} {}", game.board(1), labels(game), story(game, Some(1))), "Ghost");
                turns_in_hiding += usize::from(game.turn() > Some(1));
            }
        });
    }
    assert!(turns_in_hiding > 50);
}

#[test]
fn a_side_is_not_told_of_secret_orders_or_of_the_enemy_setbacks() {
    let mut game =
        start("level only { turns: 3 }\norder plot { secret: true; do { say \"Hush\" to us; opinion += 1 } }");
    choose(
        &mut game,
        &["Recruit", "Spy", "North", "Plot", "Recruit", "Militant", "South", "End the turn", "End the turn"],
    );
    let (ours, theirs) = (story(&game, Some(0)), story(&game, Some(1)));
    for secret in ["Spy", "Plot", "Hush"] {
        assert_has(&ours, secret);
        assert_lacks(&theirs, secret);
    }
    assert_has(&theirs, "Recruit (Militant, South)\n6. Orders\nOpinion: 50 → 51.");
}

#[test]
fn an_order_shows_its_cost_priority_and_risk() {
    let mut game = start(
        "level only { turns: 3; on start { revolution.money = 5; workers.loyalty = 30; spawn(militant, north) } }
         order stir(here: District, size: 1..9) { money: size; needs: [1 armed]; do { riot(here) } }",
    );
    let choice = game.choice().unwrap().unwrap();
    let stir = choice.options.iter().find(|option| option.label == "Stir").unwrap();
    assert_eq!(stir.terms, "1 AP, 1-5 money, priority 5, 25% risk of refusal");
    choose(&mut game, &["Stir", "North", "4", "Stir", "North"]);
    assert_eq!(labels(&game), ["1"]);
}

#[test]
fn taking_back_stops_at_the_start_of_ones_own_plan() {
    let mut game = start("level only { turns: 3 }");
    choose(&mut game, &["End the turn", "End the turn"]);
    let before = game.state_hash();
    choose(&mut game, &["Recruit", "Spy", "North", "Recruit", "Spy"]);
    assert_eq!([(); 3].map(|()| game.take_back().unwrap()), [true, true, false]);
    assert_eq!(game.state_hash(), before);
}

#[test]
fn an_option_that_is_not_offered_is_refused_and_changes_nothing() {
    let mut game = load("tests/packs/whole-game", &[]).start(&setup(None, Some(3), 1)).unwrap();
    let before = game.state_hash();
    assert!(matches!(game.decide(3), Err(Error::Request(reason)) if reason.contains("the 3 options")));
    assert_eq!(game.state_hash(), before);
}

#[test]
fn texts_are_told_with_names_and_lists() {
    let game = start(
        "level only { turns: 1; on start { say \"é {districts}; {list(d.unrest for d in districts)} {5%} \\{\" } }",
    );
    assert_eq!(story(&game, None), "É North and South; 0, 0 5% {\n");
}

#[test]
fn the_dice_never_change() {
    let game = start("level only { turns: 1; on start { say \"{list(roll(100) for n in 1..8)}\" } }");
    assert_eq!(story(&game, None), "76, 46, 35, 89, 38, 67, 37, 81\n");
}

#[test]
fn what_a_hidden_unit_says_in_its_hook_is_as_secret_as_it_is() {
    let mut game = start(
        "level only { turns: 3; on start { spawn(spy, north) } }\npatch unit spy { on work { say \"{self.name} in {here}\" } }",
    );
    choose(&mut game, &["End the turn", "End the turn"]);
    assert_has(&story(&game, Some(0)), "Spy in North");
    assert_lacks(&story(&game, Some(1)), "Spy");
}

#[test]
fn a_status_can_be_kept_from_the_enemy() {
    let game =
        start("status plot(us: Side) { known_to: [us] }\nlevel only { turns: 3; on start { impose(plot(law), 2) } }");
    assert_eq!([0, 1].map(|side| game.board(side).unwrap().concat().contains("Plot")), [false, true]);
}

#[test]
fn listing_orders_skips_what_a_refusal_did_not_look_at_and_nothing_else() {
    let mut game = start(
        "level only { turns: 3 }
         order vast(a: 1..9999, b: 1..9999, c: 1..9999) { requires: a == 5000 and b == 7 and c > 9997 }
         order compared(a: 1..3, b: 1..3) { requires: self == compared(2, 3) }",
    );
    choose(&mut game, &["Compared", "2", "3", "Vast", "5000", "7"]);
    assert_eq!(labels(&game), ["9998", "9999"]);
}

#[test]
fn the_story_tells_how_a_level_ended() {
    let ending = |revolution: &str, law: &str| {
        let mut game = start(&format!(
            "level only {{
              turns: 1
              objective rise {{ side: revolution; goal: {revolution} }}
              objective stand {{ side: law; goal: {law} }}
            }}"
        ));
        decide(&mut game, &["(end turn)", "(end turn)"]);
        story(&game, Some(1))
    };
    let [won, both, neither] = [("heat < 90", "heat > 90"), ("heat < 90", "heat < 90"), ("heat > 90", "heat > 90")]
        .map(|it| ending(it.0, it.1));
    assert_has(&won, "The Revolution has met an objective: Rise. It is met when Heat");
    assert_lacks(&won, "tie");
    assert_has(&both, "Both sides have met one, and a tie goes to the Law.");
    assert_has(&neither, "Time is up and no objective is met. A tie goes to the Law.");
}
