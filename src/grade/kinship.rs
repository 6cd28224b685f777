//! Tells a newer copy of a file from other work, by what it holds. A name alone decides nothing:
//! every download has a new one, and every student's file may have the same.

use std::path::Path;

use indexmap::IndexMap;

use super::pairing::{Likeness, Pair, answers, pair, signature};
use super::pile::Pile;
use super::placing::Owner;
use super::work::Work;
use crate::base::diagnostic::closest;
use crate::intake::{Contents, Entry, Submission};
use crate::ledger::Receipt;
use crate::packet::name_key;

/// What a new file is to those that came before, each given by its latest copy.
#[derive(Clone, Copy)]
pub enum Kinship<'a> {
    Same(&'a Receipt),
    EarlierCopy(&'a Receipt),
    NewerCopy(&'a Receipt),
    /// Other work, in a table that has an earlier one's name.
    Namesake,
    Stranger,
}

/// How a new file's rows compare with those of an earlier source. Blank rows prove nothing.
#[derive(Default)]
struct Evidence {
    unchanged: usize,
    /// Those that keep most of their answers, or have had their name mended.
    edited: usize,
    /// Of both of those, the ones that have the same timestamp.
    timed: usize,
    /// Those with other answers.
    different: usize,
    cleared: usize,
    /// The earlier source's rows, and how many of them are gone.
    earlier: usize,
    missing: usize,
    /// The new file's rows that have answers.
    answered: usize,
}

fn file_name(receipt: &Receipt) -> String {
    Path::new(&receipt.name).file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl<'a> Pile<'a> {
    /// `receipt` is the one that the file would get as other work.
    pub fn kinship(&mut self, receipt: &'a Receipt, contents: &'a Contents) -> Kinship<'a> {
        if self.sources.is_empty() {
            return Kinship::Stranger;
        }
        let new = self.rows(receipt, contents, usize::MAX - 1);
        let new = Vec::from_iter(&new);
        let mut by_source: IndexMap<usize, Vec<&Work>> =
            self.sources.keys().map(|source| (*source, Vec::new())).collect();
        for work in &self.work {
            if let Some(rows) = work.source().and_then(|source| by_source.get_mut(&source)) {
                rows.push(work);
            }
        }
        let is_table = !contents.headings.is_empty() || new.len() > 1;
        let mut best: Option<(usize, &Receipt)> = None;
        let mut has_namesake = false;
        for (source, old) in by_source.iter().rev() {
            let copies = &self.sources[source];
            let Some(&(latest, held)) = copies.last() else { continue };
            let has_its_name = file_name(latest) == file_name(receipt);
            if is_same(latest, held, receipt, contents) {
                return Kinship::Same(latest);
            }
            // Under the latest copy's own name, it is that file with an edit taken back.
            let is_earlier = copies.iter().any(|(earlier, held)| is_same(earlier, held, receipt, contents));
            if is_earlier && latest.name != receipt.name {
                return Kinship::EarlierCopy(latest);
            }
            let evidence = Evidence::of(old, &new);
            let is_read_anew = !latest.reads_blanks && is_same_file(latest, held, receipt, contents);
            let is_copy = is_earlier
                || is_read_anew
                || (held.submissions.is_empty() && latest.name == receipt.name)
                || (is_table && evidence.shows_a_copy(has_its_name))
                || (!is_table && has_its_name && evidence.shows_a_mended_signature(old, &new));
            let weight = 2 * evidence.unchanged + evidence.edited;
            if is_copy && best.is_none_or(|(most, _)| weight > most) {
                best = Some((weight, latest));
            }
            // This file has since held other work by the same student, so going back to what it held
            // before is news.
            let is_overlapping = evidence.different + evidence.edited + evidence.cleared > 0;
            if has_its_name && is_overlapping && !is_copy {
                has_namesake = true;
                if latest.name == receipt.name && !is_table {
                    break;
                }
            }
        }
        match best {
            Some((_, latest)) => Kinship::NewerCopy(latest),
            None if has_namesake && is_table => Kinship::Namesake,
            None => Kinship::Stranger,
        }
    }
}

/// Whether it is the same file, and says no more than when an earlier release read it.
fn is_same(earlier: &Receipt, held: &Contents, receipt: &Receipt, contents: &Contents) -> bool {
    is_same_file(earlier, held, receipt, contents)
        && (earlier.reads_blanks || held.submissions.iter().map(blanks).eq(contents.submissions.iter().map(blanks)))
}

/// Whether it has the same bytes and settings. A file's name may say whose it is.
fn is_same_file(earlier: &Receipt, held: &Contents, receipt: &Receipt, contents: &Contents) -> bool {
    let signatures = |contents: &Contents| Vec::from_iter(contents.submissions.iter().map(signature));
    earlier.digest() == receipt.digest()
        && earlier.points == receipt.points
        && earlier.map == receipt.map
        && signatures(held) == signatures(contents)
}

/// What an earlier release did not read of a row: whether it is a blank paper, and how many blanks it lists.
fn blanks(row: &Submission) -> (bool, usize) {
    let listed = row.entries.iter().filter(|(_, entry)| *entry == Entry::LeftBlank);
    (row.is_handed_in && row.entries.is_empty(), listed.count())
}

impl Evidence {
    fn of(old: &[&Work], new: &[&Work]) -> Self {
        let earlier = old.iter().filter(|work| !work.is_blank()).count();
        let answered = new.iter().filter(|work| !work.is_blank()).count();
        let mut evidence = Self { earlier, missing: earlier, answered, ..Self::default() };
        for (work, pair) in new.iter().zip(pair(old, new)) {
            if let Some(Pair { old: index, likeness }) = pair
                && !old[index].is_blank()
            {
                evidence.add(old[index], work, likeness);
            }
        }
        evidence
    }

    fn add(&mut self, old: &Work, new: &Work, likeness: Likeness) {
        let (Some(was), Some(now)) = (old.submission(), new.submission()) else { return };
        let is_edited = match likeness {
            // Two students may well give the same answers.
            Likeness::Answers if old.place.owner != new.place.owner && !is_mended(old, new) => return,
            Likeness::Unchanged | Likeness::Answers => true,
            Likeness::Signature | Likeness::Student => keeps_most(was, now),
        };
        self.missing -= 1;
        if likeness == Likeness::Unchanged {
            self.unchanged += 1;
        } else if is_edited {
            self.edited += 1;
        } else if new.is_blank() {
            self.cleared += 1;
        } else {
            self.different += 1;
        }
        self.timed += usize::from(is_edited && was.when.is_some());
    }

    fn shows_a_copy(&self, has_its_name: bool) -> bool {
        let alike = self.unchanged + self.edited;
        let has_most_rows = 2 * self.missing <= self.earlier;
        let is_emptied = self.answered == 0 && self.cleared > 0;
        if self.timed > 0 {
            true
        } else if has_its_name {
            has_most_rows && (self.unchanged > 0 || (alike > 0 && alike >= self.different) || is_emptied)
        } else {
            has_most_rows && (self.unchanged > 0 || alike > 1) && alike >= self.different
        }
    }

    /// A student's own file is a copy only with the very same answers. Any other is further work.
    fn shows_a_mended_signature(&self, old: &[&Work], new: &[&Work]) -> bool {
        let all_answers = |all: &[&Work]| Vec::from_iter(all.iter().filter_map(|work| work.submission()).map(answers));
        self.unchanged + self.edited == 1 && all_answers(old) == all_answers(new)
    }
}

fn keeps_most(was: &Submission, now: &Submission) -> bool {
    let now = answers(now);
    let kept = answers(was).iter().filter(|answer| now.contains(answer)).count();
    2 * kept >= was.entries.len()
}

/// Whether a row that had no certain student now has one, of much the same name.
fn is_mended(old: &Work, new: &Work) -> bool {
    let is_plain = |work: &Work| matches!(work.place.owner, Some(Owner::Enrolled(_))) && !work.is_held();
    if (is_plain(old) && !old.place.is_confirmed) || (!is_plain(new) && old.place.owner.is_some()) {
        return false;
    }
    let was = name_key(old.written_name());
    let now = name_key(new.written_name());
    // A text with no name in it goes by its file's.
    let stem = old.row().and_then(|row| Path::new(&row.receipt.name).file_stem()).unwrap_or_default();
    was.is_empty()
        || was == name_key(&stem.to_string_lossy().replace(['_', '.'], " "))
        || closest(&was, [&now]).is_some()
        || was.split(' ').all(|word| now.split(' ').any(|own| own == word))
}
