//! Puts a newer copy of a file in the place of the older. Corrections stay, and answers that have
//! not changed keep their place in time.

use std::cmp::Ordering;

use hashbrown::HashSet;

use super::concern::Concern;
use super::pairing::{Likeness, Pair, content, pair, signature};
use super::placing::Owner;
use super::work::{ReceivedRow, Revision, Work};
use crate::ledger::{Receipt, Tries};
use crate::packet::Label;

/// The column in which the app wrote corrected names before packets had a ledger.
const CORRECTED_COLUMN: &str = "corrected student";

/// The rows that count afterwards.
pub fn replace<'a>(old: Vec<Work<'a>>, mut new: Vec<Work<'a>>, receipt: &Receipt) -> Vec<Work<'a>> {
    let pairs = pair(&Vec::from_iter(&old), &Vec::from_iter(&new));
    let mut is_replaced = vec![false; old.len()];
    for (work, pair) in new.iter_mut().zip(pairs) {
        let Some(Pair { old: index, likeness }) = pair else { continue };
        is_replaced[index] = true;
        if keeps_its_place(&old[index], work, likeness) {
            work.place = old[index].place.clone();
            work.place.is_confirmed = true;
            work.place.concerns.retain(|concern| !matches!(concern, Concern::NotInNewerCopy { .. }));
        }
        if !receipt.before_ledger && work.place.owner == old[index].place.owner {
            keep_ages(&old[index], work);
        }
    }
    let owners: HashSet<Owner> = new.iter().filter_map(|work| work.place.owner).collect();
    let missing = old.into_iter().zip(is_replaced).filter(|(_, is_replaced)| !is_replaced).map(|(work, _)| work);
    let still_counts = |work: &Work| match work.place.owner {
        _ if work.is_blank() && !work.is_handed_in => false,
        Some(owner) => !owners.contains(&owner) || came_after(work, &new, receipt),
        None => false,
    };
    let mut kept: Vec<Work> = missing.filter(still_counts).collect();
    for work in &mut kept {
        let concern = Concern::NotInNewerCopy { name: work.written_name().into() };
        if !work.place.concerns.contains(&concern) {
            work.place.concerns.push(concern);
        }
    }
    kept.append(&mut new);
    kept
}

/// A correction stands until the teacher mends the name in the file itself.
fn keeps_its_place(old: &Work, new: &Work, likeness: Likeness) -> bool {
    let (Some(was), Some(now)) = (old.row(), new.row()) else { return false };
    let has_corrections = |row: ReceivedRow| row.receipt.map.iter().any(|(heading, _)| heading == CORRECTED_COLUMN);
    if has_corrections(was) && !now.receipt.before_ledger && likeness == Likeness::Answers {
        return true;
    }
    let is_plain = new.place.owner.is_some() && new.place.concerns.is_empty();
    old.place.is_confirmed && (!is_plain || signature(was.submission) == signature(now.submission))
}

fn keep_ages(old: &Work, new: &mut Work) {
    let (Some(was), Some(now)) = (old.submission(), new.submission()) else { return };
    for &(label, entry) in &now.entries {
        let mut earlier = was.entries.iter().copied().filter(|(own, _)| *own == label).map(content).peekable();
        let age = if earlier.peek().is_none() {
            new.age(label)
        } else if earlier.any(|earlier| earlier == content((label, entry))) {
            old.age(label)
        } else {
            Revision { step: new.step, ..old.age(label) }
        };
        if age.step != old.step {
            new.revisions.push(age);
        }
    }
    new.step = old.step;
}

/// Whether a row is missing only because the other file was downloaded before it came. From a file
/// of the same name, it was deleted.
fn came_after(work: &Work, new: &[Work], receipt: &Receipt) -> bool {
    let (Some(row), Some(when)) = (work.row(), work.when()) else { return false };
    let mut times = new.iter().filter_map(Work::when);
    row.receipt.name != receipt.name && times.all(|other| when.compare(&other) == Some(Ordering::Greater))
}

/// The places in time of the answers that were handed in again at a step. One that is unchanged keeps its own.
pub fn revised(earlier: &Work, answers: &[(Label, Tries)], step: usize) -> Vec<Revision> {
    let old_answers = earlier.online().unwrap_or_default();
    let revision = |(answer, label): (&(Label, Tries), u32)| {
        let Some(position) = old_answers.iter().position(|old| old.0 == answer.0) else {
            return Revision { label, filled: step, step };
        };
        let age = earlier.age(position as u32);
        Revision { label, filled: age.filled, step: if old_answers[position] == *answer { age.step } else { step } }
    };
    answers.iter().zip(0..).map(revision).collect()
}
