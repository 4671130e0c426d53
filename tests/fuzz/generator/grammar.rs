//! Expands templates by a grammar that grows as a program declares things, so that what comes out is well typed.
//!
//! A rule is a line `Sort flags: template`. A sort is a type, such as `Int` or `SetCard`, or a piece of syntax.
//!
//! | In a template | Becomes |
//! |---|---|
//! | `$Int` | Something of that sort. |
//! | `@x` | A new name, the same throughout the template. |
//! | `$(Int @x:Card self:Token)` | The same as `$Int`, with those names in scope. |
//! | `$(open Int)`, `$(secret Int)`, `$(free Int)` | The same, at that [`Level`]. |
//! | `$Block`, `$Deeds` | A few statements of any sort; many that each change something. |
//! | `$(asking Block)` | Statements that may stop to ask a player. |
//!
//! | Flag | The rule |
//! |---|---|
//! | `secret` | Gives something that may depend on a secret. |
//! | `public` | Does something that the viewer may notice. |
//! | `reckless` | May fault, or give a secret away. |
//! | `luck` | Is public, and its outcome depends on the dice. |
//! | `asks` | Stops to ask a player. |

use std::collections::BTreeMap;
use std::rc::Rc;

/// What code may do with secrets. Two games that differ only in secrets run their open code in the same way.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// It reads no secret.
    Open,
    /// It does nothing that the viewer may notice.
    Secret,
    /// It does anything.
    Free,
}

const EXPRESSION_DEPTH: usize = 3;
const BLOCK_DEPTH: usize = 3;
const DEEDS: usize = 10;

#[derive(Clone)]
struct Scope {
    level: Level,
    can_ask: bool,
    /// A value in a text cannot hold quotes.
    is_in_a_text: bool,
    /// Each name with its sort.
    names: Vec<(String, String)>,
    expression_depth: usize,
    block_depth: usize,
}

struct Rule {
    flags: String,
    template: String,
}

pub struct Grammar<'e> {
    /// Settles every choice. Once it runs out, the first alternative is taken.
    entropy: &'e mut dyn Iterator<Item = u8>,
    rules: BTreeMap<String, Vec<Rc<Rule>>>,
    names_given: usize,
    /// The level at which a template starts.
    pub level: Level,
    /// Whether the dice themselves depend on secrets, as they do where each secret order rolls for obedience.
    pub has_secret_luck: bool,
}

impl<'e> Grammar<'e> {
    pub fn new(entropy: &'e mut dyn Iterator<Item = u8>, level: Level) -> Self {
        Self { entropy, rules: BTreeMap::new(), names_given: 0, level, has_secret_luck: false }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        if bound <= 1 { 0 } else { usize::from(self.entropy.next().unwrap_or(0)) % bound }
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())].clone()
    }

    pub fn new_name(&mut self, stem: &str) -> String {
        self.names_given += 1;
        format!("{stem}{}", self.names_given)
    }

    /// Adds rules, one a line.
    pub fn learn(&mut self, rules: &str) {
        for line in rules.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let (head, template) = line.split_once(": ").unwrap_or_else(|| panic!("not a rule: {line}"));
            let (sort, flags) = head.split_once(' ').unwrap_or((head, ""));
            let rule = Rule { flags: flags.into(), template: template.into() };
            self.rules.entry(sort.into()).or_default().push(rule.into());
        }
    }

    /// Fills in the holes of a template.
    pub fn write(&mut self, template: &str) -> String {
        let scope = Scope {
            level: self.level,
            can_ask: false,
            is_in_a_text: false,
            names: Vec::new(),
            expression_depth: EXPRESSION_DEPTH,
            block_depth: BLOCK_DEPTH,
        };
        self.expand(template, &scope).unwrap_or_else(|| panic!("nothing fits {template}"))
    }

    /// Gives none if nothing in this scope fits one of the holes.
    fn expand(&mut self, template: &str, scope: &Scope) -> Option<String> {
        let template = self.with_new_names(template);
        let (mut text, mut rest) = (String::new(), template.as_str());
        while let Some((before, after)) = rest.split_once('$') {
            let hole;
            (hole, rest) = match after.strip_prefix('(') {
                Some(inside) => inside.split_once(')').expect("a hole is closed"),
                None => split_word(after),
            };
            text += before;
            let is_in_a_text = scope.is_in_a_text || text.matches('"').count() % 2 == 1;
            text += &self.fill(hole, Scope { is_in_a_text, ..scope.clone() })?;
        }
        Some(text + rest)
    }

    fn with_new_names(&mut self, template: &str) -> String {
        let (mut pieces, mut names) = (template.split('@'), BTreeMap::new());
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (stem, rest) in pieces.map(split_word) {
            text += names.entry(stem).or_insert_with(|| self.new_name(stem));
            text += rest;
        }
        text
    }

    fn fill(&mut self, hole: &str, mut scope: Scope) -> Option<String> {
        let mut sort = "";
        for word in hole.split_whitespace() {
            match (word, word.split_once(':')) {
                // How many choices secret code asks for would show.
                ("secret", _) if scope.level == Level::Open => (scope.level, scope.can_ask) = (Level::Secret, false),
                ("secret" | "open", _) => {}
                ("free", _) => scope.level = Level::Free,
                ("asking", _) => scope.can_ask = true,
                (_, Some((name, sort))) => scope.names.push((name.into(), sort.into())),
                _ => sort = word,
            }
        }
        let (length, sort) = match sort {
            "Block" => (1 + self.below(1 + scope.block_depth), "Statement"),
            "Deeds" => (DEEDS, "Deed"),
            _ => return self.something(sort, scope),
        };
        (scope.block_depth, scope.expression_depth) = (scope.block_depth.checked_sub(1)?, EXPRESSION_DEPTH);
        let statements = (0..length).map(|_| self.something(sort, scope.clone()));
        Some(format!("\n{}\n", statements.collect::<Option<Vec<_>>>()?.join("\n")))
    }

    fn something(&mut self, sort: &str, scope: Scope) -> Option<String> {
        let names: Vec<&String> = scope.names.iter().filter(|name| name.1 == sort).map(|name| &name.0).collect();
        if !names.is_empty() && self.one_in(2) {
            return Some(self.pick(&names).clone());
        }
        let known = self.rules.get(sort).into_iter().flatten();
        let mut rules: Vec<Rc<Rule>> = known.filter(|rule| self.allows(rule, &scope)).cloned().collect();
        while !rules.is_empty() {
            let rule = rules.swap_remove(self.below(rules.len()));
            // Reckless rules are kept rare, so that most games get somewhere before they fault.
            if rule.flags.contains("reckless") && !self.one_in(8) {
                continue;
            }
            let is_an_alias = rule.template.strip_prefix('$').is_some_and(|hole| split_word(hole).1.is_empty());
            let expression_depth = scope.expression_depth.saturating_sub(usize::from(!is_an_alias));
            if (is_an_alias || scope.expression_depth > 0 || !rule.template.contains('$'))
                && let Some(text) = self.expand(&rule.template, &Scope { expression_depth, ..scope.clone() })
            {
                return Some(text);
            }
        }
        names.last().map(|&name| name.clone())
    }

    fn allows(&self, rule: &Rule, scope: &Scope) -> bool {
        if scope.is_in_a_text && rule.template.contains('"') {
            return false;
        }
        rule.flags.split_whitespace().all(|flag| match flag {
            "secret" => scope.level != Level::Open,
            "public" => scope.level != Level::Secret,
            "reckless" => scope.level == Level::Free,
            "luck" => scope.level == Level::Free || (scope.level == Level::Open && !self.has_secret_luck),
            "asks" => scope.can_ask,
            "open" => true,
            _ => panic!("no flag is called {flag}"),
        })
    }
}

/// The word that a text starts with, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len()))
}
