//! Works out what is known before play: who is present, settings, and formulas that read no state.

use super::Builder;
use super::emitter::{Emitter, Scope};
use crate::compile::ir::{
    Base, Expr, Fold, Folding, Function, FunctionId, KindId, Op, Operator, SettingId, ThingId, calculate,
};
use crate::source::{Code, limits, msg};
use crate::vm::code::TextSite;
use crate::vm::instruction::{Comparison, Operand};
use crate::vm::layout::Packing;
use crate::vm::{Fault, Machine, Value};

/// The most results to keep for a formula of several things.
const TABLE_SIZE: usize = 4_096;
/// The most members for which an `any` is worked out ahead.
const MOST_ASKED: usize = 8;

impl Builder<'_> {
    fn run_ahead(&mut self, function: FunctionId, arguments: &[i64]) -> Result<Value, Fault> {
        let case = match (&self.program.functions[function], arguments) {
            (Function { body: Expr { op: Op::Dispatch(dispatch), .. }, locals, .. }, &[position, ..]) => {
                let is_listed =
                    locals.values().next().and_then(|owner| self.program.listed_kind(owner.ty.base)).is_some();
                dispatch.case(position as usize).filter(|_| is_listed)
            }
            _ => None,
        };
        // Most fields are a number that is written out, and need no code at all.
        let function = case.unwrap_or(function);
        if let Op::Constant(word) = self.program.functions[function].body_to_run().op {
            self.steps_left -= 1;
            return Ok(word.into());
        }
        self.lower(function);
        let machine = Machine::new(&self.image).less(self.steps_spent);
        self.thread.start_with_words(&machine, function, arguments);
        let outcome = self.thread.run(&machine, &self.image.start, false);
        self.steps_left -= limits::STEPS - self.thread.steps_left;
        self.steps_spent = machine.steps_spent();
        outcome.map(|_| self.thread.result(self.program.functions[function].returns))
    }

    /// A call that would fault is left for play, which may never reach it. So is one whose lines would count as run.
    fn try_ahead(&mut self, function: FunctionId, arguments: &[i64]) -> Option<Value> {
        (self.steps_left > 0 && !self.is_marked(function)).then(|| self.run_ahead(function, arguments).ok()).flatten()
    }

    fn result(&mut self, function: FunctionId, arguments: Vec<i64>) -> Option<Value> {
        let key = (function, arguments);
        if let Some(known) = self.results.get(&key) {
            return known.clone();
        }
        let result = self.try_ahead(function, &key.1);
        self.results.insert(key, result.clone());
        result
    }

    /// How many values each parameter has, if all are definitions.
    fn dimensions(&self, function: FunctionId) -> Option<Vec<usize>> {
        let size = |parameter: &crate::compile::ir::Parameter| {
            let kind =
                self.program.listed_kind(parameter.ty.base).filter(|_| parameter.ty == parameter.ty.base.one())?;
            Some(self.program.kinds[kind].things.len())
        };
        self.program.functions[function].parameters().iter().map(size).collect()
    }

    pub(super) fn strides_of_table(&self, function: FunctionId) -> Vec<usize> {
        let dimensions = self.dimensions(function).unwrap_or_default();
        (1..=dimensions.len()).map(|later| dimensions[later..].iter().product()).collect()
    }

    /// The result of a constant formula, if it is one word whatever the arguments are.
    fn uniform_value(&mut self, function: FunctionId) -> Option<i64> {
        let start = self.table(function)? as usize;
        let size: usize = self.dimensions(function)?.iter().product();
        let (entries, is_wide) =
            (&self.image.constants.words[start..][..size], self.program.functions[function].returns.is_wide());
        let only_value = || entries.first().copied().filter(|&first| entries.iter().all(|&entry| entry == first));
        self.uniform_values.entry(function).or_insert_with(only_value).filter(|&word| word >= 0 || !is_wide)
    }

    /// Where all the results of a constant formula are kept, if they are few enough.
    pub(super) fn table(&mut self, function: FunctionId) -> Option<u32> {
        if let Some(&known) = self.tables.get(&function) {
            return known;
        }
        let dimensions = self.dimensions(function).filter(|_| self.program.functions[function].is_constant)?;
        let size = dimensions.iter().try_fold(1, |size: usize, &dimension| size.checked_mul(dimension))?;
        if dimensions.is_empty() || (dimensions.len() > 1 && size > TABLE_SIZE) {
            return None;
        }
        let result = |mut index: usize| {
            let mut arguments = vec![0; dimensions.len()];
            for (argument, dimension) in arguments.iter_mut().zip(&dimensions).rev() {
                (*argument, index) = ((index % dimension) as i64, index / dimension);
            }
            self.try_ahead(function, &arguments)
        };
        let start = (0..size).map(result).collect::<Option<Vec<Value>>>().map(|results| self.keep(results));
        self.tables.insert(function, start);
        start
    }

    pub(super) fn keep(&mut self, values: impl IntoIterator<Item = Value>) -> u32 {
        let start = self.image.constants.words.len() as u32;
        values.into_iter().for_each(|value| self.image.constants.push(value));
        start
    }

    pub(super) fn present(&mut self, id: KindId) -> Result<Value, Fault> {
        let kind = &self.program.kinds[id];
        match self.present.get(&id) {
            Some(Some(known)) => return Ok(known.clone()),
            Some(None) => {
                return Err(Fault::new(Code::Cycle, kind.span, msg!("fault-presences-are-circular")));
            }
            None => self.present.insert(id, None),
        };
        let mut present = Value::default();
        for &thing in &kind.things {
            if self.is_present(thing)? {
                present.insert(self.program.things[thing].position as i64);
            }
        }
        self.present.insert(id, Some(present.clone()));
        Ok(present)
    }

    fn is_present(&mut self, id: ThingId) -> Result<bool, Fault> {
        let (program, thing) = (self.program, &self.program.things[id]);
        let is_seated = program
            .players
            .is_none_or(|players| players.kind != thing.kind || thing.position < self.image.config.players);
        if !is_seated || !self.is_played(id) {
            return Ok(false);
        }
        if let Some(parent) = thing.parent.map(|parent| &program.things[parent])
            && !self.present(parent.kind)?.has(parent.position as i64)
        {
            return Ok(false);
        }
        let condition =
            program.kinds[thing.kind].present.map(|present| self.run_ahead(present, &[thing.position as i64]));
        Ok(condition.transpose()?.is_none_or(|holds| holds.word != 0))
    }

    fn is_played(&self, thing: ThingId) -> bool {
        self.program.level_kind() != Some(self.program.things[thing].kind) || self.image.config.level == Some(thing)
    }

    /// A value from the command line, or else the `set` that wins.
    pub(super) fn setting(&self, id: SettingId) -> Result<i64, FunctionId> {
        let config = &self.image.config;
        self.program.setting_value(id, config.level, &config.settings, config.test)
    }
}

impl Emitter<'_, '_> {
    /// The value of an expression, if it is known before play and working it out does nothing else.
    pub(super) fn known(&mut self, expr: &Expr) -> Option<Value> {
        let program = self.builder.program;
        Some(match &expr.op {
            &Op::Constant(word) => word.into(),
            &Op::Local(local) => match self.scope.locals[local]? {
                Operand::Constant(word) => word.into(),
                Operand::Register(_) => return None,
            },
            &Op::Setting(setting) => match self.builder.setting(setting) {
                Ok(word) => word.into(),
                Err(function) => self.builder.result(function, Vec::new())?,
            },
            &Op::Present(kind) => self.builder.present(kind).ok()?,
            &Op::Every(kind) => (0..program.kinds[kind].things.len() as i64).collect(),
            &Op::Chosen(kind) => self.builder.present(kind).ok()?.members().next()?.into(),
            Op::Origin(inner) if let Some(position) = self.assumed_origin(inner) => position.into(),
            Op::Origin(applied) => match applied.ty.base {
                Base::Applied(kind) => {
                    self.known_word(applied).map(|word| self.builder.image.layout.definition_of(kind, word))?.into()
                }
                _ => return None,
            },
            Op::Apply(thing, arguments) => {
                let pack =
                    |word, (packing, argument): (Packing, _)| Some(word | packing.pack(self.known_word(argument)?)?);
                Packing::of(program, *thing)
                    .zip(arguments)
                    .try_fold(program.things[*thing].position as i64, pack)?
                    .into()
            }
            Op::Call(function, arguments) => {
                self.known_result(*function, arguments).or_else(|| self.known_inside(*function, arguments))?
            }
            Op::Not(inner) => (1 - self.known_word(inner)?).into(),
            Op::Binary(_, left, _) if left.ty.base == Base::Text => return None,
            Op::Binary(operator, left, right) => limits::with_stack(|| self.known_binary(*operator, left, right))?,
            Op::SetOf(members) => members.iter().map(|member| self.known_word(member)).collect::<Option<_>>()?,
            Op::Text(template, values) if values.is_empty() => {
                i64::from(self.builder.text_site(TextSite { template: *template, types: Vec::new() })).into()
            }
            Op::Block(statements) if statements.len() == 1 => self.known(&statements[0])?,
            Op::Block(statements) if self.looks_deep => self.scoped(|emitter| emitter.known_block(statements))?,
            Op::Fold(fold) if self.looks_deep && fold.how == Folding::Any => self.known_of_any(fold)?.into(),
            Op::If(condition, then, Some(otherwise)) if self.looks_deep => {
                let taken = if self.known_word(condition)? != 0 { then } else { otherwise };
                self.known(taken)?
            }
            _ => return None,
        })
    }

    pub(super) fn known_word(&mut self, expr: &Expr) -> Option<i64> {
        limits::with_stack(|| self.known(expr)).filter(|value| value.rest.is_empty()).map(|value| value.word)
    }

    pub(super) fn assumed_origin(&self, expr: &Expr) -> Option<i64> {
        let Op::Local(local) = expr.op else { return None };
        let assumed = self.assumed_origins.iter().find(|assumed| self.scope.locals[local] == Some(assumed.0.into()))?;
        Some(assumed.1)
    }

    fn known_result(&mut self, function: FunctionId, arguments: &[Expr]) -> Option<Value> {
        let program = self.builder.program;
        let function = program.callee(function, arguments).filter(|&callee| program.functions[callee].is_constant)?;
        match arguments.iter().map(|argument| self.known_word(argument)).collect() {
            Some(arguments) => self.builder.result(function, arguments),
            None if self.is_optimising() && arguments.iter().all(|argument| matches!(argument.op, Op::Local(_))) => {
                self.builder.uniform_value(function).map(Value::from)
            }
            None => None,
        }
    }

    /// A value that takes no code to have at hand.
    fn at_hand(&mut self, expr: &Expr) -> Option<Operand> {
        match expr.op {
            Op::Local(local) => self.scope.locals[local],
            _ => self.known_word(expr).map(Operand::Constant),
        }
    }

    /// The result of a small formula, where what is known of its arguments settles it.
    fn known_inside(&mut self, function: FunctionId, arguments: &[Expr]) -> Option<Value> {
        if !self.looks_deep {
            return None;
        }
        let id = self.callee(function, arguments).filter(|&id| self.builder.inlined_size(id).is_some())?;
        let arguments = arguments.iter().map(|argument| self.at_hand(argument)).collect::<Option<Vec<_>>>()?;
        let function = &self.builder.program.functions[id];
        let outer = std::mem::replace(&mut self.scope, Scope::of(function, arguments));
        let result = limits::with_stack(|| self.known(function.body_to_run()));
        self.scope = outer;
        result
    }

    fn known_block(&mut self, statements: &[Expr]) -> Option<Value> {
        let (last, before) = statements.split_last()?;
        for statement in before {
            let Op::Let(local, value) = &statement.op else { return None };
            let value = self.at_hand(value).filter(|_| self.scope.locals[*local].is_none())?;
            self.bind(*local, value);
        }
        self.known(last)
    }

    fn known_of_any(&mut self, Fold { query, value, .. }: &Fold) -> Option<i64> {
        let few = |set: &Value| query.up_to.is_none() && set.members().nth(MOST_ASKED).is_none();
        for member in self.known(&query.source).filter(few)?.members() {
            let holds = self.scoped(|emitter| {
                emitter.bind(query.local, Operand::Constant(member));
                let passes = query.filter.as_ref().map_or(Some(1), |filter| emitter.known_word(filter))?;
                if passes == 0 { Some(0) } else { emitter.known_word(value) }
            });
            if holds? != 0 {
                return Some(1);
            }
        }
        Some(0)
    }

    fn known_binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Option<Value> {
        let left = self.known(left)?;
        if matches!((operator, left.word), (Operator::And, 0) | (Operator::Or, 1)) {
            return Some(left);
        }
        let right = self.known(right)?;
        Some(match operator {
            Operator::And | Operator::Or => right,
            Operator::Union => left.combine(&right, |a, b| a | b),
            Operator::Difference => left.combine(&right, |a, b| a & !b),
            Operator::Has => i64::from(left.has(right.word)).into(),
            Operator::Equal | Operator::NotEqual => i64::from((left == right) == (operator == Operator::Equal)).into(),
            _ => match Comparison::of(operator) {
                Some(test) => i64::from(test.passes(left.word, right.word)).into(),
                None => calculate(operator, left.word, right.word)?.into(),
            },
        })
    }
}
