//! Players that need no person. They know no game: a pack guides them with a formula `outlook(player)`.

mod greedy;
mod imagination;
mod lazy;
mod planner;
mod search;

use crate::game::{Driver, Game, Refusal, Ruleset, State};
use crate::source::{Code, limits, msg};
use crate::vm::{Dice, Fault, Machine};
use imagination::Imagination;

const DEFAULT_ITERATIONS: u32 = 400;
const MOST_ITERATIONS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Random,
    Idle,
    Repeat,
    Greedy,
    Search(u32),
}

/// A player that chooses by itself, from what its side knows. Its choice follows from the game and its seed alone,
/// so it is the same on any machine and after a save is loaded, and it never changes what the game rolls.
///
/// It is made from its name: `random`, `greedy`, `search`, `search:N` for N tries a choice, `idle` or `repeat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot(Method);

impl Bot {
    pub(crate) fn named(name: &str) -> Result<Self, Refusal> {
        let iterations = name.strip_prefix("search:").and_then(|count| count.parse().ok());
        match (name, iterations) {
            ("random", _) => Ok(Self(Method::Random)),
            ("idle", _) => Ok(Self(Method::Idle)),
            ("repeat", _) => Ok(Self(Method::Repeat)),
            ("greedy", _) => Ok(Self(Method::Greedy)),
            ("search", _) => Ok(Self(Method::Search(DEFAULT_ITERATIONS))),
            (_, Some(iterations @ 1..=MOST_ITERATIONS)) => Ok(Self(Method::Search(iterations))),
            _ => Err(Refusal::Request(msg!("bot-unknown", most = MOST_ITERATIONS))),
        }
    }
}

impl std::fmt::Display for Bot {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.0 {
            Method::Random => out.write_str("random"),
            Method::Idle => out.write_str("idle"),
            Method::Repeat => out.write_str("repeat"),
            Method::Greedy => out.write_str("greedy"),
            Method::Search(DEFAULT_ITERATIONS) => out.write_str("search"),
            Method::Search(iterations) => write!(out, "search:{iterations}"),
        }
    }
}

impl Bot {
    /// Takes any option with the same chance.
    pub const RANDOM: Self = Self(Method::Random);
    #[cfg(all(feature = "studio", target_family = "wasm"))]
    pub(crate) const GREEDY: Self = Self(Method::Greedy);

    pub(crate) const SEARCH: Self = Self(Method::Search(DEFAULT_ITERATIONS));
    pub(crate) const REPEAT: Self = Self(Method::Repeat);

    pub(crate) fn is_lazy(self) -> bool {
        matches!(self.0, Method::Idle | Method::Repeat)
    }

    /// One for each player, from one for each or one for all.
    pub(crate) fn seat(bots: &[Self], players: usize) -> Result<Vec<Self>, Refusal> {
        match bots {
            &[only] => Ok(vec![only; players]),
            _ if bots.len() == players => Ok(bots.into()),
            _ => Err(Refusal::Request(msg!("bot-count", players = players))),
        }
    }

    /// The option that it takes at the game's present choice.
    pub fn choose(self, game: &Game) -> usize {
        self.choose_in(&game.ruleset, &game.state, game.setup.seed, game.decision_count())
    }

    /// Makes the next choice, unless the game shows no sign of ending.
    pub(crate) fn play(self, game: &mut Game) -> Result<(), Refusal> {
        if game.decision_count() >= limits::CHOICES_IN_A_GAME {
            return game.reported(Err(endless_game(&game.ruleset)));
        }
        game.try_decide(self.choose(game))
    }

    #[inline]
    pub(crate) fn choose_in(self, ruleset: &Ruleset, state: &State, seed: u64, choices_made: usize) -> usize {
        let (mut dice, options) = (Dice::on_stream(seed, choices_made as u64 + 1), state.option_count());
        let player = state.deciding().filter(|_| options > 1 && self.0 != Method::Random);
        let Some(player) = player else { return dice.below(options) };
        let tries = if let Method::Search(tries) = self.0 { tries } else { 0 };
        // Whoever asks for more tries than usual expects to wait longer.
        let budget = limits::STEPS_IN_A_DECISION * i64::from(tries.div_ceil(DEFAULT_ITERATIONS).max(1));
        let machine = Machine::with_budget(&ruleset.image, budget);
        let mut imagination = Imagination { machine: &machine, player, dice };
        let choice = match (self.0, &state.driver) {
            (Method::Idle, _) => Ok(lazy::idle(state)),
            (Method::Repeat, _) => Ok(lazy::repeat(ruleset, state, seed, &mut imagination.dice)),
            (Method::Search(_), Driver::Phases(_)) => planner::choose(&mut imagination, state, tries as usize),
            (Method::Search(_), Driver::Flow(_)) => search::choose(&mut imagination, state, tries),
            _ => greedy::choose(&mut imagination, state),
        };
        // Content that goes wrong only in a bot's imagination is no reason to stop the game.
        choice.unwrap_or_else(|_| imagination.dice.below(options))
    }
}

/// The fault of a game between bots that is past the limit on choices.
pub(super) fn endless_game(ruleset: &Ruleset) -> Fault {
    let program = &ruleset.content.program;
    let level = ruleset.image.config.level.map(|level| program.things[level].span);
    let message = msg!("fault-endless-game", most = limits::CHOICES_IN_A_GAME);
    Fault::new(Code::Limit, program.flow.map(|flow| program.functions[flow].span).or(level), message)
}
