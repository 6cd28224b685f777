//! The steps that can be undone, in words, and undoing the latest.

use std::path::Path;

use super::desk::Desk;
use crate::base::diagnostic::{Result, counted, error};
use crate::grade::Note;
use crate::ledger::{Assignment, Decision, Event, Ledger, Ruling, Target, Who};
use crate::packet::{ProblemRecord, Record};
use crate::page::points;

/// Newest first. What has only now been read from the teacher's tables is not among them.
fn undoable<'d>(desk: &'d Desk) -> impl Iterator<Item = (usize, &'d [Event])> {
    desk.ledger.undoable().rev().filter(|(step, _)| *step < desk.old_steps)
}

/// The latest steps, newest first.
pub fn history(desk: &Desk, record: &Record, most: usize) -> Vec<String> {
    undoable(desk).take(most).map(|(_, events)| in_words(events, record, &desk.ledger)).collect()
}

/// Returns the problems that the step mended, as they were before it.
pub fn undo(desk: &mut Desk, record: &Record) -> Result<Vec<(String, ProblemRecord)>> {
    let (step, events) = undoable(desk).next().ok_or_else(|| error!("there is no step to undo"))?;
    let mut problems = Vec::new();
    for event in events.iter().rev() {
        if let Event::Rekeyed { problem, was } = event {
            problems.push((problem.clone(), was.clone()));
        }
    }
    desk.notes.push(Note::Undone(in_words(events, record, &desk.ledger)));
    desk.ledger.add(vec![Event::Undone { step }]);
    Ok(problems)
}

pub fn without_folder(path: &str) -> String {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy().into()
}

fn name<'a>(who: &'a Who, record: &'a Record) -> &'a str {
    match who {
        Who::Enrolled(student) => record.students.get(*student).map_or("", |student| &student.name),
        Who::Visitor { name, .. } => name,
    }
}

/// The lower, the more it says about a step that it is in.
fn rank(event: &Event) -> u8 {
    match event {
        Event::Rekeyed { .. } | Event::Cleared => 0,
        Event::Received(_) | Event::Scanned(_) | Event::Marked { .. } => 1,
        Event::Withdrawn { .. } | Event::Moved { .. } | Event::Assigned { .. } | Event::Placed { .. } => 2,
        Event::Decided { .. } => 3,
        _ => 4,
    }
}

fn in_words(events: &[Event], record: &Record, ledger: &Ledger) -> String {
    let Some(first) = events.iter().min_by_key(|event| rank(event)) else { return String::new() };
    let alike = events.iter().filter(|event| std::mem::discriminant(*event) == std::mem::discriminant(first)).count();
    match first {
        Event::Received(_) | Event::Scanned(_) if alike > 1 => format!("added {alike} files"),
        Event::Received(receipt) => format!("added {}", without_folder(&receipt.name)),
        Event::Scanned(scan) => format!("added {}", without_folder(&scan.name)),
        Event::Placed { page, to: Assignment::Out, .. } => format!("left scan {page} out"),
        Event::Placed { page, to: Assignment::Seat { who, .. }, .. } => {
            format!("gave scan {page} to {}", name(who, record))
        }
        Event::Withdrawn { source } => format!("withdrew {}", source_name(*source, ledger)),
        Event::Cleared => "started again with other files".into(),
        Event::Assigned { written, .. } if written.is_empty() => "said whose a row is".into(),
        Event::Assigned { written, .. } => format!("said whose the row of {written} is"),
        Event::Marked { seat, .. } => format!("marked {}'s paper", name(&seat.who, record)),
        Event::Moved { from, to } if from.who == to.who => {
            format!("marked {} against version {}", name(&to.who, record), to.version)
        }
        Event::Moved { from, to } => format!("moved {}'s paper to {}", name(&from.who, record), name(&to.who, record)),
        Event::Decided { .. } if alike > 1 => format!("made {alike} decisions"),
        Event::Decided { decision, .. } => decided(decision),
        Event::Retracted { .. } => format!("took back {}", counted(alike, "decision")),
        Event::Reworded { .. } | Event::Noted { .. } => format!("changed {}", counted(alike, "note")),
        Event::Reordered(_) => "put the decisions in another order".into(),
        Event::Rekeyed { problem, .. } => format!("mended the key of {problem}"),
        Event::HandedIn(_)
        | Event::Renamed { .. }
        | Event::Solutions(_)
        | Event::FullFeedback(_)
        | Event::OwnPages(_)
        | Event::Undone { .. } => String::new(),
    }
}

fn decided(decision: &Decision) -> String {
    let Target { question, student, answer, .. } = &decision.target;
    let subject = if !student.is_empty() {
        format!("{student}'s answer to question {question}")
    } else if !answer.is_empty() {
        format!("`{}` for question {question}", decision.target.short_answer())
    } else {
        format!("question {question}")
    };
    match &decision.ruling {
        Ruling::Accept => format!("accepted {subject}"),
        Ruling::Reject => format!("rejected {subject}"),
        Ruling::Points(given) => format!("gave {} to {subject}", points(given)),
        Ruling::Says(_) => format!("typed {subject}"),
        Ruling::Drop => format!("dropped question {question}"),
    }
}

fn source_name(source: usize, ledger: &Ledger) -> String {
    let named = ledger.events().rev().find_map(|(_, event)| match event {
        Event::Received(receipt) if receipt.source == source => Some(without_folder(&receipt.name)),
        Event::Scanned(scan) if scan.source == source => Some(without_folder(&scan.name)),
        _ => None,
    });
    named.unwrap_or_default()
}
