//! What the page tells a player: why, the plan, the map, and what is kept.

use serde_json::{Value, json};

use super::{Server, TOWN};
use crate::support::{Folder, assert_has, assert_lacks};

fn why(server: &Server, query: &str) -> String {
    server.json(&format!("GET /api/why?subject={query}"), "").to_string()
}

#[test]
fn news_that_the_last_phase_brings_is_told_why_it_came() {
    let server = Server::of(&format!("{TOWN}\nnews flood {{ turn: 2 }}"));
    server.choose(&["End the turn"]);
    let answer = why(&server, "flood&turn=1&phase=10");
    assert_has(&answer, "It is this turn's news");
    assert_has(&answer, "due from turn 2");
    assert_has(&why(&server, "flood&turn=1&phase=9"), "not due before turn 2");
}

#[test]
fn an_order_that_is_planned_already_is_barred_for_that_reason() {
    let server = Server::of(&format!(
        "{TOWN}\norder cheer {{ once_a_turn: true; do {{ heat += 1 }} }}\npatch order stir {{ once_a_turn: true }}"
    ));
    server.choose(&["Cheer", "Stir", "North"]);
    for subject in ["cheer", "stir(north)"] {
        assert_has(&why(&server, subject), "given already this turn");
    }
    assert_lacks(&why(&server, "stir(south)"), "given already");
}

#[test]
fn of_two_like_orders_only_the_one_that_will_fail_is_warned_of() {
    let server = Server::of(&format!("{TOWN}\norder cheer {{ cooldown: 1; do {{ heat += 1 }} }}"));
    server.choose(&["Cheer", "Cheer"]);
    let plan = &server.state()["choice"]["plan"];
    assert_eq!(plan[0]["warning"], Value::Null);
    assert_has(plan[1]["warning"].as_str().unwrap(), "will fail");
}

#[test]
fn the_parts_of_income_and_upkeep_add_up() {
    let server = Server::of(
        "unit cook { side: revolution; faction: workers; upkeep: 2 }
        patch district north { income: 4 }
        level only { turns: 2; on start { revolution.stipend = 3; north.holder = revolution; repeat 2 { spawn(cook, north) } } }",
    );
    let number = |node: &Value| node["text"].as_str().unwrap().rsplit(' ').next().unwrap().parse::<i64>().unwrap();
    for (subject, sum) in [("total_income(revolution)", 7), ("total_upkeep(revolution)", 4)] {
        let answer: Value = serde_json::from_str(&why(&server, subject)).unwrap();
        let parts: i64 = answer["children"].as_array().unwrap().iter().map(number).sum();
        assert_eq!((number(&answer), parts), (sum, sum), "{answer:#}");
    }
}

#[test]
fn like_units_in_one_place_are_told_apart_in_the_plan() {
    let server = Server::of("level only { turns: 2; on start { repeat 2 { spawn(militant, north) } } }");
    server.choose(&["Move", "Militant in North, no. 2", "South"]);
    assert_eq!(server.state()["choice"]["plan"][0]["label"], "Move (Militant in North, no. 2, South)");
}

#[test]
fn the_answers_to_a_demand_say_what_they_do_and_go_into_the_plan() {
    let server = Server::of(
        "demand bread { faction: workers; on granted { opinion += 7 } }
        level only { turns: 2; on start { raise(bread) } }",
    );
    let options = server.state()["choice"]["options"].clone();
    assert_has(&options[1]["rules"].to_string(), "50 → 57");
    assert_has(&options[2]["rules"].to_string(), "Authority");
    server.choose(&["Grant it"]);
    assert_eq!(server.state()["choice"]["answers"], json!(["Bread: Grant it"]));
}

#[test]
fn the_map_has_the_places_of_an_objective_the_kinds_of_border_and_the_groups() {
    let server = Server::of(
        "tag inner
        patch district south { tags: [inner] }
        district east { }
        landmark mill { district: east }
        fn inner_held() -> Int { count(d in districts where d is inner and d.holder == law) }
        var grain: 0..9 = 4
        on page(us) {
          show_border(south, north, \"gate\")
          show_place(south); show_group(\"inner city\")
          show_feature(\"Bread\"); show_figure(grain)
        }
        on board(us) { say \"Grain: {grain}\" }
        level only { turns: 2; objective hold { side: law; goal: inner_held() > 0 and mill.district.holder == law } }",
    );
    let scene = server.state()["scene"].clone();
    let panel = |title: &str| scene["panels"].as_array().unwrap().iter().find(|panel| panel["title"] == title);
    assert_eq!(panel("Objectives").unwrap()["cards"][0]["places"], json!(["District east", "District south"]));
    assert_eq!(scene["map"]["border_kinds"], json!([{ "name": "Gate", "picture": null, "members": [[1, 2]] }]));
    assert_eq!(scene["map"]["groups"], json!([{ "name": "Inner city", "picture": null, "members": [2] }]));
    assert_eq!((&panel("Bread").unwrap()["figures"][0]["value"], panel("Also")), (&json!(4), None));
}

#[test]
fn a_choice_in_a_flow_is_taken_back_unless_it_has_rolled_or_shown_a_card() {
    let folder = Folder::new();
    folder.write("town/pack.toml", "[pack]\nname = \"town\"\nversion = \"1.0.0\"").write(
        "town/main.fronde",
        "kind player (players) { players 2..2 }\nplayer east { }\nplayer west { }
        kind card (cards) { }\ncard a { }\ncard b { }\ncard c { }\ncard d { }
        var deck: Pile of Card visible to []
        var score: Int
        flow {
          for x in cards { put_on(deck, x) }
          shuffle(deck)
          repeat 9 {
            choose by east \"What\" {
              option add \"Add\" { score += 1 }
              option throw \"Throw\" { score += roll(6) }
              option peek \"Peek\" { say \"It is {top(deck)}\" to east }
            }
          }
          east
        }",
    );
    let server = Server::on(folder);
    for (option, can_be_taken_back) in [("Add", true), ("Throw", false), ("Add", true), ("Peek", false)] {
        server.choose(&[option]);
        assert_eq!(server.state()["choice"]["can_take_back"], can_be_taken_back, "{option}");
    }
}

#[test]
fn a_game_that_cannot_be_stored_says_so_plays_on_and_can_be_downloaded() {
    let server = Server::of(TOWN);
    server.folder.write("saves", "a file, where the folder should be");
    server.choose(&["Stir", "North", "End the turn"]);
    assert_has(&server.state()["storage_fault"].to_string(), "cannot be made");
    assert_has(&server.json("GET /api/playtest", "").to_string(), "stir");

    std::fs::remove_file(server.folder.path("saves")).unwrap();
    server.choose(&["End the turn"]);
    assert!(server.state()["storage_fault"].is_null());
}
