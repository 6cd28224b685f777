//! The list of steps, and which of them count.

use hashbrown::{HashMap, HashSet};

use super::event::{Event, HandIn, Receipt};
use super::scan::{Scan, ScannedPage};

#[derive(Clone, Default)]
pub struct Ledger {
    pub(super) steps: Vec<Vec<Event>>,
}

impl Ledger {
    /// The number of the next step.
    pub fn next_step(&self) -> usize {
        self.steps.len()
    }

    /// Events that happen together are one step, and are undone together.
    pub fn add(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            self.steps.push(events);
        }
    }

    /// Adds to the latest step.
    pub fn extend_step(&mut self, events: Vec<Event>) {
        if let Some(step) = self.steps.last_mut() {
            step.extend(events);
        }
    }

    /// The steps that have not been undone, each with its number.
    fn live_steps(&self) -> impl DoubleEndedIterator<Item = (usize, &[Event])> {
        let undone = |event: &Event| if let Event::Undone { step } = event { Some(*step) } else { None };
        let undone: HashSet<usize> = self.steps.iter().flatten().filter_map(undone).collect();
        self.steps.iter().map(Vec::as_slice).enumerate().filter(move |(step, _)| !undone.contains(step))
    }

    /// The events that have not been undone, each with the number of its step.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (usize, &Event)> {
        self.live_steps().flat_map(|(step, events)| events.iter().map(move |event| (step, event)))
    }

    /// The steps that can be undone, oldest first. Undo takes the last.
    pub fn undoable(&self) -> impl DoubleEndedIterator<Item = (usize, &[Event])> {
        self.live_steps().filter(|(_, events)| events.iter().all(Event::can_be_undone))
    }

    /// The files that count, with their earlier copies, oldest first.
    pub fn receipts(&self) -> Vec<&Receipt> {
        let mut receipts: Vec<&Receipt> = Vec::new();
        for (_, event) in self.events() {
            match event {
                Event::Received(receipt) => receipts.push(receipt),
                Event::Withdrawn { source } => receipts.retain(|receipt| receipt.source != *source),
                Event::Cleared => receipts.clear(),
                _ => {}
            }
        }
        receipts
    }

    /// The scans that count, oldest first.
    pub fn scans(&self) -> Vec<&Scan> {
        let mut scans: Vec<&Scan> = Vec::new();
        for (_, event) in self.events() {
            match event {
                Event::Scanned(scan) => scans.push(scan),
                Event::Withdrawn { source } => scans.retain(|scan| scan.source != *source),
                Event::Cleared => scans.clear(),
                _ => {}
            }
        }
        scans
    }

    /// As it was first read, if it counts.
    pub fn scanned_page(&self, number: usize) -> Option<&ScannedPage> {
        self.scans().into_iter().flat_map(|scan| &scan.pages).find(|page| page.number == number)
    }

    pub fn has_hand_marks(&self) -> bool {
        let latest_first = self.events().rev().map(|(_, event)| event);
        let mut since_cleared = latest_first.take_while(|event| !matches!(event, Event::Cleared));
        since_cleared.any(|event| matches!(event, Event::Marked { .. }))
    }

    /// The latest of each paper that was answered online.
    pub fn hand_ins(&self) -> HashMap<(usize, &str), &HandIn> {
        let mut latest = HashMap::new();
        for (_, event) in self.events() {
            if let Event::HandedIn(hand_in) = event {
                latest.insert(hand_in.paper(), hand_in);
            }
        }
        latest
    }

    pub fn has_hand_ins(&self) -> bool {
        self.hand_ins().values().any(|hand_in| hand_in.answers.is_some())
    }

    /// Adds a step with those that it does not have yet.
    pub fn add_hand_ins(&mut self, all: impl Iterator<Item = HandIn>) {
        let known = self.hand_ins();
        let is_new = |new: &HandIn| known.get(&new.paper()).map_or(new.answers.is_some(), |old| *old != new);
        let events = all.filter(is_new).map(Event::HandedIn).collect();
        drop(known);
        self.add(events);
    }

    /// Whether any file, scan, hand-in or hand mark counts.
    pub fn has_work(&self) -> bool {
        self.has_hand_marks() || self.has_hand_ins() || !self.receipts().is_empty() || !self.scans().is_empty()
    }

    /// The value that a switch was last given, if it ever was. `gives` finds that in an event.
    fn latest_setting(&self, gives: fn(&Event) -> Option<bool>) -> Option<bool> {
        self.events().rev().find_map(|(_, event)| gives(event))
    }

    /// Whether feedback shows the keys and the solutions.
    pub fn shows_solutions(&self) -> bool {
        self.latest_setting(|event| if let Event::Solutions(is_on) = event { Some(*is_on) } else { None })
            .unwrap_or(true)
    }

    /// Whether feedback works out right answers too.
    pub fn has_full_feedback(&self) -> bool {
        self.latest_setting(|event| if let Event::FullFeedback(is_on) = event { Some(*is_on) } else { None })
            .unwrap_or(false)
    }

    /// Whether feedback shows each student's scanned pages.
    pub fn shows_own_pages(&self) -> bool {
        self.latest_setting(|event| if let Event::OwnPages(is_on) = event { Some(*is_on) } else { None })
            .unwrap_or(false)
    }

    /// A number that no scanned page has had. Those after it are free too.
    pub fn free_page_number(&self) -> usize {
        let last =
            |event: &Event| if let Event::Scanned(scan) = event { Some(scan.pages.last()?.number) } else { None };
        self.steps.iter().flatten().filter_map(last).max().unwrap_or(0).saturating_add(1)
    }

    /// A number that no file and no decision has had. Those after it are free too.
    pub fn free_number(&self) -> usize {
        let number = |event: &Event| match event {
            Event::Received(receipt) => receipt.file,
            Event::Scanned(scan) => scan.source,
            Event::Decided { number, .. } => *number,
            _ => 0,
        };
        self.steps.iter().flatten().map(number).max().unwrap_or(0).saturating_add(1)
    }
}
