//! Finds mods that change the same thing in different ways, with nothing to say which should win.

use std::collections::BTreeMap;

use super::Checker;
use crate::compile::ir::{FunctionId, SettingId, ThingId, VariableId};
use crate::source::{Code, Diagnostic, Span, msg};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claimed {
    Thing(ThingId),
    Function(FunctionId),
    Variable(VariableId),
    Setting(SettingId),
}

/// One pack's change to a target.
pub struct Claim {
    /// The field or the `do` that it changes, or none for all of the target.
    pub part: Option<String>,
    /// Whether it drops what came before, as `:` does and `+=` does not.
    pub overrules: bool,
    pub span: Span,
    /// What it says. Two claims that say the same agree.
    pub value: Span,
}

pub type Claims = BTreeMap<Claimed, Vec<Claim>>;

impl Claim {
    pub fn whole(span: Span, value: Span) -> Self {
        Self { part: None, overrules: true, span, value }
    }

    fn covers(&self, other: &Self) -> bool {
        self.overrules && (self.part.is_none() || self.part == other.part)
    }
}

impl Checker<'_> {
    pub(super) fn claim(&mut self, target: Claimed, claim: Claim) {
        if claim.part.is_none() && !matches!(target, Claimed::Setting(..)) {
            self.last_pack_to_remove = self.last_pack_to_remove.max(Some(self.sources.pack_of(claim.span)));
        }
        self.claims.entry(target).or_default().push(claim);
    }

    pub(super) fn report_conflicts(&mut self) {
        for (target, mut claims) in std::mem::take(&mut self.claims) {
            claims.sort_by_key(|claim| claim.span);
            let pack = |claim: &Claim| self.sources.pack_of(claim.span);
            let follows =
                |later: &Claim, earlier: &Claim| self.packs.packs[pack(later)].follows.contains(&pack(earlier));
            let words = |claim: &Claim| self.sources.text(claim.value).split_whitespace().collect::<String>();
            if claims.first().map(pack) == claims.last().map(pack) {
                continue;
            }
            let is_settled = |claim: &Claim| claims.iter().any(|later| later.covers(claim) && follows(later, claim));
            let standing: Vec<&Claim> = claims.iter().filter(|claim| !is_settled(claim)).collect();
            let clash = |one: &Claim, other: &Claim| {
                let agree = one.part == other.part && one.overrules == other.overrules && words(one) == words(other);
                pack(one) != pack(other) && !follows(other, one) && (one.covers(other) || other.covers(one)) && !agree
            };
            let mut errors = Vec::new();
            for (at, later) in standing.iter().enumerate() {
                let Some(earlier) = standing[..at].iter().find(|earlier| clash(earlier, later)) else { continue };
                errors.push(self.conflict(&target, earlier, later));
                if later.part.is_none() || earlier.part.is_none() {
                    break;
                }
            }
            self.diagnostics.extend(errors);
        }
    }

    fn conflict(&self, target: &Claimed, earlier: &Claim, later: &Claim) -> Diagnostic {
        let program = &self.program;
        let name = match target {
            Claimed::Thing(id) => &program.things[*id].name,
            Claimed::Function(id) => &program.functions[*id].name,
            Claimed::Variable(id) => &program.variables[*id].name,
            Claimed::Setting(id) => &program.settings[*id].name,
        };
        let what = match (&earlier.part, &later.part) {
            (Some(_), Some(part)) if matches!(target, Claimed::Thing(_)) => {
                msg!("field-of-definition", part = part, name = name)
            }
            _ => msg!("name-as-code", name = name),
        };
        let [first, second] = [earlier, later].map(|claim| &program.packs[self.sources.pack_of(claim.span)]);
        Diagnostic::new(Code::Conflict, later.span, msg!("mods-conflict", first = first, second = second, what = what))
            .related(earlier.span, msg!("label-changed-here", first = first))
            .hint(msg!("mods-conflict-hint", second = second, first = first))
    }
}
