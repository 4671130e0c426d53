mod diagnostic;
mod limits;
mod pack;
mod syntax;
