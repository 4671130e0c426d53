//! The fields of all that Fronde writes as JSON, with their types, and the operations of `fronde host`.
//!
//! The games are mostly of the released packs, so that a change to bundled content does not empty a list or a field.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::{assert_still_offered, folder_with};
use crate::support::Folder;

/// Objects whose keys come from the content or from play. Any such key is listed as `*`.
const KEYED_BY_CONTENT: [&str; 15] = [
    ".wins",
    ".win_rates",
    ".stars",
    ".stars.*",
    ".turns",
    ".orders",
    ".tallies",
    ".tallies.*",
    ".gauges",
    ".not_seen.lines",
    ".faults",
    ".state",
    ".legacy",
    ".position",
    ".changes[][]",
];

/// Fields that hold one of a few words, which a program may match on.
const ENUMERATED: [&str; 7] = [".severity", ".sort", ".change", ".type", ".role", ".error.kind", ".results[].level"];

/// Every field that has been seen, as `SOURCE .path.to[].field`, and again with each type or word that it has held.
#[derive(Default)]
struct Fields(BTreeSet<String>);

impl Fields {
    fn add(&mut self, source: &str, value: &Json) {
        self.add_at(&format!("{source} "), value);
    }

    fn add_at(&mut self, path: &str, value: &Json) {
        let is_among = |endings: &[&str]| endings.iter().any(|ending| path.ends_with(ending));
        let held = match value {
            Json::Null => None,
            Json::Bool(_) => Some("boolean".into()),
            Json::Number(_) => Some("number".into()),
            Json::String(_) if is_among(&ENUMERATED) => Some(value.to_string()),
            Json::String(_) => Some("text".into()),
            Json::Array(items) => {
                // The nodes of a tree are alike at any depth.
                let item_path = path.strip_suffix(".children").map_or(format!("{path}[]"), str::to_owned);
                for item in items {
                    self.add_at(&item_path, item);
                }
                Some("list".into())
            }
            Json::Object(fields) => {
                for (key, field) in fields {
                    self.add_at(&format!("{path}.{}", if is_among(&KEYED_BY_CONTENT) { "*" } else { key }), field);
                }
                Some("object".into())
            }
        };
        // A field that was only ever seen as `null` is free to hold something.
        self.0.insert(path.trim_end().to_owned());
        self.0.extend(held.map(|held: String| format!("{}: {held}", path.trim_end())));
    }
}

/// The released packs, and mods of `town` that give each optional part of a report something to hold.
fn workshop() -> Folder {
    let folder = folder_with(&["base", "town", "cards"]);
    let town = "town = \"0.1\"";
    let gate = "[[gates]]\ngames = 4\nwins.law = \"0%..100%\"";
    folder
        .pack("warned", town, "var idle: Int")
        .pack("broken", town, "tag twice\ntag twice\nfn f() -> Int { heatt }")
        .pack("failing", town, "test \"holds\" { expect heat == 0 }\ntest \"fails\" { expect heat == 1 }")
        .pack("faulty", town, "on turn_begins() where turn == 2 { heat = 1 / (turn - 2) }")
        .pack("gated", &format!("{town}\n{gate}"), "")
        .pack("heir", town, "var motto: Text = \"Bread\"\nvar grain: Int = 3\npatch level first_week { hand on grain }")
        .pack("bent", town, "modify total_income(s): value + 1");
    folder
}

#[test]
fn every_field_of_a_report_is_still_there() {
    let (folder, mut fields) = (workshop(), Fields::default());
    folder.copy(&folder.path("town"), "changed");
    folder.edit("changed/chapter.fronde", "here.unrest += 2", "here.unrest += 3");
    folder.edit("changed/chapter.fronde", "answer wait_and_see", "answer hold_back");
    for arguments in [
        "check warned broken",
        "test failing",
        "test broken",
        "run town --seed 1 --save town.json",
        "run town --mod bent --seed 1 --save bent.json",
        "run cards",
        "replay town.json",
        "why town.json mills.unrest",
        "why town.json heat",
        "why town.json take_into_custody --turn 2",
        "why town.json hold_a_meeting(hill) --turn 1",
        "why town.json hold_the_market",
        "why bent.json total_income(law)",
        "why bent.json law.money",
        "sim town --games 20 --threads 1 --set unrest_calm=2",
        "sim town --games 2 --threads 1 --sweep unrest_calm=1..2",
        "sim town --games 2 --threads 1 --shard 1/2",
        // The town is too quiet for an order to be dropped or refused.
        "sim paris-1830 --games 40 --threads 1 --set ignored_orders=20%",
        "sim faulty --games 2 --threads 1",
        "sim gated --games 4 --threads 1",
        "sim gated --gates --threads 1",
        "diff town changed --games 4 --threads 1 --saves town.json",
    ] {
        let mut report = folder.json(arguments);
        // What a shard holds is for the same version of Fronde alone.
        if let Some(shard) = report.get_mut("shard") {
            *shard = Json::Null;
        }
        fields.add(arguments.split(' ').next().unwrap(), &report);
    }
    fields.add("sarif", &serde_json::from_str(&folder.run("check warned broken --format sarif").out).unwrap());
    folder.succeed("check warned --write-baseline baseline.json");
    for (source, file) in [("baseline", "baseline.json"), ("save", "bent.json")] {
        fields.add(source, &serde_json::from_str(&folder.read(file)).unwrap());
    }
    assert_still_offered("reports.txt", &fields.0);
}

/// Sends requests to a new `fronde host`, notes the fields of each request and its reply, and gives the replies.
fn converse(folder: &Folder, fields: &mut Fields, requests: &[Json]) -> Vec<Json> {
    let mut input = String::new();
    for (id, request) in requests.iter().enumerate() {
        let mut request = request.clone();
        (request["v"], request["id"]) = (json!(1), json!(id));
        input += &format!("{request}\n");
    }
    let ran = folder.run_with_input("host", &input);
    let replies: Vec<Json> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.len(), requests.len(), "{}", ran.errors);
    for (id, (request, reply)) in requests.iter().zip(&replies).enumerate() {
        assert_eq!((&reply["v"], &reply["id"]), (&json!(1), &json!(id)));
        let operation = request["op"].as_str().unwrap();
        let Some(result) = reply.get("result") else {
            fields.add("failure", reply);
            continue;
        };
        let taken = request.as_object().unwrap().keys().filter(|key| *key != "op");
        fields.0.extend(taken.map(|key| format!("{operation} takes {key}")));
        fields.add(&format!("{operation} gives"), result);
        for event in result["events"].as_array().into_iter().flatten() {
            fields.add(&format!("event {}", event["type"].as_str().unwrap()), event);
        }
    }
    replies
}

#[track_caller]
fn assert_all_succeed(replies: &[Json]) {
    for reply in replies {
        assert!(reply.get("result").is_some(), "{reply}");
    }
}

#[test]
fn every_operation_and_field_of_the_host_is_still_there() {
    let (folder, mut fields) = (workshop(), Fields::default());
    let load_town = json!({ "op": "load", "pack": "town", "mods": ["warned", "failing", "heir"], "lang": "fr" });
    let start =
        json!({ "op": "start", "level": "first_week", "players": 2, "seed": 1, "settings": { "unrest_calm": "2" } });
    let choices = folder.json("run town --seed 1 --set unrest_calm=2")["choices"].as_u64().unwrap();
    let mut requests = vec![
        load_town.clone(),
        json!({ "op": "check" }),
        json!({ "op": "test", "filter": "s" }),
        start.clone(),
        json!({ "op": "definitions" }),
        json!({ "op": "introduction" }),
        json!({ "op": "decide", "player": "revolution", "option": 0 }),
        json!({ "op": "take_back", "player": "revolution" }),
        json!({ "op": "decide", "player": "revolution", "option": "wages_cut.strike" }),
        json!({ "op": "decide", "player": "revolution", "option": "hold_a_meeting" }),
        json!({ "op": "decide", "player": "revolution", "option": "mills" }),
        json!({ "op": "choice", "player": "revolution" }),
        json!({ "op": "board", "player": "law" }),
        json!({ "op": "guide", "player": "law" }),
        json!({ "op": "inspect", "name": "heat" }),
        start,
    ];
    requests.extend((0..choices).map(|_| json!({ "op": "bot", "bot": "random" })));
    requests.extend(["events", "view", "story"].map(|op| json!({ "op": op, "player": "*" })));
    requests.extend(["status", "legacy", "save"].map(|op| json!({ "op": op })));
    let replies = converse(&folder, &mut fields, &requests);
    assert_all_succeed(&replies);

    let [.., legacy, save] = &replies[..] else { unreachable!() };
    let (legacy, save) = (&legacy["result"]["legacy"], &save["result"]["save"]);
    let files =
        ["cards/pack.toml", "cards/main.fronde"].map(|path| (format!("memory/{path}"), json!(folder.read(path))));
    let requests = [
        load_town,
        json!({ "op": "replay", "save": save }),
        json!({ "op": "start", "legacy": legacy }),
        json!({ "op": "save" }),
        // Without its mods, the save and the legacy have something to lose.
        json!({ "op": "load", "pack": "town" }),
        json!({ "op": "resume", "save": save }),
        json!({ "op": "start", "legacy": legacy }),
        json!({ "op": "load", "pack": "memory/cards", "files": serde_json::Map::from_iter(files) }),
        json!({ "op": "start" }),
        json!({ "op": "view", "player": "north" }),
    ];
    let replies = converse(&folder, &mut fields, &requests);
    assert_all_succeed(&replies);
    let save_of_a_sequel = replies.iter().find_map(|reply| reply["result"]["save"].as_str()).unwrap();
    fields.add("save file", &serde_json::from_str(save_of_a_sequel).unwrap());

    let requests = [
        json!({ "op": "status" }),
        json!({ "op": "load", "pack": "broken" }),
        json!({ "op": "load", "pack": "town" }),
        json!({ "op": "resume", "save": "{}" }),
    ];
    converse(&folder, &mut fields, &requests);
    assert_still_offered("host.txt", &fields.0);
}
