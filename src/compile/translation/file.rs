//! One Fluent file of a pack, and how each of its messages stands against the text that it translates.

use std::collections::{BTreeSet, HashMap, HashSet};

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser::{self, ParserError};

use crate::compile::syntax::ast::Wording;
use crate::source::listed;

pub type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// Start the comments that hold the text which a message translates, and the one it was made for if that has changed.
pub const SOURCE: &str = "source: ";
pub const WAS: &str = "was: ";
/// Fluent has no empty message.
pub const UNTRANSLATED: &str = "???";

/// What cannot be read is left out, and `check` reports it.
pub fn bundle(code: &str, text: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

pub struct Translation<'t> {
    pub entries: Vec<Entry<&'t str>>,
    pub errors: Vec<ParserError>,
    pub bundle: Bundle,
}

pub enum Standing<'m, 't> {
    Fresh(&'m Message<&'t str>),
    /// It was made for other words.
    Stale(&'m Message<&'t str>),
    /// With what is wrong.
    Broken(&'m Message<&'t str>, String),
    Missing(Option<&'m Message<&'t str>>),
}

impl<'m, 't> Standing<'m, 't> {
    pub fn message(&self) -> Option<&'m Message<&'t str>> {
        match *self {
            Self::Fresh(message) | Self::Stale(message) | Self::Broken(message, _) => Some(message),
            Self::Missing(message) => message,
        }
    }
}

/// A text as Fluent would write it, on one line.
pub fn source_of(wording: &Wording) -> String {
    let values = wording.placeholders.iter().map(|name| format!("{{ ${name} }}")).chain([String::new()]);
    let pieces = wording.pieces.iter().map(|piece| piece.replace('\n', "\\n").replace('\t', "\\t"));
    pieces.zip(values).flat_map(|(piece, value)| [piece, value]).collect::<String>().trim().to_owned()
}

pub fn comment<'t>(message: &Message<&'t str>, start: &str) -> Option<&'t str> {
    message.comment.as_ref()?.content.iter().find_map(|line| line.strip_prefix(start)).map(str::trim)
}

/// The placeholders that a message uses. `$unit-gender` asks about one, and is no use of it.
pub fn variables<'t>(message: &Message<&'t str>) -> BTreeSet<&'t str> {
    let name = |value: &InlineExpression<&'t str>| match value {
        InlineExpression::VariableReference { id } if !id.name.contains('-') => Some(id.name),
        _ => None,
    };
    values_in(message).into_iter().filter_map(name).collect()
}

/// All that stands between braces in a message.
pub fn values_in<'m, 't>(message: &'m Message<&'t str>) -> Vec<&'m InlineExpression<&'t str>> {
    let mut patterns: Vec<&Pattern<&str>> = message.value.iter().collect();
    patterns.extend(message.attributes.iter().map(|form| &form.value));
    let mut values = Vec::new();
    while let Some(pattern) = patterns.pop() {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
            values.push(value);
            if let Expression::Select { variants, .. } = expression {
                patterns.extend(variants.iter().map(|variant| &variant.value));
            }
        }
    }
    values
}

impl<'t> Translation<'t> {
    pub fn read(code: &str, text: &'t str) -> Self {
        // Fluent's parser recurses into braces.
        let depth = |depth: &mut usize, byte| {
            *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
            Some(*depth)
        };
        if let Some(at) = text.bytes().scan(0, depth).position(|depth| depth > crate::source::limits::NESTING) {
            let error = ParserError { pos: at..at + 1, slice: None, kind: parser::ErrorKind::UnbalancedClosingBrace };
            return Self { entries: Vec::new(), errors: vec![error], bundle: bundle(code, "") };
        }
        let (resource, errors) = parser::parse(text).map_or_else(|faulty| faulty, |whole| (whole, Vec::new()));
        Self { entries: resource.body, errors, bundle: bundle(code, text) }
    }

    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Message<&'t str>> {
        self.entries.iter().filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
    }

    /// One for each wording. A message follows its text when that gets another key, as when a `say` is added above.
    pub fn standings(&self, wordings: &[Wording]) -> Vec<Standing<'_, 't>> {
        let by_key: HashMap<&str, &Message<&str>> = self.messages().map(|message| (message.id.name, message)).collect();
        let sources: Vec<String> = wordings.iter().map(source_of).collect();
        let in_place = |(wording, source): (&Wording, &String)| {
            by_key
                .get(&*wording.key)
                .copied()
                .filter(|message| comment(message, SOURCE).is_none_or(|old| old == source))
        };
        let mut found: Vec<_> = wordings.iter().zip(&sources).map(in_place).collect();
        let mut taken: HashSet<&str> = found.iter().flatten().map(|message| message.id.name).collect();
        let mut moved: HashMap<&str, Vec<&Message<&str>>> = HashMap::new();
        for message in self.messages().rev().filter(|message| !taken.contains(message.id.name)) {
            moved.entry(comment(message, SOURCE).unwrap_or_default()).or_default().push(by_key[message.id.name]);
        }
        for (found, source) in
            found.iter_mut().zip(&sources).filter(|(found, source)| found.is_none() && !source.is_empty())
        {
            *found = moved.get_mut(source.as_str()).and_then(Vec::pop);
            taken.extend(found.map(|message| message.id.name));
        }
        let standing = |(wording, found): (&Wording, Option<_>)| {
            let outdated = || by_key.get(&*wording.key).copied().filter(|message| !taken.contains(message.id.name));
            match found.or_else(outdated) {
                None => Standing::Missing(None),
                Some(message) if is_untranslated(message) => Standing::Missing(Some(message)),
                Some(message) if found.is_none() || comment(message, WAS).is_some() => Standing::Stale(message),
                Some(message) => self
                    .mistake(message, wording)
                    .map_or(Standing::Fresh(message), |why| Standing::Broken(message, why)),
            }
        };
        wordings.iter().zip(found).map(standing).collect()
    }

    fn mistake(&self, message: &Message<&str>, wording: &Wording) -> Option<String> {
        let (used, offered) = (variables(message), wording.placeholders.iter().map(String::as_str).collect());
        let names =
            |names: &mut dyn Iterator<Item = &&str>| listed(names.map(|name| format!("`{{ ${name} }}`")), "and");
        if !used.is_subset(&offered) {
            let has = if offered.is_empty() { "no placeholder".into() } else { names(&mut offered.iter()) };
            return Some(format!("it uses {}, but the text has {has}", names(&mut used.difference(&offered))));
        }
        if used != offered && message.value.is_some() {
            return Some(format!("it leaves out {}", names(&mut offered.difference(&used))));
        }
        let (arguments, mut errors) = (FluentArgs::from_iter(offered.iter().map(|&name| (name, 1))), Vec::new());
        self.bundle.format_pattern(self.bundle.get_message(message.id.name)?.value()?, Some(&arguments), &mut errors);
        let mut errors = errors.iter().map(ToString::to_string).filter(|error| !error.contains("Unknown variable"));
        errors.next().map(|error| {
            format!("{}; a placeholder is written `{{ $name }}`", error.trim_start_matches("Resolver error: "))
        })
    }
}

fn is_untranslated(message: &Message<&str>) -> bool {
    matches!(
        message.value.as_ref().map(|value| &value.elements[..]),
        Some([PatternElement::TextElement { value: UNTRANSLATED }])
    )
}
