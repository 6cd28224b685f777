//! Rows, and the ways to name their columns.

use crate::base::diagnostic::folded;

/// How far down the headings may stand.
const TITLE_ROWS: usize = 30;
/// How many rows show what a column holds.
const SAMPLED: usize = 200;

/// A row with at least one cell that is not empty. A large grid has millions of cells, so a row
/// keeps them in one string.
pub struct Row {
    text: String,
    ends: Vec<u32>,
    pub line: usize,
}

/// Rows, with one of them taken as the headings.
#[derive(Clone, Copy)]
pub struct Table<'r> {
    pub above: &'r [Row],
    pub headings: &'r Row,
    pub below: &'r [Row],
}

/// A heading without its case and punctuation.
pub fn heading(cell: &str) -> String {
    let words = folded(cell).replace(['-', '*', ':', '?'], " ");
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What a spreadsheet calls a column: `A` to `Z`, then `AA`.
pub fn letters(column: usize) -> String {
    let mut name = (column / 26).checked_sub(1).map_or_else(String::new, letters);
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

/// The column that up to three capital letters name.
pub fn lettered(name: &str) -> Option<usize> {
    let is_letters = (1..=3).contains(&name.len()) && name.bytes().all(|letter| letter.is_ascii_uppercase());
    is_letters.then(|| name.bytes().fold(0, |column, letter| 26 * column + usize::from(letter - b'@')) - 1)
}

impl Row {
    pub fn new<'c>(line: usize, cells: impl Iterator<Item = &'c str>, bytes: usize) -> Self {
        let mut row = Self { text: String::with_capacity(bytes), ends: Vec::with_capacity(cells.size_hint().0), line };
        for cell in cells {
            row.text.push_str(cell);
            row.ends.push(row.text.len() as u32);
        }
        row
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Its length without the empty cells at its end.
    pub fn width(&self) -> usize {
        self.cells().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Empty where there is no such column.
    pub fn cell(&self, column: impl Into<Option<usize>>) -> &str {
        match column.into() {
            Some(column) if column < self.len() => {
                let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
                &self.text[start as usize..self.ends[column] as usize]
            }
            _ => "",
        }
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        (0..self.len()).map(|column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The first column whose [`heading`] is one of some names, tried in order.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let headings: Vec<String> = self.cells().map(heading).collect();
        names.iter().find_map(|name| headings.iter().position(|own| own == name))
    }

    /// The column that a mapping names, by its heading or else by its letter. Beside a lone title,
    /// empty cells are no columns.
    pub fn named(&self, name: &str) -> Option<usize> {
        let exists =
            |column: &usize| !self.cell(*column).is_empty() || (*column < self.len() && self.filled().count() > 1);
        self.column(&[&heading(name)]).or(lettered(name).filter(exists))
    }

    /// What a mapping calls a column: its heading, or its letter where that is not its own.
    pub fn name_of(&self, column: usize) -> String {
        let own = heading(self.cell(column));
        if !own.is_empty() && self.column(&[&own]) == Some(column) { self.cell(column).into() } else { letters(column) }
    }

    /// The flag that gives a column a meaning, safe to paste into a shell.
    pub fn map_flag(&self, column: usize, meaning: &str) -> String {
        let name = self.name_of(column);
        let is_plain = name.len() <= 40 && !name.contains(['"', '$', '`', '!', '\\', '\n']);
        format!("`--map \"{}={meaning}\"`", if is_plain { name } else { letters(column) })
    }
}

impl<'r> Table<'r> {
    pub fn at(rows: &'r [Row], at: usize) -> Self {
        Self { above: &rows[..at], headings: &rows[at], below: &rows[at + 1..] }
    }

    /// A table for each row that could be the headings, from the top.
    pub fn candidates(rows: &'r [Row]) -> impl DoubleEndedIterator<Item = Self> {
        (0..rows.len().min(TITLE_ROWS)).map(|at| Self::at(rows, at))
    }

    /// The rows below, without any that repeat the headings.
    pub fn body(self) -> impl Iterator<Item = &'r Row> + Clone {
        self.below.iter().filter(move |row| !row.cells().eq(self.headings.cells()))
    }

    /// A column's cells in the first rows, where they are not empty.
    pub fn sample(self, column: usize) -> impl Iterator<Item = &'r str> + Clone {
        self.body().take(SAMPLED).map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn example(self, column: usize) -> &'r str {
        self.sample(column).next().unwrap_or_default()
    }
}
