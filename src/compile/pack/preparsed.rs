//! The syntax trees of the bundled packs, which `build.rs` has parsed. Parsing `base` would be most of a small check.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::BUNDLED_PREFIX;
use crate::compile::syntax::ast;
use crate::source::FileId;

/// Each tree is encoded by itself, so that a game decodes only those of its own packs.
static TREES: LazyLock<BTreeMap<&str, &[u8]>> = LazyLock::new(|| {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/syntax-trees"))).unwrap_or_default()
});

/// The tree of a bundled file, if it was parsed ahead. `shown_path` is as messages show it.
pub fn tree_of(shown_path: &str, file: FileId) -> Option<ast::File> {
    let encoded = TREES.get(shown_path.strip_prefix(BUNDLED_PREFIX)?)?;
    Some(postcard::from_bytes::<ast::File>(encoded).ok()?.moved_to(file))
}

#[cfg(test)]
mod tests {
    use super::super::{Bundled, Location};
    use super::*;
    use crate::compile::syntax::parse;
    use crate::source::decode;

    #[test]
    fn every_bundled_file_has_the_tree_that_parsing_it_gives() {
        let packs = Bundled::pack_names().into_iter().map(|name| Location::bundled(name).unwrap());
        let files: Vec<_> = packs.flat_map(|pack| pack.read_sources(&pack.listing())).collect();
        assert!(files.len() > 100);
        for (raw, file) in files.into_iter().zip((1..).map(FileId)) {
            let parsed = parse(file, &decode(&raw.bytes.unwrap()).text, &mut Vec::new());
            assert!(format!("{:?}", tree_of(&raw.path, file)) == format!("{:?}", Some(parsed)), "{}", raw.path);
        }
    }
}
