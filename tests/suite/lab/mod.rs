//! `fronde probe`, `fronde tune` and the gates that go with them, on small packs whose flaws are known.

mod gates;
mod probe;
mod tune;

use crate::support::Folder;

/// A tug of war, which luck decides between sides that pull alike.
const TUG: &str = "remove order recruit
remove order move
remove order build
remove order adopt
district square { }
var rope: Int
modify outlook(s): value + 60 * direction(s) * rope
order pull { do { rope += direction(us) * roll(6) } }
order heave { do { rope += direction(us) * roll(6) } }
level only {
  turns: 3
  objective over_the_line { side: revolution; judged: at_end; goal: rope > 0 }
}
";

fn tug(manifest: &str, more: &str) -> Folder {
    let folder = Folder::new();
    folder.pack("tug", &format!("base = \"1\"\n{manifest}"), &format!("{TUG}{more}"));
    folder
}
