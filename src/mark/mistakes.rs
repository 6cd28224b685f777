//! Tells a student why an answer is wrong, from the part's `mistakes`.

use super::marker::{Mark, Marker, Sample};
use crate::answer::{self, Reading, Reason, Verdict};
use crate::base::diagnostic::{Kind, Result};
use crate::expr::{Code, Value};
use crate::problem::{Mistake, TestPoint};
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
    fn gives(&mut self, reading: &Reading, mistaken: &Code) -> Result<bool> {
        if self.key.formula.is_none() {
            let value = self.part.converted(self.draw.machine.eval_with(mistaken, &[])?);
            return Ok(value.is_ok_and(|value| {
                matches!(answer::compare(reading, &value, &self.key.expected).verdict, Verdict::Correct | Verdict::Form)
            }));
        }
        let Ok(samples) = self.samples(reading) else { return Ok(false) };
        let mut compared = false;
        for (point, given) in samples.values {
            match self.draw.machine.eval_with(mistaken, &point.at) {
                Ok(value) if value != given => return Ok(false),
                Ok(_) => compared = true,
                Err(error) if error.kind() == Kind::Undefined => {}
                Err(error) => return Err(error),
            }
        }
        Ok(compared)
    }

    pub(super) fn feedback(&mut self, mistake: &Mistake, failing: Option<&(TestPoint, Value)>) -> Result<Document> {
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
        let locals: Vec<_> = names.into_iter().zip(values.into_iter().map(Piece::Value)).collect();
        self.draw.render(template, self.keys, Some(self.part), &locals)
    }
}
