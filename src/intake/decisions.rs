//! Reads the tables in which a teacher writes decisions: the review list, and the list of them all.

use crate::answer::{self, Expected};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Place, Result, error, folded};
use crate::base::table::{Input, Row};
use crate::ledger::{Decision, Ruling, Target};
use crate::number::Rational;

pub const DECISION_HEADINGS: [&str; 7] = ["decision", "question", "version", "student", "answer", "note", "id"];

/// How far down the headings may stand.
const TITLE_ROWS: usize = 10;

pub struct DecisionTable {
    /// The row of headings, after any that stand above it.
    pub top: Vec<Row>,
    /// Where each of [`DECISION_HEADINGS`] is.
    pub columns: [Option<usize>; 7],
    pub rows: Vec<DecisionRow>,
}

pub struct DecisionRow {
    pub row: Row,
    /// `None` while nothing is decided in it.
    pub ruling: Option<Ruling>,
    pub target: Target,
    pub note: String,
}

impl DecisionRow {
    pub fn decision(&self) -> Option<Decision> {
        Some(Decision::new(self.ruling.clone()?, self.target.clone(), &self.note))
    }
}

/// A decision's cells, under [`DECISION_HEADINGS`].
pub fn decision_cells(decision: &Decision) -> [String; 7] {
    let Target { question, version, student, answer, id } = decision.target.clone();
    [decision.ruling.to_string(), question, version, student, answer, decision.note.clone(), id]
}

impl DecisionTable {
    /// `None` if the table is not one of decisions.
    pub fn read(input: &Input) -> Result<Option<Self>> {
        let mut top = input.rows()?;
        let is_headings = |row: &Row| row.column(&["decision"]).is_some() && row.column(&["question"]).is_some();
        let Some(at) = top.iter().take(TITLE_ROWS).position(is_headings) else { return Ok(None) };
        let columns = DECISION_HEADINGS.map(|name| top[at].column(&[name]));
        let rows = top.split_off(at + 1).into_iter().map(|row| read_row(row, columns, input));
        Ok(Some(Self { rows: rows.collect::<Result<_>>()?, top, columns }))
    }
}

fn read_row(row: Row, columns: [Option<usize>; 7], input: &Input) -> Result<DecisionRow> {
    let [typed, question, version, student, answer, note, id] = columns.map(|column| row.cell(column).to_owned());
    let target = Target { question, version, student, answer, id };
    let place = || input.source.line(row.line);
    if typed.is_empty() {
        return Ok(DecisionRow { row, ruling: None, target, note });
    }
    let ruling = read_ruling(&typed, place)?;
    if target.question.is_empty() && target.id.is_empty() {
        return Err(error!("this decision names no question")
            .at(&place())
            .hint("put its label in the column `question`"));
    }
    Ok(DecisionRow { row, ruling: Some(ruling), target, note })
}

fn read_ruling(typed: &str, place: impl Fn() -> Place) -> Result<Ruling> {
    if let Some((word, text)) = typed.split_once(char::is_whitespace)
        && word.trim_end_matches(':').eq_ignore_ascii_case("says")
    {
        return Ok(Ruling::Says(text.trim().into()));
    }
    match folded(typed).as_str() {
        "blank" => Ok(Ruling::Says(String::new())),
        "accept" | "a" | "yes" | "y" | "correct" | "right" | "ok" => Ok(Ruling::Accept),
        "reject" | "r" | "no" | "n" | "wrong" => Ok(Ruling::Reject),
        "drop" => Ok(Ruling::Drop),
        word => read_points(word).map(Ruling::Points).ok_or_else(|| {
            error!("`{typed}` is no decision")
                .at(&place())
                .suggest(word, ["accept", "reject", "drop"])
                .hint("write `accept`, `reject`, `drop`, a number of points, or `says` and what is written")
        }),
    }
}

/// Reads points that a teacher typed.
pub fn read_points(text: &str) -> Option<Rational> {
    // `2/3` may mean 2 points out of 3.
    if text.contains('/') {
        return None;
    }
    let answer::Reading::Value(value) = answer::read(text, &Expected::default(), None).ok()? else { return None };
    value.at(&[], &Budget::new(Limits::TYPED)).ok()?.rational().cloned()
}
