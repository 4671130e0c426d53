//! Keeps translations with their texts, whose keys and placeholders are made from names.

use std::collections::{HashMap, HashSet};

use fluent_syntax::ast::{InlineExpression, Message};

use super::changes::Changes;
use crate::compile::syntax::ast::Wording;
use crate::compile::translation::{Translation, values_in};
use crate::ide::analysis::Analysis;
use crate::ide::place::EditorFile;
use crate::source::{FileId, Span};

/// A renaming leaves the texts of a pack in their order, so those before and after pair up.
pub fn follow(before: &Analysis, after: &Analysis, changes: &mut Changes) {
    let main = before.content.program.main_pack;
    let (Some(old), Some(new)) = (before.content.catalogues.get(main), after.content.catalogues.get(main)) else {
        return;
    };
    let languages: HashSet<&str> = old.languages().collect();
    for (language, file) in languages.into_iter().filter_map(|language| Some((language, old.file(language)?))) {
        if let EditorFile::Own(_) = before.file(file) {
            let translation = Translation::read(language, before.text(file));
            Follower { game: before, file, changes }.follow(&translation, &old.wordings, &new.wordings);
        }
    }
}

struct Follower<'a> {
    game: &'a Analysis,
    file: FileId,
    changes: &'a mut Changes,
}

impl Follower<'_> {
    fn follow(&mut self, translation: &Translation, old: &[Wording], new: &[Wording]) {
        let mut keys = HashMap::new();
        for (standing, (old, new)) in translation.standings(old).iter().zip(old.iter().zip(new)) {
            let Some(message) = standing.message() else { continue };
            if message.id.name == old.key && old.key != new.key {
                keys.insert(message.id.name, &new.key);
            }
            for (old, new) in old.placeholders.iter().zip(&new.placeholders).filter(|(old, new)| old != new) {
                self.rename_placeholder(message, old, new);
            }
        }
        for message in translation.messages() {
            let quoted = values_in(message).into_iter().filter_map(|value| match value {
                InlineExpression::MessageReference { id, .. } => Some(id.name),
                _ => None,
            });
            for key in quoted.chain([message.id.name]) {
                if let Some(new) = keys.get(key) {
                    self.replace(key, new);
                }
            }
        }
    }

    fn rename_placeholder(&mut self, message: &Message<&str>, old: &str, new: &str) {
        for value in values_in(message) {
            // `$unit-gender` asks about `$unit`.
            if let InlineExpression::VariableReference { id } = value
                && id.name.split('-').next() == Some(old)
            {
                self.replace(&id.name[..old.len()], new);
            }
        }
        // Its comment has the text that it translates.
        for line in message.comment.iter().flat_map(|comment| &comment.content) {
            for (_, placeholder) in line.match_indices(&format!("{{ ${old} }}")) {
                self.replace(placeholder, &format!("{{ ${new} }}"));
            }
        }
    }

    /// `part` is a slice of the file's text.
    fn replace(&mut self, part: &str, new: &str) {
        let start = part.as_ptr() as usize - self.game.text(self.file).as_ptr() as usize;
        self.changes.replace(self.game, Span::new(self.file, start, start + part.len()), new.into());
    }
}
