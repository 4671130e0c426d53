//! One of a session's games, with the view that each of its players has been sent.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde_json::{Map, Value as Json, json};

use super::{EVERYONE, replies, viewer};
use crate::game::{Game, Refusal};
use crate::present::{Event, View};
use crate::source::{closest, msg};
use crate::tools::bots::Bot;

pub struct HostedGame {
    pub game: Game,
    /// The game as it was when the session took it in. Each view starts there, when it is first asked for.
    opening: Game,
    /// By viewer, with the events that they have not yet been sent.
    views: BTreeMap<Option<usize>, (View, Vec<Event>)>,
}

impl HostedGame {
    pub fn new(game: Game) -> Self {
        Self { opening: game.clone(), game, views: BTreeMap::new() }
    }

    /// Views are brought up to date only when they are asked for.
    fn catch_up(&mut self, player: &str) -> Result<&mut (View, Vec<Event>), Refusal> {
        let viewer = viewer(&self.game, player)?;
        let watched = match self.views.entry(viewer) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert((self.opening.try_view(viewer)?, Vec::new())),
        };
        match watched.0.try_update(&self.game) {
            Ok(events) => watched.1.extend(events),
            // It would meet the same fault each time, so it starts afresh.
            Err(error) => {
                *watched = (self.game.try_view(viewer)?, Vec::new());
                return Err(error);
            }
        }
        Ok(watched)
    }

    pub fn view(&mut self, player: &str) -> Result<Json, Refusal> {
        let (view, unsent) = self.catch_up(player)?;
        unsent.clear();
        let state: Map<_, _> = view.iter().map(|(name, value)| (name.into(), replies::value(value))).collect();
        Ok(json!({ "state": state }))
    }

    pub fn events(&mut self, player: &str) -> Result<Json, Refusal> {
        let events = std::mem::take(&mut self.catch_up(player)?.1);
        Ok(json!({ "events": events.iter().map(|event| replies::event(&self.game, event)).collect::<Json>() }))
    }

    fn require_turn_of(&self, player: &str) -> Result<(), Refusal> {
        match (viewer(&self.game, player)?, self.game.deciding()) {
            (_, None) => Err(Refusal::Request(msg!("session-game-over"))),
            (Some(asking), Some(due)) if asking != due => {
                Err(Refusal::Request(msg!("session-not-their-choice", player = self.game.players()[due])))
            }
            _ => Ok(()),
        }
    }

    pub fn choice(&mut self, player: &str) -> Result<Json, Refusal> {
        self.require_turn_of(player)?;
        let ids = self.catch_up(player)?.0.option_ids();
        Ok(json!(self.game.try_choice()?.map(|choice| replies::choice(&self.game, &choice, &ids))))
    }

    pub fn decide(&mut self, player: &str, option: &Json) -> Result<Json, Refusal> {
        self.require_turn_of(player)?;
        let rank = match option {
            Json::String(id) => {
                let ids = self.catch_up(player)?.0.option_ids();
                ids.iter().position(|offered| offered == id).ok_or_else(|| {
                    Refusal::Request(match closest(id, ids.iter().map(String::as_str)) {
                        Some(near) => msg!("session-misspelt-option", id = id, near = near),
                        None => msg!("session-unknown-option", id = id),
                    })
                })?
            }
            _ => (option.as_u64().and_then(|rank| usize::try_from(rank).ok()))
                .ok_or_else(|| Refusal::Request(msg!("session-bad-option")))?,
        };
        self.game.try_decide(rank)?;
        Ok(replies::status(&self.game))
    }

    pub fn take_back(&mut self, player: &str) -> Result<Json, Refusal> {
        self.require_turn_of(player)?;
        if !self.game.try_take_back()? {
            return Err(Refusal::Request(msg!("session-nothing-to-take-back")));
        }
        Ok(replies::status(&self.game))
    }

    pub fn let_a_bot_play(&mut self, bot: Bot) -> Result<Json, Refusal> {
        self.require_turn_of(EVERYONE)?;
        bot.play(&mut self.game)?;
        Ok(replies::status(&self.game))
    }
}
