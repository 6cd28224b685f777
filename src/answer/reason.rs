//! Why an answer got its mark. These are data; `language` words them.

use serde::{Deserialize, Serialize};

use super::form::Form;
use super::unclear::Unclear;
use crate::base::document::Document;
use crate::number::Rational;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reason {
    /// The verdict says it all.
    #[default]
    None,

    // A right value.
    NotRounded,
    NotInForm(Form),
    NoUnit,
    NoConstant,
    NotInBase(u32),
    RatioForNumber,
    FollowsThrough,

    // A wrong one.
    /// The answer has no value, or is an illegal path. With the evaluator's message.
    NoValue(Box<str>),
    /// A pattern lacks this member of the key.
    LeavesOut(i64),
    /// A pattern has this number, and the key does not.
    TakesIn(i64),
    NoneOfTheOptions,
    /// A formula and a typed key differ at this point.
    DiffersAt(Box<str>),
    OtherMeasure,
    Refuted(Box<Refutation>),
    /// What the problem's author wrote about this mistake.
    Feedback(Document),

    // For the teacher to decide.
    Unclear(Unclear),
    Doubt(Doubt),
    KeyInDoubt(Box<KeyDoubt>),
    /// A `manual` part was tried, with no teacher to mark it.
    MarkedByHand,
    NoPointsYet,
    /// A cell of points holds something else, on a question worth this much.
    NotPoints(Rational),

    // What the teacher decided.
    Accepted,
    MarkedByTeacher,
    /// In the teacher's own words.
    Note(Box<str>),
}

impl Reason {
    pub fn is_empty(&self) -> bool {
        *self == Self::None
    }

    /// Whether it may be shown to a student who has another try: it gives no part of the key.
    pub fn keeps_the_key(&self) -> bool {
        match self {
            Self::Unclear(why) => {
                !matches!(why, Unclear::NotWorkedOut(_) | Unclear::NotTested(_) | Unclear::OrderMayMatter)
            }
            Self::NotRounded
            | Self::NotInForm(_)
            | Self::NoUnit
            | Self::NoConstant
            | Self::NotInBase(_)
            | Self::RatioForNumber
            | Self::FollowsThrough
            | Self::NoValue(_)
            | Self::OtherMeasure
            | Self::Feedback(_) => true,
            _ => false,
        }
    }
}

impl From<Unclear> for Reason {
    fn from(unclear: Unclear) -> Self {
        Self::Unclear(unclear)
    }
}

impl From<Doubt> for Reason {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(doubt)
    }
}

/// Where and how a formula or an example fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation {
    /// The variables' values, such as `n = 3`. Empty if the part has no variables.
    pub at: String,
    pub failure: Failure,
}

/// Values are as a student would type them.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NotTheKey {
        given: String,
        key: String,
    },
    NotAccepted {
        given: String,
    },
    OtherKind {
        given: String,
    },
    /// With the evaluator's message.
    Undefined(String),
}

/// Why something that was handed in cannot be trusted, however clearly it is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Doubt {
    // In its file.
    MoreCellsThanHeadings,
    /// A word in a list of the questions that were missed.
    UnknownMiss(Box<str>),
    /// A string of choices has one length, and the paper another.
    StringLength {
        given: usize,
        asked: usize,
    },
    PartsNotSplit,
    AskedTwice,
    OptionsNotRecorded,
    NoneOfTheOptions,

    // Beside the packet, and all else that was handed in.
    /// It has the code of a version that the student was not given.
    OtherVersion {
        written: Box<str>,
        issued: Box<str>,
    },
    /// It has this code, which is another packet's.
    OtherPacket(Box<str>),
    /// It has no code, and the student has had a make-up.
    WhichPaper,
    /// The names of two students that it points at.
    WhichStudent(Box<str>, Box<str>),
    SeveralAnswers,

    // On paper.
    Scan(ScanDoubt),
    PageMissing,
    /// Two scans of its page read differently.
    ScansDiffer,
    /// It reads as a wrong answer, but may say a right one.
    MayBeRight,
    /// It reads as a wrong answer, and something else is written close by.
    MayBeCorrected,
}

/// Why what is in a scanned field is left to the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScanDoubt {
    SeveralMarks,
    Faint,
    Unclear,
    Outside,
    /// Its printed outline was not found.
    Hidden,
    /// It is in a frame, where nothing is read.
    Framed,
}

/// Why a recorded question of the problem with this id has no key to mark against.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum KeyDoubt {
    Unsolved { problem: String, message: String },
    Contradicted { problem: String, part: String },
    OptionsUnread { problem: String, message: String },
}
