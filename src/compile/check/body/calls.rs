//! Checks calls: of formulas, effects, definitions with parameters, and the few built-in words.

use super::BodyChecker;
use crate::compile::check::cursor::Site;
use crate::compile::check::index::Symbol;
use crate::compile::check::name_sort::NameSort;
use crate::compile::check::names::{Meaning, Space};
use crate::compile::ir::{Base, Expr, Op, Operator, Parameter, PileAction, Role, Shape, TextSource, ThingId, Type};
use crate::compile::syntax::ast::{self, Form, Name};
use crate::source::{Code, Diagnostic, Span, msg};

const PILE_WORDS: [(&str, PileAction); 5] = [
    ("put_on", PileAction::PutOn),
    ("put_under", PileAction::PutUnder),
    ("shuffle", PileAction::Shuffle),
    ("top", PileAction::Top),
    ("bottom", PileAction::Bottom),
];

/// The built-in words that are tried as a field if their arguments do not fit, each with an example that does.
const FIELD_LIKE_WORDS: [(&str, &str); 3] = [("make", "thing"), ("nearness", "formula(…)"), ("rules_of", "thing")];

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn call(&mut self, name: &Name, arguments: &'a [ast::Expr], span: Span) -> Expr {
        self.propose_values(name);
        let scoped = self.scoped_name(name).filter(|meaning| matches!(meaning, Meaning::Thing(_)));
        let Ok(found) = scoped.map_or_else(|| self.checker.find(Space::Called, name), |meaning| Ok(Some(meaning)))
        else {
            return Expr::mistaken(span);
        };
        match found {
            _ if self.checker.names.broken.contains(&name.text) => self.abandon(arguments, span),
            Some(Meaning::Thing(thing)) => self.apply(thing, name, arguments, span),
            Some(Meaning::Function(id)) => {
                let function = &self.checker.program.functions[id];
                let parameters = function.parameters().to_vec();
                if function.role == Role::Effect {
                    self.acts(name.span, |what| msg!("pure-cannot-use-effect", what = what, name = &name.text));
                }
                let arguments = self.arguments(name, &parameters, arguments, span);
                arguments.map_or(Expr::mistaken(span), |arguments| self.checker.call(id, arguments, span))
            }
            _ if self.checker.is_a_field_and_an_added_word(name) => self.field_call(name, arguments, span),
            _ => {
                let word = self.built_in(name, arguments, span);
                let word = word.or_else(|| self.scene_word(name, arguments, span));
                let Some(word) = word.or_else(|| self.test_word(name, arguments, span)) else {
                    return self.field_call(name, arguments, span);
                };
                self.checker.note_use(name, Symbol::BuiltIn);
                word
            }
        }
    }

    /// Looks for the mistakes in arguments that have nowhere to go.
    pub(super) fn abandon(&mut self, arguments: &'a [ast::Expr], span: Span) -> Expr {
        for argument in arguments {
            self.value(argument, Some(Type::MISTAKEN));
        }
        Expr::mistaken(span)
    }

    pub(super) fn arguments(
        &mut self,
        name: &Name,
        parameters: &[Parameter],
        written: &'a [ast::Expr],
        span: Span,
    ) -> Option<Vec<Expr>> {
        if parameters.len() != written.len() {
            let shown = |p: &Parameter| format!("{}: {}", p.name, self.checker.program.type_name(p.ty));
            let signature = parameters.iter().map(shown).collect::<Vec<_>>().join(", ");
            let message = msg!("call-wrong-count", name = &name.text, count = parameters.len(), given = written.len());
            self.mistake(
                Code::WrongArguments,
                span,
                message,
                msg!("call-wrong-count-hint", name = &name.text, signature = signature),
            );
            self.want_arguments(parameters, written);
            self.abandon(written, span);
            return None;
        }
        Some(parameters.iter().zip(written).map(|(parameter, argument)| self.expect(argument, parameter.ty)).collect())
    }

    pub(super) fn apply(&mut self, id: ThingId, name: &Name, written: &'a [ast::Expr], span: Span) -> Expr {
        if self.checker.refuse_template(id, name.span) {
            return self.abandon(written, span);
        }
        let thing = &self.checker.program.things[id];
        let (kind, parameters) = (thing.kind, thing.parameters.clone());
        if self.checker.program.kinds[kind].applied_name.is_none() {
            return self.mistake(Code::WrongArguments, span, msg!("takes-no-brackets", name = &name.text), None);
        }
        let Some(arguments) = self.arguments(name, &parameters, written, span) else { return Expr::mistaken(span) };
        for (argument, parameter) in arguments.iter().zip(parameters) {
            if let (Op::Constant(number), Some(bounds), Type::INT) = (&argument.op, parameter.bounds, argument.ty)
                && !bounds.contains(*number)
            {
                let message = msg!(
                    "argument-outside-range",
                    name = &parameter.name,
                    bounds = bounds.to_string(),
                    number = *number
                );
                self.mistake(Code::WrongArguments, argument.span, message, None);
            }
        }
        Expr::new(Op::Apply(id, arguments), Base::Applied(kind).one(), span)
    }

    /// `stealth(u)` is `u.stealth`.
    fn field_call(&mut self, name: &Name, arguments: &'a [ast::Expr], span: Span) -> Expr {
        let fields = || self.checker.program.fields.values();
        if let [owner, rest @ ..] = arguments
            && fields().any(|field| field.name == name.text)
        {
            let owner = self.some_value(owner, None);
            return self.field_of(owner, name, Some(rest).filter(|rest| !rest.is_empty()), span);
        }
        let error = |message| Diagnostic::new(Code::UnknownName, name.span, message);
        if self.checker.knows(Space::Event, name) {
            self.report(
                error(msg!("called-is-an-event", name = &name.text))
                    .hint(msg!("called-is-an-event-hint", name = &name.text)),
            );
        } else if self.checker.knows(Space::Plain, name) {
            self.report(error(msg!("takes-no-brackets", name = &name.text)));
        } else if let Some(&(_, values)) = FIELD_LIKE_WORDS.iter().find(|word| word.0 == name.text) {
            let hint = msg!("write-this-call", name = &name.text, values = values);
            self.mistake(Code::WrongArguments, span, msg!("not-the-right-arguments"), hint);
        } else {
            let built_in = ["count", "any", "min", "max", "abs", "following", "roll", "make", "rules_of"]
                .into_iter()
                .chain(PILE_WORDS.map(|word| word.0));
            let words = built_in
                .chain(super::scene::WORDS.map(|word| word.0))
                .chain(super::testing::WORDS.into_iter().filter(|_| self.context.test.is_some()));
            let known: Vec<String> = words.chain(fields().map(|field| &*field.name)).map(str::to_owned).collect();
            self.checker.report_unknown(Space::Called, name, NameSort::FormulaOrEffect, &known);
        }
        self.abandon(arguments, span)
    }

    fn built_in(&mut self, name: &Name, arguments: &'a [ast::Expr], span: Span) -> Option<Expr> {
        Some(match (name.text.as_str(), arguments) {
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let operator = if name.text == "min" { Operator::Min } else { Operator::Max };
                let first = self.number(first, None);
                let ty = first.ty;
                let fold = |result, next| Expr::binary(operator, result, self.expect(next, ty), ty);
                Expr { span, ..rest.iter().fold(first, fold) }
            }
            ("any", [ast::Expr { form: Form::Call(menu, arguments), .. }])
                if self.checker.knows(Space::Event, menu) && !self.checker.knows(Space::Called, menu) =>
            {
                self.gathering(menu, arguments)
                    .map_or(Expr::mistaken(span), |gather| Expr::new(Op::AnyOffer(gather.into()), Type::BOOL, span))
            }
            ("rules_of", [thing]) => {
                let thing = self.one_thing(thing);
                let template = self.checker.template(vec![String::new(); 2], TextSource::Rules);
                Expr::new(Op::Text(template, vec![thing]), Type::TEXT, span)
            }
            ("count" | "any" | "first" | "list", [set]) => self.over_whole_set(name, set, span),
            ("min" | "max" | "sum" | "all" | "count" | "any" | "first" | "list", _) => {
                self.abandon(arguments, span);
                self.misused_fold(name, span)
            }
            ("nearness", [condition]) => {
                match self.pure(|| msg!("pure-nearness"), |body| body.expect(condition, Type::BOOL)) {
                    Expr { op: Op::Call(formula, arguments), ty: Type::BOOL, .. } => {
                        self.checker.nearness(formula, arguments, span)
                    }
                    other if other.ty.is_mistaken() => other,
                    other => self.mistake(
                        Code::WrongArguments,
                        other.span,
                        msg!("nearness-misused"),
                        msg!("nearness-misused-hint"),
                    ),
                }
            }
            ("roll", _) => {
                self.acts(span, |what| msg!("pure-cannot-roll", what = what));
                let sides = self.arguments(
                    name,
                    &[crate::compile::check::parameter("sides", Type::INT, span)],
                    arguments,
                    span,
                );
                let sides = sides.and_then(|mut sides| sides.pop()).unwrap_or(Expr::mistaken(span));
                Expr::new(Op::Roll(sides.into()), Type::INT, span)
            }
            ("abs", [number]) => self.without_sign(number, span),
            ("following", [definition]) => self.following(definition, span),
            ("abs" | "following", _) => {
                self.abandon(arguments, span);
                let hint = msg!("write-this-call", name = &name.text, values = "x");
                self.mistake(Code::WrongArguments, span, msg!("not-the-right-arguments"), hint)
            }
            ("make", [origin, given @ ..]) => self.make(name, origin, given, span),
            (word, _) => self.pile(PILE_WORDS.into_iter().find(|(known, _)| *known == word)?.1, name, arguments, span),
        })
    }

    fn following(&mut self, written: &'a ast::Expr, span: Span) -> Expr {
        let definition = self.some_value(written, None);
        match (definition.ty.shape, definition.ty.base) {
            (_, Base::Mistaken) => definition,
            (Shape::One, Base::Definition(kind)) => {
                let successor = self.checker.successor(kind, span);
                self.checker.call(successor, vec![definition], span)
            }
            _ => {
                let message = msg!("definition-expected", found = self.checker.describe(definition.ty));
                self.mistake(Code::WrongType, definition.span, message, None)
            }
        }
    }

    fn make(&mut self, name: &Name, origin: &'a ast::Expr, given: &'a [ast::Expr], span: Span) -> Expr {
        self.acts(span, |what| msg!("pure-cannot-make", what = what));
        let origin = self.some_value(origin, None);
        let Some(maker) = origin.ty.base.kind().and_then(|kind| self.checker.kinds[kind].maker) else {
            if !origin.ty.is_mistaken() {
                let message = msg!("nothing-made-from", found = self.checker.describe(origin.ty));
                self.mistake(Code::WrongType, origin.span, message, msg!("nothing-made-from-hint"));
            }
            return self.abandon(given, span);
        };
        let parameters = self.checker.program.functions[maker].parameters().to_vec();
        let origin = self.checker.coerce(origin, parameters[0].ty);
        let name = Name { text: "make(…, …)".into(), ..name.clone() };
        let Some(given) = self.arguments(&name, &parameters[1..], given, span) else { return Expr::mistaken(span) };
        self.checker.call(maker, [origin].into_iter().chain(given).collect(), span)
    }

    fn pile(&mut self, action: PileAction, name: &Name, arguments: &'a [ast::Expr], span: Span) -> Expr {
        let puts = matches!(action, PileAction::PutOn | PileAction::PutUnder);
        if arguments.len() != 1 + usize::from(puts) {
            let hint = if puts {
                msg!("write-pile-and-thing", name = &name.text)
            } else {
                msg!("write-this-call", name = &name.text, values = "pile")
            };
            return self.mistake(Code::WrongArguments, span, msg!("not-the-right-arguments"), hint);
        }
        let pile = self.value(&arguments[0], None);
        let element = pile.ty.base;
        let place = match pile.op {
            Op::Read(place) if self.checker.program.variables[place.variable].is_pile => place,
            _ if element == Base::Mistaken => return Expr::mistaken(span),
            _ => {
                return self.mistake(Code::WrongType, pile.span, msg!("not-a-pile"), msg!("not-a-pile-hint"));
            }
        };
        if matches!(action, PileAction::Top | PileAction::Bottom) {
            return Expr::new(Op::Pile(action, place, None), element.maybe(), span);
        }
        self.acts(span, |what| msg!("pure-cannot-change-pile", what = what));
        let thing = arguments.get(1).map(|thing| self.expect(thing, element.one()).into());
        Expr::new(Op::Pile(action, place, thing), Type::NOTHING, span)
    }

    pub(super) fn emit(
        &mut self,
        name: &Name,
        written: &'a [ast::Expr],
        by: Option<&'a ast::Expr>,
        span: Span,
    ) -> Expr {
        self.acts(span, |what| msg!("pure-cannot-emit", what = what));
        let Some(event) = self.checker.event_named(name, false) else { return self.abandon(written, span) };
        let mut runner = self.checker.program.events[event].runner;
        let parameters = self.checker.program.functions[runner].parameters().to_vec();
        let Some(mut arguments) = self.arguments(name, &parameters, written, span) else { return Expr::mistaken(span) };
        if let Some(by) = by {
            let player = self.chooser(by, span);
            runner = self.checker.ordered_runner(event, player.ty);
            arguments.push(player);
        }
        self.checker.call(runner, arguments, span)
    }

    pub(super) fn run(&mut self, written: &'a ast::Expr, span: Span) -> Expr {
        self.acts(span, |what| msg!("pure-cannot-run", what = what));
        let Form::Field(owner, name, arguments) = &written.form else {
            if let Form::Name(name) = &written.form {
                self.propose_values(name);
            }
            return self.mistake(Code::Syntax, written.span, msg!("run-needs-hook"), msg!("run-needs-hook-hint"));
        };
        let owner = self.some_value(owner, None);
        let Some(kind) = owner.ty.base.kind().filter(|_| owner.ty.shape != Shape::Set) else {
            if owner.ty.is_mistaken() {
                return owner;
            }
            return self.mistake(
                Code::WrongType,
                owner.span,
                msg!("value-has-no-hooks", what = self.checker.describe(owner.ty)),
                None,
            );
        };
        if self.checker.is_cursor(name) {
            let hooks = self.checker.hook_candidates(kind, name.span).collect();
            self.checker.propose(Site::Name, hooks);
        }
        let Some(hook) = self.checker.hook(kind, &name.text, name.span) else {
            self.checker.report_no_hook(kind, name);
            return Expr::mistaken(span);
        };
        self.checker.note_use(name, Symbol::Hook(hook));
        let runner = self.checker.program.hooks[hook].runner;
        let parameters = self.checker.program.functions[runner].parameters().to_vec();
        let owner = self.checker.coerce(owner, parameters[0].ty);
        let arguments = self.arguments(name, &parameters[1..], arguments.as_deref().unwrap_or_default(), span);
        arguments.map_or(Expr::mistaken(span), |rest| {
            self.checker.call(runner, [owner].into_iter().chain(rest).collect(), span)
        })
    }
}
