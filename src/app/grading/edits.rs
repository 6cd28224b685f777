//! Turns what a teacher has typed in a table of decisions into events.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::decision_list::lists;
use crate::base::diagnostic::Place;
use crate::base::table::Input;
use crate::grade::Note;
use crate::intake::{DecisionRow, DecisionTable};
use crate::ledger::{Decision, Event, Ledger, Target};

pub struct Edits {
    pub events: Vec<Event>,
    /// Where each new decision was typed, by its number.
    pub places: Vec<(usize, Place)>,
    /// With their numbers, as they are after the events so far.
    standing: Vec<(usize, Decision)>,
    free_number: usize,
}

/// Each with its line.
fn decisions(table: &DecisionTable) -> impl Iterator<Item = (Decision, usize)> {
    table.rows.iter().filter_map(|row| Some((row.decision()?, row.row.line)))
}

impl Edits {
    pub fn new(ledger: &Ledger) -> Self {
        let standing = ledger.decisions().into_iter().map(|standing| (standing.number, standing.decision)).collect();
        Self { events: Vec::new(), places: Vec::new(), standing, free_number: ledger.free_number() }
    }

    pub fn has_decisions(&self) -> bool {
        !self.standing.is_empty()
    }

    fn decide(&mut self, decision: Decision, place: Place) {
        let number = self.free_number;
        self.free_number += 1;
        self.places.push((number, place));
        self.standing.push((number, decision.clone()));
        self.events.push(Event::Decided { number, decision });
    }

    fn reword(&mut self, position: usize, note: String) {
        let (number, decision) = &mut self.standing[position];
        if decision.note != note {
            decision.note.clone_from(&note);
            self.events.push(Event::Reworded { number: *number, note });
        }
    }

    /// The list of all decisions says which stand, and in what order.
    pub fn take_list(&mut self, input: &Input, table: &DecisionTable, notes: &mut Vec<Note>) {
        if lists(table, self.standing.iter().map(|(_, decision)| decision)) {
            return;
        }
        let mut unlisted: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (position, (_, decision)) in self.standing.iter().enumerate() {
            unlisted.entry(decision.key()).or_default().push_back(position);
        }
        let mut listed = Vec::new();
        for (decision, line) in decisions(table) {
            if let Some(position) = unlisted.get_mut(&decision.key()).and_then(VecDeque::pop_front) {
                listed.push(position);
                self.reword(position, decision.note);
            } else {
                listed.push(self.standing.len());
                self.decide(decision, input.source.line(line));
            }
        }
        let mut gone = Vec::from_iter(unlisted.into_values().flatten().map(|position| self.standing[position].0));
        gone.sort_unstable();
        if !gone.is_empty() {
            notes.push(Note::DecisionsRetracted(gone.len()));
        }
        self.events.extend(gone.into_iter().map(|number| Event::Retracted { number }));
        self.standing = listed.iter().map(|position| self.standing[*position].clone()).collect();
        if !listed.is_sorted() {
            self.events.push(Event::Reordered(self.standing.iter().map(|(number, _)| *number).collect()));
        }
    }

    /// Any other table only adds to them. It may well be saved again with rows that have been taken.
    pub fn take_decisions(&mut self, input: &Input, table: &DecisionTable, notes: &mut Vec<Note>) {
        let mut typed = decisions(table).peekable();
        if typed.peek().is_none() {
            return;
        }
        let before = self.standing.len();
        let mut latest: HashMap<Target, usize> = HashMap::new();
        latest.extend(self.standing.iter().map(|(_, decision)| decision.target.key()).zip(0..));
        for (decision, line) in typed {
            let key = decision.target.key();
            match latest.get(&key) {
                Some(&position) if self.standing[position].1.ruling == decision.ruling => {
                    if !decision.note.is_empty() {
                        self.reword(position, decision.note);
                    }
                }
                _ => {
                    latest.insert(key, self.standing.len());
                    self.decide(decision, input.source.line(line));
                }
            }
        }
        if self.standing.len() > before {
            notes.push(Note::DecisionsAdded(self.standing.len() - before));
        }
    }

    /// The review list has every note that has no decision.
    pub fn take_remarks(&mut self, table: &DecisionTable, ledger: &Ledger) {
        let known = ledger.remarks();
        let mut seen = HashSet::new();
        for DecisionRow { ruling, target, note, .. } in table.rows.iter().filter(|row| !row.note.is_empty()) {
            let key = target.key();
            if ruling.is_none() && known.get(&key).is_none_or(|(_, old)| old != note) {
                self.events.push(Event::Noted { target: target.clone(), note: note.clone() });
            }
            seen.insert(key);
        }
        for (_, (target, _)) in known.into_iter().filter(|(key, _)| !seen.contains(key)) {
            self.events.push(Event::Noted { target, note: String::new() });
        }
    }
}
