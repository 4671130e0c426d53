//! Checks what asks a player: `choose`, menus and offers.

use std::collections::HashMap;

use super::{BodyChecker, Job, Task};
use crate::compile::check::index::Usage;
use crate::compile::ir::{Alternative, ChoiceEntry, Choose, Expr, LocalId, Op, Parameter, Query, Role, Type};
use crate::compile::syntax::ast::{self, Asking, Form, MenuEntry, MenuOption};
use crate::source::{Code, Span, msg};

/// Tests name options wherever they are declared, so their names are gathered first.
pub fn collect_option_names(job: &Job, names: &mut HashMap<String, Span>) {
    let mut add = |name: &ast::Name| {
        let first = names.entry(name.text.clone()).or_insert(name.span);
        *first = name.span.min(*first);
    };
    let mut pending = vec![job.body];
    if let Task::Offer(option) = job.task {
        add(&option.name);
        pending.extend(&option.body);
    }
    while let Some(statement) = pending.pop() {
        match &statement.form {
            Form::Block(statements) => pending.extend(statements),
            Form::If(arms, otherwise) => pending.extend(arms.iter().map(|arm| &arm.body).chain(otherwise.as_deref())),
            Form::For(_, body) | Form::While(_, body) | Form::Repeat(_, body) | Form::Let(_, _, body) => {
                pending.push(body)
            }
            Form::Chance(_, body, otherwise) | Form::Pick { body, otherwise, .. } => {
                pending.extend([&**body].into_iter().chain(otherwise.as_deref()));
            }
            Form::Choose { body, otherwise, .. } => {
                pending.extend(body.as_deref().into_iter().chain(otherwise.as_deref()))
            }
            Form::Menu { entries, otherwise, .. } => {
                pending.extend(otherwise.as_deref());
                for entry in entries {
                    if let MenuEntry::Option(option) = entry {
                        add(&option.name);
                        pending.extend(&option.body);
                    }
                }
            }
            _ => {}
        }
    }
}

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn chooser(&mut self, written: &'a ast::Expr, span: Span) -> Expr {
        if self.checker.program.flow.is_none() && !self.checker.names.broken.contains("flow") {
            let message = msg!("choice-needs-flow");
            self.mistake(
                Code::Misplaced,
                Span { end: written.span.end, ..span },
                message,
                msg!("choice-needs-flow-hint"),
            );
        }
        let player = self.checker.player_type(written.span).one();
        self.pure(|| msg!("pure-chooser"), |body| body.expect(written, player))
    }

    fn asking(&mut self, asking: &'a Asking, span: Span) -> Choose {
        self.acts(span, |what| msg!("pure-cannot-ask", what = what));
        let (player, prompt) = (self.chooser(&asking.player, span), self.label(&asking.prompt));
        Choose { player, prompt, may_decline: asking.may_decline, options: Vec::new(), otherwise: None }
    }

    fn label(&mut self, written: &'a ast::Expr) -> Expr {
        self.pure(|| msg!("pure-label"), |body| body.expect(written, Type::TEXT))
    }

    pub(super) fn choose(
        &mut self,
        asking: &'a Asking,
        query: &'a ast::Query,
        inside: Option<&'a ast::Expr>,
        otherwise: Option<&'a ast::Expr>,
        span: Span,
    ) -> Expr {
        let mut choose = self.asking(asking, span);
        let option = self.scope(|body| {
            let query = body.listed(query);
            let chosen = body.read(query.local, span);
            let label = body.as_text(chosen.clone());
            let inside = inside.map_or(chosen, |inside| body.action(inside));
            Alternative { name: String::new(), queries: vec![query], filter: None, label, body: inside }
        });
        let ty = if inside.is_some() { Type::NOTHING } else { option.body.ty };
        choose.options.push(ChoiceEntry::Option(option.into()));
        choose.otherwise = otherwise.map(|otherwise| self.action(otherwise));
        Expr::new(Op::Choose(choose.into()), ty, span)
    }

    fn listed(&mut self, query: &'a ast::Query) -> Query {
        let outer = self.must_be_pure;
        self.must_be_pure.get_or_insert(|| msg!("pure-options"));
        let query = self.query(query);
        self.must_be_pure = outer;
        query
    }

    pub(super) fn menu(
        &mut self,
        asking: &'a Asking,
        entries: &'a [MenuEntry],
        otherwise: Option<&'a ast::Expr>,
        span: Span,
    ) -> Expr {
        let mut choose = self.asking(asking, span);
        for entry in entries {
            choose.options.extend(match entry {
                MenuEntry::Option(option) => Some(ChoiceEntry::Option(self.scope(|body| body.option(option)).into())),
                MenuEntry::Include { menu, arguments, filter } => self.include(menu, arguments, filter.as_deref()),
            });
        }
        choose.otherwise = otherwise.map(|otherwise| self.action(otherwise));
        Expr::new(Op::Choose(choose.into()), Type::NOTHING, span)
    }

    fn option(&mut self, written: &'a MenuOption) -> Alternative {
        self.checker.note_option(&written.name, Usage::Used);
        let queries = written.queries.iter().map(|query| self.listed(query)).collect();
        let (filter, label) = (self.filter(written.filter.as_ref()), self.label(&written.label));
        let body = written.body.as_ref().map_or(Expr::statements(Vec::new(), label.span), |body| self.action(body));
        Alternative { name: written.name.text.clone(), queries, filter, label, body }
    }

    fn include(
        &mut self,
        name: &ast::Name,
        arguments: &'a [ast::Expr],
        filter: Option<&'a ast::Expr>,
    ) -> Option<ChoiceEntry> {
        let filter = self.filter(filter);
        Some(ChoiceEntry::Include(self.gathering(name, arguments)?.only_if(filter)))
    }

    /// The call that lists a menu's offers.
    pub(super) fn gathering(&mut self, name: &ast::Name, arguments: &'a [ast::Expr]) -> Option<Expr> {
        let menu = self.checker.event_named(name, true)?;
        let runner = self.checker.program.events[menu].runner;
        let parameters = self.checker.program.functions[runner].parameters().to_vec();
        let arguments =
            self.pure(|| msg!("pure-options"), |body| body.arguments(name, &parameters, arguments, name.span))?;
        Some(self.checker.call(runner, arguments, name.span))
    }

    /// An offer is three functions: this one lists it, one labels it, and one carries it out.
    pub(super) fn offer(&mut self, written: &'a MenuOption) -> Expr {
        self.checker.note_option(&written.name, Usage::Used);
        let span = written.name.span;
        let queries: Vec<Query> = written.queries.iter().map(|query| self.listed(query)).collect();
        let filter = self.filter(written.filter.as_ref());
        let known: Vec<LocalId> = self.in_scope.iter().map(|local| local.id).collect();
        let parameters: Vec<Parameter> = known.iter().map(|&id| self.locals[id].clone()).collect();
        let name = self.checker.program.functions[self.function].name.clone();
        let label = self.checker.function(format!("{name} label"), Role::Value, &parameters, Type::TEXT, span);
        let body = self.checker.function(name, Role::HookBody, &parameters, Type::NOTHING, span);
        self.checker.jobs.insert(label, Job::new(&written.label, self.context));
        if let Some(written) = &written.body {
            self.checker.jobs.insert(body, Job::new(written, self.context));
        }
        let values = known.into_iter().map(|id| self.read(id, span)).collect();
        let offer = Op::Offer { name: written.name.text.clone(), label, body, values, picked: queries.len() };
        let [ahead, filter] = Expr::split_filter(filter, &queries);
        let offer = Expr::new(offer, Type::NOTHING, span).only_if(filter);
        let each = queries
            .into_iter()
            .rfold(offer, |inner, query| Expr::new(Op::For(query.into(), inner.into()), Type::NOTHING, span));
        each.only_if(ahead)
    }
}
