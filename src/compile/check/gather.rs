//! Collects the definitions of all packs, and applies `patch`, `replace` and `remove` to them.

use super::Checker;
use super::conflicts::{Claim, Claimed, Says};
use super::cursor::Site;
use super::index::Symbol;
use super::name_sort::NameSort;
use super::names::{Meaning, Space};
use super::types::a_definition;
use crate::compile::ir::{Hook, KindId, Thing, ThingId, tag_kind};
use crate::compile::syntax::ast::{Declaration, Definition, Member, Mode, Name};
use crate::source::limits;
use crate::source::{Code, Diagnostic, Span, msg};

/// What `remove` can take that is not a definition.
pub const OTHER_REMOVALS: [&str; 7] = ["tag", "fn", "effect", "let", "var", "setting", "event"];

impl<'a> Checker<'a> {
    pub(super) fn gather_definitions(&mut self) {
        for pack in &self.packs.packs {
            let mut members = Vec::new();
            for declaration in pack.files.iter().flat_map(|file| &file.declarations) {
                match declaration {
                    _ if !self.horizon.takes_in(declaration) => {}
                    Declaration::Tag(name) => {
                        let tag = self.add_thing(tag_kind(), name, None);
                        self.define(Space::Plain, name, Meaning::Thing(tag));
                    }
                    Declaration::Member(member) => members.push(member),
                    Declaration::Sheet(sheet) => {
                        self.kind_named(&sheet.kind);
                        let rows = pack.sheets.get(&sheet.span).into_iter().flat_map(|sheet| &sheet.rows).flatten();
                        members.extend(rows.filter(|&row| self.horizon.takes_in(row)));
                    }
                    _ => {}
                }
            }
            self.gather_members(&members, None);
            self.find_all_parents();
        }
        self.close_lineage();
        self.number_things();
    }

    /// New definitions come first, so that a change may stand anywhere.
    fn gather_members(&mut self, members: &[&'a Member], parent: Option<ThingId>) {
        for member in members {
            match member {
                Member::Definition(new) if new.mode == Mode::New => self.new_definition(new, parent),
                _ => {}
            }
        }
        for member in members {
            if parent.is_none() {
                self.find_all_parents();
            }
            match member {
                Member::Definition(change) if change.mode != Mode::New => self.change_definition(change, parent),
                Member::Removal { kind, .. } if parent.is_none() && OTHER_REMOVALS.contains(&&*kind.text) => {}
                Member::Removal { path, .. } if self.is_removed_by_another_pack(path, parent) => {}
                Member::Removal { kind, path } => {
                    if let Some(thing) = self.existing(kind, path, parent) {
                        let span = kind.span.to(path[path.len() - 1].span);
                        self.claim(Claimed::Thing(thing), Claim::whole(span, Says::Nothing));
                        self.remove(thing, span);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn add_thing(&mut self, kind: KindId, name: &Name, parent: Option<ThingId>) -> ThingId {
        let full_name = match parent {
            Some(parent) => format!("{}.{}", self.program.things[parent].name, name.text),
            None => name.text.clone(),
        };
        let position = self.program.kinds[kind].things.len();
        let thing = Thing {
            stored_name: full_name.clone(),
            name: full_name,
            kind,
            position,
            parent,
            like: None,
            is_a_copy: false,
            is_template: parent.is_some_and(|parent| self.program.things[parent].is_template),
            parameters: Vec::new(),
            doc: None,
            picture: None,
            backdrop: None,
            span: name.span,
        };
        let id = self.program.things.push(thing);
        self.program.kinds[kind].things.push(id);
        if position == limits::DEFINITIONS_OF_A_KIND {
            self.error(Code::Limit, name.span, msg!("too-many-definitions", position = position));
        }
        id
    }

    pub(super) fn kind_named(&mut self, name: &Name) -> Option<KindId> {
        match self.resolve(Space::Kind, name, NameSort::Kind)? {
            Meaning::Kind(kind) => Some(kind),
            _ => None,
        }
    }

    fn new_definition(&mut self, definition: &'a Definition, parent: Option<ThingId>) {
        let name = &definition.path[definition.path.len() - 1];
        if definition.kind.text == "on" {
            let error = Diagnostic::new(Code::Misplaced, name.span, msg!("on-outside-definition"));
            return self.report(error.hint(msg!("on-outside-definition-hint", name = &name.text)));
        }
        let kind = self.kind_named(&definition.kind);
        if definition.path.len() > 1 {
            let error =
                Diagnostic::new(Code::Misplaced, definition.path[0].span.to(name.span), msg!("new-name-with-dot"));
            self.report(error.hint(msg!("new-name-with-dot-hint")));
        }
        let Some(kind) = kind.filter(|_| definition.path.len() == 1) else {
            self.names.broken.insert(name.text.clone());
            return;
        };
        let beside = parent.and_then(|parent| self.scoped.get(&parent)?.get(&name.text));
        if beside.is_some_and(|found| matches!(found.0, Meaning::Thing(id) if self.program.things[id].is_a_copy)) {
            let error = Diagnostic::new(Code::Duplicate, name.span, msg!("is-inherited-already", name = &name.text));
            return self.report(error.hint(msg!("is-inherited-already-hint")));
        }
        // A template may stand at the top of a file, whatever its children must be nested in.
        if !definition.is_template || parent.is_some() {
            self.check_nesting(kind, definition, parent);
        }
        let thing = self.add_thing(kind, name, parent);
        match parent {
            Some(parent) => self.define_inside(parent, name, Meaning::Thing(thing)),
            None => self.define(Space::Plain, name, Meaning::Thing(thing)),
        }
        if parent.is_none() && self.program.kinds[kind].applied_name.is_some() {
            self.define(Space::Called, name, Meaning::Thing(thing));
        }
        self.enter_lineage(thing, definition);
        self.add_layer(thing, definition);
    }

    pub(super) fn define_inside(&mut self, owner: ThingId, name: &Name, meaning: Meaning) {
        self.note_declaration(name.span, Symbol::Named(meaning));
        let names = self.scoped.entry(owner).or_default();
        match names.insert(name.text.clone(), (meaning, name.span)) {
            None | Some((Meaning::Removed(_), _)) => {}
            Some((_, first)) => self.report_twice(msg!("defined-twice", name = &name.text), first, name.span),
        }
    }

    fn check_nesting(&mut self, kind: KindId, definition: &Definition, parent: Option<ThingId>) {
        let kinds = &self.program.kinds;
        let outer = parent.map(|parent| self.program.things[parent].kind);
        let what = a_definition(&kinds[kind].name);
        let message = match (kinds[kind].parent, outer) {
            (Some(wanted), _) if Some(wanted) != outer => {
                msg!("belongs-inside", what = what, outer = a_definition(&kinds[wanted].name))
            }
            (None, Some(outer)) if !kinds[outer].one_at_a_time || kinds[kind].one_at_a_time => {
                msg!("cannot-stand-inside", what = what, outer = a_definition(&kinds[outer].name))
            }
            _ => return,
        };
        self.error(Code::Misplaced, definition.kind.span, message);
    }

    fn add_layer(&mut self, thing: ThingId, definition: &'a Definition) {
        self.layers.entry(thing).or_default().push(definition);
        if !self.waits_for_its_parent(thing, definition) {
            self.gather_nested(thing, definition);
        }
    }

    pub(super) fn gather_nested(&mut self, thing: ThingId, definition: &'a Definition) {
        let members: Vec<&Member> = definition.members.iter().filter(|&member| self.horizon.takes_in(member)).collect();
        limits::with_stack(|| self.gather_members(&members, Some(thing)));
    }

    fn change_definition(&mut self, change: &'a Definition, parent: Option<ThingId>) {
        let Some(thing) = self.existing(&change.kind, &change.path, parent) else { return };
        self.find_parent(thing, 0);
        self.claim_changes(thing, change);
        if change.is_template && !self.program.things[thing].is_template {
            let message = msg!("is-no-template", name = &self.program.things[thing].name);
            self.error(Code::WrongType, change.path[change.path.len() - 1].span, message);
        }
        if change.mode == Mode::Patch {
            self.check_likeness_of_patch(thing, change);
        }
        if change.mode == Mode::Replace {
            self.layers.remove(&thing);
            self.leave_lineage(thing);
            self.remove_nested(thing, change.kind.span.to(change.path[0].span));
        } else if let Some(first) = change.parameters.as_ref().and_then(|parameters| parameters.first()) {
            let error = Diagnostic::new(Code::Misplaced, first.name.span, msg!("patch-keeps-parameters"));
            self.report(error.hint(msg!("patch-keeps-parameters-hint")));
        }
        self.add_layer(thing, change);
    }

    /// Two mods that remove the same thing agree.
    fn is_removed_by_another_pack(&self, path: &[Name], mut outer: Option<ThingId>) -> bool {
        for name in path {
            let inner = |outer| Some(self.scoped.get(&outer)?.get(&name.text)?.0);
            match outer.map_or_else(|| self.sole_meaning(Space::Plain, name), inner) {
                Some(Meaning::Thing(thing)) => outer = Some(thing),
                Some(Meaning::Removed(removal)) => {
                    return self.sources.pack_of(removal) != self.sources.pack_of(name.span);
                }
                _ => break,
            }
        }
        false
    }

    fn claim_changes(&mut self, thing: ThingId, change: &'a Definition) {
        let head = change.kind.span.to(change.path[change.path.len() - 1].span);
        let part = |name: &str, overrules, span, says| Claim {
            part: Some(name.to_owned()),
            overrules,
            ..Claim::whole(span, says)
        };
        if change.mode == Mode::Replace {
            let says = Says::Definition(change, self.program.things[thing].parent);
            return self.claim(Claimed::Thing(thing), Claim::whole(head, says));
        }
        // Whatever a patch adds is lost if another mod replaces or removes the definition, or one around it.
        for outer in std::iter::successors(Some(thing), |&inner| self.program.things[inner].parent).collect::<Vec<_>>()
        {
            self.claim(Claimed::Thing(outer), part("", false, head, Says::Nothing));
        }
        for member in &change.members {
            let claim = match member {
                Member::Field { name, change, value } => {
                    part(&name.text, change.is_none(), name.span.to(value.span), Says::Value(value, Some(thing)))
                }
                Member::OwnHook { name, body, .. } if name.text == Hook::DO => {
                    part(Hook::DO, true, name.span, Says::Value(body, Some(thing)))
                }
                _ => continue,
            };
            self.claim(Claimed::Thing(thing), claim);
        }
    }

    /// The definition that a change is aimed at.
    fn existing(&mut self, kind_name: &Name, path: &[Name], parent: Option<ThingId>) -> Option<ThingId> {
        let kind = self.kind_named(kind_name)?;
        let found = self.follow_path(kind, path, parent)?;
        let thing = &self.program.things[found];
        if thing.kind != kind {
            let actual = a_definition(&self.program.kinds[thing.kind].name);
            let message = msg!(
                "definition-of-another-kind",
                name = &thing.name,
                actual = actual,
                wanted = a_definition(&kind_name.text)
            );
            self.error(Code::WrongType, kind_name.span, message);
            return None;
        }
        Some(found)
    }

    /// `kind` is that of the definition wanted, for the error if there is none.
    pub(super) fn follow_path(&mut self, kind: KindId, path: &[Name], mut found: Option<ThingId>) -> Option<ThingId> {
        for name in path {
            let meaning = match found {
                Some(outer) => self.inside(outer, name)?,
                None => self.resolve(Space::Plain, name, NameSort::Definition(kind))?,
            };
            let Meaning::Thing(thing) = meaning else {
                self.error(Code::WrongType, name.span, msg!("not-a-definition", name = &name.text));
                return None;
            };
            found = Some(thing);
        }
        found
    }

    fn inside(&mut self, outer: ThingId, name: &Name) -> Option<Meaning> {
        self.find_parent(outer, 0);
        if self.is_an_orphan(outer) {
            return None;
        }
        if self.is_cursor(name) {
            self.propose(Site::Name, self.nested_candidates(outer).collect());
        }
        let names = self.scoped.get(&outer);
        match names.and_then(|names| names.get(&name.text)) {
            Some(&(Meaning::Removed(removal), _)) => drop(self.report_removed(name, removal)),
            Some(&(meaning, _)) => {
                self.note_use(name, Symbol::Named(meaning));
                return Some(meaning);
            }
            None => {
                let message =
                    msg!("nothing-inside-called", outer = &self.program.things[outer].name, name = &name.text);
                let known = names.into_iter().flatten().map(|(name, _)| name.as_str());
                self.report(Diagnostic::new(Code::UnknownName, name.span, message).suggest(&name.text, known));
            }
        }
        None
    }

    fn remove(&mut self, id: ThingId, removal: Span) {
        let Thing { name, parent, .. } = &self.program.things[id];
        match parent.and_then(|parent| self.scoped.get_mut(&parent)) {
            Some(names) => {
                let entries = names.values_mut().filter(|entry| entry.0 == Meaning::Thing(id));
                entries.for_each(|entry| entry.0 = Meaning::Removed(removal));
            }
            None => self.retire(&name.clone(), Meaning::Thing(id), removal),
        }
        self.layers.remove(&id);
        self.note_removal(id, removal);
        self.remove_nested(id, removal);
        for child in self.children_of(id) {
            if self.program.things[child].is_a_copy {
                self.claim(Claimed::Thing(child), Claim::whole(removal, Says::Nothing));
                limits::with_stack(|| self.remove(child, removal));
            }
        }
    }

    fn remove_nested(&mut self, id: ThingId, removal: Span) {
        let nested: Vec<Meaning> = self.scoped.get(&id).into_iter().flatten().map(|(_, entry)| entry.0).collect();
        for meaning in nested {
            if let Meaning::Thing(inner) = meaning {
                self.remove(inner, removal);
            }
        }
    }

    /// Closes the gaps that removals left.
    fn number_things(&mut self) {
        for id in self.program.kinds.ids().filter(|&kind| !self.kinds[kind].layers.is_empty()).collect::<Vec<_>>() {
            let kind = &mut self.program.kinds[id];
            kind.things.retain(|thing| self.layers.contains_key(thing) && !self.program.things[*thing].is_template);
            for (position, &thing) in kind.things.iter().enumerate() {
                self.program.things[thing].position = position;
            }
            let kind = &self.program.kinds[id];
            if let [first, second, ..] = kind.things[..]
                && kind.one_at_a_time
                && self.program.level_kind() != Some(id)
            {
                let (first, second) = (self.program.things[first].span, self.program.things[second].span);
                let error = Diagnostic::new(Code::Duplicate, second, msg!("only-one-of-kind", kind = &kind.name));
                self.report(error.related(first, msg!("label-the-first")).hint(msg!("only-one-of-kind-hint")));
            }
        }
    }
}
