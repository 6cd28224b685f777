//! Brings a packet's students up to date with a roster. None of them moves or goes.

use hashbrown::HashSet;

use super::names::{id_key, name_key};
use super::same_student::match_students;
use super::student::Student;
use crate::base::diagnostic::{Diagnostic, some_of, warning};

/// Returns those on the roster who are new.
pub fn update(enrolled: &mut [Student], roster: Vec<Student>, warnings: &mut Vec<Diagnostic>) -> Vec<Student> {
    if enrolled.is_empty() || roster.is_empty() {
        return roster;
    }
    let matches = match_students(enrolled, &roster);
    let classes: HashSet<Option<String>> = roster.iter().map(|student| student.class.clone()).collect();
    let mut is_listed = vec![false; enrolled.len()];
    let mut newcomers = Vec::new();
    let mut renamed = Vec::new();
    let mut renumbered = Vec::new();
    let listed_ids = ids_of(&roster);
    for (student, found) in roster.into_iter().zip(matches) {
        let Some(index) = found else {
            newcomers.push(student);
            continue;
        };
        if name_key(&enrolled[index].name) != name_key(&student.name) {
            renamed.push(format!("{} is now {}", enrolled[index].name, student.name));
        }
        if let (Some(old), Some(new)) = (&enrolled[index].id, &student.id)
            && id_key(old) != id_key(new)
        {
            renumbered.push(student.name.clone());
        }
        is_listed[index] = true;
        enrolled[index].update(student);
    }
    if !renamed.is_empty() {
        warnings.push(warning!("renamed, with the same paper and marks: {}", some_of(&renamed)));
    }
    if !renumbered.is_empty() {
        let warning = warning!("given another id, with the same paper: {}", some_of(&renumbered));
        warnings.push(warning.hint("answer files that are still to come should bear names, codes or the new ids"));
    }
    for (student, _) in enrolled.iter_mut().zip(&is_listed).filter(|(_, is_listed)| !**is_listed) {
        give_up_taken_id(student, &listed_ids);
    }
    // To build for one class says nothing of the others.
    let is_expected = |student: &Student| student.uid.is_none() || classes.contains(&student.class);
    let unlisted = enrolled.iter().zip(is_listed).filter(|(student, is_listed)| !is_listed && is_expected(student));
    let gone = Vec::from_iter(unlisted.map(|(student, _)| &student.name));
    if !gone.is_empty() {
        let warning = warning!("kept in the packet, though no longer on the roster: {}", some_of(&gone));
        warnings.push(warning.terminal_hint("`--force` starts afresh without them"));
    }
    newcomers
}

/// Each id, with the saved class that it is used in.
pub type Ids = HashSet<(Option<String>, String)>;

fn id_of(student: &Student) -> Option<(Option<String>, String)> {
    Some((student.saved_class().map(String::from), student.id.clone()?))
}

pub fn ids_of(students: &[Student]) -> Ids {
    students.iter().filter_map(id_of).collect()
}

/// One who has left a list whose rows were then numbered again must not share the number of another.
pub fn give_up_taken_id(student: &mut Student, taken: &Ids) {
    if id_of(student).is_some_and(|id| taken.contains(&id)) {
        student.correct(student.name.clone(), None, student.email.clone());
    }
}

/// Gives each newcomer draws of their own, even with the name or the row number that another had.
pub fn separate_keys<'a>(enrolled: &[Student], newcomers: impl IntoIterator<Item = &'a mut Student>) {
    let mut taken: HashSet<String> = enrolled.iter().map(Student::key).collect();
    for student in newcomers {
        let usual = student.key();
        let mut key = usual.clone();
        let mut number = 1;
        while !taken.insert(key.clone()) {
            number += 1;
            key = format!("{usual} ({number})");
        }
        if number > 1 {
            student.set_key(key);
        }
    }
}
