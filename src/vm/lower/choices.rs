//! Lowers `choose`: code that lists the options, then code for the prompt and for each option's label and body.

use super::emitter::Emitter;
use crate::compile::ir::{Alternative, ChoiceEntry, Choose, Expr, LocalId, Op, Query, Type};
use crate::source::Span;
use crate::vm::code::{ChoiceSite, OptionSite, Target};
use crate::vm::instruction::{Comparison, DeadEnd, Instruction as I, Operand, Register, Window};

impl Emitter<'_, '_> {
    pub(super) fn choose(&mut self, choose: &Choose, to: Option<Register>, span: Span) {
        let player = self.operand(&choose.player);
        let mut listed = Vec::new();
        for entry in &choose.options {
            match entry {
                ChoiceEntry::Include(gather) => self.statement(gather),
                ChoiceEntry::Option(option) => {
                    let (label, body) = (self.label(), self.label());
                    let picked: Vec<Type> = option.queries.iter().map(element_type).collect();
                    let (name, values) = (option.name.clone(), picked.len());
                    let site = self.option_site(OptionSite {
                        name,
                        values,
                        picked,
                        label: Target::Here(label),
                        body: Target::Here(body),
                    });
                    let ([ahead, filter], skip) =
                        (Expr::split_filter(option.filter.clone(), &option.queries), self.label());
                    if let Some(ahead) = ahead {
                        self.branch(&ahead, false, skip);
                    }
                    self.list(option, filter.as_ref(), site, &mut Vec::new());
                    self.place(skip);
                    listed.push((option, label, body));
                }
            }
        }
        let (prompt, otherwise, end) = (self.label(), self.label(), self.label());
        let site = self.builder.image.choices.len();
        self.builder.image.choices.push(ChoiceSite { may_decline: choose.may_decline, prompt, otherwise });
        self.choices.push(site);
        let head = Span { end: choose.prompt.span.end.max(span.start), ..span };
        let resumes = listed.iter().flat_map(|&(_, label, body)| [label, body]).chain([prompt, otherwise]).collect();
        let (window, resumes) = (Window { first: self.next_register, count: 0 }, self.fork(resumes));
        self.emit(I::Choose { site: site as u32, player, window, resumes }, head);
        self.jump(end, span);
        self.place(prompt);
        self.scoped(|emitter| emitter.yield_text(&choose.prompt));
        for (option, label, body) in listed {
            self.scoped(|emitter| {
                for query in &option.queries {
                    let picked = emitter.fresh();
                    emitter.bind(query.local, Operand::Register(picked));
                }
                emitter.place(label);
                emitter.scoped(|emitter| emitter.yield_text(&option.label));
                emitter.place(body);
                emitter.maybe_put(&option.body, to);
            });
            self.jump(end, span);
        }
        self.place(otherwise);
        match &choose.otherwise {
            Some(otherwise) => self.statement(otherwise),
            None if to.is_some() => self.emit(I::Fail { reason: DeadEnd::NothingToChoose }, head),
            None => {}
        }
        self.place(end);
    }

    fn yield_text(&mut self, text: &Expr) {
        let from = self.register(text);
        self.emit(I::Yield { from }, text.span);
    }

    fn option_site(&mut self, site: OptionSite) -> u32 {
        self.options.push(self.builder.image.options.len());
        self.builder.image.options.push(site);
        self.builder.image.options.len() as u32 - 1
    }

    /// Offers an option once for each way to pick its values.
    fn list(&mut self, option: &Alternative, filter: Option<&Expr>, site: u32, picked: &mut Vec<Register>) {
        let span = option.label.span;
        if let [query] = &option.queries[picked.len()..]
            && self.is_optimising()
            && filter.is_none()
            && query.up_to.is_none()
        {
            return self.scoped(|emitter| {
                let set = emitter.fresh();
                emitter.matches(query, set, span);
                let end = emitter.label();
                if !picked.is_empty() {
                    emitter.compare(Comparison::EQUAL, set, 0, end, span);
                }
                let values = emitter.window_of(picked.iter().copied(), span);
                emitter.emit(I::OfferEach { site, values, set }, span);
                emitter.place(end);
            });
        }
        if let Some(query) = option.queries.get(picked.len()) {
            return self.each_unchanged(query, &mut |emitter, element, _| {
                picked.push(element);
                emitter.list(option, filter, site, picked);
                picked.pop();
            });
        }
        let skip = self.label();
        if let Some(filter) = filter {
            self.branch(filter, false, skip);
        }
        self.scoped(|emitter| {
            let values = match picked[..] {
                [only] => Window { first: only, count: 1 },
                _ => emitter.window_of(picked.iter().copied(), span),
            };
            emitter.emit(I::Offer { site, values }, span);
        });
        self.place(skip);
    }

    /// With `each`, the last value is that local, and the offer is made for each member of that set. Gives false, and
    /// makes none, if this is no offer of that form.
    pub(super) fn offer(&mut self, offer: &Expr, each: Option<(LocalId, Register)>) -> bool {
        let Op::Offer { name, label, body, values, picked } = &offer.op else { return false };
        let names_the_member =
            |value: &Expr| matches!(value.op, Op::Local(local) if each.is_some_and(|it| it.0 == local));
        if each.is_some() && values.iter().position(names_the_member).is_none_or(|at| at + 1 != values.len()) {
            return false;
        }
        self.builder.lower(*label);
        self.builder.lower(*body);
        let site = self.option_site(OptionSite {
            name: name.clone(),
            values: values.len(),
            picked: values[values.len() - picked..].iter().map(|value| value.ty).collect(),
            label: Target::Function(*label),
            body: Target::Function(*body),
        });
        let (values, end) = (&values[..values.len() - usize::from(each.is_some())], self.label());
        if let Some((_, set)) = each.filter(|_| !values.is_empty()) {
            self.compare(Comparison::EQUAL, set, 0, end, offer.span);
        }
        let values = self.window(values);
        self.emit(each.map_or(I::Offer { site, values }, |(_, set)| I::OfferEach { site, values, set }), offer.span);
        self.place(end);
        true
    }
}

fn element_type(query: &Query) -> Type {
    if query.up_to.is_some() { Type::INT } else { query.source.ty.base.one() }
}
