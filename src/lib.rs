mod check;
mod diagnostic;
mod ir;
mod limits;
mod pack;
mod syntax;
mod vm;
