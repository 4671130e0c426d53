//! Reads expressions: operators by precedence, calls, queries and text.

use super::Rule;
use super::ast::*;
use super::builder::{Pair, Parts, TreeBuilder};
use crate::source::limits;
use crate::source::{Code, Diagnostic, Span, all_of, msg, quoted};

const NOT_BINDS: u8 = 3;
const MINUS_BINDS: u8 = 7;

type Prefix = fn(Box<Expr>) -> Form;

impl TreeBuilder<'_> {
    pub fn expression(&mut self, pair: Pair) -> Option<Expr> {
        self.chained(pair, |builder, pair| builder.operation(&mut Parts::of(pair), 0))
    }

    /// Reads a flat list of parts that becomes a tree as deep as it is long.
    fn chained(&mut self, pair: Pair, read: fn(&mut Self, Pair) -> Option<Expr>) -> Option<Expr> {
        let length = pair.clone().into_inner().len().div_ceil(2);
        if self.chain + length > limits::CHAIN {
            let span = self.span(&pair);
            let message = msg!("chain-too-long", most = limits::CHAIN);
            self.report(Diagnostic::new(Code::Limit, span, message).hint(msg!("chain-too-long-hint")));
            return Some(Expr { form: Form::Invalid, span });
        }
        self.chain += length;
        let expression = limits::with_stack(|| read(self, pair));
        self.chain -= length;
        expression
    }

    pub fn boxed(&mut self, pair: Option<Pair>) -> Option<Box<Expr>> {
        self.expression(pair?).map(Box::new)
    }

    pub fn last_expression(&mut self, clause: Pair) -> Option<Expr> {
        self.expression(Parts::of(clause).last()?)
    }

    pub fn filter(&mut self, parts: &mut Parts) -> Option<Expr> {
        self.last_expression(parts.optional(Rule::filter)?)
    }

    /// Reads operands for as long as their operators bind tighter than `looser`.
    fn operation(&mut self, parts: &mut Parts, looser: u8) -> Option<Expr> {
        let mut left = limits::with_stack(|| self.operand(parts))?;
        while let Some(&(op, _, binds)) =
            parts.peek_text().and_then(|text| BinaryOp::ALL.iter().find(|known| known.1 == text && known.2 > looser))
        {
            parts.next();
            let right = self.operation(parts, binds)?;
            let span = left.span.to(right.span);
            left = Expr { form: Form::Binary(op, Box::new(left), Box::new(right)), span };
        }
        Some(left)
    }

    fn operand(&mut self, parts: &mut Parts) -> Option<Expr> {
        let first = parts.next()?;
        let prefix: Option<(Prefix, u8)> = match first.as_rule() {
            Rule::k_not => Some((Form::Not, NOT_BINDS)),
            Rule::minus => Some((Form::Negate, MINUS_BINDS)),
            _ => None,
        };
        if let Some((wrap, binds)) = prefix {
            let inner = self.operation(parts, binds)?;
            let span = self.span(&first).to(inner.span);
            return Some(Expr { form: wrap(Box::new(inner)), span });
        }
        let mut value = self.primary(first)?;
        while let Some(rule @ (Rule::dot_field | Rule::index)) = parts.peek() {
            let suffix = parts.next()?;
            let span = value.span.to(self.span(&suffix));
            let mut inner = Parts::of(suffix);
            let form = if rule == Rule::index {
                Form::Index(Box::new(value), self.expressions(inner)?)
            } else {
                let name = self.name(inner.next()?);
                Form::Field(Box::new(value), name, inner.next().and_then(|list| self.plain_arguments(list)))
            };
            value = Expr { form, span };
        }
        Some(value)
    }

    fn expressions(&mut self, parts: Parts) -> Option<Vec<Expr>> {
        parts.read_all(|pair| self.expression(pair))
    }

    pub fn primary(&mut self, pair: Pair) -> Option<Expr> {
        let span = self.span(&pair);
        let mut parts = Parts::of(pair.clone());
        let form = match pair.as_rule() {
            Rule::number => Form::Number(self.number(&pair)),
            Rule::percent => Form::Percent(self.number(&pair)),
            Rule::decimal => self.decimal(&pair),
            Rule::k_true => Form::Bool(true),
            Rule::k_false => Form::Bool(false),
            Rule::k_none => Form::None,
            Rule::text => self.text(parts, span)?,
            Rule::group => self.expression(parts.next()?)?.form,
            Rule::branch => return self.chained(pair, |builder, pair| builder.branch(pair)),
            Rule::list if parts.peek() == Some(Rule::tally) => {
                let entry = |pair| {
                    let mut entry = Parts::of(pair);
                    Some((self.number(&entry.next()?), self.name(entry.next()?)))
                };
                Form::Tally(parts.read_all(entry)?)
            }
            Rule::list if has_query(&pair) => self.over(None, parts)?,
            Rule::list => Form::List(self.expressions(parts)?),
            _ => {
                let name = self.name(parts.next()?);
                match parts.next() {
                    None => Form::Name(name),
                    Some(list) if has_query(&list) => self.over(Some(name), Parts::of(list))?,
                    Some(list) => Form::Call(name, self.expressions(Parts::of(list))?),
                }
            }
        };
        Some(Expr { form, span })
    }

    fn decimal(&mut self, pair: &Pair) -> Form {
        let hint = match pair.as_str().strip_prefix("0.").or(pair.as_str().strip_prefix("0,")) {
            Some(digits) if !digits.ends_with('%') => {
                let hundredths = format!("{digits:0<2.2}");
                msg!("decimal-as-percentage", percent = hundredths.strip_prefix('0').unwrap_or(&hundredths))
            }
            _ => msg!("decimal-number-hint"),
        };
        self.report(Diagnostic::new(Code::Syntax, self.span(pair), msg!("decimal-number")).hint(hint));
        Form::Invalid
    }

    pub fn plain_arguments(&mut self, list: Pair) -> Option<Vec<Expr>> {
        if !has_query(&list) {
            return self.expressions(Parts::of(list));
        }
        let span = self.span(&list);
        Some(vec![Expr { form: self.over(None, Parts::of(list))?, span }])
    }

    fn over(&mut self, name: Option<Name>, mut parts: Parts) -> Option<Form> {
        let value = self.boxed(parts.optional(Rule::expression));
        parts.has(Rule::k_for);
        let query = self.query(parts.next()?)?;
        let fallback = parts.next().and_then(|clause| self.last_expression(clause)).map(Box::new);
        Some(Form::Over { name, value, query, fallback })
    }

    pub fn query(&mut self, pair: Pair) -> Option<Box<Query>> {
        let mut parts = Parts::of(pair);
        let name = self.name(parts.next()?);
        let source = self.expression(parts.after_keyword()?)?;
        let up_to = if parts.has(Rule::dots) { self.expression(parts.next()?) } else { None };
        let filter = self.filter(&mut parts);
        let best = match parts.next() {
            Some(end) => Some((end.as_rule() == Rule::k_highest, self.expression(parts.next()?)?)),
            None => None,
        };
        Some(Box::new(Query { name, source, up_to, filter, best }))
    }

    fn branch(&mut self, pair: Pair) -> Option<Expr> {
        let span = self.span(&pair);
        let mut parts = Parts::of(pair);
        let mut arms = Vec::new();
        while parts.has(Rule::k_if) {
            let mut arm = Parts::of(parts.next()?);
            let binding = if arm.has(Rule::k_let) { Some(self.name(arm.next()?)) } else { None };
            arms.push(Arm { binding, condition: self.expression(arm.next()?)?, body: self.block(arm.next()?)? });
            parts.has(Rule::k_else);
        }
        Some(Expr { form: Form::If(arms, self.otherwise(&mut parts)), span })
    }

    fn text(&mut self, parts: Parts, span: Span) -> Option<Form> {
        let mut pieces = vec![String::new()];
        let (mut values, mut code) = (Vec::new(), Vec::new());
        for part in parts {
            if part.as_rule() == Rule::letters {
                *pieces.last_mut()? = self.unescape(&part);
            } else {
                code.push(part.as_str());
                values.push(self.last_expression(part)?);
                pieces.push(String::new());
            }
        }
        self.note_text(span, &pieces, &code);
        Some(Form::Text(pieces, values, span))
    }

    fn unescape(&mut self, letters: &Pair) -> String {
        let mut plain = String::new();
        let mut characters = letters.as_str().char_indices();
        while let Some((at, character)) = characters.next() {
            match (character, if character == '\\' { characters.next() } else { None }) {
                (_, Some((_, 'n'))) => plain.push('\n'),
                (_, Some((_, 't'))) => plain.push('\t'),
                (_, Some((_, sign @ ('"' | '\\' | '{' | '}')))) => plain.push(sign),
                // A backslash at the end of a line lets a long text go on, after the next line's margin.
                (_, Some((_, '\n'))) => {
                    while characters.clone().next().is_some_and(|(_, next)| next == ' ' || next == '\t') {
                        characters.next();
                    }
                }
                (_, Some((_, other))) => {
                    let mut span = self.span(letters);
                    span.start += at as u32;
                    span.end = span.start + 1 + other.len_utf8() as u32;
                    let error = Diagnostic::new(Code::Syntax, span, msg!("unknown-escape", other = other));
                    self.report(error.hint(msg!(
                        "unknown-escape-hint",
                        others = all_of(['"', '{', '}', 'n', 't'].map(|sign| quoted(format!("\\{sign}"))))
                    )));
                }
                (character, None) => plain.push(character),
            }
        }
        plain
    }
}

fn has_query(list: &Pair) -> bool {
    list.clone().into_inner().any(|part| part.as_rule() == Rule::query)
}
