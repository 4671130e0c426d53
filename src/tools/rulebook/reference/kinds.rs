//! An article for each kind that a pack declares or adds to.

use indexmap::IndexMap;

use super::file::{ParsedFile, indexed, is_public};
use super::table;
use crate::compile::ir::Program;
use crate::compile::syntax::ast::{Declaration, Form, Kind, KindMember, Mode};
use crate::present::words::Language;
use crate::source::{Message, msg};
use crate::tools::markdown::code;

#[derive(Default)]
struct KindArticle {
    comments: Vec<String>,
    /// Sentences that follow from the declaration.
    facts: Vec<Message>,
    fields: Vec<[String; 4]>,
    state: Vec<[String; 4]>,
    hooks: Vec<[String; 2]>,
    known_names: Vec<[String; 2]>,
}

pub fn articles(files: &[ParsedFile], program: &Program, language: &Language) -> String {
    let mut articles: IndexMap<&str, KindArticle> = IndexMap::new();
    for file in files {
        for declaration in &file.tree.declarations {
            if let Declaration::Kind(kind) = declaration
                && is_public(&kind.name)
            {
                articles.entry(&kind.name.text).or_default().add(kind, file, program, language);
            }
        }
    }
    articles.sort_keys();
    let written: Vec<(&str, String)> = articles
        .iter()
        .map(|(name, article)| (*name, article.text(language)))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let links: Vec<String> =
        written.iter().map(|(name, _)| format!("[{}](#{})", code(name), name.to_lowercase())).collect();
    let bodies = written.iter().map(|(name, text)| format!("### {}\n\n{text}", code(name)));
    [links.join(" · ")].into_iter().chain(bodies).collect::<Vec<_>>().join("\n\n")
}

impl KindArticle {
    fn add(&mut self, kind: &Kind, file: &ParsedFile, program: &Program, language: &Language) {
        self.comments.push(file.comment(kind.name.span));
        if kind.mode == Mode::New {
            self.add_types(kind, program);
        }
        for member in &kind.members {
            self.add_member(member, file, language);
        }
    }

    fn add_types(&mut self, kind: &Kind, program: &Program) {
        let Some(checked) = program.kinds.values().find(|checked| checked.span == Some(kind.name.span)) else { return };
        let (ty, set) = (code(&checked.type_name), kind.set.as_ref().map(|set| code(&set.text)));
        self.facts.push(match &set {
            Some(set) => msg!("reference-type-and-set", ty = ty, set = set),
            None => msg!("reference-type-alone", ty = ty),
        });
        self.facts
            .extend(checked.applied_name.as_ref().map(|applied| msg!("reference-applied-type", ty = code(applied))));
        if let Some((made, all)) = &kind.makes {
            self.facts.push(msg!("reference-made-type", ty = code(&made.text), set = code(&all.text)));
        }
        self.facts.extend(kind.parent.as_ref().map(|parent| match &set {
            Some(set) => msg!("reference-parent-and-field", parent = code(&parent.text), field = set),
            None => msg!("reference-parent", parent = code(&parent.text)),
        }));
        if checked.one_at_a_time {
            self.facts.push(msg!("reference-one-at-a-time", name = code(&kind.name.text)));
        }
    }

    fn add_member(&mut self, member: &KindMember, file: &ParsedFile, language: &Language) {
        match member {
            KindMember::Field(field) if is_public(&field.name) => self.fields.push([
                match field.parameters.as_deref() {
                    None | Some([]) => code(&field.name.text),
                    Some(parameters) => code(&file.call(&field.name, parameters)),
                },
                file.quote(field.ty.span),
                field.default.as_ref().map_or_else(
                    || format!("**{}**", language.tell(&msg!("reference-required"))),
                    |default| file.quote(default.span),
                ),
                file.comment(field.name.span),
            ]),
            KindMember::State(variable) if is_public(&variable.name) => self.state.push([
                code(&indexed(variable)),
                file.quote(variable.ty.span),
                if variable.given {
                    language.tell(&msg!("reference-given"))
                } else {
                    file.quote(variable.initial.as_ref().map(|it| it.span))
                },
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
                comment if !comment.is_empty() => Message::verbatim(comment),
                _ if matches!(condition.form, Form::Bool(true)) => msg!("reference-always-in-force"),
                _ => msg!("reference-in-force-when", condition = file.quote(condition.span)),
            }),
            KindMember::Players { least, most, .. } if least == most => {
                self.facts.push(msg!("reference-players", seats = least.to_string()))
            }
            KindMember::Players { least, most, .. } => {
                self.facts.push(msg!("reference-range-of-players", least = least.to_string(), most = most.to_string()));
            }
            _ => {}
        }
    }

    fn text(&self, language: &Language) -> String {
        let mut parts = self.comments.clone();
        parts.extend([
            self.facts.iter().map(|fact| language.tell(fact)).collect::<Vec<_>>().join(" "),
            table(
                language,
                [msg!("reference-field"), msg!("reference-type"), msg!("reference-default"), msg!("reference-meaning")],
                &self.fields,
            ),
            table(
                language,
                [
                    msg!("reference-state"),
                    msg!("reference-type"),
                    msg!("reference-starts-at"),
                    msg!("reference-meaning"),
                ],
                &self.state,
            ),
            table(language, [msg!("reference-hook"), msg!("reference-when")], &self.hooks),
            table(language, [msg!("reference-known-inside"), msg!("reference-meaning")], &self.known_names),
        ]);
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}
