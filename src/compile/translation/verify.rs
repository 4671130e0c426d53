//! Reads every variant of an entry, and all that it quotes, for what would go wrong when it is shown.

use std::collections::{BTreeSet, HashMap, HashSet};

use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression, Message, Pattern, PatternElement,
    Variant, VariantKey,
};

use super::bundle::{CATEGORIES, MOST_PLACEABLES, categories};
use super::catalogue::Original;
use super::file::{Translation, UNTRANSLATED, expressions, patterns_of};
use crate::source::{self, all_of, closest, msg, one_of, quoted};

/// Messages that quote each other twice over would otherwise take very long to read.
const MOST_STEPS: usize = 20_000;
const NUMBER_OPTIONS: [&str; 8] = [
    "type",
    "useGrouping",
    "minimumIntegerDigits",
    "minimumFractionDigits",
    "maximumFractionDigits",
    "minimumSignificantDigits",
    "maximumSignificantDigits",
    "currencyDisplay",
];

/// The forms that names have in one language, each with the plain words that it has been given.
#[derive(Clone, Default)]
pub struct Forms<'t>(HashMap<&'t str, BTreeSet<&'t str>>);

impl<'t> Forms<'t> {
    pub fn add(&mut self, translation: &Translation<'t>) {
        self.0.entry("gender").or_default().extend(["m", "f", "n"]);
        self.0.entry("number").or_default().extend(["singular", "plural"]);
        self.0.entry("plural").or_default();
        self.0.entry("proper").or_default();
        for form in translation.messages().flat_map(|message| &message.attributes) {
            self.0.entry(form.id.name).or_default().extend(plain_words(&form.value));
        }
    }
}

fn plain_words<'t>(pattern: &Pattern<&'t str>) -> Option<&'t str> {
    if let [PatternElement::TextElement { value }] = pattern.elements[..] { Some(value) } else { None }
}

#[derive(Default)]
pub struct Verdict {
    /// Why the entry cannot be used.
    pub mistake: Option<source::Message>,
    /// What is surely not meant, in an entry that can.
    pub doubts: Vec<source::Message>,
}

type Body<'a, 't> = (Option<&'a Pattern<&'t str>>, &'a [Attribute<&'t str>]);

pub struct Verifier<'a, 't> {
    language: &'a str,
    forms: &'a Forms<'t>,
    /// The body of each entry, by whether it is a term and by its key.
    bodies: HashMap<(bool, &'t str), Body<'a, 't>>,
}

/// The reading of one entry.
struct Walk<'a, 't> {
    verifier: &'a Verifier<'a, 't>,
    offered: &'a [String],
    /// What the term that is being read was given. It sees nothing else.
    term_arguments: Option<Vec<&'t str>>,
    used: HashSet<&'t str>,
    depth: usize,
    steps: usize,
    doubts: Vec<source::Message>,
}

/// The most braces that one showing fills in, or the mistake.
type Walked = Result<usize, source::Message>;

impl<'a, 't> Verifier<'a, 't> {
    pub fn new(translation: &'a Translation<'t>, language: &'a str, forms: &'a Forms<'t>) -> Self {
        let body = |entry: &'a Entry<&'t str>| match entry {
            Entry::Message(it) => Some(((false, it.id.name), (it.value.as_ref(), &it.attributes[..]))),
            Entry::Term(it) => Some(((true, it.id.name), (Some(&it.value), &it.attributes[..]))),
            _ => None,
        };
        Self { language, forms, bodies: translation.entries.iter().filter_map(body).collect() }
    }

    pub fn verdict(&self, entry: &Message<&'t str>, text: &Original) -> Verdict {
        let (used, mut doubts) = (HashSet::new(), self.odd_forms(entry));
        let is_marked = |part: &PatternElement<&str>| matches!(part, PatternElement::TextElement { value } if value.contains(UNTRANSLATED));
        if !text.source.contains(UNTRANSLATED) && entry.value.iter().flat_map(|value| &value.elements).any(is_marked) {
            doubts.push(msg!("entry-keeps-its-mark"));
        }
        let mut walk = Walk {
            verifier: self,
            offered: &text.placeholders,
            term_arguments: None,
            used,
            depth: 0,
            steps: 0,
            doubts,
        };
        let mistake = patterns_of(entry).find_map(|pattern| match walk.pattern(pattern) {
            Ok(filled) => (filled > MOST_PLACEABLES).then(|| msg!("entry-is-too-intricate", most = MOST_PLACEABLES)),
            Err(mistake) => Some(mistake),
        });
        let is_left_out = |name: &&String| !walk.used.contains(name.as_str()) && !text.optional.contains(name);
        let left_out: BTreeSet<_> = text.placeholders.iter().filter(is_left_out).collect();
        let omission = (entry.value.is_some() && !left_out.is_empty())
            .then(|| msg!("entry-leaves-out", placeholders = all_of(left_out.into_iter().map(|name| braced(name)))));
        Verdict { mistake: mistake.or(omission), doubts: walk.doubts }
    }

    fn odd_forms(&self, entry: &Message<&str>) -> Vec<source::Message> {
        let odd = |form: &Attribute<&str>| {
            let allowed = match form.id.name {
                "number" => ["singular", "plural"],
                "gender" if self.language.split('-').next() == Some("fr") => ["m", "f"],
                name => {
                    let near = closest(name, ["gender", "number", "plural"]).or((name == "genre").then_some("gender"));
                    return near.map(|near| msg!("form-is-misspelt", form = name, near = near));
                }
            };
            let words = plain_words(&form.value).filter(|words| !allowed.contains(words) && *words != UNTRANSLATED)?;
            Some(msg!("form-has-odd-value", form = form.id.name, value = words, allowed = one_of(allowed.map(quoted))))
        };
        entry.attributes.iter().filter_map(odd).collect()
    }
}

fn braced(name: &str) -> source::Argument {
    quoted(format!("{{ ${name} }}"))
}

impl<'t> Walk<'_, 't> {
    fn pattern(&mut self, pattern: &Pattern<&'t str>) -> Walked {
        expressions(pattern).map(|expression| self.expression(expression)).sum()
    }

    fn expression(&mut self, expression: &Expression<&'t str>) -> Walked {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(msg!("entry-is-too-intricate", most = MOST_PLACEABLES));
        }
        source::limits::with_stack(|| match expression {
            Expression::Inline(value) => Ok(1 + self.value(value, false)?),
            Expression::Select { selector, variants } => {
                let (selecting, mut longest) = (self.value(selector, true)?, 0);
                self.doubt_keys(selector, variants);
                for variant in variants {
                    longest = longest.max(self.pattern(&variant.value)?);
                }
                Ok(1 + selecting + longest)
            }
        })
    }

    fn value(&mut self, value: &InlineExpression<&'t str>, selects: bool) -> Walked {
        match value {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Ok(0),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::VariableReference { id } => self.variable(id.name, selects).map(|()| 0),
            InlineExpression::FunctionReference { id, arguments } => self.call(id.name, arguments, selects),
            InlineExpression::MessageReference { id, attribute } => self.quotation(false, id.name, attribute),
            InlineExpression::TermReference { id, attribute, arguments } => {
                let given = arguments.iter().flat_map(|call| &call.named).map(|argument| argument.name.name).collect();
                let outside = self.term_arguments.replace(given);
                let walked = self.quotation(true, id.name, attribute);
                self.term_arguments = outside;
                walked
            }
        }
    }

    fn variable(&mut self, name: &'t str, selects: bool) -> Result<(), source::Message> {
        if let Some(given) = &self.term_arguments {
            // A selector that is given nothing takes its default variant.
            return if selects || given.contains(&name) {
                Ok(())
            } else {
                Err(msg!("term-lacks-argument", name = name))
            };
        }
        let (value, form) = name.split_once('-').map_or((name, None), |(value, form)| (value, Some(form)));
        if !self.offered.iter().any(|offered| offered == value) {
            let offered: BTreeSet<_> = self.offered.iter().collect();
            return Err(match offered.is_empty() {
                true => msg!("entry-uses-a-placeholder", used = braced(name)),
                false => msg!(
                    "entry-uses-another-placeholder",
                    used = braced(name),
                    offered = all_of(offered.into_iter().map(|name| braced(name)))
                ),
            });
        }
        match form.filter(|form| !self.verifier.forms.0.contains_key(form)) {
            Some(form) if selects => self.doubts.push(msg!("selector-asks-for-absent-form", name = name, form = form)),
            Some(form) => return Err(msg!("entry-uses-absent-form", used = braced(name), form = form)),
            None => {}
        }
        // Asking about a value, as `$unit-gender` does, is no use of it.
        if form.is_none() || !selects {
            self.used.insert(value);
        }
        Ok(())
    }

    fn call(&mut self, function: &str, arguments: &CallArguments<&'t str>, selects: bool) -> Walked {
        let ("NUMBER", [number]) = (function, &arguments.positional[..]) else {
            return Err(msg!("entry-calls-unknown-function", function = function));
        };
        for option in &arguments.named {
            let is_a_type = matches!(option.value, InlineExpression::StringLiteral { value: "cardinal" | "ordinal" });
            if !NUMBER_OPTIONS.contains(&option.name.name) {
                let known = all_of(NUMBER_OPTIONS[..7].iter().map(quoted));
                self.doubts.push(msg!("number-has-no-such-option", option = option.name.name, known = known));
            } else if option.name.name == "type" && !is_a_type {
                self.doubts.push(msg!("number-has-no-such-type"));
            }
        }
        self.value(number, selects)
    }

    fn quotation(&mut self, is_a_term: bool, key: &'t str, attribute: &Option<Identifier<&str>>) -> Walked {
        let dot = attribute.as_ref().map_or(String::new(), |attribute| format!(".{}", attribute.name));
        let written = format!("{}{key}{dot}", if is_a_term { "-" } else { "" });
        let pattern = self.verifier.bodies.get(&(is_a_term, key)).and_then(|&(value, attributes)| match attribute {
            Some(wanted) => attributes.iter().find(|form| form.id.name == wanted.name).map(|form| &form.value),
            None => value,
        });
        let Some(pattern) = pattern else {
            return Err(if is_a_term {
                msg!("entry-quotes-unknown-term", name = written)
            } else {
                msg!("entry-quotes-unknown-message", name = written)
            });
        };
        if plain_words(pattern) == Some(UNTRANSLATED) {
            return Err(msg!("entry-quotes-untranslated", name = written));
        }
        if self.depth == MOST_PLACEABLES {
            return Err(msg!("entry-quotes-in-a-ring", name = written));
        }
        self.depth += 1;
        let walked = self.pattern(pattern);
        self.depth -= 1;
        walked
    }

    /// Notes the variants that can never be chosen.
    fn doubt_keys(&mut self, selector: &InlineExpression<&'t str>, variants: &[Variant<&'t str>]) {
        let word = |variant: &Variant<&'t str>| match variant.key {
            VariantKey::Identifier { name } if !variant.default => Some(name),
            _ => None,
        };
        let (words, language): (Vec<&str>, _) = (variants.iter().filter_map(word).collect(), self.verifier.language);
        let possible = match selector {
            InlineExpression::FunctionReference { arguments, .. } => {
                let is_ordinal = |value: &_| matches!(value, InlineExpression::StringLiteral { value: "ordinal" });
                categories(language, arguments.named.iter().any(|option| is_ordinal(&option.value)))
            }
            InlineExpression::VariableReference { id } if self.term_arguments.is_none() => {
                match id.name.split_once('-') {
                    Some((_, form)) => self.verifier.forms.0.get(form).into_iter().flatten().copied().collect(),
                    // Nothing says whether a value is a number, but its variants show what the translator takes it for.
                    None if words
                        .iter()
                        .any(|word| CATEGORIES.contains(word) || closest(word, CATEGORIES).is_some()) =>
                    {
                        categories(language, false)
                    }
                    None => return,
                }
            }
            _ => return,
        };
        for word in words.into_iter().filter(|word| !possible.is_empty() && !possible.contains(word)) {
            let doubt = msg!("variant-is-never-chosen", variant = word, possible = one_of(possible.iter().map(quoted)));
            self.doubts.push(doubt);
        }
    }
}
