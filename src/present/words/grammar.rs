//! What happens where words meet: "à" and "le Marais" make "au Marais". Only English and French have rules here.

use unicode_normalization::UnicodeNormalization;

use super::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grammar {
    #[default]
    English,
    French,
    Other,
}

const CONTRACTIONS: [(&str, &str, &str); 6] = [
    ("à", "le ", "au "),
    ("à", "les ", "aux "),
    ("de", "le ", "du "),
    ("de", "les ", "des "),
    ("jusqu'à", "le ", "jusqu'au "),
    ("jusqu'à", "les ", "jusqu'aux "),
];
const ELIDED: [&str; 7] = ["de", "le", "la", "ne", "que", "lorsque", "puisque"];
const FRENCH_PREPOSITIONS: [&str; 9] = ["de", "du", "des", "à", "au", "aux", "en", "sans", "pour"];

fn without_accents(word: &str) -> String {
    word.nfd().filter(|&letter| !unicode_normalization::char::is_combining_mark(letter)).collect()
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
        match self.merged(&written.to_lowercase(), value).filter(|_| !written.is_empty()) {
            Some(merged) => {
                sentence.replace(start..sentence.text.len(), "");
                sentence.append(&if is_capital { merged.capitalised() } else { merged });
            }
            None => sentence.append(value),
        }
    }

    /// What stands for a word and the value after it together, if they do not simply follow each other.
    fn merged(self, word: &str, value: &Words) -> Option<Words> {
        if let Some(form) =
            value.form(&without_accents(word)).filter(|_| !["gender", "plural", "proper"].contains(&word))
        {
            return Some(value.reworded(form));
        }
        let after = |lead: &str, dropped: usize| {
            let (mut merged, mut rest) = (Words::from(lead), value.clone());
            rest.replace(0..dropped, "");
            merged.append(&rest);
            Some(merged)
        };
        let opening = without_accents(&value.text.chars().take(2).collect::<String>()).to_lowercase();
        let has_a_vowel = opening.starts_with(['a', 'e', 'i', 'o', 'u']);
        let contraction = CONTRACTIONS.iter().find(|rule| rule.0 == word && value.text.starts_with(rule.1));
        match (self, contraction) {
            (Self::English, _) if word == "a" && value.form("proper").is_some() => after("", 0),
            (Self::French, _) if word == "un" && value.form("proper").is_some() => after("", 0),
            (Self::French, _) if word == "un" && value.form("gender") == Some("f") => after("une ", 0),
            (Self::French, _) if word == "si" && value.text.starts_with("il ") => after("s'", 0),
            (Self::English, _) if word == "a" && crate::source::a(&value.text).starts_with("an ") => after("an ", 0),
            (Self::French, Some((_, article, merged))) => after(merged, article.len()),
            (Self::French, _) if has_a_vowel && word == "ce" => after("cet ", 0),
            (Self::French, _) if has_a_vowel && ELIDED.contains(&word) => {
                after(&format!("{}'", &word[..word.len() - 1]), 0)
            }
            _ => None,
        }
    }

    pub fn is_singular(self, count: i64) -> bool {
        count.abs() == 1 || (self == Self::French && count == 0)
    }

    /// A guess, for a name that does not give its own.
    pub fn plural(self, name: &Words) -> Words {
        if let Some(given) = name.form("plural") {
            return name.reworded(given);
        }
        let mut words: Vec<String> = name.text.split(' ').map(str::to_owned).collect();
        let is_a_complement = |word: &String| match self {
            Self::French => FRENCH_PREPOSITIONS.contains(&&**word) || word.starts_with("d'"),
            _ => word == "of",
        };
        let head = words.iter().position(is_a_complement).unwrap_or(words.len());
        match self {
            Self::English => words[..head].last_mut().into_iter().for_each(english_plural),
            Self::French => words[..head].iter_mut().for_each(french_plural),
            Self::Other => {}
        }
        name.reworded(&words.join(" "))
    }

    /// French keeps some signs a space away, and on the same line. Code between backticks stays as it is.
    pub fn typeset(self, text: &str) -> String {
        if self != Self::French {
            return text.into();
        }
        let tie = |text: String, sign: &&str| text.replace(sign, &sign.replace(' ', "\u{A0}"));
        let part = |(rank, part): (usize, &str)| match rank % 2 {
            0 => [" :", " ;", " ?", " !", " %", " »", "« "].iter().fold(part.into(), tie),
            _ => part.to_owned(),
        };
        text.split('`').enumerate().map(part).collect::<Vec<_>>().join("`")
    }
}

fn english_plural(word: &mut String) {
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    *word = match word.strip_suffix('y') {
        Some(stem) if !ends(&["ay", "ey", "oy"]) => format!("{stem}ies"),
        _ if ends(&["man"]) => format!("{}en", &word[..word.len() - 2]),
        _ if ends(&["ss", "x", "ch", "sh"]) => format!("{word}es"),
        _ if ends(&["s"]) => return,
        _ => format!("{word}s"),
    };
}

fn french_plural(word: &mut String) {
    *word = match word.strip_suffix("al") {
        Some(stem) => format!("{stem}aux"),
        None if word.ends_with("au") || word.ends_with("eu") => format!("{word}x"),
        None if word.ends_with(['s', 'x', 'z']) => return,
        None => format!("{word}s"),
    };
}
