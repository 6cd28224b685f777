//! What a gradebook can know a student by. Text that is missing is empty.

use crate::base::table::heading;
use crate::grade::{Grades, Scored};
use crate::packet::Student;

/// How Canvas's quiz reports spell the heading of the school's id.
const CANVAS_SPELLINGS: [&str; 2] = ["SISID", "sis_id"];

pub struct Ids<'a> {
    /// As Canvas writes it, if the roster is from there.
    pub name: &'a str,
    /// Canvas's own number, which only a roster that Canvas wrote can give.
    pub canvas: &'a str,
    /// The school's number.
    pub school: &'a str,
    pub username: &'a str,
    pub email: &'a str,
    /// What Canvas calls `SIS Login ID`.
    pub login: &'a str,
    pub section: &'a str,
}

/// The students on the roster who have a score.
pub fn graded<'a>(grades: &'a Grades) -> impl Iterator<Item = (Ids<'a>, &'a Scored)> {
    grades.present().filter_map(|scored| Some((Ids::of(&grades.record.students[scored.enrolled?]), scored)))
}

/// Brightspace puts `#` before its ids.
fn bare(id: &str) -> &str {
    id.trim_start_matches('#')
}

impl<'a> Ids<'a> {
    fn of(student: &'a Student) -> Self {
        let cells: Vec<(String, &str)> = student.cells.iter().map(|(own, cell)| (heading(own), &**cell)).collect();
        let cell = |name: &str| cells.iter().find(|(own, _)| own == name).map(|(_, cell)| *cell);
        let id = bare(student.id.as_deref().unwrap_or_default());
        let email = bare(student.email.as_deref().unwrap_or_default());
        let username = bare(cell("username").unwrap_or_default());

        let reported = CANVAS_SPELLINGS.iter().find_map(|name| student.cells.get(*name));
        let sis_id = cell("sis user id").or(reported.map(String::as_str));
        if sis_id.is_some() || cell("sis login id").is_some() {
            return Self {
                name: cell("student").unwrap_or(&student.name),
                canvas: cell("id").unwrap_or_default(),
                school: sis_id.unwrap_or_default(),
                username,
                email,
                login: cell("sis login id").unwrap_or(email),
                section: cell("section").unwrap_or_default(),
            };
        }
        // Where a roster has no better id, the student's is the username.
        let has_only_username =
            !id.is_empty() && id == username && cells.iter().filter(|(_, own)| bare(own) == id).count() == 1;
        let school = match cell("orgdefinedid").or(cell("org defined id")) {
            Some(own) if has_only_username || id.is_empty() => bare(own),
            None if has_only_username => "",
            _ => id,
        };
        let login = if email.is_empty() || (school.is_empty() && has_only_username) { username } else { email };
        Self { name: &student.name, canvas: "", school, username, email, login, section: "" }
    }
}
