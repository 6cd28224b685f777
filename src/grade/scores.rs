//! Solves the recorded draws again and marks every answer. Each different answer to an instance is
//! marked once, however many students gave it.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::Submission;
use super::matching::{Paper, papers};
use crate::answer::{Judgement, Verdict};
use crate::diagnostic::{Result, Source, counted, listed, shortened};
use crate::expr::Value;
use crate::mark::{Mark, Options, mark};
use crate::number::Rational;
use crate::packet::{AskedRecord, InstanceRecord, Record};
use crate::parallel;
use crate::problem::{Draw, Key, Problem};

pub struct Grades {
    pub title: String,
    pub labels: Vec<String>,
    pub students: Vec<Scored>,
    pub notes: Vec<String>,
}

pub struct Scored {
    pub student: String,
    pub id: Option<String>,
    pub version: String,
    /// `None` for a student who handed in no answer at all: absent is not zero.
    pub score: Option<Rational>,
    pub out_of: Rational,
    /// One for each label; none if nothing came in under the student's name.
    pub marks: Vec<Marked>,
}

pub struct Marked {
    /// As the student's paper has it.
    pub label: String,
    pub given: String,
    pub mark: Arc<Mark>,
    pub points: Rational,
}

/// An instance, a part's name, its options, and what was typed.
type Task<'a> = (usize, &'a str, &'a [String], &'a str);

fn task<'a>(asked: &'a AskedRecord, answer: &'a Answer) -> Task<'a> {
    (asked.instance, &asked.part, &asked.options, &answer.text)
}

struct Solved<'p> {
    problem: &'p Problem,
    params: Vec<Value>,
    keys: Vec<Key>,
}

fn review(why: impl Into<String>) -> Mark {
    Mark::new(Judgement::new(Verdict::Review, why), Rational::ZERO)
}

/// What a student gave for one label, and any reason not to mark it.
#[derive(Clone, Default)]
struct Answer {
    text: String,
    doubt: Option<String>,
}

pub fn grade(record: &Record, submissions: Vec<Submission>, mut notes: Vec<String>) -> Result<Grades> {
    let papers = papers(record, submissions, &mut notes);
    let labels = record.labels();
    let answers: Vec<Vec<Answer>> = papers.iter().map(|paper| merged(paper, record, &labels, &mut notes)).collect();
    let mut tasks: IndexSet<Task> = IndexSet::new();
    for (paper, answers) in papers.iter().zip(&answers) {
        tasks.extend(
            record.versions[paper.version]
                .items()
                .into_iter()
                .zip(answers)
                .map(|((.., asked), answer)| task(asked, answer)),
        );
    }
    let marks = mark_all(record, &Vec::from_iter(tasks.iter().copied()), &mut notes)?;
    let marks: hashbrown::HashMap<Task, Arc<Mark>> = tasks.into_iter().zip(marks).collect();
    let mut students = Vec::new();
    for (paper, answers) in papers.into_iter().zip(&answers) {
        let version = &record.versions[paper.version];
        let (mut marked, mut score) = (Vec::new(), Rational::ZERO);
        for ((_, label, asked), answer @ Answer { text, doubt }) in version.items().into_iter().zip(answers) {
            let mark =
                doubt.as_ref().map_or_else(|| marks[&task(asked, answer)].clone(), |doubt| Arc::new(review(doubt)));
            let points = &mark.share * &asked.points;
            score = &score + &points;
            marked.push(Marked { label: label.clone(), given: text.clone(), mark, points });
        }
        students.push(Scored {
            student: paper.student,
            id: paper.enrolled.and_then(|index| record.students[index].id.clone()),
            version: version.code.clone(),
            score: answers.iter().any(|answer| !answer.text.is_empty()).then_some(score),
            out_of: version.questions.values().fold(Rational::ZERO, |sum, asked| &sum + &asked.points),
            marks: marked,
        });
    }
    let absent: Vec<&str> =
        students.iter().filter(|scored| scored.score.is_none()).map(|scored| scored.student.as_str()).collect();
    if !absent.is_empty() {
        notes.push(format!(
            "no answers, and so no score, for {}: {}",
            counted(absent.len(), "student"),
            shortened(&listed(&absent, "and"), 2000)
        ));
    }
    Ok(Grades { title: record.title.clone(), labels: record.items().into_iter().cloned().collect(), students, notes })
}

/// The student's answer for each label. Two different answers to one question are for the teacher
/// to choose between.
fn merged(paper: &Paper, record: &Record, labels: &[&String], notes: &mut Vec<String>) -> Vec<Answer> {
    let filled: Vec<&Submission> = paper.submissions.iter().filter(|submission| !submission.is_blank()).collect();
    if filled.len() > 1 {
        let origins: Vec<&str> = filled.iter().map(|submission| submission.origin.as_str()).collect();
        notes.push(format!(
            "{} has answers in more than one place ({}); where they differ, the mark is `review`",
            paper.student,
            shortened(&origins.join("; "), 300)
        ));
    }
    let items = record.versions[paper.version].items();
    let mut answers = vec![Answer::default(); if paper.submissions.is_empty() { 0 } else { items.len() }];
    for submission in filled {
        for (label, text) in submission.answers.iter().filter(|(_, text)| !text.is_empty()) {
            let Some(index) = items.iter().position(|(_, own, _)| *own == labels[*label]) else {
                notes.push(format!(
                    "{}: {}'s paper has no question {}",
                    submission.origin, paper.student, labels[*label]
                ));
                continue;
            };
            let answer = &mut answers[index];
            if answer.text.is_empty() || answer.text == *text {
                *answer = Answer { text: text.clone(), doubt: answer.doubt.take().or(submission.doubt.clone()) };
            } else {
                *answer = Answer {
                    text: format!("{} | {text}", answer.text),
                    doubt: Some("more than one answer was handed in".into()),
                };
            }
        }
    }
    answers
}

fn mark_all(record: &Record, tasks: &[Task], notes: &mut Vec<String>) -> Result<Vec<Arc<Mark>>> {
    let mut problems = IndexMap::new();
    for (id, recorded) in &record.problems {
        problems.insert(
            id.clone(),
            Problem::load(&Source::new(format!("`{id}` in packet.json"), &recorded.text))?.with_decimal(record.decimal),
        );
    }
    let needed: IndexSet<usize> = tasks.iter().map(|(instance, ..)| *instance).collect();
    let solved = parallel::map(&Vec::from_iter(&needed), |instance| solve(&record.instances[**instance], &problems));
    let outcomes = parallel::map(tasks, |(instance, name, options, text)| {
        let recorded = &record.instances[*instance];
        let Solved { problem, params, keys } = solved[needed.get_index_of(instance).unwrap_or(0)]
            .as_ref()
            .map_err(|error| format!("`{}` can no longer be solved: {}", recorded.problem, error.message()))?;
        match problem.parts.iter().position(|part| part.name == *name) {
            Some(part) if text.is_empty() || recorded.agrees(problem, name, &keys[part]) => {
                let options = (!options.is_empty()).then(|| Options::from_literals(options, &keys[part], problem));
                let options =
                    options.transpose().map_err(|error| format!("in `{}`, {}", recorded.problem, error.message()))?;
                Ok(mark(problem, params, keys, part, options.as_ref(), text))
            }
            _ => Err(format!("solving `{}` again does not give the recorded key to `{name}`", recorded.problem)),
        }
    });
    let doubts: IndexSet<&String> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    notes.extend(doubts.into_iter().map(|doubt| format!("{doubt}, so those marks are `review`")));
    Ok(outcomes.into_iter().map(|outcome| Arc::new(outcome.unwrap_or_else(review))).collect())
}

fn solve<'p>(recorded: &InstanceRecord, problems: &'p IndexMap<String, Problem>) -> Result<Solved<'p>> {
    let problem = &problems[&recorded.problem];
    let params = recorded.read_params(problem)?;
    Ok(Solved { keys: Draw::new(problem, params.clone()).keys()?, problem, params })
}
