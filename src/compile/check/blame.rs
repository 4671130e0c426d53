//! Moves an error from the pack in which it shows to the line of a later pack that causes it.
//!
//! The cause is found by experiment, so this needs no list of the ways in which one pack can break another: the game is
//! checked again with the later packs cut short, halving the range until one line makes the error appear.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use crate::compile::pack::Packs;
use crate::compile::syntax::ast::{Declaration, KindMember, Member};
use crate::source::{Code, Diagnostic, Sources, Span, limits, msg};

/// How many times a game is checked again at most. Errors with one cause share their trials.
const TRIALS: usize = 64;

/// A check reads only what starts before this place, if there is one.
#[derive(Clone, Copy, Default)]
pub struct Horizon(Option<Span>);

impl Horizon {
    pub fn takes_in(self, written: &impl Placed) -> bool {
        self.0.is_none_or(|end| written.place().is_none_or(|place| place < end))
    }
}

/// What a pack says that can be left out on its own.
pub trait Placed {
    /// The part to point at. It comes before the places of its members.
    fn place(&self) -> Option<Span>;
}

impl Placed for Declaration {
    fn place(&self) -> Option<Span> {
        Some(match self {
            Self::Kind(kind) => kind.name.span,
            Self::Function(function) => function.name.span,
            Self::Setting { name, .. } | Self::Tag(name) | Self::Enum { name, .. } | Self::Event { name, .. } => {
                name.span
            }
            Self::Test(test) => test.span,
            Self::Sheet(sheet) => sheet.span,
            Self::Flow { span, .. } => Span { end: span.start + "flow".len() as u32, ..*span },
            Self::Member(member) => member.place()?,
        })
    }
}

impl Placed for Member {
    fn place(&self) -> Option<Span> {
        Some(match self {
            Self::Field { name, value, .. } | Self::Set { name, value } => name.span.to(value.span),
            Self::Variable(variable) => variable.name.span,
            Self::HandOn(states) => states.first()?.span,
            Self::OwnHook { name, .. } => name.span,
            Self::Reaction(listener) | Self::Modifier(listener) => listener.target.span,
            Self::Offer(offer) => offer.option.name.span,
            Self::Definition(definition) => definition.kind.span.to(definition.path.last()?.span),
            Self::Removal { kind, path } => kind.span.to(path.last()?.span),
        })
    }
}

impl Placed for KindMember {
    fn place(&self) -> Option<Span> {
        match self {
            Self::Field(field) => Some(field.name.span),
            Self::State(variable) => Some(variable.name.span),
            Self::Hook { name, .. } => Some(name.span),
            Self::Let(formula) => Some(formula.name.span),
            _ => None,
        }
    }
}

fn add_places_inside(member: &Member, places: &mut Vec<Span>) {
    let Member::Definition(definition) = member else { return };
    for inner in &definition.members {
        places.extend(inner.place());
        limits::with_stack(|| add_places_inside(inner, places));
    }
}

/// The place of everything that a check can leave out, in load order.
fn all_places(packs: &Packs) -> Vec<Span> {
    let mut places = Vec::new();
    for declaration in packs.packs.iter().flat_map(|pack| &pack.files).flat_map(|file| &file.declarations) {
        places.extend(declaration.place());
        match declaration {
            Declaration::Kind(kind) => places.extend(kind.members.iter().filter_map(Placed::place)),
            Declaration::Member(member) => add_places_inside(member, &mut places),
            _ => {}
        }
    }
    for row in packs.packs.iter().flat_map(|pack| pack.sheets.values()).flat_map(|sheet| &sheet.rows).flatten() {
        places.extend(row.place());
        add_places_inside(row, &mut places);
    }
    places.sort();
    places
}

struct Trials<'a> {
    packs: &'a Packs,
    sources: &'a Sources,
    places: Vec<Span>,
    /// What was reported, by how many of the places were read.
    findings: BTreeMap<usize, BTreeSet<(Option<Span>, Code)>>,
}

impl Trials<'_> {
    /// Gives nothing once the trials are used up.
    fn appears(&mut self, error: &Diagnostic, places_read: usize) -> Option<bool> {
        if !self.findings.contains_key(&places_read) && self.findings.len() < TRIALS {
            let (horizon, mut found) = (Horizon(Some(self.places[places_read])), Vec::new());
            Checker { horizon, ..Checker::new(self.packs, self.sources, &mut found) }.run();
            self.findings.insert(places_read, found.iter().map(|found| (found.span, found.code)).collect());
        }
        Some(self.findings.get(&places_read)?.contains(&(error.span, error.code)))
    }

    /// Gives nothing for an error that its own pack has without the later ones.
    fn cause(&mut self, error: &Diagnostic) -> Option<Span> {
        let pack = self.sources.pack_of(error.span?);
        let mut without = self.places.partition_point(|&place| self.sources.pack_of(place) <= pack);
        let mut with = self.places.len();
        if without == with || self.appears(error, without)? {
            return None;
        }
        while with - without > 1 {
            let middle = without.midpoint(with);
            *(if self.appears(error, middle)? { &mut with } else { &mut without }) = middle;
        }
        Some(self.places[without])
    }
}

pub fn move_to_their_causes(diagnostics: &mut [Diagnostic], packs: &Packs, sources: &Sources) {
    let mut trials = None;
    // All that one line breaks in one way is told in the words of the first, and so becomes one error.
    let mut messages = BTreeMap::new();
    for error in diagnostics.iter_mut().filter(|diagnostic| diagnostic.is_error()) {
        let Some(span) = error.span.filter(|&span| sources.pack_of(span) + 1 < packs.packs.len()) else { continue };
        let start = || Trials { packs, sources, places: all_places(packs), findings: BTreeMap::new() };
        let Some(cause) = trials.get_or_insert_with(start).cause(error) else { continue };
        let pack = &packs.packs[sources.pack_of(span)].manifest.name;
        let message = msg!("breaks-another-pack", pack = pack, cause = &error.message);
        let message = messages.entry((cause, error.code)).or_insert(message).clone();
        // Most hints say how to mend the code that is broken, which is not the reader's.
        let hint = error.hint.take().filter(|_| matches!(error.code, Code::NotConstant | Code::Cycle));
        let moved = Diagnostic::new(error.code, cause, message).related(span, error.message.clone());
        *error = moved.hint(hint.unwrap_or_else(|| msg!("breaks-another-pack-hint")));
    }
}

/// Makes one diagnostic of those that say the same at one place, with all their related places.
pub fn merge_repeats(diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.sort_by(|one, other| (one.span, &one.message).cmp(&(other.span, &other.message)));
    diagnostics.dedup_by(|again, first| {
        let is_a_repeat = (again.span, &again.message) == (first.span, &first.message);
        if is_a_repeat && again.related != first.related {
            first.related.append(&mut again.related);
        }
        is_a_repeat
    });
}
