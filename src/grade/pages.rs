//! Works out whose each scanned page is, and what is amiss among a paper's pages.

use hashbrown::HashMap;

use super::page_issue::{PageIssue, PageIssueKind};
use super::placing::{Owner, Placement, Placer};
use super::work::{Body, Work};
use crate::ledger::{Assignment, Scan, ScannedPage, Seat};
use crate::scan::{Found, PageReading};

/// The pages of one paper with no printed name. Such a paper may have been photocopied, and then
/// only their order tells the copies apart: a page that the latest copy has already starts the next.
#[derive(Default)]
struct NamelessCopy {
    number: usize,
    pages: Vec<usize>,
    /// The number of the first of them that was scanned.
    first: usize,
}

#[derive(Default)]
pub struct PagePlacer {
    /// The latest of each version.
    copies: HashMap<usize, NamelessCopy>,
}

/// What a paper with no name is listed as.
pub fn stand_in(code: &str, copy: usize) -> String {
    if copy > 1 { format!("{code} copy {copy}") } else { code.into() }
}

fn position_of(work: &[Work], number: usize) -> Option<usize> {
    work.iter().rposition(|work| work.page().is_some_and(|page| page.number == number))
}

impl PagePlacer {
    pub fn receive<'a>(&mut self, scan: &'a Scan, step: usize, placer: &mut Placer<'a>, work: &mut Vec<Work<'a>>) {
        for page in scan.pages.iter().filter(|page| !matches!(page.found, Found::Blank)) {
            let is_handed_in = scan.reads_blanks && placer.roll.record.is_contest();
            let body = Body::Page { page, copy: 0 };
            let mut own = Work { body, step, revisions: Vec::new(), place: Placement::default(), is_handed_in };
            if let Some(reading) = page.reading()
                && let Some(version) = placer.roll.version(&reading.version)
            {
                own.place.version = Some(version);
                match reading.student.filter(|student| *student < placer.roll.record.students.len()) {
                    Some(student) => own.place.owner = Some(Owner::Enrolled(student)),
                    None => self.place_nameless(&mut own, (page, reading), version, placer, work),
                }
            }
            work.push(own);
        }
    }

    fn place_nameless<'a>(
        &mut self,
        own: &mut Work<'a>,
        (page, reading): (&'a ScannedPage, &PageReading),
        version: usize,
        placer: &mut Placer<'a>,
        earlier: &[Work<'a>],
    ) {
        let copy = self.copies.entry(version).or_default();
        if copy.number == 0 || copy.pages.contains(&reading.page) {
            *copy = NamelessCopy { number: copy.number + 1, pages: Vec::new(), first: page.number };
        }
        copy.pages.push(reading.page);
        own.body = Body::Page { page, copy: copy.number };
        // A page that comes late goes to whoever the rest has been given to.
        match position_of(earlier, copy.first).map(|first| &earlier[first].place).filter(|place| place.owner.is_some())
        {
            Some(place) => own.place = place.clone(),
            None => own.place.owner = Some(placer.unnamed(&stand_in(&reading.version, copy.number), version)),
        }
    }
}

/// Gives a page to whom the teacher says. The other pages of a nameless paper go with it. `again`
/// is the page as it was read once the teacher had said which it is.
pub fn assign<'a>(
    work: &mut [Work<'a>],
    placer: &mut Placer<'a>,
    number: usize,
    to: &'a Assignment,
    again: Option<&'a ScannedPage>,
) {
    let Some(position) = position_of(work, number) else { return };
    if let Some(page) = again {
        work[position].body = Body::Page { page, copy: 0 };
    }
    let Assignment::Seat { who, version } = to else {
        work[position].place = Placement { is_confirmed: true, ..Placement::default() };
        return;
    };
    let printed = work[position].reading().map(|reading| &reading.version);
    let place = placer.confirmed(who, printed.or(version.as_ref()).and_then(|code| placer.roll.version(code)));
    if work[position].is_nameless() {
        let owner = work[position].place.owner;
        work.iter_mut()
            .filter(|other| other.is_nameless() && other.place.owner == owner)
            .for_each(|other| other.place = place.clone());
    }
    work[position].place = place;
}

/// The pages that count for nobody, and that the teacher has not left out.
pub fn unplaced(work: &[Work]) -> Vec<PageIssue> {
    let issue = |page: &ScannedPage| {
        let kind = match &page.found {
            Found::NoCode => PageIssueKind::NoCode,
            Found::OtherPacket(folder) => PageIssueKind::OtherPacket(folder.clone()),
            Found::Page(_) => PageIssueKind::OtherPacket(None),
            Found::Unopened(why) => PageIssueKind::Unopened(why.clone()),
            Found::NoMarks | Found::Blank => PageIssueKind::NoMarks,
        };
        PageIssue::new(page, None, kind)
    };
    let waiting = work.iter().filter(|work| work.place.owner.is_none() && !work.place.is_confirmed);
    waiting.filter_map(Work::page).map(issue).collect()
}

/// A scanned page whose fields were read.
struct ReadPage<'a> {
    scanned: &'a ScannedPage,
    reading: &'a PageReading,
    is_nameless: bool,
}

impl<'a> ReadPage<'a> {
    fn of(work: &Work<'a>) -> Option<Self> {
        Some(Self { scanned: work.page()?, reading: work.reading()?, is_nameless: work.is_nameless() })
    }
}

/// What is amiss with one student's paper. `lacks_answers` is whether some question has none from any source.
pub fn of_paper(work: &[&Work], name: &str, seat: &Seat, lacks_answers: bool) -> Vec<PageIssue> {
    let pages = Vec::from_iter(work.iter().filter_map(|work| ReadPage::of(work)));
    let Some(first) = pages.first() else { return Vec::new() };
    let about = |page: &ScannedPage, kind| PageIssue::new(page, Some(seat.clone()), kind);
    let mut issues = Vec::new();
    if first.is_nameless {
        let mut in_order = Vec::from_iter(&pages);
        in_order.sort_by_key(|own| own.reading.page);
        let mut issue = about(in_order[0].scanned, PageIssueKind::Nameless(name.into()));
        in_order[1..].iter().for_each(|own| issue.show(own.scanned));
        issues.push(issue);
    }
    for (index, own) in pages.iter().enumerate().filter(|(_, own)| !own.reading.fields.is_empty()) {
        let page = own.reading.page;
        if let Some(twin) = pages[..index].iter().find(|earlier| earlier.reading.page == page) {
            let kind = PageIssueKind::Twice { name: name.into(), page, first: twin.scanned.described() };
            let mut issue = about(own.scanned, kind);
            issue.show(twin.scanned);
            issues.push(issue);
        }
    }
    let is_missing = |number: &usize| pages.iter().all(|own| own.reading.page != *number);
    let missing = Vec::from_iter(first.reading.pages.iter().copied().filter(is_missing));
    if lacks_answers && !missing.is_empty() {
        issues.push(about(first.scanned, PageIssueKind::Missing { name: name.into(), pages: missing }));
    }
    issues
}
