//! What the tests share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use fronde::{Bot, Content, Game, Save, Setup};
use tempfile::TempDir;

/// A small city for lone files to build on.
pub const CITY: &str = "
district north { borders: [south] }
district south { }
faction workers { side: revolution }
faction army { side: law }
tag armed
unit militant { side: revolution; faction: workers; tags: [armed] }
unit spy { side: revolution; faction: workers; hidden: true }
";

/// The line of a manifest that depends on `base`.
pub const BASE: &str = "base = \"1\"";

/// A level, and a variable that `check` warns of.
pub const WARNED: &str = "level only { turns: 1 }\nvar idle: Int\n";

/// The chapters of the campaign, earliest first: the bundled packs whose names end in a year.
pub fn chapters() -> impl Iterator<Item = &'static str> {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let packs = fs::read_dir(in_project("content")).unwrap();
        let mut names: Vec<String> = packs.map(|pack| pack.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| year_of(name).is_some());
        names.sort_by_key(|name| (year_of(name), name.clone()));
        assert!(names.len() >= 8, "a chapter is missing from {names:?}");
        names
    });
    NAMES.iter().map(String::as_str)
}

pub fn year_of(pack: &str) -> Option<u32> {
    pack.rsplit_once('-')?.1.parse().ok()
}

/// What to type in the list of `fronde play` for the first installed pack, which follows the chapters.
pub fn first_installed() -> usize {
    chapters().count() + 1
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder, in the order of their paths.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|entry| if entry.is_dir() { files_in(&entry) } else { vec![entry] }).collect()
}

pub fn load(pack: &str, mods: &[&str]) -> Content {
    let mods: Vec<PathBuf> = mods.iter().map(|path| in_project(path)).collect();
    Content::load(in_project(pack), &mods.iter().map(PathBuf::as_path).collect::<Vec<_>>()).unwrap()
}

pub fn setup(level: Option<&str>, players: Option<usize>, seed: u64) -> Setup {
    let mut setup = Setup::default();
    (setup.level, setup.players, setup.seed) = (level.map(str::to_owned), players, seed);
    setup
}

/// A lone file that has these rules and the [`CITY`].
pub fn chapter(text: &str) -> Content {
    Content::from_text("game", &format!("{text}\n{CITY}"))
}

pub fn start(text: &str) -> Game {
    chapter(text).start(&Setup::default()).unwrap()
}

/// A game with its own flow, for the players `one` and `two`.
pub fn whole_game(text: &str) -> Content {
    let manifest = "[pack]\nname = \"game\"\nversion = \"1.0.0\"".to_owned();
    let rules = format!("{text}\nkind player (players) {{ players 2 }}\nplayer one {{ }}\nplayer two {{ }}");
    Content::from_files("game", &[], [("game/pack.toml", manifest), ("game/game.fronde", rules)]).unwrap()
}

/// Takes options by their ids.
pub fn decide(game: &mut Game, ids: &[&str]) {
    for id in ids {
        let offered = game.view(None).unwrap().option_ids();
        let option = offered.iter().position(|found| found == id);
        game.decide(option.unwrap_or_else(|| panic!("{id} is not among {offered:?}"))).unwrap();
    }
}

/// Neither side gives any more orders.
pub fn end_turn(game: &mut Game) {
    decide(game, &["(end turn)"; 2]);
}

/// Plays a game out at random, looking at it before each choice and at the end.
pub fn play_out(mut game: Game, seed: u64, mut look: impl FnMut(&Game)) -> Game {
    let bot = Bot::RANDOM;
    while game.deciding().is_some() {
        look(&game);
        assert!(game.decision_count() < 20_000, "seed {seed} does not end");
        game.decide(bot.choose(&game)).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    }
    look(&game);
    game
}

/// The options that a bot takes until its side has planned.
pub fn plan(game: &mut Game, bot: &str) -> Vec<String> {
    let (bot, side, mut taken) = (bot.parse::<Bot>().unwrap(), game.deciding(), Vec::new());
    while game.deciding() == side {
        let option = bot.choose(game);
        taken.push(game.view(None).unwrap().option_ids()[option].clone());
        game.decide(option).unwrap();
    }
    taken
}

/// A save of the game, as it is read back from its text.
pub fn through_json(game: &Game) -> Save {
    Save::from_json(&game.save().unwrap().to_json()).unwrap()
}

pub fn labels(game: &Game) -> Vec<String> {
    game.choice().unwrap().unwrap().options.into_iter().map(|option| option.label).collect()
}

pub fn choose(game: &mut Game, wanted: &[&str]) {
    for label in wanted {
        let labels = labels(game);
        let option = labels.iter().position(|offered| offered == label);
        game.decide(option.unwrap_or_else(|| panic!("{label} is not among {labels:?}"))).unwrap();
    }
}

pub fn story(game: &Game, player: Option<usize>) -> String {
    game.story(0, player).into_iter().map(|line| line.text + "\n").collect()
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

impl Ran {
    pub fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }
}

/// The command, which speaks English whatever language the developer has chosen.
pub fn fronde() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fronde"));
    command.env_remove("FRONDE_LANG");
    command
}

/// An empty folder in which to run the command.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).expect(path)
    }

    /// Copies all that is under the folder `from`.
    pub fn copy(&self, from: &Path, to: &str) -> &Self {
        for file in files_in(from) {
            self.write(&format!("{to}/{}", file.strip_prefix(from).unwrap().display()), fs::read(&file).unwrap());
        }
        self
    }

    /// A pack with one file. `rest` follows `[dependencies]`.
    pub fn pack(&self, name: &str, rest: &str, text: &str) -> &Self {
        let manifest = format!("[pack]\nname = \"{name}\"\nversion = \"1.0.0\"\n[dependencies]\n{rest}\n");
        self.write(&format!("{name}/pack.toml"), manifest).write(&format!("{name}/main.fronde"), text)
    }

    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old}");
        self.write(path, text.replace(old, new));
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.run_with_input(arguments, "")
    }

    /// Runs a command that must exit with 0.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.code, 0, "fronde {arguments}\n{}{}", ran.out, ran.errors);
        ran
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = fronde();
        command
            .current_dir(self.0.path())
            .args(arguments.split(' '))
            .env("NO_COLOR", "1")
            .env("FRONDE_HOME", self.path("home"));
        command
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let ran = self.run(&format!("{arguments} --format json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("not JSON: {}{}", ran.out, ran.errors))
    }

    /// The only diagnostic of a check, as `code: message (hint)`.
    pub fn sole_finding(&self, arguments: &str) -> String {
        let report = self.json(&format!("check {arguments}"));
        let [finding] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("not one finding: {report:#}") };
        let text = |key: &str| finding[key].as_str().unwrap_or_default();
        format!("{}: {} ({})", text("code"), text("message"), text("hint"))
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` is in:\n{text}");
}

/// Compares a text with the file that records it. With `FRONDE_BLESS=1`, writes the file instead.
#[track_caller]
pub fn assert_recorded(path: &str, text: &str) {
    let file = in_project(path);
    if std::env::var_os("FRONDE_BLESS").is_some_and(|value| value == "1") {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
    }
    let recorded = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{path}: {error}"));
    let difference = similar::TextDiff::from_lines(recorded.as_str(), text);
    assert!(
        recorded == text,
        "{path} has moved:\n{}\nIf that is meant, run `FRONDE_BLESS=1 cargo test signature::`, and say why in the commit.",
        difference.unified_diff().context_radius(0)
    );
}
