//! Progress over a term: its totals by student and by skill, and the documents that come of them.
//! These jobs write nothing into the packets that they read.

mod catch_up;
mod gather;
mod report;
mod screen;
mod stationery;
mod summary;

pub use catch_up::CatchUp;
pub use gather::TermChoice;
pub use report::{Destination, ReportTerm, Written};
pub use screen::{FetchTermFile, MakeCatchUp, OrderPackets, ShowTerm};
pub use summary::{TermLevel, TermPoints, TermSitting, TermSkill, TermStudent, TermSummary};
