//! The list of school skills, by course and unit. Each skill is one built-in problem with its id.

use std::sync::LazyLock;

pub struct Course {
    pub id: &'static str,
    pub level: Option<u64>,
    pub title: &'static str,
    pub spanish: &'static str,
    /// What else teachers call it, between commas.
    pub words: &'static str,
}

pub struct Unit {
    pub id: &'static str,
    pub course: &'static Course,
    pub title: &'static str,
    pub spanish: &'static str,
}

pub struct Skill {
    pub id: &'static str,
    pub unit: &'static Unit,
    pub title: &'static str,
    pub standards: Vec<&'static str>,
    /// What else teachers call it, between commas. A search for a phrase with a `*` finds this skill first.
    pub words: &'static str,
}

fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().skip(1).filter_map(|line| Vec::from_iter(line.split('\t')).try_into().ok())
}

pub static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let course = |[id, level, title, spanish, words]: [&'static str; 5]| Course {
        id,
        level: level.parse().ok(),
        title,
        spanish,
        words,
    };
    rows(include_str!("../../problems/curriculum/courses.tsv")).map(course).collect()
});

pub static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
    let unit = |[id, course, title, spanish]: [&'static str; 4]| {
        Some(Unit { id, course: COURSES.iter().find(|own| own.id == course)?, title, spanish })
    };
    rows(include_str!("../../problems/curriculum/units.tsv")).filter_map(unit).collect()
});

/// In the order that they are taught.
pub static SKILLS: LazyLock<Vec<Skill>> = LazyLock::new(|| {
    let skill = |[id, unit, title, standards, words]: [&'static str; 5]| {
        let standards = standards.split(',').map(str::trim).collect();
        Some(Skill { id, unit: UNITS.iter().find(|own| own.id == unit)?, title, standards, words })
    };
    rows(include_str!("../../problems/curriculum/skills.tsv")).filter_map(skill).collect()
});

pub fn skill(id: &str) -> Option<&'static Skill> {
    SKILLS.iter().find(|skill| skill.id == id)
}

/// Whether a name is a course's or a unit's id, or its title, in any case and with spaces for hyphens.
fn is_called(name: &str, id: &str, title: &str) -> bool {
    let bare = |text: &str| text.to_lowercase().replace(['-', ' ', ','], "");
    bare(name) == bare(id) || bare(name) == bare(title)
}

/// A code's pieces as teachers agree on them. They write `7.EE.B.4a` also as `7.EE.4.a`, and
/// `HSA-REI.B.4` as `A.REI.4` or `CCSS.MATH.CONTENT.HSA.REI.B.4`.
fn pieces(code: &str) -> Vec<String> {
    let code = code.to_uppercase();
    let code =
        ["CCSS.", "MATH.", "CONTENT.", "HS"].iter().fold(code.trim(), |code, start| code.trim_start_matches(start));
    let characters = Vec::from_iter(code.chars());
    let runs = characters
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit() && a.is_alphanumeric() == b.is_alphanumeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Whether a standard is the one that was typed, or falls under it.
pub fn is_under(standard: &str, typed: &str) -> bool {
    let whole = pieces(standard);
    let wanted = pieces(typed);
    let mut without_cluster = whole.clone();
    if whole.get(2).is_some_and(|cluster| cluster.starts_with(char::is_alphabetic)) {
        without_cluster.remove(2);
    }
    !wanted.is_empty() && (whole.starts_with(&wanted) || without_cluster.starts_with(&wanted))
}

impl Skill {
    pub fn is_in_course(&self, name: &str) -> bool {
        is_called(name, self.unit.course.id, self.unit.course.title)
    }

    /// A unit's id may be given without its course's.
    pub fn is_in_unit(&self, name: &str) -> bool {
        let Unit { id, course, title, .. } = self.unit;
        is_called(name, id, title) || is_called(name, id.trim_start_matches(course.id), title)
    }

    pub fn meets(&self, standard: &str) -> bool {
        self.standards.iter().any(|own| is_under(own, standard))
    }
}

/// Those of a course, of a unit with this id, or of a standard.
pub fn skills_of(name: &str) -> Vec<&'static Skill> {
    let is_meant = |skill: &&Skill| skill.is_in_course(name) || skill.unit.id == name || skill.meets(name);
    SKILLS.iter().filter(is_meant).collect()
}
