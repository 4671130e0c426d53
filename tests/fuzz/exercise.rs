//! What the fuzz targets do with whatever loads.

use fronde::{Bot, Content, Game, Setup};

pub fn content(content: &Content) {
    let findings = content.check();
    findings.iter().for_each(|finding| drop(finding.to_string()));
    if findings.iter().all(|finding| !finding.is_error()) {
        drop(content.test(""));
        content.start(&Setup::default()).into_iter().for_each(game);
    }
}

pub fn game(mut game: Game) {
    for _ in 0..12 {
        drop((game.choice(), game.board(0)));
        if game.decide(Bot::RANDOM.choose(&game)).is_err() {
            break;
        }
    }
    drop((game.story(0, Some(0)), game.save()));
}
