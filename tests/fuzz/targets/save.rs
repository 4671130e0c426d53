//! The save loader, against a chapter and a game with its own flow.
#![no_main]

use std::sync::LazyLock;

use fronde::{Content, Save};

static PACKS: LazyLock<[Content; 2]> = LazyLock::new(|| {
    let load = |name| Content::load(format!("{}/../saves/format-1/{name}", env!("CARGO_MANIFEST_DIR")), &[]);
    ["town", "cards"].map(|name| load(name).expect("the pack is there"))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(save) = Save::from_json(text) {
        for pack in PACKS.iter() {
            if let Ok(resumed) = pack.resume(&save) {
                fronde_fuzz::exercise::game(pack, resumed.game);
            }
        }
    }
});
