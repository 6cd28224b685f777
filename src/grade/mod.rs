//! From a record and its ledger to scores. Nothing here renders or reaches a file.

pub mod analysis;
mod concern;
mod crop;
mod decisions;
mod files;
mod grades;
mod kinship;
mod marked;
mod marking;
mod merge;
mod note;
mod page_issue;
mod pages;
mod pairing;
mod papers;
mod pile;
mod placing;
mod replacing;
mod roll;
mod scope;
mod scores;
mod sitting;
mod slots;
pub mod term;
mod trace;
mod work;

pub use crop::Crop;
pub use files::{ReceivedFiles, or_noted};
pub use grades::{Grades, Pending, Scored};
pub use kinship::Kinship;
pub use marked::Marked;
pub use note::{Note, Unused};
pub use page_issue::{PageIssue, PageIssueKind};
pub use pile::Pile;
pub use scores::grade;
pub use trace::RowTrace;
