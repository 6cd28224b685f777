//! Where users' files are kept. A [`Store`] offers a few plain operations, and all else here is
//! built on those, so it works the same on a disk, in a browser and in memory.

#[cfg(target_family = "wasm")]
mod browser;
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

#[cfg(target_family = "wasm")]
pub use browser::Browser;
pub use commit::{Changes, Committed, Hold};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use failure::{failed, outside, shown};
pub use fenced::Fenced;
#[cfg(test)]
pub use memory::Memory;
pub use operations::{Kind, Stat, Store};
pub use packet_folder::PacketFolder;
pub use reading::{is_hidden, is_yaml};
#[cfg(any(test, target_family = "wasm"))]
pub use {commit::is_stage, operations::Durability};
