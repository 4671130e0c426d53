//! Names the targets of an order where it acts on them: "hide a spy of your side", and not "hide that spy".

use super::term::Term;
use super::{RuleText, RuleWriter};
use crate::present::words::Words;

/// A longer description would cut a sentence in two.
const MOST_WORDS: usize = 9;

/// A parameter of an order, which its player picks.
pub(super) struct Target {
    pub symbol: usize,
    /// Such as "a spy of your side".
    pub description: Words,
    /// Whether its description says more than its kind.
    pub is_narrowed: bool,
}

/// How often each symbol has been spoken of, and whether it is still to be introduced.
pub(super) type Mentions = Vec<(usize, Option<Words>)>;

impl RuleWriter<'_> {
    pub(super) fn mentions_so_far(&self) -> Mentions {
        self.spend(self.symbols.len() / 8);
        self.symbols.iter().map(|symbol| (symbol.uses, symbol.introduction.clone())).collect()
    }

    /// Goes back to before some words that were only a trial.
    pub(super) fn forget_mentions(&mut self, before: Mentions) {
        for (symbol, mention) in self.symbols.iter_mut().zip(before) {
            (symbol.uses, symbol.introduction) = mention;
        }
    }

    /// The sentences of some steps, if they can bring in each target before they speak of it again.
    pub(super) fn naming_the_targets(&mut self, targets: &[Target], steps: &Term) -> Option<Vec<Words>> {
        let is_fit = |target: &Target| {
            let is_short = target.description.text.split(' ').count() <= MOST_WORDS;
            is_short && self.symbols[target.symbol].called.is_none() && steps.mentions(target.symbol)
        };
        if targets.is_empty() || !self.pay_for(targets.len(), [steps]) || !targets.iter().all(is_fit) {
            return None;
        }
        for target in targets {
            self.symbols[target.symbol].introduction = Some(target.description.clone());
        }
        let sentences = self.on_occasion(Words::default(), steps);
        let all = RuleText::in_one(&sentences);
        let unnamed: Vec<bool> =
            targets.iter().map(|target| self.symbols[target.symbol].introduction.take().is_some()).collect();
        for (target, is_unnamed) in targets.iter().zip(unnamed) {
            // A phrase may have words of its own for a target, as in "a bordering district".
            if is_unnamed && !target.is_narrowed {
                continue;
            }
            let pronoun = self.pronoun(target.symbol);
            // Its article may have merged with the word before.
            let named_at = all.find(target.description.text.split_once(' ').map_or("", |parts| parts.1))?;
            let is_early = |words: &str| all[..named_at].contains(words);
            let forms = pronoun.forms.iter().filter(|form| form.1.len() > 1).map(|form| &*form.1);
            if is_unnamed || forms.chain([&*pronoun.text]).any(is_early) {
                return None;
            }
        }
        Some(sentences)
    }
}
