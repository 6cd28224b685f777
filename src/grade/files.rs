//! What the received files hold.

use hashbrown::HashMap;

use crate::base::diagnostic::Result;
use crate::intake::{Contents, FileNote, FileSettings, Reader};
use crate::ledger::Receipt;
use crate::packet::Record;

pub struct ReceivedFiles<'r> {
    pub reader: Reader<'r>,
    /// By the numbers of their receipts.
    pub contents: HashMap<usize, Contents>,
}

impl<'r> ReceivedFiles<'r> {
    pub fn new(record: &'r Record) -> Self {
        Self { reader: Reader::new(record), contents: HashMap::new() }
    }

    /// A file that cannot be read holds only a note of that, so that it does not hold up the class.
    pub fn add(&mut self, receipt: &Receipt, bytes: &[u8]) {
        let settings =
            FileSettings { points: receipt.points, map: receipt.map.clone(), ignores_blanks: !receipt.reads_blanks };
        let contents = self.reader.read(&receipt.name, bytes, &settings);
        self.contents.insert(receipt.file, or_noted(&receipt.name, contents));
    }
}

pub fn or_noted(name: &str, contents: Result<Contents>) -> Contents {
    contents.unwrap_or_else(|error| Contents { notes: vec![FileNote::unreadable(name, &error)], ..Contents::default() })
}
