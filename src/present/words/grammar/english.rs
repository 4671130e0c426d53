//! English: "a" or "an", one article before a noun, and plurals.

use super::{Words, after, opening};

const ARTICLES: [&str; 3] = ["the ", "a ", "an "];
/// These say more than an article does, and so take its place.
const DETERMINERS: [&str; 10] = ["each", "every", "any", "no", "this", "that", "other", "random", "first", "second"];
pub const PREPOSITIONS: [&str; 9] = ["of", "in", "at", "on", "for", "from", "to", "with", "against"];
/// After a preposition or one of these, a noun is no longer the head of its phrase.
const LINKS: [&str; 8] = ["that", "whose", "where", "there", "next", "held", "taking", "kept"];
const SINGULAR_ENDINGS: &str = "ss us is 's ics news series";
/// These end in "man", but take an "s".
const NOT_MEN: [&str; 7] = ["german", "human", "norman", "ottoman", "roman", "shaman", "talisman"];
const SILENT_H: [&str; 4] = ["heir", "honest", "hono", "hour"];
/// Vowels that sound as in "you" or "won".
const CONSONANT_SOUNDS: [&str; 14] =
    ["eu", "ew", "uni", "una", "use", "usu", "uti", "uto", "ura", "uri", "uk", "ubi", "one ", "once"];
const VOWEL_SOUNDS: [&str; 6] = ["unin", "unim", "unar", "unat", "unab", "unav"];

pub fn merged(word: &str, value: &Words) -> Option<Words> {
    let is_an_article = ["a", "an", "the"].contains(&word);
    if !is_an_article && !DETERMINERS.contains(&word) {
        return None;
    }
    let has = |article: &&str| value.text.get(..article.len()).is_some_and(|start| start.eq_ignore_ascii_case(article));
    match ARTICLES.into_iter().find(has) {
        Some(_) if is_an_article => Some(value.clone()),
        // "that" is a conjunction too, and the capital of "The Times" is part of the name.
        Some(article) if word != "that" && value.text.starts_with(article) => {
            Some(after(&format!("{word} "), value, article.len()))
        }
        None if word == "a" && (value.form("proper").is_some() || value.form("number") == Some("plural")) => {
            Some(value.clone())
        }
        None if word == "a" && begins_with_a_vowel(&value.text) => Some(after("an ", value, 0)),
        _ => None,
    }
}

fn begins_with_a_vowel(text: &str) -> bool {
    let start = opening(text);
    let begins_with = |list: &[&str]| list.iter().any(|sound| start.starts_with(sound));
    let digits = start.chars().take_while(char::is_ascii_digit).count();
    let first_word = text.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
    if digits > 0 {
        start.starts_with('8') || (digits % 3 == 2 && begins_with(&["11", "18"]))
    } else if (2..=3).contains(&first_word.len()) && first_word.chars().all(|letter| letter.is_ascii_uppercase()) {
        start.starts_with(|letter| "aefhilmnorsx".contains(letter))
    } else {
        let is_a_vowel = start.starts_with(['a', 'e', 'i', 'o', 'u', 'æ', 'œ']);
        begins_with(&SILENT_H) || begins_with(&VOWEL_SOUNDS) || (is_a_vowel && !begins_with(&CONSONANT_SOUNDS))
    }
}

/// "the Workers", but not "the Swiss", nor a name with no article, such as "Paris".
pub fn looks_plural(text: &str) -> bool {
    let start = opening(text);
    let Some(rest) = start.strip_prefix("the ").or(start.strip_prefix("these ")) else { return false };
    let head = rest
        .split(' ')
        .take_while(|word| !PREPOSITIONS.contains(word) && !LINKS.contains(word) && !word.starts_with(['(', '“']))
        .last()
        .unwrap_or_default();
    head.ends_with('s') && !SINGULAR_ENDINGS.split(' ').any(|ending| head.ends_with(ending))
}

pub fn plural(text: &str) -> String {
    let (head, rest) = text.split_at(text.find(" of ").unwrap_or(text.len()));
    let ends = |endings: &[&str]| endings.iter().any(|ending| head.ends_with(ending));
    match head.strip_suffix('y') {
        Some(stem) if !ends(&["ay", "ey", "oy", "uy"]) => format!("{stem}ies{rest}"),
        _ if ends(&["man"]) && !NOT_MEN.iter().any(|word| head.to_lowercase().ends_with(word)) => {
            format!("{}en{rest}", &head[..head.len() - 2])
        }
        _ if ends(&["ss", "x", "ch", "sh"]) => format!("{head}es{rest}"),
        _ if ends(&["s"]) => text.into(),
        _ => format!("{head}s{rest}"),
    }
}
