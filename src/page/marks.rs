//! What feedback says of one answer.

use super::points::Points;
use crate::answer::{Reason, Verdict};
use crate::base::diagnostic::shortened;
use crate::grade::{Grades, Marked};
use crate::mark::{Mark, Options, mark};
use crate::number::Rational;
use crate::packet::{Packet, Sheet};
use crate::text::{Block, Document, Inline};

/// How a student did on one part.
pub struct ShownMark {
    /// Empty if it was blank, marked on paper, or could not be read.
    pub given: String,
    pub verdict: Verdict,
    /// The verdict in a word or two.
    pub outcome: &'static str,
    pub points: Points,
    pub reason: Document,
}

impl ShownMark {
    /// `packet` is in the language of the student.
    pub(super) fn new(marked: &Marked, packet: &Packet, grades: &Grades) -> Self {
        let language = packet.sheet.language;
        let decimal = packet.sheet.conventions.decimal;
        let translated =
            if language == grades.record.language { None } else { translated_feedback(marked, packet, grades) };
        Self {
            given: if marked.is_quoted() { breakable(&shortened(&marked.given, 300)) } else { String::new() },
            verdict: marked.mark.verdict,
            outcome: language.word(if marked.dropped {
                "not_counted"
            } else {
                outcome(marked.mark.verdict, &marked.points())
            }),
            points: Points::new(&marked.points(), decimal),
            reason: capitalized(translated.as_ref().unwrap_or(&marked.mark.reason).document(language)),
        }
    }

    /// For an answer in practice, to a part that is worth so much.
    pub(super) fn of_try(given: &str, mark: &Mark, worth: &Rational, shows_key: bool, sheet: &Sheet) -> Self {
        let points = &mark.share * worth;
        let reason = if shows_key || mark.reason.keeps_the_key() { &mark.reason } else { &Reason::None };
        Self {
            given: breakable(&shortened(given, 300)),
            verdict: mark.verdict,
            outcome: sheet.language.word(outcome(mark.verdict, &points)),
            points: Points::new(&points, sheet.conventions.decimal),
            reason: capitalized(reason.document(sheet.language)),
        }
    }
}

/// Marks are made in the sheet's language, so an author's feedback is worked out again for a reader of another.
fn translated_feedback(marked: &Marked, packet: &Packet, grades: &Grades) -> Option<Reason> {
    let Reason::Feedback(_) = marked.mark.reason else { return None };
    let index = grades.labels[marked.slot.item].question()?;
    let problem = &packet.sheet.questions.get(index)?.selection.problem;
    let instance = packet.versions.get(marked.slot.source)?.instances.get(&index)?;
    let asked = marked.slot.asked;
    let part = problem.parts.iter().position(|part| part.name == asked.part)?;
    let options = Options::from_literals(&asked.options, &instance.keys[part], problem).ok()?;
    let options = if asked.options.is_empty() { None } else { Some(&options) };
    let again = mark(problem, &instance.params, &instance.keys, part, options, &marked.given);
    (again.mistake == marked.mark.mistake).then_some(again.reason)
}

/// The key of its words.
fn outcome(verdict: Verdict, points: &Rational) -> &'static str {
    match verdict {
        Verdict::Correct => "correct",
        Verdict::Blank => "no_answer",
        Verdict::Form => "not_in_form",
        Verdict::Review => "not_marked_yet",
        Verdict::Wrong if *points > Rational::ZERO => "partly_right",
        Verdict::Wrong => "not_right",
    }
}

/// A student's text could be one endless word, so long ones get places to break.
fn breakable(text: &str) -> String {
    let word = |word: &str| {
        let letters: Vec<char> = word.chars().collect();
        letters.chunks(40).map(String::from_iter).collect::<Vec<_>>().join("\u{200b}")
    };
    text.split(char::is_whitespace).map(word).collect::<Vec<_>>().join(" ")
}

fn capitalized(mut text: Document) -> Document {
    if let Some(Block::Paragraph(line)) = text.blocks_mut().first_mut()
        && let Some(Inline::Text(words)) = line.first_mut()
    {
        *words = crate::language::capitalized(words);
    }
    text
}
