//! Fronde's own messages, which are built in for English and French, and which a pack can translate.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::{Entry, InlineExpression, Message, Resource};

use super::bundle::Bundle;
use super::catalogue::{Origin, Original};
use super::file::{Translation, patterns_of, placeables};
use super::message_files::{FOR_AUTHORS, FOR_PLAYERS, MessageFile};

/// The start of the key by which a pack translates one.
pub const OWN_MESSAGES: &str = "fronde-";

fn read(code: &str, files: &[MessageFile], text: fn(&MessageFile) -> &'static str) -> Bundle {
    Bundle::new(code, &files.iter().map(text).collect::<String>())
}

/// The players' messages, then the authors'. A game that goes well never reads the second.
pub fn built_in_bundles(is_french: bool) -> impl Iterator<Item = &'static Bundle> {
    static ENGLISH: [LazyLock<Bundle>; 2] = [
        LazyLock::new(|| read("en", FOR_PLAYERS, |file| file.english)),
        LazyLock::new(|| read("en", FOR_AUTHORS, |file| file.english)),
    ];
    static FRENCH: [LazyLock<Bundle>; 2] = [
        LazyLock::new(|| read("fr", FOR_PLAYERS, |file| file.french)),
        LazyLock::new(|| read("fr", FOR_AUTHORS, |file| file.french)),
    ];
    if is_french { &FRENCH } else { &ENGLISH }.iter().map(|bundle| &**bundle)
}

/// Each message for players, as a text to translate.
pub fn players_texts() -> &'static [Original] {
    static TEXTS: LazyLock<Vec<Original>> =
        LazyLock::new(|| FOR_PLAYERS.iter().flat_map(|file| texts_in(file, true)).collect());
    &TEXTS
}

/// Each message for authors, as a text to translate. Help is left out, since it is shown before any pack is read.
pub fn authors_texts() -> &'static [Original] {
    let files = || FOR_AUTHORS.iter().filter(|file| file.name != "help");
    static TEXTS: OnceLock<Vec<Original>> = OnceLock::new();
    TEXTS.get_or_init(|| files().flat_map(|file| texts_in(file, false)).collect())
}

fn texts_in(file: &MessageFile, is_needed: bool) -> Vec<Original> {
    let (english, french) = (Translation::read(file.english), Translation::read(file.french));
    let twins: BTreeMap<&str, _> = french.messages().map(|twin| (twin.id.name, twin)).collect();
    let text = |message: &Message<&str>| {
        let twin = twins.get(message.id.name).copied().unwrap_or(message);
        let (all, shown) =
            (&variables(message, true) | &variables(twin, true), &variables(message, false) & &variables(twin, false));
        let entry = Entry::Message(Message { comment: None, ..message.clone() });
        let written = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        Original {
            key: format!("{OWN_MESSAGES}{}", message.id.name),
            source: written.split_whitespace().skip(2).collect::<Vec<_>>().join(" "),
            optional: all.iter().filter(|name| !shown.contains(*name) || *name == "original").cloned().collect(),
            placeholders: all.into_iter().collect(),
            is_needed,
            is_a_noun: false,
            origin: Origin::Fronde(file.name),
        }
    };
    english.messages().map(text).collect()
}

fn variables(message: &Message<&str>, with_selectors: bool) -> BTreeSet<String> {
    let name = |(value, selects): (&InlineExpression<&str>, bool)| match value {
        InlineExpression::VariableReference { id } if with_selectors || !selects => {
            id.name.split('-').next().map(Into::into)
        }
        _ => None,
    };
    placeables(patterns_of(message)).into_iter().filter_map(name).collect()
}
