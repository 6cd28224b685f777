//! Setwright makes problem sets from rules, and grades them.
//!
//! Its interface is the command line and the file formats, so every module is private.
//! docs/architecture.md gives the order in which they build on each other.

// The jobs and the stores that only the command line and the server use compile for WebAssembly too.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod algebra;
mod answer;
mod app;
mod base;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod expr;
mod figure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grade;
mod import;
mod intake;
mod language;
mod ledger;
mod mark;
mod number;
mod online;
mod packet;
mod page;
mod problem;
mod render;
mod scan;
mod solver;
mod store;
mod text;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub mod wasm;
#[cfg(not(target_family = "wasm"))]
mod web;

/// Runs the command line, on a thread whose stack is the same size on every system.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    match std::thread::Builder::new().stack_size(base::parallel::STACK_BYTES).spawn(cli::run) {
        Ok(thread) => thread.join().unwrap_or(std::process::ExitCode::FAILURE),
        Err(_) => cli::run(),
    }
}
