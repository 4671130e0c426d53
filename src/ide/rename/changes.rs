//! Replacements gathered from several games, which may share files.

use std::collections::BTreeMap;

use crate::ide::analysis::Analysis;
use crate::ide::place::{Edit, EditorFile};
use crate::source::Span;
use crate::source::files::Overlay;

#[derive(Default)]
pub struct Changes(BTreeMap<EditorFile, ChangedFile>);

struct ChangedFile {
    text: String,
    /// By where each starts and ends.
    edits: BTreeMap<(u32, u32), Edit>,
}

impl Changes {
    pub fn replace(&mut self, game: &Analysis, span: Span, text: String) {
        let untouched = || ChangedFile { text: game.text(span.file).into(), edits: BTreeMap::new() };
        let file = self.0.entry(game.file(span.file).clone()).or_insert_with(untouched);
        file.edits.insert((span.start, span.end), Edit { place: game.place(span), text });
    }

    /// Where an offset ends up.
    pub fn moved(&self, file: &EditorFile, offset: u32) -> u32 {
        let before = self.0.get(file).into_iter().flat_map(|file| file.edits.range(..(offset, 0)));
        before
            .fold(offset, |offset, ((start, end), edit)| (offset + edit.text.len() as u32).saturating_sub(end - start))
    }

    pub fn over(&self, overlay: &Overlay) -> Overlay {
        let mut overlay = overlay.clone();
        for (file, ChangedFile { text, edits }) in &self.0 {
            let mut text = text.clone();
            for (&(start, end), edit) in edits.iter().rev() {
                text.replace_range(start as usize..end as usize, &edit.text);
            }
            overlay.insert(file.path(), &text);
        }
        overlay
    }

    pub fn into_edits(self) -> Vec<Edit> {
        self.0.into_values().flat_map(|file| file.edits.into_values()).collect()
    }
}
