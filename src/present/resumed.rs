//! Brings a saved game back, and tells its players what has changed since.

use super::words::say;
use crate::game::save::{Reopened, ResumeNote};
use crate::game::{Content, Game, Refusal, Save};

/// A game brought back from a save.
#[derive(Debug)]
#[non_exhaustive]
pub struct Resumed {
    /// The game, ready to go on.
    pub game: Game,
    /// What any player may be told: that the content has changed, and whether something could not be kept.
    pub notes: Vec<String>,
    /// All that could not be kept, which may be any player's secret.
    pub secret_notes: Vec<String>,
}

impl Content {
    pub(crate) fn try_resume(&self, save: &Save) -> Result<Resumed, Refusal> {
        let (Reopened { game, notes, secret_notes }, language) = (self.reopen(save)?, &self.language);
        let told = |note| match note {
            ResumeNote::RulesHaveChanged => say!(language, "rules-have-changed"),
            ResumeNote::PackHasLeft(name) => say!(language, "pack-has-left", name = name),
            ResumeNote::PackHasJoined(name) => say!(language, "pack-has-joined", name = name),
            ResumeNote::SettingIsGone(name) => say!(language, "setting-is-gone", name = name),
            ResumeNote::TurnIsPlannedAgain => say!(language, "turn-is-planned-again"),
            ResumeNote::StateIsLost => say!(language, "state-is-lost"),
        };
        let secret_notes = secret_notes.iter().map(|note| language.tell(note)).collect();
        Ok(Resumed { game, notes: notes.into_iter().map(|note| told(note).text).collect(), secret_notes })
    }
}
