//! Prints vectors, matrices, ratios, times, remainders, numerals and quantities.

use crate::algebra::print::{Level, Notation, Printed};
use crate::expr::value::{Compound, Dial, MOST_NUMERAL_PLACES, Shape, Value};
use crate::number::Rational;

/// As the call that makes it.
pub fn literal(compound: &Compound) -> String {
    let mut arguments = Vec::from_iter(compound.items.iter().map(|item| item.to_string()));
    match &compound.shape {
        Shape::Vector | Shape::Matrix | Shape::Cases => arguments = vec![format!("[{}]", arguments.join(", "))],
        Shape::Time(Dial::TwelveHour) => {
            let (hours, half) = on_twelve_hours(compound.clock()[0]);
            arguments[0] = hours.to_string();
            arguments.push(format!("'{half}'"));
        }
        Shape::Time(Dial::TwentyFourHour) => arguments.push("'24h'".into()),
        Shape::Numeral(base) => arguments.push(base.to_string()),
        Shape::Quantity { unit, .. } => arguments.push(Value::text(unit).to_string()),
        Shape::Time(Dial::Plain) | Shape::Ratio | Shape::Remainder => {}
    }
    format!("{}({})", compound.shape.names().0, arguments.join(", "))
}

fn on_twelve_hours(hours: i64) -> (i64, &'static str) {
    ((hours + 11) % 12 + 1, if hours < 12 { "am" } else { "pm" })
}

/// As a student writes it. `entry` prints one of its numbers.
pub fn written(compound: &Compound, notation: Notation, entry: &dyn Fn(&Value) -> Printed) -> Printed {
    let tex = notation == Notation::Latex;
    let joined = |items: &crate::expr::value::List, joint: &str| {
        Vec::from_iter(items.iter().map(|item| entry(&item).text)).join(joint)
    };
    let words = |text: &str| if tex { format!("\\text{{{text}}}") } else { text.to_owned() };
    let rows = |joint: &str| Vec::from_iter(compound.items.iter().filter_map(|row| Some(joined(row.items()?, joint))));
    let text = match &compound.shape {
        Shape::Vector if tex => crate::algebra::print::fenced("\\langle ", &joined(&compound.items, ", "), "\\rangle "),
        Shape::Vector => format!("<{}>", joined(&compound.items, ", ")),
        Shape::Matrix if tex => format!("\\begin{{bmatrix}} {} \\end{{bmatrix}}", rows(" & ").join(" \\\\ ")),
        Shape::Matrix => format!("[[{}]]", rows(", ").join("], [")),
        Shape::Ratio => return Printed::new(joined(&compound.items, if tex { " : " } else { ":" }), Level::Condition),
        Shape::Remainder => {
            return Printed::new(
                joined(&compound.items, if tex { "\\ \\text{R}\\ " } else { " R " }),
                Level::Condition,
            );
        }
        Shape::Cases => super::cases::written(&compound.cases(), notation, &|value| entry(value).text),
        Shape::Time(dial) => words(&time(compound, *dial)),
        Shape::Numeral(base) => {
            let digits = compound.items.at(0).rational().map_or(String::new(), |value| digits(value, *base));
            if tex { format!("\\mathrm{{{digits}}}_{{{base}}}") } else { format!("{digits}_{base}") }
        }
        Shape::Quantity { unit, .. } => {
            let amount = entry(&compound.items.at(0)).at_least(Level::Product, notation);
            return Printed::new(
                format!("{amount}{}", if tex { latex_unit(unit) } else { format!(" {unit}") }),
                Level::Sum,
            );
        }
    };
    Printed::new(text, Level::Atom)
}

fn time(time: &Compound, dial: Dial) -> String {
    let [hours, minutes, seconds] = time.clock();
    let seconds = if time.items.len() > 2 { format!(":{seconds:02}") } else { String::new() };
    match (dial, on_twelve_hours(hours)) {
        (Dial::TwelveHour, (hours, half)) => format!("{hours}:{minutes:02}{seconds} {half}"),
        (Dial::TwentyFourHour, _) => format!("{hours:02}:{minutes:02}{seconds}"),
        (Dial::Plain, _) => format!("{hours}:{minutes:02}{seconds}"),
    }
}

fn digits(value: &Rational, base: u32) -> String {
    let mut scaled = value.abs();
    let mut places = 0;
    while !scaled.is_integer() && places < MOST_NUMERAL_PLACES {
        scaled = &scaled * &Rational::Small(base.into());
        places += 1;
    }
    let digits = scaled.numerator().in_radix(base as _).to_string().to_uppercase();
    let digits = format!("{digits:0>width$}", width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    format!("{}{whole}{}{fraction}", if value.is_negative() { "-" } else { "" }, if places > 0 { "." } else { "" })
}

/// Upright, after a thin space, with its exponents raised.
fn latex_unit(unit: &str) -> String {
    let mut latex = String::from("\\,");
    let characters: Vec<char> = unit.chars().filter(|c| !"^{}".contains(*c)).collect();
    let is_raised = |c: &char| c.is_ascii_digit() || *c == '-';
    for run in characters
        .chunk_by(|a, b| a.is_ascii() && b.is_ascii() && is_raised(a) == is_raised(b) && ![a, b].contains(&&'*'))
    {
        let text = String::from_iter(run);
        latex.push_str(&match run[0] {
            '*' => "\\cdot".into(),
            '°' => "{}^\\circ".into(),
            'Ω' => "\\Omega".into(),
            'μ' | 'µ' => "\\mu".into(),
            first if is_raised(&first) => format!("^{{{text}}}"),
            _ => format!("\\text{{{text}}}"),
        });
    }
    latex
}
