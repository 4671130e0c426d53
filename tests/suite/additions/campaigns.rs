//! Campaigns that branch and hand on their veterans.

use std::fs;

use fronde::{Bot, Content};

use super::town;
use crate::support::{CITY, Folder, assert_has, assert_lacks, end_turn, first_installed, setup, through_json};

/// The Revolution wins the first level when Heat is high, which is left to chance.
const STORY: &str = "patch unit militant { var fights: Int; on work { fights += 1; opinion += fights } }
level rising {
  turns: 1
  on start { heat = roll(100); spawn(militant, north); spawn(spy, north) }
  objective loud { side: revolution; goal: heat > start_heat }
  next: if winner == revolution { republic } else { repression }
  hand on [u in units where u is militant], legitimacy
}
level republic { turns: 1; next: none; on start { for u in veterans { deploy(u, south) } } }
level repression { turns: 1; on start { legitimacy = 1 } }
setting start_heat = 50";

#[test]
fn a_veteran_comes_back_with_its_own_state_and_a_save_keeps_it() {
    let content = Content::from_text("story", &format!("{STORY}\n{CITY}"));
    let mut first = setup(None, None, 0);
    first.settings.push(("start_heat".into(), "-1".into()));
    let mut game = content.start(&first).unwrap();
    end_turn(&mut game);
    let mut next = setup(game.next_level().unwrap(), None, 0);
    next.legacy = serde_json::from_str(&serde_json::to_string(&game.legacy().unwrap()).unwrap()).unwrap();
    let mut sequel = content.start(&next).unwrap();
    assert!(sequel.not_inherited().is_empty());
    while sequel.deciding().is_some() {
        sequel.decide("idle".parse::<Bot>().unwrap().choose(&sequel)).unwrap();
    }
    assert_eq!((&*sequel.inspect("opinion").unwrap(), sequel.next_level().unwrap()), ("52", None));
    let save = through_json(&sequel);
    assert_eq!(content.replay(&save).unwrap().state_hash(), sequel.state_hash());

    let without = format!("level republic {{ turns: 1 }}\n{}", CITY.replace("militant", "other"));
    let changed = Content::from_text("story", &without).start(&next).unwrap();
    assert_eq!(changed.not_inherited(), ["militant.fights[militant #1]", "(made unit)[militant #1]"]);
}

#[test]
fn run_and_sim_go_the_same_ways() {
    let folder = town(STORY);
    let way = |seed: u64| {
        let report = folder.json(&format!("run town --campaign --bots idle --seed {seed}"));
        report["levels"]
            .as_array()
            .unwrap()
            .iter()
            .map(|level| level["level"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let ways: Vec<Vec<String>> = (0..12).map(way).collect();
    let republics = ways.iter().filter(|way| **way == ["rising", "republic"]).count();
    assert!(republics > 0 && ways.iter().filter(|way| **way == ["rising", "repression"]).count() == 12 - republics);
    let report = folder.run("sim town --campaign --bots idle --games 12").out;
    assert_has(&report, &format!("Republic: reached in {republics} of 12 campaigns from Rising"));
    assert_has(&report, &format!("Repression: reached in {} of 12", 12 - republics));
    for shard in [1, 2] {
        let part = folder.run(&format!("sim town --campaign --bots idle --games 12 --shard {shard}/2 --format json"));
        folder.write(&format!("{shard}.json"), part.out);
    }
    assert_eq!(folder.run("sim --merge 1.json 2.json").out, report);
}

#[test]
fn a_gate_judges_a_level_as_the_campaign_brings_it() {
    let story = STORY.replace("next: none;", "next: none; objective old { side: revolution; goal: any(units) };");
    let folder = town(&story);
    let judge = |gate: &str| {
        let manifest = folder.read("town/pack.toml");
        let gate =
            format!("{}[[gates]]\nbots = \"idle\"\ngames = 20\n{gate}", manifest.split("[[gates]]").next().unwrap());
        folder.write("town/pack.toml", gate).run("sim town --gates")
    };
    let gate = "level = \"republic\"\nwins = { revolution = \"100%..100%\" }\n";
    assert_eq!((judge(gate).code, judge(&format!("{gate}campaign = true")).code), (1, 0));
    folder.edit("town/main.fronde", "start_heat = 50", "start_heat = 100");
    let unreached = judge(&format!("{gate}campaign = true"));
    assert_eq!(unreached.code, 1);
    assert_has(&unreached.out, "The campaign reaches this level");
}

#[test]
fn a_campaign_that_goes_round_is_stopped() {
    let folder = town("level again { turns: 1; next: again }");
    assert_has(&folder.run("run town --campaign --bots idle --format json").errors, "stopped after 100 levels");
}

#[test]
fn a_defeat_leads_on_where_the_level_says_so_and_the_menu_remembers() {
    let folder = Folder::new();
    let story = STORY.replace("start_heat = 50", "start_heat = 100");
    folder.pack("tale", "base = \"1\"", &format!("chapter tale {{ }}\n{story}\n{CITY}")).run("install tale");
    fs::remove_dir_all(folder.path("tale")).unwrap();
    let out = folder.run_with_input("play tale --as revolution --bots idle", "e\n\nq\n").out;
    assert_has(&out, "Press Enter to go on to “Repression”");
    assert_has(&out, "Legitimacy 70");
    let from_the_menu =
        |level: u32| folder.run_with_input("play --as law", &format!("{}\n{level}\nq\n", first_installed())).out;
    assert_has(&from_the_menu(3), "your game of Rising");
    assert_lacks(&from_the_menu(2), "your game of Rising");
    assert_lacks(&from_the_menu(1), "★");
}

#[test]
fn a_test_fails_with_the_one_that_it_comes_after() {
    let tests = "test \"first\" in rising { expect heat < 0 }\ntest \"second\" in republic after \"first\" { }";
    assert_has(&town(&format!("{STORY}\n{tests}")).run("test town --filter second").out, "comes after fails: “first”");
}

#[test]
fn the_rulebook_and_diff_tell_branches_and_veterans() {
    let folder = town(STORY);
    let book = folder.run("doc town --format markdown").out;
    let handed = book.lines().find(|line| line.contains("Handed to the next level")).unwrap();
    assert!(handed.contains("Militant") && handed.contains("Next level") && handed.contains("Repression"), "{handed}");
    folder.pack("more", "town = \"1\"", "patch level rising { hand on heat }");
    assert_has(&folder.run("diff town more --games 1").out, "changed level rising");
}

#[test]
fn a_next_that_is_left_out_or_inherited_and_leads_astray_is_warned_of() {
    let fork = "level a { turns: 1; next: if heat > 5 { b } else { c } }\nlevel b { turns: 1 }\nlevel c { turns: 1 }";
    assert_has(&town(fork).sole_finding("town"), "`b` is followed by `c`, which is another branch");
    assert_has(&town("level a { turns: 1; next: b }\nlevel b like a { }").sole_finding("town"), "leads back to it");
}

#[test]
fn stored_progress_keeps_a_branch_and_its_veteran() {
    let folder = Folder::new();
    folder.pack("tale", "base = \"1\"", &format!("chapter tale {{ }}\n{STORY}\n{CITY}")).run("install tale");
    fs::remove_dir_all(folder.path("tale")).unwrap();
    folder.write("home/progress.json", include_str!("../../saves/format-1/progress-with-a-branch.json"));
    let ran = folder.run_with_input("play --as revolution", &format!("{}\n2\nq\n", first_installed()));
    assert_eq!(ran.errors, "");
    assert_has(ran.out.split_once("\nSouth").unwrap().1, "yours: Militant");
}
