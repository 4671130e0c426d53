//! Finds, reads and compiles the packs of a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Content, Error};
use crate::compile::check::{Index, check};
use crate::compile::conventions::Rules;
use crate::compile::lint;
use crate::compile::pack::{self, Location, Overlay, Parses};
use crate::compile::translation::{Catalogue, Language};
use crate::source::{self, Diagnostic, Sources};

impl Content {
    /// Loads a pack and some mods, each a folder, a lone `.fronde` file or the name of a bundled pack.
    /// Mistakes in them are no error here: see [`Content::findings`].
    pub fn load(pack: impl AsRef<Path>, mods: &[&Path]) -> Result<Self, Error> {
        Self::found_by(Location::find_as_written, pack.as_ref(), mods)
    }

    /// The same from memory, without reading the disk. `files` has each file's path and text, such as
    /// `july/pack.toml` and `july/map.fronde`. The pack and each mod is a folder among them, or a bundled pack.
    pub fn from_files(
        pack: impl AsRef<Path>,
        mods: &[&Path],
        files: impl IntoIterator<Item = (impl Into<PathBuf>, impl Into<String>)>,
    ) -> Result<Self, Error> {
        let files = pack::Files::new(files.into_iter().map(|(path, text)| (path.into(), text.into())));
        Self::found_by(|path| files.find(path), pack.as_ref(), mods)
    }

    fn found_by(
        find: impl Fn(&Path) -> Result<Location, pack::NotFound>,
        pack: &Path,
        mods: &[&Path],
    ) -> Result<Self, Error> {
        let find = |path: &Path| find(path).map_err(|missing| Error::Request(missing.to_string()));
        Ok(Self::at(&find(pack)?, &mods.iter().map(|path| find(path)).collect::<Result<Vec<_>, _>>()?))
    }

    /// Loads one file that depends on `base`, from memory.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self::at(&Location::Text { name: name.into(), text: text.into() }, &[])
    }

    pub(crate) fn at(pack: &Location, mods: &[Location]) -> Self {
        Self::compile(pack, mods, false)
    }

    /// The same content, read again so that it counts the lines it runs.
    pub(crate) fn counting_lines(&self) -> Self {
        Self::compile(&self.packs[self.program.main_pack].1, &self.mods, true)
    }

    /// With coverage, each statement counts its runs, and play is slower.
    pub(crate) fn compile(pack: &Location, mods: &[Location], counts_coverage: bool) -> Self {
        Self::compile_over(&Overlay::default(), pack, mods, counts_coverage, None)
    }

    /// Reads files through an overlay. An editor also keeps syntax trees for next time, and asks for an index.
    pub(crate) fn compile_over(
        overlay: &Overlay,
        pack: &Location,
        mods: &[Location],
        counts_coverage: bool,
        for_an_editor: Option<(&mut Parses, &mut Index)>,
    ) -> Self {
        let (parses, index) = for_an_editor.unzip();
        let (mut sources, mut diagnostics) = (Sources::default(), Vec::new());
        let packs = pack::load(pack, mods, overlay, parses, &mut sources, &mut diagnostics);
        let program = packs
            .as_ref()
            .map(|packs| check(packs, &sources, counts_coverage, index, &mut diagnostics))
            .unwrap_or_default();
        let rules = Rules::bind(&program, &sources, &mut diagnostics).map(Arc::new);
        let catalogues: Arc<[Catalogue]> =
            packs.iter().flat_map(|packs| &packs.packs).map(|pack| Catalogue::of(pack, &program)).collect();
        let language =
            catalogues.get(program.main_pack).map(|main| Language::new(&main.language, &catalogues, &sources));
        if let Some(packs) = &packs {
            // On content with errors, lints would only repeat them in other words.
            if !diagnostics.iter().any(Diagnostic::is_error) && !counts_coverage {
                diagnostics.extend(lint::lint(&program, &sources));
                diagnostics.extend(lint::check_gates(packs, &program));
                diagnostics.extend(catalogues[packs.main..].iter().flat_map(|catalogue| catalogue.check(&sources)));
            }
            lint::apply_allowances(packs, &sources, &mut diagnostics);
        }
        source::tidy(&mut diagnostics);
        let packs =
            packs.into_iter().flat_map(|packs| packs.packs).map(|pack| (pack.manifest, pack.location)).collect();
        let mods = mods.into();
        Self {
            sources: sources.into(),
            program: program.into(),
            rules,
            packs,
            mods,
            catalogues,
            language: language.unwrap_or_default().into(),
            tracing: None,
            diagnostics: diagnostics.into(),
        }
    }
}
