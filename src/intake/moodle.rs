//! Knows Moodle's Responses report by its shape, since its headings are in the teacher's language.
//!
//! Its columns are the last name, the first name, some that identify the student, the attempt's
//! state, start, completion and duration, the grade, and then up to three for each question: its
//! text, the response and the right answer.

use std::ops::Range;

use super::time::holds_times;
use crate::base::diagnostic::folded;
use crate::base::table::{Row, Table, heading};
use crate::packet::NameColumns;
use crate::packet::code::Variant;

/// These words matter only where a question has two columns, and nothing else shows which two.
const QUESTION_WORDS: &str = "question,frage,pregunta,domanda,vraag,questão,pergunta,pytanie,otázka,fråga,spørgsmål,\
    spørsmål,kysymys,kérdés,soru,întrebare,întrebarea,вопрос,питання,ερώτηση,pertanyaan,soal,câu hỏi,试题,题目,问题,試題,問題,질문,שאלה,السؤال,سؤال";
const RESPONSE_WORDS: &str = "response,antwort,réponse,respuesta,risposta,antwoord,resposta,odpowiedź,odpověď,svar,\
    vastaus,válasz,yanıt,cevap,răspuns,ответ,відповідь,απάντηση,jawaban,trả lời,câu trả lời,答案,回答,作答,解答,응답,תשובה,الإجابة,إجابة";
/// Where a word for the right answer is not one word more than that for the response.
const RIGHT_WORDS: [&str; 5] = ["正", "标准", "標準", "정답", "facit"];

/// Where the report says when each attempt was made.
pub struct Attempts {
    pub started: usize,
    pub completed: usize,
    pub first_question: usize,
}

/// The columns of one question.
pub struct QuestionColumns {
    pub number: usize,
    pub columns: Range<usize>,
    pub text: Option<usize>,
    /// `None` if it was left out, or cannot be told from the others.
    pub response: Option<usize>,
}

impl Attempts {
    pub fn of(table: Table) -> Option<Self> {
        let headings = table.headings;
        let started = (3..headings.len()).find(|column| holds_times(table, *column))?;
        let completed = started + 1;
        if !holds_times(table, completed) && table.sample(completed).any(|cell| cell != "-") {
            return None;
        }
        let first_question =
            (completed + 1..headings.len()).find(|column| numbered(headings.cell(*column)).is_some())?;
        let has_grade = (completed..first_question).any(|column| is_out_of(headings.cell(column)));
        if !has_grade && !has_variants(table, first_question) {
            return None;
        }
        Some(Self { started, completed, first_question })
    }

    /// Adds to what the headings say about whose a row is.
    pub fn find_names(&self, table: Table, who: &mut NameColumns) {
        let has_addresses = |column: &usize| table.sample(*column).any(|cell| cell.contains('@'));
        let addresses: Vec<usize> = (0..self.started).filter(has_addresses).collect();
        let could_be_name = |column: usize| !addresses.contains(&column) && !who.ids.contains(&column);
        if (who.first.is_none() || who.last.is_none()) && could_be_name(0) && could_be_name(1) {
            *who = NameColumns { whole: Vec::new(), last: Some(0), first: Some(1), ..std::mem::take(who) };
        }
        if who.emails.is_empty() {
            who.emails = addresses;
        }
    }
}

/// `Question 3`, `3. kérdés` or `试题3` as its words and its number.
fn numbered(cell: &str) -> Option<(String, usize)> {
    let name = heading(cell);
    let start = name.find(|c: char| c.is_ascii_digit())?;
    let end = name.rfind(|c: char| c.is_ascii_digit())? + 1;
    let number = name[start..end].parse().ok()?;
    let words = format!("{}{}", &name[..start], &name[end..]).trim_matches([' ', '.', '#']).to_owned();
    if words.is_empty() || words.contains('/') { None } else { Some((words, number)) }
}

/// Whether a heading ends with a maximum, as `Grade/10.00` does.
fn is_out_of(cell: &str) -> bool {
    let Some((words, maximum)) = cell.rsplit_once('/') else { return false };
    words.contains(char::is_alphabetic) && maximum.trim().replace([',', '.'], "").parse::<u64>().is_ok()
}

/// The Grades report has a maximum after the grade, and one after each question's number.
pub fn is_grades_report(headings: &Row) -> bool {
    headings.cells().any(|cell| cell.starts_with("Q. ")) || headings.cells().filter(|cell| is_out_of(cell)).count() > 1
}

pub fn has_variants(table: Table, column: usize) -> bool {
    table.below.iter().any(|row| !Variant::all_in(row.cell(column)).is_empty())
}

/// Each run of headings with one number.
pub fn questions(table: Table) -> Vec<QuestionColumns> {
    let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
    for (column, cell) in table.headings.cells().enumerate() {
        let Some((_, number)) = numbered(cell) else { continue };
        match runs.last_mut() {
            Some((last, columns)) if *last == number && columns.end == column => columns.end += 1,
            _ => runs.push((number, column..column + 1)),
        }
    }
    runs.into_iter().map(|(number, columns)| QuestionColumns::of(table, number, columns)).collect()
}

impl QuestionColumns {
    fn of(table: Table, number: usize, columns: Range<usize>) -> Self {
        let first = columns.start;
        let words = |column: usize| numbered(table.headings.cell(column)).unwrap_or_default().0;
        let has_text = columns.len() > 2 || is_among(QUESTION_WORDS, &words(first)) || has_variants(table, first);
        let response = match (columns.len(), has_text) {
            (1, true) => None,
            (1, false) if is_right_answer(&words(first)) => None,
            (1, false) => Some(first),
            (2, true) if is_right_answer(&words(first + 1)) => None,
            (_, true) => Some(first + 1),
            (_, false) if is_among(RESPONSE_WORDS, &words(first)) => Some(first),
            (_, false) => None,
        };
        Self { number, columns, text: has_text.then_some(first), response }
    }
}

fn is_among(known: &str, words: &str) -> bool {
    known.split(',').any(|known| folded(known) == words)
}

/// To take the right answers for the responses would give everyone full marks, so doubt counts as yes.
fn is_right_answer(words: &str) -> bool {
    !is_among(RESPONSE_WORDS, words)
        && (words.contains(' ') || RIGHT_WORDS.iter().any(|right| words.contains(&folded(right))))
}

/// Shares a response out among a question's gaps. Several read `part 1: 3; part 2: x`, or in the
/// student's language `partie 1 : 3; partie 2 : x`.
pub fn gaps(cell: &str, count: usize) -> Option<Vec<&str>> {
    // Moodle writes a dash for no answer, and an apostrophe before what a spreadsheet would run.
    let cell = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['-', '+', '=', '@'])).unwrap_or(cell);
    if cell.is_empty() || cell == "-" {
        return Some(vec![""; count]);
    } else if count == 1 {
        return Some(vec![cell]);
    }
    let (colon, mark) = cell.match_indices([':', '：']).next()?;
    let (title, mut rest) = cell.split_at(colon + mark.len());
    let (before, after) = title.split_once('1')?;
    let mut answers = Vec::new();
    for number in 2..=count {
        let (answer, later) = split_at_title(rest, &format!("{before}{number}{after}"))?;
        answers.push(answer.trim());
        rest = later;
    }
    answers.push(rest.trim());
    Some(answers)
}

/// What stands before and after a semicolon and a gap's title, whatever kind of spaces that has.
fn split_at_title<'c>(text: &'c str, title: &str) -> Option<(&'c str, &'c str)> {
    text.match_indices(';').find_map(|(at, _)| {
        let after =
            title.split_whitespace().try_fold(&text[at + 1..], |rest, word| rest.trim_start().strip_prefix(word))?;
        Some((&text[..at], after))
    })
}
