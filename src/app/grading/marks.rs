//! Marks that the teacher gives: on paper, in review, or in place of one that was worked out.

use serde::Deserialize;
use ts_rs::TS;

use super::desk::Desk;
use crate::answer::Verdict;
use crate::base::diagnostic::{Result, error};
use crate::grade::{Grades, Marked, Scored};
use crate::intake::read_points;
use crate::ledger::{Decision, Event, HandMark, QUIZ, Ruling, Seat, Target, Who};
use crate::number::Rational;
use crate::packet::{Label, Record, name_key};
use crate::page::points;

/// A mark as a page gives it.
#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum GivenMark {
    Right,
    Missed,
    Blank,
    /// As they were typed.
    Points(String),
}

impl GivenMark {
    fn read(&self, label: &Label, worth: &Rational) -> Result<HandMark> {
        let typed = match self {
            Self::Right => return Ok(HandMark::Right),
            Self::Missed => return Ok(HandMark::Missed),
            Self::Blank => return Ok(HandMark::Blank),
            Self::Points(typed) => typed.trim(),
        };
        let given = read_points(typed).filter(|given| !given.is_negative() && given <= worth);
        given.map(HandMark::Points).ok_or_else(|| {
            error!("question {label}: `{typed}` is not a number of points from 0 to {}", points(worth))
                .hint("write a part of a point as a decimal, such as 0.5")
        })
    }

    fn ruling(&self, marked: &Marked) -> Result<Ruling> {
        let asked = marked.slot.asked;
        Ok(match self.read(marked.slot.label, &asked.points)? {
            HandMark::Right => Ruling::Accept,
            HandMark::Missed => Ruling::Reject,
            HandMark::Blank => Ruling::Points(asked.blank.clone()),
            HandMark::Points(points) => Ruling::Points(points),
        })
    }
}

pub fn check_seat(record: &Record, who: &Who, version: Option<&str>) -> Result<()> {
    match who {
        Who::Enrolled(student) if *student >= record.students.len() => return Err(error!("there is no such student")),
        Who::Visitor { name, .. } if name.trim().is_empty() => {
            return Err(error!("this paper has no name").hint("type the student's name"));
        }
        _ => {}
    }
    let codes = || record.versions.iter().map(|version| &version.code);
    match version {
        Some(code) if code != QUIZ && codes().all(|own| own != code) => {
            Err(error!("no version has the code {code}").suggest(code, codes()))
        }
        _ => Ok(()),
    }
}

/// A name that is typed may be one on the roster.
pub fn enrolled_if_named(record: &Record, seat: &Seat) -> Seat {
    let Who::Visitor { name, id, email } = &seat.who else { return seat.clone() };
    let has_name = |student: &usize| record.students[*student].names().any(|own| name_key(own) == name_key(name));
    match Vec::from_iter((0..record.students.len()).filter(has_name))[..] {
        [only] if id.is_empty() && email.is_empty() => Seat { who: Who::Enrolled(only), ..seat.clone() },
        _ => seat.clone(),
    }
}

/// Without a roster, a name is a student only together with a version.
fn sitter<'g>(grades: &'g Grades, seat: &Seat) -> Option<&'g Scored> {
    match &seat.who {
        Who::Enrolled(student) => grades.students.get(*student),
        Who::Visitor { name, id, .. } => grades.students.iter().find(|scored| {
            let is_called = name_key(&scored.student) == name_key(name) && scored.id == *id;
            is_called && grades.code(scored.version) == seat.version
        }),
    }
}

fn has_work(scored: &Scored) -> bool {
    scored.score.is_some() || scored.is_held
}

/// A decision on one student's answer. It names the answer by its id, which no spreadsheet mangles.
pub fn personal(grades: &Grades, scored: &Scored, marked: &Marked, ruling: Ruling, note: &str) -> Decision {
    let target = Target { id: marked.id_for(scored.known_as()), ..grades.target(scored, marked) };
    Decision { who: Some(scored.who()), ..Decision::new(ruling, target, note) }
}

/// Takes the place of any decision that the teacher has made on that one student's answer.
fn replace(desk: &mut Desk, marked: &Marked, decision: Decision) {
    let standing = desk.ledger.decisions();
    let own = standing.iter().find(|own| Some(own.number) == marked.decided_by && own.decision.is_personal());
    desk.add(Vec::from_iter(own.map(|own| Event::Retracted { number: own.number })));
    desk.decide(vec![decision]);
}

pub fn overrule(
    desk: &mut Desk,
    grades: &Grades,
    seat: &Seat,
    label: &Label,
    given: Option<&str>,
    mark: &GivenMark,
    note: &str,
) -> Result<()> {
    let gone = || error!("that answer no longer counts");
    let scored = sitter(grades, seat).ok_or_else(gone)?;
    let marked = grades.marks_of(scored).find(|marked| marked.slot.label == label).ok_or_else(gone)?;
    if given.is_some_and(|given| given != marked.given) {
        return Err(error!("{} has handed in another answer since", scored.student).hint("reload the page to see it"));
    }
    let decision = personal(grades, scored, marked, mark.ruling(marked)?, note);
    replace(desk, marked, decision);
    Ok(())
}

/// Decides for everyone who gave the answer that has an id in the review list.
pub fn review(desk: &mut Desk, grades: &Grades, id: &str, mark: &GivenMark, note: &str) -> Result<()> {
    let pending = grades.pending().swap_remove(id).ok_or_else(|| error!("that answer has been decided already"))?;
    let mut decision = Decision::new(mark.ruling(pending.marked)?, pending.target, note);
    if pending.marked.personal {
        decision.who = Some(pending.students[0].who());
    }
    desk.decide(vec![decision]);
    Ok(())
}

/// What the teacher says of a crop.
#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Settlement {
    Mark(GivenMark),
    /// What is written there.
    Says(String),
}

/// Takes the place of earlier decisions on the crop, but a mark leaves what the teacher has typed for it.
pub fn settle(desk: &mut Desk, grades: &Grades, id: &str, settlement: &Settlement) -> Result<()> {
    let mut all = grades.students.iter().flat_map(|scored| grades.marks_of(scored).map(move |marked| (scored, marked)));
    let found = all.find(|(_, marked)| marked.crop.as_ref().is_some_and(|crop| crop.id == id));
    let (scored, marked) = found.ok_or_else(|| error!("that answer no longer counts"))?;
    let ruling = match settlement {
        Settlement::Mark(mark) => mark.ruling(marked)?,
        Settlement::Says(text) => Ruling::Says(text.trim().into()),
    };
    let mut outdated = desk.ledger.decisions();
    outdated.retain(|old| old.decision.target.id == id && old.decision.ruling != Ruling::Drop);
    outdated.retain(|old| ruling.said().is_some() || old.decision.ruling.said().is_none());
    desk.add(outdated.iter().map(|old| Event::Retracted { number: old.number }).collect());
    desk.decide(vec![personal(grades, scored, marked, ruling, marked.note())]);
    Ok(())
}

/// Moves a paper, with its marks and decisions, to another student or another version.
pub fn move_paper(desk: &mut Desk, grades: &Grades, from: &Seat, to: &Seat) -> Result<()> {
    check_seat(grades.record, &to.who, Some(&to.version))?;
    let to = &enrolled_if_named(grades.record, to);
    let Some(old) = sitter(grades, from).filter(|scored| has_work(scored)) else {
        return Err(error!("there are no answers to move").hint("add the student's answers first"));
    };
    if from.version != to.version && [&from.version, &to.version].iter().any(|code| *code == QUIZ) {
        return Err(error!("an attempt at a quiz has questions of its own, so it is no version"));
    }
    if let Some(new) = sitter(grades, to).filter(|new| has_work(new) && !std::ptr::eq(*new, old)) {
        return Err(error!("{} has answers already", new.student).hint("move or withdraw those first"));
    }
    desk.add(vec![Event::Moved { from: from.clone(), to: to.clone() }]);
    Ok(())
}

/// What is as it was changes nothing, and an answer that was typed stays, under a decision.
pub fn mark_paper(desk: &mut Desk, record: &Record, seat: &Seat, marks: &[(Label, GivenMark)]) -> Result<()> {
    check_seat(record, &seat.who, Some(&seat.version))?;
    let seat = &enrolled_if_named(record, seat);
    let grades = desk.grades(record)?;
    if let Who::Enrolled(student) = seat.who
        && has_work(&grades.students[student])
    {
        let sat = grades.code(grades.students[student].version);
        let position = |code: &str| record.students[student].codes().position(|own| own == code);
        let is_make_up = sat != QUIZ && position(&seat.version) > position(sat).or(Some(0));
        if sat != seat.version && !is_make_up {
            return Err(error!("{} has answers to another paper, {sat}", record.students[student].name)
                .hint("choose that student in the list, and change the version there"));
        }
    }
    let scored = sitter(&grades, seat).filter(|scored| has_work(scored) && grades.code(scored.version) == seat.version);
    let version = record.versions.iter().find(|version| version.code == seat.version);
    let mut by_hand = Vec::new();
    for (label, given) in marks {
        let now = scored.and_then(|scored| grades.marks_of(scored).find(|marked| marked.slot.label == label));
        let asked = now.map(|marked| marked.slot.asked).or_else(|| version?.questions.get(label));
        let asked = asked.ok_or_else(|| error!("version {} has no question {label}", seat.version))?;
        let mark = given.read(label, &asked.points)?;
        match scored.zip(now) {
            Some((_, marked)) if is_unchanged(marked, &mark) => {}
            Some((scored, marked)) if is_kept(marked) => {
                replace(desk, marked, personal(&grades, scored, marked, given.ruling(marked)?, marked.note()));
            }
            _ => by_hand.push((label.clone(), mark)),
        }
    }
    if !by_hand.is_empty() {
        desk.add(vec![Event::Marked { seat: seat.clone(), marks: by_hand }]);
    }
    Ok(())
}

/// Whether it stays, under a decision, when the teacher gives another mark.
fn is_kept(marked: &Marked) -> bool {
    marked.decided_by.is_some() || marked.crop.is_some() || !(marked.on_paper || marked.given.is_empty())
}

fn is_unchanged(marked: &Marked, mark: &HandMark) -> bool {
    let verdict = marked.mark.verdict;
    match mark {
        _ if marked.dropped => true,
        _ if verdict == Verdict::Review => false,
        HandMark::Right => verdict == Verdict::Correct && marked.points() == marked.worth(),
        HandMark::Missed => marked.points() == marked.slot.asked.wrong,
        HandMark::Blank => verdict == Verdict::Blank,
        HandMark::Points(points) => marked.points() == *points,
    }
}
