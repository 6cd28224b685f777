//! The columns that say whose a row is, in a roster or an answer file.

use super::vocabulary::{
    Meaning, SCHOOL_IDS, USUAL_EMAILS, USUAL_FIRST_NAMES, USUAL_IDS, USUAL_LAST_NAMES, USUAL_NAMES, meaning_of,
};
use crate::base::table::{Row, heading};
use crate::packet::names::{name_key, one_line};

/// In each list, the first column that is filled counts.
#[derive(Clone, Default)]
pub struct NameColumns {
    pub whole: Vec<usize>,
    pub first: Option<usize>,
    pub last: Option<usize>,
    pub ids: Vec<usize>,
    pub emails: Vec<usize>,
}

/// The columns that have some headings, in the order of those.
fn headed(headings: &Row, names: &[&str]) -> Vec<usize> {
    let own: Vec<String> = headings.cells().map(heading).collect();
    names.iter().filter_map(|name| own.iter().position(|own| own == name)).collect()
}

impl NameColumns {
    pub fn of(headings: &Row) -> Self {
        let mut columns = Self::usual(headings);
        columns.ids.splice(0..0, headed(headings, &SCHOOL_IDS));
        let has_whole_name = !columns.whole.is_empty() || (columns.first.is_some() && columns.last.is_some());
        let mut taken = columns.used();
        taken.extend(counter(headings));
        for column in (0..headings.len()).filter(|column| !taken.contains(column)) {
            match meaning_of(headings.cell(column)) {
                Some(Meaning::Name) if !has_whole_name => columns.whole.push(column),
                Some(Meaning::FirstName) if columns.first.is_none() => columns.first = Some(column),
                Some(Meaning::LastName) if columns.last.is_none() => columns.last = Some(column),
                Some(Meaning::Id) => columns.ids.push(column),
                Some(Meaning::Email) => columns.emails.push(column),
                _ => {}
            }
        }
        columns
    }

    /// Only those that have the usual headings.
    pub(super) fn usual(headings: &Row) -> Self {
        let mut ids = headed(headings, &USUAL_IDS);
        ids.retain(|column| Some(*column) != counter(headings));
        Self {
            whole: headed(headings, &USUAL_NAMES),
            first: headings.column(&USUAL_FIRST_NAMES),
            last: headings.column(&USUAL_LAST_NAMES),
            ids,
            emails: headed(headings, &USUAL_EMAILS),
        }
    }

    /// The columns that hold names or pieces of them.
    pub(super) fn names(&self) -> Vec<usize> {
        self.whole.iter().chain(&self.first).chain(&self.last).copied().collect()
    }

    pub fn used(&self) -> Vec<usize> {
        [self.names(), self.ids.clone(), self.emails.clone()].concat()
    }

    /// Takes away any meaning that a column has.
    pub fn release(&mut self, column: usize) {
        for columns in [&mut self.whole, &mut self.ids, &mut self.emails] {
            columns.retain(|other| *other != column);
        }
        self.first.take_if(|other| *other == column);
        self.last.take_if(|other| *other == column);
    }

    pub(super) fn assign(&mut self, column: usize, meaning: Meaning) {
        self.release(column);
        match meaning {
            Meaning::Name => self.whole.insert(0, column),
            Meaning::FirstName => self.first = Some(column),
            Meaning::LastName => self.last = Some(column),
            Meaning::Id => self.ids.insert(0, column),
            Meaning::Email => self.emails.insert(0, column),
            Meaning::Class | Meaning::Team | Meaning::Ignore => {}
        }
    }

    pub(super) fn meaning(&self, column: usize) -> Option<Meaning> {
        let meanings = [
            (Meaning::Name, self.whole.contains(&column)),
            (Meaning::FirstName, self.first == Some(column)),
            (Meaning::LastName, self.last == Some(column)),
            (Meaning::Id, self.ids.contains(&column)),
            (Meaning::Email, self.emails.contains(&column)),
        ];
        meanings.into_iter().find(|(_, applies)| *applies).map(|(meaning, _)| meaning)
    }

    /// Without the `#` that Brightspace puts before it.
    pub fn id<'a>(&self, row: &'a Row) -> &'a str {
        let mut ids = self.ids.iter().map(|column| row.cell(*column).trim_start_matches('#'));
        ids.find(|id| is_id(id)).unwrap_or_default()
    }

    pub fn email<'a>(&self, row: &'a Row) -> &'a str {
        self.written_email(row).trim_start_matches('#')
    }

    pub(super) fn written_id<'a>(&self, row: &'a Row) -> &'a str {
        self.ids.iter().map(|column| row.cell(*column)).find(|id| is_id(id)).unwrap_or_default()
    }

    pub(super) fn written_email<'a>(&self, row: &'a Row) -> &'a str {
        self.emails.iter().map(|column| row.cell(*column)).find(|email| email.contains('@')).unwrap_or_default()
    }

    pub fn name(&self, row: &Row) -> String {
        let whole = self.whole.iter().map(|column| row.cell(*column)).find(|cell| !cell.is_empty());
        let first = row.cell(self.first);
        let last = row.cell(self.last);
        let pieces = match whole {
            None => [first, last],
            // Beside a column of surnames, "Name" is the first name, and the other way round.
            Some(whole) if self.first.is_none() && !includes(whole, last) => [whole, last],
            Some(whole) if self.last.is_none() && !includes(whole, first) => [first, whole],
            Some(whole) => [whole, ""],
        };
        one_line(&pieces.join(" "))
    }
}

/// In Microsoft Forms, `ID` counts the responses.
fn counter(headings: &Row) -> Option<usize> {
    let is_form = headings.column(&["completion time"]).is_some();
    if is_form { headings.column(&["id"]) } else { None }
}

fn is_id(cell: &str) -> bool {
    !cell.is_empty() && !cell.contains('@')
}

/// Whether a name has all the words of a piece, and more.
fn includes(name: &str, piece: &str) -> bool {
    if piece.is_empty() {
        return true;
    }
    let name = name_key(name);
    let piece = name_key(piece);
    name != piece && piece.split(' ').all(|word| name.split(' ').any(|own| own == word))
}
