//! Templates, sheets, stories that branch and scripted opponents. `tests/packs` has the tests of them that are written
//! in the language, and `tests/mistakes` their errors.

mod added_names;
mod campaigns;
mod secrets;
mod sheets;
mod strategies;
mod templates;
mod wording;

use crate::support::{BASE, CITY, Folder};

const ON_THE_TOWN: &str = "town = \"1\"";

/// A folder with the pack `town`.
fn town(rules: &str) -> Folder {
    let folder = Folder::new();
    folder.pack("town", &format!("{BASE}\n[lints]\nallow = [\"unused\"]"), &format!("{rules}\n{CITY}"));
    folder
}

/// The pack has no finding, and at least one test, and all its tests pass.
#[track_caller]
fn assert_sound(folder: &Folder, packs: &str) {
    let (check, test) = (folder.run(&format!("check {packs} --deny-warnings")), folder.run(&format!("test {packs}")));
    assert_eq!((check.code, test.code), (0, 0), "{}{}{}{}", check.out, check.errors, test.out, test.errors);
    assert!(test.out.starts_with("ok "), "{}", test.out);
}
