//! Scores as a workbook, and as files for Canvas and Moodle to import. Absent students are left out
//! of those two, because an empty cell there erases a grade.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::grids::{self, Rows, row};
use crate::base::diagnostic::{Result, error};
use crate::base::table::heading;
use crate::grade::{Grades, Scored};
use crate::packet::Student;
use crate::page::points;

fn enrolled<'a>(grades: &'a Grades) -> impl Iterator<Item = (&'a Student, &'a Scored, String)> {
    grades
        .students
        .iter()
        .filter_map(|scored| Some((&grades.record.students[scored.enrolled?], scored, points(scored.score.as_ref()?))))
}

/// `None` unless the roster has something that Canvas can match by. Its column `ID` is Canvas's own
/// number, so that is filled only from a roster that Canvas wrote.
pub fn canvas(grades: &Grades) -> Option<Rows> {
    const COLUMNS: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
    let line = |(student, _, score): (&Student, &Scored, String)| {
        let cell = |name: &str| {
            student.cells.iter().find(|(own, _)| heading(own) == heading(name)).map(|(_, cell)| cell.as_str())
        };
        let own = [&student.name, "", student.id.as_deref().unwrap_or(""), student.email.as_deref().unwrap_or(""), ""];
        let is_canvas = cell("SIS User ID").or(cell("SIS Login ID")).is_some();
        row(&if is_canvas { COLUMNS.map(|name| cell(name).unwrap_or("")) } else { own }, [score])
    };
    let out_of = enrolled(grades)
        .filter(|(student, ..)| student.id.is_some() || student.email.is_some())
        .map(|(_, scored, _)| &scored.out_of)
        .max()?;
    let head =
        [row(&COLUMNS, [grades.record.title.clone()]), row(&["    Points Possible", "", "", "", ""], [points(out_of)])];
    Some(head.into_iter().chain(enrolled(grades).map(line)).collect())
}

/// `None` unless every student has an e-mail address, or every one an id: Moodle matches by one
/// column, and gives up at the first student that it does not know.
pub fn moodle(grades: &Grades) -> Option<Rows> {
    type Field = fn(&Student) -> &Option<String>;
    let columns: [(&str, Field); 2] =
        [("Email address", |student| &student.email), ("ID number", |student| &student.id)];
    let (name, field) =
        columns.into_iter().find(|(_, field)| enrolled(grades).all(|(student, ..)| field(student).is_some()))?;
    let line = |(student, scored, score): (&Student, &Scored, String)| {
        let missed: Vec<&str> = grades
            .marks_of(scored)
            .filter(|marked| marked.points() < marked.worth())
            .map(|marked| marked.slot.label.as_str())
            .collect();
        let feedback = if missed.is_empty() { String::new() } else { format!("Look again at: {}", missed.join(", ")) };
        row(&[field(student).as_deref().unwrap_or(""), &score, &feedback], [])
    };
    let rows: Rows =
        [row(&[name, &grades.record.title, "Feedback"], [])].into_iter().chain(enrolled(grades).map(line)).collect();
    (rows.len() > 1).then_some(rows)
}

pub fn workbook(grades: &Grades) -> Result<Vec<u8>> {
    let write = || -> std::result::Result<Vec<u8>, XlsxError> {
        let mut book = Workbook::new();
        // With a fixed date, the same scores give the same bytes.
        book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheets: [(_, Rows, _); 2] = [
            ("Scores", grids::scores(grades).collect(), 3..=u16::MAX),
            ("Answers", grids::marks(grades).collect(), 5..=5),
        ];
        let (bold, text) = (Format::new().set_bold(), Format::new().set_num_format("@"));
        for (name, rows, numeric) in sheets {
            let sheet = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
            for (cell, row, column) in rows
                .iter()
                .zip(0..)
                .flat_map(|(cells, row)| cells.iter().zip(0..).map(move |(cell, column)| (cell, row, column)))
            {
                match cell.parse::<f64>().ok().filter(|_| row > 0 && numeric.contains(&column)) {
                    Some(number) => sheet.write_number(row, column, number)?,
                    None => sheet.write_string_with_format(
                        row,
                        column,
                        crate::base::diagnostic::shortened(cell, 30_000),
                        if row == 0 { &bold } else { &text },
                    )?,
                };
            }
            sheet.autofit();
        }
        book.save_to_buffer()
    };
    write().map_err(|why| error!("scores.xlsx cannot be made: {why}").hint("add `--scores-only`"))
}
