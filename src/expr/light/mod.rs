//! A fast lane for the body of a loop over very many arrangements.
//!
//! Its values are machine words, texts and lists of them. They lie in an arena that is wiped for each
//! arrangement, so nothing is allocated or remembered. Like `whole`, it gives `None` at anything unusual,
//! an error included, and the general evaluator then takes that arrangement afresh.

mod arena;
mod builtins;
mod lane;
mod lowering;
mod run;
mod term;

pub use lane::Lane;
