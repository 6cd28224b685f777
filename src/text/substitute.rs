//! Puts values into LaTeX so that the result means what the author meant and reads like a
//! textbook: `x^{23}`, `(-3)^2`, `x^2 - x - 20`.

use super::pieces::{OPEN, Piece, split_tokens};
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::expr::print::{Level, Notation, Printed, escape_latex, typed};

const ONE_ARGUMENT: [&str; 22] = [
    "sqrt",
    "overline",
    "underline",
    "bar",
    "hat",
    "vec",
    "dot",
    "widehat",
    "overrightarrow",
    "boxed",
    "cancel",
    "pmod",
    "mathbf",
    "mathrm",
    "mathit",
    "text",
    "textbf",
    "textit",
    "underbrace",
    "overbrace",
    "phantom",
    "operatorname",
];
const TWO_ARGUMENTS: [&str; 9] =
    ["frac", "dfrac", "tfrac", "cfrac", "binom", "dbinom", "tbinom", "overset", "underset"];
const PRODUCTS: [&str; 10] = ["cdot", "times", "div", "bmod", "oplus", "otimes", "odot", "star", "ast", "diamond"];
const SPACES: [&str; 5] = ["\\,", "\\;", "\\:", "\\!", "~"];

pub fn substitute(latex: &str, pieces: &[Piece]) -> Result<String> {
    let parts: Vec<_> = split_tokens(latex).collect();
    let mut out = String::new();
    for (index, part) in parts.iter().enumerate() {
        let after = match parts.get(index + 1) {
            Some(Err(text)) => text,
            Some(Ok(_)) => "\u{fdd0}",
            None => "",
        };
        match part.map(|index| pieces.get(index)) {
            Ok(Some(piece)) => place(&mut out, piece, after)?,
            Ok(None) => {}
            Err(text) => append(&mut out, text),
        }
    }
    Ok(out)
}

/// Appends without letting letters run on into a command's name.
fn append(out: &mut String, text: &str) {
    if final_command(out).is_some() && text.starts_with(|first: char| first.is_ascii_alphabetic()) {
        out.push(' ');
    }
    out.push_str(text);
}

fn place(out: &mut String, piece: &Piece, after: &str) -> Result<()> {
    let printed = piece.in_maths();
    let is_argument = wants_argument(out);
    let command = if is_argument { final_command(out.trim_end()) } else { enclosing_command(out) };
    let in_text = command.is_some_and(|command| command.starts_with("text") && command != "textcolor");
    let text = match piece {
        Piece::Value(value) if in_text => escape_latex(&typed(value)),
        Piece::Digits(digits) if in_text => escape_latex(digits),
        _ if is_argument && command.is_some_and(|font| font.starts_with("math")) && needs_brackets(&printed, after) => {
            printed.bracketed(Notation::Latex)
        }
        _ if is_argument || command == Some("overline") => printed.text,
        Piece::Value(Value::Number(_) | Value::Formula(_)) | Piece::Formula(_) | Piece::Digits(_) => {
            return place_number(out, printed, after);
        }
        Piece::Value(_) | Piece::Choice { .. } => printed.text,
    };
    let bare = text.len() == 1 && out.ends_with(['^', '_']);
    append(out, &if is_argument && !bare { format!("{{{text}}}") } else { text });
    Ok(())
}

/// Whether a power or a factorial follows that would take only a part of the value.
fn needs_brackets(printed: &Printed, after: &str) -> bool {
    let next = after.trim_start();
    next.starts_with(['^', '!'])
        && !["^\\circ", "^{\\circ"].iter().any(|degrees| next.starts_with(degrees))
        && (printed.level < Level::Atom || printed.is_negative())
}

/// What stands on either side of a value, past thin spaces and braces that print nothing.
fn neighbours<'a>(out: &'a str, after: &'a str) -> (&'a str, &'a str) {
    let mut before = out.trim_end();
    let mut next = after.trim_start();
    if let Some((outer, rest)) = before.strip_suffix('{').zip(next.strip_prefix('}'))
        && !outer.ends_with('\\')
        && (!wants_argument(outer) || final_command(outer).is_some_and(|font| font.starts_with("math")))
    {
        if !wants_argument(outer) {
            before = outer.trim_end();
        }
        next = rest.trim_start();
    }
    while let Some(rest) = SPACES.iter().find_map(|space| before.strip_suffix(space)) {
        before = rest.trim_end();
    }
    while let Some(rest) = SPACES.iter().find_map(|space| next.strip_prefix(space)) {
        next = rest.trim_start();
    }
    (before, next)
}

/// What the LaTeX around a number does to it.
struct Surroundings {
    /// A `+` or `-` straight before it.
    sign: Option<char>,
    /// Where that sign is, if a negative number's own sign merges with it. It does in algebra; in
    /// arithmetic, `3 - (-5)` is the question.
    merging_sign_at: Option<usize>,
    is_subtracted: bool,
    is_divisor: bool,
    follows_factor: bool,
    precedes_factor: bool,
    is_coefficient: bool,
}

impl Surroundings {
    fn between(out: &str, after: &str) -> Self {
        let (before, next) = neighbours(out, after);
        let sign = before.chars().next_back().filter(|last| "+-".contains(*last));
        let is_coefficient = starts_with_variable(after);
        let before_sign = before.strip_suffix(['+', '-']);
        let algebra = before_sign.filter(|terms| has_term(terms) && (is_coefficient || has_variable(terms)));
        Self {
            sign,
            merging_sign_at: algebra.map(str::len),
            is_subtracted: sign == Some('-') || matches!(final_command(before), Some("pm" | "mp")),
            is_divisor: before.ends_with('/') || final_command(before) == Some("div"),
            follows_factor: ends_with_factor(before),
            precedes_factor: starts_with_factor(next),
            is_coefficient,
        }
    }

    /// Whether they would take only a part of a sum or a product.
    fn would_split(&self, printed: &Printed) -> bool {
        match printed.level {
            Level::Condition | Level::Sum => self.is_subtracted || self.follows_factor || self.precedes_factor,
            Level::Product => self.is_divisor && !printed.is_negative(),
            Level::Stacked | Level::Power | Level::Atom => false,
        }
    }
}

fn ends_with_factor(before: &str) -> bool {
    let closes_bars = before.ends_with('|') && before.matches('|').count().is_multiple_of(2);
    let ends_value = before.ends_with(|last: char| last.is_alphanumeric() || ")]*/}".contains(last));
    closes_bars || (ends_value && !ends_with_relation(before))
}

fn starts_with_factor(next: &str) -> bool {
    match next.strip_prefix('\\') {
        Some(rest) => PRODUCTS.iter().chain(&["sqrt", "frac", "pi", "left"]).any(|command| rest.starts_with(command)),
        None => next.starts_with(|first: char| first.is_alphanumeric() || "(*/".contains(first) || first == OPEN),
    }
}

fn place_number(out: &mut String, mut printed: Printed, after: &str) -> Result<()> {
    let around = Surroundings::between(out, after);
    let (_, next) = neighbours(out, after);
    let mut brackets = needs_brackets(&printed, next) || around.would_split(&printed);
    if printed.is_negative() && !brackets {
        if let Some(at) = around.merging_sign_at {
            out.replace_range(at..=at, if around.sign == Some('+') { "-" } else { "+" });
            printed.text.remove(0);
        } else {
            brackets = around.sign.is_some() || around.is_subtracted || around.follows_factor;
        }
    }
    let follows_digit = out.ends_with(|last: char| last.is_ascii_digit() || last == '.');
    match printed.text.as_str() {
        _ if brackets => append(out, &printed.bracketed(Notation::Latex)),
        "1" if around.is_coefficient && !follows_digit && !out.ends_with('$') => {}
        text if follows_digit && text.starts_with("\\frac") => {
            return Err(error!("a fraction straight after a digit could be a mixed number or a product")
                .hint("write `\\cdot` between them, or print their sum with the filter `mixed`"));
        }
        // Digits may run on into one number, but 2 and 3√5 are not 23√5.
        text if follows_digit
            && text.starts_with(|c: char| c.is_ascii_digit())
            && text.contains(char::is_alphabetic) =>
        {
            out.extend([" \\cdot ", text])
        }
        "-1" if around.is_coefficient => out.push('-'),
        text => append(out, text),
    }
    Ok(())
}

/// Whether a variable follows directly. The letters that are usually units do not count.
fn starts_with_variable(text: &str) -> bool {
    let letters = &text[..text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len())];
    match letters.len() {
        0 => text.starts_with("\\sqrt") || text.starts_with("\\pi"),
        1 => "abcijknpqrtuvwxyz".contains(letters),
        _ => letters.chars().all(|letter| "abxyz".contains(letter)),
    }
}

/// Whether something stands before an operator, which makes it no mere sign.
fn has_term(before: &str) -> bool {
    let before = before.trim_end();
    before.ends_with(|last: char| last.is_alphanumeric() || ")]}|!".contains(last))
        && !ends_with_relation(before)
        && !final_command(before).is_some_and(|command| PRODUCTS.contains(&command))
}

/// Whether a letter that is no command's name stands on this side of the last relation.
fn has_variable(before: &str) -> bool {
    let side = before.rsplit(['=', '<', '>', ',']).next().unwrap_or(before);
    let mut pieces = side.split('\\');
    let first = pieces.next().unwrap_or_default();
    let after_commands = pieces
        .filter(|piece| !piece.starts_with("text"))
        .map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_alphabetic()));
    std::iter::once(first).chain(after_commands).any(|piece| piece.contains(|c: char| c.is_ascii_alphabetic()))
}

/// Whether it ends with a command or text after which a number starts afresh, such as `\le`.
fn ends_with_relation(before: &str) -> bool {
    let factors = ["pi", "sin", "cos", "tan", "log", "ln", "alpha", "beta", "theta"];
    match final_command(before) {
        Some(command) => !PRODUCTS.contains(&command) && !factors.contains(&command),
        None => before_group(before)
            .and_then(final_command)
            .is_some_and(|command| command.starts_with("text") || command == "begin"),
    }
}

fn final_command(text: &str) -> Option<&str> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    (stem.len() < text.len() && stem.ends_with('\\') && !stem.ends_with("\\\\")).then(|| &text[stem.len()..])
}

/// What stands before the innermost brace that is still open.
fn before_open_brace(text: &str) -> Option<&str> {
    let mut depth = 0;
    for (at, brace) in text.rmatch_indices(['{', '}']).filter(|(at, _)| !text[..*at].ends_with('\\')) {
        depth += if brace == "}" { 1 } else { -1 };
        if depth < 0 {
            return Some(text[..at].trim_end());
        }
    }
    None
}

/// What stands before the `{…}` that ends the text.
fn before_group(text: &str) -> Option<&str> {
    before_open_brace(text.strip_suffix('}')?)
}

fn enclosing_command(text: &str) -> Option<&str> {
    final_command(before_open_brace(text)?)
}

fn wants_argument(text: &str) -> bool {
    let text = text.trim_end();
    let takes_two = |before: &str| final_command(before).is_some_and(|command| TWO_ARGUMENTS.contains(&command));
    let root = text
        .strip_suffix(']')
        .and_then(|text| text.rsplit_once('['))
        .is_some_and(|(before, _)| final_command(before) == Some("sqrt"));
    let after_digit = text.strip_suffix(|last: char| last.is_ascii_digit()).is_some_and(takes_two);
    (text.ends_with(['^', '_']) && !text.ends_with("\\_"))
        || root
        || after_digit
        || takes_two(text)
        || before_group(text).is_some_and(takes_two)
        || final_command(text).is_some_and(|command| ONE_ARGUMENT.contains(&command))
}
