//! No program makes Fronde panic, and a fault leaves the game as it was.

use fronde::Game;
use serde_json::json;

use super::generator::{Form, Program};
use super::{exercise, for_each_program, host};
use crate::support::Folder;

#[test]
fn any_chapter_plays_or_faults() {
    for_each_program(Form::Chapter, Program::any, 0..8, play);
}

#[test]
fn any_whole_game_plays_or_faults() {
    for_each_program(Form::WholeGame, Program::any, 0..24, play);
}

fn play(program: &Program, seed: u64) -> bool {
    let Some(game) = exercise::content(&program.content()) else { return false };
    go_on_from_stored_state(program, &game);
    if seed.is_multiple_of(8) {
        run_commands(program, &game);
    }
    game.decision_count() >= 10
}

fn go_on_from_stored_state(program: &Program, game: &Game) {
    let (content, Ok(save)) = (program.next_edition().content(), game.save()) else { return };
    let resumed = content.resume(&save).unwrap_or_else(|error| panic!("the save does not open: {error}"));
    assert_eq!(resumed.secret_notes, [""; 0]);
    for viewer in exercise::viewers(game) {
        if let (Ok(before), Ok(after)) = (game.view(viewer), resumed.game.view(viewer)) {
            let (before, after) = (exercise::values(&before), exercise::values(&after));
            let changed: Vec<_> = before.iter().filter(|&(name, value)| after.get(name) != Some(value)).collect();
            assert!(changed.is_empty(), "{viewer:?} saw {:?}, and now {:?}", changed[0], after.get(changed[0].0));
        }
        assert_eq!(resumed.game.story(0, viewer), game.story(0, viewer));
    }
}

fn run_commands(program: &Program, game: &Game) {
    let (folder, Ok(save)) = (Folder::new(), game.save()) else { return };
    for (path, text) in program.files() {
        folder.write(path, text);
    }
    folder.write("save.json", save.to_json());
    for command in ["doc game --out rulebook", "doc game --format markdown", "why save.json ledger game"] {
        let ran = folder.run(command);
        assert!(ran.code == 0 || (ran.code == 1 && ran.errors.contains("main.fronde")), "{command}: {}", ran.errors);
    }
    let mut requests = vec![json!({ "op": "resume", "save": save.to_json() })];
    for player in game.players().into_iter().chain(["*"]) {
        requests.extend(["scene", "view", "story", "choice"].map(|op| json!({ "op": op, "player": player })));
        requests.extend(program.subjects.iter().map(|it| json!({ "op": "why", "player": player, "subject": it })));
    }
    requests.push(json!({ "op": "bot", "bot": "greedy" }));
    host(program, requests);
}
