//! The formatter: its style, its promises on scrambled content, and what the command does to files.

use std::fs;
use std::path::{Path, PathBuf};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::{Folder, assert_has, assert_lacks, in_project};

const MESSY: &str = "unit spy{\n\tmoney :3 ;\n}";
const TIDY: &str = "unit spy {\n  money: 3\n}\n";

/// Also holds that the result is final.
#[track_caller]
fn formatted(text: &str) -> String {
    let folder = Folder::new();
    let ran = folder.write("a.fronde", text).run("fmt");
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.errors);
    assert_eq!(folder.run("fmt --check").code, 0);
    folder.read("a.fronde")
}

/// A line break that opens either text is not part of it.
#[track_caller]
fn becomes(before: &str, after: &str) {
    let [before, after] = [before, after].map(|text| text.strip_prefix('\n').unwrap_or(text));
    let result = formatted(before);
    assert!(result == after, "it became:\n{result}");
}

#[track_caller]
fn stays(text: &str) {
    becomes(text, text);
}

// ---- Style ----

#[test]
fn spaces_are_put_right() {
    becomes(
        "
private  fn f ( a:Int ,b :Side ? ,)->0 ..{-a*( 2+ - 1 )/b . c [ 1,2 ]>=50\u{202F}%and not(a)}
var v [ District ]:-1 .. 9=0 visible  to us
kind k(ks)in j makes K ( all ){one  at a   time;takes\tparameters;b:Set  of K=[ ]both   ways;players 2 .. 4}
enum E{a,b,}
patch\u{A0}unit my-mod::u.v{tags+=[2  a];on work{for n in 1 .. x-1{}}}",
        "
private fn f(a: Int, b: Side?) -> 0.. { -a * (2 + -1) / b.c[1, 2] >= 50% and not (a) }
var v[District]: -1..9 = 0 visible to us
kind k (ks) in j makes K (all) { one at a time; takes parameters; b: Set of K = [] both ways; players 2..4 }
enum E { a, b }
patch unit my-mod::u.v { tags += [2 a]; on work { for n in 1..x - 1 { } } }
",
    );
}

#[test]
fn margins_blank_lines_and_semicolons_are_put_right() {
    becomes(
        "\n\n\n  tag a; tag b;;  \n\n\n\n\tunit u {\n\n a: 1; b: 2;\n;\n      c: 3 \n\n\n do { x\n\n}; d: 4\n\n }\nunit v {\n\n}\n\n",
        "tag a\ntag b\n\nunit u {\n  a: 1; b: 2\n  c: 3\n\n  do {\n    x\n  }\n  d: 4\n}\nunit v { }\n",
    );
    becomes(" \n\t\n;", "");
}

#[test]
fn the_arms_of_a_branch_are_spread_together() {
    becomes(
        "flow {\nif a { b }\nelse { c }\nchance 5% { d } else {\ne }\n}",
        "flow {\n  if a { b } else { c }\n  chance 5% {\n    d\n  } else {\n    e\n  }\n}\n",
    );
}

#[test]
fn a_line_goes_on_after_an_operator_or_inside_brackets() {
    becomes(
        "let a: Bool = b\nand c or\n\n      d(e\n, f .\ng\n)\nlet h: I = [\nj, k,\n\n\nl,]",
        "let a: Bool = b and\n  c or\n  d(e, f.g)\nlet h: I = [\n  j, k,\n\n  l\n]\n",
    );
    stays("enum Weather {\n  fair\n  rain, snow\n}\n");
}

#[test]
fn comments_stay_where_they_are() {
    becomes(
        "
   #first \t
unit u {# opens
      ##   spaced ; kept
  a: [ # list
  1, # one
# two
  2 ,# last
  ]
  b: c # why
  and d
  do { if e { f } # then
  # otherwise
  else { g }
# closes
  }
  h i { # empty
  }
}     # end
# last",
        "
#first
unit u {  # opens
  ##   spaced ; kept
  a: [  # list
    1,  # one
    # two
    2  # last
  ]
  b: c  # why
    and d
  do {
    if e {
      f
    }  # then
    # otherwise
    else {
      g
    }
    # closes
  }
  h i {  # empty
  }
}  # end
# last
",
    );
    stays("# Only a comment.\n");
}

#[test]
fn a_description_neither_gains_nor_loses_its_definition() {
    becomes("## Of a.\nunit a { }; unit b { }", "## Of a.\nunit a { }\nunit b { }\n");
    becomes("## Of nothing.\n;\nunit a { }", "## Of nothing.\n\nunit a { }\n");
    becomes("## Of nothing.\n; unit a { }", "## Of nothing.\n\nunit a { }\n");
}

#[test]
fn a_line_with_an_allowance_is_never_broken_up() {
    let line = format!("effect e() {{ let {} = 1; heat += 1 }}", "long".repeat(25));
    stays(&format!("{line}  # allow(unused)\n"));
    stays(&format!("# allow(unused)\n# It is for mods.\n{line}\n"));
    assert_eq!(formatted(&line).lines().count(), 4);
}

#[test]
fn long_lines_are_broken_where_they_read_best() {
    becomes(
        r#"
order o(here: District) { ap: 2; requires: here.holder == them and not is_running(approach_trench(here)) and any(d in here.borders where d.holder == us and is_armed_in(us, d)) }
level l {
  only_orders: [move, recruit, hand_out_bread, harangue, take_to_the_streets, stop_the_carts, parade_the_busts, patrol, charge, serve_a_warrant]
  modify may_send(p, from, to, fresh, damaged) where charging: value and leaves_a_battle(p, from, to, fresh, damaged, more)
  offer influence_first(c in court) in secures(p) where p == self.holder and is_solo(p) and sets_up_secure(p, c) "Influence {c} first" { influence(p, c) }
  on start {
    if any(u in all_units where u.district == the_inner_bank and u.side == revolution and u is armed and can_act(u) and u.hidden) { heat += 1 }
    let defenders = count(u in all_units where u.district == the_inner_bank and u.side == revolution and can_act(u, here))
  }
}"#,
        r#"
order o(here: District) {
  ap: 2
  requires: here.holder == them and not is_running(approach_trench(here)) and
    any(d in here.borders where d.holder == us and is_armed_in(us, d))
}
level l {
  only_orders: [
    move, recruit, hand_out_bread, harangue, take_to_the_streets, stop_the_carts, parade_the_busts, patrol, charge,
    serve_a_warrant
  ]
  modify may_send(p, from, to, fresh, damaged) where charging:
    value and leaves_a_battle(p, from, to, fresh, damaged, more)
  offer influence_first(c in court) in secures(p) where p == self.holder and is_solo(p) and sets_up_secure(p, c)
    "Influence {c} first" { influence(p, c) }
  on start {
    if any(u in all_units where u.district == the_inner_bank and u.side == revolution and u is armed and can_act(u) and
      u.hidden) {
      heat += 1
    }
    let defenders =
      count(u in all_units where u.district == the_inner_bank and u.side == revolution and can_act(u, here))
  }
}
"#,
    );
}

#[test]
fn width_is_counted_in_letters() {
    for letter in ["e", "é", "e\u{301}"] {
        let line = |letters: usize| format!("unit {} {{ a: 1 }}\n", letter.repeat(letters));
        stays(&line(106));
        assert_eq!(formatted(&line(107)).lines().count(), 3);
    }
}

#[test]
fn a_long_text_is_wrapped_between_words() {
    let start = "mot ".repeat(26);
    for (end, wrapped) in [
        ("et puis la fin", "et \\\n    puis la fin"),
        ("{ f( a,  b ) } #1", "\\\n    { f( a,  b ) } #1"),
        ("\\{ abcd\\} e", "\\{ \\\n    abcd\\} e"),
        ("« oui » !", "\\\n    « oui » !"),
        ("et puis la \\\nsuite.\\n\\\n\tFin.", "et \\\n    puis la suite.\\n\\\n    Fin."),
    ] {
        let file = |end: &str| format!("news n {{\n  text: \"et {start}{end}\"\n}}\n");
        becomes(&file(end), &file(wrapped));
    }
}

#[test]
fn what_cannot_be_broken_is_left_long() {
    let (words, word) = ("word ".repeat(30), "x".repeat(130));
    stays(&format!("# {words}.\ntag a  # {words}.\ntag {word}\nunit u {{\n  text: \"{word}\"\n}}\n"));
    stays(&format!("test \"{words}\\\n      as written\" {{ }}\n"));
}

#[test]
fn deep_and_wide_files_are_formatted() {
    let deep = formatted(&format!("flow {{{}a{}}}", "repeat 1 {".repeat(98), "}".repeat(98)));
    assert_has(&deep, &format!("\n{}repeat 1 {{\n", "  ".repeat(90)));
    for line in [format!("[{}]", "a,".repeat(20_000)), "a+".repeat(900) + "a", format!("\"{}\"", "a ".repeat(50_000))] {
        assert!(formatted(&format!("let a: A = {line}")).lines().all(|line| line.len() <= 120));
    }
    let ran = Folder::new().write("a.fronde", format!("let a: A = {}", "(".repeat(100_000))).run("fmt");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "nested more than 100 levels");
}

#[test]
fn all_content_and_the_templates_are_formatted() {
    let folder = Folder::new();
    copy_sources(&in_project("content"), &folder, "content", &mut str::to_owned);
    assert_eq!(folder.run("new chapter").code, 0);
    assert_eq!(folder.run("new mod --mod-of chapter").code, 0);
    let ran = folder.run("fmt --check");
    assert_eq!(ran.code, 0, "run `fronde fmt content src/tools/starter`:\n{}", ran.out);
}

// ---- Scrambled content ----

/// Copies a folder, with each source file changed. Gives the paths of these.
fn copy_sources(from: &Path, folder: &Folder, to: &str, change: &mut dyn FnMut(&str) -> String) -> Vec<String> {
    let mut entries: Vec<PathBuf> = fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    let mut sources = Vec::new();
    for entry in entries {
        let copy = format!("{to}/{}", entry.file_name().unwrap().display());
        if entry.is_dir() {
            sources.extend(copy_sources(&entry, folder, &copy, change));
        } else if copy.ends_with(".fronde") {
            folder.write(&copy, change(&fs::read_to_string(&entry).unwrap()));
            sources.push(copy);
        } else {
            folder.write(&copy, fs::read(&entry).unwrap());
        }
    }
    sources
}

/// A stretch of a file, as found with no help from the formatter.
enum Piece<'a> {
    Text(&'a str),
    Comment(&'a str),
    Sign(char),
}

fn pieces(mut rest: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(sign) = rest.chars().next() {
        let mut is_escaped = true;
        let closes = |sign| {
            let closes = sign == '"' && !is_escaped;
            is_escaped = sign == '\\' && !is_escaped;
            closes
        };
        let (piece, length): (fn(_) -> _, _) = match sign {
            '"' => (Piece::Text, rest.find(closes).unwrap() + 1),
            '#' => (Piece::Comment, rest.find('\n').unwrap_or(rest.len())),
            _ => (|sign: &str| Piece::Sign(sign.chars().next().unwrap()), sign.len_utf8()),
        };
        pieces.push(piece(&rest[..length]));
        rest = &rest[length..];
    }
    pieces
}

fn comments(text: &str) -> Vec<&str> {
    let comment = |piece| if let Piece::Comment(comment) = piece { Some(comment.trim_end()) } else { None };
    pieces(text).into_iter().filter_map(comment).collect()
}

/// Changes the spaces only, which the style must undo exactly.
fn respace(text: &str, dice: &mut Pcg64) -> String {
    let (mut out, mut last) = (String::new(), '\n');
    for piece in pieces(text) {
        let noise = *["", "", " ", "\t", "   "].choose(dice).unwrap();
        match piece {
            Piece::Text(text) if out.ends_with("test ") => out += text,
            Piece::Text(text) => out += &text.replace("\\\n  ", &format!("\\\n{noise}")),
            Piece::Comment(comment) => out += &format!("{comment}{noise}"),
            Piece::Sign(' ') if matches!(last, '\n' | ',' | ';' | '{' | '=') => out += noise,
            Piece::Sign(' ') => out += &format!(" {noise}"),
            Piece::Sign('\n') if out.ends_with('\n') => out += &format!("\n{noise}\n"),
            Piece::Sign(sign @ ('\n' | '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';')) => {
                out += &format!("{noise}{sign}");
            }
            Piece::Sign(sign) => out.push(sign),
        }
        last = match piece {
            Piece::Sign(' ') => last,
            Piece::Sign(sign) => sign,
            _ => '"',
        };
    }
    out
}

/// Joins lines, cuts others, and scatters comments, wherever the language allows it.
fn rearrange(text: &str, dice: &mut Pcg64) -> String {
    let (mut out, mut open, mut is_near_a_comment) = (String::new(), Vec::new(), false);
    let pieces = pieces(text);
    for (at, piece) in pieces.iter().enumerate() {
        let cuts = ["\n".into(), "\n\n\n".into(), format!(" # \"{at} {{;\n"), format!("\n#{at})\n\n")];
        let cut: &str = if dice.random_ratio(1, 5) { cuts.choose(dice).unwrap() } else { "" };
        let next: String = (pieces[at + 1..].iter())
            .map(|piece| if let Piece::Sign(sign) = piece { *sign } else { '#' })
            .skip_while(|sign| *sign == ' ')
            .take(6)
            .collect();
        let goes_on = ["and ", "or ", "where "].iter().any(|word| next.starts_with(word));
        let is_in_brackets = matches!(open.last(), Some('(' | '['));
        match *piece {
            Piece::Text(text) if dice.random_bool(0.5) => out.extend(text.split("\\\n").map(str::trim_start)),
            Piece::Text(text) => out += text,
            Piece::Comment(comment) => {
                out += comment;
                is_near_a_comment = true;
            }
            Piece::Sign('\n') if std::mem::take(&mut is_near_a_comment) || goes_on || next.starts_with('#') => {
                out.push('\n');
            }
            Piece::Sign('\n') if is_in_brackets || out.ends_with(['{', '+']) || out.ends_with(" and") => {
                out += if cut.is_empty() { " " } else { cut };
            }
            Piece::Sign('\n') if out.ends_with('}') && !next.starts_with("else") && dice.random_bool(0.5) => {
                out.push(';')
            }
            Piece::Sign('\n') => out += if cut.is_empty() { "\n" } else { cut },
            Piece::Sign(' ') if goes_on && !cut.is_empty() && !out.trim_end_matches(' ').ends_with('\n') => {
                out += if dice.random_bool(0.5) { "\n" } else { &cuts[2] };
            }
            Piece::Sign(' ') if is_in_brackets || out.ends_with(" and") || out.ends_with(" +") => {
                out += &format!(" {cut}");
            }
            Piece::Sign(sign @ ('(' | '[' | '{')) => {
                open.push(sign);
                out += &format!("{sign}{cut}");
            }
            Piece::Sign(sign @ (')' | ']' | '}')) => {
                open.pop();
                out += &format!("{cut}{sign}");
            }
            Piece::Sign(sign) => out.push(sign),
        }
    }
    out
}

/// The IR of a pack, without the places that it comes from.
fn ir(folder: &Folder, pack: &str) -> Vec<String> {
    let ran = folder.run(&format!("ir {pack}"));
    assert_eq!(ran.code, 0, "{}", ran.errors);
    let without_line = |part: &str| part.trim_start_matches(|sign: char| sign.is_ascii_digit()).to_owned();
    ran.out.split(".fronde:").map(without_line).collect()
}

/// `FORMAT_SEEDS=50` runs the long form.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("FORMAT_SEEDS").map_or(1, |seeds| seeds.parse().unwrap())
}

const PACKS: [&str; 3] = ["arcs", "base", "paris-1830"];

#[test]
fn scrambled_spaces_come_back_as_they_were() {
    for (seed, pack) in seeds().flat_map(|seed| PACKS.map(|pack| (seed, pack))) {
        let (folder, mut dice, content) = (Folder::new(), Pcg64::seed_from_u64(seed), in_project("content"));
        let files = copy_sources(&content.join(pack), &folder, pack, &mut |text| respace(text, &mut dice));
        assert_has(&folder.run("fmt").out, &format!(": {} formatted, 0 already in style\n", files.len()));
        for file in files {
            assert_eq!(folder.read(&file), fs::read_to_string(content.join(&file)).unwrap(), "seed {seed}");
        }
    }
}

#[test]
fn rearranged_content_keeps_its_comments_and_its_ir() {
    for (seed, pack) in seeds().flat_map(|seed| PACKS.map(|pack| (seed, pack))) {
        let (folder, mut dice, content) = (Folder::new(), Pcg64::seed_from_u64(seed), in_project("content"));
        let files = copy_sources(&content.join(pack), &folder, pack, &mut |text| rearrange(text, &mut dice));
        let before: Vec<String> = files.iter().map(|file| folder.read(file)).collect();
        let old_ir = ir(&folder, pack);
        let ran = folder.run("fmt");
        assert_eq!(ran.code, 0, "seed {seed}: {}", ran.out);
        assert_eq!(folder.run("fmt --check").code, 0, "seed {seed}");
        assert!(ir(&folder, pack) == old_ir, "seed {seed}: the IR of {pack} changed");
        for (file, before) in files.iter().zip(before) {
            let after = folder.read(file);
            let is_all_comments = before.lines().all(|line| line.is_empty() || line.starts_with('#'));
            assert!(after != before || is_all_comments, "seed {seed}: {file} was not rearranged");
            assert_eq!(comments(&after), comments(&before), "seed {seed}: {file}");
            assert_lacks(&after, "\n\n\n");
            assert_lacks(&after, " \n");
            let is_too_long =
                |line: &&str| line.chars().count() > 120 && !line.contains('#') && !line.starts_with("test");
            assert_eq!(after.lines().find(is_too_long), None, "seed {seed}: {file}");
        }
    }
}

// ---- The command ----

#[test]
fn check_lists_what_would_change_and_writes_nothing() {
    let folder = Folder::new();
    folder.pack("p", "", MESSY).write("p/deep/tidy.fronde", TIDY).write("p/.hidden.fronde", MESSY);
    let ran = folder.run("fmt --check p p/main.fronde");
    assert_eq!((ran.code, &*ran.out), (1, "Would format p/main.fronde\n2 files: 1 to format, 1 already in style\n"));
    assert_eq!(folder.read("p/main.fronde"), MESSY);
    let ran = folder.run("fmt");
    assert_eq!((ran.code, &*ran.out), (0, "Formatted p/main.fronde\n2 files: 1 formatted, 1 already in style\n"));
    assert_eq!([folder.read("p/main.fronde"), folder.read("p/.hidden.fronde")], [TIDY, MESSY]);
}

#[test]
fn a_file_with_an_error_is_reported_as_check_does_and_left_alone() {
    for broken in ["tag  a\nunit u { money 3 }", "unit  u {", "let  a: Int = 1.5", "let  a: Text = \"\\q\""] {
        let folder = Folder::new();
        let ran = folder.write("a.fronde", broken).write("b.fronde", MESSY).run("fmt");
        let (error, summary) = ran.out.split_once("Formatted b.fronde\n").unwrap();
        assert_has(error, "error[syntax]");
        assert_has(&folder.run("check a.fronde").out, error);
        assert_eq!((ran.code, summary), (1, "2 files: 1 formatted, 0 already in style, 1 left with errors\n"));
        assert_eq!([folder.read("a.fronde"), folder.read("b.fronde")], [broken, TIDY]);
    }
}

#[test]
fn a_wrong_call_writes_nothing() {
    let folder = Folder::new();
    folder.write("a.fronde", MESSY).write("empty/notes.txt", "");
    for (path, complaint) in [
        ("missing", "there is no file or folder called `missing`"),
        ("base", "built into Fronde"),
        ("empty", "holds no pack"),
        ("empty/notes.txt", "neither a pack nor a .fronde file"),
    ] {
        let ran = folder.run(&format!("fmt a.fronde {path}"));
        assert_eq!(ran.code, 2);
        assert_has(&ran.errors, complaint);
    }
    assert_eq!(folder.read("a.fronde"), MESSY);
}

#[test]
fn a_byte_order_mark_and_line_ends_are_kept() {
    for (mark, end) in [("\u{FEFF}", "\n"), ("\u{FEFF}", "\r\n"), ("", "\r\n"), ("", "\r")] {
        let saved = |text: &str| mark.to_owned() + &text.replace('\n', end);
        assert_eq!(formatted(&saved(MESSY)), saved(TIDY));
    }
    assert_eq!(formatted("tag  a\r\ntag b\ntag c\r\n"), "tag a\r\ntag b\r\ntag c\r\n");
}

#[test]
fn a_file_that_cannot_be_written_back_as_it_came_is_left_alone() {
    let utf16 = |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (bytes, complaint) in [
        (b"tag  a # \xE9meute".to_vec(), "Windows-1252"),
        (utf16(MESSY), "it is in UTF-16"),
        (vec![b'\n'; (16 << 20) + 1], "16 MiB at most"),
    ] {
        let folder = Folder::new();
        let ran = folder.write("a.fronde", &bytes).run("fmt");
        assert_eq!(ran.code, 1);
        assert_has(&ran.out, complaint);
        assert!(fs::read(folder.path("a.fronde")).unwrap() == bytes);
    }
    assert_eq!(Folder::new().write("a.fronde", utf16(TIDY)).run("fmt").code, 0);
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("real.fronde", MESSY).write("locked.fronde", MESSY);
    symlink("real.fronde", folder.path("link.fronde")).unwrap();
    for (file, mode) in [("real.fronde", 0o640), ("locked.fronde", 0o444)] {
        fs::set_permissions(folder.path(file), fs::Permissions::from_mode(mode)).unwrap();
    }
    assert_has(&folder.run("fmt link.fronde locked.fronde").out, "it is read-only");
    assert_eq!([folder.read("real.fronde"), folder.read("locked.fronde")], [TIDY, MESSY]);
    assert!(folder.path("link.fronde").is_symlink());
    assert_eq!(folder.path("real.fronde").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}
