//! What every other module stands on. Nothing here knows a packet, and of problems only `yaml` knows some keys' names.

pub mod budget;
pub mod bytes;
pub mod diagnostic;
pub mod digest;
pub mod document;
#[cfg(target_family = "wasm")]
pub mod errand;
pub mod parallel;
pub mod random;
pub mod stack;
pub mod stop;
pub mod table;
pub mod yaml;
