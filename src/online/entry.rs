//! What a line of the journal can say.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::link::Link;
use crate::packet::{Label, Redraw};

/// Since 1970.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// One hand-in, and no verdict until the marks are released.
    #[default]
    Quiz,
    /// Each answer is checked at once, up to so many times.
    Practice { tries: usize },
}

/// When answers are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "Opening")]
pub enum Window {
    #[default]
    Open,
    Closed,
    Until(Millis),
}

impl Window {
    pub fn is_open(self, now: Millis) -> bool {
        match self {
            Self::Open => true,
            Self::Closed => false,
            Self::Until(end) => now < end,
        }
    }
}

/// What those who can no longer answer see of their marked papers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Release {
    #[default]
    Nothing,
    Marks,
    /// With the marks.
    Solutions,
}

/// Where a packet is served.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Address {
    pub bind: IpAddr,
    pub port: u16,
    /// What students open. It ends in a slash.
    pub url: String,
}

/// A student is a position among the record's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Served(Address),
    Mode(Mode),
    ClassWindow(Window),
    /// `None` puts the student back with the class.
    OwnWindow {
        student: usize,
        window: Option<Window>,
    },
    Released(Release),
    /// It takes the place of any earlier link. `None` revokes that.
    Linked {
        student: usize,
        link: Option<Link>,
    },
    Paper {
        student: usize,
        version: String,
        at: Millis,
        act: Act,
    },
}

/// What happens to one student's paper. A label means the numbers that its question has by then.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Opened,
    Typed {
        label: Label,
        text: String,
        /// When it was typed, which may be long before it arrived.
        stamp: Millis,
    },
    Checked {
        label: Label,
        text: String,
        /// It was right, or it was the last try.
        is_last: bool,
    },
    /// The question at a position on the paper gets new numbers.
    Redrawn {
        question: usize,
        draw: Redraw,
    },
    HandedIn,
    /// Its time was up, so what had been typed counts.
    TakenIn,
    /// Its student has come for it after the release.
    Shown,
    Reopened,
    /// It starts again, and nothing of it counts.
    Cleared,
}
