//! Reads and writes the tables that teachers open in a spreadsheet.

mod decode;
mod formats;
mod input;
mod limits;
mod ods;
mod row;
mod shown;
mod unpack;
mod workbook;
mod write;
mod xls;

pub use decode::decode;
pub use input::{Input, separator};
pub use limits::{MOST_BYTES, too_large};
pub use row::{Row, Table, heading, lettered, letters};
pub use shown::ROUNDED;
pub use unpack::{File, archived, is_visible_file, unpack};
pub use write::{marked, write, write_rows};
