//! Makes one set of answers out of all that was handed in under a student's name.

use std::cmp::Ordering;

use super::delivery::{Delivery, Submission};
use super::matching::Paper;
use crate::answer::Doubt;
use crate::base::diagnostic::shortened;
use crate::intake::{Entry, Text, Texts};

/// What a student gave for one question, and any reason not to mark it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Answer {
    pub entry: Entry,
    pub doubt: Option<Text>,
}

pub struct Merger<'a> {
    pub deliveries: &'a [Delivery],
    /// The labels that the versions print, and those on the sheet.
    pub labels: &'a [&'a crate::packet::Label],
    pub items: &'a [&'a crate::packet::Label],
    pub texts: &'a mut Texts,
    pub notes: &'a mut Vec<String>,
}

impl Merger<'_> {
    /// An answer for each of `slots`, which are the indexes of the paper's labels. A later run's
    /// answer takes the place of an earlier one, but a blank erases nothing. Two different answers
    /// in one run are for the teacher to choose between.
    pub fn answers(&mut self, paper: &Paper, counted: &[&Submission], slots: &[u32]) -> Vec<Answer> {
        let mut answers = vec![(Answer { entry: Entry::BLANK, doubt: None }, 0); slots.len()];
        let (mut conflict, mut replaced, is_quiz) = (false, false, counted.iter().any(|counted| counted.is_quiz()));
        for submission in counted {
            let (run, doubt) = (
                self.deliveries[submission.delivery].run,
                submission.doubt.as_ref().map(|doubt| self.texts.add(doubt)),
            );
            for drawn in &submission.drawn {
                let slot = slots.iter().position(|slot| *slot == drawn.label);
                slot.into_iter().for_each(|slot| {
                    answers[slot].0.doubt = drawn.doubt.as_ref().map(|why| self.texts.add(&why.to_string()))
                });
            }
            for &(label, entry) in &submission.entries {
                let own =
                    submission.drawn.iter().find(|drawn| drawn.label == label).and_then(|drawn| drawn.doubt.as_ref());
                let doubt = doubt.or(own.map(|why| self.texts.add(&why.to_string())));
                let name = if submission.is_quiz() { self.items } else { self.labels }[label as usize];
                // Points for a student who took the quiz go by the sheet's labels too.
                let item = || self.items.iter().position(|item| *item == name).map_or(u32::MAX, |item| item as u32);
                let label = if is_quiz && !submission.is_quiz() { item() } else { label };
                let Some(slot) = slots
                    .get(label as usize)
                    .filter(|slot| **slot == label)
                    .map(|_| label as usize)
                    .or_else(|| slots.iter().position(|slot| *slot == label))
                else {
                    if !matches!(entry, Entry::Right | Entry::Missed) {
                        self.notes.push(format!(
                            "{}: {}'s paper has no question {name}",
                            submission.origin(),
                            paper.student
                        ));
                    }
                    continue;
                };
                let (old, old_run) = answers[slot];
                let [was, now] = [old.entry, entry].map(|entry| self.texts.get(entry.text()));
                let is_same = old.entry == entry || (!now.is_empty() && was == now);
                // Points from the teacher overrule a list of misses in the same row.
                if old.entry == Entry::BLANK
                    || run > old_run
                    || (matches!(old.entry, Entry::Right | Entry::Missed) && !now.is_empty())
                {
                    replaced |= old.entry != Entry::BLANK && !is_same && run > old_run;
                    answers[slot] = (Answer { entry, doubt }, run);
                } else if !is_same {
                    let both = format!("{was} | {now}");
                    answers[slot].0 = Answer {
                        entry: Entry::Typed(self.texts.add(&both)),
                        doubt: Some(self.texts.add(&Doubt::SeveralAnswers.to_string())),
                    };
                    conflict = true;
                } else {
                    answers[slot].0.doubt = old.doubt.or(doubt);
                }
            }
        }
        let is_repeat = |pair: &[&Submission]| pair[0].file == pair[1].file && pair[0].entries == pair[1].entries;
        if conflict || replaced || counted.windows(2).any(is_repeat) {
            let origins =
                shortened(&counted.iter().map(|submission| submission.origin()).collect::<Vec<_>>().join("; "), 300);
            let outcome = if conflict {
                "where they differ, the mark is `review`"
            } else if replaced {
                "where they differ, the later file counts"
            } else {
                "they agree"
            };
            self.notes.push(format!("{} has answers in more than one place ({origins}); {outcome}", paper.student));
        }
        answers.into_iter().map(|(answer, _)| answer).collect()
    }

    /// The submissions that count, oldest run first: neither those in an earlier copy of a file, nor
    /// those with an earlier timestamp.
    pub fn counted<'p>(&mut self, paper: &'p Paper) -> Vec<&'p Submission> {
        let delivery = |submission: &Submission| &self.deliveries[submission.delivery];
        let is_replaced = |old: &Submission| {
            paper
                .submissions
                .iter()
                .map(delivery)
                .any(|new| new.origin == delivery(old).origin && new.run > delivery(old).run)
        };
        let mut all: Vec<&Submission> =
            paper.submissions.iter().filter(|old| !old.entries.is_empty() && !is_replaced(old)).collect();
        all.sort_by_key(|submission| delivery(submission).run);
        let later = |old: &Submission| {
            let is_later = |new: &&&Submission| {
                old.when.zip(new.when).and_then(|(old, new)| old.compare(&new)) == Some(Ordering::Less)
            };
            all.iter().rfind(is_later).copied()
        };
        let (resubmitted, kept): (Vec<&Submission>, Vec<_>) = all.iter().partition(|old| later(old).is_some());
        if let (false, Some(latest)) =
            (resubmitted.is_empty(), kept.iter().rfind(|submission| submission.when.is_some()))
        {
            self.notes.push(format!(
                "{} submitted {} times; the latest counts ({})",
                paper.student,
                resubmitted.len() + 1,
                latest.origin()
            ));
        }
        self.one_sitting(paper, kept)
    }

    /// Each attempt at a quiz has its own variants, so its answers mix with no others. The latest
    /// run's count, and within a run, a finished attempt's.
    fn one_sitting<'p>(&mut self, paper: &Paper, mut kept: Vec<&'p Submission>) -> Vec<&'p Submission> {
        let rank = |of: &&&Submission| (self.deliveries[of.delivery].run, of.is_quiz(), of.when.is_some());
        let (answered, before) = (kept.iter().filter(|submission| submission.has_answers()), kept.len());
        let Some(latest) = answered.max_by_key(rank).copied() else { return kept };
        kept.retain(|other| {
            std::ptr::eq(*other, latest) || !other.has_answers() || !(other.is_quiz() || latest.is_quiz())
        });
        if kept.len() < before {
            self.notes.push(format!(
                "{} has answers to the quiz and to another attempt or a paper; only {} counts",
                paper.student,
                latest.origin()
            ));
        }
        kept
    }
}
