//! A contest's cover, with its scoring put into sentences.

use super::points::Points;
use super::ties;
use crate::language::capitalized;
use crate::number::Rational;
use crate::packet::{Asked, Sheet, TieBreak};
use crate::text::Document;

pub struct Cover<'a> {
    pub minutes: Option<u64>,
    /// "25 questions in 75 minutes"
    pub length: String,
    pub rules: &'a Document,
    /// In sentences.
    pub scoring: Vec<String>,
    /// Or else each section is answered on its own sheet.
    pub has_answer_sheet: bool,
}

impl<'a> Cover<'a> {
    /// `None` unless the sheet is a contest. It has so many `parts`.
    pub(super) fn of(sheet: &'a Sheet, parts: usize) -> Option<Self> {
        let contest = sheet.contest.as_ref()?;
        let language = sheet.language;
        let mut scoring = Vec::new();
        if !contest.start.is_zero() {
            scoring.push(language.say("everyone_starts_with", &[&in_words(&contest.start, sheet)]));
        }
        let rules: Vec<String> = sheet.questions.iter().map(|question| rule(&question.parts[0], sheet)).collect();
        let mut first = 1;
        for run in rules.chunk_by(|a, b| a == b) {
            let rule = &run[0];
            scoring.push(match run.len() {
                all if all == rules.len() => capitalized(rule),
                1 => language.say("in_question", &[&first, rule]),
                some => language.say("in_questions", &[&first, &(first + some - 1), rule]),
            });
            first += run.len();
        }
        // Two equal scores are equal in this round too, so that rule serves only among several rounds.
        let tie_breaks = contest.tie_breaks.iter().filter(|tie_break| **tie_break != TieBreak::Score);
        scoring.extend(ties::sentence(
            "round_ties_decided_by",
            tie_breaks.map(|own| ties::described(own, language)),
            language,
        ));
        let questions = language.say(if parts == 1 { "one_question" } else { "so_many_questions" }, &[&parts]);
        let length =
            contest.minutes.map_or(questions.clone(), |minutes| language.say("in_minutes", &[&questions, &minutes]));
        Some(Self {
            minutes: contest.minutes,
            length,
            rules: &contest.rules,
            scoring,
            has_answer_sheet: !contest.separate_sheets,
        })
    }
}

fn in_words(points: &Rational, sheet: &Sheet) -> String {
    let number = Points::new(points, sheet.conventions.decimal).to_string().replace('-', "−");
    let unit = sheet.language.word(if points.abs() == Rational::ONE { "point" } else { "points" });
    format!("{number} {unit}")
}

/// How a part is scored.
fn rule(asked: &Asked, sheet: &Sheet) -> String {
    let [right, blank, wrong] = [&asked.points, &asked.blank, &asked.wrong].map(|points| in_words(points, sheet));
    let is_plain = asked.blank.is_zero() && asked.wrong.is_zero();
    sheet.language.say(if is_plain { "right_scores" } else { "right_blank_wrong_score" }, &[&right, &blank, &wrong])
}
