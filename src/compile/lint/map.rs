//! Districts that no border leads to.

use petgraph::unionfind::UnionFind;

use super::Linter;
use crate::compile::conventions::{BaseKind, KnownField};
use crate::compile::ir::{Expr, Op};
use crate::source::{Code, Diagnostic};

impl Linter<'_> {
    pub(super) fn map(&mut self) {
        let Some(kind) = self
            .base_kind(BaseKind::District)
            .filter(|&kind| self.is_a_game() && !self.is_modified(kind, KnownField::Borders))
        else {
            return;
        };
        let districts = &self.program.kinds[kind].things;
        let mut regions = UnionFind::<usize>::new(districts.len());
        for (position, &district) in districts.iter().enumerate() {
            let mut neighbours = Vec::new();
            if self
                .given(district, KnownField::Borders)
                .is_some_and(|borders| !self.listed(&self.program.functions[borders].body, &mut neighbours))
            {
                return;
            }
            for neighbour in neighbours {
                regions.union(position, neighbour);
            }
        }
        let regions = regions.into_labeling();
        let mut sizes = vec![0; regions.len()];
        regions.iter().for_each(|&region| sizes[region] += 1);
        let Some(city) = (0..regions.len()).rev().max_by_key(|&district| sizes[regions[district]]) else { return };
        for (district, _) in districts.iter().zip(&regions).filter(|(_, region)| **region != regions[city]) {
            let (district, centre) = (&self.program.things[*district], &self.program.things[districts[city]].name);
            let message = format!("no unit can walk from `{centre}` to `{}`", district.name);
            let warning = Diagnostic::new(Code::Unreachable, district.span, message);
            self.warnings.push(warning.hint("name a neighbour in its `borders`"));
        }
    }

    /// Adds every district that a list of borders may hold. Gives false if it is not a plain list.
    fn listed(&self, borders: &Expr, out: &mut Vec<usize>) -> bool {
        crate::source::limits::with_stack(|| match &borders.op {
            &Op::Constant(position) if position >= 0 => {
                out.push(position as usize);
                true
            }
            Op::SetOf(members) => members.iter().all(|member| self.listed(member, out)),
            Op::Binary(crate::compile::ir::Operator::Union, one, other) => {
                self.listed(one, out) && self.listed(other, out)
            }
            Op::Call(earlier, _) if self.program.functions[*earlier].role == crate::compile::ir::Role::Value => {
                self.listed(&self.program.functions[*earlier].body, out)
            }
            _ => false,
        })
    }
}
