//! Stands in for `reader` in a browser, where that is a module of its own.

use std::cell::RefCell;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::geometry::{PrintedPage, Prints};
use super::pipeline::Sighting;
use super::reader;
use crate::base::bytes::Bytes;
use crate::base::errand::{self, Errand};

thread_local! {
    /// In the reader's module: the files that have been opened, by their numbers.
    static FILES: RefCell<Vec<Option<reader::ScanFile>>> = RefCell::default();
}

#[derive(Serialize, Deserialize)]
pub enum Scanning {
    Open { bytes: Bytes, prints: Arc<Prints> },
    Look { file: usize, index: usize },
    Close { file: usize },
    ReadAs { jpeg: Bytes, printings: Vec<PrintedPage> },
}

/// Each request fills what it is about.
#[derive(Default, Serialize, Deserialize)]
pub struct Seen {
    file: usize,
    count: usize,
    sightings: Vec<Sighting>,
}

impl Errand for Scanning {
    const MODULE: &str = "reader";
    type Reply = Result<Seen, String>;

    fn run(self) -> Self::Reply {
        let mut seen = Seen::default();
        FILES.with_borrow_mut(|files| {
            match self {
                Self::Open { bytes, prints } => {
                    let opened = reader::ScanFile::open(bytes.0, prints)?;
                    seen.file = files.len();
                    seen.count = opened.count();
                    files.push(Some(opened));
                }
                Self::Look { file, index } => {
                    seen.sightings = files[file].as_ref().ok_or("it was closed")?.look_at(index)?;
                }
                Self::Close { file } => files[file] = None,
                Self::ReadAs { jpeg, printings } => {
                    seen.sightings.push(reader::read_picture_as(&jpeg.0, &Vec::from_iter(&printings))?);
                }
            }
            Ok(seen)
        })
    }
}

fn send(work: &Scanning) -> Result<Seen, String> {
    errand::send(work).map_err(|error| error.message().to_owned())?
}

pub struct ScanFile {
    number: usize,
    count: usize,
}

impl ScanFile {
    pub fn open(bytes: Vec<u8>, prints: Arc<Prints>) -> Result<Self, String> {
        let seen = send(&Scanning::Open { bytes: Bytes(bytes), prints })?;
        Ok(Self { number: seen.file, count: seen.count })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn look_at(&self, index: usize) -> Result<Vec<Sighting>, String> {
        Ok(send(&Scanning::Look { file: self.number, index })?.sightings)
    }
}

impl Drop for ScanFile {
    fn drop(&mut self) {
        // What is not closed only takes up memory.
        let _ = send(&Scanning::Close { file: self.number });
    }
}

pub fn read_picture_as(jpeg: &[u8], printings: &[&PrintedPage]) -> Result<Sighting, String> {
    let printings = printings.iter().copied().cloned().collect();
    let mut seen = send(&Scanning::ReadAs { jpeg: Bytes(jpeg.to_vec()), printings })?;
    seen.sightings.pop().ok_or_else(|| "nothing was seen".into())
}
