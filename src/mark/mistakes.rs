//! Tells a student why an answer is wrong, from the part's `mistakes`.

use super::marker::{Mark, Marker, Sample};
use crate::answer::{self, Reading, Reason};
use crate::base::diagnostic::{Kind, Result};
use crate::expr::{Code, Value};
use crate::problem::{Answer, Mistake};
use crate::text::{Document, Piece};

impl Marker<'_, '_> {
    /// The mark with the feedback and credit of the first mistake that fits.
    pub(super) fn explain(&mut self, reading: &Reading, failing: Option<&Sample>, mark: Mark) -> Result<Mark> {
        for (index, mistake) in self.part.mistakes.iter().enumerate() {
            let fits = match (&mistake.answer, &mistake.when, failing) {
                (Some(answer), ..) => self.gives(reading, answer)?,
                (_, Some(when), Some((point, given))) => self.draw.holds(when, point, given)?,
                _ => false,
            };
            if fits {
                let feedback = self.feedback(mistake, failing)?;
                let reason = if feedback.is_empty() { mark.reason } else { Reason::Feedback(feedback) };
                return Ok(Mark { share: mistake.credit.clone(), mistake: Some(index), reason, ..mark });
            }
        }
        Ok(mark)
    }

    /// Whether the student's answer is a mistake's, wherever that has a value.
    fn gives(&mut self, reading: &Reading, mistaken: &Answer) -> Result<bool> {
        if let Some(code) = mistaken.code()
            && self.key.is_tested_at_pools(self.part)
        {
            return self.gives_at_points(reading, code);
        }
        let Ok(key) = self.key.mistaken(self.part, mistaken, self.draw) else { return Ok(false) };
        Ok(answer::compare(reading, &key.value, &key.expected).verdict.has_right_value())
    }

    fn gives_at_points(&mut self, reading: &Reading, code: &Code) -> Result<bool> {
        let Ok(samples) = self.samples(reading) else { return Ok(false) };
        let mut compared = false;
        for (point, given) in samples.values {
            match self.draw.value_at(self.part, code, &point.at) {
                Ok(value) if value != given => return Ok(false),
                Ok(_) => compared = true,
                Err(error) if error.kind() == Kind::Undefined => {}
                Err(error) => return Err(error),
            }
        }
        Ok(compared)
    }

    pub(super) fn feedback(&mut self, mistake: &Mistake, failing: Option<&Sample>) -> Result<Document> {
        let Some(template) = &mistake.feedback else { return Ok(Document::default()) };
        let mut names: Vec<&str> = Vec::new();
        let mut values: Vec<Value> = Vec::new();
        if let Some((point, given)) = failing {
            names.extend(self.part.variables.iter().map(String::as_str).chain(["given"]));
            values.extend(point.at.iter().chain([given]).cloned());
            for (name, code) in &mistake.lets {
                values.push(self.draw.machine.eval_with(code, &values)?);
                names.push(name);
            }
        }
        let local = |(name, value)| match name {
            "given" if !self.key.choices.is_empty() => (name, self.key.with_value(value).piece()),
            _ => (name, Piece::Value(value)),
        };
        let locals = Vec::from_iter(names.into_iter().zip(values).map(local));
        self.draw.render(template, self.keys, Some(self.part), &locals)
    }
}
