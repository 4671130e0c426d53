//! Fills in a Fluent pattern, as Fluent's specification says.
//!
//! `fluent-bundle` does this too, but its plurals are those of CLDR 37 and cannot be replaced, and it flattens values to
//! strings, where Fronde needs their forms and links to join them into a sentence.

use std::borrow::Cow;

use fixed_decimal::Decimal;
use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::Words;
use super::grammar::Grammar;
use crate::compile::translation::{Bundle, MOST_PLACEABLES};

/// As in the specification's `NUMBER`, which is that of JavaScript.
const MOST_DIGITS: i16 = 21;

pub enum Piece<'a> {
    Letters(Cow<'a, str>),
    Value(Cow<'a, Words>),
}

/// What stands between braces, once it is known.
enum Resolved<'a> {
    Pieces(Vec<Piece<'a>>),
    Number(Number),
    Absent,
}

struct Number {
    value: Decimal,
    is_ordinal: bool,
    /// None unless `NUMBER` has asked for the language's own way to write it.
    is_grouped: Option<bool>,
}

struct Resolver<'a> {
    bundle: &'a Bundle,
    values: &'a [(&'a str, Words)],
    /// What the term that is being filled in was given. It sees nothing else.
    term_arguments: Option<Option<&'a CallArguments<String>>>,
    placeables_left: usize,
}

/// Letters that follow each other are one piece.
pub fn pieces<'a>(bundle: &'a Bundle, pattern: &'a Pattern<String>, values: &'a [(&str, Words)]) -> Vec<Piece<'a>> {
    let mut joined = Vec::new();
    for piece in (Resolver { bundle, values, term_arguments: None, placeables_left: MOST_PLACEABLES }).pattern(pattern)
    {
        match (joined.last_mut(), piece) {
            (Some(Piece::Letters(before)), Piece::Letters(more)) => before.to_mut().push_str(&more),
            (_, piece) => joined.push(piece),
        }
    }
    joined
}

impl<'a> Resolver<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<String>) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => pieces.push(Piece::Letters(value.into())),
                PatternElement::Placeable { expression } => match self.expression(expression) {
                    Resolved::Pieces(more) => pieces.extend(more),
                    Resolved::Number(number) => pieces.push(Piece::Value(Cow::Owned(self.written(&number)))),
                    Resolved::Absent => {}
                },
            }
        }
        pieces
    }

    fn written(&self, Number { value, is_grouped, .. }: &Number) -> Words {
        let text = is_grouped.map_or_else(|| value.to_string(), |is_grouped| self.bundle.formatted(value, is_grouped));
        Words { number: value.absolute.clone().trimmed_end().to_string().parse().ok(), ..text.into() }
    }

    fn expression(&mut self, expression: &'a Expression<String>) -> Resolved<'a> {
        let Some(left) = self.placeables_left.checked_sub(1) else { return Resolved::Absent };
        self.placeables_left = left;
        match expression {
            Expression::Inline(value) => self.value(value, false),
            Expression::Select { selector, variants } => {
                let selector = self.value(selector, true);
                let chosen = variants.iter().find(|variant| self.matches(&selector, variant));
                let chosen = chosen.or_else(|| variants.iter().find(|variant| variant.default));
                chosen.map_or(Resolved::Absent, |variant| Resolved::Pieces(self.pattern(&variant.value)))
            }
        }
    }

    fn matches(&self, selector: &Resolved, variant: &Variant<String>) -> bool {
        match (selector, &variant.key) {
            (Resolved::Number(number), VariantKey::NumberLiteral { value }) => {
                value.parse::<f64>().ok() == number.value.to_string().parse().ok()
            }
            (Resolved::Number(number), VariantKey::Identifier { name }) => {
                name == self.bundle.category(&number.value, number.is_ordinal)
            }
            (Resolved::Pieces(pieces), VariantKey::Identifier { name }) => {
                let text = pieces.iter().map(|piece| match piece {
                    Piece::Letters(letters) => &**letters,
                    Piece::Value(value) => &value.text,
                });
                text.flat_map(str::chars).eq(name.chars())
            }
            _ => false,
        }
    }

    fn value(&mut self, value: &'a InlineExpression<String>, selects: bool) -> Resolved<'a> {
        let quotation = |resolver: &mut Self, pattern: Option<_>| {
            pattern.map_or(Resolved::Absent, |pattern| Resolved::Pieces(resolver.pattern(pattern)))
        };
        match value {
            InlineExpression::StringLiteral { value } => {
                Resolved::Pieces(vec![Piece::Letters(unescape_unicode_to_string(value))])
            }
            InlineExpression::NumberLiteral { value } => value.parse().map_or(Resolved::Absent, plain_number),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::VariableReference { id } => self.variable(&id.name, selects),
            InlineExpression::FunctionReference { arguments, .. } => self.number(arguments, selects),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| &*attribute.name);
                quotation(self, self.bundle.message(&id.name).and_then(|message| message.pattern(attribute)))
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let attribute = attribute.as_ref().map(|attribute| &*attribute.name);
                let outside = self.term_arguments.replace(arguments.as_ref());
                let words = quotation(self, self.bundle.term(&id.name).and_then(|term| term.pattern(attribute)));
                self.term_arguments = outside;
                words
            }
        }
    }

    /// `$unit-gender` is a form of `$unit`. A name that lacks the form that is asked for is shown as it is.
    fn variable(&mut self, name: &str, selects: bool) -> Resolved<'a> {
        if let Some(arguments) = self.term_arguments {
            let given = arguments.into_iter().flat_map(|call| &call.named).find(|argument| argument.name.name == name);
            return match given.map(|argument| &argument.value) {
                Some(literal @ (InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. })) => {
                    self.value(literal, selects)
                }
                _ => Resolved::Absent,
            };
        }
        let (name, form) = name.split_once('-').map_or((name, None), |(name, form)| (name, Some(form)));
        let Some((_, value)) = self.values.iter().find(|value| value.0 == name) else { return Resolved::Absent };
        let whole = |words| Resolved::Pieces(vec![Piece::Value(words)]);
        match (form.map(|form| Grammar::of(&self.bundle.code).form(value, form)), value.number) {
            (Some(Some(form)), _) if selects => Resolved::Pieces(vec![Piece::Letters(form)]),
            (Some(Some(form)), _) => whole(Cow::Owned(Words { forms: Vec::new(), ..value.reworded(&form) })),
            (Some(None), _) if selects => Resolved::Absent,
            (None, Some(number)) if selects => plain_number(number.into()),
            _ => whole(Cow::Borrowed(value)),
        }
    }

    fn number(&mut self, arguments: &'a CallArguments<String>, selects: bool) -> Resolved<'a> {
        let Some(argument) = arguments.positional.first() else { return Resolved::Absent };
        let Resolved::Number(mut number) = self.value(argument, true) else { return self.value(argument, selects) };
        let option = |name: &str| match &arguments.named.iter().find(|option| option.name.name == name)?.value {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => Some(&**value),
            _ => None,
        };
        let digits = |name: &str| Some(option(name)?.parse::<i16>().ok()?.clamp(0, MOST_DIGITS));
        let value = &mut number.value;
        let first_digit = value.absolute.nonzero_magnitude_start();
        let last_kept = digits("maximumSignificantDigits").map(|most| first_digit + 1 - most.max(1));
        if let Some(position) = last_kept.or(digits("maximumFractionDigits").map(|most| -most)) {
            value.round_with_mode(
                position,
                fixed_decimal::SignedRoundingMode::Unsigned(fixed_decimal::UnsignedRoundingMode::HalfExpand),
            );
            value.absolute.trim_end();
        }
        let last_shown = digits("minimumSignificantDigits").map(|least| first_digit + 1 - least);
        if let Some(position) = last_shown.or(digits("minimumFractionDigits").map(|least| -least)) {
            value.absolute.pad_end(position);
        }
        value.absolute.pad_start(digits("minimumIntegerDigits").unwrap_or(1));
        number.is_ordinal = option("type") == Some("ordinal");
        number.is_grouped = Some(!matches!(option("useGrouping"), Some("false" | "never" | "0")));
        Resolved::Number(number)
    }
}

fn plain_number<'a>(value: Decimal) -> Resolved<'a> {
    Resolved::Number(Number { value, is_ordinal: false, is_grouped: None })
}
