//! The whole jobs, and all reading from and writing to disk.

pub mod bank;
pub mod build;
pub mod check;
mod disk;
pub mod grade;
mod grid;
mod inbox;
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
