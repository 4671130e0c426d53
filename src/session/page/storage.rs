//! Keeps every game that is played, after each choice, and the stars. What cannot be written stays in memory.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{PageHandler, Table};
use crate::game::save::{Remark, Summary};
use crate::game::{Progress, Refusal, Save};
use crate::source::SortCompactly;
use crate::tools::playtest::PlaytestFile;

const GAME_PREFIX: &str = "game-";

#[derive(Default)]
pub struct Storage {
    /// By path, the texts whose latest version could not be written.
    unwritten: BTreeMap<String, String>,
    /// Why the latest write failed, while any is outstanding.
    pub fault: Option<Refusal>,
}

/// What a list of games needs of a save, which is much quicker to read than the whole.
#[derive(Deserialize)]
pub struct StoredGame {
    #[serde(skip)]
    pub chapter: usize,
    pub level: Option<String>,
    pub seats: Vec<String>,
    #[serde(default)]
    pub remarks: Vec<Remark>,
    pub summary: Summary,
}

impl PageHandler<'_> {
    fn folder_of(&self, chapter: usize) -> String {
        self.page.shelf.chapters[chapter].card.folder()
    }

    fn game_path(&self, chapter: usize, id: &str) -> String {
        format!("{}/{GAME_PREFIX}{id}.json", self.folder_of(chapter))
    }

    fn read(&self, path: &str) -> Result<Option<String>, Refusal> {
        match self.page.storage.unwritten.get(path) {
            Some(text) => Ok(Some(text.clone())),
            None => self.surroundings.read(path),
        }
    }

    /// Writes a text, and tries again all that could not be written before.
    fn write(&mut self, path: String, text: String) {
        let (storage, surroundings) = (&mut self.page.storage, &mut self.surroundings);
        storage.unwritten.insert(path, text);
        storage.fault = None;
        storage.unwritten.retain(|path, text| {
            let failure = surroundings.write(path, text).err();
            storage.fault = failure.clone().or(storage.fault.take());
            failure.is_some()
        });
    }

    /// Stores the game being played.
    pub(super) fn keep(&mut self) {
        let Some(table) = self.page.table.take() else { return };
        self.page.table = Some(self.kept(table));
    }

    /// Stores any game, and gives it back.
    pub(super) fn kept(&mut self, mut table: Table) -> Table {
        let path = self.game_path(table.chapter, &table.id);
        match table.save(self.surroundings.now()) {
            // Through the surroundings, a save on disk gets paths by which a command finds its packs.
            Ok(save)
                if self.page.storage.unwritten.is_empty() && self.surroundings.write_save(&path, &save).is_ok() =>
            {
                self.page.storage.fault = None;
            }
            Ok(save) => self.write(path, save.to_json()),
            Err(error) => self.page.storage.fault = Some(error),
        }
        table.is_stored = true;
        table
    }

    /// The text of every stored game, oldest first within each chapter, with the rank of its chapter.
    fn stored_texts(&self) -> Vec<(usize, String)> {
        let mut texts = Vec::new();
        for chapter in 0..self.page.shelf.chapters.len() {
            let folder = self.folder_of(chapter);
            let mut paths: BTreeSet<String> = self.page.storage.unwritten.keys().cloned().collect();
            paths.extend(self.surroundings.list(&folder).into_iter().map(|name| format!("{folder}/{name}")));
            paths.retain(|path| path.starts_with(&format!("{folder}/{GAME_PREFIX}")) && path.ends_with(".json"));
            texts.extend(paths.iter().filter_map(|path| Some((chapter, self.read(path).ok()??))));
        }
        texts
    }

    /// Every stored game that can be read, the latest first.
    pub(super) fn stored_games(&self) -> Vec<StoredGame> {
        let read = |(chapter, text): (usize, String)| Some(StoredGame { chapter, ..serde_json::from_str(&text).ok()? });
        let mut games: Vec<StoredGame> = self.stored_texts().into_iter().filter_map(read).collect();
        games.sort_compactly_by(|game| game.summary.saved_at);
        games.reverse();
        games
    }

    pub(super) fn stored_save(&self, game: &StoredGame) -> Result<Save, Refusal> {
        Save::try_from_json(&self.read(&self.game_path(game.chapter, &game.summary.id))?.unwrap_or_default())
    }

    /// One file with every game that was begun or remarked on.
    pub(super) fn playtest_file(&self) -> Result<String, Refusal> {
        let mut saves: Vec<String> = self.stored_texts().into_iter().map(|(_, text)| text).collect();
        saves.retain(|text| serde_json::from_str(text).ok().is_none_or(|game: StoredGame| game.is_worth_keeping()));
        Ok(PlaytestFile::to_json(self.general_remarks()?, &saves))
    }

    fn remarks_path(&self) -> String {
        format!("{}/remarks.json", self.folder_of(0))
    }

    /// The remarks that were made outside any game.
    pub(super) fn general_remarks(&self) -> Result<Vec<String>, Refusal> {
        let file = self.read(&self.remarks_path())?.map(|text| PlaytestFile::from_json(&text)).transpose()?;
        Ok(file.unwrap_or_default().remarks)
    }

    pub(super) fn add_general_remark(&mut self, text: String) -> Result<(), Refusal> {
        let remarks = [self.general_remarks()?, vec![text]].concat();
        self.write(self.remarks_path(), PlaytestFile::to_json(remarks, &[]));
        Ok(())
    }

    fn progress_path(&self, chapter: usize) -> String {
        format!("{}/progress.json", self.folder_of(chapter))
    }

    pub(super) fn progress(&self, chapter: usize) -> Result<Progress, Refusal> {
        let path = self.progress_path(chapter);
        self.read(&path)?.map_or(Ok(Progress::default()), |text| Progress::from_json(&text, &path))
    }

    /// A victory counts if one person has won it against bots, under the game's own settings.
    pub(super) fn keep_stars(&mut self) -> Result<(), Refusal> {
        let Table { chapter, game, seating, .. } = self.table()?;
        if let [player] = seating.people[..]
            && Progress::counts(game, player)
            && game.setup().settings.is_empty()
        {
            let mut progress = self.progress(*chapter)?;
            progress.note_ending(game, player)?;
            self.write(self.progress_path(*chapter), progress.to_json());
        }
        Ok(())
    }
}

impl StoredGame {
    pub fn is_worth_keeping(&self) -> bool {
        self.summary.is_begun || !self.remarks.is_empty()
    }
}
