//! Setwright makes problem sets from rules, and grades them.
//!
//! Its interface is the command line and the file formats, so every module is private.
//! docs/architecture.md gives the order in which they build on each other.

mod answer;
mod app;
mod base;
mod cli;
mod expr;
mod figure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grade;
mod intake;
mod language;
mod mark;
mod number;
mod packet;
mod problem;
mod render;
mod solver;
mod store;
mod text;
mod web;

use std::process::ExitCode;

/// Runs the command line, on a thread whose stack is the same size on every system.
#[doc(hidden)]
pub fn run() -> ExitCode {
    match std::thread::Builder::new().stack_size(base::parallel::STACK_BYTES).spawn(cli::run) {
        Ok(thread) => thread.join().unwrap_or(ExitCode::FAILURE),
        Err(_) => cli::run(),
    }
}
