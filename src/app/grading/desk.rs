//! A packet's folder, open for one step of grading. Nothing is written until it is saved.

use std::path::Path;

use hashbrown::HashMap;

use super::conflicts::conflict_copies;
use super::copies::Copies;
use super::decision_list::DecisionList;
use super::edits::Edits;
use crate::app::job::{App, Stage};
use crate::app::journal_file::read_journal;
use crate::app::ledger_file::{read_decisions, read_ledger};
use crate::base::diagnostic::{Place, Result, error};
use crate::base::digest::stamp;
use crate::grade::{self, Grades, Note, ReceivedFiles, Unused};
use crate::ledger::{Decision, Event, Ledger};
use crate::online::Collection;
use crate::packet::Record;
use crate::store::{Hold, PacketFolder};

pub struct Desk<'a> {
    pub app: App<'a>,
    pub folder: PacketFolder<'a>,
    pub hold: Hold<'a>,
    pub ledger: Ledger,
    /// How many of its steps were there when it was opened.
    pub old_steps: usize,
    /// What of it counts is in the ledger too, though perhaps not saved there yet.
    pub online: Collection,
    pub copies: Copies<'a>,
    pub list: DecisionList,
    /// About the step that is being taken.
    pub notes: Vec<Note>,
    /// The two tables that a teacher may save at any time, with their stamps.
    pub watched: Vec<(String, String)>,
    /// The ledger could not be read, and a new one takes its place.
    pub is_restarted: bool,
    /// The record has been changed.
    pub is_rekeyed: bool,
    has_begun: bool,
    /// By their numbers: the new decisions, and where any was typed.
    new_decisions: HashMap<usize, Option<Place>>,
}

impl<'a> Desk<'a> {
    pub fn open(app: App<'a>, path: &Path) -> Result<(Self, Record)> {
        Self::open_or_restart(app, path, false)
    }

    /// With `restart`, a damaged ledger is no error.
    pub fn open_or_restart(app: App<'a>, path: &Path, restart: bool) -> Result<(Self, Record)> {
        let hold = Hold::take(app.store, path)?;
        let folder = PacketFolder::new(app.store, path);
        let record = folder.record()?;
        let watched = [PacketFolder::DECISIONS, PacketFolder::REVIEW].map(|name| (name.to_owned(), hold.stamp(name)));
        let found = read_ledger(&folder, &record);
        let is_restarted = restart && found.is_err();
        let mut ledger = if is_restarted { Ledger::default() } else { found? };
        let old_steps = ledger.next_step();
        let online = read_journal(&folder)?;
        ledger.add_hand_ins(online.hand_ins());
        let desk = Self {
            app,
            copies: Copies::new(folder.clone()),
            folder,
            hold,
            old_steps,
            ledger,
            online,
            list: DecisionList::default(),
            notes: Vec::new(),
            watched: watched.into(),
            is_restarted,
            is_rekeyed: false,
            has_begun: false,
            new_decisions: HashMap::new(),
        };
        Ok((desk, record))
    }

    /// Once the edits are taken, it stands for all that the teacher has done to the marks. Hand-ins are left out,
    /// so that a class at work does not make each step stale.
    pub fn stamp(&self) -> String {
        stamp(self.hold.stamp(PacketFolder::RECORD) + &self.ledger.stamp())
    }

    /// Those on the folder, and not on one step or mark.
    pub fn folder_notes(&self, record: &Record) -> Vec<Note> {
        let mut notes = conflict_copies(&self.folder, &self.ledger);
        let typing = self.online.with_news().filter_map(|student| record.students.get(student));
        let names = Vec::from_iter(typing.map(|student| student.name.clone()));
        if !names.is_empty() {
            notes.push(Note::NotHandedIn(names));
        }
        notes
    }

    /// Takes what has been saved as the state that the folder is in.
    pub fn settle(&mut self) {
        self.old_steps = self.ledger.next_step();
        self.watched.iter_mut().for_each(|(name, stamp)| *stamp = self.hold.stamp(name));
    }

    /// What the teacher has changed in the list of decisions and the review list is a step of its own.
    pub fn take_edits(&mut self) -> Result<()> {
        let list = read_decisions(&self.folder, PacketFolder::DECISIONS)?;
        let review = read_decisions(&self.folder, PacketFolder::REVIEW)?;
        let mut edits = Edits::new(&self.ledger);
        match &list {
            Some((input, table)) => edits.take_list(input, table, &mut self.notes),
            None if edits.has_decisions() => self.notes.push(Note::DecisionsRestored),
            None => {}
        }
        if let Some((input, table)) = &review {
            edits.take_remarks(table, &self.ledger);
            edits.take_decisions(input, table, &mut self.notes);
        }
        self.list = list.map(|(input, table)| DecisionList::new(&input, table)).unwrap_or_default();
        let events = self.events_of(edits);
        self.ledger.add(events);
        Ok(())
    }

    pub fn events_of(&mut self, edits: Edits) -> Vec<Event> {
        self.new_decisions.extend(edits.places.into_iter().map(|(number, place)| (number, Some(place))));
        edits.events
    }

    /// Adds to the step that is being taken.
    pub fn add(&mut self, events: Vec<Event>) {
        if self.has_begun {
            self.ledger.extend_step(events);
        } else {
            self.has_begun = !events.is_empty();
            self.ledger.add(events);
        }
    }

    pub fn decide(&mut self, decisions: Vec<Decision>) {
        let mut events = Vec::new();
        for (decision, number) in decisions.into_iter().zip(self.ledger.free_number()..) {
            self.new_decisions.insert(number, None);
            events.push(Event::Decided { number, decision });
        }
        self.add(events);
    }

    /// Adds those that count, and are not among them yet.
    pub fn read_into(&self, files: &mut ReceivedFiles) -> Result<()> {
        for receipt in self.ledger.receipts() {
            if !files.contents.contains_key(&receipt.file) {
                files.add(receipt, &self.copies.read(receipt)?);
            }
        }
        Ok(())
    }

    pub fn grades<'r>(&self, record: &'r Record) -> Result<Grades<'r>> {
        self.grades_from(record, ReceivedFiles::new(record))
    }

    /// `files` are those that have been read already.
    pub fn grades_from<'r>(&self, record: &'r Record, mut files: ReceivedFiles) -> Result<Grades<'r>> {
        self.read_into(&mut files)?;
        grade::grade(record, &self.ledger, files, &self.app.progress(Stage::Marking))
    }

    /// Refuses a new decision that gives more points than there are.
    pub fn check_points(&self, grades: &Grades) -> Result<()> {
        for note in &grades.notes {
            if let Note::Unused { number, why: why @ Unused::OutOfRange { .. }, .. } = note
                && let Some(place) = self.new_decisions.get(number)
            {
                let error = error!("{why}");
                let Some(place) = place else { return Err(error) };
                return Err(error.at(place).hint("write half a point as 0.5, since a spreadsheet makes a date of 1/2"));
            }
        }
        Ok(())
    }
}

/// Marks all that was handed in, and writes nothing. `None` while nothing is.
pub fn with_grades<T>(app: App, path: &Path, show: impl FnOnce(&Grades) -> T) -> Result<Option<T>> {
    let (mut desk, record) = Desk::open(app, path)?;
    if !desk.ledger.has_work() {
        return Ok(None);
    }
    desk.take_edits()?;
    let grades = desk.grades(&record)?;
    drop(desk);
    Ok(Some(show(&grades)))
}
