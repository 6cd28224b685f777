//! Judges an answer that has been read: against the key, at a formula's points, or by the part's `accept`.

use crate::algebra::{are_identical, beyond_the_pools};
use crate::answer::{self, Failure, Judgement, Precision, Reading, Reason, Refutation, Unclear, Verdict};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Diagnostic, Kind, error, shortened};
use crate::expr::print::typed;
use crate::expr::{Case, Code, Value};
use crate::number::Rational;
use crate::problem::{Draw, Key, Part, TestPoint};

#[derive(Clone, Debug)]
pub struct Mark {
    pub verdict: Verdict,
    /// The share of the part's points that it earns.
    pub share: Rational,
    pub reason: Reason,
    /// What the answer amounts to, where that is one value.
    pub value: Option<Value>,
    /// The index of the part's mistake that it is.
    pub mistake: Option<usize>,
}

impl Mark {
    pub fn new(Judgement { verdict, reason }: Judgement, share: Rational) -> Self {
        Self { verdict, share, reason, value: None, mistake: None }
    }

    pub fn review(why: impl Into<Reason>) -> Self {
        Self::new(Judgement::new(Verdict::Review, why.into()), Rational::ZERO)
    }
}

pub(super) struct Marker<'a, 'p> {
    pub draw: &'a mut Draw<'p>,
    pub keys: &'a [Key],
    pub part: &'a Part,
    pub key: &'a Key,
}

/// A point, and the student's value there.
pub(super) type Sample = (TestPoint, Value);

/// The student's values at the key's points, in the key's shape.
pub(super) struct Samples {
    pub values: Vec<Sample>,
    /// The few points where a formula has no value.
    holes: Vec<TestPoint>,
}

impl Marker<'_, '_> {
    /// The mark before the part's `mistakes` have their say, and for a wrong answer of the right
    /// shape, where it fails.
    pub fn unexplained(&mut self, reading: &Reading) -> (Mark, Option<Sample>) {
        let (judgement, failing) = self.judge(reading);
        let share = match judgement.verdict {
            Verdict::Correct => Rational::ONE,
            Verdict::Form => self.part.form_credit.clone(),
            _ => Rational::ZERO,
        };
        let mut mark = Mark::new(judgement, share);
        let has_one_right_value = self.part.accept.is_none() && self.key.expected.precision == Precision::Exact;
        if mark.verdict == Verdict::Correct
            && has_one_right_value
            && !self.key.is_formula()
            && matches!(self.key.value, Value::Number(_) | Value::Set(_))
        {
            mark.value = Some(self.key.value.clone());
        } else if !self.key.is_formula() && mark.verdict != Verdict::Review {
            mark.value = self.value(reading, &[], &Budget::new(Limits::TYPED)).ok();
        }
        (mark, failing)
    }

    pub fn read(&self, text: &str) -> Result<Reading, Unclear> {
        answer::read(text, &self.key.expected, Some(&self.key.value))
    }

    fn judge(&mut self, reading: &Reading) -> (Judgement, Option<Sample>) {
        let is_one_comparison = !self.key.is_tested_at_pools(self.part) && self.part.accept.is_none();
        if let Reading::Value(given) = reading
            && let Some(cases) = given.cases()
            && !self.can_test(&cases)
        {
            return (Unclear::NotUnderstood.into(), None);
        }
        let is_alias = matches!(reading, Reading::Words(_)) && !self.key.expected.aliases.is_empty();
        if !is_one_comparison && !is_alias && !matches!(reading, Reading::Blank) {
            return self.judge_at_points(reading).unwrap_or_else(|judgement| (judgement, None));
        }
        let judgement = answer::compare(reading, &self.key.value, &self.key.expected);
        if judgement.verdict != Verdict::Wrong || self.part.mistakes.is_empty() {
            return (judgement, None);
        }
        let failing = self.samples(reading).ok().and_then(|mut samples| samples.values.pop());
        (judgement, failing)
    }

    /// An answer by cases is known only at the pools' points, so unless cases were asked for, each must be
    /// met there several times: a table of values is no formula.
    fn can_test(&mut self, cases: &[Case]) -> bool {
        let Ok(points) = self.draw.points(self.part, self.key) else { return false };
        let budget = &Budget::new(Limits::FORMULA);
        let mut uses = vec![0; cases.len()];
        for point in points.iter().filter_map(|point| self.part.point(&point.at).ok()) {
            if let Some(first) = cases.iter().position(|case| case.holds_at(&point, budget).unwrap_or(false)) {
                uses[first] += 1;
            }
        }
        let is_asked_for = self.key.value.cases().is_some() || self.part.accept.is_some();
        let is_well_tested = cases.len() > 1 && uses.iter().all(|uses| *uses > 2);
        self.key.is_tested_at_pools(self.part) && (is_asked_for || is_well_tested)
    }

    /// `Err` is the judgement on an answer that cannot be tested at every point.
    fn judge_at_points(&mut self, reading: &Reading) -> Result<(Judgement, Option<Sample>), Judgement> {
        if let (Reading::Value(given @ Value::Formula(formula)), Value::Formula(key), None) =
            (reading, &self.key.value, &self.part.accept)
            && formula != key
            && !formula
                .any(&|part| part.factors().iter().any(|factor| factor.is_below && factor.formula.has_variables()))
            && are_identical(key, formula) == Some(true)
        {
            return Ok((answer::written_as_asked(given, &self.key.value, &self.key.expected), None));
        }
        let Samples { values, holes } = self.samples(reading)?;
        for (point, given) in values {
            let is_right = match &self.part.accept {
                Some(accept) => self.accepts(accept, &point, &given)?,
                None => given == point.key || self.is_close(&given, &point.key),
            };
            if !is_right {
                return Ok((self.wrong_value(&point, &given), Some((point, given))));
            }
        }
        if let Some(hole) = holes.first() {
            return Err(Unclear::HoleAt(self.part.describe(&hole.at).into()).into());
        }
        let Reading::Value(given) = reading else { return Ok((Verdict::Correct.into(), None)) };
        if self.part.accept.is_none() && self.key.expected.precision == Precision::Exact {
            self.holds_beyond_the_pools(given)?;
        }
        Ok((answer::written_as_asked(given, &self.key.value, &self.key.expected), None))
    }

    /// For a tolerance, and for values such as ratios that can be written in several ways.
    fn is_close(&self, given: &Value, key: &Value) -> bool {
        answer::has_value_of(given, key, &self.key.expected, &Budget::new(Limits::TYPED))
    }

    /// `30 - x` has the values of `abs(x - 30)` from 1 to 10. Whether the question goes further is for
    /// the teacher to say, unless they are unequal fractions of polynomials.
    fn holds_beyond_the_pools(&mut self, given: &Value) -> Result<(), Judgement> {
        let [keys, formulas] = [&self.key.value, given].map(Value::leaves);
        if self.key.value.cases().is_some()
            || keys.len() != formulas.len()
            || (matches!(given, Value::Set(_)) && keys.len() > 1)
            || given.shape().is_some()
        {
            return Ok(());
        }
        for (key, formula) in keys.iter().zip(&formulas) {
            let [key, formula] = [key.as_formula()?, formula.as_formula()?];
            let identical = are_identical(&key, &formula);
            if identical == Some(true) {
                continue;
            }
            let Some(steps) = self.draw.steps(self.part) else { continue };
            match beyond_the_pools(&key, &formula, steps, &Budget::new(Limits::FORMULA))? {
                Some(point) if identical == Some(false) => {
                    return Err(Judgement::new(Verdict::Wrong, Reason::DiffersAt(answer::described(&point))));
                }
                Some(point) => return Err(Unclear::DiffersElsewhere(answer::described(&point)).into()),
                None => {}
            }
        }
        Ok(())
    }

    fn accepts(&mut self, accept: &Code, point: &TestPoint, given: &Value) -> Result<bool, Judgement> {
        self.draw.holds(accept, point, given).map_err(|error| match error.kind() {
            Kind::Illegal => error.into(),
            _ => Unclear::NotTested(error.message().into()).into(),
        })
    }

    fn wrong_value(&self, point: &TestPoint, given: &Value) -> Judgement {
        if point.at.is_empty() {
            return Verdict::Wrong.into();
        }
        let given = briefly(given);
        match self.part.accept {
            Some(_) => self.refuted(point, Failure::NotAccepted { given }),
            None => self.refuted(point, Failure::NotTheKey { given, key: typed(&point.key) }),
        }
    }

    fn refuted(&self, point: &TestPoint, failure: Failure) -> Judgement {
        let refutation = Refutation { at: self.part.describe(&point.at), failure };
        Judgement::new(Verdict::Wrong, Reason::Refuted(Box::new(refutation)))
    }

    pub fn samples(&mut self, reading: &Reading) -> Result<Samples, Judgement> {
        let points = self.draw.points(self.part, self.key);
        let points = points.map_err(|error| Unclear::NotWorkedOut(error.message().into()))?;
        let budget = Budget::new(if self.key.is_formula() { Limits::FORMULA } else { Limits::TYPED });
        let mut samples = Samples { values: Vec::new(), holes: Vec::new() };
        for point in points.iter().cloned() {
            match self.value(reading, &point.at, &budget) {
                Ok(given) => {
                    let given = self.in_shape(given, &point)?;
                    samples.values.push((point, given));
                }
                Err(error) if error.kind() != Kind::Undefined => return Err(error.into()),
                Err(_) if samples.holes.len() < points.len() / 2 => samples.holes.push(point),
                Err(error) => return Err(self.refuted(&point, Failure::Undefined(error.message().into()))),
            }
        }
        Ok(samples)
    }

    fn in_shape(&self, given: Value, point: &TestPoint) -> Result<Value, Judgement> {
        let is_near = matches!(self.key.expected.precision, Precision::Within(_));
        match answer::shaped_like(&given, &point.key) {
            Some(shaped) => Ok(shaped),
            None if self.part.accept.is_none() && self.key.is_formula() => Ok(given),
            // Near a whole key, an answer need not be whole.
            None if is_near && self.key.real().is_some() && given.as_number().is_ok_and(|given| given.is_finite()) => {
                Ok(given)
            }
            None => Err(self.refuted(point, Failure::OtherKind { given: briefly(&given) })),
        }
    }

    /// `at` has the values of the part's variables.
    fn value(&self, reading: &Reading, at: &[Value], budget: &Budget) -> Result<Value, Diagnostic> {
        match reading {
            Reading::Value(value) if at.is_empty() && self.key.is_formula() => Ok(value.clone()),
            Reading::Value(value) => value.at(&self.part.point(at)?, budget),
            Reading::Words(text) => Ok(Value::text(answer::known_word(text, &self.key.expected).unwrap_or(text))),
            Reading::Blank | Reading::Wholes(_) => Err(error!("a pattern can only be compared with the key")),
        }
    }
}

fn briefly(given: &Value) -> String {
    shortened(&typed(given), 60)
}
