//! The interpreter, views, rule text and saves, on a well-typed program that the fuzzer's bytes stand for.
#![no_main]

use fronde_fuzz::generator::{Form, Program};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut entropy = bytes.iter().copied();
    let form = if entropy.next().is_some_and(|byte| byte % 4 == 0) { Form::Chapter } else { Form::WholeGame };
    let program = Program::any(form, &mut entropy);
    if std::env::var_os("FRONDE_SHOW_PROGRAM").is_some() {
        println!("{}", program.text);
    }
    fronde_fuzz::exercise::content(&program.content());
});
