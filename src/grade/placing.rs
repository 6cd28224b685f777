//! Works out whose each row is, and which paper it answers. Whatever is not plain is a concern.

use hashbrown::HashMap;
use indexmap::IndexSet;

use super::concern::{Concern, NoPaper, NoStudent};
use super::roll::{Clue, Era, Roll, is_near};
use crate::base::diagnostic::shortened;
use crate::intake::Submission;
use crate::ledger::{Receipt, Who};
use crate::packet::{DrawnFor, is_well_formed, name_key};

/// The roster's students come first, in its order, and then the others as they came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Enrolled(usize),
    /// One name on one version. Without a roster, that is all that tells namesakes apart.
    Visitor(usize),
}

#[derive(Clone, Default)]
pub struct Placement {
    /// `None` for a row that is not graded.
    pub owner: Option<Owner>,
    /// `None` for whichever paper its student has.
    pub version: Option<usize>,
    /// The teacher has said so, and a newer copy of the row stays here.
    pub is_confirmed: bool,
    pub concerns: Vec<Concern>,
}

pub struct Placer<'a> {
    pub roll: Roll<'a>,
    visitors: IndexSet<(Clue, usize), hashbrown::DefaultHashBuilder>,
    /// The name that came first with each visitor's id.
    id_holders: HashMap<(Clue, usize), &'a str>,
    /// The visitors that the teacher has named.
    pub named: HashMap<Owner, &'a Who>,
    /// By name, the visitors who took the quiz; `None` for a name that two of them have.
    quizzed: HashMap<String, Option<Owner>>,
}

/// What a row is called.
pub fn written_name(row: &Submission) -> &str {
    [&row.name, &row.email, &row.id].into_iter().find(|field| !field.is_empty()).map_or("", |field| field)
}

pub fn written_code(row: &Submission) -> String {
    row.code.replace([' ', '-'], "").to_uppercase()
}

fn visitor_clue(name: &str, id: &str, email: &str) -> Clue {
    if !id.is_empty() {
        Clue::id(id)
    } else if !email.is_empty() {
        Clue::email(email)
    } else {
        Clue::name(name)
    }
}

fn only(mut students: impl Iterator<Item = usize>) -> Option<usize> {
    let first = students.next()?;
    students.next().is_none().then_some(first)
}

impl<'a> Placer<'a> {
    pub fn new(roll: Roll<'a>) -> Self {
        Self {
            roll,
            visitors: IndexSet::default(),
            id_holders: HashMap::new(),
            named: HashMap::new(),
            quizzed: HashMap::new(),
        }
    }

    /// The place of a row that came at some step. Later changes to the roll only help to place a
    /// row that had no student then.
    pub fn place(&mut self, row: &'a Submission, receipt: &Receipt, step: usize) -> Placement {
        let code = written_code(row);
        let then = Era::At { step, students: receipt.students };
        let found = self.identify(row, &code, then).or_else(|| self.identify(row, &code, Era::Ever));
        let mut place = match found {
            Some((student, concern)) => {
                let mut place = self.place_enrolled(student, row, &code, receipt);
                place.concerns.splice(0..0, concern);
                place
            }
            None => self.place_visitor(row, &code, receipt),
        };
        // A row that nobody filled in decides nothing.
        if row.entries.is_empty() && !row.is_handed_in {
            place.concerns.retain(|concern| concern.doubt().is_none());
        }
        place
    }

    /// The place that the teacher has given. Without a version, a visitor has none.
    pub fn confirmed(&mut self, who: &'a Who, version: Option<usize>) -> Placement {
        let owner = match who {
            Who::Enrolled(student) => return self.confirmed_student(*student, version),
            Who::Visitor { name, id, email } => {
                let clue = visitor_clue(name, id, email);
                match only(self.roll.find(&clue, Era::Ever).into_iter()) {
                    Some(student) => Owner::Enrolled(student),
                    None => self.named_visitor(clue, name, version.unwrap_or(0)),
                }
            }
        };
        if matches!(owner, Owner::Visitor(_)) {
            self.named.insert(owner, who);
        }
        Placement { owner: Some(owner), version, is_confirmed: true, concerns: Vec::new() }
    }

    /// The same for a position among the record's students.
    pub fn confirmed_student(&self, student: usize, version: Option<usize>) -> Placement {
        let owner = (student < self.roll.record.students.len()).then_some(Owner::Enrolled(student));
        Placement { owner, version, is_confirmed: true, concerns: Vec::new() }
    }

    /// Whoever has a paper with no name, which is listed under a stand-in.
    pub fn unnamed(&mut self, stand_in: &str, version: usize) -> Owner {
        self.visitor(Clue::name(stand_in), version)
    }

    /// The version that somebody has unless their work says otherwise.
    pub fn issued(&self, owner: Owner) -> usize {
        match owner {
            Owner::Enrolled(student) => self.roll.version(&self.roll.record.students[student].version).unwrap_or(0),
            Owner::Visitor(visitor) => self.visitors[visitor].1,
        }
    }

    fn visitor(&mut self, clue: Clue, version: usize) -> Owner {
        Owner::Visitor(self.visitors.insert_full((clue, version)).0)
    }

    /// Two files may each number their rows from 1, so an id does not make one student of two names.
    fn named_visitor(&mut self, clue: Clue, name: &'a str, version: usize) -> Owner {
        if name.is_empty() || !matches!(clue, Clue::Id(_)) {
            return self.visitor(clue, version);
        }
        let holder = *self.id_holders.entry((clue.clone(), version)).or_insert(name);
        if holder == name || is_near(&name_key(holder), &name_key(name)) {
            self.visitor(clue, version)
        } else {
            self.visitor(Clue::name(name), version)
        }
    }

    /// The one enrolled student that a row names.
    fn identify(&self, row: &Submission, code: &str, era: Era) -> Option<(usize, Option<Concern>)> {
        let students = &self.roll.record.students;
        if students.is_empty() {
            return None;
        }
        let find = |field: &str, clue: fn(&str) -> Clue| {
            if field.is_empty() { Vec::new() } else { self.roll.find(&clue(field), era) }
        };
        let by_name = if row.name.is_empty() { Vec::new() } else { self.roll.find_named(&row.name, era) };
        let mut clues = vec![by_name, find(&row.email, Clue::email), find(&row.id, Clue::id)];
        clues.retain(|clue| !clue.is_empty());
        let Some(first) = clues.first() else { return self.identify_by_code(row, code, era) };
        let agreed = first.iter().copied().filter(|student| clues.iter().all(|clue| clue.contains(student)));
        if agreed.clone().next().is_none() {
            let other = clues.iter().flatten().find(|other| !first.contains(other)).or(first.get(1))?;
            let concern = Concern::WhichStudent(students[first[0]].name.clone(), students[*other].name.clone());
            return Some((first[0], Some(concern)));
        }
        let student = only(agreed.clone())
            .or_else(|| only(agreed.clone().filter(|student| students[*student].name == row.name)))
            .or_else(|| only(agreed.filter(|student| students[*student].codes().any(|own| own == code))))?;
        Some((student, None))
    }

    fn identify_by_code(&self, row: &Submission, code: &str, era: Era) -> Option<(usize, Option<Concern>)> {
        let record = self.roll.record;
        let version = self.roll.version(code)?;
        let student = only(self.roll.find(&Clue::code(code), era).into_iter())?;
        let name = written_name(row);
        if name.is_empty() {
            return Some((student, None));
        }
        // A version that was dealt round may also have been copied for a visitor.
        if matches!(record.versions[version].drawn_for, DrawnFor::Shared(_)) {
            return None;
        }
        let owner = record.students[student].name.clone();
        Some((student, Some(Concern::KnownByCode { name: name.into(), code: code.into(), owner })))
    }

    /// The version that a row names. A quiz names its own variants, so any version does for it.
    fn version_of(&self, row: &Submission, code: &str, receipt: &Receipt) -> Option<usize> {
        let has_no_choice = row.is_quiz() || (receipt.versions == 1 && !is_well_formed(code));
        self.roll.version(code).or(has_no_choice.then_some(0))
    }

    fn place_enrolled(&self, student: usize, row: &Submission, code: &str, receipt: &Receipt) -> Placement {
        let mut place = Placement { owner: Some(Owner::Enrolled(student)), ..Placement::default() };
        if row.is_quiz() {
            return place;
        } else if student >= receipt.students {
            // The student had not been issued a paper yet.
            place.version = self.version_of(row, code, receipt);
            return place;
        }
        let record = self.roll.record;
        let own = &record.students[student];
        let was_issued = |code: &&String| self.roll.version(code).is_some_and(|version| version < receipt.versions);
        let codes: Vec<&String> = own.codes().filter(was_issued).collect();
        let is_spare = |version: usize| matches!(record.versions[version].drawn_for, DrawnFor::Spare(_));
        let name = own.name.clone();
        let written = code.to_owned();
        let issued = own.version.clone();
        match self.roll.version(code) {
            Some(version) if is_spare(version) || own.codes().any(|own| own == code) => place.version = Some(version),
            Some(_) => place.concerns.push(Concern::OtherVersion { name, written, issued }),
            None if codes.len() > 1 => {
                place.concerns.push(Concern::WhichPaper { name, codes: codes.into_iter().cloned().collect() })
            }
            None if is_well_formed(code) => place.concerns.push(Concern::OtherPacket { written, issued }),
            None if !code.is_empty() => place.concerns.push(Concern::NoSuchCode { name, written, issued }),
            None => {}
        }
        place
    }

    fn place_visitor(&mut self, row: &'a Submission, code: &str, receipt: &Receipt) -> Placement {
        let record = self.roll.record;
        let name = written_name(row);
        let may_be_quizzed = code.is_empty() && !row.is_quiz() && !self.quizzed.is_empty();
        if may_be_quizzed && let Some(&Some(owner)) = self.quizzed.get(&name_key(name)) {
            return Placement { owner: Some(owner), ..Placement::default() };
        }
        let version = self.version_of(row, code, receipt);
        // A spare paper's row that nobody filled in.
        if version.is_some() && row.entries.is_empty() && name.is_empty() {
            return Placement::default();
        }
        let has_roster = !record.students.is_empty();
        let has_namesakes = has_roster && !self.roll.find(&Clue::name(&row.name), Era::Ever).is_empty();
        let is_anonymous = name.is_empty() && code.is_empty();
        let version = match version {
            Some(version) if !has_namesakes && !is_anonymous => version,
            _ => return Placement { concerns: vec![self.not_graded(name, code)], ..Placement::default() },
        };
        let name = if name.is_empty() { &record.versions[version].code } else { name };
        let clue = visitor_clue(name, &row.id, &row.email);
        let owner = self.named_visitor(clue, if receipt.before_ledger { "" } else { &row.name }, version);
        if row.is_quiz() {
            let known = self.quizzed.entry(name_key(name)).or_insert(Some(owner));
            known.take_if(|known| *known != owner);
        }
        let mut place = Placement { owner: Some(owner), ..Placement::default() };
        if has_roster {
            place.concerns.push(Concern::NotOnRoster { name: name.into(), near: self.roll.near_names(name) });
        }
        place
    }

    fn not_graded(&self, name: &str, code: &str) -> Concern {
        let students = &self.roll.record.students;
        let namesakes = self.roll.find(&Clue::name(name), Era::Ever).len();
        let student = if name.is_empty() {
            NoStudent::NoName
        } else if students.is_empty() {
            NoStudent::NoRoster
        } else if namesakes > 0 {
            NoStudent::Namesakes(namesakes)
        } else if name.contains('@') && students.iter().all(|student| student.email.is_none()) {
            NoStudent::NoAddresses
        } else {
            NoStudent::Unknown { near: self.roll.near_names(name) }
        };
        let paper = if code.is_empty() {
            NoPaper::NoCode
        } else if self.roll.version(code).is_some() {
            NoPaper::SameVersion
        } else {
            NoPaper::Unknown { code: shortened(code, 20), near: self.roll.near_code(code) }
        };
        Concern::NotGraded { name: name.into(), student, paper }
    }
}
