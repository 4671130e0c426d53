//! Finds, reads and compiles the packs of a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Content, Refusal};
use crate::compile::check::{Index, StatedField, check};
use crate::compile::conventions::Rules;
use crate::compile::lint;
use crate::compile::pack::{self, Location};
use crate::compile::syntax::ParseCache;
use crate::compile::translation::{self, Catalogue, Language};
use crate::source::files::{Files, Memory};
use crate::source::{self, Diagnostic, Sources};

/// What content is compiled for.
pub enum Purpose<'a> {
    Play,
    /// Each statement counts its runs, and play is slower.
    Coverage,
    /// Syntax trees are kept for next time, and the index is filled with what each name means.
    Editing(&'a mut ParseCache, &'a mut Index),
}

fn each_once(locations: impl Iterator<Item = Location>) -> Arc<[Location]> {
    let mut distinct = Vec::new();
    for location in locations {
        if !distinct.contains(&location) {
            distinct.push(location);
        }
    }
    distinct.into()
}

impl Content {
    pub(crate) fn try_from_files(
        pack: impl AsRef<Path>,
        mods: &[&Path],
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Result<Self, Refusal> {
        Self::find(&(Arc::new(Memory::new(files)) as Arc<dyn Files>), pack.as_ref(), mods)
    }

    /// Loads one file that depends on `base`, from memory.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self::at(&Location::text(name, text), &[])
    }

    /// Loads a pack and some mods, each a path among the files or the name of a bundled pack.
    pub(crate) fn find(files: &Arc<dyn Files>, pack: &Path, mods: &[&Path]) -> Result<Self, Refusal> {
        let find = |path: &Path| Location::find(files, path).map_err(|missing| Refusal::Request(missing.into()));
        Ok(Self::at(&find(pack)?, &mods.iter().map(|path| find(path)).collect::<Result<Vec<_>, _>>()?))
    }

    pub(crate) fn at(pack: &Location, mods: &[Location]) -> Self {
        Self::compile(pack, mods, Purpose::Play)
    }

    /// The pack that was asked for, even if it could not be loaded.
    pub(crate) fn location(&self) -> &Location {
        &self.read_from[0]
    }

    /// The same pack and mods in their own language, read again from the files as they are after an edit.
    pub(crate) fn compile_again(&self, files: &Arc<dyn Files>) -> Self {
        let mods: Vec<Location> = self.mods.iter().map(|location| location.among(files)).collect();
        let again = Self::at(&self.location().among(files), &mods);
        // A mistake in a manifest hides the dependencies, and mending one of those must still be noticed.
        let earlier = self.read_from.iter().map(|location| location.among(files));
        Self { read_from: each_once(again.read_from.iter().cloned().chain(earlier)), ..again }
    }

    /// The files in which a change would change the content. Its packs are listed afresh, so a new file is among them.
    pub(crate) fn paths_to_watch(&self) -> Vec<PathBuf> {
        let packs = self.read_from.iter().filter(|location| !location.is_bundled());
        let paths_of = |pack: &Location| pack.zip().map_or_else(|| pack.paths(), |zip| vec![zip.into()]);
        let on_disk = self.packs.iter().zip(&*self.sheets).filter(|((_, pack), _)| !pack.is_bundled());
        let sheets = on_disk.flat_map(|(_, sheets)| sheets).map(|sheet| sheet.path.clone());
        packs.flat_map(paths_of).chain(self.picture_paths()).chain(sheets).collect()
    }

    /// The same content, checked again so that it counts the lines it runs.
    pub(crate) fn counting_lines(&self) -> Self {
        Self::compile_with(self.location(), &self.mods, Purpose::Coverage, &[], Some(self))
    }

    /// The same content, checked again with other values for some fields.
    pub(super) fn with_fields(&self, stated: &[StatedField]) -> Result<Self, Refusal> {
        let purpose = if self.program.marks.is_empty() { Purpose::Play } else { Purpose::Coverage };
        Self::compile_with(self.location(), &self.mods, purpose, stated, Some(self))
            .try_in_language(&self.language.code)
    }

    pub(crate) fn compile(pack: &Location, mods: &[Location], purpose: Purpose) -> Self {
        Self::compile_with(pack, mods, purpose, &[], None)
    }

    /// The files are read only if there is no `model` that has kept its trees.
    fn compile_with(
        pack: &Location,
        mods: &[Location],
        purpose: Purpose,
        stated: &[StatedField],
        model: Option<&Self>,
    ) -> Self {
        let counts_coverage = matches!(purpose, Purpose::Coverage);
        let (parses, index) = match purpose {
            Purpose::Editing(parses, index) => (Some(parses), Some(index)),
            Purpose::Play | Purpose::Coverage => (None, None),
        };
        let (mut diagnostics, is_edited) = (Vec::new(), parses.is_some());
        let (packs, sources) = match model.filter(|model| model.trees.is_some()) {
            Some(model) => (model.trees.clone(), model.sources.clone()),
            None => {
                let mut sources = Sources::default();
                (pack::load(pack, mods, parses, &mut sources, &mut diagnostics).map(Arc::new), Arc::new(sources))
            }
        };
        let program = packs
            .as_ref()
            .map(|packs| check(packs, &sources, counts_coverage, stated, index, &mut diagnostics))
            .unwrap_or_default();
        let rules = Rules::bind(&program, &sources, &mut diagnostics).map(Arc::new);
        let catalogues: Arc<[Catalogue]> =
            packs.as_ref().map_or(Vec::new(), |packs| Catalogue::of_each(&packs.packs, &program)).into();
        let language =
            catalogues.get(program.main_pack).map(|main| Language::new(&main.language, &catalogues, &sources));
        let mut allowances = lint::Allowances::default();
        if let Some(packs) = &packs {
            // On content with errors, lints would only repeat them in other words.
            if !diagnostics.iter().any(Diagnostic::is_error) && !counts_coverage && stated.is_empty() {
                diagnostics.extend(lint::lint(&program, &sources));
                diagnostics.extend(lint::check_gates(packs, &program));
                diagnostics.extend(lint::check_renames(packs, &program, &sources));
                diagnostics.extend(translation::check(&catalogues, packs.main, &sources));
            }
            allowances = lint::apply_allowances(packs, &sources, &mut diagnostics);
        }
        pack::sheets::name_cells(&mut diagnostics, &sources);
        source::tidy(&mut diagnostics);
        let files_of = |pack: &pack::Pack| pack.sheets.values().filter_map(|sheet| sheet.file.clone()).collect();
        let sheets = packs.iter().flat_map(|packs| &packs.packs).map(files_of).collect();
        // An editor's cache can reuse a tree only while nothing else holds it.
        let trees = packs.clone().filter(|_| !is_edited && !diagnostics.iter().any(Diagnostic::is_error));
        let heading = |pack: &pack::Pack| (pack.manifest.clone(), pack.location.clone());
        let packs: Arc<[_]> = packs.iter().flat_map(|packs| &packs.packs).map(heading).collect();
        let loaded = packs.iter().map(|(_, location)| location);
        let read_from = each_once([pack].into_iter().chain(mods).chain(loaded).cloned());
        Self {
            skips_the_optimiser: false,
            sources,
            trees,
            program: program.into(),
            rules,
            packs,
            sheets,
            mods: mods.into(),
            read_from,
            catalogues,
            language: language.unwrap_or_default().into(),
            diagnostics: diagnostics.into(),
            allowances: allowances.into(),
        }
    }
}
