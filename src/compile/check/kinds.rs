//! Reads the declarations of kinds and enums: their types, sets, fields and hooks.

use super::body::{Context, Job, Task};
use super::index::Symbol;
use super::names::{Meaning, Space};
use super::{Checker, FieldNotes, KindNotes, parameter};
use crate::compile::ir::{
    Base, Bounds, Expr, Field, FieldId, FunctionId, Hook, HookId, Kind, KindId, NONE, Parameter, Players, Role, Shape,
    ThingId, Type,
};
use crate::compile::syntax::ast::{self, Declaration, FieldNote, FieldSignature, KindMember, Mode, Name};
use crate::source::limits;
use crate::source::{Code, Diagnostic, Span, msg, name_from_id};

/// `court_card` has the type `CourtCard`.
pub fn type_name_of(kind: &str) -> String {
    kind.split('_').map(name_from_id).collect()
}

impl<'a> Checker<'a> {
    /// Makes every kind and type known by name.
    pub(super) fn name_kinds(&mut self) {
        for name in ["tag", "need"] {
            self.add_kind(Kind { name: name.into(), type_name: type_name_of(name), ..Kind::default() });
        }
        for declaration in self.declarations() {
            match declaration {
                Declaration::Kind(kind) if kind.mode == Mode::New => self.name_kind(kind),
                Declaration::Enum { name, variants } => self.name_enum(name, variants),
                _ => {}
            }
        }
        for declaration in self.declarations() {
            let Declaration::Kind(kind) = declaration else { continue };
            let Some(id) = self.kind_named(&kind.name) else { continue };
            if kind.mode == Mode::New {
                self.program.kinds[id].parent = kind.parent.as_ref().and_then(|parent| self.kind_named(parent));
            } else {
                self.patch_kind(id, kind);
            }
        }
    }

    fn add_kind(&mut self, kind: Kind) -> KindId {
        self.kinds.push(KindNotes::default());
        self.program.kinds.push(kind)
    }

    fn name_enum(&mut self, name: &Name, variants: &[Name]) {
        let (text, span) = (name.text.clone(), Some(name.span));
        let id = self.add_kind(Kind { name: text.clone(), type_name: text, is_enum: true, span, ..Kind::default() });
        self.define(Space::Type, name, Meaning::Type(Base::Definition(id)));
        for variant in variants {
            if let Some(first) = self.variant(id, &variant.text) {
                let first = self.program.things[first].span;
                self.report_twice(msg!("variant-listed-twice", name = &variant.text), first, variant.span);
            }
            let thing = self.add_thing(id, variant, None);
            self.kinds[id].variants.entry(variant.text.clone()).or_insert(thing);
            self.note_declaration(variant.span, Symbol::Named(Meaning::Thing(thing)));
        }
    }

    pub(super) fn variant(&self, kind: KindId, name: &str) -> Option<ThingId> {
        self.kinds[kind].variants.get(name).copied()
    }

    fn name_kind(&mut self, written: &'a ast::Kind) {
        let has = |wanted: fn(&KindMember) -> bool| written.members.iter().any(wanted);
        let takes_parameters = has(|member| matches!(member, KindMember::TakesParameters));
        let plain = type_name_of(&written.name.text);
        let made_name = written.makes.as_ref().map(|(name, _)| name.text.clone());
        let is_taken = takes_parameters || made_name.as_ref() == Some(&plain);
        let id = self.add_kind(Kind {
            name: written.name.text.clone(),
            type_name: if is_taken { format!("{plain}Type") } else { plain.clone() },
            applied_name: takes_parameters.then(|| plain.clone()),
            made_name,
            set_name: written.set.as_ref().map(|set| set.text.clone()),
            made_set_name: written.makes.as_ref().map(|(_, set)| set.text.clone()),
            is_private: written.name.text.starts_with('_') && self.is_added(&written.name.text, written.name.span),
            one_at_a_time: has(|member| matches!(member, KindMember::OneAtATime)),
            span: Some(written.name.span),
            ..Kind::default()
        });
        self.kinds[id].layers.push(written);
        let called = |text: String| Name { pack: None, text, span: written.name.span };
        self.define(Space::Kind, &written.name, Meaning::Kind(id));
        let type_name = called(self.program.kinds[id].type_name.clone());
        self.define(Space::Type, &type_name, Meaning::Type(Base::Definition(id)));
        if takes_parameters {
            self.define(Space::Type, &called(plain), Meaning::Type(Base::Applied(id)));
        }
        if let Some(set) = &written.set {
            self.define(Space::Plain, set, Meaning::All(Base::Definition(id)));
        }
        if let Some((name, set)) = &written.makes {
            self.define(Space::Type, name, Meaning::Type(Base::Made(id)));
            self.define(Space::Plain, set, Meaning::All(Base::Made(id)));
        }
        if self.program.kinds[id].one_at_a_time {
            self.define(Space::Plain, &written.name, Meaning::Chosen(id));
        }
    }

    fn patch_kind(&mut self, id: KindId, patch: &'a ast::Kind) {
        let reshapes = patch.set.is_some() || patch.parent.is_some() || patch.makes.is_some();
        let adds = |member: &KindMember| {
            matches!(member, KindMember::Field(_) | KindMember::State(_) | KindMember::Hook { .. } | KindMember::Let(_))
        };
        if patch.mode == Mode::Replace || reshapes || !patch.members.iter().all(adds) {
            let error = Diagnostic::new(Code::Misplaced, patch.name.span, msg!("kind-only-grows"));
            self.report(error.hint(msg!("kind-only-grows-hint")));
        }
        self.kinds[id].layers.push(patch);
    }

    pub(super) fn describe_kinds(&mut self) {
        let declared: Vec<(KindId, Span)> =
            self.kinds.iter().filter_map(|(id, notes)| Some((id, notes.layers.first()?.name.span))).collect();
        for &(kind, span) in &declared {
            let owner = [parameter("self", Base::Definition(kind).one(), span)];
            let name = self.add_field(kind, "name", &owner, (Type::TEXT, None), FieldNotes::default(), span);
            self.program.kinds[kind].naming = self.program.fields[name].reader;
            let default = Some(self.default_value("text", &owner, Type::TEXT, None, span));
            let text = self.add_field(
                kind,
                "text",
                &owner,
                (Type::TEXT, None),
                FieldNotes { default, ..Default::default() },
                span,
            );
            self.program.kinds[kind].describing = self.program.fields[text].reader;
            // `visible to` needs the players, wherever they are declared.
            for member in &self.kinds[kind].layers[0].members {
                if let &KindMember::Players { least, most, span } = member {
                    self.declare_players(kind, least, most, span);
                }
            }
        }
        for &(kind, span) in &declared {
            self.add_nesting_fields(kind, span);
            for member in self.kinds[kind].layers.clone().into_iter().flat_map(|layer| &layer.members) {
                if self.horizon.takes_in(member) {
                    self.kind_member(kind, member);
                }
            }
            self.declare_maker(kind, span);
        }
    }

    fn declare_players(&mut self, kind: KindId, least: i64, most: i64, span: Span) {
        let defined = self.program.kinds[kind].things.len() as i64;
        if let Some(first) = self.program.players.and_then(|players| self.program.kinds[players.kind].span) {
            let [one, other] = [first, span].map(|span| &self.program.packs[self.sources.pack_of(span)]);
            let hint = if one == other {
                msg!("players-twice-hint")
            } else {
                msg!("players-of-two-games", one = one, other = other)
            };
            self.report(
                Diagnostic::new(Code::NotPlayable, span, msg!("players-twice"))
                    .related(first, msg!("label-first-here"))
                    .hint(hint),
            );
            self.has_two_games = true;
        } else if least < 1 || least > most || most > limits::PLAYERS as i64 {
            self.error(Code::Limit, span, msg!("players-out-of-range", most = limits::PLAYERS));
        } else if defined < most {
            let name = &self.program.kinds[kind].name;
            let message = msg!("players-lack-definitions", most = most, name = name, defined = defined);
            self.error(Code::NotPlayable, span, message);
        }
        self.program.players.get_or_insert(Players { kind, least: least as usize, most: most as usize });
    }

    /// An answer knows its `news`, and a piece of news its `answers`.
    fn add_nesting_fields(&mut self, kind: KindId, span: Span) {
        let Some(parent) = self.program.kinds[kind].parent else { return };
        let derived = || FieldNotes { is_derived: true, ..FieldNotes::default() };
        let owner = |kind| [parameter("self", Base::Definition(kind).one(), span)];
        let name = self.program.kinds[parent].name.clone();
        let outer = self.add_field(kind, &name, &owner(kind), (Base::Definition(parent).one(), None), derived(), span);
        self.note_derived_field(outer);
        if let Some(set) = &self.kinds[kind].layers[0].set {
            let ty = (Base::Definition(kind).set(), None);
            let inner = self.add_field(parent, &set.text, &owner(parent), ty, derived(), span);
            self.note_derived_field(inner);
        }
    }

    fn kind_member(&mut self, kind: KindId, member: &'a KindMember) {
        let own = self.program.self_type(kind);
        match member {
            KindMember::Field(signature) => self.declare_field(kind, signature),
            KindMember::State(variable) => self.declare_state_field(kind, variable),
            KindMember::Hook { name, parameters } => self.declare_hook(kind, name, parameters),
            KindMember::Let(formula) => {
                let mut parameters = vec![parameter("self", own.one(), formula.span)];
                parameters.extend(self.typed_parameters(&formula.parameters));
                let returns = formula.returns.as_ref().map_or(Type::MISTAKEN, |ty| self.written_type(ty).0);
                let name = format!("{}.{}", self.program.kinds[kind].name, formula.name.text);
                let function = self.function(name, Role::Let, &parameters, returns, formula.name.span);
                self.note_declaration(formula.name.span, Symbol::Named(Meaning::Function(function)));
                self.jobs.insert(function, Job::new(&formula.body, Context::of_kind(own)));
                let is_added = self.is_added_member(kind, &formula.name.text, formula.name.span);
                let notes = &mut self.kinds[kind];
                if let Some(first) = if is_added { &mut notes.added_lets } else { &mut notes.lets }
                    .insert(formula.name.text.clone(), function)
                {
                    let first = self.program.functions[first].span;
                    self.report_twice(msg!("defined-twice", name = &formula.name.text), first, formula.name.span);
                }
            }
            KindMember::InForce(condition) => {
                self.program.kinds[kind].in_force = Some(self.clause("in force", own, Type::BOOL, condition));
            }
            KindMember::Present(condition) => {
                let function = self.clause("present", Base::Definition(kind), Type::BOOL, condition);
                self.must_be_constant.insert(function, msg!("settled-presence"));
                self.program.kinds[kind].present = Some(function);
            }
            KindMember::VisibleTo(audience) if own == Base::Made(kind) => {
                self.program.kinds[kind].visible_to = Some(self.audience_function(Context::of_kind(own), audience));
            }
            KindMember::VisibleTo(audience) => {
                let error = Diagnostic::new(Code::Misplaced, audience.span, msg!("definitions-are-public"));
                self.report(error.hint(msg!("definitions-are-public-hint")));
            }
            KindMember::Players { .. } | KindMember::OneAtATime | KindMember::TakesParameters => {}
        }
    }

    fn clause(&mut self, what: &str, own: Base, returns: Type, body: &'a ast::Expr) -> FunctionId {
        let name = format!("{} {what}", self.program.type_name(own.one()));
        let function = self.function(name, Role::Value, &[parameter("self", own.one(), body.span)], returns, body.span);
        self.jobs.insert(function, Job::new(body, Context::of_kind(own)));
        function
    }

    pub(super) fn audience_function(&mut self, context: Context, audience: &'a ast::Expr) -> FunctionId {
        let owner: Vec<Parameter> = context.own.iter().map(|own| parameter("self", own.one(), audience.span)).collect();
        let returns = self.program.players.map_or(Type::MISTAKEN, |players| Base::Definition(players.kind).set());
        let function = self.function("visible to".into(), Role::Value, &owner, returns, audience.span);
        self.jobs.insert(function, Job { task: Task::Audience, ..Job::new(audience, context) });
        function
    }

    /// The field of this name that a place can see.
    pub(super) fn field(&self, kind: KindId, name: &str, seen_from: Span) -> Option<FieldId> {
        let seen =
            self.kinds[kind].fields.get(name)?.iter().copied().filter(|&field| self.sees_field(field, seen_from));
        let pack = Some(self.sources.pack_of(seen_from));
        seen.max_by_key(|&field| (self.fields[field].pack == pack, !self.fields[field].is_added))
    }

    pub(super) fn fields_seen(&self, kind: KindId, from: Span) -> impl DoubleEndedIterator<Item = FieldId> {
        let is_hidden = move |id: FieldId| {
            self.fields[id].is_added && self.field(kind, &self.program.fields[id].name, from) != Some(id)
        };
        self.program.kinds[kind]
            .fields
            .iter()
            .copied()
            .filter(move |&field| self.sees_field(field, from) && !is_hidden(field))
    }

    fn sees_field(&self, field: FieldId, from: Span) -> bool {
        let (pack, is_private) = (self.sources.pack_of(from), self.program.fields[field].name.starts_with('_'));
        self.fields[field].pack.is_none_or(|owner| owner == pack || (self.pack_sees(pack, owner) && !is_private))
    }

    pub(super) fn hook(&self, kind: KindId, name: &str, seen_from: Span) -> Option<HookId> {
        let pack = self.sources.pack_of(seen_from);
        self.program.kinds[kind].hooks.iter().rev().copied().find(|&id| {
            let hook = &self.program.hooks[id];
            hook.name == name && self.pack_sees(pack, self.sources.pack_of(self.program.functions[hook.runner].span))
        })
    }

    fn add_field(
        &mut self,
        kind: KindId,
        name: &str,
        parameters: &[Parameter],
        (ty, bounds): (Type, Option<Bounds>),
        notes: FieldNotes<'a>,
        span: Span,
    ) -> FieldId {
        if name == "type" {
            self.error(Code::Duplicate, span, msg!("field-called-type"));
        } else if let Some(first) = self.field(kind, name, span).filter(|&first| self.takes_its_name(first, span)) {
            self.report_twice(msg!("field-declared-twice", name = name), self.program.fields[first].span, span);
        }
        let full_name = format!("{}.{name}", self.program.kinds[kind].name);
        let reader = Some(self.function(full_name.clone(), Role::Reader, parameters, ty, span));
        let made_reader = self.program.kinds[kind].made_name.is_some().then(|| {
            let mut parameters = parameters.to_vec();
            parameters[0].ty = Base::Made(kind).one();
            self.function(full_name, Role::Reader, &parameters, ty, span)
        });
        let (name, given) = (name.to_owned(), Vec::new());
        let id = self.program.fields.push(Field {
            name,
            kind,
            ty,
            bounds,
            reader,
            made_reader,
            state: None,
            default: notes.default,
            given,
            is_both_ways: matches!(notes.note, Some(FieldNote::BothWays)),
            span,
        });
        // A field that comes from nesting is as new as the kind that is nested.
        let nested_kind_is_added = notes.is_derived
            && ty.base.kind().is_some_and(|other| self.is_added(&self.program.kinds[other].name, span));
        let is_added = nested_kind_is_added || self.is_added_member(kind, &self.program.fields[id].name, span);
        self.fields.push(FieldNotes { is_added, ..notes });
        self.kinds[kind].fields.entry(self.program.fields[id].name.clone()).or_default().push(id);
        self.program.kinds[kind].fields.push(id);
        id
    }

    fn declare_field(&mut self, kind: KindId, signature: &'a FieldSignature) {
        let FieldSignature { name, parameters: extra, ty, default, note, span } = signature;
        let own = if extra.is_some() { self.program.origin_type(kind) } else { Base::Definition(kind) };
        let mut parameters = vec![parameter("self", own.one(), *span)];
        parameters.extend(self.typed_parameters(extra.as_deref().unwrap_or_default()));
        let (ty, bounds) = self.written_type(ty);
        let default = default.as_ref().map(|value| {
            let function = self.function(format!("default {}", name.text), Role::Value, &parameters, ty, value.span);
            self.jobs.insert(function, Job { bounds, ..Job::new(value, Context::of_kind(own)) });
            function
        });
        // Every kind has `name` and `text`; it may still say what they are by default.
        if let Some(common) = self
            .field(kind, &name.text, *span)
            .filter(|&field| self.fields[field].pack.is_none() && !self.fields[field].is_derived)
            && (ty, extra.is_none(), default.is_some()) == (Type::TEXT, true, true)
        {
            self.program.fields[common].default = default;
            self.note_use(name, Symbol::Field(common));
            return;
        }
        let complaint = match note {
            Some(FieldNote::BothWays) if ty != Base::Definition(kind).set() || extra.is_some() => {
                Some(msg!("both-ways-misused"))
            }
            Some(FieldNote::From(_)) if ty != Type::INT => Some(msg!("from-misused")),
            _ => None,
        };
        let note = if complaint.is_none() { note.as_ref() } else { None };
        if let Some(complaint) = complaint
            && !ty.is_mistaken()
        {
            self.error(Code::WrongType, *span, complaint);
        }
        let (pack, written_default) = (Some(self.sources.pack_of(*span)), signature.default.as_ref());
        let notes = FieldNotes { default, written_default, note, pack, ..FieldNotes::default() };
        let id = self.add_field(kind, &name.text, &parameters, (ty, bounds), notes, name.span);
        self.note_declaration(name.span, Symbol::Field(id));
    }

    fn declare_state_field(&mut self, kind: KindId, written: &'a ast::Variable) {
        let is_made = self.program.kinds[kind].made_name.is_some();
        let owner = if is_made { Base::Made(kind) } else { Base::Definition(kind) };
        let variable = self.add_variable(written.name.text.clone(), written, Context::of_kind(owner));
        let (ty, bounds, span) =
            (self.program.variables[variable].ty, self.program.variables[variable].bounds, written.span);
        let parameters = [parameter("self", Base::Definition(kind).one(), span)];
        let default = match &written.initial {
            Some(value) => {
                let function = self.function("start".into(), Role::Value, &parameters, ty, value.span);
                self.jobs.insert(function, Job { bounds, ..Job::new(value, Context::of_kind(Base::Definition(kind))) });
                self.must_be_constant.insert(function, msg!("settled-starting-value"));
                Some(function)
            }
            None if has_a_default(ty) => Some(self.default_value("start", &parameters, ty, bounds, span)),
            None => None,
        };
        let (pack, written_default) = (Some(self.sources.pack_of(span)), written.initial.as_ref());
        let notes = FieldNotes { default, written_default, pack, ..FieldNotes::default() };
        let id = self.add_field(kind, &written.name.text, &parameters, (ty, bounds), notes, written.name.span);
        self.note_declaration(written.name.span, Symbol::Field(id));
        let field = &mut self.program.fields[id];
        field.state = Some(variable);
        field.made_reader = None;
        if written.given && is_made {
            field.reader = None;
        }
        self.program.variables[variable].initial = field.reader;
    }

    /// Nothing, zero, false, or the nearest that a range allows.
    pub(super) fn default_value(
        &mut self,
        name: &str,
        parameters: &[Parameter],
        ty: Type,
        bounds: Option<Bounds>,
        span: Span,
    ) -> FunctionId {
        let function = self.function(name.into(), Role::Link, parameters, ty, span);
        let value = match (ty.shape, bounds) {
            (Shape::Maybe, _) => NONE,
            (_, Some(bounds)) => 0.clamp(bounds.least, bounds.most),
            _ => 0,
        };
        self.program.functions[function].body = Expr::constant(value, ty, span);
        function
    }

    fn declare_hook(&mut self, kind: KindId, name: &Name, extra: &[ast::Parameter]) {
        let first = self.hook(kind, &name.text, name.span);
        let first = first.map(|first| self.program.functions[self.program.hooks[first].runner].span);
        let is_elsewhere = |first| self.sources.pack_of(first) != self.sources.pack_of(name.span);
        if let Some(first) =
            first.filter(|&first| !is_elsewhere(first) || !self.is_added_member(kind, &name.text, first))
        {
            self.report_twice(msg!("hook-declared-twice", name = &name.text), first, name.span);
        }
        let mut parameters = vec![parameter("self", self.program.self_type(kind).one(), name.span)];
        parameters.extend(self.typed_parameters(extra));
        let full_name = format!("{}.{}", self.program.kinds[kind].name, name.text);
        let runner = self.function(full_name, Role::Runner, &parameters, Type::NOTHING, name.span);
        let hook = self.program.hooks.push(Hook { name: name.text.clone(), runner, bodies: Vec::new() });
        self.program.kinds[kind].hooks.push(hook);
        self.note_declaration(name.span, Symbol::Hook(hook));
    }

    fn declare_maker(&mut self, kind: KindId, span: Span) {
        if self.program.kinds[kind].made_name.is_none() {
            return;
        }
        let fields = self.program.kinds[kind].fields.iter().map(|&field| &self.program.fields[field]);
        let given = fields.filter(|field| field.reader.is_none()).map(|field| parameter(&field.name, field.ty, span));
        let origin = parameter("origin", self.program.origin_type(kind).one(), span);
        let parameters: Vec<Parameter> = [origin].into_iter().chain(given).collect();
        self.kinds[kind].maker =
            Some(self.function("make".into(), Role::Link, &parameters, Base::Made(kind).one(), span));
    }
}

pub fn has_a_default(ty: Type) -> bool {
    ty.shape != Shape::One || ty.base.kind().is_none()
}
