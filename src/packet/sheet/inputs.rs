//! What loading a sheet is given, besides its text.

use std::sync::Arc;

use crate::base::diagnostic::{Result, Source};
use crate::base::yaml::Scalar;
use crate::language::Language;
use crate::packet::season::{Past, Season};
use crate::problem::bank::Card;

/// Reads the files that a sheet names. `banks` are the folders under its key `bank`.
pub trait Files {
    fn problem(&self, name: &Scalar, banks: &[Scalar]) -> Result<Arc<Source>>;
    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>>;
    fn cards(&self, banks: &[Scalar]) -> Result<Vec<Card>>;
}

/// What decides the picks from the bank and their wording, besides the sheet.
#[derive(Clone, Default)]
pub struct Picking {
    /// In place of the sheet's.
    pub seed: Option<u64>,
    /// That of an earlier build, for a sheet that has none.
    pub earlier_seed: Option<u64>,
    /// The ids of an earlier build's problems.
    pub kept: Vec<String>,
    /// That of an earlier build.
    pub season: Season,
    /// Ids that only a contest may pick, and only once it has run out of others.
    pub excluded: Vec<String>,
    /// The class's earlier packets, from the oldest.
    pub past: Vec<Past>,
    /// In place of the sheet's.
    pub language: Option<Language>,
}
