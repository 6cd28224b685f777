//! `online/journal.jsonl`: a line with the format, then a line for each entry.

use serde::{Deserialize, Serialize};

use super::collection::Collection;
use super::entry::Entry;
use crate::base::diagnostic::{Result, error, other_format};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Header {
    Format(u64),
}

impl Collection {
    /// A line that a kill or a power cut broke off was never acknowledged, and is passed over.
    pub fn read(name: &str, journal: &[u8]) -> Result<Self> {
        let mut collection = Self::default();
        for (line, number) in journal.split(|byte| *byte == b'\n').zip(1..) {
            let why = match serde_json::from_slice::<Entry>(line) {
                Ok(entry) => {
                    collection.apply(entry);
                    continue;
                }
                Err(why) => why,
            };
            match serde_json::from_slice(line) {
                Ok(Header::Format(FORMAT)) => {}
                Ok(Header::Format(other)) => {
                    return Err(other_format(name, other, FORMAT));
                }
                Err(as_header) if why.is_eof() || as_header.is_eof() || line.contains(&0) => {}
                Err(_) => {
                    return Err(error!("line {number} of {name} is damaged")
                        .hint("restore the file from a copy, or delete that line"));
                }
            }
        }
        Ok(collection)
    }

    /// What to append to a journal of so many bytes, for the entries that were added since the last time.
    pub fn take_unwritten(&mut self, journal_bytes: u64) -> Vec<u8> {
        if self.unwritten.is_empty() {
            return Vec::new();
        }
        let header = (journal_bytes == 0).then(|| serde_json::to_string(&Header::Format(FORMAT)));
        // Each line starts with its break, so that none joins one that was broken off.
        let lines = self.unwritten.drain(..).map(|entry| serde_json::to_string(&entry).map(|line| format!("\n{line}")));
        header.into_iter().chain(lines).flatten().collect::<String>().into()
    }
}
