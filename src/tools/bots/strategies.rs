//! Plays by a `strategy`: runs its `on plan` on the side's view, and takes the options that lead to that plan.
//!
//! A bot keeps no state, so the plan is made again at each choice. It comes out the same all through a turn, since the
//! view does not change and the dice follow from the seed, the turn and the side.

use super::plan::{Plan, cost_if_on_offer, dice_of_the_turn};
use crate::compile::conventions::{BaseFunction, Outcome};
use crate::compile::ir::{HostCall, ThingId};
use crate::game::Ruleset;
use crate::game::turn::{Planning, Response};
use crate::source::{Code, limits, msg};
use crate::vm::{Fault, Machine, Stop, Thread, Value};

/// It also keeps the lists of a plan small.
const STEPS_FOR_A_WORD: usize = 1_000;

pub fn opponent_in(ruleset: &Ruleset, level: ThingId) -> Result<Option<ThingId>, Fault> {
    let program = &ruleset.content.program;
    let Some((formula, kind)) =
        program.vocabulary.function(BaseFunction::OpponentIn).zip(program.vocabulary.strategies)
    else {
        return Ok(None);
    };
    let position = ruleset.machine().ask(&ruleset.image.start, formula, &[program.things[level].position as i64])?;
    Ok(program.thing(kind, position))
}

pub fn can_play(ruleset: &Ruleset, strategy: ThingId, seat: usize) -> bool {
    let program = &ruleset.content.program;
    let arguments = [seat as i64, program.things[strategy].position as i64];
    let ask = |formula| ruleset.machine().ask(&ruleset.image.start, formula, &arguments);
    ruleset.content.rules.is_some()
        && program.vocabulary.function(BaseFunction::MayFollow).map(ask).is_some_and(|may| matches!(may, Ok(1)))
}

/// Gives none where the strategy has nothing more to say.
pub fn choose(machine: &Machine, planning: &Planning, strategy: ThingId, seed: u64) -> Result<Option<usize>, Fault> {
    plan(machine, planning, strategy, seed)?.next_option(machine, planning)
}

fn plan(machine: &Machine, planning: &Planning, strategy: ThingId, seed: u64) -> Result<Plan, Fault> {
    let (program, side, mut plan) = (&machine.program, planning.side, Plan::default());
    let Some(follow) = program.vocabulary.function(BaseFunction::Follow) else { return Ok(plan) };
    let (judge, mut world, mut script) = (planning.judge(machine), planning.view.clone(), Thread::default());
    world.dice = dice_of_the_turn(machine, planning, seed)?;
    let (mut left, mut given, mut outcomes) = (judge.means()?, Vec::new(), Vec::new());
    script.start_with_words(machine, follow, &[side, program.things[strategy].position as i64]);
    loop {
        let (site, arguments) = match script.run(machine, &mut world, false)? {
            Stop::Done => return Ok(plan),
            Stop::Host(site) => script.host_call(machine, site),
            _ => return Err(script.fault(machine, Code::Misplaced, msg!("strategy-cannot-ask"))),
        };
        let word = |at: usize| arguments.get(at).map_or(0, |argument| argument.word);
        machine.charge(STEPS_FOR_A_WORD + given.len());
        let mut answer = || {
            let is_ours = word(0) == side && plan.orders.len() < limits::ORDERS_IN_A_TURN;
            let cost = || if is_ours { cost_if_on_offer(machine, planning, word(1), &given, left) } else { Ok(None) };
            Ok(match site.call {
                HostCall::Allowed => cost()?.is_some().into(),
                HostCall::Give => {
                    let cost = cost()?;
                    if let Some(cost) = cost {
                        given.push(word(1));
                        left = left.less(cost);
                    }
                    plan.orders.extend(is_ours.then_some(word(1)));
                    outcomes.push(if cost.is_some() { Outcome::Pending } else { Outcome::Dropped });
                    outcomes.len() as i64 - 1
                }
                HostCall::Outcome => outcomes[word(0) as usize] as i64,
                HostCall::Reply => {
                    plan.replies.extend((word(0) == side).then_some(word(1)));
                    0
                }
                HostCall::Grant | HostCall::Refuse => {
                    plan.responses
                        .push((word(0), if site.call == HostCall::Grant { Response::Grant } else { Response::Refuse }));
                    0
                }
                _ => return Err(Fault::new(Code::Misplaced, site.span, msg!("for-tests-only"))),
            })
        };
        let answer: Value = answer().map_err(|fault: Fault| fault.called_from(script.trace(machine)))?.into();
        script.answer(answer);
    }
}
