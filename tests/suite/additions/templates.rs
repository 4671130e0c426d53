//! Templates and `like` across packs, and in the tools.

use fronde::Content;

use super::{ON_THE_TOWN, assert_sound, town};
use crate::support::{CITY, assert_has, assert_lacks};

const RULES: &str = "template unit soldier {
  text: \"Marches.\"
  side: law
  faction: army
  money: 3
  on work { heat += 1 }
}
unit fusilier like soldier { }
unit grenadier like soldier { money += 2 }
level night {
  turns: 5
  objective calm { side: law; goal: heat > 50 }
  news bell { name: \"The tocsin\"; turn: 1; answer ring { } }
}
level long_night like night { turns: 9 }";

#[test]
fn a_mods_patch_of_a_parent_reaches_the_children_before_their_own_changes() {
    let folder = town(RULES);
    let changes = "patch unit soldier { money: 10 }
patch objective night.calm { streak: 2 }
patch level night { objective loud { side: revolution; goal: heat > 70 }; remove news bell }
patch objective long_night.calm { streak += 1 }
unit sapper like grenadier { money += 1 }
test \"t\" in long_night {
  expect fusilier.money == 10 and grenadier.money == 12 and sapper.money == 13
  expect calm.streak == 3 and objectives == [calm, loud] and all_news == []
}";
    folder.pack("dear", ON_THE_TOWN, changes);
    assert_sound(&folder, "dear");
}

#[test]
fn a_parent_can_be_replaced_and_not_removed() {
    let folder = town(RULES);
    let changes = "replace unit soldier { side: revolution; faction: workers; money: 1 }
test \"t\" in night { expect grenadier.side == revolution and grenadier.money == 3 }";
    folder.pack("other", ON_THE_TOWN, changes).pack("gone", ON_THE_TOWN, "remove level night");
    assert_sound(&folder, "other");
    folder.pack("again", ON_THE_TOWN, "level third like night { objective calm { streak: 2 } }");
    assert_has(&folder.sole_finding("again"), "write `patch` before it");
    assert_has(&folder.sole_finding("gone"), "unknown-name: this removes `night`, which is still used");
    // The template is left with no child and names what is gone, which is no fault of the mod.
    let changes =
        "remove unit fusilier\nremove unit grenadier\nremove faction army\ntest \"t\" in night { expect true }";
    assert_sound(folder.pack("no-army", ON_THE_TOWN, changes), "no-army");
}

#[test]
fn mods_meet_on_a_template_and_on_a_copy_but_not_across_generations() {
    let folder = town(RULES);
    let clash = |one: &str, other: &str| {
        folder.pack("a", ON_THE_TOWN, one).pack("b", ON_THE_TOWN, other);
        folder.run("check town --mod a --mod b --format github").out
    };
    assert_has(&clash("patch unit soldier { money: 1 }", "patch unit soldier { money: 2 }"), "title=conflict");
    assert_has(&clash("remove objective night.calm", "patch objective night.calm { streak: 2 }"), "error");
    assert_has(
        &clash("patch objective long_night.calm { streak: 2 }", "remove objective night.calm"),
        "title=conflict",
    );
    assert_has(
        &clash("replace unit fusilier like soldier { }", "replace unit fusilier like grenadier { }"),
        "title=conflict",
    );
    assert_has(&clash("patch unit soldier { money: 1 }", "patch unit fusilier { money: 2 }"), "0 errors");
}

#[test]
fn an_inherited_text_is_translated_once() {
    let folder = town(RULES);
    folder.run("translate town --lang fr");
    let file = folder.read("town/lang/fr.ftl");
    assert_eq!((file.matches("Marches.").count(), file.matches("The tocsin").count()), (1, 1));
    assert_lacks(&file, "soldier-name");
    let french = file
        .replace("soldier-text = ???", "soldier-text = Il marche.")
        .replace("bell-name = ???", "bell-name = Le tocsin");
    folder.write("town/lang/fr.ftl", french.replace("???", "Autre"));
    let book = folder.run("doc town --lang fr --format markdown --level long_night").out;
    assert_eq!(book.matches("Il marche.").count(), 2, "{book}");
    assert_has(&book, "Le tocsin");
}

#[test]
fn the_tools_name_the_line_that_a_field_comes_from() {
    let folder = town(&format!("{RULES}\ntest \"t\" in night {{ spawn(grenadier, north); resolve() }}"));
    folder.run("run town --stop-after 2 --save game.json");
    let (why, ir) = (folder.run("why game.json grenadier.money town").out, folder.run("ir town grenadier").out);
    assert!(why.starts_with("The price of Grenadier: 5\n") && why.contains("Before this change: 3"), "{why}");
    for place in ["main.fronde:5", "main.fronde:9"] {
        assert_has(&why, place);
        assert_has(&ir, place);
    }
    folder.run("test town --coverage lines.info");
    assert_has(&folder.read("lines.info"), "DA:6,1\n");
}

#[test]
fn a_change_to_a_template_shows_in_each_child_and_a_save_goes_on() {
    let folder = town(RULES);
    folder.run("run town --level long_night --stop-after 6 --save game.json");
    folder.pack("dear", ON_THE_TOWN, "patch unit soldier { money += 1 }");
    let changes = folder.run("diff town dear --games 2").out;
    assert!(
        changes.contains("fusilier\n  +  money += 1\n") && changes.contains("grenadier\n  +  money += 1\n"),
        "{changes}"
    );
    let resumed = folder.run("run dear --load game.json");
    assert_eq!(resumed.code, 0, "{}", resumed.errors);
}

#[test]
fn children_without_number_are_refused() {
    let chain: String = (1..400).rev().map(|n| format!("district d{n} like d{} {{ }}\n", n - 1)).collect();
    let big = format!("template level big {{ turns: 1; on start {{ {} }} }}\n", "heat += 1; ".repeat(4_000));
    let many: String = (0..800).map(|n| format!("level l{n} like big {{ }}\n")).collect();
    let nested = "kind box in box { }\ntemplate box a { box x like b { } }\ntemplate box b { box y like a { } }";
    for (rules, words) in [
        (chain + "district d0 { }", "each like the next"),
        (big + &many, "inherit more"),
        (nested.into(), "inherit more"),
    ] {
        let findings = Content::from_text("many", &format!("{rules}\n{CITY}")).check();
        assert!(findings.iter().any(|finding| finding.message().contains(words)), "{words}: {:?}", findings.first());
    }
}

#[test]
fn each_child_has_the_state_that_it_inherits() {
    let folder = town(
        "template unit worker { side: law; faction: army; var days: Int; on work { days += 1 } }
unit first like worker { }
unit second like worker { }
level night { turns: 2; on start { spawn(first, north); spawn(second, north) } }",
    );
    folder.run("run town --bots idle --save game.json");
    assert_has(&folder.run("why game.json second#1.days town").out, "Days (Second): 2");
    assert_has(&folder.run("ir town").out, "var second.days: Int");
    assert_has(&folder.run("ir town worker").out, "unit second {");
}
