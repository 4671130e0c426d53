//! Packs on disk: manifests, dependencies, mods, and files as people save them.

use crate::support::{BASE, Folder, assert_has};

const TEXT: &str =
    "district cité { name: \"L’Île « de » la Cité\" }\nlevel only { turns: 2; on start { cité.unrest = 95 } }\n";

#[test]
fn every_way_to_save_a_file_gives_the_same_game() {
    let utf16 = |text: &str| [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    type Saving<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let savings: [Saving; 7] = [
        &|text| text.into(),
        &|text| format!("\u{FEFF}{text}").into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| text.trim_end().replace(" = ", "\u{A0}=\t").into(),
        &|text| text.replace("cité.", "cite\u{301}.").into(),
        &utf16,
    ];
    let stories = savings.map(|save| {
        let folder = Folder::new();
        folder.write("é/pack.toml", save("[pack]\nname = \"p\"\nversion = \"1.0.0\"\n[dependencies]\nbase = \"1\"\n"));
        folder.write("é/un deux/MAIN.FRONDE", save(TEXT)).run("run é").out
    });
    assert_has(&stories[0], "L’Île « de » la Cité rises.");
    assert!(stories.iter().all(|story| *story == stories[0]), "{stories:#?}");
}

#[test]
fn a_file_that_cannot_be_read_is_one_error_with_its_remedy() {
    for (bytes, expected) in [
        (&b"district cit\xE9 { }"[..], "encoding: this file is not in UTF-8: it seems to be in Windows-1252"),
        ("district a { name: « A » }".as_bytes(), "straight"),
        ("district a { name: “A” }".as_bytes(), "straight"),
        (b"<<<<<<< ours\ntag a\n=======\ntag b\n>>>>>>> theirs\n", "merge"),
        (b"district a { name: \"A }\ndistrict b { }", "never closed"),
    ] {
        assert_has(&Folder::new().write("a.fronde", bytes).sole_finding("a.fronde"), expected);
    }
}

#[test]
fn clutter_is_skipped_and_no_file_loads_twice() {
    let folder = Folder::new();
    folder.pack("p", BASE, TEXT);
    for clutter in ["p/.main.fronde", "p/main.fronde~", "p/#main.fronde", "p/.git/x.fronde", "p/main.fronde.bak"] {
        folder.write(clutter, "not the language");
    }
    #[cfg(unix)]
    for (target, link) in [("p", "p/loop"), ("p/main.fronde", "p/again.fronde")] {
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
    }
    assert_has(&folder.run("check p").out, "Checked 1 pack: 0 errors");
}

#[test]
fn a_bad_manifest_is_one_error() {
    for (manifest, expected) in [
        ("[pack]\nname = \"p\"\nverison = \"1.0.0\"", "did you mean `version`"),
        ("[pack]\nname = \"p\"\nversion = \"1\"", "three numbers"),
        ("[pack]\nname = “p”", "straight quotes"),
        ("", "no `[pack]` section"),
    ] {
        assert_has(&Folder::new().write("p/pack.toml", manifest).sole_finding("p"), expected);
    }
}

#[test]
fn a_bad_dependency_is_one_error() {
    let folder = Folder::new();
    folder.pack("missing", "bsae = \"1\"", TEXT).pack("newer", "base = \"2\"", TEXT);
    folder.pack("hen", "egg = \"1\"", "").pack("egg", "hen = \"1\"", "");
    assert_has(&folder.sole_finding("missing"), "did you mean `base`");
    assert_has(&folder.sole_finding("newer"), "needs `base` ^2, but base is version 1.0.0");
    assert_has(&folder.sole_finding("hen"), "hen → egg → hen");
}

#[test]
fn mods_load_in_one_order_whatever_the_flags() {
    let folder = Folder::new();
    let adds = |digit: u8| format!("tag sniper\non turn_begins() where turn == 1 {{ trace = trace * 10 + {digit} }}");
    folder.pack("game", BASE, "var trace: Int\nlevel only { turns: 1 }\non won(s) { say \"trace {trace}\" }");
    folder.pack("a", "b = \"1\"", "on turn_begins() { trace = trace * 10 + 1 }");
    folder.pack("b", "game = \"1\"", &adds(2)).pack("c", "game = \"1\"", &adds(3));
    for flags in ["--mod a --mod c", "--mod c --mod a --mod b"] {
        assert_has(&folder.run(&format!("run game {flags}")).out, "Trace 213");
    }
    folder.pack("both", "b = \"1\"\nc = \"1\"", "fn f() -> Bool { b::sniper != c::sniper and sniper == b::sniper }");
    assert_has(&folder.sole_finding("both"), "write `b::sniper` or `c::sniper`");
}

#[test]
fn a_mod_beats_the_level_and_the_command_line_beats_the_mod() {
    let folder = Folder::new();
    folder.pack("game", BASE, "setting n = 1\nlevel only { turns: 1; set n = 2; on start { say \"n is {n}\" } }");
    folder.write("tweak.fronde", "set n = 3");
    for (flags, expected) in
        [("", "N is 2"), (" --mod tweak.fronde", "N is 3"), (" --mod tweak.fronde --set n=4", "N is 4")]
    {
        assert_has(&folder.run(&format!("run game{flags}")).out, expected);
    }
}
