//! Moodle's formats: its XML, the cloze questions within that, and GIFT.

mod bank;
mod calculated;
mod cloze;
mod gift;
mod gift_answers;
mod offers;

pub use bank::read as read_xml;
pub use gift::{answer_blocks, read as read_gift};
