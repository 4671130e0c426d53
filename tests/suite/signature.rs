//! The signature of play: seeded games of every bundled level and of Arcs, recorded in `tests/signature`.
//!
//! A change that is meant to leave play alone must leave those files alone. After one that is meant to change it, run
//! `FRONDE_BLESS=1 cargo test signature::`, and say in the commit why the signature moved.
//!
//! Each game is one line, with a hash for each thing that can move by itself. Only `shown.txt` has them all.
//!
//! | Hash | Covers |
//! |---|---|
//! | `choices` | Who chose what, by name. |
//! | `state` | The state by name as a save holds it: at the opening, after each phase, at the end, and handed on. |
//! | `prompts` | Each question and all its options, in words. |
//! | `definitions` | The names, texts and rule text of all that the game defines. |
//! | `boards` | For each player, the guide, and the board whenever another player is to choose. |
//! | `story`, `views`, `events` | For each player, and last for a viewer who sees every secret. |
//!
//! `Game::state_hash` and the fingerprints of packs are left out, because they may differ between releases.

use std::fmt::Write;
use std::hash::Hasher;

use fronde::{Alternative, Bot, Choice, Content, Definition, Event, Game, Line, Value, View};
use serde_json::{Value as Json, json};

use crate::support::{assert_recorded, chapters, load, setup};

const PARIS_MODS: [&str; 2] = ["paris-hard-times", "paris-rumours"];

/// Some content, with a level or a number of players: all that a game needs but its seed and its bots.
#[derive(Clone)]
pub struct Scenario {
    name: String,
    content: Content,
    level: Option<String>,
    players: Option<usize>,
}

impl Scenario {
    /// One for each level, or for each number of players in a game that has no levels.
    pub fn all_in(name: &str, content: &Content) -> Vec<Self> {
        let scenario = |detail: &str, level: Option<&str>, players| Self {
            name: format!("{name} {detail}"),
            content: content.clone(),
            level: level.map(str::to_owned),
            players,
        };
        if content.levels().is_empty() {
            (2..=4).map(|players| scenario(&format!("{players}-players"), None, Some(players))).collect()
        } else {
            content.levels().into_iter().map(|level| scenario(level, Some(level), None)).collect()
        }
    }

    fn of_pack(pack: &str, mods: &[&str]) -> Vec<Self> {
        let paths: Vec<String> = mods.iter().map(|name| format!("content/{name}")).collect();
        let content = load(&format!("content/{pack}"), &paths.iter().map(String::as_str).collect::<Vec<_>>());
        Self::all_in(&[&[pack], mods].concat().join("+"), &content)
    }

    /// The scenarios of each bundled game, pack by pack.
    fn bundled() -> Vec<Vec<Self>> {
        let mut packs: Vec<_> = chapters().map(|chapter| Self::of_pack(chapter, &[])).collect();
        packs.push(Self::of_pack("paris-1830", &PARIS_MODS));
        packs.push(Self::of_pack("arcs", &[]));
        packs.push(Self::of_pack("arcs", &["arcs-leaders"]));
        packs
    }

    fn in_french(&self) -> Self {
        Self { name: format!("{} fr", self.name), content: self.content.in_language("fr").unwrap(), ..self.clone() }
    }

    fn start(&self, seed: u64) -> Game {
        self.content.start(&setup(self.level.as_deref(), self.players, seed)).unwrap()
    }

    /// The line for one game. `bots` has a name for each player, and starts again if there are more players.
    pub fn signature(&self, bots: &str, seed: u64) -> String {
        let game = play(self.start(seed), bots, |_| ());
        format!("{} {bots} seed {seed}: {}\n", self.name, summary_of_play(&game))
    }

    /// The line for one random game, with hashes of all that its players are shown.
    fn signature_as_shown(&self, seed: u64) -> String {
        let game = self.start(seed);
        let mut audience = Audience::new(&game);
        let game = play(game, "random", |game| audience.watch(game));
        format!("{} random seed {seed}: {} {}\n", self.name, summary_of_play(&game), audience.summary(&game))
    }
}

/// Plays to the end, and calls `watch` at the opening and after each choice.
fn play(mut game: Game, bots: &str, mut watch: impl FnMut(&Game)) -> Game {
    let bots: Vec<Bot> = bots.split(',').map(|name| name.parse().unwrap()).collect();
    watch(&game);
    while let Some(player) = game.deciding() {
        assert!(game.decision_count() < 20_000, "the game does not end");
        game.decide(bots[player % bots.len()].choose(&game)).unwrap();
        watch(&game);
    }
    game
}

/// State that `base` has gained would move every hash by being there. What it does shows in all the rest.
fn drop_added_state(save: &mut Json) {
    let drop_from = |state: &mut Json| state.as_object_mut().unwrap().retain(|key, _| !key.contains("base::"));
    drop_from(&mut save["state"]);
    for step in save["history"].as_array_mut().unwrap() {
        step.get_mut("position").into_iter().for_each(drop_from);
        if let Some(Json::Array(changes)) = step.get_mut("choice").and_then(|choice| choice.get_mut("changes")) {
            changes.iter_mut().for_each(|phase| drop_from(&mut phase[1]));
        }
    }
}

fn summary_of_play(game: &Game) -> String {
    let mut save: Json = serde_json::from_str(&game.save().unwrap().to_json()).unwrap();
    let mut legacy = json!(game.legacy().unwrap());
    // The order of an object's keys is no part of the format, and the list of renames is not state.
    legacy.as_object_mut().unwrap().remove("(renamed)");
    legacy.sort_all_objects();
    drop_added_state(&mut save);
    save.sort_all_objects();

    let (mut choices, mut state) = (Digest::default(), Digest::default());
    for step in save["history"].as_array().unwrap() {
        let choice = &step["choice"];
        choices.add(json!([choice["turn"], choice["player"], choice["option"]]));
        state.add(json!([step["position"], choice["changes"]]));
    }
    state.add(&save["state"]);
    state.add(legacy);
    format!("{} after {}, choices={choices} state={state}", outcome(game), game.decision_count())
}

fn outcome(game: &Game) -> String {
    let Some(winner) = game.winner() else { return "nobody".into() };
    let stars = "*".repeat(game.stars(winner).unwrap_or(0) as usize);
    format!("{}{stars}", game.players()[winner])
}

/// A hash of a series of texts. It is the same on every machine and in every version of Rust.
#[derive(Default)]
struct Digest(fnv::FnvHasher);

impl Digest {
    fn add(&mut self, text: impl ToString) {
        self.0.write(text.to_string().as_bytes());
        self.0.write(&[0]);
    }
}

impl std::fmt::Display for Digest {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:08x}", self.0.finish() >> 32)
    }
}

/// Follows a game from every seat, and hashes what it is shown.
struct Audience {
    viewers: Vec<Viewer>,
    prompts: Digest,
    last_to_choose: Option<usize>,
}

struct Viewer {
    /// None for the viewer who sees every secret.
    player: Option<usize>,
    view: View,
    boards: Digest,
    views: Digest,
    events: Digest,
}

impl Audience {
    fn new(game: &Game) -> Self {
        let viewer = |player| Viewer {
            player,
            view: game.view(player).unwrap(),
            boards: Digest::default(),
            views: Digest::default(),
            events: Digest::default(),
        };
        let viewers = (0..game.players().len()).map(Some).chain([None]).map(viewer).collect();
        Self { viewers, prompts: Digest::default(), last_to_choose: None }
    }

    fn watch(&mut self, game: &Game) {
        if let Some(Choice { player, prompt, plan, options, .. }) = game.choice().unwrap() {
            self.prompts.add(json!([player, game.player_name(player).unwrap(), prompt, plan]));
            for Alternative { label, terms, text, rules, conditions, .. } in options {
                self.prompts.add(json!([label, terms, text, rules, conditions]));
            }
        }
        // Whole boards and views are costly, and the events hold every change in between.
        let play_has_passed = game.deciding() != self.last_to_choose;
        self.last_to_choose = game.deciding();
        for viewer in &mut self.viewers {
            for event in viewer.view.update(game).unwrap().iter().filter_map(event_as_json) {
                viewer.events.add(event);
            }
            viewer.views.add(json!(viewer.view.option_ids()));
            if play_has_passed {
                viewer.look_at_everything(game);
            }
        }
    }

    fn summary(mut self, game: &Game) -> String {
        let mut definitions = Digest::default();
        for Definition { kind, id, name, text, rules, .. } in
            [game.introduction().unwrap(), game.definitions().unwrap()].concat()
        {
            definitions.add(json!([kind, id, name, text, rules]));
        }
        let [mut stories, mut boards, mut views, mut events] = [const { Vec::new() }; 4];
        for viewer in &mut self.viewers {
            let mut story = Digest::default();
            for line in game.story(0, viewer.player) {
                story.add(line_as_json(&line));
            }
            stories.push(story.to_string());
            if let Some(player) = viewer.player {
                viewer.boards.add(json!(game.guide(player).unwrap()));
                boards.push(viewer.boards.to_string());
            }
            // A new view numbers made things afresh, so it can differ from one that has followed the game.
            add_values(&mut viewer.views, &game.view(viewer.player).unwrap());
            views.push(viewer.views.to_string());
            events.push(viewer.events.to_string());
        }
        let [stories, boards, views, events] = [stories, boards, views, events].map(|hashes| hashes.join(","));
        let prompts = self.prompts;
        format!(
            "prompts={prompts} definitions={definitions} boards={boards} story={stories} views={views} events={events}"
        )
    }
}

impl Viewer {
    fn look_at_everything(&mut self, game: &Game) {
        add_values(&mut self.views, &self.view);
        if let Some(player) = self.player {
            self.boards.add(json!(game.board(player).unwrap()));
        }
    }
}

fn add_values(digest: &mut Digest, view: &View) {
    for (name, value) in view.iter() {
        digest.add(name);
        digest.add(value_as_json(value));
    }
}

// Values and events are spelled out here because their `Debug` form would move whenever a field was added.

fn value_as_json(value: &Value) -> Json {
    match value {
        Value::Nothing => Json::Null,
        Value::Number(number) => json!(number),
        Value::Bool(truth) => json!(truth),
        Value::Id(id) => json!(id),
        Value::Ids(ids) => json!(ids),
        Value::Text(text) => json!({ "text": text }),
        Value::Hidden { size } => json!({ "size": size }),
        other => panic!("the signature does not know how to hash {other:?}"),
    }
}

/// Gives nothing for a new type of event, which a client is told to skip.
fn event_as_json(event: &Event) -> Option<Json> {
    Some(match event {
        Event::Turn { number, .. } => json!(["turn", number]),
        Event::Phase { id, .. } => json!(["phase", id]),
        Event::Order { player, id, arguments, .. } => json!(["order", player, id, arguments]),
        Event::OrderEnds => json!(["order ends"]),
        Event::Line(line) => json!(["line", line_as_json(line)]),
        Event::Change { name, old, new, .. } => {
            // Lists keep a value that is out of sight apart from one that is `none`.
            let [old, new] = [old, new].map(|value| value.iter().map(value_as_json).collect::<Json>());
            json!(["change", name, old, new])
        }
        _ => return None,
    })
}

fn line_as_json(line: &Line) -> Json {
    json!([line.text, line.depth, line.is_heading])
}

/// A game as `reader` lives it: the first board, their own choices, and the story as they know it.
fn transcript(scenario: &Scenario, seed: u64, reader: usize, most_choices: usize) -> String {
    let (mut game, bot) = (scenario.start(seed), "greedy".parse::<Bot>().unwrap());
    let mut text = format!("{}, greedy, seed {seed}, as {} sees it\n\n", scenario.name, game.players()[reader]);
    let tell = |text: &mut String, lines: Vec<Line>| {
        for line in lines {
            writeln!(text, "{}{}", "  ".repeat(line.depth), line.text).unwrap();
        }
    };
    let draw_board = |text: &mut String, game: &Game| {
        for line in game.board(reader).unwrap() {
            writeln!(text, "{}", format!("| {}", line.replace('\t', " | ")).trim_end()).unwrap();
        }
    };
    tell(&mut text, game.story(0, Some(reader)));
    draw_board(&mut text, &game);
    while game.deciding().is_some() && game.decision_count() < most_choices {
        let (option, moment) = (bot.choose(&game), game.moment());
        if game.deciding() == Some(reader) {
            let Choice { prompt, options, .. } = game.choice().unwrap().unwrap();
            let Alternative { label, terms, conditions, rules, .. } = &options[option];
            writeln!(text, "? {prompt}\n> {label} [{} of {}]", option + 1, options.len()).unwrap();
            for detail in [terms, conditions, rules].into_iter().flat_map(|detail| detail.lines()) {
                writeln!(text, ">   {detail}").unwrap();
            }
        }
        game.decide(option).unwrap();
        tell(&mut text, game.story(moment, Some(reader)));
    }
    draw_board(&mut text, &game);
    if game.deciding().is_none() {
        writeln!(text, "Winner: {}", outcome(&game)).unwrap();
    }
    text
}

#[test]
fn random() {
    let lines: String = Scenario::bundled().iter().flatten().map(|scenario| scenario.signature("random", 2)).collect();
    assert_recorded("tests/signature/random.txt", &lines);
}

/// Watching costs far more than playing, so each pack has one game in each language.
#[test]
fn shown() {
    let mut lines = String::new();
    for pack in Scenario::bundled() {
        lines += &pack[1].signature_as_shown(1);
        lines += &pack[0].in_french().signature_as_shown(5);
    }
    assert_recorded("tests/signature/shown.txt", &lines);
}

/// This bot and the next take the scenarios in turn.
#[test]
fn greedy() {
    let lines: String = Scenario::bundled().concat().iter().step_by(2).map(|it| it.signature("greedy", 6)).collect();
    assert_recorded("tests/signature/greedy.txt", &lines);
}

/// Few tries for each choice, so that many scenarios can be afforded.
#[test]
fn short_search() {
    let lines: String =
        Scenario::bundled().concat().iter().skip(1).step_by(2).map(|it| it.signature("search:8", 7)).collect();
    assert_recorded("tests/signature/short-search.txt", &lines);
}

/// The bot that people play against, on each side of a chapter and in a game with its own flow.
#[test]
fn default_search() {
    let games = [("paris-1830", "search,greedy"), ("paris-1789", "greedy,search"), ("arcs", "search,greedy")];
    let lines: String = games.iter().map(|(pack, bots)| Scenario::of_pack(pack, &[])[0].signature(bots, 8)).collect();
    assert_recorded("tests/signature/default-search.txt", &lines);
}

#[test]
fn transcripts() {
    let paris = &Scenario::of_pack("paris-1830", &[])[0];
    assert_recorded("tests/signature/transcripts/paris-1830.txt", &transcript(paris, 1830, 0, usize::MAX));
    let may = &Scenario::of_pack("may-1968", &[])[0].in_french();
    assert_recorded("tests/signature/transcripts/may-1968.fr.txt", &transcript(may, 1968, 1, usize::MAX));
    let arcs = &Scenario::of_pack("arcs", &[])[1];
    assert_recorded("tests/signature/transcripts/arcs.txt", &transcript(arcs, 1, 0, 80));
}
