//! What each name means, as seen from each pack.

use std::collections::{HashMap, HashSet};

use super::Checker;
use super::index::Symbol;
use crate::compile::ir::{Base, EventId, FunctionId, KindId, SettingId, ThingId, VariableId};
use crate::compile::syntax::ast::Name;
use crate::source::{Code, Diagnostic, Span};

/// Names in different spaces do not clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Plain,
    Called,
    Type,
    Kind,
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    Thing(ThingId),
    Variable(VariableId),
    Setting(SettingId),
    Function(FunctionId),
    /// The set of all things of this type.
    All(Base),
    Chosen(KindId),
    Type(Base),
    Kind(KindId),
    Event(EventId),
    Removed(Span),
}

#[derive(Clone, Copy)]
struct Entry {
    pack: usize,
    is_private: bool,
    meaning: Meaning,
    span: Span,
}

#[derive(Default)]
pub struct Names {
    spaces: [HashMap<String, Vec<Entry>>; 5],
    /// Names whose declaration has an error: their uses are not reported.
    pub broken: HashSet<String>,
}

/// A mistake that needs no further report.
pub struct Reported;

impl Checker<'_> {
    pub(super) fn define(&mut self, space: Space, name: &Name, meaning: Meaning) {
        self.define_as(space, name, meaning, false);
    }

    pub(super) fn define_as(&mut self, space: Space, name: &Name, meaning: Meaning, is_private: bool) {
        if name.pack.is_some() {
            let error = Diagnostic::new(Code::Misplaced, name.span, "a new name belongs to its own pack");
            self.report(error.hint(format!("write just `{}`, or use `patch` to change another pack's", name.text)));
        }
        self.note_declaration(name.span, Symbol::Named(meaning));
        let pack = self.sources.pack_of(name.span);
        let entries = self.names.spaces[space as usize].entry(name.text.clone()).or_default();
        match entries.iter().find(|entry| entry.pack == pack).map(|entry| entry.span) {
            Some(other) => {
                let what = format!("`{}` is defined", name.text);
                self.report_twice(what, other.min(name.span), other.max(name.span));
                // Its uses may mean either one.
                self.names.broken.insert(name.text.clone());
            }
            None => entries.push(Entry { pack, is_private, meaning, span: name.span }),
        }
    }

    /// Makes every name of something an error to use.
    pub(super) fn retire(&mut self, name: &str, meaning: Meaning, removal: Span) {
        let entries = self.names.spaces.iter_mut().filter_map(|space| space.get_mut(name)).flatten();
        for entry in entries.filter(|entry| entry.meaning == meaning) {
            entry.meaning = Meaning::Removed(removal);
        }
    }

    pub(super) fn pack_sees(&self, pack: usize, other: usize) -> bool {
        pack == other || self.packs.packs[pack].sees.contains(&other)
    }

    fn can_use(&self, pack: usize, entry: &Entry) -> bool {
        entry.pack == pack || (!entry.is_private && self.pack_sees(pack, entry.pack))
    }

    /// The entries that a name can mean, less those that a nearer pack hides.
    fn candidates(&self, space: Space, name: &Name) -> Vec<Entry> {
        let pack = self.sources.pack_of(name.span);
        let entries = self.names.spaces[space as usize].get(&name.text).map_or(&[][..], Vec::as_slice);
        let usable = || entries.iter().filter(|entry| self.can_use(pack, entry));
        let fits = |entry: &&Entry| match &name.pack {
            Some(written) => self.program.packs[entry.pack] == *written,
            None => !usable().any(|nearer| nearer.pack != entry.pack && self.pack_sees(nearer.pack, entry.pack)),
        };
        usable().filter(fits).copied().collect()
    }

    /// All that could be written in place of a name. One that two packs have comes with its pack.
    pub(super) fn usable_names(&self, space: Space, place: &Name) -> impl Iterator<Item = (String, Meaning)> {
        self.names.spaces[space as usize].keys().flat_map(move |text| {
            let entries = self.candidates(space, &Name { text: text.clone(), ..place.clone() });
            let is_alone = entries.len() == 1;
            entries.into_iter().filter(|entry| !matches!(entry.meaning, Meaning::Removed(_))).map(move |entry| {
                let name = if is_alone { text.clone() } else { format!("{}::{text}", self.program.packs[entry.pack]) };
                (name, entry.meaning)
            })
        })
    }

    pub(super) fn sole_meaning(&self, space: Space, name: &Name) -> Option<Meaning> {
        if let [entry] = self.candidates(space, name)[..] { Some(entry.meaning) } else { None }
    }

    pub(super) fn knows(&self, space: Space, name: &Name) -> bool {
        !self.candidates(space, name).is_empty()
    }

    /// Gives none, and reports nothing, if the name is unknown.
    pub(super) fn find(&mut self, space: Space, name: &Name) -> Result<Option<Meaning>, Reported> {
        match self.candidates(space, name)[..] {
            [] => Ok(None),
            [Entry { meaning: Meaning::Removed(removal), .. }] => Err(self.report_removed(name, removal)),
            [entry] => {
                self.note_use(name, Symbol::Named(entry.meaning));
                Ok(Some(entry.meaning))
            }
            [one, other, ..] => {
                let (text, first, second) =
                    (&name.text, &self.program.packs[one.pack], &self.program.packs[other.pack]);
                let message = format!("both `{first}` and `{second}` have something called `{text}`");
                let error = Diagnostic::new(Code::AmbiguousName, name.span, message);
                self.report(error.hint(format!("write `{first}::{text}` or `{second}::{text}`")));
                Err(Reported)
            }
        }
    }

    pub(super) fn report_removed(&mut self, name: &Name, removal: Span) -> Reported {
        let message = format!("`{}` is used here, but it has been removed", name.text);
        self.report(
            Diagnostic::new(Code::UnknownName, name.span, message)
                .related(removal, "removed here")
                .hint("drop the removal, or `replace` what uses it"),
        );
        Reported
    }

    /// Reports the name if it is unknown. `what` is the sort of thing expected.
    pub(super) fn resolve(&mut self, space: Space, name: &Name, what: &str) -> Option<Meaning> {
        self.propose_names(space, name, what);
        let found = self.find(space, name).ok()?;
        if found.is_none() {
            self.report_unknown(space, name, what, &[]);
        }
        found
    }

    pub(super) fn report_unknown(&mut self, space: Space, name: &Name, what: &str, also_known: &[String]) {
        if self.names.broken.contains(&name.text) {
            return;
        }
        let (pack, text) = (self.sources.pack_of(name.span), &name.text);
        let names = &self.names.spaces[space as usize];
        let mut error = Diagnostic::new(Code::UnknownName, name.span, format!("there is no {what} called `{text}`"));
        let seen_packs = || self.packs.packs[pack].sees.iter().chain([&pack]).map(|&at| &*self.program.packs[at]);
        if let Some(written) = name.pack.as_ref().filter(|written| !seen_packs().any(|seen| seen == *written)) {
            error.message = format!("this pack does not depend on one called `{written}`");
            error = error.suggest(written, seen_packs());
        } else if let Some(entry) = names.get(text).and_then(|entries| entries.first()) {
            let owner = &self.program.packs[entry.pack];
            error = error.hint(match (entry.is_private, self.pack_sees(pack, entry.pack)) {
                (true, _) => format!("the pack `{owner}` has one, but keeps it private"),
                (_, true) => format!("the pack `{owner}` has one: write `{owner}::{text}`"),
                (_, false) => format!("the pack `{owner}` has one: add it to the dependencies in pack.toml"),
            });
        }
        // Looking for a near name is slow, and nobody reads that far.
        if self.diagnostics.len() > 200 {
            return self.report(error);
        }
        let usable = names.iter().filter(|(_, entries)| entries.iter().any(|entry| self.can_use(pack, entry)));
        let error = error.suggest(text, usable.map(|(name, _)| name).chain(also_known).map(String::as_str));
        self.report(error);
    }

    /// A mod's names always carry their pack, since another mod may come with the same. So does a name that hides one.
    pub(super) fn qualify_stored_names(&mut self) {
        let (program, mut seen) = (&mut self.program, HashSet::new());
        let mut qualify = |kind: Option<KindId>, name: &mut String, span: Span| {
            let pack = self.sources.pack_of(span);
            if !seen.insert((kind, name.clone())) || pack > self.packs.main {
                *name = format!("{}::{name}", self.packs.packs[pack].manifest.name);
            }
        };
        for &id in program.kinds.values().flat_map(|kind| &kind.things) {
            let thing = &mut program.things[id];
            qualify(Some(thing.kind), &mut thing.stored_name, thing.span);
        }
        for id in program.variables.ids() {
            let variable = &mut program.variables[id];
            qualify(None, &mut variable.full_name, variable.span);
        }
    }

    pub(super) fn warn_of_shadowing(&mut self) {
        let mut warnings = Vec::new();
        for (name, entries) in self.names.spaces.iter().flatten() {
            for entry in entries.iter().filter(|entry| !entry.is_private) {
                let hidden = |other: &&Entry| {
                    other.pack != entry.pack
                        && self.can_use(entry.pack, other)
                        && !matches!(other.meaning, Meaning::Removed(_))
                };
                let Some(other) = entries.iter().find(hidden) else { continue };
                let owner = &self.program.packs[other.pack];
                let message = format!("the pack `{owner}` already has something called `{name}`");
                let hint = "to change that one, use `patch` or `replace`; else rename this one";
                warnings.push(Diagnostic::new(Code::Shadowing, entry.span, message).label("this hides it").hint(hint));
            }
        }
        // The order of a hash map does not show: diagnostics are sorted before anyone sees them.
        self.diagnostics.extend(warnings);
    }
}
