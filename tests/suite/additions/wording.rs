//! How rule text, `why` and the formatter take the additions.

use super::town;
use crate::support::{assert_has, assert_lacks};

const RULES: &str = "news letter { requires: false }
order plot(here: District) {
  money: [1, 2, 4] at turn
  requires: turn mod 3 == 0 and abs(here.influence) < abs(heat - opinion)
  do {
    pick d in here.borders weighted d.unrest { cut(here, d) }
    schedule(letter, 2)
  }
}
level night { turns: 4; on start { schedule(letter, 2) } }
strategy plotter { on plan { give(us, plot(north)) } }";

#[test]
fn rule_text_has_words_for_each_in_both_languages() {
    let folder = town(RULES);
    let english = folder.run("doc town --format markdown");
    for words in [
        "1, 2 or 4 (as the number of the turn goes from 1 to 3)",
        "the remainder of the number of the turn divided by 3",
        "without its sign",
        "the gap between Heat and Opinion",
        "(the odds go by unrest",
        "in the news in 2 turns",
    ] {
        assert_has(&english.out, words);
    }
    assert_eq!(english.errors, "");
    ["Plotter", "ppointment"].into_iter().for_each(|word| assert_lacks(&english.out, word));
    folder.edit("town/pack.toml", "[dependencies]", "language = \"fr\"\n[dependencies]");
    let french = folder.run("doc town --format markdown").out;
    for words in ["1, 2 ou 4", "le reste d", "sans son signe", "écart entre", "des chances qui suivent", "dans 2 tours"]
    {
        assert_has(&french, words);
    }
}

#[test]
fn why_knows_that_news_is_scheduled() {
    let folder = town(RULES);
    folder.run("run town --bots idle --save game.json");
    assert_has(&folder.run("why game.json letter town --turn 2").out, "It is not due before turn 3");
    assert_has(&folder.run("why game.json letter town --turn 3").out, "due from turn 3");
    assert_lacks(&folder.run("run town").out, "ppointment");
}

#[test]
fn the_formatter_keeps_each() {
    let folder = town("");
    let tidy = "template unit a { side: law }\nunit b like a { money: [1, 2] at turn mod 2 }\npatch sheet unit \"a\\b {c}.csv\"\n\
        test \"t\" in x after \"u\" { pick d in districts weighted d.unrest { heat = 1 } }\n";
    folder
        .write("a.fronde", tidy.replace(" a", "   a").replace(" like ", "  like  ").replace("weighted", " weighted "));
    folder.run("fmt a.fronde");
    assert_eq!(folder.read("a.fronde"), tidy);
}
