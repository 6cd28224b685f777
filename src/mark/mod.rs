//! Marks one answer against one part. The verdict and its reason are data; nothing here prints.

mod audit;
mod choice;
mod distractors;
mod mistakes;
mod neighbours;
mod variants;

pub use audit::{audit, audit_fully};
pub use choice::Options;
pub use distractors::options;

use crate::answer::{self, Judgement, Reading, Term, Unclear, Verdict};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::expr::print::typed;
use crate::expr::{Code, Value};
use crate::number::Rational;
use crate::problem::{Draw, Key, Part, Point, Problem};
use crate::text::{Document, Inline};

#[derive(Clone, Debug)]
pub struct Mark {
    pub verdict: Verdict,
    /// The share of the part's points that it earns.
    pub share: Rational,
    pub reason: Document,
    /// What the answer amounts to, where that is one value.
    pub value: Option<Value>,
    /// The index of the part's mistake that it is.
    pub mistake: Option<usize>,
}

impl Mark {
    pub fn new(judgement: Judgement, share: Rational) -> Self {
        let reason = if judgement.reason.is_empty() {
            Document::default()
        } else {
            Document::line(vec![Inline::Text(judgement.reason)])
        };
        Self { verdict: judgement.verdict, share, reason, value: None, mistake: None }
    }

    pub fn review(why: impl Into<String>) -> Self {
        Self::new(Unclear(why.into()).into(), Rational::ZERO)
    }
}

/// Marks an answer with a fresh budget and fresh tables. `options` are those on the paper, if any.
pub fn mark(
    problem: &Problem,
    params: &[Value],
    keys: &[Key],
    part: usize,
    options: Option<&Options>,
    text: &str,
) -> Mark {
    let draw = &mut Draw::new(problem, params.to_vec());
    let mut marker = Marker { draw, keys, part: &problem.parts[part], key: &keys[part] };
    options.map(|options| marker.mark_choice(options, text)).unwrap_or_else(|| marker.mark(text))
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
    let (own, draw) = (&problem.parts[part], &mut Draw::new(problem, params.to_vec()));
    let key = keys[part].with_value(draw.machine.eval_with(own.follow.as_ref()?, earlier).ok()?);
    let mark = Marker { draw, keys, part: own, key: &key }.mark(text);
    let reason = Document::line(vec![Inline::Text("it follows from the answer given to an earlier part".into())]);
    (mark.verdict == Verdict::Correct).then_some(Mark { reason, ..mark })
}

struct Marker<'a, 'p> {
    draw: &'a mut Draw<'p>,
    keys: &'a [Key],
    part: &'a Part,
    key: &'a Key,
}

/// A point, and the student's value there.
type Sample = (Point, Value);

/// A formula is worked out at thousands of points.
const FORMULA: Limits = Limits { steps: 30 * Limits::TYPED.steps, ..Limits::TYPED };

impl Marker<'_, '_> {
    fn mark(&mut self, text: &str) -> Mark {
        let reading = match answer::read(text, &self.key.expected, Some(&self.key.value)) {
            Ok(reading) => reading,
            Err(unclear) => return Mark::new(unclear.into(), Rational::ZERO),
        };
        let (judgement, failing) = self.judge(&reading);
        let bracketed = text.trim().strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        if let Some(digits) = bracketed.filter(|inner| inner.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)))
            && judgement.verdict == Verdict::Wrong
            && self.mark(&format!("-{digits}")).verdict == Verdict::Correct
        {
            return Mark::review("in accounts, brackets make a number negative");
        }
        let share = match judgement.verdict {
            Verdict::Correct => Rational::ONE,
            Verdict::Form => self.part.form_credit.clone(),
            _ => Rational::ZERO,
        };
        let is_one_value = self.key.formula.is_none() && judgement.verdict != Verdict::Review;
        let value =
            self.value(&reading, &Point { at: Vec::new(), key: self.key.value.clone() }, &Budget::new(Limits::TYPED));
        let mark = Mark { value: value.ok().filter(|_| is_one_value), ..Mark::new(judgement, share) };
        // Feedback that cannot be worked out for this answer is left out; the verdict stands.
        if mark.verdict == Verdict::Wrong {
            self.explain(&reading, failing.as_ref(), mark.clone()).unwrap_or(mark)
        } else {
            mark
        }
    }

    /// The verdict, and for a wrong answer of the right shape, where it fails.
    fn judge(&mut self, reading: &Reading) -> (Judgement, Option<Sample>) {
        if matches!(reading, Reading::Blank) || (self.key.formula.is_none() && self.part.accept.is_none()) {
            let judgement = answer::compare(reading, &self.key.value, &self.key.expected);
            let given = (judgement.verdict == Verdict::Wrong && !self.part.mistakes.is_empty())
                .then(|| self.samples(reading).ok()?.0.pop())
                .flatten();
            return (judgement, given);
        }
        let (samples, holes) = match self.samples(reading) {
            Ok(samples) => samples,
            Err(judgement) => return (judgement, None),
        };
        for (point, given) in samples {
            let right = match &self.part.accept {
                Some(accept) => self.accepts(accept, &point, &given),
                None => Ok(given == point.key),
            };
            match right {
                Ok(true) => {}
                Ok(false) => {
                    return (Judgement::new(Verdict::Wrong, self.failure_at(&point, &given)), Some((point, given)));
                }
                Err(judgement) => return (judgement, None),
            }
        }
        if let Some(hole) = holes.first() {
            return (
                Unclear(format!(
                    "it has no value at {}, and is right wherever it has one",
                    self.part.describe(&hole.at)
                ))
                .into(),
                None,
            );
        }
        let Reading::Term(term) = reading else { return (Judgement::right_if(true), None) };
        (answer::written_as_asked(term, &self.key.value, self.printed_key().as_ref(), &self.key.expected), None)
    }

    fn accepts(&mut self, accept: &Code, point: &Point, given: &Value) -> Result<bool, Judgement> {
        self.draw.holds(accept, point, given).map_err(|error| match error.kind() {
            Kind::Illegal => error.into(),
            _ => Unclear(format!("it could not be tested: {}", error.message())).into(),
        })
    }

    fn printed_key(&self) -> Option<Term> {
        let needed = self.key.formula.is_some() && self.key.expected.form.is_some();
        let Reading::Term(term) =
            needed.then(|| answer::read(&self.key.typed(), &self.key.expected, Some(&self.key.value)).ok())??
        else {
            return None;
        };
        Some(term)
    }

    fn failure_at(&self, point: &Point, given: &Value) -> String {
        let (at, given) = (self.part.describe(&point.at), crate::base::diagnostic::shortened(&typed(given), 60));
        match &self.part.accept {
            _ if at.is_empty() => String::new(),
            Some(_) => format!("at {at} it gives {given}, which does not work"),
            None => format!("at {at} it gives {given}, not {}", typed(&point.key)),
        }
    }

    /// The student's value at the key's points, in the key's shape, and the few points where a
    /// formula has no value.
    fn samples(&mut self, reading: &Reading) -> Result<(Vec<Sample>, Vec<Point>), Judgement> {
        let points = self.draw.points(self.part, self.key).map_err(|error| Unclear(error.message().into()))?;
        let budget = Budget::new(if self.key.formula.is_some() { FORMULA } else { Limits::TYPED });
        let (mut samples, mut holes, most_holes) = (Vec::new(), Vec::new(), points.len() / 2);
        for point in points.iter().cloned() {
            let wrong_at = |why: &str| {
                Judgement::new(
                    Verdict::Wrong,
                    if point.at.is_empty() {
                        why.into()
                    } else {
                        format!("at {}, {why}", self.part.describe(&point.at))
                    },
                )
            };
            let given = match self.value(reading, &point, &budget) {
                Err(error) if error.kind() == Kind::Undefined && holes.len() < most_holes => {
                    holes.push(point);
                    continue;
                }
                Err(error) if error.kind() == Kind::Undefined => return Err(wrong_at(error.message())),
                other => other?,
            };
            let given = match answer::has_shape(&given, &point.key) {
                Some(shaped) => shaped,
                None if self.part.accept.is_none() && self.key.formula.is_some() => given,
                None => {
                    return Err(wrong_at(&format!(
                        "{} is not the kind of answer asked for",
                        crate::base::diagnostic::shortened(&typed(&given), 60)
                    )));
                }
            };
            samples.push((point, given));
        }
        Ok((samples, holes))
    }

    fn value(&self, reading: &Reading, point: &Point, budget: &Budget) -> Result<Value, Diagnostic> {
        match reading {
            Reading::Term(term) => term.eval(
                &self.part.variables.iter().map(String::as_str).zip(point.at.iter().cloned()).collect::<Vec<_>>(),
                budget,
            ),
            Reading::Words(text) => Ok(Value::text(answer::known_word(text, &self.key.expected).unwrap_or(text))),
            Reading::Blank | Reading::Wholes(_) => {
                Err(crate::base::diagnostic::error!("a pattern can only be compared with the key"))
            }
        }
    }
}
