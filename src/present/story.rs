//! Tells a journal in plain lines, with only what one player may know.

use std::sync::Arc;

use indexmap::IndexMap;

use super::Narrator;
use super::words::{Words, say};
use crate::compile::ir::{Base, Type, ValueSource, VariableId};
use crate::game::turn::{Objection, Setback};
use crate::game::{Game, Happening, JournalEntry, Versions};
use crate::vm::Fault;

/// One line of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// How many headings it is under.
    pub depth: usize,
    /// Whether it opens a turn, a phase or an order.
    pub is_heading: bool,
    /// The words.
    pub text: String,
}

/// The depths of the headings of a turn, a phase and an order.
const TURN: usize = 0;
const PHASE: usize = 1;
pub(super) const ORDER: usize = 2;

impl Game {
    /// A mark for [`Game::story`]: all that has happened so far is before it.
    pub fn moment(&self) -> usize {
        self.journal.as_ref().map_or(0, |journal| self.moments_before_the_journal() + journal.entries().len())
    }

    /// The story that came with a save counts as one moment.
    fn moments_before_the_journal(&self) -> usize {
        usize::from(!self.timeline.origin().story.is_empty())
    }

    /// What has happened since a moment, as one player knows it, or with every secret if no player is given.
    pub fn story(&self, since: usize, player: Option<usize>) -> Vec<Line> {
        let Some(journal) = &self.journal else { return Vec::new() };
        let mut lines = if since == 0 { self.saved_story(player) } else { Vec::new() };
        let entries = journal.entries().get(since.saturating_sub(self.moments_before_the_journal())..);
        lines.extend(tell(&self.ruleset().narrator(), entries.unwrap_or_default(), player));
        lines
    }
}

/// The story of some entries, as one player knows it. With no viewer, every secret is told.
pub fn tell(narrator: &Narrator, entries: &[Arc<JournalEntry>], viewer: Option<usize>) -> Vec<Line> {
    let mut storyteller = Storyteller::new(narrator, viewer);
    if entries.iter().try_for_each(|entry| storyteller.hear(entry)).is_err() {
        storyteller.say(say!(narrator.language, "story-cut-short"));
    }
    storyteller.close(TURN);
    storyteller.lines
}

/// The key of the message that tells what became of an order.
pub fn setback_message(setback: Setback) -> &'static str {
    match setback {
        Setback::Dropped(Objection::CannotName(..) | Objection::Unmet) => "dropped-for-needs",
        Setback::Dropped(Objection::Repeat) => "dropped-as-a-repeat",
        Setback::Dropped(Objection::LacksAp { .. }) => "dropped-for-ap",
        Setback::Dropped(Objection::LacksMoney { .. }) => "dropped-for-money",
        Setback::Refused => "refused",
        Setback::Ignored => "ignored",
        Setback::Fallen(_) => "fallen",
    }
}

/// The depth of the section that a happening opens or ends.
pub(super) fn boundary(happening: &Happening) -> Option<usize> {
    match happening {
        Happening::TurnBegins(_) => Some(TURN),
        Happening::PhaseBegins { .. } => Some(PHASE),
        Happening::OrderBegins { .. } | Happening::OrderEnds => Some(ORDER),
        _ => None,
    }
}

/// How one number has changed in a section of the story.
struct NumberChange {
    subject: String,
    first: i64,
    last: i64,
}

pub(super) struct Storyteller<'a> {
    narrator: &'a Narrator<'a>,
    viewer: Option<usize>,
    pub lines: Vec<Line>,
    /// Headings with nothing under them yet.
    waiting: Vec<Line>,
    depth: usize,
    /// For each variable, the cells that have changed in this section, by their offsets.
    shifts: IndexMap<VariableId, IndexMap<usize, NumberChange>>,
}

impl<'a> Storyteller<'a> {
    pub fn new(narrator: &'a Narrator<'a>, viewer: Option<usize>) -> Self {
        Self { narrator, viewer, lines: Vec::new(), waiting: Vec::new(), depth: 0, shifts: IndexMap::new() }
    }

    pub fn hear(&mut self, entry: &JournalEntry) -> Result<(), Fault> {
        let (narrator, language, viewer) = (self.narrator, self.narrator.language, self.viewer);
        let words = |versions: &Versions| narrator.write(versions.read_by(viewer));
        // As a value in these messages, a name takes no article or preposition of its own.
        let text = |versions: &Versions| words(versions).map(|words| words.text);
        match &entry.happening {
            _ if !entry.audience.admits(viewer) => {}
            &Happening::TurnBegins(number) => self.open(TURN, say!(language, "turn", number = number)),
            Happening::PhaseBegins { rank, name, .. } => {
                self.open(PHASE, narrator.phase_title(*rank, words(name)?).into())
            }
            Happening::OrderBegins { side, order, .. } => {
                self.open(ORDER, say!(language, "labelled", label = text(side)?, value = text(order)?));
                // An order is worth a line even if nothing comes of it; a phase is not.
                self.lines.append(&mut self.waiting);
            }
            Happening::OrderEnds => self.close(ORDER),
            Happening::OrderFails { setback, side, order } => {
                self.say(say!(language, setback_message(*setback), side = text(side)?, what = text(order)?));
            }
            Happening::CannotGrant { side, demand } => {
                self.say(say!(language, "cannot-be-granted", side = text(side)?, what = text(demand)?));
            }
            Happening::Said(said) => self.say(words(said)?),
            &Happening::Changed { variable, offset, ref subject, old, new } => {
                let shifts = self.shifts.entry(variable).or_default();
                if let Some(shift) = shifts.get_mut(&offset) {
                    shift.last = new;
                } else {
                    let subject = subject.iter().map(text).collect::<Result<Vec<_>, _>>()?.join(" / ");
                    shifts.insert(offset, NumberChange { subject, first: old, last: new });
                }
            }
        }
        Ok(())
    }

    fn say(&mut self, words: Words) {
        self.lines.append(&mut self.waiting);
        self.lines.push(Line { depth: self.depth, is_heading: false, text: words.capitalised().text });
    }

    fn open(&mut self, depth: usize, title: Words) {
        self.close(depth);
        self.waiting.push(Line { depth, is_heading: true, text: title.capitalised().text });
        self.depth = depth + 1;
    }

    /// Ends the section of some depth, and tells how numbers have changed since the last heading.
    pub fn close(&mut self, depth: usize) {
        let language = self.narrator.language;
        for (id, shifts) in std::mem::take(&mut self.shifts) {
            let changes = self.listed(id, shifts.into_values().filter(|shift| shift.first != shift.last).collect());
            if !changes.is_empty() {
                let label = self.narrator.rule_writer().label(ValueSource::Variable(id));
                let line = say!(language, "labelled", label = label, value = language.list(changes, "comma"));
                self.say(say!(language, "sentence", words = line));
            }
        }
        self.waiting.retain(|heading| heading.depth < depth);
        self.depth = self.depth.min(depth);
    }

    /// Where many things drift by the same small step, they are counted and not named.
    fn listed(&self, id: VariableId, mut shifts: Vec<NumberChange>) -> Vec<Words> {
        let (variable, language) = (&self.narrator.program.variables[id], self.narrator.language);
        let shown = |number: String| {
            if variable.ty == Type::PERCENT { say!(language, "percent", number = number).text } else { number }
        };
        let drifting = |step: i64| shifts.iter().filter(|shift| shift.last - shift.first == step).count();
        let drifts: Vec<(i64, usize)> =
            [-1, 1].into_iter().map(|step| (step, drifting(step))).filter(|drift| drift.1 >= 4).collect();
        shifts.retain(|shift| drifts.iter().all(|drift| drift.0 != shift.last - shift.first));
        let named = |NumberChange { subject, first, last }: &NumberChange| -> Words {
            format!("{subject} {} → {}", shown(first.to_string()), shown(last.to_string())).trim_start().into()
        };
        let mut listed: Vec<Words> = shifts.iter().map(named).collect();
        if let Some(owner) = variable.owner.and_then(Base::kind).or(variable.indices.first().copied()) {
            let key = if shifts.is_empty() { "drift" } else { "drift-of-others" };
            for (step, count) in drifts {
                let things = self.narrator.rule_writer().kind_noun(owner, 2);
                listed.push(say!(language, key, step = shown(format!("{step:+}")), count = count, things = things));
            }
        }
        listed
    }
}
