//! Builds a packet, or adds to one: draws the versions, renders every file, and only then writes them.

pub mod amend;
mod composer;
mod grid;
mod job;
mod look;
mod season;
mod sheet;
mod site;
#[cfg(test)]
mod tests;

pub use composer::{MakeSet, PreviewSheet, ShowAudience, packet_of};
pub use job::Build;
pub use look::Look;
pub use season::SeasonOf;
pub use site::{Built, Made};
pub(super) use site::{Printing, Site, key_grid};
