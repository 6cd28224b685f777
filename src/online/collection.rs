//! What the journal adds up to: the teacher's choices, the links, and everyone's work.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use serde::Serialize;
use ts_rs::TS;

use super::attempt::Attempt;
use super::entry::{Act, Address, Entry, Millis, Mode, Release, Window};
use super::link::{Link, bare_code};
use crate::base::digest::stamp;
use crate::ledger::HandIn;

#[derive(Default)]
pub struct Collection {
    /// Where it was last served.
    pub address: Option<Address>,
    pub terms: Terms,
    pub(super) own_windows: BTreeMap<usize, Window>,
    /// `None` for one that was revoked.
    links: BTreeMap<usize, Option<Link>>,
    /// Students by the digests of their tokens and codes, so that the time of a search tells nothing.
    by_token: HashMap<String, usize>,
    by_code: HashMap<String, usize>,
    /// By student, the digest of their first token.
    aliases: HashMap<usize, String>,
    /// By student, and by the code of the version.
    pub(super) attempts: BTreeMap<(usize, String), Attempt>,
    /// How many entries may have changed what counts.
    pub deliveries: usize,
    /// Those that are not in the journal yet.
    pub(super) unwritten: Vec<Entry>,
}

/// What the teacher has chosen.
#[derive(Clone, Copy, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub mode: Mode,
    pub window: Window,
    pub release: Release,
}

/// How far a student has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Progress {
    NotStarted,
    Working,
    /// The quiz is handed in, or every question of the practice is done.
    Finished,
    /// The time was up before that.
    TakenIn,
}

impl Progress {
    pub fn words(self) -> &'static str {
        match self {
            Self::NotStarted => "not started",
            Self::Working => "working",
            Self::Finished => "finished",
            Self::TakenIn => "stopped at closing",
        }
    }
}

impl Collection {
    pub fn add(&mut self, entry: Entry) {
        self.apply(entry.clone());
        self.unwritten.push(entry);
    }

    pub fn act(&mut self, student: usize, version: &str, at: Millis, act: Act) {
        self.add(Entry::Paper { student, version: version.into(), at, act });
    }

    pub(super) fn apply(&mut self, entry: Entry) {
        match entry {
            Entry::Served(address) => self.address = Some(address),
            Entry::Mode(mode) => self.terms.mode = mode,
            Entry::ClassWindow(window) => self.terms.window = window,
            Entry::OwnWindow { student, window: Some(window) } => _ = self.own_windows.insert(student, window),
            Entry::OwnWindow { student, window: None } => _ = self.own_windows.remove(&student),
            Entry::Released(release) => self.terms.release = release,
            Entry::Linked { student, link } => self.relink(student, link),
            Entry::Paper { student, version, at, act } => {
                if matches!(act, Act::Checked { .. } | Act::HandedIn | Act::TakenIn | Act::Cleared) {
                    self.deliveries += 1;
                }
                self.attempts.entry((student, version)).or_default().apply(act, at);
            }
        }
    }

    fn relink(&mut self, student: usize, link: Option<Link>) {
        if let Some(Some(old)) = self.links.insert(student, link.clone()) {
            self.by_token.remove(&stamp(&old.token));
            self.by_code.remove(&stamp(bare_code(&old.code())));
        }
        if let Some(new) = link {
            self.aliases.entry(student).or_insert_with(|| stamp(&new.token));
            self.by_token.insert(stamp(&new.token), student);
            self.by_code.insert(stamp(bare_code(&new.code())), student);
        }
    }

    pub(super) fn give_link(&mut self, student: usize) {
        let link = std::iter::repeat_with(Link::fresh).find(|link| self.holder_of_code(&link.code()).is_none());
        self.add(Entry::Linked { student, link });
    }

    /// Gives a link to each of so many students who has never had one.
    pub fn link_newcomers(&mut self, students: usize) {
        for student in 0..students {
            if !self.links.contains_key(&student) {
                self.give_link(student);
            }
        }
    }

    pub fn link(&self, student: usize) -> Option<&Link> {
        self.links.get(&student)?.as_ref()
    }

    /// It is no secret, tells the student's work from that on any other packet, and outlasts a new link.
    pub fn alias(&self, student: usize) -> &str {
        self.aliases.get(&student).map_or("", String::as_str)
    }

    /// What a student opens, once the packet has been served.
    pub fn url(&self, student: usize) -> Option<String> {
        Some(format!("{}{}", self.address.as_ref()?.url, self.link(student)?.token))
    }

    pub fn holder_of_token(&self, token: &str) -> Option<usize> {
        self.by_token.get(&stamp(token)).copied()
    }

    pub fn holder_of_code(&self, typed: &str) -> Option<usize> {
        self.by_code.get(&stamp(bare_code(typed))).copied()
    }

    pub fn own_window(&self, student: usize) -> Option<Window> {
        self.own_windows.get(&student).copied()
    }

    pub fn window_of(&self, student: usize) -> Window {
        self.own_window(student).unwrap_or(self.terms.window)
    }

    pub fn attempt(&self, student: usize, version: &str) -> Option<&Attempt> {
        self.attempts.get(&(student, version.into()))
    }

    /// `to_check` is how many of the paper's parts can be answered online.
    pub fn progress(&self, student: usize, version: &str, to_check: usize, now: Millis) -> Progress {
        let Some(attempt) = self.attempt(student, version).filter(|attempt| attempt.is_opened) else {
            return Progress::NotStarted;
        };
        if attempt.is_handed_in || attempt.is_all_done(to_check) {
            Progress::Finished
        } else if self.window_of(student).is_open(now) {
            Progress::Working
        } else {
            Progress::TakenIn
        }
    }

    /// What has been typed counts once its student's time is up. Returns how many papers were taken in.
    pub fn take_in_overdue(&mut self, now: Millis) -> usize {
        self.take_in(now, |window| !window.is_open(now))
    }

    /// The same as if everyone's were up.
    pub fn take_in_all(&mut self, now: Millis) {
        self.take_in(now, |_| true);
    }

    fn take_in(&mut self, now: Millis, is_due: impl Fn(Window) -> bool) -> usize {
        let due = self.attempts.iter().filter(|((student, _), own)| is_due(self.window_of(*student)) && own.has_news());
        let due = Vec::from_iter(due.map(|(seat, _)| seat.clone()));
        for (student, version) in &due {
            self.act(*student, version, now, Act::TakenIn);
        }
        due.len()
    }

    /// The students who have typed something that does not count yet.
    pub fn with_news(&self) -> impl Iterator<Item = usize> {
        self.attempts.iter().filter(|(_, attempt)| attempt.has_news()).map(|((student, _), _)| *student)
    }

    /// What counts of each paper that has been answered, or cleared.
    pub fn hand_ins(&self) -> impl Iterator<Item = HandIn> {
        let known = self.attempts.iter().filter(|(_, attempt)| attempt.counts() || attempt.clearings > 0);
        known.map(|((student, version), attempt)| HandIn {
            student: *student,
            version: version.clone(),
            answers: attempt.answers(),
            drafts: attempt.drafts(),
        })
    }
}
