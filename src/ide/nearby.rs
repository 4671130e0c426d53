//! Finds the packs around those that are open, since a pack does not list its mods.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use crate::compile::pack::{self, Location, MANIFEST};

/// The editor's folder may be a whole home folder.
const FOLDERS_SEARCHED: usize = 2_000;

impl Workspace {
    /// The open packs, those beside them or inside them, and those in the editor's folders.
    pub(super) fn packs_nearby(&self) -> Vec<Location> {
        let mut packs = self.open_packs();
        let is_a_pack = |folder: &PathBuf| self.overlay.is_file(&folder.join(MANIFEST));
        let parents = packs.iter().filter_map(|pack| match pack {
            Location::Folder(folder) => folder.parent(),
            _ => None,
        });
        let beside = parents.collect::<BTreeSet<_>>().into_iter().flat_map(folders_in).filter(is_a_pack);
        let mut pending: VecDeque<PathBuf> = beside.chain(self.roots.iter().cloned()).collect();
        let mut seen = BTreeSet::new();
        while let Some(folder) = pending.pop_front().filter(|_| seen.len() < FOLDERS_SEARCHED) {
            if !seen.insert(folder.clone()) {
                continue;
            }
            pending.extend(folders_in(&folder));
            if is_a_pack(&folder) && !packs.contains(&Location::Folder(folder.clone())) {
                packs.push(Location::Folder(folder));
            }
        }
        packs
    }

    /// The other packs nearby that have one of these in their game.
    pub(super) fn packs_built_on(&self, packs: &[Location]) -> Vec<Location> {
        let is_built_on_one = |other: &Location| {
            !packs.iter().any(|pack| pack.is_same(other)) && pack::is_any_in_game(packs, other, &self.overlay)
        };
        self.packs_nearby().into_iter().filter(is_built_on_one).collect()
    }
}

/// A folder that cannot be read holds no pack that could be.
fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let others = entries.filter(|entry| entry.file_type().is_ok_and(|sort| !sort.is_file())).map(|entry| entry.path());
    let mut folders: Vec<_> =
        others.filter(|path| !pack::is_clutter(path) && path.is_dir()).map(|path| pack::identity(&path)).collect();
    folders.sort();
    folders
}
