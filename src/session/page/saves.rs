//! The page's saves. They stay with the front end and never reach the page, since a save holds every side's secrets.

use serde_json::{Value as Json, json};

use super::PageHandler;
use crate::game::{Error, Save};
use crate::present::words::say;

const LONGEST_NAME: usize = 80;

impl PageHandler<'_> {
    fn file_name(&self, name: &str) -> Result<String, Error> {
        let stem = name.trim().strip_suffix(".json").unwrap_or(name.trim());
        let is_plain = stem.chars().all(|sign| sign.is_alphanumeric() || matches!(sign, ' ' | '-' | '_' | '\''));
        if stem.is_empty() || stem.chars().count() > LONGEST_NAME || !is_plain {
            return Err(Error::Request(say!(self.content().language, "bad-save-name", most = LONGEST_NAME).text));
        }
        Ok(format!("{stem}.json"))
    }

    pub(super) fn list_saves(&self) -> Json {
        let mut files = self.surroundings.save_names();
        files.retain(|name| name.ends_with(".json") && self.file_name(name).is_ok());
        files.sort();
        let described = |(save, rank): (&Save, usize)| {
            let turn = save.0.state.get(crate::compile::conventions::TURN).and_then(Json::as_i64).unwrap_or(0);
            say!(self.content().language, "game-aside", rank = rank, turn = turn).text
        };
        json!({ "files": files, "aside": self.playtest.aside.iter().zip(1..).map(described).collect::<Vec<_>>() })
    }

    /// An older save of that name is kept aside.
    pub(super) fn save(&mut self, name: &str) -> Result<Json, Error> {
        let name = self.file_name(name)?;
        let older = self.surroundings.read_save(&name);
        let place = self.surroundings.write_save(&name, &self.game.save()?)?;
        if let Ok(older) = older {
            self.set_aside(older);
        }
        Ok(json!({ "file": place }))
    }

    pub(super) fn load(&mut self, file: Option<&str>, aside: Option<usize>) -> Result<(), Error> {
        let save = match (file, aside.and_then(|rank| self.playtest.aside.get(rank))) {
            (Some(name), _) => self.surroundings.read_save(&self.file_name(name)?)?,
            (None, Some(save)) => save.clone(),
            (None, None) => return Err(Error::Request("name a `file`, or one of the games that are `aside`".into())),
        };
        let resumed = self.content().resume(&save)?;
        self.replace(resumed.game)?;
        (self.playtest.notes, self.playtest.secret_notes) = (resumed.notes, resumed.secret_notes);
        Ok(())
    }
}
