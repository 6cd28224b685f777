//! Reads answer files: a grid with a row per student, or one student's text file.

use std::sync::Arc;

use crate::diagnostic::{Result, Source, error, listed, quoted, shortened};
use crate::packet::{NameColumns, Record};
use crate::table::{self, Row};

/// One row of a grid, or one text file.
#[derive(Default)]
pub struct Submission {
    /// Where it came from, as a note says it.
    pub origin: String,
    pub name: String,
    pub id: String,
    pub email: String,
    pub code: String,
    /// Each answer with the index of its label.
    pub answers: Vec<(usize, String)>,
    /// Why none of its answers can be trusted.
    pub doubt: Option<String>,
}

impl Submission {
    fn field(&mut self, key: &str) -> Option<&mut String> {
        match key {
            "name" | "student" => Some(&mut self.name),
            "id" => Some(&mut self.id),
            "email" | "e-mail" => Some(&mut self.email),
            _ => CODE_HEADINGS.contains(&key).then_some(&mut self.code),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.answers.iter().all(|(_, text)| text.is_empty())
    }
}

const CODE_HEADINGS: [&str; 3] = ["version", "code", "version code"];

struct Labels<'a>(Vec<&'a String>);

impl Labels<'_> {
    /// `1a`, `1 (a)`, `Q1a` or `Question 1.a`.
    fn find(&self, text: &str) -> Option<usize> {
        let text = text.to_lowercase();
        let text = text.trim_start_matches("question").trim_start_matches('q').trim_end_matches(['.', ':']);
        let digits = text.trim_start().split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let letters = text.trim_start()[digits.len()..].replace([' ', '(', ')', '.'], "");
        self.0.iter().position(|label| {
            label.strip_prefix(digits) == Some(&letters)
                && !letters.starts_with(|c: char| c.is_ascii_digit())
                && !digits.is_empty()
        })
    }

    fn described(&self) -> String {
        shortened(&listed(&self.0, "and"), 80)
    }
}

pub fn read_answers(source: &Arc<Source>, record: &Record, notes: &mut Vec<String>) -> Result<Vec<Submission>> {
    let labels = Labels(record.labels());
    let is_table = [".csv", ".tsv"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
    let rows = table::rows(source).or_else(|error| if is_table { Err(error) } else { Ok(Vec::new()) })?;
    let is_heading = |row: &Row| {
        let names_someone = !NameColumns::of(row).used().is_empty() || row.column(&CODE_HEADINGS).is_some();
        names_someone && row.cells.iter().any(|cell| labels.find(cell).is_some())
    };
    match rows.iter().position(is_heading) {
        Some(at) => {
            notes.extend(rows[..at].iter().map(|row| {
                format!("{}, line {}: not read, because it stands above the headings", source.name, row.line)
            }));
            grid(source, &rows[at], &rows[at + 1..], &labels, notes)
        }
        None if is_table => {
            let error = error!("{} has no row of headings", source.name)
                .note(format!("the questions are {}", labels.described()));
            Err(rows
                .first()
                .map_or(error.clone(), |row| error.at(&row.place))
                .hint("start it with `student`, `version` and the questions' labels, as answers.csv does"))
        }
        None => Ok(text_file(source, &labels, notes)),
    }
}

fn grid(
    source: &Source,
    headings: &Row,
    rows: &[Row],
    labels: &Labels,
    notes: &mut Vec<String>,
) -> Result<Vec<Submission>> {
    let (who, code) = (NameColumns::of(headings), headings.column(&CODE_HEADINGS));
    let (mut columns, mut unread): (Vec<(usize, usize)>, Vec<&String>) = (Vec::new(), Vec::new());
    for (column, heading) in headings.cells.iter().enumerate() {
        match labels.find(heading) {
            Some(label) if columns.iter().any(|(other, _)| *other == label) => {
                return Err(error!("two columns are headed `{}`", labels.0[label])
                    .at(&headings.place)
                    .hint("remove or rename one"));
            }
            Some(label) => columns.push((label, column)),
            None if heading.is_empty() || who.used().contains(&column) || code == Some(column) => {}
            None => unread.push(heading),
        }
    }
    if !unread.is_empty() {
        notes.push(format!(
            "{}: no question has the label {}, so that is not read",
            source.name,
            shortened(&quoted(&unread, "or"), 200)
        ));
    }
    let missing = Labels(
        (0..labels.0.len())
            .filter(|label| columns.iter().all(|(found, _)| found != label))
            .map(|label| labels.0[label])
            .collect(),
    );
    if !missing.0.is_empty() {
        notes.push(format!("{}: there is no column for {}", source.name, missing.described()));
    }
    let width = headings.cells.iter().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
    let padded = rows.len() > 1 && rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    let submission = |row: &Row| {
        // An unquoted comma shifts the later cells, and may push only an empty one off the end.
        let spills = (row.cells.len() > headings.cells.len() && !padded)
            || row.cells.iter().skip(width).any(|cell| !cell.is_empty());
        Submission {
            origin: format!("{}, line {}", source.name, row.line),
            name: who.name(row),
            id: row.cell(who.id).into(),
            email: row.cell(who.email).into(),
            code: row.cell(code).into(),
            answers: columns.iter().map(|(label, column)| (*label, row.cell(Some(*column)).to_owned())).collect(),
            doubt: spills.then(|| {
                "the row has more cells than there are headings; put answers that hold commas in quotes".into()
            }),
        }
    };
    let short = rows.iter().filter(|row| columns.iter().any(|(_, column)| *column >= row.cells.len()));
    notes.extend(short.filter(|row| columns.iter().any(|(_, column)| !row.cell(Some(*column)).is_empty())).map(
        |row| {
            format!("{}, line {}: the row is short of cells, so its last answers count as blank", source.name, row.line)
        },
    ));
    Ok(rows.iter().map(submission).collect())
}

/// Lines such as `Name: Ana Díaz`, `Version: K7M2` and `1a: 37`. A second name starts another
/// student. With neither a name nor a code, the file's own name says whose it is.
fn text_file(source: &Source, labels: &Labels, notes: &mut Vec<String>) -> Vec<Submission> {
    let new = || Submission { origin: source.name.clone(), ..Submission::default() };
    let (mut earlier, mut submission, mut unread) = (Vec::new(), new(), Vec::new());
    let mut follows_answer = false;
    for (line, number) in source.text.lines().map(str::trim).zip(1..) {
        let (key, value) =
            line.split_once(':').map_or((String::new(), ""), |(key, value)| (key.trim().to_lowercase(), value.trim()));
        let continues = std::mem::take(&mut follows_answer);
        if let Some(field) = submission.field(&key) {
            if !field.is_empty() && field != value {
                earlier.push(std::mem::replace(&mut submission, new()));
            }
            submission.field(&key).into_iter().for_each(|field| *field = value.into());
            continue;
        }
        match (answer_line(line, labels), submission.answers.last_mut()) {
            _ if line.is_empty() => continue,
            (Some(answer), _) => submission.answers.push(answer),
            // A line straight under an answer, such as `or 5`, may change what it means.
            (None, Some((_, before))) if (continues || before.is_empty()) && key.is_empty() => {
                *before = format!(
                    "{before}{}{line}",
                    if before.is_empty() {
                        ""
                    } else if before.ends_with(',') {
                        " "
                    } else {
                        " | "
                    }
                )
            }
            _ => {
                unread.push(format!(
                    "{}, line {number}: `{}` is not read, because it starts with no question's label",
                    source.name,
                    shortened(line, 50)
                ));
                continue;
            }
        }
        follows_answer = true;
    }
    if earlier.is_empty() && submission.answers.is_empty() && submission.name.is_empty() {
        notes.push(format!(
            "{}: not graded, because no line is an answer such as `{}: 37`",
            source.name,
            labels.0.first().map_or("1", |label| label)
        ));
        return Vec::new();
    }
    notes.append(&mut unread);
    if [&submission.name, &submission.id, &submission.email, &submission.code].iter().all(|field| field.is_empty()) {
        let stem = std::path::Path::new(&source.name).file_stem().unwrap_or_default();
        submission.name = stem.to_string_lossy().replace(['_', '-'], " ");
    }
    earlier.push(submission);
    earlier
}

/// `1a: 37`, `1. 37`, `1) 37` or `1 (a) 37`. The longest label that fits wins.
fn answer_line(line: &str, labels: &Labels) -> Option<(usize, String)> {
    let padded = format!("{line} ");
    let ends = padded.char_indices().take(20).filter(|(at, c)| {
        ":=)\t".contains(*c)
            || (*c == '.' && padded[at + 1..].starts_with(' '))
            || (*c == ' ' && padded[..*at].ends_with(char::is_alphabetic))
    });
    let found = ends.filter_map(|(at, _)| {
        Some((labels.find(&padded[..at])?, padded[at + 1..].trim_start_matches([':', ' ', '\t']).trim().to_owned()))
    });
    found.reduce(|first, later| if later.0 == first.0 { first } else { later })
}
