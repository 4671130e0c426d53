//! What a definition's field now is, as the cell of a sheet would say it.
//!
//! `fronde sheet` writes that. A cell of a `patch sheet` that says the same is passed over, so that it neither freezes a
//! formula, nor loses a translation, nor meets another mod's change. Both go by how values are written, and run nothing.

use super::Checker;
use super::lineage::Layer;
use crate::compile::ir::{Base, FieldId, Shape, ThingId, Type};
use crate::compile::syntax::ast::{self, BinaryOp, FieldNote, Form, Name};
use crate::source::{Span, name_from_id};

/// Each time that a definition or what it inherits from has given a field or adjusted it, in order.
pub type FieldsAsWritten<'a> = Vec<(FieldId, &'a Name, Option<BinaryOp>, &'a ast::Expr)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Number(i64),
    Percent(i64),
    Text(String),
    /// Names, or the entries of a tally.
    Members(Vec<String>),
    /// Any other expression.
    Code(String),
}

impl Standing {
    fn as_code(&self) -> Option<String> {
        Some(match self {
            Self::Number(number) => number.to_string(),
            Self::Percent(number) => format!("{number}%"),
            Self::Text(_) => return None,
            Self::Members(members) => format!("[{}]", members.join(", ")),
            Self::Code(code) => code.clone(),
        })
    }

    pub fn as_cell(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Members(members) if !members.is_empty() => members.join(", "),
            _ => self.as_code().unwrap_or_default(),
        }
    }

    fn adjusted(self, operator: BinaryOp, by: Self) -> Option<Self> {
        let sign = if operator == BinaryOp::Add { 1 } else { -1 };
        Some(match (self, by) {
            (Self::Number(one), Self::Number(other)) => Self::Number(one + sign * other),
            (Self::Percent(one), Self::Percent(other)) => Self::Percent(one + sign * other),
            (Self::Members(mut members), Self::Members(others)) => {
                members.retain(|member| !others.contains(member));
                members.extend(others.into_iter().filter(|_| operator == BinaryOp::Add));
                Self::Members(members)
            }
            (one, other) => {
                let grouped = |side: &Self| {
                    side.as_code().map(|code| {
                        if code.contains(' ') && !code.starts_with('[') { format!("({code})") } else { code }
                    })
                };
                Self::Code(format!("{} {} {}", grouped(&one)?, operator.spelling(), grouped(&other)?))
            }
        })
    }

    fn is_the_same_as(&self, other: &Self) -> bool {
        let (one, other) = (self.as_cell(), other.as_cell());
        let signs = |cell: &str| cell.split_whitespace().collect::<String>();
        if matches!(self, Self::Text(_)) { one.trim() == other.trim() } else { signs(&one) == signs(&other) }
    }
}

fn spelt(name: &Name) -> String {
    name.pack.as_ref().map_or(name.text.clone(), |pack| format!("{pack}::{}", name.text))
}

fn plain(value: &ast::Expr) -> Option<Standing> {
    let named = |item: &ast::Expr| if let Form::Name(name) = &item.form { Some(spelt(name)) } else { None };
    Some(match &value.form {
        &Form::Number(number) => Standing::Number(number),
        &Form::Percent(number) => Standing::Percent(number),
        Form::Negate(inner) => match inner.form {
            Form::Number(number) => Standing::Number(-number),
            Form::Percent(number) => Standing::Percent(-number),
            _ => return None,
        },
        Form::Bool(truth) => Standing::Code(truth.to_string()),
        Form::None => Standing::Code("none".into()),
        Form::Name(name) => Standing::Code(spelt(name)),
        Form::Text(pieces, values, _) if values.is_empty() => Standing::Text(pieces.concat()),
        Form::List(items) => Standing::Members(items.iter().map(named).collect::<Option<_>>()?),
        Form::Tally(entries) => {
            Standing::Members(entries.iter().map(|(count, name)| format!("{count} {}", spelt(name))).collect())
        }
        _ => return None,
    })
}

impl Checker<'_> {
    fn as_written(&self, value: &ast::Expr, ty: Type) -> Option<Standing> {
        let code = || self.sources.cell_at(value.span).map_or(self.sources.text(value.span), |cell| &cell.text);
        match plain(value) {
            Some(text @ Standing::Text(_)) => Some(text),
            // A cell has no way to write a text that is worked out.
            _ if ty.base == Base::Text => None,
            plain => plain.or_else(|| Some(Standing::Code(code().into()))),
        }
    }

    /// The value of a field that a definition does not give, if that is plain.
    fn by_default(&self, thing: ThingId, id: FieldId) -> Option<Standing> {
        let (field, notes, thing) = (&self.program.fields[id], &self.fields[id], &self.program.things[thing]);
        if self.program.kinds[field.kind].naming == field.reader && field.default.is_none() {
            return Some(Standing::Text(name_from_id(&thing.name)));
        }
        if matches!(notes.note, Some(FieldNote::From(_) | FieldNote::Named)) {
            return None;
        }
        if let Some(written) = notes.written_default {
            return plain(written);
        }
        field.state.and(field.default)?;
        Some(match (field.ty.shape, field.ty.base) {
            (Shape::Set, _) => Standing::Members(Vec::new()),
            (Shape::Maybe, _) => Standing::Code("none".into()),
            (_, Base::Int) => Standing::Number(field.bounds.map_or(0, |bounds| 0.clamp(bounds.least, bounds.most))),
            (_, Base::Percent) => Standing::Percent(0),
            (_, Base::Bool) => Standing::Code("false".into()),
            _ => return None,
        })
    }

    fn standing(
        &self,
        thing: ThingId,
        field: FieldId,
        written: &FieldsAsWritten,
        counts: impl Fn(Span) -> bool,
    ) -> Option<Standing> {
        let steps = written.iter().filter(|step| step.0 == field && counts(step.1.span));
        steps.fold(self.by_default(thing, field), |so_far, &(_, _, change, value)| {
            let value = self.as_written(value, self.program.fields[field].ty)?;
            match change {
                Some(operator) => so_far?.adjusted(operator, value),
                None => Some(value),
            }
        })
    }

    /// What other mods say does not count, since the sheet was written without them.
    pub(super) fn is_an_unchanged_cell(
        &mut self,
        thing: ThingId,
        name: &Name,
        value: &ast::Expr,
        written: &FieldsAsWritten,
    ) -> bool {
        let pack = self.sources.pack_of(value.span);
        let field = self
            .sources
            .cell_at(value.span)
            .and_then(|_| self.field(self.program.things[thing].kind, &name.text, name.span));
        let is_unchanged = field.is_some_and(|field| {
            let now = self.as_written(value, self.program.fields[field].ty);
            // A mod's sheet may have been written before the mod had its other changes, or after.
            let is_of_a_mod = self.sources.pack_of(self.program.things[thing].span) != pack;
            [false, is_of_a_mod].into_iter().any(|leaves_its_own_out| {
                let counts = |other| self.pack_sees(pack, other) && !(leaves_its_own_out && other == pack);
                let before = self.standing(thing, field, written, |span| counts(self.sources.pack_of(span)));
                before.zip(now.as_ref()).is_some_and(|(before, now)| before.is_the_same_as(now))
            })
        });
        self.unchanged_cells.extend(is_unchanged.then_some(name.span.to(value.span)));
        is_unchanged
    }

    /// Tells the index where a child's fields come from, and what all fields are if it asks.
    pub(super) fn note_standing(&mut self, thing: ThingId, layers: &[Layer], written: &FieldsAsWritten) {
        let Some(index) = &self.index else { return };
        let fields = self.program.kinds[self.program.things[thing].kind].fields.iter().filter(|_| index.wants_cells);
        let cell = |&field: &FieldId| Some(((thing, field), self.standing(thing, field, written, |_| true)?));
        let cells: Vec<_> = fields.filter(|&&field| self.can_be_given(field)).filter_map(cell).collect();
        let is_inherited =
            |span: Span| layers.iter().any(|layer| layer.owner != thing && layer.written.span.contains(span));
        let stands = |at: usize| !written[at + 1..].iter().any(|later| later.0 == written[at].0 && later.2.is_none());
        let inherited = (0..written.len()).filter(|&at| is_inherited(written[at].1.span) && stands(at));
        let inherited: Vec<_> = inherited.map(|at| (written[at].0, written[at].3.span)).collect();
        if let Some(index) = &mut self.index {
            index.cells.extend(cells);
            index.inherited.extend((!inherited.is_empty()).then_some((thing, inherited)));
        }
    }
}
