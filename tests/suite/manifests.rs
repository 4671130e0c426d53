//! Manifests and folders as people write them: each mistake gets plain words, a place, and a hint that works.

use fronde::{Content, Finding};

use crate::support::{BASE, Folder, assert_has, assert_lacks};

const HEAD: &str = "[pack]\nname = \"p\"\nversion = \"1.0.0\"\n";

fn findings(folder: &Folder, pack: &str, mods: &[&str]) -> Vec<Finding> {
    let mods: Vec<_> = mods.iter().map(|name| folder.path(name)).collect();
    Content::load(folder.path(pack), &mods.iter().map(|path| &**path).collect::<Vec<_>>()).unwrap().findings()
}

fn codes(folder: &Folder, pack: &str, mods: &[&str]) -> Vec<String> {
    findings(folder, pack, mods).iter().map(|finding| finding.code().to_string()).collect()
}

fn of_manifest(text: &str) -> Vec<Finding> {
    Content::from_files("p", &[], [("p/pack.toml", text)]).unwrap().findings()
}

#[test]
fn a_mistake_in_toml_is_told_in_plain_words_on_its_line() {
    let mut wrong = Vec::new();
    for (rest, line, english, french) in [
        ("description = 1.0.0", 4, "`1.0.0` needs quotes around it (write `\"1.0.0\"`)", "il manque des guillemets"),
        ("description = A riot, at last", 4, "write `\"A riot, at last\"`", "guillemets autour"),
        ("description = l'émeute", 4, "write `\"l'émeute\"`", "guillemets autour"),
        ("description = l’émeute", 4, "write `\"l’émeute\"`", "guillemets autour"),
        ("after = [winter]", 4, "write `\"winter\"`", "guillemets autour"),
        ("[dependencies]\nc = { path = ../c }", 5, "write `\"../c\"`", "guillemets autour"),
        ("description = “a”", 4, "not straight quotes", "guillemets droits"),
        ("description = « a »", 4, "not straight quotes", "guillemets droits"),
        ("description = \"a”", 4, "not straight quotes", "guillemets droits"),
        ("description = \"a\"\ndescription = \"l’émeute\"", 5, "`description` is given twice", "deux fois"),
        ("[pack]", 4, "already a section", "déjà une section"),
        ("description \"l’émeute\"", 4, "has no `=`", "il manque un `=`"),
        ("description: \"a\"", 4, "has no `=`", "il manque un `=`"),
        ("// a comment", 4, "starts with `#`", "commence par `#`"),
        ("description =\n", 4, "no value", "pas de valeur"),
        ("description = \"a\nlanguage = \"fr\"", 4, "text is never closed (end it with `\"`)", "jamais refermé"),
        ("description = \"\"\"a\nb\n", 4, "end it with `\"\"\"`", "jamais refermé"),
        ("description = a\"", 4, "no opening quote", "qui ouvre"),
        ("after = [\"a\"\n[dependencies]\nbase = \"1\"", 4, "`[` is never closed", "ajoutez le `]`"),
        ("[dependencies\nbase = \"1\"", 4, "`[` is never closed", "ajoutez le `]`"),
        ("[dependencies]\nc = { path = \"../c\"\nbase = \"1\"", 5, "`{` is never closed", "ajoutez le `}`"),
        ("after = [\"a\" \"b\"]", 4, "comma is missing", "virgule"),
        ("description = \"the \"big\" one\"", 4, "has ended already", "déjà terminé"),
        ("description = \"a\",", 4, "has ended already", "déjà terminé"),
        ("[dependencies]\nc = { path = \"..\\city\" }", 5, "write `/`", "écrivez `/`"),
        ("[dependencies]\nc = { path = \"C:\\Users\" }", 5, "write `/`", "écrivez `/`"),
        ("[dependencies]\nc = { path = \"..\\town\" }", 5, "write `/`", "écrivez `/`"),
        ("[dependencies]\nc = { path = \"../c\\\" }", 5, "write `/`", "écrivez `/`"),
        ("[dependencies]\némeute = \"1\"", 5, "write `\"émeute\"`", "accents"),
        ("[dependencies]\nbase = 1", 5, "should be text, between quotes (write `\"1\"`)", "un texte"),
        ("after = \"a\"", 4, "write `[\"a\"]`", "est une liste"),
        ("author = \"a\"", 4, "the keys here are `name`, ", "`after` et `added`"),
        ("[[gates]]\nthree_stars = True", 5, "write `true`", "sans majuscule"),
        ("[[gates]]\nthree_stars = \"true\"", 5, "write `true`", "`true` ou `false`"),
        ("[[gates]]\ngames = \"20\"", 5, "write `20`", "nombre entier"),
        ("[[gates]]\ngames = 20\nrare = [\"build\"]", 6, "has no `worth_giving`", "pas de `worth_giving`"),
        ("<<<<<<< ours\ndescription = \"a\"\n=======\n>>>>>>> theirs", 4, "unfinished merge", "fusion"),
    ] {
        let findings = of_manifest(&format!("{HEAD}{rest}"));
        let [finding] = &findings[..] else { panic!("{rest}: {findings:?}") };
        let told = |code| format!("{} ({})", finding.message_in(code), finding.hint_in(code).unwrap_or_default());
        if !told("en").contains(english) || !told("fr").contains(french) || finding.start().unwrap().0 != line {
            wrong.push(format!("{rest}\n  {finding}\n  {}", told("fr")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_has(of_manifest("[pack]\nname = \"p\"\nversion = 1.0")[0].hint().unwrap(), "three numbers");
}

#[test]
fn a_manifest_with_any_sign_missing_or_cut_anywhere_gets_a_place() {
    let whole = format!(
        "{HEAD}after = [\"é\", 'b'] # à\ndescription = \"\"\"\\n«»\"\"\"\n[dependencies]\nc = {{ path = \"c\" }}"
    );
    for (at, sign) in whole.char_indices() {
        for text in [whole[..at].to_owned(), format!("{}{}", &whole[..at], &whole[at + sign.len_utf8()..])] {
            assert!(of_manifest(&text).iter().all(|finding| finding.start().is_some()), "{text}");
        }
    }
}

#[test]
fn a_path_may_have_backslashes() {
    let folder = Folder::new();
    folder.write("far/c/pack.toml", HEAD).pack("m", r"p = { path = '..\far\c' }", "");
    folder.pack("n", r#"p = { path = "..\\far\\c" }"#, "");
    assert!(codes(&folder, "m", &["n"]).is_empty());
}

#[test]
fn a_pre_release_counts_as_its_release_unless_that_very_release_is_asked_for() {
    let folder = Folder::new();
    folder.write("p/pack.toml", HEAD.replace("1.0.0", "1.1.0-beta.2"));
    for asked in ["{ path = \"../p\" }", "\"*\"", "\"1\"", "\"1.1\"", "\"1.0.3\"", "\">=1, <2\"", "\"1.1.0-beta.1\""] {
        assert!(codes(folder.pack("m", &format!("p = {asked}"), ""), "m", &[]).is_empty(), "{asked}");
    }
    for asked in ["2", "1.2", "~1.0", "1.1.0-beta.3", "=1.1.0-beta.1", "1.1.0"] {
        assert_eq!(codes(folder.pack("m", &format!("p = \"{asked}\""), ""), "m", &[]), ["dependency"], "{asked}");
    }
    assert_has(&folder.sole_finding("m"), "comes before 1.1.0; to accept it, ask for \"1.1.0-beta.2\"");
}

#[test]
fn accents_match_however_they_are_stored() {
    for (stored, written) in [("e\u{301}te\u{301}", "été"), ("été", "e\u{301}te\u{301}")] {
        let folder = Folder::new();
        folder.pack(stored, "", "").pack("by-name", &format!("\"{written}\" = \"1\""), "");
        folder.pack("by-path", &format!("\"{written}\" = {{ path = \"../{written}\" }}"), "");
        for pack in ["by-name", "by-path", written] {
            assert!(codes(&folder, pack, &[]).is_empty(), "{pack}");
        }
        folder.write(&format!("{stored}.fronde"), "").write(&format!("{written}.de.ftl"), "");
        let lone = Content::load(folder.path(&format!("{written}.fronde")), &[]).unwrap();
        assert!(lone.languages().contains(&"de"));
    }
}

#[test]
fn a_missing_dependency_gets_only_hints_that_work() {
    let folder = Folder::new();
    folder.pack("paris", "", "").write("p-main/pack.toml", HEAD);
    let told = |line: &str| folder.pack("m", line, "").sole_finding("m");
    assert_has(&told("Paris = \"1\""), "write `paris`");
    assert_has(&told("Paris = { path = \"../paris\" }"), "write `paris`");
    assert_has(&told("pariss = \"1\""), "did you mean `paris`?");
    #[cfg(target_os = "linux")]
    assert_has(&told("paris = { path = \"../Paris\" }"), "did you mean `../paris`?");
    assert_lacks(&told("lyon = \"1\""), "../lyon");
    let finding = told("p = \"1\"");
    let line = finding.split_once("say where it is: ").unwrap().1.trim_end_matches(')');
    assert!(codes(folder.pack("m", line, ""), "m", &[]).is_empty(), "{line}");
}

#[test]
fn every_mistake_among_packs_has_a_place() {
    let folder = Folder::new();
    let after =
        |name: &str, other: &str| format!("{}after = [\"{other}\"]", HEAD.replace("\"p\"", &format!("\"{name}\"")));
    folder.write("a/pack.toml", after("a", "b")).write("b/pack.toml", after("b", "a"));
    folder.write("twin/pack.toml", after("a", "b")).write("b.fronde", "").write("far/b.fronde", "");
    folder.write("odd/base/pack.toml", HEAD).write("odd/lone.fronde", "");
    for (pack, mods, file, line) in [
        ("a", &["b"][..], "b/pack.toml", 4),
        ("a", &["b.fronde"], "a/pack.toml", 4),
        ("a", &["twin"], "twin/pack.toml", 2),
        ("b.fronde", &["far/b.fronde"], "far/b.fronde", 1),
        ("odd/lone.fronde", &[], "odd/lone.fronde", 1),
    ] {
        let findings = findings(&folder, pack, mods);
        let [finding] = &findings[..] else { panic!("{findings:?}") };
        assert!(finding.file().unwrap().ends_with(file) && finding.start().unwrap().0 == line, "{finding}");
    }
}

#[test]
fn an_after_that_nearly_names_a_pack_in_the_game_is_a_warning() {
    let folder = Folder::new();
    folder.pack("game", "", "").pack("cholera", "", "");
    let after = |name: &str| folder.write("p/pack.toml", format!("{HEAD}after = [\"{name}\"]"));
    let finding = after("colera").sole_finding("game --mod p --mod cholera");
    assert!(finding.starts_with("misspelt-after") && finding.ends_with("(did you mean `cholera`?)"), "{finding}");
    assert!(codes(&folder, "game", &["p"]).is_empty());
    folder.pack("cholera2", "", "");
    for name in ["cholera", "winter", "cholera2"] {
        assert!(codes(after(name), "game", &["p", "cholera"]).is_empty(), "{name}");
    }
}

#[test]
fn names_that_another_system_takes_for_one_are_a_warning() {
    for (one, other, count) in [
        ("c.fronde", "C.fronde", 1),
        ("art/a.png", "Art/b.png", 1),
        ("é.fronde", "e\u{301}.fronde", 1),
        ("a/c.fronde", "b/C.fronde", 0),
    ] {
        let files = [("p/pack.toml".into(), HEAD), (format!("p/{one}"), ""), (format!("p/{other}"), "")];
        let findings = Content::from_files("p", &[], files).unwrap().findings();
        assert_eq!(findings.len(), count, "{findings:?}");
        assert!(findings.iter().all(|finding| finding.code() == "case-clash" && finding.start().is_some()));
    }
}

#[cfg(unix)]
#[test]
fn a_link_that_leaves_the_pack_is_a_warning() {
    let folder = Folder::new();
    folder.pack("p", "", "").write("far/more.fronde", "");
    let link = |target: &str, link: &str| std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    link("p", "by-link");
    link("main.fronde", "p/again.fronde");
    assert!(codes(&folder, "by-link", &[]).is_empty());
    link("../far/more.fronde", "p/more.fronde");
    assert_has(&folder.sole_finding("p"), "outside-link: `p/more.fronde` is a link");
    link("../far", "p/shared");
    assert_eq!(codes(&folder, "p", &[]), ["outside-link"; 2]);
    folder.edit("p/pack.toml", "[dependencies]", "[lints]\nallow = [\"outside-link\"]");
    assert!(codes(&folder, "p", &[]).is_empty());
}

#[test]
fn an_unreadable_file_hides_no_other_error_and_causes_none() {
    let folder = Folder::new();
    folder.pack(
        "p",
        BASE,
        "district z { unrst: 3; borders: [halles, cité] }\nfn f() -> Int { \"a\" }\nfn g() -> Int { nowhere }",
    );
    folder.write("p/a.fronde", b"district halles { name: \"caf\xE9\" }\ndistrict cit\xE9 { }");
    assert_eq!(codes(&folder, "p", &[]), ["encoding", "unknown-field", "wrong-type", "unknown-name"]);
    // Nothing is known of what this one declares.
    folder.write("p/a.fronde", b"d\0i\0s\0");
    assert_eq!(codes(&folder, "p", &[]), ["encoding", "unknown-field", "wrong-type"]);
}

/// On Windows, no variable moves the user's own folder, where a test must not write.
#[cfg(unix)]
#[test]
fn an_empty_fronde_home_counts_as_unset() {
    let folder = Folder::new();
    let mut install = folder.pack("p", "", "").command("install p");
    let user = folder.path("user");
    install.env("FRONDE_HOME", "").env("HOME", &user).env("XDG_DATA_HOME", &user);
    assert!(install.output().unwrap().status.success());
    assert!(user.exists() && !folder.path("packs").exists());
}
