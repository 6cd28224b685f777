//! A term as tables, whose cells know whether they are text or numbers.

use crate::base::table;
use crate::grade::term::{Attendance, Learner, Mastery, SchoolTerm, Subtotal, Trend, worded};
use crate::number::Rational;
use crate::page::points;

pub(super) enum Cell {
    Empty,
    Text(String),
    Number(Rational),
    /// A percentage, with what it says of a skill.
    Skill(i32, Mastery),
}

/// The first row has the headings.
pub(super) type Table = Vec<Vec<Cell>>;

fn text(text: &str) -> Cell {
    Cell::Text(text.into())
}

fn count(count: usize) -> Cell {
    Cell::Number(Rational::Small(count as i64))
}

fn percent(tally: &Subtotal) -> Cell {
    tally.percent().map_or(Cell::Empty, |percent| Cell::Number(Rational::Small(percent.into())))
}

fn skill_cell(tally: Option<&Subtotal>) -> Cell {
    let cell = |tally: &Subtotal| Some(Cell::Skill(tally.percent()?, tally.mastery()));
    tally.and_then(cell).unwrap_or(Cell::Empty)
}

fn who_headings(term: &SchoolTerm) -> Vec<Cell> {
    let mut cells = vec![text("student"), text("id")];
    if !term.classes.is_empty() {
        cells.push(text("class"));
    }
    cells
}

fn who(term: &SchoolTerm, Learner { student, .. }: &Learner) -> Vec<Cell> {
    let id = student.id.as_ref().or(student.email.as_ref());
    let mut cells = vec![text(&student.name), id.map_or(Cell::Empty, |id| text(id))];
    if !term.classes.is_empty() {
        cells.push(student.class.as_deref().map_or(Cell::Empty, text));
    }
    cells
}

/// A row for each student: the term's total, then each packet's.
pub(super) fn totals(term: &SchoolTerm) -> Table {
    let mut headings = who_headings(term);
    headings.extend(["score", "out_of", "percent", "absences", "to_review", "trend"].map(text));
    for heading in term.headings() {
        headings.extend([text(&heading), text(&format!("{heading}: out of"))]);
    }
    let mut rows = vec![headings];
    for learner in &term.learners {
        let mut row = who(term, learner);
        let has_sat = learner.totals().next().is_some();
        row.extend(if has_sat { score_cells(&learner.total) } else { [Cell::Empty, Cell::Empty] });
        row.extend([percent(&learner.total), count(learner.absences()), count(learner.total.pending)]);
        row.push(learner.trend.map(Trend::word).map_or(Cell::Empty, text));
        row.extend(learner.sittings.iter().flat_map(sitting_cells));
        rows.push(row);
    }
    rows
}

fn score_cells(tally: &Subtotal) -> [Cell; 2] {
    [Cell::Number(tally.score.clone()), Cell::Number(tally.out_of.clone())]
}

fn sitting_cells(sitting: &Option<Attendance>) -> [Cell; 2] {
    match sitting {
        Some(Attendance { total: Some(total), .. }) => score_cells(total),
        Some(_) => [text("absent"), Cell::Empty],
        None => [Cell::Empty, Cell::Empty],
    }
}

/// A row for each student, with their percentage in each skill.
pub(super) fn skills(term: &SchoolTerm) -> Table {
    let mut headings = who_headings(term);
    headings.extend(term.skills.iter().map(|skill| text(skill)));
    let mut rows = vec![headings];
    for learner in &term.learners {
        let mut row = who(term, learner);
        row.extend(term.skills.iter().map(|skill| skill_cell(learner.skills.get(skill))));
        rows.push(row);
    }
    rows
}

/// A row for each skill that a student needs to practise.
pub(super) fn needs(term: &SchoolTerm) -> Table {
    let mut headings = vec![text("skill")];
    headings.extend(who_headings(term));
    headings.extend(["score", "out_of", "percent", "to_review"].map(text));
    let mut rows = vec![headings];
    for (skill, learners) in term.needs() {
        for learner in learners.into_iter().map(|index| &term.learners[index]) {
            let tally = &learner.skills[skill];
            let mut row = vec![text(&worded(skill))];
            row.extend(who(term, learner));
            row.extend(score_cells(tally));
            row.extend([percent(tally), count(tally.pending)]);
            rows.push(row);
        }
    }
    rows
}

fn csv(rows: Table) -> Vec<u8> {
    let typed = |cell: Cell| match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => text,
        Cell::Number(number) => points(&number),
        Cell::Skill(percent, _) => percent.to_string(),
    };
    table::write(rows.into_iter().map(|row| row.into_iter().map(typed).collect())).into()
}

pub fn totals_csv(term: &SchoolTerm) -> Vec<u8> {
    csv(totals(term))
}

pub fn skills_csv(term: &SchoolTerm) -> Vec<u8> {
    csv(skills(term))
}
