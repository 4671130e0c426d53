//! The files that an editor has open, and the games that they are part of.
//!
//! A change only marks games as stale. They are checked one at a time, so that the editor never waits for more.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::analysis::Analysis;
use super::place::{EditorFile, Page};
use super::problems::{Problem, problems_of};
use crate::compile::pack::{self, Bundled, Location};
use crate::compile::syntax::ParseCache;
use crate::source::decode;
use crate::source::files::{Files, Overlay};

pub struct Workspace {
    /// The texts of the open files, over the saved ones.
    pub(super) overlay: Arc<Overlay>,
    pub(super) parses: ParseCache,
    /// The folders that the editor shows.
    pub(super) roots: Vec<PathBuf>,
    pub(super) open: BTreeSet<PathBuf>,
    /// The games of the open files and of their mods, the last edited first.
    games: Vec<WatchedGame>,
    /// Whether `games` lists the right ones.
    is_surveyed: bool,
}

struct WatchedGame {
    pack: Location,
    analysis: Option<Rc<Analysis>>,
    /// The analysis before the last edit. Freeing it takes a tenth of a check, so that waits for the diagnostics.
    outdated: Option<Rc<Analysis>>,
    is_checked: bool,
    problems: Vec<Problem>,
}

impl WatchedGame {
    fn make_stale(&mut self) {
        self.outdated = self.analysis.take().or(self.outdated.take());
        self.is_checked = false;
    }
}

impl Workspace {
    /// `saved` has the files as they are without the editor's changes.
    pub fn new(saved: Arc<dyn Files>) -> Self {
        Self {
            overlay: Overlay::on(saved).into(),
            parses: ParseCache::default(),
            roots: Vec::new(),
            open: BTreeSet::new(),
            games: Vec::new(),
            is_surveyed: false,
        }
    }

    /// The files as the editor has them now.
    pub(super) fn files(&self) -> Arc<dyn Files> {
        self.overlay.clone()
    }

    pub fn add_root(&mut self, folder: &Path) {
        self.roots.push(self.overlay.identity(folder));
        self.is_surveyed = false;
    }

    pub fn remove_root(&mut self, folder: &Path) {
        let folder = self.overlay.identity(folder);
        self.roots.retain(|root| *root != folder);
        self.is_surveyed = false;
    }

    /// Opens a file or changes its text. A bundled file stays as it is.
    pub fn edit(&mut self, file: &EditorFile, text: &str) {
        let EditorFile::Own(path) = file else { return };
        Arc::make_mut(&mut self.overlay).insert(path, text);
        self.parses.age();
        if self.open.insert(path.clone()) || path.ends_with(pack::MANIFEST) {
            self.read_saved_files_again();
        }
        for game in &mut self.games {
            // The problems in this file are at places in its old text.
            game.problems.retain(|problem| problem.place.file != *file);
            if game.analysis.as_ref().is_none_or(|analysis| analysis.id_of(file).is_some()) {
                game.make_stale();
            }
        }
        if let Some(pack) = self.pack_of(file) {
            let at = self.watch(pack);
            self.games[..=at].rotate_right(1);
            self.games[0].make_stale();
        }
    }

    pub fn close(&mut self, file: &EditorFile) {
        let EditorFile::Own(path) = file else { return };
        Arc::make_mut(&mut self.overlay).remove(path);
        self.open.remove(path);
        self.read_saved_files_again();
    }

    pub fn read_saved_files_again(&mut self) {
        for game in &mut self.games {
            game.make_stale();
        }
        self.is_surveyed = false;
    }

    pub fn has_work(&self) -> bool {
        !self.is_surveyed || self.games.iter().any(|game| !game.is_checked || game.outdated.is_some())
    }

    /// Checks one stale game, or else tidies up.
    pub fn work(&mut self) {
        let Some(game) = self.games.iter_mut().find(|game| !game.is_checked) else {
            for game in &mut self.games {
                game.outdated = None;
            }
            return self.survey();
        };
        // Marked first, so that a game on which the compiler fails is not tried for ever.
        game.is_checked = true;
        let analysis = game
            .analysis
            .get_or_insert_with(|| Analysis::of(&game.pack, self.overlay.clone(), &mut self.parses).into());
        game.problems = problems_of(analysis);
    }

    /// Finds out which games there are to check.
    fn survey(&mut self) {
        if std::mem::replace(&mut self.is_surveyed, true) {
            return;
        }
        let mut wanted = self.open_packs();
        wanted.extend(self.packs_built_on(&wanted));
        self.games.retain(|game| wanted.contains(&game.pack));
        for pack in wanted {
            self.watch(pack);
        }
    }

    fn watch(&mut self, pack: Location) -> usize {
        self.games.iter().position(|game| game.pack == pack).unwrap_or_else(|| {
            self.games.push(WatchedGame {
                pack,
                analysis: None,
                outdated: None,
                is_checked: false,
                problems: Vec::new(),
            });
            self.games.len() - 1
        })
    }

    /// Whether the pack of a file has been checked since it last changed.
    pub fn is_checked(&self, file: &EditorFile) -> bool {
        self.pack_of(file).is_none_or(|pack| self.games.iter().all(|game| game.pack != pack || game.is_checked))
    }

    /// All that is known to be wrong. What several games share comes once.
    pub fn problems(&self) -> BTreeMap<&EditorFile, Vec<&Problem>> {
        let (mut by_file, mut seen) = (BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
        for problem in self.games.iter().flat_map(|game| &game.problems) {
            if seen.insert((&problem.place, &problem.message)) {
                by_file.entry(&problem.place.file).or_default().push(problem);
            }
        }
        by_file
    }

    /// What is wrong in one file, without waiting for its turn to be checked.
    pub fn problems_in(&mut self, file: &EditorFile) -> Vec<Problem> {
        while !self.is_checked(file) {
            self.work();
        }
        self.problems().remove(file).into_iter().flatten().cloned().collect()
    }

    pub(super) fn pack_of(&self, file: &EditorFile) -> Option<Location> {
        match file {
            EditorFile::Own(path) => Location::of_file(&self.files(), path),
            EditorFile::Bundled(path) => path.ancestors().find_map(Location::bundled),
        }
    }

    pub(super) fn open_packs(&self) -> Vec<Location> {
        let mut packs = Vec::new();
        for pack in self.open.iter().filter_map(|path| Location::of_file(&self.files(), path)) {
            if !packs.contains(&pack) {
                packs.push(pack);
            }
        }
        packs
    }

    /// The game of a file's own pack.
    pub(super) fn analysis(&mut self, file: &EditorFile) -> Option<Rc<Analysis>> {
        let pack = self.pack_of(file)?;
        let mut analyse = || Rc::new(Analysis::of(&pack, self.overlay.clone(), &mut self.parses));
        Some(match self.games.iter_mut().find(|game| game.pack == pack) {
            Some(game) => game.analysis.get_or_insert_with(analyse).clone(),
            None => analyse(),
        })
    }

    /// Gives nothing for a file that cannot be read as rules.
    pub(super) fn page(&self, file: &EditorFile) -> Option<Page> {
        let decoded = match file {
            _ if !file.holds_rules() => return None,
            EditorFile::Own(path) => decode(&self.overlay.read(path).ok()?),
            EditorFile::Bundled(path) => decode(&Bundled.read(path).ok()?),
        };
        decoded.fault.is_none().then(|| Page::new(file, decoded.text))
    }
}
