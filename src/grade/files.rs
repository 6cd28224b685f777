//! What the received files hold.

use hashbrown::HashMap;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::intake::{Contents, FileNote, FileNoteKind, FileSettings, Reader};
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
        let reading =
            FileSettings { points: receipt.points, map: receipt.map.clone(), ignores_blanks: !receipt.reads_blanks };
        let contents = self.reader.read(&receipt.name, bytes, &reading);
        self.contents.insert(receipt.file, or_noted(&receipt.name, contents));
    }
}

pub fn or_noted(name: &str, contents: Result<Contents>) -> Contents {
    let unreadable = |error: &Diagnostic| FileNote {
        file: name.into(),
        line: 0,
        kind: FileNoteKind::Unreadable(error.message().into()),
    };
    contents.unwrap_or_else(|error| Contents { notes: vec![unreadable(&error)], ..Contents::default() })
}
