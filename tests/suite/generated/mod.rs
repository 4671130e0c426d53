//! Seeded tests on generated programs. `tests/fuzz/generator` writes them, and the fuzzer uses it too.
//!
//! `FRONDE_SEEDS=1000..5000 cargo test --test suite generated::` tries other seeds, and more of them.

#[path = "../../fuzz/exercise.rs"]
mod exercise;
#[path = "../../fuzz/generator/mod.rs"]
mod generator;
mod optimiser;
mod play;
mod secrecy;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use generator::{Form, Program};
use rand::Rng;
use rand_pcg::Pcg32;
use serde_json::{Value as Json, json};

use crate::support::Folder;

type Generator = fn(Form, &mut dyn Iterator<Item = u8>) -> Program;

/// Tries a program for each seed, and asserts that nearly all pass `check`. `test` gives whether its game got far.
fn for_each_program(form: Form, generate: Generator, usual_seeds: Range<u64>, test: fn(&Program, u64) -> bool) {
    let seeds = std::env::var("FRONDE_SEEDS").map_or(usual_seeds, |seeds| {
        let (first, end) = seeds.split_once("..").expect("FRONDE_SEEDS is a range, such as 0..100");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let (mut failed, mut refused, mut got_far) = (Vec::new(), Vec::new(), 0);
    for seed in seeds.clone() {
        let mut dice = Pcg32::new(seed, 0);
        let program = generate(form, &mut std::iter::repeat_with(|| dice.next_u32() as u8));
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let errors = program.content().findings().into_iter().filter(|finding| finding.is_error());
            match errors.min_by_key(|error| error.code() != "syntax") {
                Some(error) => {
                    let line = error.start().and_then(|(line, _)| program.text.lines().nth(line - 1));
                    refused.push(format!("seed {seed}: {error}\n{}", line.unwrap_or_default()));
                }
                None => got_far += usize::from(test(&program, seed)),
            }
        }));
        if outcome.is_err() {
            eprintln!("That was FRONDE_SEEDS={seed}..{}", seed + 1);
            if failed.is_empty() {
                println!("{}", program.text);
            }
            failed.push(seed);
        }
    }
    let count = seeds.count();
    println!("{form:?}: {count} programs, {} refused, {got_far} got far", refused.len());
    assert!(refused.len() * 20 <= count, "too many programs are refused:\n{}", refused.join("\n"));
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    assert!(got_far * 2 >= count, "only {got_far} of {count} games got far");
}

/// The replies of one `fronde host` that has loaded a program.
fn host(program: &Program, requests: impl IntoIterator<Item = Json>) -> Vec<Json> {
    let files: serde_json::Map<_, _> =
        program.files().into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    let mut lines = Vec::new();
    for mut request in [json!({ "op": "load", "pack": "game", "files": files })].into_iter().chain(requests) {
        request["v"] = json!(1);
        lines.push(format!("{request}\n"));
    }
    let ran = Folder::new().run_with_input("host", &lines.concat());
    assert_eq!((ran.code, ran.out.lines().count()), (0, lines.len()), "{}", ran.errors);
    let replies: Vec<Json> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(replies[0].get("result").is_some(), "{}", replies[0]);
    replies[1..].into()
}
