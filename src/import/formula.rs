//! Translates the formulas of Moodle's calculated questions and Canvas's formula questions into expressions.
//! Their operators bind as ours do, so the signs carry over one by one, and only calls are rewritten.

use super::numerals;
use crate::base::diagnostic::{Diagnostic, Result, error, shortened};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// PHP, with names in braces.
    Moodle,
    Canvas,
}

const DEEPEST: usize = 50;

/// A function's names, how many arguments it takes, and its translation. `#1` is the first argument, and
/// `@1` is the same in any brackets that it needs. The last is what must hold for it to be real.
type Call = (&'static str, usize, &'static str, &'static str);

const CALLS: [Call; 32] = [
    ("pi", 0, "pi", ""),
    ("abs", 1, "abs(#1)", ""),
    ("floor", 1, "floor(#1)", ""),
    ("ceil", 1, "ceil(#1)", ""),
    ("round", 1, "round(#1)", ""),
    ("round", 2, "round(#1, #2)", ""),
    ("sqrt", 1, "sqrt(#1)", "#1 >= 0"),
    ("pow", 2, "@1^@2", ""),
    ("exp e", 1, "exp(#1)", ""),
    ("expm1", 1, "(exp(#1) - 1)", ""),
    ("ln", 1, "ln(#1)", "#1 > 0"),
    ("log10", 1, "log(#1)", "#1 > 0"),
    ("log1p", 1, "ln(1 + @1)", "#1 > -1"),
    ("log", 2, "log(#1, #2)", "#1 > 0"),
    ("sin", 1, "sin(#1)", ""),
    ("cos", 1, "cos(#1)", ""),
    ("tan", 1, "tan(#1)", ""),
    ("sec", 1, "sec(#1)", ""),
    ("cosec", 1, "csc(#1)", ""),
    ("cotan", 1, "cot(#1)", ""),
    ("asin", 1, "asin(#1)", "abs(#1) <= 1"),
    ("acos", 1, "acos(#1)", "abs(#1) <= 1"),
    ("atan", 1, "atan(#1)", ""),
    ("atan2", 2, "arg(@2 + @1 * i)", ""),
    ("sinh", 1, "((exp(#1) - exp(-@1)) / 2)", ""),
    ("cosh", 1, "((exp(#1) + exp(-@1)) / 2)", ""),
    ("deg2rad deg_to_rad", 1, "radians(#1)", ""),
    ("rad2deg rad_to_deg", 1, "degrees(#1)", ""),
    ("fmod", 2, "(sign(#1) * (abs(#1) % abs(#2)))", "#2 != 0"),
    ("fact", 1, "factorial(#1)", ""),
    ("comb", 2, "binomial(#1, #2)", ""),
    ("perm", 2, "(factorial(#1) / factorial(@1 - @2))", "#1 >= #2"),
];
/// These take any number of arguments.
const SPREAD: [&str; 5] = ["min", "max", "sum", "mean", "median"];

/// Whether a variable of this name would hide something that a translation uses.
pub fn is_used(name: &str) -> bool {
    let has_it = |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
    SPREAD.contains(&name) || CALLS.iter().any(|(_, _, translation, _)| has_it(translation))
}

pub struct Translator<'a> {
    pub dialect: Dialect,
    /// Each variable's name in the formula, and in the problem.
    pub names: &'a [(String, String)],
    /// What must hold for the formulas to have real values, in the order to test it.
    pub guards: &'a mut Vec<String>,
}

fn unread(formula: &str, why: &str) -> Diagnostic {
    error!("its formula `{}` {why}", shortened(formula, 80)).hint("write this problem in the form")
}

pub fn bracketed(expression: &str) -> String {
    let is_atom = expression.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c));
    if is_atom { expression.into() } else { format!("({expression})") }
}

fn filled(pattern: &str, arguments: &[String]) -> String {
    let fill = |text: String, (number, argument): (usize, &String)| {
        text.replace(&format!("#{number}"), argument).replace(&format!("@{number}"), &bracketed(argument))
    };
    (1..).zip(arguments).fold(pattern.into(), fill)
}

/// The length of the number that a text starts with.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    let length = digits(text);
    let exponent = text[length..].strip_prefix(['e', 'E']).map(|rest| rest.strip_prefix(['-', '+']).unwrap_or(rest));
    match exponent {
        Some(exponent) if digits(exponent) > 0 => text.len() - exponent.len() + digits(exponent),
        _ => length,
    }
}

impl Translator<'_> {
    pub fn translated(&mut self, formula: &str) -> Result<String> {
        let mut rest = formula.trim();
        let expression = self.expression(&mut rest, 0).map_err(|why| unread(formula, &why))?;
        if rest.is_empty() { Ok(expression) } else { Err(unread(formula, &format!("cannot be read from `{rest}` on"))) }
    }

    /// Reads up to a comma, a closing bracket or the end.
    fn expression(&mut self, rest: &mut &str, depth: usize) -> std::result::Result<String, String> {
        let mut out = self.operand(rest, depth)?;
        let mut term_start = 0;
        loop {
            *rest = rest.trim_start();
            let Some(sign) = ["**", "+", "-", "*", "/", "^", "%"].into_iter().find(|sign| rest.starts_with(sign))
            else {
                return Ok(out);
            };
            *rest = &rest[sign.len()..];
            let operand = self.operand(rest, depth)?;
            match sign {
                "^" if self.dialect == Dialect::Moodle => return Err("has `^`, which is no power in Moodle".into()),
                "%" => {
                    // PHP's remainder is ours only for whole numbers that are not negative.
                    let term = &out[term_start..];
                    self.guards.push(format!(
                        "is_integer({term}) and is_integer({operand}) and {term} >= 0 and {operand} > 0"
                    ));
                    out += " % ";
                }
                "^" | "**" => out.push('^'),
                _ => out += &format!(" {sign} "),
            }
            if sign == "/" {
                self.guards.push(format!("{operand} != 0"));
            } else if sign == "+" || sign == "-" {
                term_start = out.len();
            }
            out += &operand;
        }
    }

    fn operand(&mut self, rest: &mut &str, depth: usize) -> std::result::Result<String, String> {
        *rest = rest.trim_start();
        let text = *rest;
        if depth > DEEPEST {
            Err("is nested too deeply".into())
        } else if let Some(after) = text.strip_prefix(['-', '+']) {
            *rest = after;
            let operand = self.operand(rest, depth + 1)?;
            Ok(if text.starts_with('-') { format!("-{operand}") } else { operand })
        } else if text.starts_with('(') {
            match &self.arguments(rest, depth)?[..] {
                [inner] => Ok(format!("({inner})")),
                _ => Err("has brackets that hold no one value".into()),
            }
        } else if text.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            let number;
            (number, *rest) = text.split_at(number_length(text));
            let number = numerals::read(number).map_err(|error| format!("cannot be read: {}", error.message()))?;
            Ok(if number.decimal_places().is_some() { numerals::written(&number) } else { format!("({number})") })
        } else if let Some((name, after)) = enclosed_name(text) {
            *rest = after;
            self.variable(name)
        } else {
            let name;
            (name, *rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
            *rest = rest.trim_start();
            match name {
                "" => Err(format!("has no value where `{}` stands", shortened(text, 10))),
                _ if rest.starts_with('(') => {
                    let arguments = self.arguments(rest, depth)?;
                    let call = self.call(&name.to_lowercase(), &arguments)?;
                    // `pow(a, b)**c` is a power of a power.
                    let is_a_base = ["**", "^"].iter().any(|sign| rest.trim_start().starts_with(sign));
                    Ok(if is_a_base { format!("({call})") } else { call })
                }
                _ => self.variable(name),
            }
        }
    }

    fn variable(&self, name: &str) -> std::result::Result<String, String> {
        match (self.names.iter().rfind(|(theirs, _)| theirs == name), name) {
            (Some((_, ours)), _) => Ok(ours.clone()),
            (None, "pi" | "PI" | "M_PI") => Ok("pi".into()),
            (None, "e" | "M_E") => Ok("exp(1)".into()),
            _ => Err(format!("uses `{name}`, which has no range")),
        }
    }

    /// Reads from an opening bracket to its partner.
    fn arguments(&mut self, rest: &mut &str, depth: usize) -> std::result::Result<Vec<String>, String> {
        let mut arguments = Vec::new();
        *rest = rest[1..].trim_start();
        while !rest.starts_with(')') {
            arguments.push(self.expression(rest, depth + 1)?);
            match rest.strip_prefix(',') {
                Some(after) => *rest = after,
                None if rest.starts_with(')') => {}
                None => return Err(format!("cannot be read from `{}` on", shortened(rest, 20))),
            }
        }
        *rest = &rest[1..];
        Ok(arguments)
    }

    fn call(&mut self, name: &str, arguments: &[String]) -> std::result::Result<String, String> {
        const LONGEST: usize = 5_000;
        let name = match (name, self.dialect, arguments.len()) {
            ("log", Dialect::Moodle, 1) => "ln",
            ("log", Dialect::Canvas, 1) => "log10",
            _ => name,
        };
        if SPREAD.contains(&name) {
            return Ok(format!("{name}([{}])", arguments.join(", ")));
        } else if arguments.iter().any(|argument| argument.len() > LONGEST) {
            return Err("is too long".into());
        }
        let fits =
            |(names, count, ..): &&Call| names.split(' ').any(|known| known == name) && *count == arguments.len();
        let (_, _, translation, guard) =
            CALLS.iter().find(fits).ok_or_else(|| format!("uses `{name}`, which has no counterpart here"))?;
        if !guard.is_empty() {
            self.guards.push(filled(guard, arguments));
        }
        Ok(filled(translation, arguments))
    }
}

/// A name in braces or square brackets, and what follows it.
fn enclosed_name(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('{').and_then(|rest| rest.split_once('}')).or_else(|| text.strip_prefix('[')?.split_once(']'))
}
