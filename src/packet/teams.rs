//! The teams of a roster, each of which sits a team round as one.

use indexmap::IndexMap;

use super::sheet::Sheet;
use super::student::Student;
use crate::base::diagnostic::{Diagnostic, Result, error, folded, some_of, warning};

/// A team's name without what people vary: `Team Red` is `red`.
pub fn team_key(name: &str) -> String {
    let name = folded(name);
    name.strip_prefix("team ").unwrap_or(&name).to_owned()
}

/// Those who get a paper: the students, or in a team round their teams.
pub fn entrants(sheet: &Sheet, roster: Vec<Student>, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Student>> {
    if !sheet.is_team_round() || roster.is_empty() {
        return Ok(roster);
    }
    let mut teams: IndexMap<String, Student> = IndexMap::new();
    let mut alone = Vec::new();
    for student in &roster {
        match student.team() {
            Some(name) => teams.entry(team_key(name)).or_insert_with(|| as_entrant(name)).members.push(student.clone()),
            None => alone.push(&student.name),
        }
    }
    if teams.is_empty() {
        return Err(error!("a team round has one paper for each team, and none of these students has a team")
            .hint("give the roster a column `team`, or each student of the class a team")
            .terminal_hint("or use `--versions N` alone, for papers with no names"));
    }
    if !alone.is_empty() {
        let warning = warning!("in no team, and so with no paper: {}", some_of(&alone));
        warnings.push(warning.hint("to let one sit it alone, give them a team of their own"));
    }
    Ok(teams.into_values().collect())
}

/// The students behind a packet's entrants. A team with no members on record stands for itself.
pub fn people(entrants: &[Student]) -> Vec<Student> {
    let own =
        |entrant: &Student| if entrant.members.is_empty() { vec![entrant.clone()] } else { entrant.members.clone() };
    entrants.iter().flat_map(own).collect()
}

fn as_entrant(team: &str) -> Student {
    Student { name: team.into(), team: Some(team.into()), ..Student::default() }
}
