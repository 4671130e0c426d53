//! The bot `expert`, and the two tools that measure bots and rules: `sim --duel` and `sim --profile`.

use fronde::{Bot, Content, Game};

use crate::support::{CITY, Folder, assert_has, decide, end_turn, load, plan, setup, through_json};

fn town(rules: &str, seed: u64) -> Game {
    Content::from_text("town", &format!("{rules}\n{CITY}")).start(&setup(None, None, seed)).unwrap()
}

const LOCK: &str = "var is_oiled: Bool
var is_open: Bool
order oil { side: revolution; money: 1; priority: 1; do { is_oiled = true } }
order push { side: revolution; money: 1; priority: 2; do { is_open = is_oiled } }
order stir(here: District) { do { here.unrest += 5 } }
on turn_begins() { is_oiled = false }
level only { turns: 2; on start { revolution.money = 2 }; objective through { side: revolution; goal: is_open } }";

#[test]
fn it_finds_orders_that_work_only_together() {
    for seed in 0..5 {
        let taken = plan(&mut town(LOCK, seed), "expert");
        assert!(taken.contains(&"oil".into()) && taken.contains(&"push".into()), "{taken:?}");
    }
    assert!(!plan(&mut town(LOCK, 0), "search").contains(&"push".into()));
}

#[test]
fn it_finds_an_order_that_pays_late() {
    let rules = "var sown_on: Int
order sow { side: revolution; money: 2; requires: turn == 1; do { sown_on = turn } }
fn is_ripe() -> Bool { return sown_on > 0 and turn >= sown_on + 3 }
level only { turns: 8; on start { revolution.money = 2 }; objective harvest { side: revolution; goal: is_ripe() } }";
    assert!(plan(&mut town(rules, 0), "expert").contains(&"sow".into()));
    assert!(!plan(&mut town(rules, 0), "search").contains(&"sow".into()));
}

#[test]
fn it_finishes_a_plan_that_a_person_has_begun() {
    let mut game = town(LOCK, 0);
    decide(&mut game, &["stir", "north", "oil"]);
    assert_eq!(plan(&mut game, "expert"), ["push", "(end turn)"]);
}

#[test]
fn its_plan_is_the_same_after_a_save_at_any_choice() {
    let (content, bot) = (load("content/paris-1830", &[]), "expert:40".parse::<Bot>().unwrap());
    let mut game = content.start(&setup(None, None, 3)).unwrap();
    while game.turn() < Some(3) {
        let reopened = content.replay(&through_json(&game)).unwrap();
        assert_eq!(bot.choose(&reopened), bot.choose(&game));
        game.decide(bot.choose(&game)).unwrap();
    }
}

#[test]
fn what_the_enemy_has_planned_or_hidden_changes_nothing() {
    let rules = "order sway(here: District) { do { here.influence += 9 * direction(us) } }
level only { turns: 4; objective hold { side: law; goal: north.holder == us or south.holder == us } }";
    let answer = |first_turn: &[&str], second_turn: &[&str]| {
        let mut game = town(rules, 1);
        decide(&mut game, first_turn);
        end_turn(&mut game);
        decide(&mut game, &[second_turn, &["(end turn)"]].concat());
        plan(&mut game, "expert:60")
    };
    let usual = answer(&["recruit", "spy", "north"], &[]);
    assert!(usual.contains(&"sway".into()));
    assert_eq!(answer(&["recruit", "spy", "south"], &["sway", "north", "sway", "south"]), usual);
}

#[test]
fn its_openings_differ_from_seed_to_seed() {
    let content = load("content/paris-1830", &[]);
    let opening = |seed| plan(&mut content.start(&setup(Some("july_28"), None, seed)).unwrap(), "expert:100");
    assert!((0..6).map(opening).collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn in_a_whole_game_it_sees_what_the_other_player_will_do() {
    let text = "kind player (players) { players 2; var gold: 0..; var is_exposed: Bool }
player red { }
player blue { }
fn outlook(p: Player) -> Int { 10 * p.gold }
flow {
  choose by red \"Dig where?\" {
    option near \"Near\" { red.gold += 4 }
    option far \"Far\" { red.gold += 6; red.is_exposed = true }
  }
  choose by blue \"And you?\" {
    option rob where red.is_exposed \"Rob\" { blue.gold += red.gold; red.gold = 0 }
    option dig \"Dig\" { blue.gold += 1 }
    option rest \"Rest\" { }
  }
  none
}";
    let folder = Folder::new();
    folder.write("mine/pack.toml", "[pack]\nname = \"mine\"\nversion = \"1.0.0\"\n").write("mine/mine.fronde", text);
    let game = Content::load(folder.path("mine"), &[]).unwrap().start(&setup(None, None, 0)).unwrap();
    assert_eq!([plan(&mut game.clone(), "search"), plan(&mut game.clone(), "expert")], [["far"], ["near"]]);
}

#[test]
fn a_person_picks_a_difficulty_and_asks_for_a_hint() {
    let folder = Folder::new();
    folder.write("lock.fronde", format!("{LOCK}\nmodify money(t: UnitType): 9\n{CITY}"));
    let out = folder.run_with_input("play lock.fronde --as revolution --bots hard --seed 1", "i\nq\n").out;
    let mut game = Content::load(folder.path("lock.fronde"), &[]).unwrap().start(&setup(None, None, 1)).unwrap();
    let first = plan(&mut game, "expert").remove(0);
    assert_has(&out.to_lowercase(), &format!("would choose: {first}\n"));
    folder.write("stir.fronde", format!("{}\n{CITY}", LOCK.replace("goal: is_open", "goal: south.unrest >= 12")));
    let out = folder.run_with_input("play stir.fronde --as revolution --seed 1", "i\nq\n").out;
    assert_has(&out, "would choose: Stir (South)\n");
    let named = ["easy", "normal", "hard", "expert:9"].map(|name| name.parse::<Bot>().unwrap().to_string());
    assert_eq!(named, ["greedy", "search", "expert", "expert:9"]);
    assert!(["expert:0", "expert:", "hard:3"].iter().all(|name| name.parse::<Bot>().is_err()));
}

const TUG: &str = "var rope: Int
order pull { do { rope += direction(us) * roll(6) } }
modify outlook(s): value + 100 * direction(s) * rope
level one { turns: 2; objective win { side: revolution; judged: at_end; goal: rope > 0 } }
level two like one { }";

#[test]
fn a_duel_stops_when_it_is_sure_whatever_the_threads() {
    let folder = Folder::new();
    folder.write("tug.fronde", format!("{TUG}\n{CITY}"));
    let duel = |flags: &str| folder.json(&format!("sim tug.fronde --duel {flags}"));
    let (won, lost) = (duel("greedy,idle --threads 1"), duel("idle,greedy"));
    assert_eq!((won["score"].as_f64(), won["games"].as_u64()), (Some(100.0), Some(24)));
    assert_eq!((won["verdict"].as_str(), lost["verdict"].as_str()), (Some("stronger"), Some("weaker")));
    assert_eq!(won["levels"]["two"]["games"], 12);
    assert_eq!(duel("greedy,random --threads 1"), duel("greedy,random --threads 3"));
    let (same, short) = (duel("random,random"), duel("greedy,idle --games 6 --level two"));
    assert_eq!((same["score"].as_f64(), same["verdict"].as_str()), (Some(50.0), Some("even")));
    assert_eq!((short["games"].as_u64(), short["verdict"].as_str()), (Some(6), Some("unsure")));
    assert_has(&folder.run("sim tug.fronde --duel greedy,idle").out, "greedy is the stronger.");
    assert_has(&folder.run("sim tug.fronde --duel greedy").errors, "two bots");
}

#[test]
fn a_profile_names_the_line_that_costs_the_most() {
    let rules = "level only { turns: 4; on start { heat += 1 } }
modify influence_drift(d): value + sum(distance(d, e) * heat for e in districts) * sum(n * heat for n in 1..900) / 9999999";
    let folder = Folder::new();
    let report = folder.write("slow.fronde", format!("{rules}\n{CITY}")).json("sim slow.fronde --profile --games 2");
    let dearest = &report["profile"][0];
    assert!(dearest["line"] == 2 && dearest["share"].as_f64() > Some(40.0), "{report}");
    assert_has(&folder.run("sim slow.fronde --profile --games 2").out, "slow.fronde:2  modify influence_drift(d)");
}
