//! Puts another game in the place of the one being played: a new one, an earlier turn, or one that was kept.

use super::requests::CommandDetails;
use super::{PageHandler, Seating, Table};
use crate::game::save::PackRole;
use crate::game::{Legacy, Refusal, Save, Setup};
use crate::source::msg;
use crate::tools::bots::Bot;

/// The most games that stay in memory once they are left. All are in storage.
const MOST_ASIDE: usize = 50;

impl PageHandler<'_> {
    pub(super) fn new_game(&mut self, details: CommandDetails) -> Result<(), Refusal> {
        let old = self.page.table.as_ref().filter(|table| details.chapter.is_none_or(|rank| rank == table.chapter));
        let chapter = details.chapter.or(old.map(|table| table.chapter)).unwrap_or(0);
        let content = self.page.shelf.chapter(chapter)?.content(&self.language_code())?;
        let old_setup = old.map(|table| table.game.setup().clone()).unwrap_or_default();
        let rank_of = |id: &str| content.levels().iter().position(|level| *level == id);
        let (level, legacy) = if details.goes_on {
            let next = self.game()?.sequel()?.ok_or(Refusal::Request(msg!("session-no-next-level")))?;
            (next.level, next.legacy)
        } else if let Some(level) = details.level {
            let legacy = match rank_of(&level) {
                Some(rank) => self.progress(chapter)?.legacy_for(&content, rank).0,
                None => Legacy::default(),
            };
            (Some(level), legacy)
        } else {
            (old_setup.level, old_setup.legacy)
        };
        let seed = details.seed.unwrap_or_else(|| self.surroundings.fresh_seed());
        let (players, settings) = (details.players.or(old_setup.players), old_setup.settings);
        let game = content.try_start(&Setup { level, players, seed, legacy, settings })?;
        let people = match details.people {
            Some(ids) => ids.iter().map(|id| game.seat_of(id)).collect::<Result<_, _>>()?,
            None => old.map_or(vec![0], |table| table.seating.people.clone()),
        };
        if people.is_empty() {
            return Err(Refusal::Request(msg!("session-no-person")));
        }
        let again = old.filter(|old| old.game.level_rank() == game.level_rank() && old.seating.people == people);
        let seating = match (details.bot, again) {
            (Some(name), _) => Seating::against(people, &game, Bot::of(&content, &name)?)?,
            (None, Some(old)) => old.seating.clone(),
            (None, None) => Seating::usual(people, &game, self.usual_bot()),
        };
        let table = Table::new(chapter, game, seating, self.id_for_another(chapter));
        self.seat_and_keep(table);
        Ok(())
    }

    pub(super) fn go_back(&mut self, turn: u32) -> Result<(), Refusal> {
        let old = self.table()?;
        let (chapter, game, seating) = (old.chapter, old.game.at_start_of(turn)?, old.seating.clone());
        let table = Table::new(chapter, game, seating, self.id_for_another(chapter));
        self.seat_and_keep(table);
        Ok(())
    }

    pub(super) fn usual_bot(&self) -> Bot {
        self.page.table.as_ref().map_or(Bot::SEARCH, |table| table.seating.bot.without_its_strategy())
    }

    /// A game in which nobody has done anything gives up its place in storage to the next.
    fn id_for_another(&mut self, chapter: usize) -> String {
        match &self.page.table {
            Some(old) if old.chapter == chapter && !old.is_worth_keeping() => old.id.clone(),
            _ => self.fresh_id(),
        }
    }

    pub(super) fn seat_and_keep(&mut self, table: Table) {
        self.seat(table);
        if self.page.table.as_ref().is_some_and(|table| table.rerun.is_none()) {
            self.keep();
        }
    }

    pub(super) fn seat(&mut self, table: Table) {
        self.set_aside_what_an_edit_lost();
        if let Some(old) = self.page.table.replace(table) {
            self.set_aside(old);
        }
        self.page.version += 1;
    }

    pub(super) fn set_aside(&mut self, table: Table) {
        if table.is_worth_keeping() && self.page.last_read.is_some() {
            self.page.aside.push(table);
            self.page.aside.drain(..self.page.aside.len().saturating_sub(MOST_ASIDE));
        }
    }

    /// Takes up one of the games that are kept. If it was left in this run, it follows the edits made since.
    pub(super) fn take_up(&mut self, id: &str) -> Result<(), Refusal> {
        if self.page.table.as_ref().is_some_and(|table| table.id == id) {
            return Ok(());
        }
        let table = match self.page.aside.iter().position(|table| table.id == id) {
            Some(rank) => {
                let mut table = self.page.aside.remove(rank);
                self.bring_up_to_date(&mut table);
                table
            }
            None => {
                let found = self.stored_games().into_iter().find(|game| game.summary.id == id);
                let found = found.ok_or_else(|| Refusal::Request(msg!("session-game-not-kept")))?;
                Table { id: id.into(), ..self.table_from(&self.stored_save(&found)?)? }
            }
        };
        // Storing a game makes it the one to resume, which one that is over cannot be.
        if table.game.deciding().is_some() {
            self.seat_and_keep(table)
        } else {
            self.seat(table)
        }
        Ok(())
    }

    pub fn resume_latest(&mut self) {
        let Some(latest) = self.stored_games().into_iter().next() else { return };
        if self.page.shelf.languages().contains(&*latest.summary.language) {
            self.page.language = Some(latest.summary.language.clone());
        }
        // One that no longer opens stays in the list of games, where opening it says why.
        if !latest.summary.is_over
            && let Ok(table) = self.stored_save(&latest).and_then(|save| self.table_from(&save))
        {
            self.seat(Table { id: latest.summary.id, is_stored: true, ..table });
        }
    }

    /// The rank of the chapter that a save is a game of.
    pub(super) fn chapter_of(&self, save: &Save) -> Result<usize, Refusal> {
        let pack = save.0.packs.iter().find(|pack| pack.role == PackRole::Game).map_or("", |pack| &pack.name);
        let chapters = &self.page.shelf.chapters;
        // A designer may have renamed the pack, or be serving one that depends on it.
        let only_one = (self.page.shelf.is_for_a_designer && chapters.len() == 1).then_some(0);
        let found = chapters.iter().position(|chapter| chapter.card.pack == pack).or(only_one);
        found.ok_or_else(|| Refusal::Save(msg!("save-of-another-game", pack = pack)))
    }

    /// Resumes a save under a new id, so that playing it changes no game that is kept.
    pub(super) fn table_from(&mut self, save: &Save) -> Result<Table, Refusal> {
        let chapter = self.chapter_of(save)?;
        let resumed = self.page.shelf.chapters[chapter].content(&self.language_code())?.try_resume(save)?;
        let seating = Seating::of(save, &resumed.game, self.usual_bot());
        Ok(Table {
            remarks: save.0.remarks.clone(),
            is_begun: save.0.summary.as_ref().is_none_or(|summary| summary.is_begun),
            notes: resumed.notes,
            secret_notes: resumed.secret_notes,
            ..Table::new(chapter, resumed.game, seating, self.fresh_id())
        })
    }

    pub(super) fn change_language(&mut self, wanted: &str) -> Result<(), Refusal> {
        let languages = self.page.shelf.languages();
        let code = languages.iter().find(|code| code.eq_ignore_ascii_case(wanted));
        let code =
            code.ok_or_else(|| Refusal::Request(msg!("session-unknown-language", language = wanted)))?.to_string();
        if let Some(table) = &mut self.page.table
            && let Ok(game) = table.game.in_language(&code)
        {
            table.game = game;
            // What an edit has changed is found by comparing words, and all of those would now differ.
            table.rerun.take_if(|rerun| !rerun.has_lost_choices(&table.game));
            if table.is_stored && table.rerun.is_none() {
                self.keep();
            }
        }
        self.page.language = Some(code);
        self.page.version += 1;
        Ok(())
    }
}
