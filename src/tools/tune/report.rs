//! What tuning has found, as sentences and tables, and as JSON.

use serde_json::{Map, Value as Json, json};

use super::{Aim, Confirmed, Pick, Sway, Tuned};
use crate::present::words::Language;
use crate::source::{Message, all_of, msg};
use crate::tools::sim::figures::{shift_with_interval, whole_percent, with_interval};
use crate::tools::sim::report::{ReportTable, Topic};

impl Tuned {
    pub fn changes(&self) -> impl Iterator<Item = (&String, &String)> {
        self.picks.iter().filter_map(|pick| Some((&pick.name, pick.after.as_ref()?)))
    }

    pub fn sentences(&self, language: &Language) -> Vec<String> {
        let change = |pick: &Pick| {
            let (name, after) = (&pick.name, pick.after.as_ref()?);
            Some(match &pick.before {
                Some(before) => msg!("tune-change", name = name, before = before, after = after),
                None => msg!("tune-change-to", name = name, after = after),
            })
        };
        let changes: Vec<Message> = self.picks.iter().filter_map(change).collect();
        let mut said = Vec::from_iter((!self.is_met).then(|| match (self.was_stopped, self.is_exhaustive) {
            (true, _) => msg!("tune-stopped"),
            (false, true) => msg!("tune-nothing-will-do"),
            (false, false) => msg!("tune-nothing-tried-will-do"),
        }));
        said.push(match (self.is_met, changes.is_empty()) {
            (true, true) => msg!("tune-no-change-is-needed"),
            (true, false) => msg!("tune-do-this", changes = all_of(changes)),
            (false, true) => msg!("tune-nearest-is-no-change"),
            (false, false) => msg!("tune-nearest", changes = all_of(changes)),
        });
        said.iter().map(|sentence| language.tell(sentence)).collect()
    }

    pub fn tables(&self, language: &Language) -> Vec<ReportTable> {
        let tell = |message: Message| language.tell(&message);
        let result = |Confirmed { aim, before, after, games, seed }: &Confirmed| {
            let after = if *games > 0 { tell(with_interval(*after)) } else { "-".into() };
            let fresh = tell(msg!("tune-games-from", count = *games, seed = seed.to_string()));
            let before = tell(whole_percent(before.rate));
            format!("{}\t{}\t{}\t{before}\t{after}\t{fresh}", aim.name, bots(aim), tell(band(aim)))
        };
        let sway = |Sway { name, values: [present, low, high], shift, .. }: &Sway| {
            format!("{name}\t{present}\t{low}\t{high}\t{}", tell(shift_with_interval(*shift)))
        };
        let player = self.results.first().map_or("", |first| &first.aim.name);
        let tables = [
            (msg!("tune-results"), msg!("tune-results-header"), self.results.iter().map(result).collect()),
            (
                msg!("tune-ranking", player = player),
                msg!("tune-ranking-header"),
                self.ranking.iter().map(sway).collect(),
            ),
        ];
        let table = |(title, header, rows)| ReportTable::new(Topic::Wins, tell(title), tell(header), rows);
        tables.into_iter().filter_map(table).collect()
    }

    pub fn as_json(&self) -> Json {
        let value =
            |pick: &Pick| (pick.name.clone(), json!(pick.after.as_ref().or(pick.before.as_ref()).map(|it| typed(it))));
        let result = |Confirmed { aim, before, after, games, seed }: &Confirmed| {
            let bots: Vec<String> = aim.bots.iter().map(ToString::to_string).collect();
            json!({
                "player": aim.player, "bots": bots, "target": aim.band, "before": before,
                "rate": after.rate, "low": after.low, "high": after.high, "games": games, "seed": seed,
            })
        };
        let sway = |Sway { name, values: [present, low, high], shift, .. }: &Sway| json!({ "name": name, "value": typed(present), "from": typed(low), "to": typed(high), "shift": shift });
        json!({
            "level": self.level,
            "met": self.is_met,
            "values": self.picks.iter().map(value).collect::<Map<_, _>>(),
            "changed": self.changes().map(|(name, _)| name).collect::<Vec<_>>(),
            "confirmed": self.results.first().filter(|first| first.games > 0).map(result),
            "targets": self.results.iter().map(result).collect::<Json>(),
            "ranking": self.ranking.iter().map(sway).collect::<Json>(),
            "games": self.games_played,
            "stopped": self.was_stopped,
        })
    }
}

/// A whole number or a truth as such, and anything else as it is written.
fn typed(text: &str) -> Json {
    text.parse::<i64>().map(Json::from).or(text.parse::<bool>().map(Json::from)).unwrap_or_else(|_| text.into())
}

fn bots(aim: &Aim) -> String {
    let mut names: Vec<String> = aim.bots.iter().map(ToString::to_string).collect();
    if names.iter().all(|name| *name == names[0]) {
        names.truncate(1);
    }
    names.join(",")
}

fn band(aim: &Aim) -> Message {
    let [least, most] = aim.band.map(whole_percent);
    if least == most { least } else { msg!("tune-band", least = least, most = most) }
}
