//! What a client may ask. Each is a line of docs/host.md.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Load {
        pack: String,
        #[serde(default)]
        mods: Vec<String>,
        files: Option<BTreeMap<PathBuf, String>>,
        lang: Option<String>,
    },
    Check {},
    Test {
        #[serde(default)]
        filter: String,
    },
    Start {
        level: Option<String>,
        players: Option<usize>,
        #[serde(default)]
        seed: u64,
        #[serde(default)]
        settings: BTreeMap<String, String>,
        legacy: Option<String>,
    },
    Resume {
        save: String,
    },
    Replay {
        save: String,
    },
    Save {},
    Legacy {},
    Status {},
    Choice {
        player: String,
    },
    Decide {
        player: String,
        option: Json,
    },
    TakeBack {
        player: String,
    },
    Bot {
        bot: String,
    },
    View {
        player: String,
    },
    Events {
        player: String,
    },
    Story {
        player: String,
    },
    Board {
        player: String,
    },
    Guide {
        player: String,
    },
    Definitions {},
    Introduction {},
    Inspect {
        name: String,
    },
}
