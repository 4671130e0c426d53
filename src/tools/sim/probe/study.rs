//! Studies one game that the bots have played: what each player used, how the game would have gone without each of
//! those or with a stronger bot, and who led when.
//!
//! A game without something is the same game up to the choice at which it was first taken, and goes on from there.
//! So what was never taken costs no game, and the two differ by as little luck as they can.

use std::collections::BTreeMap;

use super::subjects::{Subject, bought, on_offer, taken_by};
use super::{CONDITIONS_UNMET, Findings, TARGET_GONE, TOO_DEAR, Usage};
use crate::compile::conventions::Outcome;
use crate::game::turn::{Objection, Setback};
use crate::game::{Milestone, OnMilestone, State};
use crate::tools::bots::Bot;
use crate::tools::bots::imagination::worth;
use crate::tools::sim::playing::Playout;
use crate::tools::sim::{Plan, Tally};
use crate::vm::{Fault, Machine};

#[derive(Default)]
struct Record<'r> {
    /// By seat and subject.
    usage: BTreeMap<(usize, Subject), Usage>,
    /// The game as it stood just before each subject was first taken.
    first_uses: BTreeMap<(usize, Subject), Playout<'r>>,
    /// Each turn that another has followed, with who led at its end.
    leaders: Vec<(u32, Option<usize>)>,
}

/// `opening` is the game before its first choice. If the plan is halted meanwhile, nothing is added.
pub fn study(opening: Playout, choices: &[usize], plan: &Plan, tally: &mut Tally) -> Result<(), Fault> {
    let (ruleset, mut record, mut findings) = (opening.ruleset, Record::default(), Findings::default());
    let (end, players) = (record.replay(opening.clone(), choices)?, ruleset.player_ids());
    for ((seat, subject), playout) in record.first_uses {
        if plan.halt.is_raised() {
            tally.was_stopped = true;
            return Ok(());
        }
        let winner = without(playout, seat, &subject, &plan.bots)?.winner;
        let usage = record.usage.entry((seat, subject)).or_default();
        usage.when_denied.note(end.winner == Some(seat), winner == Some(seat));
    }
    for (seat, &player) in players.iter().enumerate() {
        let mut bots: Vec<Bot> = (0..players.len()).map(|seat| plan.bots[seat.min(plan.bots.len() - 1)]).collect();
        bots[seat] = bots[seat].stronger();
        let winner = opening.clone().played_by(&bots)?.winner;
        let swings = findings.with_a_stronger_bot.entry(player.into()).or_default().entry(bots[seat].to_string());
        swings.or_default().note(end.winner == Some(seat), winner == Some(seat));
    }
    for ((seat, subject), mut usage) in record.usage {
        (usage.games_offered, usage.games_given) = (usage.offered.min(1), usage.given.min(1));
        let (kind, id) = subject.key(&ruleset.content.program);
        findings.usage.entry(players[seat].into()).or_default().entry(kind).or_default().insert(id, usage);
    }
    if let Some((winner, last_turn)) = end.winner.zip(end.turn(&ruleset.image))
        && ruleset.content.program.conventions.outlook.is_some()
    {
        note_shape(&record.leaders, winner, last_turn, &mut findings);
    }
    tally.probe.add(Findings { games: 1, ..findings });
    Ok(())
}

/// Plays a game on to its end, with one player denied a subject.
fn without(playout: Playout, seat: usize, subject: &Subject, bots: &[Bot]) -> Result<State, Fault> {
    let first = playout.choices_made;
    playout.play_out(&mut (), |machine, playout, player| {
        if player == seat && (playout.choices_made == first || playout.state.driver.planning().is_none()) {
            subject.deny(machine, &mut playout.state.driver)?;
        }
        playout.choice_of(bots, player)
    })
}

impl<'r> Record<'r> {
    fn replay(&mut self, opening: Playout<'r>, choices: &[usize]) -> Result<State, Fault> {
        let (mut setbacks, mut turn) = (Vec::new(), opening.state.turn(&opening.ruleset.image));
        let mut note_setbacks = OnMilestone(|machine, _, milestone, rules| {
            if let Milestone::OrderFails(given, setback) = milestone {
                let (order, mut arguments) = machine.unapply(rules.order_kind(&machine.program), given.order);
                let first = arguments.next().and_then(|(it, word)| bought(&machine.program, it.ty.base, word));
                setbacks.extend([order].into_iter().chain(first).map(|it| (given.side as usize, it, cause(setback))));
            }
            Ok(())
        });
        // The latest moment at which no order was half given.
        let mut before = opening.clone();
        let end = opening.play_out(&mut note_setbacks, |machine, playout, seat| {
            let (option, now) = (choices[playout.choices_made], playout.state.turn(machine));
            if let Some(ended) = std::mem::replace(&mut turn, now).filter(|&ended| Some(ended) != now && ended > 0) {
                self.leaders.push((ended, leader(machine, &playout.state)?));
            }
            if !playout.state.driver.is_filling_in() {
                before = playout.clone();
            }
            for subject in on_offer(machine, &playout.state.driver)? {
                self.usage.entry((seat, subject)).or_default().offered += 1;
            }
            for subject in taken_by(machine, &playout.state.driver, option) {
                self.usage.entry((seat, subject.clone())).or_default().given += 1;
                self.first_uses.entry((seat, subject)).or_insert_with(|| before.clone());
            }
            Ok(option)
        })?;
        for (seat, thing, cause) in setbacks {
            *self.usage.entry((seat, Subject::Thing(thing))).or_default().setbacks.entry(cause.into()).or_default() +=
                1;
        }
        Ok(end)
    }
}

fn cause(setback: Setback) -> &'static str {
    match setback {
        Setback::Refused => Outcome::Refused.spelling(),
        Setback::Ignored => Outcome::Ignored.spelling(),
        Setback::Dropped(Objection::CannotName(..)) | Setback::Fallen(Objection::CannotName(..)) => TARGET_GONE,
        Setback::Dropped(Objection::LacksAp { .. } | Objection::LacksMoney { .. }) => TOO_DEAR,
        Setback::Dropped(_) | Setback::Fallen(_) => CONDITIONS_UNMET,
    }
}

fn leader(machine: &Machine, state: &State) -> Result<Option<usize>, Fault> {
    Ok(worth(machine, &state.world, None)?.iter().position(|&worth| worth > 0.0))
}

fn note_shape(leaders: &[(u32, Option<usize>)], winner: usize, last_turn: u32, findings: &mut Findings) {
    let lasting = leaders.iter().rev().take_while(|(_, leader)| *leader == Some(winner));
    findings.decided_on.insert(lasting.last().map_or(last_turn, |(turn, _)| *turn).into(), 1);
    let in_turn: Vec<usize> = leaders.iter().filter_map(|(_, leader)| *leader).chain([winner]).collect();
    findings.changes_of_lead.insert(in_turn.windows(2).filter(|pair| pair[0] != pair[1]).count() as i64, 1);
    let at_the_half = leaders.iter().find(|(turn, _)| *turn >= last_turn / 2).and_then(|(_, leader)| *leader);
    findings.comebacks = at_the_half.is_some_and(|leader| leader != winner).into();
}
