//! The exact values that a shape is given, and reading them as lengths, points and counts.

use super::plan::{ShapePlan, Style, keys};
use crate::base::diagnostic::{At, Place, Result, error};
use crate::expr::Value;
use crate::figure::Point;
use crate::problem::draw::Draw;
use crate::text::Decimal;

/// Of points in a line, cells along a grid, ticks, or counters.
pub(super) const MOST: usize = 1_000;

pub(super) fn length(value: &Value) -> Result<f64> {
    let length = value.as_number()?.round(9)?.to_places(9).parse().ok();
    length
        .filter(|length: &f64| length.abs() <= 1e9)
        .ok_or_else(|| error!("{} is too large to draw", value.brief()).hint("scale it down"))
}

pub(super) fn exactly<const N: usize, T>(
    value: &Value,
    what: &str,
    read: impl Fn(&Value) -> Result<T>,
) -> Result<[T; N]> {
    let wrong = || value.is_not(what).hint("see docs/figures.md for each shape");
    let items = value.as_list().map_err(|_| wrong())?.iter().take(N + 1).map(|item| read(&item));
    items.collect::<Result<Vec<T>>>()?.try_into().map_err(|_| wrong())
}

pub(super) fn point(value: &Value) -> Result<Point> {
    exactly(value, "a point such as `[3, 4]`", length).map(|[x, y]| Point(x, y))
}

pub(super) fn points(value: &Value, fewest: usize) -> Result<Vec<Point>> {
    let list = value.items().filter(|list| (fewest..=MOST).contains(&list.len()));
    let wrong = || {
        value.is_not(&format!("a list of {fewest} to 1,000 points")).hint("write it like `[[0, 0], [4, 0], [0, 3]]`")
    };
    list.ok_or_else(wrong)?.iter().map(|item| point(&item)).collect()
}

pub(super) fn count(value: &Value) -> Result<u32> {
    let count = value.as_count().ok().filter(|count| *count <= MOST / 5);
    count.map(|count| count as u32).ok_or_else(|| value.is_not("a whole number from 0 to 200").hint("draw fewer"))
}

pub(super) fn lengths(value: &Value) -> Result<Vec<f64>> {
    let list = value.items().filter(|list| (1..=MOST / 5).contains(&list.len()));
    let wrong = || value.is_not("a list of 1 to 200 numbers").hint("write it like `[3, 5, 2]`");
    list.ok_or_else(wrong)?.iter().map(|item| length(&item)).collect()
}

impl ShapePlan {
    pub(super) fn value(&self, key: &str, locals: &[Value], draw: &mut Draw) -> Result<Option<(Value, &Place)>> {
        let Some((_, code)) = self.codes.iter().find(|(own, _)| *own == key) else { return Ok(None) };
        draw.machine.eval_with(code, locals).map(|value| Some((value, &code.place)))
    }
}

/// One shape's values in one draw.
pub(super) struct Given<'a> {
    pub plan: &'a ShapePlan,
    /// That of the key which says what it is.
    pub own: Value,
    pub decimal: Decimal,
    others: Vec<(&'static str, Value, &'a Place)>,
}

impl<'a> Given<'a> {
    pub fn of(plan: &'a ShapePlan, locals: &[Value], draw: &mut Draw) -> Result<Self> {
        let own = plan.value(plan.kind, locals, draw)?.map_or(Value::int(0), |(value, _)| value);
        let mut others = Vec::new();
        for key in keys(plan.kind) {
            others.extend(plan.value(key, locals, draw)?.map(|(value, place)| (*key, value, place)));
        }
        Ok(Self { plan, own, decimal: draw.problem.conventions.decimal, others })
    }

    pub fn has(&self, style: Style) -> bool {
        self.plan.style.contains(&style)
    }

    pub fn optional<T>(&self, key: &str, read: impl Fn(&Value) -> Result<T>) -> Result<Option<T>> {
        self.others.iter().find(|(own, ..)| *own == key).map(|(_, value, place)| read(value).at(place)).transpose()
    }

    pub fn exact(&self, key: &str) -> Option<&Value> {
        self.others.iter().find(|(own, ..)| *own == key).map(|(_, value, _)| value)
    }

    pub fn needed(&self, key: &str) -> Result<f64> {
        let missing = || error!("this {} has no `{key}`", self.plan.kind).hint(format!("add `{key}:` under it"));
        self.optional(key, length)?.ok_or_else(missing)
    }

    pub fn at(&self) -> Result<Point> {
        self.optional("at", point).map(Option::unwrap_or_default)
    }
}
