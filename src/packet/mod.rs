//! A packet: a sheet's questions dealt to versions and students, and the record of that.

pub mod code;
mod deal;
mod drawn_for;
mod fill;
mod label;
mod options;
mod record;
mod recorded;
mod restore;
mod roster;
mod sheet;
mod student;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use code::is_well_formed;
pub use deal::{Request, Retake, deal, retry};
pub use drawn_for::DrawnFor;
pub use label::Label;
pub use record::{AskedRecord, InstanceRecord, Record, Scoring, VersionRecord};
pub use roster::{
    ID_HEADINGS, NameColumns, RosterColumn, RosterColumns, id_key, is_no_student, name_key, one_line, read_roster,
    roster_columns,
};
pub use sheet::{Asked, Contest, Files, Page, PaperSize, Picking, Question, Sheet, SheetSpec};
pub use student::Student;

use crate::mark::Options;
use crate::problem::Instance;

pub struct Packet {
    pub sheet: Sheet,
    /// How many earlier packets `--force` has replaced. Each edition has its own version codes.
    pub edition: u32,
    /// For each question, the case that all versions share.
    pub cases: Vec<Option<usize>>,
    pub versions: Vec<Version>,
    pub students: Vec<Student>,
}

pub struct Version {
    pub code: String,
    pub drawn_for: DrawnFor,
    /// By the question's index on the sheet.
    pub instances: BTreeMap<usize, Arc<Instance>>,
    /// For each of those and each of its parts, the options of a multiple choice.
    pub options: BTreeMap<usize, Vec<Option<Options>>>,
    /// The questions' indexes, in the order that it prints them. A retry leaves some out.
    pub order: Vec<usize>,
    /// While it is being drawn: the versions that its student has had before.
    pub retakes: Vec<usize>,
}

/// One part of one question, as a version prints it.
pub struct Printed<'a> {
    pub label: Label,
    /// The question's index on the sheet.
    pub question: usize,
    pub asked: &'a Asked,
    pub instance: &'a Instance,
    pub options: Option<&'a Options>,
}

impl Version {
    /// The parts of the question that it prints at a position.
    pub fn parts<'a>(&'a self, sheet: &'a Sheet, position: usize) -> impl Iterator<Item = Printed<'a>> {
        let question = self.order[position];
        sheet.questions[question].parts.iter().zip(&self.options[&question]).map(move |(asked, options)| Printed {
            label: Label::new(position, asked.letter()),
            question,
            asked,
            instance: &self.instances[&question],
            options: options.as_ref(),
        })
    }

    pub fn printed<'a>(&'a self, sheet: &'a Sheet) -> impl Iterator<Item = Printed<'a>> {
        (0..self.order.len()).flat_map(|position| self.parts(sheet, position))
    }
}

/// A version, and whose name is on it.
pub type Handout<'a> = (Option<&'a Student>, &'a Version);

impl Packet {
    /// The class set: a paper for each student, and one for each version that nobody has.
    pub fn papers(&self) -> Vec<Handout<'_>> {
        let held: hashbrown::HashSet<&String> = self.students.iter().flat_map(Student::codes).collect();
        let unnamed =
            self.versions.iter().filter(|version| !held.contains(&version.code)).map(|version| (None, version));
        self.handouts(|student| std::slice::from_ref(&student.version)).into_iter().chain(unnamed).collect()
    }

    pub fn make_ups(&self) -> Vec<Handout<'_>> {
        self.handouts(|student| &student.make_ups)
    }

    fn handouts(&self, codes: fn(&Student) -> &[String]) -> Vec<Handout<'_>> {
        let by_code: hashbrown::HashMap<&String, &Version> =
            self.versions.iter().map(|version| (&version.code, version)).collect();
        let held = self.students.iter().flat_map(|student| codes(student).iter().map(move |code| (student, code)));
        held.filter_map(|(student, code)| Some((Some(student), *by_code.get(code)?))).collect()
    }
}
