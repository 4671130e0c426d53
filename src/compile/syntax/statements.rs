//! Reads blocks, statements and menus.

use super::Rule;
use super::ast::*;
use super::builder::{Pair, Parts, TreeBuilder};

/// The operator inside `+=` or `-=`.
pub fn change(sign: &Pair) -> Option<BinaryOp> {
    match sign.as_str() {
        "+=" => Some(BinaryOp::Add),
        "-=" => Some(BinaryOp::Subtract),
        _ => None,
    }
}

impl TreeBuilder<'_> {
    pub fn block(&mut self, pair: Pair) -> Option<Expr> {
        let span = self.span(&pair);
        let read = || Parts::of(pair).read_all(|statement| self.statement(statement));
        Some(Expr { form: Form::Block(crate::source::limits::with_stack(read)?), span })
    }

    fn next_block(&mut self, parts: &mut Parts) -> Option<Box<Expr>> {
        self.block(parts.optional(Rule::block)?).map(Box::new)
    }

    pub fn otherwise(&mut self, parts: &mut Parts) -> Option<Box<Expr>> {
        self.block(Parts::of(parts.optional(Rule::otherwise)?).last()?).map(Box::new)
    }

    fn statement(&mut self, pair: Pair) -> Option<Expr> {
        let span = self.span(&pair);
        let rule = pair.as_rule();
        let mut parts = Parts::of(pair);
        if rule == Rule::simple {
            let target = self.boxed(parts.next())?;
            let Some(sign) = parts.next() else { return Some(*target) };
            return Some(Expr { form: Form::Assign(target, change(&sign), self.boxed(parts.next())?), span });
        }
        let may_decline = parts.has(Rule::k_may);
        parts.next();
        let form = match rule {
            Rule::let_statement => {
                let name = self.name(parts.next()?);
                let ty = parts.optional(Rule::type_name).and_then(|ty| self.type_name(ty));
                let value = parts.next()?;
                let value =
                    if value.as_rule() == Rule::chosen { self.statement(value)? } else { self.expression(value)? };
                Form::Let(name, ty.map(Box::new), Box::new(value))
            }
            Rule::for_loop => Form::For(self.query(parts.next()?)?, self.next_block(&mut parts)?),
            Rule::while_loop => Form::While(self.boxed(parts.next())?, self.next_block(&mut parts)?),
            Rule::repeat_loop => Form::Repeat(self.boxed(parts.next())?, self.next_block(&mut parts)?),
            Rule::chance => {
                Form::Chance(self.boxed(parts.next())?, self.next_block(&mut parts)?, self.otherwise(&mut parts))
            }
            Rule::pick => Form::Pick {
                query: self.query(parts.next()?)?,
                weight: if parts.has(Rule::k_weighted) { self.boxed(parts.next()) } else { None },
                body: self.next_block(&mut parts)?,
                otherwise: self.otherwise(&mut parts),
            },
            Rule::say => Form::Say(self.boxed(parts.next())?, self.boxed(parts.after_keyword())),
            Rule::expect => Form::Expect(self.boxed(parts.next())?),
            Rule::emit => Form::Emit(
                self.name(parts.next()?),
                self.plain_arguments(parts.next()?)?,
                self.boxed(parts.after_keyword()),
            ),
            Rule::run => Form::Run(self.boxed(parts.next())?),
            Rule::return_statement => Form::Return(self.boxed(parts.next())),
            Rule::start => {
                let name = self.name(parts.next()?);
                Form::Start(name, parts.next().and_then(|list| self.plain_arguments(list)).unwrap_or_default())
            }
            Rule::decide => Form::Decide(self.boxed(parts.next())?),
            Rule::assignment_of_setting => Form::Set(self.name(parts.next()?), self.boxed(parts.next())?),
            Rule::choose | Rule::chosen => Form::Choose {
                query: self.query(parts.next()?)?,
                asking: self.asking(parts.next()?, may_decline)?,
                body: self.next_block(&mut parts),
                otherwise: self.otherwise(&mut parts),
            },
            Rule::menu => {
                let asking = self.asking(parts.next()?, may_decline)?;
                let mut entries = Vec::new();
                while matches!(parts.peek(), Some(Rule::option | Rule::inclusion)) {
                    entries.push(self.menu_entry(parts.next()?)?);
                }
                Form::Menu { asking, entries, otherwise: self.otherwise(&mut parts) }
            }
            _ => Form::Break,
        };
        Some(Expr { form, span })
    }

    fn asking(&mut self, pair: Pair, may_decline: bool) -> Option<Box<Asking>> {
        let mut parts = Parts::of(pair);
        let player = self.expression(parts.after_keyword()?)?;
        Some(Box::new(Asking { may_decline, player, prompt: self.label(parts.next()?)? }))
    }

    fn label(&mut self, pair: Pair) -> Option<Expr> {
        self.primary(Parts::of(pair).next()?)
    }

    fn menu_entry(&mut self, pair: Pair) -> Option<MenuEntry> {
        let mut parts = Parts::of(pair);
        if parts.has(Rule::k_option) {
            return Some(MenuEntry::Option(Box::new(self.option(parts.next()?, parts)?)));
        }
        Some(MenuEntry::Include {
            menu: self.name(parts.after_keyword()?),
            arguments: self.plain_arguments(parts.next()?)?,
            filter: self.filter(&mut parts).map(Box::new),
        })
    }

    pub fn option(&mut self, head: Pair, mut rest: Parts) -> Option<MenuOption> {
        let mut head = Parts::of(head);
        Some(MenuOption {
            name: self.name(head.next()?),
            queries: head.map(|query| self.query(query).map(|query| *query)).collect::<Option<_>>()?,
            filter: self.filter(&mut rest),
            label: self.label(rest.next()?)?,
            body: self.next_block(&mut rest).map(|body| *body),
        })
    }
}
