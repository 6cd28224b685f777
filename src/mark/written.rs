//! Marks a written answer from start to end: reads it, judges it, and explains a wrong one.

use super::marker::{Mark, Marker};
use crate::answer::{Reason, Unclear, Verdict};
use crate::expr::Value;
use crate::language::in_english;
use crate::problem::{Draw, Key, Part, Problem};

impl Marker<'_, '_> {
    /// Words of another language count where they make sense of the answer.
    pub(super) fn mark(&mut self, text: &str) -> Mark {
        let as_typed = self.mark_english(text);
        if matches!(as_typed.verdict, Verdict::Correct | Verdict::Blank) {
            return as_typed;
        }
        let voice = &self.draw.problem.voice;
        let english = in_english(text, &self.key.expected, &voice.glossary, voice.language);
        english
            .iter()
            .map(|text| self.mark_english(text))
            .find(|mark| mark.verdict != Verdict::Review)
            .unwrap_or(as_typed)
    }

    fn mark_english(&mut self, text: &str) -> Mark {
        let reading = match self.read(text) {
            Ok(reading) => reading,
            Err(unclear) => return Mark::review(unclear),
        };
        let (mark, failing) = self.unexplained(&reading);
        if mark.verdict != Verdict::Wrong {
            return mark;
        }
        if let Some((other, why)) = other_reading(text.trim())
            && self.mark_english(&other).verdict == Verdict::Correct
        {
            return Mark::review(why);
        }
        // Feedback that cannot be worked out for this answer is left out; the verdict stands.
        self.explain(&reading, failing.as_ref(), mark.clone()).unwrap_or(mark)
    }
}

/// `(12.5)` may be -12.5, and `3. 42` may be the answer 42 to question 3.
fn other_reading(text: &str) -> Option<(String, Unclear)> {
    let is_number = |text: &&str| text.chars().all(|c| c.is_ascii_digit() || ".,".contains(c));
    if let Some((label, answer)) = text.split_once(". ") {
        return (is_number(&label) && is_number(&answer)).then(|| (answer.into(), Unclear::NumberedAnswer));
    }
    let inner = text.strip_prefix('(')?.strip_suffix(')').filter(is_number)?;
    Some((format!("-{inner}"), Unclear::BracketsAsMinus))
}

/// The mark for an answer that is right given the student's own values for the earlier parts. `slip` gives
/// the value of an earlier part that was answered wrongly.
pub fn follow_through(
    problem: &Problem,
    params: &[Value],
    keys: &[Key],
    part: usize,
    slip: impl Fn(&Part) -> Option<Value>,
    text: &str,
) -> Option<Mark> {
    let own = &problem.parts[part];
    let own_value = |(earlier, key): (&Part, &Key)| slip(earlier).unwrap_or_else(|| key.value.clone());
    let earlier = Vec::from_iter(problem.parts[..part].iter().zip(keys).map(own_value));
    let draw = &mut Draw::new(problem, params.to_vec());
    let key = keys[part].with_value(draw.machine.eval_with(own.follow.as_ref()?, &earlier).ok()?);
    let mark = Marker { draw, keys, part: own, key: &key }.mark(text);
    (mark.verdict == Verdict::Correct).then_some(Mark { reason: Reason::FollowsThrough, ..mark })
}
