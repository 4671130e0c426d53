//! The story as a save keeps it: in words, in each of the game's languages, so that it outlives the rules that made it.

use std::sync::Arc;

use super::story::ORDER;
use super::{Line, Narrator, tell};
use crate::game::save::{Passage, StoredStory, Telling, json_bytes};
use crate::game::{Game, Journal, JournalEntry, Refusal, Save};
use crate::source::limits;

/// How far ahead a line of one reader's story is looked for among those of the others.
const LOOKAHEAD: usize = 32;
/// The bytes left free in a save for the paths of packs and the checksum, which are written later.
const ROOM_FOR_PATHS: u64 = 1 << 16;
const HEADING: &str = "# ";
const PLAIN_LINE: &str = "- ";

impl Game {
    pub(crate) fn try_save(&self) -> Result<Save, Refusal> {
        let mut save = self.save_without_story()?;
        if let Some(journal) = &self.journal {
            save.0.story = self.story_to_store(journal)?;
            // The game matters more than its story.
            if json_bytes(&save.0, 0) > limits::SAVE_BYTES - ROOM_FOR_PATHS {
                save.0.story.clear();
            }
        }
        Ok(save)
    }

    fn story_to_store(&self, journal: &Journal) -> Result<StoredStory, Refusal> {
        let (content, mut story) = (&self.ruleset().content, StoredStory::new());
        let (languages, readers) = (content.languages(), self.players().len() + 1);
        if journal.bytes() * languages.len() * readers > 2 * limits::STORY_BYTES {
            return Ok(story);
        }
        let (earlier, since) = journal.entries().split_at(self.timeline.start().journal_length);
        for code in languages {
            let language = content.try_in_language(code)?.language;
            let narrator = self.ruleset().narrator_in(&language);
            let earlier = [self.saved_passages(code), &passages(&narrator, earlier)].concat();
            story.insert(code.into(), Telling { earlier, since: passages(&narrator, since) });
        }
        Ok(story)
    }

    /// The story that came with a save, in a language or else in any that the save had.
    fn saved_passages(&self, language: &str) -> &[Passage] {
        let story = &self.timeline.origin().story;
        story.get(language).or(story.values().next()).map_or(&[], |telling| &telling.earlier)
    }

    pub(super) fn saved_story(&self, viewer: Option<usize>) -> Vec<Line> {
        let passages = self.saved_passages(&self.ruleset().content.language.code).iter();
        let known = passages.filter(|passage| passage.only.is_empty() || passage.only.contains(&viewer));
        known.flat_map(|passage| &passage.lines).map(|line| read_line(line)).collect()
    }
}

/// Every reader's story in one, with the lines that they share written once.
fn passages(narrator: &Narrator, entries: &[Arc<JournalEntry>]) -> Vec<Passage> {
    let readers: Vec<Option<usize>> = [None].into_iter().chain((0..narrator.config.players).map(Some)).collect();
    let mut merged: Vec<(Line, Vec<Option<usize>>)> = Vec::new();
    for &reader in &readers {
        let mut theirs = std::mem::take(&mut merged).into_iter();
        for line in tell(narrator, entries, reader) {
            match theirs.as_slice().iter().take(LOOKAHEAD).position(|known| known.0 == line) {
                Some(at) => merged.extend(theirs.by_ref().take(at + 1)),
                None => merged.push((line, Vec::new())),
            }
            if let Some((_, its_readers)) = merged.last_mut() {
                its_readers.push(reader);
            }
        }
        merged.extend(theirs);
    }
    let passage = |lines: &[(Line, Vec<Option<usize>>)]| Passage {
        only: if lines[0].1 == readers { Vec::new() } else { lines[0].1.clone() },
        lines: lines.iter().map(|(line, _)| write_line(line)).collect(),
    };
    merged.chunk_by(|one, other| one.1 == other.1).map(passage).collect()
}

fn write_line(line: &Line) -> String {
    format!("{}{}{}", " ".repeat(line.depth), if line.is_heading { HEADING } else { PLAIN_LINE }, line.text)
}

fn read_line(stored: &str) -> Line {
    let marked = stored.trim_start_matches(' ');
    let text = marked.strip_prefix(HEADING).or(marked.strip_prefix(PLAIN_LINE)).unwrap_or(marked).into();
    Line { depth: (stored.len() - marked.len()).min(ORDER + 1), is_heading: marked.starts_with(HEADING), text }
}
