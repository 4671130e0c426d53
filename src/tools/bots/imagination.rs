//! What a bot can picture: games that fit what its side knows, how they might go on, and how good the outcome is.
//!
//! Only `+ - * /` and square roots are used on floats. IEEE 754 fixes those, so bots choose alike on every machine.

use crate::game::turn::{PHASES, Rules, Turn};
use crate::game::{Ruleset, State};
use crate::source::limits::PLAYERS;
use crate::vm::{Dice, Fault, Stage, World};

/// The lead in `outlook` that counts as half a win.
const CLEAR_LEAD: f64 = 1_000.0;
/// The most choices played at random where a pack has no `outlook`, and only an ending tells anything.
const LONGEST_ROLLOUT: usize = 5_000;

/// How good a position is for each player, from -1 to 1.
pub type Worth = [f64; PLAYERS];

pub struct Imagination<'r> {
    pub ruleset: &'r Ruleset,
    pub player: usize,
    pub dice: Dice,
}

impl Imagination<'_> {
    /// A game that this player could not tell from the real one. In a chapter, the enemy's plan is guessed or empty.
    pub fn picture(&mut self, real: &State, guesses_plans: bool) -> Result<State, Fault> {
        let (image, mut stage) = (&self.ruleset.image, Stage::new(World::default(), false));
        image.guess(&real.stage.world, self.player, &mut stage.world, &mut stage.aside, &mut self.dice)?;
        let (Some(planning), Some(rules)) = (&real.planning, &self.ruleset.content.rules) else {
            stage.thread = real.stage.thread.clone();
            return Ok(State { stage, planning: None, winner: None });
        };
        let planning = planning.imagined(image, rules, &mut stage, guesses_plans.then_some(&mut self.dice))?;
        Ok(State { stage, planning: Some(planning.into()), winner: None })
    }

    pub fn choose_at_random(&mut self, state: &mut State) -> Result<(), Fault> {
        state.decide(self.ruleset, self.dice.below(state.option_count()))
    }

    /// Whether the pictured player has no more to plan in this turn of a chapter once they take this option.
    pub fn ends_the_plan(state: &State, option: usize) -> bool {
        state.planning.as_ref().is_some_and(|planning| planning.ends_with(option))
    }

    /// Goes a little further and judges: in a chapter, by letting some turns run with no more orders; in a game with
    /// no `outlook`, by playing to the end at random.
    pub fn play_on(&mut self, state: &mut State, idle_turns: usize) -> Result<Worth, Fault> {
        let is_guided = self.ruleset.outlook.is_some();
        while state.planning.as_ref().is_some_and(|planning| planning.is_filling_in()) {
            self.choose_at_random(state)?;
        }
        if let (Some(planning), Some(rules)) = (&mut state.planning, &self.ruleset.content.rules) {
            state.winner = self.run_turns(rules, &mut planning.turn, &mut state.stage, idle_turns)?;
        } else {
            for _ in 0..if is_guided { 0 } else { LONGEST_ROLLOUT } {
                if state.deciding().is_none() {
                    break;
                }
                self.choose_at_random(state)?;
            }
        }
        self.judge(&mut state.stage, state.winner)
    }

    /// Runs the plans, then more turns with no orders. Gives the winner, if that brings one.
    pub fn run_turns(
        &self,
        rules: &Rules,
        turn: &mut Turn,
        stage: &mut Stage,
        turns: usize,
    ) -> Result<Option<usize>, Fault> {
        let (image, seed) = (&self.ruleset.image, stage.world.dice.below(u32::MAX as usize) as u64);
        for step in 0..turns * PHASES {
            // Each phase has its own dice, so that one more roll in a plan does not change all the luck after it.
            stage.world.dice = Dice::on_stream(seed, step as u64);
            turn.resolve(image, rules, stage, Some(turn.phase))?;
        }
        Ok(usize::try_from(stage.ask(image, rules.winning_side, &[])?.word).ok())
    }

    pub fn judge(&self, stage: &mut Stage, winner: Option<usize>) -> Result<Worth, Fault> {
        let (image, mut outlooks, mut worth) = (&self.ruleset.image, [0; PLAYERS], [0.0; PLAYERS]);
        let players = 0..image.config.players;
        for (player, outlook) in players.clone().zip(self.ruleset.outlook.into_iter().cycle()) {
            outlooks[player] = stage.ask(image, outlook, &[player as i64])?.word;
        }
        for player in players.clone() {
            let best_rival = players.clone().filter(|&rival| rival != player).map(|rival| outlooks[rival]).max();
            let mut lead = (outlooks[player] - best_rival.unwrap_or(0)) as f64 / CLEAR_LEAD;
            // The outlook still tells a near loss from a hopeless one.
            lead += winner.map_or(0.0, |winner| if winner == player { 1.0 } else { -1.0 });
            worth[player] = lead / (1.0 + lead.abs());
        }
        Ok(worth)
    }
}
