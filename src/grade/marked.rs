//! An answer with its mark.

use std::sync::Arc;

use super::crop::Crop;
use super::slots::Slot;
use crate::answer::{Doubt, Reason, Verdict};
use crate::base::digest::digest;
use crate::mark::Mark;
use crate::number::Rational;

/// All students who gave the same answer on the same version share one, unless it was scanned.
#[derive(Clone)]
pub struct Marked<'r> {
    pub slot: Slot<'r>,
    pub given: String,
    pub mark: Mark,
    /// Its verdict depends on whose it is, so a decision on it is for that student alone.
    pub personal: bool,
    /// The teacher marked it on paper, and did not type the answer.
    pub on_paper: bool,
    /// Points that the teacher set, in place of what the verdict earns.
    pub awarded: Option<Rational>,
    /// The number of the decision that set its mark.
    pub decided_by: Option<usize>,
    pub dropped: bool,
    pub crop: Option<Arc<Crop>>,
    /// `given` is only a guess at some writing. A decision on the mark does not change that.
    pub is_guess: bool,
}

impl Marked<'_> {
    pub fn worth(&self) -> Rational {
        if self.dropped { Rational::ZERO } else { self.slot.asked.points.clone() }
    }

    pub fn points(&self) -> Rational {
        match (self.mark.verdict, &self.awarded) {
            _ if self.dropped => Rational::ZERO,
            (_, Some(points)) => points.clone(),
            (Verdict::Blank, _) => self.slot.asked.blank.clone(),
            (Verdict::Wrong | Verdict::Form, _) if self.mark.share.is_zero() => self.slot.asked.wrong.clone(),
            _ => &self.mark.share * &self.slot.asked.points,
        }
    }

    pub fn is_pending(&self) -> bool {
        self.mark.verdict == Verdict::Review && !self.dropped
    }

    /// It waits for the teacher to say whose it is, or which paper it answers.
    pub fn is_held(&self) -> bool {
        use Doubt::{OtherPacket, OtherVersion, WhichPaper, WhichStudent};
        matches!(self.mark.reason, Reason::Doubt(OtherVersion { .. } | OtherPacket(_) | WhichPaper | WhichStudent(..)))
    }

    /// Whether `given` is what the student wrote.
    pub fn is_quoted(&self) -> bool {
        !self.on_paper && !self.is_guess
    }

    /// What the teacher wrote with their decision.
    pub fn note(&self) -> &str {
        if let Reason::Note(note) = &self.mark.reason { note } else { "" }
    }

    /// Its id, as one of a student's marks.
    pub fn id_for(&self, student: &str) -> String {
        self.id(if self.personal { student } else { "" })
    }

    /// Names this answer to this instance in the review list. `student` is whose it is, if it is
    /// personal. Decisions keep these ids, so how they are made must never change.
    pub fn id(&self, student: &str) -> String {
        if let Some(crop) = &self.crop {
            return crop.id.clone();
        }
        let asked = self.slot.asked;
        // An apostrophe stands as it is.
        let escaped = |option: &String| {
            option
                .split('\'')
                .map(|piece| piece.chars().flat_map(char::escape_debug).collect())
                .collect::<Vec<String>>()
        };
        let options = Vec::from_iter(asked.options.iter().map(|option| format!("\"{}\"", escaped(option).join("'"))));
        let named = format!("{}\n{}\n[{}]\n{}\n{student}", asked.instance, asked.part, options.join(", "), self.given);
        format!("r{}", digest(named, 5))
    }
}
