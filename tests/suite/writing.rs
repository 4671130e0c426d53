//! Every file that Fronde writes is replaced whole or not at all.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::support::{CITY, Folder, assert_has, files_in};

const NOBODY: u32 = 65_534;

/// Each command that writes, with the file that it writes.
const WRITERS: [(&str, &str); 10] = [
    ("run town --save game.json", "game.json"),
    ("check town --write-baseline known.json", "known.json"),
    ("test town --junit junit.xml", "junit.xml"),
    ("test town --coverage lcov.info", "lcov.info"),
    ("sim town --games 1 --html report.html", "report.html"),
    ("sim town --games 1 --saves wins", "wins/only-law-wins.json"),
    ("doc town --out book", "book/index.html"),
    ("doc town --out book --reference", "book/reference.md"),
    ("translate town --lang fr", "town/lang/fr.ftl"),
    ("fmt town", "town/main.fronde"),
];

const RULES: &str = "level only {   turns: 1; on start { heat = 1 } }\ntest \"it opens\" in only { expect turn < 9 }";

fn town() -> Folder {
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"", &format!("{RULES}\n{CITY}"));
    folder
}

/// A town in which a command has written its file, and would write it again.
fn after_one_run(command: &str) -> Folder {
    let folder = town();
    let ran = folder.run(command);
    assert_eq!(ran.code, 0, "{command}: {}{}", ran.out, ran.errors);
    folder.write("town/main.fronde", format!("{RULES}\n{CITY}"));
    folder
}

fn everything_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(folder).into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

/// Runs a line of the shell, in which `$0` is the program.
fn in_shell(folder: &Folder, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.env_remove("FRONDE_LANG").current_dir(folder.path("")).args(["-c", line, env!("CARGO_BIN_EXE_fronde")]);
    shell
}

/// The start of a line of the shell that lets no file grow past some blocks, as on a full disk.
fn with_room_for(blocks: u32) -> String {
    format!("trap '' XFSZ; ulimit -f {blocks}; ")
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let replacing = WRITERS.into_iter().map(|(command, _)| (after_one_run(command), command));
    for (folder, command) in replacing.chain([(town(), "new city")]) {
        let before = everything_in(&folder.path(""));
        let output = in_shell(&folder, &format!("{}\"$0\" {command}", with_room_for(0))).output().unwrap();
        assert!(!output.status.success(), "{command}");
        assert_has(&said(&output), "cannot be written");
        assert!(everything_in(&folder.path("")) == before, "{command}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    for (command, file) in WRITERS {
        let folder = after_one_run(command);
        fs::set_permissions(folder.path(file), Permissions::from_mode(0o444)).unwrap();
        let before = fs::metadata(folder.path(file)).unwrap().ino();
        let ran = folder.run(command);
        assert_ne!(ran.code, 0, "{command}");
        assert_has(&(ran.out + &ran.errors), "cannot be written: it is read-only");
        assert_eq!(fs::metadata(folder.path(file)).unwrap().ino(), before, "{command}");
    }
}

#[test]
fn a_file_keeps_its_permissions_and_a_link_stays_a_link() {
    for command in ["test town --junit link", "run town --save link"] {
        let folder = town();
        fs::create_dir(folder.path("far")).unwrap();
        symlink("far/file", folder.path("link")).unwrap();
        assert_eq!(folder.run(command).code, 0);
        fs::set_permissions(folder.path("far/file"), Permissions::from_mode(0o600)).unwrap();
        assert_eq!(folder.run(command).code, 0);
        assert!(folder.path("link").is_symlink());
        assert_eq!(fs::metadata(folder.path("far/file")).unwrap().mode() & 0o777, 0o600);
    }
}

#[test]
fn output_can_go_to_a_device_a_pipe_or_a_descriptor() {
    let folder = town();
    for line in [
        "\"$0\" test town --junit /dev/stdout",
        "\"$0\" test town --junit /dev/stdout --coverage /dev/null >> log; cat log",
        "\"$0\" test town --junit /dev/fd/3 3> three > /dev/null; cat three; echo 1 passed",
        "mkfifo pipe; cat pipe > piped & \"$0\" test town --junit pipe; wait; test -p pipe && cat piped",
    ] {
        let said = said(&in_shell(&folder, line).output().unwrap());
        assert_has(&said, "</testsuites>");
        assert_has(&said, "1 passed");
    }
}

#[test]
fn in_a_closed_folder_output_is_written_in_place_but_a_save_is_not() {
    let folder = town();
    folder.write("closed/report.html", "old").write("closed/game.json", "").write("theirs.xml", "theirs");
    // Root may write anywhere, so it runs as another user, who needs a program within reach.
    let is_root = fs::metadata(folder.path("")).unwrap().uid() == 0;
    let (program, copy) = (env!("CARGO_BIN_EXE_fronde"), folder.path("fronde"));
    fs::hard_link(program, &copy).or_else(|_| fs::copy(program, &copy).map(drop)).unwrap();
    let set_mode = |path, mode| fs::set_permissions(folder.path(path), Permissions::from_mode(mode)).unwrap();
    let modes = [("closed/report.html", 0o666), ("closed/game.json", 0o666), ("closed", 0o555), ("", 0o777)];
    for (path, mode) in modes.into_iter().chain([("theirs.xml", 0o460)]) {
        set_mode(path, mode);
    }
    let run = |line: &str| {
        let mut shell = in_shell(&folder, line);
        if is_root {
            shell.uid(NOBODY).gid(NOBODY);
        }
        said(&shell.output().unwrap())
    };
    let report = "./fronde sim town --games 1 --html closed/report.html";
    assert_has(&run(&(with_room_for(1) + report)), "cannot be written");
    assert_eq!(folder.read("closed/report.html"), "old");
    run(report);
    assert_has(&folder.read("closed/report.html"), "</html>");
    assert_has(&run("./fronde run town --save closed/game.json"), "cannot be written");
    assert_eq!(folder.read("closed/game.json"), "");
    assert_has(&run("./fronde test town --junit theirs.xml"), "it is read-only");
    set_mode("closed", 0o755);
}
