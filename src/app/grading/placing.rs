//! The teacher says whose a scanned page is.

use super::desk::Desk;
use super::marks::{check_seat, enrolled_if_named};
use super::scans::picture_name;
use crate::app::prints::read_prints;
use crate::base::diagnostic::{Result, error, listed};
use crate::grade::{Grades, PageIssueKind};
use crate::ledger::{Assignment, Event, ScannedPage, Seat, Who};
use crate::packet::{Record, find_student};
use crate::scan::{PrintedPage, read_picture_as};

/// What the teacher says of one scanned page.
pub struct Placing {
    pub number: usize,
    pub to: Assignment,
    /// Which page of the paper it is, if its code cannot be read.
    pub page: Option<usize>,
}

impl Placing {
    /// From `out`, or a student and then perhaps a version and a page, as in `Ana Díaz,K7M2,2`.
    pub fn typed(number: usize, text: &str, record: &Record) -> Result<Self> {
        if text.eq_ignore_ascii_case("out") {
            return Ok(Self { number, to: Assignment::Out, page: None });
        }
        let mut name = text;
        let mut version = None;
        let mut page = None;
        while let Some((before, last)) = name.rsplit_once(',') {
            let code = last.trim().to_uppercase();
            if record.versions.iter().any(|version| version.code == code) {
                version = Some(code);
            } else if let Ok(number) = code.parse() {
                page = Some(number);
            } else {
                break;
            }
            name = before.trim();
        }
        // With a roster, a strange name is more likely a slip than a visitor, who is named with a version.
        let who = match find_student(&record.students, name, "this packet") {
            Ok(student) => Who::Enrolled(student),
            Err(error) if !record.students.is_empty() && version.is_none() => {
                return Err(error.hint("for somebody who is not on it, add the version after a comma"));
            }
            Err(_) => Who::Visitor { name: name.into(), id: String::new(), email: String::new() },
        };
        Ok(Self { number, to: Assignment::Seat { who, version }, page })
    }

    /// Without `keeps_picture`, nothing is written.
    pub fn apply(&self, desk: &mut Desk, record: &Record, keeps_picture: bool) -> Result<()> {
        let scanned = desk.ledger.scanned_page(self.number).cloned().ok_or_else(|| {
            error!("no page that counts is scan {}", self.number).terminal_hint("the notes give each page's number")
        })?;
        let mut to = self.to.clone();
        let mut again = None;
        if let Assignment::Seat { who, version } = &mut to {
            check_seat(record, who, version.as_deref())?;
            *who = enrolled_if_named(record, &Seat { who: who.clone(), version: String::new() }).who;
            if scanned.reading().is_none() || self.page.is_some() {
                let grades = desk.grades(record)?;
                let code = version.clone().or_else(|| own_version(&grades, who));
                let code = code.ok_or_else(|| {
                    error!("it is not known which paper {} answers", scanned.described()).hint("give its version too")
                })?;
                let seat = Seat { who: who.clone(), version: code };
                again = Some(Box::new(self.read_again(desk, scanned, &seat, &grades, keeps_picture)?));
            }
        }
        desk.add(vec![Event::Placed { page: self.number, to, again }]);
        Ok(())
    }

    fn read_again(
        &self,
        desk: &Desk,
        scanned: ScannedPage,
        seat: &Seat,
        grades: &Grades,
        keeps_picture: bool,
    ) -> Result<ScannedPage> {
        let unusable = |why: &str| error!("{} cannot be read: {why}", scanned.described()).hint("scan it again");
        if scanned.picture.is_empty() {
            return Err(unusable("it is blank, or could not be opened"));
        }
        let prints = read_prints(&desk.folder)?;
        let mut printings = Vec::from_iter(prints.pages.values().rev());
        printings.retain(|page| page.version == seat.version && !page.fields.is_empty());
        // Shared versions are printed alike for all, but for the name.
        let holder = |page: &&PrintedPage| page.student.map(Who::Enrolled) == Some(seat.who.clone());
        let like = printings.iter().copied().find(holder).or(printings.first().copied()).map(|page| page.student);
        printings.retain(|page| Some(page.student) == like);
        let page = self.which_page(&printings, seat, grades)?;
        printings.retain(|printed| printed.page == page);

        let jpeg = desk.app.store.read_bytes(&desk.folder.picture(&scanned.picture))?;
        let sighting = read_picture_as(&jpeg, &printings).map_err(|why| unusable(&why))?;
        let picture = picture_name(&sighting.picture);
        if keeps_picture {
            desk.folder.keep_picture(&picture, &sighting.picture)?;
        }
        Ok(ScannedPage { picture, found: sighting.found, ..scanned })
    }

    /// The one that the teacher names, or else the only one that it can be.
    fn which_page(&self, printings: &[&PrintedPage], seat: &Seat, grades: &Grades) -> Result<usize> {
        let all = printings.first().map_or(&[][..], |page| &page.pages);
        let missing = grades.trace.pages.iter().find_map(|issue| match &issue.kind {
            PageIssueKind::Missing { pages, .. } if issue.seat.as_ref() == Some(seat) => Some(&pages[..]),
            _ => None,
        });
        let choices = listed(&Vec::from_iter(all.iter().map(usize::to_string)), "or");
        match (self.page, missing.unwrap_or(all)) {
            (_, []) => Err(error!("version {} was never printed to be scanned", seat.version)),
            (Some(page), _) if printings.iter().any(|printed| printed.page == page) => Ok(page),
            (Some(page), _) => {
                Err(error!("that paper has no answers on a page {page}").hint(format!("choose page {choices}")))
            }
            (None, [only]) => Ok(*only),
            (None, _) => Err(error!("scan {} could be page {choices} of that paper", self.number)
                .hint("say which")
                .terminal_hint(format!("add it after a comma, as in `--assign \"{}=NAME,{}\"`", self.number, all[0]))),
        }
    }
}

/// The one that somebody is being marked on, or the only one that there is.
fn own_version(grades: &Grades, who: &Who) -> Option<String> {
    let sitter = grades.students.iter().find(|scored| scored.who() == *who && !grades.is_quiz(scored.version));
    let only = if let [only] = &grades.record.versions[..] { Some(only.code.as_str()) } else { None };
    sitter.map(|scored| grades.code(scored.version)).or(only).map(String::from)
}
