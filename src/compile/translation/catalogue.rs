//! All that can be translated in one pack, and the files in which the pack translates.

use std::collections::{HashMap, HashSet};

use crate::compile::ir::{Program, TextSource};
use crate::compile::pack::Pack;
use crate::compile::syntax::ast::{Sort, Wording};
use crate::source::{FileId, Span};

#[derive(Debug)]
pub struct Catalogue {
    pub name: String,
    /// The language that the pack is written in.
    pub language: String,
    /// Whether the game is this pack's, so that its language is the game's own. A pack with no words leaves that to the
    /// latest pack that it depends on.
    pub is_the_game: bool,
    /// In load order.
    pub texts: Vec<Original>,
    /// The packs that it depends on, whose texts it may translate too. The latest is first.
    pub sees: Vec<usize>,
    /// The start of its manifest, which also stands for the `description` there.
    pub manifest: Option<Span>,
    pub files: Vec<(String, FileId)>,
}

/// A text as its author wrote it: one of a pack's, or one of Fronde's own messages.
#[derive(Clone, Debug)]
pub struct Original {
    /// Says where it stands. Where several stand in one place, the later ones end in `-2`, `-3` and so on.
    pub key: String,
    /// As Fluent would write it, on one line.
    pub source: String,
    /// The name of each of its values, in order.
    pub placeholders: Vec<String>,
    /// The placeholders that a translation may leave out.
    pub optional: Vec<String>,
    /// Whether it can reach a player.
    pub is_needed: bool,
    /// Whether it is a name or a noun, which has a gender and a number.
    pub is_a_noun: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Pack(Span),
    /// With the name of its file of messages.
    Fronde(&'static str),
}

impl Original {
    fn of(wording: &Wording, key: String, is_needed: bool) -> Self {
        let values = wording.placeholders.iter().map(|name| format!("{{ ${name} }}")).chain([String::new()]);
        let pieces = wording.pieces.iter().map(|piece| piece.replace('\n', "\\n").replace('\t', "\\t"));
        let source = pieces.zip(values).flat_map(|(piece, value)| [piece, value]).collect::<String>().trim().to_owned();
        let is_a_noun =
            wording.placeholders.is_empty() && (wording.key.ends_with("-name") || wording.key.ends_with("-phrase"));
        let (placeholders, origin) = (wording.placeholders.clone(), Origin::Pack(wording.span));
        Self { key, source, placeholders, optional: Vec::new(), is_needed, is_a_noun, origin }
    }

    pub fn span(&self) -> Option<Span> {
        if let Origin::Pack(span) = self.origin { Some(span) } else { None }
    }
}

impl Catalogue {
    pub fn of_each(packs: &[Pack], program: &Program) -> Vec<Self> {
        let texts = program.templates.values().filter_map(|text| match text.source {
            TextSource::Written(span) => Some(span),
            _ => None,
        });
        let counters = program.variables.values().filter(|state| state.is_told() && program.flow.is_none());
        let shown: HashSet<Span> = texts.chain(counters.map(|counter| counter.span)).collect();
        // A chapter has a `text` of its own for the title screen.
        let is_described = |rank| rank == program.main_pack && program.flow.is_some();
        let mut all: Vec<Self> =
            packs.iter().enumerate().map(|(rank, pack)| Self::of(pack, &shown, is_described(rank))).collect();
        let mut candidates = all.iter_mut().take(program.main_pack + 1).rev();
        if let Some(game) = candidates.find(|pack| pack.texts.iter().any(|text| text.is_needed)) {
            game.is_the_game = true;
        }
        all
    }

    fn of(pack: &Pack, shown: &HashSet<Span>, is_described: bool) -> Self {
        let (manifest, mut seen, mut texts) = (&pack.manifest, HashMap::new(), Vec::new());
        let place = manifest.file.map(|file| Span::new(file, 0, 0));
        let description = place.filter(|_| !manifest.description.is_empty()).map(|span| Wording {
            key: "pack-description".into(),
            sort: Sort::Text,
            span,
            pieces: vec![manifest.description.clone()],
            placeholders: Vec::new(),
        });
        for wording in pack.files.iter().flat_map(|file| &file.wordings).chain(&description) {
            let key = match *seen.entry(&wording.key).and_modify(|count| *count += 1).or_insert(1) {
                1 => wording.key.clone(),
                rank => format!("{}-{rank}", wording.key),
            };
            let is_needed = matches!(wording.sort, Sort::Doc | Sort::Word)
                || shown.contains(&wording.span)
                || (is_described && Some(wording.span) == place);
            texts.push(Original::of(wording, key, is_needed));
        }
        let (name, language) = (manifest.name.clone(), manifest.language.clone());
        Self {
            name,
            language,
            is_the_game: false,
            texts,
            sees: pack.sees.clone(),
            manifest: place,
            files: pack.translations.clone(),
        }
    }

    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &*file.0).chain([&*self.language])
    }

    pub fn file(&self, language: &str) -> Option<FileId> {
        self.files.iter().find(|file| file.0.eq_ignore_ascii_case(language)).map(|file| file.1)
    }
}
