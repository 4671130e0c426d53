//! Says what a simulation plays, and which of the gates it can judge.

use super::gates::bots_of;
use super::{Depth, Heading, Simulator};
use crate::compile::pack::Gate;
use crate::game::Refusal;
use crate::source::{all_of, msg};
use crate::tools::bots::Bot;

impl Simulator {
    pub(super) fn heading(&self) -> Result<Heading, Refusal> {
        let (content, setup) = (&self.ruleset.content, &self.plan.setup);
        let level = self.ruleset.image.config.level.map(|level| content.program.things[level].name.clone());
        let bots: Vec<String> = Bot::seat(&self.plan.bots, self.players.len())?.iter().map(Bot::to_string).collect();
        let lazy = bots.iter().find(|bot| Bot::named(bot).is_ok_and(Bot::is_lazy));
        let has_these_bots = |gate: &Gate| {
            let is_seated = |(stated, bot): (&Bot, &String)| {
                stated.to_string() == *bot || (Some(bot) == lazy && gate.beats.contains(bot))
            };
            let stated = bots_of(content, gate).and_then(|stated| Bot::seat(&stated, bots.len()));
            gate.bots.is_none() || stated.is_ok_and(|stated| stated.iter().zip(&bots).all(is_seated))
        };
        let applies = |gate: &&Gate| {
            gate.level.as_ref().is_none_or(|stated| Some(stated) == level.as_ref())
                && gate.players.is_none_or(|stated| stated == self.players.len())
                && gate.campaign == self.plan.campaign.is_some()
                && has_these_bots(gate)
        };
        let part_judged = |gate: &Gate| match lazy {
            Some(lazy) if gate.beats.contains(lazy) => Some(Gate { beats: vec![lazy.clone()], ..Gate::default() }),
            Some(_) if gate.bots.is_none() => None,
            _ if !self.plan.is_quick && gate.games.is_some_and(|least| least > self.plan.games) => None,
            _ if self.plan.depth == Depth::Probe => None,
            _ => {
                let exploits = gate.exploits.filter(|_| self.plan.depth == Depth::Exploits);
                Some(Gate { beats: Vec::new(), exploits, ..gate.clone() })
            }
        };
        let gates: Vec<Gate> = content.gates().filter(applies).filter_map(part_judged).collect();
        let groups: Vec<&str> =
            self.tallies.iter().map(|tally| &*tally.0).chain(self.order_kind().map(|_| "orders")).collect();
        if let Some(group) = gates.iter().flat_map(|gate| &gate.reaches).find(|group| !groups.contains(&group.as_str()))
        {
            return Err(Refusal::Request(msg!("sim-gate-reaches-nothing", group = group, groups = all_of(groups))));
        }
        let packs =
            (0..content.packs.len()).map(|at| (content.program.packs[at].clone(), content.fingerprint(at))).collect();
        Ok(Heading {
            packs,
            level,
            players: self.players.clone(),
            bots,
            settings: setup.settings.clone(),
            first_seed: setup.seed,
            games: self.plan.games,
            gates,
            is_quick: self.plan.is_quick,
            campaign_from: self.plan.campaign.as_ref().map(|it| content.program.things[it.first_level()].name.clone()),
            is_a_playtest: false,
            is_a_probe: self.plan.depth == Depth::Probe,
        })
    }
}
