//! `fronde why`, asked about games that are played here choice by choice.

use fronde::{Bot, Content, Game};
use serde_json::Value;

use crate::support::{CITY, Folder, assert_has, assert_lacks, choose, in_project, load, setup};

const END: &str = "End the turn";

/// A folder with `town.fronde`, and `game.json` after these choices.
fn played(text: &str, choices: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("town.fronde", format!("{text}\n{CITY}"));
    let mut game = Content::load(folder.path("town.fronde"), &[]).unwrap().start(&setup(None, None, 0)).unwrap();
    choose(&mut game, choices);
    game.save().unwrap().write(folder.path("game.json")).unwrap();
    folder
}

/// One line for each step: its depth in dots, its words, and its place if that is in the town.
fn outline(node: &Value, depth: usize) -> String {
    let source = &node["source"];
    let place = if source["pack"] == "town" { format!(" @{}", source["line"]) } else { String::new() };
    let children = node["children"].as_array().unwrap().iter().map(|child| outline(child, depth + 1));
    format!("{}{}{place}\n{}", ".".repeat(depth), node["text"].as_str().unwrap(), children.collect::<String>())
}

fn why(folder: &Folder, question: &str) -> String {
    outline(&folder.json(&format!("why game.json {question}")), 0)
}

#[test]
fn a_number_is_a_chain_of_causes_with_phase_order_line_roll_and_modifier() {
    let folder = played(
        "level only { turns: 3 }
         phrase \"the fervour\"
         fn fervour() -> Int { 4 }
         modify fervour(): value * 2
         order stir(here: District) { do { chance 100% { here.unrest += fervour() } } }",
        &["Stir", "North", END, END, END, END],
    );
    let first = why(&folder, "north.unrest --turn 1");
    assert_has(&first, "Unrest in North: 7\n.It begins at 0");
    assert_has(&first, ".Turn 1, phase 6. Orders: 0 → 8. The Revolution: Stir (North)\n..Stir (North) @5\n");
    assert_has(
        &first,
        ", under the chance of 100% @5\n...The fervour: 8 @3\n....Modified by a standing rule: 4 → 8 @4",
    );
    assert_has(&first, ".Turn 1, phase 8. City: 8 → 7");
    assert_lacks(&first, "Turn 2");
    assert_has(&why(&folder, "north.unrest"), ".Turn 2, phase 8. City: 7 → 6");
    assert_has(&why(&folder, "north.unrest --lang fr"), "Tour 1, phase 6. Ordres");
    assert_has(&folder.run("why game.json north.unrest").out, "town.fronde:5: order stir(here: District)");
}

#[test]
fn a_formula_is_told_with_its_modifiers() {
    let folder = played(
        "level only { turns: 3; on start { spawn(militant, north); unlock(pikes) } }
         upgrade pikes { side: revolution; modify strength(u): value + 2 }",
        &[],
    );
    assert_has(&why(&folder, "militant#1.strength"), "Militant: 3\n.Modified by Pikes: 1 → 3 @2\n");
}

#[test]
fn a_payment_names_its_order() {
    let text = "level only { turns: 3; on start { revolution.money = 5 } }\norder bribe { money: 2; do { heat += 1 } }";
    let told = why(&played(text, &["Bribe", END, END]), "revolution.money");
    assert_has(&told, "3. Costs: 5 → 3. The Revolution: Bribe");
}

#[test]
fn an_order_that_is_dropped_refused_ignored_or_fallen_says_why() {
    let cases = [
        ("on phase_ends(p) where p == answers { revolution.money = 1 }", "It costs 2 money, with 1 left"),
        ("on phase_ends(p) where p == answers { heat = 60 }", "Heat: 60"),
        ("modify refusal_chance(f): 100%", "Modified by a standing rule: 0% → 100% @1"),
        ("modify ignore_chance(s): 100%", "under the chance of 100%"),
        ("on phase_ends(p) where p == moves { for u in units { kill(u) } }", "able to act in North"),
    ];
    let fates = ["2. Checks", "2. Checks", "refused", "not followed", "6. Orders"];
    for ((twist, reason), fate) in cases.into_iter().zip(fates) {
        let text = format!(
            "{twist}\nlevel only {{ turns: 3; on start {{ revolution.money = 5; spawn(militant, north) }} }}
             order stir(here: District) {{ money: 2; needs: [1 armed]; requires: heat < 50; do {{ opinion += 1 }} }}"
        );
        let told = why(&played(&text, &["Stir", "North", END, END]), "stir --turn 1");
        assert_has(&told, fate);
        assert_has(&told, reason);
    }
}

#[test]
fn why_not_names_the_part_that_failed_with_its_values_at_that_moment() {
    let folder = played(
        "level only {
           turns: 5
           objective rouse { side: revolution; goal: opinion >= 50 and north.unrest > 40 }
         }
         order purge { requires: opinion >= 50 and heat > 30; do { heat = 0 } }
         news famine { turn: 1; answer buy { requires: us.money >= 3 }; answer wait { } }
         news siege { turn: 2; requires: legitimacy < 20 }
         on turn_begins() { heat = 10 * turn }",
        &[END, END, END, END, END, END],
    );
    let order = why(&folder, "purge --turn 2 --as law");
    assert_has(&order, ".It is not allowed to the Law\n");
    assert_has(&order, "@5\n...Heat: 20\n");
    assert_lacks(&order, "Opinion");
    assert_has(&why(&folder, "purge --as revolution"), ".It is allowed to the Revolution\n");
    assert_has(&why(&folder, "buy --turn 1"), "@6\n...The money of the Law: 0\n");
    assert_has(&why(&folder, "siege --turn 1"), "It is not due before turn 2");
    assert_has(&why(&folder, "siege --turn 2"), "@7\n..Legitimacy: 70\n");
    let objective = why(&folder, "rouse --turn 1");
    assert_has(&objective, "@3\n...Unrest in North: 0\n");
    assert_lacks(&objective, "Opinion");
}

#[test]
fn secret_orders_that_come_to_the_same_look_the_same_to_the_other_side() {
    let text = "level only { turns: 3; on start { revolution.money = 5 } }
                order plot(size: 1..3) { secret: true; money: size; do { opinion += size } }";
    let [one, two] =
        [&["Plot", "3", END, END][..], &["Plot", "1", "Plot", "2", END, END]].map(|plan| played(text, plan));
    for subject in ["opinion", "revolution.money"] {
        let question = format!("{subject} --as law");
        assert_eq!(why(&one, &question), why(&two, &question));
        assert_has(&why(&one, &question), "Something that you cannot see");
        assert_has(&why(&one, &format!("{subject} --as revolution")), "Plot (3)");
    }
    assert_lacks(&why(&one, "plot --as law"), "Plot (3)");
}

#[test]
fn a_hidden_unit_is_neither_a_cause_nor_a_subject_for_the_enemy() {
    let folder = played(
        "level only { turns: 3; on start { spawn(spy, north) } }\npatch unit spy { on work { here.unrest += 5 } }",
        &[END, END],
    );
    assert_has(&why(&folder, "north.unrest"), "Spy");
    for subject in ["north.unrest", "north.influence", "attack(revolution,north)"] {
        assert_lacks(&why(&folder, &format!("{subject} --as law")), "Spy");
    }
    let [there, absent] =
        ["spy", "militant"].map(|unit| folder.run(&format!("why game.json {unit}#1.strength --as law")));
    assert_eq!((there.code, there.errors.replace("spy", "militant")), (2, absent.errors));
}

const SHADOWS: &str = "
    district east { }
    var courier: Unit?
    var plan: Int visible to if turn >= 3 { sides } else { [revolution] }
    order slip(to: District) { secret: true; do { for u in units { u.district = to } } }
    order scheme(size: 1..3) { secret: true; do { plan += size } }
    order entrust { secret: true; do { courier = first(u in units) } }
    order vanish { do { for u in units { hide(u) } } }
    order appear { do { for u in units { reveal(u) } } }
    order march { do { for u in units { u.district = north } } }";

/// The answer to the Law in games that differ only in what it cannot see. Each plan is the Revolution's, turn by turn.
#[track_caller]
fn same_for_the_law(text: &str, plans: [&[&[&str]]; 2], subject: &str) -> String {
    let [one, other] = plans.map(|turns| {
        played(text, &turns.iter().flat_map(|orders| orders.iter().copied().chain([END, END])).collect::<Vec<_>>())
    });
    let question = format!("{subject} --as law");
    let told = why(&one, &question);
    assert_eq!(told, why(&other, &question));
    told
}

fn shadows(start: &str) -> String {
    format!("level only {{ turns: 9; on start {{ {start} }} }}{SHADOWS}")
}

#[test]
fn the_account_of_a_unit_starts_where_it_was_first_seen() {
    let plans: [&[&[&str]]; 2] =
        [&[&["Slip", "South"], &["Slip", "East"], &["Appear"]], &[&["March", "Slip", "East"], &[], &["Appear"]]];
    // The second is in the open for an instant, when nobody can look.
    for (start, unit) in [("spawn(spy, north)", "spy"), ("let u = spawn(militant, north); u.hidden = true", "militant")]
    {
        let told = same_for_the_law(&shadows(start), plans, &format!("{unit}#1.district"));
        assert_has(&told, ".When you first see it, it is East");
        assert_lacks(&told, "→");
    }
    let own = played(&shadows("spawn(spy, north)"), &["Slip", "South", END, END]);
    assert_has(&why(&own, "spy#1.district --as revolution"), "North → South. The Revolution: Slip (South)");
}

#[test]
fn a_stretch_out_of_sight_is_one_step() {
    let plans: [&[&[&str]]; 2] = [
        &[&["Vanish"], &["Slip", "South"], &["Slip", "East"], &["Appear"], &["March"]],
        &[&["Vanish"], &["Slip", "East"], &[], &["Appear"], &["March"]],
    ];
    let told = same_for_the_law(&shadows("spawn(militant, north)"), plans, "militant#1.district");
    assert_has(&told, "it is North\n.Turn 4, phase 6. Orders: North → East. It changed out of your sight\n");
    assert_has(&told, ".Turn 5, phase 6. Orders: East → North. The Revolution: March");
}

#[test]
fn a_secret_number_keeps_its_past_when_it_comes_out() {
    let plans: [&[&[&str]]; 2] = [&[&["Scheme", "1"], &["Scheme", "2"], &[]], &[&[], &["Scheme", "3"], &[]]];
    assert_eq!(same_for_the_law(&shadows(""), plans, "plan"), "Plan: 3\n.When you first see it, it is 3 @4\n");
}

#[test]
fn a_variable_does_not_name_a_unit_while_it_is_hidden() {
    let text = shadows("spawn(spy, north)");
    assert_lacks(&same_for_the_law(&text, [&[&["Entrust"]], &[&[]]], "courier"), "Spy");
    let plans: [&[&[&str]]; 2] = [&[&["Entrust"], &[], &["Appear"]], &[&[], &["Entrust"], &["Appear"]]];
    assert_has(&same_for_the_law(&text, plans, "courier"), ".Turn 3, phase 6. Orders: none → Spy");
}

/// As `same_for_the_law`, for a game with a hidden spy and one without. Only the Law gives orders.
#[track_caller]
fn same_with_a_spy(text: &str, orders: &[&str], subject: &str) -> String {
    let [with, without] = ["spawn(spy, north)", ""].map(|start| {
        let text = format!("level only {{ turns: 9; on start {{ {start} }} }}\n{text}");
        why(&played(&text, &[&[END], orders, &[END]].concat()), &format!("{subject} --as law"))
    });
    assert_eq!(with, without);
    with
}

#[test]
fn the_cause_of_a_refusal_is_not_what_a_hidden_unit_made_of_it() {
    let text = "order drill { side: law; through: army; do { heat += 1 } }
                modify refusal_chance(f): 100%
                patch unit spy { on order_refused(s, o, f) { chance 100% { say \"Good.\" } } }";
    assert_has(&same_with_a_spy(text, &["Drill"], "drill --turn 1"), "It is left to chance, and comes up");
}

#[test]
fn a_die_does_not_count_hidden_units() {
    let text = "order drill { side: law; do { if roll(1 + count(units)) > 0 { opinion += 1 } } }";
    assert_has(&same_with_a_spy(text, &["Drill"], "opinion"), "A die is rolled");
}

#[test]
fn a_streak_is_told_as_the_side_knows_it() {
    let text = "patch level only { objective calm { side: law; goal: heat < 90; streak: 5 } }
                patch unit spy { modify streak(o): value + 1 }";
    assert_has(&same_with_a_spy(text, &[], "calm"), "1 of 5");
}

#[test]
fn luck_does_not_show_that_a_secret_kept_news_away() {
    let [kept_away, unlucky] = [("100%", "spawn(spy, north)"), ("0%", "")].map(|(odds, start)| {
        let text = format!(
            "level only {{ turns: 9; set pool_news_chance = {odds}; on start {{ {start} }} }}
             news calm {{ weight: 1; requires: not any(units) }}"
        );
        why(&played(&text, &[]), "calm --as law")
    });
    assert_eq!(kept_away, unlucky);
}

#[test]
fn a_secret_order_leaves_nothing_in_the_cause_of_an_open_one() {
    let text = "level only { turns: 9 }
                phrase \"the cover of {d}\"
                fn cover(d: District) -> Int { d.unrest }
                effect rouse(d: District, surely: Bool) { if surely or cover(d) > 50 { opinion += 1 } }
                order whisper(d: District) { secret: true; do { rouse(d, false) } }
                order shout { do { rouse(north, true) } }";
    let plans: [&[&[&str]]; 2] = [&[&["Whisper", "South"], &["Shout"]], &[&[], &["Shout"]]];
    assert_lacks(&same_for_the_law(text, plans, "opinion"), "South");
}

#[test]
fn an_order_about_a_unit_does_not_show_whether_it_was_hidden_or_not_made_yet() {
    let text = "level only { turns: 9 }
                order plant { secret: true; do { spawn(spy, north) } }
                order appear { priority: 9; do { for u in units { reveal(u) } } }
                order tail(u: Unit) { side: law; do { heat += 1 } }";
    let plans: [&[&[&str]]; 2] = [&[&["Plant"], &["Appear"]], &[&[], &["Plant", "Appear"]]];
    assert_has(&same_for_the_law(text, plans, "tail(spy#1) --turn 2"), "Spy is out of play, out of sight");
}

fn play_for(mut game: Game, choices: usize, folder: &Folder) -> Game {
    while game.deciding().is_some() && game.decision_count() < choices {
        game.decide(Bot::RANDOM.choose(&game)).unwrap();
    }
    game.save().unwrap().write(folder.path("game.json")).unwrap();
    game
}

#[test]
fn the_last_change_leaves_the_number_that_the_game_has() {
    let (folder, content) = (Folder::new(), load("content/vienna-1848", &[]));
    let game = play_for(content.start(&setup(None, None, 5)).unwrap(), usize::MAX, &folder);
    for name in ["heat", "opinion", "legitimacy"] {
        let (value, answer) = (game.inspect(name).unwrap(), folder.json(&format!("why game.json {name}")));
        assert!(answer["text"].as_str().unwrap().ends_with(&format!(": {value}")), "{answer}");
        let last = answer["children"].as_array().unwrap().last().unwrap();
        assert_has(last["text"].as_str().unwrap(), &format!("→ {value}"));
    }
}

#[test]
fn a_game_with_its_own_flow_is_explained_too() {
    let (folder, content) = (Folder::new(), Content::load(in_project("content/arcs"), &[]).unwrap());
    let game = play_for(content.start(&setup(None, None, 0)).unwrap(), usize::MAX, &folder);
    let winner = game.players()[game.winner().unwrap()];
    assert_has(&folder.run(&format!("why game.json {winner}.power")).out, "ambitions.fronde:");
}

#[test]
fn a_question_that_makes_no_sense_is_refused_with_help() {
    let folder = played("level only { turns: 3 }", &[END, END]);
    let cases = [
        ("haet", "Did you mean `heat`?"),
        ("nort.unrest", "Did you mean `north`?"),
        ("heat --turn 9", "there is no turn 9"),
        ("heat --as king", "nobody is called `king`"),
        ("move(north)", "is asked with 2 values"),
    ];
    for (question, complaint) in cases {
        let ran = folder.run(&format!("why game.json {question}"));
        assert_eq!(ran.code, 2);
        assert_has(&ran.errors, complaint);
    }
}

#[test]
fn an_argument_out_of_its_range_is_refused() {
    let text = "level only { turns: 3 }\norder pay_out(n: 1..3) { side: revolution; do { heat += n } }";
    let folder = played(text, &[]);
    for n in [0, 4, 9] {
        let ran = folder.run(&format!("why game.json pay_out({n}) --as revolution"));
        assert_eq!(ran.code, 2);
        assert_has(&ran.errors, &format!("the `n` of `pay_out` must be in 1..3, and this is {n}"));
    }
    for n in [1, 3] {
        assert_has(&why(&folder, &format!("pay_out({n})")), "It is allowed to the Revolution");
    }
}

#[test]
fn the_examples_in_a_hint_are_from_the_game_and_can_be_asked() {
    let (town, arcs) = (played("level only { turns: 3 }", &[]), Folder::new());
    play_for(load("content/arcs", &[]).start(&setup(None, None, 0)).unwrap(), 0, &arcs);
    for (folder, has_orders) in [(town, true), (arcs, false)] {
        let hint = folder.run("why game.json zzzzzzzz").errors;
        let examples: Vec<&str> = hint.split('`').skip(3).step_by(2).collect();
        assert_eq!((examples.len(), hint.contains("objective")), (2, has_orders), "{hint}");
        for example in examples {
            assert_eq!(folder.run(&format!("why game.json {example}")).code, 0, "{hint}");
        }
    }
}

/// These answers find `_has_appeared` and `_turns_held` in `base` by name.
#[test]
fn past_news_and_streaks_are_read_from_the_private_state_of_base() {
    let folder = played(
        "level only { turns: 9; objective calm { side: law; goal: heat < 90; streak: 5 } }\nnews famine { turn: 1 }",
        &[END, END, END, END],
    );
    assert_has(&why(&folder, "famine --turn 2"), "It has come already, and does not repeat");
    assert_has(&why(&folder, "calm --turn 2"), "Turns in a row so far: 2 of 5");
}

#[test]
fn a_known_order_that_branches_on_hidden_units_is_named_without_its_line() {
    let text = "order sweep { side: law; do { if any(units) { opinion += 1; opinion += 2 } else {
                opinion += 3 } } }";
    assert_has(&same_with_a_spy(text, &["Sweep"], "opinion"), "6. Orders: 50 → 53. The Law: Sweep\n");
}
