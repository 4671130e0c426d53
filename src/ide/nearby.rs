//! Finds the packs around those that are open, since a pack does not list its mods.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use crate::compile::pack::{self, Location};
use crate::source::files::paths::is_clutter;
use crate::source::files::{FileType, Files};

/// The editor's folder may be a whole home folder.
const FOLDERS_SEARCHED: usize = 2_000;

impl Workspace {
    /// The open packs, those beside them or inside them, and those in the editor's folders.
    pub(super) fn packs_nearby(&self) -> Vec<Location> {
        let (files, mut packs) = (self.files(), self.open_packs());
        let parents: BTreeSet<&Path> =
            packs.iter().filter(|pack| pack.has_manifest()).filter_map(|pack| pack.path.parent()).collect();
        let beside = parents.into_iter().flat_map(|parent| folders_in(&*files, parent));
        let beside = beside.filter(|folder| Location::pack_in(&files, folder).is_some());
        let mut pending: VecDeque<PathBuf> = beside.chain(self.roots.iter().cloned()).collect();
        let mut seen = BTreeSet::new();
        while seen.len() < FOLDERS_SEARCHED
            && let Some(folder) = pending.pop_front()
        {
            if !seen.insert(folder.clone()) {
                continue;
            }
            pending.extend(folders_in(&*files, &folder));
            if let Some(pack) = Location::pack_in(&files, &folder)
                && !packs.contains(&pack)
            {
                packs.push(pack);
            }
        }
        packs
    }

    /// The other packs nearby that have one of these in their game.
    pub(super) fn packs_built_on(&self, packs: &[Location]) -> Vec<Location> {
        let is_built_on_one = |other: &Location| !packs.contains(other) && pack::is_any_in_game(packs, other);
        self.packs_nearby().into_iter().filter(is_built_on_one).collect()
    }
}

/// A folder that cannot be read holds no pack that could be.
fn folders_in(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let entries = files.list(folder).into_iter().flatten();
    let folders = entries.filter(|entry| entry.file_type == FileType::Folder && !is_clutter(&entry.path));
    let mut folders: Vec<PathBuf> = folders.map(|folder| files.identity(&folder.path)).collect();
    folders.sort();
    folders
}
