//! What files declare, read from their syntax alone so that it outlives any mistake of meaning.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::description::SymbolSort;
use super::place::{EditorFile, EditorPlace, Page};
use super::workspace::Workspace;
use crate::compile::ir::Hook;
use crate::compile::syntax::ast::{
    Declaration, Definition, Function, FunctionForm, Kind, KindMember, Member, Mode, Name,
};
use crate::source::{FileId, Span};

pub struct OutlineItem {
    pub name: String,
    /// The words that declare it: `unit`, `patch order`, `fn`.
    pub detail: String,
    pub sort: SymbolSort,
    pub whole: EditorPlace,
    pub name_place: EditorPlace,
    pub children: Vec<OutlineItem>,
}

impl Workspace {
    pub fn outline(&mut self, file: &EditorFile) -> Option<Vec<OutlineItem>> {
        let page = self.page(file)?;
        let pieces = self.parses.parse(FileId::default(), page.text(), &mut Vec::new());
        let declarations = pieces.iter().flat_map(|piece| &piece.declarations);
        Some(declarations.filter_map(|declaration| page.declaration(declaration)).collect())
    }

    /// What the packs nearby declare with these letters in this order, whatever the capitals and accents.
    /// Each comes with the name of what it is in.
    pub fn search(&mut self, letters: &str) -> Vec<(OutlineItem, Option<String>)> {
        let nearby = self.packs_nearby().into_iter().flat_map(|pack| pack.paths());
        let files: BTreeSet<EditorFile> =
            nearby.chain(self.open.iter().cloned()).map(|path| EditorFile::at(&*self.overlay, &path)).collect();
        let headings = files.iter().filter_map(|file| self.outline(file)).flatten();
        let mut pending: Vec<_> = headings.map(|heading| (heading, None)).collect();
        let mut found = Vec::new();
        while let Some((mut heading, outer)) = pending.pop() {
            pending.extend(heading.children.drain(..).map(|inner| (inner, Some(heading.name.clone()))));
            if has_in_order(&heading.name, letters) {
                found.push((heading, outer));
            }
        }
        found.sort_by(|(one, _), (other, _)| one.name_place.cmp(&other.name_place));
        found
    }
}

fn has_in_order(name: &str, letters: &str) -> bool {
    let plain = |text: &str| text.nfd().filter(|&sign| !is_combining_mark(sign)).collect::<String>().to_lowercase();
    let name = plain(name);
    let mut rest = name.chars();
    plain(letters).chars().all(|wanted| rest.any(|letter| letter == wanted))
}

fn with_mode(mode: Mode, word: &str) -> String {
    match mode {
        Mode::New | Mode::Private => word.into(),
        Mode::Patch => format!("patch {word}"),
        Mode::Replace => format!("replace {word}"),
    }
}

impl Page {
    fn heading(&self, sort: SymbolSort, detail: &str, name: &Name, whole: Span) -> OutlineItem {
        let whole = Span { start: whole.start.min(name.span.start), ..whole }.to(name.span);
        OutlineItem {
            name: name.text.clone(),
            detail: detail.into(),
            sort,
            whole: self.place(whole),
            name_place: self.place(name.span),
            children: Vec::new(),
        }
    }

    /// The item of a declaration that has no span of its own: it runs from its name to the end of its last child.
    fn group(&self, sort: SymbolSort, detail: &str, name: &Name, children: Vec<OutlineItem>) -> OutlineItem {
        let mut heading = self.heading(sort, detail, name, name.span);
        heading.whole.end = children.last().map_or(heading.whole.end, |last| last.whole.end);
        OutlineItem { children, ..heading }
    }

    fn declaration(&self, declaration: &Declaration) -> Option<OutlineItem> {
        let titled = |text: &str, span| Name { pack: None, text: text.into(), span };
        Some(match declaration {
            Declaration::Kind(kind) => self.kind(kind),
            Declaration::Function(function) => self.function(function),
            Declaration::Setting { name, span, .. } => self.heading(SymbolSort::Setting, "setting", name, *span),
            Declaration::Tag(name) => self.heading(SymbolSort::Tag, "tag", name, name.span),
            Declaration::Enum { name, variants } => {
                let variants =
                    variants.iter().map(|variant| self.heading(SymbolSort::Variant, "", variant, variant.span));
                self.group(SymbolSort::Enum, "enum", name, variants.collect())
            }
            Declaration::Event { name, is_menu, .. } => {
                self.heading(SymbolSort::Event, if *is_menu { "menu" } else { "event" }, name, name.span)
            }
            Declaration::Test(test) => self.heading(
                SymbolSort::Test,
                "test",
                &titled(&format!("\"{}\"", test.title), test.span),
                test.body.span,
            ),
            Declaration::Sheet(sheet) => {
                let detail = with_mode(sheet.mode, &format!("sheet {}", sheet.kind.text));
                self.heading(SymbolSort::Definition, &detail, &titled(&sheet.path, sheet.span), sheet.span)
            }
            Declaration::Flow { span, .. } => {
                self.heading(SymbolSort::Effect, "", &titled("flow", span.opening()), *span)
            }
            Declaration::Member(member) => self.member(member)?,
        })
    }

    fn function(&self, function: &Function) -> OutlineItem {
        let (sort, word) = match function.form {
            FunctionForm::Fn => (SymbolSort::Formula, "fn"),
            FunctionForm::Effect => (SymbolSort::Effect, "effect"),
            FunctionForm::Let => (SymbolSort::Formula, "let"),
        };
        self.heading(sort, &with_mode(function.mode, word), &function.name, function.span)
    }

    fn kind(&self, kind: &Kind) -> OutlineItem {
        let member = |member: &KindMember| match member {
            KindMember::Field(field) => Some(self.heading(SymbolSort::Field, "", &field.name, field.span)),
            KindMember::State(state) => Some(self.heading(SymbolSort::State, "var", &state.name, state.span)),
            KindMember::Hook { name, .. } => Some(self.heading(SymbolSort::Hook, "hook", name, name.span)),
            KindMember::Let(formula) => Some(self.function(formula)),
            _ => None,
        };
        let members = kind.members.iter().filter_map(member).collect();
        self.group(SymbolSort::Kind, &with_mode(kind.mode, "kind"), &kind.name, members)
    }

    fn member(&self, member: &Member) -> Option<OutlineItem> {
        Some(match member {
            Member::Definition(definition) => self.definition(definition)?,
            Member::Variable(state) => {
                self.heading(SymbolSort::State, &with_mode(state.mode, "var"), &state.name, state.span)
            }
            Member::OwnHook { name, body, .. } => {
                self.heading(SymbolSort::Hook, if name.text == Hook::DO { "" } else { "on" }, name, body.span)
            }
            Member::Reaction(reaction) => self.heading(SymbolSort::Hook, "on", &reaction.target, reaction.span),
            Member::Modifier(modifier) => self.heading(SymbolSort::Hook, "modify", &modifier.target, modifier.span),
            Member::Offer(offer) => self.heading(SymbolSort::Hook, "offer", &offer.option.name, offer.span),
            Member::Field { .. } | Member::Set { .. } | Member::HandOn(_) | Member::Removal { .. } => return None,
        })
    }

    fn definition(&self, definition: &Definition) -> Option<OutlineItem> {
        let template = if definition.is_template { "template " } else { "" };
        let detail = with_mode(definition.mode, &format!("{template}{}", definition.kind.text));
        let heading = self.heading(SymbolSort::Definition, &detail, definition.path.last()?, definition.span);
        Some(OutlineItem {
            children: definition.members.iter().filter_map(|member| self.member(member)).collect(),
            ..heading
        })
    }
}
