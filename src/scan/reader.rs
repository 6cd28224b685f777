//! Reads the pages of a file, or one picture again.

use std::sync::Arc;

use super::files::{Pages, decode};
use super::geometry::{PrintedPage, Prints};
use super::pipeline::{Sighting, look_at, read_as};

/// A file whose pages have been counted. Here and below, an error says why not.
pub struct ScanFile {
    pages: Pages,
    prints: Arc<Prints>,
}

impl ScanFile {
    pub fn open(bytes: Vec<u8>, prints: Arc<Prints>) -> Result<Self, String> {
        Ok(Self { pages: Pages::open(bytes)?, prints })
    }

    pub fn count(&self) -> usize {
        self.pages.count()
    }

    /// One for each printed page in the file's page at an index.
    pub fn look_at(&self, index: usize) -> Result<Vec<Sighting>, String> {
        Ok(look_at(&self.pages.page(index)?, &self.prints))
    }
}

/// Reads a picture as one of some printings of a page, whatever its code.
pub fn read_picture_as(jpeg: &[u8], printings: &[&PrintedPage]) -> Result<Sighting, String> {
    read_as(&decode(jpeg)?, printings).ok_or_else(|| "that page has no answers".into())
}
