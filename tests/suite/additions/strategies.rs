//! Strategies as bots, and the steps of a tutorial.

use super::town;
use crate::support::{Folder, assert_has, assert_lacks, chapter, in_project, setup, story, through_json};

const RULES: &str = "order stir(here: District) { do { here.unrest += 10 } }
order bribe { side: law; money: 5; ap: 0; do { heat += 1 } }
news offer { turn: 1; answer decline { side: law }; answer accept { side: law; do { law.money += 5 } } }
level night { turns: 3; opponent: stirrer; objective calm { side: law; goal: south.unrest > 60 } }
strategy stirrer {
  side: law
  on plan {
    heat = 90
    give(us, bribe())
    give(them, stir(south))
    reply(us, offer.accept)
    if allowed(us, stir(north)) { give(us, stir(north)) }
  }
}
strategy gambler { on plan { repeat 9 { pick d in districts { give(us, stir(d)) } } } }";

fn orders_of(side: &str, story: &str) -> Vec<String> {
    story.lines().filter_map(|line| line.trim().strip_prefix(&format!("The {side}: "))).map(str::to_owned).collect()
}

#[test]
fn the_garrison_plays() {
    let pack = in_project("tests/packs/additions");
    let out = Folder::new().run(&format!("run {} --bots idle,garrison", pack.display())).out;
    assert_eq!(orders_of("Law", &out), ["Recruit (Grenadier, North)"; 2]);
}

#[test]
fn a_strategy_gives_what_is_on_offer_and_changes_nothing_else() {
    let out = town(RULES).run("run town --bots idle,stirrer").out;
    assert_eq!(orders_of("Law", &out), ["Bribe", "Stir (North)", "Stir (North)", "Stir (North)"], "{out}");
    assert!(orders_of("Revolution", &out).is_empty());
    assert_lacks(&out, "90");
}

#[test]
fn a_second_bot_spends_what_the_strategy_leaves() {
    let orders = orders_of("Law", &town(RULES).run("run town --bots idle,stirrer+greedy").out);
    assert!(orders.contains(&"Stir (South)".into()) && orders[..2] == ["Bribe", "Stir (North)"], "{orders:?}");
}

#[test]
fn its_dice_follow_from_the_game_and_outlast_a_save() {
    let content = chapter(RULES);
    let bot = content.bot("gambler").unwrap();
    assert_eq!(content.bot("gambler + search:9").unwrap().to_string(), "gambler+search:9");
    let play = |seed: u64, saves: bool| {
        let mut game = content.start(&setup(None, None, seed)).unwrap();
        while game.deciding().is_some() {
            game.decide(bot.choose(&game)).unwrap();
            if saves {
                game = content.replay(&through_json(&game)).unwrap();
            }
        }
        orders_of("Revolution", &story(&game, None))
    };
    assert_eq!(play(1, false), play(1, true));
    assert!(play(1, false).len() >= 6 && play(1, false) != play(2, false));
}

#[test]
fn it_does_not_see_what_is_hidden() {
    let rules = "level night { turns: 1; on start { spawn(spy, north) } }
order stir(here: District) { }
strategy hunter { on plan { for u in units { give(us, stir(u.district)) } } }";
    let out = town(rules).run("run town --bots hunter").out;
    assert_eq!((orders_of("Revolution", &out).len(), orders_of("Law", &out).len()), (1, 0));
}

#[test]
fn a_wrong_name_a_wrong_side_and_a_fault_are_told() {
    let folder = town(&format!("{RULES}\nstrategy faulty {{ on plan {{ heat = 1 / heat }} }}"));
    for (command, code, words) in [
        ("run town --bots nobody", 2, "`stirrer`, `gambler` and `faulty`"),
        ("run town --bots stirer", 2, "Did you mean `stirrer`?"),
        ("run town --bots expert:0", 2, "take 1 to 1000000 tries"),
        ("run town --bots expret", 2, "Did you mean `expert`?"),
        ("run town --bots stirrer", 2, "cannot play `revolution`"),
        ("sim town --bots stirrer,idle", 2, "cannot play `revolution`"),
        ("play town --as law --bots stirrer", 2, "cannot play `revolution`"),
        ("run town --bots idle,stirrer+gambler", 2, "the bots are"),
        ("run town --bots faulty", 1, "zero"),
    ] {
        let ran = folder.run(command);
        assert_eq!(ran.code, code, "{command}: {}", ran.errors);
        assert_has(&(ran.out + &ran.errors), words);
    }
}

#[test]
fn a_person_meets_the_levels_opponent_and_a_gate_can_name_it() {
    let folder = town(RULES);
    assert_has(&folder.run_with_input("play town --as revolution --save game.json", "e\nq\n").out, "The Law: Bribe");
    assert_has(&folder.read("game.json"), "\"stirrer\"");
    assert_has(&folder.run_with_input("play --load game.json", "e\nq\n").out, "The Law: Stir (North)");
    assert_lacks(&folder.run_with_input("play town --as revolution --bots idle", "e\nq\n").out, "The Law: Bribe");
    let gate = "[[gates]]\nbots = \"idle,stirrer\"\ngames = 3\nwins = { law = \"100%..100%\" }\n[lints]";
    folder.edit("town/pack.toml", "[lints]", gate);
    assert_eq!((folder.run("check town --deny-warnings").code, folder.run("sim town --gates").code), (0, 0));
}

const LESSONS: &str = "order stir(here: District) { do { here.unrest += 10 } }
order rest { }
level school {
  turns: 6
  hint one { text: \"Stir the North.\"; until: north.unrest > 0; only_orders: [stir]; on shown { point_at(north) } }
  hint two { text: \"Now rest.\"; until: has_carried_out(us, rest) }
  hint aside { text: \"By the way.\" }
}";

#[test]
fn a_tutorial_goes_a_step_at_a_time_and_holds_orders_back() {
    let folder = town(LESSONS);
    let shown = |keys: &str| {
        let out = folder.run_with_input("play town --as revolution --bots idle", &format!("{keys}q\n")).out;
        out[out.rfind("School: turn").unwrap()..].to_owned()
    };
    for keys in ["", "e\n"] {
        let out = shown(keys);
        assert!(out.contains("Step 1 of 2: Stir the North.") && out.contains("Hint: By the way."), "{out}");
        assert!(out.contains("1  Stir") && out.contains("2  End the turn") && !out.contains("Now rest"), "{out}");
    }
    assert_has(&shown("a\n"), "  Rest");
    // The first step stays behind once the North has calmed down again.
    let later = shown("1\n1\ne\ne\ne\ne\n");
    assert!(later.contains("Step 2 of 2: Now rest.") && later.contains("  Rest"), "{later}");
}

#[test]
fn the_first_level_of_the_campaign_is_a_tutorial_for_both_sides() {
    for (side, order) in [("revolution", "Harangue"), ("law", "Patrol")] {
        let out =
            Folder::new().run_with_input(&format!("play paris-1789 --as {side} --bots idle"), &"e\n".repeat(6)).out;
        (1..=5).for_each(|step| assert_has(&out, &format!("Step {step} of 5")));
        let first_choice = out.split_once("This step leaves out").unwrap().0;
        assert!(first_choice.contains(&format!("  {order}")) && !first_choice.contains("  Move"), "{first_choice}");
    }
}
