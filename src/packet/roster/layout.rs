//! Works out how one tab of a roster is laid out, and says so where that is not plain.

use std::sync::Arc;

use hashbrown::HashSet;

use super::columns::NameColumns;
use super::list::{self, Named};
use super::mapping::Mapping;
use super::names::{could_be_name, has_digit, is_no_student, is_one_word, looks_like_name, most};
use super::vocabulary::{Meaning, is_also_a_name, meaning_of};
use crate::base::diagnostic::{Diagnostic, Result, Source, error, shortened};
use crate::base::table::{Input, Row, Table, lettered, letters};

/// How many rows show what a column holds.
const SAMPLED: usize = 200;
/// How many titles may stand above a heading that is alone in its row.
const TITLES: usize = 3;
/// How many columns an error lists.
const SHOWN: usize = 12;

pub enum Layout<'r> {
    List(Vec<Named>),
    Table(Box<RosterTable<'r>>),
}

pub struct RosterTable<'r> {
    pub headings: Option<&'r Row>,
    pub rows: &'r [Row],
    pub who: NameColumns,
    /// Those of them that a student's draws depend on.
    pub keys: NameColumns,
    pub class: Option<usize>,
    pub team: Option<usize>,
    ignored: Vec<usize>,
    /// Nothing shows whether what is taken for the headings is a student.
    may_lack_headings: bool,
}

impl<'r> Layout<'r> {
    pub fn of(input: &Input, rows: &'r [Row], mapping: &Mapping) -> Self {
        let table = |table| Self::Table(Box::new(table));
        if mapping.has_headings != Some(false)
            && let Some(found) = find_headings(rows, mapping)
        {
            return table(RosterTable::new(Some(found.headings), found.below, mapping));
        }
        let is_split = mapping.columns.iter().any(|(name, _)| lettered(name).is_some_and(|column| column > 0));
        if (is_split || has_columns(input, rows))
            && let Some(start) = rows.iter().position(|row| row.filled().count() > 1)
        {
            return table(RosterTable::with_unknown_headings(&rows[start..], mapping));
        }
        let names = list::names(input);
        let is_headed = mapping.has_headings.unwrap_or_else(|| list::starts_oddly(&names, input.is_table));
        match rows.iter().position(|row| names.first().is_some_and(|(_, line)| row.line == *line)) {
            Some(start) if is_headed => table(RosterTable::with_unknown_headings(&rows[start..], mapping)),
            _ => Self::List(names),
        }
    }

    /// Whether it seems to list students, and not to be a tab of notes or settings.
    pub fn has_names(&self) -> bool {
        match self {
            Self::List(names) if let [(only, _)] = &names[..] => looks_like_name(only) && !is_one_word(only),
            Self::List(names) => most(names, |(name, _)| looks_like_name(name)),
            Self::Table(table) => {
                let has_full_names =
                    |column| most(table.sample(column), |cell| looks_like_name(cell) && !is_one_word(cell));
                let named = (0..table.width()).filter(|column| most(table.sample(*column), looks_like_name));
                !table.who.used().is_empty() || named.count() > 1 || (0..table.width()).any(has_full_names)
            }
        }
    }
}

/// The table under the row that has most known headings.
fn find_headings<'r>(rows: &'r [Row], mapping: &Mapping) -> Option<Table<'r>> {
    let scored = Table::candidates(rows).map(|table| (known_headings(table, mapping), table));
    let (count, table) = scored.rev().max_by_key(|(count, _)| *count)?;
    (count > 0).then_some(table)
}

/// How many of a row's cells are known headings; 0 if it is more likely a student.
fn known_headings(table: Table, mapping: &Mapping) -> usize {
    let row = table.headings;
    let mapped = mapping.headed_in(row);
    let mut known: HashSet<usize> = NameColumns::of(row).used().into_iter().collect();
    if mapped.is_empty() && (known.is_empty() || is_no_student(&Vec::from_iter(row.filled()).join(", "))) {
        return 0;
    }
    known.extend((0..row.len()).filter(|column| meaning_of(row.cell(*column)).is_some()));
    let is_alone = row.filled().count() == 1;
    let could_be_student = known.len() == 1 && known.iter().all(|column| is_also_a_name(row.cell(*column)));
    let is_student = could_be_student && !(is_alone && table.above.is_empty());
    let names_above = table.above.iter().filter(|above| !list::is_title(above.cell(0))).count();
    if mapped.is_empty() && (is_student || (is_alone && names_above > TITLES)) {
        return 0;
    }
    known.extend(mapped);
    known.len()
}

/// Whether the rows have several cells, and not just the comma of `Díaz, Ana`.
fn has_columns(input: &Input, rows: &[Row]) -> bool {
    let lines: Vec<&str> = input.source.text.lines().collect();
    let is_typed_name =
        |row: &Row| lines.get(row.line - 1).is_some_and(|line| line.contains(", ")) && row.filled().all(could_be_name);
    let is_wide = |row: &Row| row.filled().count() > 1 && !is_typed_name(row);
    let has_id =
        |row: &Row| row.filled().any(|cell| cell.contains('@') || (input.is_table && cell.parse::<u64>().is_ok()));
    let from_first_wide = rows.iter().skip_while(|row| !is_wide(row));
    let wide = from_first_wide.clone().filter(|row| is_wide(row)).count();
    let is_mostly_wide = most(rows, is_wide) || (wide > 1 && most(from_first_wide, is_wide));
    is_mostly_wide || rows.iter().any(|row| is_wide(row) && has_id(row))
}

impl<'r> RosterTable<'r> {
    fn new(headings: Option<&'r Row>, rows: &'r [Row], mapping: &Mapping) -> Self {
        let meant = |meaning: Meaning| {
            let cells = headings.into_iter().flat_map(Row::cells).enumerate();
            cells.filter(move |(_, cell)| meaning_of(cell) == Some(meaning)).map(|(column, _)| column)
        };
        let mut table = Self {
            headings,
            rows,
            who: headings.map(NameColumns::of).unwrap_or_default(),
            keys: headings.map(NameColumns::usual).unwrap_or_default(),
            class: meant(Meaning::Class).next(),
            team: meant(Meaning::Team).next(),
            ignored: Meaning::ALL.into_iter().flat_map(meant).collect(),
            may_lack_headings: false,
        };
        for (name, meaning) in &mapping.columns {
            if let Some(column) = table.named(name) {
                table.assign(column, *meaning);
            }
        }
        table
    }

    /// `rows` start with what may be the headings or the first student.
    fn with_unknown_headings(rows: &'r [Row], mapping: &Mapping) -> Self {
        let first = &rows[0];
        let headed = Self::new(Some(first), &rows[1..], mapping);
        let is_coded = |cell: &str| has_digit(cell) || cell.contains('@');
        let coded = || (0..first.len()).filter(|column| most(headed.sample(*column), is_coded));
        let has_coded = coded().next().is_some();
        let shown = has_coded.then(|| coded().any(|column| !is_coded(first.cell(column))));
        match mapping.has_headings.or(shown) {
            Some(true) => headed,
            Some(false) => Self::new(None, rows, mapping),
            None => Self { may_lack_headings: true, ..headed },
        }
    }

    fn assign(&mut self, column: usize, meaning: Meaning) {
        // To confirm what a heading says changes nothing, and so no draw.
        if self.meaning(column) == Some(meaning) {
            return;
        }
        self.who.assign(column, meaning);
        self.keys.assign(column, meaning);
        self.class.take_if(|class| *class == column);
        self.team.take_if(|team| *team == column);
        self.ignored.push(column);
        match meaning {
            Meaning::Class => self.class = Some(column),
            Meaning::Team => self.team = Some(column),
            _ => {}
        }
    }

    /// The column that a mapping names.
    pub fn named(&self, name: &str) -> Option<usize> {
        let by_letter = lettered(name).filter(|column| *column < self.width());
        self.headings.and_then(|headings| headings.named(name)).or(by_letter)
    }

    pub fn width(&self) -> usize {
        self.headings.into_iter().chain(self.rows.iter().take(SAMPLED)).map(Row::width).max().unwrap_or(0)
    }

    /// How many cells a full row has.
    pub fn width_of_headings(&self) -> usize {
        self.headings.or(self.rows.first()).map_or(0, Row::width)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.map_or("", |headings| headings.cell(column))
    }

    /// A column's cells in the first rows, where they are not empty.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &'r str> + use<'r> {
        self.rows.iter().take(SAMPLED).map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn meaning(&self, column: usize) -> Option<Meaning> {
        if let Some(meaning) = self.who.meaning(column) {
            return Some(meaning);
        } else if self.class == Some(column) {
            return Some(Meaning::Class);
        } else if self.team == Some(column) {
            return Some(Meaning::Team);
        }
        let is_empty = !self.rows.is_empty() && self.sample(column).next().is_none();
        (self.ignored.contains(&column) || is_empty).then_some(Meaning::Ignore)
    }

    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|column| self.meaning(*column).is_none())
    }

    /// Whether a column's cells pass a test, and most of them differ.
    fn varies(&self, column: usize, test: fn(&str) -> bool) -> bool {
        let different: HashSet<&str> = self.sample(column).collect();
        most(self.sample(column), test) && 2 * different.len() > self.sample(column).count()
    }

    /// An unknown column that may hold what the known ones lack of the students' names.
    fn doubtful_column(&self) -> Option<usize> {
        let has_one_word = |row: &Row| !self.who.name(row).contains(' ');
        let test = match self.who.names()[..] {
            [] => could_be_name,
            [only] if self.who.whole.is_empty() && most(self.sample(only), |name| !name.contains(' ')) => could_be_name,
            [only]
                if self.rows.len() > 1
                    && self.rows.iter().all(has_one_word)
                    && most(self.sample(only), is_one_word) =>
            {
                looks_like_name
            }
            _ => return None,
        };
        // Under a lone heading, the comma of "Díaz, Ana" separates nothing.
        let is_headed = |column: &usize| self.headings.is_none_or(|headings| *column < headings.len());
        self.unknown().filter(is_headed).find(|column| self.varies(*column, test))
    }

    /// Fails unless it is plain where the students' names are.
    pub fn check(&self, source: &Arc<Source>) -> Result<()> {
        let doubtful = self.doubtful_column();
        let error = if self.who.used().is_empty() {
            self.unnamed(doubtful.unwrap_or(0))
        } else if let Some(column) = doubtful {
            self.unclear(column)
        } else if self.may_lack_headings {
            error!("this row could be the headings or the first student")
                .hint("say whether the list has headings")
                .terminal_hint("add `--map headings=yes` or `--map headings=none`")
        } else {
            return Ok(());
        };
        let line = self.headings.or(self.rows.first()).map_or(1, |row| row.line);
        let described = (0..self.width().min(SHOWN)).map(|column| self.described(column));
        Err(described.fold(error.at(&source.line(line)), Diagnostic::note))
    }

    fn unnamed(&self, likeliest: usize) -> Diagnostic {
        let flag = self.map_flag(likeliest, Meaning::Name);
        if self.headings.is_some_and(|headings| headings.width() == 1) {
            return error!("this line could be a title, a heading or the first student")
                .hint("put the heading `name` on a line just above the first student")
                .terminal_hint(format!("or add {flag} if it is no student, and `--map headings=none` if it is one"));
        }
        let words = "a column can also be first-name, last-name, id, email, class, team or ignore";
        let headless =
            if self.may_lack_headings { ", and `--map headings=none` says that this row is a student" } else { "" };
        error!("this roster has columns, but no heading says which is the name")
            .hint("say what each column holds, or start it with a row such as `name,id,email`")
            .terminal_hint(format!("add {flag}; {words}{headless}"))
    }

    fn unclear(&self, column: usize) -> Diagnostic {
        let lacking = match (self.who.names().is_empty(), self.who.last) {
            (true, _) => Meaning::Name,
            (false, None) => Meaning::LastName,
            (false, Some(_)) => Meaning::FirstName,
        };
        error!("column {} may hold names, but no known heading says so", letters(column))
            .hint("say what that column holds")
            .terminal_hint(format!("add {}, or `=ignore`", self.map_flag(column, lacking)))
    }

    fn map_flag(&self, column: usize, meaning: Meaning) -> String {
        match self.headings {
            Some(headings) => headings.map_flag(column, meaning.word()),
            None => format!("`--map {}={}`", letters(column), meaning.word()),
        }
    }

    /// Such as ``column B, `Form` (8B): class``.
    fn described(&self, column: usize) -> String {
        let mut text = format!("column {}", letters(column));
        if !self.heading(column).is_empty() {
            text += &format!(", `{}`", shortened(self.heading(column), 40));
        }
        if let Some(example) = self.sample(column).next() {
            text += &format!(" ({})", shortened(example, 30));
        }
        format!("{text}: {}", self.meaning(column).map_or("unknown", Meaning::word))
    }
}
