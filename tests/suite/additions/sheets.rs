//! Sheets, in and out. LibreOffice 7.4 wrote the files in `tests/sheets`, under a French locale.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{ON_THE_TOWN, assert_sound, town};
use crate::support::{Folder, assert_has, in_project};

const RULES: &str = "patch kind unit { luck: Percent = 0% }
tag elite
template unit crowd { side: revolution; faction: workers }
level only { turns: 2 }";

fn with_a_sheet(name: &str, bytes: impl AsRef<[u8]>, more: &str) -> Folder {
    let folder = town(&format!("{RULES}\nsheet unit \"{name}\"\n{more}"));
    folder.write(&format!("town/{}", name.split('#').next().unwrap()), bytes);
    folder
}

fn saved(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/sheets").join(name)).unwrap()
}

#[test]
fn each_file_that_libreoffice_saves_gives_the_same_units() {
    let test = "test \"t\" {
  expect weaver.money == 1200 and weaver.luck == 25% and not spawn(weaver, north).hidden
  expect émeutier.name == \"Émeutier; « armé » de l'œuvre\" and émeutier.money == 3 and émeutier.luck == 50%
  expect émeutier.tags == [armed, elite] and spawn(émeutier, north).hidden
  heat = 20
  expect runner.money == 3 and runner.luck == 30% and runner.name == \"Runner\"
}";
    for name in ["units.ods", "units.xlsx", "units-windows-1252.csv", "units-commas.csv", "units-utf-16.tsv"] {
        assert_sound(&with_a_sheet(name, saved(name), test), "town");
    }
    assert_sound(&with_a_sheet("book.xlsx#SRC", saved("units.xlsx"), test), "town");
}

#[test]
fn a_date_and_a_failed_formula_are_named_by_their_cells() {
    for name in ["broken.ods", "broken.xlsx", "broken.csv"] {
        let report = with_a_sheet(name, saved(name), "").json("check town");
        let [date, formula] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("{report:#}") };
        assert_eq!(date["file"], format!("town/{name}"));
        assert_has(date["message"].as_str().unwrap(), "row 2, column C (money): the spreadsheet has made a date");
        assert_has(
            formula["message"].as_str().unwrap(),
            "row 2, column D (strength): the spreadsheet shows the error `#DIV/0!`",
        );
    }
}

#[test]
fn cells_are_read_however_they_are_written() {
    for (sheet, holds) in [
        ("sep=|\rid|like|money\ra|crowd|4", "a.money == 4"),
        ("id,like,money\na,crowd,\"1,200\"", "a.money == 1200"),
        ("id;like;money;stealth\r\na;crowd;1\u{202F}200,00;−2\r\n", "a.money == 1200 and a.stealth == -2"),
        (
            "id;like;luck\na;crowd;1\nb;crowd;0.07\nc;crowd;heat * 1%",
            "a.luck == 100% and b.luck == 7% and c.luck == 0%",
        ),
        ("id;like;leader\na;crowd;Oui\nb;crowd;NO", "a.leader and not b.leader"),
        (
            "id,like,tags\na,crowd,\"armed;\nelite;\"\nb,crowd,a.tags\nc,crowd,[elite]",
            "b.tags == [armed, elite] and c.tags == [elite]",
        ),
        (
            "id,like,text\na,crowd,\"Say \"\"{no}\"\"\"\nb,crowd,'=1\nc,crowd,'Tis",
            "a.text == \"Say \\\"\\{no\\}\\\"\" and b.text == \"=1\" and c.text == \"'Tis\"",
        ),
        ("A title, with a comma\n\n Only in ; ID ;like;\n\n#;# later;\nonly;a;crowd;a note", "a.only_in == [only]"),
    ] {
        assert_sound(&with_a_sheet("units.csv", sheet, &format!("test \"t\" {{ expect {holds} }}")), "town");
    }
}

#[test]
fn a_bad_sheet_gets_one_error_with_its_place() {
    for (sheet, error) in [
        (
            "id;like;mony\na;crowd;1\nb;crowd;",
            "unknown-field: row 1, column C (mony): a `unit` has no `mony` (did you mean `money`?)",
        ),
        ("id;side;factoin\na;law;army", "did you mean `faction`?"),
        ("id;like\na;crowd\n\na;crowd", "duplicate: row 4, column A (id): `a` is the id of row 2 too"),
        ("id;like;money;Money\na;crowd;1;2", "column D (Money): another column has this heading"),
        ("id;like;money\na;crowd;1,5", "row 2, column C (money): `1,5` falls between two whole numbers"),
        ("id;like;money\na;crowd;1,200", "one number in English and another in French"),
        ("id;like;money\na;crowd;02-janv", "has made a date"),
        ("id;like;money\na;crowd;2026-02-01", "has made a date"),
        ("id;like;money\na;crowd;9999999999", "too large"),
        ("id;like;money\na;crowd;2 +", "syntax: row 2, column C (money): expected a value"),
        ("id;like;money\na;crowd;army", "wrong-type: row 2, column C (money)"),
        ("id;like;luck\na;crowd;25", "write `25%`"),
        ("id;like;text\na;crowd;#REF!", "the error `#REF!`"),
        ("id;like;tags\na;crowd;armed, elit", "row 2, column C (tags): there is no tag"),
        ("id;like\na;crowds", "row 2, column B (like)"),
        ("id;like\na;crowd\n;crowd", "row 3, column B (like): this row has no `id`"),
        ("id;like\na;crowd\nl'armée;crowd", "`l'armée` cannot be a name"),
        ("id;like;text\na;crowd;\"open\nb;crowd;", "starts with a quote that does not end it"),
        ("name;money\na;1", "this sheet has no header"),
        ("", "this sheet has no header"),
        ("id\0", "not text"),
    ] {
        assert_has(&with_a_sheet("units.csv", sheet, "let price: Int = a.money").sole_finding("town"), error);
    }
}

#[test]
fn a_sheet_that_cannot_be_found_or_opened_gets_one_error() {
    for (line, error) in [
        ("sheet unit \"unit.csv\"", "there is no sheet `unit.csv` (did you mean `units.csv`?)"),
        ("sheet unit \"Units.csv\"", "units.csv"),
        ("sheet unit \"../units.csv\"", "outside the pack"),
        ("sheet unit \"units.xls\"", "save it as"),
        ("sheet unit \"text.xlsx\"", "not a workbook"),
        ("sheet unit \"book.ods#Units\"", "it has no sheet `Units`, only `src`"),
        ("sheet unti \"units.csv\"", "did you mean `unit`?"),
        ("sheet objective \"units.csv\"", "a sheet can only patch them"),
    ] {
        let folder = town(&format!("{RULES}\n{line}\nlet price: Int = weaver.money"));
        folder.write("town/units.csv", "id").write("units.csv", "id").write("town/text.xlsx", "id");
        assert_has(&folder.write("town/book.ods", saved("units.ods")).sole_finding("town"), error);
    }
}

#[test]
fn a_workbook_that_unpacks_too_far_is_refused() {
    let zipped = |name: &str, text: &str| {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
        archive.finish().unwrap().into_inner()
    };
    let repeated = "<table><table-row number-rows-repeated='1000000'><table-cell number-columns-repeated='90' value='1'/>\
        </table-row></table>";
    for (name, bytes) in
        [("big.xlsx", zipped("xl/a.xml", &" ".repeat(65 << 20))), ("big.ods", zipped("content.xml", repeated))]
    {
        assert_has(&with_a_sheet(name, bytes, "").sole_finding("town"), "it unpacks to more than 64 MiB");
    }
}

fn as_text(utf_16: &[u8]) -> String {
    String::from_utf16(&utf_16.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect::<Vec<_>>())
        .unwrap()
}

#[test]
fn a_written_sheet_reads_back_as_a_patch_that_changes_nothing() {
    let folder = Folder::new();
    let chapter = ["unit", "order", "district", "faction", "level", "objective", "news", "answer", "hint", "building"];
    for (game, kinds) in [("paris-1830", &chapter[..]), ("arcs", &["court_card"])] {
        let mut lines = String::new();
        for kind in kinds {
            assert_eq!(folder.run(&format!("sheet {game} {kind} --out {kind}.csv")).code, 0, "{kind}");
            folder.write(&format!("same-{game}/{kind}.csv"), fs::read(folder.path(&format!("{kind}.csv"))).unwrap());
            lines += &format!("patch sheet {kind} \"{kind}.csv\"\n");
        }
        folder.pack(&format!("same-{game}"), &format!("{game} = \"1\""), &lines);
        assert_has(&folder.run(&format!("check same-{game}")).out, "0 errors, 0 warnings");
        for command in ["doc GAME --format markdown --lang fr", "run GAME --seed 3"] {
            let command = command.replace("GAME", game);
            let modded = folder.run(&format!("{command} --mod same-{game}")).out;
            assert!(
                folder.run(&command).out == modded.replace(&format!("Avec le mod same-{game}.\n\n"), ""),
                "{command}"
            );
        }
    }
}

#[test]
fn only_the_cells_that_were_changed_meet_other_mods() {
    let folder = town(&format!("{RULES}\nsetting price = 2\nunit a like crowd {{ money: price + 1; strength: 2 }}"));
    let sheet = folder.run("sheet town unit").out;
    assert_has(&sheet, "\tprice + 1\t");
    let test = "patch sheet unit \"units.tsv\"\ntest \"t\" { set price = 5; expect a.money == 6 and a.strength == 7 }";
    folder.pack("edited", ON_THE_TOWN, test).write("edited/units.tsv", sheet.replace("\t2\t", "\t7\t"));
    folder.pack("cheap", ON_THE_TOWN, "patch unit a { stealth: 4 }").pack(
        "strong",
        ON_THE_TOWN,
        "patch unit a { strength: 3 }",
    );
    assert_sound(&folder, "town --mod cheap --mod edited");
    assert_has(&folder.sole_finding("town --mod edited --mod strong"), "conflict");
}

#[test]
fn excel_runs_no_text_of_a_written_sheet() {
    let units = ["=cmd()", "+1", "-x", "@a", "27 juillet", "1789", "VRAI", "#REF!", "'=a"].iter().zip(0..);
    let rules: String =
        units.map(|(text, n)| format!("unit u{n} like crowd {{ text: \"{text}\"; stealth: -1 }}\n")).collect();
    let folder = town(&format!("{RULES}\n{rules}"));
    folder.run("sheet town unit --out units.csv");
    let bytes = fs::read(folder.path("units.csv")).unwrap();
    let text = as_text(&bytes);
    assert!(text.starts_with("\u{FEFF}id\tlike\tname\ttext\t") && text.contains("\t-1\t"), "{text}");
    assert_eq!(text.matches("\t'").count(), 9, "{text}");
    folder.pack("again", ON_THE_TOWN, "patch sheet unit \"units.csv\"").write("again/units.csv", &bytes);
    assert_eq!(folder.run("sheet again unit").out, folder.run("sheet town unit").out);
    assert_has(&folder.run("sheet again unit --out again/units.csv").errors, "it is not written over");
    assert_has(&folder.run("sheet town units").errors, "there is no kind `units`");
}

#[test]
fn a_sheet_travels_with_its_pack_and_is_translated() {
    let folder = with_a_sheet("data/units.ods", saved("units.ods"), "test \"t\" { expect weaver.money == 1200 }");
    folder.run("pack town --out town.zip");
    folder.run("translate town --lang de");
    let written = folder.read("town/lang/de.ftl");
    assert_has(&written, "# source: Tisseur\nweaver-name = ???");
    folder.run("translate town --lang de");
    assert_eq!(folder.read("town/lang/de.ftl"), written);
    fs::remove_dir_all(folder.path("town")).unwrap();
    assert_sound(&folder, "town.zip");
}

#[test]
fn a_cell_that_was_left_alone_lets_the_mods_own_patch_through() {
    let folder = town(&format!("{RULES}\nunit a like crowd {{ }}"));
    let rules = "patch sheet unit \"u.csv\"\npatch unit crowd { money: 9 }\ntest \"t\" { expect a.money == 9 }";
    folder.pack("dear", "town = \"1\"", rules).run("sheet town unit --out dear/u.csv");
    assert_sound(&folder, "dear");
}
