//! Questions as people type them: a numbered list, Aiken, or the rows of a spreadsheet.

mod answers;
mod gather;
mod key;
mod labels;
mod table;
mod typed;

pub use gather::{answer_lines, read};
pub use table::{is_tabbed, read as read_table};
