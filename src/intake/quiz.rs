//! Reads the report of an exported quiz: Moodle's Responses, or Canvas's Student Analysis.
//!
//! Each question's text starts with the codes of its variant. Moodle has that text in a cell beside
//! each response, and Canvas has it as the heading of a column for each variant.

use std::collections::BTreeMap;

use super::Reader;
use super::headings::{Columns, TITLE_ROWS};
use super::time::Clock;
use crate::answer::{MOST_OPTIONS, letter};
use crate::base::diagnostic::{Result, error, listed, shortened};
use crate::base::table::{Input, Row, heading};
use crate::intake::submission::{Delivery, Drawn, Entry, Submission};
use crate::packet::code::Variant;
use crate::packet::is_no_student;

/// One gap's variant, and what was answered there; `None` if that cannot be told.
type Response = (Variant, Option<String>);

/// Where the texts of the questions are.
enum Layout {
    /// Moodle: these columns, each before its response.
    Cells(Vec<usize>),
    /// Canvas: the headings of these columns, each before its points.
    Headings(Vec<(usize, Vec<Variant>)>),
}

/// `Question 3` or `Frage 3` as its word and its number.
fn numbered(cell: &str) -> Option<(String, usize)> {
    let name = heading(cell);
    let (word, number) = name.split_once(' ')?;
    Some((word.into(), number.parse().ok()?))
}

impl Layout {
    /// The row of headings, the rows under it, and their layout.
    fn find(rows: &[Row]) -> Option<(&Row, &[Row], Self)> {
        let at = |at: usize| Some((&rows[at], &rows[at + 1..], Self::of(&rows[at], &rows[at + 1..])?));
        (0..rows.len().min(TITLE_ROWS)).find_map(at)
    }

    fn of(headings: &Row, below: &[Row]) -> Option<Self> {
        // Canvas puts a number of its own before the text.
        let is_numbered = |cell: &str| cell.split_once(": ").is_some_and(|(id, _)| id.parse::<u64>().is_ok());
        let is_canvas = headings.cells().any(is_numbered) || headings.column(&["itemid"]).is_some();
        let coded = headings
            .cells()
            .filter(|_| is_canvas)
            .map(Variant::all_in)
            .enumerate()
            .filter(|(_, variants)| !variants.is_empty());
        let has_codes = |column: &usize| below.iter().any(|row| !Variant::all_in(row.cell(*column)).is_empty());
        let is_question = |column: &usize| {
            let [own, next] = [*column, column + 1].map(|column| numbered(headings.cell(column)));
            own.is_some_and(|own| own.0 == "question" || next.is_some_and(|next| next.1 == own.1))
        };
        let (coded, cells) =
            (Vec::from_iter(coded), Vec::from_iter((0..headings.len()).filter(is_question).filter(has_codes)));
        if coded.is_empty() { (!cells.is_empty()).then_some(Self::Cells(cells)) } else { Some(Self::Headings(coded)) }
    }

    /// Whether Moodle was told to leave the responses out.
    fn lacks_responses(&self, headings: &Row) -> bool {
        let number = |column: usize| numbered(headings.cell(column)).map(|(_, number)| number);
        matches!(self, Self::Cells(columns) if columns.iter().any(|column| number(*column) != number(column + 1)))
    }

    fn responses(&self, row: &Row) -> Vec<Response> {
        match self {
            Self::Cells(columns) => columns
                .iter()
                .flat_map(|column| gaps(Variant::all_in(row.cell(*column)), row.cell(column + 1)))
                .collect(),
            // A variant that was drawn has its points, even with no answer.
            Self::Headings(columns) => columns
                .iter()
                .filter(|(column, _)| !row.cell(*column).is_empty() || !row.cell(column + 1).is_empty())
                .flat_map(|(column, variants)| gaps(variants.clone(), row.cell(*column)))
                .collect(),
        }
    }
}

/// Shares a cell out among a question's gaps. Several read `part 1: 3; part 2: x`, in any language.
fn gaps(variants: Vec<Variant>, cell: &str) -> Vec<Response> {
    // Moodle writes a dash for no answer, and an apostrophe before what a spreadsheet would run.
    let cell = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['-', '+', '=', '@'])).unwrap_or(cell);
    let split = || {
        let (word, mut rest) = cell.split_once("1:")?;
        let mut answers = Vec::new();
        for number in 2..=variants.len() {
            let (answer, after) = rest.split_once(&format!("; {word}{number}:"))?;
            answers.push(answer);
            rest = after;
        }
        Some([answers, vec![rest]].concat())
    };
    let answers = match cell {
        "" | "-" => Some(vec![""; variants.len()]),
        _ if variants.len() == 1 => Some(vec![cell]),
        _ => split(),
    };
    let answer = |at: usize| Some(answers.as_ref()?[at].trim().to_owned());
    variants.into_iter().enumerate().map(|(at, variant)| (variant, answer(at))).collect()
}

impl Reader<'_> {
    /// `None` if the table is no such report.
    pub(super) fn quiz(&mut self, input: &Input, delivery: &Delivery) -> Result<Option<Vec<Submission>>> {
        let has_codes = !delivery.points && !Variant::all_in(&input.source.text).is_empty();
        let Some(rows) = has_codes.then(|| input.rows()).transpose()? else {
            return Ok(None);
        };
        let Some((headings, below, layout)) = Layout::find(&rows) else { return Ok(None) };
        let (source, columns) = (&input.source, Columns::of_students(headings, &self.labels, &delivery.map)?.0);
        let responses: Vec<Vec<Response>> = below.iter().map(|row| layout.responses(row)).collect();
        // For each question, some variant of it.
        let mut asked: BTreeMap<u32, Drawn> = BTreeMap::new();
        asked.extend(
            responses.iter().flatten().filter_map(|(variant, _)| self.drawn(variant)).map(|drawn| (drawn.label, drawn)),
        );
        let stranger =
            responses.iter().flatten().map(|(variant, _)| variant).find(|variant| self.drawn(variant).is_none());
        let error = match stranger {
            Some(variant) => Some(error!("the variant {} is not in this packet", variant.text).hint(
                "grade the report with the packet that its quiz came from; `--force` keeps earlier ones in previous/",
            )),
            _ if layout.lacks_responses(headings) => Some(
                error!("this Moodle report has the questions, but not the responses")
                    .hint("on the page Responses, tick both `question text` and `response`, and download it again"),
            ),
            _ if columns.who.used().is_empty() => Some(
                error!("no heading says whose each row is")
                    .hint("say which column has the names, as in `--map \"A=name\"`; an anonymous report has none"),
            ),
            _ => None,
        };
        if let Some(error) = error {
            return Err(error.at(&source.line(headings.line)));
        }
        let lacking = self.labels.items.iter().zip(0..).filter(|(_, item)| !asked.contains_key(item));
        let lacking = shortened(&listed(&Vec::from_iter(lacking.map(|(label, _)| label)), "or"), 80);
        if !asked.is_empty() && !lacking.is_empty() {
            self.handed
                .notes
                .push(format!("{}: the quiz does not ask {lacking}, so its scores leave that out", source.name));
        }
        let (clock, who) = (Clock::of(below.iter().map(|row| row.cell(columns.time))), &columns.who);
        let mut found = Vec::new();
        for (row, responses) in below.iter().zip(responses).filter(|(row, _)| !is_no_student(&who.name(row))) {
            let mut submission = Submission {
                line: row.line,
                name: who.name(row),
                id: who.id(row).into(),
                email: who.email(row).into(),
                when: clock.read(row.cell(columns.time)),
                ..Submission::default()
            };
            responses.into_iter().for_each(|response| self.enter_response(&mut submission, response));
            // Where nothing shows which variant it was, a question is blank all the same.
            let unseen = asked.values().filter(|any| submission.drawn.iter().all(|own| own.label != any.label));
            submission.drawn.extend(unseen.copied().collect::<Vec<_>>());
            found.extend((!submission.drawn.is_empty()).then_some(submission));
        }
        Ok(Some(found))
    }

    fn drawn(&self, variant: &Variant) -> Option<Drawn> {
        let version = self.versions.get(variant.version.as_str()).copied()?;
        self.record.versions[version].item(&variant.item)?;
        Some(Drawn { label: self.labels.of_item(&variant.item)? as u32, version, doubt: None })
    }

    fn enter_response(&mut self, submission: &mut Submission, (variant, answer): Response) {
        let Some(mut drawn) = self.drawn(&variant) else { return };
        let read = answer.as_deref().ok_or("the report's cell could not be split into its parts");
        let read = read.and_then(|answer| self.meant(&variant, drawn.version, answer));
        drawn.doubt = read.as_ref().err().copied();
        if let Some(first) = submission.drawn.iter_mut().find(|first| first.label == drawn.label) {
            first.doubt = Some("the quiz asked this question more than once");
            return;
        }
        submission.drawn.push(drawn);
        self.enter(submission, drawn.label as usize, &read.unwrap_or(answer.unwrap_or_default()), Entry::Typed);
    }

    /// An answer as it would be written on the variant's paper. A chosen option is told by its letter.
    fn meant(&self, variant: &Variant, version: usize, answer: &str) -> std::result::Result<String, &'static str> {
        let printed = self.record.versions[version].item(&variant.item).map_or(0, |asked| asked.options.len());
        let chosen = |count: usize| {
            (0..count.min(MOST_OPTIONS)).find(|index| answer.starts_with(&format!("({})", letter(*index))))
        };
        if answer.is_empty() || !variant.has_own_options {
            return Ok(chosen(printed).map_or_else(|| answer.into(), letter));
        }
        let made = self.record.quiz.as_ref().and_then(|quiz| quiz.options.get(&variant.text));
        let made = made.ok_or("this packet does not record the options that the quiz offered")?;
        chosen(made.len()).map(|index| made[index].clone()).ok_or("it is not plainly one of the options")
    }

    /// Refuses Moodle's report of an exported quiz if it does not show who got which variant.
    pub(super) fn needs_no_variants(&self, headings: &Row, delivery: &Delivery, input: &Input) -> Result<()> {
        let is_moodle = headings.column(&["response 1"]).is_some() && headings.column(&["question 1"]).is_none();
        if self.record.quiz.is_none() || !is_moodle || !delivery.map.is_empty() {
            return Ok(());
        }
        Err(error!("this Moodle report lacks the questions' text, which says what variant each student got")
            .at(&input.source.line(headings.line))
            .hint("on the quiz's page Results > Responses, tick `question text` under Display options, and download it again"))
    }
}
