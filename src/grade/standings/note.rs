//! What a coach should know before the standings are posted. None of it shows an id or an address.

use std::fmt;

use crate::base::diagnostic::{counted, some_of};

/// Why places may still change. Each names a packet's folder.
pub enum Unsettled {
    Ungraded(String),
    ToReview {
        packet: String,
        answers: usize,
    },
    /// Rows or scanned pages that count for nobody yet.
    Unplaced {
        packet: String,
        pieces: usize,
    },
}

pub enum StandingsNote {
    NamedTwice(String),
    Absent(Vec<String>),
    MissedRound {
        round: String,
        names: Vec<String>,
    },
    /// Names that are on more than one row, with nothing to tell whether they are one student's.
    Namesakes(Vec<String>),
    /// Students whom the rosters call by different names.
    Renamed(Vec<String>),
    Nameless(usize),
    /// The rounds put these students in different teams.
    TeamsDiffer(Vec<String>),
    /// The round whose rule for teams counts, where the rounds have different ones.
    RulesDiffer(String),
    /// Every member counts, and the teams are not all of one size.
    UnevenTeams,
    NoMembers(Vec<String>),
    NotOnRoster(Vec<String>),
}

impl fmt::Display for Unsettled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ungraded(packet) => write!(out, "{packet} has not been graded yet, so it counts for nobody"),
            Self::ToReview { packet, answers } => {
                write!(out, "{packet} has {} to review, scored 0 for now", counted(*answers, "answer"))
            }
            Self::Unplaced { packet, pieces } => {
                write!(out, "{packet} has {} that nobody is credited with yet", counted(*pieces, "paper"))
            }
        }
    }
}

impl fmt::Display for StandingsNote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NamedTwice(packet) => write!(out, "{packet} is named twice, and counts once"),
            Self::Absent(names) => write!(out, "not listed, with no score in any round: {}", some_of(names)),
            Self::MissedRound { round, names } => {
                write!(out, "no score in {round}, which counts as 0: {}", some_of(names))
            }
            Self::Namesakes(names) => write!(
                out,
                "nothing shows whether those of one name are one student, so they are kept apart: {}",
                some_of(names)
            ),
            Self::Renamed(names) => write!(out, "on another round's roster under another name: {}", some_of(names)),
            Self::Nameless(students) => write!(
                out,
                "no name is known for {}; each is listed as a contestant, and their certificates have a line for it",
                counted(*students, "student")
            ),
            Self::TeamsDiffer(names) => {
                write!(out, "the rounds give different teams, and the last round's counts, for {}", some_of(names))
            }
            Self::RulesDiffer(round) => {
                write!(out, "the rounds add teams up differently, and the rule of {round} counts")
            }
            Self::UnevenTeams => write!(
                out,
                "the teams differ in size and every member counts; `teams: {{best: 3}}` under a sheet's `contest` counts three"
            ),
            Self::NoMembers(teams) => {
                write!(out, "in the team round, but with no members who have a score: {}", some_of(teams))
            }
            Self::NotOnRoster(names) => {
                write!(out, "not on the roster of teams, and so in the teams that they had: {}", some_of(names))
            }
        }
    }
}
