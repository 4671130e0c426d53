//! Whole-function ways to run less: memos, code for each definition, and what is plainly in sight.

use super::Builder;
use super::emitter::Emitter;
use crate::compile::ir::{Base, Expr, FunctionId, Id, KindId, LocalId, Op, Operator, Shape};
use crate::vm::footprint::Part;
use crate::vm::instruction::{Instruction as I, Operand};
use crate::vm::memos::MOST_MEMOS;

/// The fewest instructions of a formula whose results are worth keeping.
const COSTLY: u32 = 20;
/// Past this many definitions, their own code would take longer to make than it saves.
const MOST_SPECIALISED: usize = 1_024;

impl Builder<'_> {
    /// Gives a memo to a costly formula of one made thing, while there are some left.
    pub(super) fn memo(&mut self, id: FunctionId) -> Option<u8> {
        if !self.may_have_a_memo(id) {
            return None;
        }
        if let Some(&known) = self.memos.get(&id) {
            return known;
        }
        self.lower(id);
        let is_costly = self.image.routines[id].length >= COSTLY;
        let memo = self.prepared_memo(id).or_else(|| is_costly.then(|| self.new_memo(id)).flatten());
        self.memos.insert(id, memo);
        memo
    }

    pub(super) fn may_have_a_memo(&self, id: FunctionId) -> bool {
        let function = &self.program.functions[id];
        matches!(function.parameters(), [only] if matches!((only.ty.shape, only.ty.base), (Shape::One, Base::Made(_))))
            && function.role.is_a_formula()
            && function.returns.base != Base::Nothing
            && !function.returns.is_wide()
            && self.image.config.is_optimised
            && self.image.footprints[id].only_reads()
    }

    pub(super) fn new_memo(&mut self, id: FunctionId) -> Option<u8> {
        let memo = Some(self.image.memo_count).filter(|&count| count < MOST_MEMOS)?;
        self.image.memo_count += 1;
        for variable in self.program.variables.ids() {
            if self.image.footprints[id].reads.has(Part::of(self.program, variable)) {
                self.image.layout.slots[variable].spared_memos &= !(1 << memo);
            }
        }
        Some(memo as u8)
    }

    /// Spares each view the `visible to` of most things.
    pub(super) fn find_shortcuts_to_sight(&mut self) {
        let program = self.program;
        for kind in self.image.secrecy.hiding_kinds.clone() {
            self.image.secrecy.plainly_seen[kind] = self.plainly_seen(kind);
        }
        for variable in program.variables.values().filter(|variable| matches!(variable.owner, Some(Base::Made(_)))) {
            if let Some(initial) = variable.initial {
                self.image.secrecy.read_by_starting_values.add(self.image.footprints[initial].reads);
            }
        }
        for id in self.image.secrecy.secret_variables.clone() {
            self.image.secrecy.fixed_readers[id] = program.variables[id].visible_to.and_then(|rule| self.table(rule));
        }
    }

    /// For `visible to if not self.hidden or … { everyone }`, the cell of the index that has those that are not hidden.
    fn plainly_seen(&mut self, kind: KindId) -> Option<usize> {
        let (program, everyone) = (self.program, self.image.everyone());
        let rule = program.kinds[kind].visible_to.filter(|_| self.image.secrecy.ties[kind].is_empty())?;
        let Op::If(condition, then, _) = &program.functions[rule].body_to_run().unwrapped().op else { return None };
        let mut first = &**condition;
        while let Op::Binary(Operator::Or, left, _) = &first.op {
            first = left;
        }
        let (flag, truth) = if let Op::Not(flag) = &first.op { (&**flag, 0) } else { (first, 1) };
        let Op::Read(place) = &flag.op else { return None };
        let mut emitter = Emitter::new(self, rule);
        let is_own = matches!(place.path[..], [Expr { op: Op::Local(local), .. }] if emitter.scope.locals[local] == Some(Operand::Register(0)));
        emitter.known(then).filter(|readers| is_own && crate::vm::Audience::of(readers) == everyone)?;
        Some(self.image.layout.index_variable(program, place.variable)?.cell_of(truth))
    }
}

impl Emitter<'_, '_> {
    /// Writes a function's body once for each definition that its last parameter may have. The general body must follow.
    pub(super) fn specialise(&mut self, id: FunctionId, write_body: impl Fn(&mut Self)) {
        let (program, config) = (self.builder.program, &self.builder.image.config);
        let function = &program.functions[id];
        let Some(last) =
            function.parameters().last().filter(|_| config.is_optimised && config.specialised.contains(&id))
        else {
            return;
        };
        let (Base::Applied(kind) | Base::Definition(kind), Shape::One) = (last.ty.base, last.ty.shape) else { return };
        let (count, register) = (program.kinds[kind].things.len(), function.arity as u32 - 1);
        // A bot tells options apart by the place that offers them, so that place is never copied.
        let may_be_copied = count <= MOST_SPECIALISED && !self.builder.image.footprints[id].asks;
        let Some(present) = self.builder.present(kind).ok().filter(|_| may_be_copied) else { return };
        let general = self.label();
        let labels: Vec<_> = (0..count as i64).map(|it| if present.has(it) { self.label() } else { general }).collect();
        self.scoped(|emitter| {
            let (index, targets) = (emitter.fresh(), emitter.fork(labels.clone()));
            emitter.emit(emitter.origin(last.ty.base, register, index), function.span);
            emitter.emit(I::Switch { index, targets }, function.span);
        });
        for position in present.members() {
            self.place(labels[position as usize]);
            let local = LocalId::new(register as usize);
            if last.ty.base == Base::Definition(kind) {
                self.scope.locals[local] = Some(Operand::Constant(position));
            }
            self.assumed_origins.push((register, position));
            self.scoped(&write_body);
            self.assumed_origins.pop();
            self.scope.locals[local] = Some(register.into());
        }
        self.place(general);
    }
}
