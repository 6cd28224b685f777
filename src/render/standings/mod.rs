//! Writes a contest's standings out: as tables, as pages to post, and as certificates.

mod certificates;
mod poster;
mod tables;

pub use certificates::certificates_pdf;
pub use poster::standings_pdf;
pub use tables::{standings_csv, teams_csv};
