//! What the class report's template is given. Text arrives as HTML, and shares as percentages.
#![allow(clippy::float_arithmetic, reason = "it only draws bars and rounds statistics")]

use serde_json::{Value, json};

use super::grids;
use super::html::{self, escape};
use super::layout::Layouts;
use crate::base::diagnostic::{Result, grouped, listed, shortened};
use crate::grade::Grades;
use crate::grade::analysis::{Analysis, Coincidence, Item, analyze};

const MOST_BARS: f64 = 26.0;

fn number(value: f64) -> String {
    format!("{}", (value * 100.0).round() / 100.0 + 0.0)
}

fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}

/// Bars of equal whole widths that cover every possible score.
fn histogram(Analysis { scores, out_of, .. }: &Analysis) -> Vec<Value> {
    let (low, high) =
        (scores.first().map_or(0.0, |least| least.min(0.0)), scores.last().map_or(0.0, |most| most.max(*out_of)));
    let width = [1.0, 2.0, 5.0, 10.0, 25.0, 100.0]
        .into_iter()
        .find(|width| (high - low) / width < MOST_BARS)
        .unwrap_or(((high - low) / 20.0).ceil());
    let starts = ((low / width).floor() as i64..=(high / width).floor() as i64).map(|bar| bar as f64 * width);
    let count = |start: f64| {
        scores.partition_point(|score| *score < start + width) - scores.partition_point(|score| *score < start)
    };
    let tallest = starts.clone().map(count).max().unwrap_or(0).max(1);
    starts.map(|start| json!({"from": number(start), "to": number(start + width), "count": count(start), "height": 100 * count(start) / tallest})).collect()
}

fn item(item: &Item) -> Value {
    json!({
        "label": item.label,
        "title": escape(item.title),
        "dropped": item.dropped,
        "earned": percent(item.earned).max(0),
        "discrimination": item.discrimination.map_or(String::new(), |correlation| format!("{correlation:.2}").replace('-', "−")),
        "backwards": item.discrimination.is_some_and(|correlation| correlation < -0.1),
        "blank": item.blank,
        "wrong": Vec::from_iter(item.wrong.iter().map(|(answer, count)| json!({"answer": escape(&shortened(answer, 40)), "count": count}))),
        "mistakes": Vec::from_iter(item.mistakes.iter().map(|(feedback, count)| json!({"feedback": html::document(&feedback.document()), "count": count}))),
    })
}

fn coincidence(found: &Coincidence, grades: &Grades) -> Value {
    let holders: Vec<&String> =
        grades.present().filter(|scored| scored.version == found.version).map(|scored| &scored.student).collect();
    let answers: Vec<String> = found
        .answers
        .iter()
        .map(|marked| format!("{} ({})", marked.slot.label, shortened(&marked.given, 30)))
        .collect();
    let odds = 1.0 / found.chance.max(1e-9);
    let rough = 10f64.powi((odds.log10().floor() as i32 - 1).max(0));
    json!({
        "student": escape(&found.student.student),
        "answers": escape(&listed(&answers, "and")),
        "of_wrong": found.of_wrong,
        "version": escape(grades.code(found.version)),
        "holders": escape(&shortened(&listed(&holders, "and"), 120)),
        "chance": if odds < 5.0 { format!("{}%", percent(found.chance)) } else { format!("1 in {}", grouped((odds / rough).round() * rough)) },
    })
}

pub fn report(grades: &Grades, layouts: &Layouts) -> Result<String> {
    let analysis = analyze(grades);
    let (scores, items): (_, Vec<Value>) = (&analysis.scores, analysis.items.iter().map(item).collect());
    let at = |index: usize| scores.get(index).copied().unwrap_or(0.0);
    let last = scores.len().saturating_sub(1);
    let context = json!({
        "title": escape(&grades.record.title),
        "page": {"paper": "letter", "columns": 1, "large_print": false},
        "resources": if items.iter().any(|item| item.to_string().contains("<math")) { html::maths_font() } else { String::new() },
        "graded": grouped(scores.len()),
        "absent": grades.students.len() - scores.len(),
        "pending": grids::pending(grades).len(),
        "out_of": number(analysis.out_of),
        "mean": number(scores.iter().sum::<f64>() / scores.len().max(1) as f64),
        "median": number((at(last / 2) + at(scores.len() / 2)) / 2.0),
        "lowest": number(at(0)),
        "highest": number(at(last)),
        "histogram": histogram(&analysis),
        "items": items,
        "topics": Vec::from_iter(analysis.topics.iter().map(|(topic, earned, questions)| json!({"name": escape(topic), "earned": percent(*earned).max(0), "questions": questions}))),
        "coincidences": Vec::from_iter(analysis.coincidences.iter().take(50).map(|found| coincidence(found, grades))),
    });
    layouts.render("report.html", &context)
}
