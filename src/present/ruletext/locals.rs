//! What the `let`s and parameters of a function stand for.
//!
//! A value is told in full wherever it is used, unless it is intricate and used more than once. Then it is told once,
//! under its own name: "let “bonus” be 2 if Heat is over 30, and otherwise 1".

use std::rc::Rc;

use super::term::Term;
use super::{RuleWriter, TermSymbol};
use crate::compile::ir::{Base, FunctionId, IdVec, LocalId, Op, Type};
use crate::present::words::{Words, say};

/// The most nodes in a value that is told again at each use.
const LARGEST_REPEATED: usize = 12;

#[derive(Clone)]
pub(super) struct TermScope {
    function: FunctionId,
    locals: IdVec<LocalId, Option<BoundValue>>,
}

#[derive(Clone)]
struct BoundValue {
    meaning: Rc<Term>,
    /// How many changes to the game had been met when its `let` was. None if a later change cannot outdate it.
    changes: Option<usize>,
}

impl TermScope {
    pub(super) fn set(&mut self, local: LocalId, meaning: Term) {
        self.locals[local] = Some(BoundValue { meaning: meaning.into(), changes: None });
    }

    pub(super) fn has(&self, local: LocalId) -> bool {
        self.locals[local].is_some()
    }

    pub(super) fn size(&self) -> usize {
        self.locals.values().len()
    }
}

impl RuleWriter<'_> {
    /// Pays for entering a function. Gives none if the steps run out.
    pub(super) fn scope(&self, id: FunctionId, arguments: &[Term]) -> Option<TermScope> {
        let function = &self.program.functions[id];
        if !self.spend(self.index.sizes[id] + function.locals.values().len()) || !self.pay_for(1, arguments) {
            return None;
        }
        let mut scope = TermScope { function: id, locals: function.locals.map(|_| None) };
        for (local, argument) in function.locals.ids().take(function.arity).zip(arguments) {
            scope.set(local, argument.clone());
        }
        Some(scope)
    }

    pub(super) fn read_local(&self, local: LocalId, ty: Type, scope: &TermScope) -> Option<Term> {
        let BoundValue { meaning, changes } = scope.locals[local].as_ref()?;
        let is_outdated = changes.is_some_and(|then| then < self.changes) && ty.is_number() && meaning.word().is_none();
        let meaning = Term::clone(meaning);
        Some(if is_outdated { Term::Earlier(meaning.into()) } else { meaning })
    }

    /// Gives a local its value. Returns the step that names the value, or nothing.
    pub(super) fn bind(&mut self, local: LocalId, value: Term, scope: &mut TermScope) -> Term {
        if self.deserves_a_name(local, &value, scope) {
            return self.name_value(local, value, scope);
        }
        scope.locals[local] = Some(BoundValue { meaning: value.into(), changes: Some(self.changes) });
        Term::NOTHING
    }

    /// The steps that name those arguments of a call that deserve it.
    pub(super) fn name_arguments(&mut self, arguments: &[Term], scope: &mut TermScope) -> Vec<Term> {
        let mut steps = Vec::new();
        for (local, argument) in self.program.functions[scope.function].locals.ids().zip(arguments) {
            if self.deserves_a_name(local, argument, scope) {
                steps.push(self.name_value(local, argument.clone(), scope));
            }
        }
        steps
    }

    fn deserves_a_name(&self, local: LocalId, value: &Term, scope: &TermScope) -> bool {
        let function = &self.program.functions[scope.function];
        // A status with its arguments and a text are known by their shape, which a name would hide.
        if matches!(value, Term::Applied(..)) || function.locals[local].ty.base == Base::Text {
            return false;
        }
        // A roll that was told twice would read as two rolls.
        let is_intricate =
            value.size() > LARGEST_REPEATED || value.has(&|part| matches!(part, Term::If(..) | Term::Roll(_)));
        if !is_intricate || !self.spend(self.index.sizes[scope.function]) {
            return false;
        }
        let mut uses = 0;
        function.body.walk(&mut |expr| uses += usize::from(matches!(expr.op, Op::Local(used) if used == local)));
        uses > 1
    }

    fn name_value(&mut self, local: LocalId, value: Term, scope: &mut TermScope) -> Term {
        let declared = &self.program.functions[scope.function].locals[local];
        let mut name = self.word(declared.span, &declared.name);
        let rank = *self.value_names.entry(name.text.clone()).and_modify(|rank| *rank += 1).or_insert(1);
        if rank > 1 {
            name = say!(self, "with-details", name = name, details = rank);
        }
        let called = Some(say!(self, "value-name", name = name));
        let symbol = self.symbol(TermSymbol { called, is_a_named_value: true, ..TermSymbol::of(declared.ty.base) });
        scope.set(local, Term::Symbol(symbol));
        Term::Let(symbol, value.into())
    }

    /// `key` is the message that says that a name stands for a value.
    pub(super) fn naming(&mut self, key: &str, symbol: usize, value: &Term) -> Words {
        let value = if self.symbols[symbol].base == Base::Bool {
            say!(self, "whether", clause = self.clause(value, true))
        } else {
            self.value(value)
        };
        say!(self, key, name = self.pronoun(symbol), value = value)
    }

    /// Adds to the words of a formula's result what each name in them stands for.
    pub(super) fn with_namings(&mut self, result: Words, namings: &[Term]) -> Words {
        let mut told = Vec::new();
        for naming in namings {
            if let Term::Let(symbol, value) = naming {
                told.push(self.naming("name-is", *symbol, value));
            }
        }
        say!(self, "where-named", words = result, names = self.with_semicolons(told))
    }
}
