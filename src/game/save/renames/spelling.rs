//! Finds the names in what is stored, and copies it with each one respelled.

use serde_json::Value as Json;
use unicode_normalization::UnicodeNormalization;

use super::finder::{Presence, StoredSpace};
use crate::compile::ir::{Program, Storable, ValueSource};
use crate::game::save::Snapshot;
use crate::game::save::format::{Made, Step, Stored};
use crate::game::save::snapshot::{MADE, made_key};

pub struct Respeller<'a> {
    pub program: &'a Program,
    /// Pieces of text to replace as they stand, the longest first.
    pub quotations: &'a [(String, String)],
    pub name: &'a mut dyn FnMut(StoredSpace, &str, Presence) -> Respelled,
}

#[derive(Default)]
pub struct Respelled {
    pub text: String,
    /// What it names today, if that is known.
    pub meaning: Option<Storable>,
}

fn is_in_a_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl Respeller<'_> {
    pub fn save(&mut self, save: &Stored) -> Stored {
        let mut setting = |(name, value): &(String, String)| {
            let is_a_text = value.contains('"');
            let value =
                if is_a_text { value.clone() } else { self.text(value, &[StoredSpace::Id], Presence::Value).text };
            (self.text(name, &[StoredSpace::Setting], Presence::Owner).text, value)
        };
        Stored {
            fronde_save: save.fronde_save,
            checksum: save.checksum.clone(),
            packs: save.packs.clone(),
            players: save.players,
            seed: save.seed,
            renamed: save.renamed.clone(),
            story: save.story.clone(),
            seats: save.seats.clone(),
            remarks: save.remarks.clone(),
            summary: save.summary.clone(),
            settings: save.settings.iter().map(&mut setting).collect(),
            level: save.level.as_ref().map(|level| self.level(level)),
            legacy: self.snapshot(&save.legacy, Presence::Past),
            state: self.snapshot(&save.state, Presence::Owner),
            history: save.history.iter().map(|step| self.step(step)).collect(),
        }
    }

    pub fn level(&mut self, id: &str) -> String {
        self.text(id, &[StoredSpace::Level], Presence::Owner).text
    }

    fn step(&mut self, step: &Step) -> Step {
        let made = match step {
            Step::Position(state) => return Step::Position(self.snapshot(state, Presence::Past)),
            Step::Choice(made) => made,
        };
        // Fronde's own words open an option in brackets, as in `(grant) bread`.
        let own_words = if made.option.starts_with('(') { made.option.find(')').map_or(0, |at| at + 1) } else { 0 };
        let (own_words, names) = made.option.split_at(own_words);
        let changes = made.changes.iter().map(|(phase, state)| (phase.clone(), self.snapshot(state, Presence::Past)));
        Step::Choice(Made {
            turn: made.turn,
            changes: changes.collect(),
            player: self.text(&made.player, &[StoredSpace::Id], Presence::Past).text,
            option: own_words.to_owned() + &self.text(names, &[StoredSpace::Option], Presence::Past).text,
        })
    }

    /// `presence` is that of the names in its keys.
    pub fn snapshot(&mut self, snapshot: &Snapshot, presence: Presence) -> Snapshot {
        snapshot.iter().map(|(key, value)| self.entry(key, value, presence)).collect()
    }

    fn entry(&mut self, key: &str, value: &Json, presence: Presence) -> (String, Json) {
        let (head, indices) = key.split_at(key.find('[').unwrap_or(key.len()));
        let (mut index_spaces, mut value_space) = (Vec::new(), StoredSpace::Thing(None));
        let head = if let Some((_, quoted)) = self.quotations.iter().find(|(old, _)| old == head) {
            quoted.clone()
        } else if let Some(kind) = head.strip_prefix(MADE).and_then(|rest| rest.strip_suffix(')')) {
            let kind = self.text(kind, &[StoredSpace::Kind], presence).text;
            value_space = self.things_of(&kind);
            index_spaces.push(value_space);
            made_key(&kind)
        } else if head.starts_with('(') {
            head.into()
        } else {
            let variable = self.text(head, &[StoredSpace::Variable], presence);
            if let Some(Storable::Variable(id)) = variable.meaning {
                let types = ValueSource::Variable(id).parameters(self.program);
                index_spaces.extend(types.iter().map(|ty| StoredSpace::Thing(ty.base.kind())));
                value_space = StoredSpace::Thing(self.program.variables[id].ty.base.kind());
            }
            variable.text
        };
        let key = head + &self.text(indices, &index_spaces, presence).text;
        let mut respelled = |value: &Json| match value {
            Json::String(names) => self.text(names, &[value_space], presence.min(Presence::Value)).text.into(),
            Json::Object(_) => self.stored_text(value),
            other => other.clone(),
        };
        (key, if let Json::Array(members) = value { members.iter().map(respelled).collect() } else { respelled(value) })
    }

    /// The space of a kind's definitions, or of any definition if no kind has this name today.
    fn things_of(&self, kind: &str) -> StoredSpace {
        StoredSpace::Thing(self.program.kinds.iter().find(|(_, it)| it.name == kind).map(|(id, _)| id))
    }

    /// The value of a `Text`, whose parts may name things.
    fn stored_text(&mut self, value: &Json) -> Json {
        let mut copy = value.clone();
        for part in copy.get_mut("parts").and_then(Json::as_array_mut).into_iter().flatten() {
            let (Some(kind), Some(thing)) = (part["kind"].as_str(), part["thing"].as_str()) else { continue };
            let kind = self.text(kind, &[StoredSpace::Kind], Presence::Past).text;
            let space = self.things_of(&kind);
            *part = serde_json::json!({ "kind": kind, "thing": self.text(thing, &[space], Presence::Past).text });
        }
        copy
    }

    /// Respells text such as `[spy #2, halles]` or `curfew(halles)`. `spaces` has the space of each name between its
    /// commas, as far as they are known. The meaning is that of its last name.
    fn text(&mut self, text: &str, spaces: &[StoredSpace], presence: Presence) -> Respelled {
        let text: String = text.nfc().collect();
        let (mut rest, mut copy, mut rank, mut brackets) = (&*text, Respelled::default(), 0, 0_usize);
        while let Some(first) = rest.chars().next() {
            let opens = |old: &str| rest.strip_prefix(old).is_some_and(|after| !after.starts_with(is_in_a_word));
            if let Some((old, new)) = self.quotations.iter().find(|(old, _)| opens(old)) {
                copy.text += new;
                rest = &rest[old.len()..];
                continue;
            }
            match first {
                '(' => brackets += 1,
                ')' => brackets = brackets.saturating_sub(1),
                ',' if brackets == 0 => rank += 1,
                _ => {}
            }
            let is_a_sign = |sign: char| "()[],#".contains(sign);
            if is_a_sign(first) || first.is_whitespace() {
                copy.text.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            }
            let piece = rest[..rest.find(is_a_sign).unwrap_or(rest.len())].trim_end();
            let space = match spaces {
                [StoredSpace::Id] => StoredSpace::Id,
                _ if brackets > 0 => StoredSpace::Thing(None),
                _ => spaces.get(rank).copied().unwrap_or(StoredSpace::Thing(None)),
            };
            let respelled = self.piece(piece, space, presence);
            copy = Respelled { text: copy.text + &respelled.text, meaning: respelled.meaning };
            rest = &rest[piece.len()..];
        }
        copy
    }

    /// A name, a number, or an entry of a tally such as `2 armed`.
    fn piece(&mut self, piece: &str, space: StoredSpace, presence: Presence) -> Respelled {
        let path = piece.rsplit_once("::").map_or(piece, |(_, path)| path);
        match path.split_once(' ') {
            Some((count, id)) if count.parse::<i64>().is_ok() => {
                let text =
                    piece[..piece.len() - id.len()].to_owned() + &(self.name)(StoredSpace::Id, id, Presence::Past).text;
                Respelled { text, meaning: None }
            }
            None if path.parse::<i64>().is_ok() => Respelled { text: piece.into(), meaning: None },
            _ => (self.name)(space, piece, presence),
        }
    }
}
