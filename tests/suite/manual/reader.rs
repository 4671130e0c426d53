//! Follows a page as its reader would, in an empty folder.
//!
//! Edits are taken from the page's own sentences, so that what is done is what is said:
//!
//! | The page says | The reader |
//! |---|---|
//! | In `FILE`, change `OLD` to `NEW` | replaces the one `OLD` in it |
//! | … at the end of `FILE`: | adds the block below to it |
//! | Save this as `FILE`:, … paste this in `FILE`: or … everything in `FILE` with this: | writes the block there |
//! | `FILE` has this: | looks for the block in it |
//!
//! The French guide has the same sentences in French, and its commands are run by a reader of French.
//!
//! In a block that starts with `$ `, such a line is a command and the lines under it are its output, in which `…`
//! stands for anything and `> ` starts what is typed. Commands must succeed, unless the fence says `console exit=1`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::page::{Block, Page, Part};
use crate::support::Folder;

/// What a sentence asks to be done with the block under it.
#[derive(Clone, Copy)]
pub enum Instruction {
    Append,
    Write,
    Find,
}

impl Instruction {
    /// With the file that it is about.
    pub fn of(part: &Part) -> Option<(Self, &str)> {
        let mut pieces = part.prose.rsplit('`');
        let (after, file, before) = (pieces.next()?, pieces.next()?, pieces.next()?);
        let instruction = match after {
            ":" if before.ends_with("at the end of ") => Self::Append,
            " :" | "\u{A0}:" if before.ends_with("à la fin de ") => Self::Append,
            ":" if before.ends_with("Save this as ") || before.ends_with("paste this in ") => Self::Write,
            " :" | "\u{A0}:" if before.ends_with("Enregistrez ceci sous ") => Self::Write,
            " :" | "\u{A0}:" if before.ends_with("collez ceci dans ") => Self::Write,
            " with this:" if before.ends_with("everything in ") => Self::Write,
            " has this:" => Self::Find,
            _ => return None,
        };
        Some((instruction, file))
    }
}

pub struct Reader {
    pub folder: Folder,
    /// Where `cd` has led, within the folder.
    here: PathBuf,
    pub edits: usize,
    pub commands: usize,
    is_french: bool,
    /// All that the commands have printed.
    pub screen: String,
}

impl Reader {
    pub fn follow(page: &Page) -> Self {
        let is_french = page.path.parent().is_some_and(|folder| folder.ends_with("fr"));
        let (folder, here, screen) = (Folder::new(), PathBuf::new(), String::new());
        let mut reader = Self { folder, here, edits: 0, commands: 0, is_french, screen };
        for part in &page.parts {
            reader.make_changes(part);
            match (&part.block, Instruction::of(part)) {
                (Some(block), Some((instruction, file))) => reader.obey(instruction, file, block, &part.place),
                (Some(block), None) if block.text.starts_with("$ ") => reader.type_in(block, &part.place),
                _ => {}
            }
        }
        reader
    }

    fn path(&self, file: &str) -> String {
        self.here.join(file).display().to_string()
    }

    fn read(&self, file: &str, place: &str) -> String {
        fs::read_to_string(self.folder.path(&self.path(file)))
            .unwrap_or_else(|error| panic!("{place}: {file}: {error}"))
    }

    fn write(&mut self, file: &str, text: &str) {
        self.folder.write(&self.path(file), text);
        self.edits += 1;
    }

    fn make_changes(&mut self, Part { place, prose, .. }: &Part) {
        for pieces in prose.split('`').collect::<Vec<_>>().windows(5) {
            if let [file, ", change ", old, " to ", new] | [file, ", remplacez ", old, " par ", new] = *pieces {
                let text = self.read(file, place);
                assert_eq!(text.matches(old).count(), 1, "{place}: `{old}` must be in {file} once");
                self.write(file, &text.replace(old, new));
            }
        }
    }

    fn obey(&mut self, instruction: Instruction, file: &str, block: &Block, place: &str) {
        match instruction {
            Instruction::Append => self.write(file, &format!("{}\n{}", self.read(file, place), block.text)),
            Instruction::Write => self.write(file, &block.text),
            Instruction::Find => {
                let text = self.read(file, place);
                assert!(text.contains(&block.text), "{place}: the block is not in {file}:\n{text}");
            }
        }
        // What a workflow asks of Fronde must pass on the pack as it stands.
        if file.starts_with(".github/workflows/") {
            for arguments in block.text.lines().filter_map(|line| line.trim().strip_prefix("run: fronde ")) {
                let (code, output) = self.run(arguments, "");
                assert_eq!(code, 0, "{place}: fronde {arguments}\n{output}");
            }
        }
    }

    fn type_in(&mut self, block: &Block, place: &str) {
        for exchange in format!("\n{}", block.text).split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            match command.split_once(' ') {
                Some(("cd", folder)) => self.here.push(folder),
                Some(("fronde", "serve")) => assert_shows(shown, &self.greeting_of_the_server(), place),
                Some(("fronde", arguments)) => self.compare(arguments, shown, &block.info, place),
                _ => panic!("{place}: only `fronde` and `cd` can be followed, not `{command}`"),
            }
        }
    }

    fn compare(&mut self, arguments: &str, shown: &str, info: &str, place: &str) {
        let typed: String = shown.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("> ")?))).collect();
        let (code, output) = self.run(arguments, &typed);
        // Only a terminal echoes what is typed.
        let unechoed: Vec<&str> = shown.lines().map(|line| if line.starts_with("> ") { ">" } else { line }).collect();
        if !shown.is_empty() {
            assert_shows(&unechoed.join("\n"), &output, place);
        }
        let stated = info.strip_prefix("console exit=").map_or(0, |code| code.parse().unwrap());
        let shows_its_error = shown.starts_with("error") && code == 1;
        assert!(code == stated || shows_its_error, "{place}: `fronde {arguments}` exits with {code}:\n{output}");
    }

    fn command(&mut self, arguments: &str) -> Command {
        self.commands += 1;
        let mut command = self.folder.command(arguments);
        command.current_dir(self.folder.path(&self.path(""))).envs(self.is_french.then_some(("FRONDE_LANG", "fr")));
        command
    }

    /// The exit code, and standard output followed by standard error.
    fn run(&mut self, arguments: &str, typed: &str) -> (i32, String) {
        let output = assert_cmd::Command::from_std(self.command(arguments)).write_stdin(typed).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        self.screen += &printed;
        (output.status.code().unwrap(), printed)
    }

    /// The usual port may be in use, so this takes a free one and words the greeting as if it had not.
    fn greeting_of_the_server(&mut self) -> String {
        let help = self.folder.run("serve --help").out;
        let usual = help.split("--port").nth(1).unwrap().split("[default: ").nth(1).unwrap().split(']').next().unwrap();
        let mut server = self.command("serve --port 0").stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next();
        server.kill().unwrap();
        server.wait().unwrap();
        let greeting = greeting.expect("the server did not start").unwrap();
        let taken = greeting.split("127.0.0.1:").nth(1).unwrap().split('/').next().unwrap();
        greeting.replace(&format!(":{taken}/"), &format!(":{usual}/"))
    }
}

fn assert_shows(shown: &str, output: &str, place: &str) {
    assert!(is_shown_by(shown, output), "{place} shows:\n{shown}\n\nbut the output is:\n{output}");
}

/// Whether a page's text is true to an output. Spaces at the ends of lines, and the sort of space, cannot be seen.
pub fn is_shown_by(shown: &str, output: &str) -> bool {
    let seen = |text: &str| {
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        lines.join("\n").trim_matches('\n').replace(['\u{A0}', '\u{202F}'], " ")
    };
    let (shown, output) = (seen(shown), seen(output));
    let pieces: Vec<&str> = shown.split('…').collect();
    let [first, middle @ .., last] = &pieces[..] else { return shown == output };
    let between = output.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    between.and_then(|rest| middle.iter().try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1))).is_some()
}
