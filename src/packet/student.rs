//! A student, as a class or a packet records one.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::names::name_key;
use crate::base::diagnostic::{Result, error};
use crate::language::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// As it was typed. Empty asks for the sheet's, and `None` says nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// As it was typed. Empty is no team, and `None` says nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    /// In a team round it is a team, and these were in it when its paper was last printed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Student>,
    /// Given by a class, and never changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uid: Option<String>,
    /// Oldest first. Papers and answer files may bear them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// What the draws depend on, where that is not the student's [`identity`](Self::identity).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The version's code; empty until the student is dealt one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub version: String,
    /// The codes of make-up papers, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub make_ups: Vec<String>,
    /// Was added after the papers were printed, and so has a file of their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The student's row of the roster, by heading.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub cells: IndexMap<String, String>,
}

const TEAM_HEADINGS: [&str; 8] = ["team", "teams", "team name", "equipo", "equipe", "équipe", "Équipe", "mannschaft"];
/// What people write in that column for a student who has none.
const NO_TEAM: [&str; 7] = ["", "-", "–", "none", "no team", "n/a", "individual"];

pub(super) fn is_team_heading(heading: &str) -> bool {
    TEAM_HEADINGS.iter().any(|known| known.eq_ignore_ascii_case(heading))
}

fn identity(id: Option<&str>, email: Option<&str>, name: &str) -> String {
    match (id, email) {
        (Some(id), _) => format!("id {id}"),
        (None, Some(email)) => format!("email {}", email.to_lowercase()),
        (None, None) => format!("name {name}"),
    }
}

impl Student {
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.version).chain(&self.make_ups)
    }

    /// That of the paper that the student is now to answer.
    pub fn latest_code(&self) -> &String {
        self.make_ups.last().unwrap_or(&self.version)
    }

    /// What tells the student from the others on a roster.
    pub fn identity(&self) -> String {
        identity(self.id.as_deref(), self.email.as_deref(), &self.name)
    }

    /// The name, with an id or an address if another of the students has it too.
    pub fn told_apart(&self, students: &[Student]) -> String {
        let has_namesake = students.iter().filter(|other| other.name == self.name).count() > 1;
        match self.id.as_ref().or(self.email.as_ref()) {
            Some(fact) if has_namesake => format!("{} ({fact})", self.name),
            _ => self.name.clone(),
        }
    }

    /// What the student's draws depend on.
    pub fn key(&self) -> String {
        self.key.clone().unwrap_or_else(|| self.identity())
    }

    /// The saved class that the student is in. A roster's column of classes makes none.
    pub fn saved_class(&self) -> Option<&str> {
        self.uid.as_ref().and(self.class.as_deref())
    }

    pub fn typed_language(&self) -> Option<&str> {
        self.language.as_deref().filter(|typed| !typed.is_empty())
    }

    /// That of the student's papers, in place of the sheet's.
    pub fn language(&self) -> Option<Language> {
        Language::named(self.typed_language()?)
    }

    /// What is said of the student's team, if anything is. Earlier releases kept it only among the cells.
    pub fn stated_team(&self) -> Option<&str> {
        let cell = || self.cells.iter().find(|(heading, _)| is_team_heading(heading)).map(|(_, cell)| cell.as_str());
        self.team.as_deref().or_else(cell)
    }

    pub fn team(&self) -> Option<&str> {
        self.stated_team().filter(|team| !NO_TEAM.iter().any(|none| none.eq_ignore_ascii_case(team)))
    }

    /// Takes the team that a newer list gives the same student, if it says.
    pub fn update_team(&mut self, newer: &Student) {
        if let Some(team) = newer.stated_team()
            && Some(team) != self.stated_team()
        {
            self.team = Some(team.into());
        }
    }

    /// The name, and then the former ones.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.former_names)
    }

    /// Takes what a newer list says of the same student, and keeps the papers and draws. What that
    /// list does not say stays as it was.
    pub fn update(&mut self, newer: Student) {
        let key = self.key();
        self.team = newer.stated_team().or(self.stated_team()).map(String::from);
        if newer.cells.is_empty() {
            self.respell_cells(&newer.name);
        }
        for name in newer.former_names {
            self.remember(name);
        }
        self.rename(newer.name);
        self.id = newer.id.or(self.id.take());
        self.email = newer.email.or(self.email.take());
        self.class = newer.class.or(self.class.take());
        self.language = newer.language.or(self.language.take());
        self.members = newer.members;
        self.uid = newer.uid.or(self.uid.take());
        if !newer.cells.is_empty() {
            self.cells = newer.cells;
        }
        self.set_key(key);
    }

    /// Replaces all that identifies the student, and keeps the papers and draws.
    pub fn correct(&mut self, name: String, id: Option<String>, email: Option<String>) {
        let key = self.key();
        // Gradebooks are written from the roster's cells.
        for cell in self.cells.values_mut() {
            for (old, new) in [(&self.id, &id), (&self.email, &email)] {
                if old.as_ref() == Some(cell) {
                    *cell = new.clone().unwrap_or_default();
                    break;
                }
            }
        }
        self.respell_cells(&name);
        self.rename(name);
        self.id = id;
        self.email = email;
        self.set_key(key);
    }

    /// Puts a new name in the cell that holds the name, or in the two that hold its halves.
    fn respell_cells(&mut self, name: &str) {
        let halves = self.name.match_indices(' ').map(|(at, _)| (&self.name[..at], &self.name[at + 1..]));
        let is_cell = |text: &str| self.cells.values().position(|cell| cell == text);
        let mut in_cells = halves.filter_map(|(first, last)| Some((first, last, [is_cell(first)?, is_cell(last)?])));
        if let Some((first, last, columns)) = in_cells.next() {
            let same_first = name.strip_prefix(first).and_then(|rest| Some((first, rest.strip_prefix(' ')?)));
            let same_last = name.strip_suffix(last).and_then(|rest| Some((rest.strip_suffix(' ')?, last)));
            let (first, last) = same_first.or(same_last).or(name.rsplit_once(' ')).unwrap_or((name, ""));
            self.cells[columns[0]] = first.into();
            self.cells[columns[1]] = last.into();
        }
        for cell in self.cells.values_mut().filter(|cell| **cell == self.name) {
            *cell = name.into();
        }
    }

    fn rename(&mut self, name: String) {
        let old = std::mem::replace(&mut self.name, name);
        self.remember(old);
        self.former_names.retain(|former| *former != self.name);
    }

    fn remember(&mut self, name: String) {
        if !self.former_names.contains(&name) {
            self.former_names.push(name);
        }
    }

    pub(super) fn set_key(&mut self, key: String) {
        self.key = if key == self.identity() { None } else { Some(key) };
    }

    /// Gives the student the draws that go with another id and address.
    pub(super) fn keep_key_of(&mut self, id: Option<String>, email: Option<String>) {
        let key = identity(id.as_deref(), email.as_deref(), &self.name);
        if key != self.identity() {
            self.key = Some(key);
        }
    }
}

/// The position of the student whom a teacher means. `among` is what an error calls the students.
pub fn find_student(students: &[Student], typed: &str, among: &str) -> Result<usize> {
    let wanted = name_key(typed);
    let is_meant = |text: &String| !text.is_empty() && name_key(text) == wanted;
    let is_now = |student: &Student| {
        [&student.name, &student.version].into_iter().chain(&student.id).chain(&student.email).any(is_meant)
    };
    let mut found = Vec::from_iter((0..students.len()).filter(|index| is_now(&students[*index])));
    if found.is_empty() {
        found.extend((0..students.len()).filter(|index| students[*index].former_names.iter().any(is_meant)));
    }
    match found[..] {
        [only] => Ok(only),
        [] => Err(error!("nobody in {among} is called `{typed}`")
            .suggest(typed, students.iter().map(|student| &student.name))
            .hint("give a name, id or e-mail address from the roster")),
        _ => Err(error!("`{typed}` could be more than one student").hint("give an id or an e-mail address")),
    }
}
