//! The simulations that a pack's gates ask for. `verdicts` judges them once they are played.

use super::campaign::Campaign;
use super::{Depth, Plan};
use crate::compile::pack::Gate;
use crate::game::{Content, Finding, Refusal, Ruleset, Setup};
use crate::source::{Code, Diagnostic, msg};
use crate::tools::bots::{Bot, all_strategies};

pub const DEFAULT_GAMES: u64 = 200;
const IDLE_GAMES: u64 = 3;
/// The quick form plays one game in this many.
const QUICK_SHARE: u64 = 4;

/// What the gates need played. `model` gives the seed, the settings and the shard.
pub fn plans(content: &Content, model: &Plan) -> Result<Vec<Plan>, Refusal> {
    let mut plans = Vec::new();
    for gate in content.gates() {
        let games = gate.games.unwrap_or(DEFAULT_GAMES).div_ceil(if model.is_quick { QUICK_SHARE } else { 1 });
        let mut plan = Plan { games, bots: bots_of(content, gate)?, ..model.clone() };
        (plan.setup.level, plan.setup.players) = (None, gate.players);
        plan.setup.seed = plan.setup.seed.wrapping_add(gate.seed);
        if gate.exploits.is_some() && !model.is_quick {
            plan.depth = Depth::Exploits;
        }
        let in_level = |level: Option<&str>| Plan {
            setup: Setup { level: level.map(Into::into), ..plan.setup.clone() },
            ..plan.clone()
        };
        let of_each_level = match (&gate.level, content.levels()) {
            _ if gate.campaign => Campaign::plans(content, &plan)?,
            (None, levels) if !levels.is_empty() => levels.into_iter().map(|level| in_level(Some(level))).collect(),
            (level, _) => vec![in_level(level.as_deref())],
        };
        for plan in of_each_level.into_iter().filter(|plan| gate.level.is_none() || plan.setup.level == gate.level) {
            let lazy = against_lazy_bots(content, gate, &plan)?;
            plans.extend([plan].into_iter().chain(lazy));
        }
    }
    Ok(plans)
}

/// The bots that a gate is played with: one for each player, or one for all.
pub fn bots_of(content: &Content, gate: &Gate) -> Result<Vec<Bot>, Refusal> {
    Bot::all_of(content, gate.bots.as_deref().unwrap_or("random").split(','))
}

/// A warning for each bot that a gate names and that does not exist, and each strategy that cannot be asked for.
pub fn unknown_bots(content: &Content) -> Vec<Finding> {
    // After an error, a strategy that is there may not have been read.
    if content.require_no_error().is_err() {
        return Vec::new();
    }
    let named = content
        .gates()
        .flat_map(|gate| gate.bots.iter().flat_map(|bots| bots.split(',')).map(move |name| (gate, name.trim())));
    let warnings = named.filter_map(|(gate, name)| {
        let Err(Refusal::Request(known)) = Bot::of(content, name) else { return None };
        Some(Diagnostic::new(Code::Convention, gate.span, msg!("gate-names-unknown-bot", name = name)).hint(known))
    });
    let strategies = all_strategies(&content.program).map(|id| &content.program.things[id]);
    let unnameable = strategies.filter(|it| Bot::named(&it.name).is_ok() || Bot::of(content, &it.name).is_err());
    warnings
        .chain(
            unnameable.map(|it| {
                Diagnostic::new(Code::Convention, it.span, msg!("strategy-has-a-bots-name", name = &it.name))
            }),
        )
        .filter(|warning| !content.allowances.excuse(warning, &content.sources))
        .map(|warning| content.finding(warning))
        .collect()
}

fn against_lazy_bots(content: &Content, gate: &Gate, plan: &Plan) -> Result<Vec<Plan>, Refusal> {
    let mut plans = Vec::new();
    for name in gate.beats.iter().filter(|name| !plan.is_quick || *name == "idle") {
        let (lazy, ruleset) = (Bot::named(name)?, Ruleset::for_setup(content, &plan.setup)?);
        for seat in 0..ruleset.image.config.players {
            let mut bots = Bot::seat(&plan.bots, ruleset.image.config.players)?;
            bots[seat] = lazy;
            let games = if lazy == Bot::REPEAT { ruleset.orders_of(seat).len().max(1) as u64 } else { IDLE_GAMES };
            plans.push(Plan {
                bots,
                games: if plan.is_quick { 1 } else { games },
                depth: Depth::Games,
                ..plan.clone()
            });
        }
    }
    Ok(plans)
}
