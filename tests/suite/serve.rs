//! The server of the playtest page, over a socket. `tests/page` plays the page itself.

mod edits;
mod players;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{CITY, Folder, assert_has, assert_lacks};

const TOWN: &str = "level only { turns: 3; on start { revolution.money = 3; spawn(spy, north) } }
order stir(here: District) { money: 1; do { here.unrest += 10 } }
order purge { requires: heat > 30; do { heat = 0 } }";

struct Server {
    folder: Folder,
    process: Child,
    port: u16,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Server {
    fn of(text: &str) -> Self {
        let folder = Folder::new();
        folder.pack("town", "base = \"1\"", &format!("{text}\n{CITY}"));
        Self::on(folder)
    }

    fn on(folder: Folder) -> Self {
        Self::with(folder, "town --seed 4")
    }

    fn with(folder: Folder, flags: &str) -> Self {
        let command = format!("serve {flags} --port 0 --bots idle");
        let mut process = folder.command(&command).stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = greeting.split("http://127.0.0.1:").nth(1).unwrap().split('/').next().unwrap().parse().unwrap();
        Self { folder, process, port }
    }

    /// The status, and the whole reply.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let request =
            format!("{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        socket.write_all(request.as_bytes()).unwrap();
        let mut reply = Vec::new();
        // A server that refuses a body may hang up on the rest of it.
        let _ = socket.read_to_end(&mut reply);
        let reply = String::from_utf8(reply).unwrap();
        (reply[9..12].parse().unwrap(), reply)
    }

    fn own_headers(&self) -> String {
        format!("Host: localhost:{}\r\nContent-Type: application/json\r\n", self.port)
    }

    fn ask(&self, line: &str, body: &str) -> (u16, String) {
        self.send(line, &self.own_headers(), body)
    }

    fn json(&self, line: &str, body: &str) -> Value {
        let (status, reply) = self.ask(line, body);
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    fn state(&self) -> Value {
        self.json("GET /api/state", "")
    }

    fn post(&self, route: &str, mut body: Value) -> Value {
        body["version"] = self.state()["version"].clone();
        self.json(&format!("POST /api/{route}"), &body.to_string())
    }

    fn choose(&self, labels: &[&str]) {
        for label in labels {
            let options = self.state()["choice"]["options"].clone();
            let option = options.as_array().unwrap().iter().position(|option| option["label"] == *label);
            self.post("choose", json!({ "option": option.unwrap_or_else(|| panic!("no {label} in {options}")) }));
        }
    }

    fn unrest_in_the_north(&self) -> i64 {
        self.state()["scene"]["map"]["places"][0]["figures"][1]["value"].as_i64().unwrap()
    }
}

#[test]
fn another_site_is_refused() {
    let server = Server::of(TOWN);
    let (own, port) = (server.own_headers(), server.port);
    assert_eq!(server.send("GET /api/state", &format!("{own}Origin: http://127.0.0.1:{port}\r\n"), "").0, 200);
    let foreign = [
        format!("Host: example.test:{port}\r\n"),
        format!("Host: localhost.example.test:{port}\r\n"),
        format!("{own}Origin: http://example.test\r\n"),
        format!("{own}Origin: http://localhost:{}\r\n", port - 1),
        format!("{own}Origin: null\r\n"),
        format!("{own}Sec-Fetch-Site: cross-site\r\n"),
    ];
    for headers in foreign {
        assert_eq!(server.send("GET /api/state", &headers, "").0, 403, "{headers}");
    }
    let form = format!("Host: localhost:{port}\r\nContent-Type: text/plain\r\n");
    assert_eq!(server.send("POST /api/new", &form, "{}").0, 415);
    assert_has(&server.ask("GET /", "").1, "content-security-policy: default-src 'self'");
}

#[test]
fn no_file_is_served_or_written_outside_its_place() {
    let server = Server::of(TOWN);
    server.folder.write("secret.js", "hush").write("secret.json", "hush");
    for path in ["/secret.js", "/../secret.js", "/%2e%2e/secret.js", "/town/main.fronde", "//secret.js"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").0, 404, "{path}");
    }
    assert_eq!(server.ask("POST /api/load", r#"{"file": "../secret.json"}"#).0, 400);
    assert_eq!(server.ask("POST /api/save", r#"{"name": "../secret"}"#).0, 400);
    assert_eq!(server.folder.read("secret.json"), "hush");
}

#[test]
fn a_malformed_request_is_told_what_is_wrong_and_changes_nothing() {
    let server = Server::of(TOWN);
    let before = server.state();
    let cases = [
        ("POST /api/choose", "{".to_owned(), 400, "cannot be read"),
        ("POST /api/choose", json!({ "version": before["version"] }).to_string(), 400, "lacks `option`"),
        ("POST /api/choose", json!({ "version": before["version"], "option": 99 }).to_string(), 400, "no option 99"),
        ("POST /api/choose", json!({ "version": 77, "option": 0 }).to_string(), 409, "moved on"),
        ("POST /api/go-back", json!({ "turn": 9 }).to_string(), 400, "no turn 9"),
        ("POST /api/save", json!({ "name": "a".repeat(66_000) }).to_string(), 413, "64 KiB"),
        ("GET /api/turn?number=many", String::new(), 400, "number"),
        ("GET /api/state?as=king", String::new(), 400, "`king`"),
        ("GET /api/nothing", String::new(), 404, "no route"),
    ];
    for (line, body, status, complaint) in cases {
        let reply = server.ask(line, &body);
        assert_eq!(reply.0, status, "{line}: {}", reply.1);
        assert_has(&reply.1, complaint);
    }
    assert_eq!(server.state(), before);
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::of(TOWN);
    let ran = server.folder.run(&format!("serve town --port {}", server.port));
    assert_eq!(ran.code, 2);
    assert_has(&ran.errors, &format!("port {} cannot be opened: another program is using it", server.port));
}

#[test]
fn a_side_is_sent_nothing_of_a_hidden_enemy() {
    let server = Server::of(&format!("{TOWN}\npatch unit spy {{ on work {{ here.unrest += 2 }} }}"));
    server.choose(&["Recruit", "Spy", "South", "End the turn"]);
    for route in ["state?", "turn?number=1&", "why?subject=north.unrest&"] {
        assert_has(&server.json(&format!("GET /api/{route}as=*"), "").to_string(), "Spy");
        assert_lacks(&server.json(&format!("GET /api/{route}as=law"), "").to_string().to_lowercase(), "spy");
    }
    assert_eq!(server.json("GET /api/state?as=law", "")["seed"], Value::Null);
    assert_eq!(server.ask("GET /api/test?as=law", "").0, 403);
}

#[test]
fn an_order_that_is_not_allowed_comes_with_its_reason() {
    let state = Server::of(TOWN).state();
    let purge = state["choice"]["barred"].as_array().unwrap().iter().find(|order| order["label"] == "Purge").unwrap();
    assert_has(purge["reason"].as_str().unwrap(), "Heat is at most 30");
}

#[test]
fn an_edit_replays_the_game_and_undoing_it_brings_back_what_it_made_impossible() {
    let server = Server::of(TOWN);
    server.choose(&["Stir", "North", "End the turn"]);
    assert_eq!(server.unrest_in_the_north(), 9);

    server.folder.edit("town/main.fronde", "unrest += 10", "unrest += 4");
    let replay = server.state()["replay"].clone();
    assert_has(&replay["before"].to_string(), "0 → 10");
    assert_has(&replay["after"].to_string(), "0 → 4");
    assert_has(&replay["where"].to_string(), "Stir (North)");

    server.folder.edit("town/main.fronde", "money: 1", "mony: 1");
    assert_has(&server.state()["errors"][0]["excerpt"].to_string(), "mony: 1");
    assert_eq!(server.unrest_in_the_north(), 3);

    server.folder.edit("town/main.fronde", "mony: 1", "money: 100");
    assert_has(&server.state()["replay"]["skipped"].to_string(), "stir");
    assert_eq!(server.unrest_in_the_north(), 0);

    server.folder.edit("town/main.fronde", "money: 100", "money: 1");
    assert_eq!((server.unrest_in_the_north(), &server.state()["errors"]), (3, &json!([])));
}

#[test]
fn a_click_just_after_an_edit_counts_unless_the_edit_has_changed_the_choice() {
    let server = Server::of(TOWN);
    let click =
        |version: &Value| server.ask("POST /api/choose", &json!({ "version": version, "option": 0 }).to_string()).0;
    let version = server.state()["version"].clone();
    server.folder.edit("town/main.fronde", "heat > 30", "heat >= 0");
    assert_ne!(server.state()["version"], version);
    assert_eq!(click(&version), 409);

    let version = server.state()["version"].clone();
    for edit in [["+= 10", "+= oops"], ["+= oops", "+= 4"]] {
        server.folder.edit("town/main.fronde", edit[0], edit[1]);
        assert_ne!(server.state()["version"], version);
    }
    assert_eq!([click(&version), click(&version)], [200, 409]);
}

#[test]
fn an_exported_game_passes_as_a_test_until_a_rule_changes() {
    let server = Server::of(&TOWN.replace("+= 10", "+= 5 + roll(20)"));
    server.choose(&["Recruit", "Spy", "South", "End the turn", "Move"]);
    for _ in 0..2 {
        server.post("choose", json!({ "option": 0 }));
    }
    server.choose(&["Stir", "North", "End the turn"]);
    let test = server.json("GET /api/test?as=*", "")["text"].as_str().unwrap().to_owned();
    assert_has(&test, "with seed 4");
    assert_has(&test, "move(nth(spy, 1), south)");
    assert_has(&server.folder.write("town/exported.fronde", test).run("test town").out, "1 passed, 0 failed");
    server.folder.edit("town/main.fronde", "5 + roll", "6 + roll");
    assert_has(&server.folder.run("test town").out, "0 passed, 1 failed");
}

#[test]
fn a_game_that_is_gone_back_into_is_kept_aside() {
    let server = Server::of(TOWN);
    server.choose(&["Stir", "North", "End the turn", "Stir", "North", "End the turn"]);
    let first = server.state()["id"].clone();
    assert_eq!(server.post("go-back", json!({ "turn": 2 }))["table"]["turn"], 2);
    assert_eq!(server.unrest_in_the_north(), 9);
    server.post("load", json!({ "game": first }));
    assert_eq!(server.unrest_in_the_north(), 18);
}

#[test]
fn a_chapter_adds_to_the_page_and_a_mistake_there_does_not_take_the_rest_away() {
    let server = Server::of(&format!("{TOWN}\nvar grain: 0..9 = 4\non page(us) {{ show_gauge(grain) }}"));
    let gauge = server.state()["scene"]["gauges"][4].clone();
    assert_eq!((&gauge["label"], &gauge["value"], &gauge["most"]), (&json!("Grain"), &json!(4), &json!(9)));
    server.folder.edit("town/main.fronde", "show_gauge(grain)", "show_panel(\"Stores\"); show_mark(\"low\")");
    let state = server.state();
    assert_has(&state["errors"][0]["message"].to_string(), "needs a card or a place");
    assert!(state["choice"].is_object());
}

#[test]
fn a_place_that_is_shown_again_is_added_to() {
    let server = Server::of(&format!("{TOWN}\non page(us) {{ show_place(north); show_mark(\"flooded\") }}"));
    let state = server.state();
    let places = state["scene"]["map"]["places"].as_array().unwrap();
    let north: Vec<_> = places.iter().filter(|place| place["id"] == "District north").collect();
    assert_eq!(north.len(), 1);
    assert_eq!(north[0]["marks"], json!(["flooded"]));
    assert_eq!(north[0]["pieces"][0]["marks"], json!(["hidden"]));
}

#[test]
fn bots_that_are_asked_for_ever_are_stopped() {
    let folder = Folder::new();
    folder.write("town/pack.toml", "[pack]\nname = \"town\"\nversion = \"1.0.0\"").write(
        "town/main.fronde",
        "kind player (players) { players 2..2 }\nplayer east { }\nplayer west { }
        flow { while true { choose by west \"Again\" { option a \"A\"; option b \"B\" } }; east }",
    );
    assert_has(&Server::on(folder).state()["notes"].to_string(), "5000 choices in a row");
}

#[test]
fn errors_and_refusals_follow_the_language_of_the_page() {
    let server = Server::of(TOWN);
    server.folder.edit("town/main.fronde", "unrest += 10", "unrset += 10");
    for (language, hint, refusal) in
        [("fr", "vouliez-vous dire", "aucune sauvegarde"), ("en", "did you mean", "no save")]
    {
        server.post("language", json!({ "language": language }));
        assert_has(&server.state()["errors"][0]["hint"].to_string(), hint);
        assert_has(&server.ask("POST /api/load", r#"{"file": "none.json"}"#).1, refusal);
    }
}
