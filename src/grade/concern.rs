//! What is not plain about one row.

use std::fmt;

use crate::answer::Doubt;
use crate::base::diagnostic::listed;
use crate::packet::Label;

#[derive(Clone, Debug, PartialEq)]
pub enum Concern {
    NotOnRoster {
        name: String,
        near: Vec<String>,
    },
    /// Its name is nobody's, and its code is one student's.
    KnownByCode {
        name: String,
        code: String,
        owner: String,
    },
    NoSuchCode {
        name: String,
        written: String,
        issued: String,
    },
    OtherVersion {
        name: String,
        written: String,
        issued: String,
    },
    OtherPacket {
        written: String,
        issued: String,
    },
    WhichPaper {
        name: String,
        codes: Vec<String>,
    },
    WhichStudent(String, String),
    NotGraded {
        name: String,
        student: NoStudent,
        paper: NoPaper,
    },
    LeftOut {
        name: String,
    },
    NoSuchQuestion {
        name: String,
        label: Label,
    },
    NotInNewerCopy {
        name: String,
    },
    LaterAndBlank {
        name: String,
    },
}

/// Why a row's name is not enough.
#[derive(Clone, Debug, PartialEq)]
pub enum NoStudent {
    NoName,
    NoRoster,
    Namesakes(usize),
    NoAddresses,
    Unknown { near: Vec<String> },
}

/// Why its code is not.
#[derive(Clone, Debug, PartialEq)]
pub enum NoPaper {
    NoCode,
    SameVersion,
    Unknown { code: String, near: Option<String> },
}

impl Concern {
    /// Why the row's answers wait for the teacher, if they do.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::OtherVersion { written, issued, .. } => {
                Some(Doubt::OtherVersion { written: written[..].into(), issued: issued[..].into() })
            }
            Self::OtherPacket { written, .. } => Some(Doubt::OtherPacket(written[..].into())),
            Self::WhichPaper { .. } => Some(Doubt::WhichPaper),
            Self::WhichStudent(one, other) => Some(Doubt::WhichStudent(one[..].into(), other[..].into())),
            _ => None,
        }
    }

    /// What to do about it in the file or on the command line. The app has controls instead.
    pub fn remedy(&self) -> Option<String> {
        Some(match self {
            Self::OtherVersion { .. } => {
                "correct or clear the code to have it marked, or name the version really sat with `--sat`".into()
            }
            Self::OtherPacket { issued, .. } => format!(
                "grade it there (`--force` keeps earlier ones in previous/), or clear the code to have it marked as {issued}"
            ),
            Self::WhichPaper { codes, .. } => format!("add the code, {}, to have this marked", listed(codes, "or")),
            Self::WhichStudent(..) => "correct one, or leave its column out with `--map`".into(),
            Self::NotGraded { student: NoStudent::Namesakes(_), .. } => "add an `id` column".into(),
            Self::NotGraded { student: NoStudent::NoAddresses, .. } => {
                "add a `name` or `version` column to this file".into()
            }
            Self::NotInNewerCopy { .. } => "to take it back, keep the row and clear its answers".into(),
            _ => return None,
        })
    }
}

fn suggestion(near: &[String]) -> String {
    if near.is_empty() { String::new() } else { format!(" (is it {}?)", listed(near, "or")) }
}

impl fmt::Display for Concern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotOnRoster { name, near } => {
                write!(out, "{name} is not on the roster, and is listed after the others{}", suggestion(near))
            }
            Self::KnownByCode { name, code, owner } => {
                write!(out, "{name} is not on the roster, but version {code} is {owner}'s, so it is marked as theirs")
            }
            Self::NoSuchCode { name, written, issued } => {
                write!(out, "no version has the code {written}; it is marked as {name}'s own version, {issued}")
            }
            Self::OtherVersion { name, written, issued } => {
                write!(out, "{name} was given version {issued}, but this says {written}")
            }
            Self::OtherPacket { written, .. } => write!(out, "{written} is a version of another packet"),
            Self::WhichPaper { name, .. } => write!(out, "{name} has had more than one paper"),
            Self::WhichStudent(one, other) => write!(out, "{}", Doubt::WhichStudent(one[..].into(), other[..].into())),
            Self::NotGraded { name, student, paper } => match student {
                NoStudent::NoName => write!(out, "not graded: there is no name, and {paper}"),
                NoStudent::NoRoster => write!(out, "{name} is not graded: {paper}"),
                NoStudent::Namesakes(count) => {
                    write!(out, "{name} is not graded: {count} students have that name, and {paper}")
                }
                NoStudent::NoAddresses => {
                    write!(out, "{name} is not graded: the roster has no e-mail addresses, and {paper}")
                }
                NoStudent::Unknown { near } => {
                    let near = suggestion(near);
                    write!(out, "{name} is not graded: nobody on the roster has that name{near}, and {paper}")
                }
            },
            Self::LeftOut { name } if name.is_empty() => write!(out, "left out, as you said"),
            Self::LeftOut { name } => write!(out, "{name} is left out, as you said"),
            Self::NoSuchQuestion { name, label } => write!(out, "{name}'s paper has no question {label}"),
            Self::NotInNewerCopy { name } => {
                write!(out, "the newer copy of this file no longer has this row of {name}'s, which still counts")
            }
            Self::LaterAndBlank { name } => write!(out, "{name}'s later attempt is blank, so the earlier one counts"),
        }
    }
}

impl fmt::Display for NoPaper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCode => write!(out, "there is no version code"),
            Self::SameVersion => write!(out, "their version is the same"),
            Self::Unknown { code, near } => {
                write!(out, "no version has the code {code}{}", suggestion(near.as_slice()))
            }
        }
    }
}
