//! Knows the downloads of Microsoft Forms and Google Forms by their shapes, since their headings are
//! in the teacher's language.

use super::time::holds_times;
use crate::base::table::{Row, Table, heading};

/// It starts with a count of the responses, their start and completion times, and the address and
/// name of whoever was signed in. A quiz then has its total and its feedback.
pub struct MicrosoftForm {
    pub completed: usize,
    pub email: Option<usize>,
    /// The account's name, and a question of the same title, such as `Name2`.
    pub names: Vec<usize>,
    /// All that are no question of the teacher's.
    pub added: Vec<usize>,
}

const COUNTER: usize = 0;
const STARTED: usize = 1;
const COMPLETED: usize = 2;
const EMAIL: usize = 3;
const NAME: usize = 4;
/// How far a counter may run past the rows that are left, once some responses are deleted.
const DELETED: usize = 100;

impl MicrosoftForm {
    pub fn of(table: Table) -> Option<Self> {
        let counts = table.sample(COUNTER).map(|cell| cell.parse::<usize>().ok()).collect::<Option<Vec<_>>>()?;
        if counts.is_empty() || !holds_times(table, STARTED) || !holds_times(table, COMPLETED) {
            return None;
        }
        let mut form =
            Self { completed: COMPLETED, email: None, names: Vec::new(), added: vec![COUNTER, STARTED, COMPLETED] };
        if has_accounts(table) {
            form.take_accounts(table);
        } else if counts.iter().any(|count| *count > table.below.len() + DELETED) {
            return None;
        }
        Some(form)
    }

    fn take_accounts(&mut self, table: Table) {
        let headings = table.headings;
        let title = heading(headings.cell(NAME));
        let has_title = |column: &usize| {
            heading(headings.cell(*column)).trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ') == title
        };
        self.email = Some(EMAIL);
        self.names = (NAME..headings.len()).filter(has_title).collect();
        self.added.extend([EMAIL, NAME]);
        // In a quiz, remarks follow every question, so all before the first such question is the form's own.
        if let Some(first_remark) = (0..headings.len()).find(|column| is_remark(headings, *column)) {
            self.added.extend(NAME + 1..first_remark.saturating_sub(1));
        }
    }
}

/// A form that is open to anyone has one word, such as `anonymous`, for every address, and no names.
fn has_accounts(table: Table) -> bool {
    let first = table.example(EMAIL);
    let is_anonymous = first.contains(char::is_alphabetic)
        && table.sample(EMAIL).all(|cell| cell == first)
        && table.sample(NAME).next().is_none();
    let has_addresses = table.sample(EMAIL).any(|cell| cell.contains('@'));
    let is_question = table.headings.cell(NAME).contains(|c: char| c.is_ascii_digit());
    (has_addresses || is_anonymous) && table.headings.len() > NAME + 1 && !is_question
}

/// Whether a column is one of the two that a quiz adds after the question `X`: `Points - X` and
/// `Feedback - X` in Microsoft Forms, or `X [Score]` and `X [Feedback]` in Google Forms.
pub fn is_remark(headings: &Row, column: usize) -> bool {
    let own = headings.cell(column);
    let before = own.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')).map(|(question, _)| question);
    let after = [" - ", " – "].into_iter().find_map(|dash| own.split_once(dash)).map(|(_, question)| question);
    let follows = |question: &str| {
        !question.is_empty() && (column.saturating_sub(2)..column).any(|other| headings.cell(other) == question)
    };
    before.into_iter().chain(after).any(|question| follows(question.trim()))
}

/// Google Forms puts the time first.
pub fn starts_with_timestamps(table: Table) -> bool {
    holds_times(table, 0)
}
