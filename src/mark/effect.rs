//! Finds a setting of a part that can have no effect on its key.

use crate::answer::{Form, Precision};
use crate::base::diagnostic::{Result, error};
use crate::expr::{Shape, Value};
use crate::problem::{Key, Part};

pub(super) fn settings_take_effect(part: &Part, key: &Key) -> Result<()> {
    let value = &key.value;
    let is_empty = value.items().is_some_and(|items| items.is_empty())
        || matches!(value, Value::Intervals(own) if own.pieces().is_empty());
    let has_numbers = is_empty || matches!(value, Value::Intervals(_)) || !value.leaves().is_empty();
    let is_time = matches!(value.shape(), Some(Shape::Time(_)));
    let is_counted = is_time || matches!(value.shape(), Some(Shape::Numeral(_)));
    let form_applies = |form: &Form| match form {
        Form::Any => true,
        Form::TwelveHour | Form::TwentyFourHour => is_time,
        Form::Solved => value.has_equation(),
        Form::SlopeIntercept | Form::PointSlope | Form::CompletedSquare => key.is_formula(),
        Form::Standard => key.is_formula() || value.leaves().iter().any(|leaf| leaf.rational().is_none()),
        _ => has_numbers && !is_counted && !matches!(value, Value::Intervals(_)),
    };
    let idle = match (part.form.filter(|form| !form_applies(form)), &key.expected.precision) {
        (Some(form), _) => format!("form: {}", form.name()),
        (_, Precision::Within(_))
            if !has_numbers || is_counted || (value.has_formula() && !key.is_tested_at_pools(part)) =>
        {
            "tolerance".into()
        }
        (_, Precision::Places(_)) if !has_numbers || is_counted => "places".into(),
        (_, Precision::Significant(_)) if !has_numbers || is_counted => "significant".into(),
        _ => return Ok(()),
    };
    let hint = match part.form {
        Some(Form::Standard) => "for a number, ask for `scientific` or `decimal`",
        _ => "remove it, or change the answer",
    };
    Err(error!("`{idle}` has no effect on this key, which is {}: {}", value.kind(), value.brief())
        .at(part.answer.place())
        .hint(hint))
}
