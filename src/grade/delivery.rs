//! The files that were given to `grade`, and all that they hold.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::Result;
use crate::intake::{self, Reading, Texts};
use crate::packet::Record;

/// One file that was given to `grade`, and how to read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Delivery {
    /// Its path as it was given.
    pub name: String,
    /// The same for every copy of one file.
    pub origin: String,
    /// Later runs have larger numbers.
    pub run: usize,
    /// Its cells hold points, not answers.
    pub points: bool,
    /// Headings, and what their columns hold.
    pub map: Vec<(String, String)>,
    /// The name of the copy that is kept.
    pub copy: String,
}

/// A submission, with the index of its delivery and any doubt about it.
#[derive(Default)]
pub struct Submission {
    read: intake::Submission,
    pub delivery: usize,
    pub doubt: Option<String>,
}

impl Deref for Submission {
    type Target = intake::Submission;

    fn deref(&self) -> &Self::Target {
        &self.read
    }
}

impl DerefMut for Submission {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.read
    }
}

#[derive(Default)]
pub struct HandedIn {
    pub deliveries: Vec<Delivery>,
    pub submissions: Vec<Submission>,
    pub texts: Texts,
    pub notes: Vec<String>,
}

pub struct Reader<'a> {
    files: intake::Reader<'a>,
    handed: HandedIn,
}

impl<'a> Reader<'a> {
    pub fn new(record: &'a Record) -> Self {
        Self { files: intake::Reader::new(record), handed: HandedIn::default() }
    }

    pub fn finish(self) -> HandedIn {
        HandedIn { texts: self.files.into_texts(), ..self.handed }
    }

    pub fn notes(&mut self) -> &mut Vec<String> {
        &mut self.handed.notes
    }

    pub fn read(&mut self, delivery: Delivery, bytes: &[u8]) -> Result<()> {
        let reading = Reading { points: delivery.points, map: delivery.map.clone() };
        let contents = self.files.read(&delivery.name, bytes, &reading)?;
        for read in contents.submissions {
            let doubt = read.doubt.as_ref().map(ToString::to_string);
            self.handed.submissions.push(Submission { read, delivery: self.handed.deliveries.len(), doubt });
        }
        self.handed.notes.extend(contents.notes.iter().map(ToString::to_string));
        self.handed.deliveries.push(delivery);
        Ok(())
    }
}
