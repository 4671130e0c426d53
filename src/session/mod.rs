//! Carries out requests on one content and one game. A request that fails changes neither.

mod replies;
mod requests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value as Json, json};

use crate::game::{Content, Error, Finding, Game, Legacy, Save, Setup};
use crate::present::{Event, View};
use crate::source::closest;
use crate::source::files::Files;
use crate::tools::bots::Bot;
use crate::tools::testing::TestResult;
pub use requests::Request;

/// The viewer who sees every secret.
const EVERYONE: &str = "*";

pub struct Session {
    files: Arc<dyn Files>,
    content: Option<Content>,
    table: Option<Table>,
}

struct Table {
    game: Game,
    /// By viewer, with the events that they have not yet been sent.
    views: BTreeMap<Option<usize>, (View, Vec<Event>)>,
}

impl Session {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, content: None, table: None }
    }

    pub fn answer(&mut self, request: Request) -> Result<Json, Error> {
        Ok(match request {
            Request::Load { pack, mods, files, lang } => self.load(&pack, &mods, files, lang)?,
            Request::Check {} => json!({ "diagnostics": diagnostics(&self.content()?.check()) }),
            Request::Test { filter } => {
                json!({ "tests": self.content()?.test(&filter)?.iter().map(TestResult::as_json).collect::<Json>() })
            }
            Request::Start { level, players, seed, settings, legacy } => {
                let legacy = legacy.as_deref().map_or(Ok(Legacy::default()), read_legacy)?;
                let setup = Setup { level, players, seed, settings: settings.into_iter().collect(), legacy };
                let mut status = self.sit_down(self.content()?.start(&setup)?)?;
                status["not_inherited"] = json!(self.game()?.not_inherited());
                status
            }
            Request::Resume { save } => {
                let resumed = self.content()?.resume(&Save::from_json(&save)?)?;
                let mut status = self.sit_down(resumed.game)?;
                (status["notes"], status["secret_notes"]) = (json!(resumed.notes), json!(resumed.secret_notes));
                status
            }
            Request::Replay { save } => self.sit_down(self.content()?.replay(&Save::from_json(&save)?)?)?,
            Request::Save {} => json!({ "save": self.game()?.save()?.to_json() }),
            Request::Legacy {} => json!({ "legacy": json!(self.game()?.legacy()?).to_string() }),
            Request::Status {} => replies::status(self.game()?),
            Request::Choice { player } => self.table()?.choice(&player)?,
            Request::Decide { player, option } => self.table()?.decide(&player, &option)?,
            Request::TakeBack { player } => self.table()?.take_back(&player)?,
            Request::Bot { bot } => self.table()?.let_a_bot_play(bot.parse()?)?,
            Request::View { player } => self.table()?.view(&player)?,
            Request::Events { player } => self.table()?.events(&player)?,
            Request::Story { player } => {
                let viewer = self.table()?.viewer(&player)?;
                json!({ "lines": self.game()?.story(0, viewer).iter().map(replies::line).collect::<Json>() })
            }
            Request::Board { player } => json!({ "lines": self.game()?.board(self.game()?.seat_of(&player)?)? }),
            Request::Guide { player } => json!({ "lines": self.game()?.guide(self.game()?.seat_of(&player)?)? }),
            Request::Definitions {} => {
                json!({ "definitions": self.game()?.definitions()?.iter().map(replies::definition).collect::<Json>() })
            }
            Request::Introduction {} => {
                json!({ "definitions": self.game()?.introduction()?.iter().map(replies::definition).collect::<Json>() })
            }
            Request::Inspect { name } => json!({ "value": self.game()?.inspect(&name)? }),
        })
    }

    fn load(
        &mut self,
        pack: &str,
        mods: &[String],
        files: Option<BTreeMap<PathBuf, String>>,
        language: Option<String>,
    ) -> Result<Json, Error> {
        let mods: Vec<&Path> = mods.iter().map(Path::new).collect();
        let content = match files {
            Some(files) => Content::from_files(pack, &mods, files)?,
            None => Content::find(&self.files, Path::new(pack), &mods)?,
        };
        content.require_no_error()?;
        let content = self.content.insert(language.map_or(Ok(content.clone()), |code| content.in_language(&code))?);
        Ok(json!({
            "levels": content.levels(),
            "languages": content.languages(),
            "diagnostics": diagnostics(&content.findings()),
        }))
    }

    fn sit_down(&mut self, game: Game) -> Result<Json, Error> {
        let viewers = (0..game.players().len()).map(Some).chain([None]);
        let views =
            viewers.map(|viewer| Ok((viewer, (game.view(viewer)?, Vec::new())))).collect::<Result<_, Error>>()?;
        Ok(replies::status(&self.table.insert(Table { game, views }).game))
    }

    fn content(&self) -> Result<&Content, Error> {
        self.content.as_ref().ok_or_else(|| Error::Request("nothing is loaded: send `load` first".into()))
    }

    fn table(&mut self) -> Result<&mut Table, Error> {
        self.table.as_mut().ok_or_else(no_game)
    }

    fn game(&self) -> Result<&Game, Error> {
        self.table.as_ref().map(|table| &table.game).ok_or_else(no_game)
    }
}

impl Table {
    fn viewer(&self, player: &str) -> Result<Option<usize>, Error> {
        (player != EVERYONE).then(|| self.game.seat_of(player)).transpose()
    }

    /// Views are brought up to date only when they are asked for.
    fn catch_up(&mut self, player: &str) -> Result<&mut (View, Vec<Event>), Error> {
        let viewer = self.viewer(player)?;
        let watched = self.views.get_mut(&viewer).ok_or_else(no_game)?;
        match watched.0.update(&self.game) {
            Ok(events) => watched.1.extend(events),
            // It would meet the same fault each time, so it starts afresh.
            Err(error) => {
                *watched = (self.game.view(viewer)?, Vec::new());
                return Err(error);
            }
        }
        Ok(watched)
    }

    fn view(&mut self, player: &str) -> Result<Json, Error> {
        let (view, unsent) = self.catch_up(player)?;
        unsent.clear();
        Ok(
            json!({ "state": view.iter().map(|(name, value)| (name.into(), replies::value(value))).collect::<Map<_, _>>() }),
        )
    }

    fn events(&mut self, player: &str) -> Result<Json, Error> {
        let events = std::mem::take(&mut self.catch_up(player)?.1);
        Ok(json!({ "events": events.iter().map(|event| replies::event(&self.game, event)).collect::<Json>() }))
    }

    fn require_turn_of(&self, player: &str) -> Result<(), Error> {
        match (self.viewer(player)?, self.game.deciding()) {
            (_, None) => Err(Error::Request("the game is over".into())),
            (Some(asking), Some(due)) if asking != due => {
                Err(Error::Request(format!("it is for `{}` to choose", self.game.players()[due])))
            }
            _ => Ok(()),
        }
    }

    fn choice(&mut self, player: &str) -> Result<Json, Error> {
        self.require_turn_of(player)?;
        let ids = self.catch_up(player)?.0.option_ids();
        Ok(json!(self.game.choice()?.map(|choice| replies::choice(&self.game, &choice, &ids))))
    }

    fn decide(&mut self, player: &str, option: &Json) -> Result<Json, Error> {
        self.require_turn_of(player)?;
        let rank = match option {
            Json::String(id) => {
                let ids = self.catch_up(player)?.0.option_ids();
                ids.iter().position(|offered| offered == id).ok_or_else(|| {
                    let near = closest(id, ids.iter().map(String::as_str));
                    let hint = near.map_or(String::new(), |near| format!(". Did you mean `{near}`?"));
                    Error::Request(format!("there is no option `{id}`{hint}"))
                })?
            }
            _ => (option.as_u64().and_then(|rank| usize::try_from(rank).ok()))
                .ok_or_else(|| Error::Request("`option` is the id of an option, or its rank from 0".into()))?,
        };
        self.game.decide(rank)?;
        Ok(replies::status(&self.game))
    }

    fn take_back(&mut self, player: &str) -> Result<Json, Error> {
        self.require_turn_of(player)?;
        if !self.game.take_back()? {
            return Err(Error::Request("there is nothing to take back".into()));
        }
        Ok(replies::status(&self.game))
    }

    fn let_a_bot_play(&mut self, bot: Bot) -> Result<Json, Error> {
        self.require_turn_of(EVERYONE)?;
        bot.play(&mut self.game)?;
        Ok(replies::status(&self.game))
    }
}

fn no_game() -> Error {
    Error::Request("there is no game: send `start` or `resume` first".into())
}

fn diagnostics(findings: &[Finding]) -> Json {
    findings.iter().map(Finding::as_json).collect()
}

fn read_legacy(text: &str) -> Result<Legacy, Error> {
    serde_json::from_str(text).map_err(|error| Error::Request(format!("`legacy` is not as `legacy` gave it: {error}")))
}
