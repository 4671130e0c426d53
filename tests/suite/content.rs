//! Runs the tests that are written in the language: in the bundled packs and in `tests/packs`.

use crate::support::{Folder, assert_has, in_project};

fn assert_passing(folder: &str, warnings: &str) {
    let (scratch, path) = (Folder::new(), in_project(folder));
    let run = |command: &str| {
        let output = assert_cmd::Command::from_std(crate::support::fronde())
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
fn both_ways_gives_the_same_for_plain_lists_and_for_formulas() {
    for link in ["[b, gone]", "if true { [b, gone] } else { [] }"] {
        let text = format!(
            "kind room (rooms) {{ links: Set of Room = [] both ways; open: Bool = true; present when self.open }}
room a {{ links: {link} }}
room b {{ links: [b] }}
room c {{ }}
room gone {{ open: false; links: [c] }}
patch room c {{ links += [a] }}
test \"t\" {{ expect a.links == [b, c] and b.links == [a, b] and c.links == [a] and gone.links == [a, c] }}"
        );
        let failure = fronde::Content::from_text("rooms", &text).test("").unwrap().remove(0).failure;
        assert!(failure.is_none(), "{link}: {failure:?}");
    }
}
