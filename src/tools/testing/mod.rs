//! Runs the tests that content carries.

mod choices;
#[cfg(feature = "tools")]
pub mod export;
mod runner;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;

use indexmap::IndexMap;

use crate::compile::ir::{Applies, TestId};
use crate::game::save::{Snapshot, handed_on};
use crate::game::{Content, Finding, Refusal, Ruleset};
use crate::present::words::Language;
use crate::source::{Code, msg};
use crate::vm::{Config, Fault};

/// For each file, how often each line that can run has run.
pub type Coverage = BTreeMap<String, BTreeMap<usize, u64>>;

/// How one test went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult {
    /// The test's title.
    pub title: String,
    /// The file that it is in.
    pub file: String,
    /// Its first line.
    pub line: usize,
    /// Why it failed, if it did.
    pub failure: Option<Finding>,
}

impl TestResult {
    pub(crate) fn as_json(&self, language: &Language) -> serde_json::Value {
        let failure = self.failure.as_ref().map(|failure| failure.as_json(language));
        serde_json::json!({ "title": self.title, "file": self.file, "line": self.line, "failure": failure })
    }
}

impl Content {
    pub(crate) fn try_test(&self, filter: &str) -> Result<Vec<TestResult>, Refusal> {
        self.test_and_count(filter, &mut Coverage::new())
    }

    /// How many tests cannot run, because a mod has removed or replaced what they name.
    pub(crate) fn outdated_tests(&self) -> usize {
        let tests = &self.program.tests;
        tests.ids().filter(|&id| tests[id].pack >= self.program.main_pack && self.is_outdated(id)).count()
    }

    fn is_outdated(&self, id: TestId) -> bool {
        let tests = &self.program.tests;
        let mut chain = std::iter::successors(Some(id), |&test| tests[test].after);
        chain.any(|test| self.program.functions[tests[test].body].is_outdated)
    }

    /// The files of the pack and its mods, without its dependencies.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = &str> {
        self.sources.files().filter(|(_, file)| file.pack >= self.program.main_pack).map(|(_, file)| file.path.as_str())
    }

    pub(crate) fn test_and_count(&self, filter: &str, coverage: &mut Coverage) -> Result<Vec<TestResult>, Refusal> {
        self.require_no_error()?;
        let (program, filter) = (&self.program, filter.to_lowercase());
        let is_wanted = |id: &TestId| {
            program.tests[*id].pack >= program.main_pack && program.tests[*id].title.to_lowercase().contains(&filter)
        };
        let is_current = |id: &TestId| !self.is_outdated(*id);
        // Tests that need the same rules are run together, so that only one set of rules is in memory at a time.
        let (mut groups, with_settings) = (IndexMap::<_, Vec<TestId>>::new(), self.tests_with_settings());
        for id in program.tests.ids().filter(is_wanted).filter(is_current) {
            let test = &program.tests[id];
            groups.entry((test.level, test.players, with_settings.contains(&id).then_some(id))).or_default().push(id);
        }
        let (mut results, mut runs, mut legacies) = (BTreeMap::new(), vec![0; program.marks.len()], BTreeMap::new());
        for group in groups.into_values() {
            let ruleset = self.rules_for_tests(&group);
            for id in group {
                let test = &program.tests[id];
                let outcome = ruleset
                    .as_ref()
                    .map_err(Clone::clone)
                    .and_then(|ruleset| runner::run(ruleset, test, &self.handed_to(id, &mut legacies)?));
                let result = TestResult {
                    title: test.title.clone(),
                    file: self.sources.file(test.span.file).path.clone(),
                    line: self.sources.position(test.span).0,
                    failure: outcome.err().map(|fault| self.finding(fault.diagnostic(&self.sources))),
                };
                results.insert(id, result);
            }
            for (total, more) in runs.iter_mut().zip(ruleset.iter().flat_map(|ruleset| &ruleset.image.runs)) {
                *total += more.load(Ordering::Relaxed);
            }
        }
        let mut runs_by_line = BTreeMap::new();
        for (&span, runs) in program.marks.iter().zip(runs) {
            // A line has run as often as the statement on it that ran most.
            let most = runs_by_line.entry((span.file, self.sources.position(span).0)).or_insert(0);
            *most = runs.max(*most);
        }
        for ((file, line), runs) in runs_by_line {
            *coverage.entry(self.sources.file(file).path.clone()).or_default().entry(line).or_default() += runs;
        }
        Ok(results.into_values().collect())
    }

    /// The tests must agree in their level, their players and their settings.
    fn rules_for_tests(&self, group: &[TestId]) -> Result<Ruleset, Fault> {
        let (program, first) = (&self.program, &self.program.tests[group[0]]);
        let players = first.players.or(program.players.map(|players| players.least)).unwrap_or(0);
        let bodies: Vec<_> = group.iter().map(|&id| program.tests[id].body).collect();
        Ruleset::new(self, Config { level: first.level, players, test: Some(group[0]), ..Config::default() }, &bodies)
    }

    /// Runs the tests that one comes after, unless `legacies` has what they hand on. It has none for one that fails.
    fn handed_to(&self, id: TestId, legacies: &mut BTreeMap<TestId, Option<Snapshot>>) -> Result<Snapshot, Fault> {
        let tests = &self.program.tests;
        let earlier = std::iter::successors(tests[id].after, |&test| tests[test].after);
        let to_run: Vec<TestId> = earlier.take_while(|test| !legacies.contains_key(test)).collect();
        let handed_to = |test: TestId, legacies: &BTreeMap<_, Option<Snapshot>>| {
            tests[test].after.map_or(Some(Snapshot::new()), |earlier| legacies[&earlier].clone())
        };
        for test in to_run.into_iter().rev() {
            let run = |inherited| {
                let ruleset = self.rules_for_tests(&[test]).ok()?;
                handed_on(&ruleset.machine(), &runner::run(&ruleset, &tests[test], &inherited).ok()?).ok()
            };
            legacies.insert(test, handed_to(test, legacies).and_then(run));
        }
        let title = tests[id].after.map_or("", |earlier| &tests[earlier].title);
        handed_to(id, legacies)
            .ok_or_else(|| Fault::new(Code::Expectation, tests[id].span, msg!("earlier-test-fails", title = title)))
    }

    fn tests_with_settings(&self) -> BTreeSet<TestId> {
        let values = self.program.settings.values().flat_map(|setting| &setting.values);
        values.filter_map(|value| if let Applies::InTest(test) = value.0 { Some(test) } else { None }).collect()
    }
}
