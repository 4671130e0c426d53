//! One engine behind every front end: a session takes a request, and gives a reply.
//!
//! It holds one content and several games. It touches nothing else: what it needs of files and time, the front end
//! hands it as [`Surroundings`]. A request that fails changes nothing.

mod hosted_game;
mod page;
pub mod parcel;
mod protocol;
mod replies;
mod requests;
mod surroundings;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hosted_game::HostedGame;
use indexmap::IndexMap;
use page::{Page, PageHandler, Shelf, findings_with_excerpts};
pub use page::{PageRequest, Seating};
pub use parcel::Parcel;
use requests::Operation;
use serde_json::{Value as Json, json};
pub use surroundings::Surroundings;

use crate::game::{Content, Game, Legacy, Refusal, Save, Setup};
use crate::present::words::Language;
use crate::source::{Message, msg, one_of, quoted};
use crate::tools::playtest::PlaytestFile;
use crate::tools::why::{Question, why};

/// The game that a request is about, unless it names another.
const MAIN_GAME: &str = "main";
const MOST_GAMES: usize = 1_000;
const GAMES_LISTED: usize = 10;
/// The viewer who sees every secret.
const EVERYONE: &str = "*";

pub type Reply = Result<Json, Denial>;

/// Why a request is not carried out.
pub enum Denial {
    Failed(Refusal),
    /// It was made on a page that no longer shows the game as it is.
    Outdated(Message),
    /// The answer would hold what the asker may not know.
    Secret(Message),
    /// It would replace a file, which the asker must first agree to.
    Taken(Message),
}

impl Denial {
    /// As the page reads it.
    pub fn as_json(&self, language: &Language) -> Json {
        let (sort, error, findings) = match self {
            Self::Failed(error @ Refusal::Content(findings)) => ("content", error.words(language), &findings[..]),
            Self::Failed(error) => ("failed", error.words(language), &[][..]),
            Self::Outdated(reason) => ("outdated", language.tell(reason), &[][..]),
            Self::Secret(reason) => ("secret", language.tell(reason), &[][..]),
            Self::Taken(reason) => ("taken", language.tell(reason), &[][..]),
        };
        json!({ "sort": sort, "error": error, "findings": findings_with_excerpts(findings, language) })
    }
}

impl From<Refusal> for Denial {
    fn from(error: Refusal) -> Self {
        Self::Failed(error)
    }
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::Failed(error) => error,
            Denial::Outdated(reason) | Denial::Secret(reason) | Denial::Taken(reason) => Self::Request(reason),
        }
    }
}

pub struct Session {
    surroundings: Box<dyn Surroundings>,
    /// What new games are started from.
    content: Option<Content>,
    games: IndexMap<String, HostedGame>,
    /// Only a session that serves a page has one.
    page: Option<Page>,
    /// The language of errors and findings, unless a page has its own.
    language: Arc<Language>,
}

impl Session {
    pub fn new(surroundings: Box<dyn Surroundings>, language: Language) -> Self {
        Self { surroundings, content: None, games: IndexMap::new(), page: None, language: language.into() }
    }

    /// The language in which to word a denial. That of a page changes as its reader chooses.
    pub fn language(&self) -> Arc<Language> {
        self.page.as_ref().map_or_else(|| self.language.clone(), Page::reader)
    }

    /// For a designer's page, which starts at a game and follows its files. `returned` has playtests to offer, by name.
    pub fn for_a_game(
        surroundings: Box<dyn Surroundings>,
        game: Game,
        seating: Seating,
        language: Option<String>,
        returned: Vec<(String, PlaytestFile)>,
    ) -> Result<Self, Refusal> {
        let page = Page::new(Shelf::of_one(&game.ruleset().content)?, language);
        let mut session = Self { page: Some(page), ..Self::new(surroundings, Language::default()) };
        let mut page = session.page()?;
        page.open_at(game, seating);
        for (name, playtest) in returned {
            page.receive(&name, playtest);
        }
        Ok(session)
    }

    /// For the page of an exported game.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser opens a parcel"))]
    pub fn for_a_parcel(surroundings: Box<dyn Surroundings>, mut parcel: Parcel) -> Result<Self, Refusal> {
        let language = parcel.language.take();
        let mut session = Self {
            page: Some(Page::new(Shelf::of_a_parcel(parcel)?, language)),
            ..Self::new(surroundings, Language::default())
        };
        session.page()?.open_where_left();
        Ok(session)
    }

    /// For the Studio's page, which is a designer's that goes on with the game where it was left.
    #[cfg(all(feature = "studio", target_family = "wasm"))]
    pub fn for_a_project(
        surroundings: Box<dyn Surroundings>,
        content: &Content,
        language: &str,
    ) -> Result<Self, Refusal> {
        let content =
            content.try_in_language(language).or_else(|_| content.require_no_error().map(|()| content.clone()))?;
        parcel::require_fit_for_a_browser(&content)?;
        let game = content.try_start(&Setup::default())?;
        let seating = Seating::usual(vec![0], &game, crate::tools::bots::Bot::GREEDY);
        let mut session =
            Self::for_a_game(surroundings, game, seating, Some(content.language.code.clone()), Vec::new())?;
        session.page()?.resume_latest();
        Ok(session)
    }

    pub fn answer_the_page(&mut self, request: PageRequest) -> Reply {
        self.page()?.answer(request)
    }

    /// `name` is that of the game.
    fn operate(&mut self, name: &str, operation: Operation) -> Result<Json, Refusal> {
        Ok(match operation {
            Operation::Load { pack, mods, files, lang } => self.load(&pack, &mods, files, lang)?,
            Operation::Check {} => {
                json!({ "diagnostics": replies::findings(&self.content()?.check(), &self.language) })
            }
            Operation::Test { filter } => {
                let results = self.content()?.try_test(&filter)?;
                json!({ "tests": results.iter().map(|result| result.as_json(&self.language)).collect::<Json>() })
            }
            Operation::Start { level, players, seed, settings, legacy } => {
                let legacy = legacy.as_deref().map_or(Ok(Legacy::default()), read_legacy)?;
                let setup = Setup { level, players, seed, settings: settings.into_iter().collect(), legacy };
                let mut status = self.seat(name, self.content()?.try_start(&setup)?)?;
                status["not_inherited"] = json!(self.game(name)?.not_inherited());
                status
            }
            Operation::Resume { save } => {
                let resumed = self.content()?.try_resume(&Save::try_from_json(&save)?)?;
                let mut status = self.seat(name, resumed.game)?;
                (status["notes"], status["secret_notes"]) = (json!(resumed.notes), json!(resumed.secret_notes));
                status
            }
            Operation::Replay { save } => self.seat(name, self.content()?.try_replay(&Save::try_from_json(&save)?)?)?,
            Operation::Copy { to } => self.seat(&to, self.game(name)?.clone())?,
            Operation::GoBack { turn, choices } => self.seat(name, earlier(self.game(name)?, turn, choices)?)?,
            Operation::Close {} => {
                self.games.shift_remove_index(self.rank_of(name)?);
                self.operate(name, Operation::Games {})?
            }
            Operation::Games {} => json!({ "games": self.games.keys().collect::<Vec<_>>() }),
            Operation::Save {} => json!({ "save": self.game(name)?.try_save()?.to_json() }),
            Operation::Legacy {} => {
                let game = self.game(name)?;
                let next = game.next_level_rank()?.map(|rank| game.ruleset().content.levels()[rank]);
                json!({ "legacy": json!(game.try_legacy()?).to_string(), "next_level": next })
            }
            Operation::Status {} => replies::status(self.game(name)?),
            Operation::Choice { player } => self.hosted(name)?.choice(&player)?,
            Operation::Decide { player, option } => self.hosted(name)?.decide(&player, &option)?,
            Operation::TakeBack { player } => self.hosted(name)?.take_back(&player)?,
            Operation::Bot { bot } => {
                let bot = crate::tools::bots::Bot::of(&self.game(name)?.ruleset().content, &bot)?;
                self.hosted(name)?.let_a_bot_play(bot)?
            }
            Operation::View { player } => self.hosted(name)?.view(&player)?,
            Operation::Events { player } => self.hosted(name)?.events(&player)?,
            Operation::Story { player } => {
                let game = self.game(name)?;
                json!({ "lines": game.story(0, viewer(game, &player)?).iter().map(replies::line).collect::<Json>() })
            }
            Operation::Board { player } => {
                json!({ "lines": self.game(name)?.try_board(self.game(name)?.seat_of(&player)?)? })
            }
            Operation::Guide { player } => {
                json!({ "lines": self.game(name)?.try_guide(self.game(name)?.seat_of(&player)?)? })
            }
            Operation::Scene { player } => {
                let game = self.game(name)?;
                replies::scene(game, &game.state.world, viewer(game, &player)?)?
            }
            Operation::Why { player, subject, turn, phase } => {
                let game = self.game(name)?;
                json!(why(game, &Question { subject: &subject, turn, phase, viewer: viewer(game, &player)? })?)
            }
            Operation::Definitions {} => replies::definitions(&self.game(name)?.try_definitions()?),
            Operation::Introduction {} => replies::definitions(&self.game(name)?.try_introduction()?),
            Operation::Inspect { name: variable } => json!({ "value": self.game(name)?.try_inspect(&variable)? }),
        })
    }

    fn load(
        &mut self,
        pack: &str,
        mods: &[String],
        files: Option<BTreeMap<PathBuf, String>>,
        language: Option<String>,
    ) -> Result<Json, Refusal> {
        let mods: Vec<&Path> = mods.iter().map(Path::new).collect();
        let mut content = match files {
            Some(files) => Content::try_from_files(pack, &mods, files)?,
            None => Content::find(&self.surroundings.files(), Path::new(pack), &mods)?,
        };
        content.require_no_error()?;
        if let Some(language) = language {
            content = content.try_in_language(&language)?;
        }
        let content = self.content.insert(content);
        let diagnostics = replies::findings(&content.findings(), &self.language);
        Ok(json!({ "levels": content.levels(), "languages": content.languages(), "diagnostics": diagnostics }))
    }

    /// Keeps a game under a name, in the place of any that had it. Gives its status.
    fn seat(&mut self, name: &str, game: Game) -> Result<Json, Refusal> {
        if self.games.len() >= MOST_GAMES && !self.games.contains_key(name) {
            return Err(Refusal::Request(msg!("session-too-many-games", most = MOST_GAMES)));
        }
        let status = replies::status(&game);
        self.games.insert(name.into(), HostedGame::new(game));
        Ok(status)
    }

    fn content(&self) -> Result<&Content, Refusal> {
        self.content.as_ref().ok_or_else(|| Refusal::Request(msg!("session-nothing-loaded")))
    }

    fn rank_of(&self, name: &str) -> Result<usize, Refusal> {
        self.games.get_index_of(name).ok_or_else(|| {
            let names = one_of(self.games.keys().take(GAMES_LISTED).map(quoted));
            Refusal::Request(match self.games.is_empty() {
                true => msg!("session-no-game"),
                false => msg!("session-unknown-game", name = name, names = names),
            })
        })
    }

    fn game(&self, name: &str) -> Result<&Game, Refusal> {
        Ok(&self.games[self.rank_of(name)?].game)
    }

    fn hosted(&mut self, name: &str) -> Result<&mut HostedGame, Refusal> {
        let rank = self.rank_of(name)?;
        Ok(&mut self.games[rank])
    }

    fn page(&mut self) -> Result<PageHandler<'_>, Refusal> {
        let page = self.page.as_mut().ok_or_else(|| Refusal::Request(msg!("session-no-page")))?;
        Ok(PageHandler { page, surroundings: &mut *self.surroundings })
    }
}

fn read_legacy(text: &str) -> Result<Legacy, Refusal> {
    serde_json::from_str(text)
        .map_err(|error| Refusal::Request(msg!("session-bad-legacy", original = error.to_string())))
}

/// The seat of a player, or none for one who sees every secret.
fn viewer(game: &Game, player: &str) -> Result<Option<usize>, Refusal> {
    (player != EVERYONE).then(|| game.seat_of(player)).transpose()
}

/// A game as it was at the start of a turn, or after some choices.
fn earlier(game: &Game, turn: Option<u32>, choices: Option<usize>) -> Result<Game, Refusal> {
    match (turn, choices) {
        (Some(turn), None) => game.at_start_of(turn),
        (None, Some(choices)) => game.after_choices(choices),
        _ => Err(Refusal::Request(msg!("session-go-back-where"))),
    }
}
