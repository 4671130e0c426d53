//! What an author wrote stays text in Markdown, as a CommonMark parser reads it.

use pulldown_cmark::{Event, Options, Parser, Tag};
use rand::{RngExt, SeedableRng};

use crate::support::{Folder, assert_has, assert_lacks};

const AWKWARD: [&str; 38] = [
    "---",
    "1830. The king falls.",
    "2) b",
    "- a dash line",
    "+ a",
    "* a",
    "===",
    "___",
    "# a #",
    "> a",
    "    a",
    "\ta",
    "a  \nb",
    "a\\\nb",
    "a\n===",
    "a | b\n-|-",
    "\\|",
    "```",
    "~~~",
    "~~a~~",
    "`a`",
    "**a**",
    "_a_",
    " a ",
    "$a$",
    "&amp;",
    "&#35;",
    "<b>",
    "<!--",
    "<http://a.b>",
    "http://a.b",
    "www.a.b",
    "a@b.c",
    "[a](b)",
    "[a]: b",
    "[^1]",
    "[ ] a",
    "a!",
];

/// Each awkward text, and some that are made of several.
fn texts() -> Vec<String> {
    let mut dice = rand_pcg::Pcg32::seed_from_u64(1);
    let mut mixed = || (0..3).map(|_| AWKWARD[dice.random_range(0..AWKWARD.len())]).collect::<String>();
    AWKWARD.map(String::from).into_iter().chain((0..120).map(|_| mixed())).collect()
}

fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// All that a document holds but its letters, and then its letters.
fn parsed(markdown: &str) -> (Vec<String>, String) {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH;
    let (mut structure, mut letters) = (Vec::new(), String::new());
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Text(text) => letters += &without_spaces(&text),
            other => structure.push(format!("{other:?}")),
        }
    }
    (structure, letters)
}

#[test]
fn a_rulebook_has_the_same_structure_whatever_its_texts_say() {
    let rulebook = |texts: &[String]| {
        let mut rules = String::from("level l { turns: 1 }\n");
        for (n, text) in texts.iter().enumerate() {
            let (opening, text) = (quoted(&format!("{text}{{d}}")), quoted(text));
            rules += &format!(
                "district d{n} {{ name: {text}; text: {text}; borders: [d{}] }}
                phrase {opening}\neffect e{n}(d: District) {{ heat += 1 }}
                order o{n} {{ name: {text}; do {{ e{n}(d{n}) }} }}\n",
                (n + 1) % texts.len()
            );
        }
        let ran = Folder::new().write("a.fronde", rules).run("doc a.fronde --format markdown");
        assert_eq!(ran.code, 0, "{}", ran.errors);
        ran.out
    };
    let texts = texts();
    let markdown = rulebook(&texts);
    let ((structure, letters), (plain, _)) = (parsed(&markdown), parsed(&rulebook(&vec!["a".into(); texts.len()])));
    assert_eq!(structure.iter().zip(&plain).find(|(one, other)| one != other), None);
    assert_eq!(structure.len(), plain.len());
    for text in texts {
        assert!(letters.contains(&without_spaces(&text)), "{text:?} is lost");
    }
    // GitHub makes links of these, and the parser here does not.
    for bare_link in ["http://", "www.", "a@b"] {
        assert_lacks(&markdown, bare_link);
    }
}

#[test]
fn the_name_of_a_file_cannot_break_out_of_an_anchor() {
    let folder = Folder::new();
    folder.write("a.fronde", "level l { turns: 1 }").write("m)&'.fronde", "order o { }");
    assert_has(&folder.run("doc a.fronde --mod m)&'.fronde --format markdown").out, "[O](#order-m-29--26--27---o)");
}

#[test]
fn a_reference_reads_comments_as_markdown_but_lets_no_html_in_and_keeps_its_tables() {
    let folder = Folder::new();
    folder.pack("a", "base = \"1\"", "## Some *words*.\n## ```\n## <b> left open\n\nsetting first = 1");
    folder.edit("a/pack.toml", "[dependencies]", "description = \"1. *One*\"\n[dependencies]");
    let tricks = ["\\`<b>`", "``a` <b> `", "[a](`) <b> `", "`<b>`", "a | b `c|d`"].map(String::from);
    let comments: Vec<String> = texts().iter().map(|text| text.replace('\n', " ")).chain(tricks).collect();
    let declare = |(n, comment)| format!("## {comment}\nsetting s{n} = 1\n## {comment}\nkind k{n} {{ }}\n");
    folder.write("a/_b_.fronde", comments.iter().enumerate().map(declare).collect::<String>());
    let markdown = folder.run("doc a --reference").out;
    let (structure, letters) = parsed(markdown.split_once('\n').unwrap().1);
    let count = |start: &str| structure.iter().filter(|event| event.starts_with(start)).count();
    assert_eq!(count("Start(TableRow)"), comments.len() + 1);
    assert_eq!(count("Start(Heading { level: H3"), comments.len());
    assert_eq!(structure.iter().find(|event| event.contains("Html") && !event.contains("code>\"")), None);
    assert_eq!(letters.matches("_b_").count(), comments.len());
    assert_has(&letters, "1.*One*");
    assert_has(&letters, "Somewords.<b>leftopen");
}

#[test]
fn a_report_of_changes_keeps_texts_in_their_block() {
    let folder = Folder::new();
    folder.write("old/a.fronde", "level l { turns: 1 }\norder _o_ { text: \"a\" }");
    folder.write("new/a.fronde", "level l { turns: 1 }\norder _o_ { text: \"\\n```\\n<b>\" }");
    let markdown = folder.run("diff old/a.fronde new/a.fronde --games 1 --format markdown").out;
    assert_has(&parsed(&markdown).1, "order_o_changed");
    let is_live = |event: Event| matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Emphasis));
    assert!(!Parser::new(&markdown).any(is_live), "{markdown}");
}
