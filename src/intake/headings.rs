//! Finds a table's row of headings, and what each column holds.

use std::sync::Arc;

use super::Labels;
use crate::base::diagnostic::{Diagnostic, Result, Source, error, quoted, shortened};
use crate::base::table::{Row, heading};
use crate::grade::Delivery;
use crate::packet::NameColumns;

pub const CODE_HEADINGS: [&str; 5] = ["version", "code", "version code", "paper code", "paper"];
pub const TIME_HEADINGS: [&str; 8] =
    ["timestamp", "completion time", "completed", "submitted", "submitted at", "time stamp", "zeitstempel", "time"];
pub const MISSED_HEADINGS: [&str; 3] = ["missed", "questions missed", "wrong"];
/// What forms and gradebooks add, and a teacher's own remarks.
const IGNORED: &str = "score,total score,total,total points,points,out of,rank,quiz feedback,status,state,started,started on,\
    start time,last modified time,duration,time taken,section,section id,section sis id,attempt,n correct,n incorrect,class,\
    period,group,groups,institution,department,school,date,id,notes,note,comments,comment";
/// How far down the headings may stand.
pub const TITLE_ROWS: usize = 30;

#[derive(Default)]
pub struct Columns {
    pub who: NameColumns,
    pub code: Option<usize>,
    pub time: Option<usize>,
    pub missed: Option<usize>,
    /// In a table with a row for each answer: the label's column, and the answer's.
    pub long: Option<(usize, usize)>,
    /// Labels and their columns. Canvas has a column for each variant of a question.
    pub answers: Vec<(usize, usize)>,
    pub unread: Vec<usize>,
}

/// A column by its heading, or by its letter in a spreadsheet.
fn named(name: &str, headings: &Row) -> Option<usize> {
    let is_letters = (1..=2).contains(&name.len()) && name.bytes().all(|letter| letter.is_ascii_uppercase());
    let lettered =
        is_letters.then(|| name.bytes().fold(0, |column, letter| 26 * column + usize::from(letter - b'@')) - 1);
    headings.column(&[&heading(name)]).or(lettered.filter(|column| !headings.cell(*column).is_empty()))
}

impl Columns {
    /// The columns that hold no answers, and those that `map` names. Also returns the latter.
    pub fn of_students(headings: &Row, labels: &Labels, map: &[(String, String)]) -> Result<(Self, Vec<usize>)> {
        let mut columns = Self {
            who: NameColumns::of(headings),
            code: headings.column(&CODE_HEADINGS),
            time: headings.column(&TIME_HEADINGS),
            missed: headings.column(&MISSED_HEADINGS),
            long: headings
                .column(&["question", "label", "item", "problem"])
                .zip(headings.column(&["answer", "response", "given", "points"])),
            ..Self::default()
        };
        let mut taken = Vec::new();
        for (name, meaning) in map {
            let Some(column) = named(name, headings) else { continue };
            columns.assign(column, meaning, labels)?;
            taken.push(column);
        }
        Ok((columns, taken))
    }

    pub fn of(headings: &Row, labels: &Labels, map: &[(String, String)]) -> Result<Option<Self>> {
        let (mut columns, mut taken) = Self::of_students(headings, labels, map)?;
        if columns.who.used().is_empty() && columns.code.is_none() {
            return Ok(None);
        }
        taken.extend(columns.who.used().into_iter().chain(columns.code).chain(columns.time).chain(columns.missed));
        taken.extend(columns.long.into_iter().flat_map(|(label, answer)| [label, answer]));
        for column in (0..headings.len()).filter(|column| !taken.contains(column) && !is_ignored(headings, *column)) {
            match labels.heading(headings.cell(column)) {
                Some(label) => columns.answers.push((label, column)),
                None => columns.unread.push(column),
            }
        }
        Ok((!columns.answers.is_empty() || columns.missed.is_some() || columns.long.is_some()).then_some(columns))
    }

    fn assign(&mut self, column: usize, meaning: &str, labels: &Labels) -> Result<()> {
        let who = &mut self.who;
        [&mut who.whole, &mut who.ids, &mut who.emails]
            .into_iter()
            .for_each(|columns| columns.retain(|other| *other != column));
        let singles = [&mut who.first, &mut who.last, &mut self.code, &mut self.time, &mut self.missed];
        singles.into_iter().for_each(|single| *single = single.filter(|other| *other != column));
        match heading(meaning).as_str() {
            "name" | "student" => who.whole.insert(0, column),
            "first name" => who.first = Some(column),
            "last name" => who.last = Some(column),
            "id" => who.ids.insert(0, column),
            "email" => who.emails.insert(0, column),
            "version" => self.code = Some(column),
            "time" => self.time = Some(column),
            "missed" => self.missed = Some(column),
            "ignore" => {}
            _ => {
                let hint = "after the `=`, put a question's label, or name, first-name, last-name, id, email, version, time, missed or ignore";
                let unknown = || error!("`--map` cannot make a column `{meaning}`").hint(hint);
                self.answers.push((labels.find(meaning).ok_or_else(unknown)?, column));
            }
        }
        Ok(())
    }

    /// The labels that no column is for.
    pub fn lacking(&self, labels: &Labels) -> Vec<usize> {
        let is_whole = self.missed.is_some() || self.long.is_some();
        (0..labels.all.len())
            .filter(|label| !is_whole && self.answers.iter().all(|(found, _)| found != label))
            .collect()
    }
}

fn is_ignored(headings: &Row, column: usize) -> bool {
    let (text, name) = (headings.cell(column).to_lowercase(), heading(headings.cell(column)));
    // Moodle prints each question beside its response, and Canvas each question's points after it.
    let has_response = name
        .strip_prefix("question ")
        .is_some_and(|number| headings.column(&[&format!("response {number}")]).is_some());
    let is_canvas_points =
        column > 0 && headings.cell(column - 1).contains(": ") && headings.column(&["n correct"]).is_some();
    name.is_empty()
        || has_response
        || is_canvas_points
        || IGNORED.split(',').chain(TIME_HEADINGS).any(|known| known == name)
        || ["points -", "feedback -", "right answer", "grade/"].iter().any(|start| text.starts_with(start))
        || ["[score]", "[feedback]"].iter().any(|end| text.ends_with(end))
        || (text.starts_with("q. ") && text.contains(" /"))
}

/// The index of the row of headings, and its columns.
pub fn find(
    rows: &[Row],
    labels: &Labels,
    delivery: &Delivery,
    source: &Arc<Source>,
) -> Result<Option<(usize, Columns)>> {
    for (at, row) in rows.iter().enumerate().take(TITLE_ROWS) {
        let Some(columns) = Columns::of(row, labels, &delivery.map)? else { continue };
        let lacking = columns.lacking(labels);
        if let Some((label, column)) = lacking.first().zip(columns.unread.first()) {
            let (unknown, place) = (row.cell(*column), source.line(row.line));
            let error = error!(
                "no column is for {}, and `{}` is no question's label or text",
                labels.described(lacking.iter().copied()),
                shortened(unknown, 60)
            );
            return Err(error.at(&place).hint(format!(
                "say what that column holds, as in {}, or `=ignore`",
                mapping(row, *column, labels.all[*label])
            )));
        }
        return Ok(Some((at, columns)));
    }
    Ok(None)
}

fn mapping(headings: &Row, column: usize, meaning: &str) -> String {
    let text = headings.cell(column);
    let is_plain = text.len() <= 40 && !text.contains(['"', '$', '`', '!', '\\', '\n']);
    format!(
        "`--map \"{}={meaning}\"`",
        if is_plain || column >= 26 { text.into() } else { char::from(b'A' + column as u8).to_string() }
    )
}

/// Why no row would do as the headings.
pub fn missing(rows: &[Row], labels: &Labels, source: &Arc<Source>) -> Diagnostic {
    let filled = |row: &&Row| row.cells().filter(|cell| !cell.is_empty()).count();
    let widest = rows.iter().take(TITLE_ROWS).rev().max_by_key(filled).unwrap_or(&rows[0]);
    let named = rows.iter().take(TITLE_ROWS).find(|row| !NameColumns::of(row).used().is_empty());
    let row = named.unwrap_or(widest);
    let (taken, first) = (NameColumns::of(row).used(), labels.all.first().map_or("1", |label| label));
    let other = (0..row.len()).find(|column| !taken.contains(column) && !is_ignored(row, *column)).unwrap_or(0);
    let error = match named {
        Some(_) if row.cells().any(|cell| cell.starts_with("Q. ")) => {
            error!("this is Moodle's Grades report, which holds marks and no answers")
                .hint("download its Responses report instead")
        }
        Some(_) => error!("no heading here is a question's label or text").hint(format!(
            "head the columns with the labels, or say what each holds, as in {}",
            mapping(row, other, first)
        )),
        None => error!("no heading says whose each row is").hint(format!(
            "start the table with {} and the labels, or say which column has the names, as in {}",
            quoted(&["student", "version"], "and"),
            mapping(row, other, "name")
        )),
    };
    error.at(&source.line(row.line)).note(format!("the questions are {}", labels.described(0..labels.all.len())))
}
