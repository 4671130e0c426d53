//! Reads the members of each definition: its parameters, fields, state and hooks.

use std::collections::BTreeMap;

use super::body::{Context, Job, Task};
use super::index::{Symbol, Usage};
use super::lineage::Layer;
use super::names::{Meaning, Space};
use super::pictures::{BACKDROP, PICTURE};
use super::standing::FieldsAsWritten;
use super::types::a_definition;
use super::{Checker, parameter};
use crate::compile::ir::{
    Applies, Base, Expr, FieldId, FunctionId, Hook, Id, KindId, LocalId, Op, Role, Shape, TextSource, ThingId, Type,
    bits_for,
};
use crate::compile::syntax::ast::{self, BinaryOp, FieldNote, Member, Mode, Name};
use crate::source::{Code, Diagnostic, Span, all_of, closest, msg, name_from_id, quoted};

/// A value from the command line. It is read as the last patch of its definition, so heirs have it too.
#[derive(Clone, Debug)]
pub struct StatedField {
    pub thing: ThingId,
    pub field: String,
    pub word: i64,
}

/// What one definition has said so far, across its patches.
#[derive(Default)]
struct Said<'a> {
    fields: BTreeMap<FieldId, FunctionId>,
    written: FieldsAsWritten<'a>,
    /// Fields that a misspelt one probably meant.
    excused: Vec<String>,
}

impl<'a> Checker<'a> {
    pub(super) fn describe_definitions(&mut self) {
        let in_the_game: Vec<ThingId> =
            self.layers.keys().copied().filter(|&id| !self.program.things[id].is_template).collect();
        let all: Vec<_> = in_the_game.into_iter().filter_map(|thing| Some((thing, self.all_layers(thing)?))).collect();
        for (thing, layers) in &all {
            self.declare_parameters(*thing, layers[0].written);
        }
        for (thing, layers) in all {
            let mut said = Said::default();
            for (at, layer) in layers.iter().enumerate() {
                let inherited = layers[..at].iter().take_while(|earlier| earlier.owner != layer.owner);
                self.lineage.floor = inherited.map(|earlier| earlier.written.span.closing()).max();
                self.describe_layer(thing, layer, &layers[at + 1..], &mut said);
                if layers.get(at + 1).is_none_or(|next| next.owner != layer.owner) {
                    self.give_stated_fields(thing, layer.owner, &mut said);
                }
            }
            self.note_standing(thing, &layers, &said.written);
            self.complete(thing, said);
        }
        self.lineage.floor = None;
    }

    fn describe_layer(&mut self, thing: ThingId, layer: &Layer<'a>, later: &[Layer], said: &mut Said<'a>) {
        let written = layer.written;
        self.refuse_repeats(written);
        if let Some((doc, name)) = written.doc.clone().zip(written.path.last()) {
            self.program.things[thing].doc = Some((doc, name.span.opening()));
        }
        for member in &written.members {
            let is_passed_over = match member {
                _ if !self.horizon.takes_in(member) => true,
                Member::Field { name, .. } if name.text == "name" && !layer.gives_its_name => true,
                Member::Field { name, value, .. } if written.mode == Mode::Patch => {
                    self.is_an_unchanged_cell(layer.owner, name, value, &said.written)
                }
                Member::Set { name, .. } => {
                    later.iter().any(|child| child.owner != layer.owner && self.sets_too(child, name))
                }
                _ => false,
            };
            if !is_passed_over {
                self.member(thing, member, said);
            }
        }
    }

    /// `owner` is the definition itself, or one that it inherits from.
    fn give_stated_fields(&mut self, thing: ThingId, owner: ThingId, said: &mut Said) {
        let stated: Vec<_> = self.stated_fields.iter().filter(|stated| stated.thing == owner).cloned().collect();
        for StatedField { field: name, word, .. } in stated {
            let (definition, fields) = (&self.program.things[thing], &self.program.fields);
            let id = self.program.kinds[definition.kind].fields.iter().copied().rfind(|&id| fields[id].name == name);
            let Some((id, reader)) = id.and_then(|id| Some((id, fields[id].reader?))) else { continue };
            let (ty, span, full_name) = (fields[id].ty, definition.span, format!("{}.{name}", definition.name));
            let parameters = self.program.functions[reader].parameters().to_vec();
            let function = self.function(full_name, Role::Value, &parameters, ty, span);
            self.program.functions[function].body = Expr::constant(word, ty, span);
            said.fields.insert(id, function);
        }
    }

    fn sets_too(&self, layer: &Layer, setting: &Name) -> bool {
        let meaning = |name: &Name| self.sole_meaning(Space::Plain, name);
        let is_it = |member: &Member| matches!(member, Member::Set { name, .. } if meaning(name) == meaning(setting));
        meaning(setting).is_some() && layer.written.members.iter().any(is_it)
    }

    fn declare_parameters(&mut self, thing: ThingId, written: &ast::Definition) {
        let parameters = self.typed_parameters(written.parameters.as_deref().unwrap_or_default());
        let kind = &self.program.kinds[self.program.things[thing].kind];
        let mut bits = bits_for(kind.things.len() as u64);
        if let Some(first) = parameters.first()
            && kind.applied_name.is_none()
        {
            let message = msg!("kind-takes-no-parameters", what = a_definition(&kind.name));
            self.error(Code::Misplaced, first.span, message);
            self.names.broken.extend(parameters.into_iter().map(|parameter| parameter.name));
            return;
        }
        for parameter in parameters.iter().filter(|parameter| !parameter.ty.is_mistaken()) {
            let Some(values) = self.program.parameter_values(parameter) else {
                let message = msg!("parameter-not-listable", name = &parameter.name);
                let error = Diagnostic::new(Code::WrongType, parameter.span, message);
                self.report(error.hint(msg!("parameter-not-listable-hint")));
                continue;
            };
            if values > crate::source::limits::OPTIONS_IN_A_CHOICE as u64 {
                let message = msg!("parameter-too-wide", most = crate::source::limits::OPTIONS_IN_A_CHOICE);
                self.error(Code::Limit, parameter.span, message);
            }
            bits += bits_for(values);
        }
        if bits > 62 {
            self.error(Code::Limit, self.heading(thing), msg!("parameters-too-many-combinations"));
        }
        self.program.things[thing].parameters = parameters;
    }

    fn refuse_repeats(&mut self, layer: &ast::Definition) {
        let mut seen = BTreeMap::new();
        for member in &layer.members {
            let name = match member {
                Member::Field { name, change: None, .. } => name,
                Member::OwnHook { name, .. } if name.text == Hook::DO => name,
                _ => continue,
            };
            if let Some(first) = seen.insert(&name.text, name.span) {
                self.report_twice(msg!("field-given-twice", name = &name.text), first, name.span);
            }
        }
    }

    fn member(&mut self, thing: ThingId, member: &'a Member, said: &mut Said<'a>) {
        let kind = self.program.things[thing].kind;
        match member {
            Member::Field { name, change, value } => self.give_field(thing, name, *change, value, said),
            Member::Set { name, value } if self.program.kinds[kind].one_at_a_time => {
                self.set(name, Applies::While(thing), value, Context::of_definition(thing, None));
            }
            Member::Set { name, .. } => {
                let error = Diagnostic::new(Code::Misplaced, name.span, msg!("set-during-a-game"));
                self.report(error.hint(msg!("set-in-a-definition-hint")));
            }
            Member::Variable(written) => {
                let owner = self.program.kinds[kind].made_name.as_ref().map(|_| Base::Made(kind));
                let name = match owner {
                    Some(_) => written.name.text.clone(),
                    None => format!("{}.{}", self.program.things[thing].name, written.name.text),
                };
                let field = self.field(kind, &written.name.text, written.span);
                if let Some(field) = field.filter(|&field| self.takes_its_name(field, written.span)) {
                    let what = msg!("declared-twice", name = &written.name.text);
                    self.report_twice(what, self.program.fields[field].span, written.name.span);
                }
                let variable = self.declare_variable(name, written, Context::of_definition(thing, owner));
                if owner.is_some() {
                    self.own_state.insert(variable, thing);
                }
                self.define_inside(thing, &written.name, Meaning::Variable(variable));
            }
            Member::HandOn(states) => states.iter().for_each(|state| self.hand_on(thing, state)),
            Member::OwnHook { name, filter, body } => self.give_hook(thing, name, filter.as_deref(), body),
            Member::Reaction(_) | Member::Modifier(_) | Member::Offer(_) => self.listen(Some(thing), member),
            Member::Definition(_) | Member::Removal { .. } => {}
        }
    }

    fn hand_on(&mut self, level: ThingId, state: &'a ast::Expr) {
        if !self.program.is_a_level(level) {
            return self.error(Code::Misplaced, state.span, msg!("hand-on-outside-level"));
        }
        let name = format!("{} hand on", self.program.things[level].name);
        let function = self.function(name, Role::Value, &[], Type::NOTHING, state.span);
        self.jobs.insert(
            function,
            Job { task: Task::HandOn(level), ..Job::new(state, Context::of_definition(level, None)) },
        );
    }

    fn give_field(
        &mut self,
        thing: ThingId,
        name: &'a Name,
        change: Option<BinaryOp>,
        value: &'a ast::Expr,
        said: &mut Said<'a>,
    ) {
        let kind = self.program.things[thing].kind;
        self.propose_members(thing, name);
        let Some(id) = self.field(kind, &name.text, name.span) else {
            if self.give_picture(thing, name, change, value) {
                return;
            }
            let known: Vec<&str> = self.fields_seen(kind, name.span).map(|id| &*self.program.fields[id].name).collect();
            if name.text == "like" {
                said.excused.extend(known.into_iter().map(str::to_owned));
                return self.error(Code::UnknownField, name.span, msg!("like-goes-in-the-heading"));
            }
            let meant = self.english_name(&name.text, &known).or_else(|| closest(&name.text, known));
            said.excused.extend(meant.map(str::to_owned));
            return self.report_no_field_among(Base::Definition(kind), name, &[PICTURE, BACKDROP]);
        };
        self.note_use(name, Symbol::Field(id));
        let field = &self.program.fields[id];
        let Some(reader) = field.reader.filter(|_| self.can_be_given(id)) else {
            return self.error(Code::Misplaced, name.span, msg!("field-cannot-be-given", name = &name.text));
        };
        let (bounds, is_state) = (field.bounds, field.state.is_some());
        let is_named = matches!(self.fields[id].note, Some(FieldNote::Named));
        let ty = if is_named && field.ty.shape == Shape::Maybe { field.ty.base.one() } else { field.ty };
        let earlier = said.fields.get(&id).copied();
        let task = match (change, earlier.or(self.program.fields[id].default)) {
            (None, _) => {
                // What a patch overrules may name things that are gone.
                self.forget(earlier);
                Task::Body
            }
            (Some(operator), Some(earlier)) => Task::Change(operator, earlier),
            (Some(_), None) => {
                said.excused.push(name.text.clone());
                return self.error(Code::MissingField, name.span, msg!("field-has-no-value-yet", name = &name.text));
            }
        };
        let parameters = self.program.functions[reader].parameters().to_vec();
        let full_name = format!("{}.{}", self.program.things[thing].name, name.text);
        let function = self.function(full_name, Role::Value, &parameters, ty, name.span.to(value.span));
        let context = Context::of_definition(thing, Some(parameters[0].ty.base));
        self.jobs.insert(function, Job { task, bounds, ..Job::new(value, context) });
        if is_state {
            self.must_be_constant.insert(function, msg!("settled-starting-value"));
        }
        said.fields.insert(id, function);
        said.written.push((id, name, change, value));
    }

    pub(super) fn can_be_given(&self, id: FieldId) -> bool {
        let field = &self.program.fields[id];
        let is_pile = field.state.is_some_and(|state| self.program.variables[state].is_pile);
        field.reader.is_some() && !self.fields[id].is_derived && !is_pile
    }

    fn forget(&mut self, mut overruled: Option<FunctionId>) {
        while let Some(job) = overruled.take().and_then(|function| self.jobs.remove(&function)) {
            if let Task::Change(_, earlier) = job.task
                && self.jobs.get(&earlier).is_some_and(|job| job.context.thing.is_some())
            {
                overruled = Some(earlier);
            }
        }
    }

    pub(super) fn report_no_field(&mut self, owner: Base, name: &Name) {
        self.report_no_field_among(owner, name, &[]);
    }

    /// `also_known` has what else could stand there.
    fn report_no_field_among(&mut self, owner: Base, name: &Name, also_known: &[&str]) {
        if self.names.broken.contains(&name.text) {
            return;
        }
        let fields = owner.kind().into_iter().flat_map(|kind| self.fields_seen(kind, name.span));
        let known: Vec<&str> = fields.map(|field| &*self.program.fields[field].name).collect();
        let what = match owner.kind() {
            Some(kind) => a_definition(&self.program.kinds[kind].name),
            None => self.describe(owner.one()),
        };
        let mut error =
            Diagnostic::new(Code::UnknownField, name.span, msg!("no-such-field", what = what, name = &name.text));
        if owner.kind().is_some_and(|kind| self.hook(kind, &name.text, name.span).is_some()) {
            let heading = if name.text == Hook::DO { Hook::DO.into() } else { format!("on {}", name.text) };
            error = error.hint(msg!("field-is-a-hook", name = &name.text, heading = heading));
        }
        if let Some((_, &thing)) = self.own_state.iter().find(|(id, _)| self.program.variables[**id].name == name.text)
        {
            let (owner, kind) =
                (&self.program.things[thing].name, &self.program.kinds[self.program.things[thing].kind].name);
            error = error.hint(msg!("state-is-its-own", owner = owner, kind = kind));
        }
        error = self.suggest(error, &name.text, known.iter().chain(also_known).copied());
        if !known.is_empty() {
            error = error.or_hint(msg!("members-it-has", names = all_of(known.iter().map(quoted))));
        }
        self.report(error);
    }

    fn give_hook(&mut self, thing: ThingId, name: &Name, filter: Option<&'a ast::Expr>, body: &'a ast::Expr) {
        let kind = self.program.things[thing].kind;
        self.propose_occasions(Some(kind), name);
        let Some(hook) = self.hook(kind, &name.text, name.span) else { return self.report_no_hook(kind, name) };
        self.note_use(name, Symbol::Hook(hook));
        let parameters = self.program.functions[self.program.hooks[hook].runner].parameters().to_vec();
        let owner = &self.program.things[thing].name;
        let full_name = if name.text == Hook::DO { format!("{owner} do") } else { format!("{owner} on {}", name.text) };
        let function = self.function(full_name, Role::HookBody, &parameters, Type::NOTHING, name.span);
        let context = Context::of_definition(thing, Some(parameters[0].ty.base));
        self.jobs.insert(function, Job { task: Task::Hook(filter), ..Job::new(body, context) });
        let bodies = &mut self.program.hooks[hook].bodies;
        if let Some((_, old)) = bodies.pop_if(|last| name.text == Hook::DO && last.0 == thing) {
            self.jobs.remove(&old);
        }
        bodies.push((thing, function));
    }

    pub(super) fn report_no_hook(&mut self, kind: KindId, name: &Name) {
        let known: Vec<&str> = self.program.kinds[kind].hooks.iter().map(|&id| &*self.program.hooks[id].name).collect();
        let what = a_definition(&self.program.kinds[kind].name);
        let mut error =
            Diagnostic::new(Code::UnknownHook, name.span, msg!("no-such-hook", what = what, name = &name.text));
        if self.knows(Space::Event, name) {
            error = error.hint(msg!("hook-is-an-event", name = &name.text));
        }
        let others = match &known[..] {
            [] => msg!("kind-has-no-hooks"),
            known => msg!("members-it-has", names = all_of(known.iter().map(quoted))),
        };
        self.report(self.suggest(error, &name.text, known.iter().copied()).or_hint(others));
    }

    /// Fills in what a definition leaves unsaid, and reports what it may not.
    fn complete(&mut self, thing: ThingId, said: Said) {
        let (kind, span) = (self.program.things[thing].kind, self.program.things[thing].span);
        let (heading, mut missing) = (self.heading(thing), Vec::new());
        for id in self.program.kinds[kind].fields.clone() {
            let function = said.fields.get(&id).copied().or_else(|| self.implied_value(thing, id, span));
            let field = &mut self.program.fields[id];
            let is_required = field.reader.is_some() && field.default.is_none() && !self.fields[id].is_derived;
            if let Some(function) = function {
                field.given.push((thing, function));
            } else if is_required && !said.excused.contains(&field.name) {
                if self.fields[id].pack > Some(self.sources.pack_of(heading)) {
                    self.report_field_without_default(id, heading);
                } else {
                    missing.push(field.name.clone());
                }
            }
        }
        if let Some(first) = missing.first() {
            let names = all_of(missing.iter().map(quoted));
            let message = msg!("fields-missing", name = &self.program.things[thing].name, names = names);
            self.report(
                Diagnostic::new(Code::MissingField, heading, message).hint(msg!("fields-missing-hint", first = first)),
            );
        }
    }

    /// A definition cannot give a field that a later pack adds, so that pack is at fault.
    fn report_field_without_default(&mut self, id: FieldId, lacking: Span) {
        let field = &self.program.fields[id];
        let error =
            Diagnostic::new(Code::MissingField, field.span, msg!("added-field-needs-default", name = &field.name));
        self.report(error.related(lacking, msg!("label-lacks-field")).hint(msg!("added-field-needs-default-hint")));
    }

    fn implied_value(&mut self, thing: ThingId, id: FieldId, span: Span) -> Option<FunctionId> {
        let (field, definition) = (&self.program.fields[id], &self.program.things[thing]);
        let (reader, ty) = (field.reader?, field.ty);
        let owner = self.program.functions[reader].parameters()[0].ty;
        let value =
            if self.program.kinds[field.kind].naming == Some(reader) && self.program.fields[id].default.is_none() {
                let template =
                    self.template(vec![name_from_id(&definition.name)], TextSource::Written(self.heading(thing)));
                Expr::new(Op::Text(template, Vec::new()), Type::TEXT, span)
            } else if matches!((self.fields[id].note, owner.base), (Some(FieldNote::Named), Base::Applied(_))) {
                let index = definition.parameters.iter().position(|parameter| parameter.name == field.name)?;
                let own = Expr::new(Op::Local(LocalId::new(0)), owner, span);
                let declared = &definition.parameters[index];
                let argument = Expr::new(Op::Argument(own.into(), thing, index), declared.ty, declared.span);
                self.note(argument.span, Symbol::Field(id), Usage::Implied);
                self.coerce(argument, ty)
            } else {
                return None;
            };
        let mut parameters = self.program.functions[reader].parameters().to_vec();
        parameters[0] = parameter("self", owner, span);
        let function = self.function(self.program.fields[id].name.clone(), Role::Link, &parameters, ty, span);
        self.program.functions[function].body = value;
        Some(function)
    }
}
