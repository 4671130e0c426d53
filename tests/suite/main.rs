//! Fronde's tests, as one program so that it is linked once.

mod commands;
mod content;
mod faults;
mod files;
mod games;
mod mistakes;
mod support;
