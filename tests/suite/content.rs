//! Runs the tests that are written in the language: in the bundled packs, in `tests/packs` and in the manual.

use std::fs;

use fronde::Content;

use crate::support::{Folder, assert_has, in_project};

fn assert_passing(folder: &str, warnings: &str) {
    let (scratch, path) = (Folder::new(), in_project(folder));
    let run = |command: &str| {
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fronde"))
            .current_dir(scratch.path(""))
            .arg(command)
            .arg(&path)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert_has(&run("check"), &format!(": 0 errors, {warnings}"));
    let report = run("test");
    assert!(report.ends_with(" passed, 0 failed\n") && report.starts_with("ok"), "{report}");
}

#[test]
fn the_bundled_packs_are_clean_and_pass_their_tests() {
    assert_passing("content", "0 warnings");
}

/// The one warning is true: the conformance pack has an island.
#[test]
fn the_conformance_pack_and_the_others_that_exercise_the_language_pass() {
    assert_passing("tests/packs", "1 warning");
}

#[test]
fn every_example_in_the_manual_is_clean_and_passes_its_tests() {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages.chain([in_project("README.md")]).filter(|page| page.extension().is_some_and(|end| end == "md")) {
        for block in fs::read_to_string(&page).unwrap().split("```fronde\n").skip(1) {
            let (text, folder) = (block.split("```").next().unwrap(), Folder::new());
            let is_a_whole_game = text.contains("\nflow {");
            folder.pack("example", if is_a_whole_game { "" } else { "base = \"1\"" }, text);
            let content = Content::load(folder.path("example"), &[]).unwrap();
            assert!(content.check().is_empty(), "{page:?}: {:?}", content.check());
            assert!(content.test("").unwrap().iter().all(|result| result.failure.is_none()), "{page:?}:\n{text}");
            examples += 1;
        }
    }
    assert!(examples > 2);
}
