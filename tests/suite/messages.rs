//! Fronde's own messages: each is in both languages, and takes the values that the code gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::Entry;

use crate::layers::{rust_files, without_comments};
use crate::support::in_project;

/// The keys of these files, and the titles of measures, are worked out as Fronde runs, so no call names them.
const COMPUTED: [&str; 3] = ["game", "page", "help"];

#[derive(Debug)]
struct Written {
    file: String,
    variables: BTreeSet<String>,
}

fn messages(language: &str) -> BTreeMap<String, Written> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(in_project("src/compile/translation/messages").join(language))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let (text, file) = (fs::read_to_string(&path).unwrap(), path.file_stem().unwrap().to_str().unwrap());
        let resource =
            fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", (&message.value, &message.attributes));
            let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = names.map(|rest| rest.split(['"', '-']).next().unwrap().into()).collect();
            let twin = all.insert(message.id.name.to_owned(), Written { file: file.into(), variables });
            assert!(twin.is_none(), "`{}` is twice in {language}", message.id.name);
        }
    }
    all
}

/// The key and the names of the arguments of the call whose opening bracket has just been read.
fn call(code: &str) -> (String, BTreeSet<String>) {
    let (mut depth, mut is_in_a_text, mut is_escaped, mut parts) = (0, false, false, vec![String::new()]);
    for sign in code.chars() {
        match sign {
            '"' if !is_escaped => is_in_a_text = !is_in_a_text,
            _ if is_in_a_text => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => parts.push(String::new()),
            _ => {}
        }
        is_escaped = sign == '\\' && !is_escaped;
        parts.last_mut().unwrap().push(sign);
    }
    let names = parts[1..].iter().filter_map(|part| Some(part[1..].split_once(" =")?.0.trim().to_owned()));
    let is_a_name = |name: &String| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    (parts[0].trim().trim_matches('"').into(), names.filter(is_a_name).collect())
}

#[test]
fn every_message_is_in_both_languages_with_the_same_values() {
    let (english, french) = (messages("en"), messages("fr"));
    let lacking: Vec<_> = english
        .keys()
        .chain(french.keys())
        .filter(|key| english.contains_key(*key) != french.contains_key(*key))
        .collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:?}");
    // One language may need a count only to choose a plural, and a library's own words are English.
    let needed = |message: &Written| &message.variables - &["count".into(), "original".into()].into();
    let unlike: Vec<_> = english.iter().filter(|(key, message)| needed(message) != needed(&french[*key])).collect();
    assert!(unlike.is_empty(), "with other values in French: {unlike:#?}");
}

#[test]
fn every_key_that_is_said_to_players_has_a_message() {
    let (english, mut unknown, mut said) = (messages("en"), Vec::new(), 0);
    for path in rust_files(&in_project("src")) {
        let code = without_comments(&fs::read_to_string(&path).unwrap());
        for (at, start) in code.match_indices("say!(") {
            // The key follows the language, and may be chosen by an `if`.
            let arguments = code[at + start.len()..].split_once(',').unwrap().1;
            let chosen = arguments.split([',', ')']).next().unwrap().split('"').skip(1).step_by(2);
            for key in chosen.filter(|key| key.chars().all(|sign| sign.is_ascii_lowercase() || sign == '-')) {
                unknown.extend((!english.contains_key(key)).then(|| format!("{}: {key}", path.display())));
                said += 1;
            }
        }
    }
    assert!(said > 200 && unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn every_call_gives_its_message_the_values_that_it_takes_and_every_message_is_called() {
    let (english, french, mut called, mut faults) = (messages("en"), messages("fr"), BTreeSet::new(), Vec::new());
    for path in rust_files(&in_project("src")) {
        let code = without_comments(&fs::read_to_string(&path).unwrap());
        for (key, given) in code.match_indices("msg!(").map(|(at, start)| call(&code[at + start.len()..])) {
            let taken = english.get(&key).zip(french.get(&key)).map(|(one, other)| &one.variables | &other.variables);
            if taken.as_ref() != Some(&given) {
                faults.push(format!("{}: `{key}` is given {given:?}, and takes {taken:?}", path.display()));
            }
            called.insert(key);
        }
    }
    let unused = english.iter().filter(|(key, message)| {
        !called.contains(*key) && !key.starts_with("measure-") && !COMPUTED.contains(&&*message.file)
    });
    faults.extend(unused.map(|(key, _)| format!("`{key}` is never said")));
    assert!(called.len() > 10 && faults.is_empty(), "{faults:#?}");
}
