//! The games that can be taken up again: those that are kept by themselves, and saves that a designer has named.

use serde_json::{Value as Json, json};

use super::PageHandler;
use crate::game::save::{PERSON, Remark};
use crate::game::{Refusal, Save};
use crate::session::{Denial, Reply};
use crate::source::msg;

const LONGEST_NAME: usize = 200;
const LONGEST_REMARK: usize = 5_000;

impl PageHandler<'_> {
    /// Any name will do that every system allows for a file, and that cannot lead to another folder.
    fn file_name(&self, name: &str) -> Result<String, Refusal> {
        let stem = name.trim().strip_suffix(".json").unwrap_or(name.trim());
        let is_barred = |sign: char| sign.is_control() || "/\\:*?\"<>|".contains(sign);
        if stem.is_empty() || stem.len() > LONGEST_NAME || stem.starts_with('.') || stem.contains(is_barred) {
            return Err(Refusal::Request(msg!("bad-save-name", most = LONGEST_NAME)));
        }
        Ok(format!("{stem}.json"))
    }

    fn named_saves(&self) -> Vec<String> {
        let mut files = self.surroundings.list("");
        files.retain(|name| name.to_lowercase().ends_with(".json") && !name.starts_with('.'));
        files.sort();
        files
    }

    pub(super) fn list_saves(&self) -> Result<Json, Refusal> {
        let (language, mut games, mut remarks) = (self.language_code(), Vec::new(), self.general_remarks()?.len());
        for game in self.stored_games().into_iter().filter(|game| game.is_worth_keeping()) {
            remarks += game.remarks.len();
            games.push(json!({
                "id": game.summary.id,
                "title": self.title_of(game.chapter, game.level.as_deref()),
                "people": self.people_in(game.chapter, &game.seats),
                "turn": game.summary.turn,
                "saved_at": game.summary.saved_at,
                "is_over": game.summary.is_over,
                "winner": game.summary.winner
                    .and_then(|seat| self.page.shelf.chapters[game.chapter].card.text(&language).players.get(seat))
                    .map(|player| &player.name),
                "is_present": self.page.table.as_ref().is_some_and(|table| table.id == game.summary.id),
            }));
        }
        Ok(json!({ "files": self.named_saves(), "games": games, "remarks": remarks, "returned": self.list_returned() }))
    }

    /// The name of a level, or else of its chapter.
    pub(super) fn title_of(&self, chapter: usize, level: Option<&str>) -> &str {
        let text = self.page.shelf.chapters[chapter].card.text(&self.language_code());
        &text.levels.iter().find(|entry| Some(&*entry.id) == level).unwrap_or(&text.about).name
    }

    /// The names of the players that were people.
    pub(super) fn people_in(&self, chapter: usize, seats: &[String]) -> Vec<&str> {
        let players = &self.page.shelf.chapters[chapter].card.text(&self.language_code()).players;
        players.iter().zip(seats).filter(|(_, seat)| *seat == PERSON).map(|(player, _)| &*player.name).collect()
    }

    pub(super) fn save(&mut self, name: &str, replaces: bool) -> Reply {
        let name = self.file_name(name)?;
        if !replaces && self.named_saves().iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            return Err(Denial::Taken(msg!("save-name-taken", name = name)));
        }
        let save = self.table()?.save(self.surroundings.now())?;
        Ok(json!({ "file": self.surroundings.write_save(&name, &save)? }))
    }

    pub(super) fn load(&mut self, name: &str) -> Result<(), Refusal> {
        let missing = || Refusal::Request(msg!("session-unknown-save", name = name));
        if !self.named_saves().iter().any(|known| known == name) {
            return Err(missing());
        }
        let text = self.surroundings.read(name)?.ok_or_else(missing)?;
        let table = self.table_from(&Save::try_from_json(&text)?)?;
        self.seat_and_keep(table);
        Ok(())
    }

    /// `turn` is the one that the player was watching, if not the present one.
    pub(super) fn remark(
        &mut self,
        text: &str,
        viewer: Option<usize>,
        turn: Option<u32>,
        is_general: bool,
    ) -> Result<(), Refusal> {
        let text = text.trim().to_owned();
        if text.is_empty() || text.chars().count() > LONGEST_REMARK {
            return Err(Refusal::Request(msg!("bad-remark", most = LONGEST_REMARK)));
        }
        if is_general {
            return self.add_general_remark(text);
        }
        self.set_aside_what_an_edit_lost();
        let table = self.table_mut()?;
        let (game, player) = (&table.game, viewer.map(|viewer| table.game.players()[viewer].into()));
        table.remarks.push(Remark { text, turn: turn.or(game.turn()), choices: game.decision_count(), player });
        self.keep();
        Ok(())
    }
}
