//! The page's saves. They stay in one folder on this machine, since a save holds every side's secrets.

use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::Table;
use crate::game::{Error, Save};
use crate::present::words::say;
use crate::shell::disk::{Disk, make_folder};
use crate::source::files::Files;

const LONGEST_NAME: usize = 80;

impl Table {
    fn path_of(&self, name: &str) -> Result<PathBuf, Error> {
        let stem = name.trim().strip_suffix(".json").unwrap_or(name.trim());
        let is_plain = stem.chars().all(|sign| sign.is_alphanumeric() || matches!(sign, ' ' | '-' | '_' | '\''));
        if stem.is_empty() || stem.chars().count() > LONGEST_NAME || !is_plain {
            return Err(Error::Request(say!(self.content().language, "bad-save-name", most = LONGEST_NAME).text));
        }
        Ok(self.saves.join(format!("{stem}.json")))
    }

    pub(super) fn list_saves(&self) -> Json {
        let names = Disk
            .list(&self.saves)
            .into_iter()
            .flatten()
            .filter_map(|entry| Some(entry.path.file_name()?.to_str()?.to_owned()));
        let mut files: Vec<String> =
            names.filter(|name| name.ends_with(".json") && self.path_of(name).is_ok()).collect();
        files.sort();
        let described = |(save, rank): (&Save, usize)| {
            let turn = save.0.state.get("turn").and_then(Json::as_i64).unwrap_or(0);
            say!(self.content().language, "game-aside", rank = rank, turn = turn).text
        };
        json!({ "files": files, "aside": self.aside.iter().zip(1..).map(described).collect::<Vec<_>>() })
    }

    /// An older save of that name is kept aside.
    pub(super) fn save(&mut self, name: &str) -> Result<Json, Error> {
        let path = self.path_of(name)?;
        make_folder(&self.saves)
            .map_err(|error| Error::Request(format!("`{}` cannot be made: {error}", self.saves.display())))?;
        let older = Save::read(&path).ok();
        self.game.save()?.write(&path)?;
        older.into_iter().for_each(|older| self.set_aside(older));
        Ok(json!({ "file": path.display().to_string() }))
    }

    pub(super) fn load(&mut self, file: Option<&str>, aside: Option<usize>) -> Result<(), Error> {
        let save = match (file, aside.and_then(|rank| self.aside.get(rank))) {
            (Some(name), _) => Save::read(self.path_of(name)?)?,
            (None, Some(save)) => save.clone(),
            (None, None) => return Err(Error::Request("name a `file`, or one of the games that are `aside`".into())),
        };
        let resumed = self.content().resume(&save)?;
        self.replace(resumed.game)?;
        (self.notes, self.secret_notes) = (resumed.notes, resumed.secret_notes);
        Ok(())
    }
}
