//! Players that need no person. They know no game: a pack guides them with a formula `outlook(player)`.

#[cfg(feature = "session")]
pub mod advice;
mod expert;
mod greedy;
pub mod imagination;
mod lazy;
mod names;
pub mod plan;
mod planner;
mod search;
pub mod strategies;

use crate::game::{Driver, Game, Refusal, Ruleset, State};
use crate::source::{Code, limits, msg};
use crate::vm::{Dice, Fault, Machine};
use imagination::Imagination;
use names::StrategyName;
pub use names::all_strategies;

const DEFAULT_ITERATIONS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Random,
    Idle,
    Repeat,
    Greedy,
    Search(u32),
    Expert(u32),
}

/// A player that chooses by itself, from what its side knows. Its choice follows from the game and its seed alone,
/// so it is the same on any machine and after a save is loaded, and it never changes what the game rolls.
///
/// It is made from its name: `random`, `greedy`, `search`, `expert`, `idle` or `repeat`. `search:N` and `expert:N`
/// think for N tries, and `easy`, `normal` and `hard` are `greedy`, `search` and `expert`.
/// [`Content::bot`](crate::Content::bot) also knows the strategies that some content defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    /// It has the first word at each choice.
    strategy: Option<StrategyName>,
    method: Method,
}

impl Bot {
    /// Takes any option with the same chance.
    pub const RANDOM: Self = Self::by(Method::Random);
    #[cfg(all(feature = "studio", target_family = "wasm"))]
    pub(crate) const GREEDY: Self = Self::by(Method::Greedy);

    pub(crate) const SEARCH: Self = Self::by(Method::Search(DEFAULT_ITERATIONS));
    pub(crate) const EXPERT: Self = Self::by(Method::Expert(DEFAULT_ITERATIONS));
    pub(crate) const REPEAT: Self = Self::by(Method::Repeat);

    const fn by(method: Method) -> Self {
        Self { strategy: None, method }
    }

    pub(crate) fn is_lazy(self) -> bool {
        self.strategy.is_none() && matches!(self.method, Method::Idle | Method::Repeat)
    }

    /// The next in strength, with no strategy.
    pub(crate) fn stronger(self) -> Self {
        Self::by(match self.method {
            Method::Random | Method::Idle | Method::Repeat => Method::Greedy,
            Method::Greedy => Method::Search(DEFAULT_ITERATIONS),
            Method::Search(tries) => Method::Expert(tries),
            Method::Expert(tries) => Method::Expert(tries.saturating_mul(4)),
        })
    }

    /// The bot that judges balance unless another is asked for. A whole game has too many choices for `search`.
    pub(crate) fn usual_judge(content: &crate::game::Content) -> Self {
        if content.rules.is_some() { Self::SEARCH } else { Self::by(Method::Greedy) }
    }

    /// One for each player, from one for each or one for all.
    pub(crate) fn seat(bots: &[Self], players: usize) -> Result<Vec<Self>, Refusal> {
        match bots {
            &[only] => Ok(vec![only; players]),
            _ if bots.len() == players => Ok(bots.into()),
            _ => Err(Refusal::Request(msg!("bot-count", players = players))),
        }
    }

    /// The option that it takes at the game's present choice. Where its strategy goes wrong or cannot play that side,
    /// it chooses as if the strategy had said nothing.
    pub fn choose(self, game: &Game) -> usize {
        let (ruleset, seed, count) = (game.ruleset(), game.setup().seed, game.decision_count());
        self.choose_in(ruleset, &game.state, seed, count)
            .unwrap_or_else(|_| self.by_method(ruleset, &game.state, seed, count))
    }

    /// Makes the next choice, unless the game shows no sign of ending.
    pub(crate) fn play(self, game: &mut Game) -> Result<(), Refusal> {
        if game.decision_count() >= limits::CHOICES_IN_A_GAME {
            return game.reported(Err(endless_game(game.ruleset())));
        }
        let option = self.choose_in(game.ruleset(), &game.state, game.setup().seed, game.decision_count());
        game.try_decide(game.reported(option)?)
    }

    #[inline]
    pub(crate) fn choose_in(
        &self,
        ruleset: &Ruleset,
        state: &State,
        seed: u64,
        choices_made: usize,
    ) -> Result<usize, Fault> {
        if self.strategy.is_some()
            && let Some(planning) = state.driver.planning()
        {
            let strategy = self
                .strategy_for(ruleset, planning.side as usize)
                .map_err(|cause| Fault::new(Code::NotPlayable, None, cause))?;
            if let Some(option) =
                strategy.map_or(Ok(None), |it| strategies::choose(&ruleset.machine(), planning, it, seed))?
            {
                return Ok(option);
            }
        }
        Ok(self.by_method(ruleset, state, seed, choices_made))
    }

    #[inline]
    fn by_method(&self, ruleset: &Ruleset, state: &State, seed: u64, choices_made: usize) -> usize {
        let (mut dice, options) = (Dice::on_stream(seed, choices_made as u64 + 1), state.option_count());
        let player = state.deciding().filter(|_| options > 1 && self.method != Method::Random);
        match player {
            Some(player) => self.think(ruleset, state, seed, player, dice),
            None => dice.below(options),
        }
    }

    fn think(&self, ruleset: &Ruleset, state: &State, seed: u64, player: usize, dice: Dice) -> usize {
        let tries = if let Method::Search(tries) | Method::Expert(tries) = self.method { tries } else { 0 };
        // Whoever asks for more tries than usual expects to wait longer.
        let budget = limits::STEPS_IN_A_DECISION * i64::from(tries.div_ceil(DEFAULT_ITERATIONS).max(1));
        let machine = Machine::with_budget(&ruleset.image, budget);
        let mut imagination = Imagination { machine: &machine, player, dice, enemy_opening: None };
        let choice = match (self.method, &state.driver) {
            (Method::Idle, _) => Ok(lazy::idle(state)),
            (Method::Repeat, _) => Ok(lazy::repeat(ruleset, state, seed, &mut imagination.dice)),
            (Method::Search(_), Driver::Phases(_)) => planner::choose(&mut imagination, state, tries as usize),
            (Method::Expert(_), Driver::Phases(planning)) => {
                expert::choose(&mut imagination, state, planning, seed, tries)
            }
            (Method::Expert(_), _) if imagination.has_an_outlook() => {
                expert::lookahead::choose(&mut imagination, state, tries)
            }
            (Method::Search(_) | Method::Expert(_), Driver::Flow(_)) => search::choose(&mut imagination, state, tries),
            _ => greedy::choose(&mut imagination, state),
        };
        // Content that goes wrong only in a bot's imagination is no reason to stop the game.
        choice.unwrap_or_else(|_| imagination.dice.below(state.option_count()))
    }
}

/// The fault of a game between bots that is past the limit on choices.
pub(super) fn endless_game(ruleset: &Ruleset) -> Fault {
    let program = &ruleset.content.program;
    let level = ruleset.image.config.level.map(|level| program.things[level].span);
    let message = msg!("fault-endless-game", most = limits::CHOICES_IN_A_GAME);
    Fault::new(Code::Limit, program.flow.map(|flow| program.functions[flow].span).or(level), message)
}
