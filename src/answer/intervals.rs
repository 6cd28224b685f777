//! Reads a set of real numbers: intervals, inequalities, and unions of them.

use super::brackets::{items, split, unbracketed};
use super::expected::Expected;
use super::quantity;
use super::subject;
use super::unclear::{Read, Unclear};
use super::words::says_none;
use crate::algebra::print::GREEK;
use crate::algebra::{Interval, Intervals};
use crate::base::budget::{Budget, Limits};
use crate::expr::Value;
use crate::number::Number;

pub fn read(text: &str, expected: &Expected) -> Read<Value> {
    check_letter(text, expected)?;
    let has_bracket_after_equals = text
        .split_once('=')
        .is_some_and(|(_, set)| set.trim_start().starts_with(['(', '[', '{', ']']) && set.contains([',', ';']));
    let text = if has_bracket_after_equals { subject::parted(text).map_or(text, |(_, set)| set) } else { text };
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
    } else if let Some((all, points)) = text.split_once(" except ") {
        let points = subject::parted(points).map_or(points, |(_, points)| points).replace(" and ", ", ");
        let removed = reader.piece(&format!("{{{points}}}"))?;
        return Ok(Value::Intervals(reader.piece(all)?.intersection(&removed.complement()).into()));
    }
    // `(0, 1), (3, 4)` lists the pieces of a union.
    let listed = split(text, &[", and ", ",", " and "]);
    let is_interval =
        |piece: &&str| !piece.starts_with('{') && unbracketed(piece).is_some_and(|ends| ends.contains(','));
    let text = if listed.iter().all(is_interval) { listed.join(" U ") } else { text.into() };
    // `]0, 1[` has its open brackets turned outwards, so it cannot be split by depth.
    let text = text.replace(" u ", " U ").replace(")u", ")U").replace("]u", "]U").replace(" or ", " U ");
    let union =
        text.split('U').try_fold(Intervals::default(), |union, piece| Ok(union.union(&reader.piece(piece.trim())?)))?;
    Ok(Value::Intervals(union.into()))
}

fn is_variable(text: &str) -> bool {
    let name = text.trim();
    (name.chars().count() == 1 && name.starts_with(char::is_alphabetic)) || (name != "pi" && GREEK.contains(&name))
}

/// The letters that a text compares with something, or places in a set.
pub fn letters(text: &str) -> Vec<&str> {
    let clauses = text.split([',', '{', '|', ':']).flat_map(|clause| split(clause, &[" or ", " and ", " U ", " u "]));
    let sides = clauses.filter(|clause| clause.contains(['<', '>', '=']) || clause.contains(" in "));
    let mut letters = Vec::from_iter(
        sides
            .flat_map(|clause| clause.split(['<', '>', '=', '!']))
            .flat_map(|side| side.split(" in ").next())
            .map(str::trim)
            .filter(|side| is_variable(side) && *side != "e"),
    );
    letters.dedup();
    letters
}

/// `y < 2` is no answer about x.
fn check_letter(text: &str, expected: &Expected) -> Read<()> {
    let letters = letters(text);
    let is_other = |letter: &&&str| match expected.subjects.first() {
        Some(subject) => !subject.eq_ignore_ascii_case(letter),
        None if text.contains(['<', '>']) && letter.len() == 1 && !expected.unknowns.is_empty() => {
            !expected.unknowns.contains(&letter.to_lowercase())
        }
        None => false,
    };
    let stray =
        letters.iter().find(is_other).or(letters.iter().find(|letter| !letter.eq_ignore_ascii_case(letters[0])));
    stray.map_or(Ok(()), |letter| Err(Unclear::OtherSubject((*letter).into())))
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
        let value = quantity::read(
            &text.replace("root", "ROOT").replace("floor", "FLOOR").replace("oo", "inf"),
            self.expected,
        )?
        .value(&self.budget);
        value
            .and_then(|value| Value::from(value).as_number().cloned())
            .map_err(|error| Unclear::NotWorkedOut(error.message().into()))
    }

    fn piece(&self, text: &str) -> Read<Intervals> {
        let lower = text.to_lowercase();
        let words = lower.trim_start_matches("all ").trim_start_matches("the ");
        if ["r", "reals", "real numbers", "real x"].contains(&words) {
            return Ok(whole_line());
        } else if words == "{}" || says_none(words) {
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
