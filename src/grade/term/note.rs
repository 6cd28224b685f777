//! What a teacher should know about how a term was added up.

use std::fmt;

use crate::base::diagnostic::{counted, listed, shortened};

/// Packets go by their folders, until they are given titles.
pub enum TermNote {
    NamedTwice(String),
    Ungraded(String),
    TeamRound(String),
    Copy {
        packet: String,
        of: String,
    },
    Practice(String),
    Dropped {
        packet: String,
        labels: Vec<String>,
    },
    Pending {
        packet: String,
        answers: usize,
    },
    Nameless {
        packet: String,
        papers: usize,
    },
    /// Names that are on more than one row, with nothing to tell whether they are one student's.
    Namesakes(Vec<String>),
    Aliases(Vec<Alias>),
}

/// A student whom some roster lists under another name.
pub struct Alias {
    pub other: String,
    pub name: String,
}

impl TermNote {
    /// The graded packets that it speaks of.
    pub(super) fn packets(&mut self) -> Vec<&mut String> {
        match self {
            Self::Copy { packet, of } => vec![packet, of],
            Self::Practice(packet)
            | Self::Dropped { packet, .. }
            | Self::Pending { packet, .. }
            | Self::Nameless { packet, .. } => vec![packet],
            Self::NamedTwice(_) | Self::Ungraded(_) | Self::TeamRound(_) | Self::Namesakes(_) | Self::Aliases(_) => {
                Vec::new()
            }
        }
    }
}

impl fmt::Display for TermNote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NamedTwice(packet) => write!(out, "{packet} is named twice, and counts once"),
            Self::Ungraded(packet) => write!(out, "{packet} has not been graded yet, so it counts for nobody"),
            Self::TeamRound(packet) => write!(out, "{packet} is a team round, so it counts for no student"),
            Self::Copy { packet, of } => {
                write!(
                    out,
                    "{packet} has the same papers and scores as {of}; both count, so leave it out if it is a copy"
                )
            }
            Self::Practice(packet) => {
                write!(out, "{packet} is extra practice, so it counts in totals and skills but not in trends")
            }
            Self::Dropped { packet, labels } => {
                let questions = counted(labels.len(), "dropped question");
                write!(out, "{packet} has {questions} ({}), left out for everyone", labels.join(", "))
            }
            Self::Pending { packet, answers } => {
                write!(out, "{packet} has {} to review, scored 0 for now", counted(*answers, "answer"))
            }
            Self::Nameless { packet, papers } => {
                write!(out, "{packet} has {} with no name, listed by version code", counted(*papers, "paper"))
            }
            Self::Aliases(aliases) => {
                let pairs = Vec::from_iter(aliases.iter().map(|alias| format!("{} as {}", alias.other, alias.name)));
                write!(out, "some work is counted under another name: {}", shortened(&pairs.join("; "), 300))
            }
            Self::Namesakes(names) => write!(
                out,
                "more than one row has the name {}, and nothing shows that they are one student's, so they are kept apart",
                shortened(&listed(names, "or"), 300)
            ),
        }
    }
}
