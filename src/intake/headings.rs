//! Finds a table's row of headings, and what each column holds.

use std::sync::Arc;

use super::collector::Collector;
use super::forms::{self, MicrosoftForm};
use super::labels::PacketLabels;
use super::misses::BLANK_HEADINGS;
use super::moodle::{self, Attempts};
use super::note::described;
use super::strings::{STRING_HEADINGS, Strings};
use super::submission::Submission;
use super::time::{Clock, When};
use super::zipgrade::ZipGrade;
use crate::base::diagnostic::{Diagnostic, Result, Source, error, shortened};
use crate::base::table::{Row, Table, heading};
use crate::packet::{Label, NameColumns, is_well_formed};

pub const CODE_HEADINGS: [&str; 5] = ["version", "code", "version code", "paper code", "paper"];
const TIME_HEADINGS: [&str; 8] =
    ["timestamp", "completion time", "completed", "submitted", "submitted at", "time stamp", "zeitstempel", "time"];
pub const MISSED_HEADINGS: [&str; 3] = ["missed", "questions missed", "wrong"];
/// What forms and gradebooks add, and a teacher's own remarks.
const IGNORED: &str = "score,total score,total,total points,points,out of,rank,quiz feedback,status,state,started,\
    started on,start time,last modified time,duration,time taken,section,section id,section sis id,attempt,\
    n correct,n incorrect,class,period,group,groups,institution,department,school,date,id,notes,note,comments,\
    comment,role,team,end of line indicator";

#[derive(Default)]
pub struct Columns {
    pub who: NameColumns,
    pub code: Option<usize>,
    pub time: Option<usize>,
    /// When an attempt in Moodle began.
    started: Option<usize>,
    pub missed: Option<usize>,
    /// The questions that were left blank, beside those missed.
    pub blank: Option<usize>,
    /// In a table with a row for each answer, the label's column.
    pub question: Option<usize>,
    /// In a table with a row for each answer.
    pub answer: Option<usize>,
    /// All of a student's choices, in one cell.
    pub string: Option<usize>,
    /// Labels and their columns. Canvas has a column for each variant of a question.
    pub answers: Vec<(usize, usize)>,
    /// Those that the mapping or the table's shape accounts for, whatever their headings.
    settled: Vec<usize>,
    pub unread: Vec<usize>,
    /// Moodle writes a dash for no answer.
    pub is_moodle: bool,
    /// Each row is a sheet that a scanner has read.
    is_scanned: bool,
}

impl Columns {
    /// What `map` says comes first, then what the table's shape shows, and then the headings.
    pub fn of(table: Table, labels: &PacketLabels, map: &[(String, String)]) -> Result<Self> {
        let mut columns = Self::without_answers(table, labels, map)?;
        columns.find_answers(table.headings, labels);
        Ok(columns)
    }

    /// Leaves out the answers that only their headings show.
    pub fn without_answers(table: Table, labels: &PacketLabels, map: &[(String, String)]) -> Result<Self> {
        let mut columns = Self::by_headings(table.headings);
        if let Some(export) = ZipGrade::of(table).filter(|export| !export.responses.is_empty()) {
            columns = Self::of_zipgrade(table, export, labels);
        } else if let Some(attempts) = Attempts::of(table) {
            columns.take_moodle(table, &attempts, labels);
        } else if let Some(form) = MicrosoftForm::of(table) {
            columns.take_microsoft_form(form);
        } else if columns.time.is_none() && forms::starts_with_timestamps(table) {
            columns.time = Some(0);
        }
        // A team round's papers bear the teams' names.
        if labels.record.is_team_round() {
            columns.who.whole.splice(0..0, table.headings.column(&["team", "team name"]));
        }
        for (name, meaning) in map {
            if let Some(column) = table.headings.named(name) {
                columns.assign(column, meaning, labels)?;
            }
        }
        Ok(columns)
    }

    fn by_headings(headings: &Row) -> Self {
        let question = headings.column(&["question", "label", "item", "problem"]);
        let answer = headings.column(&["answer", "response", "given", "points"]);
        let (question, answer) = question.zip(answer).unzip();
        Self {
            who: NameColumns::of(headings),
            code: headings.column(&CODE_HEADINGS),
            time: headings.column(&TIME_HEADINGS),
            missed: headings.column(&MISSED_HEADINGS),
            question,
            answer,
            is_moodle: headings.column(&["response 1"]).is_some(),
            ..Self::default()
        }
    }

    /// Its sheets may have more rows than the paper has questions, and its keys go by letters.
    fn of_zipgrade(table: Table, export: ZipGrade, labels: &PacketLabels) -> Self {
        let (answers, beyond): (Vec<_>, Vec<_>) =
            export.responses.into_iter().partition(|(label, _)| *label < labels.all.len());
        let has_codes = |column: &usize| table.sample(*column).any(|cell| is_well_formed(&cell.to_uppercase()));
        Self {
            who: NameColumns {
                first: export.first_name,
                last: export.last_name,
                ids: export.ids,
                ..NameColumns::default()
            },
            code: table.headings.column(&CODE_HEADINGS).or(export.key_version.filter(has_codes)),
            answers,
            unread: beyond
                .into_iter()
                .map(|(_, column)| column)
                .filter(|column| !table.example(*column).is_empty())
                .collect(),
            settled: (0..table.headings.len()).collect(),
            is_scanned: true,
            ..Self::default()
        }
    }

    fn take_moodle(&mut self, table: Table, attempts: &Attempts, labels: &PacketLabels) {
        attempts.find_names(table, &mut self.who);
        self.is_moodle = true;
        self.started = Some(attempts.started);
        self.time = Some(attempts.completed);
        self.settled.extend(0..attempts.first_question);
        for question in moodle::questions(table) {
            let Some(response) = question.response else { continue };
            let Some(label) = labels.find(&question.number.to_string()) else { continue };
            self.answers.push((label, response));
            self.settled.extend(question.columns);
        }
    }

    fn take_microsoft_form(&mut self, form: MicrosoftForm) {
        for &column in &form.added {
            self.release(column);
        }
        self.time = Some(form.completed);
        self.who.emails.splice(0..0, form.email);
        self.who.whole.retain(|column| !form.names.contains(column));
        self.who.whole.extend(&form.names);
        self.settled.extend(form.added);
    }

    fn find_answers(&mut self, headings: &Row, labels: &PacketLabels) {
        if self.missed.is_some() && self.blank.is_none() {
            self.blank = headings.column(&BLANK_HEADINGS).filter(|column| !self.settled.contains(column));
        }
        let mut taken = self.who.used();
        taken.extend(self.singles().into_iter().filter_map(|single| *single));
        taken.extend(&self.settled);
        for column in 0..headings.len() {
            if taken.contains(&column) || is_ignored(headings, column) {
                continue;
            }
            match labels.heading(headings.cell(column)) {
                Some(label) => self.answers.push((label, column)),
                None => self.unread.push(column),
            }
        }
        if self.answers.is_empty() && !self.covers_all() && Strings::of(labels).is_some() {
            self.string = headings.column(&STRING_HEADINGS).filter(|column| self.unread.contains(column));
            self.unread.retain(|column| Some(*column) != self.string);
        }
    }

    /// Takes away any meaning that a column has.
    fn release(&mut self, column: usize) {
        self.who.release(column);
        self.answers.retain(|(_, other)| *other != column);
        for single in self.singles() {
            single.take_if(|other| *other == column);
        }
    }

    /// The meanings that only one column can have.
    fn singles(&mut self) -> [&mut Option<usize>; 7] {
        let Self { code, time, missed, blank, question, answer, string, .. } = self;
        [code, time, missed, blank, question, answer, string]
    }

    fn assign(&mut self, column: usize, meaning: &str, labels: &PacketLabels) -> Result<()> {
        self.release(column);
        self.settled.push(column);
        match heading(meaning).as_str() {
            "name" | "student" => self.who.whole.insert(0, column),
            "first name" => self.who.first = Some(column),
            "last name" => self.who.last = Some(column),
            "id" => self.who.ids.insert(0, column),
            "email" => self.who.emails.insert(0, column),
            "version" => self.code = Some(column),
            "time" => self.time = Some(column),
            "missed" => self.missed = Some(column),
            "blank" => self.blank = Some(column),
            "question" => self.question = Some(column),
            "answer" => self.answer = Some(column),
            "string" if Strings::of(labels).is_some() => self.string = Some(column),
            "ignore" => {}
            _ => self.answers.push((labels.find(meaning).ok_or_else(|| unknown_meaning(meaning))?, column)),
        }
        Ok(())
    }

    /// In a table with a row for each answer: the label's column, and the answer's.
    pub fn long(&self) -> Option<(usize, usize)> {
        self.question.zip(self.answer)
    }

    fn says_whose(&self) -> bool {
        !self.who.used().is_empty() || self.code.is_some()
    }

    /// Whether one column can speak of every question.
    fn covers_all(&self) -> bool {
        self.missed.is_some() || self.blank.is_some() || self.string.is_some() || self.long().is_some()
    }

    /// Whether they say both whose a row is and what was answered.
    pub fn suffice(&self) -> bool {
        self.says_whose() && (!self.answers.is_empty() || self.covers_all())
    }

    /// The labels that no column is for.
    pub fn lacking(&self, labels: &PacketLabels) -> Vec<Label> {
        if self.covers_all() {
            return Vec::new();
        }
        let has_column = |label: usize| self.answers.iter().any(|(found, _)| *found == label);
        (0..labels.all.len()).filter(|label| !has_column(*label)).map(|label| labels.all[label].clone()).collect()
    }

    pub(super) fn clock(&self, table: Table) -> Clock {
        let columns = [self.time, self.started].into_iter().flatten();
        Clock::of(columns.flat_map(|column| table.below.iter().map(move |row| row.cell(column))))
    }

    /// See [`Submission::when`].
    pub(super) fn when(&self, clock: &Clock, row: &Row, submission: &Submission) -> Option<When> {
        let handed_in = clock.read(row.cell(self.time));
        if handed_in.is_none() && submission.entries.is_empty() {
            return clock.read(row.cell(self.started));
        }
        handed_in
    }

    /// Whether a row is there because something was handed in, and not just for a name on a list.
    pub(super) fn shows_hand_in(&self, clock: &Clock, row: &Row) -> bool {
        self.is_scanned || (self.time.is_some() && clock.read(row.cell(self.time)).is_some())
    }

    pub(super) fn note_unordered(&self, collector: &mut Collector, table: Table, found: &[Submission]) {
        if self.time.is_none() || found.iter().all(|own| own.when.is_some_and(When::is_certain)) {
            return;
        }
        let has_time = |own: &&Submission| {
            let row = table.below.partition_point(|row| row.line < own.line);
            !["", "-"].contains(&table.below[row].cell(self.time))
        };
        collector.note_unordered(found.iter().filter(has_time));
    }
}

fn unknown_meaning(meaning: &str) -> Diagnostic {
    error!("a column cannot be `{meaning}`").terminal_hint(
        "after the `=` of `--map`, put a question's label, or name, first-name, last-name, id, email, version, \
         time, missed, blank, string or ignore",
    )
}

fn is_ignored(headings: &Row, column: usize) -> bool {
    let text = headings.cell(column).to_lowercase();
    let name = heading(&text);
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
        || forms::is_remark(headings, column)
}

/// The table under the first row that will do as the headings, and its columns.
pub fn find<'r>(
    rows: &'r [Row],
    labels: &PacketLabels,
    map: &[(String, String)],
    source: &Arc<Source>,
) -> Result<Option<(Table<'r>, Columns)>> {
    for table in Table::candidates(rows) {
        let mut columns = Columns::without_answers(table, labels, map)?;
        if !columns.says_whose() {
            continue;
        }
        columns.find_answers(table.headings, labels);
        if !columns.suffice() {
            continue;
        }
        let lacking = columns.lacking(labels);
        let Some((label, &column)) = lacking.first().zip(columns.unread.first()) else {
            return Ok(Some((table, columns)));
        };
        let unknown = shortened(table.headings.cell(column), 60);
        let flag = table.headings.map_flag(column, label);
        let lacking = described(&lacking, "and");
        return Err(error!("no column is for {lacking}, and `{unknown}` is no question's label or text")
            .at(&source.line(table.headings.line))
            .hint("say what that column holds")
            .terminal_hint(format!("add {flag}, or `=ignore`")));
    }
    Ok(None)
}

/// Where no row will do as the headings, the one that was most likely meant to.
pub fn likeliest(rows: &[Row]) -> Option<Table<'_>> {
    let named = Table::candidates(rows).find(|table| !NameColumns::of(table.headings).used().is_empty());
    named.or_else(|| Table::candidates(rows).rev().max_by_key(|table| table.headings.filled().count()))
}

/// Why no row would do as the headings.
pub fn missing(rows: &[Row], labels: &PacketLabels, source: &Arc<Source>) -> Diagnostic {
    let Some(table) = likeliest(rows) else { return error!("{} is empty", source.name) };
    let headings = table.headings;
    let columns = Columns::of(table, labels, &[]).unwrap_or_default();
    let unread = columns.unread.first().copied().unwrap_or(0);
    let error = if moodle::is_grades_report(headings) {
        error!("this is Moodle's Grades report, which holds marks and no answers")
            .hint("download its Responses report instead")
    } else if columns.who.used().is_empty() {
        error!("no heading says whose each row is")
            .hint("start the table with `student` and `version` and the labels, or say which column has the names")
            .terminal_hint(format!("add {}", headings.map_flag(unread, "name")))
    } else {
        error!("no heading here is a question's label or text")
            .hint("head the columns with the labels, or say what each holds")
            .terminal_hint(format!("add {}", headings.map_flag(unread, labels.example())))
    };
    error.at(&source.line(headings.line)).note(format!("the questions are {}", described(&labels.all, "and")))
}
