//! Keeps translations with their texts, whose keys and placeholders are made from names.

use std::collections::HashMap;

use fluent_syntax::ast::{InlineExpression, Message};

use super::changes::Changes;
use crate::compile::translation::{Reading, values_in};
use crate::ide::analysis::Analysis;
use crate::ide::place::EditorFile;
use crate::source::{FileId, Span};

/// A renaming leaves the texts of a pack in their order, so those before and after pair up.
pub fn follow(before: &Analysis, after: &Analysis, changes: &mut Changes) {
    let main = before.content.program.main_pack;
    let (old, new) = (&before.content, &after.content);
    let languages = old.catalogues.get(main).into_iter().flat_map(|catalogue| &catalogue.files);
    for (language, file) in languages.filter(|(_, file)| matches!(before.file(*file), EditorFile::Own(_))) {
        let [old, new] = [old, new].map(|content| {
            let readings = Reading::of_each(language, &content.catalogues, &content.sources, None);
            readings.into_iter().find(|reading| reading.pack == main)
        });
        if let (Some(old), Some(new)) = (old, new) {
            Follower { game: before, file: *file, changes }.follow(&old, &new);
        }
    }
}

struct Follower<'a> {
    game: &'a Analysis,
    file: FileId,
    changes: &'a mut Changes,
}

impl Follower<'_> {
    fn follow(&mut self, before: &Reading, after: &Reading) {
        let mut keys = HashMap::new();
        for (old, new) in before.slots.iter().zip(&after.slots) {
            let Some((message, _)) = &old.entry else { continue };
            if message.id.name == old.key && old.key != new.key {
                keys.insert(message.id.name, &new.key);
            }
            for (old, new) in old.text.placeholders.iter().zip(&new.text.placeholders).filter(|(old, new)| old != new) {
                self.rename_placeholder(message, old, new);
            }
        }
        for message in before.translation.messages() {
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
        // The comment above a message quotes the original text, with its placeholders.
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
