//! From pixels to readings. It knows the printed geometry, and no problem and no key.
#![allow(clippy::float_arithmetic, reason = "it measures ink, and decides no key")]

mod align;
mod boxes;
mod bubble_ink;
mod bubbles;
pub mod code;
mod corners;
mod fields;
pub mod files;
mod flat;
mod geometry;
mod glyph;
mod ink;
mod locate;
mod net;
mod outline;
mod pipeline;
mod projection;
mod raster;
mod reader;
mod reading;
#[cfg(target_family = "wasm")]
mod remote;
mod samples;
mod stray;
mod strip;

pub use geometry::{Bounds, Field, PrintedPage, Prints};
pub use pipeline::Sighting;
#[cfg(not(target_family = "wasm"))]
pub use reader::{ScanFile, read_picture_as};
pub use reading::{Found, PageReading, Reading};
#[cfg(target_family = "wasm")]
pub use remote::{ScanFile, Scanning, read_picture_as};
#[cfg(feature = "pdf")]
pub use {
    geometry::{FieldKind, Spot},
    stray::NEAR_MM,
};
