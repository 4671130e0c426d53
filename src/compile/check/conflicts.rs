//! Finds mods that change the same thing in different ways, with nothing to say which should win, and a pack that
//! overrules itself.

use std::collections::BTreeMap;

use super::Checker;
use super::gist::{Gist, GistReader};
use crate::compile::ir::{FieldId, FunctionId, SettingId, ThingId, VariableId};
use crate::compile::syntax::ast;
use crate::source::{Code, Diagnostic, Span, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claimed {
    Thing(ThingId),
    Function(FunctionId),
    Variable(VariableId),
    Setting(SettingId),
}

/// One pack's change to a target.
pub struct Claim<'a> {
    /// The field or the `do` that it changes, or none for all of the target.
    pub part: Option<String>,
    /// Whether it drops what came before, as `:` does and `+=` does not.
    pub overrules: bool,
    pub span: Span,
    pub says: Says<'a>,
    /// The field that `part` names. Two packs may each have one of their own under one name.
    pub field: Option<FieldId>,
}

/// What a claim puts in the place of its target.
#[derive(Clone, Copy)]
pub enum Says<'a> {
    Nothing,
    /// With the definition that it stands in.
    Value(&'a ast::Expr, Option<ThingId>),
    /// With the definition around it.
    Definition(&'a ast::Definition, Option<ThingId>),
    Function(&'a ast::Function),
    Variable(&'a ast::Variable),
}

pub type Claims<'a> = BTreeMap<Claimed, Vec<Claim<'a>>>;

impl<'a> Claim<'a> {
    pub fn whole(span: Span, says: Says<'a>) -> Self {
        Self { part: None, overrules: true, span, says, field: None }
    }

    fn has_the_part_of(&self, other: &Self) -> bool {
        (&self.part, self.field) == (&other.part, other.field)
    }

    fn covers(&self, other: &Self) -> bool {
        self.overrules && (self.part.is_none() || self.has_the_part_of(other))
    }
}

impl<'a> Checker<'a> {
    pub(super) fn claim(&mut self, target: Claimed, claim: Claim<'a>) {
        if claim.part.is_none() && !matches!(target, Claimed::Setting(..)) {
            self.last_pack_to_remove = self.last_pack_to_remove.max(Some(self.sources.pack_of(claim.span)));
        }
        self.claims.entry(target).or_default().push(claim);
    }

    pub(super) fn report_conflicts(&mut self) {
        for (target, mut claims) in std::mem::take(&mut self.claims) {
            // The changes to a definition come in the order that they apply. A sheet's are where it is named.
            claims.sort_by_key(|claim| {
                (self.sources.pack_of(claim.span), (!matches!(target, Claimed::Thing(_))).then_some(claim.span))
            });
            claims.retain(|claim| !self.unchanged_cells.contains(&claim.span));
            if let Claimed::Thing(thing) = target {
                for claim in &mut claims {
                    let kind = self.program.things[thing].kind;
                    claim.field = claim.part.as_ref().and_then(|part| self.field(kind, part, claim.span));
                }
                self.warn_of_patching_twice(thing, &claims);
            }
            let found = self.conflicts(target, &claims);
            self.diagnostics.extend(found);
        }
    }

    fn conflicts(&self, target: Claimed, claims: &[Claim]) -> Vec<Diagnostic> {
        let pack = |claim: &Claim| self.sources.pack_of(claim.span);
        let follows = |later: &Claim, earlier: &Claim| self.packs.packs[pack(later)].follows.contains(&pack(earlier));
        let mut found = Vec::new();
        if claims.first().map(pack) == claims.last().map(pack) {
            return found;
        }
        let overrules =
            |later: &Claim, claim: &Claim| later.overrules && (later.part.is_none() || later.part == claim.part);
        let is_settled = |claim: &Claim| claims.iter().any(|later| overrules(later, claim) && follows(later, claim));
        let standing: Vec<&Claim> = claims.iter().filter(|claim| !is_settled(claim)).collect();
        for (at, later) in standing.iter().enumerate() {
            let meets = |earlier: &&&Claim| {
                let overlap = earlier.covers(later) || later.covers(earlier);
                overlap && pack(earlier) != pack(later) && !follows(later, earlier)
            };
            let clashes = standing[..at].iter().filter(meets).filter_map(|one| Some((self.clash(one, later)?, one)));
            let Some((code, earlier)) = clashes.min_by_key(|(code, _)| code.severity()) else { continue };
            found.push(self.conflict(code, target, earlier, later));
            if code == Code::Conflict && (later.part.is_none() || earlier.part.is_none()) {
                break;
            }
        }
        found
    }

    /// How two claims to the same place disagree, if they do.
    fn clash(&self, one: &Claim, other: &Claim) -> Option<Code> {
        if !one.has_the_part_of(other) || one.overrules != other.overrules {
            return Some(Code::Conflict);
        }
        // Mods that use the same words have always been allowed to play together, whatever the words mean.
        let code = if self.words(one.says) == self.words(other.says) { Code::HiddenConflict } else { Code::Conflict };
        (self.gist(one.says) != self.gist(other.says)).then_some(code)
    }

    fn words(&self, says: Says) -> String {
        let span = match says {
            Says::Nothing => return String::new(),
            Says::Value(value, _) => value.span,
            Says::Definition(definition, _) => definition.span,
            Says::Function(function) => function.span,
            Says::Variable(variable) => variable.span,
        };
        self.sources.text(span).split_whitespace().collect()
    }

    fn gist(&self, says: Says) -> Option<Gist> {
        Some(match says {
            Says::Nothing => return None,
            Says::Value(value, thing) => GistReader::within(self, thing).expression(value),
            Says::Definition(definition, outer) => GistReader::within(self, outer).definition(definition),
            Says::Function(function) => GistReader::within(self, None).function(function),
            Says::Variable(variable) => GistReader::within(self, None).variable(variable),
        })
    }

    fn conflict(&self, code: Code, target: Claimed, earlier: &Claim, later: &Claim) -> Diagnostic {
        let program = &self.program;
        let name = match target {
            Claimed::Thing(id) => &program.things[id].name,
            Claimed::Function(id) => &program.functions[id].name,
            Claimed::Variable(id) => &program.variables[id].name,
            Claimed::Setting(id) => &program.settings[id].name,
        };
        let what = match (&earlier.part, &later.part) {
            (Some(_), Some(part)) if matches!(target, Claimed::Thing(_)) => {
                msg!("field-of-definition", part = part, name = name)
            }
            _ => msg!("name-as-code", name = name),
        };
        let [first, second] = [earlier, later].map(|claim| &program.packs[self.sources.pack_of(claim.span)]);
        let message = match code {
            Code::Conflict => msg!("mods-conflict", first = first, second = second, what = what),
            _ => msg!("mods-conflict-in-the-same-words", first = first, second = second, what = what),
        };
        Diagnostic::new(code, later.span, message)
            .related(earlier.span, msg!("label-changed-here", first = first))
            .hint(msg!("mods-conflict-hint", second = second, first = first))
    }

    fn warn_of_patching_twice(&mut self, thing: ThingId, claims: &[Claim]) {
        let mut latest = BTreeMap::new();
        for claim in claims {
            let Some(part) = claim.part.as_ref().filter(|part| !part.is_empty()) else { continue };
            let earlier = latest.insert((self.sources.pack_of(claim.span), part), claim);
            let Some(earlier) = earlier.filter(|_| claim.overrules) else { continue };
            // Giving a field twice in one patch is an error of its own.
            let has = |patch: Span, at: Span| patch.file == at.file && (patch.start..patch.end).contains(&at.start);
            let mut patches = self.layers.get(&thing).into_iter().flatten();
            if earlier.overrules && patches.any(|patch| has(patch.span, earlier.span) && has(patch.span, claim.span)) {
                continue;
            }
            let message = msg!("field-patched-twice", part = part, name = &self.program.things[thing].name);
            let warning = Diagnostic::new(Code::PatchedTwice, claim.span, message);
            self.report(warning.related(earlier.span, msg!("label-overruled")).hint(msg!("field-patched-twice-hint")));
        }
    }
}
