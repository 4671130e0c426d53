//! For the tools that still search a program's functions, rather than reading its `Conventions`.

use crate::compile::ir::{Base, Function, Program, Role, Shape, Type};

impl Function {
    pub fn is_for_tools(&self, program: &Program) -> bool {
        self.role == Role::Formula && program.conventions.entries().any(|id| std::ptr::eq(&program.functions[id], self))
    }

    pub fn name_in_views(&self) -> Option<&str> {
        let is_a_thing = |ty: Type| ty.shape == Shape::One && matches!(ty.base, Base::Definition(_) | Base::Made(_));
        let fits = self.arity <= 1 && self.parameters().iter().all(|only| is_a_thing(only.ty));
        self.name.strip_prefix("view_").filter(|_| fits && self.role == Role::Formula)
    }
}
