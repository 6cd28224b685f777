//! Finds the rows of one copy of a file in another.

use std::collections::VecDeque;
use std::hash::Hash;

use hashbrown::HashMap;

use super::placing::{Owner, written_code};
use super::work::Work;
use crate::intake::{Entry, Submission};
use crate::packet::{id_key, name_key};

/// What shows that two rows are one, surest first.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Unchanged,
    /// It has the same answers at the same time or on the same line, under another name or code.
    Answers,
    Signature,
    /// It is the same student's, however the name is written.
    Student,
}

#[derive(Clone, Copy)]
pub struct Pair {
    /// An index into the old rows.
    pub old: usize,
    pub likeness: Likeness,
}

/// All that says whose a row is, without what saving it again may change.
pub fn signature(row: &Submission) -> [String; 4] {
    [name_key(&row.name), id_key(&row.id), row.email.to_lowercase(), written_code(row)]
}

/// An answer, whichever way its column is read.
pub fn content((label, entry): (u32, Entry)) -> (u32, Entry) {
    match entry {
        Entry::Typed(text) | Entry::Copied(text) | Entry::Points(text) => (label, Entry::Typed(text)),
        Entry::Right | Entry::Missed | Entry::LeftBlank => (label, entry),
    }
}

pub fn answers(row: &Submission) -> Vec<(u32, Entry)> {
    let mut answers: Vec<_> = row.entries.iter().copied().map(content).collect();
    answers.sort_by_key(|(label, _)| *label);
    answers
}

fn time(row: &Submission) -> Option<u64> {
    row.when.map(|when| when.key())
}

/// For each new row, the old one that it takes the place of.
pub fn pair(old: &[&Work], new: &[&Work]) -> Vec<Option<Pair>> {
    let mut pairing = Pairing { old, new, pairs: vec![None; new.len()], is_taken: vec![false; old.len()] };
    pairing.by(Likeness::Unchanged, |row, _| Some((signature(row), time(row), answers(row))));
    pairing.by(Likeness::Answers, |row, _| {
        let position = time(row).ok_or(row.line);
        (!row.entries.is_empty()).then(|| (position, answers(row)))
    });
    pairing.by(Likeness::Signature, |row, _| Some((signature(row), time(row))));
    pairing.by(Likeness::Student, |row, owner| Some((owner?, time(row))));
    pairing.pairs
}

struct Pairing<'p, 'a> {
    old: &'p [&'p Work<'a>],
    new: &'p [&'p Work<'a>],
    pairs: Vec<Option<Pair>>,
    is_taken: Vec<bool>,
}

impl Pairing<'_, '_> {
    /// Pairs, in order, the rows that are still alone and have the same key.
    fn by<K: Hash + Eq>(&mut self, likeness: Likeness, key: impl Fn(&Submission, Option<Owner>) -> Option<K>) {
        let key_of = |work: &Work| key(work.submission()?, work.place.owner);
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::new();
        for old in (0..self.old.len()).filter(|old| !self.is_taken[*old]) {
            if let Some(key) = key_of(self.old[old]) {
                waiting.entry(key).or_default().push_back(old);
            }
        }
        for (new, pair) in self.new.iter().zip(&mut self.pairs).filter(|(_, pair)| pair.is_none()) {
            if let Some(old) = key_of(new).and_then(|key| waiting.get_mut(&key)?.pop_front()) {
                *pair = Some(Pair { old, likeness });
                self.is_taken[old] = true;
            }
        }
    }
}
