//! What the standings need to know of one graded packet.

use super::note::Unsettled;
use crate::answer::Verdict;
use crate::grade::term::Attendance;
use crate::grade::{Grades, Scored};
use crate::number::Rational;
use crate::packet::{Sheet, Student, TeamRule, TieBreak};

pub struct Round {
    /// The packet's folder, as the coach named it.
    pub folder: String,
    pub title: String,
    /// The short one that its sheet gives it.
    pub name: Option<String>,
    pub is_team_round: bool,
    pub(super) tie_breaks: Vec<TieBreak>,
    pub(super) team_rule: Option<TeamRule>,
    pub(super) questions: usize,
    pub(super) out_of: Rational,
    pub(super) attendance: Vec<Attendance>,
    /// By the positions in `attendance`.
    pub(super) papers: Vec<RoundPaper>,
    pub(super) unsettled: Vec<Unsettled>,
}

pub(super) struct RoundPaper {
    pub code: String,
    /// `None` for one that was not handed in.
    pub result: Option<PaperResult>,
}

pub(super) struct PaperResult {
    pub score: Rational,
    pub right: i64,
    pub wrong: i64,
    pub to_review: usize,
    /// By the questions' indexes on the sheet.
    pub points: Vec<Rational>,
}

impl Round {
    /// `students` are the record's, as their classes now have them.
    pub fn of(folder: &str, grades: &Grades, sheet: &Sheet, students: &[Student]) -> Self {
        let contest = sheet.contest.as_ref();
        let questions = sheet.questions.len();
        let paper = |scored: &Scored| RoundPaper {
            code: grades.code(scored.version).into(),
            result: PaperResult::of(scored, grades, questions),
        };
        Self {
            folder: folder.into(),
            title: grades.record.title.clone(),
            name: contest.and_then(|contest| contest.round.clone()),
            is_team_round: grades.record.is_team_round(),
            tie_breaks: contest.map(|contest| contest.tie_breaks.clone()).unwrap_or_default(),
            team_rule: contest.and_then(|contest| contest.teams),
            questions,
            out_of: grades.present().map(|scored| &scored.out_of).max().cloned().unwrap_or(Rational::ZERO),
            attendance: Attendance::all(grades, students),
            papers: grades.students.iter().map(paper).collect(),
            unsettled: unsettled(folder, grades),
        }
    }

    pub fn has_scores(&self) -> bool {
        self.papers.iter().any(|paper| paper.result.is_some())
    }
}

impl PaperResult {
    fn of(scored: &Scored, grades: &Grades, questions: usize) -> Option<Self> {
        let score = scored.score.clone()?;
        let mut result = Self { score, right: 0, wrong: 0, to_review: 0, points: vec![Rational::ZERO; questions] };
        for marked in grades.marks_of(scored).filter(|marked| !marked.dropped) {
            match marked.mark.verdict {
                Verdict::Correct => result.right += 1,
                Verdict::Wrong | Verdict::Form => result.wrong += 1,
                Verdict::Review => result.to_review += 1,
                Verdict::Blank => {}
            }
            let question = grades.labels[marked.slot.item].question();
            if let Some(points) = question.and_then(|question| result.points.get_mut(question)) {
                *points = &*points + &marked.points();
            }
        }
        Some(result)
    }
}

fn unsettled(folder: &str, grades: &Grades) -> Vec<Unsettled> {
    let mut all = Vec::new();
    let answers = grades.present().flat_map(|scored| grades.marks_of(scored)).filter(|own| own.is_pending()).count();
    if answers > 0 {
        all.push(Unsettled::ToReview { packet: folder.into(), answers });
    }
    let rows = grades.trace.doubtful.iter().filter(|row| !row.is_confirmed && (row.seat.is_none() || row.is_held));
    let pages = grades.trace.pages.iter().filter(|page| page.seat.is_none());
    let pieces = rows.count() + pages.count();
    if pieces > 0 {
        all.push(Unsettled::Unplaced { packet: folder.into(), pieces });
    }
    all
}
