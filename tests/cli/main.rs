//! Drives the binary as a teacher does. It is one test program, so that it is linked once.
#![allow(clippy::unwrap_used, reason = "helpers fail a test by panicking")]

mod answer_files;
mod bank;
mod browser;
mod build;
mod calls;
mod check;
mod choices;
mod classes;
mod contests;
mod corrections;
mod docs;
mod errors;
mod exports;
mod folder;
mod foreign_files;
mod format_1;
mod founding;
mod grade;
mod imports;
mod late_work;
mod limits;
mod printing;
mod progress;
mod rebuild;
mod regrade;
mod results;
mod rules;
mod safety;
mod scans;
mod school;
mod sheets;
mod strings;
mod tex;
