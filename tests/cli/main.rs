//! Drives the binary as a teacher does. It is one test program, so that it is linked once.
#![allow(clippy::unwrap_used, reason = "helpers fail a test by panicking")]

mod browser;
mod build;
mod check;
mod choices;
mod docs;
mod errors;
mod folder;
mod founding;
mod grade;
mod printing;
mod rebuild;
mod rules;
mod sheets;
mod tex;
