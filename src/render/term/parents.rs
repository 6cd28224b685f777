//! What the templates of a page for parents are given. A page is made from one learner and the
//! packets' titles, so it can hold nothing of a classmate's.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Result, shortened};
use crate::grade::term::{Learner, Mastery, PRACTISE_BELOW, SECURE_FROM, SchoolTerm, Subtotal, Trend, worded};
use crate::packet::{Page, PaperSize};
use crate::page::points;
use crate::render::direction::isolated;
use crate::render::escape;
use crate::render::letterhead::Letterhead;
use crate::render::typst;

/// How many skills are named as strong, and as weak.
const NAMED: usize = 3;
/// In characters. A longer name or title would push the rest off the page.
const LONGEST: usize = 80;

#[derive(Serialize)]
struct Context {
    paper: PaperSize,
    secure_from: i32,
    practise_below: i32,
    students: Vec<Report>,
}

#[derive(Serialize)]
struct Report {
    name: String,
    class: String,
    /// `None` if nothing was handed in.
    total: Option<Score>,
    trend: Option<Trend>,
    work: Vec<Work>,
    handed_in: usize,
    has_practice: bool,
    /// Strongest first.
    skills: Vec<Skill>,
    strong: Vec<String>,
    weak: Vec<String>,
}

#[derive(Serialize)]
struct Work {
    title: String,
    is_absent: bool,
    /// A retry or catch-up set, which is left off the chart.
    is_practice: bool,
    /// `None` also where every question was dropped.
    result: Option<Score>,
}

#[derive(Serialize)]
struct Skill {
    name: String,
    result: Score,
}

#[derive(Serialize)]
struct Score {
    score: String,
    out_of: String,
    percent: i32,
    /// The percentage from 0 to 100, for drawing: a penalty or a bonus may take it outside.
    length: i32,
    mastery: Mastery,
    pending: usize,
}

/// Makes a user's text safe in a format.
type Escape = fn(&str) -> String;

fn score(tally: &Subtotal) -> Option<Score> {
    let percent = tally.percent()?;
    Some(Score {
        score: points(&tally.score),
        out_of: points(&tally.out_of),
        percent,
        length: percent.clamp(0, 100),
        mastery: tally.mastery(),
        pending: tally.pending,
    })
}

fn report(term: &SchoolTerm, learner: &Learner, escape: Escape) -> Report {
    let text = |text: &str| escape(&isolated(&shortened(text, LONGEST)));
    let mut work = Vec::new();
    for (assessment, sitting) in term.assessments.iter().zip(&learner.sittings) {
        if let Some(sitting) = sitting {
            let result = sitting.total.as_ref().and_then(score);
            work.push(Work {
                title: text(&assessment.title),
                is_absent: sitting.total.is_none(),
                is_practice: assessment.is_practice,
                result,
            });
        }
    }
    let mut asked: Vec<_> = learner.skills.iter().filter(|(name, _)| term.skills.contains(*name)).collect();
    // Of two that are as strong, the one with more points behind it comes first.
    asked.sort_by_cached_key(|(_, tally)| std::cmp::Reverse((tally.percent(), tally.out_of.clone())));
    let skill = |(name, tally): (&String, &Subtotal)| Some(Skill { name: text(&worded(name)), result: score(tally)? });
    let skills: Vec<Skill> = asked.into_iter().filter_map(skill).collect();
    let strong = skills.iter().filter(|skill| skill.result.mastery == Mastery::Secure);
    Report {
        name: text(&learner.student.name),
        class: learner.student.class.as_deref().map(text).unwrap_or_default(),
        total: score(&learner.total),
        trend: learner.trend,
        has_practice: work.iter().any(|work| work.is_practice),
        work,
        handed_in: learner.totals().count(),
        strong: strong.take(NAMED).map(|skill| skill.name.clone()).collect(),
        weak: learner.needs(&term.skills).into_iter().take(NAMED).map(|skill| text(&worded(skill))).collect(),
        skills,
    }
}

fn context(term: &SchoolTerm, learners: &[Learner], page: &Page, escape: Escape) -> Context {
    Context {
        paper: page.paper,
        secure_from: SECURE_FROM,
        practise_below: PRACTISE_BELOW,
        students: learners.iter().map(|learner| report(term, learner, escape)).collect(),
    }
}

pub fn parent_html(term: &SchoolTerm, learner: &Learner, letterhead: Letterhead) -> Result<Vec<u8>> {
    let context = context(term, std::slice::from_ref(learner), letterhead.page, escape::html);
    letterhead.layouts.render("parents.html", &context).map(Vec::from)
}

/// A page for each of some learners.
pub fn parents_pdf(
    term: &SchoolTerm,
    learners: &[Learner],
    letterhead: Letterhead,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<u8>> {
    letterhead.pdf("parents", &context(term, learners, letterhead.page, typst::string), warnings)
}
