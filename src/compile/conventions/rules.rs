//! All that the turn knows of `base`: the functions it calls there, by name.

use std::collections::BTreeSet;

use super::{BasePhase, KnownField};
use crate::compile::ir::{Base, FunctionId, KindId, Op, Program, Role};
use crate::source::{Code, Diagnostic, Sources, msg};

macro_rules! rules {
    ($($name:ident $signature:literal,)*) => {
        #[derive(Clone, Debug)]
        pub struct Rules {
            $(pub $name: FunctionId,)*
        }

        impl Rules {
            /// Gives the first function that `base` lacks, if it does.
            fn find(program: &Program, sources: &Sources) -> Result<Self, &'static str> {
                Ok(Self {
                    $($name: in_base(program, sources, stringify!($name), $signature)
                        .ok_or(concat!(stringify!($name), $signature))?,)*
                })
            }

            pub fn functions(&self) -> Vec<FunctionId> {
                vec![$(self.$name,)*]
            }
        }
    };
}

rules! {
    set_level_up "(Bool)",
    open_level "()",
    close_phase "(Phase)",
    draw_news "()",
    check_objectives "()",
    current_turn "() -> Int",
    leading_side "() -> Side",
    winning_side "() -> Side?",
    stars "(Side) -> Int",
    ap_left "(Side) -> Int",
    money_left "(Side) -> Int",
    current_headline "() -> News?",
    take_question "() -> News?",
    answers_open_to "(Side, News) -> Set of Answer",
    give_answer "(Side, Answer)",
    demands_before "(Side) -> Set of Demand",
    can_grant "(Demand) -> Bool",
    grant_demand "(Demand)",
    refuse_demand "(Demand)",
    may_use "(Side, OrderType) -> Bool",
    is_ready "(Side, OrderType) -> Bool",
    has_its_crew "(Side, Order) -> Bool",
    may_give "(Side, Order) -> Bool",
    may_name_unit "(Side, OrderType, Unit) -> Bool",
    may_name_building "(Side, OrderType, Building) -> Bool",
    label_unit "(Unit) -> Text",
    label_building "(Building) -> Text",
    ap_cost "(Side, Order) -> Int",
    money_cost "(Side, Order) -> Int",
    priority_of "(Order) -> Int",
    phase_of "(Order) -> Phase",
    is_once_a_turn "(Order) -> Bool",
    is_secret "(Side, Order) -> Bool",
    risk_of "(Side, Order) -> Percent",
    try_obedience "(Side, Order) -> Outcome",
    pay "(Side, Int, Int)",
    carry_out "(Side, Order)",
}

fn in_base(program: &Program, sources: &Sources, name: &str, signature: &str) -> Option<FunctionId> {
    // A replacement keeps the place of the function it replaces, so the first of a name is the one from `base`.
    let is_named = |function: &crate::compile::ir::Function| {
        function.name == name && matches!(function.role, Role::Formula | Role::Effect)
    };
    let base = program.vocabulary.pack?;
    let (id, function) = program.functions.iter().find(|(_, f)| is_named(f) && sources.pack_of(f.span) >= base)?;
    let parameters: Vec<String> =
        function.parameters().iter().map(|parameter| program.type_name(parameter.ty)).collect();
    let found = format!("({}) -> {}", parameters.join(", "), program.type_name(function.returns));
    (found.trim_end_matches(" -> Nothing") == signature).then_some(id)
}

/// The type of a function's last parameter.
pub fn last_parameter(program: &Program, function: FunctionId) -> Base {
    program.functions[function].parameters().last().map_or(Base::Nothing, |parameter| parameter.ty.base)
}

impl Rules {
    /// Gives none for a game that does not use the turn.
    pub fn bind(program: &Program, sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        if program.flow.is_some() || program.vocabulary.pack.is_none() {
            return None;
        }
        let rules = Self::find(program, sources);
        match &rules {
            Ok(rules) => {
                diagnostics.extend(program.vocabulary.check_enums(program));
                rules.check_orders(program, diagnostics);
            }
            Err(_) if diagnostics.iter().any(Diagnostic::is_error) => {}
            Err(lacking) => {
                let message = msg!("base-cannot-run", lacking = lacking);
                diagnostics.push(Diagnostic::new(Code::NotPlayable, None, message));
            }
        }
        rules.ok()
    }

    pub fn order_kind(&self, program: &Program) -> KindId {
        last_parameter(program, self.may_give).kind().unwrap_or_default()
    }

    /// The mistakes in orders that only the turn can see.
    fn check_orders(&self, program: &Program, diagnostics: &mut Vec<Diagnostic>) {
        let given = |known| {
            let field = program.conventions.fields.get(self.order_kind(program), known);
            field.map_or(&[][..], |field| &program.fields[field].given)
        };
        let say_where: BTreeSet<_> = given(KnownField::Here).iter().map(|&(order, _)| order).collect();
        for &(order, needs) in given(KnownField::Needs) {
            let needs = &program.functions[needs];
            let is_empty = matches!(&needs.body.op, Op::SetOf(entries) if entries.is_empty());
            if !is_empty && !say_where.contains(&order) {
                let error = Diagnostic::new(Code::MissingField, needs.span, msg!("order-needs-place"));
                diagnostics.push(error.hint(msg!("order-needs-place-hint")));
            }
        }
        let phases_of_orders = BasePhase::Moves as i64..=BasePhase::Orders as i64;
        for &(_, phase) in given(KnownField::Phase) {
            let phase = &program.functions[phase];
            if !matches!(phase.body.op, Op::Constant(position) if phases_of_orders.contains(&position)) {
                diagnostics.push(Diagnostic::new(Code::WrongType, phase.span, msg!("order-in-wrong-phase")));
            }
        }
    }
}
