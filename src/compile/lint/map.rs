//! Districts that no border leads to.

use petgraph::unionfind::UnionFind;

use super::Linter;
use crate::compile::conventions::{BaseKind, KnownField};
use crate::source::{Code, Diagnostic, msg};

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
            let Some(borders) = self.given(district, KnownField::Borders) else { continue };
            let Some(neighbours) = self.program.plain_members(borders) else { return };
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
            let message = msg!("district-is-cut-off", centre = centre, district = &district.name);
            let warning = Diagnostic::new(Code::Unreachable, district.span, message);
            self.warnings.push(warning.hint(msg!("name-a-neighbour")));
        }
    }
}
