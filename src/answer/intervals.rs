//! Reads a set of real numbers: intervals, inequalities, and unions of them.

use super::collection::{items, split, unbracketed};
use super::expected::Expected;
use super::quantity;
use super::unclear::{Read, Unclear};
use crate::base::budget::{Budget, Limits};
use crate::expr::{Interval, Intervals, Value};
use crate::number::Number;

pub fn read(text: &str, expected: &Expected) -> Read<Value> {
    // `{x | x > 3}` and `x in [0, 1]`
    let text = unbracketed(text)
        .and_then(|inner| inner.split_once(['|', ':']))
        .filter(|(name, _)| is_variable(name))
        .map_or(text, |(_, rule)| rule.trim());
    let text = text.split_once(" in ").filter(|(name, _)| is_variable(name)).map_or(text, |(_, set)| set.trim());
    let reader = IntervalReader { expected, budget: Budget::new(Limits::TYPED) };
    // `R \ {1}`, whose backslash is gone by now.
    let removed = text
        .strip_prefix('R')
        .map(|rest| rest.trim_start_matches([' ', '-']))
        .filter(|rest| rest.starts_with(['{', '(', '[']));
    if let Some(removed) = removed.filter(|removed| !removed.contains(['U', 'u'])) {
        return Ok(Value::Intervals(reader.piece(removed)?.complement().into()));
    }
    // `]0, 1[` has its open brackets turned outwards, so it cannot be split by depth.
    let text = text.replace(" u ", " U ").replace(" or ", " U ");
    let union =
        text.split('U').try_fold(Intervals::default(), |union, piece| Ok(union.union(&reader.piece(piece.trim())?)))?;
    Ok(Value::Intervals(union.into()))
}

fn is_variable(text: &str) -> bool {
    text.trim().chars().count() == 1 && text.trim().starts_with(char::is_alphabetic)
}

fn whole_line() -> Intervals {
    Intervals::default().complement()
}

struct IntervalReader<'a> {
    expected: &'a Expected,
    budget: Budget,
}

impl IntervalReader<'_> {
    fn number(&self, text: &str) -> Read<Number> {
        let value = quantity::read(&text.replace("oo", "inf"), self.expected)?.eval(&[], &self.budget);
        value
            .and_then(|value| value.as_number().cloned())
            .map_err(|error| Unclear::NotWorkedOut(error.message().into()))
    }

    fn piece(&self, text: &str) -> Read<Intervals> {
        let lower = text.to_lowercase();
        let words = lower.trim_start_matches("all ").trim_start_matches("the ");
        if ["r", "reals", "real numbers", "real x"].contains(&words) {
            return Ok(whole_line());
        } else if ["{}", "none", "no solution", "no solutions", "empty", "empty set"].contains(&words) {
            return Ok(Intervals::default());
        } else if text.contains(['<', '>', '=']) {
            return split(text, &[" and "])
                .into_iter()
                .try_fold(whole_line(), |both, part| Ok(both.intersection(&self.inequality(part)?)));
        } else if text.starts_with('{')
            && let Some(points) = unbracketed(text)
        {
            return items(points, self.expected.decimal)
                .into_iter()
                .map(|point| Ok(Interval::point(&self.number(point)?)))
                .collect::<Read<Vec<_>>>()
                .map(Intervals::new);
        }
        let brackets = ['(', ')', '[', ']'];
        match text
            .strip_prefix(brackets)
            .and_then(|rest| rest.strip_suffix(brackets))
            .map(|ends| items(ends, self.expected.decimal))
            .as_deref()
        {
            Some([low, high]) => {
                let low = self.number(low)?;
                let high = self.number(high)?;
                if low > high {
                    return Err(Unclear::EndsReversed);
                }
                Ok(Intervals::new([Interval::new(low, text.starts_with('['), high, text.ends_with(']'))]))
            }
            _ => Err(Unclear::NotAnInterval),
        }
    }

    /// `x > 3`, `2 <= x < 5`, `x != 1`, `x = 4`.
    fn inequality(&self, text: &str) -> Read<Intervals> {
        let is_relation = |c: char| "<>=!".contains(c);
        let sides: Vec<&str> = text.split(is_relation).filter(|side| !side.is_empty()).collect();
        let relations: Vec<&str> = text.split(|c| !is_relation(c)).filter(|relation| !relation.is_empty()).collect();
        let mut set = whole_line();
        if sides.len() != relations.len() + 1 {
            return Err(Unclear::UnfinishedInequality);
        }
        for (pair, relation) in sides.windows(2).zip(relations) {
            let variable_first = is_variable(pair[0]);
            if variable_first == is_variable(pair[1]) {
                return Err(Unclear::NotSolved);
            }
            let bound = self.number(pair[usize::from(variable_first)].trim())?;
            let closed = relation.contains('=');
            let above = |closed| {
                Intervals::new([Interval::new(bound.clone(), closed, Number::Infinite { negative: false }, false)])
            };
            set = set.intersection(&match relation {
                "=" | "==" => Intervals::new([Interval::point(&bound)]),
                "!=" | "<>" => Intervals::new([Interval::point(&bound)]).complement(),
                "<" | "<=" | "=<" | ">" | ">=" if relation.contains('>') == variable_first => above(closed),
                "<" | "<=" | "=<" | ">" | ">=" => above(!closed).complement(),
                _ => return Err(Unclear::UnknownText(relation.into())),
            });
        }
        Ok(set)
    }
}
