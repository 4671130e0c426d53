use std::fs;

use serde_json::json;

use super::tug;
use crate::support::{Folder, assert_has};

/// The Law loses by one number, among others that change nothing. At 0 it is fair.
const SLOPE: &str = "setting slope = 6  # toward the river
setting paint = 3
faction crew { side: law; loyalty: 55 }
on turn_begins() { rope += 4 * slope; heat += paint }
";
/// The same through a field, which one unit has from another.
const MULES: &str = "faction crew { side: law }
patch kind unit { tow: Int = 0 }
unit mule like donkey { }
patch level only { on start { spawn(mule, square) } }
on turn_begins() { for u in units { rope += 12 * (3 - u.tow) } }
";

#[test]
fn it_finds_the_one_number_that_loses_a_level_and_writes_only_that() {
    let folder = tug("", &SLOPE.replace('\n', "\r\n"));
    let before = folder.read("tug/main.fronde");
    let tuned = folder.json("tune tug --bots greedy --games 40 --target revolution=50% --write");
    assert_eq!((&tuned["ranking"][0]["name"], &tuned["values"]["slope"]), (&json!("slope"), &json!(0)), "{tuned}");
    assert!(tuned["confirmed"]["low"].as_f64() < Some(55.0) && tuned["confirmed"]["high"].as_f64() > Some(45.0));
    assert_eq!(folder.read("tug/main.fronde"), before.replace("slope = 6", "slope = 0"));
}

#[test]
fn it_makes_the_smallest_change_whatever_the_threads() {
    let folder = tug("[[gates]]\nbots = \"greedy\"\nwins.law = \"30%..70%\"", SLOPE);
    let tune = |threads| {
        folder.json(&format!("tune tug --games 60 --vary paint=0,9 --vary slope=-4..4:2 --threads {threads}"))
    };
    let tuned = tune(1);
    assert_eq!((&tuned["values"], &tuned["changed"]), (&json!({ "paint": 3, "slope": 0 }), &json!(["slope"])));
    assert_eq!(tuned, tune(3));
}

#[test]
fn it_says_so_when_nothing_in_range_will_do_and_writes_nothing() {
    let folder = tug("", SLOPE);
    let before = fs::read(folder.path("tug/main.fronde")).unwrap();
    let ran = folder.run("tune tug --bots greedy --games 20 --vary slope=4..8 --write");
    assert_eq!((ran.code, fs::read(folder.path("tug/main.fronde")).unwrap()), (1, before));
    assert_has(&ran.out, "Nothing in range meets the target");
    for (flags, complaint) in [
        ("--vary slop=1..2", "Did you mean `slope`"),
        ("--vary crew.loyality=1..2", "Did you mean `crew.loyalty`"),
        ("--vary crew.loyalty=1,500", "500"),
        ("--vary slope=1 --vary slope=2", "varied twice"),
        ("--target low=50%", "does not play here"),
        ("--target law=150%", "revolution=50%"),
    ] {
        assert_has(&folder.run(&format!("tune tug {flags}")).errors, complaint);
    }
    assert_has(&folder.run("tune paris-1830 --write").errors, "add a mod of your own");
}

fn tuned_and_fair(folder: &Folder, name: &str) {
    let tuned = folder.json(&format!("tune tug --bots greedy --games 40 --vary {name}=0..5 --write"));
    assert_eq!(tuned["values"][name], 3, "{tuned}");
    let wins = folder.json("sim tug --bots greedy --games 40")["wins"]["law"].as_u64().unwrap();
    assert!((10..=30).contains(&wins), "{wins}");
}

#[test]
fn a_field_is_written_in_its_cell_whatever_the_encoding_or_else_in_a_patch() {
    let sheet = |tow: u8| format!("id;name;side;faction;tow\r\ndonkey;Âne;law;crew;{tow}\r\n");
    let windows = |text: String| text.chars().map(|letter| letter as u8).collect::<Vec<u8>>();
    let utf_16 =
        |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for encode in [windows, utf_16, String::into_bytes] {
        let folder = tug("", &format!("{MULES}sheet unit \"beasts.csv\""));
        tuned_and_fair(folder.write("tug/beasts.csv", encode(sheet(1))), "donkey.tow");
        assert_eq!(fs::read(folder.path("tug/beasts.csv")).unwrap(), encode(sheet(3)));
    }
    let folder = tug("", &format!("{MULES}unit donkey {{ side: law; faction: crew; tow: 1 }}\n"));
    tuned_and_fair(&folder, "mule.tow");
    assert_has(&folder.read("tug/main.fronde"), "tow: 1 }\n\npatch unit mule { tow: 3 }\n");
}

#[test]
fn set_and_sweep_take_fields_and_lists_and_a_save_keeps_them() {
    let folder = tug("", &format!("{MULES}unit donkey {{ side: law; faction: crew; tow: 1 }}"));
    let runs = folder.json("sim tug --games 10 --sweep donkey.tow=0,9")["runs"].clone();
    assert_eq!([&runs[0]["wins"]["law"], &runs[1]["wins"]["law"]], [0, 10]);
    folder.run("run tug --set mule.tow=9,unrest_calm=1 --stop-after 2 --save game.json");
    assert_has(&folder.run("run tug --set unrest_calm=1,5").errors, "`1,5`");
    let resumed = folder.run("run --load game.json");
    assert_has(&resumed.out, "Victory for the Law");
    assert_eq!(resumed.errors, "");
}
