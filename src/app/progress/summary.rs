//! A term as data: what `progress --json` prints, and the app's screen shows.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Number;
use ts_rs::TS;

use crate::app::replies::json_number;
use crate::grade::term::{
    Assessment, Attendance, Learner, Mastery, PRACTISE_BELOW, SECURE_FROM, SchoolTerm, Subtotal, Trend, worded,
};

#[derive(Serialize, TS)]
pub struct TermSummary {
    pub students: Vec<TermStudent>,
    /// Those that count, in the order of the trend.
    pub packets: Vec<TermPacket>,
    /// The columns of the grid.
    pub skills: Vec<TermSkill>,
    pub needs: Vec<TermNeed>,
    pub classes: Vec<String>,
    pub secure_from: i32,
    pub practise_below: i32,
    pub notes: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct TermStudent {
    pub student: String,
    pub id: Option<String>,
    pub email: Option<String>,
    pub class: Option<String>,
    #[serde(flatten)]
    pub total: TermPoints,
    pub percent: Option<i32>,
    pub skills: IndexMap<String, TermPoints>,
    /// By skill.
    pub levels: IndexMap<String, TermLevel>,
    /// Weakest first.
    pub needs: Vec<String>,
    pub trend: Option<Trend>,
    /// For each of the term's packets; `None` where it was not set for the student.
    pub packets: Vec<Option<TermSitting>>,
}

#[derive(Serialize, TS)]
pub struct TermPoints {
    #[ts(type = "number")]
    pub score: Number,
    #[ts(type = "number")]
    pub out_of: Number,
    /// How many answers await review, if any do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pending: Option<usize>,
}

#[derive(Serialize, TS)]
pub struct TermLevel {
    pub percent: Option<i32>,
    pub mastery: Mastery,
}

#[derive(Serialize, TS)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TermSitting {
    Absent,
    Graded {
        #[serde(flatten)]
        points: TermPoints,
        percent: Option<i32>,
    },
}

#[derive(Serialize, TS)]
pub struct TermPacket {
    pub packet: String,
    pub title: String,
    /// A retry or catch-up set, which is in no trend.
    pub practice: bool,
}

#[derive(Serialize, TS)]
pub struct TermSkill {
    pub skill: String,
    /// As a person is shown it.
    pub name: String,
    /// Of all the students together.
    #[serde(flatten)]
    pub level: TermLevel,
}

#[derive(Serialize, TS)]
pub struct TermNeed {
    pub skill: String,
    pub name: String,
    /// Indexes into the term's students, weakest first.
    pub students: Vec<usize>,
}

impl TermSummary {
    pub fn of(term: &SchoolTerm) -> Self {
        let packet = |own: &Assessment| TermPacket {
            packet: own.folder.clone(),
            title: own.title.clone(),
            practice: own.is_practice,
        };
        let skill = |skill: &String| TermSkill {
            skill: skill.clone(),
            name: worded(skill),
            level: level(&term.tally_of(skill)),
        };
        let need = |(skill, students): (&str, _)| TermNeed { skill: skill.into(), name: worded(skill), students };
        Self {
            students: term.learners.iter().map(|learner| student(term, learner)).collect(),
            packets: term.assessments.iter().map(packet).collect(),
            skills: term.skills.iter().map(skill).collect(),
            needs: term.needs().into_iter().map(need).collect(),
            classes: term.classes.clone(),
            secure_from: SECURE_FROM,
            practise_below: PRACTISE_BELOW,
            notes: term.notes.iter().map(ToString::to_string).collect(),
        }
    }
}

fn student(term: &SchoolTerm, learner: &Learner) -> TermStudent {
    TermStudent {
        student: learner.student.name.clone(),
        id: learner.student.id.clone(),
        email: learner.student.email.clone(),
        class: learner.student.class.clone(),
        total: points(&learner.total),
        percent: learner.total.percent(),
        skills: learner.skills.iter().map(|(skill, tally)| (skill.clone(), points(tally))).collect(),
        levels: learner.skills.iter().map(|(skill, tally)| (skill.clone(), level(tally))).collect(),
        needs: learner.needs(&term.skills).into_iter().map(String::from).collect(),
        trend: learner.trend,
        packets: learner.sittings.iter().map(|own| own.as_ref().map(sitting)).collect(),
    }
}

fn sitting(sitting: &Attendance) -> TermSitting {
    match &sitting.total {
        Some(total) => TermSitting::Graded { points: points(total), percent: total.percent() },
        None => TermSitting::Absent,
    }
}

fn points(tally: &Subtotal) -> TermPoints {
    let pending = if tally.pending > 0 { Some(tally.pending) } else { None };
    TermPoints { score: json_number(&tally.score), out_of: json_number(&tally.out_of), pending }
}

fn level(tally: &Subtotal) -> TermLevel {
    TermLevel { percent: tally.percent(), mastery: tally.mastery() }
}
