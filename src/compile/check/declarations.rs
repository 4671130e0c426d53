//! Reads what stands at the top of a file and is not a definition: state, settings, functions, events, tests.

use super::Checker;
use super::body::{Context, Job};
use super::conflicts::{Claim, Claimed, Says};
use super::gather::OTHER_REMOVALS;
use super::kinds::has_a_default;
use super::name_sort::NameSort;
use super::names::{Meaning, Space};
use super::types::is_pile;
use crate::compile::conventions::BASE;
use crate::compile::ir::{
    Applies, Base, Event, Function, FunctionId, Role, Setting, SettingId, Test, ThingId, Type, Variable, VariableId,
    tag_kind,
};
use crate::compile::syntax::ast::{self, Declaration, FunctionForm, Member, Mode, Name};
use crate::source::{Code, Diagnostic, Span, limits, msg, one_of};

impl<'a> Checker<'a> {
    pub(super) fn declare_the_rest(&mut self) {
        for declaration in self.declarations() {
            match declaration {
                Declaration::Function(function) if function.mode != Mode::Replace => self.declare_function(function),
                Declaration::Setting { name, ty, value, span } => {
                    self.declare_setting(name, ty.as_deref(), value, *span)
                }
                Declaration::Event { name, parameters, is_menu } => self.declare_event(name, parameters, *is_menu),
                Declaration::Member(Member::Variable(written)) if written.mode != Mode::Replace => {
                    let variable = self.declare_variable(written.name.text.clone(), written, Context::default());
                    self.define_as(
                        Space::Plain,
                        &written.name,
                        Meaning::Variable(variable),
                        written.mode == Mode::Private,
                    );
                }
                Declaration::Flow { body, span } => self.declare_flow(body, *span),
                Declaration::Test(test) => self.declare_test(test),
                _ => {}
            }
        }
        for declaration in self.declarations() {
            match declaration {
                Declaration::Function(function) if function.mode == Mode::Replace => self.replace_function(function),
                Declaration::Member(Member::Variable(written)) if written.mode == Mode::Replace => {
                    self.replace_variable(written);
                }
                Declaration::Member(Member::Removal { kind, path }) if OTHER_REMOVALS.contains(&&*kind.text) => {
                    self.remove_declaration(kind, &path[0]);
                    // A released program may have this, so it is no error.
                    if let Some(extra) = path.get(1) {
                        let message = msg!("removed-has-no-parts", name = &path[0].text);
                        self.report(Diagnostic::new(Code::Unused, extra.span, message));
                    }
                }
                _ => {}
            }
        }
    }

    fn add_function(&mut self, written: &'a ast::Function) -> FunctionId {
        let parameters = self.typed_parameters(&written.parameters);
        let role = match written.form {
            FunctionForm::Fn => Role::Formula,
            FunctionForm::Effect => Role::Effect,
            FunctionForm::Let => Role::Let,
        };
        let (returns, bounds) = match &written.returns {
            Some(ty) => self.written_type(ty),
            None if role == Role::Effect => (Type::NOTHING, None),
            None => {
                let error = Diagnostic::new(Code::WrongType, written.name.span, msg!("formula-needs-type"));
                self.report(error.hint(msg!("formula-needs-type-hint")));
                (Type::MISTAKEN, None)
            }
        };
        let id = self.function(written.name.text.clone(), role, &parameters, returns, written.name.span);
        match written.priority {
            Some((_, span)) if role != Role::Effect => {
                self.error(Code::Misplaced, span, msg!("priority-outside-effect"))
            }
            priority => self.program.functions[id].priority = priority.map(|(number, _)| number),
        }
        self.jobs.insert(id, Job { bounds, ..Job::new(&written.body, Context::default()) });
        id
    }

    fn declare_function(&mut self, written: &'a ast::Function) {
        let (id, is_private) = (self.add_function(written), written.mode == Mode::Private);
        self.program.functions[id].is_private = is_private;
        self.define_as(space_of(written.form), &written.name, Meaning::Function(id), is_private);
    }

    fn replace_function(&mut self, written: &'a ast::Function) {
        let new = self.add_function(written);
        let Some(meaning) = self.resolve(space_of(written.form), &written.name, NameSort::FormulaOrEffect) else {
            return;
        };
        let Meaning::Function(old) = meaning else {
            return self.error(Code::WrongType, written.name.span, msg!("replaced-is-no-function"));
        };
        let signature = |id| {
            let function: &Function = &self.program.functions[id];
            let types = function.parameters().iter().map(|parameter| parameter.ty).chain([function.returns]);
            (function.role, types.collect::<Vec<Type>>())
        };
        if signature(new) != signature(old) {
            if !signature(new).1.iter().any(|ty| ty.is_mistaken()) {
                let message = msg!("replacement-differs");
                let error = Diagnostic::new(Code::WrongType, written.name.span, message);
                self.report(error.related(self.program.functions[old].span, msg!("label-replaced-one")));
            }
            return;
        }
        let priority = self.program.functions[new].priority.or(self.program.functions[old].priority);
        let is_private = self.program.functions[old].is_private;
        self.claim(Claimed::Function(old), Claim::whole(written.name.span, Says::Function(written)));
        self.program.functions[old] =
            Function { priority, is_private, is_a_replacement: true, ..self.program.functions[new].clone() };
        self.program.functions[new].role = Role::Link;
        if let Some(job) = self.jobs.remove(&new) {
            self.jobs.insert(old, job);
        }
    }

    fn remove_declaration(&mut self, word: &Name, name: &Name) {
        let (space, sort) = match word.text.as_str() {
            "fn" => (Space::Called, NameSort::Fn),
            "effect" => (Space::Called, NameSort::Effect),
            "event" => (Space::Event, NameSort::Event),
            "let" => (Space::Plain, NameSort::Let),
            "var" => (Space::Plain, NameSort::Var),
            "setting" => (Space::Plain, NameSort::Setting),
            _ => (Space::Plain, NameSort::Definition(tag_kind())),
        };
        let Some(meaning) = self.resolve(space, name, sort) else { return };
        let owner = match (word.text.as_str(), meaning) {
            ("fn" | "effect" | "let", Meaning::Function(function)) => {
                self.jobs.remove(&function);
                self.claim(Claimed::Function(function), Claim::whole(name.span, Says::Nothing));
                self.program.functions[function].role = Role::Link;
                self.program.functions[function].span
            }
            ("tag", Meaning::Thing(tag)) if self.program.things[tag].kind == tag_kind() => {
                self.program.things[tag].span
            }
            ("var", Meaning::Variable(variable)) => self.program.variables[variable].span,
            ("setting", Meaning::Setting(setting)) => self.program.settings[setting].span,
            ("event", Meaning::Event(event)) => self.program.functions[self.program.events[event].runner].span,
            (word, _) => return self.error(Code::WrongType, name.span, msg!("removed-is-another-sort", word = word)),
        };
        if self.program.packs[self.sources.pack_of(owner)] == BASE {
            let error = Diagnostic::new(Code::Misplaced, name.span, msg!("removed-from-base"));
            return self.report(error.hint(msg!("removed-from-base-hint")));
        }
        self.last_pack_to_remove = self.last_pack_to_remove.max(Some(self.sources.pack_of(name.span)));
        self.retire(&name.text, meaning, word.span.to(name.span));
    }

    /// Adds state without its starting value. It is a field if the context has a `self`.
    pub(super) fn add_variable(&mut self, name: String, written: &'a ast::Variable, context: Context) -> VariableId {
        let (ty, bounds) = self.state_type(&written.ty);
        let is_on_made = matches!(context.own, Some(Base::Made(_)));
        let mut indices = Vec::new();
        for index in &written.indices {
            match self.named_type(index) {
                Base::Definition(kind) => indices.push(kind),
                Base::Mistaken => drop(self.names.broken.insert(written.name.text.clone())),
                _ => self.error(Code::WrongType, index.span, msg!("index-of-wrong-type")),
            }
        }
        if written.given && (!is_on_made || context.thing.is_some() || !indices.is_empty()) {
            self.error(Code::Misplaced, written.span, msg!("given-misplaced"));
        }
        let is_pile = is_pile(&written.ty);
        if is_pile && (is_on_made || written.initial.is_some()) {
            self.error(Code::Misplaced, written.span, msg!("pile-misdeclared"));
        }
        let visible_to = written.visible_to.as_ref().map(|audience| self.audience_function(context, audience));
        let is_private = written.mode == Mode::Private || written.name.text.starts_with('_');
        let (owner, span) = (context.own, written.name.span);
        let declarer = context
            .thing
            .map(|thing| &self.program.things[thing].name)
            .or(owner.and_then(Base::kind).map(|kind| &self.program.kinds[kind].name));
        let full_name = declarer.map_or(name.clone(), |declarer| format!("{declarer}.{}", written.name.text));
        let variable = Variable {
            name,
            full_name,
            ty,
            bounds,
            owner,
            indices,
            is_pile,
            is_private,
            initial: None,
            visible_to,
            span,
        };
        self.program.variables.push(variable)
    }

    /// Adds state that has one starting value.
    pub(super) fn declare_variable(
        &mut self,
        name: String,
        written: &'a ast::Variable,
        context: Context,
    ) -> VariableId {
        let id = self.add_variable(name, written, context);
        self.give_initial(id, written, Context { own: None, ..context });
        id
    }

    fn give_initial(&mut self, id: VariableId, written: &'a ast::Variable, context: Context) {
        let Variable { ty, bounds, span, .. } = self.program.variables[id];
        let initial = self.default_value("start", &[], ty, bounds, span);
        self.program.variables[id].initial = Some(initial);
        if let Some(value) = &written.initial {
            self.program.functions[initial].role = Role::Value;
            self.jobs.insert(initial, Job { bounds, ..Job::new(value, context) });
            self.must_be_constant.insert(initial, msg!("settled-starting-value"));
        } else if !has_a_default(ty) && !written.given {
            let error = Diagnostic::new(Code::MissingField, span, msg!("state-needs-start", name = &written.name.text));
            self.report(error.hint(msg!("state-needs-start-hint")));
        }
    }

    fn replace_variable(&mut self, written: &'a ast::Variable) {
        let Some(meaning) = self.resolve(Space::Plain, &written.name, NameSort::State) else { return };
        let (ty, bounds) = self.state_type(&written.ty);
        match meaning {
            Meaning::Variable(id) if super::types::fits(ty, self.program.variables[id].ty) => {
                self.claim(Claimed::Variable(id), Claim::whole(written.name.span, Says::Variable(written)));
                self.program.variables[id].bounds = bounds;
                if let Some(audience) = &written.visible_to {
                    self.program.variables[id].visible_to = Some(self.audience_function(Context::default(), audience));
                }
                self.give_initial(id, written, Context::default());
            }
            _ => self.error(Code::WrongType, written.name.span, msg!("replaced-var-differs")),
        }
    }

    fn declare_setting(&mut self, name: &Name, ty: Option<&ast::TypeName>, value: &'a ast::Expr, span: Span) {
        let (ty, bounds) = match (ty, literal_type(value)) {
            (Some(ty), _) => self.written_type(ty),
            (None, Some(ty)) => (ty, None),
            (None, None) => {
                let error = Diagnostic::new(Code::WrongType, name.span, msg!("setting-needs-type"));
                self.report(error.hint(msg!("setting-needs-type-hint", name = &name.text)));
                (Type::MISTAKEN, None)
            }
        };
        let id = self.program.settings.push(Setting { name: name.text.clone(), ty, bounds, values: Vec::new(), span });
        self.define(Space::Plain, name, Meaning::Setting(id));
        self.add_setting_value(id, Applies::Always, value, Context::default());
    }

    pub(super) fn set(&mut self, name: &Name, applies: Applies, value: &'a ast::Expr, context: Context) {
        match self.resolve(Space::Plain, name, NameSort::Setting) {
            Some(Meaning::Setting(setting)) => {
                let level = context.thing.filter(|&thing| self.program.is_a_level(thing));
                let part = level.map(|level| self.program.things[level].name.clone());
                if context.test.is_none() {
                    self.claim(
                        Claimed::Setting(setting),
                        Claim { part, ..Claim::whole(name.span.to(value.span), Says::Value(value, context.thing)) },
                    );
                }
                self.add_setting_value(setting, applies, value, context);
            }
            Some(_) => {
                let error = Diagnostic::new(Code::WrongType, name.span, msg!("set-is-no-setting", name = &name.text));
                self.report(error.hint(msg!("set-is-no-setting-hint")));
            }
            None => {}
        }
    }

    fn add_setting_value(&mut self, id: SettingId, applies: Applies, value: &'a ast::Expr, context: Context) {
        let Setting { ref name, ty, bounds, .. } = self.program.settings[id];
        let is_the_default = self.program.settings[id].values.is_empty();
        let (name, pack) = (name.clone(), self.sources.pack_of(value.span));
        if !is_the_default && let Some(first) = self.sets.insert((id, applies, pack), value.span) {
            self.report_twice(msg!("setting-set-twice", name = &name), first, value.span);
        }
        let function = self.function(name, Role::Value, &[], ty, value.span);
        self.jobs.insert(function, Job { bounds, ..Job::new(value, Context { own: None, ..context }) });
        self.must_be_constant.insert(function, msg!("settled-setting"));
        self.program.settings[id].values.push((applies, function));
    }

    fn declare_event(&mut self, name: &Name, written: &[ast::Parameter], is_menu: bool) {
        let parameters = self.typed_parameters(written);
        for wide in parameters.iter().filter(|parameter| is_menu && parameter.ty.is_wide()) {
            self.error(Code::WrongType, wide.span, msg!("menu-takes-single-values"));
        }
        let runner = self.function(name.text.clone(), Role::Runner, &parameters, Type::NOTHING, name.span);
        let event = self.program.events.push(Event { name: name.text.clone(), is_menu, runner, listeners: Vec::new() });
        self.define(Space::Event, name, Meaning::Event(event));
    }

    fn declare_flow(&mut self, body: &'a ast::Expr, span: Span) {
        let keyword = Span { end: span.start + "flow".len() as u32, ..span };
        let winner = Base::maybe(self.player_type(keyword));
        let function = self.function("flow".into(), Role::Flow, &[], winner, keyword);
        self.jobs.insert(function, Job::new(body, Context::default()));
        if let Some(first) = self.program.flow.replace(function) {
            self.report_twice(msg!("flow-declared-twice"), self.program.functions[first].span, keyword);
        }
    }

    pub(super) fn player_type(&mut self, needed_at: Span) -> Base {
        let Some(players) = self.program.players else {
            if self.names.broken.insert("the players".into()) {
                let error = Diagnostic::new(Code::NotPlayable, needed_at, msg!("players-undeclared"));
                self.report(error.hint(msg!("players-undeclared-hint")));
            }
            return Base::Mistaken;
        };
        Base::Definition(players.kind)
    }

    fn declare_test(&mut self, written: &'a ast::Test) {
        let span = written.span;
        let pack = self.sources.pack_of(span);
        let known_before = self.diagnostics.len();
        let level = self.level_of(written, span);
        let is_outdated = self.diagnostics.len() > known_before && self.last_pack_to_remove > Some(pack);
        if is_outdated {
            self.diagnostics.truncate(known_before);
        }
        let seats = self.program.players.map_or(0..=0, |players| players.least as i64..=players.most as i64);
        if let Some((_, span)) = written.players.filter(|(count, _)| !seats.contains(count)) {
            // A range past the limit is an error of its own, and may be too long to list.
            let counts = one_of(seats.take(limits::PLAYERS));
            self.error(Code::NotPlayable, span, msg!("test-wrong-players", counts = counts));
        }
        let body = self.function(written.title.clone(), Role::Test, &[], Type::NOTHING, span);
        self.program.functions[body].is_outdated = is_outdated;
        let players = written.players.map(|(count, _)| count as usize);
        let test = self.program.tests.push(Test {
            title: written.title.clone(),
            pack,
            level,
            after: None,
            players,
            seed: written.seed,
            body,
            span,
        });
        let context = Context { level, test: Some(test), ..Context::default() };
        if !is_outdated {
            self.jobs.insert(body, Job::new(&written.body, context));
        }
    }

    fn level_of(&mut self, test: &ast::Test, span: Span) -> Option<ThingId> {
        if let Some(name) = &test.level {
            return match self.resolve(Space::Plain, name, NameSort::Level)? {
                Meaning::Thing(thing) if self.refuse_template(thing, name.span) => None,
                Meaning::Thing(thing) if self.program.is_a_level(thing) => Some(thing),
                _ => {
                    self.error(Code::WrongType, name.span, msg!("test-level-is-no-level", name = &name.text));
                    None
                }
            };
        }
        // A mod's new level does not make its dependency's tests unclear.
        let pack = self.sources.pack_of(span);
        let seen = |level: &ThingId| self.pack_sees(pack, self.sources.pack_of(self.program.things[*level].span));
        let kind = self.program.level_kind()?;
        let levels: Vec<ThingId> = self.program.kinds[kind].things.iter().copied().filter(seen).take(2).collect();
        if let [first, _, ..] = levels[..] {
            let error = Diagnostic::new(Code::MissingField, span, msg!("test-needs-level"));
            self.report(error.hint(msg!("test-needs-level-hint", name = &self.program.things[first].name)));
        }
        levels.first().copied()
    }
}

fn space_of(form: FunctionForm) -> Space {
    if form == FunctionForm::Let { Space::Plain } else { Space::Called }
}

/// The type of a setting whose value makes it plain.
fn literal_type(value: &ast::Expr) -> Option<Type> {
    match &value.form {
        ast::Form::Number(_) => Some(Type::INT),
        ast::Form::Percent(_) => Some(Type::PERCENT),
        ast::Form::Bool(_) => Some(Type::BOOL),
        ast::Form::Text(..) => Some(Type::TEXT),
        ast::Form::Negate(inner) => literal_type(inner),
        ast::Form::Invalid => Some(Type::MISTAKEN),
        _ => None,
    }
}
