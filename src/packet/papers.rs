//! A packet's versions and students, and the papers that they make.

use indexmap::IndexMap;

use super::sheet::Sheet;
use super::student::Student;
use super::version::Version;

pub struct Packet {
    pub sheet: Sheet,
    /// How many earlier packets `--force` has replaced. Each edition has its own version codes.
    pub edition: u32,
    /// For each question, the case that all versions share.
    pub cases: Vec<Option<usize>>,
    pub versions: Vec<Version>,
    pub students: Vec<Student>,
    /// The same packet in the other languages of its students, once [`Self::translate`] has made them.
    pub translations: Vec<Packet>,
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

    /// The papers of the students who were added late.
    pub fn late_papers(&self) -> Vec<Handout<'_>> {
        self.handouts(|student| if student.late { std::slice::from_ref(&student.version) } else { &[] })
    }

    /// Each saved class's papers, if there are several classes.
    pub fn papers_by_class(&self) -> IndexMap<&str, Vec<Handout<'_>>> {
        let mut classes: IndexMap<&str, Vec<Handout>> = IndexMap::new();
        for (student, version) in self.papers() {
            if let Some(class) = student.and_then(Student::saved_class) {
                classes.entry(class).or_default().push((student, version));
            }
        }
        if classes.len() > 1 { classes } else { IndexMap::new() }
    }

    fn handouts(&self, codes: fn(&Student) -> &[String]) -> Vec<Handout<'_>> {
        let by_code: hashbrown::HashMap<&String, &Version> =
            self.versions.iter().map(|version| (&version.code, version)).collect();
        let held = self.students.iter().flat_map(|student| codes(student).iter().map(move |code| (student, code)));
        held.filter_map(|(student, code)| Some((Some(student), *by_code.get(code)?))).collect()
    }
}
