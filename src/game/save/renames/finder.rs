//! Finds the heir of a stored name: what the same thing is called today, and in which pack.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::lines::{RenameLines, pack_today};
use super::trail::{Ending, Trail};
use crate::compile::ir::{Base, KindId, Storable, StorableName};
use crate::compile::pack::NamePath;
use crate::game::Content;
use crate::game::save::format::{PackRole, SavedPack};
use crate::source::limits;

/// What a stored name can be, going by where it stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum StoredSpace {
    Variable,
    /// A definition, of this kind if that is known.
    Thing(Option<KindId>),
    /// What was chosen: a definition or an option.
    Option,
    /// What stands before a dot: a kind or a definition.
    Parent,
    /// A definition as the language writes it, which is without its pack even in a mod. So are the three below.
    Id,
    Level,
    Kind,
    Setting,
}

impl StoredSpace {
    pub fn is_of_ids(self) -> bool {
        matches!(self, Self::Id | Self::Level | Self::Kind | Self::Setting)
    }

    pub fn is_of_things(self) -> bool {
        matches!(self, Self::Thing(_) | Self::Option | Self::Id | Self::Level)
    }
}

/// How a save holds a name, from the weakest way to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    Absent,
    /// Only in its history.
    Past,
    /// As the value of some state.
    Value,
    /// As state, or as something that has state.
    Owner,
}

/// The names that a save holds.
#[derive(Default)]
pub struct Holdings([HashMap<String, Presence>; 3]);

impl Holdings {
    fn shelf(space: StoredSpace) -> usize {
        match space {
            StoredSpace::Variable => 0,
            StoredSpace::Setting => 1,
            _ => 2,
        }
    }

    pub fn add(&mut self, space: StoredSpace, name: &str, presence: Presence) {
        let shelf = &mut self.0[Self::shelf(space)];
        match shelf.get_mut(name) {
            Some(known) if *known >= presence => return,
            Some(known) => *known = presence,
            None => drop(shelf.insert(name.into(), presence)),
        }
        if let Some((parent, _)) = name.rsplit_once('.')
            && name.matches('.').count() <= limits::NESTING
        {
            self.add(StoredSpace::Parent, parent, presence);
        }
    }

    pub fn presence(&self, space: StoredSpace, name: &str) -> Presence {
        self.0[Self::shelf(space)].get(name).copied().unwrap_or(Presence::Absent)
    }

    /// State that only the history holds was gone before the save was made.
    pub fn has(&self, space: StoredSpace, name: &str) -> bool {
        self.presence(space, name) > if space == StoredSpace::Variable { Presence::Past } else { Presence::Absent }
    }
}

pub struct Heir<'a> {
    pub name: StorableName<'a>,
    /// The ranks of the lines that led to it, the last first. Of two that end at one name, the later to come keeps it.
    pub moves: Vec<usize>,
    /// Every path that it has had since the save.
    pub paths: Vec<String>,
}

/// What a name has become, if anything is known of it.
#[derive(Clone)]
enum Fate<'a> {
    Unknown,
    Gone,
    Inherited(Rc<Heir<'a>>),
}

pub struct HeirFinder<'a> {
    pub(super) content: &'a Content,
    pub(super) lines: &'a RenameLines,
    pub(super) holdings: &'a Holdings,
    saved_packs: &'a [SavedPack],
    /// Today's names, by their paths.
    by_path: HashMap<&'a str, Vec<StorableName<'a>>>,
    /// The pack and the last word of each of today's names that has a parent.
    pub(super) nested: HashSet<(usize, &'a str)>,
    /// The kinds of which a save's state names every definition, since each has some state.
    stateful: HashSet<KindId>,
    fingerprints: Vec<OnceCell<String>>,
    fates: RefCell<HashMap<StoredSpace, HashMap<String, Fate<'a>>>>,
    is_tracing_a_move: Cell<bool>,
}

impl<'a> HeirFinder<'a> {
    pub fn new(
        content: &'a Content,
        lines: &'a RenameLines,
        holdings: &'a Holdings,
        saved_packs: &'a [SavedPack],
    ) -> Self {
        let (mut by_path, mut nested, mut stateful) = (HashMap::<_, Vec<_>>::new(), HashSet::new(), HashSet::new());
        for name in content.program.storable_names() {
            by_path.entry(name.path()).or_default().push(name);
            if let Some((_, word)) = name.path().rsplit_once('.') {
                nested.insert((content.sources.pack_of(name.span), word));
            }
        }
        for variable in content.program.variables.values() {
            if let Some(Base::Definition(kind)) = variable.owner {
                stateful.insert(kind);
            }
        }
        let (fingerprints, fates) = (vec![OnceCell::new(); content.packs.len()], RefCell::default());
        let is_tracing_a_move = Cell::new(false);
        Self {
            content,
            lines,
            holdings,
            saved_packs,
            by_path,
            nested,
            stateful,
            fingerprints,
            fates,
            is_tracing_a_move,
        }
    }

    pub fn heir(&self, space: StoredSpace, written: &str) -> Option<Rc<Heir<'a>>> {
        if let Fate::Inherited(heir) = self.fate(space, written) { Some(heir) } else { None }
    }

    /// Whether a name would be read as something of today, if it were left as it is.
    pub fn is_borne_today(&self, space: StoredSpace, written: &str) -> bool {
        let path = NamePath::parse(written).path();
        self.named(&path).any(|name| self.fits(space, name) && (space.is_of_ids() || name.stored == written))
    }

    pub(super) fn named(&self, path: &str) -> impl Iterator<Item = &StorableName<'a>> {
        self.by_path.get(path).into_iter().flatten()
    }

    pub(super) fn pack_of(&self, name: &StorableName) -> usize {
        self.content.sources.pack_of(name.span)
    }

    pub fn pack_name(&self, name: &StorableName) -> &'a str {
        &self.content.program.packs[self.pack_of(name)]
    }

    pub(super) fn fits(&self, space: StoredSpace, name: &StorableName) -> bool {
        match (space, name.what) {
            (StoredSpace::Thing(Some(wanted)), Storable::Thing(kind)) => kind == wanted,
            (StoredSpace::Level, Storable::Thing(kind)) => Some(kind) == self.content.program.level_kind(),
            (
                StoredSpace::Thing(None) | StoredSpace::Option | StoredSpace::Parent | StoredSpace::Id,
                Storable::Thing(_),
            )
            | (StoredSpace::Variable, Storable::Variable(_))
            | (StoredSpace::Option, Storable::Option)
            | (StoredSpace::Parent | StoredSpace::Kind, Storable::Kind)
            | (StoredSpace::Setting, Storable::Setting) => true,
            _ => false,
        }
    }

    /// Whether this is sure to be in what is being read, if it existed then. A legacy holds only what was handed on.
    pub(super) fn is_always_stored(&self, name: &StorableName) -> bool {
        let is_a_whole_save = !self.saved_packs.is_empty();
        match name.what {
            Storable::Variable(_) => is_a_whole_save,
            Storable::Thing(kind) => is_a_whole_save && self.stateful.contains(&kind),
            _ => false,
        }
    }

    /// What a parent that a line has moved something into is called today.
    pub(super) fn parent_today(&self, parent: &str) -> Option<&'a str> {
        // A line that moves a name into itself would be traced for ever.
        if self.is_tracing_a_move.replace(true) {
            return None;
        }
        let heir = self.heir(StoredSpace::Parent, parent);
        self.is_tracing_a_move.set(false);
        Some(heir?.name.path())
    }

    fn fate(&self, space: StoredSpace, written: &str) -> Fate<'a> {
        if let Some(known) = self.fates.borrow().get(&space).and_then(|fates| fates.get(written)) {
            return known.clone();
        }
        let is_too_deep = written.matches('.').count() > limits::NESTING;
        let fate = if is_too_deep { Fate::Unknown } else { self.find_fate(space, written) };
        self.fates.borrow_mut().entry(space).or_default().insert(written.into(), fate.clone());
        fate
    }

    /// A name follows its parent first, and then the lines about its own last word.
    fn find_fate(&self, space: StoredSpace, written: &str) -> Fate<'a> {
        let name = NamePath::parse(written);
        let under = |parent: Option<&Heir>| self.fate_under(space, written, &name, parent);
        if name.parent.is_empty() {
            return under(None);
        }
        // A parent may be of the same pack as what it holds, or of an earlier one.
        let own = name.pack.as_ref().map(|pack| self.fate(StoredSpace::Parent, &format!("{pack}::{}", name.parent)));
        let parent = match (own, self.fate(StoredSpace::Parent, &name.parent)) {
            (Some(own @ Fate::Inherited(_)), _) | (Some(own), Fate::Unknown) => own,
            (_, any) => any,
        };
        // A definition may have the name of a kind, whose state does not go where the definition goes.
        let is_of_a_kind = self.named(&name.parent).any(|parent| parent.what == Storable::Kind);
        let has_moved_as_a_kind = matches!(&parent, Fate::Inherited(heir) if heir.name.what == Storable::Kind);
        if is_of_a_kind
            && !has_moved_as_a_kind
            && let fate @ Fate::Inherited(_) = under(None)
        {
            return fate;
        }
        match parent {
            Fate::Inherited(parent) => under(Some(&parent)),
            Fate::Unknown | Fate::Gone => match under(None) {
                Fate::Inherited(heir) if heir.moves.is_empty() && matches!(parent, Fate::Gone) => Fate::Gone,
                fate => fate,
            },
        }
    }

    fn fate_under(&self, space: StoredSpace, written: &str, name: &NamePath, parent: Option<&Heir>) -> Fate<'a> {
        let packs = &self.content.program.packs;
        let follow = |declarer: usize, owner: Option<&str>| {
            let start = NamePath { pack: owner.map(String::from), ..name.clone() };
            Trail::new(self, space, written, declarer, parent).follow(start)
        };
        let mut candidates = Vec::new();
        let owner = name.pack.as_ref().map(|pack| pack_today(pack, self.content));
        for pack in (0..packs.len()).filter(|&pack| owner.is_none_or(|owner| owner == Some(pack))) {
            if let Some(ending) = follow(pack, Some(&packs[pack]))
                && (owner.is_some() || self.could_have_had(pack, space, written, &ending))
            {
                candidates.push((pack, ending));
            }
        }
        let given_up_by = match self.likeliest(space, candidates) {
            Some((_, Ending::Heir(heir))) => return Fate::Inherited(heir.into()),
            Some(_) if self.is_borne_today(space, written) => return Fate::Gone,
            Some((pack, Ending::Gone)) => Some(pack),
            None => None,
        };
        // A line may lead into another pack. And what no pack has or speaks of as its own, any pack may take over.
        let owner = name.pack.as_deref().map(|pack| owner.flatten().map_or(pack, |today| &packs[today]));
        for declarer in (0..packs.len()).filter(|&pack| given_up_by.is_none_or(|only| only == pack)) {
            if let Some(Ending::Heir(heir)) = follow(declarer, owner)
                && !heir.moves.is_empty()
                && !self.is_stored_with_its_pack(&heir, space, written)
            {
                return Fate::Inherited(heir.into());
            }
        }
        if given_up_by.is_some() { Fate::Gone } else { Fate::Unknown }
    }

    fn is_stored_with_its_pack(&self, heir: &Heir, space: StoredSpace, written: &str) -> bool {
        self.holdings.has(space, &format!("{}::{written}", self.pack_name(&heir.name)))
    }

    /// Whether a name that was stored without a pack can have been this pack's.
    fn could_have_had(&self, pack: usize, space: StoredSpace, written: &str, ending: &Ending) -> bool {
        let is_an_option = matches!(ending, Ending::Heir(heir) if heir.name.what == Storable::Option);
        if space.is_of_ids() || space == StoredSpace::Parent || is_an_option {
            return true;
        }
        let program = &self.content.program;
        let with_its_pack = format!("{}::{written}", program.packs[pack]);
        // One pack can have two things of one name, of which only the second is stored with its pack.
        let has_both = || {
            let has =
                |stored: &str| self.named(written).any(|name| self.pack_of(name) == pack && name.stored == stored);
            has(written) && has(&with_its_pack)
        };
        let game = self.saved_packs.iter().position(|saved| saved.role == PackRole::Game);
        let was_a_mod = match self.saved_pack(pack) {
            Some(saved) => Some(saved) > game,
            None => pack > program.main_pack,
        };
        !was_a_mod && (!self.holdings.has(space, &with_its_pack) || has_both())
    }

    /// The place of one of today's packs among those of the save.
    fn saved_pack(&self, pack: usize) -> Option<usize> {
        self.saved_packs.iter().position(|saved| pack_today(&saved.name, self.content) == Some(pack))
    }

    fn is_unchanged(&self, pack: usize) -> bool {
        let today = || self.fingerprints[pack].get_or_init(|| self.content.fingerprint(pack));
        self.saved_pack(pack).is_some_and(|saved| self.saved_packs[saved].fingerprint == *today())
    }

    /// Chooses among the packs, in load order, that may have had a name. A name without a pack belonged to the first
    /// pack that had it then, and that is the first that has it today unless there is a sign to the contrary.
    fn likeliest(&self, space: StoredSpace, mut candidates: Vec<(usize, Ending<'a>)>) -> Option<(usize, Ending<'a>)> {
        if candidates.len() < 2 {
            return candidates.pop();
        }
        let (first_pack, first) = &candidates[0];
        let Ending::Heir(first) = first else { return Some(candidates.swap_remove(0)) };
        let is_a_whole_save = !self.saved_packs.is_empty();
        let is_sure = || if is_a_whole_save { self.is_unchanged(*first_pack) } else { space == StoredSpace::Variable };
        let has_joined = is_a_whole_save && self.saved_pack(*first_pack).is_none();
        let is_likelier = |(pack, ending): &(usize, Ending)| {
            let Ending::Heir(heir) = ending else { return false };
            let are_alike = space == StoredSpace::Variable || heir.name.what == first.name.what;
            if !heir.moves.is_empty() {
                return first.moves.is_empty() && !(are_alike && is_sure());
            }
            let was_there = || self.is_always_stored(&heir.name) && self.is_unchanged(*pack);
            are_alike
                && space != StoredSpace::Parent
                && !space.is_of_ids()
                && (has_joined || (!is_sure() && was_there()))
        };
        let chosen = candidates[1..].iter().position(is_likelier).map_or(0, |at| at + 1);
        Some(candidates.swap_remove(chosen))
    }
}
