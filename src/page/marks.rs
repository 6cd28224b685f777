//! What feedback says of one answer.

use super::points::Points;
use crate::answer::Verdict;
use crate::base::diagnostic::shortened;
use crate::grade::Marked;
use crate::number::Rational;
use crate::text::{Block, Decimal, Document, Inline};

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
    pub(super) fn new(marked: &Marked, decimal: Decimal) -> Self {
        Self {
            given: if marked.is_quoted() { breakable(&shortened(&marked.given, 300)) } else { String::new() },
            verdict: marked.mark.verdict,
            outcome: outcome(marked),
            points: Points::new(&marked.points(), decimal),
            reason: capitalized(marked.mark.reason.document()),
        }
    }
}

fn outcome(marked: &Marked) -> &'static str {
    match marked.mark.verdict {
        _ if marked.dropped => "Not counted",
        Verdict::Correct => "Correct",
        Verdict::Blank => "No answer",
        Verdict::Form => "Not in the form asked for",
        Verdict::Review => "Not marked yet",
        Verdict::Wrong if marked.points() > Rational::ZERO => "Partly right",
        Verdict::Wrong => "Not right",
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
    if let Some(Block::Paragraph(line)) = text.0.first_mut()
        && let Some(Inline::Text(words)) = line.first_mut()
    {
        *words = words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect();
    }
    text
}
