//! Two games that differ only in what a player cannot see look the same to that player.
//!
//! The twins have one discreet program and one seed. Each open choice is made alike in both, and the rival makes their
//! secret choices separately in each.

use std::fmt::Debug;

use fronde::{Content, Error, Event, Game, Setup, View};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde_json::{Value as Json, json};

use super::generator::{Form, Program};
use super::{exercise, for_each_program, host};

const MOST_STEPS: usize = 60;
const END_TURN: &str = "(end turn)";

#[test]
fn a_chapter_keeps_its_secrets() {
    for_each_program(Form::Chapter, Program::discreet, 0..8, compare_twins);
}

#[test]
fn a_whole_game_keeps_its_secrets() {
    for_each_program(Form::WholeGame, Program::discreet, 0..20, compare_twins);
}

/// Gives whether the twins were played to their end, and came to differ.
fn compare_twins(program: &Program, seed: u64) -> bool {
    let mut setup = Setup::default();
    setup.seed = seed;
    let Ok(game) = program.content().start(&setup) else { return false };
    let mut twins = Twins::new(program.clone(), [game.clone(), game], Pcg32::new(seed, 1));
    let change_of_rules = twins.dice.random_range(4..MOST_STEPS);
    for step in 0..MOST_STEPS {
        if twins.games[0].deciding().is_none() {
            break;
        }
        // A game that overflows in secret code stops, which no rule of secrecy can hide.
        if twins.step().is_err() {
            return false;
        }
        twins.compare_views();
        if step == change_of_rules {
            twins.compare_explanations();
            twins = twins.under_changed_rules();
        }
    }
    twins.compare_explanations();
    twins.under_changed_rules();
    twins.games[0].state_hash() != twins.games[1].state_hash()
}

struct Twins {
    program: Program,
    games: [Game; 2],
    /// The viewer's view of each game, kept up to date from its start.
    views: [Option<View>; 2],
    dice: Pcg32,
}

impl Twins {
    fn new(program: Program, games: [Game; 2], dice: Pcg32) -> Self {
        let views = games.each_ref().map(|game| game.view(Some(program.viewer)).ok());
        Self { program, games, views, dice }
    }

    fn step(&mut self) -> Result<(), Error> {
        let is_the_rivals = self.games[0].deciding() == Some(1 - self.program.viewer);
        match self.program.form {
            Form::Chapter if is_the_rivals && option_ids(&self.games[0])?.contains(&END_TURN.into()) => {
                self.give_secret_orders()?;
                self.give_an_open_order()
            }
            Form::WholeGame if is_asked_in_secret(&self.games[0])? => self.conspire(),
            _ => {
                assert_same("the number of options", self.games.each_ref().map(Game::option_count));
                let option = self.dice.random_range(0..self.games[0].option_count());
                self.games.iter_mut().try_for_each(|game| game.decide(option))
            }
        }
    }

    fn conspire(&mut self) -> Result<(), Error> {
        for game in &mut self.games {
            while is_asked_in_secret(game)? {
                game.decide(self.dice.random_range(0..game.option_count()))?;
            }
        }
        Ok(())
    }

    fn give_secret_orders(&mut self) -> Result<(), Error> {
        for game in &mut self.games {
            for _ in 0..self.dice.random_range(0..3) {
                let is_secret = |id: &str| id.starts_with("secret_") || SECRET_FOR_SOME.contains(&id);
                let ids = option_ids(game)?;
                let orders: Vec<usize> = (0..ids.len()).filter(|&at| is_secret(&ids[at])).collect();
                let Some(order) = any_of(&orders, &mut self.dice) else { break };
                game.decide(order)?;
                if SECRET_FOR_SOME.contains(&&*ids[order]) {
                    let Some(hidden) = any_of(&arguments(game, true)?, &mut self.dice) else {
                        game.take_back()?;
                        continue;
                    };
                    game.decide(hidden)?;
                }
                while !option_ids(game)?.contains(&END_TURN.into()) {
                    game.decide(self.dice.random_range(0..game.option_count()))?;
                }
            }
        }
        Ok(())
    }

    /// Gives one that both twins can afford, or ends the turn.
    fn give_an_open_order(&mut self) -> Result<(), Error> {
        let ids = [option_ids(&self.games[0])?, option_ids(&self.games[1])?];
        let shared = ids[0].iter().filter(|id| !id.starts_with("secret_") && ids[1].contains(id));
        let order = any_of(&shared.collect::<Vec<_>>(), &mut self.dice).expect("the turn can be ended");
        for (game, ids) in self.games.iter_mut().zip(&ids) {
            game.decide(ids.iter().position(|id| id == order).expect("both offer it"))?;
        }
        while order != END_TURN && !option_ids(&self.games[0])?.contains(&END_TURN.into()) {
            let options = [arguments(&self.games[0], false)?, arguments(&self.games[1], false)?];
            assert_same("the number of open arguments", options.each_ref().map(Vec::len));
            let rank = any_of(&(0..options[0].len()).collect::<Vec<_>>(), &mut self.dice);
            for (game, options) in self.games.iter_mut().zip(options) {
                match rank {
                    Some(rank) => game.decide(options[rank])?,
                    None => assert!(game.take_back()?),
                }
            }
        }
        Ok(())
    }

    #[track_caller]
    fn compare<T: Debug>(&self, what: &str, look: impl Fn(&Game) -> Result<T, Error>) {
        assert_same(what, self.games.each_ref().map(|game| look(game).map_err(|error| error.to_string())));
    }

    fn compare_views(&mut self) {
        let viewer = self.program.viewer;
        let follow = |game: &Game, view: &mut Option<View>| -> Option<(Vec<Event>, View, Vec<String>)> {
            let mut followed = view.take()?;
            let events = followed.update(game).ok()?;
            Some((events, view.insert(followed.clone()).clone(), followed.option_ids()))
        };
        assert_same("the events", [0, 1].map(|twin| follow(&self.games[twin], &mut self.views[twin])));
        self.compare("the status", |game| Ok((game.deciding(), game.turn(), game.winner(), game.stars(viewer))));
        if self.games[0].deciding() == Some(viewer) {
            self.compare("the choice", Game::choice);
        }
        self.compare("the board", |game| game.board(viewer));
        self.compare("the names of the players", |game| Ok([game.player_name(0)?, game.player_name(1)?]));
    }

    /// What takes longer to work out, and tells of the whole game so far.
    fn compare_explanations(&mut self) {
        let viewer = self.program.viewer;
        self.compare("the story", |game| Ok(game.story(0, Some(viewer))));
        self.compare("the introduction", Game::introduction);
        self.compare("the guide", |game| game.guide(viewer));
        let player = self.games[0].players()[viewer];
        let basics = [
            json!({ "op": "story", "player": player }),
            json!({ "op": "scene", "player": player }),
            json!({ "op": "why", "player": player, "subject": "ledger" }),
        ];
        let mut requests = basics.to_vec();
        for subject in &self.program.subjects {
            if self.dice.random_ratio(1, 2) {
                continue;
            }
            let mut request = json!({ "op": "why", "player": player, "subject": subject });
            if self.dice.random_ratio(1, 3) {
                request["turn"] = json!(self.dice.random_range(1..=self.games[0].turn().unwrap_or(1).max(1)));
                if self.program.form == Form::Chapter && self.dice.random_ratio(1, 2) {
                    request["phase"] = json!(self.dice.random_range(0..=10));
                }
            }
            requests.push(request);
        }
        let [Ok(one), Ok(other)] = self.games.each_ref().map(Game::save) else { return };
        let session =
            |save: fronde::Save| [&[json!({ "op": "resume", "save": save.to_json() })], &requests[..]].concat();
        let replies = host(&self.program, [one, other].into_iter().flat_map(session));
        let (one, other) = replies.split_at(replies.len() / 2);
        let is_answered = |reply: &Json| reply.get("result").is_some() || reply["error"]["kind"] == "content";
        assert!(one[..=basics.len()].iter().all(is_answered), "a basic request is refused: {one:?}");
        for (request, replies) in requests.iter().zip(one.iter().zip(other).skip(1)) {
            assert_same(&request.to_string(), replies.into());
        }
    }

    /// The twins as they go on from their stored state.
    fn under_changed_rules(&self) -> Self {
        let program = self.program.next_edition();
        let (content, viewer) = (program.content(), Some(program.viewer));
        let seen = |game: Game| Ok((game.story(0, viewer), exercise::values(&game.view(viewer)?)));
        self.compare("a game that goes on from its stored state", |game| seen(resume(&content, game)?));
        self.compare("the same with no stored story", |game| {
            let mut untold = game.clone();
            untold.stop_story();
            seen(resume(&content, &untold)?)
        });
        match self.games.each_ref().map(|game| resume(&content, game)) {
            [Ok(one), Ok(other)] => Self::new(program, [one, other], self.dice.clone()),
            _ => Self::new(self.program.clone(), self.games.clone(), self.dice.clone()),
        }
    }
}

/// The orders of `base` that are secret if their first argument is hidden.
const SECRET_FOR_SOME: [&str; 2] = ["move", "recruit"];

fn resume(content: &Content, game: &Game) -> Result<Game, Error> {
    Ok(content.resume(&game.save()?)?.game)
}

fn option_ids(game: &Game) -> Result<Vec<String>, Error> {
    Ok(game.view(None)?.option_ids())
}

fn is_asked_in_secret(game: &Game) -> Result<bool, Error> {
    Ok(game.choice()?.is_some_and(|choice| choice.prompt.starts_with("Secretly")))
}

/// The options for an argument that name a hidden unit or a type of one, or else the other options.
fn arguments(game: &Game, are_hidden: bool) -> Result<Vec<usize>, Error> {
    let (ids, options) = (option_ids(game)?, game.choice()?.expect("an argument is asked for").options);
    Ok((0..ids.len())
        .filter(|&at| (ids[at] == "spy" || options[at].label.ends_with("(hidden)")) == are_hidden)
        .collect())
}

fn any_of<T: Copy>(among: &[T], dice: &mut Pcg32) -> Option<T> {
    if among.is_empty() { None } else { Some(among[dice.random_range(0..among.len())]) }
}

#[track_caller]
fn assert_same<T: Debug>(what: &str, twins: [T; 2]) {
    if format!("{:?}", twins[0]) != format!("{:?}", twins[1]) {
        let [one, other] = twins.map(|twin| format!("{twin:#?}\n"));
        panic!("a secret shows in {what}:\n{}", similar::TextDiff::from_lines(&one, &other).unified_diff());
    }
}
