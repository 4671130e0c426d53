//! A pack's reference: the names that it offers to designers, with their comments, as Markdown.
//!
//! It is written from the syntax tree, so types and defaults read as their author wrote them.

mod comments;
mod file;
mod kinds;

use indexmap::IndexMap;

use crate::compile::syntax::ast::{Declaration, Definition, Function, FunctionForm, Member, Mode, Variable};
use crate::game::Content;
use crate::present::words::Language;
use crate::source::{Message, msg};
use crate::tools::markdown::{self, code, line, text_with_code};
use file::{ParsedFile, is_public};

/// The rows of every table but those of the kinds.
#[derive(Default)]
struct Tables {
    enums: Vec<[String; 3]>,
    tags: Vec<[String; 2]>,
    /// By the name of their kind.
    definitions: IndexMap<String, Vec<String>>,
    state: Vec<[String; 5]>,
    effects: Vec<[String; 4]>,
    formulas: Vec<[String; 3]>,
    events: Vec<[String; 3]>,
    menus: Vec<[String; 3]>,
    settings: Vec<[String; 5]>,
}

/// The reference of the main pack, which must have no error.
pub fn reference(content: &Content, language: &Language) -> String {
    let manifest = &content.packs[content.program.main_pack].0;
    let files = ParsedFile::all_of(content);
    let mut tables = Tables::default();
    for file in &files {
        for declaration in &file.tree.declarations {
            tables.add(declaration, file, content);
        }
    }
    let mut sections = vec![(msg!("reference-kinds"), kinds::articles(&files, &content.program, language))];
    sections.extend(tables.sections(language));
    let sections: Vec<_> = sections
        .into_iter()
        .filter(|(_, body)| !body.is_empty())
        .map(|(title, body)| (language.tell(&title), body))
        .collect();

    let mut parts = vec![
        format!("<!-- {} -->", language.tell(&msg!("reference-is-generated"))),
        format!("# {}", language.tell(&msg!("reference-title", pack = code(&manifest.name)))),
        line(&text_with_code(&manifest.description)),
    ];
    parts.extend(files.iter().map(ParsedFile::opening));
    let link = |(title, _): &(String, String)| format!("[{title}](#{})", title.to_lowercase());
    parts.push(sections.iter().map(link).collect::<Vec<_>>().join(" · "));
    parts.extend(sections.iter().map(|(title, body)| format!("## {title}\n\n{body}")));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

impl Tables {
    fn add(&mut self, declaration: &Declaration, file: &ParsedFile, content: &Content) {
        match declaration {
            Declaration::Enum { name, variants } if is_public(name) => {
                let variants: Vec<String> = variants.iter().map(|variant| code(&variant.text)).collect();
                self.enums.push([code(&name.text), variants.join(", "), file.comment(name.span)]);
            }
            Declaration::Tag(name) if is_public(name) => self.tags.push([code(&name.text), file.comment(name.span)]),
            Declaration::Setting { name, ty, value, .. } if is_public(name) => self.settings.push([
                code(&name.text),
                file.quote(ty.as_ref().map(|ty| ty.span)),
                file.quote(value.span),
                file.comment(name.span),
                file.name(),
            ]),
            Declaration::Event { name, parameters, is_menu } if is_public(name) => {
                let row = [code(&file.call(name, parameters)), file.comment(name.span), file.name()];
                if *is_menu { self.menus.push(row) } else { self.events.push(row) }
            }
            Declaration::Function(function) => self.add_function(function, file),
            Declaration::Member(Member::Variable(variable)) => self.add_state("", variable, file),
            Declaration::Member(Member::Definition(definition)) => self.add_definition("", definition, file, content),
            _ => {}
        }
    }

    fn add_function(&mut self, function: &Function, file: &ParsedFile) {
        if function.mode != Mode::New || !is_public(&function.name) {
            return;
        }
        let (signature, comment) = (code(&file.signature(function)), file.comment(function.name.span));
        if function.form == FunctionForm::Effect {
            let priority = function.priority.map(|(priority, _)| priority.to_string()).unwrap_or_default();
            self.effects.push([signature, priority, comment, file.name()]);
        } else {
            self.formulas.push([signature, comment, file.name()]);
        }
    }

    /// `owner` is empty, or the path of a definition and a dot.
    fn add_state(&mut self, owner: &str, variable: &Variable, file: &ParsedFile) {
        if variable.mode == Mode::New && is_public(&variable.name) {
            self.state.push([
                code(&format!("{owner}{}", file::indexed(variable))),
                file.quote(variable.ty.span),
                file.quote(variable.initial.as_ref().map(|initial| initial.span)),
                file.comment(variable.name.span),
                file.name(),
            ]);
        }
    }

    fn add_definition(&mut self, owner: &str, definition: &Definition, file: &ParsedFile, content: &Content) {
        if !definition.path.iter().all(is_public) {
            return;
        }
        let names: Vec<&str> = definition.path.iter().map(|name| &*name.text).collect();
        let path = format!("{owner}{}", names.join("."));
        if definition.mode == Mode::New {
            let parameters = definition.parameters.as_deref().map(|list| file.parameters(list)).unwrap_or_default();
            let template = if definition.is_template { "template " } else { "" };
            self.definitions
                .entry(format!("{template}{}", definition.kind.text))
                .or_default()
                .push(code(&(path.clone() + &parameters)));
        }
        // The state of a made thing, such as a unit, can be read by its own definition only.
        let kinds = &content.program.kinds;
        let is_made = kinds.values().any(|kind| kind.name == definition.kind.text && kind.made_name.is_some());
        for member in &definition.members {
            match member {
                Member::Variable(variable) if !is_made => self.add_state(&format!("{path}."), variable, file),
                Member::Definition(nested) => self.add_definition(&format!("{path}."), nested, file, content),
                _ => {}
            }
        }
    }

    fn sections(&self, language: &Language) -> [(Message, String); 9] {
        let definitions: Vec<[String; 2]> =
            self.definitions.iter().map(|(kind, names)| [code(kind), names.join(", ")]).collect();
        [
            (
                msg!("reference-enums"),
                table(
                    language,
                    [msg!("reference-enum"), msg!("reference-variants"), msg!("reference-meaning")],
                    &self.enums,
                ),
            ),
            (msg!("reference-tags"), table(language, [msg!("reference-tag"), msg!("reference-meaning")], &self.tags)),
            (
                msg!("reference-definitions"),
                table(language, [msg!("reference-kind"), msg!("reference-definitions")], &definitions),
            ),
            (
                msg!("reference-state"),
                table(
                    language,
                    [
                        msg!("reference-state"),
                        msg!("reference-type"),
                        msg!("reference-starts-at"),
                        msg!("reference-meaning"),
                        msg!("reference-file"),
                    ],
                    &self.state,
                ),
            ),
            (
                msg!("reference-effects"),
                table(
                    language,
                    [
                        msg!("reference-effect"),
                        msg!("reference-priority"),
                        msg!("reference-what-it-does"),
                        msg!("reference-file"),
                    ],
                    &self.effects,
                ),
            ),
            (
                msg!("reference-formulas"),
                table(
                    language,
                    [msg!("reference-formula"), msg!("reference-gives"), msg!("reference-file")],
                    &self.formulas,
                ),
            ),
            (
                msg!("reference-events"),
                table(
                    language,
                    [msg!("reference-event"), msg!("reference-when"), msg!("reference-file")],
                    &self.events,
                ),
            ),
            (
                msg!("reference-menus"),
                table(
                    language,
                    [msg!("reference-menu"), msg!("reference-meaning"), msg!("reference-file")],
                    &self.menus,
                ),
            ),
            (
                msg!("reference-settings"),
                table(
                    language,
                    [
                        msg!("reference-setting"),
                        msg!("reference-type"),
                        msg!("reference-default"),
                        msg!("reference-meaning"),
                        msg!("reference-file"),
                    ],
                    &self.settings,
                ),
            ),
        ]
    }
}

/// A table without the columns in which every cell is empty, and so nothing at all if it has no row.
fn table<const COLUMNS: usize>(language: &Language, titles: [Message; COLUMNS], rows: &[[String; COLUMNS]]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let kept: Vec<usize> = (0..COLUMNS).filter(|&at| rows.iter().any(|row| !row[at].is_empty())).collect();
    let cells = |row: &[String; COLUMNS]| kept.iter().map(|&at| row[at].clone()).collect();
    markdown::table([&titles.map(|title| language.tell(&title))].into_iter().chain(rows).map(cells))
}
