//! Reads one number or formula that may come with a name, or at the end of some working. Every
//! step of the working must be true.

use super::brackets::split;
use super::expected::{Expected, Precision};
use super::form::Form;
use super::unclear::{Read, Unclear};
use super::{quantity, subject};
use crate::algebra::{Formula, Likeness, Numeral, likeness};
use crate::base::budget::{Budget, Limits};
use crate::number::Number;

const MOST_STEPS: usize = 10;

pub fn read(text: &str, expected: &Expected) -> Read<Formula> {
    let has_letters = text.contains(char::is_alphabetic);
    if !has_letters && !text.contains(['=', '≈']) {
        return quantity::read(text, expected);
    }
    // `x is 42`
    if let Some((name, value)) = [" is equal to ", " is ", " equals "]
        .into_iter()
        .filter(|verb| text.contains(verb))
        .find_map(|verb| text.split_once(verb))
        && subject::is_expected(name, expected)?
    {
        return statement(value, expected);
    } else if text.contains(" or ") {
        return Err(Unclear::SeveralAnswers);
    } else if !text.contains(['=', '≈']) {
        return quantity::read(text, expected);
    } else if text.matches(['=', '≈']).count() > MOST_STEPS {
        return Err(Unclear::TooLongToWorkOut);
    }
    let statements =
        split(text, &[", so ", " so ", ", therefore ", " therefore ", " and ", ", ", ". ", ";", "->", "=>"]);
    let [earlier @ .., last] = &statements[..] else { return Err(Unclear::NotUnderstood) };
    let has_working = !earlier.is_empty() && statements.iter().all(|own| own.contains('='));
    if !has_working {
        return statement(text, expected);
    }
    let Some((letter, _)) = subject::parted(last) else { return statement(text, expected) };
    let answer = statement(last, expected)?;
    let with_letter = Expected { variables: [&expected.variables[..], &[letter.into()]].concat(), ..expected.clone() };
    for step in earlier {
        let side = |side: &str| quantity::read(side.trim(), &with_letter).map(|side| side.with(letter, &answer));
        if !is_true(&step.split('=').map(side).collect::<Read<Vec<_>>>()?, false) {
            return Err(Unclear::SidesMayDiffer);
        }
    }
    Ok(answer)
}

/// `x = 14/4 = 3.5`, `8 = x` or `100pi ≈ 314.2`.
fn statement(text: &str, expected: &Expected) -> Read<Formula> {
    let mut text = subject::removed(text, expected)?.trim_start_matches('≈').trim_start();
    if let Some((value, name)) = text.rsplit_once('=')
        && !value.ends_with(['<', '>', '!'])
        && quantity::read(name.trim(), expected).is_err()
        && subject::is_expected(name, expected)?
    {
        text = value.trim_end();
    }
    let mut sides =
        text.split(['=', '≈']).map(|side| quantity::read(side.trim(), expected)).collect::<Read<Vec<_>>>()?;
    let is_about_shape = matches!(expected.form, Some(Form::Factored | Form::CompletedSquare));
    if is_about_shape && matches!(&sides[..], [left, right] if left.has_variables() && right.is(0)) {
        sides.pop();
    }
    let is_rounded = expected.precision != Precision::Exact;
    if !is_true(&sides, is_rounded || text.contains('≈')) {
        return Err(Unclear::SidesMayDiffer);
    } else if !is_rounded && let Some((exact, _)) = text.split_once('≈') {
        sides.truncate(exact.split('=').count());
    }
    let budget = &Budget::new(Limits::TYPED);
    let fits =
        |side: &Formula| expected.form.is_some_and(|form| form.fits_formula(side, None, budget).unwrap_or(false));
    let chosen = if sides.len() > 1 && sides[0].has_variables() { sides.iter().rposition(fits) } else { None };
    Ok(sides.swap_remove(chosen.unwrap_or(sides.len() - 1)))
}

fn is_true(sides: &[Formula], may_round: bool) -> bool {
    let budget = &Budget::new(Limits::TYPED);
    let step = |left: &Formula, right: &Formula| {
        if left.has_variables() || right.has_variables() {
            return Some(likeness(left, right, budget).ok()? == Likeness::Equal);
        }
        let exact = left.value(budget).ok()?;
        let written = right.value(budget).ok()?;
        let places = match right.unsigned().numeral() {
            Some((_, Numeral::Decimal { places })) if may_round && places < 100 => Some(places as i32),
            Some((_, Numeral::Whole)) if may_round => Some(0),
            _ => None,
        };
        Some(exact == written || Number::from(exact.round(places?).ok()?) == written)
    };
    sides.windows(2).all(|pair| step(&pair[0], &pair[1]) == Some(true))
}
