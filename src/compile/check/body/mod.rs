//! Checks the body of one function and builds its IR.

mod calls;
mod choices;
mod cursor;
mod lookup;
mod operators;
mod queries;
mod scene;
mod statements;
mod testing;
mod values;

use std::collections::BTreeMap;

use super::index::Symbol;
use super::{Checker, parameter};
use crate::compile::ir::{Base, Bounds, Expr, FunctionId, IdVec, LocalId, Op, Parameter, Role, TestId, ThingId, Type};
use crate::compile::syntax::ast::{self, BinaryOp};
use crate::source::{Code, Diagnostic, Message, Span, msg};

/// Where a body stands, which decides the names it knows.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub thing: Option<ThingId>,
    /// The type of `self`, which is the first parameter.
    pub own: Option<Base>,
    pub level: Option<ThingId>,
    pub test: Option<TestId>,
}

impl Context {
    pub fn of_definition(thing: ThingId, own: Option<Base>) -> Self {
        Self { thing: Some(thing), own, ..Self::default() }
    }

    pub fn of_kind(own: Base) -> Self {
        Self { own: Some(own), ..Self::default() }
    }
}

/// A body that waits until every signature is known.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub body: &'a ast::Expr,
    pub context: Context,
    pub task: Task<'a>,
    pub bounds: Option<Bounds>,
}

#[derive(Clone, Copy)]
pub enum Task<'a> {
    Body,
    /// With the hook's `where`.
    Hook(Option<&'a ast::Expr>),
    /// `field += …`, on top of the value that another function gives.
    Change(BinaryOp, FunctionId),
    Audience,
    HandOn(ThingId),
    Offer(&'a ast::MenuOption),
}

impl<'a> Job<'a> {
    pub fn new(body: &'a ast::Expr, context: Context) -> Self {
        Self { body, context, task: Task::Body, bounds: None }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_bodies(&mut self) {
        for job in self.jobs.values() {
            choices::collect_option_names(job, &mut self.option_names);
        }
        while let Some((function, job)) = self.jobs.pop_first() {
            let known_before = self.diagnostics.len();
            BodyChecker::new(self, function, job).check(job);
            if self.diagnostics[known_before..].iter().any(Diagnostic::is_error) && self.may_be_outdated(function) {
                self.diagnostics.truncate(known_before);
                self.program.functions[function].is_outdated = true;
            }
        }
    }

    /// A mod cannot mend the tests of the pack that it changes, so they must not stand in its way.
    fn may_be_outdated(&self, id: FunctionId) -> bool {
        let function = &self.program.functions[id];
        let mut serves_tests = function.role == Role::Test;
        function
            .body
            .walk(&mut |expr| serves_tests |= function.role == Role::Effect && matches!(expr.op, Op::Host(..)));
        serves_tests && self.last_pack_to_remove > Some(self.sources.pack_of(function.span))
    }
}

/// What is wanted of a statement or a block.
#[derive(Clone, Copy)]
enum Want {
    Action,
    /// With the type expected, if one is.
    Value(Option<Type>),
}

/// Says what a piece of code is. The message is made only if there is a mistake to report.
type Noun = fn() -> Message;

struct Local {
    id: LocalId,
    can_change: bool,
}

/// The state of checking one body.
struct BodyChecker<'c, 'a> {
    checker: &'c mut Checker<'a>,
    function: FunctionId,
    context: Context,
    returns: Type,
    bounds: Option<Bounds>,
    locals: IdVec<LocalId, Parameter>,
    in_scope: Vec<Local>,
    /// Names such as `us` and `here` that the body uses, worked out once as it starts.
    implicit: BTreeMap<String, (LocalId, Symbol)>,
    /// The implicit names whose arguments are being looked up, so that none is filled from itself.
    being_filled: Vec<String>,
    prologue: Vec<Expr>,
    is_settled_before_play: bool,
    /// Where the code may change nothing, the noun for it, such as "a formula".
    must_be_pure: Option<Noun>,
    /// In the middle of a calculation: how many locals were in scope when it began.
    operand_floor: Option<usize>,
    /// For each loop around here, whether it has a `break`.
    loops: Vec<bool>,
}

impl<'c, 'a> BodyChecker<'c, 'a> {
    fn new(checker: &'c mut Checker<'a>, id: FunctionId, job: Job<'a>) -> Self {
        let function = &checker.program.functions[id];
        let is_formula = matches!(function.role, Role::Formula | Role::Let | Role::Value | Role::Phrase);
        Self {
            function: id,
            context: job.context,
            returns: function.returns,
            bounds: job.bounds,
            locals: function.locals.clone(),
            in_scope: function.locals.ids().map(|id| Local { id, can_change: false }).collect(),
            implicit: BTreeMap::new(),
            being_filled: Vec::new(),
            prologue: Vec::new(),
            is_settled_before_play: checker.must_be_constant.contains_key(&id),
            must_be_pure: is_formula.then_some(|| msg!("pure-formula")),
            operand_floor: None,
            loops: Vec::new(),
            checker,
        }
    }

    fn check(mut self, job: Job<'a>) {
        let mut body = match job.task {
            Task::Body if self.checker.program.functions[self.function].role == Role::Test => self.test(job.body),
            Task::Body if self.returns == Type::NOTHING => self.action(job.body),
            Task::Body => self.result(job.body),
            Task::Hook(filter) => {
                let filter = self.filter(filter);
                self.action(job.body).only_if(filter)
            }
            Task::Change(operator, earlier) => {
                let arity = self.checker.program.functions[earlier].arity;
                let arguments = self.locals.ids().take(arity).map(|id| self.read(id, job.body.span)).collect();
                let before = self.checker.call(earlier, arguments, job.body.span);
                let changed = self.arithmetic(operator, before, job.body, job.body.span);
                let changed = self.checker.coerce(changed, self.returns);
                self.checker.clamp(changed, self.bounds)
            }
            Task::Audience => self.audience(job.body),
            Task::HandOn(level) => self.handed_on(level, job.body),
            Task::Offer(option) => self.offer(option),
        };
        let implicit_names = self.prologue.len() as u32;
        // A plain value is data, with nothing in it to run.
        let is_plain = matches!(body.op, Op::Block(_) | Op::Constant(_) | Op::Text(..) | Op::SetOf(_));
        if !is_plain && !self.is_settled_before_play && matches!(job.task, Task::Body) {
            let mark = self.mark(job.body.span);
            self.prologue.extend(mark);
        }
        if !self.prologue.is_empty() {
            let (ty, span) = (body.ty, body.span);
            self.prologue.push(body);
            self.prologue.shrink_to_fit();
            body = Expr::new(Op::Block(self.prologue), ty, span);
        }
        let function = &mut self.checker.program.functions[self.function];
        (function.body, function.implicit_names) = (body, implicit_names);
        // Most bodies add no local. Keeping the older list then leaves no holes in the heap, which slow a large game.
        if self.locals.values().len() > function.arity {
            function.locals = self.locals;
        }
    }

    fn result(&mut self, written: &'a ast::Expr) -> Expr {
        let mut value = self.value(written, Some(self.returns));
        if let (ast::Form::Block(statements), Type::NOTHING) = (&written.form, value.ty) {
            let message = msg!("must-end-with-value", wanted = self.checker.describe(self.returns));
            let span = statements.last().map_or(written.span, |last| last.span);
            if !self.returns.is_mistaken() {
                let error = Diagnostic::new(Code::WrongType, span, message);
                self.report(error.hint(msg!("must-end-with-value-hint")));
            }
            value.ty = Type::MISTAKEN;
        } else if let Op::Block(statements) = &value.op {
            value.span = statements.last().map_or(value.span, |last| last.span);
        }
        let value = self.checker.coerce(value, self.returns);
        self.checker.clamp(value, self.bounds)
    }

    fn handed_on(&mut self, level: ThingId, written: &'a ast::Expr) -> Expr {
        self.checker.program.hand_on_clauses.push((level, self.function));
        let state = self.some_value(written, None);
        let word = |index: &Expr| if let Op::Constant(word) = index.op { Some(word) } else { None };
        let path = match &state.op {
            Op::Read(place) => place.path.iter().map(word).collect::<Option<_>>().map(|path| (place.variable, path)),
            _ => None,
        };
        match (path, state.ty.base) {
            (_, Base::Mistaken) => {}
            (path, base @ Base::Made(_)) => {
                let program = &mut self.checker.program;
                program.handed_on.extend(path.map(|(variable, path)| (level, variable, path)));
                program.things_handed_on.push((level, self.function));
                program.functions[self.function].returns = base.set();
                let is_a_set = state.ty == base.set();
                return if is_a_set { state } else { Expr::new(Op::SetOf(vec![state]), base.set(), written.span) };
            }
            (None, _) => {
                let hint = msg!("hand-on-not-state-hint");
                self.mistake(Code::NotState, state.span, msg!("hand-on-not-state"), hint);
            }
            (_, Base::Applied(_) | Base::Text) => {
                let message = msg!("hand-on-one-game", what = self.checker.describe(state.ty));
                self.mistake(Code::WrongType, state.span, message, msg!("hand-on-one-game-hint"));
            }
            (Some((variable, path)), _) => self.checker.program.handed_on.push((level, variable, path)),
        }
        Expr::statements(vec![state], written.span)
    }

    fn mark(&mut self, span: Span) -> Option<Expr> {
        let program = &mut self.checker.program;
        (self.checker.counts_coverage && self.context.test.is_none()).then(|| {
            program.marks.push(span);
            program.mark_owners.push(self.context.thing);
            Expr::new(Op::Mark(program.marks.len() as u32 - 1), Type::NOTHING, span)
        })
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.checker.report(diagnostic);
    }

    /// Reports a mistake, and gives what stands in its place.
    fn mistake(&mut self, code: Code, span: Span, message: Message, hint: impl Into<Option<Message>>) -> Expr {
        self.report(Diagnostic { hint: hint.into(), ..Diagnostic::new(code, span, message) });
        Expr::mistaken(span)
    }

    /// A local that no name reaches.
    fn temporary(&mut self, name: &str, ty: Type, span: Span) -> LocalId {
        self.locals.push(parameter(name, ty, span))
    }

    fn declare(&mut self, name: &ast::Name, ty: Type, can_change: bool) -> LocalId {
        let id = self.temporary(&name.text, ty, name.span);
        self.checker.note_declaration(name.span, Symbol::Local(name.span, ty));
        self.in_scope.push(Local { id, can_change });
        id
    }

    fn read(&self, local: LocalId, span: Span) -> Expr {
        Expr::new(Op::Local(local), self.locals[local].ty, span)
    }

    fn scope<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.in_scope.len();
        let result = inside(self);
        self.in_scope.truncate(outer);
        result
    }

    /// Checks a part of a calculation, which may not jump out of it or change its other parts.
    fn operand<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.operand_floor.replace(self.in_scope.len());
        let loops = std::mem::take(&mut self.loops);
        let result = inside(self);
        (self.operand_floor, self.loops) = (outer, loops);
        result
    }

    fn pure<T>(&mut self, what: Noun, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.must_be_pure;
        self.must_be_pure.get_or_insert(what);
        let result = self.operand(inside);
        self.must_be_pure = outer;
        result
    }

    /// Reports an action if it stands where nothing may change. `objection` is given the noun for that place.
    fn acts(&mut self, span: Span, objection: impl FnOnce(Message) -> Message) {
        if let Some(what) = self.must_be_pure {
            let message = objection(what());
            self.mistake(Code::NotAFormula, span, message, msg!("pure-hint"));
        }
    }

    fn filter(&mut self, written: Option<&'a ast::Expr>) -> Option<Expr> {
        written.map(|condition| self.pure(|| msg!("pure-where"), |body| body.expect(condition, Type::BOOL)))
    }
}

impl Checker<'_> {
    pub(super) fn call(&self, function: FunctionId, arguments: Vec<Expr>, span: Span) -> Expr {
        Expr::new(Op::Call(function, arguments), self.program.functions[function].returns, span)
    }

    /// Goes from a made thing or an applied value toward its definition, as far as the wanted type.
    pub(super) fn origin(&self, mut value: Expr, wanted: Base) -> Expr {
        while value.ty.base != wanted {
            let base = match value.ty.base {
                Base::Made(kind) => self.program.origin_type(kind),
                Base::Applied(kind) => Base::Definition(kind),
                _ => break,
            };
            let span = value.span;
            value = Expr::new(Op::Origin(value.into()), base.one(), span);
        }
        value
    }

    pub(super) fn thing_value(&self, id: ThingId, span: Span) -> Expr {
        let thing = &self.program.things[id];
        Expr::constant(thing.position as i64, Base::Definition(thing.kind).one(), span)
    }
}
