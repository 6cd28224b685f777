//! The whole jobs, and all reading from and writing to disk.

pub mod build;
pub mod check;
mod disk;
pub mod grade;
pub mod mark;
pub mod new;
pub mod schema;
pub mod solve;
