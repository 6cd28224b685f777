//! How an author gives an answer: as an expression in `answer`, or typed in `key`.

use super::names::Names;
use crate::answer::Type;
use crate::base::diagnostic::{Place, Result, closest, error};
use crate::base::yaml::{Expression, Prose, Scalar};
use crate::expr::{Code, Compiler, Expr, Value};
use crate::text::Template;

#[derive(Debug)]
pub enum Answer {
    /// Its locals are the part's variables.
    Calculated(Code),
    Typed(Template),
}

impl Answer {
    pub(super) fn compile(
        expression: Option<&Expression>,
        key: &Option<Prose>,
        kind: Option<Type>,
        variables: &[String],
        names: Names,
    ) -> Result<Option<Self>> {
        match (expression, names.template(key, &[])?) {
            (Some(_), Some(key)) => Err(error!("there is both an `answer` and a `key`")
                .at(key.place())
                .hint("keep one: `answer` is a calculation, and `key` is typed as a student would type it")),
            (Some(source), None) => calculated(source, kind, variables, names).map(|code| Some(Self::Calculated(code))),
            (None, key) => Ok(key.map(Self::Typed)),
        }
    }

    pub fn place(&self) -> &Place {
        match self {
            Self::Calculated(code) => &code.place,
            Self::Typed(template) => template.place(),
        }
    }

    pub fn code(&self) -> Option<&Code> {
        if let Self::Calculated(code) = self { Some(code) } else { None }
    }
}

/// With `type: text`, plain words need no inner quotes, unless they look like a mistyped name.
fn calculated(source: &Expression, kind: Option<Type>, variables: &[String], names: Names) -> Result<Code> {
    let Scalar { text, place } = &source.0;
    let compiled = names.code(source, variables);
    let words =
        text.chars().all(|c| c.is_alphanumeric() || " '-".contains(c)) && !text.contains(" if ") && !text.is_empty();
    let typo = text.len() > 2 && closest(text, names.0.names.keys()).is_some();
    if kind == Some(Type::Text) && words && !typo && (compiled.is_err() || names.are_words(source)) {
        return Compiler::new(names.0, &[], place).compile(&Expr::literal(Value::text(text)));
    }
    let no_expression = || source.0.is_not("an expression");
    compiled.map_err(|error| match text.to_lowercase().as_str() {
        "yes" | "no" => no_expression().hint("write `true` or `false`; students may answer yes or no"),
        percent if percent.ends_with('%') => {
            let number = text.trim_end_matches(['%', ' ']);
            let plain = format!("write `{number}`, with `%` as the unit");
            no_expression().yaml_hint(format!("write `answer: {number}` with `unit: \"%\"`"), plain)
        }
        _ => error,
    })
}
