//! Notices that files have changed, and plays the game so far again under the new rules.

use std::sync::Arc;

use super::shelf::Chapter;
use super::{PageHandler, Table};
use crate::game::save::Made;
use crate::game::{Content, Game, Refusal};

/// A game played again under edited rules.
pub struct Rerun {
    /// The game as people played it. Every later edit starts from this again, and is compared with it.
    pub as_played: Game,
    /// The choices that the edited rules do not offer. None if the game could not be played again from its start,
    /// and was resumed from its state.
    pub skipped: Option<Vec<Made>>,
}

impl Rerun {
    pub fn has_lost_choices(&self, game: &Game) -> bool {
        self.skipped.as_ref().is_some_and(|skipped| !skipped.is_empty())
            || game.decision_count() < self.as_played.decision_count()
    }
}

impl PageHandler<'_> {
    pub(super) fn look_at_the_files(&mut self) {
        let Some(last_read) = &self.page.last_read else { return };
        if !self.surroundings.have_changed(last_read.paths_to_watch()) {
            return;
        }
        let (content, offered, version) =
            (last_read.compile_again(&self.surroundings.files()), self.offered(), self.page.version);
        self.take_in(content);
        if self.offered() == offered {
            let earliest = if self.page.same_choice.end == version { self.page.same_choice.start } else { version };
            self.page.same_choice = earliest..self.page.version;
        }
    }

    /// Whether a page that has this version shows the choice that is on offer. A click just after an edit counts.
    pub(super) fn is_up_to_date(&self, version: u64) -> bool {
        let same_choice = &self.page.same_choice;
        version == self.page.version || (same_choice.end == self.page.version && same_choice.contains(&version))
    }

    fn offered(&self) -> Option<(usize, String, Vec<String>)> {
        let game = &self.page.table.as_ref()?.game;
        let choice = game.try_choice().ok()??;
        Some((game.decision_count(), choice.prompt, choice.options.into_iter().map(|option| option.label).collect()))
    }

    fn take_in(&mut self, content: Content) {
        self.page.last_read = Some(content.clone());
        self.page.edition += 1;
        self.page.version += 1;
        match content.require_no_error().and_then(|()| Chapter::of(&content)) {
            Ok(chapter) => (self.page.shelf.chapters[0], self.page.file_errors) = (chapter, Vec::new()),
            Err(Refusal::Content(findings)) => {
                self.page.file_errors = findings;
                return;
            }
            Err(other) => {
                self.page.file_errors.clear();
                if let Some(table) = &mut self.page.table {
                    table.outdated = Some(other);
                }
                return;
            }
        }
        if let Some(mut table) = self.page.table.take() {
            self.bring_up_to_date(&mut table);
            // Storage follows an edit too, unless the game that it holds has choices which this one has lost.
            let is_whole = |rerun: &Rerun| rerun.skipped.is_some() && !rerun.has_lost_choices(&table.game);
            let is_to_be_kept =
                table.is_stored && table.outdated.is_none() && table.rerun.as_ref().is_some_and(is_whole);
            self.page.table = Some(if is_to_be_kept { self.kept(table) } else { table });
        }
    }

    /// If the game cannot be played under the rules as they are now, it keeps its own, and says why.
    pub(super) fn bring_up_to_date(&self, table: &mut Table) {
        let content = self.page.shelf.chapters[table.chapter].content(&self.language_code());
        match content.and_then(|content| play_again(table, &content)) {
            Ok(()) => table.outdated = None,
            Err(Refusal::Content(findings)) => table.faults = findings,
            Err(other) => table.outdated = Some(other),
        }
    }

    /// Accepts the latest edits for good. If they have cost the game some choices, the game as it was played is set
    /// aside, since undoing the edits will no longer bring those back.
    pub(super) fn set_aside_what_an_edit_lost(&mut self) {
        let new_id = self.fresh_id();
        let Some(table) = &mut self.page.table else { return };
        let Some(rerun) = table.rerun.take() else { return };
        if rerun.has_lost_choices(&table.game) {
            let id = std::mem::replace(&mut table.id, new_id);
            let lost = Table {
                remarks: std::mem::take(&mut table.remarks),
                is_begun: table.is_begun,
                is_stored: table.is_stored,
                ..Table::new(table.chapter, rerun.as_played, table.seating.clone(), id)
            };
            self.set_aside(lost);
        }
    }
}

fn play_again(table: &mut Table, content: &Content) -> Result<(), Refusal> {
    if Arc::ptr_eq(&table.game.ruleset().content.program, &content.program) {
        table.game = table.game.in_language(&content.language.code)?;
        return Ok(());
    }
    let as_played = table.rerun.as_ref().map_or(&table.game, |earlier| &earlier.as_played).clone();
    let (game, skipped) = match content.play_again(&as_played)? {
        Some((game, skipped)) => {
            (table.notes, table.secret_notes) = Default::default();
            (game, Some(skipped))
        }
        None => {
            let resumed = content.try_resume(&as_played.try_save()?)?;
            (table.notes, table.secret_notes) = (resumed.notes, resumed.secret_notes);
            (resumed.game, None)
        }
    };
    (table.undo, table.faults, table.bot_streak) = Default::default();
    (table.game, table.rerun) = (game, Some(Rerun { as_played, skipped }));
    Ok(())
}
