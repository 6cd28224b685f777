//! Reads lines such as `Name: Ana Díaz`, `Version: K7M2` and `1a: 37`. A second name starts another
//! student.

use std::mem::{replace, take};

use super::collector::Collector;
use super::headings::MISSED_HEADINGS;
use super::note::FileNoteKind;
use super::strings::{STRING_HEADINGS, Strings};
use super::submission::{Entry, Submission};
use crate::base::diagnostic::Source;
use crate::base::table::heading;

/// What a line turned out to be.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Field,
    Answer,
    Unread,
}

struct Lines<'c, 'a> {
    collector: &'c mut Collector<'a>,
    earlier: Vec<Submission>,
    current: Submission,
    /// The current student's, by label. The last may go on in the next line.
    answers: Vec<(usize, String)>,
}

/// Empty if no line could be read.
pub fn read(collector: &mut Collector, source: &Source) -> Vec<Submission> {
    let current = collector.submission(0);
    let mut lines = Lines { collector, earlier: Vec::new(), current, answers: Vec::new() };
    let mut previous = Line::Unread;
    let mut has_read_any = false;
    for (text, number) in source.text.lines().map(str::trim).zip(1..) {
        previous = if text.is_empty() { Line::Unread } else { lines.read(text, number, previous) };
        has_read_any |= previous != Line::Unread;
    }
    if has_read_any {
        lines.end_student();
    }
    lines.earlier
}

impl Lines<'_, '_> {
    fn read(&mut self, text: &str, number: usize, previous: Line) -> Line {
        let (key, value) = text.split_once(':').unwrap_or_default();
        let value = value.trim();
        if self.current.field(key).is_some() {
            self.fill(key, value.trim_matches('"'));
            return Line::Field;
        }
        if self.collector.settings.points && MISSED_HEADINGS.contains(&heading(key).as_str()) {
            self.collector.enter_missed(&mut self.current, value, "");
        } else if STRING_HEADINGS.contains(&heading(key).as_str())
            && !value.is_empty()
            && let Some(strings) = Strings::of(self.collector.labels)
        {
            strings.enter(self.collector, &mut self.current, value);
            return Line::Field;
        } else if let Some(answer) = self.collector.labels.leading(text) {
            self.answers.push(answer);
        } else if let Some((_, answer)) = self.answers.last_mut()
            && key.is_empty()
            && (previous == Line::Answer || answer.is_empty())
        {
            continue_answer(answer, text);
        } else {
            self.collector.note(number, FileNoteKind::UnlabelledLine(text.into()));
            return Line::Unread;
        }
        Line::Answer
    }

    fn fill(&mut self, key: &str, value: &str) {
        if self.current.field(key).is_some_and(|field| !field.is_empty() && field != value) {
            self.end_student();
        }
        if let Some(field) = self.current.field(key) {
            *field = value.into();
        }
    }

    fn end_student(&mut self) {
        let mut submission = replace(&mut self.current, self.collector.submission(0));
        if !self.answers.is_empty() {
            self.collector.hand_in(&mut submission);
        }
        for (label, text) in take(&mut self.answers) {
            self.collector.enter(&mut submission, label, &text, Entry::Typed);
        }
        self.earlier.push(submission.signed());
    }
}

/// A line straight under an answer, such as `or 5`, may change what it means.
fn continue_answer(answer: &mut String, line: &str) {
    if answer.ends_with(',') {
        answer.push(' ');
    } else if !answer.is_empty() {
        answer.push_str(" | ");
    }
    answer.push_str(line);
}
