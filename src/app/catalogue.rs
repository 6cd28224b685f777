//! What lists know of a problem. For the curriculum that comes from its list, so no file is read.

use crate::problem::bank::is_topic;
use crate::problem::curriculum::{SKILLS, Skill};
use crate::problem::{Level, Levels, Problem};

#[derive(Clone, Default)]
pub struct Entry {
    pub id: String,
    /// Of a teacher's own file in the app's folder.
    pub path: Option<String>,
    pub title: String,
    pub topics: Vec<String>,
    pub skills: Vec<String>,
    pub level: Option<Level>,
    pub minutes: Option<u64>,
    pub source: Option<String>,
    /// Empty for a skill of the curriculum.
    pub parts: Vec<String>,
    pub has_tiers: bool,
    pub skill: Option<&'static Skill>,
    /// The source of its question.
    pub asked: String,
}

impl Entry {
    pub fn of(problem: Problem) -> Self {
        let asks = problem.parts.iter().map(|part| &part.ask);
        let texts = [&problem.instruction, &problem.statement].into_iter().chain(asks).flatten();
        Self {
            asked: Vec::from_iter(texts.map(|text| text.source())).join(" "),
            parts: problem.parts.iter().map(|part| part.name.clone()).collect(),
            has_tiers: problem.tier.is_some(),
            id: problem.id,
            title: problem.title,
            topics: problem.topics,
            skills: problem.skills,
            level: problem.level,
            minutes: problem.minutes,
            source: problem.source,
            ..Self::default()
        }
    }

    pub fn of_the_curriculum() -> impl Iterator<Item = Self> {
        SKILLS.iter().map(|skill| {
            let course = skill.unit.course;
            Self {
                id: skill.id.into(),
                title: skill.title.into(),
                topics: vec![skill.unit.id.into()],
                skills: vec![skill.id.into()],
                level: course.level.map(Level::whole),
                has_tiers: true,
                skill: Some(skill),
                ..Self::default()
            }
        })
    }
}

/// What an entry must be, besides its words.
#[derive(Default)]
pub struct Filter {
    pub topics: Vec<String>,
    pub levels: Option<Levels>,
    pub course: Option<String>,
    pub unit: Option<String>,
    pub standard: Option<String>,
}

impl Filter {
    pub fn is_of_the_curriculum(&self) -> bool {
        self.course.is_some() || self.unit.is_some() || self.standard.is_some()
    }

    pub fn fits(&self, entry: &Entry) -> bool {
        let holds = |wanted: &Option<String>, test: fn(&Skill, &str) -> bool| {
            wanted.as_ref().is_none_or(|name| entry.skill.is_some_and(|skill| test(skill, name)))
        };
        self.topics.iter().all(|topic| entry.topics.iter().any(|own| is_topic(own, topic)))
            && self.levels.is_none_or(|levels| levels.has(entry.level))
            && holds(&self.course, Skill::is_in_course)
            && holds(&self.unit, Skill::is_in_unit)
            && holds(&self.standard, Skill::meets)
    }
}
