//! Chooses among the endings in square brackets: `sack[s]`, `[is|are]`, `arrêté[|e|s|es]`.
//!
//! They follow the last number in their clause, or else the last name in it, or else the last number before.

use super::Words;
use super::grammar::Grammar;

/// What the next brackets agree with.
pub struct Agreement<'a> {
    grammar: Grammar,
    /// In a phrase all brackets are endings. In any other text, only those that could be nothing else.
    is_a_phrase: bool,
    number: Option<i64>,
    has_a_number_in_the_clause: bool,
    name: Option<&'a Words>,
}

impl<'a> Agreement<'a> {
    /// A phrase is given the `count` of what it names.
    pub fn new(grammar: Grammar, count: Option<i64>) -> Self {
        Self { grammar, is_a_phrase: count.is_some(), number: count, has_a_number_in_the_clause: false, name: None }
    }

    pub fn hear(&mut self, value: &'a Words) {
        match value.number {
            Some(number) => (self.number, self.has_a_number_in_the_clause) = (Some(number), true),
            None => self.name = Some(value),
        }
    }

    pub fn append(&mut self, sentence: &mut String, mut letters: &str) {
        while let Some((before, (endings, rest))) =
            letters.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
        {
            self.read(before);
            sentence.push_str(before);
            match self.ending(endings, sentence) {
                Some(ending) => sentence.push_str(ending),
                None => sentence.extend(["[", endings, "]"]),
            }
            letters = rest;
        }
        self.read(letters);
        sentence.push_str(letters);
    }

    fn read(&mut self, letters: &str) {
        let clause = letters.rsplit([',', ':', ';', '.']).next().unwrap_or_default();
        if clause.len() < letters.len() {
            (self.has_a_number_in_the_clause, self.name) = (false, None);
        }
        let last_number =
            |text: &str| text.rsplit(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse::<i64>().ok());
        if let Some(number) =
            last_number(letters).filter(|_| self.is_a_phrase || self.number.is_some() || self.name.is_some())
        {
            self.number = Some(number);
            self.has_a_number_in_the_clause |= last_number(clause).is_some();
        }
    }

    fn ending<'e>(&self, endings: &'e str, sentence: &str) -> Option<&'e str> {
        let is_wordy = endings.chars().all(|sign| sign.is_alphabetic() || "|' -".contains(sign));
        let is_a_suffix = ["s", "es", "x"].contains(&endings) && sentence.ends_with(char::is_alphabetic);
        if !self.is_a_phrase && !(is_wordy && (endings.contains('|') || is_a_suffix)) {
            return None;
        }
        let name = self.name.filter(|_| !self.has_a_number_in_the_clause);
        let is_plural = match name {
            Some(name) => self.grammar.is_plural(name),
            None => !self.grammar.is_singular(self.number?),
        };
        let is_feminine = || name.is_some_and(|name| self.grammar.is_feminine(name));
        Some(match endings.split('|').collect::<Vec<_>>()[..] {
            [_] if !is_plural => "",
            [many] => many,
            [one, many] => [one, many][usize::from(is_plural)],
            ref four @ [_, _, _, _] => four[2 * usize::from(is_plural) + usize::from(is_feminine())],
            _ => return None,
        })
    }
}
