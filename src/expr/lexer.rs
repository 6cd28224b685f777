//! Cuts an expression into tokens.

use std::ops::Range;

use crate::base::diagnostic::{Diagnostic, Place, Result, error};

#[derive(Clone, Debug, PartialEq)]
pub enum Token<'a> {
    Number(&'a str),
    Text(String),
    Name(&'a str),
    /// Punctuation or a keyword.
    Symbol(&'static str),
    End,
}

const KEYWORDS: [&str; 9] = ["and", "or", "not", "if", "else", "for", "in", "true", "false"];
const PUNCTUATION: [&str; 20] =
    ["..", "//", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "^", "(", ")", "[", "]", ",", "."];
const LONGEST_NUMBER: usize = 100_000;

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && word.chars().all(is_name_char)
        && !is_keyword(word)
}

/// Whether a name may stand for itself: `x`, `x1`, `a_n` or a Greek letter's name.
pub fn is_letter(name: &str) -> bool {
    let stem = name.split(|c: char| c == '_' || c.is_ascii_digit()).next().unwrap_or(name);
    stem.len() == 1 || crate::algebra::print::GREEK.contains(&stem)
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn tokens<'a>(text: &'a str, place: &Place) -> Result<Vec<(Token<'a>, Range<usize>)>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let (token, len) =
            token(rest, first).map_err(|error| error.at(&place.within(start..start + first.len_utf8())))?;
        tokens.push((token, start..start + len));
        rest = rest[len..].trim_start();
    }
    let end = text.trim_end().len();
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

fn token(rest: &str, first: char) -> Result<(Token<'_>, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(rest);
    let len = match rest[whole..].strip_prefix('.').map(digits) {
        Some(places @ 1..) => whole + 1 + places,
        _ => whole,
    };
    if len > LONGEST_NUMBER {
        Err(error!("this number has more than {LONGEST_NUMBER} digits").hint("use a smaller number"))
    } else if len > 0 {
        Ok((Token::Number(&rest[..len]), len))
    } else if is_name_char(first) {
        let word = rest.split(|c| !is_name_char(c)).next().unwrap_or(rest);
        let keyword = KEYWORDS.iter().find(|keyword| **keyword == word);
        Ok((keyword.map_or(Token::Name(word), |keyword| Token::Symbol(keyword)), word.len()))
    } else if first == '\'' || first == '"' {
        text(rest, first)
    } else if rest.starts_with("**") {
        Err(stray(rest, first))
    } else {
        let symbol = PUNCTUATION.iter().find(|symbol| rest.starts_with(**symbol));
        symbol.map(|symbol| (Token::Symbol(symbol), symbol.len())).ok_or_else(|| stray(rest, first))
    }
}

/// A backslash escapes only a quote or itself, so LaTeX such as `'\times'` stays as typed.
fn text(rest: &str, quote: char) -> Result<(Token<'_>, usize)> {
    let mut text = String::new();
    let mut chars = rest.char_indices().skip(1).peekable();
    while let Some((index, c)) = chars.next() {
        match c {
            _ if c == quote => return Ok((Token::Text(text), index + 1)),
            '\\' => text.push(chars.next_if(|(_, next)| [quote, '\\'].contains(next)).map_or(c, |(_, next)| next)),
            _ => text.push(c),
        }
    }
    Err(error!("this text has no closing quote").hint(format!("end it with {quote}")))
}

fn stray(rest: &str, first: char) -> Diagnostic {
    let hint = match first {
        '*' => return error!("`**` is not an operator").hint("write a power with `^`, as in `2 ^ n`"),
        '=' => "compare with `==`",
        '&' => "write `and`",
        '|' => "write `or`, or `abs(x)` for an absolute value",
        '!' => "write `not x`, or `factorial(n)`",
        '{' if rest.starts_with("{{") => "an expression needs no `{{ }}`: write the name by itself",
        '{' | '}' => "write a list as `[1, 2]` and a set as `set([1, 2])`",
        '$' | '\\' => "this is an expression, not LaTeX: write it like `sqrt(2) / 3`",
        '×' | '·' => "multiply with `*`",
        '÷' => "divide with `/`",
        '−' | '–' | '—' => "subtract with a plain `-`",
        '≤' | '≥' | '≠' => "write `<=`, `>=` or `!=`",
        '‘' | '’' | '“' | '”' => "put text in straight quotes, as in 'red'",
        ':' => "take a part of a list with `slice(xs, from, to)`",
        _ => "names use the letters a to z, digits and `_`; text goes in quotes",
    };
    error!("`{first}` has no meaning in an expression").hint(hint)
}
