//! The operations of docs/host.md. The page has requests of its own, and an exported game carries only those.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Operation {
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
    Games {},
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
    Copy {
        to: String,
    },
    Close {},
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
    GoBack {
        turn: Option<u32>,
        choices: Option<usize>,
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
    Scene {
        player: String,
    },
    Why {
        player: String,
        subject: String,
        turn: Option<u32>,
        phase: Option<usize>,
    },
    Definitions {},
    Introduction {},
    Inspect {
        name: String,
    },
}
