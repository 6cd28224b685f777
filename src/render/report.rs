//! What the class report's template is given. Text arrives as HTML, and shares as percentages.
#![allow(clippy::float_arithmetic, reason = "it only draws bars and rounds statistics")]

use serde_json::{Value, json};

use super::direction::isolated;
use super::html::{self, escape};
use super::layout::Layouts;
use crate::base::diagnostic::{Result, grouped, listed, shortened};
use crate::grade::Grades;
use crate::grade::analysis::{Coincidence, Item, Scale, Topic, analyze, float};
use crate::language::Language;

const MOST_BARS: f64 = 26.0;
const BAR_WIDTHS: [f64; 6] = [1.0, 2.0, 5.0, 10.0, 25.0, 100.0];
const MOST_COINCIDENCES: usize = 50;

pub fn report(grades: &Grades, layouts: &Layouts) -> Result<String> {
    let analysis = analyze(grades);
    let scores = &analysis.scores;
    let out_of = float(&analysis.scale.maximum());
    let items: Vec<Value> = analysis.items.iter().map(item).collect();
    let has_maths = items.iter().any(|item| item.to_string().contains("<math"));
    let graded = grades.present().count();
    let coincidences = analysis.coincidences.iter().take(MOST_COINCIDENCES).map(|found| coincidence(found, grades));
    let context = json!({
        "title": escape(&grades.record.title),
        "page": {"paper": "letter", "columns": 1, "large_print": false},
        "resources": if has_maths { html::maths_font_style() } else { String::new() },
        "graded": grouped(graded),
        "absent": grades.students.len() - graded,
        "pending": grades.pending().len(),
        "percentages": analysis.scale == Scale::Percent,
        "out_of": number(out_of),
        "mean": number(scores.iter().sum::<f64>() / scores.len().max(1) as f64),
        "median": number(median(scores)),
        "lowest": number(scores.first().copied().unwrap_or(0.0)),
        "highest": number(scores.last().copied().unwrap_or(0.0)),
        "histogram": histogram(scores, out_of),
        "items": items,
        "topics": Vec::from_iter(analysis.topics.iter().map(topic)),
        "coincidences": Vec::from_iter(coincidences),
    });
    layouts.render("report.html", &context)
}

/// To two places. Adding 0 turns -0 into 0.
fn number(value: f64) -> String {
    format!("{}", (value * 100.0).round() / 100.0 + 0.0)
}

fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}

fn median(ascending: &[f64]) -> f64 {
    match ascending.len() {
        0 => 0.0,
        count => (ascending[(count - 1) / 2] + ascending[count / 2]) / 2.0,
    }
}

/// Bars of equal whole widths that cover every possible score.
fn histogram(ascending: &[f64], out_of: f64) -> Vec<Value> {
    let low = ascending.first().map_or(0.0, |least| least.min(0.0));
    let high = ascending.last().map_or(0.0, |most| most.max(out_of));
    let usual_width = BAR_WIDTHS.into_iter().find(|width| (high - low) / width < MOST_BARS);
    let width = usual_width.unwrap_or(((high - low) / 20.0).ceil());
    let bar_of = |score: f64| (score / width).floor() as i64;
    let starts = (bar_of(low)..=bar_of(high)).map(|bar| bar as f64 * width);
    let under = |limit: f64| ascending.partition_point(|score| *score < limit);
    let count = |start: f64| under(start + width) - under(start);
    let tallest = starts.clone().map(count).max().unwrap_or(0).max(1);
    let bar = |start: f64| {
        json!({
            "from": number(start),
            "to": number(start + width),
            "count": count(start),
            "height": 100 * count(start) / tallest,
        })
    };
    starts.map(bar).collect()
}

fn item(item: &Item) -> Value {
    let wrong =
        item.wrong.iter().map(|(answer, count)| json!({"answer": apart(&shortened(answer, 40)), "count": count}));
    let mistakes = item
        .mistakes
        .iter()
        .map(|(feedback, count)| json!({"feedback": html::document(&feedback.document(Language::En)), "count": count}));
    let discrimination = item.discrimination.map(|correlation| format!("{correlation:.2}").replace('-', "−"));
    json!({
        "label": item.label,
        "title": escape(item.title),
        "dropped": item.dropped,
        "earned": percent(item.earned).max(0),
        "discrimination": discrimination.unwrap_or_default(),
        "backwards": item.discrimination.is_some_and(|correlation| correlation < -0.1),
        "blank": item.blank,
        "wrong": Vec::from_iter(wrong),
        "mistakes": Vec::from_iter(mistakes),
    })
}

fn apart(text: &str) -> String {
    escape(&isolated(text))
}

fn topic(topic: &Topic) -> Value {
    json!({"name": escape(topic.name), "earned": percent(topic.earned()).max(0), "questions": topic.questions})
}

fn coincidence(found: &Coincidence, grades: &Grades) -> Value {
    let holders = grades.present().filter(|scored| scored.version == found.version);
    let holders: Vec<String> = holders.map(|scored| isolated(&scored.student)).collect();
    let answers: Vec<String> = found
        .answers
        .iter()
        .map(|marked| format!("{} ({})", marked.slot.label, shortened(&marked.given, 30)))
        .collect();
    json!({
        "student": escape(&found.student.student),
        "answers": escape(&listed(&answers, "and")),
        "of_wrong": found.of_wrong,
        "version": escape(grades.code(found.version)),
        "holders": escape(&shortened(&listed(&holders, "and"), 120)),
        "chance": chance_in_words(found.chance),
    })
}

/// `40%`, or to two figures `1 in 1,200`.
fn chance_in_words(chance: f64) -> String {
    let odds = 1.0 / chance.max(1e-9);
    if odds < 5.0 {
        return format!("{}%", percent(chance));
    }
    let step = 10f64.powi((odds.log10().floor() as i32 - 1).max(0));
    format!("1 in {}", grouped((odds / step).round() * step))
}
