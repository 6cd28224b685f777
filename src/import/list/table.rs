//! Reads a spreadsheet that has a question and its answer in each row.

use super::labels::{Field, Item, number_at};
use super::typed::{Typed, entries};
use crate::base::diagnostic::{Result, error, shortened};
use crate::base::table::{Input, Row, Table, heading, letters};
use crate::import::quiz::Quiz;

const QUESTION: [&str; 12] = [
    "question",
    "questions",
    "question text",
    "problem",
    "prompt",
    "q",
    "front",
    "task",
    "pregunta",
    "frage",
    "pergunta",
    "aufgabe",
];
const NUMBER: [&str; 7] = ["#", "no", "nr", "n", "number", "id", "item"];

/// Whether a text is a table as a spreadsheet or Word copies one: each line has a tab that follows no label.
pub fn is_tabbed(text: &str) -> bool {
    let has_cells = |line: &&str| {
        let cells = line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
        let first = line.split('\t').next().unwrap_or_default().trim();
        let is_labelled =
            first.chars().count() <= 4 && (first.ends_with(['.', ')']) || (cells == 2 && number_at(line).is_some()));
        let is_a_field = Field::at(line.trim()).is_some() && heading(first) != "answer";
        cells > 1 && !is_labelled && !is_a_field
    };
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    3 * lines.iter().filter(|line| has_cells(line)).count() > 2 * lines.len()
}

fn heads_answers(row: &Row) -> bool {
    row.cells().any(|cell| Field::named(&heading(cell)) == Some(Field::Answer))
}

/// The one column that can be the questions, in a row of headings such as `Exercise` and `Answer`.
fn beside_the_answers(headings: &Row) -> Option<usize> {
    let is_unknown = |column: &usize| {
        let name = heading(headings.cell(*column));
        let is_number = headings.filled().count() > 2 && NUMBER.contains(&name.as_str());
        !name.is_empty() && Field::named(&name).is_none() && !is_number
    };
    match Vec::from_iter((0..headings.len()).filter(is_unknown))[..] {
        [only] if heads_answers(headings) => Some(only),
        _ => None,
    }
}

#[derive(Default)]
struct Columns {
    question: usize,
    fields: Vec<(Field, usize)>,
    options: Vec<usize>,
    /// Those that hold nothing to carry over, such as the questions' numbers.
    passed: Vec<usize>,
}

impl Columns {
    fn under(headings: &Row) -> Option<Self> {
        let question = headings.column(&QUESTION).or_else(|| beside_the_answers(headings))?;
        let mut columns = Self { question, ..Self::default() };
        for (column, cell) in headings.cells().enumerate().filter(|(column, _)| *column != question) {
            let name = heading(cell);
            let is_pair = headings.cell(question).len() == 1 && headings.filled().count() == 2;
            let is_option =
                matches!(name.as_bytes(), [b'a'..=b'h']) || name.starts_with("option") || name.starts_with("choice");
            match Field::named(&name) {
                Some(field) => columns.fields.push((field, column)),
                None if name == "back" || (name == "a" && is_pair) => columns.fields.push((Field::Answer, column)),
                None if is_option => columns.options.push(column),
                None if NUMBER.contains(&name.as_str()) => columns.passed.push(column),
                None => {}
            }
        }
        // Where nothing else is the answer, a column of solutions is.
        if !columns.has_answers() {
            columns.fields.iter_mut().find(|(field, _)| *field == Field::Solution)?.0 = Field::Answer;
        }
        Some(columns)
    }

    fn has_answers(&self) -> bool {
        self.fields.iter().any(|(field, _)| *field == Field::Answer)
    }

    /// With no headings: the two columns that most rows fill, after any that numbers them.
    fn guessed(rows: &[Row]) -> Option<Self> {
        let rows = Vec::from_iter(rows.iter().filter(|row| row.filled().count() > 1));
        if rows.first().is_some_and(|first| heads_answers(first)) {
            return None;
        }
        let width = rows.iter().map(|row| row.width()).max()?;
        let is_filled =
            |column: &usize| 2 * rows.iter().filter(|row| !row.cell(*column).is_empty()).count() > rows.len();
        let counts =
            |column: usize| rows.iter().all(|row| row.cell(column).trim_end_matches(['.', ')']).parse::<u32>().is_ok());
        let (passed, question, answer) = match Vec::from_iter((0..width).filter(is_filled))[..] {
            [question, answer] => (Vec::new(), question, answer),
            [number, question, answer] if counts(number) => (vec![number], question, answer),
            _ => return None,
        };
        Some(Self { question, fields: vec![(Field::Answer, answer)], options: Vec::new(), passed })
    }

    fn is_read(&self, column: usize) -> bool {
        column == self.question
            || self.fields.iter().any(|(_, own)| *own == column)
            || self.options.contains(&column)
            || self.passed.contains(&column)
    }

    /// `headings` name any columns that are left out on purpose.
    fn typed(&self, row: &Row, headings: Option<&Row>) -> Typed {
        let text = row.cell(self.question).into();
        let mut typed = Typed { origin: format!("row {}", row.line), text, is_a_row: true, ..Typed::default() };
        for (field, cell) in self.fields.iter().map(|(field, column)| (field, row.cell(*column).to_owned())) {
            match field {
                _ if cell.is_empty() => {}
                Field::Answer => typed.answers.push(cell),
                Field::Solution => typed.solution = cell,
                Field::Hint => typed.hint = cell,
                Field::Points => typed.points = cell,
            }
        }
        let option = |(index, column): (usize, &usize)| Item {
            index,
            text: row.cell(*column).into(),
            is_ticked: false,
            answer: None,
        };
        typed.items = self.options.iter().enumerate().map(option).filter(|item| !item.text.is_empty()).collect();
        let is_stray = |column: &usize| {
            !row.cell(*column).is_empty()
                && !self.is_read(*column)
                && headings.is_none_or(|own| own.cell(*column).is_empty())
        };
        typed.flaw = (0..row.len()).find(is_stray).map(|column| {
            error!("it has a cell too many, in column {}: `{}`", letters(column), shortened(row.cell(column), 40))
                .hint("if a comma in the question or the answer has cut it in two, put that in quotes")
        });
        typed
    }
}

pub fn read(input: &Input) -> Result<Quiz> {
    let rows = input.rows()?;
    let mut quiz = Quiz { title: input.tab.clone(), ..Quiz::read_as("a table") };
    let headed = Table::candidates(&rows).find_map(|table| Some((table, Columns::under(table.headings)?)));
    let (above, typed) = match headed {
        Some((table, columns)) => {
            let unread = table
                .headings
                .cells()
                .enumerate()
                .filter(|(column, cell)| !cell.is_empty() && !columns.is_read(*column));
            quiz.notes.extend(unread.map(|(_, cell)| format!("the column “{cell}” is left out")));
            (table.above, Vec::from_iter(table.body().map(|row| columns.typed(row, Some(table.headings)))))
        }
        None if rows.is_empty() => return Ok(quiz),
        None => {
            let columns = Columns::guessed(&rows).ok_or_else(|| {
                error!("{} does not have one column of questions and one of answers", input.source.name)
                    .hint("head them Question and Answer; columns headed A, B, C and so on are options")
            })?;
            let is_title = |row: &&Row| row.filled().count() == 1 && !row.cell(columns.question).ends_with('?');
            let (above, below) = rows.split_at(rows.iter().take_while(is_title).count());
            quiz.notes
                .push("it has no row headed Question and Answer, so the questions are taken to come first".into());
            (above, Vec::from_iter(below.iter().map(|row| columns.typed(row, None))))
        }
    };
    let mut lines = above.iter().map(|row| Vec::from_iter(row.filled()).join(" "));
    quiz.title = lines.next().or(quiz.title);
    quiz.notes.extend(lines.map(|line| format!("“{}”, above the questions, is left out", shortened(&line, 60))));
    entries(typed).into_iter().for_each(|entry| quiz.add(entry));
    Ok(quiz)
}
