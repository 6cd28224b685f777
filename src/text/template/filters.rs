//! The filters and functions that a problem's text may use.

use tera::{Kwargs, State, Tera, TeraResult};

use super::bridge::{self, from_tera, print_tag, refuse, spend, tokens, value_to_tera};
use super::{columns, tables, wording};
use crate::algebra::Formula;
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Source;
use crate::expr::print::shown;
use crate::expr::{Expr, Syntax, Value, constant, parse};
use crate::text::pieces::Piece;

pub type Filter = fn(&tera::Value, &Kwargs) -> TeraResult<tera::Value>;

/// Ends every `{{ }}`.
pub const PRINT: &str = "__print";
/// Follows whatever a tag loops over or stores.
pub const METER: &str = "__meter";
pub const FUNCTIONS: [&str; 4] = ["show", "tidy", "calc", "range"];

/// Tera's own, where they are exact.
const BORROWED: [&str; 11] =
    ["capitalize", "first", "last", "length", "lower", "nth", "reverse", "title", "trim", "unique", "upper"];

/// Each with the arguments that it takes.
const OWN: [(&str, &[&str], Filter); 20] = [
    ("abs", &[], |number, _| value_to_tera(&from_tera(number)?.as_complex()?.abs(&Budget::new(Limits::TYPED))?.into())),
    ("count", &["of", "plural"], wording::count),
    ("pluralize", &["singular", "plural"], wording::pluralize),
    ("list", &["last"], wording::list),
    ("join", &["sep"], wording::join),
    ("ordinal", &[], wording::ordinal),
    ("words", &[], wording::words),
    ("spelled", &[], wording::spelled),
    ("column", &["sign", "worked"], columns::column),
    ("long_division", &["worked"], columns::long_division),
    ("places", &["n"], wording::places),
    ("decimal", &[], wording::decimal),
    ("grouped", &[], wording::thousands),
    ("money", &["symbol"], wording::money),
    ("mixed", &[], wording::mixed),
    ("table", &["head", "number", "first", "last", "across"], tables::table),
    ("elide", &["first", "last"], tables::elide),
    ("sort", &[], |list, _| {
        let mut items: Vec<Value> = from_tera(list)?.as_list()?.iter().collect();
        items.sort();
        value_to_tera(&Value::list(items))
    }),
    ("items", &[], |set, _| value_to_tera(&Value::list(from_tera(set)?.as_list()?.iter()))),
    ("markdown", &[], |text, _| tokens(text).map(|text| tera::Value::safe_string(&text))),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    OWN.iter().map(|(name, ..)| *name).chain(BORROWED)
}

pub fn register(tera: &mut Tera) {
    for (name, takes, filter) in OWN {
        tera.register_filter(name, move |value: tera::Value, arguments: Kwargs, _: &State| {
            match arguments.iter().find_map(|(key, _)| key.as_str().filter(|key| !takes.contains(key))) {
                Some(key) if takes.is_empty() => {
                    Err(refuse(format!("`{name}` has no argument `{key}`"), "it takes none"))
                }
                Some(key) => Err(refuse(
                    format!("`{name}` has no argument `{key}`"),
                    &format!("it takes {}", crate::base::diagnostic::quoted(takes, "and")),
                )),
                None => filter(&value, &arguments),
            }
        });
    }
    tera.register_filter(PRINT, |value: tera::Value, arguments: Kwargs, _: &State| {
        print_tag(&value, arguments.get("name")?)
    });
    tera.register_filter(METER, |value: tera::Value, _: Kwargs, _: &State| meter(value));
    tera.register_function("show", |arguments: Kwargs, state: &State| written(&arguments, state, Formula::clone));
    tera.register_function("tidy", |arguments: Kwargs, state: &State| written(&arguments, state, Formula::tidy));
    tera.register_function("calc", |arguments: Kwargs, state: &State| calculated(&arguments, state));
}

fn meter(value: tera::Value) -> TeraResult<tera::Value> {
    let value = match value.as_map().map(|_| from_tera(&value)) {
        Some(Ok(Value::Set(members))) => value_to_tera(&Value::List(members))?,
        _ => value,
    };
    spend(1 + value.len().unwrap_or(0)).map(|()| value)
}

fn written(arguments: &Kwargs, state: &State, finish: fn(&Formula) -> Formula) -> TeraResult<tera::Value> {
    bridge::to_tera(&Piece::Formula(shown(&with_values(arguments, state)?, finish)))
}

fn calculated(arguments: &Kwargs, state: &State) -> TeraResult<tera::Value> {
    spend(100)?;
    let place = Source::new("expr", "").place(0..0);
    value_to_tera(&constant(&with_values(arguments, state)?, &place, Limits::FORMULA)?)
}

/// An expression with the template's values in place of their names.
fn with_values(arguments: &Kwargs, state: &State) -> TeraResult<Expr> {
    fn substituted(expr: &Expr, values: &[(String, Value)]) -> crate::base::diagnostic::Result<Expr> {
        match values.iter().find(|(name, _)| matches!(&expr.syntax, Syntax::Name(own) if own == name)) {
            Some((_, Value::Text(letter))) if crate::expr::is_name(letter) => {
                Ok(Expr::made(Syntax::Name(letter.to_string())))
            }
            Some((_, value)) => Ok(Expr::literal(value.clone())),
            None => expr.map(|part| substituted(part, values)).map(pick_item),
        }
    }
    let text: &str = arguments.must_get("expr")?;
    let expr = parse(text, &Source::new("expr", text).place(0..0))?;
    let mut values = Vec::new();
    for (name, _) in expr.names() {
        if let Some(value) = state.get::<tera::Value>(&name)?.filter(|value| !value.is_undefined()) {
            values.push((name, from_tera(&value)?));
        }
    }
    spend(text.len())?;
    Ok(substituted(&expr, &values)?)
}

/// `xs[0]` is a value to substitute, not a calculation to show.
fn pick_item(expr: Expr) -> Expr {
    let Syntax::Index(pair) = &expr.syntax else { return expr };
    let item =
        pair[0].value().zip(pair[1].value()).and_then(|(list, index)| list.items()?.iter().nth(index.as_count().ok()?));
    item.map_or(expr, Expr::literal)
}
