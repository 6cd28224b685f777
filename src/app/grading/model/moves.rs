//! What a teacher may do next, and what the reference makes of it.

use serde_json::{Value, json};

use super::reference::{Decided, Given, KEY, QUESTIONS, Reference, Row, STUDENTS, Source};
use crate::base::random::Stream;

pub enum Action {
    /// A file's name and text, and the rows that the teacher gives to other students.
    File(String, String, Vec<(usize, usize)>),
    Step(Value),
    /// A row that is typed into `decisions.csv`.
    TypeDecision(String),
}

pub struct Chooser<'a> {
    pub stream: &'a mut Stream,
    /// It has been changed by the time that an action is returned.
    pub reference: &'a mut Reference,
    /// The packet as the app shows it.
    pub view: &'a Value,
    pub now: usize,
    /// The action will be a step that can be undone.
    pub is_step: bool,
}

fn text_of(given: &Given) -> &str {
    if let Given::Typed(text) = given { text } else { "" }
}

fn table(rows: &[Row]) -> String {
    let line = |row: &Row| {
        let cells = row.cells.iter().map(|(given, _)| text_of(given));
        format!("{},{}\n", row.written, Vec::from_iter(cells).join(","))
    };
    format!("student,1,2,3,4,5\n{}", String::from_iter(rows.iter().map(line)))
}

fn mark(right: bool) -> &'static str {
    if right { "right" } else { "missed" }
}

impl Chooser<'_> {
    pub fn below(&mut self, bound: usize) -> usize {
        self.stream.below(bound)
    }

    fn one_of<T: Clone>(&mut self, all: Vec<T>) -> Option<T> {
        (!all.is_empty()).then(|| all[self.below(all.len())].clone())
    }

    /// `None` if there is nothing to do it to.
    pub fn choose(&mut self) -> Option<Action> {
        match self.below(14) {
            0 | 1 => self.new_table(),
            2 | 3 => self.own_file(),
            4 | 5 => self.newer_copy(),
            6 => self.old_copy(),
            7 => self.withdraw(),
            8 | 9 => self.mark_paper(),
            10 => self.overrule(),
            11 => self.review(),
            12 => self.move_paper(),
            _ => self.drop_question(),
        }
    }

    fn seat(&self, student: usize) -> Value {
        json!({"who": {"enrolled": student}, "version": self.view["versions"][0]})
    }

    /// No other answer is the same.
    fn unique(&mut self) -> String {
        (100 + 1_000_000 * self.now + self.below(900_000)).to_string()
    }

    fn answer(&mut self) -> Given {
        Given::Typed(match self.below(4) {
            0 => self.unique(),
            1 => format!("{KEY} or {}", self.unique()),
            _ => KEY.into(),
        })
    }

    /// It has so many answers that nobody else has, and one more at most.
    fn row(&mut self, owner: usize, unique: usize) -> Row {
        let mut cells = vec![Given::Blank; QUESTIONS];
        let first = self.below(QUESTIONS);
        for question in first..first + unique {
            cells[question % QUESTIONS] = Given::Typed(self.unique());
        }
        if self.below(5) > 0 {
            cells[(first + unique) % QUESTIONS] = self.answer();
        }
        Row {
            written: STUDENTS[owner].into(),
            owner,
            cells: cells.into_iter().map(|given| (given, self.now)).collect(),
        }
    }

    fn new_table(&mut self) -> Option<Action> {
        let first = self.below(STUDENTS.len());
        let count = 2 + self.below(2);
        let mut rows = Vec::from_iter((first..first + count).map(|owner| self.row(owner % STUDENTS.len(), 3)));
        let mut corrections = Vec::new();
        if self.below(2) == 0 {
            rows[0].written = format!("Nickname {}", self.now);
            corrections.push((0, rows[0].owner));
        }
        let name = if self.below(2) == 0 { "form.csv".into() } else { format!("form {}.csv", self.now) };
        let text = table(&rows);
        self.reference.sources.push(Source { rows, copies: vec![(name.clone(), text.clone())] });
        Some(Action::File(name, text, corrections))
    }

    /// Every student's has the same name.
    fn own_file(&mut self) -> Option<Action> {
        let owner = self.below(STUDENTS.len());
        let row = self.row(owner, 1);
        let lines = row.cells.iter().zip(1..).map(|((given, _), label)| format!("{label}: {}\n", text_of(given)));
        let text = format!("Name: {}\n{}", row.written, String::from_iter(lines));
        self.reference.sources.push(Source { rows: vec![row], copies: vec![("answers.txt".into(), text.clone())] });
        Some(Action::File("answers.txt".into(), text, Vec::new()))
    }

    fn a_table(&mut self) -> Option<usize> {
        let sources = &self.reference.sources;
        self.one_of((0..sources.len()).filter(|source| sources[*source].rows.len() > 1).collect())
    }

    /// It has another row, or one answer more or less or changed.
    fn newer_copy(&mut self) -> Option<Action> {
        let source = self.a_table()?;
        let mut rows = self.reference.sources[source].rows.clone();
        let student = self.below(STUDENTS.len());
        if rows.iter().all(|row| row.owner != student && row.written != STUDENTS[student]) {
            rows.push(self.row(student, 3));
        } else {
            let row = self.below(rows.len());
            let question = self.below(QUESTIONS);
            let can_be_cleared = rows[row].cells.iter().filter(|(given, _)| *given != Given::Blank).count() > 3;
            let given = if can_be_cleared && self.below(2) == 0 { Given::Blank } else { self.answer() };
            rows[row].cells[question] = (given, self.now);
        }
        let copy = (format!("download {}.csv", self.now), table(&rows));
        let own = &mut self.reference.sources[source];
        if own.copies.iter().any(|(_, text)| *text == copy.1) {
            return None;
        }
        own.rows = rows;
        own.copies.push(copy.clone());
        Some(Action::File(copy.0, copy.1, Vec::new()))
    }

    fn old_copy(&mut self) -> Option<Action> {
        let source = self.a_table()?;
        let (name, text) = self.one_of(self.reference.sources[source].copies.clone())?;
        self.is_step = false;
        Some(Action::File(name, text, Vec::new()))
    }

    fn withdraw(&mut self) -> Option<Action> {
        let sources = &self.reference.sources;
        let files = (0..sources.len()).filter(|source| !sources[*source].copies.is_empty());
        let (position, source) = self.one_of(files.enumerate().collect())?;
        self.reference.sources.remove(source);
        Some(Action::Step(json!({"withdraw": {"source": self.view["sources"][position]["source"]}})))
    }

    fn mark_paper(&mut self) -> Option<Action> {
        let student = self.below(STUDENTS.len());
        let question = self.below(QUESTIONS);
        let right = self.below(2) == 0;
        let reference = &mut *self.reference;
        let has_work = reference.has_work(student);
        let given = reference.given(student, question);
        let is_same = reference.is_right(student, question) == right && !reference.is_pending(student, question);
        if has_work && (is_same || reference.dropped[question]) {
            self.is_step = false;
        } else if has_work && (matches!(given, Given::Typed(_)) || reference.decision(student, question).is_some()) {
            reference.decisions.push(Decided { student: Some(student), question, given, right });
        } else {
            let mut cells = vec![(Given::Blank, self.now); QUESTIONS];
            cells[question].0 = Given::ByHand { right };
            let rows = vec![Row { written: String::new(), owner: student, cells }];
            reference.sources.push(Source { rows, copies: Vec::new() });
        }
        let marks = json!([[(question + 1).to_string(), mark(right)]]);
        Some(Action::Step(json!({"paper": {"seat": self.seat(student), "marks": marks}})))
    }

    fn students(&self, have_work: bool) -> Vec<usize> {
        (0..STUDENTS.len()).filter(|student| self.reference.has_work(*student) == have_work).collect()
    }

    fn overrule(&mut self) -> Option<Action> {
        let student = self.one_of(self.students(true))?;
        let question = self.below(QUESTIONS);
        let right = self.below(2) == 0;
        let given = self.reference.given(student, question);
        self.reference.decisions.push(Decided { student: Some(student), question, given, right });
        let label = (question + 1).to_string();
        let note = ["", "=1+1, \"so\"\nthen", "- Zoë's"][self.below(3)];
        let step = json!({"seat": self.seat(student), "label": label, "mark": mark(right), "note": note});
        Some(Action::Step(json!({"override": step})))
    }

    fn review(&mut self) -> Option<Action> {
        let pending = self.one_of(self.view["grades"]["review"].as_array()?.clone())?;
        let right = self.below(2) == 0;
        let question = pending["mark"]["item"].as_u64()? as usize;
        let given = Given::Typed(pending["mark"]["given"].as_str()?.into());
        self.reference.decisions.push(Decided { student: None, question, given, right });
        Some(Action::Step(json!({"review": {"id": pending["id"], "mark": mark(right), "note": ""}})))
    }

    fn move_paper(&mut self) -> Option<Action> {
        let from = self.one_of(self.students(true))?;
        let to = self.one_of(self.students(false))?;
        let rows = self.reference.sources.iter_mut().flat_map(|source| &mut source.rows);
        rows.filter(|row| row.owner == from).for_each(|row| row.owner = to);
        let decisions = self.reference.decisions.iter_mut();
        decisions.filter(|own| own.student == Some(from)).for_each(|own| own.student = Some(to));
        Some(Action::Step(json!({"move": {"from": self.seat(from), "to": self.seat(to)}})))
    }

    fn drop_question(&mut self) -> Option<Action> {
        let question = self.below(QUESTIONS);
        let label = (question + 1).to_string();
        if self.reference.sources.is_empty() {
            return None;
        }
        self.reference.dropped[question] ^= true;
        if !self.reference.dropped[question] {
            let is_it = |own: &&Value| own["drops"] == true && own["question"] == label;
            let decision = self.view["decisions"].as_array()?.iter().find(is_it)?;
            Some(Action::Step(json!({"retract": {"number": decision["number"]}})))
        } else if self.below(2) == 0 {
            Some(Action::TypeDecision(format!("drop,{label}\r\n")))
        } else {
            Some(Action::Step(json!({"drop": {"question": label}})))
        }
    }
}
