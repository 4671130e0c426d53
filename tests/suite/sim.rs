//! Bots, `fronde sim` and `fronde diff`.

use fronde::Bot;

use crate::support::{Folder, assert_has, assert_lacks, choose, labels, load, setup, start};

fn town(gates: &str) -> Folder {
    let folder = Folder::new();
    folder.run("new town");
    folder.edit("town/pack.toml", "base = \"1\"", &format!("base = \"1\"\n{gates}"));
    folder
}

#[test]
fn the_result_is_the_same_for_any_threads_and_shards() {
    let folder = town("[[gates]]\neveryone_wins = true");
    let whole = folder.run("sim town --games 50 --threads 1 --format json").out;
    assert_eq!(folder.run("sim town --games 50 --threads 3 --format json").out, whole);
    for shard in 1..=3 {
        folder.write(
            &format!("{shard}.json"),
            folder.run(&format!("sim town --games 50 --shard {shard}/3 --format json")).out,
        );
    }
    assert_eq!(folder.run("sim --format json --merge 3.json 1.json 2.json").out, whole);
    folder.write("other.json", folder.run("sim town --games 51 --shard 3/3 --format json").out);
    for (files, reason) in [
        ("1.json 2.json", "only 2 of the 3"),
        ("1.json 1.json", "another file has too"),
        ("1.json other.json", "other flags"),
    ] {
        assert_has(&folder.run(&format!("sim --merge {files}")).errors, reason);
    }
}

#[test]
fn the_games_of_a_simulation_are_those_of_run() {
    let folder = town("");
    let (report, games) = (
        folder.json("sim town --games 5 --seed 7"),
        [7, 8, 9, 10, 11].map(|seed| folder.json(&format!("run town --seed {seed}"))),
    );
    assert_eq!(report["wins"]["law"], games.iter().filter(|game| game["winner"] == "law").count());
    assert_eq!(report["decisions"], games.iter().map(|game| game["choices"].as_u64().unwrap()).sum::<u64>());
    assert_eq!(report["tallies"]["news"]["wages_cut"], 5);
}

#[test]
fn a_level_made_unwinnable_fails_its_gate() {
    let folder =
        town("[[gates]]\nbots = \"greedy,random\"\ngames = 10\nwins.revolution = \"30%..100%\"\nreaches = [\"news\"]");
    assert_eq!(folder.run("sim town --gates --saves won").code, 0);
    assert_has(&folder.run("replay won/first_week-revolution-wins.json").out, "Victory for the Revolution");
    folder.edit("town/chapter.fronde", "streak: 2", "streak: 20");
    let ran = folder.run("sim town --gates");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "FAILED   revolution wins 30% to 100%  0%");
    folder.edit("town/pack.toml", "wins.revolution", "wins.revolutoin");
    assert_has(&folder.sole_finding("town"), "did you mean `revolution`");
}

#[test]
fn what_no_game_reaches_is_listed_by_line_and_fails_a_gate() {
    let folder = town("[[gates]]\nreaches = [\"orders\"]");
    folder.write(
        "town/more.fronde",
        "order bribe {\n  money: 500\n  do { heat += 1 }\n}\non board(us) { say \"hello\" }",
    );
    let ran = folder.run("sim town --games 30");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "not seen: adopt, bribe and build");
    assert_eq!(folder.json("sim town --games 30")["not_seen"]["lines"]["town/more.fronde"], serde_json::json!([3]));
}

#[test]
fn a_line_that_only_a_gauge_or_a_table_works_out_is_not_seen() {
    let folder = town("");
    folder.write(
        "town/more.fronde",
        "fn fervour() -> Int { heat * 2 }
         fn price(s: Side) -> Int { if s == law { 2 } else { 3 } }
         private fn gauge_fervour() -> Int { fervour() }
         order bribe { money: 500
           do { heat += fervour() + price(law) } }",
    );
    for bots in ["random", "idle"] {
        let report = folder.json(&format!("sim town --games 3 --bots {bots}"));
        assert!(report["gauges"].get("fervour").is_some(), "{bots}");
        assert_eq!(report["not_seen"]["lines"]["town/more.fronde"], serde_json::json!([1, 2, 5]), "{bots}");
    }
}

#[test]
fn a_faulty_game_is_saved_and_fails_the_run() {
    let folder = town("");
    folder.write("town/more.fronde", "order trip { do { heat = 1 / heat } }");
    let ran = folder.run("sim town --games 1 --seed 4");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "more.fronde:1:26: error[division-by-zero]");
    assert_has(&folder.run("run --load first_week-fault-4.json").errors, "divides by zero");
}

#[test]
fn a_sweep_and_its_page_stand_alone() {
    let folder = town("");
    let report = folder.json("sim town --games 40 --sweep control_influence=10..90:40 --html report.html");
    let wins = [0, 2].map(|point| report["runs"][point]["wins"]["revolution"].as_u64().unwrap());
    assert!(wins[0] > wins[1], "{wins:?}");
    let page = folder.read("report.html");
    assert_has(&page, "Sweep of control_influence");
    for outside in ["http", "<script", "src="] {
        assert_lacks(&page, outside);
    }
}

#[test]
fn diff_tells_what_changed_and_what_it_does() {
    let folder = town("");
    folder.run("new new/town");
    folder.run("run town --seed 1 --save game.json");
    folder.edit("new/town/chapter.fronde", "\n", "  # laid out anew\n\n");
    let same = folder.json("diff town new/town --games 20 --saves game.json");
    assert_eq!((&same["definitions"], &same["shifts"][0]["shift"]["rate"]), (&serde_json::json!([]), &0.0.into()));
    assert!(same["saves"][0]["divergence"].is_null());
    folder.edit("new/town/chapter.fronde", "unrest: 30; income", "unrest: 30; influence: -100; income");
    let changed = folder.json("diff town new/town --games 60 --saves game.json");
    assert_eq!(
        changed["definitions"],
        serde_json::json!([{ "name": "district market", "change": "changed", "lines": ["+  influence: -100"] }])
    );
    assert!(changed["shifts"][0]["shift"]["high"].as_f64() < Some(0.0));
    assert_has(changed["saves"][0]["divergence"].as_str().unwrap(), "the opening");
    assert_has(&folder.run("diff town new/town --games 5 --format markdown").out, "```diff\n+  influence: -100\n```");
}

#[test]
fn bots_work_toward_a_goal_that_they_were_never_told_of() {
    let text = "var bricks: Int\norder lay { side: revolution; do { bricks += 1 } }\norder idle(n: 1..9) { }
                level only { turns: 4; objective wall { side: revolution; goal: bricks >= 12 } }";
    for name in ["greedy", "search:150"] {
        let (mut game, bot) = (start(&format!("{text}\nremove order recruit")), name.parse::<Bot>().unwrap());
        while let Some(side) = game.deciding() {
            game.decide(if side == 0 { bot.choose(&game) } else { game.option_count() - 1 }).unwrap();
        }
        assert_eq!(game.winner(), Some(0), "{name}");
    }
}

#[test]
fn a_bot_chooses_alike_whatever_is_hidden_from_it() {
    let content = load("content/paris-1830", &["tests/packs/chapter-ghosts"]);
    for name in ["greedy", "search:40"] {
        let bot: Bot = name.parse().unwrap();
        let mut games = [false, true].map(|haunted| {
            let mut setup = setup(None, None, 3);
            setup.settings.push(("haunted".into(), haunted.to_string()));
            let mut game = content.start(&setup).unwrap();
            // The two plans of the Revolution differ too, in as many choices.
            game.decide(usize::from(haunted)).unwrap();
            choose(&mut game, &["Recruit", if haunted { "Gamin" } else { "Student" }, "the Halles", "End the turn"]);
            game
        });
        while games[0].deciding() == Some(1) {
            let [one, other] = games.each_ref().map(|game| bot.choose(game));
            assert_eq!(one, other, "{name} at {:?}", labels(&games[0]));
            games.iter_mut().for_each(|game| game.decide(one).unwrap());
        }
    }
}

/// The Revolution wins by laying 3 bricks, which takes mortar unless `free_bricks` is set.
const WALL: &str = "setting free_bricks = false\nvar bricks: Int\nvar mortar: 0..1\nremove order recruit
    order mix { side: revolution; requires: mortar == 0; do { mortar = 1; bricks += 1 } }
    order lay { side: revolution; requires: free_bricks or mortar == 1; do { bricks += 1; mortar = 0 } }
    level only { turns: 3; objective wall { side: revolution; goal: bricks >= 3 } }";

#[test]
fn a_gate_names_the_order_that_wins_by_itself_and_the_side_that_wins_by_idling() {
    let folder = Folder::new();
    let gate = "[[gates]]\nbots = \"search:30\"\ngames = 2\nbeats = [\"idle\", \"repeat\"]\nthree_stars = true";
    folder.pack("wall", &format!("base = \"1\"\n{gate}"), WALL);
    let failures = |flags: &str| {
        let out = folder.run(&format!("sim wall --gates{flags}")).out;
        out.lines()
            .filter(|line| line.starts_with("FAILED"))
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
    };
    let no_stars = "FAILED each player can earn three stars never did: revolution and law";
    assert_eq!(failures(""), [no_stars]);
    assert_eq!(
        failures(" --set free_bricks=true"),
        [no_stars, "FAILED repeat loses as revolution won most of 5 games: lay"]
    );
    folder.edit("wall/main.fronde", "bricks >= 3", "bricks >= 60");
    assert_eq!(failures(" --quick"), ["FAILED idle loses as law won most of 5 games: doing nothing"]);
}

#[test]
fn the_quick_form_fails_only_a_rate_that_is_surely_outside_its_band() {
    for (games, code) in [(8, 0), (40, 1)] {
        let gate = format!("base = \"1\"\n[[gates]]\ngames = {games}\nwins.law = \"30%..70%\"");
        assert_eq!(
            Folder::new().pack("dull", &gate, "level only { turns: 1 }").run("sim dull --gates --quick").code,
            code
        );
    }
}
