//! Checks the words by which a pack declares its playtest page.

use super::BodyChecker;
use crate::compile::ir::{Expr, Op, Role, SceneWord, Shape, TextSource, Type, ValueSource, empty_text};
use crate::compile::syntax::ast::{self, Name};
use crate::source::{Code, Span, msg};

/// The words of a scene, each with an example of its arguments.
pub const WORDS: [(&str, &str); 13] = [
    ("show_gauge", "heat"),
    ("show_figure", "d.unrest"),
    ("show_panel", "\"Factions\""),
    ("show_notice", "\"News\""),
    ("show_feature", "\"Bread\""),
    ("show_group", "\"Inner City\""),
    ("show_mark", "\"hidden\""),
    ("show_card", "thing"),
    ("show_place", "thing"),
    ("show_piece", "thing, 1"),
    ("show_border", "one, other"),
    ("show_owner", "player"),
    ("point_at", "thing"),
];

fn is_one_thing(ty: Type) -> bool {
    ty.shape == Shape::One && ty.base.kind().is_some()
}

impl<'a> BodyChecker<'_, 'a> {
    pub(super) fn scene_word(&mut self, name: &Name, written: &'a [ast::Expr], span: Span) -> Option<Expr> {
        let (_, example) = WORDS.into_iter().find(|word| word.0 == name.text)?;
        self.acts(span, |what| msg!("pure-cannot-show", what = what));
        let (word, values) = match (name.text.trim_start_matches("show_"), written) {
            (sort @ ("gauge" | "figure"), [number, label @ ..]) if label.len() < 2 => {
                let (source, values) = self.figure(number, label.first());
                (if sort == "gauge" { SceneWord::Gauge(source) } else { SceneWord::Figure(source) }, values)
            }
            ("panel", [title]) => (SceneWord::Panel, vec![self.expect(title, Type::TEXT)]),
            ("notice", [title]) => (SceneWord::Notice, vec![self.expect(title, Type::TEXT)]),
            ("feature", [title]) => (SceneWord::Feature, vec![self.expect(title, Type::TEXT)]),
            ("group", [group]) => (SceneWord::Group, vec![self.text_or_thing(group)]),
            ("mark", [text]) => (SceneWord::Mark, vec![self.expect(text, Type::TEXT)]),
            ("card", [thing]) => (SceneWord::Card, vec![self.one_thing(thing)]),
            ("place", [thing]) => (SceneWord::Place, vec![self.one_thing(thing)]),
            ("piece", [thing, count]) => (SceneWord::Piece, vec![self.one_thing(thing), self.expect(count, Type::INT)]),
            ("border", [one, other]) => (SceneWord::Border, vec![self.one_thing(one), self.one_thing(other)]),
            ("border", [one, other, kind]) => {
                (SceneWord::Border, vec![self.one_thing(one), self.one_thing(other), self.text_or_thing(kind)])
            }
            ("point_at", [target]) => self.pointer(target),
            ("owner", [player]) => {
                let ty = self.checker.player_type(span).maybe();
                (SceneWord::Owner, vec![self.expect(player, ty)])
            }
            _ => {
                self.abandon(written, span);
                let hint = msg!("write-this-call", name = &name.text, values = example);
                return Some(self.mistake(Code::WrongArguments, span, msg!("not-the-right-arguments"), hint));
            }
        };
        let template = self.checker.template(vec![String::new(); values.len() + 1], TextSource::Scene(word));
        Some(Expr::new(Op::Say(template, values, None), Type::NOTHING, span))
    }

    pub(super) fn one_thing(&mut self, written: &'a ast::Expr) -> Expr {
        let thing = self.some_value(written, None);
        if thing.ty.is_mistaken() || is_one_thing(thing.ty) {
            return thing;
        }
        let message = msg!("one-thing-expected", found = self.checker.describe(thing.ty));
        self.mistake(Code::WrongType, thing.span, message, None)
    }

    fn text_or_thing(&mut self, written: &'a ast::Expr) -> Expr {
        let value = self.some_value(written, None);
        if is_one_thing(value.ty) || value.ty.is_mistaken() || value.ty == Type::TEXT {
            return value;
        }
        let message = msg!("text-or-thing-expected", found = self.checker.describe(value.ty));
        self.mistake(Code::WrongType, value.span, message, None)
    }

    /// A thing, or the arguments of what a number is read from.
    fn pointer(&mut self, written: &'a ast::Expr) -> (SceneWord, Vec<Expr>) {
        let mut target = self.pure(|| msg!("pure-figure"), |body| body.some_value(written, None));
        if let (true, (Some(source), arguments)) = (target.ty.is_number(), self.source_of(&target)) {
            return (SceneWord::Pointer(Some(source)), [target].into_iter().chain(arguments).collect());
        }
        if !target.ty.is_mistaken() && !is_one_thing(target.ty) {
            let message = msg!("cannot-be-pointed-at", found = self.checker.describe(target.ty));
            target = self.mistake(Code::WrongType, target.span, message, msg!("cannot-be-pointed-at-hint"));
        }
        (SceneWord::Pointer(None), vec![target])
    }

    /// What a number is read from, with the arguments, if that is one name.
    fn source_of(&self, number: &Expr) -> (Option<ValueSource>, Vec<Expr>) {
        match &number.op {
            Op::Read(place) => (Some(ValueSource::Variable(place.variable)), place.path.clone()),
            Op::Call(id, arguments)
                if self.checker.program.functions[*id].role != Role::Effect
                    && arguments.iter().all(|one| !one.ty.is_wide()) =>
            {
                (Some(ValueSource::Function(*id)), arguments.clone())
            }
            _ => (None, Vec::new()),
        }
    }

    /// The number, its label, then the arguments of what it was read from, so that the page can ask why.
    fn figure(&mut self, number: &'a ast::Expr, label: Option<&'a ast::Expr>) -> (Option<ValueSource>, Vec<Expr>) {
        let number = self.pure(|| msg!("pure-figure"), |body| body.number(number, None));
        let (source, arguments) = self.source_of(&number);
        let label = match label {
            Some(label) => self.expect(label, Type::TEXT),
            None if source.is_some() || number.ty.is_mistaken() => {
                Expr::new(Op::Text(empty_text(), Vec::new()), Type::TEXT, number.span)
            }
            None => self.mistake(
                Code::WrongArguments,
                number.span,
                msg!("figure-needs-label"),
                msg!("figure-needs-label-hint"),
            ),
        };
        (source, [number, label].into_iter().chain(arguments).collect())
    }
}
