//! Whatever is done to a pack, it gets a diagnostic or it plays: it never panics.

use std::fs;

use fronde::{Bot, Content, Setup};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::support::{Folder, in_project};

#[derive(Clone, Debug)]
enum Mutation {
    Delete(Index),
    Copy(Index, Index),
    /// Another word of the same sort, which most often still parses.
    Swap(Index, Index),
    Number(Index, i64),
    DeleteLine(Index),
}

fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let (at, number) = (any::<Index>, prop::sample::select(vec![0, 1, 2, 63, 64, 100, 99_999, 2_147_483_647]));
    let one = prop_oneof![
        1 => at().prop_map(Mutation::Delete),
        1 => (at(), at()).prop_map(|(from, to)| Mutation::Copy(from, to)),
        3 => (at(), at()).prop_map(|(from, to)| Mutation::Swap(from, to)),
        3 => (at(), number).prop_map(|(at, number)| Mutation::Number(at, number)),
        2 => at().prop_map(Mutation::DeleteLine),
    ];
    prop::collection::vec(one, 1..3)
}

fn mutate(text: &str, mutation: &Mutation) -> String {
    let letters: Vec<char> = text.chars().collect();
    let is_in_a_word = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    let mut tokens: Vec<String> =
        letters.chunk_by(|a, b| is_in_a_word(a) && is_in_a_word(b)).map(String::from_iter).collect();
    let starting =
        |with: fn(char) -> bool| (0..tokens.len()).filter(|&at| tokens[at].starts_with(with)).collect::<Vec<_>>();
    let (any, words, numbers) = (starting(|c| c != ' '), starting(char::is_alphabetic), starting(char::is_numeric));
    match mutation {
        Mutation::Delete(at) => tokens[*at.get(&any)].clear(),
        Mutation::Copy(from, to) => tokens.insert(*to.get(&any), tokens[*from.get(&any)].clone()),
        Mutation::Swap(from, to) => tokens[*to.get(&words)] = tokens[*from.get(&words)].clone(),
        Mutation::Number(at, number) => tokens[*at.get(&numbers)] = number.to_string(),
        Mutation::DeleteLine(at) => {
            let mut lines: Vec<&str> = text.lines().collect();
            lines.remove(at.index(lines.len()));
            return lines.join("\n");
        }
    }
    tokens.concat()
}

/// Gives whether it was played.
fn check_and_play(content: &Content) -> bool {
    if content.check().iter().any(|finding| finding.is_error()) {
        return false;
    }
    content.test("").unwrap();
    let Ok(mut game) = content.start(&Setup::default()) else { return false };
    while game.deciding().is_some() && game.decision_count() < 60 && game.decide(Bot::RANDOM.choose(&game)).is_ok() {}
    let _ = (game.board(0), game.choice(), game.story(0, Some(0)), game.save().map(|save| content.resume(&save)));
    true
}

#[test]
fn a_mutated_pack_gets_a_diagnostic_or_plays() {
    for (files, dependencies) in [
        (["src/tools/starter/en/chapter.fronde", "src/tools/starter/en/tests.fronde"], "base = \"1\""),
        (["tests/packs/language/world.fronde", "tests/packs/language/definitions.fronde"], "base = \"1\""),
        (["tests/packs/whole-game/game.fronde", "tests/packs/whole-game/tests.fronde"], ""),
    ] {
        let text = files.map(|file| fs::read_to_string(in_project(file)).unwrap()).concat();
        let config = Config { cases: 150, failure_persistence: None, ..Config::default() };
        let (played, folder) = (std::cell::Cell::new(0), Folder::new());
        let outcome = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha)).run(
            &mutations(),
            |mutations| {
                folder.pack(
                    "p",
                    dependencies,
                    &mutations.iter().fold(text.clone(), |text, mutation| mutate(&text, mutation)),
                );
                played.set(played.get() + usize::from(check_and_play(&Content::load(folder.path("p"), &[]).unwrap())));
                Ok(())
            },
        );
        outcome.unwrap();
        assert!((20..140).contains(&played.get()), "{} of the mutants played", played.get());
    }
}
