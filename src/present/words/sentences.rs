//! Makes sentences in a game's language: it puts values into a pack's texts and into Fronde's own messages.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::agreement::Agreement;
use super::fluent::{Piece, pieces};
use super::grammar::Grammar;
use super::{Forms, Words};
use crate::compile::translation::{Bundle, Language, Translated, built_in_bundles, players_texts};
use crate::source::{Argument, Message, Span};

/// One of Fronde's own messages, with its values: `say!(language, "turn", number = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let values = [$((stringify!($name), $crate::present::words::Words::from($value))),*];
        $language.message($key, &values)
    }};
}
pub(crate) use say;

impl Language {
    pub fn grammar(&self) -> Grammar {
        Grammar::of(&self.code)
    }

    /// A text of a pack, translated if it can be.
    pub fn text(&self, place: Option<Span>, pieces: &[String], values: &[Words]) -> Words {
        self.written(place, pieces, values, None)
    }

    /// A phrase of a pack that names `count` things, translated if it can be.
    pub fn phrase(&self, place: Option<Span>, pieces: &[String], values: &[Words], count: i64) -> Words {
        self.written(place, pieces, values, Some(count))
    }

    /// What a word with no text of its own, such as a variant, is called.
    pub fn word(&self, place: Span, name: &str) -> Words {
        self.text(Some(place), &[name.replace('_', " ").trim().into()], &[])
    }

    fn written(&self, place: Option<Span>, pieces: &[String], values: &[Words], count: Option<i64>) -> Words {
        let (mut translated, mut forms) = (None, Vec::new());
        for entry in place.and_then(|place| self.translated.get(&place)).into_iter().flatten() {
            let named: Vec<_> = entry.placeholders.iter().map(String::as_str).zip(values.iter().cloned()).collect();
            let Some((words, more)) = format(&self.bundles[entry.bundle], &entry.key, Some(entry), &named, count)
            else {
                continue;
            };
            forms.extend(more);
            translated = words;
        }
        let Some(mut words) = translated else {
            let mut words = self.as_written(place, pieces, values, count);
            words.forms.splice(..0, forms);
            return words;
        };
        // Fluent drops the spaces around a message, which a text made to be joined to others needs.
        if pieces.first().is_some_and(|first| first.starts_with(' ')) && !words.text.starts_with(char::is_whitespace) {
            words.replace(0..0, " ");
        }
        if pieces.last().is_some_and(|last| last.ends_with(' ')) && !words.text.ends_with(char::is_whitespace) {
            words.text.push(' ');
        }
        Words { forms, ..words }
    }

    fn as_written(&self, place: Option<Span>, pieces: &[String], values: &[Words], count: Option<i64>) -> Words {
        if let [only] = values
            && pieces.iter().all(String::is_empty)
        {
            return only.clone();
        }
        let grammar = place.map_or_else(|| self.grammar(), |place| Grammar::of(self.of_original(place)));
        let values = values.iter().map(|value| Some(Piece::Value(Cow::Borrowed(value)))).chain([None]);
        let pieces = pieces.iter().zip(values).flat_map(|(piece, value)| [Some(Piece::Letters(piece.into())), value]);
        joined(grammar, &pieces.flatten().collect::<Vec<_>>(), Some(Agreement::new(grammar, count)))
    }

    pub fn message(&self, key: &str, values: &[(&str, Words)]) -> Words {
        let found = match self.own.get(key) {
            Some(entry) => format(&self.bundles[entry.bundle], &entry.key, Some(entry), values, None),
            None => {
                built_in_bundles(self.falls_back_to_french).find_map(|bundle| format(bundle, key, None, values, None))
            }
        };
        // A test holds that each key has its message.
        found.map_or_else(|| key.into(), |(words, forms)| Words { forms, ..words.unwrap_or_default() })
    }

    /// For a key that is worked out, and that Fronde may not have.
    #[cfg(feature = "tools")]
    pub fn message_if_any(&self, key: &str) -> Option<String> {
        built_in_bundles(false).any(|bundle| bundle.message(key).is_some()).then(|| self.message(key, &[]).text)
    }

    /// A diagnostic, an error or a line of a report.
    pub fn tell(&self, message: &Message) -> String {
        self.words_for(message).text
    }

    fn words_for(&self, message: &Message) -> Words {
        let values: Vec<_> = message.arguments.iter().map(|(name, value)| (*name, self.argument(value))).collect();
        self.message(message.key, &values)
    }

    fn argument(&self, argument: &Argument) -> Words {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(number) => (*number).into(),
            Argument::Message(message) => self.words_for(message),
            Argument::List(items, last) => self.list(items.iter().map(|item| self.argument(item)).collect(), last),
        }
    }

    /// The playtest page's messages, with `{name}` where it puts each value.
    pub fn page_words(&self) -> BTreeMap<String, String> {
        let words = players_texts().iter().filter_map(|text| {
            let key = text.key.strip_prefix("fronde-page-")?;
            let values: Vec<_> = text.placeholders.iter().map(|name| (&**name, format!("{{{name}}}").into())).collect();
            Some((key.into(), self.message(&format!("page-{key}"), &values).text))
        });
        words.collect()
    }

    pub fn counted(&self, name: &Words, count: i64) -> Words {
        if self.grammar().is_singular(count) { name.clone() } else { self.grammar().plural(name) }
    }

    /// "x, y and z", where `last` is the message that joins the last two.
    pub fn list(&self, mut items: Vec<Words>, last: &str) -> Words {
        let are_feminine = last == "and" && items.iter().all(|item| self.grammar().is_feminine(item));
        let Some(end) = items.pop() else { return Words::default() };
        if items.is_empty() {
            return end;
        }
        let rest = Words::joined(items, &|one, other| say!(self, "comma", one = one, other = other));
        let mut all = say!(self, last, one = rest, other = end);
        if last == "and" {
            all.set_form("number", "plural");
            all.set_form("gender", if are_feminine { "f" } else { "m" });
        }
        all
    }
}

/// The words of a message, unless it has only forms, and its forms. `entry` is what a pack's file says of it.
fn format(
    bundle: &Bundle,
    key: &str,
    entry: Option<&Translated>,
    values: &[(&str, Words)],
    count: Option<i64>,
) -> Option<(Option<Words>, Forms)> {
    let (message, grammar) = (bundle.message(key)?, Grammar::of(&bundle.code));
    let render = |pattern| {
        let (mut pieces, mut is_in_code) = (pieces(bundle, pattern, values), false);
        for piece in &mut pieces {
            let Piece::Letters(letters) = piece else { continue };
            if entry.is_some_and(|entry| entry.is_wrapped) {
                *letters = letters.replace('\n', " ").into();
            }
            if entry.is_some_and(|entry| entry.has_escapes) {
                *letters = letters.replace("\\n\n", "\n").replace("\\n", "\n").replace("\\t", "\t").into();
            }
            if let Cow::Owned(typeset) = grammar.typeset(letters, &mut is_in_code) {
                *letters = typeset.into();
            }
        }
        // The messages for authors show brackets only as part of some code.
        let has_endings = entry.is_some()
            || built_in_bundles(grammar == Grammar::French).next().is_some_and(|players| std::ptr::eq(players, bundle));
        joined(grammar, &pieces, has_endings.then(|| Agreement::new(grammar, count)))
    };
    let forms = message.attributes.iter().map(|form| (form.id.name.clone(), render(&form.value).text)).collect();
    Some((message.value.as_ref().map(render), forms))
}

fn joined<'a>(grammar: Grammar, pieces: &'a [Piece], mut agreement: Option<Agreement<'a>>) -> Words {
    let mut sentence = Words::default();
    for piece in pieces {
        match (piece, &mut agreement) {
            (Piece::Letters(letters), Some(agreement)) => agreement.append(&mut sentence.text, letters),
            (Piece::Letters(letters), None) => sentence.text.push_str(letters),
            (Piece::Value(value), agreement) => {
                agreement.iter_mut().for_each(|agreement| agreement.hear(&sentence.text, value));
                grammar.join(&mut sentence, value);
            }
        }
    }
    sentence
}

impl Message {
    pub fn in_english(&self) -> String {
        Language::default().tell(self)
    }
}
