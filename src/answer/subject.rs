//! The name that may stand before a value: the `x` of `x = 3`, or the `f'(x)` of `f'(x) = 6x`.
//! Anything else on the left of `=` is mathematics, and is never thrown away.

use super::brackets::{split, unbracketed};
use super::expected::Expected;
use super::lexer::is_function;
use super::unclear::{Read, Unclear};
use crate::algebra::print::{GREEK, latex_name};

#[derive(Debug, PartialEq)]
pub struct Subject<'a> {
    /// The `f` of `f'(x)`, or the `y` of `dy/dx`.
    head: &'a str,
    derivatives: usize,
    is_inverse: bool,
    argument: Option<&'a str>,
}

/// The subject of a text and its value, if it starts with one.
pub fn parted(text: &str) -> Option<(&str, &str)> {
    // `P(X = 2) = 0.3` has a sign inside its name.
    let after_event = if text.starts_with("P(") { text.rfind(") =").map(|at| at + 2) } else { None };
    let (name, value) = text.split_at(after_event.or_else(|| text.find(['=', '≈']))?);
    let value = value.strip_prefix(['=', '≈'])?;
    (name.is_empty() || Subject::read(name).is_some()).then_some((name.trim(), value.trim()))
}

/// Without a leading `x =` or `=`.
pub fn removed<'a>(text: &'a str, expected: &Expected) -> Read<&'a str> {
    match parted(text) {
        Some((name, value)) if name.is_empty() || is_expected(name, expected)? => Ok(value),
        _ => Ok(text),
    }
}

/// Whether a text is a name for the answer. The name of something else is unclear.
pub fn is_expected(name: &str, expected: &Expected) -> Read<bool> {
    let Some(subject) = Subject::read(name) else { return Ok(false) };
    if expected.subjects.iter().any(|own| Subject::read(own).is_some_and(|own| own.is_same_as(&subject))) {
        return Ok(true);
    }
    let is_word = subject.head.len() > 3 && !GREEK.contains(&subject.head) && !is_measure(subject.head);
    let is_variable = |name: &str| expected.variables.iter().any(|own| own.eq_ignore_ascii_case(name));
    let is_plain = subject.derivatives == 0 && !subject.is_inverse;
    let has_only_variables = subject.head.chars().all(|letter| expected.has_variable(&letter.to_string()));
    let is_mathematics = match subject.argument {
        _ if !is_plain => false,
        // `f(x) = 0` asks for a number, and does not give one.
        Some(argument) if expected.variables.is_empty() => {
            argument.len() == 1 && argument.starts_with(char::is_lowercase)
        }
        Some(_) => has_only_variables,
        None => {
            has_only_variables
                || expected.has_variable(subject.head)
                || (is_variable(subject.head) && subject.head.starts_with(char::is_lowercase))
        }
    };
    match expected.subjects.is_empty() || is_word {
        _ if is_mathematics => Ok(false),
        true => Ok(true),
        false => Err(Unclear::OtherSubject(name.trim().into())),
    }
}

/// The names in `(x, y)`.
pub fn tuple(text: &str) -> Option<Vec<&str>> {
    let names = split(unbracketed(text.trim())?, &[",", ";"]);
    (names.len() > 1 && names.iter().all(|name| Subject::read(name).is_some())).then_some(names)
}

/// Named items in the order of the key's names, or else of the alphabet: `y = 4, x = 2` is `(2, 4)`.
pub fn in_order<T>(names: &[&str], items: Vec<T>, expected: &Expected) -> Read<Vec<T>> {
    let names = Vec::from_iter(names.iter().map(|name| name.to_lowercase()));
    let mut order = Vec::from_iter(expected.subjects.iter().map(|name| name.to_lowercase()));
    if order.len() < 2 {
        if names.is_sorted() {
            return Ok(items);
        }
        order = names.clone();
        order.sort();
        let follows = |pair: &[String]| {
            pair[0].len() == pair[1].len()
                && pair[0].bytes().map(u32::from).sum::<u32>() + 1 == pair[1].bytes().map(u32::from).sum::<u32>()
        };
        if !order.windows(2).all(follows) {
            return Err(Unclear::NamedOutOfOrder);
        }
    }
    let places: Vec<usize> = names.iter().filter_map(|name| order.iter().position(|own| own == name)).collect();
    let has_repeat = (1..places.len()).any(|index| places[..index].contains(&places[index]));
    if places.len() != items.len() || has_repeat {
        return Err(Unclear::NamedOutOfOrder);
    }
    let mut placed = Vec::from_iter(places.into_iter().zip(items));
    placed.sort_by_key(|(place, _)| *place);
    Ok(placed.into_iter().map(|(_, item)| item).collect())
}

fn is_name(text: &str) -> bool {
    let is_letters = |word: &str| word.chars().all(char::is_alphabetic);
    let stem = text.split(|c: char| c == '_' || c.is_ascii_digit()).next().unwrap_or_default().trim_end();
    let is_phrase =
        text.contains(' ') && text.split(' ').all(|word| word.len() > 1 && is_letters(word) && !is_function(word));
    let is_product = stem.len() == 2 && stem.chars().all(|c| c.is_ascii_lowercase()) && !GREEK.contains(&stem);
    let is_call = ["sin", "cos", "tan", "log", "sqrt"]
        .iter()
        .any(|name| stem.starts_with(name) && stem.len() <= name.len() + 1 && stem != "cost");
    let is_simple = !stem.is_empty()
        && is_letters(stem)
        && text[stem.len()..].trim_start().chars().all(|c| c.is_alphanumeric() || c == '_');
    is_phrase
        || (is_simple
            && !is_product
            && !is_call
            && stem != "pi"
            && (!is_function(stem) || ["min", "max", "gcd", "lcm", "minimum", "maximum", "root"].contains(&stem)))
}

/// A measure in a figure: `m∠ABC`, `angle 2`, `arc AB` or `sin A`.
fn is_measure(text: &str) -> bool {
    let after = |starts: &[&str], text| starts.iter().find_map(|start| str::strip_prefix(text, start)).map(str::trim);
    let is_label = |label: &str| {
        (1..=3).contains(&label.len()) && label.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
    };
    let is_corner = |label: &str| label == "theta" || (is_label(label) && label.chars().all(char::is_alphabetic));
    let label = after(&["∠", "<", "angle", "Angle", "arc", "Arc"], text.trim_start_matches(['m', ' ']));
    let corner = after(&["sin", "cos", "tan", "csc", "sec", "cot"], text);
    label.is_some_and(is_label) || corner.is_some_and(|corner| is_corner(corner.trim_matches(['(', ')', ' '])))
}

impl<'a> Subject<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        let text = text.trim();
        if text.len() > 60 {
            return None;
        } else if let Some(derivative) = Self::leibniz(text) {
            return Some(derivative);
        } else if is_measure(text) {
            return Some(Self { head: text, derivatives: 0, is_inverse: false, argument: None });
        }
        let inverse = ["^-1", "^(-1)", "^{-1}"].into_iter().find_map(|raised| text.split_once(raised));
        // `(f + g)(x)` has a bracket for its head.
        let is_bracketed = text.starts_with("(f") || text.starts_with("(g");
        let head_end = if is_bracketed { text.find(")(").map(|at| at + 1) } else { None };
        let (head, rest) =
            inverse.unwrap_or_else(|| text.split_at(head_end.or(text.find(['\'', '('])).unwrap_or(text.len())));
        let head = head.trim();
        let after = rest.trim_start_matches('\'');
        let argument = if after.is_empty() { None } else { Some(unbracketed(after.trim())?) };
        let is_function_letter = ["f", "g", "h", "P", "Pr"].contains(&head) || head_end.is_some();
        let is_plain = |argument: &str| {
            is_function_letter
                || (argument != head
                    && argument.trim_start_matches('-').chars().all(|c| c.is_alphanumeric() || " ,._".contains(c)))
        };
        let is_subject = (head_end.is_some() || is_name(head))
            && argument.is_none_or(is_plain)
            && (inverse.is_none() || is_function_letter);
        is_subject.then_some(Self {
            head,
            derivatives: rest.len() - after.len(),
            is_inverse: inverse.is_some(),
            argument,
        })
    }

    /// `dy/dx` or `d^2y/dx^2`.
    fn leibniz(text: &'a str) -> Option<Self> {
        let is_noise = |c: char| "(){} ^".contains(c);
        let (top, bottom) = text.split_once('/')?;
        let top = top.trim_matches(is_noise).strip_prefix('d')?;
        let head = top.trim_start_matches(|c: char| is_noise(c) || c.is_ascii_digit());
        let variable = bottom.trim_matches(|c: char| is_noise(c) || c.is_ascii_digit()).strip_prefix('d')?.trim();
        let derivatives = top.chars().find_map(|c| c.to_digit(10)).unwrap_or(1) as usize;
        (head.len() == 1 && is_name(head) && is_name(variable)).then_some(Self {
            head,
            derivatives,
            is_inverse: false,
            argument: None,
        })
    }

    /// `y`, `f` and `f(x)` are one function, so `y'`, `dy/dx` and `f'(x)` are one derivative.
    fn is_same_as(&self, other: &Self) -> bool {
        let is_graph = |subject: &Self| {
            subject.head == "y" || subject.argument.is_some_and(|argument| argument.starts_with(char::is_alphabetic))
        };
        // `a(n)` is `a_n`.
        let is_term =
            |call: &Self, term: &Self| term.head.split_once('_') == call.argument.map(|index| (call.head, index));
        let same_head = self.head.eq_ignore_ascii_case(other.head)
            || (self.argument.is_some() && is_term(self, other))
            || (other.argument.is_some() && is_term(other, self))
            || (is_graph(self) && is_graph(other) && [self.head, other.head].contains(&"y"))
            || (self.argument.is_none() && other.head == "f" && is_graph(other));
        let same_argument =
            self.argument.zip(other.argument).is_none_or(|(a, b)| a.replace(' ', "") == b.replace(' ', ""));
        same_head
            && same_argument
            && self.derivatives == other.derivatives
            && (self.is_inverse == other.is_inverse || other.head == "y")
    }
}

/// A subject as LaTeX.
pub fn latex(name: &str) -> String {
    let Some(subject) = Subject::read(name) else { return name.into() };
    let word = |word: &str| match word.len() > 3
        && word.chars().all(|c| c.is_alphabetic() || c == ' ')
        && !GREEK.contains(&word)
    {
        true => format!("\\text{{{word}}}"),
        false if is_name(word) => latex_name(word),
        false => word
            .replace("<=", "\\le ")
            .replace(">=", "\\ge ")
            .replace(|c| "\\$%#&{}^_~".contains(c) && !word.contains(['<', '>']), ""),
    };
    if subject.argument.is_none()
        && let Some((_, bottom)) = name.split_once('/')
    {
        let variable = word(bottom.trim_matches(|c: char| !c.is_alphabetic()).trim_start_matches('d').trim());
        let order = if subject.derivatives > 1 { format!("^{}", subject.derivatives) } else { String::new() };
        return format!("\\frac{{d{order}{}}}{{d{variable}{order}}}", subject.head);
    }
    let inverse = if subject.is_inverse { "^{-1}" } else { "" };
    let argument = subject.argument.map_or(String::new(), |argument| format!("({})", word(argument)));
    format!("{}{inverse}{}{argument}", word(subject.head), "'".repeat(subject.derivatives))
}
