//! The editor's questions, about packs that are wholly in memory. `tests/suite/lsp` asks them about a disk.

use std::path::Path;
use std::sync::Arc;

use super::{EditorFile, EditorPoint, Workspace};
use crate::source::files::Memory;

const RULES: &str = "var bread: Int\nlevel only { turns: 1; on start { bread = 3 } }\n";
const CHANGES: &str = "on turn_begins() { bread += 1 }\n";

fn own(path: &str) -> EditorFile {
    EditorFile::Own(path.into())
}

/// A game and a mod of it, in a folder, with the game's rules open.
fn workspace(folder: &str) -> Workspace {
    let manifest =
        |name, needs| format!("[pack]\nname = \"{name}\"\nversion = \"1.0.0\"\n[dependencies]\n{needs} = \"1\"");
    let files = [
        ("town/pack.toml", manifest("town", "base")),
        ("town/rules/main.fronde", RULES.into()),
        ("feast/pack.toml", manifest("feast", "town")),
        ("feast/changes.fronde", CHANGES.into()),
    ];
    let mut workspace =
        Workspace::new(Arc::new(Memory::new(files.map(|(path, text)| (folder.to_owned() + path, text)))));
    workspace.add_root(Path::new(folder));
    workspace.edit(&own(&format!("{folder}town/rules/main.fronde")), RULES);
    workspace
}

fn errors(workspace: &mut Workspace) -> Vec<String> {
    while workspace.has_work() {
        workspace.work();
    }
    let problems = workspace.problems().into_values().flatten();
    let errors = problems.filter(|problem| problem.severity == crate::source::Severity::Error);
    errors.map(|problem| format!("{} {}", problem.place.file.path().display(), problem.code.name())).collect()
}

#[test]
fn an_edit_is_checked_in_its_pack_and_in_the_mods_of_that() {
    for folder in ["", "/", "project/"] {
        let (mut workspace, rules) = (workspace(folder), own(&format!("{folder}town/rules/main.fronde")));
        assert_eq!(errors(&mut workspace), [""; 0]);
        workspace.edit(&rules, &RULES.replace("bread", "flour"));
        assert_eq!(errors(&mut workspace), [format!("{folder}feast/changes.fronde unknown-name")]);
        workspace.close(&rules);
        assert_eq!(errors(&mut workspace), [""; 0]);
    }
}

#[test]
fn a_file_that_is_not_saved_yet_joins_its_pack() {
    let mut workspace = workspace("");
    workspace.edit(&own("town/new/more.fronde"), "fn loaves() -> Int { bread + cake }");
    assert_eq!(errors(&mut workspace), ["town/new/more.fronde unknown-name"]);
}

#[test]
fn names_are_followed_completed_and_renamed_across_packs() {
    let (mut workspace, rules, changes) = (workspace(""), own("town/rules/main.fronde"), own("feast/changes.fronde"));
    let (declared, used) = (EditorPoint { line: 0, column: 5 }, EditorPoint { line: 0, column: 21 });
    assert_eq!(workspace.definition(&changes, used).unwrap().file, rules);
    assert!(matches!(
        workspace.definition(&changes, EditorPoint { line: 0, column: 4 }).unwrap().file,
        EditorFile::Bundled(_)
    ));
    assert!(workspace.completions(&changes, used, "en").unwrap().iter().any(|completion| completion.name == "bread"));
    assert_eq!(workspace.search("bread").len(), 1);
    let edits = workspace.rename(&rules, declared, "flour").unwrap().edits;
    assert_eq!(edits.iter().map(|edit| &edit.place.file).collect::<Vec<_>>(), [&changes, &rules, &rules]);
}
