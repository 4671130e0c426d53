//! Which language the commands speak, and which a game is told in.

use std::fs;

use crate::support::{CITY, Folder, Ran, assert_has, assert_lacks};

const ENGLISH: &str = "Checked 1 pack";
const FRENCH: &str = "1 pack vérifié";

fn town() -> Folder {
    let folder = Folder::new();
    folder.pack("town", "base = \"1\"", &format!("{CITY}level only {{ turns: 1 }}"));
    folder.write("slip.fronde", "district a { unrst: 1 }");
    folder
}

fn run_with(folder: &Folder, variable: (&str, &str), arguments: &str) -> Ran {
    let mut command = folder.command(arguments);
    command.env(variable.0, variable.1);
    Ran::of(command, "")
}

#[test]
fn the_flag_comes_before_the_variable_and_a_pipe_ignores_the_system() {
    let folder = town();
    for (variable, arguments, expected) in [
        (("FRONDE_LANG", ""), "check town", ENGLISH),
        (("LC_ALL", "fr_FR.UTF-8"), "check town", ENGLISH),
        (("FRONDE_LANG", "fr_FR.UTF-8"), "check town", FRENCH),
        (("FRONDE_LANG", "de"), "check town", ENGLISH),
        (("FRONDE_LANG", "fr"), "check town --lang en", ENGLISH),
        (("FRONDE_LANG", "en"), "--lang FR check town", FRENCH),
        (("FRONDE_LANG", ""), "check --lang=fr-CA town --format github", FRENCH),
    ] {
        let ran = run_with(&folder, variable, arguments);
        assert_has(&ran.out, expected);
        assert_eq!(ran.errors, "");
    }
    for (variable, arguments) in [("", "check town --lang french"), ("", "check town --lang="), ("1", "run town")] {
        let ran = run_with(&folder, ("FRONDE_LANG", variable), arguments);
        assert_eq!(ran.code, 2);
        assert_has(&ran.errors, "is not the code of a language");
    }
}

#[test]
fn a_finding_is_french_in_every_format_and_keeps_its_fields() {
    let folder = town();
    for format in ["text", "json", "sarif", "github"] {
        let out = folder.run(&format!("check slip.fronde --lang fr --format {format}")).out;
        assert_has(&out, "vouliez-vous dire `unrest`");
        assert_has(&out, "unknown-field");
        assert_lacks(&out, "help: ");
    }
    assert_eq!(folder.json("check slip.fronde --lang fr")["diagnostics"][0]["severity"], "error");
    let drawn = folder.write("town/more.fronde", "tag armed").run("run town --lang fr").errors;
    assert!(drawn.starts_with("erreur[duplicate]") && drawn.contains("Voir aussi"), "{drawn}");
    assert!(folder.run("run nowhere --lang fr").errors.starts_with("erreur\u{A0}: "));
}

#[test]
fn a_mod_can_translate_the_messages_even_of_content_with_errors() {
    let folder = town();
    let ran = folder.run("check town --lang de");
    assert_eq!((ran.code, ran.errors.lines().count()), (0, 1));
    assert_has(&ran.errors, "messages in `de`");
    folder
        .pack("german", "base = \"1\"", "")
        .write("german/lang/de.ftl", "fronde-did-you-mean = meinten Sie `{ $near }`?");
    for command in ["check", "run"] {
        let ran = folder.run(&format!("{command} slip.fronde --mod german --lang de"));
        assert_lacks(&ran.errors, "messages in `de`");
        assert_has(&(ran.out + &ran.errors), "meinten Sie `unrest`?");
    }
}

#[test]
fn the_variable_chooses_the_language_of_a_game_only_if_it_has_it() {
    let folder = town();
    let told = |language| run_with(&folder, ("FRONDE_LANG", language), "run town").out;
    assert_eq!(told("fr"), folder.run("--lang fr run town").out);
    assert_eq!(told("de"), folder.run("run town").out);
    assert_ne!(told("fr"), told("de"));
    assert_eq!(folder.run("run town --lang de").code, 2);

    run_with(&folder, ("FRONDE_LANG", "fr-CA"), "new ville");
    run_with(&folder, ("FRONDE_LANG", "de"), "new stadt");
    assert!(folder.path("ville/chapitre.fronde").exists() && folder.path("stadt/chapter.fronde").exists());
    assert_eq!(folder.run("new dorf --lang de").code, 2);
}

#[test]
fn the_flag_of_translate_is_not_the_language_of_its_messages() {
    let folder = town();
    assert!(folder.run("translate nowhere --lang fr").errors.starts_with("error: "));
    assert!(folder.run("--lang fr translate nowhere --lang de").errors.starts_with("erreur"));
    assert_eq!(folder.run("--lang fr translate town --lang de").errors, "");
    assert_eq!(fs::read_dir(folder.path("town/lang")).unwrap().count(), 1);
    assert!(folder.path("town/lang/de.ftl").exists());
}
