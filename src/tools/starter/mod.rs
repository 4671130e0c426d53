//! The small packs that a designer starts from, in English or French.

use unicode_normalization::UnicodeNormalization;

use crate::compile::conventions::BASE;
use crate::compile::pack::{Location, MANIFEST, Manifest, PackFiles, TESTS};

/// A file's name and text.
type Template = (&'static str, &'static str);

struct Templates {
    rules: Template,
    tests: Template,
    changes: Template,
    /// For a mod of a pack whose tests have helpers.
    mod_tests: Template,
}

const ENGLISH: Templates = Templates {
    rules: ("chapter.fronde", include_str!("en/chapter.fronde")),
    tests: ("tests.fronde", include_str!("en/tests.fronde")),
    changes: ("changes.fronde", include_str!("en/changes.fronde")),
    mod_tests: ("tests/tests.fronde", include_str!("en/mod-tests.fronde")),
};
const FRENCH: Templates = Templates {
    rules: ("chapitre.fronde", include_str!("fr/chapter.fronde")),
    tests: ("tests.fronde", include_str!("fr/tests.fronde")),
    changes: ("changements.fronde", include_str!("fr/changes.fronde")),
    mod_tests: ("tests/tests.fronde", include_str!("fr/mod-tests.fronde")),
};

pub struct Starter {
    pub name: String,
    pub files: PackFiles,
    /// The one to open first.
    pub main_file: &'static str,
}

impl Starter {
    /// `wanted_name` is as a person would write it.
    pub fn chapter(wanted_name: &str, language: &str) -> Self {
        let Templates { rules, tests, .. } = templates(language);
        Self::of(pack_name(wanted_name, BASE), language, &dependency(BASE, "1", None), &[*rules, *tests])
    }

    /// `path` leads from the mod's folder to the pack's, unless its name is enough to find it.
    pub fn mod_of(wanted_name: &str, language: &str, (changed, at): &(Manifest, Location), path: Option<&str>) -> Self {
        let Templates { changes, mod_tests, .. } = templates(language);
        let needs = dependency(&changed.name, &changed.version.to_string(), path);
        let mut starter = Self::of(pack_name(wanted_name, &changed.name), language, &needs, &[*changes]);
        let helpers = at.relative(TESTS).and_then(|tests| tests.manifest());
        if let Some(helpers) = helpers.filter(|helpers| helpers.name == format!("{}-{TESTS}", changed.name)) {
            let needs = dependency(&starter.name, "*", Some("..")) + &dependency(&helpers.name, "*", None);
            let tests = manifest(&format!("{}-{TESTS}", starter.name), "en", &needs);
            starter.files.extend([(format!("{TESTS}/{MANIFEST}"), tests), (mod_tests.0.into(), mod_tests.1.into())]);
        }
        starter
    }

    fn of(name: String, language: &str, dependencies: &str, files: &[Template]) -> Self {
        let texts = files.iter().map(|&(path, text)| (path.into(), text.into()));
        let all = texts.chain([(MANIFEST.into(), manifest(&name, language, dependencies))]).collect();
        Self { name, files: all, main_file: files[0].0 }
    }
}

fn templates(language: &str) -> &'static Templates {
    if language == "fr" { &FRENCH } else { &ENGLISH }
}

fn manifest(name: &str, language: &str, dependencies: &str) -> Vec<u8> {
    let language = if language == "en" { String::new() } else { format!("language = \"{language}\"\n") };
    format!("[pack]\nname = \"{name}\"\nversion = \"0.1.0\"\n{language}\n[dependencies]\n{dependencies}").into()
}

/// One line under `[dependencies]`.
fn dependency(name: &str, version: &str, path: Option<&str>) -> String {
    let key = if name.is_ascii() { name.into() } else { format!("\"{name}\"") };
    match path {
        Some(path) => format!("{key} = {{ version = \"{version}\", path = {} }}\n", toml::Value::from(path)),
        None => format!("{key} = \"{version}\"\n"),
    }
}

/// What a person wrote, less what a pack's name cannot have. It is never `base`, nor `taken`.
pub fn pack_name(written: &str, taken: &str) -> String {
    let name: String = written.nfc().collect();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    match words.join("-").to_lowercase() {
        name if name == taken || name == BASE => format!("my-{name}"),
        name if name.starts_with(char::is_alphabetic) => name,
        name => format!("pack-{name}").trim_end_matches('-').into(),
    }
}
