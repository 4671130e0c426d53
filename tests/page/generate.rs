//! Prints generated programs for `compiled.test.js`, each as one line of JSON: its files, by their paths.
//!
//! It takes the first seed and how many to use. A simulation reports gauges and not state, so each program is given
//! a gauge for all of its state that one can show.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../fuzz/generator/mod.rs"]
mod generator;

use generator::{Form, Program};
use rand::Rng;
use rand_pcg::Pcg32;

fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|number| number.parse().expect("a number")).collect();
    let [first, count] = numbers[..] else { panic!("give the first seed, and how many") };
    for seed in first..first + count {
        let (mut dice, form) = (Pcg32::new(seed, 0), if seed % 4 == 0 { Form::Chapter } else { Form::WholeGame });
        let program = with_gauges(Program::any(form, &mut std::iter::repeat_with(|| dice.next_u32() as u8)));
        let files = program.files().map(|(path, text)| (path.trim_start_matches("game/"), text));
        println!("{}", serde_json::json!(files));
    }
}

/// Tries each subject as a number, a set and a truth, and keeps the gauges that have the right type.
fn with_gauges(program: Program) -> Program {
    let forms = |it| [format!("{it} mod 997"), format!("count(x in {it})"), format!("if {it} {{ 1 }} else {{ 0 }}")];
    let values = program.subjects.iter().flat_map(forms).enumerate();
    let gauge = |(rank, value)| format!("fn gauge_{rank}() -> Int {{ {value} }}\n");
    let mut gauges: Vec<String> = values.map(gauge).collect();
    // One check tells only so many errors.
    loop {
        let gauged = Program { text: gauges.concat() + &program.text, ..program.clone() };
        let errors = gauged.content().findings().into_iter().filter(|finding| finding.is_error());
        let faulty: Vec<usize> =
            errors.filter_map(|it| Some(it.start()?.0)).filter(|&line| line <= gauges.len()).collect();
        if faulty.is_empty() {
            return gauged;
        }
        gauges = (1..).zip(gauges).filter(|(line, _)| !faulty.contains(line)).map(|(_, gauge)| gauge).collect();
    }
}
