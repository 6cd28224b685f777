//! Cuts a typed number or formula into tokens.

use super::brackets::{first_bracket, split};
use super::digits::{Joints, digits, number};
use super::expected::Expected;
use super::unclear::{Read, Unclear};
use crate::algebra::print::GREEK;
use crate::algebra::{Constant, Formula, Function, Node, Numeral};
use crate::number::{Decimal, Rational};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(Formula),
    Variable(Formula),
    Constant(Constant),
    Function(Callee),
    /// The letter of `8C3` or `8P3`.
    Between(Callee),
    /// "squared" or "cubed".
    Raised(i64),
    Symbol(char),
}

/// What students may call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callee {
    Own(Function),
    Root(i64),
    Arrangements,
    Cis,
}

const CHOOSE: Callee = Callee::Own(Function::Binomial);

/// Names other than a function's own.
const OTHER_NAMES: [(&str, Callee); 16] = [
    ("minimum", Callee::Own(Function::Min)),
    ("maximum", Callee::Own(Function::Max)),
    ("ceiling", Callee::Own(Function::Ceil)),
    ("arcsin", Callee::Own(Function::Asin)),
    ("arccos", Callee::Own(Function::Acos)),
    ("arctan", Callee::Own(Function::Atan)),
    ("cosec", Callee::Own(Function::Csc)),
    ("sgn", Callee::Own(Function::Sign)),
    ("binom", CHOOSE),
    ("comb", CHOOSE),
    ("ncr", CHOOSE),
    ("npr", Callee::Arrangements),
    ("perm", Callee::Arrangements),
    ("cbrt", Callee::Root(3)),
    ("fourthroot", Callee::Root(4)),
    ("cis", Callee::Cis),
];
const CONSTANTS: [(&str, Constant); 5] = [
    ("infinity", Constant::Infinity),
    ("inf", Constant::Infinity),
    ("pi", Constant::Pi),
    ("e", Constant::E),
    ("i", Constant::I),
];
const OPERATIONS: [(&str, Token); 18] = [
    ("multiplied by", Token::Symbol('*')),
    ("multiply by", Token::Symbol('*')),
    ("times", Token::Symbol('*')),
    ("divided by", Token::Symbol('/')),
    ("divide by", Token::Symbol('/')),
    ("plus", Token::Symbol('+')),
    ("minus", Token::Symbol('-')),
    ("raised to the power of", Token::Symbol('^')),
    ("raised to the power", Token::Symbol('^')),
    ("raised to", Token::Symbol('^')),
    ("power", Token::Symbol('^')),
    ("degrees", Token::Symbol('°')),
    ("deg", Token::Symbol('°')),
    ("to the power of", Token::Symbol('^')),
    ("to the power", Token::Symbol('^')),
    ("squared", Token::Raised(2)),
    ("cubed", Token::Raised(3)),
    ("choose", Token::Between(CHOOSE)),
];
const MOST_TOKENS: usize = 600;

impl Callee {
    pub fn takes_several(self) -> bool {
        match self {
            Self::Own(function) => *function.arity().end() > 1,
            other => other == Self::Arrangements,
        }
    }
}

fn callees() -> impl Iterator<Item = (&'static str, Callee)> {
    Function::all().map(|function| (function.name(), Callee::Own(function))).chain(OTHER_NAMES)
}

pub fn is_function(name: &str) -> bool {
    callees().any(|(own, _)| own == name)
}

pub fn tokens(text: &str, expected: &Expected) -> Read<Vec<Token>> {
    let mut tokens = Vec::new();
    // For each open bracket, whether it holds a function's arguments, where commas separate.
    let mut open: Vec<bool> = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let (token, len) = if first.is_ascii_digit() || (first == '.' && digits(&rest[1..]) > 0) {
            if is_base(before, rest) {
                tokens.push(Token::Symbol('_'));
            }
            let spaces = !matches!(tokens.last(), Some(Token::Symbol('^' | '_')));
            let (value, style, len) = number(rest, Joints { commas: !open.contains(&true), spaces }, expected)?;
            (Token::Number(Node::Numeral(value, style).into()), len)
        } else if first.is_alphabetic() {
            word(before, rest, expected)?
        } else if "+-*/^_!%°()[]{}|,;".contains(first) {
            match first {
                '(' | '[' | '{' => open.push(commas_separate(tokens.last(), rest, expected.decimal)),
                ')' | ']' | '}' => drop(open.pop()),
                _ => {}
            }
            (Token::Symbol(first), first.len_utf8())
        } else {
            return Err(Unclear::MisplacedText(first.to_string().into()));
        };
        tokens.push(token);
        rest = rest[len..].trim_start();
        if tokens.len() > MOST_TOKENS {
            return Err(Unclear::TooLongToWorkOut);
        }
    }
    Ok(tokens)
}

/// The 2 of `log2(32)`.
fn is_base(before: &str, text: &str) -> bool {
    before.ends_with("log") && text[digits(text)..].starts_with('(')
}

/// In `log(1,000)`, in `min(2,5; 3)`, and beside a decimal comma in `log(2,5)` or `min(x, 2,5)`, the comma is the number's own.
fn commas_separate(last: Option<&Token>, bracket: &str, decimal: Decimal) -> bool {
    let Some(Token::Function(callee) | Token::Between(callee)) = last else { return false };
    let inner = first_bracket(bracket);
    let is_own = *callee == Callee::Own(Function::Log) && (decimal == Decimal::Comma || inner.contains(",000"));
    let is_spaced = decimal == Decimal::Comma && inner.contains(", ");
    callee.takes_several() && !is_own && !is_spaced && split(inner, &[";"]).len() == 1
}

fn starts(text: &str, name: &str) -> bool {
    text.as_bytes().get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
}

/// A function, a constant or one variable: `2WR` is three factors.
fn word(before: &str, text: &str, expected: &Expected) -> Read<(Token, usize)> {
    let longest = |fits: &dyn Fn(&String) -> Option<usize>| {
        expected.variables.iter().filter_map(|name| Some((name, fits(name)?))).max_by_key(|(_, len)| *len)
    };
    let exactly = |name: &String| {
        let (stem, index) = name.split_at(name.find(|c: char| c == '_' || c.is_ascii_digit()).unwrap_or(name.len()));
        let index = index.trim_start_matches('_');
        let after = text.strip_prefix(stem)?;
        let after = if index.is_empty() { after } else { after.trim_start_matches([' ', '_']).strip_prefix(index)? };
        Some(text.len() - after.len())
    };
    let variable = longest(&exactly).or_else(|| longest(&|name| starts(text, name).then_some(name.len())));
    // With `l` and `n` as variables, `ln` is their product.
    let is_product = text.starts_with("ln") && expected.has_variable("l") && expected.has_variable("n");
    let known = if is_product { None } else { known(before, text) };
    match (known, variable) {
        (Some(known), variable) if variable.is_none_or(|(_, len)| len < known.1) => Ok(known),
        (_, Some((name, len))) => Ok((Token::Variable(Formula::variable(name)), len)),
        // With no x among the variables, these are products too.
        _ if ["x (", "x(", "x -", "X (", "X -"].iter().any(|times| text.starts_with(times))
            && is_after_spaced_operand(before) =>
        {
            Ok((Token::Symbol('*'), 1))
        }
        _ => {
            let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(text);
            Err(Unclear::MisplacedText(word.into()))
        }
    }
}

fn is_after_spaced_operand(before: &str) -> bool {
    before.strip_suffix(' ').is_some_and(|operand| operand.ends_with(|last: char| last.is_ascii_digit() || last == ')'))
}

/// What a text starts with, unless a variable hides it.
fn known(before: &str, text: &str) -> Option<(Token, usize)> {
    let is_word = |words: &str| starts(text, words) && !text[words.len()..].starts_with(char::is_alphabetic);
    if let Some((words, token)) = OPERATIONS.iter().find(|(words, _)| is_word(words)) {
        return Some((token.clone(), words.len()));
    } else if let Some((name, callee)) =
        callees().filter(|(name, _)| starts(text, name)).max_by_key(|(name, _)| name.len())
    {
        return Some((Token::Function(callee), name.len()));
    }
    let is_constant = |name: &str| if name.len() == 1 { text.starts_with(name) } else { starts(text, name) };
    if let Some((name, constant)) = CONSTANTS.into_iter().find(|(name, _)| is_constant(name)) {
        return Some((Token::Constant(constant), name.len()));
    }
    let is_operand_end = |c: char| c.is_ascii_digit() || ")}!".contains(c);
    let follows_operand = before.trim_end().ends_with(is_operand_end);
    let after = text.get(1..)?.trim_start();
    let precedes_number = after.trim_start_matches(['_', '.']).starts_with(|c: char| c.is_ascii_digit());
    let callee = match text.chars().next()? {
        'x' | 'X' if follows_operand && precedes_number && !after.starts_with('_') => {
            return Some((Token::Symbol('*'), 1));
        }
        'C' | 'c' => CHOOSE,
        'P' | 'p' => Callee::Arrangements,
        _ => return None,
    };
    let has_two_arguments = after.starts_with('(') && split(first_bracket(after), &[",", ";"]).len() == 2;
    if has_two_arguments {
        Some((Token::Function(callee), 1))
    } else {
        (follows_operand && precedes_number && !after.starts_with('.')).then_some((Token::Between(callee), 1))
    }
}

/// The letters of a key that are no function, constant or operation, each once.
pub fn letters(text: &str) -> Vec<String> {
    let mut letters = indexmap::IndexSet::new();
    let mut at = 0;
    while let Some(start) = text[at..].find(char::is_alphabetic) {
        let (before, rest) = text.split_at(at + start);
        let is_exponent = rest.starts_with('E')
            && before.ends_with(|c: char| c.is_ascii_digit())
            && digits(rest[1..].trim_start_matches(['+', '-'])) > 0;
        let first = rest.chars().next().map_or(0, char::len_utf8);
        let mut len = GREEK.iter().find(|name| rest.starts_with(**name)).map_or(first, |name| name.len());
        let known = known(before, rest).map(|(_, own)| own).filter(|own| *own >= len).or(is_exponent.then_some(1));
        if known.is_none() {
            if let Some(index) = rest[len..].strip_prefix('_') {
                len += 1 + digits(index).max(usize::from(index.starts_with(|c: char| c.is_ascii_alphabetic())));
            }
            letters.insert(rest[..len].trim_end_matches('_').to_owned());
        }
        at += start + known.unwrap_or(len);
    }
    letters.into_iter().collect()
}

/// A number that was typed with `%` after it.
pub fn percent(number: &Rational) -> Formula {
    Node::Numeral(number * &Rational::power_of_ten(-2), Numeral::Percent).into()
}
