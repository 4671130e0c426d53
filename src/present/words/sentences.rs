//! Makes sentences in a game's language: it puts values into a pack's texts and into Fronde's own messages.

use fluent_bundle::FluentArgs;

use super::Words;
use super::grammar::Grammar;
use super::own::{ENGLISH, FOR_PLAYERS, FRENCH};
use crate::compile::translation::{Bundle, Language, OWN_MESSAGES, Translation, variables};
use crate::source::{Argument, Message, Span};

/// Fluent is given these around the rank of a value, so that the value itself can be joined with care afterwards.
const VALUE_STARTS: char = '\u{E000}';
const VALUE_ENDS: char = '\u{E001}';

/// One of Fronde's own messages, with its values: `say!(language, "turn", number = 3)`.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let values = [$((stringify!($name), $crate::present::words::Words::from($value))),*];
        $language.message($key, &values)
    }};
}
pub(crate) use say;

enum Piece<'a> {
    Letters(&'a str),
    Value(&'a Words),
}

impl Language {
    fn grammar(&self) -> Grammar {
        Grammar::of(&self.code)
    }

    /// A text of a pack, translated if it can be.
    pub fn text(&self, place: Option<Span>, pieces: &[String], values: &[Words]) -> Words {
        self.written(place, pieces, values, None)
    }

    /// The same for a phrase, in which `[s]` and `[is|are]` follow the last number, or else `count`.
    pub fn phrase(&self, place: Option<Span>, pieces: &[String], values: &[Words], count: i64) -> Words {
        self.written(place, pieces, values, Some(count))
    }

    /// What a word with no text of its own, such as a variant, is called.
    pub fn word(&self, place: Span, name: &str) -> Words {
        self.text(Some(place), &[name.replace('_', " ")], &[])
    }

    fn written(&self, place: Option<Span>, pieces: &[String], values: &[Words], count: Option<i64>) -> Words {
        let inline = || match values {
            [only] if pieces.iter().all(String::is_empty) => only.clone(),
            _ => {
                let values = values.iter().map(Piece::Value).map(Some).chain([None]);
                let pieces = pieces.iter().zip(values).flat_map(|(piece, value)| [Some(Piece::Letters(piece)), value]);
                self.joined(pieces.flatten(), count)
            }
        };
        let Some(translated) = place.and_then(|place| self.translated.get(&place)) else { return inline() };
        let named: Vec<_> = translated.placeholders.iter().map(String::as_str).zip(values.iter().cloned()).collect();
        let mut words =
            self.format(&self.bundles[translated.bundle], &translated.key, &named, count, inline).unwrap_or_default();
        // Fluent drops the spaces around a message, which a text made to be joined to others needs.
        if pieces.first().is_some_and(|first| first.starts_with(' ')) && !words.text.starts_with(char::is_whitespace) {
            words.replace(0..0, " ");
        }
        if pieces.last().is_some_and(|last| last.ends_with(' ')) && !words.text.ends_with(char::is_whitespace) {
            words.text.push(' ');
        }
        words
    }

    pub fn message(&self, key: &str, values: &[(&str, Words)]) -> Words {
        let theirs = format!("{OWN_MESSAGES}{key}");
        let own = FRENCH.iter().filter(|_| self.grammar() == Grammar::French).chain(&ENGLISH).map(|own| &**own);
        let mut candidates =
            self.bundles.iter().rev().map(|bundle| (bundle, &*theirs)).chain(own.map(|own| (own, key)));
        let found = candidates.find_map(|(bundle, key)| self.format(bundle, key, values, None, Words::default));
        debug_assert!(found.is_some(), "there is no message `{key}`");
        found.unwrap_or_else(|| key.into())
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
    pub fn page_words(&self) -> std::collections::BTreeMap<String, String> {
        let english = Translation::read("en", FOR_PLAYERS[1].english);
        let words = english.messages().filter_map(|message| {
            let values: Vec<_> =
                variables(message).into_iter().map(|name| (name, format!("{{{name}}}").into())).collect();
            Some((message.id.name.strip_prefix("page-")?.into(), self.message(message.id.name, &values).text))
        });
        words.collect()
    }

    /// A message may have forms and no words of its own, which `inline` then gives.
    fn format(
        &self,
        bundle: &Bundle,
        key: &str,
        values: &[(&str, Words)],
        count: Option<i64>,
        inline: impl FnOnce() -> Words,
    ) -> Option<Words> {
        let (message, mut arguments) = (bundle.get_message(key)?, FluentArgs::new());
        for (rank, (name, value)) in values.iter().enumerate() {
            match value.number {
                Some(number) => arguments.set(*name, number),
                None => arguments.set(*name, format!("{VALUE_STARTS}{rank}{VALUE_ENDS}")),
            }
            value.forms.iter().for_each(|(form, text)| arguments.set(format!("{name}-{form}"), text.as_str()));
        }
        let render = |pattern| {
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
            let text = self.grammar().typeset(&text.replace("\\t", "\t").replace("\\n", "\n"));
            let pieces = text.split(VALUE_STARTS).flat_map(|part| {
                let value = |(rank, rest): (&str, _)| Some((&values.get(rank.parse::<usize>().ok()?)?.1, rest));
                match part.split_once(VALUE_ENDS).and_then(value) {
                    Some((value, rest)) => [Piece::Value(value), Piece::Letters(rest)],
                    None => [Piece::Letters(part), Piece::Letters("")],
                }
            });
            self.joined(pieces, count)
        };
        let forms = message.attributes().map(|form| (form.id().into(), render(form.value()).text)).collect();
        Some(Words { forms, ..message.value().map_or_else(inline, render) })
    }

    fn joined<'a>(&self, pieces: impl Iterator<Item = Piece<'a>>, mut count: Option<i64>) -> Words {
        let mut sentence = Words::default();
        for piece in pieces {
            match (piece, &mut count) {
                (Piece::Letters(letters), Some(count)) => sentence.text.push_str(&self.agreeing(letters, count)),
                (Piece::Letters(letters), None) => sentence.text.push_str(letters),
                (Piece::Value(value), count) => {
                    count.iter_mut().zip(value.number).for_each(|(count, number)| *count = number);
                    self.grammar().join(&mut sentence, value);
                }
            }
        }
        sentence
    }

    fn agreeing(&self, mut letters: &str, count: &mut i64) -> String {
        let mut agreed = String::new();
        loop {
            let choice = letters.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
            let before = choice.map_or(letters, |choice| choice.0);
            let number = before.rsplit(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse().ok());
            *count = number.unwrap_or(*count);
            agreed.push_str(before);
            let Some((_, (forms, rest))) = choice else { return agreed };
            let (one, many) = forms.split_once('|').unwrap_or(("", forms));
            agreed.push_str(if self.grammar().is_singular(*count) { one } else { many });
            letters = rest;
        }
    }

    pub fn counted(&self, name: &Words, count: i64) -> Words {
        if self.grammar().is_singular(count) { name.clone() } else { self.grammar().plural(name) }
    }

    /// "x, y and z", where `last` is the message that joins the last two.
    pub fn list(&self, mut items: Vec<Words>, last: &str) -> Words {
        let Some(end) = items.pop() else { return Words::default() };
        if items.is_empty() {
            return end;
        }
        let rest = Words::joined(items, &|one, other| say!(self, "comma", one = one, other = other));
        say!(self, last, one = rest, other = end)
    }
}

impl Message {
    pub fn in_english(&self) -> String {
        Language::default().tell(self)
    }
}

// TEMPORARY
impl std::fmt::Display for Message {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.in_english())
    }
}
