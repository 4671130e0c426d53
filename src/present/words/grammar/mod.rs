//! What happens where words meet: "à" and "le Marais" make "au Marais". Only English and French have rules here.
//!
//! What a name does not say of itself in its forms is guessed from its spelling.

mod english;
mod french;

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grammar {
    #[default]
    English,
    French,
    Other,
}

/// The forms that say something about a name, where any other stands for a word and the name together.
const TRAITS: [&str; 4] = ["gender", "number", "plural", "proper"];

fn without_accents(word: &str) -> String {
    word.nfd().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter)).collect()
}

/// The start of some words, which is all that a guess needs, in small letters with no accents.
fn opening(text: &str) -> String {
    let start: String = text.trim_start_matches(['`', '“', '"']).chars().take(60).collect();
    without_accents(&start).to_lowercase().replace('’', "'")
}

/// A value with its first bytes replaced.
fn after(lead: &str, value: &Words, dropped: usize) -> Words {
    let (mut merged, mut rest) = (Words::from(lead), value.clone());
    rest.replace(0..dropped, "");
    merged.append(&rest);
    merged
}

impl Grammar {
    pub fn of(language: &str) -> Self {
        match language.split('-').next() {
            Some("en") => Self::English,
            Some("fr") => Self::French,
            _ => Self::Other,
        }
    }

    /// Adds a value to a sentence.
    pub fn join(self, sentence: &mut Words, value: &Words) {
        let before = sentence.text.strip_suffix(' ').unwrap_or_default();
        let start = before.trim_end_matches(|sign: char| sign.is_alphabetic() || sign == '\'').len();
        let written = &before[start..];
        let is_capital = written.starts_with(char::is_uppercase);
        match Some(written).filter(|word| !word.is_empty()).and_then(|word| self.merged(&word.to_lowercase(), value)) {
            Some(merged) => {
                sentence.replace(start..sentence.text.len(), "");
                sentence.append(&if is_capital { merged.capitalised() } else { merged });
            }
            None => sentence.append(value),
        }
    }

    /// What stands for a word and the value after it together, if they do not simply follow each other.
    fn merged(self, word: &str, value: &Words) -> Option<Words> {
        if let Some(form) = value.form(&without_accents(word)).filter(|_| !TRAITS.contains(&word)) {
            return Some(value.reworded(form));
        }
        match self {
            Self::English => english::merged(word, value),
            Self::French => french::merged(word, value),
            Self::Other => None,
        }
    }

    /// One of a name's forms, as it was given or as it is guessed.
    pub fn form<'a>(self, name: &'a Words, form: &str) -> Option<Cow<'a, str>> {
        name.form(form).map(Cow::from).or_else(|| match form {
            "number" => Some(if self.is_plural(name) { "plural" } else { "singular" }.into()),
            "gender" if self == Self::French => Some(if self.is_feminine(name) { "f" } else { "m" }.into()),
            "plural" => Some(self.plural(name).text.into()),
            _ => None,
        })
    }

    /// The gender and the number that a name is taken to have.
    #[cfg(feature = "tools")]
    pub fn guessed_forms(self, name: &str) -> Vec<(&'static str, &'static str)> {
        // A phrase such as `unité[s] armée[s]` takes its number from what it counts.
        let (is_counted, name) = (name.contains('['), Words::from(name.split('[').next().unwrap_or_default()));
        let gender = match self {
            Self::English => None,
            Self::French => Some(if self.is_feminine(&name) { "f" } else { "m" }),
            Self::Other => Some("???"),
        };
        let number =
            (!is_counted || gender.is_none()).then(|| if self.is_plural(&name) { "plural" } else { "singular" });
        [("gender", gender), ("number", number)].into_iter().filter_map(|(form, value)| Some((form, value?))).collect()
    }

    /// Whether a name that follows these words completes another, as in "the guard of the Tuileries".
    pub fn makes_a_complement(self, sentence: &str) -> bool {
        let word = sentence.strip_suffix(' ').and_then(|start| start.rsplit(' ').next()).unwrap_or_default();
        match self {
            Self::English => english::PREPOSITIONS.contains(&word),
            Self::French => french::PREPOSITIONS.contains(&word) || ["dans", "sur", "par", "avec"].contains(&word),
            Self::Other => false,
        }
    }

    pub fn is_plural(self, name: &Words) -> bool {
        match (name.form("number"), self) {
            (Some(number), _) => number == "plural",
            (None, Self::English) => english::looks_plural(&name.text),
            (None, Self::French) => french::looks_plural(&name.text),
            (None, Self::Other) => false,
        }
    }

    pub fn is_feminine(self, name: &Words) -> bool {
        name.form("gender")
            .map_or_else(|| self == Self::French && french::looks_feminine(&name.text), |gender| gender == "f")
    }

    pub fn is_singular(self, count: i64) -> bool {
        count.unsigned_abs() == 1 || (self == Self::French && count == 0)
    }

    /// A name, for several things.
    pub fn plural(self, name: &Words) -> Words {
        let mut plural = match (name.form("plural"), self) {
            (Some(given), _) => name.reworded(given),
            _ if self.is_plural(name) => name.clone(),
            (None, Self::English) => name.reworded(&english::plural(&name.text)),
            (None, Self::French) => name.reworded(&french::plural(&name.text)),
            (None, Self::Other) => name.clone(),
        };
        plural.set_form("number", "plural");
        plural
    }

    /// Gives words that are about to be built on the gender and number that they have now.
    pub fn traits(self, name: &Words) -> Vec<(String, String)> {
        ["gender", "number"].into_iter().filter_map(|form| Some((form.into(), self.form(name, form)?.into()))).collect()
    }

    /// French keeps some signs a space away, and on the same line. Code between backticks stays as it is.
    pub fn typeset<'a>(self, text: &'a str, is_in_code: &mut bool) -> Cow<'a, str> {
        if self != Self::French {
            return text.into();
        }
        let tie = |text: String, sign: &&str| text.replace(sign, &sign.replace(' ', "\u{A0}"));
        let part = |part: &str| {
            let was_in_code = std::mem::replace(is_in_code, *is_in_code != part.ends_with('`'));
            if was_in_code {
                part.to_owned()
            } else {
                [" :", " ;", " ?", " !", " %", " »", "« "].iter().fold(part.into(), tie)
            }
        };
        text.split_inclusive('`').map(part).collect::<String>().into()
    }
}
