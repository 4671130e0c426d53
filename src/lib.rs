mod diagnostic;
mod limits;
mod syntax;
