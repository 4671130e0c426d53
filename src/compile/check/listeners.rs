//! Attaches reactions to their events, modifiers to their formulas and offers to their menus.

use super::body::{Context, Job, Task};
use super::index::Symbol;
use super::name_sort::NameSort;
use super::names::{Meaning, Space};
use super::types::a_definition;
use super::{Checker, parameter};
use crate::compile::ir::{Applies, Base, EventId, FunctionId, Listener, Parameter, Role, ThingId, Type};
use crate::compile::syntax::ast::{self, Declaration, Member, Name};
use crate::source::{Code, Diagnostic, Span, msg, one_of, quoted};

impl<'a> Checker<'a> {
    pub(super) fn attach_top_level_members(&mut self) {
        for declaration in self.declarations() {
            match declaration {
                Declaration::Member(Member::Set { name, value }) => {
                    self.set(name, Applies::Always, value, Context::default());
                }
                Declaration::Member(member) => self.listen(None, member),
                _ => {}
            }
        }
    }

    pub(super) fn listen(&mut self, owner: Option<ThingId>, member: &'a Member) {
        match member {
            Member::Reaction(reaction) => drop(self.react(owner, reaction)),
            Member::Modifier(modifier) => drop(self.modify(owner, modifier)),
            Member::Offer(offer) => drop(self.offer(owner, offer)),
            _ => {}
        }
    }

    pub(super) fn event_named(&mut self, name: &Name, is_menu: bool) -> Option<EventId> {
        let sort = if is_menu { NameSort::Menu } else { NameSort::Event };
        match self.resolve(Space::Event, name, sort)? {
            Meaning::Event(event) if self.program.events[event].is_menu == is_menu => Some(event),
            _ => {
                let message = if is_menu {
                    msg!("not-a-menu", name = &name.text)
                } else {
                    msg!("not-an-event", name = &name.text)
                };
                self.error(Code::WrongType, name.span, message);
                None
            }
        }
    }

    fn react(&mut self, owner: Option<ThingId>, written: &'a ast::Listener) -> Option<()> {
        let name = &written.target;
        let kind = owner.map(|owner| self.program.things[owner].kind);
        self.propose_occasions(kind, name);
        if !self.knows(Space::Event, name) && kind.is_some_and(|kind| self.hook(kind, &name.text, name.span).is_some())
        {
            let error = Diagnostic::new(Code::UnknownHook, name.span, msg!("event-is-a-hook", name = &name.text));
            self.report(error.hint(msg!("event-is-a-hook-hint", name = &name.text)));
            return None;
        }
        let event = self.event_named(name, false)?;
        let (context, parameters) = self.heard(owner, self.program.events[event].runner, name, &written.parameters)?;
        let listener =
            self.listener(format!("on {}", name.text), Role::Reaction, context, &parameters, Type::NOTHING, written);
        self.program.events[event].listeners.push(listener);
        Some(())
    }

    fn modify(&mut self, owner: Option<ThingId>, written: &'a ast::Listener) -> Option<()> {
        self.propose_modifiable(&written.target);
        let target = self.modified(written)?;
        self.note_modified(&written.target, target);
        let (context, mut parameters) = self.heard(owner, target, &written.target, &written.parameters)?;
        let returns = self.program.functions[target].returns;
        parameters.push(parameter("value", returns, written.span));
        let name = format!("modify {}", written.target.text);
        let listener = self.listener(name, Role::Value, context, &parameters, returns, written);
        self.note_if_both_ways(target, owner, written);
        self.modifiers.entry(target).or_default().push(listener);
        Some(())
    }

    fn offer(&mut self, owner: Option<ThingId>, written: &'a ast::Offer) -> Option<()> {
        let menu = self.event_named(&written.menu, true)?;
        let (context, parameters) =
            self.heard(owner, self.program.events[menu].runner, &written.menu, &written.parameters)?;
        let name = format!("offer {}", written.option.name.text);
        let body = self.function(name, Role::Value, &parameters, Type::NOTHING, written.span);
        self.jobs.insert(body, Job { task: Task::Offer(&written.option), ..Job::new(&written.option.label, context) });
        self.lineage.note_listener(body, written.span);
        self.program.events[menu].listeners.push(Listener { owner, filter: None, body, span: written.span });
        Some(())
    }

    fn listener(
        &mut self,
        name: String,
        role: Role,
        context: Context,
        parameters: &[Parameter],
        returns: Type,
        written: &'a ast::Listener,
    ) -> Listener {
        let name = match context.thing {
            Some(owner) => format!("{} {name}", self.program.things[owner].name),
            None => name,
        };
        let filter = written.filter.as_ref().map(|filter| {
            let function = self.function(name.clone(), Role::Value, parameters, Type::BOOL, filter.span);
            self.jobs.insert(function, Job::new(filter, context));
            function
        });
        let body = self.function(name, role, parameters, returns, written.target.span);
        self.jobs.insert(body, Job::new(&written.body, context));
        self.lineage.note_listener(body, written.span);
        Listener { owner: context.thing, filter, body, span: written.span }
    }

    /// The parameters of a listener: its owner, then its target's, under the names that it gives them.
    fn heard(
        &mut self,
        owner: Option<ThingId>,
        target: FunctionId,
        name: &Name,
        written: &[ast::Parameter],
    ) -> Option<(Context, Vec<Parameter>)> {
        self.refuse_repeated_parameters(written);
        let function = &self.program.functions[target];
        let mut parameters = function.parameters().to_vec();
        let may_stop_at_the_thing = function.role == Role::Reader && written.len() == 1;
        if written.len() != parameters.len() && !may_stop_at_the_thing {
            let shown = |p: &Parameter| format!("{}: {}", p.name.replace("self", "it"), self.program.type_name(p.ty));
            let example: Vec<String> = parameters.iter().map(shown).collect();
            let message =
                msg!("listener-wrong-count", name = &name.text, count = parameters.len(), given = written.len());
            let error = Diagnostic::new(Code::WrongArguments, name.span, message);
            self.report(error.hint(msg!("write-this-call", name = &name.text, values = example.join(", "))));
            return None;
        }
        parameters.iter_mut().for_each(|parameter| parameter.name = "_".into());
        for (parameter, written) in parameters.iter_mut().zip(written) {
            (parameter.name, parameter.span) = (written.name.text.clone(), written.name.span);
            self.note_declaration(parameter.span, Symbol::local(parameter));
            self.warn_if_meant_as_a_filter(&written.name, parameter.ty);
            let Some(stated) = &written.ty else { continue };
            let ty = self.written_type(stated).0;
            if ty != parameter.ty && !ty.is_mistaken() && !parameter.ty.is_mistaken() {
                let message =
                    msg!("parameter-of-another-type", actual = self.describe(parameter.ty), stated = self.describe(ty));
                self.error(Code::WrongType, stated.span, message);
                parameter.ty = Type::MISTAKEN;
            }
        }
        let Some(owner) = owner else { return Some((Context::default(), parameters)) };
        let own = self.owner_type(owner, name.span);
        parameters.insert(0, parameter("self", own.one(), name.span));
        Some((Context::of_definition(owner, Some(own)), parameters))
    }

    /// `on uprising(halles)` reads like a filter, but names every district that rises.
    fn warn_if_meant_as_a_filter(&mut self, name: &Name, ty: Type) {
        let Some(kind) = ty.base.kind() else { return };
        let is_a_thing = matches!(self.sole_meaning(Space::Plain, name), Some(Meaning::Thing(thing)) if self.program.things[thing].kind == kind);
        if is_a_thing || self.variant(kind, &name.text).is_some() {
            let message = msg!("parameter-is-no-filter", kind = &self.program.kinds[kind].name, name = &name.text);
            let warning = Diagnostic::new(Code::Shadowing, name.span, message);
            self.report(warning.hint(msg!("parameter-is-no-filter-hint", name = &name.text)));
        }
    }

    fn owner_type(&mut self, owner: ThingId, span: Span) -> Base {
        let id = self.program.things[owner].kind;
        let (kind, own) = (&self.program.kinds[id], self.program.self_type(id));
        if (self.program.kinds[id].in_force.is_none() && !kind.one_at_a_time) || own == Base::Applied(id) {
            let message = msg!("never-in-force", what = a_definition(&kind.name));
            let error = Diagnostic::new(Code::Misplaced, span, message);
            self.report(error.hint(msg!("never-in-force-hint")));
        }
        own
    }

    /// The formula or the field that a modifier names.
    fn modified(&mut self, written: &ast::Listener) -> Option<FunctionId> {
        let name = &written.target;
        let stated = written.parameters.first().and_then(|first| first.ty.as_ref()).map(|ty| self.written_type(ty).0);
        if stated.is_some_and(Type::is_mistaken) {
            return None;
        }
        let takes_stated = |checker: &Self, id: FunctionId| {
            stated
                .is_none_or(|ty| checker.program.functions[id].parameters().first().is_some_and(|first| first.ty == ty))
        };
        // What was added counts only if the word means nothing else that could be modified.
        let mut fields: Vec<_> =
            self.program.kinds.ids().filter_map(|kind| self.field(kind, &name.text, name.span)).collect();
        let spaces = [Space::Called, Space::Plain];
        let is_own = spaces.map(|space| self.has_an_own_binding(space, name));
        let names_a_formula = |space| matches!(self.sole_meaning(space, name), Some(Meaning::Function(id)) if self.program.functions[id].role != Role::Effect);
        let has_an_own_meaning = fields.iter().any(|&field| !self.fields[field].is_added)
            || spaces.into_iter().zip(is_own).any(|(space, is_own)| is_own && names_a_formula(space));
        fields.retain(|&field| !has_an_own_meaning || !self.fields[field].is_added);
        let mut named = [None; 2];
        for at in (0..2).filter(|&at| is_own[at] || !has_an_own_meaning || name.pack.is_some()) {
            named[at] = self.find(spaces[at], name).ok()?;
        }
        let formula = named.into_iter().find_map(|meaning| match meaning {
            Some(Meaning::Function(id)) if self.program.functions[id].role != Role::Effect => Some(id),
            _ => None,
        });
        let fields: Vec<&crate::compile::ir::Field> = fields.iter().map(|&field| &self.program.fields[field]).collect();
        let formulas = || fields.iter().filter(|field| field.state.is_none());
        let of_made: Vec<FunctionId> = formulas().filter_map(|field| field.made_reader).collect();
        let of_definitions: Vec<FunctionId> = formulas().filter_map(|field| field.reader).collect();
        let mut candidates = formula.iter().chain(&of_made).chain(&of_definitions).copied();
        let first = candidates.clone().next();
        if stated.is_none() && formula.is_none() && of_made.is_empty() && of_definitions.len() > 1 {
            let owner = |&id: &FunctionId| self.program.type_name(self.program.functions[id].parameters()[0].ty);
            let choices = one_of(of_definitions.iter().map(|id| quoted(format!("{}(x: {})", name.text, owner(id)))));
            let error =
                Diagnostic::new(Code::AmbiguousName, name.span, msg!("field-of-several-kinds", name = &name.text));
            self.report(error.hint(msg!("field-of-several-kinds-hint", choices = choices)));
            return None;
        }
        let found = candidates.find(|&id| takes_stated(self, id)).or(first);
        if found.is_none() && (!fields.is_empty() || named.iter().any(Option::is_some)) {
            let error =
                Diagnostic::new(Code::NotAFormula, name.span, msg!("modified-is-no-formula", name = &name.text));
            self.report(error.hint(msg!("modified-is-no-formula-hint")));
        } else if found.is_none() {
            let fields: Vec<String> = self.program.fields.values().map(|field| field.name.clone()).collect();
            self.report_unknown(Space::Called, name, NameSort::Formula, &fields);
        }
        found
    }
}
