//! Marks a written answer from start to end: reads it, judges it, and explains a wrong one.

use super::marker::{Mark, Marker};
use crate::answer::{Reason, Unclear, Verdict};
use crate::expr::Value;
use crate::problem::{Draw, Key, Problem};

impl Marker<'_, '_> {
    pub(super) fn mark(&mut self, text: &str) -> Mark {
        let reading = match self.read(text) {
            Ok(reading) => reading,
            Err(unclear) => return Mark::review(unclear),
        };
        let (mark, failing) = self.unexplained(&reading);
        if mark.verdict != Verdict::Wrong {
            return mark;
        }
        if let Some(digits) = bracketed_digits(text)
            && self.mark(&format!("-{digits}")).verdict == Verdict::Correct
        {
            return Mark::review(Unclear::BracketsAsMinus);
        }
        // Feedback that cannot be worked out for this answer is left out; the verdict stands.
        self.explain(&reading, failing.as_ref(), mark.clone()).unwrap_or(mark)
    }
}

/// The `12.5` of `(12.5)`.
fn bracketed_digits(text: &str) -> Option<&str> {
    let inner = text.trim().strip_prefix('(')?.strip_suffix(')')?;
    inner.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)).then_some(inner)
}

/// The mark for an answer that is right given the student's own values for the earlier parts.
pub fn follow_through(
    problem: &Problem,
    params: &[Value],
    keys: &[Key],
    part: usize,
    earlier: &[Value],
    text: &str,
) -> Option<Mark> {
    let own = &problem.parts[part];
    let draw = &mut Draw::new(problem, params.to_vec());
    let key = keys[part].with_value(draw.machine.eval_with(own.follow.as_ref()?, earlier).ok()?);
    let mark = Marker { draw, keys, part: own, key: &key }.mark(text);
    (mark.verdict == Verdict::Correct).then_some(Mark { reason: Reason::FollowsThrough, ..mark })
}
