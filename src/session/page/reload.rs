//! Notices that files have changed, and plays the game so far again under the new rules.

use serde_json::{Value as Json, json};

use super::PageHandler;
use crate::game::save::Made;
use crate::game::{Content, Error, Game, Save};
use crate::present::Line;
use crate::present::words::say;

/// A game played again under edited rules, with the game as it was before.
pub struct Rerun {
    before: Game,
    /// The choices as people made them, which every later edit starts from again.
    script: Option<Vec<Made>>,
    as_played: Save,
    skipped: Vec<Made>,
    is_cut_short: bool,
    count: u64,
}

impl PageHandler<'_> {
    pub(super) fn look_at_the_files(&mut self) {
        if !self.surroundings.have_changed(self.playtest.last_read.paths_to_watch()) {
            return;
        }
        let content = self.playtest.last_read.compile_again(&self.surroundings.files());
        self.playtest.last_read = content.clone();
        (self.playtest.errors, self.playtest.notes, self.playtest.secret_notes) = Default::default();
        let replayed = content.require_no_error().and_then(|()| self.play_again(&content));
        self.playtest.files_have_errors = replayed.is_err();
        match replayed {
            Ok(()) => self.let_bots_play(),
            Err(error) => {
                self.show_error(error);
                self.playtest.version += 1;
            }
        }
    }

    fn play_again(&mut self, content: &Content) -> Result<(), Error> {
        let content = self
            .playtest
            .seating
            .language
            .as_ref()
            .and_then(|language| content.in_language(language).ok())
            .unwrap_or(content.clone());
        let (script, as_played) = match &self.playtest.rerun {
            Some(earlier) => (earlier.script.clone(), earlier.as_played.clone()),
            None => (self.game.script()?, self.game.save()?),
        };
        let (game, skipped) = match &script {
            Some(script) => {
                let mut game = content.start(&self.game.setup)?;
                let skipped = game.follow(script)?.into_iter().cloned().collect();
                (game, skipped)
            }
            None => {
                let resumed = content.resume(&as_played)?;
                (self.playtest.notes, self.playtest.secret_notes) = (resumed.notes, resumed.secret_notes);
                (resumed.game, Vec::new())
            }
        };
        self.playtest.rerun_count += 1;
        let is_cut_short = script.as_ref().is_some_and(|script| game.decision_count() < script.len());
        let before = std::mem::replace(self.game, game);
        self.playtest.rerun =
            Some(Rerun { before, script, as_played, skipped, is_cut_short, count: self.playtest.rerun_count });
        Ok(())
    }
}

impl Rerun {
    /// The game as it was played, if the present one lacks some of its choices.
    pub fn into_lost_game(self) -> Option<Save> {
        (self.is_cut_short || !self.skipped.is_empty()).then_some(self.as_played)
    }

    /// The first thing that a viewer would have seen come out differently.
    pub fn as_json(&self, now: &Game, viewer: Option<usize>) -> Result<Json, Error> {
        let (mut headings, mut difference) = (Vec::new(), None);
        let [old, new] = [&self.before, now].map(|game| game.story(0, viewer));
        for at in 0..old.len().max(new.len()) {
            let (before, after) = (old.get(at), new.get(at));
            let depth = before.into_iter().chain(after).map(|line| line.depth).max().unwrap_or(0);
            headings.retain(|heading: &&Line| heading.depth < depth);
            if before != after {
                difference = Some(
                    [before, after].map(|line| line.filter(|line| line.depth == depth).map(|line| line.text.clone())),
                );
                break;
            }
            headings.extend(before.filter(|line| line.is_heading));
        }
        if difference.is_none() {
            headings.clear();
            let (old, new) = (self.before.board(viewer.unwrap_or(0))?, now.board(viewer.unwrap_or(0))?);
            let line = |board: &[String], at: usize| board.get(at).map(|line| line.replace('\t', " "));
            let at = (0..old.len().max(new.len())).find(|&at| old.get(at) != new.get(at));
            difference = at.map(|at| [line(&old, at), line(&new, at)]);
        }
        let is_known = |made: &&Made| viewer.is_none_or(|viewer| now.players()[viewer] == made.player);
        let told = |made: &Made| {
            // The number of a unit could tell of others that are hidden.
            let choice = made.option.split(" #").next().unwrap_or_default();
            say!(
                now.ruleset.content.language,
                "choice-skipped",
                turn = i64::from(made.turn.unwrap_or(0)),
                choice = choice
            )
            .text
        };
        let [before, after] = difference.unwrap_or_default();
        let (headings, skipped): (Vec<_>, Vec<_>) = (
            headings.iter().map(|line| &line.text).collect(),
            self.skipped.iter().filter(is_known).map(told).collect(),
        );
        Ok(json!({ "count": self.count, "where": headings, "before": before, "after": after, "skipped": skipped }))
    }
}
