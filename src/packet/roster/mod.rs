//! Reads a class list: one name to a line, or a table, in any number of a workbook's tabs.

mod columns;
mod layout;
mod list;
mod mapping;
mod names;
mod preview;
mod read;
mod rows;
mod vocabulary;

pub use columns::NameColumns;
pub use names::{id_key, is_no_student, name_key, one_line};
pub use preview::{RosterColumn, RosterColumns, roster_columns};
pub use read::read_roster;
pub use vocabulary::ID_HEADINGS;
