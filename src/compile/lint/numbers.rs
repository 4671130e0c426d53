//! Chances that are no chances, and divisions that always give zero.

use super::Linter;
use crate::compile::ir::{Bounds, Expr, Op, Operator};
use crate::source::{Code, Diagnostic, msg};

impl Linter<'_> {
    pub(super) fn numbers(&mut self) {
        let mut warnings = Vec::new();
        self.each_written_node(|expr| match &expr.op {
            Op::Chance(odds) => match odds.op {
                Op::Setting(id) => {
                    let values =
                        self.program.settings[id].values.iter().map(|value| &self.program.functions[value.1].body);
                    warnings.extend(values.filter_map(|value| self.impossible_chance(value)));
                }
                _ => warnings.extend(self.impossible_chance(odds)),
            },
            Op::Binary(operator @ (Operator::Divide | Operator::Of), left, right) => {
                let zero = Bounds { least: 0, most: 0 };
                if self.range(expr) == zero && self.range(left) != zero && self.range(right) != zero {
                    let hint =
                        if *operator == Operator::Divide { msg!("multiply-first") } else { msg!("take-share-of-more") };
                    warnings.push(Diagnostic::new(Code::AlwaysZero, expr.span, msg!("rounds-down-to-zero")).hint(hint));
                }
            }
            _ => {}
        });
        self.warnings.extend(warnings);
    }

    fn impossible_chance(&self, odds: &Expr) -> Option<Diagnostic> {
        let message = match self.range(odds) {
            Bounds { least: 101.., .. } => msg!("chance-always-comes-up"),
            Bounds { most: ..0, .. } => msg!("chance-never-comes-up"),
            _ => return None,
        };
        Some(Diagnostic::new(Code::ImpossibleChance, odds.span, message).hint(msg!("range-of-a-chance")))
    }
}
