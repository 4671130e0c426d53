//! Checks `x in SET where …`, and the words that ask about such a set.

use super::BodyChecker;
use crate::compile::check::cursor::Wanted;
use crate::compile::check::index::Symbol;
use crate::compile::ir::{Base, Expr, Fold, Folding, Op, Query, Shape, Type};
use crate::compile::syntax::ast::{self, Name};
use crate::source::{Code, Diagnostic, Span, msg};

const FOLDS: [(&str, Folding); 8] = [
    ("count", Folding::Count),
    ("any", Folding::Any),
    ("all", Folding::All),
    ("sum", Folding::Sum),
    ("min", Folding::Min),
    ("max", Folding::Max),
    ("first", Folding::First),
    ("list", Folding::List),
];

fn folding(name: &Name) -> Option<Folding> {
    FOLDS.into_iter().find(|(word, _)| *word == name.text).map(|(_, how)| how)
}

impl<'a> BodyChecker<'_, 'a> {
    /// Leaves the query's name in scope.
    pub(super) fn query(&mut self, written: &'a ast::Query) -> Query {
        let (source, up_to) = self.operand(|body| match &written.up_to {
            Some(last) => (body.expect(&written.source, Type::INT), Some(body.expect(last, Type::INT))),
            None => (body.set(&written.source), None),
        });
        let element = if up_to.is_some() { Type::INT } else { source.ty.base.one() };
        let local = self.declare(&written.name, element, false);
        let query = Query { local, source, up_to, filter: self.filter(written.filter.as_ref()) };
        let Some((highest, rank)) = &written.best else { return query };
        if query.up_to.is_some() {
            self.mistake(Code::Misplaced, rank.span, msg!("ranking-a-range"), msg!("ranking-a-range-hint"));
        }
        let value = self.pure(|| msg!("pure-ranking"), |body| body.number(rank, None));
        let how = if *highest { Folding::Highest } else { Folding::Lowest };
        let best = Op::Fold(Fold { how, query, value, fallback: None }.into());
        Query::over(local, Expr::new(best, element.base.set(), rank.span))
    }

    fn set(&mut self, written: &'a ast::Expr) -> Expr {
        self.want_at_cursor(written, Wanted::Set);
        let set = self.some_value(written, None);
        match (set.ty.shape, set.ty.base) {
            (_, Base::Open) => self.mistake(Code::WrongType, set.span, msg!("nothing-to-go-through"), None),
            (Shape::Set, _) | (_, Base::Mistaken) => set,
            (_, base) => {
                let message = msg!("set-expected", found = self.checker.describe(set.ty));
                let hint = (base == Base::Int).then(|| msg!("write-a-range", last = self.checker.excerpt(set.span)));
                self.mistake(Code::WrongType, set.span, message, hint)
            }
        }
    }

    pub(super) fn over(
        &mut self,
        name: Option<&Name>,
        value: Option<&'a ast::Expr>,
        query: &'a ast::Query,
        fallback: Option<&'a ast::Expr>,
        span: Span,
    ) -> Expr {
        let how = match name.map(|name| (name, folding(name))) {
            None => Folding::Collect,
            Some((name, Some(how))) => {
                self.checker.note_use(name, Symbol::BuiltIn);
                how
            }
            Some((name, None)) => {
                let error =
                    Diagnostic::new(Code::UnknownName, name.span, msg!("cannot-go-through-set", name = &name.text));
                let error = self.checker.suggest(error, &name.text, FOLDS.map(|(word, _)| word));
                self.report(error.or_hint(msg!("cannot-go-through-set-hint")));
                return Expr::mistaken(span);
            }
        };
        let needs_value = matches!(how, Folding::Sum | Folding::Min | Folding::Max) && query.up_to.is_none()
            || (how == Folding::All && (query.filter.is_none() || query.best.is_some()));
        let is_misused = if value.is_some() { how == Folding::Count } else { needs_value };
        if is_misused && let Some(name) = name {
            return self.misused_fold(name, span);
        }
        let (query, value) = self.scope(|body| {
            let mut query = body.query(query);
            let value = match (how, value) {
                (Folding::Any | Folding::All, Some(value)) => body.expect(value, Type::BOOL),
                (Folding::Sum | Folding::Min | Folding::Max, Some(value)) => body.number(value, None),
                (_, Some(value)) => body.some_value(value, None),
                // `all(x in SET where …)` asks whether the condition holds for all.
                (Folding::All, None) => query.filter.take().unwrap_or(Expr::mistaken(span)),
                (Folding::Any, None) => Expr::constant(1, Type::BOOL, span),
                (_, None) => body.read(query.local, span),
            };
            (query, value)
        });
        self.fold(how, query, value, fallback, span)
    }

    /// `count(SET)` is `count(x in SET)`.
    pub(super) fn over_whole_set(&mut self, name: &Name, set: &'a ast::Expr, span: Span) -> Expr {
        let (how, source) = (folding(name).unwrap_or(Folding::Count), self.set(set));
        let local = self.temporary("x", source.ty.base.one(), span);
        let value = if how == Folding::Any { Expr::constant(1, Type::BOOL, span) } else { self.read(local, span) };
        self.fold(how, Query::over(local, source), value, None, span)
    }

    fn fold(
        &mut self,
        how: Folding,
        query: Query,
        mut value: Expr,
        fallback: Option<&'a ast::Expr>,
        span: Span,
    ) -> Expr {
        let mut ty = match how {
            Folding::Count => Type::INT,
            Folding::Any | Folding::All => Type::BOOL,
            Folding::List => {
                value = self.as_text(value);
                Type::TEXT
            }
            Folding::Collect if !value.ty.base.can_be_in_a_set() => {
                let message = msg!("set-holds-things", found = self.checker.describe(value.ty));
                return self.mistake(Code::WrongType, value.span, message, None);
            }
            Folding::Collect => value.ty.base.set(),
            Folding::First if fallback.is_none() && value.ty.is_wide() => {
                return self.mistake(Code::WrongType, span, msg!("first-needs-else"), msg!("first-needs-else-hint"));
            }
            Folding::First if fallback.is_none() => value.ty.base.maybe(),
            _ => value.ty,
        };
        let fallback = fallback.map(|written| {
            if !matches!(how, Folding::Min | Folding::Max | Folding::First | Folding::List) {
                return self.mistake(Code::Misplaced, written.span, msg!("else-is-needless"), None);
            }
            let fallback = self.some_value(written, Some(ty));
            ty = self.common_type(ty, &fallback);
            fallback
        });
        Expr::new(Op::Fold(Fold { how, query, value, fallback }.into()), ty, span)
    }

    pub(super) fn misused_fold(&mut self, name: &Name, span: Span) -> Expr {
        let example = match folding(name) {
            Some(Folding::All) => "u.hidden for u in units",
            Some(Folding::Sum | Folding::Min | Folding::Max) => "u.strength for u in units",
            _ => "u in units where u.hidden",
        };
        let message = msg!("fold-misused", name = &name.text);
        self.mistake(
            Code::WrongArguments,
            span,
            message,
            msg!("fold-misused-hint", name = &name.text, example = example),
        )
    }
}
