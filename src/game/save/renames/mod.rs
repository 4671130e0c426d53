//! Brings stored names up to date with the content, by the renames that its packs declare.
//!
//! Whatever is stored is read three times: to learn which names it holds, to find what each has become and which of them
//! compete for one name of today, and to write the new names. Each different name is resolved once.
//!
//! Invariant: no name is left to mean something else than it did. One that has no heir, and that something else bears
//! today, becomes `former NAME`. Nothing can read that, so it is reported as lost like any other unknown name.

mod finder;
mod lines;
mod spelling;
mod trail;

use std::collections::HashMap;

use finder::{HeirFinder, Holdings, Presence, StoredSpace};
use lines::RenameLines;
use spelling::{Respelled, Respeller};

use super::Snapshot;
use super::format::{SavedPack, Stored};
use crate::compile::ir::StorableName;
use crate::compile::pack::NamePath;
use crate::game::Content;

/// A copy of a save, with each name as the content spells it today.
pub fn follow(save: &Stored, content: &Content) -> Stored {
    Renames { saved_packs: &save.packs, ..Renames::since(&save.renamed, content) }.apply(|names| names.save(save))
}

/// The renames between the moment when something was stored and today.
pub struct Renames<'a> {
    content: &'a Content,
    /// The renames that the content declared at that moment.
    followed: &'a [(String, String)],
    /// The packs of that moment. Only a save has them.
    saved_packs: &'a [SavedPack],
}

/// The stored name with the best claim to a name of today.
struct NameClaim {
    strength: (Presence, Vec<usize>),
    written: String,
}

impl<'a> Renames<'a> {
    pub fn since(followed: &'a [(String, String)], content: &'a Content) -> Self {
        Self { content, followed, saved_packs: &[] }
    }

    pub fn snapshot(&self, snapshot: &mut Snapshot) {
        if !snapshot.is_empty() {
            *snapshot = self.apply(|names| names.snapshot(snapshot, Presence::Owner));
        }
    }

    /// The ids that some levels have today, in the same order.
    pub fn levels(&self, ids: &[&str]) -> Vec<String> {
        self.apply(|names| ids.iter().map(|id| names.level(id)).collect())
    }

    /// `respell` copies what is stored, and passes each of its names through a respeller.
    fn apply<T>(&self, respell: impl Fn(&mut Respeller) -> T) -> T {
        let lines = RenameLines::since(self.followed, self.content);
        let pass = |name: &mut dyn FnMut(StoredSpace, &str, Presence) -> Respelled| {
            respell(&mut Respeller { program: &self.content.program, quotations: &lines.quotations, name })
        };
        let mut holdings = Holdings::default();
        pass(&mut |space, written, presence| {
            holdings.add(space, written, presence);
            Respelled::default()
        });

        let finder = HeirFinder::new(self.content, &lines, &holdings, self.saved_packs);
        // An id is written without its pack, so it competes only with other ids.
        let mut claims: HashMap<(StorableName, bool), NameClaim> = HashMap::new();
        pass(&mut |space, written, _| {
            let Some(heir) = finder.heir(space, written) else { return Respelled::default() };
            let (key, strength) =
                ((heir.name, space.is_of_ids()), (holdings.presence(space, written), heir.moves.clone()));
            if claims.get(&key).is_none_or(|best| best.strength < strength) {
                claims.insert(key, NameClaim { strength, written: written.into() });
            }
            Respelled { text: String::new(), meaning: Some(heir.name.what) }
        });

        pass(&mut |space, written, _| {
            let Some(heir) = finder.heir(space, written) else {
                let is_taken = finder.is_borne_today(space, written);
                return Respelled { text: if is_taken { former(written) } else { written.into() }, meaning: None };
            };
            // Two definitions can become one, unless the loser has state of its own, which has nowhere to go.
            let can_merge = space.is_of_things() && holdings.presence(space, written) < Presence::Owner;
            if !can_merge && claims.get(&(heir.name, space.is_of_ids())).is_some_and(|best| best.written != written) {
                return Respelled { text: former(written), meaning: None };
            }
            let text = match NamePath::parse(written).pack {
                _ if !space.is_of_ids() => heir.name.stored.into(),
                Some(_) => format!("{}::{}", finder.pack_name(&heir.name), heir.name.path()),
                None => heir.name.path().into(),
            };
            Respelled { text, meaning: Some(heir.name.what) }
        })
    }
}

fn former(name: &str) -> String {
    format!("former {name}")
}
