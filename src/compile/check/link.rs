//! Joins what each place said into whole functions: field readers, hook and event runners, makers, the setup.

use std::collections::{BTreeMap, BTreeSet};

use super::{Checker, parameter};
use crate::compile::ir::{
    Alternative, Applies, Base, Bounds, ChoiceEntry, Choose, Dispatch, EventId, Expr, FieldId, Fold, Folding, Function,
    FunctionId, HookId, Id, KindId, Listener, LocalId, NONE, Op, Operator, Parameter, Place, Query, Role, TextSource,
    ThingId, Type, VariableId, tag_kind,
};
use crate::compile::syntax::ast::FieldNote;
use crate::source::Span;

/// What can be read from an entry of a tally, such as `2 armed`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NeedPart {
    Count,
    /// The definition that it asks for, or `none` if it asks for a tag.
    Definition,
    /// The tag that it asks for, or `none` if it asks for a definition.
    Tag,
}

fn for_each(local: LocalId, source: Expr, body: Expr) -> Expr {
    let span = body.span;
    Expr::new(Op::For(Query::over(local, source).into(), body.into()), Type::NOTHING, span)
}

fn assign(local: LocalId, value: Expr) -> Expr {
    let span = value.span;
    Expr::assignment(local, value, span)
}

fn both(one: Option<Expr>, other: Option<Expr>) -> Option<Expr> {
    match (one, other) {
        (Some(one), Some(other)) => Some(Expr::binary(Operator::And, one, other, Type::BOOL)),
        (one, other) => one.or(other),
    }
}

impl Checker<'_> {
    pub(super) fn link(&mut self) {
        self.drop_dormant_modifiers();
        self.link_needs();
        for hook in self.program.hooks.ids() {
            self.link_hook(hook);
        }
        // An inferred priority is the value of a field, so it comes before the fields are joined.
        self.infer_priorities();
        for field in self.program.fields.ids() {
            self.link_field(field);
        }
        for event in self.program.events.ids() {
            self.link_event(event);
        }
        // Modifiers wrap a formula or a reader that is whole.
        let mut ranges = BTreeMap::new();
        for field in self.program.fields.values() {
            ranges.extend([field.reader, field.made_reader].into_iter().flatten().map(|reader| (reader, field.bounds)));
        }
        for (target, modifiers) in std::mem::take(&mut self.modifiers) {
            self.link_modifiers(target, modifiers, ranges.get(&target).copied().flatten());
        }
        for kind in self.program.kinds.ids() {
            self.link_maker(kind);
        }
        self.link_setup();
        self.rank_settings();
    }

    pub(super) fn local(&mut self, function: FunctionId, name: &str, ty: Type) -> (LocalId, Expr) {
        let function = &mut self.program.functions[function];
        let id = function.locals.push(parameter(name, ty, function.span));
        (id, Expr::new(Op::Local(id), ty, function.span))
    }

    pub(super) fn own_arguments(&self, id: FunctionId) -> Vec<Expr> {
        let function = &self.program.functions[id];
        let read = |(id, local): (LocalId, &Parameter)| Expr::new(Op::Local(id), local.ty, function.span);
        function.locals.iter().take(function.arity).map(read).collect()
    }

    /// A function with the same signature as another.
    pub(super) fn sibling(&mut self, of: FunctionId, body: Expr) -> FunctionId {
        let model = &self.program.functions[of];
        let (name, parameters, returns) = (model.name.clone(), model.parameters().to_vec(), model.returns);
        let id = self.function(name, Role::Link, &parameters, returns, body.span);
        self.program.functions[id].body = body;
        id
    }

    /// Moves a function's body into a new function.
    fn move_body(&mut self, id: FunctionId) -> FunctionId {
        let moved = self.program.functions[id].clone();
        let role = if moved.role == Role::Reader { Role::Link } else { Role::Unmodified };
        let inner = self.program.functions.push(Function { role, ..moved });
        let function = &mut self.program.functions[id];
        function.locals = function.parameters().iter().cloned().collect();
        function.implicit_names = 0;
        inner
    }

    fn dispatch(&mut self, id: FunctionId, cases: Vec<(ThingId, FunctionId)>, default: Option<FunctionId>) {
        let mut cases: Vec<_> =
            cases.into_iter().map(|(thing, case)| (self.program.things[thing].position, case)).collect();
        cases.sort();
        self.program.functions[id].body.op = Op::Dispatch(Dispatch { cases, default }.into());
    }

    /// The formula that gives the definition after one of a kind, or `none` for the last.
    pub(super) fn successor(&mut self, kind: KindId, span: Span) -> FunctionId {
        if let Some(known) = self.kinds[kind].successor {
            return known;
        }
        let (base, things) = (Base::Definition(kind), self.program.kinds[kind].things.clone());
        let id =
            self.function("following".into(), Role::Link, &[parameter("self", base.one(), span)], base.maybe(), span);
        let mut giving = |word| self.sibling(id, Expr::constant(word, base.maybe(), span));
        let cases = things.iter().zip(1..things.len() as i64).map(|(&thing, next)| (thing, giving(next))).collect();
        let after_the_last = giving(NONE);
        self.dispatch(id, cases, Some(after_the_last));
        *self.kinds[kind].successor.insert(id)
    }

    pub(super) fn read_need(&mut self, part: NeedPart, need: Expr) -> Expr {
        let span = need.span;
        if !self.need_readers.contains_key(&part) {
            let (name, returns) = match part {
                NeedPart::Count => ("need.count", Type::INT),
                NeedPart::Definition => ("need.definition", Base::Int.maybe()),
                NeedPart::Tag => ("need.tag", Base::Definition(tag_kind()).maybe()),
            };
            let reader = self.function(name.into(), Role::Reader, &[parameter("self", need.ty, span)], returns, span);
            self.need_readers.insert(part, reader);
        }
        self.call(self.need_readers[&part], vec![need], span)
    }

    fn link_needs(&mut self) {
        self.program.needs = self.needs.iter().map(|(&(count, wanted), &need)| (need, count, wanted)).collect();
        for (part, reader) in self.need_readers.clone() {
            let mut cases = Vec::new();
            for (need, count, wanted) in self.program.needs.clone() {
                let wanted = &self.program.things[wanted];
                let value = match (part, wanted.kind == tag_kind()) {
                    (NeedPart::Count, _) => count,
                    (NeedPart::Definition, false) | (NeedPart::Tag, true) => wanted.position as i64,
                    (NeedPart::Definition, true) | (NeedPart::Tag, false) => NONE,
                };
                let (ty, span) = (self.program.functions[reader].returns, self.program.things[need].span);
                cases.push((need, self.sibling(reader, Expr::constant(value, ty, span))));
            }
            self.dispatch(reader, cases, None);
        }
    }

    fn link_hook(&mut self, id: HookId) {
        let (runner, bodies) = (self.program.hooks[id].runner, self.program.hooks[id].bodies.clone());
        let mut cases = Vec::new();
        for same_thing in bodies.chunk_by(|one, other| one.0 == other.0) {
            let (thing, first) = same_thing[0];
            let span = self.program.functions[first].span;
            let calls = same_thing.iter().map(|&(_, body)| self.call(body, self.own_arguments(runner), span)).collect();
            cases.push((
                thing,
                if same_thing.len() == 1 { first } else { self.sibling(runner, Expr::statements(calls, span)) },
            ));
        }
        self.dispatch(runner, cases, None);
    }

    pub(super) fn unmodified_reader(&mut self, id: FieldId, reader: FunctionId) -> FunctionId {
        if self.program.fields[id].reader != Some(reader) {
            return reader;
        }
        *self.fields[id]
            .unmodified
            .get_or_insert_with(|| self.program.functions.push(self.program.functions[reader].clone()))
    }

    fn link_field(&mut self, id: FieldId) {
        let field = &self.program.fields[id];
        let (Some(reader), made_reader) = (field.reader, field.made_reader) else { return };
        let cases = if self.fields[id].is_derived { self.nesting_cases(id, reader) } else { field.given.clone() };
        self.dispatch(reader, cases, self.program.fields[id].default);
        if matches!(self.fields[id].note, Some(FieldNote::BothWays)) {
            self.link_both_ways(id, reader);
        }
        if let Some(unmodified) = self.fields[id].unmodified {
            self.program.functions[unmodified] = self.program.functions[reader].clone();
        }
        if let Some(made_reader) = made_reader {
            let mut arguments = self.own_arguments(made_reader);
            arguments[0] = self.origin(arguments[0].clone(), self.program.functions[reader].parameters()[0].ty.base);
            self.program.functions[made_reader].body = self.call(reader, arguments, self.program.fields[id].span);
        }
    }

    /// For each definition, what it is nested in, or what is nested in it.
    fn nesting_cases(&mut self, id: FieldId, reader: FunctionId) -> Vec<(ThingId, FunctionId)> {
        let (kind, ty) = (self.program.fields[id].kind, self.program.fields[id].ty);
        let mut cases = Vec::new();
        for thing in self.program.kinds[kind].things.clone() {
            let (parent, span) = (self.program.things[thing].parent, self.program.things[thing].span);
            let value = if ty.is_wide() {
                let nested = self.scoped.get(&thing).into_iter().flatten().filter_map(|(_, entry)| match entry.0 {
                    super::names::Meaning::Thing(inner) => Some(self.thing_value(inner, span)),
                    _ => None,
                });
                Expr::new(Op::SetOf(nested.filter(|inner| inner.ty.base == ty.base).collect()), ty, span)
            } else {
                parent.map_or(Expr::mistaken(span), |parent| self.thing_value(parent, span))
            };
            cases.push((thing, self.sibling(reader, value)));
        }
        cases
    }

    /// What it lists, and whatever lists it; both only among what is in the game.
    fn link_both_ways(&mut self, field: FieldId, reader: FunctionId) {
        let kind = self.program.fields[field].kind;
        let listed = self.move_body(reader);
        let (local, other) = self.local(reader, "other", Base::Definition(kind).one());
        let (me, span, ty) = (self.own_arguments(reader).remove(0), other.span, Base::Definition(kind).set());
        let has = |set: Expr, member: &Expr| Expr::binary(Operator::Has, set, member.clone(), Type::BOOL);
        let present = Expr::new(Op::Present(kind), ty, span);
        let (source, filter) = if let Some(neighbours) = self.plain_neighbours(field) {
            // Asking every definition about every other takes time that grows with the square of the map.
            let mut cases = Vec::new();
            for (thing, neighbours) in self.program.kinds[kind].things.clone().into_iter().zip(neighbours) {
                let members = neighbours.into_iter().map(|at| Expr::constant(at as i64, other.ty, span)).collect();
                cases.push((thing, self.sibling(reader, Expr::new(Op::SetOf(members), ty, span))));
            }
            self.dispatch(listed, cases, None);
            (self.call(listed, vec![me], span), has(present, &other))
        } else {
            let lists = |one: &Expr, other: &Expr| has(self.call(listed, vec![one.clone()], span), other);
            (present, Expr::binary(Operator::Or, lists(&me, &other), lists(&other, &me), Type::BOOL))
        };
        let query = Query { local, source, up_to: None, filter: Some(filter) };
        let fold = Fold { how: Folding::Collect, query, value: other, fallback: None };
        self.program.functions[reader].body = Expr::new(Op::Fold(fold.into()), ty, span);
    }

    /// The positions of each definition's neighbours, both ways, if every list is a plain one.
    fn plain_neighbours(&self, field: FieldId) -> Option<Vec<BTreeSet<usize>>> {
        let field = &self.program.fields[field];
        let things = &self.program.kinds[field.kind].things;
        let mut neighbours = vec![BTreeSet::new(); things.len()];
        for (one, &thing) in things.iter().enumerate() {
            for other in self.program.plain_members(field.given_by(thing).or(field.default)?)? {
                neighbours.get_mut(other)?.insert(one);
                neighbours[one].insert(other);
            }
        }
        Some(neighbours)
    }

    /// For one listener: the things it must be run for, whether it applies, and the call that runs it.
    fn listening(
        &mut self,
        within: FunctionId,
        listener: Listener,
        arguments: &[Expr],
    ) -> (Option<Query>, Option<Expr>, Expr) {
        let span = listener.span;
        let (mut query, mut condition, mut arguments) = (None, None, arguments.to_vec());
        if let Some(owner) = listener.owner {
            let kind = self.program.things[owner].kind;
            let own = self.program.self_type(kind);
            let me = if own == Base::Made(kind) {
                let (local, me) = self.local(within, "owner", own.one());
                query = Some(Query::over(local, Expr::new(Op::MadeFrom(owner), own.set(), span)));
                me
            } else {
                let me = self.thing_value(owner, span);
                condition = Some(Expr::binary(
                    Operator::Has,
                    Expr::new(Op::Present(kind), own.set(), span),
                    me.clone(),
                    Type::BOOL,
                ));
                me
            };
            condition = both(
                condition,
                self.program.kinds[kind].in_force.map(|in_force| self.call(in_force, vec![me.clone()], span)),
            );
            arguments.insert(0, me);
        }
        let filter = listener.filter.map(|filter| self.call(filter, arguments.clone(), span));
        (query, both(condition, filter), self.call(listener.body, arguments, span))
    }

    fn in_turn(
        &mut self,
        within: FunctionId,
        listener: Listener,
        arguments: &[Expr],
        wrap: impl Fn(Expr) -> Expr,
    ) -> Expr {
        let (query, condition, call) = self.listening(within, listener, arguments);
        let once = wrap(call).only_if(condition);
        match query {
            Some(query) => for_each(query.local, query.source, once),
            None => once,
        }
    }

    fn link_event(&mut self, id: EventId) {
        self.program.events[id].listeners.sort_by_key(|listener| self.lineage.place_of(listener));
        let (runner, listeners) = (self.program.events[id].runner, self.program.events[id].listeners.clone());
        let arguments = self.own_arguments(runner);
        let calls = listeners.iter().map(|&listener| self.in_turn(runner, listener, &arguments, |call| call)).collect();
        self.program.functions[runner].body.op = Op::Block(calls);
        if let Some(&ordered) = self.ordered_runners.get(&id) {
            self.link_ordered_event(ordered, &listeners);
        }
    }

    pub(super) fn ordered_runner(&mut self, event: EventId, player: Type) -> FunctionId {
        let runner = &self.program.functions[self.program.events[event].runner];
        let (name, span) = (runner.name.clone(), runner.span);
        let parameters: Vec<Parameter> =
            runner.parameters().iter().cloned().chain([parameter("by", player, span)]).collect();
        let known = self.ordered_runners.get(&event).copied();
        let ordered = known.unwrap_or_else(|| self.function(name, Role::Runner, &parameters, Type::NOTHING, span));
        self.ordered_runners.insert(event, ordered);
        ordered
    }

    /// A player picks the next reaction among those that apply and have not run, until none is left.
    fn link_ordered_event(&mut self, runner: FunctionId, listeners: &[Listener]) {
        let span = self.program.functions[runner].span;
        let mut arguments = self.own_arguments(runner);
        let Some(player) = arguments.pop() else { return };
        let one_value = self.lone_value();
        let (mut statements, mut options) = (Vec::new(), Vec::new());
        for &listener in listeners {
            let (query, condition, call) = self.listening(runner, listener, &arguments);
            let Some(owner) = listener.owner else {
                // A reaction that belongs to no thing is a rule of the game, and comes first.
                statements.push(call.only_if(condition));
                continue;
            };
            let query = query.unwrap_or_else(|| {
                let me = self.thing_value(owner, span);
                let (local, ty) = (self.local(runner, "owner", me.ty).0, me.ty.base.set());
                Query::over(local, Expr::new(Op::SetOf(vec![me]), ty, span))
            });
            let ty = query.source.ty;
            let (waiting, source) = self.local(runner, "waiting", ty);
            let me = Expr::new(Op::Local(query.local), ty.base.one(), span);
            let rest = Expr::binary(
                Operator::Difference,
                source.clone(),
                Expr::new(Op::SetOf(vec![me.clone()]), ty, span),
                ty,
            );
            statements.push(assign(waiting, query.source));
            options.push(ChoiceEntry::Option(Box::new(Alternative {
                name: String::new(),
                queries: vec![Query { source, ..query }],
                filter: condition,
                label: Expr::new(Op::Text(one_value, vec![me]), Type::TEXT, span),
                body: Expr::statements(vec![assign(waiting, rest), call], span),
            })));
        }
        let prompt = self.template(vec!["Which comes next?".into()], TextSource::Message("which-comes-next"));
        let prompt = Expr::new(Op::Text(prompt, Vec::new()), Type::TEXT, span);
        let otherwise = Some(Expr::new(Op::Break, Type::NEVER, span));
        let choose = Expr::new(
            Op::Choose(Choose { player, prompt, may_decline: false, options, otherwise }.into()),
            Type::NOTHING,
            span,
        );
        statements.push(Expr::new(
            Op::While(Expr::constant(1, Type::BOOL, span).into(), choose.into()),
            Type::NOTHING,
            span,
        ));
        self.program.functions[runner].body.op = Op::Block(statements);
    }

    fn link_modifiers(&mut self, target: FunctionId, mut modifiers: Vec<Listener>, bounds: Option<Bounds>) {
        modifiers.sort_by_key(|modifier| self.lineage.place_of(modifier));
        self.program.modified.push(target);
        self.program.modifiers.extend(modifiers.iter().map(|&modifier| (target, modifier)));
        let unmodified = self.move_body(target);
        let (ty, span) = (self.program.functions[target].returns, self.program.functions[target].span);
        let (local, value) = self.local(target, "value", ty);
        let mut arguments = self.own_arguments(target);
        let mut statements = vec![assign(local, self.call(unmodified, arguments.clone(), span))];
        arguments.push(value.clone());
        for modifier in modifiers {
            statements.push(self.in_turn(target, modifier, &arguments, |call| assign(local, call)));
        }
        statements.push(self.clamp(value, bounds));
        self.program.functions[target].body = Expr::new(Op::Block(statements), ty, span);
    }

    /// Gives one variable its starting value, at every index.
    fn initialise(&mut self, within: FunctionId, id: VariableId, owner: Option<Expr>, value: Expr) -> Expr {
        let span = self.program.variables[id].span;
        let indices: Vec<(KindId, (LocalId, Expr))> = (self.program.variables[id].indices.clone().into_iter())
            .map(|kind| (kind, self.local(within, "index", Base::Definition(kind).one())))
            .collect();
        let path = owner.into_iter().chain(indices.iter().map(|(_, (_, index))| index.clone())).collect();
        let write = Expr::new(Op::Initialise(Place { variable: id, path }, value.into()), Type::NOTHING, span);
        let every = |kind| Expr::new(Op::Every(kind), Base::Definition(kind).set(), span);
        indices.into_iter().fold(write, |inner, (kind, (local, _))| for_each(local, every(kind), inner))
    }

    fn initial_value(&self, initial: FunctionId, owner: Option<&Expr>) -> Expr {
        let function = &self.program.functions[initial];
        let owner =
            function.parameters().first().zip(owner).map(|(wanted, owner)| self.origin(owner.clone(), wanted.ty.base));
        self.call(initial, owner.into_iter().collect(), function.span)
    }

    fn link_maker(&mut self, kind: KindId) {
        let Some(maker) = self.kinds[kind].maker else { return };
        let mut arguments = self.own_arguments(maker).into_iter();
        let (local, made) = self.local(maker, "made", Base::Made(kind).one());
        let (Some(origin), span) = (arguments.next(), made.span) else { return };
        let mut statements = vec![assign(local, Expr::new(Op::New(origin.into()), made.ty, span))];
        for id in self.program.variables.ids() {
            let variable = &self.program.variables[id];
            if variable.owner == Some(Base::Made(kind)) {
                let initial = variable.initial.map(|initial| self.initial_value(initial, Some(&made)));
                let value = initial.or_else(|| arguments.next()).unwrap_or(Expr::mistaken(span));
                statements.push(self.initialise(maker, id, Some(made.clone()), value));
            }
        }
        statements.push(made);
        self.program.functions[maker].body.op = Op::Block(statements);
    }

    fn link_setup(&mut self) {
        let setup = self.function("setup".into(), Role::Link, &[], Type::NOTHING, Span::default());
        let mut statements = Vec::new();
        for id in self.program.variables.ids() {
            let variable = &self.program.variables[id];
            match (variable.owner, variable.initial.filter(|_| !variable.is_pile)) {
                (None, Some(initial)) => {
                    statements.push(self.initialise(setup, id, None, self.initial_value(initial, None)))
                }
                (Some(base @ Base::Definition(kind)), Some(initial)) => {
                    let (local, owner) = self.local(setup, "owner", base.one());
                    let value = self.initial_value(initial, Some(&owner));
                    let every = Expr::new(Op::Every(kind), base.set(), value.span);
                    statements.push(for_each(local, every, self.initialise(setup, id, Some(owner), value)));
                }
                _ => {}
            }
        }
        self.program.functions[setup].body.op = Op::Block(statements);
        self.program.setup = setup;
    }

    /// Weakest first: the default, packs up to the chapter's, the chapter, the level, mods, a test.
    fn rank_settings(&mut self) {
        let program = &mut self.program;
        let playable = program.kinds.values().filter(|kind| kind.one_at_a_time).filter_map(|kind| kind.things.first());
        let chapter_pack = playable.map(|&thing| self.sources.pack_of(program.things[thing].span)).min();
        for id in program.settings.ids() {
            program.settings[id].values[1..].sort_by_key(|&(applies, function)| {
                let span = program.functions[function].span;
                let is_mod = chapter_pack.is_some_and(|pack| self.sources.pack_of(span) > pack);
                let rank = match applies {
                    Applies::Always => 0,
                    Applies::While(thing) => program.things[thing].kind.index(),
                    Applies::InTest(_) => usize::MAX,
                };
                (rank == usize::MAX, is_mod.then(|| self.sources.pack_of(span)), rank, span)
            });
        }
    }
}
