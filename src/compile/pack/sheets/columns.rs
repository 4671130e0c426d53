//! The fields that a sheet's headings can name, and how each reads its cells.
//!
//! A cell's tree, and whether it is a text to translate, depend on its field's type. Both are needed before the checker
//! runs, so this goes by the declarations of the kind as they are written.

use crate::compile::pack::Pack;
use crate::compile::syntax::ast::{Declaration, KindMember, Mode, Name, TypeForm, TypeName};

/// The texts that every definition may give, unless its kind declares a field of that name with another type.
const TEXTS: [&str; 4] = ["name", "text", "picture", "backdrop"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Text,
    Number,
    Percent,
    Truth,
    Set,
    Other,
}

pub struct Columns {
    fields: Vec<(String, Reading)>,
    /// The kind that its definitions must be nested in.
    pub outer: Option<String>,
}

impl Reading {
    fn of(ty: &TypeName) -> Self {
        match &ty.form {
            TypeForm::Range(..) => Self::Number,
            TypeForm::Collection { .. } => Self::Set,
            TypeForm::Named { name, .. } => match &*name.text {
                "Text" => Self::Text,
                "Int" => Self::Number,
                "Percent" => Self::Percent,
                "Bool" => Self::Truth,
                _ => Self::Other,
            },
        }
    }
}

impl Columns {
    /// Gives none if the last of the packs knows no such kind.
    pub fn of(kind: &Name, packs: &[Pack]) -> Option<Self> {
        let (own, mut columns) = (packs.len() - 1, None);
        let seen = packs.iter().enumerate().filter(|(at, _)| *at == own || packs[own].sees.contains(at));
        for declaration in seen.flat_map(|(_, pack)| &pack.files).flat_map(|file| &file.declarations) {
            let Declaration::Kind(declared) = declaration else { continue };
            if declared.name.text != kind.text {
                continue;
            }
            // A patch may stand before its kind, and a pack's own kind hides a dependency's.
            let columns = columns.get_or_insert_with(|| Self {
                fields: TEXTS.map(|name| (name.into(), Reading::Text)).into(),
                outer: None,
            });
            if declared.mode == Mode::New {
                columns.outer = declared.parent.as_ref().map(|outer| outer.text.clone());
            }
            columns.fields.extend(declared.members.iter().filter_map(|member| match member {
                KindMember::Field(field) => Some((field.name.text.clone(), Reading::of(&field.ty))),
                KindMember::State(state) => Some((state.name.text.clone(), Reading::of(&state.ty))),
                _ => None,
            }));
        }
        columns
    }

    /// The field that a heading names, whatever its letter case, and with spaces for `_` if need be.
    pub fn find(&self, heading: &str) -> Option<&(String, Reading)> {
        let loosely = heading.to_lowercase().replace(' ', "_");
        let exact = self.fields.iter().rfind(|(name, _)| name == heading);
        exact.or_else(|| self.fields.iter().rfind(|(name, _)| name.to_lowercase() == loosely))
    }
}
