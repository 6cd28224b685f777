//! Prints whole values. `Display` gives the literal, which parses back to the same value.

use std::fmt;

use super::compound;
use super::pattern::pattern_phrases;
use crate::algebra::print::{Level, Notation, Printed, fenced, number};
use crate::algebra::{Formula, Interval, Intervals, Sign};
use crate::expr::value::{LONGEST_RANGE, List, Value};
use crate::number::Number;

fn joined(list: &List, show: impl Fn(&Value) -> String) -> String {
    if list.stored().is_none() && list.len() > LONGEST_RANGE {
        return format!("{}, {}, ..., {}", list.at(0), list.at(1), list.at(list.len() - 1));
    }
    list.iter().map(|item| show(&item)).collect::<Vec<_>>().join(", ")
}

fn plain(value: &Number) -> String {
    number(value, Notation::Plain).text
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => out.write_str(&plain(value)),
            Self::Formula(formula) => formula.fmt(out),
            Self::Relation(relation) if relation.sign == Sign::Equal => {
                write!(out, "{} == {}", relation.left, relation.right)
            }
            Self::Relation(relation) => out.write_str(&relation.printed(Notation::Plain).text),
            Self::Compound(value) => out.write_str(&compound::literal(value)),
            Self::Bool(truth) => truth.fmt(out),
            Self::Text(text) => write!(out, "'{}'", text.replace('\\', "\\\\").replace('\'', "\\'")),
            Self::List(list) if list.is_range() && list.len() > LONGEST_RANGE => {
                write!(out, "{}..{}", list.at(0), list.at(list.len() - 1))
            }
            Self::List(list) => match &**list {
                List::Arranged(arranged) => out.write_str(&arranged.listing.call(&Self::List(arranged.from.clone()))),
                _ => write!(out, "[{}]", joined(list, Self::to_string)),
            },
            Self::Set(members) => write!(out, "set([{}])", joined(members, Self::to_string)),
            Self::Intervals(intervals) => {
                let call = |piece: &Interval| {
                    format!(
                        "interval({}, {}, '{}{}')",
                        plain(&piece.low),
                        plain(&piece.high),
                        piece.brackets().0,
                        piece.brackets().1
                    )
                };
                match intervals.pieces() {
                    [piece] => out.write_str(&call(piece)),
                    pieces => write!(out, "union({})", pieces.iter().map(call).collect::<Vec<_>>().join(", ")),
                }
            }
            Self::Pattern(pattern) => {
                let members = Vec::from_iter(pattern.members().iter().map(i64::to_string)).join(", ");
                write!(out, "pattern([{members}], {}..{})", pattern.window().start(), pattern.window().end())
            }
            Self::Position(position) => {
                write!(out, "{}({})", position.shape.name, joined(&position.state, Self::to_string))
            }
            Self::Person(person) => write!(out, "person('{}')", person.name),
        }
    }
}

/// The value as a student would type it.
pub fn typed(value: &Value) -> String {
    let is_word = |item: &Value| matches!(item, Value::Text(_) | Value::Person(_));
    let words = if let Value::List(list) = value { list.stored() } else { None };
    match words.filter(|words| !words.is_empty() && words.iter().all(is_word)) {
        Some(words) => sequence(&words.iter().map(typed_item).collect::<Vec<_>>()),
        None => typed_item(value),
    }
}

/// Words in order. A long sequence of long runs is counted: "12 red, 8 blue".
fn sequence(words: &[String]) -> String {
    let runs: Vec<&[String]> = words.chunk_by(|a, b| a == b).collect();
    let countable = |run: &&[String]| run.len() <= 10_000 && run[0].chars().all(char::is_alphabetic);
    if words.len() > 6 && 2 * runs.len() < words.len() && runs.iter().all(countable) {
        return runs.iter().map(|run| format!("{} {}", run.len(), run[0])).collect::<Vec<_>>().join(", ");
    }
    words.join(", ")
}

fn typed_item(value: &Value) -> String {
    match value {
        Value::Number(value) => plain(value),
        Value::Formula(formula) => formula.to_string(),
        Value::Relation(relation) => relation.printed(Notation::Plain).text,
        Value::Compound(_) if let Some(cases) = value.cases() => {
            super::cases::written(&cases, Notation::Plain, &typed_item)
        }
        Value::Compound(value) => {
            let entry = |entry: &Value| {
                entry.as_formula().map_or_else(|_| latex(entry), |formula| formula.printed(Notation::Plain))
            };
            compound::written(value, Notation::Plain, &entry).text
        }
        Value::Bool(truth) => if *truth { "yes" } else { "no" }.into(),
        Value::Text(text) => text.to_string(),
        Value::Person(person) => person.name.into(),
        Value::List(list) => format!("({})", joined(list, typed_item)),
        Value::Set(members) => format!("{{{}}}", joined(members, typed_item)),
        Value::Position(position) if position.state.len() == 1 => typed_item(&position.state.at(0)),
        Value::Position(position) => format!("({})", joined(&position.state, typed_item)),
        Value::Intervals(intervals) => union(intervals, Notation::Plain),
        Value::Pattern(pattern) => {
            pattern_phrases(pattern, Notation::Plain).into_iter().map(|(_, piece)| piece).collect()
        }
    }
}

pub fn latex(value: &Value) -> Printed {
    let items = |list: &List| joined(list, |item| latex(item).text).replace("...", "\\ldots");
    let text = match value {
        Value::Number(value) => return number(value, Notation::Latex),
        Value::Formula(formula) => return formula.printed(Notation::Latex),
        Value::Relation(relation) => return relation.printed(Notation::Latex),
        Value::Compound(value) => return compound::written(value, Notation::Latex, &latex),
        Value::Text(text) if is_symbol(text) => text.to_string(),
        Value::Bool(_) | Value::Text(_) | Value::Person(_) => format!("\\text{{{}}}", escape_latex(&typed_item(value))),
        Value::List(list) => fenced("(", &items(list), ")"),
        Value::Set(members) if members.is_empty() => "\\emptyset".into(),
        Value::Set(members) => fenced("\\{", &items(members), "\\}"),
        Value::Position(position) if position.state.len() == 1 => return latex(&position.state.at(0)),
        Value::Position(position) => fenced("(", &items(&position.state), ")"),
        Value::Intervals(intervals) => union(intervals, Notation::Latex),
        Value::Pattern(pattern) => {
            let piece = |(is_maths, text): (bool, String)| if is_maths { text } else { format!("\\text{{{text}}}") };
            pattern_phrases(pattern, Notation::Latex).into_iter().map(piece).collect()
        }
    };
    Printed::new(text, Level::Atom)
}

/// Text that stands in maths as it is: a point's or variable's letters, a sign, or one command.
fn is_symbol(text: &str) -> bool {
    let letters = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    let capitals = text.len() <= 4 && text.chars().all(|c| c.is_ascii_uppercase());
    (letters(text) && (text.len() == 1 || capitals))
        || text.strip_prefix('\\').is_some_and(letters)
        || ["+", "-", "=", "<", ">", "≤", "≥", "≠"].contains(&text)
}

/// Text made safe for `\text{…}`.
pub fn escape_latex(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '\\' => escaped.push_str("\\textbackslash{}"),
            '^' => escaped.push_str("\\textasciicircum{}"),
            '~' => escaped.push_str("\\textasciitilde{}"),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn union(intervals: &Intervals, notation: Notation) -> String {
    let tex = notation == Notation::Latex;
    let piece = |piece: &Interval| {
        let low = number(&piece.low, notation).text;
        let high = number(&piece.high, notation).text;
        let (open, close) = piece.brackets();
        match (piece.low == piece.high, tex) {
            (true, true) => fenced("\\{", &low, "\\}"),
            (true, false) => format!("{{{low}}}"),
            (false, true) => fenced(&open.to_string(), &format!("{low}, {high}"), &close.to_string()),
            (false, false) => format!("{open}{low}, {high}{close}"),
        }
    };
    match intervals.pieces() {
        [] => if tex { "\\emptyset" } else { "{}" }.into(),
        pieces => pieces.iter().map(piece).collect::<Vec<_>>().join(if tex { " \\cup " } else { " U " }),
    }
}

/// Intervals as `x < 1 or 2 <= x < 5`. `None` for no numbers, or all.
pub fn inequalities(intervals: &Intervals, variable: &str, notation: Notation) -> Option<String> {
    let letter = Formula::variable(variable).printed(notation).text;
    let end = |end: &Number| number(end, notation).text;
    let sign = |sign: Sign| sign.symbol(notation);
    if let [gap] = intervals.complement().pieces()
        && gap.low == gap.high
    {
        return Some(format!("{letter} {} {}", sign(Sign::Unequal), end(&gap.low)));
    }
    let piece = |piece: &Interval| {
        let above = if piece.low_open { Sign::Greater } else { Sign::AtLeast };
        let below = sign(if piece.high_closed { Sign::AtMost } else { Sign::Less });
        Some(match (piece.low.is_finite(), piece.high.is_finite()) {
            _ if piece.low == piece.high => format!("{letter} = {}", end(&piece.low)),
            (true, true) => {
                format!("{} {} {letter} {below} {}", end(&piece.low), sign(above.flipped()), end(&piece.high))
            }
            (true, false) => format!("{letter} {} {}", sign(above), end(&piece.low)),
            (false, true) => format!("{letter} {below} {}", end(&piece.high)),
            (false, false) => return None,
        })
    };
    let pieces =
        intervals.pieces().iter().map(piece).collect::<Option<Vec<_>>>().filter(|pieces| !pieces.is_empty())?;
    Some(pieces.join(if notation == Notation::Latex { " \\text{ or } " } else { " or " }))
}
