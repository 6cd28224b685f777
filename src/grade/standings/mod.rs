//! Adds a contest's graded rounds together, and places its students and its teams.

mod individuals;
mod names;
mod note;
mod round;
mod sum;
mod teams;
mod ties;

pub use individuals::Individual;
pub use names::{Known, public_names};
pub use note::{StandingsNote, Unsettled};
pub use round::Round;
pub use sum::Standings;
pub use teams::Team;
pub use ties::{Place, RoundTieBreak};
