//! Checks the words that only tests have, and those that they share with strategies.

use super::{BodyChecker, Want};
use crate::compile::check::index::Usage;
use crate::compile::check::name_sort::NameSort;
use crate::compile::check::names::{Meaning, Space};
use crate::compile::check::parameter;
use crate::compile::conventions::BaseType;
use crate::compile::ir::{Applies, Base, Expr, HostCall, Op, Operator, OptionPattern, Role, Type};
use crate::compile::syntax::ast::{self, Form, Name};
use crate::source::{Code, Span, msg};

pub const WORDS: [&str; 14] = [
    "give",
    "allowed",
    "reply",
    "grant",
    "refuse",
    "resolve",
    "resolve_through",
    "fix_roll",
    "seed",
    "load_dice",
    "offered",
    "deciding",
    "sees",
    "nth",
];

/// Makes an `expect` keep both sides of each comparison, to show them if it fails.
fn watch(condition: &mut Expr) {
    match &mut condition.op {
        Op::Not(inner) => watch(inner),
        Op::Binary(Operator::And | Operator::Or, left, right) => crate::source::limits::with_stack(|| {
            watch(left);
            watch(right);
        }),
        Op::Binary(_, left, right) => {
            for side in [left, right] {
                let (ty, span) = (side.ty, side.span);
                let value = std::mem::replace(&mut **side, Expr::mistaken(span));
                **side = Expr::new(Op::Host(HostCall::Watch, vec![value]), ty, span);
            }
        }
        _ => {}
    }
}

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn test(&mut self, written: &'a ast::Expr) -> Expr {
        let (Form::Block(statements), Some(test)) = (&written.form, self.context.test) else {
            return self.action(written);
        };
        let mut rest = &statements[..];
        while let [ast::Expr { form: Form::Set(name, value), .. }, after @ ..] = rest {
            self.checker.set(name, Applies::InTest(test), value, self.context);
            rest = after;
        }
        self.block(rest, Want::Action, written.span)
    }

    pub(super) fn is_in_a_strategy(&self) -> bool {
        let program = &self.checker.program;
        self.context.thing.is_some_and(|thing| program.vocabulary.is_a_strategy(program.things[thing].kind))
    }

    /// An effect may use these words too, if only tests and strategies call it.
    fn host(&mut self, call: HostCall, arguments: Vec<Expr>, ty: Type, span: Span) -> Expr {
        let program = &self.checker.program;
        let is_allowed = match program.functions[self.function].role {
            Role::Test | Role::Effect => true,
            Role::HookBody => call.is_for_planning() && self.is_in_a_strategy(),
            _ => false,
        };
        if !is_allowed {
            let message =
                if call.is_for_planning() { msg!("for-tests-and-strategies") } else { msg!("for-tests-only") };
            return self.mistake(Code::Misplaced, span, message, None);
        }
        if !matches!(
            call,
            HostCall::Allowed | HostCall::Offered(_) | HostCall::Deciding | HostCall::Sees | HostCall::Nth
        ) {
            self.acts(span, |what| msg!("pure-cannot-test", what = what));
        }
        Expr::new(Op::Host(call, arguments), ty, span)
    }

    pub(super) fn test_statement(&mut self, written: &'a ast::Expr) -> Expr {
        let span = written.span;
        match &written.form {
            Form::Expect(condition) => {
                let mut condition = self.expect(condition, Type::BOOL);
                watch(&mut condition);
                self.host(HostCall::Expect, vec![condition], Type::NOTHING, span)
            }
            Form::Decide(option) => {
                let (pattern, arguments) = self.option_pattern(option);
                self.host(HostCall::Decide(pattern), arguments, Type::NOTHING, span)
            }
            Form::Start(name, arguments) => self.start(name, arguments, span),
            _ => {
                let hint = msg!("set-in-a-block-hint");
                self.mistake(Code::Misplaced, span, msg!("set-during-a-game"), hint)
            }
        }
    }

    fn start(&mut self, name: &Name, written: &'a [ast::Expr], span: Span) -> Expr {
        let function = match self.checker.program.flow.filter(|_| name.text == "flow") {
            Some(flow) => flow,
            None => match self.checker.resolve(Space::Called, name, NameSort::Effect) {
                Some(Meaning::Function(effect)) if self.checker.program.functions[effect].role == Role::Effect => {
                    effect
                }
                Some(_) => {
                    return self.mistake(Code::WrongType, name.span, msg!("cannot-be-started"), None);
                }
                None => return self.abandon(written, span),
            },
        };
        let parameters = self.checker.program.functions[function].parameters().to_vec();
        let Some(arguments) = self.arguments(name, &parameters, written, span) else { return Expr::mistaken(span) };
        self.host(HostCall::Start(function), arguments, Type::NOTHING, span)
    }

    /// The name of an option with its values, or a value picked from a set.
    fn option_pattern(&mut self, written: &'a ast::Expr) -> (OptionPattern, Vec<Expr>) {
        self.propose_options(written);
        match &written.form {
            Form::Name(name) if self.checker.option_names.contains_key(&name.text) => {
                // The same word may be a value too: the choice that is waiting settles which is meant.
                let is_value = self.knows(name) || self.enums_with(&name.text).len() == 1;
                self.checker.note_option(name, if is_value { Usage::Implied } else { Usage::Used });
                (
                    OptionPattern::Word(name.text.clone()),
                    is_value.then(|| self.picked_value(written)).into_iter().collect(),
                )
            }
            Form::Call(name, arguments) if self.checker.option_names.contains_key(&name.text) => {
                self.checker.note_option(name, Usage::Used);
                (
                    OptionPattern::Applied(name.text.clone()),
                    arguments.iter().map(|argument| self.picked_value(argument)).collect(),
                )
            }
            _ => (OptionPattern::Value, vec![self.picked_value(written)]),
        }
    }

    /// Which enum an option wants is not known before play, so a variant that only one has may stand alone.
    fn picked_value(&mut self, written: &'a ast::Expr) -> Expr {
        let hint = match &written.form {
            Form::Name(name) if !self.knows(name) => match self.enums_with(&name.text)[..] {
                [kind] => Some(Base::Definition(kind).one()),
                _ => None,
            },
            _ => None,
        };
        self.some_value(written, hint)
    }

    pub(super) fn test_word(&mut self, name: &Name, written: &'a [ast::Expr], span: Span) -> Option<Expr> {
        let of_base = |known: BaseType| {
            let base = self.checker.program.vocabulary.base_type(known)?;
            Some(parameter(&known.spelling().to_lowercase(), base.one(), span))
        };
        let number = || parameter("number", Type::INT, span);
        let (call, parameters, returns) = match (name.text.as_str(), written) {
            ("give", _) => {
                (HostCall::Give, vec![of_base(BaseType::Side)?, of_base(BaseType::Order)?], Base::Given.one())
            }
            ("allowed", _) => {
                (HostCall::Allowed, vec![of_base(BaseType::Side)?, of_base(BaseType::Order)?], Type::BOOL)
            }
            ("reply", _) => {
                (HostCall::Reply, vec![of_base(BaseType::Side)?, of_base(BaseType::Answer)?], Type::NOTHING)
            }
            ("grant", _) => (HostCall::Grant, vec![of_base(BaseType::Demand)?], Type::NOTHING),
            ("refuse", _) => (HostCall::Refuse, vec![of_base(BaseType::Demand)?], Type::NOTHING),
            ("resolve", _) if of_base(BaseType::Phase).is_some() => (HostCall::Resolve, vec![], Type::NOTHING),
            ("resolve_through", _) => (HostCall::ResolveThrough, vec![of_base(BaseType::Phase)?], Type::NOTHING),
            ("fix_roll", _) => (HostCall::FixRoll, vec![number()], Type::NOTHING),
            ("seed", _) => (HostCall::Seed, vec![number()], Type::NOTHING),
            ("deciding", _) => (HostCall::Deciding, vec![], self.checker.player_type(span).maybe()),
            ("load_dice", _) => {
                let faces = written.iter().map(|face| self.expect(face, Type::INT)).collect();
                return Some(self.host(HostCall::LoadDice, faces, Type::NOTHING, span));
            }
            ("offered", [option]) => {
                let (pattern, arguments) = self.option_pattern(option);
                return Some(self.host(HostCall::Offered(pattern), arguments, Type::BOOL, span));
            }
            ("sees", [player, thing]) => return Some(self.sees(player, thing, span)),
            ("nth", [definition, rank]) => {
                let (definition, rank) = (self.some_value(definition, None), self.expect(rank, Type::INT));
                let is_made = |&kind: &_| {
                    self.checker.program.kinds[kind].made_name.is_some()
                        && definition.ty == Base::Definition(kind).one()
                };
                return Some(match definition.ty.base.kind().filter(is_made) {
                    Some(kind) => self.host(HostCall::Nth, vec![definition, rank], Base::Made(kind).one(), span),
                    None if definition.ty.is_mistaken() => definition,
                    None => self.mistake(Code::WrongType, definition.span, msg!("nth-needs-made-kind"), None),
                });
            }
            ("offered" | "sees" | "nth", _) => {
                let hint = msg!("test-words-hint");
                return Some(self.mistake(Code::WrongArguments, span, msg!("not-the-right-arguments"), hint));
            }
            _ => return None,
        };
        let arguments = self.arguments(name, &parameters, written, span);
        Some(arguments.map_or(Expr::mistaken(span), |arguments| self.host(call, arguments, returns, span)))
    }

    fn sees(&mut self, player: &'a ast::Expr, thing: &'a ast::Expr, span: Span) -> Expr {
        let player_type = self.checker.player_type(span).one();
        let (player, thing) = (self.expect(player, player_type), self.some_value(thing, None));
        if !thing.ty.base.can_be_in_a_set() || thing.ty != thing.ty.base.one() {
            return self.mistake(Code::WrongType, thing.span, msg!("sees-needs-one-thing"), None);
        }
        self.host(HostCall::Sees, vec![player, thing], Type::BOOL, span)
    }
}
