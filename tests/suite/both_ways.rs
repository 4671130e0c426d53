//! A modifier of a field that is declared `both ways` is warned of, unless the modifiers plainly cover both.

use fronde::Content;

use crate::support::CITY;

fn warnings(modifiers: &str) -> usize {
    let findings = Content::from_text("borders", &format!("{CITY}var cut: Bool\n{modifiers}")).check();
    assert!(findings.iter().all(|finding| !finding.is_error()), "{findings:?}");
    findings.iter().filter(|finding| finding.code() == "one-way").count()
}

const FROM_THE_NORTH: &str = "modify borders(d) where cut and d == north: value - south\n";

#[test]
fn one_way_is_a_warning() {
    for (modifiers, expected) in [
        (FROM_THE_NORTH, 1),
        ("modify borders(d): value - south", 1),
        ("modify borders(d) where d.unrest > 50: []", 1),
        ("modify borders(d): [n in value where n.unrest < 50]", 1),
        ("modify borders(d): if d == north { value } else { [] }", 1),
        (&format!("{FROM_THE_NORTH}modify borders(d) where d == south: value - north"), 2),
        (&format!("{FROM_THE_NORTH}modify borders(d) where cut and d == south: value + north"), 2),
    ] {
        assert_eq!(warnings(modifiers), expected, "{modifiers}");
    }
}

#[test]
fn both_ways_are_none() {
    for modifiers in [
        &format!("{FROM_THE_NORTH}modify borders(x) where x is south and cut: value - [north]"),
        "modify borders(d) where cut: []",
        "modify borders(d) where [north, south] has d: value - [north, south]",
        "modify borders(d): if d == north { value - south } else if d == south { value - north } else { value }",
        "modify borders(d): [n in value where n.unrest < 50 and cut and d.unrest < 50]",
        "status siege(here: District) { modify borders(d): value - here; modify borders(d) where d == here: [] }",
        &format!("# allow(one-way)\n{FROM_THE_NORTH}"),
    ] {
        assert_eq!(warnings(modifiers), 0, "{modifiers}");
    }
}
