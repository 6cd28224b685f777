//! Solves a draw: screens it, works out and verifies its keys, and words it.

use std::sync::Arc;

use super::draw::{Draw, TestPoint};
use super::key::Key;
use super::part::Part;
use super::wording::Wording;
use crate::base::diagnostic::{At, Diagnostic, Kind, Result, error};
use crate::expr::Value;

/// A valid draw, solved and worded.
#[derive(Debug)]
pub struct Instance {
    pub params: Vec<Value>,
    /// The cases that it is in.
    pub cases: Vec<usize>,
    /// One for each part.
    pub keys: Vec<Key>,
    pub wording: Wording,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Valid(Arc<Instance>),
    /// It fails the requirement with this index.
    Rejected(usize),
    OtherCase,
    IllPosed(Diagnostic),
}

/// A last test of a solved draw, by code that knows how answers are marked.
pub type Audit = fn(&mut Draw, &[Key]) -> Result<()>;

impl Draw<'_> {
    /// Solves the draw if it is valid and in the wanted case. An error is the author's bug.
    pub fn outcome(&mut self, case: Option<usize>, audit: Audit) -> Result<Outcome> {
        self.attempt(case, audit).map_err(|error| self.noted(error))
    }

    fn attempt(&mut self, case: Option<usize>, audit: Audit) -> Result<Outcome> {
        let answers = match self.screen(case) {
            Ok(Some(refused)) => return Ok(refused),
            Ok(None) => self.answers(),
            Err(error) => Err(error),
        };
        match answers {
            Ok(answers) => self.finished(answers, audit).map(Outcome::Valid),
            Err(error) if error.kind() == Kind::IllPosed => Ok(Outcome::IllPosed(error)),
            Err(error) => Err(error),
        }
    }

    /// Solves a draw that has been handed out, whatever `require` says of it now.
    pub fn issued(&mut self, audit: Audit) -> Result<Arc<Instance>> {
        self.answers().and_then(|answers| self.finished(answers, audit)).map_err(|error| self.noted(error))
    }

    fn finished(&mut self, (cases, keys): (Vec<usize>, Vec<Key>), audit: Audit) -> Result<Arc<Instance>> {
        self.verify_follows(&keys)?;
        self.verify_plausible(&keys)?;
        self.verify_at_points(&keys)?;
        audit(self, &keys)?;
        Ok(Arc::new(Instance { wording: self.wording(&keys)?, params: self.machine.params.clone(), cases, keys }))
    }

    /// Why the draw cannot be used, as far as that shows without solving it.
    pub(super) fn screen(&mut self, case: Option<usize>) -> Result<Option<Outcome>> {
        for (index, condition) in self.problem.require.iter().enumerate() {
            if !self.machine.test(&condition.code)? {
                return Ok(Some(Outcome::Rejected(index)));
            }
        }
        let in_case = case.map_or(Ok(true), |case| self.machine.test(&self.problem.cases[case].code))?;
        Ok((!in_case).then_some(Outcome::OtherCase))
    }

    fn answers(&mut self) -> Result<(Vec<usize>, Vec<Key>)> {
        let keys = self.keys()?;
        let mut cases = Vec::new();
        for (index, case) in self.problem.cases.iter().enumerate() {
            if self.machine.test(&case.code)? {
                cases.push(index);
            }
        }
        Ok((cases, keys))
    }

    pub fn keys(&mut self) -> Result<Vec<Key>> {
        self.problem.parts.iter().map(|part| Key::of(part, self).at(part.answer.place())).collect()
    }

    /// Holds each key to its `follow`.
    fn verify_follows(&mut self, keys: &[Key]) -> Result<()> {
        for (index, (part, key)) in self.problem.parts.iter().zip(keys).enumerate() {
            let Some(follow) = &part.follow else { continue };
            let earlier: Vec<Value> = keys[..index].iter().map(|key| key.value.clone()).collect();
            let followed = part.converted(self.machine.eval_with(follow, &earlier)?).at(&follow.place)?;
            if !key.is_same_as(&key.with_value(followed.clone())) {
                let error = error!(
                    "from the earlier keys, `follow` gives {}, but `answer` gives {}",
                    followed.brief(),
                    key.value.brief()
                );
                return Err(error.at(&follow.place).hint("it must lead from right answers to the right answer"));
            }
        }
        Ok(())
    }

    /// Holds each key to its `plausible`.
    fn verify_plausible(&mut self, keys: &[Key]) -> Result<()> {
        for (part, key) in self.problem.parts.iter().zip(keys) {
            let point = TestPoint { at: part.letters(), key: key.value.clone() };
            if let Some(plausible) = &part.plausible
                && !self.holds(plausible, &point, &key.value)?
            {
                let error = error!("`plausible` refuses the key, {}", key.value.brief()).at(&plausible.place);
                return Err(error.hint("it must hold of every option, the right one too"));
            }
        }
        Ok(())
    }

    /// Holds each key to its `check` and its `accept`.
    fn verify_at_points(&mut self, keys: &[Key]) -> Result<()> {
        for (part, key) in
            self.problem.parts.iter().zip(keys).filter(|(part, _)| part.check.is_some() || part.accept.is_some())
        {
            for point in self.points(part, key)?.iter() {
                self.verify_at(part, key, point).map_err(|error| match &point.at[..] {
                    [] => error,
                    at => error.note(format!("at {}", part.describe(at))),
                })?;
            }
        }
        Ok(())
    }

    fn verify_at(&mut self, part: &Part, key: &Key, point: &TestPoint) -> Result<()> {
        if let Some(check) = &part.check {
            let second = part.converted(self.value_at(part, check, &point.at)?).at(&check.place)?;
            if second != point.key && !key.with_value(point.key.clone()).is_same_as(&key.with_value(second.clone())) {
                let error = error!("`check` gives {}, but `answer` gives {}", second.brief(), point.key.brief());
                return Err(error
                    .at(&check.place)
                    .hint("one of the two is wrong for this draw: mend it, or rule the draw out with `require`"));
            }
        }
        match &part.accept {
            Some(accept) if !self.holds(accept, point, &point.key)? => {
                Err(error!("`accept` refuses the key, {}", point.key.brief())
                    .at(&accept.place)
                    .hint("`answer` must be one of the examples that `accept` allows"))
            }
            _ => Ok(()),
        }
    }
}
