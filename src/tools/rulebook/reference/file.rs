//! One file of a pack, and how its declarations are quoted.

use std::collections::HashMap;
use std::path::Path;

use super::comments;
use crate::compile::syntax::ast::{self, Function, FunctionForm, Name, Parameter, Variable};
use crate::game::Content;
use crate::source::files::paths::is_source;
use crate::source::{FileId, Sources, Span};
use crate::tools::markdown::{authored, authored_lines, code, escaped};

pub struct ParsedFile<'a> {
    id: FileId,
    sources: &'a Sources,
    pub tree: ast::File,
    /// Where the first phrase of each declaration is, by the place of its name.
    first_phrases: HashMap<Span, Span>,
}

/// A name that starts with `_` is its pack's own bookkeeping.
pub fn is_public(name: &Name) -> bool {
    !name.text.starts_with('_')
}

/// `heat`, or `queue[District]`.
pub fn indexed(variable: &Variable) -> String {
    let indices: Vec<&str> = variable.indices.iter().map(|index| &*index.text).collect();
    let name = &variable.name.text;
    if indices.is_empty() { name.clone() } else { format!("{name}[{}]", indices.join(", ")) }
}

impl<'a> ParsedFile<'a> {
    /// The files of the main pack, in load order.
    pub fn all_of(content: &'a Content) -> Vec<Self> {
        let sources = &*content.sources;
        let own =
            sources.files().filter(|(_, file)| file.pack == content.program.main_pack && is_source(file.path.as_ref()));
        let parse = |id: FileId| {
            // Whatever the parser has to say was said when the pack was loaded.
            let tree = crate::compile::syntax::parse(id, &sources.file(id).text, &mut Vec::new());
            let first_phrases = tree.phrases.iter().rev().map(|phrase| (phrase.about, phrase.text.span)).collect();
            Self { id, sources, tree, first_phrases }
        };
        own.map(|(id, _)| parse(id)).collect()
    }

    /// The file's name without its folder, so that the reference is the same wherever the pack is.
    pub fn name(&self) -> String {
        escaped(&Path::new(&self.sources.file(self.id).path).file_stem().unwrap_or_default().to_string_lossy())
    }

    pub fn opening(&self) -> String {
        authored_lines(&comments::opening(&self.sources.file(self.id).text).join("\n"))
    }

    pub fn comment(&self, place: Span) -> String {
        authored(&comments::about(place, self.first_phrases.get(&place).copied(), self.sources))
    }

    /// What is written at a place, if there is one.
    pub fn quote(&self, place: impl Into<Option<Span>>) -> String {
        place.into().map(|place| code(self.sources.text(place))).unwrap_or_default()
    }

    /// `(s: Side, d: District)`
    pub fn parameters(&self, parameters: &[Parameter]) -> String {
        let written = |Parameter { name, ty }: &Parameter| {
            self.sources.text(name.span.to(ty.as_ref().map_or(name.span, |ty| ty.span)))
        };
        format!("({})", parameters.iter().map(written).collect::<Vec<_>>().join(", "))
    }

    pub fn call(&self, name: &Name, parameters: &[Parameter]) -> String {
        name.text.clone() + &self.parameters(parameters)
    }

    /// `enemy(s: Side) -> Side`, or for a `let`, `units: Set of Unit`.
    pub fn signature(&self, function: &Function) -> String {
        let (head, sign) = match function.form {
            FunctionForm::Let => (function.name.text.clone(), ":"),
            _ => (self.call(&function.name, &function.parameters), " ->"),
        };
        match &function.returns {
            Some(ty) => format!("{head}{sign} {}", self.sources.text(ty.span)),
            None => head,
        }
    }
}
