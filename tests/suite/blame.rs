//! An error that one pack causes in another is reported on the line that causes it.

use crate::support::{CITY, Folder, assert_has};

const GAME: &str = "
setting fee: Int = price()
fn price() -> Int { 1 }
order shout(n: 1..3) { }
effect cheer() { heat += 1 }
level only { turns: 1; on start { cheer(); spawn(spy, north); spawn(spy, south) } }
fn is_loud() -> Bool { shout(1) == shout(2) and fee > 0 }";

fn game() -> Folder {
    let folder = Folder::new();
    folder.pack("game", "base = \"1\"", &format!("{CITY}{GAME}"));
    folder
}

fn errors(folder: &Folder, arguments: &str) -> Vec<serde_json::Value> {
    let report = folder.json(&format!("check {arguments}"));
    report["diagnostics"].as_array().unwrap().iter().filter(|found| found["severity"] == "error").cloned().collect()
}

#[test]
fn what_a_mod_breaks_is_one_error_on_its_line_with_the_broken_places() {
    for (change, code, places) in [
        ("remove unit spy", "unknown-name", 2),
        ("remove fn price", "unknown-name", 1),
        ("replace order shout { }", "wrong-arguments", 2),
        ("replace order shout(n: Bool) { }", "wrong-type", 2),
        ("replace fn price() -> Int { heat }", "not-constant", 1),
        ("modify price() where heat > 1: 2", "not-constant", 1),
        ("replace effect cheer() { resolve() }", "misplaced", 1),
        ("patch kind district { rank: Int }", "missing-field", 2),
        ("patch level only { var north: Int }", "wrong-type", 1),
        ("replace unit spy { side: law }", "missing-field", 0),
        ("replace fn price() -> Int { if is_loud() { price() } else { 1 } }", "cycle", 0),
    ] {
        let folder = game();
        folder.pack("m", "game = \"1\"", &format!("tag before\n{change}\ntag after"));
        for arguments in ["m", "game --mod m"] {
            let errors = errors(&folder, arguments);
            let [error] = &errors[..] else { panic!("{change}: {errors:#?}") };
            let found = (error["code"].as_str(), error["file"].as_str(), error["line"].as_u64());
            assert_eq!(found, (Some(code), Some("m/main.fronde"), Some(2)), "{change}");
            assert_eq!(error["related"].as_array().unwrap().len(), places, "{change}");
        }
    }
}

#[test]
fn a_mistake_of_the_pack_itself_is_not_blamed_on_its_mod() {
    let folder = game();
    folder.write("game/more.fronde", "fn dear() -> Bool { price() }");
    folder.pack("m", "game = \"1\"", "replace fn price() -> Int { 2 }");
    let files: Vec<_> = errors(&folder, "m").iter().map(|error| error["file"].clone()).collect();
    assert_eq!(files, ["game/more.fronde"]);
}

#[test]
fn a_field_that_base_needs_before_play_is_blamed_for_reading_state() {
    let folder = Folder::new();
    folder.write("l.fronde", "level l {\n  only_orders: if turn == 1 { [recruit] } else { [move] }\n  turns: 3\n}");
    let errors = errors(&folder, "l.fronde");
    let [error] = &errors[..] else { panic!("{errors:#?}") };
    assert_eq!((error["file"].as_str(), error["line"].as_u64()), (Some("l.fronde"), Some(2)));
    assert_has(error["related"][0]["file"].as_str().unwrap(), "base/orders.fronde");
}

#[test]
fn a_removal_from_a_bundled_pack_is_annotated_in_the_mod() {
    let folder = Folder::new();
    let out = folder.pack("m", "paris-1830 = \"1\"", "remove unit student").run("check m --format github").out;
    let annotations: Vec<&str> = out.lines().filter(|line| line.starts_with("::error")).collect();
    assert_eq!(annotations.len(), 1, "{out}");
    assert_has(annotations[0], "file=m/main.fronde,line=1,");
}

#[test]
fn a_removal_that_names_a_part_of_a_formula_says_that_all_of_it_goes() {
    let folder = game();
    folder.pack("spare", "game = \"1\"", "fn spare() -> Int { 1 }");
    folder.pack("m", "spare = \"1\"", "remove fn spare.nonsense");
    let report = folder.json("check m");
    let [warning] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("{report:#}") };
    assert_eq!(warning["message"], "this is ignored: `spare` has no parts, so all of it is removed");
}
