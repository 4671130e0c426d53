//! Writes a translation's file anew: every text in order, with all that the translator has done so far.

use std::collections::HashSet;
use std::fmt::Write;

use fluent_syntax::ast::{Entry, Identifier, Message, Resource};

use super::Catalogue;
use super::file::{SOURCE, Standing, Translation, UNTRANSLATED, WAS, comment, source_of};
use crate::source::Sources;

const LEFT_OVER: &str = "No text of this pack has these keys";

pub struct Update {
    pub text: String,
    pub translated: usize,
    pub missing: usize,
    pub to_review: usize,
}

fn written(entry: Entry<&str>) -> String {
    fluent_syntax::serializer::serialize(&Resource { body: vec![entry] }).trim().to_owned()
}

/// Gives none if the present file cannot be read whole, since rewriting it would lose a part.
pub fn updated_file(catalogue: &Catalogue, language: &str, sources: &Sources) -> Option<Update> {
    let old = catalogue.file(language).map_or("", |file| &sources.file(file).text);
    let (translation, mut keys) = (Translation::read(language, old), HashSet::new());
    if !translation.errors.is_empty() || !translation.messages().all(|message| keys.insert(message.id.name)) {
        return None;
    }
    let mut update = Update { text: String::new(), translated: 0, missing: 0, to_review: 0 };
    let is_the_translators = |entry: &&Entry<&str>| match entry {
        Entry::Message(_) => false,
        Entry::GroupComment(title) => !title.content.iter().all(|line| line.ends_with(".fronde") || *line == LEFT_OVER),
        _ => true,
    };
    let mut parts: Vec<String> = translation.entries.iter().filter(is_the_translators).cloned().map(written).collect();
    let (standings, mut last_file) = (translation.standings(&catalogue.wordings), None);
    for ((wording, standing), &is_needed) in catalogue.wordings.iter().zip(&standings).zip(&catalogue.needed) {
        if standing.message().is_none() && (!is_needed || language == catalogue.language) {
            continue;
        }
        if last_file.replace(wording.span.file) != Some(wording.span.file) {
            parts.push(format!("## {}", sources.file(wording.span.file).path.rsplit('/').next().unwrap_or_default()));
        }
        let own_comments = standing.message().and_then(|message| message.comment.as_ref()).into_iter();
        let is_own = |line: &&&str| !line.starts_with(SOURCE) && !line.starts_with(WAS);
        let mut part: String =
            own_comments.flat_map(|lines| &lines.content).filter(is_own).map(|line| format!("# {line}\n")).collect();
        let _ = writeln!(part, "# {SOURCE}{}", source_of(wording));
        if let Standing::Stale(message) = standing {
            let _ = writeln!(part, "# {WAS}{}", comment(message, WAS).or(comment(message, SOURCE)).unwrap_or_default());
        }
        let renamed = |old: &Message<&str>| {
            written(Entry::Message(Message { id: Identifier { name: &wording.key }, comment: None, ..old.clone() }))
        };
        parts.push(part + &standing.message().map_or(format!("{} = {UNTRANSLATED}", wording.key), renamed));
        *match standing {
            Standing::Fresh(_) => &mut update.translated,
            Standing::Missing(_) => &mut update.missing,
            Standing::Stale(_) | Standing::Broken(..) => &mut update.to_review,
        } += 1;
    }
    for message in standings.iter().filter_map(Standing::message) {
        keys.remove(message.id.name);
    }
    let left_over: Vec<_> = translation.messages().filter(|message| keys.contains(message.id.name)).collect();
    parts.extend((!left_over.is_empty()).then(|| format!("## {LEFT_OVER}")));
    for message in left_over {
        // Its key may have gone to a text that has moved there.
        let is_taken = catalogue.wordings.iter().any(|wording| wording.key == message.id.name);
        let key = format!("{}{}", if is_taken { "old-" } else { "" }, message.id.name);
        parts.push(written(Entry::Message(Message { id: Identifier { name: &key }, ..message.clone() })));
    }
    update.text = parts.join("\n\n") + "\n";
    Some(update)
}
