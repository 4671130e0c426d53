use serde_json::{Value as Json, json};

use super::tug;
use crate::support::{Folder, assert_has, assert_lacks};

const SHOVE: &str = "order shove { side: revolution; do { rope += 9 } }\n";
const WHISTLE: &str = "order whistle { name: \"<Whistle>\"; side: law; do { } }\n";
/// Nothing shows for it until the last turn, and then it wins outright.
const TUNNEL: &str = "var dug: Int
order dig { side: law; once_a_turn: true; do { dug += 1; if dug >= 3 { win(law) } } }\n";

fn row<'r>(report: &'r Json, side: &str, id: &str) -> &'r Json {
    report["orders"].as_array().unwrap().iter().find(|row| row["side"] == side && row["id"] == id).unwrap()
}

#[test]
fn it_names_a_dominant_order_and_a_useless_one() {
    let folder = tug("", &format!("{SHOVE}{WHISTLE}order bribe {{ side: law; money: 99; do {{ }} }}"));
    let report = folder.json("probe tug --bots greedy --html report.html");
    let (shove, whistle) = (row(&report, "revolution", "shove"), row(&report, "law", "whistle"));
    assert!(shove["verdict"] == "dominant" && shove["shift"]["high"].as_f64() < Some(-10.0), "{shove}");
    assert_eq!(
        (&whistle["verdict"], &whistle["given"], &whistle["shift"]["rate"]),
        (&json!("useless"), &json!(0), &json!(0.0))
    );
    assert!(whistle["offered"].as_u64() >= Some(3 * 40));
    assert_eq!(row(&report, "law", "bribe")["verdict"], "never_offered");
    assert_eq!(
        (&report["shape"]["decided_on"]["1"], &report["ways_to_win"]["only.over_the_line"]),
        (&json!(40), &json!(40))
    );
    let page = folder.read("report.html");
    assert_has(&page, "The Revolution: far fewer wins without Shove.");
    assert_has(&page, "The Law: no use is found for &lt;Whistle&gt;.");
}

#[test]
fn it_tells_no_effect_from_too_few_games() {
    let folder = tug("", "order cheer { side: revolution; ap: 0; once_a_turn: true; do { opinion += 1 } }");
    let verdict = |games| {
        row(&folder.json(&format!("probe tug --bots random --games {games}")), "revolution", "cheer")["verdict"].clone()
    };
    assert_eq!([verdict(6), verdict(1000)], ["too_few_games", "no_effect"]);
}

#[test]
fn it_finds_a_slow_sure_win_and_writes_a_strategy_that_does_it() {
    let folder = tug("", TUNNEL);
    let report = folder.json("probe tug --bots greedy --games 20 --strategies found.fronde");
    let best = &report["exploits"][0];
    assert_eq!((&best["side"], &best["wins"], &best["is_a_hole"]), (&json!("law"), &json!(20), &json!(true)), "{best}");
    assert_has(best["strategy"].as_str().unwrap(), "give(us, dig())");
    let (name, seed) = (best["name"].as_str().unwrap(), &best["seed"]);
    let again = folder.json(&format!("sim tug --mod found.fronde --bots greedy,{name} --games 20 --seed {seed}"));
    assert_eq!(again["wins"]["law"], 20);
    assert_eq!(folder.run("fmt --check found.fronde").code, 0);
    assert_has(&folder.run("probe tug --strategies found.fronde").errors, "exists already");
}

#[test]
fn a_strategy_may_rest_on_what_one_level_alone_has() {
    let more = "patch level only {
  order dig { side: law; do { rope -= 1 } }
  news rain { turn: 1; answer wait { side: law; do { } }; answer grease { side: law; do { rope -= 130 } } }
}
level other { turns: 2 }
strategy digger { on plan { reply(us, only.rain.grease); give(us, only.dig()) } }";
    let folder = tug("", more);
    let report = folder.json("probe tug --level only --bots greedy --games 20");
    let best = &report["exploits"][0];
    assert_eq!((&report["faulty_games"], &best["side"], &best["wins"]), (&json!(0), &json!("law"), &json!(20)));
    assert_has(best["strategy"].as_str().unwrap(), "reply(us, only.rain.grease)");
    let digging_in = |level: &str| {
        let report = folder.json(&format!("sim tug --level {level} --bots idle,digger --games 2"));
        (report["faulty_games"].as_u64(), report["games_with_order"] != json!({}))
    };
    assert_eq!([digging_in("only"), digging_in("other")], [(Some(0), true), (Some(0), false)]);
}

#[test]
fn a_sound_pack_raises_no_alarm() {
    let folder = tug("", "");
    for seed in (0..12).map(|run| run * 1_000) {
        let report = folder.json(&format!("probe tug --bots greedy --games 10 --seed {seed}"));
        for row in report["orders"].as_array().unwrap() {
            assert!(row["verdict"] == "too_few_games" || row["verdict"] == "no_effect", "seed {seed}: {row}");
        }
        assert!(report["exploits"].as_array().unwrap().iter().all(|it| it["is_a_hole"] == false), "{report}");
    }
}

#[test]
fn units_and_answers_are_denied_too() {
    let more = "faction crew { side: revolution }
unit ox { side: revolution; faction: crew; on work { rope += 9 } }
unit goat { side: revolution; faction: crew }
order hire(sort: UnitType) { side: revolution; do { spawn(sort, square) } }
news rain {
  turn: 1
  answer wait { side: law; do { } }
  answer grease { side: law; do { rope -= 130 } }
}";
    let report = tug("", more).json("probe tug --bots greedy --games 16");
    let (grease, ox) = (row(&report, "law", "rain.grease"), row(&report, "revolution", "ox"));
    assert_eq!((&grease["kind"], &grease["offered"], &grease["given"]), (&json!("answer"), &json!(16), &json!(16)));
    assert!(grease["shift"]["rate"].as_f64() < Some(-20.0), "{grease}");
    assert!(ox["kind"] == "unit" && ox["shift"]["rate"].as_f64() < Some(0.0), "{ox}");
    assert_eq!(row(&report, "revolution", "goat")["given"], 0);
}

#[test]
fn a_whole_game_has_its_options_and_what_it_tallies_denied() {
    let text = "kind player (players) { players 2; var gold: 0.. }
player red { }
player blue { }
kind leader (leaders) { dowry: Int }
leader pauper { dowry: 0 }
leader queen { dowry: 20 }
var chosen: Set of Leader
fn tally_leaders() -> Set of Leader { chosen }
fn outlook(p: Player) -> Int { 100 * p.gold }
flow {
  choose by red \"Who leads?\" { option crown(l in leaders) \"{l}\" { chosen += l; red.gold += l.dowry } }
  choose by blue \"And you?\" {
    option dig \"Dig\" { blue.gold += 9 }
    option rest \"Rest\" { }
  }
  if red.gold > blue.gold { red } else { blue }
}";
    let folder = Folder::new();
    let report = folder.pack("mine", "", text).json("probe mine --games 20");
    assert_eq!(row(&report, "red", "queen")["shift"]["rate"], -100.0);
    assert_eq!(
        (&row(&report, "blue", "dig")["kind"], &row(&report, "blue", "dig")["given"]),
        (&json!("option"), &json!(20))
    );
    assert_eq!(report["exploits"], json!([]));
}

#[test]
fn the_result_is_the_same_for_any_threads_and_shards_and_is_told_in_the_readers_language() {
    let folder = tug("", SHOVE);
    let flags = "tug --bots greedy --games 5 --format json";
    let whole = folder.run(&format!("probe {flags} --threads 1")).out;
    for shard in 1..=3 {
        folder.write(&format!("{shard}.json"), folder.run(&format!("probe {flags} --shard {shard}/3 --threads 3")).out);
    }
    assert_eq!(folder.run("probe --format json --merge 3.json 1.json 2.json").out, whole);
    let french = folder.run("probe --lang fr --merge 1.json 2.json 3.json").out;
    assert_has(&french, "La Révolution");
    assert_lacks(&french, "The Revolution");
}

#[test]
fn work_that_is_stopped_keeps_what_it_has_found() {
    let folder = tug("[[gates]]\ngames = 4000000000\neveryone_wins = true", "");
    let report = folder.json("probe tug --bots random --games 4000000000 --budget 1s");
    assert!(report["stopped"] == true && report["exploits"][0]["games"].as_u64() >= Some(10), "{report}");
    let gates = folder.run("sim tug --gates --budget 1s");
    assert_eq!(gates.code, 1);
    assert_has(&gates.out, "It was stopped early.");
    assert_has(&folder.run("probe tug --budget 5").errors, "90s, 10m or 2h");
}

#[test]
fn it_tells_why_an_order_fell() {
    let more = "var is_cut: Bool
on turn_begins() { is_cut = false }
order snap { side: revolution; requires: not is_cut; do { is_cut = true; rope += 9 } }";
    let folder = tug("", more);
    let snap = row(&folder.json("probe tug --bots random --games 10"), "revolution", "snap").clone();
    let fallen = snap["setbacks"]["conditions_unmet"].as_u64().unwrap();
    assert!(fallen > 0 && Some(fallen) < snap["given"].as_u64(), "{snap}");
    assert_has(&folder.run("probe tug --bots random --games 10").out, &format!("no longer possible: {fallen}\n"));
}
