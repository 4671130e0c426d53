//! Does all that the library offers with whatever loads, and panics where a promise is broken.
//!
//! Content may fault at any point, so an error is no failure by itself.

use std::collections::BTreeMap;

use fronde::{Bot, Content, Error, Event, Game, Line, Save, Setup, Value, View};

const MOST_CHOICES: usize = 40;

/// Checks, tests and plays. Gives the game as it was left, if one could start.
pub fn content(content: &Content) -> Option<Game> {
    let findings = content.check();
    for finding in &findings {
        drop(finding.to_string());
    }
    if findings.iter().any(|finding| finding.is_error()) {
        return None;
    }
    drop(content.test(""));
    Some(game(content, content.start(&Setup::default()).ok()?))
}

pub fn game(content: &Content, mut game: Game) -> Game {
    let mut watchers: Vec<Watcher> = viewers(&game).filter_map(|viewer| Watcher::new(&game, viewer).ok()).collect();
    for step in 0..MOST_CHOICES {
        let bot = match step % 16 {
            5 => "greedy",
            14 => "search:3",
            _ => "random",
        };
        let option = bot.parse::<Bot>().expect("a bot").choose(&game);
        drop(game.choice());
        if game.deciding().is_none() || !decide(&mut game, option) {
            break;
        }
        watchers.retain_mut(|watcher| watcher.catch_up(&game).is_ok());
        if step % 8 == 0 {
            look(&game);
        }
    }
    look(&game);
    drop((game.definitions(), game.introduction()));
    save_and_resume(content, &game);
    hand_on(content, &game);
    game
}

/// Each player, and the designer.
pub fn viewers(game: &Game) -> impl Iterator<Item = Option<usize>> + use<> {
    (0..game.players().len()).map(Some).chain([None])
}

/// Enough to tell two games apart.
fn summary(game: &Game) -> (u64, usize, Vec<Vec<Line>>) {
    (game.state_hash(), game.decision_count(), viewers(game).map(|viewer| game.story(0, viewer)).collect())
}

/// Gives false if the content faults.
fn decide(game: &mut Game, option: usize) -> bool {
    let before = game.clone();
    if let Err(error) = game.decide(option) {
        assert!(matches!(error, Error::Content(_)), "an option that was offered is refused: {error}");
        assert_eq!(summary(game), summary(&before), "a fault has changed the game: {error}");
        return false;
    }
    let (mut undone, mut earlier) = (game.clone(), before);
    if undone.take_back().expect("a choice that was made can be made again") {
        // An order is taken back whole, with the arguments that were chosen for it.
        if undone.decision_count() < earlier.decision_count() {
            assert!(earlier.take_back().expect("it has been taken back once"));
        }
        assert_eq!(summary(&undone), summary(&earlier), "taking back gives another game");
    }
    true
}

fn look(game: &Game) {
    for player in 0..game.players().len() {
        drop((game.board(player), game.guide(player), game.player_name(player), game.stars(player)));
    }
}

fn save_and_resume(content: &Content, game: &Game) {
    let Ok(save) = game.save() else { return };
    let save = Save::from_json(&save.to_json()).expect("a save can be read");
    let replayed = content.replay(&save).unwrap_or_else(|error| panic!("a save does not replay: {error}"));
    assert_eq!(summary(&replayed), summary(game), "a save replays as another game");
    let resumed = content.resume(&save).expect("a save that replays can be resumed");
    assert_eq!((resumed.notes, resumed.secret_notes), (vec![], vec![]));
    assert_eq!(resumed.game.state_hash(), game.state_hash());
}

fn hand_on(content: &Content, game: &Game) {
    let Ok(legacy) = game.legacy() else { return };
    let mut setup = Setup::default();
    (setup.level, setup.legacy) = (content.levels().last().map(|&level| level.into()), legacy);
    if let Ok(sequel) = content.start(&setup) {
        assert_eq!(sequel.not_inherited(), [""; 0]);
    }
}

pub fn values(view: &View) -> BTreeMap<String, Value> {
    view.iter().map(|(name, value)| (name.to_owned(), value.clone())).collect()
}

/// Keeps a copy of one view from its events alone.
struct Watcher {
    view: View,
    copy: BTreeMap<String, Value>,
}

impl Watcher {
    fn new(game: &Game, viewer: Option<usize>) -> Result<Self, Error> {
        let view = game.view(viewer)?;
        Ok(Self { copy: values(&view), view })
    }

    fn catch_up(&mut self, game: &Game) -> Result<(), Error> {
        for event in self.view.update(game)? {
            match event {
                Event::Change { name, old, new: Some(new), .. } => assert_eq!(self.copy.insert(name, new), old),
                Event::Change { name, old, .. } => assert_eq!(self.copy.remove(&name), old),
                _ => {}
            }
        }
        assert_eq!(self.copy, values(&self.view), "the events do not lead to the view");
        assert!([0, game.option_count()].contains(&self.view.option_ids().len()));
        Ok(())
    }
}
