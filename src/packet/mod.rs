//! A packet: a sheet's questions dealt to versions and students, and the record of that.

mod carry;
mod choices;
mod class;
pub mod code;
mod deal;
mod dealer;
mod drawn_for;
mod enrol;
mod fill;
mod label;
mod names;
mod papers;
mod record;
mod restore;
mod retry;
mod roster;
mod same_student;
mod sheet;
mod student;
mod variants;
mod version;

pub use class::{Class, Imported, check_distinct};
pub use code::is_well_formed;
pub use deal::{MakeUpFor, Request};
pub use dealer::Edition;
pub use drawn_for::DrawnFor;
pub use label::Label;
pub use names::{id_key, name_key, one_line};
pub use papers::{Handout, Packet};
pub use record::{AskedRecord, InstanceRecord, ProblemRecord, Record, Scoring, fraction};
pub use retry::{Retake, retry};
pub use roster::{ID_HEADINGS, NameColumns, RosterColumns, is_no_student, read_roster, roster_columns};
pub use same_student::match_students;
pub use sheet::{Asked, Contest, Files, Page, PaperSize, Picking, Question, Sheet, SheetSpec};
pub use student::{Student, find_student};
pub use version::{Printed, Version};
