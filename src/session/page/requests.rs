//! What the page may ask. These requests serve the page alone, and are not promised to other programs.

use serde::Deserialize;
use serde_json::json;

use super::PageHandler;
use crate::game::{Error, Game, Legacy, Setup};
use crate::present::words::say;
use crate::session::{Denial, Reply, viewer};
use crate::tools::why::{Question, why};

pub enum PageRequest {
    /// Changes nothing in the game.
    Ask(PageTopic, PageQuery),
    Do(PageCommand, PageQuery, Box<CommandDetails>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageTopic {
    Version,
    Words,
    Saves,
    State,
    Turn,
    Why,
    Test,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageCommand {
    Choose,
    EndTurn,
    TakeBack,
    Plan,
    GoBack,
    New,
    Save,
    Load,
    Language,
}

#[derive(Deserialize)]
pub struct PageQuery {
    /// The id of a player, or `*`. By default, it is the first seat that a person has.
    #[serde(rename = "as")]
    viewer: Option<String>,
    number: Option<u32>,
    subject: Option<String>,
    turn: Option<u32>,
    phase: Option<usize>,
}

/// What a command comes with. Each uses only some of these.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommandDetails {
    version: Option<u64>,
    option: Option<usize>,
    orders: Option<Vec<usize>>,
    turn: Option<u32>,
    level: Option<String>,
    players: Option<usize>,
    seed: Option<u64>,
    people: Option<Vec<String>>,
    bot: Option<String>,
    #[serde(default)]
    goes_on: bool,
    name: Option<String>,
    file: Option<String>,
    aside: Option<usize>,
    language: Option<String>,
}

fn given<T>(value: Option<T>, name: &str) -> Result<T, Error> {
    value.ok_or_else(|| Error::Request(format!("this request lacks `{name}`")))
}

impl PageHandler<'_> {
    pub fn answer(&mut self, request: PageRequest) -> Reply {
        match request {
            PageRequest::Ask(topic, query) => self.tell(topic, &query),
            PageRequest::Do(command, query, details) => self.obey(command, &query, *details),
        }
    }

    /// None for the designer.
    fn viewer(&self, query: &PageQuery) -> Result<Option<usize>, Error> {
        query
            .viewer
            .as_ref()
            .map_or(Ok(self.playtest.seating.people.first().copied()), |player| viewer(self.game, player))
    }

    fn tell(&mut self, topic: PageTopic, query: &PageQuery) -> Reply {
        if matches!(topic, PageTopic::Version | PageTopic::State) {
            self.look_at_the_files();
        }
        let language = &self.content().language;
        Ok(match topic {
            PageTopic::Version => json!({ "version": self.playtest.version }),
            PageTopic::Words => json!({ "language": language.code, "words": language.page_words() }),
            PageTopic::Saves => self.list_saves(),
            PageTopic::State => self.state(self.viewer(query)?)?,
            PageTopic::Turn => self.turn(given(query.number, "number")?, self.viewer(query)?)?,
            PageTopic::Why => {
                let (subject, viewer) = (given(query.subject.as_deref(), "subject")?, self.viewer(query)?);
                json!(why(self.game, &Question { subject, turn: query.turn, phase: query.phase, viewer })?)
            }
            PageTopic::Test if self.viewer(query)?.is_some() && self.game.deciding().is_some() => {
                return Err(Denial::Secret(say!(language, "test-has-secrets").text));
            }
            PageTopic::Test => json!({ "text": self.game.as_test()? }),
        })
    }

    fn obey(&mut self, command: PageCommand, query: &PageQuery, details: CommandDetails) -> Reply {
        let is_their_choice = self.viewer(query)?.is_none_or(|viewer| Some(viewer) == self.game.deciding());
        let is_a_move =
            matches!(command, PageCommand::Choose | PageCommand::EndTurn | PageCommand::TakeBack | PageCommand::Plan);
        if is_a_move && (given(details.version, "version")? != self.playtest.version || !is_their_choice) {
            return Err(Denial::Outdated(say!(self.content().language, "game-has-moved-on").text));
        }
        match command {
            PageCommand::Choose => self.play(|game| game.decide(given(details.option, "option")?))?,
            PageCommand::EndTurn => self.play(Game::end_turn)?,
            PageCommand::TakeBack => self.play(|game| game.take_back().map(drop))?,
            PageCommand::Plan => self.play(|game| game.replan(&given(details.orders, "orders")?))?,
            PageCommand::GoBack => self.replace(self.game.at_start_of(given(details.turn, "turn")?)?)?,
            PageCommand::New => self.new_game(details)?,
            PageCommand::Save => return Ok(self.save(&given(details.name, "name")?)?),
            PageCommand::Load => self.load(details.file.as_deref(), details.aside)?,
            PageCommand::Language => {
                let language = given(details.language, "language")?;
                self.go_on_with(self.game.in_language(&language)?);
                self.playtest.seating.language = Some(language);
            }
        }
        // A new game may have no such player.
        Ok(self.state(self.viewer(query).unwrap_or(Some(0)))?)
    }

    fn new_game(&mut self, details: CommandDetails) -> Result<(), Error> {
        let seed = details.seed.unwrap_or_else(|| self.surroundings.fresh_seed());
        let (old, content) = (&*self.game, self.content());
        let (level, legacy) = match old.level_rank().and_then(|played| content.levels().get(played + 1).copied()) {
            _ if !details.goes_on => (details.level.or(old.setup.level.clone()), Legacy::default()),
            Some(next) => (Some(next.into()), old.legacy()?),
            None => return Err(Error::Request("there is no next level".into())),
        };
        let (players, settings) = (details.players.or(old.setup.players), old.setup.settings.clone());
        let game = content.start(&Setup { level, players, seed, legacy, settings })?;
        let seats = |ids: Vec<String>| ids.iter().map(|id| game.seat_of(id)).collect::<Result<Vec<_>, _>>();
        let people = details.people.map_or(Ok(self.playtest.seating.people.clone()), seats)?;
        self.playtest.seating.bot = details.bot.map_or(Ok(self.playtest.seating.bot), |name| name.parse())?;
        self.playtest.seating.people = people;
        self.replace(game)
    }
}
