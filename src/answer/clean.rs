//! Turns Unicode and LaTeX into the plain typing that the readers know.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::expected::{Expected, Type};
use super::latex::{self, DEEPEST};
use super::replace::replaced;
use super::unclear::{Read, Unclear};
use crate::algebra::print::GREEK;

const SPELLED_SIGNS: [(&str, &str); 5] = [("**", "^"), ("+/-", "±"), ("+/ -", "±"), ("==", "="), ("=/=", "!=")];
/// In the order of `GREEK`.
const GREEK_LETTERS: &str = "αβγδεθλμπρστφχψω";

/// Without the spaces around it, or the apostrophe that keeps a spreadsheet from calculating.
pub fn trimmed(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
    text.strip_prefix('\'')
        .filter(|rest| rest.starts_with(['-', '+', '=', '@']) && !(rest.len() > 1 && rest.ends_with('\'')))
        .unwrap_or(text)
}

/// A dash or a ruled line is no answer either, unless it could be the answer's text.
pub fn is_blank(text: &str, expected: &Expected) -> bool {
    text.is_empty() || (expected.kind != Type::Text && text.chars().all(|c| "-–—_ ".contains(c)))
}

pub fn plain(text: &str) -> Read<String> {
    let nesting = text.chars().scan(0usize, |depth, c| {
        *depth = (*depth + usize::from("([{".contains(c))).saturating_sub(usize::from(")]}".contains(c)));
        Some(*depth)
    });
    if nesting.max() > Some(DEEPEST) {
        return Err(Unclear::TooManyBrackets);
    }
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if text.split_once('·').is_some_and(|(units, places)| is_digits(units.trim_start_matches('-')) && is_digits(places))
    {
        return Err(Unclear::PointOrProduct);
    }
    let text = unframed(text);
    let text = if text.is_ascii() { Cow::from(text) } else { from_unicode(text).into() };
    let dollars = text.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')).map(|inner| inner.trim_matches('$'));
    let text = replaced(latex::plain(dollars.unwrap_or(&text))?, &SPELLED_SIGNS);
    let text = if text.is_ascii() { text.into_owned() } else { with_repeating_blocks(&text) };
    let text = if text.contains('_') { with_bare_subscripts(&text) } else { text };
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(&text).trim_end().to_owned())
}

/// The words of "I think the final answer is:", "it's" and their kin.
const OPENING_WORDS: &str = "the my final correct right i think got get so therefore answer answers ans number value result \
    solution solutions it its it's it’s that that's this is are equals";
/// So many of those come first, and open nothing alone.
const LEADING_WORDS: usize = 6;

/// Without "The answer is" before it, or the stars that make it bold.
pub fn unframed(text: &str) -> &str {
    let mut rest = text.strip_suffix(" is the answer").unwrap_or(text);
    let mut is_opened = rest.len() < text.len();
    while rest.starts_with(char::is_alphabetic) {
        let (word, after) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic() && !"'’".contains(c)).unwrap_or(rest.len()));
        let Some(index) = OPENING_WORDS.split(' ').position(|own| own.eq_ignore_ascii_case(word)) else { break };
        // In "the answer is i", that is no pronoun.
        if word.len() == 1 && is_opened {
            break;
        }
        is_opened |= index >= LEADING_WORDS;
        let after = if *word == *"value" { after.strip_prefix(" of").unwrap_or(after) } else { after };
        rest = after.strip_prefix(". ").unwrap_or(after).trim_start_matches([' ', ':', ',']);
    }
    // In `it + 1`, the letters are variables.
    let is_operand = (rest.starts_with(['+', '*', '/', '^']) && !rest.starts_with("**") && !rest.starts_with("+-"))
        || rest.starts_with("- ");
    let text = if is_opened && !rest.is_empty() && !is_operand { rest } else { text };
    text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(text)
}

/// `a_{1}` is `a_1`.
fn with_bare_subscripts(text: &str) -> String {
    let mut pieces = text.split("_{");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |out, piece| match piece.split_once('}') {
        Some((name, rest)) if name.trim().chars().all(char::is_alphanumeric) => format!("{out}_{} {rest}", name.trim()),
        _ => format!("{out}_{{{piece}"),
    })
}

/// Digits under a bar, or between two dots, repeat: 0.16̅ is `0.1(6)`.
fn with_repeating_blocks(text: &str) -> String {
    const MARKS: [char; 3] = ['\u{304}', '\u{305}', '\u{307}'];
    let Some((before, after)) = text.split_once(MARKS) else { return text.into() };
    let run = after.find(|c: char| !c.is_ascii_digit() && !MARKS.contains(&c)).unwrap_or(after.len());
    let is_decimal = before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(['.', ',']);
    if !is_decimal || before.ends_with(['.', ',']) || after[..run].ends_with(|c: char| c.is_ascii_digit()) {
        return text.into();
    }
    let (fixed, first) = before.split_at(before.len() - 1);
    format!("{fixed}({first}{}){}", after[..run].replace(MARKS, ""), &after[run..])
}

/// An Arabic, Persian, Devanagari, Bengali or Thai digit.
fn digit(c: char) -> Option<char> {
    let zeros = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];
    zeros.into_iter().find_map(|zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
}

fn from_unicode(text: &str) -> String {
    let raised = |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿˣ".contains(c);
    let lowered = |c: char| matches!(c, '₀'..='₉' | 'ₙ');
    let mut out = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if raised(c) {
            let exponent: String =
                std::iter::once(c).chain(std::iter::from_fn(|| chars.next_if(|next| raised(*next)))).nfkc().collect();
            out.push_str(&match chars.peek().copied() {
                Some('⁄' | '/') if out.is_empty() || chars.clone().nth(1).is_some_and(lowered) => {
                    format!(" {exponent}")
                }
                // A raised minus before a number is its sign.
                _ if out.is_empty() && c == '⁻' && exponent.chars().count() == 1 => exponent,
                _ => format!("^({exponent})"),
            });
        } else if lowered(c) {
            let digits: String =
                std::iter::once(c).chain(std::iter::from_fn(|| chars.next_if(|next| lowered(*next)))).collect();
            out.push_str(&if out.ends_with(['⁄', '/']) { digits } else { format!("_{{{digits}}}") });
        } else if matches!(c, '¼'..='¾' | '⅐'..='⅞') {
            let is_factor = !out.trim_end().ends_with(|last: char| last.is_ascii_digit())
                && chars.peek().is_some_and(|next| next.is_alphabetic() || "√(".contains(*next));
            let fraction = c.to_string().nfkc().to_string();
            out.push_str(&if is_factor { format!("({fraction})") } else { format!(" {fraction}") });
        } else {
            out.push(if c == 'º' { '°' } else { digit(c).unwrap_or(c) });
        }
    }
    let plain = |c: char| match c {
        '−' | '–' | '—' | '‐' | '‑' | '‒' => "-".into(),
        '×' | '·' | '⋅' | '∗' | '∙' => "*".into(),
        '÷' | '⁄' | '∕' => "/".into(),
        '≤' | '⩽' | '≦' => "<=".into(),
        '≥' | '⩾' | '≧' => ">=".into(),
        '≠' => "!=".into(),
        'ŷ' => "y".into(),
        '≡' => "=".into(),
        '‘' | '’' | '′' => "'".into(),
        '“' | '”' => "\"".into(),
        '≅' | '≃' => "≈".into(),
        '∴' => " so ".into(),
        '⌊' => " floor(".into(),
        '⌈' => " ceil(".into(),
        '⌋' | '⌉' => ")".into(),
        '∜' => " fourthroot ".into(),
        // Before a unit, `μ` is a prefix.
        'α'..='ω'
            if c != 'μ'
                && let Some(index) = GREEK_LETTERS.chars().position(|own| own == c) =>
        {
            format!(" {} ", GREEK[index])
        }
        '∞' => " inf ".into(),
        '√' => " sqrt ".into(),
        '∛' => " cbrt ".into(),
        '∪' => " U ".into(),
        '∈' => " in ".into(),
        '∨' => " or ".into(),
        '∧' => " and ".into(),
        '∖' => " ".into(),
        '⟨' => "(".into(),
        '⟩' => ")".into(),
        '∅' | 'Ø' | '⌀' => "{}".into(),
        '→' | '⇒' => "->".into(),
        _ => c.to_string(),
    };
    out.nfkc().map(plain).collect()
}
