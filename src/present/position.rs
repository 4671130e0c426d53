//! A position in words: its players, its verdict and its board.

use super::scene;
use super::words::say;
use crate::compile::ir::{Base, Type};
use crate::game::{Game, Refusal};
use crate::vm::{Fault, World};

impl Game {
    /// The world as every player knows it, on which a name that has no one reader is worked out.
    pub(crate) fn common_view(&self) -> Result<World, Fault> {
        let (machine, mut first, mut view) = (self.ruleset().machine(), World::default(), World::default());
        machine.view(&self.state.world, machine.everyone(), &mut first)?;
        // That all players see a thing may itself be a secret, as under a wiretap. A view of the view hides it again.
        machine.view(&first, machine.everyone(), &mut view)?;
        Ok(view)
    }

    pub(crate) fn try_player_name(&self, player: usize) -> Result<String, Refusal> {
        self.require_player(player)?;
        let narrator = self.ruleset().narrator();
        let ty = narrator.program.players.map_or(Type::INT, |players| Base::Definition(players.kind).one());
        let name = |view| narrator.write(&narrator.expand_on_view(&view, &(player as i64).into(), ty)?);
        Ok(self.reported(self.common_view().and_then(name))?.text)
    }

    pub(crate) fn level_name(&self, rank: usize) -> Result<String, Refusal> {
        let narrator = self.ruleset().narrator();
        Ok(self.reported(narrator.name_of(&narrator.start, self.ruleset().content.level_things()[rank]))?.text)
    }

    /// [`Game::state_hash`] as every front end writes it.
    pub(crate) fn state_hash_in_hex(&self) -> String {
        format!("{:016x}", self.state_hash())
    }

    /// Who won, and how well.
    pub(crate) fn verdict(&self) -> Result<String, Refusal> {
        let language = &self.ruleset().content.language;
        let Some(winner) = self.winner() else {
            return Ok(say!(language, if self.deciding().is_some() { "not-over" } else { "nobody-wins" }).text);
        };
        let (player, turn, stars) = (self.try_player_name(winner)?, self.turn(), self.stars(winner));
        let key = match (turn, stars) {
            (None, _) => "victory",
            (_, None) => "victory-on-turn",
            _ => "victory-with-stars",
        };
        let [turn, stars] = [turn, stars].map(|number| i64::from(number.unwrap_or(0)));
        Ok(say!(language, key, player = player, turn = turn, count = stars).text)
    }

    pub(crate) fn try_board(&self, player: usize) -> Result<Vec<String>, Refusal> {
        self.require_player(player)?;
        self.reported(scene::board(self.ruleset(), &self.state.world, player))
    }

    pub(crate) fn try_guide(&self, player: usize) -> Result<Vec<String>, Refusal> {
        self.require_player(player)?;
        self.reported(scene::guide(self.ruleset(), &self.state.world, player))
    }
}
