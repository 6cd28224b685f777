//! Proves that a solved draw can be marked: each key, as printed, earns full marks, and each
//! mistake's feedback can be written.

use super::effect::settings_take_effect;
use super::marker::Marker;
use crate::answer::{Precision, Reading, Verdict};
use crate::base::diagnostic::{Result, error, shortened};
use crate::expr::Value;
use crate::number::Rational;
use crate::problem::{Answer, Draw, Key};
use crate::text::{Inline, maths};

/// A printed formula that is misread is wrong nearly everywhere, so a few points show it.
const POINTS: usize = 6;

pub fn audit(draw: &mut Draw, keys: &[Key]) -> Result<()> {
    let problem = draw.problem;
    draw.most_points = draw.most_points.min(POINTS);
    for (part, key) in problem.parts.iter().zip(keys).filter(|(part, _)| !part.is_manual()) {
        let mut marker = Marker { draw, keys, part, key };
        marker.key_earns_full_marks()?;
        marker.mistakes_work()?;
    }
    Ok(())
}

/// The same, and also that each setting has an effect, and the feedback for wrong examples. Testing
/// those can cost more than the draw did, so a build leaves it to `check` and `solve`.
pub fn audit_fully(draw: &mut Draw, keys: &[Key]) -> Result<()> {
    draw.problem.parts.iter().zip(keys).try_for_each(|(part, key)| settings_take_effect(part, key))?;
    audit(draw, keys)?;
    draw.problem.parts.iter().zip(keys).try_for_each(|(part, key)| Marker { draw, keys, part, key }.refutations_work())
}

impl Marker<'_, '_> {
    fn key_earns_full_marks(&mut self) -> Result<()> {
        let typed = self.key.typed();
        let place = self.part.answer.place();
        let mark = self.mark(&typed);
        if mark.verdict != Verdict::Correct {
            let error =
                error!("the key `{}` would be marked `{}`", shortened(&typed, 70), mark.verdict.name()).at(place);
            let error = if mark.reason.is_empty() { error } else { error.note(mark.reason.plain()) };
            let is_estimate =
                |leaf: &Value| leaf.as_complex().is_ok_and(|number| number.is_finite() && !number.is_canonical());
            if self.key.expected.precision == Precision::Exact && self.key.value.leaves().iter().any(is_estimate) {
                return Err(error.yaml_hint("ask for it rounded, with `places` or `significant`", "ask for it rounded"));
            }
            return Err(error.yaml_hint(
                "write `answer` as the part's `form` asks, with only what a student could type",
                "make the answer one that can be written as asked, with only what a student could type",
            ));
        }
        for inline in self.key.printed() {
            if let Inline::Maths(latex) = inline {
                maths::check(&latex).map_err(|flaw| {
                    error!("the key cannot be typeset: {}", flaw.message)
                        .at(place)
                        .hint("ask for something shorter or simpler")
                })?;
            }
        }
        Ok(())
    }

    fn mistakes_work(&mut self) -> Result<()> {
        if self.part.mistakes.is_empty() {
            return Ok(());
        }
        let point = self.draw.points(self.part, self.key)?[0].clone();
        for mistake in &self.part.mistakes {
            let given = match &mistake.answer {
                None => continue,
                Some(Answer::Calculated(code)) => self.draw.value_at(self.part, code, &point.at),
                Some(typed) => Ok(self.key.mistaken(self.part, typed, self.draw)?.value),
            };
            match given {
                Ok(given) if given != point.key => drop(self.feedback(mistake, Some(&(point.clone(), given)))?),
                Err(error) if point.at.is_empty() => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    fn refutations_work(&mut self) -> Result<()> {
        if self.part.mistakes.iter().all(|mistake| mistake.when.is_none()) || self.key.is_formula() {
            return Ok(());
        }
        for given in near_misses(&self.key.value) {
            let reading = Reading::Value(given);
            if let (mark, Some(failing)) = self.unexplained(&reading) {
                self.explain(&reading, Some(&failing), mark)
                    .map_err(|error| error.note(format!("for the answer {}", failing.1.brief())))?;
            }
        }
        Ok(())
    }
}

/// Some likely wrong answers of the key's shape.
fn near_misses(key: &Value) -> Vec<Value> {
    let plus = |value: &Value, amount: i64| {
        value.rational().map_or_else(|| value.clone(), |number| (number + &Rational::Small(amount)).into())
    };
    let Value::List(list) = key else { return vec![plus(key, 1), plus(key, -1)] };
    let items: Vec<Value> = list.iter().collect();
    let Some(last) = items.len().checked_sub(1) else { return Vec::new() };
    let moved = |gain: i64, loss: i64| {
        Value::list(
            items
                .iter()
                .enumerate()
                .map(|(at, item)| plus(item, gain * i64::from(at == 0) - loss * i64::from(at == last))),
        )
    };
    vec![
        Value::list(items.iter().rev().cloned()),
        Value::list(items[..last].iter().cloned()),
        moved(1, 0),
        moved(1, 1),
        moved(-1, -1),
    ]
}
