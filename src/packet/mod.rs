//! A packet: a sheet's questions dealt to versions and students, and the record of that.

mod code;
mod deal;
mod draws;
mod record;
mod recorded;
mod roster;
mod sheet;

use std::sync::Arc;

pub use code::is_well_formed;
pub use deal::{Request, deal};
pub use record::{InstanceRecord, Record, VersionRecord};
pub use roster::{NameColumns, Student, name_key, read_roster};
pub use sheet::{Question, Sheet, SheetSpec};

use crate::problem::Instance;

pub struct Packet {
    pub sheet: Sheet,
    pub seed: u64,
    /// How many earlier packets `--force` has replaced. Each edition has its own version codes.
    pub edition: u32,
    /// For each question, the case that all versions share.
    pub cases: Vec<Option<usize>>,
    pub versions: Vec<Version>,
    pub students: Vec<Student>,
}

pub struct Version {
    pub code: String,
    /// What seeds its draws: a student's key, or its number.
    pub drawn_for: String,
    /// One for each question.
    pub instances: Vec<Arc<Instance>>,
}

impl Packet {
    /// What gets printed: a paper for each student, and one for each version that nobody has.
    pub fn papers(&self) -> Vec<(Option<&Student>, &Version)> {
        let by_code: hashbrown::HashMap<&str, &Version> =
            self.versions.iter().map(|version| (version.code.as_str(), version)).collect();
        let held: hashbrown::HashSet<&str> = self.students.iter().map(|student| student.version.as_str()).collect();
        let named =
            self.students.iter().filter_map(|student| Some((Some(student), *by_code.get(student.version.as_str())?)));
        named
            .chain(
                self.versions
                    .iter()
                    .filter(|version| !held.contains(version.code.as_str()))
                    .map(|version| (None, version)),
            )
            .collect()
    }
}
