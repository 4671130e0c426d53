//! Tells an editor what could stand where it has written [`CURSOR`] in place of a name.

use super::Checker;
use super::index::Symbol;
use super::name_sort::NameSort;
use super::names::{Meaning, Space};
use crate::compile::ir::{Base, Hook, KindId, Role, ThingId, Type};
use crate::compile::syntax::ast::{Member, Name};
use crate::source::Span;

pub const CURSOR: &str = "__cursor__";

#[derive(Debug, Default)]
pub struct Expected {
    pub site: Option<Site>,
    pub wanted: Option<Wanted>,
    /// Nearest first. A name may come again, with a meaning that the first one hides.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Only one of the candidates can stand here.
    Name,
    Type,
    /// The start of a member of a definition.
    Member,
    /// After `on`.
    Listener,
    AfterDot,
    Value {
        may_act: bool,
        may_test: bool,
        may_plan: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Anything,
    Statement,
    Type(Type),
    Set,
    /// After `is`: a definition of this kind, or a tag.
    Class(KindId),
}

#[derive(Debug)]
pub struct Candidate {
    pub name: String,
    pub symbol: Symbol,
    /// Whether it comes from the body or its definition, and not from the whole game.
    pub is_near: bool,
}

impl Candidate {
    pub(super) fn near(name: &str, symbol: Symbol) -> Self {
        Self { name: name.into(), symbol, is_near: true }
    }
}

impl Checker<'_> {
    /// Whether this is the cursor, met for the first time.
    pub(super) fn is_cursor(&self, name: &Name) -> bool {
        self.index.as_ref().is_some_and(|index| name.text == CURSOR && index.expected.site.is_none())
    }

    pub(super) fn propose(&mut self, site: Site, candidates: Vec<Candidate>) {
        if let Some(index) = &mut self.index {
            (index.expected.site, index.expected.candidates) = (Some(site), candidates);
        }
    }

    pub(super) fn candidates_in(&self, space: Space, cursor: &Name) -> impl Iterator<Item = Candidate> {
        let candidate = |(name, meaning)| Candidate { name, symbol: Symbol::Named(meaning), is_near: false };
        self.usable_names(space, cursor).map(candidate)
    }

    pub(super) fn propose_names(&mut self, space: Space, name: &Name, sort: NameSort) {
        if !self.is_cursor(name) {
            return;
        }
        let is_wanted = |candidate: &Candidate| matches!(candidate.symbol, Symbol::Named(meaning) if sort.includes(meaning, &self.program));
        let candidates = self.candidates_in(space, name).filter(is_wanted).collect();
        self.propose(if space == Space::Type { Site::Type } else { Site::Name }, candidates);
    }

    pub(super) fn nested_candidates(&self, outer: ThingId) -> impl Iterator<Item = Candidate> {
        let names = self.scoped.get(&outer).into_iter().flatten();
        let standing = names.filter(|(_, entry)| !matches!(entry.0, Meaning::Removed(_)));
        standing.map(|(name, entry)| Candidate::near(name, Symbol::Named(entry.0)))
    }

    pub(super) fn field_candidates(&self, kind: KindId, from: Span) -> impl Iterator<Item = Candidate> {
        self.fields_seen(kind, from).map(|id| Candidate::near(&self.program.fields[id].name, Symbol::Field(id)))
    }

    pub(super) fn hook_candidates(&self, kind: KindId, from: Span) -> impl Iterator<Item = Candidate> {
        let hooks = self.program.kinds[kind].hooks.iter().map(|&id| (id, &self.program.hooks[id].name));
        let seen = hooks.filter(move |&(id, name)| self.hook(kind, name, from) == Some(id));
        seen.map(|(id, name)| Candidate::near(name, Symbol::Hook(id)))
    }

    /// The fields that a definition has yet to give, its hooks, and the kinds that can be nested in it.
    pub(super) fn propose_members(&mut self, thing: ThingId, name: &Name) {
        if !self.is_cursor(name) {
            return;
        }
        let (program, kind) = (&self.program, self.program.things[thing].kind);
        let around = |span: Span| span.file == name.span.file && (span.start..span.end).contains(&name.span.start);
        let is_here = |member: &Member| matches!(member, Member::Field { name: given, .. } if given.span == name.span);
        let members = self
            .layers
            .values()
            .flatten()
            .filter(|layer| around(layer.span) && layer.members.iter().any(is_here))
            .flat_map(|layer| &layer.members);
        let given: Vec<&str> = members
            .filter_map(|member| match member {
                Member::Field { name, change: None, .. } => Some(&*name.text),
                Member::OwnHook { name, .. } if name.text == Hook::DO => Some(Hook::DO),
                _ => None,
            })
            .collect();
        let can_stand_here = |candidate: &Candidate| match candidate.symbol {
            Symbol::Named(Meaning::Kind(inner)) => match program.kinds[inner].parent {
                Some(parent) => parent == kind,
                None => program.kinds[kind].one_at_a_time && !program.kinds[inner].one_at_a_time,
            },
            Symbol::Field(id) if !self.can_be_given(id) => false,
            _ => !given.contains(&&*candidate.name),
        };
        let own = self.field_candidates(kind, name.span).chain(self.hook_candidates(kind, name.span));
        let candidates = own.chain(self.candidates_in(Space::Kind, name)).filter(can_stand_here).collect();
        self.propose(Site::Member, candidates);
    }

    /// The hooks of the definition around, if there is one, and the events.
    pub(super) fn propose_occasions(&mut self, kind: Option<KindId>, name: &Name) {
        if !self.is_cursor(name) {
            return;
        }
        let hooks = kind.into_iter().flat_map(|kind| self.hook_candidates(kind, name.span));
        let is_heard = |candidate: &Candidate| match candidate.symbol {
            Symbol::Named(Meaning::Event(id)) => !self.program.events[id].is_menu,
            _ => candidate.name != Hook::DO,
        };
        let candidates = hooks.chain(self.candidates_in(Space::Event, name)).filter(is_heard).collect();
        self.propose(Site::Listener, candidates);
    }

    pub(super) fn propose_modifiable(&mut self, name: &Name) {
        if !self.is_cursor(name) {
            return;
        }
        let is_a_formula = |candidate: &Candidate| match candidate.symbol {
            Symbol::Named(Meaning::Function(id)) => self.program.functions[id].role != Role::Effect,
            Symbol::Field(id) => self.program.fields[id].state.is_none(),
            _ => false,
        };
        let fields = self.program.kinds.ids().flat_map(|kind| self.field_candidates(kind, name.span));
        let named = [Space::Called, Space::Plain].into_iter().flat_map(|space| self.candidates_in(space, name));
        let candidates = named.chain(fields).filter(is_a_formula).collect();
        self.propose(Site::Name, candidates);
    }

    pub(super) fn variant_candidates(&self, base: Base) -> impl Iterator<Item = Candidate> {
        let kind = base.kind().map(|kind| &self.program.kinds[kind]).filter(|kind| kind.is_enum);
        let variant = |&id| Candidate::near(&self.program.things[id].name, Symbol::Named(Meaning::Thing(id)));
        kind.into_iter().flat_map(|kind| &kind.things).map(variant)
    }
}
