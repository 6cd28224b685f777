//! Chooses which of a student's work counts: one paper, and one attempt from each file.

use std::cmp::Ordering;

use super::concern::Concern;
use super::note::Note;
use super::pairing::answers;
use super::work::Work;

pub struct PaperSat<'w, 'a> {
    pub version: usize,
    /// The work on that version.
    pub work: Vec<&'w Work<'a>>,
    /// There are answers to another version too.
    pub has_rival: bool,
}

/// `all` is one student's work, oldest first. Versions are in the order that they were issued, and
/// the latest one answered counts.
pub fn paper_sat<'w, 'a>(issued: usize, all: &[&'w Work<'a>]) -> PaperSat<'w, 'a> {
    let mut paper = PaperSat { version: issued, work: Vec::new(), has_rival: false };
    for &work in all {
        let version = work.place.version.unwrap_or(paper.version);
        if version == paper.version {
            paper.work.push(work);
            continue;
        }
        let is_answered = paper.work.iter().any(|earlier| !earlier.is_blank() && !earlier.is_held());
        let replaces = if work.is_blank() {
            work.shows_presence() && !is_answered
        } else {
            paper.has_rival |= is_answered;
            !is_answered || version > paper.version
        };
        if replaces {
            paper.version = version;
            paper.work = vec![work];
        }
    }
    paper
}

fn is_before(one: &Work, other: &Work) -> bool {
    one.when().zip(other.when()).and_then(|(one, other)| one.compare(&other)) == Some(Ordering::Less)
}

/// The work on a paper that is not blank, and that no later attempt has replaced.
pub fn counted<'w, 'a>(paper: &[&'w Work<'a>], name: &str, notes: &mut Vec<Note>) -> Vec<&'w Work<'a>> {
    let (blank, answered): (Vec<&Work>, Vec<&Work>) = paper.iter().partition(|work| work.is_blank());
    let is_latest = |blank: &&&Work| !answered.is_empty() && answered.iter().all(|work| is_before(work, blank));
    if let Some(later) = blank.iter().rfind(is_latest) {
        notes.push(Note::Row { origin: later.origin(), concern: Concern::LaterAndBlank { name: name.into() } });
    }
    if answered.len() < 2 {
        return answered;
    }
    let latest = latest_rows(&answered, name, notes);
    one_attempt(latest, name, notes)
}

/// Where one file has two timed rows, the later counts.
fn latest_rows<'w, 'a>(all: &[&'w Work<'a>], name: &str, notes: &mut Vec<Note>) -> Vec<&'w Work<'a>> {
    let replaces = |new: &Work, old: &Work| new.source() == old.source() && is_before(old, new) && !new.is_held();
    let (replaced, mut kept): (Vec<&Work>, Vec<&Work>) =
        all.iter().partition(|old| all.iter().any(|new| replaces(new, old)));
    // An earlier download that came with the later one has the replaced row too.
    let is_twin = |one: &Work, other: &Work| {
        one.source() != other.source()
            && one.when() == other.when()
            && one.submission().map(answers) == other.submission().map(answers)
    };
    kept.retain(|work| !replaced.iter().any(|old| is_twin(work, old)));
    if let Some(latest) = kept.iter().rfind(|new| replaced.iter().any(|old| replaces(new, old))) {
        notes.push(Note::Resubmitted { name: name.into(), times: replaced.len() + 1, latest: latest.origin() });
    }
    kept
}

/// Each attempt at a quiz has its own variants, so its answers mix with no others. The latest
/// counts, and among those that came together, a finished attempt.
fn one_attempt<'w, 'a>(mut all: Vec<&'w Work<'a>>, name: &str, notes: &mut Vec<Note>) -> Vec<&'w Work<'a>> {
    let is_outdone = |old: &Work| all.iter().any(|new| new.has_answers() && !new.is_held() && is_before(old, new));
    let rank = |work: &&Work| (!work.is_held(), work.latest_step(), work.is_quiz(), work.when().is_some());
    let answered = all.iter().copied().filter(|work| work.has_answers() && !is_outdone(work));
    let Some(latest) = answered.max_by_key(rank) else { return all };
    let before = all.len();
    all.retain(|other| std::ptr::eq(*other, latest) || !other.has_answers() || !(other.is_quiz() || latest.is_quiz()));
    if all.len() < before {
        notes.push(Note::SeveralSittings { name: name.into(), counted: latest.origin() });
    }
    all
}
