//! The flags that set a game up, or bring one back from a save.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::Failure;
use super::packs::{ModFlags, find_pack};
use super::terminal::{self, Terminal};
use crate::compile::pack::{Location, MANIFEST};
use crate::game::save::{PERSON, PackRole, Remark};
use crate::game::{Content, Game, Refusal, Save, Setup};
use crate::present::Resumed;
use crate::shell::disk::Disk;
use crate::source::files::Files;
use crate::source::msg;
use crate::tools::bots::Bot;

#[derive(Args)]
pub struct PackFlags {
    pack: Option<PathBuf>,
    #[command(flatten)]
    mods: ModFlags,
}

/// For the commands that put a game into words.
#[derive(Args)]
pub struct Edition {
    #[command(flatten)]
    pub packs: PackFlags,
}

/// What settles the rules of a game.
#[derive(Args)]
pub struct Variant {
    #[arg(long)]
    pub level: Option<String>,
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = name_and_value)]
    settings: Vec<(String, String)>,
}

#[derive(Args)]
pub struct Choices {
    #[command(flatten)]
    pub variant: Variant,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub edition: Edition,
    #[command(flatten)]
    pub choices: Choices,
    #[arg(long, value_delimiter = ',')]
    bots: Vec<String>,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "players", "seed", "settings"])]
    pub load: Option<PathBuf>,
}

/// What a save keeps besides the game.
pub struct Company<'s> {
    pub people: &'s [usize],
    /// A bot for each seat, even those that people have.
    pub bots: &'s [Bot],
    /// The players' remarks in the save that the game came from.
    pub remarks: &'s [Remark],
}

impl Company<'_> {
    pub fn save(&self, game: &Game) -> Result<Save, Refusal> {
        let mut save = game.try_save()?;
        let seat =
            |(seat, bot): (usize, &Bot)| if self.people.contains(&seat) { PERSON.into() } else { bot.to_string() };
        save.0.seats = self.bots.iter().enumerate().map(seat).collect();
        save.0.remarks = self.remarks.to_vec();
        Ok(save)
    }
}

/// An `io::Error` takes the message through clap.
fn name_and_value(text: &str) -> io::Result<(String, String)> {
    let (name, value) = text.split_once('=').ok_or(msg!("setting-flag-lacks-a-value"))?;
    Ok((name.into(), value.into()))
}

/// Parts `a=1,b=2`. A comma that no name follows stays in its value, so that `a=6,5` is refused as that value.
fn assignments(name: &str, rest: &str) -> Vec<(String, String)> {
    let mut pieces = rest.split(',');
    let (mut all, mut last) = (Vec::new(), (name.to_owned(), pieces.next().unwrap_or_default().to_owned()));
    for piece in pieces {
        match piece.split_once('=') {
            Some((name, value)) => all.push(std::mem::replace(&mut last, (name.into(), value.into()))),
            None => last.1 += &format!(",{piece}"),
        }
    }
    all.push(last);
    all
}

/// Tells how a save has fared under changed content.
pub fn remark_on(resumed: &Resumed, tells_secrets: bool) {
    let secret_notes = if tells_secrets { &resumed.secret_notes[..] } else { &[] };
    for note in resumed.notes.iter().chain(secret_notes) {
        terminal::aside(note);
    }
}

impl PackFlags {
    pub fn content(&self, terminal: &mut Terminal) -> Result<Content, Failure> {
        let content = Content::at(&find_pack(self.pack.as_deref().unwrap_or(Path::new(".")))?, &self.mods.find()?);
        terminal.learn_from(&content);
        content.require_no_error()?;
        Ok(content)
    }

    /// The content to open a save with: the pack that is given, or else those that the save names, and any more mods.
    fn content_for(&self, terminal: &mut Terminal, save: &Save, file: &Path) -> Result<Content, Failure> {
        if self.pack.is_some() {
            return self.content(terminal);
        }
        let folder = Disk.identity(file).parent().map(Path::to_path_buf).unwrap_or_default();
        let (mut game, mut mods) = (None, self.mods.find()?);
        for pack in save.0.packs.iter().filter(|pack| pack.role != PackRole::Dependency) {
            let on_disk = pack.path.as_ref().and_then(|path| find_pack(&folder.join(path)).ok());
            // A bundled or installed pack stands in for a folder that is gone only if it says the same.
            let is_the_same = |bundled: &Location| {
                let content = Content::at(bundled, &[]);
                content.fingerprint(content.program.main_pack) == pack.fingerprint
            };
            let bundled = || {
                Location::named(&Disk::shared(), &pack.name)
                    .filter(|bundled| pack.path.is_none() || is_the_same(bundled))
            };
            let Some(location) = on_disk.or_else(bundled) else {
                return Err(Failure::request(match &pack.path {
                    Some(path) => msg!("pack-of-save-has-moved", name = &pack.name, path = path),
                    None => msg!("pack-of-save-is-not-bundled", name = &pack.name),
                }));
            };
            if pack.role == PackRole::Game {
                game = Some(location);
            } else if !mods.contains(&location) {
                mods.push(Location { precedence: pack.precedence.unwrap_or(0), ..location });
            }
        }
        let content = Content::at(&game.ok_or(Refusal::Save(msg!("save-has-no-game-pack")))?, &mods);
        terminal.learn_from(&content);
        Ok(content)
    }
}

impl Edition {
    pub fn content(&self, terminal: &mut Terminal) -> Result<Content, Failure> {
        let content = self.packs.content(terminal)?;
        Ok(terminal.choice.translated(content)?)
    }

    pub fn content_for(&self, terminal: &mut Terminal, save: &Save, file: &Path) -> Result<Content, Failure> {
        let content = self.packs.content_for(terminal, save, file)?;
        Ok(terminal.choice.translated(content)?)
    }
}

impl Variant {
    pub fn setup(&self) -> Setup {
        let settings = self.settings.iter().flat_map(|(name, value)| assignments(name, value)).collect();
        Setup { level: self.level.clone(), players: self.players, settings, ..Setup::default() }
    }
}

impl Choices {
    pub fn setup(&self, default_seed: u64) -> Setup {
        Setup { seed: self.seed.unwrap_or(default_seed), ..self.variant.setup() }
    }
}

impl GameFlags {
    /// Also gives the save that the game comes from, if it does.
    pub fn start(
        &self,
        terminal: &mut Terminal,
        default_seed: u64,
        tells_secrets: bool,
    ) -> Result<(Game, Option<Save>), Failure> {
        let Some(file) = &self.load else {
            return Ok((self.edition.content(terminal)?.try_start(&self.choices.setup(default_seed))?, None));
        };
        let save = Save::try_read(file)?;
        let resumed = self.edition.content_for(terminal, &save, file)?.try_resume(&save)?;
        remark_on(&resumed, tells_secrets);
        Ok((resumed.game, Some(save)))
    }

    /// A bot for each seat: those of `--bots`, or else what `usual` gives.
    /// A bot must be able to play its seat, unless one of `people` has it.
    pub fn bots(&self, game: &Game, people: &[usize], usual: impl Fn(usize) -> Bot) -> Result<Vec<Bot>, Refusal> {
        let seats = 0..game.players().len();
        if self.bots.is_empty() {
            return Ok(seats.map(usual).collect());
        }
        let bots =
            Bot::seat(&Bot::all_of(&game.ruleset().content, self.bots.iter().map(String::as_str))?, seats.len())?;
        seats
            .filter(|seat| !people.contains(seat))
            .try_for_each(|seat| bots[seat].require_fit_for(game.ruleset(), seat))?;
        Ok(bots)
    }

    /// Whether nothing says what to play.
    pub fn is_open(&self) -> bool {
        let packs = &self.edition.packs;
        let names_nothing = packs.pack.is_none() && packs.mods.is_empty() && self.choices.variant.level.is_none();
        names_nothing && self.load.is_none() && Disk.file_type(Path::new(MANIFEST)).is_none()
    }

    /// Writes the game to the file given with `--save`, if one was.
    pub fn keep(&self, game: &Game, company: &Company) -> Result<(), Refusal> {
        self.save.as_ref().map_or(Ok(()), |file| company.save(game)?.try_write(file))
    }
}
