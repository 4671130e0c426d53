//! Tells what a definition does: its hooks, then its reactions and modifiers.

use super::RuleWriter;
use super::targets::Target;
use super::term::Term;
use crate::compile::conventions::KnownHook;
use crate::compile::ir::{FunctionId, HookId, ThingId};
use crate::present::words::Words;

impl RuleWriter<'_> {
    /// The sentences of each hook, as far as the steps go, and whether they name the targets.
    pub(super) fn hooks(&mut self, id: ThingId, me: &Term, targets: &[Target]) -> (Vec<Vec<Words>>, bool) {
        let (program, index, mut rules, mut names_the_targets) = (self.program, self.index, Vec::new(), false);
        let hooks = &program.kinds[program.things[id].kind].hooks;
        self.if_affordable(program.things[id].span, |writer| writer.spend(hooks.len()));
        for &hook in hooks.iter().take_while(|_| self.has_steps()).collect::<Vec<_>>() {
            let Some(bodies) = index.hook_bodies.get(&(id, hook)) else { continue };
            let place = program.functions[bodies[0]].span;
            let Some((sentences, named)) =
                self.if_affordable(place, |writer| writer.hook(id, hook, bodies, me, targets))
            else {
                break;
            };
            names_the_targets |= named;
            rules.extend((!sentences.is_empty()).then_some(sentences));
        }
        (rules, names_the_targets)
    }

    /// The sentences of each reaction and modifier, as far as the steps go.
    pub(super) fn listeners(&mut self, id: ThingId, me: &Term) -> Vec<Vec<Words>> {
        let attachments = self.index.listeners.get(&Some(id)).into_iter().flatten();
        let told = attachments.map_while(|attachment| {
            self.if_affordable(attachment.listener.span, |writer| writer.listener(attachment, Some(me)))
        });
        told.filter(|sentences| !sentences.is_empty()).collect()
    }

    fn hook(
        &mut self,
        id: ThingId,
        hook: HookId,
        bodies: &[FunctionId],
        me: &Term,
        targets: &[Target],
    ) -> (Vec<Words>, bool) {
        let hook = &self.program.hooks[hook];
        if !self.is_a_chapter && !self.has_phrases(self.program.functions[hook.runner].span) {
            return (Vec::new(), false);
        }
        let arguments = self.arguments(hook.runner, id, me);
        let is_an_opening = Some(self.program.things[id].kind) == self.program.level_kind()
            && KnownHook::of(hook) == Some(KnownHook::Start);
        let is_tabulated = is_an_opening && self.is_a_chapter && self.in_the_level.is_some();
        self.is_unrolling = is_tabulated;
        let steps = Term::steps(bodies.iter().map(|&body| self.expand(body, &arguments)));
        self.is_unrolling = false;
        if is_tabulated {
            let rest = self.tabulate(steps);
            let sentences = self.on_occasion(Words::default(), &rest);
            let rest = sentences.into_iter().map(|sentence| self.paragraph(vec![sentence])).collect();
            self.opening.get_or_insert_default().rest = rest;
            return (Vec::new(), false);
        }
        if hook.is_do() {
            let named = self.naming_the_targets(targets, &steps).map(|sentences| (sentences, true));
            return named.unwrap_or_else(|| (self.on_occasion(Words::default(), &steps), false));
        }
        let occasion = self.noun_of(&self.named(hook.runner, arguments));
        (self.on_occasion(occasion, &steps), false)
    }
}
