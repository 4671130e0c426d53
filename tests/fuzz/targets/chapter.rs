//! The checker, the lints and the turn, on a lone file over `base`.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    fronde_fuzz::exercise::content(&fronde::Content::from_text("fuzz", text));
});
