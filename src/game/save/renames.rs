//! Brings the names in a save up to date with what manifests declare under `[renamed]`.

use serde_json::Value as Json;
use unicode_normalization::UnicodeNormalization;

use super::Snapshot;
use super::format::{Step, Stored};
use crate::game::Content;

pub fn follow(save: &Stored, content: &Content) -> Stored {
    let renames = Renames::since(&save.renamed, content);
    let mut save = save.clone();
    save.level
        .iter_mut()
        .chain(save.settings.iter_mut().flat_map(|(name, value)| [name, value]))
        .for_each(|name| renames.name(name));
    renames.snapshot(&mut save.state);
    renames.snapshot(&mut save.legacy);
    for step in &mut save.history {
        match step {
            Step::Position(state) => renames.snapshot(state),
            Step::Choice(made) => {
                [&mut made.option, &mut made.player].into_iter().for_each(|name| renames.name(name));
                made.changes.iter_mut().for_each(|(_, changes)| renames.snapshot(changes));
            }
        }
    }
    save
}

pub struct Renames<'a> {
    pairs: Vec<&'a (String, String)>,
    /// The state that exists today. A word in its name may be the old name of something else.
    current: std::collections::HashSet<String>,
}

fn is_in_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl<'a> Renames<'a> {
    pub fn since(applied: &[(String, String)], content: &'a Content) -> Self {
        let pairs = content.renames().filter(|rename| !applied.contains(rename) && !rename.0.is_empty()).collect();
        let variables = content.program.variables.values().map(|variable| variable.full_name.clone());
        let made = content.program.kinds.values().map(|kind| format!("(made {})", kind.name));
        Self { pairs, current: variables.chain(made).chain(["(dice)".into()]).collect() }
    }

    /// The latest name of something that may have been renamed several times. Two names may also have been swapped.
    fn latest<'n>(&'n self, old: &'n str) -> &'n str {
        let mut seen = vec![old];
        while let Some((_, new)) =
            self.pairs.iter().find(|rename| rename.0 == seen[seen.len() - 1] && !seen.contains(&&*rename.1))
        {
            seen.push(new);
        }
        seen[seen.len() - 1]
    }

    /// Replaces whole names only, the longest first.
    fn name(&self, text: &mut String) {
        let old: String = text.nfc().collect();
        let mut rest = old.as_str();
        text.clear();
        while let Some(first) = rest.chars().next() {
            let starts_here =
                |name: &&String| rest.strip_prefix(*name).is_some_and(|after| !after.starts_with(is_in_a_name));
            let found = self.pairs.iter().map(|rename| &rename.0).filter(starts_here).max_by_key(|name| name.len());
            let length = found.map_or_else(
                || rest.find(|letter| !is_in_a_name(letter)).unwrap_or(rest.len()).max(first.len_utf8()),
                String::len,
            );
            text.push_str(self.latest(&rest[..length]));
            rest = &rest[length..];
        }
    }

    pub fn snapshot(&self, snapshot: &mut Snapshot) {
        for (mut key, mut value) in std::mem::take(snapshot) {
            let mut path = key.split_off(key.find('[').unwrap_or(key.len()));
            if !self.current.contains(&key) {
                self.name(&mut key);
            }
            self.name(&mut path);
            key += &path;
            let names =
                if let Json::Array(names) = &mut value { &mut names[..] } else { std::slice::from_mut(&mut value) };
            for name in names {
                if let Json::String(name) = name {
                    self.name(name);
                }
            }
            snapshot.insert(key, value);
        }
    }
}
