//! Attaches each `phrase` to what it stands before, with the names that it may use.

use std::collections::HashMap;

use super::body::{Context, Job};
use super::{Checker, parameter};
use crate::compile::ir::{Base, Parameter, PhraseForm, Role, Shape, Type, tag_kind};
use crate::compile::syntax::ast;
use crate::source::{Code, Diagnostic, Span, all_of, msg, quoted};

/// What a phrase is about.
struct Topic {
    parameters: Vec<Parameter>,
    ty: Type,
    is_a_field: bool,
    is_an_effect: bool,
}

impl Topic {
    fn forms(&self) -> Vec<PhraseForm> {
        let mut forms = match (self.ty.shape, self.ty.base) {
            (_, Base::Nothing) if self.is_an_effect => return vec![PhraseForm::Main, PhraseForm::With],
            (_, Base::Nothing) => return vec![PhraseForm::Main],
            (Shape::One, Base::Bool) => vec![PhraseForm::Main, PhraseForm::Not, PhraseForm::With, PhraseForm::Without],
            (Shape::One, Base::Int | Base::Percent) => {
                vec![
                    PhraseForm::Main,
                    PhraseForm::More,
                    PhraseForm::Less,
                    PhraseForm::Toward,
                    PhraseForm::Least,
                    PhraseForm::None,
                ]
            }
            _ => vec![
                PhraseForm::Main,
                PhraseForm::Is,
                PhraseForm::Not,
                PhraseForm::With,
                PhraseForm::Without,
                PhraseForm::Aim,
            ],
        };
        if self.ty.shape == Shape::Set {
            forms.extend([PhraseForm::More, PhraseForm::Less]);
        }
        if self.ty.shape != Shape::One {
            forms.extend([PhraseForm::None, PhraseForm::Some]);
        }
        forms.push(PhraseForm::Label);
        if self.is_a_field {
            forms.extend([PhraseForm::Rule, PhraseForm::Always, PhraseForm::Never]);
        }
        forms
    }
}

impl<'a> Checker<'a> {
    pub(super) fn attach_phrases(&mut self) {
        let subjects = self.subjects();
        let packs = self.packs;
        for phrase in packs.packs.iter().flat_map(|pack| &pack.files).flat_map(|file| &file.phrases) {
            // What a later pack has replaced or removed takes its phrases with it.
            if let Some(subject) = subjects.get(&phrase.about) {
                self.attach_phrase(phrase, subject);
            }
        }
    }

    fn subjects(&self) -> HashMap<Span, Topic> {
        let (program, mut subjects) = (&self.program, HashMap::new());
        let noun = || Topic { parameters: Vec::new(), ty: Type::NOTHING, is_a_field: false, is_an_effect: false };
        subjects.extend(program.kinds.values().filter_map(|kind| Some((kind.span?, noun()))));
        subjects.extend(program.kinds[tag_kind()].things.iter().map(|&tag| (program.things[tag].span, noun())));
        for function in program.functions.values() {
            let ty = match function.role {
                Role::Formula | Role::Let => function.returns,
                Role::Effect | Role::Runner => Type::NOTHING,
                _ => continue,
            };
            subjects.insert(
                function.span,
                Topic {
                    parameters: function.parameters().into(),
                    ty,
                    is_a_field: false,
                    is_an_effect: function.role == Role::Effect,
                },
            );
        }
        for field in program.fields.values().filter(|field| Some(field.span) != program.kinds[field.kind].span) {
            if let Some(reader) = field.made_reader.or(field.reader) {
                let parameters = program.functions[reader].parameters().into();
                subjects.insert(field.span, Topic { parameters, ty: field.ty, is_a_field: true, is_an_effect: false });
            }
        }
        for variable in program.variables.values() {
            let owner = variable.owner.map(|owner| parameter("self", owner.one(), variable.span));
            let index = |&kind| {
                parameter(&program.kinds[kind].name.to_lowercase(), Base::Definition(kind).one(), variable.span)
            };
            let parameters = owner.into_iter().chain(variable.indices.iter().map(index)).collect();
            subjects.insert(
                variable.span,
                Topic { parameters, ty: variable.ty, is_a_field: variable.owner.is_some(), is_an_effect: false },
            );
        }
        subjects
    }

    fn attach_phrase(&mut self, phrase: &'a ast::Phrase, subject: &Topic) {
        let (forms, span) = (subject.forms(), phrase.text.span);
        let written = phrase.form.as_ref().map_or("", |form| &form.text);
        let Some(&form) = forms.iter().find(|form| form.word() == written) else {
            let known = || forms[1..].iter().map(|form| form.word());
            let hint = if forms.len() == 1 {
                msg!("phrase-has-one-form")
            } else {
                msg!("phrase-forms", forms = all_of(known().map(quoted)))
            };
            let place = phrase.form.as_ref().map_or(span, |form| form.span);
            let error = Diagnostic::new(Code::Misplaced, place, msg!("unknown-phrase-form", written = written));
            return self.report(error.suggest(written, known()).or_hint(hint));
        };
        let mut parameters = subject.parameters.clone();
        let mut add = |name: &str, ty: Type| parameters.push(parameter(name, ty, span));
        match form {
            PhraseForm::More | PhraseForm::Less | PhraseForm::Least if subject.ty.is_number() => {
                add("amount", subject.ty)
            }
            PhraseForm::Toward => {
                add("amount", subject.ty);
                add("side", self.player_type(span).one());
            }
            PhraseForm::Main
            | PhraseForm::Label
            | PhraseForm::None
            | PhraseForm::Some
            | PhraseForm::Always
            | PhraseForm::Never => {}
            PhraseForm::Rule => add("value", subject.ty),
            _ if subject.ty == Type::BOOL || subject.is_an_effect => {}
            _ => add("value", subject.ty.base.one()),
        }
        let function = self.function("phrase".into(), Role::Phrase, &parameters, Type::TEXT, span);
        self.jobs.insert(function, Job::new(&phrase.text, Context::default()));
        if let Some(first) = self.program.phrases.insert((phrase.about, form), function) {
            self.report_twice(msg!("phrase-given-twice"), self.program.functions[first].span, span);
        }
    }
}
