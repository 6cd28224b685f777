//! The pages of one file.

use super::kind::Kind;
use super::picture::decode;
use super::{pdf, tiff};
use crate::scan::raster::Raster;

/// A file whose pages have been counted. Each becomes pixels only when it is asked for.
pub enum Pages {
    Pdf(hayro::hayro_syntax::Pdf),
    Tiff { bytes: Vec<u8>, count: usize },
    Picture(Vec<u8>),
}

impl Pages {
    /// The error says why not.
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        match Kind::of(&bytes) {
            Some(Kind::Pdf) => pdf::open(bytes).map(Self::Pdf),
            Some(Kind::Tiff) => tiff::count(&bytes).map(|count| Self::Tiff { bytes, count }),
            _ => Ok(Self::Picture(bytes)),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Pdf(pdf) => pdf.pages().len(),
            Self::Tiff { count, .. } => *count,
            Self::Picture(_) => 1,
        }
    }

    /// In grey. The error says why not.
    pub fn page(&self, index: usize) -> Result<Raster, String> {
        match self {
            Self::Pdf(pdf) => pdf::page(&pdf.pages()[index]),
            Self::Tiff { bytes, .. } => tiff::page(bytes, index),
            Self::Picture(bytes) => decode(bytes),
        }
    }
}
