//! Rings of hooks, and the comments that allow a warning.

use fronde::Content;

use crate::support::{Folder, assert_has, assert_lacks};

const LEVEL: &str = "level night { turns: 1 }";

fn warnings(text: &str) -> Vec<String> {
    let findings = Content::from_text("game", &format!("{text}\n{LEVEL}")).findings();
    findings.iter().map(|finding| format!("{}: {}", finding.code(), finding.message())).collect()
}

#[test]
fn news_that_publishes_itself_in_a_ring_is_warned_of_with_the_whole_chain() {
    let first = "news a { turn: 1; on drawn { publish(b) } }";
    let ring = warnings(&format!("{first}\nnews b {{ requires: false; on drawn {{ publish(a) }} }}"));
    let chain = "a on drawn → publish → news.drawn → b on drawn → publish → news.drawn → a on drawn";
    assert_eq!(ring, [format!("hook-cycle: this hook can set itself off: {chain}")]);
    assert_eq!(warnings(&format!("{first}\nnews b {{ requires: false; on drawn {{ heat += 1 }} }}")), [""; 0]);
    assert_eq!(warnings("news a { on drawn { for n in all_news { publish(n) } } }").len(), 1);
}

#[test]
fn an_allowance_may_stand_in_or_under_a_doc_comment_and_never_reaches_players() {
    let folder = Folder::new();
    let statuses = "## A quiet watch. # allow(unused)\nstatus watch { }\n\n## A night curfew.\n# allow(unused)\n\
        status curfew { }\n\n## A long\n## allow(unused)\n## siege.\nstatus siege { }";
    assert_eq!(warnings(statuses), [""; 0]);
    let book = folder.write("c.fronde", format!("{statuses}\n{LEVEL}")).run("doc c.fronde --format markdown").out;
    for words in ["A quiet watch.", "A night curfew.", "A long siege."] {
        assert_has(&book, words);
    }
    assert_lacks(&book, "allow(");
}

#[test]
fn a_comment_that_only_speaks_of_an_allowance_allows_nothing_and_is_no_error() {
    for comment in ["## Write `# allow(unused)` here.", "# old # allow(unused)", "## A watch. # allow(nonsense)"] {
        let warnings = warnings(&format!("{comment}\nstatus watch {{ }}"));
        assert_eq!(warnings, ["unused: `watch` is never used: nothing imposes it"], "{comment}");
    }
}

#[test]
fn an_allowance_above_a_phrase_covers_its_declaration_and_no_other() {
    let text = "# allow(unused)\nphrase \"the store\"\nphrase label \"store\"\nvar store: 0..3\nvar cellar: 0..3";
    assert_eq!(warnings(text), ["unused: `cellar` is never used: nothing reads or changes it"]);
}
