//! Reads `picture:` and `backdrop:` in a definition.
//!
//! They are not fields, so rules cannot read them, translations leave them out, and a pack that has declared a field
//! of either name keeps its own.

use super::Checker;
use crate::compile::ir::{NamedPicture, ThingId};
use crate::compile::syntax::ast::{self, BinaryOp, Form, Name};
use crate::source::{Code, Diagnostic, msg};

pub(super) const PICTURE: &str = "picture";
pub(super) const BACKDROP: &str = "backdrop";

impl Checker<'_> {
    /// Gives false if the member is neither.
    pub(super) fn give_picture(
        &mut self,
        thing: ThingId,
        name: &Name,
        change: Option<BinaryOp>,
        value: &ast::Expr,
    ) -> bool {
        if ![PICTURE, BACKDROP].contains(&&*name.text) {
            return false;
        }
        if name.text == BACKDROP && !self.program.kinds[self.program.things[thing].kind].one_at_a_time {
            let error = Diagnostic::new(Code::Misplaced, name.span, msg!("backdrop-misplaced"));
            self.report(error.hint(msg!("backdrop-misplaced-hint")));
            return true;
        }
        let named = match (&value.form, change) {
            (Form::None, None) => None,
            (Form::Text(pieces, values, _), None) if values.is_empty() => {
                let (pack, path) = (self.sources.pack_of(name.span), pieces.concat());
                Some(NamedPicture { id: format!("{}/{path}", self.program.packs[pack]), path, span: value.span })
            }
            _ => {
                let message = if name.text == PICTURE { msg!("picture-is-a-path") } else { msg!("backdrop-is-a-path") };
                let hint = msg!("picture-is-a-path-hint", name = &name.text);
                self.report(Diagnostic::new(Code::WrongType, value.span, message).hint(hint));
                return true;
            }
        };
        let thing = &mut self.program.things[thing];
        *(if name.text == PICTURE { &mut thing.picture } else { &mut thing.backdrop }) = named;
        true
    }
}
