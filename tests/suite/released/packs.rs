//! A user's pack, beside the copy of `base` that translators made under the first release.
//!
//! Such a copy does not follow later releases, so the engine may never require more of `base` than that copy has.

use std::collections::BTreeSet;

use fronde::Content;

use super::{assert_still_offered, folder_with};
use crate::signature::Scenario;
use crate::support::assert_has;

#[test]
fn the_copy_takes_the_place_of_the_bundled_base() {
    let folder = folder_with(&["base", "town"]);
    folder.write("base/mark.fronde", "let only_in_the_copy: Int = 7");
    folder.write("town/mark.fronde", "test \"sees the copy\" { expect only_in_the_copy == 7 }");
    assert_eq!(folder.json("test town --filter copy")["passed"], 1);
}

#[test]
fn a_pack_beside_the_released_base_plays_the_same_games() {
    let folder = folder_with(&["base", "town"]);
    let content = Content::load(folder.path("town"), &[]).unwrap();
    let mut games = BTreeSet::new();
    for scenario in Scenario::all_in("town", &content) {
        // The other bots are free to get better.
        games.extend((1..=20).map(|seed| scenario.signature("random", seed).trim_end().to_owned()));
    }
    assert_still_offered("games.txt", &games);
}

#[test]
fn the_released_base_passes_its_own_tests() {
    let report = folder_with(&["base"]).json("test base");
    assert!(report["passed"].as_u64().unwrap() > 100, "{report:#}");
    assert_eq!((&report["failed"], &report["diagnostics"]), (&0.into(), &serde_json::json!([])), "{report:#}");
}

#[test]
fn every_tool_takes_a_released_pack_with_either_base() {
    for packs in [&["base", "town"][..], &["town"]] {
        let folder = folder_with(packs);
        assert_eq!(folder.json("check town")["errors"], 0);
        assert_eq!(folder.json("test town")["passed"], 3);
        assert!(folder.json("run town --bots greedy,search:8 --save game.json")["winner"].is_string());
        assert_has(&folder.succeed("replay game.json --lang fr").out, "Révolution");
        assert_has(&folder.succeed("why game.json mills.unrest").out, "the Mills");
        assert_has(&folder.succeed("doc town --format markdown").out, "Hold a meeting");
        assert_eq!(folder.json("sim town --games 4 --threads 1")["faulty_games"], 0);
        assert_has(&folder.run_with_input("play town --as revolution --seed 1", "g\nq\n").out, "the Market");
    }
}
