//! Writes a translation's file anew: every text in order, with all that the translator has done so far.

use std::collections::HashSet;
use std::fmt::Write;

use fluent_syntax::ast::{Entry, Identifier, Message, Resource};

use super::Catalogue;
use super::catalogue::Origin;
use super::file::{SOURCE, UNKNOWN_SOURCE, UNTRANSLATED, WAS, comment, is_untranslated};
use super::lacking::Coverage;
use super::matching::Proof;
use super::reading::Slot;
use crate::source::Sources;

/// The titles of the parts that are no file of a pack. They are part of the format, so they are in one language.
const LEFT_OVER: &str = "No text of this pack has these keys";
const OWN_TITLE: &str = "Fronde: ";

#[derive(Default)]
pub struct Update {
    pub text: String,
    pub translated: usize,
    pub missing: usize,
    pub to_review: usize,
    /// The entries that had no `# source:` line, and now have that of the text with their key.
    pub taken_on_trust: usize,
    /// The names of a pack in its own language, which get only forms.
    pub nouns: usize,
    /// Whether it has texts of other packs, or Fronde's messages.
    pub has_others: bool,
}

pub struct Request<'a> {
    pub pack: usize,
    pub language: &'a str,
    /// Whether to list Fronde's messages for authors too.
    pub with_tools: bool,
    /// The forms that a name is taken to have, for its author to correct.
    pub guess_forms: &'a dyn Fn(&str) -> Vec<(&'static str, &'static str)>,
}

fn written(entry: Entry<&str>) -> String {
    fluent_syntax::serializer::serialize(&Resource { body: vec![entry] }).trim().to_owned()
}

fn renamed(entry: &Message<&str>, key: &str) -> String {
    written(Entry::Message(Message { id: Identifier { name: key }, ..entry.clone() }))
}

/// Gives none if the present file cannot be read whole, since rewriting it would lose a part.
pub fn updated_file(request: &Request, catalogues: &[Catalogue], sources: &Sources) -> Option<Update> {
    let coverage = Coverage::of(request.pack, request.language, catalogues, sources, true)?;
    let (reading, mut keys) = (&coverage.reading, HashSet::new());
    let file = &reading.translation;
    if !file.errors.is_empty() || !file.messages().all(|entry| keys.insert(entry.id.name)) {
        return None;
    }
    // A sheet's file may have any name.
    let titles: HashSet<String> =
        reading.slots.iter().map(|slot| title(slot, slot.pack == Some(request.pack), catalogues, sources)).collect();
    let is_a_title = |line: &&str| {
        [".fronde", "pack.toml"].iter().any(|end| line.ends_with(end))
            || titles.contains(&format!("## {line}"))
            || line.starts_with(OWN_TITLE)
            || *line == LEFT_OVER
    };
    let is_the_translators = |entry: &&Entry<&str>| match entry {
        Entry::Message(_) => false,
        Entry::GroupComment(title) => !title.content.iter().all(is_a_title),
        _ => true,
    };
    let (quoted, left_over) = reading.other_entries();
    let kept =
        file.entries.iter().filter(is_the_translators).cloned().chain(quoted.into_iter().cloned().map(Entry::Message));
    let (mut parts, mut update, mut last_title): (Vec<String>, _, _) =
        (kept.map(written).collect(), Update::default(), None);
    let is_in_its_own_language = request.language == catalogues[request.pack].language;
    for slot in &reading.slots {
        let is_own = slot.pack == Some(request.pack);
        let is_wanted = slot.text.is_needed || (request.with_tools && slot.pack.is_none());
        let is_to_translate = is_wanted && coverage.depends_on_this_file(slot);
        let gets_forms = is_own && is_in_its_own_language && is_wanted && slot.text.is_a_noun;
        let is_worth_keeping = slot
            .entry
            .as_ref()
            .is_some_and(|(entry, _)| !is_untranslated(entry) || coverage.depends_on_this_file(slot));
        if !is_worth_keeping && !is_to_translate && !gets_forms {
            continue;
        }
        let title = Some(title(slot, is_own, catalogues, sources));
        if title != last_title {
            parts.extend(title.clone());
            last_title = title;
        }
        let new_entry = || match gets_forms {
            true => (request.guess_forms)(&slot.text.source)
                .iter()
                .map(|(form, value)| format!("\n    .{form} = {value}"))
                .collect(),
            false => format!(" {UNTRANSLATED}"),
        };
        let entry = match slot.entry.as_ref().filter(|_| is_worth_keeping) {
            Some((entry, _)) => renamed(&Message { comment: None, ..entry.clone() }, &slot.key),
            None => format!("{} ={}", slot.key, new_entry()),
        };
        parts.push(comments(slot) + &entry);
        update.count(slot, is_to_translate || (is_worth_keeping && coverage.depends_on_this_file(slot)));
        update.has_others |= !is_own;
    }
    parts.extend((!left_over.is_empty()).then(|| format!("## {LEFT_OVER}")));
    // The key of an entry that is left over may have gone to a text that has moved there.
    let mut taken: HashSet<String> = reading.slots.iter().map(|slot| slot.key.to_string()).collect();
    for entry in left_over {
        let mut key = entry.id.name.to_owned();
        while (key != entry.id.name && keys.contains(&*key)) || !taken.insert(key.clone()) {
            key.insert_str(0, "old-");
        }
        parts.push(renamed(entry, &key));
    }
    update.text = parts.join("\n\n") + "\n";
    Some(update)
}

impl Update {
    fn count(&mut self, slot: &Slot, needs_words: bool) {
        let has_an_entry = slot.entry.as_ref().is_some_and(|(entry, _)| !is_untranslated(entry));
        self.taken_on_trust += usize::from(slot.is_taken_on_trust());
        *match slot.usable() {
            None if has_an_entry => &mut self.to_review,
            _ if slot.is_begun() => &mut self.translated,
            _ if needs_words => &mut self.missing,
            _ => &mut self.nouns,
        } += 1;
    }
}

fn title(slot: &Slot, is_own: bool, catalogues: &[Catalogue], sources: &Sources) -> String {
    match slot.text.origin {
        Origin::Fronde(file) => format!("## {OWN_TITLE}{file}"),
        Origin::Pack(span) => {
            let file = sources.file(span.file);
            let name = file.path.rsplit('/').next().unwrap_or_default();
            if is_own { format!("## {name}") } else { format!("## {}: {name}", catalogues[file.pack].name) }
        }
    }
}

/// The translator's own, then the text, then the one that the entry was made for if that may be another.
fn comments(slot: &Slot) -> String {
    let theirs = slot.entry.iter().flat_map(|(entry, _)| &entry.comment).flat_map(|lines| &lines.content);
    let is_theirs = |line: &&&str| !line.starts_with(SOURCE.trim_end()) && !line.starts_with(WAS.trim_end());
    let mut lines: String = theirs.filter(is_theirs).map(|line| format!("# {line}\n")).collect();
    let _ = writeln!(lines, "# {SOURCE}{}", slot.text.source);
    if let Some((entry, Proof::Changed | Proof::Doubtful)) =
        slot.entry.as_ref().filter(|(entry, _)| !is_untranslated(entry))
    {
        let _ = writeln!(lines, "# {WAS}{}", comment(entry, WAS).or(comment(entry, SOURCE)).unwrap_or(UNKNOWN_SOURCE));
    }
    lines
}
