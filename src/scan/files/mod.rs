//! Opens what scanners and phones save.

mod archive;
mod fax;
mod kind;
mod pages;
mod pdf;
mod picture;
mod pixels;
mod tiff;

pub use archive::Archive;
pub use kind::{Kind, TELLING_BYTES};
pub(super) use pages::Pages;
pub(super) use picture::decode;
