//! One game as it stands in the editor, with what each of its names means.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::place::{EditorFile, EditorPlace, EditorPoint};
use crate::compile::check::{Index, Mention, Symbol, Usage};
use crate::compile::pack::Location;
use crate::compile::syntax::ParseCache;
use crate::compile::translation::Language;
use crate::game::{Content, Purpose};
use crate::source::files::Files;
use crate::source::{Code, Diagnostic, FileId, Message, Span, msg};

pub struct Analysis {
    pub pack: Location,
    pub content: Content,
    pub index: Index,
    /// By [`FileId`].
    files: Vec<EditorFile>,
}

/// The checker's index, arranged to look up a name by its place and a declaration by its symbol.
pub struct Meanings {
    /// One for each name that is written.
    pub written: BTreeMap<Span, Mention>,
    declarations: HashMap<Symbol, Span>,
}

impl Analysis {
    pub fn of(pack: &Location, files: Arc<dyn Files>, parses: &mut ParseCache) -> Self {
        let (pack, mut index) = (pack.among(&files), Index::default());
        let content = Content::compile(&pack, &[], Purpose::Editing(parses, &mut index));
        let files = content.sources.files().map(|(_, source)| EditorFile::of_source(&*files, &source.path)).collect();
        Self { pack, content, index, files }
    }

    pub fn file(&self, id: FileId) -> &EditorFile {
        &self.files[id.0 as usize]
    }

    pub fn id_of(&self, file: &EditorFile) -> Option<FileId> {
        self.files.iter().position(|known| known == file).map(|at| FileId(at as u32))
    }

    pub fn text(&self, id: FileId) -> &str {
        &self.content.sources.file(id).text
    }

    pub fn place(&self, span: Span) -> EditorPlace {
        EditorPlace::new(self.file(span.file).clone(), EditorPoint::around(span, &self.content.sources))
    }

    pub fn whereabouts(&self, span: Span) -> Message {
        self.place(span).whereabouts()
    }

    /// What a diagnostic says, and where, to be quoted as a cause.
    pub fn quotation(&self, diagnostic: &Diagnostic) -> Message {
        match diagnostic.span {
            Some(span) => msg!("editor-cause-and-place", cause = &diagnostic.message, place = self.whereabouts(span)),
            None => diagnostic.message.clone(),
        }
    }

    /// The language in which to show what a pack says at a place: the reader's if that pack has it, else the game's.
    pub fn language_at(&self, span: Span, reader: &str) -> Arc<Language> {
        let Content { catalogues, sources, language, .. } = &self.content;
        let Some(catalogue) = catalogues.get(sources.pack_of(span)) else { return language.clone() };
        let find = |code: &str| catalogue.languages().find(|known| known.eq_ignore_ascii_case(code));
        match find(reader).or_else(|| find(reader.split('-').next()?)) {
            Some(code) if code != language.code => Language::new(code, catalogues, sources).into(),
            _ => language.clone(),
        }
    }

    /// Whether all its manifests and files could be read.
    pub fn is_loaded(&self) -> bool {
        let is_unreadable = |found: Diagnostic| found.is_error() && found.code == Code::Encoding;
        !self.content.packs.is_empty() && !self.diagnostics().any(is_unreadable)
    }

    /// The pack of a place in some rules.
    pub fn pack_of(&self, span: Span) -> &Location {
        &self.content.packs[self.content.sources.pack_of(span)].1
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.content.findings().into_iter().map(|finding| finding.diagnostic)
    }

    pub fn meanings(&self) -> Meanings {
        let (mut written, mut declarations) = (BTreeMap::new(), HashMap::new());
        for &mention in self.index.mentions.iter().filter(|mention| mention.usage != Usage::Implied) {
            if mention.usage == Usage::Declared {
                declarations.entry(mention.symbol).or_insert(mention.span);
            }
            let standing = written.entry(mention.span).or_insert(mention);
            if standing.usage != Usage::Declared {
                *standing = mention;
            }
        }
        Meanings { written, declarations }
    }

    /// The name that a point is in, or just after.
    pub fn mention_at(&self, meanings: &Meanings, file: &EditorFile, point: EditorPoint) -> Option<Mention> {
        let file = self.id_of(file)?;
        let at = point.offset_in(self.text(file)) as u32;
        let (span, &mention) = meanings.written.range(..=Span { file, start: at, end: u32::MAX }).next_back()?;
        (span.file == file && span.end >= at).then_some(mention)
    }
}

impl Meanings {
    /// Where its name is brought in. What the language itself gives, such as `self`, has no such place.
    pub fn declaration(&self, symbol: Symbol) -> Option<Span> {
        self.declarations.get(&symbol).copied()
    }

    /// Every name that stands for what is declared at a place. A kind and its types have the same place.
    pub fn mentions_of(&self, declaration: Span) -> impl Iterator<Item = &Mention> {
        self.written.values().filter(move |mention| self.declaration(mention.symbol) == Some(declaration))
    }
}
