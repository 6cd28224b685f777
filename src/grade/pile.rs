//! Plays the ledger's events in order, to find what work counts and whose it is.

use hashbrown::{HashMap, HashSet};
use indexmap::IndexMap;

use super::concern::Concern;
use super::pages::{self, PagePlacer};
use super::placing::{Owner, Placement, Placer, written_code, written_name};
use super::replacing::{replace, revised};
use super::roll::{Clue, Era, Roll};
use super::sitting::paper_sat;
use super::work::{Body, ReceivedRow, Work};
use crate::intake::{Contents, Submission};
use crate::ledger::{Assignment, Decision, Event, HandIn, Ledger, Receipt, RowId, Seat, Who};
use crate::packet::Record;

/// Whose a decision is, where it names a student.
#[derive(Clone, Copy)]
pub struct Addressee {
    pub owner: Owner,
    /// The paper that it has been moved to, in place of the one that it names.
    pub moved_to: Option<usize>,
}

pub struct Pile<'a> {
    pub(super) placer: Placer<'a>,
    pub(super) work: Vec<Work<'a>>,
    /// For each source that counts, its copies, oldest first.
    pub(super) sources: IndexMap<usize, Vec<(&'a Receipt, &'a Contents)>>,
    /// By the decisions' numbers. One that names a visitor may be missing.
    pub(super) addressees: HashMap<usize, Addressee>,
    personal: Vec<(usize, &'a Decision)>,
}

impl<'a> Pile<'a> {
    /// `contents` has those of every file that counts.
    pub fn of(record: &'a Record, ledger: &'a Ledger, contents: &'a HashMap<usize, Contents>) -> Self {
        let mut pile = Self {
            placer: Placer::new(Roll::new(record, ledger)),
            work: Vec::new(),
            sources: IndexMap::new(),
            addressees: HashMap::new(),
            personal: Vec::new(),
        };
        let counting: HashSet<usize> = ledger.receipts().iter().map(|receipt| receipt.file).collect();
        let scans: HashSet<usize> = ledger.scans().iter().map(|scan| scan.source).collect();
        let mut page_placer = PagePlacer::default();
        for (step, event) in ledger.events() {
            match event {
                Event::Scanned(scan) if scans.contains(&scan.source) => {
                    page_placer.receive(scan, step, &mut pile.placer, &mut pile.work);
                }
                Event::Placed { page, to, again } => {
                    pages::assign(&mut pile.work, &mut pile.placer, *page, to, again.as_deref());
                }
                Event::Received(receipt) if counting.contains(&receipt.file) => {
                    if let Some(contents) = contents.get(&receipt.file) {
                        pile.receive(receipt, contents, step);
                    }
                }
                Event::HandedIn(hand_in) => pile.hand_in(hand_in, step),
                Event::Cleared => pile.work.retain(|work| work.online().is_some()),
                Event::Assigned { row, written, to } => pile.assign(*row, written, to),
                Event::Marked { seat, marks } => {
                    let place = pile.place_of(seat);
                    pile.work.push(Work {
                        body: Body::ByHand(marks),
                        step,
                        revisions: Vec::new(),
                        place,
                        is_handed_in: false,
                    });
                }
                Event::Moved { from, to } => pile.move_paper(from, to),
                Event::Decided { number, decision } if decision.is_personal() => pile.decide(*number, decision, step),
                _ => {}
            }
        }
        pile
    }

    pub(super) fn into_addressees(self) -> HashMap<usize, Addressee> {
        self.addressees
    }

    pub(super) fn rows(&mut self, receipt: &'a Receipt, contents: &'a Contents, step: usize) -> Vec<Work<'a>> {
        let work = |(index, submission): (usize, &'a Submission)| Work {
            body: Body::Row(ReceivedRow { receipt, index, submission }),
            step,
            revisions: Vec::new(),
            place: self.placer.place(submission, receipt, step),
            is_handed_in: submission.is_handed_in,
        };
        contents.submissions.iter().enumerate().map(work).collect()
    }

    fn receive(&mut self, receipt: &'a Receipt, contents: &'a Contents, step: usize) {
        let mut rows = self.rows(receipt, contents, step);
        let copies = self.sources.entry(receipt.source).or_default();
        if !copies.is_empty() {
            let old = self.work.extract_if(.., |work| work.source() == Some(receipt.source)).collect();
            rows = replace(old, rows, receipt);
        }
        copies.push((receipt, contents));
        if self.work.is_empty() {
            // A large file's rows are not copied.
            self.work = rows;
        } else {
            self.work.append(&mut rows);
        }
    }

    fn hand_in(&mut self, hand_in: &'a HandIn, step: usize) {
        let is_earlier = |work: &Work| matches!(work.body, Body::Online { paper, .. } if paper == hand_in.paper());
        let earlier = self.work.iter().position(is_earlier).map(|position| self.work.remove(position));
        let Some(answers) = &hand_in.answers else { return };
        let place = self.placer.confirmed_student(hand_in.student, self.placer.roll.version(&hand_in.version));
        self.work.push(Work {
            body: Body::Online { paper: hand_in.paper(), answers, drafts: &hand_in.drafts },
            step: earlier.as_ref().map_or(step, |earlier| earlier.step),
            revisions: earlier.map(|earlier| revised(&earlier, answers, step)).unwrap_or_default(),
            place,
            is_handed_in: true,
        });
    }

    fn assign(&mut self, id: RowId, written: &str, to: &'a Assignment) {
        let is_named = |row: ReceivedRow| row.id() == id && written_name(row.submission) == written;
        let Some(work) = self.work.iter_mut().find(|work| work.row().is_some_and(is_named)) else { return };
        work.place = match to {
            Assignment::Out => Placement {
                is_confirmed: true,
                concerns: vec![Concern::LeftOut { name: written.into() }],
                ..Placement::default()
            },
            Assignment::Seat { who, version } => {
                let code = version.clone().or(work.submission().map(written_code)).unwrap_or_default();
                self.placer.confirmed(who, self.placer.roll.version(&code))
            }
        };
    }

    fn place_of(&mut self, seat: &'a Seat) -> Placement {
        self.placer.confirmed(&seat.who, self.placer.roll.version(&seat.version))
    }

    fn move_paper(&mut self, from: &'a Seat, to: &'a Seat) {
        let Placement { owner: Some(owner), version, .. } = self.place_of(from) else { return };
        let to = self.place_of(to);
        let mut own: Vec<&Work> = self.work.iter().filter(|work| work.place.owner == Some(owner)).collect();
        own.sort_by_key(|work| work.step);
        let sat = paper_sat(self.placer.issued(owner), &own).version;
        let moved = version.unwrap_or(sat);
        let is_moved = |place: &Placement| place.owner == Some(owner) && place.version.unwrap_or(sat) == moved;
        for work in self.work.iter_mut().filter(|work| is_moved(&work.place)) {
            work.place = to.clone();
        }
        if let Some(new_owner) = to.owner {
            self.move_decisions(from, owner, Addressee { owner: new_owner, moved_to: to.version });
        }
    }

    fn move_decisions(&mut self, from: &Seat, owner: Owner, to: Addressee) {
        let version = self.placer.roll.version(&from.version);
        for (number, decision) in &self.personal {
            let addressee = self.addressees.get(number);
            let is_theirs = match (addressee, &from.who) {
                (Some(addressee), _) => addressee.owner == owner,
                (None, Who::Visitor { name, id, .. }) => is_called(&decision.target.student, name, id),
                (None, Who::Enrolled(_)) => false,
            };
            let named = self.placer.roll.version(&decision.target.version.to_uppercase());
            let paper = addressee.and_then(|addressee| addressee.moved_to).or(named);
            if is_theirs && (paper.is_none() || paper == version) {
                self.addressees.insert(*number, to);
            }
        }
    }

    fn decide(&mut self, number: usize, decision: &'a Decision, step: usize) {
        let code = decision.target.version.to_uppercase();
        let owner = match &decision.who {
            Some(who) => self.placer.confirmed(who, self.placer.roll.version(&code)).owner,
            None => self.enrolled_as(&decision.target.student, &code, step).map(Owner::Enrolled),
        };
        self.addressees.extend(owner.map(|owner| (number, Addressee { owner, moved_to: None })));
        self.personal.push((number, decision));
    }

    /// The one student on the roll with a name or an id. Namesakes may differ in their papers.
    fn enrolled_as(&self, name: &str, code: &str, step: usize) -> Option<usize> {
        let roll = &self.placer.roll;
        let mut found = roll.find_named(name, Era::At { step, students: usize::MAX });
        if found.is_empty() {
            found = roll.find_named(name, Era::Ever);
        }
        if found.len() > 1 {
            found.retain(|student| roll.record.students[*student].codes().any(|own| own == code));
        }
        (found.len() == 1).then(|| found[0])
    }
}

fn is_called(text: &str, name: &str, id: &str) -> bool {
    Clue::name(text) == Clue::name(name) || (!id.is_empty() && Clue::id(text) == Clue::id(id))
}
