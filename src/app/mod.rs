//! The jobs, as typed requests and replies. They reach files only through a store.

pub mod bank;
pub mod build;
pub mod check;
mod find;
pub mod grade;
mod grid;
mod inbox;
mod job;
mod layouts;
pub mod mark;
pub mod new;
mod rekey;
mod results;
pub mod retry;
pub mod schema;
pub mod search;
pub mod solve;
pub mod workspace;

pub use job::{App, Job, Outcome, Refusal, Stage};
