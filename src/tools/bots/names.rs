//! The names of bots: those that come with Fronde, and a content's own strategies.

use unicode_normalization::UnicodeNormalization;

use super::{Bot, DEFAULT_ITERATIONS, Method, strategies};
use crate::compile::ir::{Program, ThingId};
use crate::game::{Content, Refusal, Ruleset};
use crate::source::{Message, all_of, closest, msg, quoted};

const MOST_ITERATIONS: u32 = 1_000_000;
const LONGEST_NAME: usize = 128;
const NAMES: [&str; 9] = ["random", "idle", "repeat", "greedy", "search", "expert", "easy", "normal", "hard"];

/// A bot is `Copy` and outlives an edit of its content, so it holds the letters themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StrategyName([u8; LONGEST_NAME]);

impl StrategyName {
    fn of(name: &str) -> Option<Self> {
        let mut letters = [0; LONGEST_NAME];
        letters.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
        Some(Self(letters))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// The last of this name, so that a mod's comes before the chapter's.
    pub fn find(&self, program: &Program) -> Option<ThingId> {
        all_strategies(program).rfind(|&id| program.things[id].name == self.as_str())
    }
}

pub fn all_strategies(program: &Program) -> impl DoubleEndedIterator<Item = ThingId> {
    program.vocabulary.strategies.into_iter().flat_map(|kind| &program.kinds[kind].things).copied()
}

impl Bot {
    /// One of those that come with Fronde.
    pub(crate) fn named(name: &str) -> Result<Self, Refusal> {
        let (method, tries) = match name.split_once(':') {
            Some((method @ ("search" | "expert"), tries)) => (method, tries.parse().unwrap_or(0)),
            _ => (name, DEFAULT_ITERATIONS),
        };
        Ok(Self::by(match (method, tries) {
            ("random", _) => Method::Random,
            ("idle", _) => Method::Idle,
            ("repeat", _) => Method::Repeat,
            ("greedy" | "easy", _) => Method::Greedy,
            ("search" | "normal", 1..=MOST_ITERATIONS) => Method::Search(tries),
            ("expert" | "hard", 1..=MOST_ITERATIONS) => Method::Expert(tries),
            _ => return Err(Refusal::Request(msg!("bot-unknown", most = MOST_ITERATIONS))),
        }))
    }

    /// One of those, or a strategy, or a strategy and after `+` the bot that spends what it leaves.
    pub(crate) fn of(content: &Content, name: &str) -> Result<Self, Refusal> {
        let (program, name) = (&content.program, name.trim().nfc().collect::<String>());
        let (first, second) = name.split_once('+').unwrap_or((&name, "idle"));
        let strategy = StrategyName::of(first.trim()).filter(|strategy| strategy.find(program).is_some());
        let names: Vec<_> = all_strategies(program).map(|id| quoted(&program.things[id].name)).collect();
        let known = all_strategies(program).map(|id| program.things[id].name.as_str()).chain(NAMES);
        // In `expert:0` it is the number that is wrong.
        let is_well_spelt = first.trim().split(':').next().is_some_and(|word| NAMES.contains(&word));
        match (Self::named(&name), strategy) {
            (Ok(bot), _) => Ok(bot),
            (_, Some(_)) => Ok(Self { strategy, ..Self::named(second.trim())? }),
            _ if let Some(near) = closest(first.trim(), known).filter(|_| !is_well_spelt) => {
                Err(Refusal::Request(msg!("bot-is-misspelt", name = first.trim(), near = near)))
            }
            (Err(Refusal::Request(bots)), None) if !names.is_empty() => {
                Err(Refusal::Request(msg!("bot-or-strategy-unknown", bots = bots, names = all_of(names))))
            }
            (refusal, None) => refusal,
        }
    }

    /// Several, as `--bots` and gates name them.
    pub(crate) fn all_of<'n>(
        content: &Content,
        names: impl IntoIterator<Item = &'n str>,
    ) -> Result<Vec<Self>, Refusal> {
        names.into_iter().map(|name| Self::of(content, name)).collect()
    }

    /// The level's own, if it has one that can play this seat.
    pub(crate) fn opponent(ruleset: &Ruleset, seat: usize) -> Option<Self> {
        let strategy = strategies::opponent_in(ruleset, ruleset.image.config.level?).ok()??;
        let bot = Self::of(&ruleset.content, &ruleset.content.program.things[strategy].name).ok()?;
        bot.require_fit_for(ruleset, seat).is_ok().then_some(bot)
    }

    pub(crate) fn require_fit_for(self, ruleset: &Ruleset, seat: usize) -> Result<(), Refusal> {
        self.strategy_for(ruleset, seat).map(drop).map_err(Refusal::Request)
    }

    pub(super) fn strategy_for(self, ruleset: &Ruleset, seat: usize) -> Result<Option<ThingId>, Message> {
        let (program, Some(name)) = (&ruleset.content.program, self.strategy) else { return Ok(None) };
        let is_present =
            |&id: &ThingId| ruleset.image.present[program.things[id].kind].has(program.things[id].position as i64);
        let strategy = name.find(program).filter(is_present).ok_or(msg!("strategy-is-absent", name = name.as_str()))?;
        match strategies::can_play(ruleset, strategy, seat) {
            true => Ok(Some(strategy)),
            false => Err(msg!("strategy-of-other-side", name = name.as_str(), side = ruleset.player_ids()[seat])),
        }
    }

    /// What is left of it for a game that its strategy was not written for.
    pub(crate) fn without_its_strategy(self) -> Self {
        if self.strategy.is_some() && self.method == Method::Idle { Self::SEARCH } else { Self::by(self.method) }
    }
}

impl std::fmt::Display for Bot {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (&self.strategy, self.method) {
            (Some(strategy), Method::Idle) => out.write_str(strategy.as_str()),
            (Some(strategy), method) => write!(out, "{}+{}", strategy.as_str(), Self::by(method)),
            (None, Method::Random) => out.write_str("random"),
            (None, Method::Idle) => out.write_str("idle"),
            (None, Method::Repeat) => out.write_str("repeat"),
            (None, Method::Greedy) => out.write_str("greedy"),
            (None, Method::Search(DEFAULT_ITERATIONS)) => out.write_str("search"),
            (None, Method::Search(iterations)) => write!(out, "search:{iterations}"),
            (None, Method::Expert(DEFAULT_ITERATIONS)) => out.write_str("expert"),
            (None, Method::Expert(tries)) => write!(out, "expert:{tries}"),
        }
    }
}
