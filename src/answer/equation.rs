//! Reads an equation, or an inequality in several letters.

use super::expected::Expected;
use super::unclear::{Read, Unclear};
use super::{formula, working};
use crate::algebra::{Relation, Sign};
use crate::expr::Value;

const SIGNS: [(&str, Sign); 9] = [
    ("=", Sign::Equal),
    ("!=", Sign::Unequal),
    ("<>", Sign::Unequal),
    ("<", Sign::Less),
    ("<=", Sign::AtMost),
    ("=<", Sign::AtMost),
    (">", Sign::Greater),
    (">=", Sign::AtLeast),
    ("=>", Sign::AtLeast),
];

/// Where the key is solved for a letter, its other side alone will do, or a chain that ends in it.
pub fn read(text: &str, expected: &Expected, key: Option<&Relation>) -> Read<Value> {
    // `y(x) = …` names a function, and is no product.
    let named =
        key.and_then(Relation::subject).and_then(|name| Some((name, text.strip_prefix(name)?.strip_prefix("(x) =")?)));
    let text = &named.map_or(text.into(), |(name, value)| format!("{name} ={value}"));
    let unclear = match two_sides(text, expected) {
        Ok(relation) => return Ok(Value::Relation(relation.into())),
        Err(unclear) => unclear,
    };
    let Some(key) = key.filter(|key| key.sign == Sign::Equal) else { return Err(unclear) };
    let subject = key.subject().ok_or(unclear)?;
    let mut solved = Expected { subjects: vec![subject.into()], ..expected.clone() };
    solved.variables.retain(|name| name != subject);
    Ok(Value::Relation(Relation { right: working::read(text, &solved)?, ..key.clone() }.into()))
}

fn two_sides(text: &str, expected: &Expected) -> Read<Relation> {
    let no_equation = || Unclear::NotWrittenAs("one equation or inequality");
    let start = text.find("!=").into_iter().chain(text.find(['<', '>', '='])).min().ok_or_else(no_equation)?;
    let (left, rest) = text.split_at(start);
    let (symbol, right) = rest.split_at(1 + rest[1..].find(|c| !"<>=".contains(c)).unwrap_or(0));
    let (_, sign) = SIGNS
        .into_iter()
        .find(|(own, _)| *own == symbol && !right.contains(['<', '>', '=']))
        .ok_or_else(no_equation)?;
    Ok(Relation { left: formula::parse(left, expected)?, sign, right: formula::parse(right, expected)? })
}
