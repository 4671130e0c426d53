//! What each name means, as seen from each pack.

use std::collections::{HashMap, HashSet};

use super::Checker;
use super::index::Symbol;
use super::name_sort::NameSort;
use crate::compile::ir::{Base, EventId, FunctionId, KindId, SettingId, Thing, ThingId, Variable, VariableId};
use crate::compile::syntax::ast::Name;
use crate::source::{Code, Diagnostic, Span, msg};

/// Names in different spaces do not clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Plain,
    Called,
    Type,
    Kind,
    Event,
}

impl Space {
    /// The words of the language that can stand where a name of this space does.
    fn keywords(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &["true", "false", "none", "break", "return"],
            Self::Called => &["not", "sum", "all", "first", "list", "say", "return"],
            Self::Type => &["Tag"],
            Self::Kind => &["on", "effect", "kind", "enum", "tag", "fn", "let", "var", "setting", "event"],
            Self::Event => &[],
        }
    }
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

/// What one pack means by a name.
#[derive(Clone, Copy)]
struct Binding {
    pack: usize,
    is_private: bool,
    is_added: bool,
    meaning: Meaning,
    span: Span,
}

#[derive(Default)]
pub struct Names {
    spaces: [HashMap<String, Vec<Binding>>; 5],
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
            let error = Diagnostic::new(Code::Misplaced, name.span, msg!("new-name-with-pack"));
            self.report(error.hint(msg!("new-name-with-pack-hint", name = &name.text)));
        }
        self.note_declaration(name.span, Symbol::Named(meaning));
        let (pack, is_added) = (self.sources.pack_of(name.span), self.is_added(&name.text, name.span));
        let bindings =
            self.names.spaces[space as usize].entry(name.text.clone()).or_insert_with(|| Vec::with_capacity(1));
        match bindings.iter().find(|binding| binding.pack == pack).map(|binding| binding.span) {
            Some(other) => {
                let what = msg!("defined-twice", name = &name.text);
                self.report_twice(what, other.min(name.span), other.max(name.span));
                // Its uses may mean either one.
                self.names.broken.insert(name.text.clone());
            }
            None => bindings.push(Binding { pack, is_private, is_added, meaning, span: name.span }),
        }
    }

    /// Makes every name of something an error to use.
    pub(super) fn retire(&mut self, name: &str, meaning: Meaning, removal: Span) {
        let bindings = self.names.spaces.iter_mut().filter_map(|space| space.get_mut(name)).flatten();
        for binding in bindings.filter(|binding| binding.meaning == meaning) {
            binding.meaning = Meaning::Removed(removal);
        }
    }

    pub(super) fn pack_sees(&self, pack: usize, other: usize) -> bool {
        pack == other || self.packs.packs[pack].sees.contains(&other)
    }

    fn can_use(&self, pack: usize, binding: &Binding) -> bool {
        binding.pack == pack || (!binding.is_private && self.pack_sees(pack, binding.pack))
    }

    /// The bindings that a name can mean, less those that a nearer pack hides.
    fn candidates(&self, space: Space, name: &Name) -> Vec<Binding> {
        let pack = self.sources.pack_of(name.span);
        let bindings = self.names.spaces[space as usize].get(&name.text).map_or(&[][..], Vec::as_slice);
        let usable = || bindings.iter().filter(|binding| self.can_use(pack, binding));
        let gives_way = || self.has_an_own_binding(space, name) || self.has_a_rival(space, name);
        let fits = |binding: &&Binding| match &name.pack {
            Some(written) => self.program.packs[binding.pack] == *written,
            None if binding.is_added && binding.pack != pack && gives_way() => false,
            None => !usable().any(|nearer| {
                let can_hide = !nearer.is_added || binding.is_added || nearer.pack == pack;
                can_hide && nearer.pack != binding.pack && self.pack_sees(nearer.pack, binding.pack)
            }),
        };
        usable().filter(fits).copied().collect()
    }

    /// Whether a name has a meaning in this space that was not added.
    pub(super) fn has_an_own_binding(&self, space: Space, name: &Name) -> bool {
        let (pack, bindings) = (self.sources.pack_of(name.span), self.names.spaces[space as usize].get(&name.text));
        bindings.into_iter().flatten().any(|binding| !binding.is_added && self.can_use(pack, binding))
    }

    /// All that could be written in place of a name. One that two packs have comes with its pack.
    pub(super) fn usable_names(&self, space: Space, place: &Name) -> impl Iterator<Item = (String, Meaning)> {
        self.names.spaces[space as usize].keys().flat_map(move |text| {
            let bindings = self.candidates(space, &Name { text: text.clone(), ..place.clone() });
            let is_alone = bindings.len() == 1;
            bindings.into_iter().filter(|binding| !matches!(binding.meaning, Meaning::Removed(_))).map(move |binding| {
                let name =
                    if is_alone { text.clone() } else { format!("{}::{text}", self.program.packs[binding.pack]) };
                (name, binding.meaning)
            })
        })
    }

    pub(super) fn sole_meaning(&self, space: Space, name: &Name) -> Option<Meaning> {
        if let [binding] = self.candidates(space, name)[..] { Some(binding.meaning) } else { None }
    }

    /// The pack that declares what a name means.
    pub(super) fn home_of(&self, space: Space, name: &Name) -> Option<usize> {
        if let [binding] = self.candidates(space, name)[..] { Some(binding.pack) } else { None }
    }

    pub(super) fn knows(&self, space: Space, name: &Name) -> bool {
        !self.candidates(space, name).is_empty()
    }

    /// Gives none, and reports nothing, if the name is unknown.
    pub(super) fn find(&mut self, space: Space, name: &Name) -> Result<Option<Meaning>, Reported> {
        match self.candidates(space, name)[..] {
            [] => Ok(None),
            [Binding { meaning: Meaning::Removed(removal), .. }] => Err(self.report_removed(name, removal)),
            [binding] => {
                self.note_use(name, Symbol::Named(binding.meaning));
                Ok(Some(binding.meaning))
            }
            [one, other, ..] => {
                let (text, first, second) =
                    (&name.text, &self.program.packs[one.pack], &self.program.packs[other.pack]);
                let message = msg!("name-in-two-packs", first = first, second = second, name = text);
                let error = Diagnostic::new(Code::AmbiguousName, name.span, message);
                self.report(error.hint(msg!("name-in-two-packs-hint", first = first, name = text, second = second)));
                Err(Reported)
            }
        }
    }

    pub(super) fn report_removed(&mut self, name: &Name, removal: Span) -> Reported {
        // Of the use and the removal, the one in the later pack is the mistake.
        let error = if self.sources.pack_of(removal) > self.sources.pack_of(name.span) {
            Diagnostic::new(Code::UnknownName, removal, msg!("removed-but-used", name = &name.text))
                .related(name.span, msg!("label-still-used-here"))
        } else {
            Diagnostic::new(Code::UnknownName, name.span, msg!("used-but-removed", name = &name.text))
                .related(removal, msg!("label-removed-here"))
        };
        self.report(error.hint(msg!("used-but-removed-hint")));
        Reported
    }

    /// Reports the name if it is unknown.
    pub(super) fn resolve(&mut self, space: Space, name: &Name, sort: NameSort) -> Option<Meaning> {
        self.propose_names(space, name, sort);
        let found = self.find(space, name).ok()?;
        if found.is_none() {
            self.report_unknown(space, name, sort, &[]);
        }
        found
    }

    pub(super) fn report_unknown(&mut self, space: Space, name: &Name, sort: NameSort, also_known: &[String]) {
        if self.names.broken.contains(&name.text) {
            return;
        }
        let (pack, text) = (self.sources.pack_of(name.span), &name.text);
        // It may well be a row of a sheet that could not be read.
        let has_lost_rows = |other: &usize| self.packs.packs[*other].sheets.values().any(|sheet| sheet.rows.is_none());
        if matches!(space, Space::Plain | Space::Called)
            && self.packs.packs[pack].sees.iter().chain([&pack]).any(has_lost_rows)
        {
            return;
        }
        let names = &self.names.spaces[space as usize];
        let mut error = Diagnostic::new(Code::UnknownName, name.span, sort.lacks(text, &self.program));
        let seen_packs = || self.packs.packs[pack].sees.iter().chain([&pack]).map(|&at| &*self.program.packs[at]);
        if let Some(written) = name.pack.as_ref().filter(|written| !seen_packs().any(|seen| seen == *written)) {
            error.message = msg!("qualifier-not-a-dependency", written = written);
            error = error.suggest(written, seen_packs());
        } else if let Some(binding) = names.get(text).and_then(|bindings| bindings.first()) {
            let owner = &self.program.packs[binding.pack];
            error = error.hint(match (binding.is_private, self.pack_sees(pack, binding.pack)) {
                (true, _) => msg!("name-is-private", owner = owner),
                (_, true) => msg!("name-needs-its-pack", owner = owner, name = text),
                (_, false) => msg!("name-needs-a-dependency", owner = owner),
            });
        }
        match (space, &**text) {
            (Space::Called, "mod") => return self.report(error.or_hint(msg!("mod-is-an-operator"))),
            (Space::Kind, "template") => return self.report(error.or_hint(msg!("template-needs-a-kind"))),
            _ => {}
        }
        // Looking for a near name is slow, and nobody reads that far.
        if self.diagnostics.len() > 200 {
            return self.report(error);
        }
        let usable = names.iter().filter(|(_, bindings)| bindings.iter().any(|binding| self.can_use(pack, binding)));
        let known: Vec<&str> = usable.map(|(name, _)| name).chain(also_known).map(String::as_str).collect();
        let error = self.suggest_english(error, text, &[&known, space.keywords()].concat());
        self.report(error.suggest(text, known));
    }

    /// In a save, a mod's names carry their pack, since another mod may have the same. So does a name that hides one,
    /// and one that was added, which leaves the bare name to the pack that had it first.
    pub(super) fn qualify_stored_names(&mut self) {
        let mut seen = HashSet::new();
        let mut qualified = |checker: &Self, kind: Option<KindId>, name: &str, span: Span, is_added: bool| {
            let pack = checker.sources.pack_of(span);
            let is_bare = !is_added && seen.insert((kind, name.to_owned())) && pack <= checker.packs.main;
            if is_bare { name.to_owned() } else { format!("{}::{name}", checker.program.packs[pack]) }
        };
        for id in self.program.kinds.values().flat_map(|kind| kind.things.clone()).collect::<Vec<_>>() {
            let Thing { kind, ref stored_name, span, .. } = self.program.things[id];
            let is_added = self.is_added(stored_name, span);
            self.program.things[id].stored_name = qualified(self, Some(kind), stored_name, span, is_added);
        }
        for id in self.program.variables.ids() {
            let Variable { ref name, ref full_name, owner, span, .. } = self.program.variables[id];
            let is_added = self.is_added(full_name, span)
                || owner.and_then(Base::kind).is_some_and(|kind| self.is_added_member(kind, name, span));
            self.program.variables[id].full_name = qualified(self, None, full_name, span, is_added);
        }
        for id in self.program.kinds.ids() {
            let kind = &self.program.kinds[id];
            if let Some(span) = kind.span.filter(|_| kind.is_private) {
                self.program.kinds[id].name = qualified(self, Some(id), &kind.name, span, true);
            }
        }
    }

    pub(super) fn warn_of_shadowing(&mut self) {
        let mut warnings = Vec::new();
        for (name, bindings) in self.names.spaces.iter().flatten() {
            for binding in bindings.iter().filter(|binding| !binding.is_private) {
                let hidden = |other: &&Binding| {
                    other.pack != binding.pack
                        && !other.is_added
                        && self.can_use(binding.pack, other)
                        && !matches!(other.meaning, Meaning::Removed(_))
                };
                let Some(other) = bindings.iter().find(hidden) else { continue };
                let owner = &self.program.packs[other.pack];
                let message = msg!("name-hides-another", owner = owner, name = name);
                let hint = msg!("name-hides-another-hint");
                warnings.push(
                    Diagnostic::new(Code::Shadowing, binding.span, message).label(msg!("label-hides-it")).hint(hint),
                );
            }
        }
        // The order of a hash map does not show: diagnostics are sorted before anyone sees them.
        self.diagnostics.extend(warnings);
    }
}
