//! Gathers the answers and the notes of one text or table, whatever its layout.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::labels::PacketLabels;
use super::misses::{BLANK, Misses};
use super::note::{FileNote, FileNoteKind};
use super::settings::FileSettings;
use super::submission::{Entry, Submission, Text, Texts};
use crate::answer::Doubt;
use crate::base::table::Row;
use crate::packet::{NameColumns, name_key};

pub struct Collector<'a> {
    pub labels: &'a PacketLabels<'a>,
    /// Those of the students' names that are written with no space, as 李伟 is.
    pub unspaced_names: &'a HashSet<&'a str>,
    pub settings: &'a FileSettings,
    pub texts: &'a mut Texts,
    pub file: Arc<str>,
    pub notes: Vec<FileNote>,
}

/// One of the kinds of [`Entry`] that hold a text.
pub type EntryKind = fn(Text) -> Entry;

impl Collector<'_> {
    pub fn note(&mut self, line: usize, kind: FileNoteKind) {
        self.notes.push(FileNote { file: self.file.clone(), line, kind });
    }

    pub fn submission(&self, line: usize) -> Submission {
        Submission { file: self.file.clone(), line, ..Submission::default() }
    }

    /// A submission with a row's name, id and address.
    pub fn whose(&self, who: &NameColumns, row: &Row) -> Submission {
        let mut name = who.name(row);
        if !self.unspaced_names.is_empty()
            && let Some((first, last)) = name.split_once(' ')
        {
            // Which piece is the surname is not always plain.
            let joined = [format!("{last}{first}"), format!("{first}{last}")];
            name = joined.into_iter().find(|name| self.unspaced_names.contains(name.as_str())).unwrap_or(name);
        }
        Submission { name, id: who.id(row).into(), email: who.email(row).into(), ..self.submission(row.line) }
    }

    /// Adds what a cell or a line holds, unless it is empty.
    pub fn enter(&mut self, submission: &mut Submission, label: usize, text: &str, kind: EntryKind) {
        if text.is_empty() {
            return;
        }
        if self.is_contest_day() && self.says_blank(label, text) {
            submission.entries.push((label as u32, Entry::LeftBlank));
            return;
        }
        let text = self.texts.add(text);
        let entry = if self.settings.points { Entry::Points(text) } else { kind(text) };
        submission.entries.push((label as u32, entry));
    }

    /// In a contest a blank may score, so a paper with no answers is not an absence.
    pub fn is_contest_day(&self) -> bool {
        self.labels.record.is_contest() && !self.settings.ignores_blanks
    }

    /// The marker knows a dash for a blank, but not among points, nor where the options are words.
    fn says_blank(&self, label: usize, text: &str) -> bool {
        let is_dash = text.chars().all(|c| "-–—".contains(c));
        if is_dash {
            return self.settings.points || self.labels.has_options(label);
        }
        text.eq_ignore_ascii_case(BLANK) && !self.labels.has_key_with(BLANK)
    }

    /// Says that somebody handed a paper in, whatever is on it.
    pub fn hand_in(&self, submission: &mut Submission) {
        submission.is_handed_in = self.is_contest_day();
    }

    /// Fills in every question from a list of those that were missed, such as `2, 5-7, 9b`, and one
    /// of those that were left blank.
    pub fn enter_missed(&self, submission: &mut Submission, missed: &str, blank: &str) {
        let lists = if self.settings.ignores_blanks { Ok(Misses::plain(missed)) } else { Misses::split(missed, blank) };
        match lists.and_then(|lists| lists.entries(self.labels)) {
            Ok(entries) => submission.entries.extend((0..).zip(entries)),
            Err(word) => {
                submission.doubt = Some(Doubt::UnknownMiss(word.into()));
                submission.entries.extend((0..self.labels.all.len() as u32).map(|label| (label, Entry::Missed)));
            }
        }
    }

    /// Notes each of some timed rows that cannot be put before or after its student's previous one.
    pub fn note_unordered<'s>(&mut self, timed: impl Iterator<Item = &'s Submission>) {
        let mut previous = HashMap::new();
        for own in timed.filter(|own| !own.entries.is_empty() && !own.is_unsigned()) {
            let Some(other) = previous.insert(own.signature().map(name_key), own) else { continue };
            let order = own.when.zip(other.when).and_then(|(own, other)| own.compare(&other));
            if order.is_none() {
                self.note(own.line, FileNoteKind::Unordered(other.line));
            }
        }
    }
}
