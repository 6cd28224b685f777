//! The ledger's rules at their plainest, for one version whose every key is [`KEY`].

pub const STUDENTS: [&str; 5] = ["Ana Díaz", "Ben O'Neil", "Chen Wei", "Dara Okafor", "Eli Novak"];
pub const QUESTIONS: usize = 5;
pub const KEY: &str = "7";

#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Blank,
    Typed(String),
    ByHand { right: bool },
}

#[derive(Clone, Debug)]
pub struct Row {
    pub written: String,
    pub owner: usize,
    /// Each with the time since which it has been so.
    pub cells: Vec<(Given, usize)>,
}

#[derive(Clone, Debug)]
pub struct Source {
    pub rows: Vec<Row>,
    /// The name and the text of each copy, oldest first. Marks given by hand have none.
    pub copies: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub struct Decided {
    /// `None` for everyone.
    pub student: Option<usize>,
    pub question: usize,
    pub given: Given,
    pub right: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Reference {
    pub sources: Vec<Source>,
    pub decisions: Vec<Decided>,
    pub dropped: [bool; QUESTIONS],
}

impl Reference {
    pub fn rows_of(&self, student: usize) -> impl Iterator<Item = &Row> {
        self.sources.iter().flat_map(|source| &source.rows).filter(move |row| row.owner == student)
    }

    pub fn has_work(&self, student: usize) -> bool {
        self.rows_of(student).next().is_some()
    }

    /// The latest that is not blank.
    pub fn given(&self, student: usize, question: usize) -> Given {
        let cells = self.rows_of(student).map(|row| &row.cells[question]).filter(|(given, _)| *given != Given::Blank);
        cells.max_by_key(|(_, since)| since).map_or(Given::Blank, |(given, _)| given.clone())
    }

    /// The latest on that very answer. One for the student overrules one for everyone.
    pub fn decision(&self, student: usize, question: usize) -> Option<&Decided> {
        let given = self.given(student, question);
        let is_by_hand = |given: &Given| matches!(given, Given::ByHand { .. });
        let fits = |own: &&Decided| own.given == given || (is_by_hand(&own.given) && is_by_hand(&given));
        let fitting = || self.decisions.iter().rev().filter(|own| own.question == question).filter(fits);
        fitting().find(|own| own.student == Some(student)).or_else(|| fitting().find(|own| own.student.is_none()))
    }

    pub fn is_pending(&self, student: usize, question: usize) -> bool {
        let is_hedged = matches!(self.given(student, question), Given::Typed(text) if text.contains(" or "));
        is_hedged && self.decision(student, question).is_none() && !self.dropped[question]
    }

    pub fn is_right(&self, student: usize, question: usize) -> bool {
        match (self.decision(student, question), self.given(student, question)) {
            (Some(decision), _) => decision.right,
            (None, Given::Blank) => false,
            (None, Given::Typed(text)) => text == KEY,
            (None, Given::ByHand { right }) => right,
        }
    }

    /// A line for each student, with a sign for each question.
    pub fn marks(&self) -> Vec<String> {
        let sign = |student, question: usize| match () {
            _ if self.dropped[question] => '-',
            _ if self.is_pending(student, question) => '?',
            _ if self.is_right(student, question) => '1',
            _ => '0',
        };
        let line = |student| {
            let questions = if self.has_work(student) { 0..QUESTIONS } else { 0..0 };
            questions.map(|question| sign(student, question)).collect()
        };
        (0..STUDENTS.len()).map(line).collect()
    }
}
