//! What the teacher can ask for, for the class or for one student.

use serde::Deserialize;
use ts_rs::TS;

use super::collection::Collection;
use super::entry::{Act, Entry, Millis, Mode, Release, Window};
use crate::base::diagnostic::{Diagnostic, Result, error, listed, shortened, warning};
use crate::packet::Student;

pub const MOST_TRIES: usize = 20;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Mode(Mode),
    /// With no end. One student may go on after handing in, for as long as the class may.
    Open,
    OpenUntil(Millis),
    /// By so many minutes, from the end or else from now.
    Extend(u32),
    Close,
    Release(Release),
    Revoke,
    NewLink,
    Clear,
}

impl Collection {
    /// `only` is the position of the one student that it is for.
    pub fn obey(
        &mut self,
        order: Order,
        only: Option<usize>,
        students: &[Student],
        now: Millis,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<()> {
        if only.is_some_and(|student| student >= students.len()) {
            return Err(error!("this packet has no such student"));
        }
        let concerned = only.map_or(0..students.len(), |student| student..student + 1);
        match order {
            Order::Mode(mode) => self.choose_mode(mode, students)?,
            Order::Release(release) => self.add(Entry::Released(release)),
            Order::Revoke => concerned.for_each(|student| self.add(Entry::Linked { student, link: None })),
            Order::NewLink => concerned.for_each(|student| self.give_link(student)),
            Order::Clear => {
                let student = only.ok_or_else(|| error!("work is cleared for one student at a time"))?;
                self.act(student, students[student].latest_code(), now, Act::Cleared);
            }
            Order::Open | Order::OpenUntil(_) | Order::Extend(_) | Order::Close => {
                let window = new_window(order, only.map_or(self.terms.window, |student| self.window_of(student)), now)?;
                if window != Window::Closed {
                    warnings.extend(self.mind_those_shown(only, students, now));
                }
                match only {
                    Some(student) => self.set_own_window(student, students[student].latest_code(), window, now),
                    None => self.set_class_window(window),
                }
            }
        }
        Ok(())
    }

    /// Practice would give a quiz's answers away, and a quiz would count what practice has shown.
    fn choose_mode(&mut self, mode: Mode, students: &[Student]) -> Result<()> {
        if matches!(mode, Mode::Practice { tries } if !(1..=MOST_TRIES).contains(&tries)) {
            return Err(error!("practice has from 1 to {MOST_TRIES} tries"));
        }
        let begun = self.attempts.iter().filter(|(_, attempt)| attempt.has_begun());
        let names = Vec::from_iter(begun.filter_map(|((student, _), _)| Some(&students.get(*student)?.name)));
        if (mode == Mode::Quiz) != (self.terms.mode == Mode::Quiz) && !names.is_empty() {
            let kind = if self.terms.mode == Mode::Quiz { "a quiz" } else { "practice" };
            return Err(error!("this has been answered as {kind}, so it stays that")
                .note(format!("there are answers from {}", few_of(&names)))
                .hint("make retry sheets or another class set; or, if those answers were only a trial, clear them"));
        }
        if mode != self.terms.mode {
            self.add(Entry::Mode(mode));
        }
        Ok(())
    }

    /// Those who have seen their marked papers could copy from them, so only an order that names one lets them go on.
    fn mind_those_shown(&mut self, only: Option<usize>, students: &[Student], now: Millis) -> Option<Diagnostic> {
        let shown = |student: usize| self.attempt(student, students[student].latest_code()).filter(|own| own.was_shown);
        if let Some(student) = only {
            let has_seen = shown(student).is_some();
            return has_seen.then(|| warning!("{} has seen their marked paper", students[student].name));
        }
        let would_go_on = |student: &usize| {
            let stays_closed = self.own_window(*student) == Some(Window::Closed);
            !stays_closed
                && !self.window_of(*student).is_open(now)
                && shown(*student).is_some_and(|own| !own.is_handed_in)
        };
        let kept = Vec::from_iter((0..students.len()).filter(would_go_on));
        for &student in &kept {
            self.add(Entry::OwnWindow { student, window: Some(Window::Closed) });
        }
        let names = Vec::from_iter(kept.iter().map(|student| &students[*student].name));
        if names.is_empty() {
            return None;
        }
        let warning = warning!("it stays closed for those who have seen their marked papers: {}", few_of(&names));
        Some(warning.hint("open it for each by name, if they should go on all the same"))
    }

    /// An extension for one student never leaves them with less time than the class has.
    fn set_class_window(&mut self, window: Window) {
        let is_outlasted = |own: Window| match (own, window) {
            (Window::Until(own), Window::Until(class)) => own <= class,
            (Window::Until(_), Window::Open) => true,
            _ => false,
        };
        let outlasted = self.own_windows.iter().filter(|(_, own)| is_outlasted(**own));
        for student in Vec::from_iter(outlasted.map(|(student, _)| *student)) {
            self.add(Entry::OwnWindow { student, window: None });
        }
        self.add(Entry::ClassWindow(window));
    }

    fn set_own_window(&mut self, student: usize, version: &str, window: Window, now: Millis) {
        let is_with_the_class = window == Window::Open && self.terms.window.is_open(now);
        self.add(Entry::OwnWindow { student, window: if is_with_the_class { None } else { Some(window) } });
        let was_over = self.attempt(student, version).is_some_and(|own| own.is_handed_in || own.was_shown);
        if window != Window::Closed && was_over {
            self.act(student, version, now, Act::Reopened);
        }
    }
}

fn few_of(names: &[&String]) -> String {
    shortened(&listed(names, "and"), 200)
}

fn new_window(order: Order, old: Window, now: Millis) -> Result<Window> {
    let later = |start: Millis, minutes: u32| Window::Until(start.saturating_add(60_000 * u64::from(minutes)));
    match (order, old) {
        (Order::OpenUntil(end), _) if end <= now => Err(error!("that time has passed").hint("give a later one")),
        (Order::OpenUntil(end), _) => Ok(Window::Until(end)),
        (Order::Extend(_), Window::Open) => {
            Err(error!("it is open with no end, so there is nothing to extend").hint("set a closing time"))
        }
        (Order::Extend(minutes), Window::Until(end)) => Ok(later(end.max(now), minutes)),
        (Order::Extend(minutes), Window::Closed) => Ok(later(now, minutes)),
        (Order::Close, _) => Ok(Window::Closed),
        _ => Ok(Window::Open),
    }
}
