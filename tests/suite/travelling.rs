//! Packs as zips, the user's library, and what a player or a modder can do with other people's packs.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::*;

const MANIFEST: &[u8] = b"[pack]\nname = \"town\"\nversion = \"1.0.0\"\n[dependencies]\nbase = \"1\"";
const RULES: &[u8] = b"district square { }\nlevel only { turns: 1 }";
const PICTURE: &str = "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 9 9\"/>";

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Puts other bytes, of the same length, wherever a zip has these.
fn patched(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in 0..=zip.len() - old.len() {
        if zip[at..].starts_with(old) {
            zip[at..at + old.len()].copy_from_slice(new);
        }
    }
    zip
}

/// With the chapter `town`, and `winter`, a mod of it that names its folder.
fn with_a_town() -> Folder {
    let folder = Folder::new();
    folder.succeed("new far/town");
    folder.succeed("new winter --mod-of far/town");
    folder.write("winter/changes.fronde", "patch unit striker { money: 3 }");
    folder
}

#[test]
fn a_pack_gives_the_same_zip_whenever_its_files_were_written_and_leaves_clutter_behind() {
    let folder = with_a_town();
    folder.write("far/town/art/flag.svg", PICTURE).write("far/town/README.md", "Hello");
    folder.edit("far/town/chapter.fronde", "unit striker {", "unit striker {\n  picture: \"art/flag.svg\"");
    folder.succeed("pack far/town --out far/town/one.zip");
    folder.write("far/town/saves/game.json", "{}").write("far/town/.git/x.fronde", "?");
    let rules = fs::File::options().write(true).open(folder.path("far/town/chapter.fronde")).unwrap();
    rules.set_modified(std::time::UNIX_EPOCH).unwrap();
    folder.succeed("pack far/town --out two.zip");
    folder.succeed("pack two.zip --out three.zip");
    let [one, two, three] = ["far/town/one.zip", "two.zip", "three.zip"].map(|zip| fs::read(folder.path(zip)).unwrap());
    assert!(one == two && two == three);
    let archive = zip::ZipArchive::new(Cursor::new(one)).unwrap();
    let names: Vec<String> = archive.file_names().map(|name| name.unwrap().replace("town/", "")).collect();
    assert_eq!(names, ["README.md", "art/flag.svg", "chapter.fronde", "pack.toml", "tests.fronde"]);

    folder.edit("far/town/chapter.fronde", "opinion += 5", "opinoin += 5");
    assert_eq!((folder.run("pack far/town --out four.zip").code, folder.path("four.zip").exists()), (1, false));
}

#[test]
fn a_zip_plays_the_game_of_its_folder_as_a_pack_a_mod_a_dependency_and_the_pack_of_a_save() {
    let folder = with_a_town();
    let played = folder.json("run far/town --mod winter --seed 3")["state_hash"].clone();
    folder.succeed("pack far/town --out town.zip");
    assert_has(&folder.succeed("pack winter --out winter.zip").errors, "also needs town.");
    for gone in ["far", "winter"] {
        fs::remove_dir_all(folder.path(gone)).unwrap();
    }
    for packs in ["town.zip --mod winter.zip", "./winter.zip"] {
        assert_eq!(folder.json(&format!("run {packs} --seed 3 --save game.json"))["state_hash"], played, "{packs}");
        assert_eq!(folder.json("replay game.json")["state_hash"], played, "{packs}");
    }
    assert_has(&folder.succeed("test town.zip").out, "3 passed");
    for command in ["fmt town.zip", "translate town.zip --lang fr"] {
        assert_has(&folder.run(command).errors, "unpack it");
    }
}

#[test]
fn the_zips_that_windows_and_macos_make_are_read_with_their_accents() {
    let (folder, rules) =
        (Folder::new(), "district square { picture: \"été.svg\" }\nlevel only { turns: 1 }".as_bytes());
    let of_macos = zip_of(&[
        ("My town/", b""),
        ("My town/pack.toml", MANIFEST),
        ("My town/main.fronde", rules),
        ("My town/XXXtXXX.svg", PICTURE.as_bytes()),
        ("My town/.DS_Store", b"\0"),
        ("__MACOSX/My town/._main.fronde", b"\0\x05\x16\x07"),
    ]);
    let of_windows = zip_of(&[
        ("town\\town\\pack.toml", MANIFEST),
        ("town\\town\\main.fronde", rules),
        ("town\\town\\XtX.svg", PICTURE.as_bytes()),
        ("town\\desktop.ini", b"?"),
    ]);
    // Neither marks its names as UTF-8. macOS keeps an accent apart from its letter, and Windows uses a code page.
    folder.write("macos.zip", patched(of_macos, b"XXXtXXX", "e\u{301}te\u{301}".as_bytes()));
    folder.write("Windows.ZIP", patched(of_windows, b"XtX", b"\x82t\x82"));
    for zip in ["macos.zip", "Windows.ZIP"] {
        assert_has(&folder.succeed(&format!("check {zip}")).out, "1 pack: 0 errors");
    }
}

#[test]
fn a_zip_that_escapes_swells_or_is_no_pack_is_refused_and_nothing_is_written() {
    let with = |name, bytes| zip_of(&[("pack.toml", MANIFEST), ("main.fronde", RULES), (name, bytes)]);
    let (blank, small) = (vec![b' '; 77_777], with("more.fronde", b""));
    let stating = |size: u32| patched(with("big.fronde", &blank), &77_777_u32.to_le_bytes(), &size.to_le_bytes());
    let cases = [
        (with("../evil.fronde", b""), "leads out of its folder"),
        (with("a\\..\\..\\evil.fronde", b""), "leads out of its folder"),
        (with("/evil.fronde", b""), "leads out of its folder"),
        (with("C:/evil.fronde", b""), "leads out of its folder"),
        (stating(65 << 20), "64 MiB at most"),
        (stating(100), "`big.fronde` in it cannot be unpacked"),
        (with("./main.fronde", b""), "two files called `main.fronde`"),
        (zip_of(&[("main.fronde", RULES)]), "no pack.toml"),
        (zip_of(&[("a/pack.toml", MANIFEST), ("b/pack.toml", MANIFEST)]), "several packs"),
        (small[..small.len() / 2].into(), "damaged"),
        (Vec::new(), "damaged"),
    ];
    for (zip, complaint) in cases {
        let folder = Folder::new();
        folder.write("town.zip", zip).pack("winter", "town = \"1\"", "");
        for command in ["check town.zip", "install town.zip", "run paris-1830 --mod town.zip", "check winter"] {
            let ran = folder.run(command);
            let said = (ran.out + &ran.errors).replace(['│', '\n'], " ");
            assert_has(&said.split_whitespace().collect::<Vec<_>>().join(" "), complaint);
            assert_ne!(ran.code, 0, "{command}");
        }
        assert!(!folder.path("home").exists());
    }
}

#[test]
fn an_installed_pack_is_found_by_its_name_until_it_is_removed() {
    let folder = with_a_town();
    assert_has(&folder.run("install winter").errors, "`winter` needs `town`: install that first");
    folder.succeed("pack far/town --out sent.zip");
    assert_has(&folder.succeed("install sent.zip").out, "Installed `town` 0.1.0.");
    folder.succeed("install winter");
    folder.edit("far/town/pack.toml", "0.1.0", "0.1.1");
    assert_has(&folder.succeed("install far/town").out, "0.1.1, in place of 0.1.0");
    for gone in ["far", "winter"] {
        fs::remove_dir_all(folder.path(gone)).unwrap();
    }
    assert_has(&folder.succeed("ir town striker --mod winter").out, "money: 3");
    folder.succeed("new spring --mod-of town");
    assert_has(&folder.read("spring/pack.toml"), "town = \"0.1.1\"");
    folder.succeed("check spring");
    let menu = folder.run_with_input("play --as law", &format!("{}\n1\nq\n", first_installed())).out;
    for line in ["A River Town (town)", "A River Town (winter)", "The Mills"] {
        assert_has(&menu, line);
    }

    assert_has(&folder.run("install --remove twon").errors, "Did you mean `town`?");
    assert_has(&folder.succeed("install --remove town").errors, "Without it, winter cannot be played");
    let listed = folder.succeed("install --list");
    assert_lacks(&(listed.out + &listed.errors), "town");
    assert_has(&folder.run("check winter").out, "fronde install town.zip");
    assert_has(&folder.run_with_input("play", "q\n").errors, "`winter` cannot be played");
    assert_has(&folder.run("install paris-1830").errors, "name of a bundled pack");
}

#[test]
fn a_preferred_mod_wins_its_conflicts_and_a_save_remembers_that() {
    let folder = Folder::new();
    for (name, money) in [("a", 1), ("b", 2)] {
        folder.write(&format!("{name}.fronde"), format!("patch unit student {{ money: {money} }}"));
    }
    assert_has(&folder.sole_finding("paris-1830 --mod a.fronde --mod b.fronde"), "--prefer");
    for (flags, money) in [
        ("--prefer a.fronde --mod b.fronde", "money: 1"),
        ("--mod a.fronde --mod b.fronde --prefer b.fronde", "money: 2"),
        ("--prefer b.fronde --prefer a.fronde", "money: 1"),
    ] {
        assert_has(&folder.succeed(&format!("ir paris-1830 student {flags}")).out, money);
        let played = folder.json(&format!("run paris-1830 {flags} --save game.json"))["state_hash"].clone();
        assert_eq!(folder.json("replay game.json")["state_hash"], played);
    }
    folder.pack("one", "paris-1830 = \"1\"", "patch unit student { money: 1 }").pack("its-mod", "one = \"1\"", "");
    assert_has(&folder.succeed("ir paris-1830 student --prefer one --mod its-mod --mod b.fronde").out, "money: 1");
}

#[test]
fn a_mods_tests_use_the_helpers_of_the_pack_that_it_changes() {
    let folder = Folder::new();
    let of_a_chapter = "test \"held\" in july_27 { seize(law, [halles]); expect halles.holder == law }";
    folder.pack("winter", "paris-1830 = \"1\"", of_a_chapter);
    folder.succeed("new fleets --mod-of arcs");
    let of_arcs = "test \"posted\" { empty_table(); station(red, gate_1, 2, 0); expect gate_1.fresh[red] == 2 }";
    folder.write("fleets/tests/tests.fronde", of_arcs);
    folder.succeed("pack fleets --out fleets.zip");
    for pack in ["winter", "fleets", "fleets.zip"] {
        assert_has(&folder.succeed(&format!("test {pack}")).out, "1 passed");
    }
    assert_lacks(&folder.run("ir fleets station").out, "effect");
}

#[test]
fn the_french_starter_is_clean_and_plays_as_the_english_one_does() {
    let folder = Folder::new();
    folder.succeed("new ville --lang fr");
    folder.succeed("new town");
    folder.succeed("new hiver --lang fr --mod-of arcs");
    for command in ["check ville hiver --deny-warnings", "fmt --check ville hiver", "test ville"] {
        folder.succeed(command);
    }
    let [french, english] = ["ville", "town"].map(|pack| folder.json(&format!("sim {pack} --games 20")));
    assert_eq!((&french["decisions"], &french["games"]), (&english["decisions"], &json!(20)));
    assert_has(&folder.succeed("run ville").out, "Baisse des salaires");
}
