//! A verdict on an answer, with its reason.

use serde::Serialize;

use super::reason::Reason;
use super::unclear::Unclear;
use crate::base::diagnostic::{Diagnostic, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Correct,
    Wrong,
    Blank,
    /// The right value, not written as asked.
    Form,
    /// The teacher decides.
    Review,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["correct", "wrong", "blank", "form", "review"][self as usize]
    }

    /// In whatever form.
    pub fn has_right_value(self) -> bool {
        matches!(self, Self::Correct | Self::Form)
    }
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub reason: Reason,
}

impl Judgement {
    pub fn new(verdict: Verdict, reason: Reason) -> Self {
        Self { verdict, reason }
    }

    pub fn right_if(right: bool) -> Self {
        if right { Verdict::Correct } else { Verdict::Wrong }.into()
    }
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Self::new(verdict, Reason::None)
    }
}

impl From<Unclear> for Judgement {
    fn from(unclear: Unclear) -> Self {
        Self::new(Verdict::Review, unclear.into())
    }
}

/// An answer with no value is wrong; one that cannot be worked out is for the teacher.
impl From<Diagnostic> for Judgement {
    fn from(error: Diagnostic) -> Self {
        match error.kind() {
            Kind::Undefined | Kind::Illegal => Self::new(Verdict::Wrong, Reason::NoValue(error.message().into())),
            Kind::Budget => Unclear::TooLargeToWorkOut.into(),
            _ => Unclear::NotWorkedOut(error.message().into()).into(),
        }
    }
}
