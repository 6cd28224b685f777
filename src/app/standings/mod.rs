//! A contest's standings, and the documents that come of them. These jobs change no packet.

mod documents;
mod gather;
mod report;
mod screen;
mod summary;

pub use documents::USUAL_PLACES;
pub use gather::RoundChoice;
pub use report::ReportStandings;
pub use screen::{FetchStandingsFile, ShowStandings};
pub use summary::{StandingsPlace, StandingsSummary};
