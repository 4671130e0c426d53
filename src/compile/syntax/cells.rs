//! Makes the trees of a sheet's cells, with the same keys for translators as if each row were written as a definition.

use pest::Parser as _;

use super::ast::{Expr, Form, Name, Sort, Wording};
use super::builder::TreeBuilder;
use super::relocate::{Move, Relocate};
use super::translatable::{has_words, key_of};
use super::{Grammar, Rule, errors, scan};
use crate::source::{Diagnostic, FileId, Span, name_from_id};

/// The id of a row, then the name of a column's field.
pub type CellPlace<'a> = [&'a str; 2];

pub struct CellParser<'d> {
    pub wordings: Vec<Wording>,
    pub diagnostics: &'d mut Vec<Diagnostic>,
}

impl CellParser<'_> {
    pub fn text(&mut self, text: &str, span: Span, place: CellPlace) -> Expr {
        if has_words(text) {
            self.note(Sort::Text, text.into(), span, place);
        }
        Expr { form: Form::Text(vec![text.into()], Vec::new(), span), span }
    }

    /// Notes the name that a row has from its id.
    pub fn note_implied_name(&mut self, id: &Name) {
        self.note(Sort::Name, name_from_id(&id.text), id.span, [&id.text, "name"]);
    }

    fn note(&mut self, sort: Sort, text: String, span: Span, place: CellPlace) {
        self.wordings.push(Wording { key: key_of(&place), sort, span, pieces: vec![text], placeholders: Vec::new() });
    }

    /// `is_verbatim` tells whether the file has this very text at `span`.
    pub fn expression(&mut self, code: &str, span: Span, is_verbatim: bool, place: CellPlace) -> Expr {
        let (file, mut found) = (FileId::default(), Vec::new());
        let scanned = scan::scan(file, code, &mut found);
        let is_scanned = found.is_empty();
        let mut builder = TreeBuilder::new(file, &scanned.text, &mut found);
        builder.place = place.map(str::to_owned).into();
        let mut value = match Grammar::parse(Rule::lone_value, &scanned.text) {
            _ if !is_scanned => None,
            Ok(mut pairs) => pairs.next().and_then(|pair| builder.expression(pair)),
            Err(error) => {
                builder.report(errors::explain(file, &scanned.text, 0, &error));
                None
            }
        };
        let mut wordings = builder.wordings;
        let to = move_into_cell(span, is_verbatim);
        value.relocate(to);
        wordings.relocate(to);
        self.wordings.append(&mut wordings);
        // One mistake is enough for a cell, and a mend for part of it would not fit a file that quotes it.
        let mistake = found.into_iter().next();
        self.diagnostics.extend(mistake.map(|mistake| Diagnostic {
            span: Some(span),
            related: Vec::new(),
            fix: None,
            ..mistake
        }));
        value.unwrap_or(Expr { form: Form::Invalid, span })
    }
}

/// Places a tree that was parsed from a cell's text alone.
fn move_into_cell(span: Span, is_verbatim: bool) -> Move {
    if is_verbatim { Move::Shift { file: span.file, by: span.start.into() } } else { Move::Onto(span) }
}

/// Reads `ordinances.comply` or `winter::sniper`. Gives none if the text is no such thing.
pub fn path(text: &str, span: Span, is_verbatim: bool) -> Option<Vec<Name>> {
    let pair = Grammar::parse(Rule::path, text).ok()?.next().filter(|pair| pair.as_str() == text)?;
    let mut no_mistakes = Vec::new();
    let mut names = TreeBuilder::new(FileId::default(), text, &mut no_mistakes).path(pair)?;
    names.relocate(move_into_cell(span, is_verbatim));
    Some(names)
}
