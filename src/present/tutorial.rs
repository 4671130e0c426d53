//! The orders that a step of a tutorial keeps out of a person's way. They stay options of the game, so bots, tests and
//! saves know nothing of it.

use crate::compile::conventions::BaseFunction;
use crate::game::turn::Pick;
use crate::game::{Game, Refusal};

impl Game {
    pub(crate) fn held_back_options(&self) -> Result<Vec<usize>, Refusal> {
        let Some(planning) = self.state.driver.planning() else { return Ok(Vec::new()) };
        let taught =
            self.ruleset().machine().listed_by(BaseFunction::OrdersOfTheStep, &planning.view, &[planning.side]);
        let taught = self.reported(taught)?;
        let is_held_back =
            |pick: Pick| matches!(pick, Pick::Begin(order) if !taught.is_empty() && !taught.contains(&order));
        Ok((0..planning.options.len()).filter(|&at| is_held_back(planning.options[at])).collect())
    }
}
