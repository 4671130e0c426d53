//! Holds a simulation against the gates that its pack states.

use serde::Serialize;

use super::{Rate, Run};
use crate::diagnostic::listed;

#[derive(Debug, Serialize)]
pub struct Verdict {
    pub gate: String,
    pub passed: bool,
    pub found: String,
}

/// A shard is not judged: only the whole can pass or fail.
pub fn judge(run: &Run) -> Vec<Verdict> {
    let (tally, mut verdicts) = (&run.tally, Vec::new());
    let wins = |player: &String| tally.wins.get(player).copied().unwrap_or(0);
    for gate in run.heading.gates.iter().filter(|_| run.is_whole()) {
        for (player, [least, most]) in &gate.wins {
            let [least_wins, most_wins] = [least, most].map(|&share| u128::from(share) * u128::from(tally.games));
            let passed = (least_wins..=most_wins).contains(&(u128::from(wins(player)) * 100));
            let found = format!("{}%", Rate::of(wins(player), tally.games).rate);
            verdicts.push(Verdict { gate: format!("{player} wins {least}% to {most}%"), passed, found });
        }
        let mut none_left = |gate: String, left: Vec<&String>, how: &str| {
            let found = if left.is_empty() {
                String::new()
            } else {
                format!("{how} in {} games: {}", tally.games, listed(&left, "and"))
            };
            verdicts.push(Verdict { gate, passed: left.is_empty(), found });
        };
        if gate.everyone_wins {
            none_left(
                "each player can win".into(),
                run.heading.players.iter().filter(|player| wins(player) == 0).collect(),
                "no win",
            );
        }
        for group in &gate.reaches {
            let unseen = match tally.things.get(group) {
                Some(things) => things.iter().filter(|(_, games)| **games == 0).map(|(name, _)| name).collect(),
                None => tally
                    .orders
                    .iter()
                    .filter(|(_, outcomes)| !outcomes.contains_key("done"))
                    .map(|(name, _)| name)
                    .collect(),
            };
            none_left(format!("all {group} are reached"), unseen, "not seen");
        }
    }
    verdicts
}
