//! An article for each kind that a pack declares or adds to.

use indexmap::IndexMap;

use super::file::{ParsedFile, indexed, is_public};
use super::table;
use crate::compile::ir::Program;
use crate::compile::syntax::ast::{Declaration, Form, Kind, KindMember, Mode};
use crate::tools::markdown::code;

#[derive(Default)]
struct KindArticle {
    comments: Vec<String>,
    /// Sentences that follow from the declaration.
    facts: Vec<String>,
    fields: Vec<[String; 4]>,
    state: Vec<[String; 4]>,
    hooks: Vec<[String; 2]>,
    known_names: Vec<[String; 2]>,
}

pub fn articles(files: &[ParsedFile], program: &Program) -> String {
    let mut articles: IndexMap<&str, KindArticle> = IndexMap::new();
    for file in files {
        for declaration in &file.tree.declarations {
            if let Declaration::Kind(kind) = declaration
                && is_public(&kind.name)
            {
                articles.entry(&kind.name.text).or_default().add(kind, file, program);
            }
        }
    }
    articles.sort_keys();
    let written: Vec<(&str, String)> =
        articles.iter().map(|(name, article)| (*name, article.text())).filter(|(_, text)| !text.is_empty()).collect();
    let links: Vec<String> =
        written.iter().map(|(name, _)| format!("[{}](#{})", code(name), name.to_lowercase())).collect();
    let bodies = written.iter().map(|(name, text)| format!("### {}\n\n{text}", code(name)));
    [links.join(" · ")].into_iter().chain(bodies).collect::<Vec<_>>().join("\n\n")
}

impl KindArticle {
    fn add(&mut self, kind: &Kind, file: &ParsedFile, program: &Program) {
        self.comments.push(file.comment(kind.name.span));
        if kind.mode == Mode::New {
            self.add_types(kind, program);
        }
        for member in &kind.members {
            self.add_member(member, file);
        }
    }

    fn add_types(&mut self, kind: &Kind, program: &Program) {
        let Some(checked) = program.kinds.values().find(|checked| checked.span == Some(kind.name.span)) else { return };
        let set = kind.set.as_ref().map(|set| format!(", and {} is the set of them", code(&set.text)));
        self.facts.push(format!(
            "Its definitions have the type {}{}.",
            code(&checked.type_name),
            set.unwrap_or_default()
        ));
        if let Some(applied) = &checked.applied_name {
            self.facts.push(format!("They take parameters: with its arguments, one has the type {}.", code(applied)));
        }
        if let Some((made, set)) = &kind.makes {
            let (made, set) = (code(&made.text), code(&set.text));
            self.facts.push(format!("Each one made in play has the type {made}, and {set} holds all that ever were."));
        }
        if let Some(parent) = &kind.parent {
            let field = kind.set.as_ref().map(|set| format!(", which lists them as its {}", code(&set.text)));
            self.facts.push(format!("They stand inside their {}{}.", code(&parent.text), field.unwrap_or_default()));
        }
        if checked.one_at_a_time {
            self.facts.push(format!("One is played at a time, and {} stands for it.", code(&kind.name.text)));
        }
    }

    fn add_member(&mut self, member: &KindMember, file: &ParsedFile) {
        match member {
            KindMember::Field(field) if is_public(&field.name) => self.fields.push([
                match field.parameters.as_deref() {
                    None | Some([]) => code(&field.name.text),
                    Some(parameters) => code(&file.call(&field.name, parameters)),
                },
                file.quote(field.ty.span),
                field.default.as_ref().map_or("**required**".into(), |default| file.quote(default.span)),
                file.comment(field.name.span),
            ]),
            KindMember::State(variable) if is_public(&variable.name) => self.state.push([
                code(&indexed(variable)),
                file.quote(variable.ty.span),
                if variable.given { "given".into() } else { file.quote(variable.initial.as_ref().map(|it| it.span)) },
                file.comment(variable.name.span),
            ]),
            KindMember::Hook { name, parameters } if is_public(name) => {
                let call = if parameters.is_empty() { name.text.clone() } else { file.call(name, parameters) };
                self.hooks.push([code(&call), file.comment(name.span)]);
            }
            KindMember::Let(formula) if is_public(&formula.name) => {
                self.known_names.push([code(&file.signature(formula)), file.comment(formula.name.span)]);
            }
            KindMember::InForce(condition) => self.facts.push(match file.comment(condition.span) {
                comment if !comment.is_empty() => comment,
                _ if matches!(condition.form, Form::Bool(true)) => "Always in force.".into(),
                _ => format!("In force when {}.", file.quote(condition.span)),
            }),
            KindMember::Players { least, most, .. } => {
                let seats = if least == most { least.to_string() } else { format!("{least} to {most}") };
                self.facts.push(format!("They are the players, of whom {seats} play."));
            }
            _ => {}
        }
    }

    fn text(&self) -> String {
        let mut parts = self.comments.clone();
        parts.extend([
            self.facts.join(" "),
            table(["Field", "Type", "Default", "Meaning"], &self.fields),
            table(["State", "Type", "Starts at", "Meaning"], &self.state),
            table(["Hook", "When"], &self.hooks),
            table(["Known inside", "Meaning"], &self.known_names),
        ]);
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}
