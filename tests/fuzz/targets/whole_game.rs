//! The parser and the checker, on a pack with no dependency, which makes each try quick.
#![no_main]

use std::sync::LazyLock;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().expect("a temporary folder");
    std::fs::write(folder.path().join("pack.toml"), "[pack]\nname = \"p\"\nversion = \"1.0.0\"").expect("a manifest");
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FOLDER.path().join("main.fronde"), bytes).expect("a source file");
    fronde_fuzz::exercise::content(&fronde::Content::load(FOLDER.path(), &[]).expect("the pack is there"));
});
