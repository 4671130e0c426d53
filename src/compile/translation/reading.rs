//! One pack's file for one language, read against every text that it may translate.

use fnv::{FnvHashMap as HashMap, FnvHashSet as HashSet};
use std::borrow::Cow;

use fluent_syntax::ast::{Entry, InlineExpression, Message};

use super::catalogue::{Catalogue, Original};
use super::file::{Translation, is_untranslated, patterns_of, placeables};
use super::lacking::is_built_in;
use super::matching::{Proof, Wanted, has_words, pair};
use super::own::{OWN_MESSAGES, authors_texts, players_texts};
use super::verify::{Forms, Verdict, Verifier};
use crate::source::{FileId, Sources};

pub struct Reading<'c> {
    pub pack: usize,
    pub language: &'c str,
    /// None until the file is written.
    pub file: Option<FileId>,
    pub translation: Translation<'c>,
    /// The pack's own texts, then those of what it depends on, then Fronde's messages.
    pub slots: Vec<Slot<'c>>,
}

/// A text, and what a file has for it.
pub struct Slot<'c> {
    pub text: &'c Original,
    /// None for one of Fronde's own messages.
    pub pack: Option<usize>,
    /// Its key in this file: that in its pack, or `pack--key` if a later pack has the same.
    pub key: Cow<'c, str>,
    pub entry: Option<(Message<&'c str>, Proof)>,
    pub verdict: Verdict,
}

impl<'c> Slot<'c> {
    /// The entry, if it can be shown. It may have only forms.
    pub fn usable(&self) -> Option<&Message<&'c str>> {
        let (entry, proof) = self.entry.as_ref()?;
        let is_sound = matches!(proof, Proof::Quoted | Proof::KeyOnly) && self.verdict.mistake.is_none();
        (is_sound && !is_untranslated(entry)).then_some(entry)
    }

    /// Whether a translator has been at work on it, well or badly.
    pub fn is_begun(&self) -> bool {
        self.entry.as_ref().is_some_and(|(entry, _)| has_words(entry))
    }

    /// Whether it is used only on the strength of its key.
    pub fn is_taken_on_trust(&self) -> bool {
        self.usable().is_some() && self.is_begun() && matches!(self.entry, Some((_, Proof::KeyOnly)))
    }
}

impl<'c> Reading<'c> {
    /// The file of each pack that has one for a language, in load order, and that of `also` whether it has or not.
    pub fn of_each(
        language: &'c str,
        catalogues: &'c [Catalogue],
        sources: &'c Sources,
        also: Option<usize>,
    ) -> Vec<Self> {
        let (mut readings, mut forms) = (Vec::new(), Forms::default());
        for (pack, catalogue) in catalogues.iter().enumerate() {
            let file = catalogue.file(language);
            if file.is_none() && also != Some(pack) {
                continue;
            }
            let translation = Translation::read(file.map_or("", |file| &sources.file(file).text));
            forms.add(&translation);
            let mut slots = slots(pack, catalogues, &translation, also == Some(pack) && !is_built_in(language));
            fill(&mut slots, pack, &translation, &Verifier::new(&translation, language, &forms));
            readings.push(Self { pack, language, file, translation, slots });
        }
        readings
    }

    /// The entries that translate no text, split into those that another entry quotes and those of no use.
    pub fn other_entries(&self) -> (Vec<&Message<&'c str>>, Vec<&Message<&'c str>>) {
        let paired: HashSet<&str> = self.slots.iter().filter_map(|slot| Some(slot.entry.as_ref()?.0.id.name)).collect();
        let patterns = self.translation.entries.iter().flat_map(|entry| match entry {
            Entry::Message(message) => patterns_of(message).collect(),
            Entry::Term(term) => term.attributes.iter().map(|form| &form.value).chain([&term.value]).collect(),
            _ => Vec::new(),
        });
        let key = |(value, _): (&InlineExpression<&'c str>, bool)| match value {
            InlineExpression::MessageReference { id, .. } => Some(id.name),
            _ => None,
        };
        let quoted: HashSet<&str> = placeables(patterns).into_iter().filter_map(key).collect();
        let others = self.translation.messages().filter(|entry| !paired.contains(entry.id.name));
        others.partition(|entry| quoted.contains(entry.id.name))
    }
}

/// Fronde's messages are many and take time to list, so they are left out unless the file has one or lacks them.
fn slots<'c>(pack: usize, catalogues: &'c [Catalogue], file: &Translation, lacks_own_messages: bool) -> Vec<Slot<'c>> {
    let (mut slots, mut families) = (Vec::new(), HashSet::default());
    let slot = |text, pack, key| Slot { text, pack, key, entry: None, verdict: Verdict::default() };
    let qualified: HashSet<&str> =
        file.messages().map(|entry| entry.id.name).filter(|key| key.contains("--")).collect();
    for &owner in [pack].iter().chain(&catalogues[pack].sees) {
        let Catalogue { name, texts, .. } = &catalogues[owner];
        let name: String =
            name.chars().filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter)).collect();
        let name = if name.starts_with(|first: char| first.is_ascii_alphabetic()) { name } else { format!("n{name}") };
        for text in texts {
            let long_key = || format!("{name}--{}", text.key);
            let is_long =
                families.contains(family_of(text)) || (!qualified.is_empty() && qualified.contains(&*long_key()));
            slots.push(slot(text, Some(owner), if is_long { long_key().into() } else { Cow::from(&text.key) }));
        }
        families.extend(texts.iter().map(family_of));
    }
    if lacks_own_messages || file.messages().any(|entry| entry.id.name.starts_with(OWN_MESSAGES)) {
        let own = players_texts().iter().chain(authors_texts()).filter(|text| !families.contains(&*text.key));
        slots.extend(own.map(|text| slot(text, None, Cow::from(&text.key))));
    }
    slots
}

fn family_of(text: &Original) -> &str {
    super::matching::family(&text.key).0
}

fn fill<'c>(slots: &mut [Slot<'c>], pack: usize, file: &Translation<'c>, verifier: &Verifier<'_, 'c>) {
    // Of two entries with one key, the last counts.
    let last: HashMap<&str, &Message<&str>> = file.messages().map(|entry| (entry.id.name, entry)).collect();
    let entries: Vec<_> = file.messages().filter(|entry| std::ptr::eq(*entry, last[entry.id.name])).collect();
    let wanted: Vec<_> = slots
        .iter()
        .map(|slot| Wanted { key: &slot.key, source: &slot.text.source, is_own: slot.pack == Some(pack) })
        .collect();
    let pairings = pair(&wanted, &entries);
    for (slot, pairing) in slots.iter_mut().zip(pairings) {
        let Some((entry, proof)) = pairing.map(|(entry, proof)| (entries[entry], proof)) else { continue };
        if matches!(proof, Proof::Quoted | Proof::KeyOnly) && !is_untranslated(entry) {
            slot.verdict = verifier.verdict(entry, slot.text);
        }
        slot.entry = Some((entry.clone(), proof));
    }
}
