//! Each file in `tests/mistakes` marks what must be reported, under the very characters:
//! `#   ^^^ code: part of the message or hint`. Nothing else may be reported.

use std::fs;

use fronde::Content;

use crate::support::{CITY, in_project};

#[test]
fn each_mistake_is_reported_once_at_its_place() {
    let mut complaints = Vec::new();
    for file in fs::read_dir(in_project("tests/mistakes")).unwrap() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let mut findings = Content::from_text("mistakes", &format!("{text}\n{CITY}")).check();
        let mut marked_line = 0;
        for (index, line) in text.lines().enumerate() {
            let Some(column) = line.find('^').filter(|_| line.starts_with('#')) else {
                marked_line = index + 1;
                continue;
            };
            let (carets, expected) = line[column..].split_once(' ').unwrap();
            let (code, words) = expected.split_once(": ").unwrap();
            let found = findings.iter().position(|finding| {
                finding.code() == code
                    && finding.start() == Some((marked_line, column + 1))
                    && finding.end() == Some((marked_line, column + 1 + carets.len()))
                    && format!("{} {}", finding.message(), finding.hint().unwrap_or_default()).contains(words)
            });
            match found {
                Some(at) => drop(findings.remove(at)),
                None => complaints.push(format!("{}:{}: missing {expected}", path.display(), index + 1)),
            }
        }
        complaints.extend(
            findings
                .iter()
                .map(|finding| format!("unexpected {finding} to {:?} ({:?})", finding.end(), finding.hint())),
        );
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn each_mistake_has_french_words_with_all_their_values() {
    let mut told = 0;
    for file in fs::read_dir(in_project("tests/mistakes")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for finding in Content::from_text("mistakes", &format!("{text}\n{CITY}")).check() {
            let labels =
                finding.related().into_iter().map(|related| (related.message().into(), related.message_in("fr")));
            let hint = finding.hint().map(String::from).zip(finding.hint_in("fr"));
            for (english, french) in
                [(finding.message().into(), finding.message_in("fr"))].into_iter().chain(hint).chain(labels)
            {
                assert_ne!(english, french, "{finding}");
                for words in [english, french] {
                    let is_a_key = !words.contains([' ', '`']);
                    assert!(!is_a_key && !words.contains("{$") && !words.contains("???"), "{finding}: {words}");
                }
                told += 1;
            }
        }
    }
    assert!(told > 150, "{told}");
}
