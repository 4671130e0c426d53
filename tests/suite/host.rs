//! `fronde host`, over its real pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value as Json, json};

use crate::support::*;

const TOWN: &str = "var grain: 0..9 = 4
setting boost = 10
level first { turns: 1; hand on grain }
level second { turns: 2 }
order stir(here: District) { do { here.unrest += boost; grain += 1 } }
order crash { do { heat = 1 / (grain - grain) } }
test \"grain\" in first { expect grain == 5 }";

struct Host {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Drop for Host {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        assert!(self.process.wait().unwrap().success() || std::thread::panicking());
    }
}

fn loading(text: &str) -> Json {
    let manifest = "[pack]\nname = \"town\"\nversion = \"1.0.0\"\n[dependencies]\nbase = \"1\"";
    json!({ "pack": "town", "files": { "town/pack.toml": manifest, "town/main.fronde": format!("{text}\n{CITY}") } })
}

impl Host {
    fn new() -> Self {
        let mut command = crate::support::fronde();
        let mut process = command.arg("host").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { replies: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn in_town() -> Self {
        let mut host = Self::new();
        host.ask("load", loading(TOWN));
        host.ask("start", json!({}));
        host
    }

    fn send(&mut self, line: impl AsRef<[u8]>) -> Json {
        self.process.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    fn reply(&mut self, operation: &str, mut fields: Json) -> Json {
        (fields["v"], fields["op"]) = (json!(1), json!(operation));
        self.send(fields.to_string())
    }

    fn ask(&mut self, operation: &str, fields: Json) -> Json {
        let reply = self.reply(operation, fields);
        reply.get("result").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    fn decide(&mut self, player: &str, options: &[&str]) -> Json {
        let statuses: Vec<Json> =
            options.iter().map(|option| self.ask("decide", json!({ "player": player, "option": option }))).collect();
        statuses.last().unwrap().clone()
    }
}

fn block(language: &str) -> String {
    let page = std::fs::read_to_string(in_project("docs/host.md")).unwrap();
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0.into()
}

#[test]
fn the_python_client_of_the_manual_plays_a_whole_game() {
    let folder = Folder::new();
    folder.write("client.py", block("python"));
    let others = std::env::var_os("PATH").unwrap();
    let ours = Path::new(env!("CARGO_BIN_EXE_fronde")).parent().unwrap().into();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&others))).unwrap();
    let mut python = Command::new("python3");
    python.arg("client.py").current_dir(folder.path("")).env("PATH", path).env("PYTHONUTF8", "1");
    let ran = python.output().expect("this test needs python3");
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    let out = String::from_utf8(ran.stdout).unwrap();
    assert_has(&out, "Turn 2\n");
    assert!(["revolution", "law"].iter().any(|side| out.contains(&format!("Winner: {side} with Heat at "))), "{out}");
}

#[test]
fn the_exchange_in_the_manual_is_what_happens() {
    let (mut host, lines) = (Host::new(), block("jsonl"));
    for pair in lines.lines().collect::<Vec<_>>().chunks(2) {
        assert_eq!(host.send(pair[0]), serde_json::from_str::<Json>(pair[1]).unwrap());
    }
}

#[test]
fn a_turn_comes_as_events_and_each_player_gets_them_once() {
    let mut host = Host::in_town();
    host.decide("revolution", &["stir", "south"]);
    assert_eq!(host.ask("choice", json!({ "player": "*" }))["plan"], json!(["Stir (South)"]));
    host.ask("take_back", json!({ "player": "revolution" }));
    host.decide("revolution", &["stir", "north", "(end turn)"]);
    let status = host.ask("bot", json!({ "bot": "idle" }));
    assert_eq!((&status["deciding"], &status["winner"], &status["stars"]), (&json!(null), &json!("law"), &json!(1)));

    for player in ["law", "revolution"] {
        let events = host.ask("events", json!({ "player": player }))["events"].as_array().unwrap().clone();
        let rank =
            |event: Json| events.iter().position(|found| *found == event).unwrap_or_else(|| panic!("{events:?}"));
        let ranks = [
            json!({ "type": "turn", "number": 1 }),
            json!({ "type": "phase", "id": "orders" }),
            json!({ "type": "order", "player": "revolution", "id": "stir", "arguments": ["north"] }),
            json!({ "type": "line", "text": "Unrest: North 0 → 10.", "depth": 3, "is_heading": false }),
            json!({ "type": "change", "name": "district.unrest[north]", "old": 0, "new": 10 }),
            json!({ "type": "order_ends" }),
            json!({ "type": "phase", "id": "work" }),
        ];
        assert!(ranks.map(rank).is_sorted());
        assert_eq!(host.ask("events", json!({ "player": player }))["events"], json!([]));
    }
    assert_has(&host.ask("story", json!({ "player": "law" })).to_string(), "Stir (North)");
    assert_has(&host.ask("board", json!({ "player": "law" })).to_string(), "Heat");
    assert_has(&host.ask("guide", json!({ "player": "law" })).to_string(), "North");
    assert_has(&host.ask("definitions", json!({})).to_string(), r#""kind":"district","id":"north","name":"North""#);

    let legacy = host.ask("legacy", json!({}))["legacy"].clone();
    host.ask("start", json!({ "level": "second", "legacy": legacy, "seed": 7.0, "settings": { "boost": "3" } }));
    assert_eq!(host.ask("introduction", json!({}))["definitions"][0]["id"], "second");
    assert_eq!(host.ask("inspect", json!({ "name": "grain" }))["value"], "5");
    assert_has(&host.ask("choice", json!({ "player": "revolution" })).to_string(), "3 more unrest");
}

#[test]
fn a_save_goes_on_in_another_host_even_under_other_rules() {
    let mut host = Host::in_town();
    host.ask("start", json!({ "level": "second" }));
    host.decide("revolution", &["stir", "north", "(end turn)"]);
    let status = host.decide("law", &["(end turn)"]);
    let save = host.ask("save", json!({}));

    let mut other = Host::new();
    other.ask("load", loading(TOWN));
    assert_eq!(other.ask("replay", save.clone()), status);
    other.ask("load", loading(&TOWN.replace("boost = 10", "boost = 20")));
    assert_eq!(other.reply("replay", save.clone())["error"]["kind"], "save");
    assert_has(&other.ask("resume", save)["notes"].to_string(), "The rules have changed");
    assert_eq!(other.ask("view", json!({ "player": "law" })), host.ask("view", json!({ "player": "law" })));
}

#[test]
fn content_is_checked_and_tested() {
    let mut host = Host::in_town();
    assert_eq!(host.ask("test", json!({}))["tests"][0]["failure"]["line"], 7);
    assert_has(&host.ask("check", json!({})).to_string(), "\"diagnostics\"");
    let error = host.reply("load", loading("level only { turns: 1; on start { haet = 1 } }"))["error"].clone();
    let finding = &error["diagnostics"][0];
    assert_eq!((&error["kind"], &finding["file"]), (&json!("content"), &json!("town/main.fronde")));
    assert_eq!(host.ask("start", json!({ "level": "second" }))["turn"], 1);
}

#[test]
fn a_bad_request_gets_an_error_and_the_game_goes_on() {
    assert_has(&Host::new().reply("start", json!({})).to_string(), "send `load` first");
    assert_has(&Host::new().reply("status", json!({})).to_string(), "there is no game");
    let mut host = Host::in_town();
    let status = host.decide("revolution", &["crash", "(end turn)"]);
    let deep = "[".repeat(100_000);
    let bad: [(&[u8], &str); 19] = [
        (b"start", "a JSON object on one line"),
        (b"[1]", "a JSON object on one line"),
        (b"{\"op\": \"caf\xe9\"}", "a JSON object on one line"),
        (deep.as_bytes(), "a JSON object on one line"),
        (br#"{"op": "status"}"#, "states its version"),
        (br#"{"v": 2, "op": "status"}"#, "speaks only 1"),
        (br#"{"v": 1}"#, "says what to do"),
        (br#"{"v": 1, "op": "strat"}"#, "unknown op `strat`"),
        (br#"{"v": 1, "op": "start", "sed": 1}"#, "unknown field `sed`"),
        (br#"{"v": 1, "op": "start", "seed": 1.5}"#, "`start.seed`"),
        (br#"{"v": 1, "op": "start", "legacy": "x"}"#, "`legacy` is not as"),
        (br#"{"v": 1, "op": "view"}"#, "missing field `player`"),
        (br#"{"v": 1, "op": "view", "player": "king"}"#, "nobody is called `king`"),
        (br#"{"v": 1, "op": "choice", "player": "revolution"}"#, "it is for `law` to choose"),
        (br#"{"v": 1, "op": "decide", "player": "law", "option": "stri"}"#, "Did you mean `stir`?"),
        (br#"{"v": 1, "op": "decide", "player": "law", "option": -1}"#, "its rank from 0"),
        (br#"{"v": 1, "op": "take_back", "player": "law"}"#, "nothing to take back"),
        (br#"{"v": 1, "op": "resume", "save": "{"}"#, "save"),
        (br#"{"v": 1, "op": "decide", "player": "law", "option": "(end turn)"}"#, "town/main.fronde:6"),
    ];
    for (line, cause) in bad {
        assert_has(host.send(line)["error"]["message"].as_str().unwrap(), cause);
        assert_eq!(host.ask("status", json!({})), status);
    }
    let reply = host.send("\n\u{feff}{\"v\": 1.0, \"id\": [\"é\"], \"op\": \"status\"}\r");
    assert_eq!(reply, json!({ "v": 1, "id": ["é"], "result": status }));
}

#[test]
fn a_view_that_has_met_a_fault_says_so_once_and_starts_afresh() {
    let mut host = Host::new();
    let rules = "level only { turns: 5 }\nvar motto: Text = \"north\"\nfn view_odd() -> Int { 10 / (turn - 2) }";
    host.ask("load", loading(rules));
    host.ask("start", json!({}));
    (0..4).for_each(|_| drop(host.ask("bot", json!({ "bot": "idle" }))));
    assert_eq!(host.reply("events", json!({ "player": "law" }))["error"]["kind"], "content");
    let state = host.ask("view", json!({ "player": "law" }))["state"].clone();
    assert_eq!((&state["odd"], &state["motto"]), (&json!(10), &json!({ "text": "north" })));
}

#[test]
fn a_copy_plays_on_by_itself_and_a_game_can_go_back() {
    let mut host = Host::in_town();
    let opening = host.ask("start", json!({ "level": "second" }));
    let planned = host.decide("revolution", &["stir", "north"]);
    assert_eq!(host.ask("copy", json!({ "to": "trial" })), planned);
    for player in ["revolution", "law"] {
        host.ask("decide", json!({ "game": "trial", "player": player, "option": "(end turn)" }));
    }
    let grain = |host: &mut Host, game: &str| {
        host.ask("view", json!({ "game": game, "player": "law" }))["state"]["grain"].clone()
    };
    assert_eq!([grain(&mut host, "main"), grain(&mut host, "trial")], [4, 5]);
    assert_eq!(host.ask("games", json!({}))["games"], json!(["main", "trial"]));

    assert_eq!(host.ask("go_back", json!({ "game": "trial", "choices": 2 })), planned);
    assert_eq!(grain(&mut host, "trial"), 4);
    assert_eq!(host.ask("go_back", json!({ "game": "trial", "turn": 1 }))["state_hash"], opening["state_hash"]);
    let mut refusal = |operation, fields| host.reply(operation, fields)["error"]["message"].to_string();
    assert_has(&refusal("go_back", json!({ "choices": 3 })), "between 0 and 2 choices, not 3");
    assert_has(&refusal("go_back", json!({ "turn": 2 })), "there is no turn 2");
    assert_has(&refusal("go_back", json!({})), "either `turn` or `choices`");
    assert_has(&refusal("status", json!({ "game": "trail" })), "no game `trail`: choose `main` or `trial`");
    assert_eq!(host.ask("close", json!({ "game": "trial" }))["games"], json!(["main"]));
    assert_eq!(host.ask("status", json!({})), planned);
}

#[test]
fn the_scene_and_why_hold_only_what_a_player_knows() {
    let mut host = Host::new();
    let rules = "level only { turns: 2; on start { spawn(spy, north) } }
        order whisper { secret: true; do { north.unrest += 7 } }";
    host.ask("load", loading(rules));
    host.ask("start", json!({}));
    host.decide("revolution", &["whisper", "(end turn)"]);
    host.decide("law", &["(end turn)"]);
    let mut north = |player| host.ask("scene", json!({ "player": player }))["map"]["places"][0].clone();
    let (known, unknown) = (north("revolution"), north("law"));
    assert_eq!((&known["pieces"][0]["name"], &unknown["pieces"]), (&json!("Spy"), &json!([])));
    let subject = &unknown["figures"][1]["why"];
    assert_eq!(subject, "north.unrest");
    let mut why = |player| host.ask("why", json!({ "player": player, "subject": subject })).to_string();
    assert_has(&why("*"), "Whisper");
    assert_lacks(&why("law").to_lowercase(), "whisper");
}

#[test]
fn errors_are_in_english_unless_a_language_was_chosen() {
    let mut faulty = loading("unit a { side: law; faction: amry }");
    (faulty["v"], faulty["op"]) = (json!(1), json!("load"));
    let input = format!("{{\"v\": 1, \"op\": \"status\"}}\n{faulty}\n");
    for (arguments, wanted) in
        [("host", ["there is no game", "did you mean"]), ("host --lang fr", ["aucune partie", "vouliez-vous dire"])]
    {
        let folder = Folder::new();
        let mut command = assert_cmd::Command::from_std(folder.command(arguments));
        let output =
            command.env_remove("FRONDE_LANG").env("LC_ALL", "fr_FR.UTF-8").write_stdin(&*input).output().unwrap();
        let replies: Vec<Json> = output.stdout.lines().map(|line| line.unwrap().parse().unwrap()).collect();
        assert_has(replies[0]["error"]["message"].as_str().unwrap(), wanted[0]);
        assert_has(replies[1]["error"]["diagnostics"][0]["hint"].as_str().unwrap(), wanted[1]);
    }
}
