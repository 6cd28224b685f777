//! Reads the variables and formulas of Canvas's formula questions.

use roxmltree::Node;

use crate::base::diagnostic::{Result, error};
use crate::expr::is_name;
use crate::import::calculated::{KEY, Numbers, Range, relative};
use crate::import::formula::Dialect;
use crate::import::quiz::Offer;
use crate::import::{numerals, xml};
use crate::number::Rational;

fn range(variable: Node) -> Option<Range> {
    Some(Range {
        low: numerals::read(&xml::value(variable, "min")).ok()?,
        high: numerals::read(&xml::value(variable, "max")).ok()?,
        places: variable.attribute("scale").filter(|scale| !scale.is_empty()).unwrap_or("0").parse().ok()?,
    })
}

/// Its numbers, and its right answer.
pub fn read(item: Node, notes: &mut Vec<String>) -> Result<(Numbers, Offer)> {
    let own =
        xml::under(item, "calculated").next().ok_or_else(|| error!("it has no formula").hint("export it again"))?;
    let sets = Vec::from_iter(xml::under(own, "var_set"));
    let mut numbers = Numbers::default();
    for variable in xml::child(own, "vars").into_iter().flat_map(|all| xml::children(all, "var")) {
        let name = variable.attribute("name").unwrap_or_default();
        let in_set = |set: &Node| {
            let value = xml::children(*set, "var").find(|value| value.attribute("name") == Some(name));
            numerals::read(&value.map(xml::content).unwrap_or_default())
        };
        numbers.add_variable(name, range(variable), sets.iter().map(in_set).collect::<Result<_>>()?);
    }
    if numbers.is_empty() {
        return Err(error!("it has no ranges for its numbers").hint("give it variables in Canvas, and export it again"));
    }
    notes.extend(numbers.settle()?);
    let answers = sets.iter().map(|set| numerals::read(&xml::value(*set, "answer")));
    numbers.stored_answers = answers.collect::<Result<_>>().unwrap_or_default();
    match key(own, &mut numbers) {
        Ok(key) => numbers.set_key(key),
        Err(error) if numbers.stored_answers.is_empty() => return Err(error),
        Err(error) => {
            notes.push(format!("its keys are the answers that Canvas stored, since {}", error.message()));
            numbers.use_stored_answers();
        }
    }
    Ok((numbers, Offer { tolerance: tolerance(own)?, ..Offer::new(KEY.into(), true) }))
}

/// The last formula, rounded as Canvas rounds it. Those before it may name values for it.
fn key(own: Node, numbers: &mut Numbers) -> Result<String> {
    let mut last = Err(error!("it has no formula").hint("give it one in Canvas, and export it again"));
    for formula in xml::under(own, "formula").map(xml::content) {
        last = Ok(match formula.split_once('=').filter(|(name, _)| is_name(name.trim())) {
            Some((name, formula)) => {
                let expression = numbers.translated(formula, Dialect::Canvas)?;
                numbers.add_named_step(name.trim(), expression)
            }
            None => numbers.translated(&formula, Dialect::Canvas)?,
        });
    }
    let declared = xml::child(own, "formulas").and_then(|all| all.attribute("decimal_places")?.parse().ok());
    let places = declared.or(numbers.stored_answers.iter().filter_map(Rational::decimal_places).max());
    last.map(|last| places.map_or(last.clone(), |places| format!("round({last}, {places})")))
}

fn tolerance(own: Node) -> Result<Option<String>> {
    let text = xml::value(own, "answer_tolerance");
    let is_percent = text.ends_with('%')
        || xml::child(own, "answer_tolerance")
            .is_some_and(|own| own.attributes().any(|setting| setting.value() == "percent"));
    let size = if text.is_empty() { Rational::ZERO } else { numerals::read(text.trim_end_matches('%'))? };
    Ok(if is_percent { relative(KEY, &(&size * &Rational::power_of_ten(-2))) } else { numerals::margin(&size) })
}
