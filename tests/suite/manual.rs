//! The manual is true: its guides can be followed, its examples work, its links lead somewhere.

mod page;
mod reader;

use std::fs;

use fronde::Content;

use crate::support::{Folder, assert_has, assert_lacks, in_project};
use page::Page;
use reader::{Instruction, Reader, is_shown_by};

const GUIDES: [&str; 3] = ["guide.md", "mods.md", "ci.md"];

fn follow(guide: &str) -> Reader {
    let reader = Reader::follow(&Page::read(in_project("docs").join(guide)));
    assert!(reader.edits > 0 && reader.commands > 0, "{guide} has nothing to follow");
    reader
}

/// The blocks with one of these marks, each with its place. A guide's edits are left to its reader.
fn examples(marks: &[&str]) -> Vec<(String, String)> {
    let mut examples = Vec::new();
    for page in Page::all() {
        let is_a_guide = GUIDES.contains(&page.name());
        let parts = page.parts.into_iter().filter(|part| !is_a_guide || Instruction::of(part).is_none());
        let blocks = parts.filter_map(|part| Some((part.place, part.block?)));
        examples.extend(blocks.filter(|(_, block)| marks.contains(&&*block.info)).map(|(at, block)| (at, block.text)));
    }
    assert!(!examples.is_empty(), "no block is marked {marks:?}");
    examples
}

#[test]
fn the_guide_leads_to_a_tested_balanced_and_translated_chapter() {
    let folder = follow("guide.md").folder;
    assert_eq!(folder.run("fmt --check river-town").code, 0);
    assert_has(&folder.read("river-town/livret/index.html"), "Distribuer du pain");
}

#[test]
fn the_french_guide_leads_there_too_with_no_english_on_the_screen() {
    let reader = follow("fr/guide.md");
    assert!(reader.commands > 15 && reader.folder.path("ma-ville/ma-ville.zip").exists());
    // Lines of source and code between backticks are in the language's own words.
    let is_source = |line: &str| line.contains('│') || line.contains(" {") || line.trim_start().starts_with("give(");
    let prose = reader.screen.lines().filter(|line| !is_source(line)).flat_map(|line| line.split('`').step_by(2));
    let words: Vec<String> =
        prose.flat_map(|text| text.split([' ', ',', '.', ':', '(', ')'])).map(str::to_lowercase).collect();
    let english =
        "the of and is to in for with your turn game games wins error errors warning warnings help failed passed";
    assert_eq!(english.split(' ').filter(|word| words.iter().any(|shown| shown == word)).collect::<Vec<_>>(), [""; 0]);
    assert_lacks(&reader.screen, "\\t");
}

#[test]
fn the_guide_to_mods_leads_to_two_that_get_along() {
    assert_eq!(follow("mods.md").folder.run("check paris-1830 --mod winter --mod cholera --deny-warnings").code, 0);
}

#[test]
fn the_guide_to_ci_leads_to_a_workflow_that_writes_the_reports_it_uploads() {
    let folder = follow("ci.md").folder;
    assert!(folder.path("river-town/junit.xml").exists() && folder.path("river-town/lcov.info").exists());
}

#[test]
fn the_other_pages_show_what_their_commands_print() {
    let others = Page::all().into_iter().filter(|page| !GUIDES.contains(&page.name()));
    let with_a_session = others.map(|mut page| {
        page.parts.retain(|part| part.block.as_ref().is_some_and(|block| block.text.starts_with("$ fronde ")));
        page
    });
    assert!(with_a_session.map(|page| Reader::follow(&page).commands).sum::<usize>() > 0);
}

#[test]
fn shown_output_may_leave_out_only_what_it_marks() {
    for shown in ["one\ntwo\nthree", "one\n…", "…\nthree", "o…\ntwo\n…"] {
        assert!(is_shown_by(shown, "one \ntwo\nthree\n"), "{shown}");
    }
    for shown in ["one\ntwo", "two\n…", "…\ntwo", "…three…two…", "one\n…\ntwo\nthree"] {
        assert!(!is_shown_by(shown, "one \ntwo\nthree\n"), "{shown}");
    }
}

#[test]
fn every_example_in_the_language_is_clean_and_passes_its_tests() {
    for (place, text) in examples(&["fronde"]) {
        let (folder, is_a_whole_game) = (Folder::new(), text.contains("\nflow {"));
        folder.pack("example", if is_a_whole_game { "" } else { "base = \"1\"" }, &text);
        let content = Content::load(folder.path("example"), &[]).unwrap();
        assert!(content.check().is_empty(), "{place}: {:?}", content.check());
        assert!(content.test("").unwrap().iter().all(|result| result.failure.is_none()), "{place}");
    }
}

/// The sections of a page of diagnostics, each with its code.
fn explanations(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(in_project(page)).unwrap();
    let sections = text.split("\n## ").skip(1).map(|section| section.split_once('\n').unwrap());
    sections.map(|(code, text)| (code.into(), text.into())).collect()
}

#[test]
fn both_pages_of_diagnostics_have_every_code_in_order_with_examples_that_show_it() {
    let folder = Folder::new();
    let listing = folder.run("explain").out;
    let rows = listing.lines().filter(|line| !line.starts_with(' '));
    let codes: Vec<&str> = rows.filter_map(|line| line.split(' ').next()).collect();
    assert!(codes.len() > 30);
    let [english, french] = ["docs/diagnostics.md", "docs/fr/diagnostics.md"].map(explanations);
    for page in [&english, &french] {
        assert_eq!(page.iter().map(|(code, _)| code).collect::<Vec<_>>(), codes);
    }
    for ((code, english), (_, french)) in english.iter().zip(&french) {
        assert_eq!(english.matches("```mistake").count(), french.matches("```mistake").count(), "{code}");
        folder.succeed(&format!("explain {code}"));
        for example in [english, french].into_iter().flat_map(|page| page.split("```mistake\n").skip(1)) {
            let content = Content::from_text("example", example.split("```").next().unwrap());
            let failures = content.test("").into_iter().flatten().filter_map(|result| result.failure);
            assert!(content.check().into_iter().chain(failures).any(|finding| finding.code() == code), "{code}");
        }
    }
}

#[test]
fn a_code_is_explained_in_the_readers_language() {
    let folder = Folder::new();
    for (language, words) in [("fr", "Rien ne porte"), ("fr-CA", "Rien ne porte"), ("de", "Nothing has this")] {
        for command in ["explain", "explain unknown-name", "explain erreur[unknown-name]"] {
            assert_has(&folder.run(&format!("{command} --lang {language}")).out, words);
        }
    }
}

#[test]
fn every_example_of_a_manifest_is_accepted() {
    for (place, text) in examples(&["toml"]) {
        let folder = Folder::new();
        if text.starts_with("[pack]") {
            folder.write("example/pack.toml", &text);
        } else if ["[[gates]]", "[lints]", "[renamed]", "[[renamed]]"].iter().any(|section| text.starts_with(section)) {
            folder.pack("example", &format!("base = \"1\"\n{text}"), "level july_27 { turns: 1 }");
        } else {
            assert!(text.parse::<toml::Table>().is_ok(), "{place}");
            continue;
        }
        // An example may name a folder that only its reader has.
        let findings = Content::load(folder.path("example"), &[]).unwrap().findings();
        let is_excused = |finding: &fronde::Finding| finding.code() == "dependency" && text.contains("path =");
        assert!(findings.iter().all(is_excused), "{place}: {findings:?}");
    }
}

#[test]
fn every_example_of_a_translation_fits_the_texts_that_it_translates() {
    let more = "district halles { name: \"the Halles\"; borders: [hill] }\nunit militant { side: law; faction: guard }";
    for (place, text) in examples(&["ftl"]) {
        let folder = Folder::new();
        assert_eq!(folder.run("new town").code, 0);
        folder.write("town/more.fronde", more).write("town/lang/fr.ftl", text);
        let finding = folder.sole_finding("town");
        assert!(finding.starts_with("missing-translation"), "{place}: {finding}");
    }
}

#[test]
fn every_example_of_json_is_well_formed() {
    for (place, text) in examples(&["json"]) {
        let values: Result<Vec<serde_json::Value>, _> = serde_json::Deserializer::from_str(&text).into_iter().collect();
        assert!(values.is_ok(), "{place}: {values:?}");
    }
}

/// Many of these take minutes, or files that only their reader has. With `--help`, they are read and not run.
#[test]
fn every_command_in_a_script_has_flags_that_exist() {
    let folder = Folder::new();
    assert_eq!(folder.run("check --no-such-flag --help").code, 2);
    for (place, script) in examples(&["sh"]) {
        for line in script.lines().filter_map(|line| line.strip_prefix("fronde ")) {
            let arguments = line.split(['#', '>', '<', '|', '\\']).next().unwrap().split_whitespace();
            let ran = folder.run(&arguments.chain(["--help"]).collect::<Vec<_>>().join(" "));
            assert_eq!(ran.code, 0, "{place}: {}", ran.errors);
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let (mut followed, mut dead) = (0, Vec::new());
    for page in Page::all()
        .into_iter()
        .chain(["docs/fr/diagnostics.md", "docs/fr/guide.md"].map(|page| Page::read(in_project(page))))
    {
        for (place, target) in page.links().into_iter().filter(|(_, target)| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((&target, ""));
            let path = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            if !path.exists() || !(anchor.is_empty() || Page::read(path).anchors().contains(&anchor.into())) {
                dead.push(format!("{place}: {target}"));
            }
            followed += 1;
        }
    }
    assert!(followed > 0 && dead.is_empty(), "dead links:\n{}", dead.join("\n"));
}

#[test]
fn the_reference_of_base_is_what_its_source_gives() {
    let written = fs::read_to_string(in_project("docs/base.md")).unwrap();
    let advice = "docs/base.md is stale: run `cargo run -- doc content/base --reference > docs/base.md`";
    assert!(Folder::new().run("doc base --reference").out == written, "{advice}");
}

#[test]
fn every_public_name_of_base_has_a_comment() {
    let reference = Folder::new().run("doc base --reference").out;
    let sections = reference.split("\n## ").filter(|section| !section.starts_with("Definitions"));
    let rows: Vec<&str> = sections.flat_map(str::lines).filter(|line| line.starts_with("| `")).collect();
    let without_a_sentence: Vec<&&str> = rows.iter().filter(|row| !row.contains(". |")).collect();
    assert!(!rows.is_empty() && without_a_sentence.is_empty(), "write a `##` sentence for {without_a_sentence:#?}");
}

const MILL: &str = "## About <b>mills</b>, and `a < b`.

## Where grain goes.
kind mill (mills) { sails: 1..4 }
patch kind district {
  ## Who eats | drinks.
  phrase \"the mouths of {self}\"
  mouths: 0.. = 1
  var _secret: Bool
}
mill red { sails: 2; var flour: 0..9 = 3 }
## What a sack costs,
## in money.
setting price: 1..9 = 2
# Not for the reference.
var queue[District]: 0..
private var hidden_away: Int
private fn helper() -> Int { 1 }
replace fn coup_chance() -> Percent { 0% }
## Turns the sails.
effect grind(m: Mill) priority 3 { }
event milled(m: Mill)
";

#[test]
fn a_reference_has_the_public_names_of_any_pack_with_their_comments() {
    let folder = Folder::new();
    let reference = folder.write("mill.fronde", MILL).run("doc mill.fronde --reference").out;
    for part in [
        "\nAbout &lt;b>mills&lt;/b>, and `a < b`.\n",
        "### `mill`\n\nWhere grain goes.\n\nIts definitions have the type `Mill`, and `mills` is the set of them.\n",
        "| `sails` | `1..4` | **required** |\n",
        "| `mouths` | `0..` | `1` | Who eats \\| drinks. |\n",
        "| `mill` | `red` |\n",
        "| `red.flour` | `0..9` | `3` | mill |\n| `queue[District]` | `0..` |  | mill |\n",
        "| `grind(m: Mill)` | 3 | Turns the sails. | mill |\n",
        "| `milled(m: Mill)` | mill |\n",
        "| `price` | `1..9` | `2` | What a sack costs, in money. | mill |\n",
    ] {
        assert_has(&reference, part);
    }
    for left_out in ["_secret", "hidden_away", "helper", "coup_chance", "arrest", "Not for", "## Formulas"] {
        assert_lacks(&reference, left_out);
    }
    assert_has(&folder.run("doc mill.fronde --reference --lang fr").out, "| `sails` | `1..4` | **obligatoire** |");
    assert_eq!(folder.run("doc mill.fronde --reference --out site").code, 0);
    assert_eq!(folder.read("site/reference.md"), reference);
}

#[test]
fn a_reference_is_refused_for_a_broken_pack_and_with_flags_that_it_would_ignore() {
    let folder = Folder::new();
    let ran = folder.write("a.fronde", "fn f() -> Int { haet }").run("doc a.fronde --reference");
    assert_eq!((ran.code, &*ran.out), (1, ""));
    for flag in ["--format html", "--mod paris-rumours", "--set unrest_calm=2"] {
        assert_eq!(folder.run(&format!("doc paris-1830 --reference {flag}")).code, 2, "{flag}");
    }
}
