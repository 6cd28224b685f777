//! What a teacher should know of a scanned page.

use std::fmt;

use crate::base::diagnostic::listed;
use crate::ledger::{ScannedPage, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct PageIssue {
    /// That of the scanned page which it is about.
    pub number: usize,
    origin: String,
    /// That page's, and then those of any that go with it.
    pub pictures: Vec<String>,
    /// The paper that the page counts for.
    pub seat: Option<Seat>,
    pub kind: PageIssueKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageIssueKind {
    NoMarks,
    NoCode,
    /// With that packet's folder, if it is known.
    OtherPacket(Option<String>),
    Unopened(String),
    /// It is listed under this name meanwhile.
    Nameless(String),
    /// This student's paper is scored as all blank, though it may be an absent student's unused one.
    AllBlank(String),
    Twice {
        name: String,
        page: usize,
        first: String,
    },
    /// The issue's own page is another of the same paper.
    Missing {
        name: String,
        pages: Vec<usize>,
    },
}

impl PageIssue {
    pub(super) fn new(page: &ScannedPage, seat: Option<Seat>, kind: PageIssueKind) -> Self {
        let mut issue = Self { number: page.number, origin: page.described(), pictures: Vec::new(), seat, kind };
        issue.show(page);
        issue
    }

    pub(super) fn show(&mut self, page: &ScannedPage) {
        if !page.picture.is_empty() {
            self.pictures.push(page.picture.clone());
        }
    }

    /// What to do about it on the command line. The app has controls instead.
    pub fn remedy(&self) -> String {
        let number = self.number;
        match self.kind {
            PageIssueKind::NoMarks | PageIssueKind::NoCode => {
                format!("scan it again, or add `--assign \"{number}=NAME\"` or `--assign {number}=out`")
            }
            PageIssueKind::OtherPacket(_) => format!("grade it there, and add `--assign {number}=out` here"),
            PageIssueKind::Unopened(_) => format!("`--assign {number}=out` ends this note"),
            PageIssueKind::Nameless(_) => format!("add `--assign \"{number}=NAME\"`"),
            PageIssueKind::AllBlank(_) => {
                format!("if they were absent, add `--assign {number}=out`; or else `--assign \"{number}=NAME\"`")
            }
            PageIssueKind::Twice { .. } => {
                format!("if it is another student's, add `--assign \"{number}=NAME\"`; or else `--assign {number}=out`")
            }
            PageIssueKind::Missing { .. } => "scan what is missing, and grade that file too".into(),
        }
    }
}

impl fmt::Display for PageIssue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let origin = &self.origin;
        match &self.kind {
            PageIssueKind::NoMarks => write!(out, "{origin} is not graded: its corner marks were not found"),
            PageIssueKind::NoCode => write!(out, "{origin} is not graded: its code is unreadable"),
            PageIssueKind::OtherPacket(None) => write!(out, "{origin} is not graded: it is a page of another packet"),
            PageIssueKind::OtherPacket(Some(folder)) => {
                write!(out, "{origin} is not graded: it is a page of another packet, {folder}")
            }
            PageIssueKind::Unopened(why) => write!(out, "{origin} is not graded: {why}"),
            PageIssueKind::Nameless(name) => write!(out, "{origin} has no printed name, so it is listed as {name}"),
            PageIssueKind::AllBlank(name) => {
                write!(out, "{origin} has no answers, so {name} is scored as having handed in a blank paper")
            }
            PageIssueKind::Twice { name, page, first } => {
                write!(out, "page {page} of {name}'s paper was scanned twice, as {first} and {origin}; it counts once")
            }
            PageIssueKind::Missing { name, pages } => {
                let numbers = listed(&Vec::from_iter(pages.iter().map(usize::to_string)), "and");
                let (noun, verb) = if pages.len() == 1 { ("page", "is") } else { ("pages", "are") };
                write!(out, "{noun} {numbers} of {name}'s paper {verb} missing from the scans")
            }
        }
    }
}
