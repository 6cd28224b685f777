//! How the class did on each question, and on each topic.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::scale::{Scale, float};
use crate::answer::{Reason, Verdict};
use crate::grade::{Grades, Marked};
use crate::problem::Problem;

/// How many wrong answers, and how many known mistakes, are listed for a question.
const LISTED: usize = 4;

pub struct Item<'g> {
    pub label: &'g str,
    pub title: &'g str,
    pub dropped: bool,
    /// The share of its points that those who were asked it earned.
    pub earned: f64,
    /// The correlation of its points with the rest of the score, where both vary.
    pub discrimination: Option<f64>,
    pub blank: usize,
    /// Commonest first, each with its count.
    pub wrong: Vec<(&'g str, usize)>,
    pub mistakes: Vec<(&'g Reason, usize)>,
}

#[derive(Default)]
pub struct Topic<'g> {
    pub name: &'g str,
    pub questions: usize,
    points: f64,
    worth: f64,
}

impl Topic<'_> {
    /// The share of its points that the class earned.
    pub fn earned(&self) -> f64 {
        self.points / self.worth
    }
}

/// All the answers to one question.
pub(super) struct QuestionTally<'g> {
    label: &'g str,
    problem: &'g Problem,
    /// Each different answer, with the number of students who gave it.
    answers: Vec<(&'g Marked<'g>, usize)>,
    totals: Totals,
}

#[derive(Clone, Default)]
struct Totals {
    points: f64,
    worth: f64,
    /// Of each student's points here, and the rest of their score.
    with_rest: Pairs,
}

/// The sums that a correlation is made from.
#[derive(Clone, Default)]
struct Pairs {
    count: f64,
    x: f64,
    y: f64,
    xx: f64,
    yy: f64,
    xy: f64,
}

impl Pairs {
    fn add(&mut self, x: f64, y: f64) {
        self.count += 1.0;
        self.x += x;
        self.y += y;
        self.xx += x * x;
        self.yy += y * y;
        self.xy += x * y;
    }

    fn correlation(&self) -> Option<f64> {
        if self.count < 3.0 {
            return None;
        }
        let mean_x = self.x / self.count;
        let mean_y = self.y / self.count;
        let variance_x = self.xx / self.count - mean_x * mean_x;
        let variance_y = self.yy / self.count - mean_y * mean_y;
        if variance_x <= 1e-9 || variance_y <= 1e-9 {
            return None;
        }
        let covariance = self.xy / self.count - mean_x * mean_y;
        Some(covariance / (variance_x * variance_y).sqrt())
    }
}

/// One for each question that some student who handed in work was asked.
pub(super) fn tallies<'g>(grades: &'g Grades<'g>, scale: &Scale) -> Vec<QuestionTally<'g>> {
    let mut counts = vec![0; grades.marks.len()];
    for index in grades.present().flat_map(|scored| &scored.marks) {
        counts[*index as usize] += 1;
    }
    let mut answers = vec![Vec::new(); grades.labels.len()];
    for (marked, count) in grades.marks.iter().zip(counts) {
        if count > 0 {
            answers[marked.slot.item].push((marked, count));
        }
    }
    let mut tallies = Vec::new();
    for ((label, answers), totals) in grades.labels.iter().zip(answers).zip(totals(grades, scale)) {
        let Some((first, _)) = answers.first() else { continue };
        let problem = &grades.problems[&grades.record.instances[first.slot.asked.instance].tiered()];
        tallies.push(QuestionTally { label, problem, answers, totals });
    }
    tallies
}

/// For each of the sheet's labels.
fn totals(grades: &Grades, scale: &Scale) -> Vec<Totals> {
    let all_points: Vec<f64> = grades.marks.iter().map(|marked| float(&marked.points())).collect();
    let worths: Vec<f64> = grades.marks.iter().map(|marked| float(&marked.worth())).collect();
    let mut all = vec![Totals::default(); grades.labels.len()];
    for scored in &grades.students {
        let Some(score) = scored.score.as_ref().map(float) else { continue };
        let out_of = float(&scored.out_of);
        for index in scored.marks.iter().map(|index| *index as usize) {
            let points = all_points[index];
            let totals = &mut all[grades.marks[index].slot.item];
            totals.points += points;
            totals.worth += worths[index];
            let rest = score - points;
            let rest_out_of = out_of - worths[index];
            match scale {
                Scale::Points(_) => totals.with_rest.add(points, rest),
                Scale::Percent if rest_out_of > 0.0 => totals.with_rest.add(points, rest / rest_out_of),
                // A paper with no other question says nothing of the student's strength.
                Scale::Percent => {}
            }
        }
    }
    all
}

pub(super) fn topics<'g>(tallies: &[QuestionTally<'g>]) -> Vec<Topic<'g>> {
    let mut topics: IndexMap<&str, Topic> = IndexMap::new();
    for tally in tallies.iter().filter(|tally| tally.totals.worth > 0.0) {
        for name in &tally.problem.topics {
            let topic = topics.entry(name).or_insert(Topic { name, ..Topic::default() });
            topic.questions += 1;
            topic.points += tally.totals.points;
            topic.worth += tally.totals.worth;
        }
    }
    let mut topics: Vec<Topic> = topics.into_values().collect();
    topics.sort_by(|a, b| a.earned().total_cmp(&b.earned()));
    topics
}

pub(super) fn item<'g>(tally: &QuestionTally<'g>) -> Item<'g> {
    let mut blank = 0;
    let mut wrong: IndexMap<String, (&str, usize)> = IndexMap::new();
    let mut mistakes: IndexMap<usize, (&Reason, usize)> = IndexMap::new();
    for &(marked, count) in &tally.answers {
        if marked.mark.verdict == Verdict::Blank {
            blank += count;
        }
        if marked.mark.verdict != Verdict::Wrong || !marked.is_quoted() {
            continue;
        }
        let value = marked.mark.value.as_ref().map_or_else(|| marked.given.clone(), |value| value.literal());
        let shown = shown(marked, &value);
        wrong.entry(value).or_insert((shown, 0)).1 += count;
        if let Some(mistake) = marked.mark.mistake {
            mistakes.entry(mistake).or_insert((&marked.mark.reason, 0)).1 += count;
        }
    }
    let totals = &tally.totals;
    Item {
        label: tally.label,
        title: &tally.problem.title,
        dropped: tally.answers.iter().all(|(marked, _)| marked.dropped),
        earned: if totals.worth > 0.0 { totals.points / totals.worth } else { 0.0 },
        discrimination: totals.with_rest.correlation(),
        blank,
        wrong: commonest(wrong.into_values().collect()),
        mistakes: commonest(mistakes.into_values().collect()),
    }
}

/// An option's letter differs between versions, so its value is shown.
fn shown<'g>(marked: &'g Marked<'g>, value: &str) -> &'g str {
    match marked.slot.asked.options.iter().find(|option| *option == value) {
        Some(option) => option.trim_matches('\''),
        None => &marked.given,
    }
}

fn commonest<T>(mut counted: Vec<(T, usize)>) -> Vec<(T, usize)> {
    counted.sort_by_key(|(_, count)| Reverse(*count));
    counted.truncate(LISTED);
    counted
}
