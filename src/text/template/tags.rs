//! Looks inside one tag: finds the names that it uses and refuses what Tera would get wrong.

use std::ops::Range;

use super::filters;
use crate::base::diagnostic::{Diagnostic, Place, Result, error};
use crate::expr::parse;

#[derive(Debug)]
pub struct Mention {
    pub name: String,
    pub range: Range<usize>,
    /// It stands in the `expr` of `show` or `tidy`.
    pub in_formula: bool,
}

pub(super) const IN_A_STEP: &str = "work it out in a step, where arithmetic is exact, and use its name here";
pub(super) const IN_LET: &str = "work it out under `let`, where arithmetic is exact, and use that name here";
const WORDS: [&str; 9] = ["if", "elif", "else", "in", "and", "or", "not", "is", "for"];

/// Returns the tag's code as Tera should get it.
pub fn inspect(source: &str, inner: Range<usize>, place: &Place, mentions: &mut Vec<Mention>) -> Result<String> {
    let mut code = String::new();
    let mut at = inner.start;
    while let Some(first) = source[at..inner.end].chars().next() {
        let rest = &source[at..inner.end];
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let len = match first {
            '"' | '\'' | '`' => rest[1..].find(first).map_or(rest.len(), |end| end + 2),
            'a'..='z' | 'A'..='Z' | '_' => run(|c| c.is_ascii_alphanumeric() || c == '_'),
            '0'..='9' => run(|c| c.is_ascii_digit() || c == '.'),
            _ if rest.starts_with("//") || rest.starts_with("**") => 2,
            _ => first.len_utf8(),
        };
        let word = &rest[..len];
        let before = code.trim_end();
        let refuse = |error: Diagnostic| Err(error.at(&place.within(at..at + len)));
        match first {
            _ if word == "/" || (first.is_ascii_digit() && word.contains('.')) => {
                return refuse(
                    error!("a template's own fractions are floating point, so `6/3` would print as 2.0")
                        .yaml_hint(IN_LET, IN_A_STEP),
                );
            }
            _ if word == "^" || word == "**" => {
                return refuse(error!("a template cannot work out powers").yaml_hint(IN_LET, IN_A_STEP));
            }
            _ if word == "for" && !before.is_empty() => {
                return refuse(error!("a template cannot build a list").yaml_hint(IN_LET, IN_A_STEP));
            }
            '\\' | '{' | '}' | '$' => {
                return refuse(
                    error!("`{{{{` starts a value, but this looks like LaTeX")
                        .hint("for two of LaTeX's braces, write `{ {`"),
                );
            }
            '"' | '\'' | '`' if len > 1 && before.trim_end_matches(['=', ' ']).ends_with("expr") => {
                let formula = parse(&word[1..word.floor_char_boundary(len - 1)], &place.within(at + 1..at + len - 1))?;
                let mention = |(name, range): (String, Range<usize>)| Mention {
                    name,
                    range: at + 1 + range.start..at + 1 + range.end,
                    in_formula: true,
                };
                mentions.extend(formula.names().into_iter().map(mention));
            }
            'a'..='z' | 'A'..='Z' | '_' if before.ends_with('|') && !filters::names().any(|name| name == word) => {
                return refuse(error!("there is no filter `{word}`").choices(word, filters::names()));
            }
            'a'..='z' | 'A'..='Z' | '_'
                if !before.ends_with(['|', '.']) && !before.ends_with(" is") && !before.ends_with(" is not") =>
            {
                if rest[len..].starts_with('(') && !filters::FUNCTIONS.contains(&word) && !WORDS.contains(&word) {
                    return refuse(
                        error!("a template has no function `{word}`")
                            .suggest(word, filters::FUNCTIONS)
                            .yaml_hint(IN_LET, IN_A_STEP),
                    );
                }
                mentions.push(Mention { name: word.into(), range: at..at + len, in_formula: false });
            }
            _ => {}
        }
        // A backslash in quotes is LaTeX's, not an escape.
        code.push_str(&word.replace('\\', "\\\\"));
        at += len;
    }
    Ok(code)
}

/// A block tag's code, with whatever it loops over or stores counted against the budget.
pub fn metered(code: &str, bound: &mut Vec<String>) -> Result<String> {
    let (word, rest) = code.split_once(char::is_whitespace).unwrap_or((code, ""));
    let known = ["if", "elif", "else", "endif", "for", "endfor", "set", "set_global", "break", "continue"];
    let joint = match word {
        "for" => " in ",
        "set" | "set_global" => "=",
        _ if known.contains(&word) => return Ok(code.into()),
        _ => return Err(error!("a problem's text has no tag `{word}`").choices(word, known)),
    };
    let usage = "write `{% for item in list %}` or `{% set name = value %}`";
    let (names, value) =
        rest.split_once(joint).ok_or_else(|| error!("this `{word}` has no `{}`", joint.trim()).hint(usage))?;
    bound.extend(names.split(',').map(|name| name.trim().to_owned()));
    Ok(format!("{word} {names} {joint} ({value}) | {}", filters::METER))
}
