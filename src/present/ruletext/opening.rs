//! Tells how a level opens in tables: a row for each place, side or faction, and a column for each figure.
//!
//! A step that fits no cell is left to be told as a sentence, so nothing is lost.

use std::collections::BTreeMap;

use super::RuleWriter;
use super::term::{Named, Term};
use crate::compile::conventions::KnownField;
use crate::compile::ir::{Base, FunctionId, KindId, PhraseForm, Role, ThingId, ValueSource};
use crate::present::words::{Words, say};
use crate::source::SortCompactly;

#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// The state of the whole game, each with its label.
    pub figures: Vec<(Words, Words)>,
    /// The first row of each is its header.
    pub tables: Vec<Vec<Vec<Words>>>,
    /// What else happens, in whole sentences.
    pub rest: Vec<Words>,
}

#[derive(Clone, PartialEq)]
enum Column {
    State(ValueSource),
    /// What is put on the map, by the side that it belongs to.
    Pieces(Option<Term>),
}

/// The cells of one kind's table, by row and by the rank of the column. Each has its items, and how many of each.
#[derive(Default)]
struct Grid {
    columns: Vec<Column>,
    cells: BTreeMap<ThingId, BTreeMap<usize, Vec<(Words, i64)>>>,
}

impl Grid {
    fn cell(&mut self, row: ThingId, column: Column) -> &mut Vec<(Words, i64)> {
        let rank = self.columns.iter().position(|known| *known == column).unwrap_or_else(|| {
            self.columns.push(column);
            self.columns.len() - 1
        });
        self.cells.entry(row).or_default().entry(rank).or_default()
    }
}

impl RuleWriter<'_> {
    pub(super) fn thing_of(&self, term: &Term) -> Option<ThingId> {
        let &Term::Known(position, ty) = term else { return None };
        let Base::Definition(kind) = ty.base else { return None };
        self.program.thing(kind, position)
    }

    /// What an effect does, if that is only to fill some cells.
    pub(super) fn as_plain_changes(&mut self, effect: FunctionId, arguments: &[Term]) -> Option<Term> {
        if !self.is_unrolling || arguments.iter().any(|argument| argument.word().is_none()) {
            return None;
        }
        let (unphrased, body) = (self.unphrased.clone(), self.expand(effect, arguments));
        self.unphrased = unphrased;
        Some(body).filter(|body| !body.is_nothing() && self.is_tabular(body))
    }

    pub(super) fn is_tabular(&self, steps: &Term) -> bool {
        match steps {
            Term::Steps(steps) => steps.iter().all(|step| self.is_tabular(step)),
            Term::Change(state, None, value) => {
                let is_settled = !value
                    .has(&|part| matches!(part, Term::Symbol(_) | Term::Roll(_) | Term::If(..) | Term::Unknown(_)));
                is_settled
                    && match &state.arguments[..] {
                        [] => state.ty.is_number() && self.has_phrases(state.about),
                        [owner] => self.thing_of(owner).is_some() && self.has_phrase(state.about, PhraseForm::Label),
                        _ => false,
                    }
            }
            Term::Named(effect) => self.placing(effect).is_some(),
            _ => false,
        }
    }

    /// What an effect puts on the map, and where.
    fn placing(&self, effect: &Named) -> Option<(ThingId, ThingId)> {
        let (ValueSource::Function(id), Base::Made(kind), [what, place]) =
            (effect.source, effect.ty.base, &effect.arguments[..])
        else {
            return None;
        };
        let (what, place) = (self.thing_of(what)?, self.thing_of(place)?);
        let is_a_place = self.is_a_place(Base::Definition(self.program.things[place].kind));
        (self.program.functions[id].role == Role::Effect && self.program.things[what].kind == kind && is_a_place)
            .then_some((what, place))
    }

    /// Keeps the tables, and gives the steps that they do not hold.
    pub(super) fn tabulate(&mut self, steps: Term) -> Term {
        let (mut opening, mut grids, mut rest) = (Opening::default(), BTreeMap::<KindId, Grid>::new(), Vec::new());
        let steps = if let Term::Steps(steps) = steps { steps } else { vec![steps] };
        let mut at = 0;
        while let Some(step) = steps.get(at).filter(|_| self.pay_for(1, &rest)) {
            at += 1;
            match step {
                Term::Change(state, _, value)
                    if self.is_tabular(step) && !rest.iter().any(|earlier| changes(earlier, state)) =>
                {
                    let is_a_leaning = self.has_phrase(state.about, PhraseForm::Toward) && !state.arguments.is_empty();
                    let words = if is_a_leaning { self.toward(value) } else { self.value(value) };
                    match state.arguments.first().and_then(|owner| self.thing_of(owner)) {
                        Some(row) => {
                            *grids
                                .entry(self.program.things[row].kind)
                                .or_default()
                                .cell(row, Column::State(state.source)) = vec![(words, 1)]
                        }
                        None => {
                            let label = self
                                .phrase(state, PhraseForm::Label, &[])
                                .unwrap_or_else(|| self.noun_of(state))
                                .capitalised();
                            opening.figures.retain(|figure| figure.0 != label);
                            opening.figures.push((label, words));
                        }
                    }
                }
                Term::Named(effect)
                    if let Some((what, place)) = self.placing(effect)
                        && let Some((piece, notes)) = self.piece(what, effect.result, &steps[at..]) =>
                {
                    at += notes;
                    let column =
                        Column::Pieces(self.field_of(what, KnownField::Side).filter(|side| side.word().is_some()));
                    let cell = grids.entry(self.program.things[place].kind).or_default().cell(place, column);
                    match cell.iter_mut().find(|alike| alike.0 == piece) {
                        Some(alike) => alike.1 += 1,
                        None => cell.push((piece, 1)),
                    }
                }
                _ => rest.push(step.clone()),
            }
        }
        // The map comes first.
        let mut grids: Vec<_> = grids.into_iter().collect();
        grids.sort_compactly_by(|(kind, _)| !self.is_a_place(Base::Definition(*kind)));
        opening.tables = grids.into_iter().map(|(kind, grid)| self.table(kind, grid)).collect();
        self.opening = Some(opening);
        Term::steps(rest)
    }

    /// A piece, with what the next steps do to it, and how many they are. Gives none if those need a sentence.
    fn piece(&mut self, what: ThingId, symbol: Option<usize>, later: &[Term]) -> Option<(Words, usize)> {
        let mut piece = self.value(&self.known(what));
        let Some(symbol) = symbol else { return Some((piece, 0)) };
        let notes = later.iter().take_while(|step| step.mentions(symbol)).count();
        if !self.pay_for(1, later) || later[notes..].iter().any(|step| step.mentions(symbol)) {
            return None;
        }
        for step in &later[..notes] {
            let Term::Named(effect) = step else { return None };
            piece = say!(self, "with-details", name = piece, details = self.phrase(effect, PhraseForm::With, &[])?);
        }
        Some((piece, notes))
    }

    fn table(&mut self, kind: KindId, grid: Grid) -> Vec<Vec<Words>> {
        let mut order: Vec<usize> = (0..grid.columns.len()).collect();
        order.sort_compactly_by(|&rank| match &grid.columns[rank] {
            Column::State(source) => (None, source.span(self.program).start as i64),
            Column::Pieces(side) => (Some(side.is_none()), side.as_ref().and_then(Term::word).unwrap_or(0)),
        });
        let mut header = vec![self.noun_of_kind(kind, 1).capitalised()];
        header.extend(order.iter().map(|&rank| match &grid.columns[rank] {
            Column::State(source) => self.label(*source),
            Column::Pieces(Some(side)) => say!(self, "pieces-of", side = self.value(side)),
            Column::Pieces(None) => say!(self, "other-pieces"),
        }));
        let mut rows = vec![header];
        for (thing, mut cells) in grid.cells {
            let mut row = vec![self.value(&self.known(thing)).capitalised()];
            for rank in &order {
                let several = |(item, count): (Words, i64)| {
                    if count == 1 { item } else { say!(self, "several-of", what = item, count = count) }
                };
                row.push(self.list(cells.remove(rank).into_iter().flatten().map(several).collect(), "comma"));
            }
            rows.push(row);
        }
        rows
    }
}

/// Whether a step may change some state, in which case a later change must be told after it.
fn changes(step: &Term, state: &Named) -> bool {
    step.has(&|part| matches!(part, Term::Change(other, ..) if other.source == state.source))
}
