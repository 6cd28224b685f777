//! Reads a class list: one name to a line, or a table, in any number of a workbook's tabs.

mod columns;
mod layout;
mod list;
mod mapping;
mod names;
mod preview;
mod read;
mod rows;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use columns::NameColumns;
pub use names::is_no_student;
pub use preview::{RosterColumns, roster_columns};
pub use read::read_roster;
pub use vocabulary::ID_HEADINGS;
