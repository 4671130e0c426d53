//! Views and their events, and content from memory.

use std::collections::BTreeMap;
use std::path::Path;

use fronde::{Bot, Content, Error, Event, Game, Setup, Value, View};

use crate::support::*;

fn copy(view: &View) -> BTreeMap<String, Value> {
    view.iter().map(|(name, value)| (name.to_owned(), value.clone())).collect()
}

/// Plays a random game, and keeps each viewer's state from events alone.
fn assert_events_tell_everything(mut game: Game, viewers: &[Option<usize>], choices_between_updates: usize) {
    let opening = game.moment();
    let mut watched: Vec<_> = viewers.iter().map(|&viewer| game.view(viewer).unwrap()).collect();
    let mut kept: Vec<_> = watched.iter().map(|view| (copy(view), Vec::new())).collect();
    while game.deciding().is_some() {
        for _ in 0..choices_between_updates {
            game.deciding().into_iter().for_each(|_| game.decide(Bot::RANDOM.choose(&game)).unwrap());
        }
        for ((view, (state, lines)), viewer) in watched.iter_mut().zip(&mut kept).zip(viewers) {
            for event in view.update(&game).unwrap() {
                match event {
                    Event::Change { name, old, new: Some(new), .. } => assert_eq!(state.insert(name, new), old),
                    Event::Change { name, old, .. } => assert_eq!(state.remove(&name), old),
                    Event::Line(line) => lines.push(line),
                    _ => {}
                }
            }
            assert_eq!(*state, copy(view));
            let is_asked = viewer.is_none() || *viewer == game.deciding();
            assert_eq!(view.option_ids().len(), if is_asked { game.option_count() } else { 0 });
        }
    }
    for ((state, lines), &viewer) in kept.iter().zip(viewers) {
        assert_eq!(*lines, game.story(opening, viewer));
        assert_eq!(state.len(), game.view(viewer).unwrap().iter().count());
    }
}

#[test]
fn events_lead_from_each_view_to_the_next_and_tell_the_whole_story() {
    let paris = load("content/paris-1830", &[]).start(&setup(Some("july_28"), None, 3)).unwrap();
    assert_events_tell_everything(paris, &[Some(0), Some(1), None], 1);
    let arcs = load("content/arcs", &[]).start(&setup(None, Some(2), 3)).unwrap();
    assert_events_tell_everything(arcs, &[Some(1)], 7);
}

const PLOTS: &str = "level only { turns: 4; on start { spawn(militant, north) } }
order plant(here: District) { secret: true; ap: 0; do { spawn(spy, here) } }
order emerge { ap: 0; do { for u in south.units { reveal(u) } } }
order vanish { ap: 0; do { for u in units where u.type == spy { hide(u) } } }
order expose { ap: 0; do { for u in units { reveal(u) } } }";

/// The Revolution gives these orders, and the Law none. Gives what the Law sees of it.
fn turn(game: &mut Game, law: &mut View, ids: &[&str]) -> Vec<Event> {
    decide(game, ids);
    end_turn(game);
    law.update(game).unwrap()
}

fn place(view: &View, unit: &str) -> Option<Value> {
    view.get(&format!("unit.district[{unit}]")).cloned()
}

#[test]
fn games_that_differ_only_in_secrets_give_the_same_views_and_events() {
    let seen = |first: &[&str]| {
        let mut game = start(PLOTS);
        let mut law = game.view(Some(1)).unwrap();
        let events = [first, &["plant", "south"], &["emerge"]].map(|ids| turn(&mut game, &mut law, ids));
        (events, copy(&law), copy(&game.view(None).unwrap()))
    };
    let (quiet, plotting) = (seen(&[]), seen(&["plant", "north"]));
    assert_eq!((&quiet.0, &quiet.1), (&plotting.0, &plotting.1));
    assert_eq!(plotting.1["unit.district[spy #1]"], Value::Id("south".into()));
    assert_eq!(plotting.2["unit.district[spy #1]"], Value::Id("north".into()));
}

#[test]
fn a_thing_keeps_its_number_while_it_is_in_sight_and_no_longer() {
    let (mut game, id) = (start(PLOTS), |id: &str| Some(Value::Id(id.into())));
    let mut law = game.view(Some(1)).unwrap();
    turn(&mut game, &mut law, &["plant", "north", "plant", "south"]);
    turn(&mut game, &mut law, &["emerge"]);
    turn(&mut game, &mut law, &["expose"]);
    assert_eq!((place(&law, "spy #1"), place(&law, "spy #2")), (id("south"), id("north")));
    turn(&mut game, &mut law, &["vanish", "emerge"]);
    assert_eq!((place(&law, "spy #1"), place(&law, "spy #2"), place(&law, "spy #3")), (None, None, id("south")));
}

#[test]
fn a_hidden_pile_gives_its_size_and_private_state_is_left_out() {
    let game = load("content/arcs", &[]).start(&Setup::default()).unwrap();
    let view = game.view(Some(0)).unwrap();
    assert!(matches!(view.get("player.hand[red]"), Some(Value::Ids(cards)) if cards.len() == 6));
    assert_eq!(view.get("player.hand[blue]"), Some(&Value::Hidden { size: 6 }));

    let game = start(
        "level only { turns: 1 }\nprivate var a: 0..9\nvar _b: 0..9\nvar c: 0..9 = 4 visible to law\nvar d: Text = \"été\"",
    );
    let known = |viewer| ["a", "_b", "c", "d"].map(|name| game.view(viewer).unwrap().get(name).cloned());
    assert_eq!(known(Some(0)), [None, None, None, Some(Value::Text("été".into()))]);
    assert_eq!(known(Some(1))[2], Some(Value::Number(4)));
    assert!(matches!(game.view(Some(2)), Err(Error::Request(_))));
}

#[test]
fn a_view_follows_an_order_that_is_taken_back_and_refuses_another_game() {
    let mut game = start(PLOTS);
    let (opening, mut view) = (game.clone(), game.view(Some(0)).unwrap());
    let orders = view.option_ids();
    choose(&mut game, &["Plant"]);
    view.update(&game).unwrap();
    assert_eq!(view.option_ids(), ["north", "south"]);
    game.take_back().unwrap();
    assert_eq!(view.update(&game).unwrap(), []);
    assert_eq!(view.option_ids(), orders);

    turn(&mut game, &mut view, &["plant", "north"]);
    for other in [opening, game.restart(0).unwrap()] {
        assert_has(&view.update(&other).unwrap_err().to_string(), "another game");
    }
    assert_eq!(view.get("turn"), Some(&Value::Number(2)));
}

#[test]
fn each_id_has_its_words_in_the_language_of_the_game() {
    let content = load("content/paris-1830", &[]).in_language("fr").unwrap();
    let definitions = content.start(&Setup::default()).unwrap().definitions().unwrap();
    let typesetter = definitions.iter().find(|found| (&*found.kind, &*found.id) == ("unit", "typesetter")).unwrap();
    assert_eq!(typesetter.name, "Typographe");
    assert_has(&typesetter.rules, "agitation");
}

#[test]
fn packs_mods_and_translations_load_from_memory() {
    let manifest =
        |name: &str, needs: &str| format!("[pack]\nname = \"{name}\"\nversion = \"1.0.0\"\n[dependencies]\n{needs}");
    let files = [
        ("packs/city/pack.toml", manifest("city", "base = \"1\"")),
        ("packs/city/map/all.fronde", CITY.into()),
        ("./packs/town/pack.toml", manifest("town", "base = \"1\"\ncity = \"1\"")),
        ("packs/town/main.fronde", "level only { name: \"Dawn\"; turns: 1 }".into()),
        ("packs/town/.backup/main.fronde", "level only { turns: 2 }".into()),
        ("packs/town/lang/old/fr.ftl", "not Fluent".into()),
        ("packs/town/lang/fr.ftl", "# source: Dawn\nonly = L'aube".into()),
        ("packs/town/hot/pack.toml", manifest("hot", "base = \"1\"\ntown = \"1\"")),
        ("packs/town/hot/main.fronde", "patch level only { on start { heat = 33 } }".into()),
    ];
    let heat = |mods: &[&Path]| {
        let content = Content::from_files("packs/town", mods, files.clone()).unwrap().in_language("fr").unwrap();
        assert!(content.findings().iter().all(|finding| finding.code() != "broken-translation"));
        let game = content.start(&Setup::default()).unwrap();
        assert_eq!(game.introduction().unwrap()[0].name, "L'aube");
        assert_eq!(content.replay(&game.save().unwrap()).unwrap().state_hash(), game.state_hash());
        game.inspect("heat").unwrap()
    };
    assert_eq!([heat(&[]), heat(&[Path::new("packs/town/hot")])], ["0", "33"]);

    let on_disk = Content::from_files(in_project("content/arcs"), &[], files.clone());
    assert_has(&on_disk.unwrap_err().to_string(), "the files given have no");
    assert!(Content::from_files("arcs", &[], files).unwrap().findings().is_empty());
}

#[test]
fn what_a_game_holds_can_cross_threads() {
    let game = start(PLOTS);
    let view = game.view(None).unwrap();
    let turns = std::thread::scope(|scope| scope.spawn(|| (game.turn(), view.get("turn").cloned())).join().unwrap());
    assert_eq!(turns, (Some(1), Some(Value::Number(1))));
}

#[test]
fn secret_orders_cannot_be_counted_nor_taken_for_an_open_one() {
    let seen = |ids: &[&str]| {
        let mut game = start(
            "level only { turns: 3 }
            order march { ap: 0; do { heat += 1 } }
            order small { ap: 0; secret: true; do { heat += 3 } }
            order large { ap: 0; secret: true; do { heat += 6 } }",
        );
        let mut law = game.view(Some(1)).unwrap();
        turn(&mut game, &mut law, ids)
    };
    let events = seen(&["march", "small", "small"]);
    assert_eq!(events, seen(&["march", "large"]));
    let heat_is = |number| {
        events.iter().position(|event| matches!(event, Event::Change { name, new, .. } if name == "heat" && *new == Some(Value::Number(number))))
    };
    let end = events.iter().position(|event| *event == Event::OrderEnds);
    assert!([heat_is(1), end, heat_is(7)].map(Option::unwrap).is_sorted(), "{events:?}");
}

#[test]
fn formulas_add_the_map_and_what_is_running_but_no_hidden_unit() {
    let game = start(
        "status marked(u: Unit) { }
        level only { turns: 3; on start { impose(marked(spawn(spy, north)), 2) } }
        fn view_people() -> Int { count(units) }",
    );
    let [revolution, law] = [0, 1].map(|side| copy(&game.view(Some(side)).unwrap()));
    assert_eq!(law["district.borders[south]"], Value::Ids(vec!["north".into()]));
    assert_eq!(law["status.turns_left[marked #1]"], Value::Number(2));
    assert_eq!([&revolution["people"], &law["people"]], [&Value::Number(1), &Value::Number(0)]);
    assert_eq!(revolution["status.type[marked #1]"], Value::Id("marked(spy #1)".into()));
    assert_lacks(&format!("{law:?}"), "spy");
}

#[test]
fn a_stored_legacy_follows_renames_once_and_says_what_it_loses() {
    let folder = Folder::new();
    let rules = "var guns: 0..9\nvar seat: District = north\nlevel only { turns: 1; hand on guns, seat }";
    folder.pack("town", "base = \"1\"\n[renamed]\nmuskets = \"guns\"\nnorth = \"south\"", &format!("{rules}\n{CITY}"));
    let begin = |stored: &str| {
        let mut setup = Setup::default();
        setup.legacy = serde_json::from_str(stored).unwrap();
        Content::load(folder.path("town"), &[]).unwrap().start(&setup).unwrap()
    };
    let old = begin(r#"{"muskets": 7, "seat": "north", "powder": 1}"#);
    assert_eq!(["guns", "seat"].map(|name| old.inspect(name).unwrap()), ["7", "south"]);
    assert_eq!(old.not_inherited(), ["powder"]);

    // Today's `north` is another district, which has taken the old name.
    let new = begin(&serde_json::to_string(&begin("{}").legacy().unwrap()).unwrap());
    assert_eq!((new.inspect("seat").unwrap(), new.not_inherited()), ("north".into(), vec![]));
}

#[test]
fn a_stored_text_keeps_its_secret_through_a_rename_and_until_it_is_out() {
    let folder = Folder::new();
    let load = |renamed: &str, agent: &str, heat: i32| {
        let rules = format!(
            "var memo: Text
             unit {agent} {{ name: \"Agent\"; side: revolution; faction: workers; hidden: true }}
             level only {{ turns: 3; on start {{ heat = {heat}; let u = spawn({agent}, north); memo = \"{{u}} is in {{north}}\" }} }}
             order expose {{ do {{ for u in units {{ reveal(u) }} }} }}{CITY}"
        );
        Content::load(folder.pack("town", &format!("base = \"1\"\n{renamed}"), &rules).path("town"), &[]).unwrap()
    };
    let save = load("", "mole", 1).start(&Setup::default()).unwrap().save().unwrap();
    let resumed = load("[renamed]\nmole = \"agent\"", "agent", 2).resume(&save).unwrap();
    assert_has(&resumed.notes.concat(), "It goes on from its saved state");
    assert_eq!(resumed.secret_notes, [""; 0]);

    let (mut game, words) = (resumed.game, Value::Text("Agent is in North".into()));
    let memo = |game: &Game| [0, 1].map(|side| game.view(Some(side)).unwrap().get("memo").unwrap().clone());
    assert_eq!(memo(&game), [words.clone(), Value::Nothing]);
    choose(&mut game, &["Expose", "End the turn", "End the turn"]);
    assert_eq!(memo(&game), [words.clone(), words]);
}
