//! What `test`, `sim`, `diff` and `why` write: in French, and in the formats that other programs read.

use crate::support::{Folder, Ran, assert_has, assert_lacks};

const ENGLISH: &str = "the this that is are not of in to and or with from by no yes none game games turn turns seed \
    wins passed failed player has was it line column expected changed added removed";

/// Gives all that a command says in French, with plain spaces, once it is sure that nothing was left untranslated.
fn in_french(folder: &Folder, command: &str) -> String {
    let Ran { out, errors, .. } = folder.run(&format!("{command} --lang fr"));
    checked_french(&(out + &errors))
}

fn checked_french(text: &str) -> String {
    let is_a_source_line = |line: &&str| {
        let is_not_seen = line
            .split_once(".fronde:")
            .and_then(|(_, rest)| rest.split_once("  "))
            .is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        is_not_seen || (line.trim_start().starts_with(char::is_numeric) && line.contains(" │"))
    };
    let prose = text.lines().filter(|line| !is_a_source_line(line)).collect::<Vec<_>>().join("\n");
    let prose: String = prose.split('`').step_by(2).collect();
    for word in
        prose.to_lowercase().split([' ', '\n', '\u{A0}', '(', ')', ',']).map(|word| word.trim_end_matches(['.', ':']))
    {
        assert!(!ENGLISH.split(' ').any(|english| english == word), "`{word}` is in:\n{text}");
    }
    assert!(!prose.contains(['{', '$', '\u{E000}']) && !prose.contains("\\t"), "a placeholder is in:\n{text}");
    text.replace('\u{A0}', " ")
}

fn assert_has_all(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert_has(text, part));
}

fn town(gates: &str) -> Folder {
    let folder = Folder::new();
    folder.run("new town --lang fr");
    folder.edit("town/pack.toml", "base = \"1\"", &format!("base = \"1\"\n{gates}"));
    folder
}

#[test]
fn a_simulation_is_reported_in_french_and_its_json_is_not() {
    let folder = town(
        "[[gates]]\nwins = { law = \"0%..1%\" }\neveryone_wins = true\nthree_stars = true\nreaches = [\"orders\"]",
    );
    let text = in_french(&folder, "sim town --games 3 --html r.html");
    assert_has_all(
        &text,
        &["3 parties à partir de la graine 0", "ÉCHEC", "law gagne de 0 % à 1 %", "3 parties jouées"],
    );
    let rate = &folder.json("sim town --games 3")["win_rates"]["law"];
    let [rate, low, high] = ["rate", "low", "high"].map(|end| format!("{:.1}", rate[end].as_f64().unwrap()));
    let figure = format!("{rate} % ({low} à {high})").replace('.', ",");
    assert_has(&text, &figure);
    let page = folder.read("r.html");
    assert_has_all(&page, &["<html lang=\"fr\">", "<tr class=\"failed\"><td>ÉCHEC"]);
    let tags = page.split_once("<body>").unwrap().1.split('<');
    let pieces = tags.filter_map(|tag| Some(tag.split_once('>')?.1)).filter(|text| !text.starts_with("on devoted {"));
    assert_has_all(&checked_french(&pieces.collect::<Vec<_>>().join(" ")), &[&figure, "Légitimité"]);
    assert_eq!(folder.json("sim town --games 3 --lang fr"), folder.json("sim town --games 3"));
    assert_has(&in_french(&folder, "sim town --games 1 --sweep unrest_calm=0..1"), "Victoires en 1 partie pour");
}

#[test]
fn the_faults_of_shards_are_told_in_the_language_of_whoever_merges_them() {
    let folder = town("");
    folder.write("town/faute.fronde", "fn gauge_faute() -> Int { 1 / (turn - 2) }");
    for shard in 1..=2 {
        let json = folder.run(&format!("sim town --games 2 --shard {shard}/2 --format json")).out;
        folder.write(&format!("{shard}.json"), json);
    }
    assert_has(&in_french(&folder, "sim --merge 1.json 2.json"), "ceci divise par zéro");
    assert_has(&folder.run("sim --merge 1.json 2.json").out, "this divides by zero");
    folder.edit("1.json", "faults_in_french", "unknown_to_this_release");
    assert_has(&folder.run("sim --merge 1.json 2.json --lang fr").out, "this divides by zero");
}

#[test]
fn tests_fail_in_french() {
    let folder = Folder::new();
    let tests = "test \"un\" { expect heat == 1 }\ntest \"deux\" { expect [law, revolution] == [s in sides where false] }
        test \"trois\" { expect (heat == 0) == false }\ntest \"quatre\" { heat = 1 / heat }\ntest \"cinq\" { expect true }";
    let text = in_french(folder.write("a.fronde", tests), "test a.fronde --coverage --junit j.xml");
    assert_has_all(
        &text,
        &["`heat` vaut 0", " et ", "vaut aucun", "vaut oui", "divise par zéro", "1 réussi, 4 en échec"],
    );
    assert_has_all(&text, &["ok    cinq", "ÉCHEC un", "Lignes exécutées"]);
    assert_has(&folder.read("j.xml"), "`heat` vaut 0");
}

#[test]
fn playtests_and_differences_are_told_in_french() {
    let folder = town("");
    folder.run("run town --seed 1 --save s.json");
    folder.write("bad.json", "{ 3");
    let returned = in_french(&folder, "sim town --from s.json bad.json");
    assert_has_all(&returned, &["1 partie, ", " contre ", "pas du JSON valide, à la ligne 1, colonne 3"]);
    folder.copy(&folder.path("town"), "ville");
    folder.write("ville/plus.fronde", "set unrest_calm = -3\nvar neuf: Int = 0");
    let text = in_french(&folder, "diff town ville --games 2 --saves s.json");
    assert_has_all(&text, &["ajout : var neuf", "sur les 2 mêmes graines", ",0 %", "la partie rejouée diverge"]);
    assert_has(&in_french(&folder, "diff town ville --games 2 --format markdown"), "### Taux de victoire");
    let json = |flags: &str| folder.json(&format!("diff town ville --games 2 --saves s.json{flags}"));
    assert_eq!(json(" --lang fr"), json(""));
}

#[test]
fn wrong_requests_are_refused_in_french() {
    let folder = town("");
    folder.run("run town --seed 1 --save s.json");
    folder.write("short.json", "{").write("other.json", "{}");
    for (command, reason) in [
        ("sim town --gates", "aucun critère"),
        ("sim town --level x", "pas de niveau `x`"),
        ("sim town --players 5", "se joue à 2 joueurs, pas à 5"),
        ("sim town --set unrest_calm=x", "`unrest_calm` attend un nombre"),
        ("sim town --set unrest_clam=1", "Vouliez-vous dire `unrest_calm` ?"),
        ("sim town --bots idle,idle,idle", "chacun des 2 joueurs"),
        ("sim town --bots x", "les bots sont"),
        ("sim town --sweep x", "`nom=début..fin`"),
        ("sim town --shard 5/4", "jusqu'à 4/4"),
        ("sim --merge other.json", "une donnée manque"),
        ("sim --merge absent.json", "n'existe pas"),
        ("test town --filter zzz", "aucun test n'a `zzz`"),
        ("why short.json heat", "le texte s'arrête trop tôt"),
        ("why other.json heat", "pas une sauvegarde"),
        ("why s.json haet", "Vouliez-vous dire `heat` ?"),
        ("why s.json zzzzzz", "Posez la question sur un nombre, comme"),
        ("why s.json zzzzzz.unrest", "ne s'appelle `zzzzzz`"),
        ("why s.json unrest", "attend 1 valeur"),
        ("why s.json heat --turn 99", "pas de tour 99"),
        ("why s.json heat --as x", "choisissez revolution ou law"),
    ] {
        assert_has(&in_french(&folder, command), reason);
    }
}

#[test]
fn junit_is_well_formed_whatever_a_test_says_and_has_only_the_attributes_of_its_schema() {
    let (folder, odd) = (Folder::new(), "\u{FFFF}\u{FFFE}\x01\x1b[0m\u{85}]]><&");
    folder.write("a\u{FFFF}.fronde", format!("test \"{odd}\" {{ let said = \"{odd}\"\n expect said == \"{odd}.\" }}"));
    folder.write("b.fronde", "var x = \u{FFFF}");
    assert_eq!(folder.run("test a\u{FFFF}.fronde b.fronde --junit j.xml").code, 1);
    let text = folder.read("j.xml");
    let report = roxmltree::Document::parse(&text).unwrap();
    let mut seen = Vec::new();
    for element in report.descendants().filter(|node| node.is_element()) {
        let allowed: &[&str] = match element.tag_name().name() {
            "testsuites" => &["name", "tests", "failures", "errors"],
            "testsuite" => &["name", "tests", "skipped", "failures", "errors"],
            "testcase" => &["name", "classname"],
            _ => &["message", "type"],
        };
        assert!(element.attributes().all(|attribute| allowed.contains(&attribute.name())), "{element:?}");
        seen.push(element.tag_name().name());
    }
    assert_eq!(seen, ["testsuites", "testsuite", "testcase", "failure", "testsuite", "testcase", "error"]);
}

#[test]
fn lcov_names_only_files_that_exist_and_copies_those_that_are_not_on_disk() {
    let folder = Folder::new();
    let rules = "fn one() -> Int {\n  1\n}\ntest \"t\" { expect one() == 1 }";
    folder.pack("open", "", rules).pack("shut", "", rules).write("bare.fronde", "");
    assert_eq!(folder.run("pack shut --out shut.zip").code, 0);
    for (packs, files, remark) in [
        ("open", 1, ""),
        ("open shut.zip", 2, "names copies, in l.info.sources, of 1 file from"),
        ("shut.zip", 1, "names copies"),
        ("paris-rumours --filter rumour", 1, "names copies"),
    ] {
        let ran = folder.run(&format!("test {packs} --coverage l.info"));
        assert_eq!((ran.code, ran.errors.is_empty()), (0, remark.is_empty()), "{}", ran.errors);
        assert_has(&ran.errors, remark);
        assert_lacks(&ran.out, "All  0 of 0");
        let lcov = folder.read("l.info");
        let named: Vec<&str> = lcov.lines().filter_map(|line| line.strip_prefix("SF:")).collect();
        assert!(named.len() >= files && named.iter().all(|file| folder.path(file).is_file()), "{lcov}");
    }
    assert_has(&folder.run("test bare.fronde --coverage l.info").errors, "no line of rules to count");
}
