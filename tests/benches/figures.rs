//! The figures of `docs/performance.md`. Each time is the best of several, and ratios are taken within this one run.

mod counting;
mod game;
mod scale;

use std::hint::black_box;
use std::time::Instant;

use fronde::{Bot, Content, Game, Setup};
use pest::Parser as _;

use counting::counted;

#[derive(pest_derive::Parser)]
#[grammar = "../../grammar/fronde.pest"]
struct Grammar;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const TURNS: usize = 20_000;

/// In seconds.
fn best_of<T>(tries: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut once = || {
        let started = Instant::now();
        let result = black_box(work());
        (started.elapsed().as_secs_f64(), result)
    };
    let first = once();
    (1..tries).map(|_| once()).fold(first, |best, next| if next.0 < best.0 { next } else { best })
}

fn quiet(content: &Content, players: usize) -> Result<Game, fronde::Error> {
    let mut setup = Setup::default();
    setup.players = Some(players);
    let mut game = content.start(&setup)?;
    game.stop_story();
    Ok(game)
}

fn load(path: &str) -> Result<Content, fronde::Error> {
    Content::load(format!("{}/{path}", env!("CARGO_MANIFEST_DIR")), &[])
}

fn three_languages() -> Outcome {
    let opening = quiet(&load("game")?, 2)?;
    let (fronde, checksum) = best_of(9, || {
        let mut game = opening.clone();
        (0..TURNS).try_for_each(|turn| game.decide(turn * 7 % game.option_count()))?;
        game.inspect("checksum")
    });
    let (rust, expected) = best_of(9, || game::play(black_box(TURNS)));
    let (lua, mut dice) = (mlua::Lua::new(), game::Dice::new());
    let rolls = lua.create_sequence_from((0..TURNS * 90).map(|_| dice.percent()))?;
    let script = lua.load(include_str!("game.lua")).into_function()?;
    let (scripted, of_lua) = best_of(5, || script.call::<i32>((TURNS, &rolls)));
    assert_eq!((checksum?, of_lua?), (expected.to_string(), expected), "the three games differ");
    let (name, micros) = (if cfg!(feature = "luajit") { "LuaJIT" } else { "Lua 5.4" }, 1e6 / TURNS as f64);
    println!(
        "benchmark game, µs a turn: Rust {:.2}, Fronde {:.2}, {name} {:.2}",
        rust * micros,
        fronde * micros,
        scripted * micros
    );
    println!(
        "  Fronde takes {:.2} times Rust's time; {name} takes {:.2} times Fronde's",
        fronde / rust,
        scripted / fronde
    );
    Ok(())
}

/// Gives the choices and the turns that were played.
fn play_at_random(model: &Game, games: u64) -> Result<(usize, u32), fronde::Error> {
    (0..games).try_fold((0, 0), |(choices, turns), seed| {
        let mut game = model.restart(seed)?;
        while game.deciding().is_some() {
            game.decide(Bot::RANDOM.choose(&game))?;
        }
        Ok((choices + game.decision_count(), turns + game.turn().unwrap_or(0)))
    })
}

/// The most common number of allocations in a turn, and the mean.
fn allocations(name: &str, model: &Game) -> Outcome {
    let mut counts = Vec::with_capacity(100_000);
    for seed in 0..50 {
        let mut game = model.restart(seed)?;
        while game.deciding().is_some() && counts.len() < counts.capacity() {
            let turn = game.turn();
            let (played, asked) = counted(|| {
                while game.deciding().is_some() && game.turn() == turn {
                    game.decide(Bot::RANDOM.choose(&game))?;
                }
                Ok::<_, fronde::Error>(())
            });
            played?;
            counts.extend((turn > Some(3)).then_some(asked.allocations + asked.reallocations));
        }
    }
    let (free, all) = (counts.iter().filter(|&&count| count == 0).count(), counts.len());
    println!(
        "  {name}: {free} of {all} turns past the third allocate nothing; {:.2} allocations a turn",
        counts.iter().sum::<usize>() as f64 / all as f64
    );
    let bytes = vec![1_u8; counted(|| model.clone()).1.bytes_allocated];
    let (clone, ()) = best_of(9, || (0..1_000).for_each(|_| drop(black_box(model.clone()))));
    let (copy, ()) = best_of(9, || (0..1_000).for_each(|_| drop(black_box(bytes.clone()))));
    println!(
        "  {name}: a clone is {} bytes and takes {:.0} ns, {:.2} times a copy of as many",
        bytes.len(),
        clone * 1e6,
        clone / copy
    );
    Ok(())
}

fn real_games() -> Outcome {
    let (arcs, paris) = (quiet(&load("../../content/arcs")?, 3)?, quiet(&load("../../content/paris-1830")?, 2)?);
    let (time, played) = best_of(5, || play_at_random(&arcs, 2_000));
    let choices = played?.0;
    println!("Arcs, 3 players: {:.2} µs a decision, {} decisions a game", time * 1e6 / choices as f64, choices / 2_000);
    let (time, played) = best_of(5, || play_at_random(&paris, 300));
    println!("Paris 1830: {:.0} turns a second, with both sides' planning", f64::from(played?.1) / time);
    allocations("benchmark game", &quiet(&load("game")?, 2)?)?;
    allocations("Arcs", &arcs)?;
    allocations("Paris 1830", &paris)
}

fn sizes() -> Outcome {
    let (of_base, _) = best_of(5, || Content::from_text("empty", "").check());
    println!("check: {:.1} ms for base alone, which is in each figure below", of_base * 1e3);
    for size in [1, 10, 100] {
        let (text, tries) = (scale::chapter(size, size), if size < 100 { 5 } else { 1 });
        let (parse, _) = best_of(tries, || Grammar::parse(Rule::file, &text).map(Iterator::count).is_ok());
        let megabytes = counted(|| Content::from_text("large", &text)).1.bytes_allocated as f64 / 1e6;
        let (read, content) = best_of(tries, || Content::from_text("large", &text));
        let (open, findings) = best_of(tries, || content.check());
        assert!(findings.is_empty(), "{findings:?}");
        let (whole, ratio) = ((read + open) * 1e3, (read + open - of_base) / parse);
        println!(
            "  {} orders: {whole:.0} ms, {ratio:.1} times a bare parse ({:.0} ms of it to open the level), {megabytes:.0} MB asked for",
            536 * size,
            open * 1e3
        );
    }
    for crowd in [1, 10, 100] {
        let game = quiet(&Content::from_text("crowded", &scale::chapter(1, crowd)), 2)?;
        let (time, played) = best_of(3, || play_at_random(&game, if crowd < 100 { 3 } else { 1 }));
        println!("  a turn with 536 orders and {} units: {:.2} ms", 40 * crowd, time * 1e3 / f64::from(played?.1));
    }
    let expert: Bot = "expert".parse()?;
    for size in [1, 3, 10] {
        let opening = quiet(&Content::from_text("large", &scale::chapter(size, size)), 2)?;
        let (time, planned) = best_of(3, || {
            let mut game = opening.clone();
            while game.deciding() == Some(0) {
                game.decide(expert.choose(&game))?;
            }
            Ok::<_, fronde::Error>(())
        });
        planned?;
        println!("  expert plans a turn with {} orders in {:.0} ms", 536 * size, time * 1e3);
    }
    Ok(())
}

fn main() -> Outcome {
    three_languages()?;
    if cfg!(feature = "lua54") { real_games().and_then(|()| sizes()) } else { Ok(()) }
}
