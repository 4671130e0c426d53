//! Checks expressions: literals, texts, lists, and the way to every other form.

use super::{BodyChecker, Want};
use crate::compile::check::cursor::Wanted;
use crate::compile::check::name_sort::NameSort;
use crate::compile::check::names::{Meaning, Space};
use crate::compile::check::types::join;
use crate::compile::ir::{Base, Expr, NONE, Op, Shape, TemplateId, TextSource, Type, need_kind, tag_kind};
use crate::compile::syntax::ast::{self, Form, Name};
use crate::source::limits;
use crate::source::{Code, Span, msg};

impl<'a> BodyChecker<'_, 'a> {
    /// A value of this type.
    pub(super) fn expect(&mut self, written: &'a ast::Expr, wanted: Type) -> Expr {
        let value = self.value(written, Some(wanted));
        self.checker.coerce(value, wanted)
    }

    /// A value of any type. The hint settles what a variant or an empty list means.
    pub(super) fn value(&mut self, written: &'a ast::Expr, hint: Option<Type>) -> Expr {
        let value = limits::with_stack(|| self.unindexed(written, hint));
        let Op::Read(place) = &value.op else { return value };
        let variable = &self.checker.program.variables[place.variable];
        if place.path.len() == variable.indices.len() + usize::from(variable.owner.is_some()) {
            return value;
        }
        let indices = variable.indices.iter().map(|&kind| self.checker.program.kinds[kind].name.to_lowercase());
        let hint = msg!(
            "write-with-indices",
            state = self.checker.excerpt(value.span),
            indices = indices.collect::<Vec<_>>().join(", ")
        );
        self.mistake(Code::WrongArguments, value.span, msg!("state-needs-index", name = &variable.name), hint)
    }

    /// A value that must be one: not a call that gives nothing.
    pub(super) fn some_value(&mut self, written: &'a ast::Expr, hint: Option<Type>) -> Expr {
        let value = self.value(written, hint);
        if value.ty == Type::NOTHING || value.ty == Type::NEVER {
            return self.mistake(Code::WrongType, written.span, msg!("gives-no-value"), None);
        }
        value
    }

    /// A value, or state that still lacks its indices.
    pub(super) fn unindexed(&mut self, written: &'a ast::Expr, hint: Option<Type>) -> Expr {
        let span = written.span;
        self.want_at_cursor(written, hint.map_or(Wanted::Anything, Wanted::Type));
        match &written.form {
            &Form::Number(number) => Expr::constant(number, Type::INT, span),
            &Form::Percent(number) => Expr::constant(number, Type::PERCENT, span),
            &Form::Bool(truth) => Expr::constant(truth.into(), Type::BOOL, span),
            Form::None => Expr::constant(NONE, Base::Open.maybe(), span),
            Form::Invalid => Expr::mistaken(span),
            Form::Text(..) => {
                let (template, values) = self.template(written);
                Expr::new(Op::Text(template, values), Type::TEXT, span)
            }
            Form::Name(name) => self.plain_name(name, hint),
            Form::Call(name, arguments) => self.operand(|body| body.call(name, arguments, span)),
            Form::Field(owner, name, arguments) => {
                self.operand(|body| body.dot(owner, name, arguments.as_deref(), span))
            }
            Form::Index(state, indices) => self.operand(|body| body.index(state, indices, span)),
            Form::Not(inner) => Expr::new(Op::Not(self.expect(inner, Type::BOOL).into()), Type::BOOL, span),
            Form::Negate(inner) => self.negate(inner, span),
            Form::Binary(operator, left, right) => self.operand(|body| body.binary(*operator, left, right, hint, span)),
            Form::List(items) => self.operand(|body| body.list(items, hint, span)),
            Form::Tally(entries) => self.tally(entries, hint, span),
            Form::Over { name, value, query, fallback } => {
                self.operand(|body| body.over(name.as_ref(), value.as_deref(), query, fallback.as_deref(), span))
            }
            _ => self.statement(written, Want::Value(hint)),
        }
    }

    /// Anything that can be said, as a template and its values.
    pub(super) fn template(&mut self, written: &'a ast::Expr) -> (TemplateId, Vec<Expr>) {
        self.operand(|body| match &written.form {
            Form::Text(pieces, values, span) => {
                let values = values.iter().map(|value| body.some_value(value, None)).collect();
                (body.checker.template(pieces.clone(), TextSource::Written(*span)), values)
            }
            _ => (body.checker.lone_value(), vec![body.expect(written, Type::TEXT)]),
        })
    }

    pub(super) fn as_text(&mut self, value: Expr) -> Expr {
        let span = value.span;
        Expr::new(Op::Text(self.checker.lone_value(), vec![value]), Type::TEXT, span)
    }

    fn list(&mut self, items: &'a [ast::Expr], hint: Option<Type>, span: Span) -> Expr {
        let mut element =
            hint.filter(|hint| hint.shape == Shape::Set).map(|hint| hint.base).filter(|&base| base != Base::Open);
        let mut values = Vec::new();
        for item in items {
            if matches!(element, Some(Base::Need(_))) {
                let hint = msg!("need-lacks-count-hint", name = self.checker.excerpt(item.span));
                return self.mistake(Code::WrongType, item.span, msg!("need-lacks-count"), hint);
            }
            let value = self.some_value(item, element.map(Base::one));
            // A cell leaves out the brackets of a set, so one name in it may also be that of a whole set.
            if items.len() == 1 && value.ty.shape == Shape::Set && self.checker.sources.cell_at(span).is_some() {
                return value;
            }
            let base = *element.get_or_insert(value.ty.base);
            if !base.can_be_in_a_set() {
                let message = msg!("set-holds-things", found = self.checker.describe(value.ty));
                return self.mistake(Code::WrongType, item.span, message, msg!("set-of-numbers-hint"));
            }
            // `none` adds nothing to a set.
            let wanted = if value.ty.shape == Shape::Maybe { base.maybe() } else { base.one() };
            values.push(self.checker.coerce(value, wanted));
        }
        Expr::new(Op::SetOf(values), element.unwrap_or(Base::Open).set(), span)
    }

    fn tally(&mut self, entries: &[(i64, Name)], hint: Option<Type>, span: Span) -> Expr {
        let Some(Type { base: base @ Base::Need(kind), .. }) = hint else {
            if hint.is_some_and(Type::is_mistaken) {
                return Expr::mistaken(span);
            }
            return self.mistake(Code::WrongType, span, msg!("needs-misplaced"), msg!("needs-misplaced-hint"));
        };
        let mut needs = Vec::new();
        for (count, name) in entries {
            let sort = NameSort::TagOrDefinition(kind);
            let thing = match self.scoped_name(name).or_else(|| self.checker.resolve(Space::Plain, name, sort)) {
                Some(Meaning::Thing(id)) if self.checker.refuse_template(id, name.span) => continue,
                Some(Meaning::Thing(id)) if [kind, tag_kind()].contains(&self.checker.program.things[id].kind) => id,
                Some(_) => {
                    return self.mistake(
                        Code::WrongType,
                        name.span,
                        msg!("need-of-wrong-kind", name = &name.text, kind = &self.checker.program.kinds[kind].name),
                        None,
                    );
                }
                None => continue,
            };
            let need = self.checker.needs.get(&(*count, thing)).copied().unwrap_or_else(|| {
                let name = Name { text: format!("{count} {}", name.text), ..name.clone() };
                self.checker.add_thing(need_kind(), &name, None)
            });
            self.checker.needs.insert((*count, thing), need);
            needs.push(Expr { ty: base.one(), ..self.checker.thing_value(need, name.span) });
        }
        Expr::new(Op::SetOf(needs), base.set(), span)
    }

    /// A player, `none` or a set of players, as a set.
    pub(super) fn audience(&mut self, written: &'a ast::Expr) -> Expr {
        let player = self.checker.player_type(written.span);
        let value = self.value(written, Some(player.set()));
        if value.ty.shape == Shape::Set {
            return self.checker.coerce(value, player.set());
        }
        Expr::new(Op::SetOf(vec![self.checker.coerce(value, player.maybe())]), player.set(), written.span)
    }

    /// The type that two branches share. Where they have none, the second is the mistake.
    pub(super) fn common_type(&mut self, one: Type, other: &Expr) -> Type {
        if one.is_mistaken() || other.ty.is_mistaken() {
            return Type::MISTAKEN;
        }
        join(one, other.ty).unwrap_or_else(|| {
            let (found, wanted) = (self.checker.describe(other.ty), self.checker.describe(one));
            let message = msg!("branches-differ", found = found, wanted = wanted);
            self.mistake(Code::WrongType, other.span, message, None).ty
        })
    }
}
