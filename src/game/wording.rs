//! A game in words: its players, its choices, its board and its story.

use super::{Error, Game, Line, chronicle};
use crate::compile::ir::{Base, FunctionId, Type};
use crate::game::turn::Described;
use crate::present::words::say;
use crate::source::Code;
use crate::vm::{Fault, Happening, Stage, Stop, World};

/// What a player is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Who must choose.
    pub player: usize,
    /// The question.
    pub prompt: String,
    /// In a chapter, the orders that this player has planned so far this turn.
    pub plan: Vec<String>,
    /// What they may choose.
    pub options: Vec<Alternative>,
}

/// One thing that a player may choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alternative {
    /// Its name.
    pub label: String,
    /// For an order: its cost, priority and risk of refusal.
    pub terms: String,
    /// What its author says about it.
    pub text: String,
    /// What it does, in words made from its rules.
    pub rules: String,
    /// What it takes, in words made from its rules.
    pub conditions: String,
}

impl Game {
    /// What a player is called.
    pub fn player_name(&self, player: usize) -> Result<String, Error> {
        self.require_player(player)?;
        let image = &self.ruleset.image;
        let ty = image.program.players.map_or(Type::INT, |players| Base::Definition(players.kind).one());
        self.reported(image.show(&self.state.stage.world, &(player as i64).into(), ty))
    }

    pub(crate) fn level_name(&self, rank: usize) -> Result<String, Error> {
        let (image, kind) = (&self.ruleset.image, self.ruleset.content.program.level_kind().unwrap_or_default());
        self.reported(image.show(&image.start, &(rank as i64).into(), Base::Definition(kind).one()))
    }

    /// Who won, and how well.
    pub(crate) fn verdict(&self) -> Result<String, Error> {
        let language = &self.ruleset.image.language;
        let Some(winner) = self.winner() else {
            return Ok(say!(language, if self.deciding().is_some() { "not-over" } else { "nobody-wins" }).text);
        };
        let (player, turn) = (self.player_name(winner)?, i64::from(self.turn().unwrap_or(0)));
        let key = match (self.turn(), self.stars(winner)) {
            (None, _) => "victory",
            (_, None) => "victory-on-turn",
            _ => "victory-with-stars",
        };
        Ok(say!(language, key, player = player, turn = turn, count = i64::from(self.stars(winner).unwrap_or(0))).text)
    }

    /// The choice that the game waits on, in words.
    pub fn choice(&self) -> Result<Option<Choice>, Error> {
        self.reported(self.deciding().map(|player| self.describe_choice(player)).transpose())
    }

    fn describe_choice(&self, player: usize) -> Result<Choice, Fault> {
        let (image, Stage { world, thread, .. }) = (&self.ruleset.image, &self.state.stage);
        let alternative =
            |Described { label, terms, text, rules, conditions }| Alternative { label, terms, text, rules, conditions };
        if let (Some(mut planning), Some(rules)) = (self.state.planning.clone(), &self.ruleset.content.rules) {
            let options =
                (0..self.option_count()).map(|option| planning.describe(image, rules, option).map(alternative));
            let options = options.collect::<Result<_, _>>()?;
            return Ok(Choice {
                player,
                prompt: planning.prompt(image, rules)?,
                plan: planning.plan(image, rules)?,
                options,
            });
        }
        let describe = |option| {
            let label = thread.label(image, world, option)?;
            let label = label.map_or(Ok(say!(image.language, "none-of-these").text), |label| {
                image.show(world, &label, Type::TEXT)
            })?;
            Ok(alternative(Described { label, ..Described::default() }))
        };
        let options = (0..self.option_count()).map(describe).collect::<Result<_, Fault>>()?;
        Ok(Choice {
            player,
            prompt: image.show(world, &thread.prompt(image, world)?, Type::TEXT)?,
            plan: Vec::new(),
            options,
        })
    }

    /// The position as one player knows it, as lines of text in which a tab starts a new column.
    pub fn board(&self, player: usize) -> Result<Vec<String>, Error> {
        self.require_player(player)?;
        self.reported(self.draw(self.ruleset.board, player))
    }

    /// What a player may want to look up, such as the map, in the same form as the board.
    pub fn guide(&self, player: usize) -> Result<Vec<String>, Error> {
        self.require_player(player)?;
        self.reported(self.draw(self.ruleset.guide, player))
    }

    fn draw(&self, page: Option<FunctionId>, player: usize) -> Result<Vec<String>, Fault> {
        let (image, Some(board)) = (&self.ruleset.image, page) else { return Ok(Vec::new()) };
        let mut stage = Stage::new(World::default(), true);
        image.view(&self.state.stage.world, player, &mut stage.world, &mut stage.aside)?;
        stage.thread.start(image, board, [(player as i64).into()]);
        if stage.go_on(image)? != Stop::Done {
            return Err(stage.thread.fault(image, Code::Misplaced, "the board only shows things: it cannot ask"));
        }
        let seen = stage.journal.into_iter().flatten().filter(|entry| entry.audience.has(player as i64));
        Ok(seen
            .filter_map(|entry| {
                if let Happening::Said(line) = entry.happening { Some(chronicle::capitalised(&line)) } else { None }
            })
            .collect())
    }

    /// A mark for [`Game::story`]: all that has happened so far is before it.
    pub fn moment(&self) -> usize {
        self.state.stage.journal.as_ref().map_or(0, Vec::len)
    }

    /// What has happened since a moment, as one player knows it, or with every secret if no player is given.
    pub fn story(&self, since: usize, player: Option<usize>) -> Vec<Line> {
        let journal = self.state.stage.journal.as_deref().unwrap_or_default();
        let viewer = player.map(|player| player.min(crate::source::limits::PLAYERS) as i64);
        chronicle::tell(&self.ruleset, journal.get(since..).unwrap_or_default(), viewer)
    }
}
