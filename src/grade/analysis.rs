//! What a class's marks show. These figures decide no mark, so they are floats.
#![allow(clippy::float_arithmetic)]

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::{Grades, Marked, Scored};
use crate::answer::{Reason, Verdict};
use crate::number::Rational;

/// Among more students than this, classmates' keys are not compared.
const ONE_SCHOOL: usize = 2_000;

pub struct Analysis<'g> {
    /// Ascending.
    pub scores: Vec<f64>,
    pub out_of: f64,
    pub items: Vec<Item<'g>>,
    /// Each with the share of its points that the class earned, and its number of questions.
    pub topics: Vec<(&'g str, f64, usize)>,
    pub coincidences: Vec<Coincidence<'g>>,
}

pub struct Item<'g> {
    pub label: &'g str,
    pub title: &'g str,
    pub dropped: bool,
    /// The share of its points that the class earned.
    pub earned: f64,
    /// The correlation of its points with the rest of the score, where both vary.
    pub discrimination: Option<f64>,
    pub blank: usize,
    /// Commonest first, each with its count.
    pub wrong: Vec<(&'g str, usize)>,
    pub mistakes: Vec<(&'g Reason, usize)>,
}

/// Some of a student's wrong answers that are right for one other version.
pub struct Coincidence<'g> {
    pub student: &'g Scored,
    pub version: usize,
    pub answers: Vec<&'g Marked<'g>>,
    pub of_wrong: usize,
    /// That some other version would match at least as many by luck.
    pub chance: f64,
}

pub fn float(number: &Rational) -> f64 {
    number.small().map_or_else(|| number.to_places(6).parse().unwrap_or(0.0), |small| small as f64)
}

/// The sums that a correlation is made from.
#[derive(Clone, Default)]
struct Sums {
    count: f64,
    of: [f64; 5],
    worth: f64,
}

impl Sums {
    fn correlation(&self) -> Option<f64> {
        let [x, y, xx, yy, xy] = self.of.map(|sum| sum / self.count);
        let (across, along) = (xx - x * x, yy - y * y);
        (self.count >= 3.0 && across > 1e-9 && along > 1e-9).then(|| (xy - x * y) / (across * along).sqrt())
    }
}

pub fn analyze<'g>(grades: &'g Grades<'g>) -> Analysis<'g> {
    let values: Vec<[f64; 2]> =
        grades.marks.iter().map(|marked| [marked.points(), marked.worth()].map(|points| float(&points))).collect();
    let (mut sums, mut counts, mut scores) =
        (vec![Sums::default(); grades.labels.len()], vec![0usize; values.len()], Vec::new());
    for (scored, score) in grades.students.iter().filter_map(|scored| Some((scored, float(scored.score.as_ref()?)))) {
        scores.push(score);
        for index in scored.marks.iter().map(|index| *index as usize) {
            let ([points, worth], sums) = (values[index], &mut sums[grades.marks[index].slot.item]);
            let rest = score - points;
            sums.of
                .iter_mut()
                .zip([points, rest, points * points, rest * rest, points * rest])
                .for_each(|(sum, term)| *sum += term);
            (sums.count, sums.worth, counts[index]) = (sums.count + 1.0, sums.worth + worth, counts[index] + 1);
        }
    }
    scores.sort_by(f64::total_cmp);
    let mut given: Vec<Vec<(&Marked, usize)>> = vec![Vec::new(); sums.len()];
    grades
        .marks
        .iter()
        .zip(counts)
        .filter(|(_, count)| *count > 0)
        .for_each(|(marked, count)| given[marked.slot.item].push((marked, count)));
    let (mut items, mut topics) = (Vec::new(), IndexMap::<&str, (f64, f64, usize)>::new());
    for ((label, sums), given) in grades.labels.iter().zip(&sums).zip(&given).filter(|(_, given)| !given.is_empty()) {
        let problem = &grades.problems[&grades.record.instances[given[0].0.slot.asked.instance].problem];
        for topic in problem.topics.iter().filter(|_| sums.worth > 0.0) {
            let (earned, worth, count) = topics.entry(topic).or_default();
            (*earned, *worth, *count) = (*earned + sums.of[0], *worth + sums.worth, *count + 1);
        }
        items.push(item(label, &problem.title, sums, given));
    }
    let mut topics: Vec<_> =
        topics.into_iter().map(|(topic, (earned, worth, count))| (topic, earned / worth, count)).collect();
    topics.sort_by(|a, b| a.1.total_cmp(&b.1));
    let out_of = grades.present().map(|scored| float(&scored.out_of)).fold(0.0, f64::max);
    Analysis { scores, out_of, items, topics, coincidences: coincidences(grades) }
}

fn item<'g>(label: &'g str, title: &'g str, sums: &Sums, given: &[(&'g Marked<'g>, usize)]) -> Item<'g> {
    let (mut wrong, mut mistakes) =
        (IndexMap::<String, (&str, usize)>::new(), IndexMap::<usize, (&Reason, usize)>::new());
    for (marked, count) in given.iter().filter(|(marked, _)| marked.mark.verdict == Verdict::Wrong && !marked.on_paper)
    {
        let value = marked.mark.value.as_ref().map_or_else(|| marked.given.clone(), |value| value.to_string());
        // An option's letter differs between versions, so its value is shown.
        let shown = marked
            .slot
            .asked
            .options
            .iter()
            .find(|option| **option == value)
            .map_or(marked.given.as_str(), |option| option.trim_matches('\''));
        wrong.entry(value).or_insert((shown, 0)).1 += count;
        marked
            .mark
            .mistake
            .into_iter()
            .for_each(|mistake| mistakes.entry(mistake).or_insert((&marked.mark.reason, 0)).1 += count);
    }
    fn commonest<T>(all: impl Iterator<Item = (T, usize)>) -> Vec<(T, usize)> {
        let mut all: Vec<_> = all.collect();
        all.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        all.into_iter().take(4).collect()
    }
    Item {
        label,
        title,
        dropped: given.iter().all(|(marked, _)| marked.dropped),
        earned: if sums.worth > 0.0 { sums.of[0] / sums.worth } else { 0.0 },
        discrimination: sums.correlation(),
        blank: given.iter().filter(|(marked, _)| marked.mark.verdict == Verdict::Blank).map(|(_, count)| count).sum(),
        wrong: commonest(wrong.into_values()),
        mistakes: commonest(mistakes.into_values()),
    }
}

/// Luck is modelled as a wrong answer falling evenly on the values that were keys or wrong answers
/// for the question anywhere in the class. Real slips scatter more widely, so this overstates luck.
fn coincidences<'g>(grades: &'g Grades<'g>) -> Vec<Coincidence<'g>> {
    if grades.students.len() > ONE_SCHOOL {
        return Vec::new();
    }
    let value = |marked: &Marked| {
        let is_written = marked.mark.verdict == Verdict::Wrong && marked.slot.asked.options.is_empty();
        marked.mark.value.as_ref().filter(|_| is_written).map(|value| value.to_string())
    };
    let versions: indexmap::IndexSet<usize> = grades.present().map(|scored| scored.version).collect();
    // For each item and value, the versions whose key it is.
    let mut keys: Vec<HashMap<String, Vec<usize>>> = vec![HashMap::new(); grades.labels.len()];
    for marked in grades.present().flat_map(|scored| grades.marks_of(scored)) {
        let (slot, known) = (marked.slot, &mut keys[marked.slot.item]);
        let holders = known
            .entry_ref(grades.record.instances[slot.asked.instance].answers[&slot.asked.part].as_str())
            .or_default();
        holders.extend((!holders.contains(&slot.version)).then_some(slot.version));
        value(marked).into_iter().for_each(|value| _ = known.entry(value).or_default());
    }
    let of_student = |student: &'g Scored| {
        let wrong: Vec<(&Marked, String)> =
            grades.marks_of(student).filter_map(|marked| Some((marked, value(marked)?))).collect();
        let mut matches: IndexMap<usize, Vec<&Marked>> = IndexMap::new();
        for (marked, value) in &wrong {
            keys[marked.slot.item][value]
                .iter()
                .filter(|version| **version != student.version)
                .for_each(|version| matches.entry(*version).or_default().push(marked));
        }
        let (version, answers) = matches.into_iter().rev().max_by_key(|(_, answers)| answers.len())?;
        let one = at_least(answers.len(), wrong.iter().map(|(marked, _)| 1.0 / keys[marked.slot.item].len() as f64));
        Some(Coincidence {
            student,
            version,
            answers,
            of_wrong: wrong.len(),
            chance: 1.0 - (1.0 - one).powi(versions.len() as i32 - 1),
        })
    };
    let mut found: Vec<Coincidence> = grades.present().filter_map(of_student).collect();
    found.sort_by(|a, b| a.chance.total_cmp(&b.chance));
    found
}

/// The chance that at least so many of some independent events happen.
fn at_least(count: usize, chances: impl Iterator<Item = f64>) -> f64 {
    let exactly = chances.fold(vec![1.0], |before, chance| {
        let at = |count: Option<usize>| count.and_then(|count| before.get(count)).copied().unwrap_or(0.0);
        (0..=before.len()).map(|count| at(Some(count)) * (1.0 - chance) + at(count.checked_sub(1)) * chance).collect()
    });
    exactly.iter().skip(count).sum()
}
