//! Reads the datasets, formulas and tolerances of Moodle's calculated questions.

use roxmltree::Node;

use crate::base::diagnostic::{Result, error};
use crate::import::calculated::{Numbers, Range, relative};
use crate::import::formula::Dialect;
use crate::import::quiz::Offer;
use crate::import::text::marks;
use crate::import::{numerals, xml};
use crate::number::Rational;

/// A formula in a question's text prints to at most so many places.
const SHOWN_PLACES: usize = 10;

pub fn numbers(question: Node, notes: &mut Vec<String>) -> Result<Numbers> {
    let mut numbers = Numbers::default();
    for dataset in xml::under(question, "dataset_definition") {
        let name = xml::value(dataset, "name");
        let mut items = Vec::from_iter(xml::under(dataset, "dataset_item"));
        items.sort_by_cached_key(|item| xml::value(*item, "number").parse::<u32>().ok());
        let stored = items.iter().map(|item| numerals::read(&xml::value(*item, "value"))).collect::<Result<_>>()?;
        if xml::value(dataset, "distribution") == "loguniform" {
            notes.push(format!("`{name}` is drawn evenly from its range, and not on a logarithmic scale"));
        }
        numbers.add_variable(&name, range(dataset), stored);
    }
    if numbers.is_empty() {
        return Err(error!("it has no ranges for its numbers").hint("give it a dataset in Moodle, and export it again"));
    }
    if xml::value(question, "synchronize") == "1" {
        notes.push("it draws its own numbers, and shares none with other questions".into());
    }
    notes.extend(numbers.settle()?);
    Ok(numbers)
}

fn range(dataset: Node) -> Option<Range> {
    Some(Range {
        low: numerals::read(&xml::value(dataset, "minimum")).ok()?,
        high: numerals::read(&xml::value(dataset, "maximum")).ok()?,
        places: xml::value(dataset, "decimals").parse().ok()?,
    })
}

/// An expression rounded as an answer says that its values are shown.
fn as_shown(expression: &str, answer: Node) -> Option<String> {
    let length: u8 = xml::value(answer, "correctanswerlength").parse().ok()?;
    Some(match xml::value(answer, "correctanswerformat").as_str() {
        "2" => format!("significant({expression}, {})", length.max(1)),
        _ => format!("round({expression}, {length})"),
    })
}

/// The formula that follows a `{=`, and what follows its `}`.
fn formula_at(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        match c {
            '{' => depth += 1,
            '}' if depth == 0 => return Some((&text[..at], &text[at + 1..])),
            '}' => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Marks each `{x}` and `{=formula}` in the text of a field.
pub fn marked(text: &str, field: Node, numbers: &mut Numbers) -> Result<String> {
    if numbers.is_empty() {
        return Ok(text.into());
    }
    let answer = field.ancestors().find(|above| xml::is(*above, "answer"));
    let mut out = String::new();
    let mut rest = text;
    while let Some((before, (formula, after))) =
        rest.split_once("{=").and_then(|(before, after)| Some((before, formula_at(after)?)))
    {
        let exact = numbers.translated(formula, Dialect::Moodle)?;
        let rounded = answer.and_then(|answer| as_shown(&exact, answer));
        let name = numbers.add_step("shown", rounded.unwrap_or(format!("round({exact}, {SHOWN_PLACES})")));
        out += before;
        out += &marks::value(&format!("{name} | decimal"));
        rest = after;
    }
    Ok(numbers.marked(&(out + rest), ['{', '}']))
}

/// An answer's value and its tolerance.
pub fn answer(
    answer: Node,
    tolerance: &Rational,
    numbers: &mut Numbers,
    notes: &mut Vec<String>,
) -> Result<(String, Option<String>)> {
    let expression = numbers.translated(&xml::value(answer, "text"), Dialect::Moodle)?;
    let name = numbers.add_step("result", expression);
    let kind = xml::value(answer, "tolerancetype");
    if kind == "3" && !tolerance.is_zero() {
        notes.push("its geometric tolerance is taken as a relative one, which reaches a little lower".into());
    }
    let tolerance = if kind == "2" { numerals::margin(tolerance) } else { relative(&name, tolerance) };
    Ok((name, tolerance))
}

/// Where options differ only in a value, two of those must not be the same.
pub fn keep_apart(options: &[Offer], numbers: &mut Numbers) {
    let parted = |option: &'_ Offer| {
        let (before, rest) = option.value.split_once("{{ ")?;
        let (code, after) = rest.split_once(" }}")?;
        (!after.contains("{{")).then(|| (format!("{before}{after}"), code.trim_end_matches(" | decimal").to_owned()))
    };
    let Some(parted) = options.iter().map(parted).collect::<Option<Vec<_>>>() else { return };
    if parted.windows(2).all(|pair| pair[0].0 == pair[1].0) && !numbers.is_empty() {
        numbers.keep_apart(&Vec::from_iter(parted.into_iter().map(|(_, name)| name)));
    }
}
