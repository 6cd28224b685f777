//! Where users' files are kept. A [`Store`] offers a few plain operations, and all else here is
//! built on those, so it works the same on a disk and in memory.

mod commit;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod failure;
mod fenced;
#[cfg(test)]
mod memory;
mod operations;
mod packet_folder;
mod reading;
#[cfg(test)]
mod tests;

pub use commit::{Changes, Committed, Hold};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use failure::{failed, outside, shown};
pub use fenced::Fenced;
#[cfg(test)]
pub use memory::Memory;
pub use operations::{Kind, Stat, Store};
pub use packet_folder::PacketFolder;
