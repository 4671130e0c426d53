//! The chapters, the list of them, stars, and what one level hands to the next.

use std::collections::BTreeSet;
use std::fs;

use fronde::Content;

use crate::support::{
    CITY, Folder, assert_has, assert_lacks, chapters, choose, in_project, setup, through_json, year_of,
};

const TWO_DAYS: &str = "unit chief { side: revolution; faction: workers; leader: true }
level first { turns: 1; on start { kill(spawn(chief, north)); opinion = 61; heat = 9 }; hand on opinion, the_dead }
level second { turns: 2; on start { heat = opinion; opinion = 20; spawn(chief, south) } }
let in_play: Int = count(units)";

#[test]
fn a_level_hands_on_what_it_names_and_a_save_keeps_that() {
    let content = Content::from_text("days", &format!("{TWO_DAYS}{CITY}"));
    let mut first = content.start(&setup(None, None, 0)).unwrap();
    choose(&mut first, &["End the turn", "End the turn"]);
    let read =
        |game: &fronde::Game| ["opinion", "heat", "in_play", "is_sequel"].map(|name| game.inspect(name).unwrap());
    let mut next = setup(Some("second"), None, 0);
    assert_eq!(read(&content.start(&next).unwrap()), ["20", "50", "1", "false"]);
    next.legacy = first.legacy().unwrap();
    let second = content.start(&next).unwrap();
    assert_eq!(read(&second), ["61", "61", "0", "true"]);
    let save = through_json(&second);
    assert_eq!(content.replay(&save).unwrap().state_hash(), second.state_hash());
}

#[test]
fn a_winner_is_offered_the_next_level() {
    let folder = Folder::new();
    let out = folder
        .write("days.fronde", format!("{TWO_DAYS}{CITY}"))
        .run_with_input("play days.fronde --as law --bots idle", "e\n\nq\n")
        .out;
    assert_has(&out, "Press Enter to go on to “Second”");
    assert_has(&out, "Heat 61, Legitimacy 70, Opinion 61");
    assert!(!folder.path("home").exists(), "only the campaign keeps stars");
}

/// In a checkout, a bundled name means the folder under `content/`, so a test can stand a short chapter in for one.
fn with_a_short_first_chapter() -> Folder {
    let folder = Folder::new();
    folder.write(
        "content/paris-1789/pack.toml",
        "[pack]\nname = \"paris-1789\"\nversion = \"1.0.0\"\n[dependencies]\nbase = \"1\"",
    );
    folder.write("content/paris-1789/a.fronde", format!("chapter short {{ year: 1700 }}\n{TWO_DAYS}{CITY}"));
    folder
}

#[test]
fn play_lists_the_chapters_and_keeps_stars_and_what_is_handed_on() {
    let folder = with_a_short_first_chapter();
    let out = folder.run_with_input("play --bots idle", "1\n1\nlaw\ne\nq\n").out;
    let years: Vec<u32> = out.lines().skip(1).map_while(|row| row.split_whitespace().nth(1)?.parse().ok()).collect();
    assert_eq!(years, Vec::from_iter([1700].into_iter().chain(chapters().skip(1).filter_map(year_of))));
    let out = folder.run_with_input("play --as law", "1\n2\nq\n").out;
    for part in ["1 of 12 stars", "the Revolution ☆☆☆  the Law ★☆☆", "your game of First", "Opinion 61"] {
        assert_has(&out, part);
    }
}

#[test]
fn progress_of_format_1_opens_and_a_damaged_or_newer_file_is_left_alone() {
    let folder = with_a_short_first_chapter();
    folder.write("home/progress.json", include_str!("../saves/format-1/progress.json"));
    let out = folder.run_with_input("play --as law", "1\n2\nq\n").out;
    assert_has(&out, "the Revolution ★★★  the Law ★☆☆");
    assert_has(&out, "Opinion 77");
    for (text, complaint) in [("{ half", "cannot be read"), ("{\"fronde_progress\": 9}", "use a newer one")] {
        let ran =
            folder.write("home/progress.json", text).run_with_input("play paris-1789 --as law --bots idle", "e\n");
        assert_has(&ran.errors, complaint);
        assert_eq!(folder.read("home/progress.json"), text);
    }
}

#[test]
fn games_that_end_together_all_keep_their_stars() {
    use std::io::Write;
    use std::process::Stdio;

    let (folder, levels) = (with_a_short_first_chapter(), 0..8);
    let rules: String = levels.clone().map(|level| format!("level day_{level} {{ turns: 1 }}\n")).collect();
    folder.write("content/paris-1789/a.fronde", format!("chapter short {{ year: 1700 }}\n{rules}{CITY}"));
    let start = |level| {
        let mut command = folder.command(&format!("play paris-1789 --level day_{level} --as law --bots idle"));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        // It is ready once it shows its prompt.
        let mut screen = std::io::BufReader::new(game.stdout.take().unwrap());
        std::io::BufRead::skip_until(&mut screen, b'>').unwrap();
        (game, screen)
    };
    let mut games: Vec<_> = levels.clone().map(start).collect();
    for (game, _) in &mut games {
        game.stdin.take().unwrap().write_all(b"e\n").unwrap();
    }
    for (game, _) in &mut games {
        assert!(game.wait().unwrap().success());
    }
    let progress = folder.read("home/progress.json");
    for level in levels {
        assert_has(&progress, &format!("\"day_{level}\""));
    }
}

#[cfg(unix)]
#[test]
fn progress_that_is_read_only_is_not_replaced() {
    let (folder, text) = (with_a_short_first_chapter(), include_str!("../saves/format-1/progress.json"));
    let path = folder.write("home/progress.json", text).path("home/progress.json");
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert_has(&folder.run_with_input("play paris-1789 --as law --bots idle", "e\n").errors, "it is read-only");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn stars_and_legacies_follow_the_renames_of_their_levels() {
    let (folder, rules) = (with_a_short_first_chapter(), "content/paris-1789/a.fronde");
    let rename = |step: &str| {
        let manifest = "content/paris-1789/pack.toml";
        folder.write(manifest, folder.read(manifest) + "\n[[renamed]]\n" + step);
    };
    let stars_of = |level: &str| {
        let out = folder.run_with_input("play --as law", "1\nq\n").out;
        out.lines().find(|row| row.contains(level)).unwrap().matches('★').count()
    };
    folder.write("home/progress.json", include_str!("../saves/format-1/progress.json"));
    folder.edit(rules, "level first", "level dawn");
    folder.edit(rules, "level second", "level first");
    rename("first = \"morning\"\nsecond = \"first\"");
    rename("morning = \"dawn\"");
    assert_eq!([stars_of("Dawn"), stars_of("First")], [4, 0]);
    assert_has(&folder.run_with_input("play --as law", "1\n2\nq\n").out, "Opinion 77");

    // What is won under the name that was used again stays there.
    folder.run_with_input("play paris-1789 --level first --as law --bots idle", "e\ne\nq\n");
    assert_eq!([stars_of("Dawn"), stars_of("First").min(1)], [4, 1]);
}

/// What each order of a pack does, without its numbers, its texts or its name.
fn shapes_of_orders(pack: &str) -> Vec<String> {
    let ir = Folder::new().run(&format!("ir {pack}")).out;
    let is_its_own = |order: &&str| order.lines().next().unwrap().contains(&format!("# {pack},"));
    let shape = |order: &str| {
        let body = order.split("\n}").next().unwrap().split("\n  do ").nth(1).unwrap_or_default();
        let lines =
            body.lines().map(|line| line.split("  #").next().unwrap().trim()).filter(|line| !line.starts_with("say "));
        let code = lines.collect::<Vec<_>>().join(" ").replace(|sign: char| sign.is_ascii_digit(), "");
        code.replace(order.split(['(', ' ']).next().unwrap(), "")
    };
    ir.split("\norder ").skip(1).filter(is_its_own).map(shape).collect()
}

#[test]
fn the_campaign_has_300_orders_that_differ_in_what_they_do() {
    let orders: Vec<String> = chapters().chain(["street"]).flat_map(shapes_of_orders).collect();
    let different = orders.iter().collect::<BTreeSet<_>>().len();
    assert!(different >= 300, "{different} of {}", orders.len());
}

#[test]
fn each_chapter_is_full_size_and_together_they_use_every_variant() {
    let mut all = String::new();
    for chapter in chapters() {
        let ir = Folder::new().run(&format!("ir {chapter}")).out;
        let count = |kind: &str| ir.matches(&format!("\n{kind} ")).count();
        assert!(count("district") >= 14 && count("unit") >= 21 && count("level") >= 3, "{chapter}");
        all += &ir;
    }
    let variants =
        ["set ignored_orders", "set every_act_heats = true", "set shaken_on_arrival = true", "set unrest_calm = 0"];
    variants.into_iter().chain(["reveals: true", "modify may_refuse"]).for_each(|variant| assert_has(&all, variant));
}

#[test]
fn the_list_is_in_one_language_though_a_chapter_was_written_in_another() {
    let list = |command: &str| Folder::new().run_with_input(command, "q\n").out;
    assert_lacks(&list("play"), "La Liberté générale");
    assert_has(&list("play --lang fr"), "La Liberté générale");
}

#[test]
fn the_first_level_teaches() {
    let out = Folder::new().run_with_input("play paris-1789 --as revolution", "q\n").out;
    assert_has(&out, "Hint: ");
    assert_lacks(&Folder::new().run_with_input("play paris-1830 --as revolution", "q\n").out, "a special rule");
}

#[test]
fn every_picture_of_a_chapter_is_shown() {
    for chapter in chapters() {
        let (folder, mut sources) = (in_project("content").join(chapter), String::new());
        let inside = |folder| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
        for path in inside(folder.clone()).chain(inside(folder.clone()).flat_map(inside)) {
            sources.extend(fs::read_to_string(path));
        }
        for picture in inside(folder.join("art")) {
            assert_has(&sources, &format!("art/{}", picture.file_name().unwrap().display()));
        }
    }
}
