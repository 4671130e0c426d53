//! What a team runs in CI: allowances, report formats and coverage.

use std::fs;

use fronde::Content;

use crate::support::{BASE, Folder, WARNED, assert_has};

#[test]
fn warnings_fail_only_when_denied_and_can_be_allowed() {
    let folder = Folder::new();
    folder.pack("p", BASE, WARNED);
    assert_eq!([folder.run("check p").code, folder.run("check p --deny-warnings").code], [0, 1]);
    for allowed in ["var idle: Int # allow(unused)", "# allow(no-answer, unused) for mods\nvar idle: Int"] {
        assert_eq!(
            folder.pack("p", BASE, &WARNED.replace("var idle: Int", allowed)).run("check p --deny-warnings").code,
            0
        );
    }
    folder.pack("p", &format!("{BASE}\n[lints]\nallow = [\"unused\"]"), WARNED);
    assert_eq!(folder.run("check p --deny-warnings").code, 0);
    folder.pack("p", BASE, "# allow(unsued)\ntag t");
    assert_has(&folder.sole_finding("p"), "did you mean `unused`");
}

#[test]
fn a_dependency_keeps_its_warnings_to_itself() {
    let folder = Folder::new();
    folder.pack("p", BASE, WARNED).pack("m", "p = \"1\"", "");
    assert_eq!(folder.run("check m --deny-warnings").code, 0);
}

#[test]
fn sarif_and_github_give_the_place_and_stay_well_formed() {
    let folder = Folder::new();
    folder.write("é,a.fronde", "level only { turns: 1 }\nfn f() -> Int { \"100%\x1b\" }");
    let sarif: serde_json::Value = serde_json::from_str(&folder.run("check é,a.fronde --format sarif").out).unwrap();
    let (run, result) = (&sarif["runs"][0], &sarif["runs"][0]["results"][0]);
    assert_eq!(
        (&result["ruleId"], &run["tool"]["driver"]["rules"][0]["id"]),
        (&"wrong-type".into(), &"wrong-type".into())
    );
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(
        (&place["artifactLocation"]["uri"], &place["region"]["startColumn"]),
        (&"%C3%A9%2Ca.fronde".into(), &17.into())
    );

    folder
        .write("b.fronde", "order o(n: 1..2) { }\neffect e() { kill(\"\x1b5%\") }\nvar v: Set of District = \"\x07%\"");
    let ran = folder.run("check é,a.fronde b.fronde --format github");
    assert!(
        ran.code == 1 && ran.out.starts_with("::error title=wrong-type,file=é%2Ca.fronde,line=2,endLine=2,col=17"),
        "{}",
        ran.out
    );
    assert_eq!(ran.out.lines().filter(|line| !line.starts_with("::error ")).count(), 1);
    assert!(!ran.out.contains(['\x1b', '\x07']));
}

#[test]
fn sarif_has_what_code_scanning_requires() {
    let folder = Folder::new();
    folder.write("open [1].fronde", "district d {").pack("a", "", "");
    folder.write("twin/pack.toml", fs::read(folder.path("a/pack.toml")).unwrap());
    let sarif = |command: &mut std::process::Command| -> serde_json::Value {
        serde_json::from_slice(&command.args(["--format", "sarif"]).output().unwrap().stdout).unwrap()
    };
    let log = sarif(folder.command("check").arg(folder.path("open [1].fronde")));
    let (rule, result) = (&log["runs"][0]["tool"]["driver"]["rules"][0], &log["runs"][0]["results"][0]);
    assert_has(log["$schema"].as_str().unwrap(), "sarif-2.1.0");
    for part in ["shortDescription", "fullDescription", "help"] {
        assert!(rule[part]["text"].as_str().unwrap().len() > 10, "{part}");
    }
    assert_eq!(result["message"]["text"], "this `{{` is never closed\nhelp: add the `}}` that ends it");
    let uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].as_str().unwrap();
    assert!(uri.starts_with("file:///") && uri.ends_with("/open%20%5B1%5D.fronde"), "{uri}");

    folder.pack("b", "a = \"1\"", "").pack("a", "b = \"1\"", "");
    for arguments in ["check a --mod twin", "check a --mod b"] {
        let log = sarif(&mut folder.command(arguments));
        let place = &log["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
        assert!(place["artifactLocation"]["uri"].as_str().unwrap().ends_with("/pack.toml"), "{log:#}");
        assert!(place["region"]["startLine"].is_u64());
    }
}

#[test]
fn junit_lists_each_test_and_escapes_its_title() {
    let folder = Folder::new();
    folder.write("a.fronde", "test \"<fine> & \x01\" { expect true }\ntest \"wrong\" { expect heat == 1 }");
    assert_eq!(folder.run("test a.fronde --junit out.xml").code, 1);
    let report = folder.read("out.xml");
    for part in ["tests=\"2\"", "failures=\"1\"", "&lt;fine&gt; &amp; ?", "`heat` is 0"] {
        assert_has(&report, part);
    }
    assert!(folder.run("test a.fronde --filter FINE").out.ends_with("1 passed, 0 failed\n"));
}

#[test]
fn coverage_counts_the_lines_that_tests_run() {
    let text = "fn sign(n: Int) -> Int {\n  if n < 0 {\n    -1\n  } else {\n    1\n  }\n}\ntest \"t\" { expect sign(2) + sign(3) == 2 }";
    let folder = Folder::new();
    assert_has(&folder.write("a.fronde", text).run("test a.fronde --coverage out.info").out, "2 of 3");
    assert_eq!(folder.read("out.info"), "TN:\nSF:a.fronde\nDA:2,2\nDA:3,0\nDA:5,2\nLF:3\nLH:2\nend_of_record\n");
}

#[test]
fn forty_layers_of_doubling_are_checked_at_once_and_stopped_in_play() {
    let effects: String = (0..40).map(|n| format!("effect e{n}() {{ e{0}(); e{0}() }}\n", n + 1)).collect();
    let formulas: String =
        (0..40).map(|n| format!("fn f{n}(x: Int) -> Int {{ f{0}(x) - f{0}(heat) }}\n", n + 1)).collect();
    let ends = "effect e40() { riot(d) }\nfn f40(x: Int) -> Int { x }\ndistrict d { }\norder o { do { e0() } }";
    let tests = "test \"effects\" { e0() }\ntest \"formulas\" { expect f0(1) == 1 }";
    let content = Content::from_text("layers", &format!("{effects}{formulas}{ends}\n{tests}"));
    assert!(content.check().is_empty());
    assert!(content.test("").unwrap().into_iter().all(|result| result.failure.unwrap().code() == "step-budget"));
}

#[test]
fn what_is_too_large_is_refused_by_name() {
    let folder = Folder::new();
    fs::File::create(folder.path("big.fronde")).unwrap().set_len(17 << 20).unwrap();
    assert_has(&folder.sole_finding("big.fronde"), "16 MiB at most");
    fs::File::create(folder.path("big.json")).unwrap().set_len(65 << 20).unwrap();
    assert_has(&folder.run("replay big.json").errors, "64 MiB at most");
    let variants: Vec<String> = (0..300).map(|n| format!("v{n}")).collect();
    folder.write("wide.fronde", format!("enum E {{ {} }}\nvar cube[E, E, E]: Int", variants.join(", ")));
    assert_has(&folder.sole_finding("wide.fronde"), "pieces of state");
    folder.pack("many", BASE, "");
    (0..20_000).for_each(|n| drop(fs::File::create(folder.path(&format!("many/{n}.fronde")))));
    assert_has(&folder.sole_finding("many"), "20000 files at most");
}
