//! Chooses among the endings in square brackets: `sack[s]`, `[is|are]`, `arrêté[|e|s|es]`.
//!
//! They follow the last number in their clause, or else its subject, or else the last number or subject before.

use super::Words;
use super::grammar::Grammar;

/// What the next brackets agree with.
pub struct Agreement<'a> {
    grammar: Grammar,
    /// For a phrase, how many things it names. All its brackets are endings, where those of any other text are only if
    /// they could be nothing else.
    count: Option<i64>,
    number: Option<i64>,
    subject: Option<&'a Words>,
    clause: Clause,
}

#[derive(Default)]
struct Clause {
    has_a_number: bool,
    has_a_subject: bool,
    /// The word after its number, unless a name stands there.
    counted: Option<String>,
}

impl<'a> Agreement<'a> {
    pub fn new(grammar: Grammar, count: Option<i64>) -> Self {
        Self { grammar, count, number: None, subject: None, clause: Clause::default() }
    }

    /// `sentence` is all that comes before the value.
    pub fn hear(&mut self, sentence: &str, value: &'a Words) {
        match value.number {
            Some(number) => (self.number, self.clause.has_a_number, self.clause.counted) = (Some(number), true, None),
            None if self.clause.has_a_subject && self.grammar.makes_a_complement(sentence) => {}
            None => (self.subject, self.clause.has_a_subject) = (Some(value), true),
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
            self.clause = Clause::default();
        }
        let last_number =
            |text: &str| text.rsplit(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse::<i64>().ok());
        if let Some(number) =
            last_number(letters).filter(|_| self.count.is_some() || self.number.is_some() || self.subject.is_some())
        {
            self.number = Some(number);
            self.clause.has_a_number |= last_number(clause).is_some();
        }
        if self.clause.has_a_number && !self.clause.has_a_subject && self.clause.counted.is_none() {
            self.clause.counted = clause.split(' ').find(|word| word.starts_with(char::is_alphabetic)).map(Into::into);
        }
    }

    fn ending<'e>(&self, endings: &'e str, sentence: &str) -> Option<&'e str> {
        let is_feminine_ending = self.grammar == Grammar::French && ["e", "|e"].contains(&endings);
        let is_wordy = endings.chars().all(|sign| sign.is_alphabetic() || "|' -".contains(sign));
        let is_a_suffix =
            (is_feminine_ending || ["s", "es", "x"].contains(&endings)) && sentence.ends_with(char::is_alphabetic);
        if self.count.is_none() && !(is_wordy && (endings.contains('|') || is_a_suffix)) {
            return None;
        }
        let follows_the_subject = !self.clause.has_a_number && (self.clause.has_a_subject || self.number.is_none());
        let is_plural = match self.subject.filter(|_| follows_the_subject) {
            Some(subject) => self.grammar.is_plural(subject),
            None => !self.grammar.is_singular(self.number.or(self.count)?),
        };
        let is_feminine = || match &self.clause.counted {
            Some(noun) => self.grammar.is_feminine(&noun.as_str().into()),
            None => self.subject.is_some_and(|subject| self.grammar.is_feminine(subject)),
        };
        Some(match endings.split('|').collect::<Vec<_>>()[..] {
            _ if is_feminine_ending => ["", "e"][usize::from(is_feminine())],
            [_] if !is_plural => "",
            [many] => many,
            [one, many] => [one, many][usize::from(is_plural)],
            ref four @ [_, _, _, _] => four[2 * usize::from(is_plural) + usize::from(is_feminine())],
            _ => return None,
        })
    }
}
