//! What a teacher should know beside the marks.

use std::fmt;

use super::concern::Concern;
use super::page_issue::PageIssue;
use crate::answer::KeyDoubt;
use crate::base::diagnostic::{counted, listed, shortened};
use crate::intake::FileNote;
use crate::ledger::Ruling;
use crate::number::Rational;
use crate::packet::Label;

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    File(FileNote),
    Row {
        origin: String,
        concern: Concern,
    },
    Page(PageIssue),

    // About a student.
    SeveralPapers {
        name: String,
        counted: String,
    },
    Resubmitted {
        name: String,
        times: usize,
        latest: String,
    },
    SeveralSittings {
        name: String,
        counted: String,
    },
    SeveralPlaces {
        name: String,
        origins: Vec<String>,
        overlap: Overlap,
    },
    /// A paper was handed in with no answers.
    AllBlank {
        name: String,
        origin: String,
    },
    Absent {
        names: Vec<String>,
        /// One who handed in a blank paper would have points.
        blanks_score: bool,
    },
    /// All of their work waits for the teacher to say whose it is, or which paper it answers.
    Held(Vec<String>),
    /// They have typed answers online, which do not count yet.
    NotHandedIn(Vec<String>),

    // About the keys and the decisions.
    KeyInDoubt(KeyDoubt),
    NoRightOption {
        label: Label,
        code: String,
    },
    Unused {
        number: usize,
        about: String,
        why: Unused,
    },

    // About the step that was just taken, and the folder.
    NewerCopy {
        name: String,
        of: String,
    },
    EarlierCopy {
        name: String,
        of: String,
    },
    NoCopy {
        name: String,
    },
    ScannedBefore {
        name: String,
        of: String,
    },
    PagesRead {
        all: usize,
        blank: usize,
    },
    DecisionsAdded(usize),
    DecisionsRetracted(usize),
    DecisionsRestored,
    ConflictCopy {
        name: String,
        has_decisions: bool,
    },
    Rekeyed {
        problem: String,
        keys: usize,
    },
    RetryRekeyed {
        folder: String,
    },
    NothingMended,
    Undone(String),
    SolutionsHeldBack,
}

/// How a student's answers in several places compare. The last says most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Overlap {
    Agree,
    LaterCounts,
    Conflict,
}

/// Why a decision changes no mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Unused {
    NoStudent(String),
    NoAnswer,
    /// It was made for a blank.
    AnsweredSince,
    OutOfRange {
        ruling: Ruling,
        worth: Rational,
    },
}

impl Note {
    /// What to do about it in a file or on the command line.
    fn remedy(&self) -> Option<String> {
        match self {
            Self::Row { concern, .. } => concern.remedy(),
            Self::Page(issue) => Some(issue.remedy()),
            Self::Absent { blanks_score: true, .. } => {
                Some("for a paper that was handed in blank, type `blank` in one of its cells".into())
            }
            Self::NotHandedIn(_) => Some("`setwright collect DIR --close` takes them in".into()),
            Self::NewerCopy { .. } => Some("if it is not, `--undo` this and give it again with `--apart`".into()),
            Self::EarlierCopy { .. } => Some("add `--apart` to count it as new work".into()),
            Self::NoCopy { .. } => Some("`--withdraw` takes the earlier one out".into()),
            Self::DecisionsRetracted(_) => Some("`--undo` brings them back".into()),
            Self::ConflictCopy { has_decisions: true, .. } => {
                Some("name it after the folder, as you would an answer file, and then delete it".into())
            }
            Self::SolutionsHeldBack => Some("add `--solutions` to show them".into()),
            _ => None,
        }
    }

    /// For the terminal and `notes.txt`.
    pub fn with_remedy(&self) -> String {
        self.remedy().map_or_else(|| self.to_string(), |remedy| format!("{self}; {remedy}"))
    }
}

fn names(all: &[String]) -> String {
    format!("{}: {}", counted(all.len(), "student"), shortened(&listed(all, "and"), 2000))
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(note) => write!(out, "{note}"),
            Self::Row { origin, concern } => write!(out, "{origin}: {concern}"),
            Self::Page(issue) => write!(out, "{issue}"),
            Self::ScannedBefore { name, of } if name == of => write!(out, "{name} has been read already"),
            Self::ScannedBefore { name, of } => write!(out, "{name} is the same file as {of}, so it is not read twice"),
            Self::PagesRead { all, blank: 0 } => write!(out, "read {}", counted(*all, "page")),
            Self::PagesRead { all, blank } => write!(out, "read {}, {blank} of them blank", counted(*all, "page")),
            Self::SeveralPapers { name, counted } => {
                write!(out, "{name} answered more than one paper; the later one, {counted}, counts")
            }
            Self::Resubmitted { name, times, latest } => {
                write!(out, "{name} submitted {times} times; the latest counts ({latest})")
            }
            Self::SeveralSittings { name, counted } => {
                write!(out, "{name} has answers to the quiz and to another attempt or a paper; only {counted} counts")
            }
            Self::SeveralPlaces { name, origins, overlap } => {
                let outcome = match overlap {
                    Overlap::Agree => "they agree",
                    Overlap::LaterCounts => "where they differ, the later file counts",
                    Overlap::Conflict => "where they differ, the mark is `review`",
                };
                let origins = shortened(&origins.join("; "), 300);
                write!(out, "{name} has answers in more than one place ({origins}); {outcome}")
            }
            Self::AllBlank { name, origin } => {
                write!(out, "{name} handed in a paper with no answers ({origin}), which is scored as all blank")
            }
            Self::Absent { names: all, .. } => write!(out, "no answers, and so no score, for {}", names(all)),
            Self::Held(all) => write!(out, "no score, until it is plain whose paper it is, for {}", names(all)),
            Self::NotHandedIn(all) => {
                write!(out, "answers that were typed online are not handed in yet, for {}", names(all))
            }
            Self::KeyInDoubt(doubt) => write!(out, "{doubt}, so those marks are `review`"),
            Self::NoRightOption { label, code } => {
                write!(out, "no option of question {label} in version {code} is right; consider dropping it")
            }
            Self::Unused { about, why, .. } => write!(out, "the decision {about} is not used: {why}"),
            Self::NewerCopy { name, of } if name == of => write!(out, "{name} replaces its earlier copy"),
            Self::NewerCopy { name, of } => write!(out, "{name} is taken for a newer copy of {of}, and replaces it"),
            Self::EarlierCopy { name, of } => write!(out, "{name} is an earlier copy of {of}, so it changes nothing"),
            Self::NoCopy { name } => write!(
                out,
                "{name} has other rows than the earlier file of that name, so both count, and its blanks erase nothing"
            ),
            Self::DecisionsAdded(count) => write!(out, "added {} to decisions.csv", counted(*count, "decision")),
            Self::DecisionsRetracted(count) => {
                write!(out, "took back {} that decisions.csv no longer has", counted(*count, "decision"))
            }
            Self::DecisionsRestored => {
                write!(out, "decisions.csv was missing, so it is written again; delete a row to take a decision back")
            }
            Self::ConflictCopy { name, .. } => {
                write!(out, "{name} looks like a copy made by a sync conflict, and what it holds is not used")
            }
            Self::Rekeyed { problem, keys } => {
                write!(out, "`{problem}` is solved again, which changes {}", counted(*keys, "key"))
            }
            Self::RetryRekeyed { folder } => write!(out, "the keys of the retry set in {folder} are made again too"),
            Self::NothingMended => write!(out, "no problem has changed, so the keys stay"),
            Self::Undone(step) => write!(out, "undone: {step}"),
            Self::SolutionsHeldBack => write!(out, "the feedback has no solutions, as was chosen in the app"),
        }
    }
}

impl fmt::Display for Unused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStudent(name) => write!(out, "`{name}` is not the name or id of one student with this paper"),
            Self::NoAnswer => write!(out, "it fits no answer that was handed in"),
            Self::AnsweredSince => write!(out, "it was made for a blank, and an answer has come since"),
            Self::OutOfRange { ruling, worth } => {
                write!(out, "{ruling} is not a number of points from 0 to {}", Ruling::Points(worth.clone()))
            }
        }
    }
}
