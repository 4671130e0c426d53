//! The messages of one Fluent file by key, with the rules of its language for numbers.

use std::collections::HashMap;

use fixed_decimal::Decimal;
use fluent_syntax::ast::{Attribute, Entry, Pattern};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use super::file::too_deep;

/// The most braces that are filled in for one message, so that messages which quote each other stay small.
pub const MOST_PLACEABLES: usize = 100;

pub struct Bundle {
    pub code: String,
    messages: HashMap<String, Body>,
    terms: HashMap<String, Body>,
}

pub struct Body {
    pub value: Option<Pattern<String>>,
    pub attributes: Vec<Attribute<String>>,
}

impl Body {
    /// Its value, or one of its attributes.
    pub fn pattern(&self, attribute: Option<&str>) -> Option<&Pattern<String>> {
        let Some(name) = attribute else { return self.value.as_ref() };
        self.attributes.iter().find(|attribute| attribute.id.name == name).map(|attribute| &attribute.value)
    }
}

impl Bundle {
    /// What cannot be read is left out, and `check` reports it.
    pub fn new(code: &str, text: &str) -> Self {
        let readable = if too_deep(text).is_some() { String::new() } else { text.into() };
        let resource = fluent_syntax::parser::parse_runtime(readable).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = Self { code: code.into(), messages: HashMap::new(), terms: HashMap::new() };
        for entry in resource.body {
            match entry {
                Entry::Message(it) => {
                    bundle.messages.insert(it.id.name, Body { value: it.value, attributes: it.attributes })
                }
                Entry::Term(it) => {
                    bundle.terms.insert(it.id.name, Body { value: Some(it.value), attributes: it.attributes })
                }
                _ => None,
            };
        }
        bundle
    }

    pub fn message(&self, key: &str) -> Option<&Body> {
        self.messages.get(key)
    }

    pub fn term(&self, key: &str) -> Option<&Body> {
        self.terms.get(key)
    }

    /// The plural category of a number, as CLDR names it.
    pub fn category(&self, number: &Decimal, is_ordinal: bool) -> &'static str {
        category_name(rules(&self.code, is_ordinal).map_or(PluralCategory::Other, |rules| rules.category_for(number)))
    }

    /// A number with the language's own digits and separators.
    pub fn formatted(&self, number: &Decimal, is_grouped: bool) -> String {
        let grouping = if is_grouped { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        let formatter = DecimalFormatter::try_new(locale(&self.code).into(), grouping.into());
        formatter.map_or_else(|_| number.to_string(), |formatter| formatter.format(number).to_string())
    }
}

/// The plural categories that a language has.
pub fn categories(code: &str, is_ordinal: bool) -> Vec<&'static str> {
    rules(code, is_ordinal).map_or(vec!["other"], |rules| rules.categories().map(category_name).collect())
}

pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn category_name(category: PluralCategory) -> &'static str {
    CATEGORIES[category as usize]
}

fn locale(code: &str) -> Locale {
    code.parse().unwrap_or(Locale::UNKNOWN)
}

fn rules(code: &str, is_ordinal: bool) -> Option<PluralRules> {
    let language = locale(code).into();
    if is_ordinal { PluralRules::try_new_ordinal(language) } else { PluralRules::try_new_cardinal(language) }.ok()
}
