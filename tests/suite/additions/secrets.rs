//! An enemy's secret objective shows nowhere until the game ends.

use fronde::{Bot, Game};

use super::town;
use crate::support::{assert_has, assert_lacks, chapter, decide, end_turn, setup, story};

fn rules(goal: &str) -> String {
    format!(
        "order stir(here: District) {{ do {{ here.unrest += 30 }} }}
order calm(here: District) {{ do {{ here.unrest -= 30 }} }}
level night {{ turns: 4; objective plot {{ side: revolution; secret: true; streak: 2; goal: {goal} }} }}"
    )
}

fn game(goal: &str) -> Game {
    chapter(&rules(goal)).start(&setup(None, None, 1)).unwrap()
}

fn shown_to(game: &Game, player: usize) -> String {
    let view = game.view(Some(player)).unwrap();
    let view: Vec<_> = view.iter().collect();
    format!("{:?} {view:?} {}", game.board(player).unwrap(), story(game, Some(player))).to_lowercase()
}

#[test]
fn only_its_side_is_shown_it_until_the_end() {
    let mut game = game("heat >= 0");
    end_turn(&mut game);
    assert_has(&shown_to(&game, 0), "plot [1 of 2 turns]");
    assert_has(&shown_to(&game, 0), "the enemy does not know of it");
    assert_lacks(&shown_to(&game, 1), "plot");
    end_turn(&mut game);
    assert_eq!(game.winner(), Some(0));
    assert_has(&shown_to(&game, 1), "they win: plot");
}

#[test]
fn the_rulebook_and_why_keep_it() {
    let folder = town(&rules("north.unrest > 50"));
    assert_lacks(&folder.run("doc town --format markdown").out, "Plot");
    folder.run("run town --bots idle --stop-after 2 --save game.json");
    assert_has(&folder.run("why game.json plot town --as revolution").out, "Plot");
    for subject in ["plot", "is_met(plot)", "plot.goal", "plo", "is_met(night.plo)"] {
        let ran = folder.run(&format!("why game.json {subject} town --as law"));
        assert!(
            ran.code != 0 && !ran.errors.contains("mean `plot`") && !ran.errors.contains("mean `night.plot`"),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn the_enemys_bot_plays_the_same_whatever_it_is() {
    let plan = |goal: &str, bot: &str| {
        let (mut game, bot, mut options) = (game(goal), bot.parse::<Bot>().unwrap(), Vec::new());
        end_turn(&mut game);
        decide(&mut game, &["(end turn)"]);
        while game.deciding() == Some(1) {
            options.push(bot.choose(&game));
            game.decide(*options.last().unwrap()).unwrap();
        }
        options
    };
    for bot in ["greedy", "search:60"] {
        assert_eq!(plan("north.unrest < 20", bot), plan("south.unrest > 20", bot), "{bot}");
    }
}
