//! Templates and `like`. A child is its parent's layers, patches included, and then its own as one more patch.
//!
//! What is nested in the parent is copied as soon as both exist. A copy is itself a child of what it copies, with no
//! layer of its own until a patch names it, so later changes to the original reach it in the same way.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use super::cursor::CURSOR;
use super::names::Meaning;
use super::types::a_definition;
use crate::compile::ir::{FunctionId, Listener, Program, ThingId};
use crate::compile::pack::Packs;
use crate::compile::syntax::ast::{Definition, Member, Mode, Name};
use crate::source::{Code, Diagnostic, Sources, Span, limits, msg};

/// What a copy is charged besides its name, in the bytes of `limits::INHERITED_BYTES`.
const PRICE_OF_A_COPY: usize = 200;

#[derive(Default)]
pub struct Lineage<'a> {
    /// Children whose parent has not been looked for yet, since it may be defined after them.
    waiting: BTreeMap<ThingId, &'a Definition>,
    children: BTreeMap<ThingId, BTreeSet<ThingId>>,
    /// The children whose `like` is a mistake, which has been reported.
    orphans: BTreeSet<ThingId>,
    /// The definitions that are written `template`, and their copies, but not what is merely nested in one.
    templates: BTreeSet<ThingId>,
    removals: BTreeMap<ThingId, Span>,
    inherited_bytes: usize,
    /// The templates to check as if they were in the game.
    tried: Vec<Span>,
    /// While a child's own members are read: the end of the last of its parent's layers.
    pub floor: Option<Span>,
    listener_places: BTreeMap<FunctionId, Span>,
}

/// One of the layers of a definition, its own or inherited.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub written: &'a Definition,
    /// The definition whose own layer it is.
    pub owner: ThingId,
    /// A copy has the name of its original, and a child does not have its parent's.
    pub gives_its_name: bool,
}

impl Lineage<'_> {
    pub fn note_listener(&mut self, body: FunctionId, span: Span) {
        self.listener_places.extend(self.floor.filter(|&floor| floor > span).map(|floor| (body, floor)));
    }

    /// Listeners run in load order, except that a child's own come after those that it inherits.
    pub fn place_of(&self, listener: &Listener) -> (Span, FunctionId) {
        (self.listener_places.get(&listener.body).copied().unwrap_or(listener.span), listener.body)
    }
}

/// A template is checked in each of its children. One that has none is checked in a game of its own, as a definition.
pub fn mistakes_in_idle_templates(packs: &Packs, sources: &Sources, program: &Program) -> Vec<Diagnostic> {
    let (tried, mut found): (Vec<Span>, _) = (program.idle_templates.iter().map(|idle| idle.1).collect(), Vec::new());
    if tried.is_empty() {
        return found;
    }
    let lineage = Lineage { tried: tried.clone(), ..Lineage::default() };
    Checker { lineage, ..Checker::new(packs, sources, &mut found) }.run();
    let is_inside = |span: Span| tried.iter().any(|members| members.contains(span));
    found.retain(|found| found.is_error() && found.code != Code::MissingField && found.span.is_some_and(is_inside));
    found
}

fn place_of_members(definition: &Definition) -> Span {
    let heading = definition.like.as_ref().unwrap_or(&definition.path).last();
    Span { start: heading.map_or(definition.span.start, |name| name.span.end), ..definition.span }
}

fn span_of(path: &[Name]) -> Span {
    path.iter().map(|name| name.span).reduce(Span::to).unwrap_or_default()
}

impl<'a> Checker<'a> {
    /// Settles whether a new definition is in the game, and copies it into the children of what it is nested in.
    pub(super) fn enter_lineage(&mut self, thing: ThingId, written: &Definition) {
        let has_the_cursor = || self.index.is_some() && self.sources.text(written.span).contains(CURSOR);
        if written.is_template && !self.lineage.tried.contains(&place_of_members(written)) && !has_the_cursor() {
            self.lineage.templates.insert(thing);
            self.program.things[thing].is_template = true;
        }
        for member in written.members.iter().filter(|_| written.is_template) {
            if let Member::Field { name, .. } = member
                && name.text == "name"
            {
                self.report(
                    Diagnostic::new(Code::Unused, name.span, msg!("template-has-a-name"))
                        .hint(msg!("template-has-a-name-hint")),
                );
            }
        }
        self.hand_down(thing);
    }

    /// Gives whether the layer must wait for its parent before what is nested in it can be read.
    pub(super) fn waits_for_its_parent(&mut self, thing: ThingId, written: &'a Definition) -> bool {
        let is_a_child = written.like.is_some() && written.mode != Mode::Patch;
        self.lineage.waiting.extend(is_a_child.then_some((thing, written)));
        is_a_child
    }

    pub(super) fn find_all_parents(&mut self) {
        while let Some(&thing) = self.lineage.waiting.keys().next() {
            self.find_parent(thing, 0);
        }
    }

    /// `depth` is how many children wait for this one.
    pub(super) fn find_parent(&mut self, thing: ThingId, depth: usize) {
        let Some(written) = self.lineage.waiting.remove(&thing) else { return };
        let Some(parent) = self.fit_parent(thing, written, depth) else {
            self.lineage.orphans.insert(thing);
            return self.names.broken.extend(written.path.last().map(|name| name.text.clone()));
        };
        if let Some(first) = written.parameters.as_ref().and_then(|parameters| parameters.first()) {
            let error = Diagnostic::new(Code::Misplaced, first.name.span, msg!("child-keeps-parameters"));
            self.report(error.hint(msg!("child-keeps-parameters-hint")));
        }
        self.inherit(thing, parent);
        self.gather_nested(thing, written);
    }

    fn fit_parent(&mut self, thing: ThingId, written: &Definition, depth: usize) -> Option<ThingId> {
        let (parent, span) = (self.parent_named(thing, written)?, span_of(written.like.as_ref()?));
        if depth < limits::GENERATIONS {
            limits::with_stack(|| self.find_parent(parent, depth + 1));
        }
        let things = &self.program.things;
        let ancestors: Vec<ThingId> = self.ancestors(parent).collect();
        let is_around = std::iter::successors(Some(thing), |&inner| things[inner].parent).any(|outer| outer == parent);
        let (code, message, hint) = if ancestors.contains(&thing) || is_around {
            let ring = [thing].into_iter().chain(ancestors).map(|id| format!("`{}`", things[id].name));
            let ring = ring.collect::<Vec<_>>().join(" → ");
            (Code::Cycle, msg!("like-makes-a-ring", ring = ring), msg!("like-makes-a-ring-hint"))
        } else if ancestors.len() >= limits::GENERATIONS || depth >= limits::GENERATIONS {
            (Code::Limit, msg!("like-goes-too-deep", most = limits::GENERATIONS), msg!("like-goes-too-deep-hint"))
        } else {
            return Some(parent).filter(|parent| !self.lineage.orphans.contains(parent));
        };
        self.report(Diagnostic::new(code, span, message).hint(hint));
        None
    }

    /// What a `like` names: something beside the child or around it, or else at the top of a pack.
    fn parent_named(&mut self, thing: ThingId, written: &Definition) -> Option<ThingId> {
        let (path, things) = (written.like.as_ref()?, &self.program.things);
        let is_another = |outer: &ThingId| {
            let found = self.scoped.get(outer).and_then(|names| names.get(&path[0].text));
            path[0].pack.is_none() && found.is_some_and(|found| found.0 != Meaning::Thing(thing))
        };
        let outer = std::iter::successors(things[thing].parent, |&inner| things[inner].parent).find(is_another);
        let kind = things[thing].kind;
        let parent = self.follow_path(kind, path, outer)?;
        let (kinds, found) = (&self.program.kinds, &self.program.things[parent]);
        if found.kind == kind {
            return Some(parent);
        }
        let (actual, wanted) = (a_definition(&kinds[found.kind].name), a_definition(&kinds[kind].name));
        let message = msg!("definition-of-another-kind", name = &found.name, actual = actual, wanted = wanted);
        self.report(Diagnostic::new(Code::WrongType, span_of(path), message).hint(msg!("like-keeps-to-its-kind")));
        None
    }

    /// A patch may say what a definition is like, as a sheet written by Fronde does, but cannot change it.
    pub(super) fn check_likeness_of_patch(&mut self, thing: ThingId, patch: &Definition) {
        let Some(path) = patch.like.as_ref().filter(|_| !self.is_an_orphan(thing)) else { return };
        if self.parent_named(thing, patch).is_some_and(|named| Some(named) != self.program.things[thing].like) {
            let error = Diagnostic::new(Code::Misplaced, span_of(path), msg!("patch-keeps-parent"));
            self.report(error.hint(msg!("patch-keeps-parent-hint")));
        }
    }

    /// A definition, then its parent, and so on.
    fn ancestors(&self, thing: ThingId) -> impl Iterator<Item = ThingId> {
        std::iter::successors(Some(thing), |&child| self.program.things[child].like)
    }

    pub(super) fn children_of(&self, parent: ThingId) -> Vec<ThingId> {
        let children = self.lineage.children.get(&parent).into_iter().flatten().copied();
        children
            .filter(|child| self.layers.contains_key(child) && self.program.things[*child].like == Some(parent))
            .collect()
    }

    fn inherit(&mut self, child: ThingId, parent: ThingId) {
        self.program.things[child].like = Some(parent);
        self.lineage.children.entry(parent).or_default().insert(child);
        let nested = self.scoped.get(&parent).into_iter().flatten();
        let nested = nested.filter_map(|(_, entry)| if let Meaning::Thing(id) = entry.0 { Some(id) } else { None });
        for original in nested.collect::<BTreeSet<_>>() {
            limits::with_stack(|| self.copy_into(child, original));
        }
    }

    fn hand_down(&mut self, nested: ThingId) {
        for child in self.program.things[nested].parent.map(|outer| self.children_of(outer)).unwrap_or_default() {
            limits::with_stack(|| self.copy_into(child, nested));
        }
    }

    fn copy_into(&mut self, outer: ThingId, original: ThingId) {
        let source = &self.program.things[original];
        let (kind, text) = (source.kind, source.name.rsplit('.').next().unwrap_or_default().to_owned());
        let (name, depth) = (Name { pack: None, text, span: source.span }, source.name.matches('.').count());
        // A kind that is nested in itself could be copied without end.
        let price = if depth < limits::NESTING { PRICE_OF_A_COPY + source.name.len() } else { limits::INHERITED_BYTES };
        if !self.pay_for_inheriting(outer, price) {
            return;
        }
        let copy = self.add_thing(kind, &name, Some(outer));
        self.program.things[copy].is_a_copy = true;
        if self.lineage.templates.contains(&original) {
            self.lineage.templates.insert(copy);
            self.program.things[copy].is_template = true;
        }
        self.layers.insert(copy, Vec::new());
        self.define_inside(outer, &name, Meaning::Thing(copy));
        self.inherit(copy, original);
        self.hand_down(copy);
    }

    /// A few lines can make children without number, so what they inherit has one limit.
    fn pay_for_inheriting(&mut self, child: ThingId, bytes: usize) -> bool {
        let was_within = self.lineage.inherited_bytes <= limits::INHERITED_BYTES;
        self.lineage.inherited_bytes = self.lineage.inherited_bytes.saturating_add(bytes);
        let is_within = self.lineage.inherited_bytes <= limits::INHERITED_BYTES;
        if was_within && !is_within {
            let message = msg!("too-much-inherited", most = limits::INHERITED_BYTES >> 20);
            self.error(Code::Limit, self.program.things[child].span, message);
        }
        is_within
    }

    pub(super) fn is_an_orphan(&self, thing: ThingId) -> bool {
        self.lineage.orphans.contains(&thing)
    }

    /// A definition that is replaced starts afresh.
    pub(super) fn leave_lineage(&mut self, thing: ThingId) {
        (self.program.things[thing].like, self.program.things[thing].is_a_copy) = (None, false);
        self.lineage.orphans.remove(&thing);
    }

    pub(super) fn note_removal(&mut self, thing: ThingId, removal: Span) {
        self.lineage.waiting.remove(&thing);
        self.lineage.removals.insert(thing, removal);
    }

    /// Once all is gathered: reports the parents that were removed, and lists the templates that never had a child.
    pub(super) fn close_lineage(&mut self) {
        for (parent, removal) in std::mem::take(&mut self.lineage.removals) {
            for child in self.children_of(parent) {
                let named = self.layers[&child].first().and_then(|layer| layer.like.as_ref()?.last());
                if let Some(name) = named {
                    self.report_removed(name, removal);
                }
                self.lineage.orphans.insert(child);
            }
        }
        let is_idle = |&&id: &&ThingId| !self.program.things[id].is_a_copy && !self.lineage.children.contains_key(&id);
        let with_its_members = |id: &ThingId| Some((*id, place_of_members(self.layers.get(id)?.first()?)));
        self.program.idle_templates =
            self.lineage.templates.iter().filter(is_idle).filter_map(with_its_members).collect();
    }

    /// All that makes up a definition, from its first ancestor on. Gives none if a mistake has left a gap.
    pub(super) fn all_layers(&mut self, thing: ThingId) -> Option<Vec<Layer<'a>>> {
        let (mut layers, mut gives_its_name, mut bytes) = (Vec::new(), true, 0);
        for owner in self.ancestors(thing) {
            let own = self.layers.get(&owner).filter(|_| !self.lineage.orphans.contains(&owner))?;
            layers.extend(own.iter().rev().map(|&written| Layer { written, owner, gives_its_name }));
            gives_its_name &= self.program.things[owner].is_a_copy;
            bytes += own
                .iter()
                .filter(|_| owner != thing)
                .map(|layer| (layer.span.end - layer.span.start) as usize)
                .sum::<usize>();
        }
        layers.reverse();
        (bytes == 0 || self.pay_for_inheriting(thing, bytes)).then_some(layers)
    }

    /// Its name where it is defined, or where it was last replaced. A copy has that of its original.
    pub(super) fn heading(&self, thing: ThingId) -> Span {
        let written = self.ancestors(thing).find(|&id| !self.program.things[id].is_a_copy);
        let name = written.and_then(|id| self.layers.get(&id)?.first()?.path.last());
        name.map_or(self.program.things[thing].span, |name| name.span)
    }

    /// Reports a template that is used as a value, and gives whether this is one.
    pub(super) fn refuse_template(&mut self, thing: ThingId, used_at: Span) -> bool {
        let thing = &self.program.things[thing];
        let is_template = thing.is_template;
        if is_template {
            let error = Diagnostic::new(Code::WrongType, used_at, msg!("template-is-no-value", name = &thing.name));
            let hint =
                msg!("template-is-no-value-hint", kind = &self.program.kinds[thing.kind].name, name = &thing.name);
            self.report(error.hint(hint));
        }
        is_template
    }
}
