//! Reads the `[[gates]]` of a manifest: what must hold when bots play the pack.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::manifest::ManifestReader;
use crate::source::{Span, msg};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gate {
    /// What it is about. Where one is left out, it is about any.
    pub level: Option<String>,
    pub players: Option<usize>,
    pub bots: Option<String>,
    /// Whether each level is played with what the ones before it hand on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub campaign: bool,
    /// The fewest games on which it can be judged.
    pub games: Option<u64>,
    /// The least and the most that a player must win, in percent.
    pub wins: BTreeMap<String, [u8; 2]>,
    pub everyone_wins: bool,
    pub three_stars: bool,
    pub reaches: Vec<String>,
    /// The bots that make no effort, and must lose to this gate's.
    pub beats: Vec<String>,
    /// The most that any strategy which is found may win, in percent.
    #[serde(default)]
    pub exploits: Option<u8>,
    /// The least share of some level's games in which each order is given, in percent.
    #[serde(default)]
    pub worth_giving: Option<u8>,
    /// The orders that `worth_giving` lets off.
    #[serde(default)]
    pub rare: Vec<String>,
    #[serde(default)]
    pub every_objective_wins: bool,
    /// Whether it stops before its `games`, once its verdicts are sure.
    #[serde(default)]
    pub until_sure: bool,
    /// What is added to its first seed.
    #[serde(default)]
    pub seed: u64,
    #[serde(skip)]
    pub span: Option<Span>,
    /// Where it names its level, its players and its orders, with any quotes.
    #[serde(skip)]
    pub names: Vec<(String, Span)>,
}

impl PartialEq for Gate {
    fn eq(&self, other: &Self) -> bool {
        serde_json::to_value(self).ok() == serde_json::to_value(other).ok()
    }
}

fn share(text: &str) -> Option<u8> {
    text.trim().strip_suffix('%')?.trim().parse().ok().filter(|&share| share <= 100)
}

fn band(text: &str) -> Option<[u8; 2]> {
    let (least, most) = text.split_once("..")?;
    Some([share(least)?, share(most)?]).filter(|[least, most]| least <= most)
}

impl ManifestReader<'_> {
    pub(super) fn gates(&mut self, root: &DeTable) -> Vec<Gate> {
        let Some(value) = root.get("gates") else { return Vec::new() };
        let Some(gates) = value.get_ref().as_array() else {
            self.diagnostics.push(self.error(value.span(), msg!("gate-needs-double-brackets")));
            return Vec::new();
        };
        let read = |gate: &toml::Spanned<_>| {
            let (table, span) = (self.table(gate)?, Some(self.span(gate.span())));
            Some(Gate { span, ..self.gate(table) })
        };
        gates.iter().filter_map(read).collect()
    }

    fn gate(&mut self, table: &DeTable) -> Gate {
        let keys = [
            "level",
            "players",
            "bots",
            "campaign",
            "games",
            "wins",
            "everyone_wins",
            "three_stars",
            "reaches",
            "beats",
            "exploits",
            "worth_giving",
            "rare",
            "every_objective_wins",
            "until_sure",
            "seed",
        ];
        let has_a_misspelt_key = self.refuse_unknown_keys(table, &keys);
        let mut gate = Gate {
            level: self.text_at(table, "level").map(|(_, level)| level),
            players: self.count_at(table, "players").map(|players| players as usize),
            bots: self.text_at(table, "bots").map(|(_, bots)| bots),
            games: self.count_at(table, "games"),
            seed: self.count_at(table, "seed").unwrap_or(0),
            exploits: self.share_at(table, "exploits"),
            worth_giving: self.share_at(table, "worth_giving"),
            reaches: self.texts_at(table, "reaches").into_iter().map(|(_, group)| group).collect(),
            ..Gate::default()
        };
        gate.names.extend(gate.level.clone().zip(table.get("level").map(|level| self.span(level.span()))));
        let Gate { campaign, everyone_wins, three_stars, every_objective_wins, until_sure, .. } = &mut gate;
        for (key, switch) in [
            ("campaign", campaign),
            ("everyone_wins", everyone_wins),
            ("three_stars", three_stars),
            ("every_objective_wins", every_objective_wins),
            ("until_sure", until_sure),
        ] {
            let Some(value) = table.get(key) else { continue };
            match value.get_ref().as_bool() {
                Some(truth) => *switch = truth,
                None => {
                    let mended = value.get_ref().as_str().filter(|text| text.parse::<bool>().is_ok());
                    self.wrong_type(value, msg!("manifest-wants-truth"), mended.map(Into::into));
                }
            }
        }
        for (range, bot) in self.texts_at(table, "beats") {
            if bot != "idle" && bot != "repeat" {
                self.diagnostics.push(self.error(range, msg!("gate-wants-a-lazy-bot")));
            }
            gate.beats.push(bot);
        }
        if let Some(rare) = table.get("rare").filter(|_| table.get("worth_giving").is_none() && !has_a_misspelt_key) {
            let error = self.error(rare.span(), msg!("gate-rare-needs-worth-giving"));
            self.diagnostics.push(error.hint(msg!("gate-add-worth-giving")));
        }
        for (range, order) in self.texts_at(table, "rare") {
            let name: String = order.nfc().collect();
            gate.names.push((name.clone(), self.span(range)));
            gate.rare.push(name);
        }
        for (player, value) in table.get("wins").and_then(|wins| self.table(wins)).into_iter().flatten() {
            let name: String = player.get_ref().nfc().collect();
            gate.names.push((name.clone(), self.span(player.span())));
            match value.get_ref().as_str().and_then(band) {
                Some(band) => gate.wins.extend([(name, band)]),
                None => self.diagnostics.push(self.error(value.span(), msg!("gate-wants-a-band"))),
            }
        }
        gate
    }

    fn share_at(&mut self, table: &DeTable, key: &str) -> Option<u8> {
        let value = table.get(key)?;
        let found = value.get_ref().as_str().and_then(share);
        if found.is_none() {
            self.diagnostics.push(self.error(value.span(), msg!("gate-wants-a-share")));
        }
        found
    }

    fn count_at(&mut self, table: &DeTable, key: &str) -> Option<u64> {
        let value = table.get(key)?;
        let count =
            value.get_ref().as_integer().and_then(|number| u64::from_str_radix(number.as_str(), number.radix()).ok());
        if count.is_none_or(|count| count == 0) {
            let mended = value.get_ref().as_str().and_then(|text| text.parse::<NonZeroU64>().ok());
            self.wrong_type(value, msg!("manifest-wants-a-count"), mended.map(|count| count.to_string()));
        }
        count
    }
}
