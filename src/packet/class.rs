//! A class: a named list of students, each of whom stays the same student whatever else changes.

use std::sync::Arc;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::enrol::{give_up_taken_id, ids_of, separate_keys};
use super::names::{name_key, one_line};
use super::same_student::match_students;
use super::student::Student;
use crate::base::diagnostic::{Result, Source, error, other_format};
use crate::base::digest::digest;

const FORMAT: u64 = 1;
const LONGEST_NAME: usize = 60;

#[derive(Clone, Serialize, Deserialize)]
pub struct Class {
    format: u64,
    pub name: String,
    /// Sheets may still name it so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// It is over, and is offered for no new sheet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub archived: bool,
    pub students: Vec<Student>,
    /// One who comes back is the same student again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Student>,
}

/// What a roster did to a class.
#[derive(Default)]
pub struct Imported {
    pub added: Vec<String>,
    /// Each as they were, and as they are.
    pub changed: Vec<(Student, Student)>,
    /// In the class, but not on the roster.
    pub unlisted: Vec<Student>,
}

fn checked_name(name: &str) -> Result<String> {
    let name = one_line(name);
    if !name.contains(char::is_alphanumeric) || name.chars().count() > LONGEST_NAME {
        return Err(error!("a class needs a name of up to {LONGEST_NAME} characters").hint("call it like `8B`"));
    }
    Ok(name)
}

impl Class {
    pub fn new(name: &str) -> Result<Self> {
        Ok(Self {
            format: FORMAT,
            name: checked_name(name)?,
            former_names: Vec::new(),
            archived: false,
            students: Vec::new(),
            removed: Vec::new(),
        })
    }

    pub fn read(source: &Arc<Source>) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let unreadable = |error: serde_json::Error| {
            error!("{} cannot be read as a class", source.name)
                .at(&source.line(error.line()))
                .hint("restore it from a copy, or move it away and import the roster again")
        };
        let Header { format } = serde_json::from_str(&source.text).map_err(unreadable)?;
        if format != FORMAT {
            return Err(other_format(&source.name, format, FORMAT));
        }
        let mut class: Self = serde_json::from_str(&source.text).map_err(unreadable)?;
        class.identify();
        Ok(class)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn rename(&mut self, name: &str) -> Result<()> {
        let old = std::mem::replace(&mut self.name, checked_name(name)?);
        self.former_names.push(old);
        self.former_names.retain(|former| *former != self.name);
        self.identify();
        Ok(())
    }

    /// Its students, and then those who were removed.
    pub fn everyone(&self) -> Vec<Student> {
        [&self.students[..], &self.removed].concat()
    }

    /// Takes the roster's order, and what it says of each student. Those whom it lacks stay.
    pub fn import(&mut self, roster: Vec<Student>) -> Imported {
        let known = self.everyone();
        let current = self.students.len();
        let roster = Vec::from_iter(roster.into_iter().map(|own| Student { class: Some(self.name.clone()), ..own }));
        let matches = match_students(&known, &roster);
        let mut imported = Imported::default();
        let mut is_listed = vec![false; known.len()];
        self.students.clear();
        for (mut student, found) in roster.into_iter().zip(matches) {
            if let Some(index) = found {
                is_listed[index] = true;
                let was = &known[index];
                let newer = std::mem::replace(&mut student, was.clone());
                student.update(newer);
                let has_new_facts = student.id != was.id || student.email != was.email;
                if student.name != was.name
                    || has_new_facts
                    || student.language() != was.language()
                    || student.team() != was.team()
                {
                    imported.changed.push((was.clone(), student.clone()));
                }
            }
            if found.is_none_or(|index| index >= current) {
                imported.added.push(student.name.clone());
            }
            self.students.push(student);
        }
        let unlisted = |range: std::ops::Range<usize>| {
            Vec::from_iter(range.filter(|index| !is_listed[*index]).map(|index| known[index].clone()))
        };
        let listed = self.students.len();
        imported.unlisted = unlisted(0..current);
        self.students.extend(unlisted(0..current));
        self.removed = unlisted(current..known.len());
        self.identify();
        let listed_ids = ids_of(&self.students[..listed]);
        for student in self.students[listed..].iter_mut().chain(&mut self.removed) {
            give_up_taken_id(student, &listed_ids);
        }
        imported
    }

    /// Adds a student at the end, or brings back one who was removed.
    pub fn add(&mut self, student: Student) -> Result<&Student> {
        self.check_distinct(&student, None)?;
        match self.removed.iter().position(|removed| is_indistinct(removed, &student)) {
            Some(index) => {
                let mut returning = self.removed.remove(index);
                returning.update(student);
                self.students.push(returning);
            }
            None => self.students.push(student),
        }
        self.identify();
        Ok(&self.students[self.students.len() - 1])
    }

    pub fn correct(&mut self, position: usize, facts: Student) -> Result<()> {
        self.check_distinct(&facts, Some(position))?;
        let student = &mut self.students[position];
        student.correct(facts.name, facts.id, facts.email);
        // One that is taken away is left empty, so that packets hear of it.
        student.language = facts.language.or(student.language.is_some().then(String::new));
        student.team = facts.team.or(student.stated_team().map(|_| String::new()));
        Ok(())
    }

    pub fn remove(&mut self, position: usize) {
        self.removed.push(self.students.remove(position));
    }

    /// `position` is among the removed.
    pub fn bring_back(&mut self, position: usize) -> Result<()> {
        self.check_distinct(&self.removed[position], None)?;
        self.students.push(self.removed.remove(position));
        Ok(())
    }

    /// Takes in a student of another class, who stays the same student.
    pub fn receive(&mut self, student: Student) -> Result<()> {
        self.students.retain(|own| own.uid != student.uid);
        self.removed.retain(|own| own.uid != student.uid);
        self.check_distinct(&student, None)?;
        self.students.push(student);
        self.identify();
        Ok(())
    }

    fn check_distinct(&self, student: &Student, own_position: Option<usize>) -> Result<()> {
        let others = self.students.iter().zip(0..).filter(|(_, position)| Some(*position) != own_position);
        check_distinct(others.map(|(other, _)| other), student, &self.name)
    }

    /// Gives the students who lack one a uid, and draws that no other student of the class has.
    fn identify(&mut self) {
        let mut taken = HashSet::new();
        let mut identified = Vec::new();
        let mut newcomers = Vec::new();
        for student in self.students.iter_mut().chain(&mut self.removed) {
            student.class = Some(self.name.clone());
            if student.uid.as_ref().is_some_and(|uid| taken.insert(uid.clone())) {
                identified.push(student.clone());
            } else {
                newcomers.push(student);
            }
        }
        separate_keys(&identified, newcomers.iter_mut().map(|student| &mut **student));
        for student in newcomers {
            student.uid = Some(digest([&self.name, &student.name, &student.key()].map(String::as_str).join("\n"), 8));
        }
    }
}

/// Whether an answer file could not tell two students apart.
fn is_indistinct(one: &Student, other: &Student) -> bool {
    let differ = |a: &Option<String>, b: &Option<String>| a.is_some() && a != b;
    let is_told_apart = differ(&other.id, &one.id) || differ(&other.email, &one.email);
    name_key(&one.name) == name_key(&other.name) && !is_told_apart
}

/// Refuses a student who could be taken for one of the others. `among` is what the error calls those.
pub fn check_distinct<'a>(others: impl Iterator<Item = &'a Student>, student: &Student, among: &str) -> Result<()> {
    if student.name.is_empty() {
        return Err(error!("a student needs a name").hint("type the name as it should be printed"));
    }
    if let Some(email) = student.email.as_ref().filter(|email| !email.contains('@')) {
        return Err(error!("`{email}` is no e-mail address").hint("correct it, or leave it out"));
    }
    for other in others {
        if is_indistinct(other, student) {
            return Err(error!("{} is in {among} already", other.name)
                .hint("if they are two students, tell them apart by an initial, an id or an e-mail address"));
        }
        if let Some(id) = student.id.as_ref().filter(|id| other.id.as_ref() == Some(id)) {
            return Err(error!("{} has the id {id} already", other.name).hint("give each student their own id"));
        }
    }
    Ok(())
}
