//! Setwright makes problem sets from rules, and grades them.
//!
//! Its interface is the command line and the file formats, so every module is private.
//! docs/architecture.md gives the order in which they build on each other.

mod answer;
mod budget;
mod cli;
mod diagnostic;
mod expr;
mod figure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grade;
mod mark;
mod number;
mod ops;
mod packet;
mod parallel;
mod problem;
mod random;
mod render;
mod solver;
mod table;
mod text;
mod web;
mod yaml;

use std::process::ExitCode;

/// Runs the command line, on a thread whose stack is the same size on every system.
#[doc(hidden)]
pub fn run() -> ExitCode {
    match std::thread::Builder::new().stack_size(parallel::STACK_BYTES).spawn(cli::run) {
        Ok(thread) => thread.join().unwrap_or(ExitCode::FAILURE),
        Err(_) => cli::run(),
    }
}
