use serde_json::json;

use super::tug;
use crate::support::{CITY, Folder, assert_has};

#[test]
fn gates_state_what_a_probe_finds() {
    let gate = "[[gates]]\nbots = \"greedy\"\ngames = 12\nexploits = \"90%\"\nworth_giving = \"10%\"\nevery_objective_wins = true";
    assert_eq!(tug(gate, "").run("sim tug --gates").code, 0);
    let flaws = "var dug: Int
order dig { side: law; once_a_turn: true; do { dug += 1; if dug >= 3 { win(law) } } }
patch level only { objective far { side: law; goal: rope < -900 } }";
    let verdicts = tug(gate, flaws).run("sim tug --gates").out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&verdicts, "FAILED no strategy found wins over 90% the best, for law, wins 12 of 12");
    assert_has(&verdicts, "FAILED each objective wins a game not seen: only.far");
    assert_has(&verdicts, "too seldom given: dig");
    assert_has(&verdicts, "give(us, dig())");
    assert_has(&tug("[[gates]]\nexploits = 70", "").sole_finding("tug"), "a share in quotes");
}

#[test]
fn a_rare_order_need_not_be_worth_giving() {
    let gate = |rare: &str| format!("[[gates]]\ngames = 12\nworth_giving = \"10%\"\nrare = [\"{rare}\"]");
    let orders = "order bribe { money: 99; do { heat += 7 } }\norder buy { money: 98; do { heat += 1 } }";
    let report = tug(&gate("bribe"), orders).json("sim tug --gates");
    assert_eq!(report["gates"][0]["found"], "too seldom given: buy");
    assert_has(&tug(&gate("brib"), orders).sole_finding("tug"), "this gate names an order `brib`, and there is none");
}

#[test]
fn each_gate_keeps_its_own_share_of_games_worth_giving() {
    let rules = "var is_fine: Bool
order parade { side: law; requires: is_fine; do { heat += 1 } }
strategy eager { on plan { give(us, parade()) } }
level only { turns: 2; only_orders: [parade]; on start { chance 50% { is_fine = true } } }";
    let gate = |share: &str| format!("[[gates]]\nbots = \"idle,eager\"\ngames = 40\nworth_giving = \"{share}\"\n");
    let folder = Folder::new();
    folder.write("town/town.fronde", format!("{rules}\n{CITY}"));
    let manifest = "[pack]\nname = \"town\"\nversion = \"1.0.0\"\n[dependencies]\nbase = \"1\"\n";
    folder.write("town/pack.toml", format!("{manifest}{}{}", gate("10%"), gate("90%")));
    let runs = &folder.json("sim town --gates")["runs"];
    assert_eq!(runs[0]["gates"][0]["passed"], true);
    assert_eq!(runs[0]["gates"][1]["found"], "too seldom given: parade");
}

#[test]
fn a_report_counts_the_orders_on_offer_and_the_games_that_have_each() {
    let rules = "order early { side: law; requires: turn == 1; do { heat += 1 } }
order late { side: law; requires: turn > 1; do { heat += 2 } }
order later { side: law; requires: turn > 2; do { heat += 3 } }
order latest { side: law; requires: turn > 2; do { heat += 4 } }
strategy eager { on plan { give(us, early()); give(us, early()) } }
level only { turns: 3; only_orders: [early, late, later, latest] }";
    let folder = Folder::new();
    folder.write("town.fronde", format!("{rules}\n{CITY}"));
    let report = folder.json("sim town.fronde --games 5 --bots idle,eager");
    assert_eq!(report["orders_on_offer"], json!({ "law": { "1": 10, "3": 5 }, "revolution": { "0": 15 } }));
    assert_eq!((&report["games_with_order"], &report["orders"]["early"]["done"]), (&json!({ "early": 5 }), &json!(10)));
    let out = folder.run("sim town.fronde --games 5 --bots idle,eager").out;
    assert_has(&out.split_whitespace().collect::<Vec<_>>().join(" "), "Most The Revolution 0 0 0 The Law 1 1 3");
}

#[test]
fn a_gate_may_stop_once_it_is_sure_and_have_seeds_of_its_own() {
    let run = |band: &str, more: &str| {
        let report = tug(&format!("[[gates]]\ngames = 600\nwins.law = \"{band}\"\n{more}"), "").json("sim tug --gates");
        (report["games"].as_u64().unwrap(), report["gates"][0]["passed"] == true, report["seed"].as_u64().unwrap())
    };
    assert_eq!(run("0%..5%", ""), (600, false, 0));
    assert_eq!(run("0%..5%", "until_sure = true\nseed = 7000"), (20, false, 7000));
    assert!(matches!(run("20%..85%", "until_sure = true"), (..=200, true, 0)));
}

#[test]
fn a_report_opens_with_what_to_do_and_quotes_the_lines_not_seen() {
    let out = tug("", "order bribe { money: 99; do { heat += 7 } }\non turn_begins() { rope += 30 }")
        .run("sim tug --games 30")
        .out;
    assert_has(
        &out,
        "Only: 30 games from seed 0\nThis is lopsided: 100% of the games go to one side (The Revolution).",
    );
    assert_has(&out, "Never given: Bribe.");
    assert_has(&out, "order bribe { money: 99; do { heat += 7 } }");
}

#[test]
fn a_report_counts_the_games_won_after_a_bad_start() {
    let comebacks = |last_word: &str| {
        let folder = Folder::new();
        let text = format!(
            "var luck: Int
             modify outlook(s) where s == law: value + 10 * luck
             on phase_ends(phase) where phase == city and turn == 3 {{ win({last_word}) }}
             level only {{ turns: 4; on start {{ luck = roll(100) }} }}"
        );
        folder.pack("luck", "base = \"1\"", &text);
        folder.json("sim luck --bots random --games 40")["comebacks"].take()
    };
    let (snowball, reversal) =
        (comebacks("if luck > 50 { law } else { revolution }"), comebacks("if luck > 50 { revolution } else { law }"));
    for side in ["law", "revolution"] {
        assert!((10..=12).contains(&snowball[side]["games"].as_u64().unwrap()), "{snowball}");
        assert_eq!(snowball[side]["won"], 0);
        assert_eq!(reversal[side]["won"], reversal[side]["games"]);
    }
}
