//! Opens the files that playtesters send back, and any of their games at the moment of a remark.

use serde_json::{Value as Json, json};

use super::{PageHandler, Table};
use crate::game::{Refusal, Save};
use crate::present::words::say;
use crate::source::msg;
use crate::tools::playtest::PlaytestFile;

/// A file that has been opened.
pub struct Returned {
    name: String,
    playtest: PlaytestFile,
}

impl PageHandler<'_> {
    pub fn receive(&mut self, name: &str, playtest: PlaytestFile) {
        self.page.returned.retain(|known| known.name != name);
        self.page.returned.push(Returned { name: name.into(), playtest });
    }

    /// A lone save is taken up at once, and gives true. A playtest joins the list of games.
    pub(super) fn open_file(&mut self, name: &str, text: &str) -> Result<bool, Refusal> {
        let playtest = PlaytestFile::from_json(text.trim_start_matches('\u{feff}'))?;
        match &playtest.games[..] {
            [Ok(save)] if playtest.remarks.is_empty() && save.0.remarks.is_empty() => {
                let table = self.table_from(save)?;
                self.seat_and_keep(table);
                Ok(true)
            }
            _ => {
                self.receive(name, playtest);
                Ok(false)
            }
        }
    }

    pub(super) fn list_returned(&self) -> Json {
        let game = |read: &Result<Save, Refusal>| {
            let found = read.as_ref().map_err(Refusal::clone).and_then(|save| Ok((&save.0, self.chapter_of(save)?)));
            match found {
                Ok((save, chapter)) => json!({
                    "title": self.title_of(chapter, save.level.as_deref()),
                    "people": self.people_in(chapter, &save.seats),
                    "turn": save.summary.as_ref().map(|summary| summary.turn),
                    "is_over": save.summary.as_ref().is_some_and(|summary| summary.is_over),
                    "remarks": save.remarks,
                }),
                Err(fault) => json!({ "fault": fault.words(&self.language()) }),
            }
        };
        let file = |Returned { name, playtest }: &Returned| json!({ "name": name, "remarks": playtest.remarks, "games": playtest.games.iter().map(game).collect::<Json>() });
        self.page.returned.iter().map(file).collect()
    }

    /// With no remark, the game opens where it was left.
    pub(super) fn visit(&mut self, [file, game]: [usize; 2], remark: Option<usize>) -> Result<(), Refusal> {
        let found = self.page.returned.get(file).and_then(|file| file.playtest.games.get(game)?.as_ref().ok());
        let save = found.ok_or_else(|| Refusal::Request(msg!("session-game-not-opened")))?.clone();
        let mut table = self.table_from(&save)?;
        let Some(remark) = remark.and_then(|rank| save.0.remarks.get(rank)) else {
            self.seat_and_keep(table);
            return Ok(());
        };
        let language = self.language();
        table.notes.push(say!(language, "remark-here", text = &*remark.text).text);
        // The player may have taken choices back since.
        match table.game.after_choices(remark.choices.min(table.game.decision_count())) {
            Ok(then) => table.game = then,
            Err(_) => table.notes.push(say!(language, "remark-out-of-reach").text),
        }
        self.seat(Table { remarks: Vec::new(), is_begun: false, ..table });
        Ok(())
    }
}
