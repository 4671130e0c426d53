//! The hint that a person may ask for.

use super::Bot;
use crate::game::{Game, Refusal};

pub struct Advice {
    pub option: usize,
    /// The option's label, or the whole order that it begins or goes on with.
    pub words: String,
}

/// What `expert` would do at the present choice, if there is one.
pub fn advise(game: &Game) -> Result<Option<Advice>, Refusal> {
    let Some(mut choice) = game.try_choice()? else { return Ok(None) };
    let option = Bot::EXPERT.choose(game);
    let mut words = choice.options.swap_remove(option).label;
    if game.state.driver.planning().is_some() && !game.state.driver.ends_the_plan(option) {
        let mut further = game.clone();
        further.try_decide(option)?;
        while further.state.driver.is_filling_in() {
            Bot::EXPERT.play(&mut further)?;
        }
        if let Some(order) = further.try_choice()?.and_then(|next| next.plan.into_iter().nth(choice.plan.len())) {
            words = order;
        }
    }
    Ok(Some(Advice { option, words }))
}
