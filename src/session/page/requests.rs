//! What the page may ask. These requests serve the page alone, and are not promised to other programs.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::PageHandler;
use super::briefing::briefing;
use super::choice::is_theirs;
use super::plan::PlanReader;
use super::turns::{list_news, list_turns, play_out};
use crate::game::{Game, Refusal};
use crate::session::{Denial, Reply, viewer};
use crate::source::{msg, one_of, quoted};
use crate::tools::bots::advice::advise;
use crate::tools::why::{Question, why};
use crate::vm::Fault;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PageRequest {
    /// Changes nothing in the game.
    Ask(PageTopic, PageQuery),
    Do(PageCommand, PageQuery, Box<CommandDetails>),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageTopic {
    Version,
    Lobby,
    Saves,
    Playtest,
    Save,
    State,
    Briefing,
    Ways,
    Advice,
    Turns,
    Turn,
    News,
    Why,
    Test,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageCommand {
    Choose,
    Give,
    EndTurn,
    TakeBack,
    Plan,
    LetBotsPlay,
    GoBack,
    New,
    Load,
    Open,
    Save,
    Remark,
    Language,
    Pictures,
}

#[derive(Deserialize)]
pub struct PageQuery {
    /// The id of a player, or `*`. By default, it is the first seat that a person has.
    #[serde(rename = "as")]
    viewer: Option<String>,
    /// With this, bots play only at `let-bots-play`, and pause after so many milliseconds, so that the page can follow.
    pause: Option<u64>,
    number: Option<u32>,
    subject: Option<String>,
    turn: Option<u32>,
    phase: Option<usize>,
}

/// What a command comes with. Each uses only some of these.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CommandDetails {
    version: Option<u64>,
    option: Option<usize>,
    /// The id of a thing on the board, and the rank of one of the ways to give an order about it.
    about: Option<(String, usize)>,
    orders: Option<Vec<usize>>,
    turn: Option<u32>,
    pub chapter: Option<usize>,
    pub level: Option<String>,
    pub players: Option<usize>,
    pub seed: Option<u64>,
    pub people: Option<Vec<String>>,
    pub bot: Option<String>,
    pub goes_on: bool,
    name: Option<String>,
    replaces: bool,
    text: Option<String>,
    is_general: bool,
    file: Option<String>,
    game: Option<String>,
    /// The ranks of a file that has been opened, and of a game in it.
    returned: Option<[usize; 2]>,
    remark: Option<usize>,
    language: Option<String>,
    ids: Vec<String>,
}

fn given<T>(value: Option<T>, name: &str) -> Result<T, Refusal> {
    value.ok_or_else(|| Refusal::Request(msg!("session-request-lacks", fields = quoted(name))))
}

impl PageHandler<'_> {
    pub fn answer(&mut self, request: PageRequest) -> Reply {
        match request {
            PageRequest::Ask(topic, query) => self.tell(topic, &query),
            PageRequest::Do(command, query, details) => self.obey(command, &query, *details),
        }
    }

    /// The seat to show the game from, or none for the designer. A player is shown only the seats that people have.
    fn viewer(&self, query: &PageQuery) -> Result<Option<usize>, Denial> {
        let table = self.table()?;
        let Some(player) = &query.viewer else { return Ok(Some(table.seating.people.first().copied().unwrap_or(0))) };
        let viewer = viewer(&table.game, player)?;
        if !self.page.shelf.is_for_a_designer && !viewer.is_some_and(|seat| table.is_a_person(seat)) {
            return Err(Denial::Secret(msg!("view-is-secret")));
        }
        Ok(viewer)
    }

    fn tell(&mut self, topic: PageTopic, query: &PageQuery) -> Reply {
        if matches!(topic, PageTopic::Version | PageTopic::State | PageTopic::Lobby) {
            self.look_at_the_files();
            if query.pause.is_none() {
                self.let_bots_play(None);
            }
        }
        Ok(match topic {
            PageTopic::Version => json!({ "run": self.page.run, "version": self.page.version }),
            PageTopic::Lobby => self.lobby()?,
            PageTopic::Saves => self.list_saves()?,
            PageTopic::Playtest => json!({ "text": self.playtest_file()? }),
            PageTopic::Save => json!({ "text": self.table()?.save(self.surroundings.now())?.to_json() }),
            PageTopic::State => self.state(self.viewer(query)?)?,
            PageTopic::Briefing => briefing(self.game()?, self.viewer(query)?)?,
            PageTopic::Ways => {
                let id = given(query.subject.as_deref(), "subject")?;
                self.read_the_plan(query, |reader| reader.ways_as_json(id))?.unwrap_or(json!([]))
            }
            PageTopic::Advice => {
                let (game, viewer) = (self.game()?, self.viewer(query)?);
                let advice = if is_theirs(game, viewer) { advise(game)? } else { None };
                json!(advice.map(|advice| json!({ "option": advice.option, "words": advice.words })))
            }
            PageTopic::Turns => list_turns(self.game()?, self.viewer(query)?)?,
            PageTopic::Turn => play_out(self.game()?, given(query.number, "number")?, self.viewer(query)?)?,
            PageTopic::News => list_news(self.game()?)?,
            PageTopic::Why => {
                let (subject, viewer) = (given(query.subject.as_deref(), "subject")?, self.viewer(query)?);
                let answer = why(self.game()?, &Question { subject, turn: query.turn, phase: query.phase, viewer })?;
                json!(if self.page.shelf.is_for_a_designer { answer } else { answer.in_plain_words() })
            }
            PageTopic::Test
                if !self.page.shelf.is_for_a_designer
                    || (self.viewer(query)?.is_some() && self.game()?.deciding().is_some()) =>
            {
                return Err(Denial::Secret(msg!("test-has-secrets")));
            }
            PageTopic::Test => json!({ "text": self.game()?.as_test()? }),
        })
    }

    /// Gives none unless the viewer is planning a turn.
    fn read_the_plan<T>(
        &self,
        query: &PageQuery,
        read: impl FnOnce(&PlanReader) -> Result<T, Fault>,
    ) -> Result<Option<T>, Denial> {
        let (game, viewer) = (self.game()?, self.viewer(query)?);
        let is_theirs = viewer.is_none() || viewer == game.deciding();
        let Some(planning) = game.state.driver.planning().filter(|_| is_theirs) else { return Ok(None) };
        let narrator = game.ruleset().narrator();
        let view = game.reported(narrator.seen_by(&game.state.world, viewer))?;
        let reader = PlanReader::new(game, &narrator, planning, &view);
        Ok(Some(game.reported(narrator.with_fixed_world(&planning.view, || read(&reader)))?))
    }

    fn obey(&mut self, command: PageCommand, query: &PageQuery, details: CommandDetails) -> Reply {
        use PageCommand::*;
        if matches!(command, Choose | Give | EndTurn | TakeBack | Plan) {
            let is_their_choice =
                self.viewer(query)?.is_none_or(|viewer| self.game().is_ok_and(|game| game.deciding() == Some(viewer)));
            if !self.is_up_to_date(given(details.version, "version")?) || !is_their_choice {
                return Err(Denial::Outdated(msg!("game-has-moved-on")));
            }
        }
        match command {
            Choose => self.play(|game| game.try_decide(given(details.option, "option")?))?,
            Give => {
                let (option, (id, rank)) = (given(details.option, "option")?, given(details.about, "about")?);
                let ways = self.read_the_plan(query, |reader| reader.ways_about(&id))?.unwrap_or_default();
                let order = ways.iter().find(|ways| ways.0 == option).and_then(|ways| ways.1.get(rank));
                let &order = order.ok_or(Refusal::Request(msg!("session-no-such-way")))?;
                self.play(|game| game.give(order))?;
            }
            EndTurn => self.play(Game::end_turn)?,
            TakeBack => self.take_back()?,
            Plan => self.play(|game| game.replan(&given(details.orders, "orders")?))?,
            LetBotsPlay => self.let_bots_play(query.pause.map(Duration::from_millis)),
            GoBack => self.go_back(given(details.turn, "turn")?)?,
            New => self.new_game(details)?,
            Load => match (details.file, details.game, details.returned) {
                (Some(file), ..) => self.load(&file)?,
                (_, Some(id), _) => self.take_up(&id)?,
                (.., Some(returned)) => self.visit(returned, details.remark)?,
                _ => {
                    let fields = one_of(["file", "game", "returned"].map(quoted));
                    return Err(Refusal::Request(msg!("session-request-lacks", fields = fields)).into());
                }
            },
            Open => {
                let is_taken_up = self.open_file(&given(details.name, "name")?, &given(details.text, "text")?)?;
                return Ok(json!({ "is_taken_up": is_taken_up }));
            }
            Save => return self.save(&given(details.name, "name")?, details.replaces),
            Remark => {
                let viewer = if details.is_general { None } else { self.viewer(query)? };
                self.remark(&given(details.text, "text")?, viewer, details.turn, details.is_general)?;
                return Ok(json!({ "storage_fault": self.storage_fault() }));
            }
            Language => {
                self.change_language(&given(details.language, "language")?)?;
                return Ok(self.lobby()?);
            }
            Pictures => return Ok(self.pictures(&details.ids)),
        }
        if query.pause.is_none() {
            self.let_bots_play(None);
        }
        // Another game has other people, and the page asks for a view only once it knows who is at the screen.
        if matches!(command, GoBack | New | Load) { Ok(self.lobby()?) } else { Ok(self.state(self.viewer(query)?)?) }
    }
}
