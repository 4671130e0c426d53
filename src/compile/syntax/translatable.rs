//! Notes all that a player could read in a file, each under a key that says where it stands, for translators.

use unicode_normalization::UnicodeNormalization;

use super::Rule;
use super::ast::{Expr, Form, Name, Phrase, Sort, Wording};
use super::builder::{Pair, Parts, TreeBuilder};
use crate::source::{Span, comments, name_from_id};

/// Signs that are spaced or written otherwise in some languages.
const PUNCTUATION: [char; 5] = [':', ';', '?', '!', '%'];

/// The words of some code, in the letters that Fluent allows in a name.
fn slug(code: &str) -> String {
    let letters = code.nfd().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter));
    let ascii = |letter: char| match letter {
        letter if letter.is_ascii_alphanumeric() => letter.to_string(),
        letter if letter.is_alphanumeric() => format!("u{:x}", u32::from(letter)),
        _ => " ".into(),
    };
    let slug = letters.map(ascii).collect::<String>().split_whitespace().take(8).collect::<Vec<_>>().join("_");
    if slug.starts_with(|first: char| first.is_ascii_alphabetic()) { slug } else { format!("n{slug}") }
}

/// `place` has the names of what a text stands in, outermost first.
pub fn key_of(place: &[impl AsRef<str>]) -> String {
    place.iter().map(|name| slug(name.as_ref())).collect::<Vec<_>>().join("-")
}

pub fn has_words(piece: &str) -> bool {
    piece.contains(|sign: char| sign.is_alphabetic() || PUNCTUATION.contains(&sign))
}

impl TreeBuilder<'_> {
    /// Reads something whose texts are known by a name.
    pub fn within<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        self.place.push(name.into());
        let result = read(self);
        self.place.pop();
        result
    }

    fn note(&mut self, sort: Sort, span: Span, pieces: Vec<String>, placeholders: Vec<String>) {
        self.wordings.push(Wording { key: key_of(&self.place), sort, span, pieces, placeholders });
    }

    /// `values` is the code between the braces.
    pub fn note_text(&mut self, span: Span, pieces: &[String], values: &[&str]) {
        if self.place.is_empty() || !(self.is_in_a_phrase || pieces.iter().any(|piece| has_words(piece))) {
            return;
        }
        let mut names: Vec<String> = Vec::new();
        for (at, code) in values.iter().enumerate() {
            let name = slug(code);
            let is_taken = names.iter().zip(values).any(|(taken, other)| *taken == name && other != code);
            names.push(if is_taken { format!("{name}_{}", at + 1) } else { name });
        }
        self.note(if self.is_in_a_phrase { Sort::Phrase } else { Sort::Text }, span, pieces.into(), names);
    }

    /// Notes the words that stand for a name, where nothing else is said of it.
    pub fn note_name(&mut self, sort: Sort, name: &Name) {
        let words = if sort == Sort::Name { name_from_id(&name.text) } else { name.text.replace('_', " ") };
        self.note(sort, name.span, vec![words], Vec::new());
    }

    /// The `##` lines just above a definition.
    pub fn doc_comment(&mut self, definition: Span, name: &Name) -> Option<String> {
        let above = self.text[..definition.start as usize].trim_end_matches([' ', '\t']);
        let doc = comments::doc_comment(above.strip_suffix('\n')?.rsplit('\n'))?;
        self.within("doc", |builder| builder.note(Sort::Doc, name.span.opening(), vec![doc.clone()], Vec::new()));
        Some(doc)
    }

    /// Reads the phrases that stood before something. Gives their forms.
    pub fn phrases(&mut self, written: Vec<Pair>, about: Span) -> Vec<String> {
        let mut forms = Vec::new();
        for pair in written {
            let mut parts = Parts::of(pair);
            parts.next();
            let form = parts.optional(Rule::word).map(|form| self.name(form));
            forms.push(form.as_ref().map_or(String::new(), |form| form.text.clone()));
            self.is_in_a_phrase = true;
            let key = form.as_ref().map_or("phrase", |form| &form.text);
            let text = self.within(key, |builder| builder.primary(parts.next()?));
            self.is_in_a_phrase = false;
            if let Some(text @ Expr { form: Form::Text(..), .. }) = text {
                self.phrases.push(Phrase { about, form, text });
            }
        }
        forms
    }
}
