//! The whole jobs, and all reading from and writing to disk.

pub mod build;
pub mod check;
mod disk;
pub mod grade;
pub mod mark;
pub mod new;
pub mod schema;
pub mod solve;

pub use disk::find_problem;

/// Told how much of a job is done, out of how much.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);
