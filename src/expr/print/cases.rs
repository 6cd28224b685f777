//! Prints a formula by cases.

use crate::algebra::print::Notation;
use crate::algebra::{Relation, Sign};
use crate::expr::value::Value;
use crate::expr::value::cases::Case;
use crate::number::Operator;

/// `entry` prints one case's value.
pub fn written(cases: &[Case], notation: Notation, entry: &dyn Fn(&Value) -> String) -> String {
    let tex = notation == Notation::Latex;
    let line = |case: &Case| {
        let value = entry(&case.value);
        match (&conditions(&case.conditions, notation)[..], tex) {
            ("", true) => format!("{value} & \\text{{otherwise}}"),
            ("", false) => format!("{value} otherwise"),
            (conditions, true) => format!("{value} & \\text{{if }} {conditions}"),
            (conditions, false) => format!("{value} if {conditions}"),
        }
    };
    let lines = Vec::from_iter(cases.iter().map(line));
    if tex { format!("\\begin{{cases}} {} \\end{{cases}}", lines.join(" \\\\ ")) } else { lines.join("; ") }
}

/// One that starts where the last ended runs on from it, as in `a = b < c`.
fn conditions(conditions: &[Relation], notation: Notation) -> String {
    let mut text = String::new();
    for (index, condition) in conditions.iter().enumerate() {
        if index > 0 && conditions[index - 1].right == condition.left {
            text += &format!(" {} {}", condition.sign.symbol(notation), condition.right.printed(notation).text);
            continue;
        } else if index > 0 {
            text += if notation == Notation::Latex { " \\text{ and } " } else { " and " };
        }
        text += &congruence(condition, notation).unwrap_or_else(|| condition.printed(notation).text);
    }
    text
}

fn congruence(condition: &Relation, notation: Notation) -> Option<String> {
    let [number, modulus] = condition.left.operands(Operator::Remainder)?;
    let [number, residue, modulus] = [number, &condition.right, modulus].map(|own| own.printed(notation).text);
    match (condition.sign, notation) {
        (Sign::Equal, Notation::Latex) => Some(format!("{number} \\equiv {residue} \\pmod{{{modulus}}}")),
        (Sign::Equal, _) => Some(format!("{number} = {residue} mod {modulus}")),
        _ => None,
    }
}
