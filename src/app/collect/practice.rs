//! Marks an answer in practice, as grading will.

use super::state::StudentState;
use crate::answer::{Type, Unclear, Verdict};
use crate::mark::{self, Mark};
use crate::online::Mode;
use crate::packet::{PrintedPart, Version};
use crate::problem::Part;
use crate::text::Inline;

impl StudentState {
    /// `None` in a quiz. Nobody has enough to try every option.
    pub fn tries_at(&self, part: &PrintedPart) -> Option<usize> {
        let Mode::Practice { tries } = self.mode else { return None };
        let options = match part.options {
            Some(options) => options.keys.len(),
            None if part.instance.keys[part.asked.part].expected.kind == Type::Boolean => 2,
            None => usize::MAX,
        };
        Some(tries.min(options.saturating_sub(1)).max(1))
    }

    /// How a written answer is read, or why it cannot be. It tells nothing of the key.
    pub fn echo(&self, part: &PrintedPart, text: &str) -> Result<Vec<Inline>, Unclear> {
        if part.options.is_some() {
            return Ok(Vec::new());
        }
        let problem = self.served.problem(self.student, part);
        self.served.likenesses(problem, part.asked.part).echo(text, part.instance, part.asked.part, &problem.voice)
    }

    fn mark_alone(&self, part: &PrintedPart, text: &str) -> Mark {
        let problem = self.served.problem(self.student, part);
        mark::mark(problem, &part.instance.params, &part.instance.keys, part.asked.part, part.options, text)
    }

    /// It follows through from an earlier part only once that can no longer be put right.
    pub fn mark(&self, version: &Version, part: &PrintedPart, text: &str) -> Mark {
        let own = self.mark_alone(part, text);
        let problem = self.served.problem(self.student, part);
        if own.verdict != Verdict::Wrong || problem.parts[part.asked.part].follow.is_none() {
            return own;
        }
        let slip = |earlier: &Part| {
            let is_it = |other: &PrintedPart| {
                other.question == part.question && problem.parts[other.asked.part].name == earlier.name
            };
            let answered = self.served.fields(self.student, version).find(is_it)?;
            let work = self.attempt.work(&answered.label).filter(|work| work.is_done)?;
            Some(self.mark_alone(&answered, work.tries.last()?)).filter(|mark| mark.verdict == Verdict::Wrong)?.value
        };
        let keys = &part.instance.keys;
        let chosen = part.options.and(own.value.clone()).map(|value| keys[part.asked.part].with_value(value).typed());
        let given = chosen.as_deref().unwrap_or(text);
        mark::follow_through(problem, &part.instance.params, keys, part.asked.part, slip, given).unwrap_or(own)
    }
}
