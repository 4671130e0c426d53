//! The win rates that tuning aims at: those asked for, or else those of the gates, or else an equal share for all.

use std::str::FromStr;

use crate::game::{Refusal, Ruleset};
use crate::source::{Message, msg, one_of};
use crate::tools::bots::Bot;
use crate::tools::sim::{Caution, Rate, bots_of};

/// How near to a single figure is near enough, in points, however many games are played.
const TOLERANCE: f64 = 5.0;

/// As `revolution=50%` or `revolution=40%..60%`.
#[derive(Clone)]
pub struct Target {
    player: String,
    band: [f64; 2],
}

impl FromStr for Target {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (player, shares) = text.split_once('=')?;
            let (least, most) = shares.split_once("..").unwrap_or((shares, shares));
            let [least, most] = [least, most].map(|end| end.trim().trim_end_matches('%').parse::<u8>().ok());
            let band = Some([least?, most?]).filter(|[least, most]| least <= most && *most <= 100)?;
            Some(Self { player: player.trim().into(), band: band.map(f64::from) })
        };
        read().ok_or(msg!("tune-bad-target"))
    }
}

#[derive(Clone)]
pub struct Aim {
    pub player: String,
    pub name: String,
    pub seat: usize,
    pub bots: Vec<Bot>,
    /// In percent.
    pub band: [f64; 2],
    /// The part of the band to look for. A gate is judged on other games, so its edges would fail it half the time.
    pub sought: [f64; 2],
}

fn gap(rate: f64, [least, most]: [f64; 2]) -> f64 {
    (least - rate).max(rate - most).max(0.0)
}

impl Aim {
    fn is_one_figure(&self) -> bool {
        self.band[0] == self.band[1]
    }

    /// How far a rate is from the part of the band that is sought, in points.
    pub fn gap(&self, rate: f64) -> f64 {
        gap(rate, self.sought)
    }

    /// A single figure is reached if these games cannot tell the rate from it.
    fn holds_for(&self, rate: Rate, band: [f64; 2]) -> bool {
        let is_near = gap(rate.rate, band) <= TOLERANCE || (rate.low..=rate.high).contains(&band[0]);
        gap(rate.rate, band) == 0.0 || (self.is_one_figure() && is_near)
    }

    pub fn is_found(&self, wins: u64, games: u64) -> bool {
        self.holds_for(Rate::of(wins, games), self.sought)
    }

    pub fn is_met(&self, wins: u64, games: u64) -> bool {
        self.holds_for(Rate::of(wins, games), self.band)
    }

    pub fn is_out_of_reach(&self, wins: u64, games: u64) -> bool {
        let (rate, slack) =
            (Rate::with(Caution::FOR_STOPPING, wins, games), if self.is_one_figure() { TOLERANCE } else { 0.0 });
        rate.high < self.sought[0] - slack || rate.low > self.sought[1] + slack
    }
}

/// Gives at least one aim. If `bots` is empty, each aim has its gate's bots, or else the usual one.
pub fn of(ruleset: &Ruleset, bots: &[Bot], targets: &[Target]) -> Result<Vec<Aim>, Refusal> {
    let (content, players, narrator) = (&ruleset.content, ruleset.player_ids(), ruleset.narrator());
    let usual = if bots.is_empty() { vec![Bot::usual_judge(content)] } else { bots.into() };
    let aim = |player: &str, bots: &[Bot], band: [f64; 2]| {
        let unknown = || Refusal::Request(msg!("tune-unknown-player", player = player, players = one_of(&players)));
        let seat = players.iter().position(|id| *id == player).ok_or_else(unknown)?;
        let thing = content.program.players.and_then(|players| content.program.thing(players.kind, seat as i64));
        let name = thing.and_then(|thing| narrator.name_of(&narrator.start, thing).ok());
        let (name, bots) =
            (name.map_or(player.into(), |name| name.capitalised().text), Bot::seat(bots, players.len())?);
        Ok::<_, Refusal>(Aim { player: player.into(), name, seat, bots, band, sought: band })
    };
    let mut aims = targets.iter().map(|it| aim(&it.player, &usual, it.band)).collect::<Result<Vec<_>, _>>()?;
    let level = ruleset.image.config.level.map(|level| &content.program.things[level].name);
    for gate in content.gates().filter(|gate| targets.is_empty() && !gate.campaign) {
        if gate.level.as_ref().is_some_and(|it| Some(it) != level) || gate.players.is_some_and(|it| it != players.len())
        {
            continue;
        }
        let its_own = bots_of(content, gate)?;
        for (player, band) in &gate.wins {
            let [least, most] = band.map(f64::from);
            let margin = (most - least) / 4.0;
            let sought =
                [if least > 0.0 { least + margin } else { least }, if most < 100.0 { most - margin } else { most }];
            aims.push(Aim { sought, ..aim(player, if bots.is_empty() { &its_own } else { bots }, [least, most])? });
        }
    }
    if aims.is_empty() {
        let share = (100.0 / players.len().max(2) as f64).round();
        for player in players.iter().take(if players.len() > 2 { players.len() } else { 1 }) {
            aims.push(aim(player, &usual, [share; 2])?);
        }
    }
    if aims.is_empty() { Err(Refusal::Request(msg!("tune-has-no-players"))) } else { Ok(aims) }
}
