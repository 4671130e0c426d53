//! A game is the same with the optimiser and without: each state, option, story and fault.

use fronde::{Bot, Content, Game};
use serde_json::Value as Json;

use super::for_each_program;
use super::generator::{Form, Program};
use crate::support::{assert_has, chapters, end_turn, load, setup};

#[test]
fn on_generated_chapters() {
    for_each_program(Form::Chapter, Program::any, 100..116, |program, seed| {
        compare(&program.content(), None, seed, 60) >= 10
    });
}

#[test]
fn on_generated_whole_games() {
    for_each_program(Form::WholeGame, Program::any, 100..160, |program, seed| {
        compare(&program.content(), None, seed, 60) >= 10
    });
}

#[test]
fn on_the_bundled_games() {
    for (pack, seed) in chapters().chain(["arcs"]).zip(40..) {
        let content = load(&format!("content/{pack}"), &[]);
        assert!(compare(&content, content.levels().last().copied(), seed, 400) >= 30, "{pack}");
    }
}

/// Past 63 made things, an index and a memo no longer cover all. Past 256 registers, the quick code names none.
#[test]
fn past_what_the_quick_code_holds() {
    let lets: String = (0..300).map(|n| format!("let v{n} = heat + {n}\n")).collect();
    let sum = (0..300).step_by(7).map(|n| format!("v{n}")).collect::<Vec<_>>().join(" + ");
    let text = format!(
        "district a {{ borders: [b] }}
         district b {{ }}
         faction f {{ side: revolution }}
         unit x {{ side: revolution; faction: f; influence: 1; on work {{ chance 30% {{ relocate(self, if here == a {{ b }} else {{ a }}) }} }}
           modify strength(u) where u.district == here and here.unrest > 5: value + 1
           modify strength(u) where u == self and not u.hidden and heat > 3: value + 2
           modify strength(u) where u == self and any(v in here.units where v.hidden and v != u): value + 3 }}
         var tally: Int
         effect crowded() {{ {lets} tally = {sum} + attack(revolution, a) + v299 }}
         on turn_begins() {{
           repeat 12 {{ spawn(x, a) }}
           for u in units where u.district == b {{ chance 50% {{ u.hidden = not u.hidden }}; a.unrest += u.strength mod 3; heat += 1 }}
           crowded()
         }}
         level l {{ turns: 7 }}"
    );
    let content = Content::from_text("crowd", &text);
    assert!(!content.findings().iter().any(|finding| finding.is_error()), "{:?}", content.findings());
    assert!(compare(&content, None, 1, 400) >= 14);
}

/// Modifiers are put to whole sets where they can be, and filters too. Each form here takes another way through that.
#[test]
fn on_each_form_of_modifier_and_filter() {
    let modifiers = [
        "where u is red: value + 2",
        "where heat > 4 and u.side == law and not u.hidden: value - 3",
        "where u.faction.loyalty > 50 or u.district.unrest > 6: value + 1",
        "where not (u.district == a and u is red): value + 1",
        "where any(v in u.district.units where v.hidden): value + 1",
        "where value > 2: value + 1",
        "where u.hidden: value + value",
        "where u is red: value + u.district.unrest",
        "where u.district == b: 0",
        "where 12 / (9 - heat) > u.district.unrest: value + 1",
        "where u.hidden: value + 12 / (9 - heat)",
        "where u is red: value + 2147483640",
    ];
    let filters = [
        "u is red or u.hidden",
        "not (u is red or u.district.unrest > 6)",
        "a.borders has u.district and heat > 2",
        "a.units has u and u != the(chief)",
        "u == the(chief) or u.faction.loyalty > heat * 10",
        "u.district.unrest > 12 / (9 - heat) and u.hidden",
    ];
    for (seed, (modifier, filter)) in (0..).zip(modifiers.iter().zip(filters.iter().cycle())) {
        let text = format!(
            "district a {{ borders: [b] }}
             district b {{ }}
             tag red
             faction f {{ side: revolution }}
             faction g {{ side: law }}
             unit x {{ side: revolution; faction: f; tags: [red]; on work {{ here.unrest += roll(3); f.loyalty += 3 }} }}
             unit y {{ side: law; faction: g; strength: if heat > 3 {{ 4 }} else {{ 2 }} }}
             unit chief {{ side: law; faction: g; unique: true; modify strength(u) where u != self and u.district == here: value - 1 }}
             modify strength(u) {modifier}
             var tally: Int
             on turn_begins() {{
               repeat 4 {{ pick t in unit_types {{ pick d in districts {{ spawn(t, d) }} }} }}
               tally = sum(u.strength for u in units)
               pick u in units {{ u.hidden = not u.hidden }}
               tally += sum(2 * u.strength + 1 for u in units where {filter}) + 100 * count(u in units where {filter})
               heat = turn + 1
             }}
             level l {{ turns: 9 }}"
        );
        let content = Content::from_text("forms", &text);
        assert!(!content.findings().iter().any(|finding| finding.is_error()), "{:?}", content.findings());
        let choices = compare(&content, None, seed, 400);
        assert!(choices >= 7 || modifier.ends_with("2147483640"), "{modifier}");
    }
}

/// Such a condition is put to one member, so it must still go wrong only if there is one.
#[test]
fn on_a_condition_that_is_the_same_for_every_member() {
    let text = "district a { borders: [b] }
                district b { }
                faction f { side: revolution }
                unit x { side: revolution; faction: f }
                var tally: Int
                fn is_ripe(u: Unit, by: Int) -> Bool { 12 / by > 3 }
                fn is_ready(u: Unit) -> Bool { is_ripe(u, turn - 1) }
                on turn_begins() {
                  if turn > 1 { spawn(x, a); spawn(x, b) }
                  tally = count(u in units where is_ready(u) and u.district == a)
                  if turn == 6 { tally = count(u in units where is_ripe(u, turn - 6)) }
                }
                level l { turns: 9 }";
    let content = Content::from_text("alike", text);
    compare(&content, None, 1, 400);
    let mut game = content.start(&setup(None, None, 1)).unwrap();
    for tally in ["0", "1", "2", "3"] {
        assert_eq!(game.inspect("tally").unwrap(), tally);
        end_turn(&mut game);
    }
    assert_eq!(game.inspect("tally").unwrap(), "0");
    let idle: Bot = "idle".parse().unwrap();
    let fault = (0..9).find_map(|_| game.decide(idle.choose(&game)).err());
    assert_has(&fault.unwrap().to_string(), "by zero");
}

#[test]
fn a_filter_compares_as_its_members_would() {
    let numbers = [i32::MIN + 1, -1, 0, 0, 7, i32::MAX];
    let things: String = (0..).zip(numbers).map(|(rank, it)| format!("box b{rank} {{ size: {it} }}\n")).collect();
    type Passes = fn(&i32, &i32) -> bool;
    let tests: [(&str, Passes); 6] =
        [("<", i32::lt), ("<=", i32::le), ("==", i32::eq), ("!=", i32::ne), (">=", i32::ge), (">", i32::gt)];
    let formula =
        |(rank, (test, _))| format!("fn by_{rank}() -> Int {{ count(b in boxes where b.size {test} limit) }}\n");
    let formulas: String = (0..).zip(tests).map(formula).collect();
    for limit in numbers {
        let text = format!(
            "kind box (boxes) {{ var size: Int }}\n{things}var limit: Int = {limit}\n{formulas}level l {{ turns: 1 }}"
        );
        let game = Content::from_text("boxes", &text).start(&setup(None, None, 0)).unwrap();
        for (rank, (test, passes)) in (0..).zip(tests) {
            let expected = numbers.iter().filter(|size| passes(size, &limit)).count();
            assert_eq!(game.inspect(&format!("by_{rank}")).unwrap(), expected.to_string(), "{test} {limit}");
        }
    }
}

#[test]
fn dividing_by_a_constant_rounds_down() {
    let (numbers, divisors) =
        ([i32::MIN + 1, -1_000_004, -7, -1, 0, 6, 999, i32::MAX], [2, 3, 7, 100, 1_000_003, i32::MAX]);
    let formulas: String = divisors.iter().map(|by| format!("fn by_{by}() -> Int {{ number / {by} }}\n")).collect();
    for number in numbers {
        let text = format!("var number: Int = {number}\n{formulas}level l {{ turns: 1 }}");
        let game = Content::from_text("division", &text).start(&setup(None, None, 0)).unwrap();
        for by in divisors {
            assert_eq!(
                game.inspect(&format!("by_{by}")).unwrap(),
                number.div_euclid(by).to_string(),
                "{number} / {by}"
            );
        }
    }
}

/// Plays one game three times over: plainly, optimised, and optimised with no story. Gives the choices made.
fn compare(content: &Content, level: Option<&str>, seed: u64, most_choices: usize) -> usize {
    let start = |content: &Content| content.start(&setup(level, None, seed)).map_err(|error| error.to_string());
    let (mut plain, mut quick) = match (start(&content.without_the_optimiser()), start(content)) {
        (Ok(plain), Ok(quick)) => (plain, quick),
        (plain, quick) => {
            assert_eq!(plain.err(), quick.err());
            return 0;
        }
    };
    let (mut silent, mut plain_and_silent) = (quick.clone(), plain.clone());
    silent.stop_story();
    plain_and_silent.stop_story();
    while plain.deciding().is_some() && plain.decision_count() < most_choices {
        let bot: Bot = if plain.decision_count() % 16 == 5 { "search:3" } else { "random" }.parse().unwrap();
        let option = bot.choose(&plain);
        assert_eq!(bot.choose(&quick), option);
        let decide = |game: &mut Game| game.decide(option).map_err(|error| format!("{error:?}"));
        let outcome = decide(&mut plain);
        assert_eq!(decide(&mut quick), outcome);
        assert_eq!(decide(&mut silent), decide(&mut plain_and_silent));
        assert_eq!(position(&quick), position(&plain));
        assert_eq!(position(&silent), position(&plain_and_silent));
        if outcome.is_err() {
            break;
        }
    }
    assert_eq!(quick.story(0, Some(0)), plain.story(0, Some(0)));
    assert_eq!(saved(&quick), saved(&plain));
    plain.decision_count()
}

fn position(game: &Game) -> String {
    let view = game.view(None).map(|view| (super::exercise::values(&view), view.option_ids().to_vec()));
    format!("{:?} {:?} {view:?}", game.deciding(), game.winner())
}

/// The state by name, with the dice.
fn saved(game: &Game) -> Option<Json> {
    Some(serde_json::from_str::<Json>(&game.save().ok()?.to_json()).unwrap()["state"].take())
}
