//! A side's plan for a whole turn, and the options that lead to it.

use crate::compile::ir::ThingId;
use crate::game::turn::{Asking, Cost, Pick, Planning, Response};
use crate::vm::{Dice, Fault, Machine};

/// The streams of dice below this one are those of single choices.
const FIRST_STREAM: u64 = 1 << 40;

#[derive(Clone, Default)]
pub struct Plan {
    pub replies: Vec<i64>,
    pub responses: Vec<(i64, Response)>,
    /// With those that were not on offer when the turn began, since an answer may bring the means for them.
    pub orders: Vec<i64>,
}

impl Plan {
    /// Gives none where the plan has nothing more to say.
    pub fn next_option(&self, machine: &Machine, planning: &Planning) -> Result<Option<usize>, Fault> {
        let offered = |pick: Pick| planning.options.iter().position(|option| *option == pick);
        let pick = match &planning.asking {
            Asking::Answer { .. } => {
                let offered_reply = |&reply: &i64| offered(Pick::Answer(reply));
                return Ok(self.replies.iter().rev().find_map(offered_reply));
            }
            &Asking::Demand(demand) => {
                self.responses.iter().rfind(|response| response.0 == demand).map(|it| Pick::Respond(it.1))
            }
            Asking::Order => self.next_order(machine, planning)?.map(|(order, _)| Pick::Begin(order)),
            Asking::Argument { order, chosen } => {
                let next = self.next_order(machine, planning)?;
                let next = next.filter(|(wanted, arguments)| wanted == order && arguments.starts_with(chosen));
                next.and_then(|(_, arguments)| arguments.get(chosen.len()).copied()).map(Pick::Argument)
            }
            Asking::Over => None,
        };
        Ok(pick.and_then(offered))
    }

    /// The first order that comes after those already given and is on offer, with its arguments.
    fn next_order(&self, machine: &Machine, planning: &Planning) -> Result<Option<(ThingId, Vec<i64>)>, Fault> {
        let (mut wanted, kind) = (self.orders.iter(), planning.rules.order_kind(&machine.program));
        let planned: Vec<i64> = planning.planned().collect();
        for given in &planned {
            wanted.find(|&wanted| wanted == given);
        }
        for &wanted in wanted {
            if cost_if_on_offer(machine, planning, wanted, &planned, planning.left)?.is_some() {
                let (order, arguments) = machine.unapply(kind, wanted);
                return Ok(Some((order, arguments.map(|(_, word)| word).collect())));
            }
        }
        Ok(None)
    }
}

pub fn cost_if_on_offer(
    machine: &Machine,
    planning: &Planning,
    order: i64,
    earlier: &[i64],
    left: Cost,
) -> Result<Option<Cost>, Fault> {
    let (judge, kind) = (planning.judge(machine), planning.rules.order_kind(&machine.program));
    let definition = machine.layout.definition_of(kind, order);
    if !machine.present[kind].has(definition) || judge.about(planning.rules.may_use, definition)? == 0 {
        return Ok(None);
    }
    Ok(judge.rule_on(order, earlier.iter().copied(), left)?.ok())
}

/// They follow from the seed, the turn and the side, and so from nothing that the enemy has chosen in secret.
pub fn dice_of_the_turn(machine: &Machine, planning: &Planning, seed: u64) -> Result<Dice, Fault> {
    let turn = planning.judge(machine).ask(planning.rules.current_turn, &[])?;
    Ok(Dice::on_stream(seed, FIRST_STREAM + 2 * turn as u64 + planning.side as u64))
}
