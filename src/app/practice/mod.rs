//! Practice links: a sheet that travels in an address, and is drawn and marked on the student's own device.

mod exercise;
mod link;
#[cfg(test)]
mod tests;

pub use exercise::Practise;
pub use link::MakePracticeLink;
