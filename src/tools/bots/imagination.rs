//! What a bot can picture: games that fit what its side knows, how they might go on, and how good the outcome is.
//!
//! Only `+ - * /` and square roots are used on floats. IEEE 754 fixes those, so bots choose alike on every machine.

use std::ops::Range;

use crate::game::turn::{PHASES, Planning, Rules, Turn};
use crate::game::{Driver, Stage, State};
use crate::source::limits::PLAYERS;
use crate::vm::{Audience, Dice, Fault, Machine, Sight, World};

/// The lead in `outlook` that counts as half a win.
const CLEAR_LEAD: f64 = 1_000.0;
/// The most choices played at random where a pack has no `outlook`, and only an ending tells anything.
const LONGEST_ROLLOUT: usize = 5_000;

/// How good a position is for each player, from -1 to 1.
pub type Worth = [f64; PLAYERS];

pub struct Imagination<'a> {
    /// Pays for all the thinking about one choice. Once it is exhausted, the bot takes the best option so far.
    pub machine: &'a Machine<'a>,
    pub player: usize,
    pub dice: Dice,
    /// Only to save listing the enemy's orders again for each guess.
    pub enemy_opening: Option<Planning>,
}

impl Imagination<'_> {
    pub fn has_an_outlook(&self) -> bool {
        self.machine.program.conventions.outlook.is_some()
    }

    /// A game that this player could not tell from the real one. In a chapter, the enemy's plan is guessed or empty.
    pub fn picture(&mut self, real: &State, guesses_plans: bool) -> Result<State, Fault> {
        let (machine, mut world) = (self.machine, World::default());
        let sight = Sight::of(machine, &real.world, Audience::only(self.player))?;
        machine.conceal(&real.world, &sight, &mut world, Some(&mut self.dice))?;
        machine.charge(real.size());
        let driver = match &real.driver {
            Driver::Phases(planning) => {
                let mut guessed = Turn::default();
                if guesses_plans {
                    guessed = planning.guess_enemy_plan(machine, &world, &mut self.enemy_opening, &mut self.dice)?;
                }
                Driver::Phases(planning.imagined(machine, guessed).into())
            }
            flow => flow.clone(),
        };
        Ok(State { world, driver, winner: None })
    }

    pub fn new_dice(&mut self) -> Dice {
        Dice::new(self.dice.below(u32::MAX as usize) as u64)
    }

    pub fn decide(&self, state: &mut State, option: usize) -> Result<(), Fault> {
        state.decide(self.machine, option, &mut ())
    }

    pub fn choose_at_random(&mut self, state: &mut State) -> Result<(), Fault> {
        let option = self.dice.below(state.option_count());
        self.decide(state, option)
    }

    /// Goes a little further and judges: in a chapter, by letting some turns run with no more orders; in a game with
    /// no `outlook`, by playing to the end at random.
    pub fn play_on(&mut self, state: &mut State, idle_turns: usize) -> Result<Worth, Fault> {
        while state.driver.is_filling_in() {
            self.choose_at_random(state)?;
        }
        if let Driver::Phases(planning) = &mut state.driver {
            state.winner = run_turns(self.machine, &planning.rules, &mut planning.turn, &mut state.world, idle_turns)?;
        } else if !self.has_an_outlook() {
            for _ in 0..LONGEST_ROLLOUT {
                if state.deciding().is_none() {
                    break;
                }
                self.choose_at_random(state)?;
            }
        }
        self.worth(&state.world, state.winner)
    }

    pub fn worth(&self, world: &World, winner: Option<usize>) -> Result<Worth, Fault> {
        worth(self.machine, world, winner)
    }
}

pub fn worth(machine: &Machine, world: &World, winner: Option<usize>) -> Result<Worth, Fault> {
    let (players, mut outlooks, mut worth) = (0..machine.config.players, [0; PLAYERS], [0.0; PLAYERS]);
    if let Some(outlook) = machine.program.conventions.outlook {
        for player in players.clone() {
            outlooks[player] = machine.ask(world, outlook, &[player as i64])?;
        }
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

/// Runs the plans, then more turns with no orders. Gives the winner, if that brings one.
pub fn run_turns(
    machine: &Machine,
    rules: &Rules,
    turn: &mut Turn,
    world: &mut World,
    turns: usize,
) -> Result<Option<usize>, Fault> {
    let luck = draw_luck(world);
    run_phases(machine, rules, turn, world, luck, 0..turns * PHASES)
}

/// The seed of all that `run_phases` rolls.
pub fn draw_luck(world: &mut World) -> u64 {
    world.dice.below(u32::MAX as usize) as u64
}

/// Does a part of `run_turns`. The `steps` count phases from its start.
pub fn run_phases(
    machine: &Machine,
    rules: &Rules,
    turn: &mut Turn,
    world: &mut World,
    luck: u64,
    steps: Range<usize>,
) -> Result<Option<usize>, Fault> {
    let nobody = &mut ();
    let mut stage = Stage::new(machine, world, nobody);
    for step in steps {
        // Each phase has its own dice, so that one more roll in a plan does not change all the luck after it.
        stage.world.dice = Dice::on_stream(luck, step as u64);
        turn.resolve(rules, &mut stage, Some(turn.phase))?;
    }
    Ok(usize::try_from(stage.ask(rules.winning_side, &[])?).ok())
}
