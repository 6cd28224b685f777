//! Turns Unicode and LaTeX into the plain typing that the readers know.

use unicode_normalization::UnicodeNormalization;

use super::expected::{Expected, Type};
use super::unclear::{Read, Unclear};

const DEEPEST: usize = 50;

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
    let text = if text.is_ascii() { text.to_owned() } else { from_unicode(text) };
    let dollars = text.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')).map(|inner| inner.trim_matches('$'));
    let text = from_latex(dollars.unwrap_or(&text), 0)?.replace("**", "^");
    let text = with_repeating_blocks(&text);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(&text).trim_end().to_owned())
}

/// Without "The answer is" before it, or the stars that make it bold.
fn unframed(text: &str) -> &str {
    let after = |start: &str| text.split_at_checked(start.len()).filter(|(own, _)| own.eq_ignore_ascii_case(start));
    let openings = ["the answer is:", "the answer is ", "my answer is ", "final answer:", "answer:", "ans:", "it is "];
    let text = openings.into_iter().find_map(after).map_or(text, |(_, rest)| rest.trim());
    text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(text)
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
    let raised = |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ".contains(c);
    let mut out = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if raised(c) {
            let exponent: String =
                std::iter::once(c).chain(std::iter::from_fn(|| chars.next_if(|next| raised(*next)))).nfkc().collect();
            out.push_str(&match chars.peek().copied() {
                Some('⁄') if chars.clone().nth(1).is_some_and(|next| matches!(next, '₀'..='₉')) => {
                    format!(" {exponent}")
                }
                // A raised minus before a number is its sign.
                _ if out.is_empty() && c == '⁻' && exponent.chars().count() == 1 => exponent,
                _ => format!("^({exponent})"),
            });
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
        '≡' => "=".into(),
        '‘' | '’' => "'".into(),
        '“' | '”' => "\"".into(),
        'π' => " pi ".into(),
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
        '∅' => "{}".into(),
        '→' | '⇒' => "->".into(),
        _ => c.to_string(),
    };
    out.nfkc().map(plain).collect()
}

/// A command's argument, and the text after it.
fn argument(text: &str) -> Read<(&str, &str)> {
    let text = text.trim_start();
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        match c {
            '\\' if at == 0 => return Ok(text.split_at(1 + command_name(&text[1..]).len())),
            _ if depth == 0 && at == 0 => return Ok(text.split_at(c.len_utf8())),
            _ if depth == 0 => return Ok((&text[1..at], &text[at + 1..])),
            _ => {}
        }
    }
    Err(Unclear::UnfinishedLatex)
}

fn command_name(text: &str) -> &str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    &text[..if letters > 0 { letters } else { text.chars().next().map_or(0, char::len_utf8) }]
}

fn from_latex(text: &str, depth: usize) -> Read<String> {
    if depth > DEEPEST {
        return Err(Unclear::TooManyBrackets);
    }
    let text = text.replace("^\\circ", "°").replace("^{\\circ}", "°").replace("{,}", ",").replace(",\\! ", ",");
    let mut out = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once('\\') {
        out.push_str(before);
        let name = command_name(after);
        rest = &after[name.len()..];
        let degree = match rest.strip_prefix('[') {
            Some(inner) if name == "sqrt" => inner.split_once(']'),
            _ => None,
        };
        rest = degree.map_or(rest, |(_, after)| after);
        let mut next = || {
            let inner;
            (inner, rest) = argument(rest)?;
            from_latex(inner, depth + 1)
        };
        let piece = match name {
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                let top = next()?;
                let bottom = next()?;
                let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
                let mixed =
                    out.trim_end().ends_with(|last: char| last.is_ascii_digit()) && digits(&top) && digits(&bottom);
                if mixed { format!(" {top}/{bottom}") } else { format!("(({top})/({bottom}))") }
            }
            "binom" | "dbinom" => format!(" binomial({}, {})", next()?, next()?),
            "sqrt" => match degree {
                Some((degree, _)) => format!(" root({}, {degree})", next()?),
                None => format!(" sqrt({})", next()?),
            },
            "dot" => format!("{}\u{307}", next()?),
            "overline" | "bar" if out.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(['.', ',']) => {
                format!("({})", next()?)
            }
            "boxed" | "mathbb" | "mathit" | "mathbf" => next()?,
            "text" | "textbf" | "textit" | "mathrm" | "mbox" | "operatorname" => format!(" {} ", next()?),
            "pmod" => format!(" (mod {})", next()?),
            _ => symbol(name)?.into(),
        };
        out.push_str(&piece);
    }
    Ok(out + rest)
}

fn symbol(name: &str) -> Read<&'static str> {
    Ok(match name {
        "left" | "right" | "big" | "Big" | "displaystyle" | "!" | "(" | ")" | "[" | "]" => "",
        "," | ";" | ":" | " " | "quad" | "qquad" | "setminus" => " ",
        "langle" => "(",
        "rangle" => ")",
        "lor" | "vee" => " or ",
        "land" | "wedge" => " and ",
        "{" => "{",
        "}" => "}",
        "%" => "%",
        "$" => "$",
        "times" | "cdot" => "*",
        "div" => "/",
        "pm" => "±",
        "le" | "leq" | "leqslant" => "<=",
        "ge" | "geq" | "geqslant" => ">=",
        "lt" => "<",
        "gt" => ">",
        "ne" | "neq" => "!=",
        "equiv" => "=",
        "pi" => " pi ",
        "infty" => " inf ",
        "cup" => " U ",
        "in" => " in ",
        "min" => " min",
        "max" => " max",
        "gcd" => " gcd",
        "bmod" | "mod" => " mod ",
        "lfloor" => " floor(",
        "lceil" => " ceil(",
        "rfloor" | "rceil" => ")",
        "emptyset" | "varnothing" => "{}",
        "ldots" | "dots" | "cdots" => "...",
        "to" | "rightarrow" => "->",
        _ => return Err(Unclear::UnknownText(format!("\\{name}").into())),
    })
}
